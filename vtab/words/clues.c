#include "vtab/words/clues.h"

#include "base/strings.h"
#include "text/normalize.h"
#include "vtab/core/query.h"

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
    Senses *meant;
    WordIds *written;
    size_t place; /* of the word at hand */
} Inquiry;

static void rule_out_word(const Inquiry *inquiry, int64_t id) {
    if (!has_word(inquiry->written, id)) {
        ARENA_PUSH(&inquiry->call->arena, inquiry->written, &inquiry->call->error, id);
    }
}

/* Whoever typed `unita` may have meant `unità`, so neither is an answer. */
static void rule_out(const Inquiry *inquiry, const char *form) {
    Call *call = inquiry->call;
    const char *plain = text_without_accents(&call->arena, form, &call->error);
    Query *query = sql_query(call, "SELECT word_id FROM @.link_words WHERE plain = ?",
                             VALUES(value_text(plain)));
    while (query_next(query)) {
        rule_out_word(inquiry, query_int(query, 0));
    }
}

static void add_meaning(const Inquiry *inquiry, const char *word) {
    Sense sense = {link_store_find(inquiry->reader->store, word), inquiry->place};
    bool is_new = sense.word != NO_WORD;
    for (size_t i = 0; i < inquiry->meant->count; i++) {
        is_new &= inquiry->meant->items[i].word != sense.word;
    }
    if (is_new) {
        ARENA_PUSH(&inquiry->call->arena, inquiry->meant, &inquiry->call->error, sense);
        rule_out_word(inquiry, sense.word);
    }
}

static void add_meanings(const Inquiry *inquiry, const char *sql, const char *form) {
    Texts meanings = sql_texts(inquiry->call, sql, VALUES(value_text(form)));
    for (size_t i = 0; i < meanings.count; i++) {
        add_meaning(inquiry, meanings.items[i]);
    }
}

#define ALIASES "SELECT meaning FROM @.ghigliottina_aliases WHERE clue = ?1"

/* A noun with an accent, such as `tè` for `te`, if it has a quarter of the typed word's evidence.
 */
#define ACCENTED_TWINS                                                                             \
    "SELECT twin.word FROM @.link_words AS typed "                                                 \
    "JOIN @.link_words AS twin ON twin.plain = ?1 AND twin.word <> ?1 "                            \
    "WHERE typed.plain = ?1 AND typed.word = ?1 AND EXISTS ("                                      \
    "  SELECT 1 FROM @.word_lexicon WHERE form = twin.word AND tag = 'N' AND class <> 'NAME') "    \
    "AND 4 * (SELECT length(pairs) FROM @.pair_rows WHERE word_id = twin.word_id)"                 \
    "  >= (SELECT length(pairs) FROM @.pair_rows WHERE word_id = typed.word_id)"

/* A form that is also a common noun, as `porta` is, is taken for that noun and not for a verb. */
static void add_form(const Inquiry *inquiry, const char *form) {
    static const char OTHERS[] =
        "SELECT lemma FROM @.word_lexicon WHERE form = ?1 AND tag = 'V' AND lemma <> ?1 "
        "AND NOT EXISTS ("
        "  SELECT 1 FROM @.word_lexicon WHERE form = ?1 AND tag = 'N' AND class <> 'NAME') "
        "UNION ALL " ALIASES " UNION ALL " ACCENTED_TWINS;
    add_meaning(inquiry, form);
    rule_out(inquiry, form);
    add_meanings(inquiry, OTHERS, form);
}

/* The tagger parts `1°` into two words. */
static void add_ordinal(const Inquiry *inquiry, const char *number) {
    Call *call = inquiry->call;
    add_meanings(inquiry, ALIASES, arena_format(&call->arena, &call->error, "%s°", number));
}

static void add_content_words(Inquiry *inquiry, const char *clue) {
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
            if (i > 0 && text_equal(form, "°")) {
                add_ordinal(inquiry, word_form(vocabulary, sentence.words[i - 1]));
            }
            inquiry->place++;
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

/* The ordinal sign and the degree sign look alike, and are typed for each other. */
static const char *with_degree_signs(Call *call, const char *clue) {
    static const char DEGREE[] = "°";
    size_t size = strlen(clue) + 1;
    char *copy = arena_copy(&call->arena, clue, size, 1, &call->error);
    for (char *sign = copy; sign && (sign = strstr(sign, "º"));) {
        memcpy(sign, DEGREE, sizeof DEGREE - 1);
    }
    return copy ? copy : clue;
}

ClueWords clues_find_words(ClueReader *reader, Texts clues) {
    ClueWords words = {.count = clues.count};
    for (size_t i = 0; i < clues.count; i++) {
        Inquiry inquiry = {reader, reader->store->call, &words.meant[i], &words.written, 0};
        const char *clue = with_degree_signs(inquiry.call, clues.items[i]);
        add_form(&inquiry, clue);
        if (!words.meant[i].count || strchr(clue, ' ')) {
            add_content_words(&inquiry, clue);
        }
    }
    return words;
}

void clues_read_links(const LinkStore *store, const ClueWords *words, Links *links) {
    for (size_t i = 0; i < words->count; i++) {
        for (size_t j = 0; j < words->meant[i].count; j++) {
            link_store_read(store, words->meant[i].items[j].word, &links[i]);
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
