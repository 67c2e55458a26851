#include "tests/bench/made_up_italian.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

enum { WORD_SIZE = 48, FORMS_PER_VERB = 8, LISTED_PER_TAG = 70000, SENTENCES_PER_PARAGRAPH = 6 };

typedef struct {
    char code;
    const char *tag;
    const char *followers; /* codes, each as often as it is likely */
    const char *words[13]; /* falling in frequency; for a content word, its endings */
    double core;           /* for a content word, the rank at which the tail begins */
} Class;

static const Class CLASSES[] = {
    {'n', "NOUN", ",,,,,...aaappPPPcvvxrqqn", {"o", "a", "i", "e", "ione", "ento", "ore"}, 7500},
    {'a', "ADJ", ",,,..nnnnnppPccvr", {"oso", "osa", "ale", "ici", "iva", "ante"}, 6000},
    {'v',
     "VERB",
     "dddddppppPPrr,,..nav",
     {"are", "ava", "ato", "ò", "ano", "ando", "erà", "ata"},
     14000},
    {'d', "DET", "nnnnnnnna", {"il", "la", "un", "le", "i", "una", "l'", "gli", "quel", "ogni"}, 0},
    {'p', "ADP", "nnnnddddvvqra", {"di", "a", "in", "per", "con", "da", "d'", "su", "tra"}, 0},
    {'P',
     "PREP DET",
     "nnnnnnna",
     {"del", "della", "al", "nel", "alla", "dell'", "dei", "dal", "sul"},
     0},
    {'c', "CCONJ", "dddvvvnaprrq", {"e", "ma", "o", "ed"}, 0},
    {'x', "AUX", "vvvvard", {"è", "era", "ha", "aveva", "sono", "fu"}, 0},
    {'r', "ADV", "vvvaaxqpd,,", {"non", "più", "poi", "già", "mai", "sempre", "così"}, 0},
    {'q', "PRON", "vvvvvxxr", {"si", "che", "mi", "ne", "egli", "ci", "ti"}, 0},
    {',', "PUNCT", "cccddqqqvvpprrPna", {",", ";", ":"}, 0},
    {'.', "PUNCT", "ddddnnqqrrpPcv", {"."}, 0},
};

typedef struct {
    const Class *word_class;
    char form[WORD_SIZE], lemma[WORD_SIZE];
} MadeUpWord;

typedef struct {
    Random random;
    uint64_t last_content; /* a hash of that word */
    MadeUpWord word;
} Author;

static const Class *class_with_code(char code) {
    const Class *found = CLASSES;
    while (found->code != code) {
        found++;
    }
    return found;
}

static size_t word_count(const Class *word_class) {
    size_t count = 1;
    while (word_class->words[count]) {
        count++;
    }
    return count;
}

static double fraction(uint64_t bits) {
    return ((double)(bits >> 11U) + 0.5) / (double)(1ULL << 53U);
}

/* Frequency falls as 1/rank through the core, and faster in the tail. */
static uint64_t rank_at(double place, double core) {
    static const double TAIL = 0.09, TAIL_POWER = 1.25, FLAT_HEAD = 12;
    double rank = place > TAIL
                      ? FLAT_HEAD * (pow(core / FLAT_HEAD + 1, (1 - place) / (1 - TAIL)) - 1)
                      : core * pow(TAIL / place, TAIL_POWER);
    return (uint64_t)fmin(rank, 1e15);
}

static void spell(MadeUpWord *word, uint64_t rank) {
    static const char CONSONANTS[] = "bcdfglmnprstvz";
    static const char VOWELS[] = "aeiou";
    const Class *word_class = word->word_class;
    bool is_verb = word_class->code == 'v';
    uint64_t stem = is_verb ? rank / FORMS_PER_VERB : rank;
    char *end = word->form;
    *end++ = CONSONANTS[stem % 14];
    for (uint64_t rest = stem / 14 + 1; rest; rest = (rest - 1) / 70) {
        *end++ = VOWELS[(rest - 1) % 5];
        *end++ = CONSONANTS[(rest - 1) / 5 % 14];
    }
    const char *ending =
        word_class->words[(is_verb ? rank : hash_number(rank)) % word_count(word_class)];
    memcpy(end, ending, strlen(ending) + 1);
    memcpy(word->lemma, word->form, WORD_SIZE);
    if (is_verb) {
        memcpy(word->lemma + (end - word->form), "are", sizeof "are");
    }
}

static void choose_content_word(Author *author) {
    enum { PERCENT_IN_EXPRESSIONS = 45 };
    Random *random = &author->random;
    uint64_t code = (uint64_t)author->word.word_class->code;
    uint64_t bits = random_next(random);
    if (random_below(random, 100) < PERCENT_IN_EXPRESSIONS) {
        uint64_t partner = (uint64_t)(1 / fraction(bits));
        bits = hash_number(author->last_content + (partner << 8U) + code);
    }
    uint64_t rank = rank_at(fraction(bits), author->word.word_class->core);
    author->last_content = hash_number(rank << 8U | code);
    spell(&author->word, rank);
}

static const MadeUpWord *next_word(Author *author) {
    MadeUpWord *word = &author->word;
    Random *random = &author->random;
    const char *followers = word->word_class->followers;
    word->word_class = class_with_code(followers[random_below(random, strlen(followers))]);
    if (word->word_class->core > 0) {
        choose_content_word(author);
        return word;
    }
    uint32_t most = 1 + random_below(random, word_count(word->word_class));
    const char *form = word->word_class->words[random_below(random, most)];
    memcpy(word->form, form, strlen(form) + 1);
    memcpy(word->lemma, word->form, WORD_SIZE);
    return word;
}

static Author author_new(uint64_t stream) {
    return (Author){.random = random_new(1, stream), .word.word_class = class_with_code('.')};
}

/* Returns its tokens. */
static int64_t write_sentence(Author *author, FILE *file) {
    char last = 0;
    for (int64_t tokens = 1;; tokens++) {
        const MadeUpWord *word = next_word(author);
        bool is_spaced = last && last != '\'' && strcmp(word->word_class->tag, "PUNCT") != 0;
        char text[WORD_SIZE + 1] = " ";
        size_t length = strlen(word->form);
        memcpy(text + is_spaced, word->form, length);
        if (!last && text[0] >= 'a' && text[0] <= 'z') {
            text[0] = (char)(text[0] - 'a' + 'A');
        }
        (void)fwrite(text, 1, is_spaced + length, file);
        last = word->form[length - 1];
        if (word->word_class->code == '.') {
            return tokens;
        }
    }
}

void made_up_prose(FILE *file, int64_t tokens) {
    Author author = author_new(0);
    for (int sentence = 1; tokens > 0; sentence++) {
        tokens -= write_sentence(&author, file);
        (void)fputs(sentence % SENTENCES_PER_PARAGRAPH ? " " : "\n\n", file);
    }
}

void made_up_treebank(FILE *file, int64_t tokens) {
    Author author = author_new(1);
    for (bool ended = false; tokens > 0 || !ended; tokens--) {
        const MadeUpWord *word = next_word(&author);
        ended = word->word_class->code == '.';
        (void)fprintf(file, "%s\t%s\t%s\n%s", word->form, word->word_class->tag, word->lemma,
                      ended ? "\n" : "");
    }
}

void made_up_lexicon(FILE *file) {
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++) {
        MadeUpWord word = {.word_class = &CLASSES[i]};
        for (uint64_t rank = 0; CLASSES[i].core > 0 && rank < LISTED_PER_TAG; rank++) {
            spell(&word, rank);
            (void)fprintf(file, "%s\t%s\t%s\n", word.form, word.lemma, CLASSES[i].tag);
        }
    }
}
