#include "vtab/words/clues.h"

#include "base/strings.h"
#include "text/normalize.h"
#include "vtab/core/query.h"

enum { LONGEST_CLUE = 200 };

static Texts split_json(Call *call, const char *json) {
    Values given = VALUES(value_text(json));
    if (!sql_int(call, "SELECT json_valid(?)", given, 0)) {
        error_set(&call->error, "clues starts like JSON but is not valid JSON");
    }
    Texts clues = {0};
    for (Query *query = sql_query(call, "SELECT value, type, typeof(key) FROM json_each(?)", given);
         query_next(query);) {
        const char *type = query_text(query, 1);
        if (!text_equal(query_text(query, 2), "integer") ||
            !(text_equal(type, "text") || text_equal(type, "integer") ||
              text_equal(type, "real"))) {
            error_set(&call->error, "clues in JSON must be an array of texts or numbers");
        }
        ARENA_PUSH(&call->arena, &clues, &call->error, query_copy(query, 0, &call->arena));
    }
    return failed(&call->error) ? (Texts){0} : clues;
}

/* A repeated clue counts once. */
static Texts normal_pieces(Call *call, Texts pieces) {
    Texts clues = {0};
    for (size_t i = 0; i < pieces.count; i++) {
        const char *clue = text_normalize(&call->arena, pieces.items[i], &call->error);
        if (*clue && (clues.count > MOST_CLUES || !texts_contain(clues, clue))) {
            ARENA_PUSH(&call->arena, &clues, &call->error, clue);
        }
    }
    return clues;
}

/* Up to two letters and a full stop are an abbreviation, which belongs with the next word. A dash
 * or the like between spaces is no clue. */
static Texts split_at_spaces(Call *call, const char *text) {
    Texts clues = {0};
    for (const char *start = text, *end = text; *start; start = end + (*end == ' ')) {
        end = start + strcspn(start, " ");
        if (*end && end - start <= 3 && end > start && end[-1] == '.') {
            end += 1 + strcspn(end + 1, " ");
        }
        if (start + strspn(start, "-|/+&") < end) {
            ARENA_PUSH(&call->arena, &clues, &call->error,
                       arena_slice(&call->arena, start, (size_t)(end - start), &call->error));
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
        clues = normal_pieces(call, split_at_spaces(call, clues.items[0]));
    }
    if (clues.count < 1 || clues.count > MOST_CLUES) {
        error_set(&call->error, "there must be 1 to %d clues, not %zu", MOST_CLUES, clues.count);
    }
    for (size_t i = 0; i < clues.count; i++) {
        if (strlen(clues.items[i]) > LONGEST_CLUE) {
            error_set(&call->error, "clue %zu is longer than %d bytes", i + 1, LONGEST_CLUE);
        }
    }
    return failed(&call->error) ? (Texts){0} : clues;
}

static bool has_word(const WordIds *words, int64_t id) {
    for (size_t i = 0; i < words->count; i++) {
        if (words->items[i] == id) {
            return true;
        }
    }
    return false;
}

/* The clue being read. */
typedef struct {
    ClueReader *reader;
    Call *call;
    WordIds *meant, *written;
} Inquiry;

static void remember(const Inquiry *inquiry, WordIds *words, int64_t id) {
    if (id != NO_WORD && !has_word(words, id)) {
        ARENA_PUSH(&inquiry->call->arena, words, &inquiry->call->error, id);
    }
}

static void rule_out(const Inquiry *inquiry, const char *form) {
    remember(inquiry, inquiry->written, link_store_find_exact(inquiry->reader->store, form));
}

static void add_meaning(const Inquiry *inquiry, const char *word) {
    remember(inquiry, inquiry->meant, link_store_find(inquiry->reader->store, word));
}

static void add_meanings(const Inquiry *inquiry, const char *sql, const char *form) {
    Texts meanings = sql_texts(inquiry->call, sql, VALUES(value_text(form)));
    for (size_t i = 0; i < meanings.count; i++) {
        add_meaning(inquiry, meanings.items[i]);
    }
}

#define ALIASES "SELECT meaning FROM @.ghigliottina_aliases WHERE clue = ?1"

/* A form that is also a common noun, as `porta` is, is taken for that noun and not for a verb. */
static void add_form(const Inquiry *inquiry, const char *form) {
    static const char OTHERS[] =
        "SELECT lemma FROM @.word_lexicon WHERE form = ?1 AND tag = 'V' AND lemma <> ?1 "
        "AND NOT EXISTS ("
        "  SELECT 1 FROM @.word_lexicon WHERE form = ?1 AND tag = 'N' AND class <> 'NAME') "
        "UNION ALL " ALIASES;
    int64_t id = link_store_find(inquiry->reader->store, form);
    remember(inquiry, inquiry->meant, id);
    remember(inquiry, inquiry->written, id);
    rule_out(inquiry, form);
    add_meanings(inquiry, OTHERS, form);
}

static void add_content_words(const Inquiry *inquiry, const char *clue) {
    ClueReader *reader = inquiry->reader;
    Call *call = inquiry->call;
    reader->tagging = reader->tagging ? reader->tagging : tagging_open(call, "it");
    if (!reader->tagging) {
        return;
    }
    const Vocabulary *vocabulary = &reader->tagging->vocabulary;
    tagger_start(reader->tagging->tagger, clue, strlen(clue));
    for (TaggedSentence sentence; tagger_next(reader->tagging->tagger, &sentence, &call->error);) {
        for (size_t i = 0; i < sentence.count; i++) {
            const char *form = word_form(vocabulary, sentence.words[i]);
            if (sentence.content[i]) {
                add_form(inquiry, form);
            } else {
                rule_out(inquiry, form);
                add_meanings(inquiry, ALIASES, form);
            }
            if (word_tag(vocabulary, sentence.words[i]) == TAG_V) {
                add_meaning(inquiry, word_lemma(vocabulary, sentence.words[i]));
            }
        }
    }
}

ClueWords clues_find_words(ClueReader *reader, Texts clues) {
    ClueWords words = {.count = clues.count};
    for (size_t i = 0; i < clues.count; i++) {
        Inquiry inquiry = {reader, reader->store->call, &words.meant[i], &words.written};
        add_form(&inquiry, clues.items[i]);
        if (!words.meant[i].count || strchr(clues.items[i], ' ')) {
            add_content_words(&inquiry, clues.items[i]);
        }
    }
    return words;
}

void clues_read_links(const LinkStore *store, const ClueWords *words, Links *links) {
    for (size_t i = 0; i < words->count; i++) {
        for (size_t j = 0; j < words->meant[i].count; j++) {
            link_store_read(store, words->meant[i].items[j], &links[i]);
        }
        size_t kept = 0;
        for (size_t j = 0; j < links[i].count; j++) {
            if (!has_word(&words->written, links[i].items[j].word)) {
                links[i].items[kept++] = links[i].items[j];
            }
        }
        links[i].count = kept;
    }
}
