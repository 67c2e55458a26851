#include "vtab/words/clues.h"

#include "base/map.h"
#include "base/strings.h"
#include "text/normalize.h"
#include "vtab/core/query.h"
#include "vtab/words/tagging.h"

typedef struct {
    const LinkStore *store;
    Tagging *tagging; /* opened only for a clue that needs it */
    Map written;      /* the numbers of the words in any clue, and so no answer */
    Map current;      /* of those that the clue at hand stands for */
} ClueReader;

static Texts split_json(Call *call, const char *json) {
    Values given = VALUES(value_text(json));
    if (!sql_int(call, "SELECT json_valid(?)", given, 0)) {
        error_set(&call->error, "clues starts like JSON but is not valid JSON");
    }
    if (sql_int(call,
                "SELECT json_type(?1) <> 'array' OR EXISTS (SELECT 1 FROM json_each(?1) "
                "WHERE type NOT IN ('text', 'integer', 'real'))",
                given, 0)) {
        error_set(&call->error, "clues in JSON must be an array of texts or numbers");
    }
    return sql_texts(call, "SELECT value FROM json_each(?) ORDER BY key", given);
}

static Texts normal_pieces(Call *call, Texts pieces) {
    Texts clues = {0};
    for (size_t i = 0; i < pieces.count; i++) {
        const char *clue = text_normalize(&call->arena, pieces.items[i], &call->error);
        if (*clue) {
            ARENA_PUSH(&call->arena, &clues, &call->error, clue);
        }
    }
    return clues;
}

Texts clues_split(Call *call, const char *typed) {
    Arena *arena = &call->arena;
    char first = typed[strspn(typed, " \t\r\n")];
    bool is_json = first == '[' || first == '{';
    Texts clues = normal_pieces(call, is_json ? split_json(call, typed)
                                              : text_split(arena, typed, ",;\r\n", &call->error));
    if (clues.count == 1 && !is_json && !strpbrk(typed, ",;")) {
        clues = text_split(arena, clues.items[0], " ", &call->error);
    }
    if (clues.count < 1 || clues.count > MOST_CLUES) {
        error_set(&call->error, "there must be 1 to %d clues, not %zu", MOST_CLUES, clues.count);
    }
    return failed(&call->error) ? (Texts){0} : clues;
}

static void remember(const ClueReader *reader, Map *words, int64_t id) {
    if (id != NO_WORD) {
        map_put(words, (uint64_t)id, &reader->store->call->error);
    }
}

static void rule_out(ClueReader *reader, const char *form) {
    remember(reader, &reader->written, link_store_find_exact(reader->store, form));
}

static void add_lemma(ClueReader *reader, const char *lemma) {
    remember(reader, &reader->current, link_store_find(reader->store, lemma));
}

/* A form that is also a common noun, as `porta` is, is taken for that noun and not for a verb. */
static void add_form(ClueReader *reader, const char *form) {
    static const char VERBS[] =
        "SELECT lemma FROM @.word_lexicon WHERE form = ?1 AND tag = 'V' AND NOT EXISTS ("
        "  SELECT 1 FROM @.word_lexicon WHERE form = ?1 AND tag = 'N' AND class <> 'NAME')";
    Call *call = reader->store->call;
    int64_t id = link_store_find(reader->store, form);
    remember(reader, &reader->current, id);
    remember(reader, &reader->written, id);
    rule_out(reader, form);
    Texts lemmas = sql_texts(call, VERBS, VALUES(value_text(form)));
    for (size_t i = 0; i < lemmas.count; i++) {
        add_lemma(reader, lemmas.items[i]);
    }
}

static void add_content_words(ClueReader *reader, const char *clue) {
    Call *call = reader->store->call;
    reader->tagging = reader->tagging ? reader->tagging : tagging_open(call, "it");
    if (!reader->tagging) {
        return;
    }
    const Vocabulary *vocabulary = &reader->tagging->vocabulary;
    tagger_start(reader->tagging->tagger, clue, strlen(clue));
    for (TaggedSentence sentence; tagger_next(reader->tagging->tagger, &sentence, &call->error);) {
        for (size_t i = 0; i < sentence.count; i++) {
            if (sentence.content[i]) {
                add_form(reader, word_form(vocabulary, sentence.words[i]));
            } else {
                rule_out(reader, word_form(vocabulary, sentence.words[i]));
            }
            if (word_tag(vocabulary, sentence.words[i]) == TAG_V) {
                add_lemma(reader, word_lemma(vocabulary, sentence.words[i]));
            }
        }
    }
}

static void drop_links_to(const Map *words, Links *links) {
    size_t kept = 0;
    for (size_t i = 0; i < links->count; i++) {
        if (!map_find(words, links->items[i].word)) {
            links->items[kept++] = links->items[i];
        }
    }
    links->count = kept;
}

void clues_read_links(const LinkStore *store, Texts clues, Links *links) {
    ClueReader reader = {.store = store};
    for (size_t i = 0; i < clues.count; i++) {
        map_clear(&reader.current);
        add_form(&reader, clues.items[i]);
        if (!reader.current.count || strchr(clues.items[i], ' ')) {
            add_content_words(&reader, clues.items[i]);
        }
        size_t cursor = 0;
        for (const MapEntry *word; (word = map_next(&reader.current, &cursor));) {
            link_store_read(store, (int64_t)word->key, &links[i]);
        }
    }
    for (size_t i = 0; i < clues.count; i++) {
        drop_links_to(&reader.written, &links[i]);
    }
    map_free(&reader.written);
    map_free(&reader.current);
}
