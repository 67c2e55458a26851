#include "vtab/words/tagging.h"

#include "base/strings.h"
#include "vtab/core/query.h"
#include "vtab/words/tagger_models.h"

const char *language_code(Call *call, const char *given) {
    if (given && !text_equal(given, "it") && !text_equal(given, "en")) {
        error_set(&call->error, "language must be it or en, not %s", given);
    }
    return given ? given : "it";
}

static LexiconEntries read_entries(Query *query, bool settled, Arena *arena, Error *error) {
    LexiconEntries entries = {0};
    while (query_next(query)) {
        LexiconEntry entry = {.class_name = arena_text(arena, query_text(query, 0), error),
                              .lemma = arena_text(arena, query_text(query, 1), error),
                              .weight = query_real(query, 2),
                              .form_frequency = query_int(query, 3),
                              .lemma_frequency = query_int(query, 4),
                              .settled = settled};
        ARENA_PUSH(arena, &entries, error, entry);
    }
    return entries;
}

static LexiconEntries look_up(void *context, const char *form, Arena *arena, Error *error) {
    static const char SETTLED[] = "SELECT class, lemma, weight, 0, 0 FROM @.tagger_words "
                                  "WHERE language = ? AND form = ? ORDER BY class";
    static const char LEXICON[] = "SELECT iif(class = '', tag, class), lemma, 0,"
                                  "  (SELECT frequency FROM @.word_frequencies WHERE form = ?1),"
                                  "  (SELECT frequency FROM @.word_frequencies WHERE form = lemma) "
                                  "FROM @.word_lexicon WHERE form = ?1 ORDER BY tag, lemma, class";
    const Tagging *tagging = context;
    Query *query = sql_query(tagging->call, SETTLED,
                             VALUES(value_text(tagging->language_code), value_text(form)));
    LexiconEntries entries = read_entries(query, true, arena, error);
    if (entries.count || !text_equal(tagging->language_code, "it")) {
        return entries;
    }
    query = sql_query(tagging->call, LEXICON, VALUES(value_text(form)));
    return read_entries(query, false, arena, error);
}

static void read_classes(Call *call, Language *language) {
    Query *query = sql_query(call,
                             "SELECT class, tag, weight, content, transparent, takes_clitics "
                             "FROM @.tagger_classes ORDER BY class",
                             NO_VALUES);
    while (query_next(query)) {
        WordClass word_class = {.tag = tag_named(query_text(query, 1)),
                                .weight = (float)query_real(query, 2),
                                .content = query_int(query, 3),
                                .transparent = query_int(query, 4),
                                .takes_clitics = query_int(query, 5)};
        language_add_class(language, query_text(query, 0), word_class, &call->error);
    }
}

static void read_set(Call *call, const char *sql, Values code, Symbols *set) {
    for (Query *query = sql_query(call, sql, code); query_next(query);) {
        const char *text = query_text(query, 0);
        symbols_add(set, text, strlen(text), &call->error);
    }
}

static void read_language(Call *call, const char *name, Language *language) {
    Values code = VALUES(value_text(name));
    language->elides = text_equal(name, "it");
    language->has_short_stems = text_equal(name, "en");
    read_classes(call, language);
    Query *query = sql_query(
        call, "SELECT left_class, right_class, weight FROM @.tagger_contexts WHERE language = ?",
        code);
    while (query_next(query)) {
        language_add_context(language, query_text(query, 0), query_text(query, 1),
                             query_real(query, 2), &call->error);
    }
    query = sql_query(call,
                      "SELECT ending, class, lemma_ending, weight FROM @.tagger_endings "
                      "WHERE language = ? ORDER BY ending, class",
                      code);
    while (query_next(query)) {
        language_add_guess(language, query_text(query, 0), query_text(query, 1),
                           query_text(query, 2), query_real(query, 3), &call->error);
    }
    read_set(call, "SELECT clitic FROM @.tagger_clitics WHERE language = ?", code,
             &language->clitics);
    read_set(call, "SELECT abbreviation FROM @.tagger_abbreviations WHERE language = ?", code,
             &language->abbreviations);
}

static void release_tagging(void *object) {
    Tagging *tagging = object;
    tagger_free(tagging->tagger);
    vocabulary_free(&tagging->vocabulary);
    language_free(&tagging->language);
}

Tagging *tagging_open_untrained(Call *call, const char *language) {
    Tagging *tagging = arena_new(&call->arena, 1, sizeof *tagging, &call->error);
    if (!call_defer(call, release_tagging, tagging)) {
        return NULL;
    }
    tagging->call = call;
    tagging->language_code = language;
    tagging->vocabulary = vocabulary_new(&call->error);
    read_language(call, language, &tagging->language);
    tagging->tagger = tagger_new(&tagging->language, (Lexicon){look_up, tagging},
                                 &tagging->vocabulary, &call->error);
    return tagging->tagger ? tagging : NULL;
}

Tagging *tagging_open(Call *call, const char *language) {
    const TagModel *model = tagger_model_read(call, language);
    Tagging *tagging = tagging_open_untrained(call, language);
    if (tagging) {
        tagger_use_model(tagging->tagger, model);
    }
    return tagging;
}
