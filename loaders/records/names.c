#include "loaders/records/names.h"

#include <string.h>

#include "loaders/io/ascii.h"
#include "loaders/records/number.h"

enum { RANKS = 4 };

/* Apart, since the word that matters comes last in an English name and first in an Italian one. */
typedef struct {
    const char *english, *italian;
} Names;

static const Names TEXT = {"text", "testo"};
static const Names CONTENT = {"content body", "contenuto corpo"};
static const Names TITLE = {"title", "titolo"};
static const Names WORD = {"word", "parola"};
static const Names PHRASE = {"text entry phrase proverb expression sentence",
                             "testo frase proverbio proverbi espressione locuzione"};
static const Names PARAGRAPH = {"paragraph", "paragrafo"};
static const Names DEFINITION = {"definition definitions gloss glosses meaning clue",
                                 "definizione definizioni glossa significato indizio"};
static const Names DESCRIPTION = {"description explanation", "descrizione spiegazione"};
static const Names HEADWORD = {"headword word lemma term answer solution",
                               "parola voce termine vocabolo risposta soluzione"};
static const Names CODE = {"id url uri date", "id data codice"};

static const Names *const RANKED[][RANKS] = {
    [ENTRY_PHRASE] = {&PHRASE, &TITLE, &WORD},
    [ENTRY_TITLE] = {&TITLE, &PHRASE, &WORD},
    [ENTRY_DEFINITION] = {&DEFINITION, &DESCRIPTION, &TEXT},
    [ENTRY_PARAGRAPH] = {&TEXT, &CONTENT, &PHRASE, &PARAGRAPH},
};

static bool is_one_of(const char *name, const Names *names) {
    size_t length = strlen(name);
    return ascii_is_among(name, length, names->english) ||
           ascii_is_among(name, length, names->italian);
}

size_t name_word_length(const char *name, const char *separators) {
    size_t length = strcspn(name, separators);
    for (size_t i = 1; i < length; i++) {
        if (name[i] >= 'A' && name[i] <= 'Z' && name[i - 1] >= 'a' && name[i - 1] <= 'z') {
            return i;
        }
    }
    return length;
}

static size_t word_length(const char *name) {
    return name_word_length(name, " _-.");
}

static const char *last_word(const char *name) {
    for (size_t length; name[length = word_length(name)];) {
        name += length ? length : 1;
    }
    return name;
}

static bool is_built_on(const char *name, const Names *names) {
    const char *last = last_word(name);
    return ascii_is_among(last, strlen(last), names->english) ||
           ascii_is_among(name, word_length(name), names->italian);
}

size_t text_name_rank(const char *name, EntryKind kind) {
    for (size_t rank = 0; rank < RANKS && RANKED[kind][rank]; rank++) {
        if (is_one_of(name, RANKED[kind][rank])) {
            return rank;
        }
    }
    return NAME_UNFIT;
}

bool is_qualified_text_name(const char *name, EntryKind kind) {
    return name[word_length(name)] && is_built_on(name, RANKED[kind][0]);
}

bool is_headword_name(const char *name) {
    return is_one_of(name, &HEADWORD);
}

bool may_name_text(const char *name) {
    return !is_built_on(name, &CODE);
}

bool may_be_text(const char *cell) {
    bool is_code = !strchr(cell, ' ') && (strpbrk(cell, ASCII_DIGITS) || strstr(cell, "://"));
    bool is_time = !cell[strspn(cell, ASCII_DIGITS " -/:.")];
    return !is_code && !is_time && !looks_like_number(cell);
}
