#include "english/words.h"

#include <libstemmer.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "base/buffer.h"
#include "base/strings.h"
#include "base/utf8.h"

typedef struct {
    Stemmer *stemmer;
    Passage passage;
    size_t at;         /* in bytes */
    int64_t character; /* the same place in the whole text */
    EnglishWords *words;
    Arena *arena;
    Error *error;
} Scanner;

Stemmer *stemmer_new(Error *error) {
    Stemmer *stemmer = failed(error) ? NULL : sb_stemmer_new("english", "UTF_8");
    if (!stemmer) {
        error_out_of_memory(error);
    }
    return stemmer;
}

void stemmer_free(Stemmer *stemmer) {
    sb_stemmer_delete(stemmer);
}

const char *stemmer_stem(Stemmer *stemmer, const char *word, Arena *arena, Error *error) {
    const sb_symbol *stem =
        failed(error) ? NULL : sb_stemmer_stem(stemmer, (const sb_symbol *)word, (int)strlen(word));
    if (!stem) {
        error_out_of_memory(error);
        return "";
    }
    return arena_slice(arena, (const char *)stem, (size_t)sb_stemmer_length(stemmer), error);
}

bool english_is_plural(const EnglishWord *word) {
    size_t length = strlen(word->form);
    return length > 1 && word->form[length - 1] == 's' && *word->stem &&
           word->stem[strlen(word->stem) - 1] != 's';
}

const char *english_singular(const EnglishWord *word, Arena *arena, Error *error) {
    static const char *const ENDINGS[][2] = {
        {"smen", "sman"},   {"rmen", "rman"}, {"emen", "eman"}, {"wmen", "wman"}, {"mice", "mouse"},
        {"geese", "goose"}, {"lves", "lf"},   {"xes", "x"},     {"shes", "sh"},   {"ches", "ch"},
        {"sses", "ss"},     {"nnies", "nny"}, {"rries", "rry"}, {"ppies", "ppy"},
    };
    size_t length = strlen(word->form);
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        size_t ending = strlen(ENDINGS[i][0]);
        if (length >= ending && text_equal(word->form + length - ending, ENDINGS[i][0])) {
            return arena_format(arena, error, "%.*s%s", (int)(length - ending), word->form,
                                ENDINGS[i][1]);
        }
    }
    return arena_slice(arena, word->form, length - english_is_plural(word), error);
}

/* The character `ahead` places on; 0 past the end. */
static UChar32 peek(const Scanner *scanner, int ahead) {
    const uint8_t *bytes = (const uint8_t *)scanner->passage.text;
    UChar32 character = 0;
    for (size_t at = scanner->at; ahead-- >= 0;) {
        if (at >= scanner->passage.length) {
            return 0;
        }
        U8_NEXT_UNSAFE(bytes, at, character);
    }
    return character == u'’' ? '\'' : character;
}

static void advance(Scanner *scanner) {
    const uint8_t *bytes = (const uint8_t *)scanner->passage.text;
    scanner->at += 1 + (size_t)U8_COUNT_TRAIL_BYTES_UNSAFE(bytes[scanner->at]);
    scanner->character++;
}

/* Adds a word that runs from character `start` to the scanner's place. */
static void add(Scanner *scanner, const char *form, WordKind kind, int64_t start, bool capital) {
    EnglishWord word = {form, form, kind, capital, {start, scanner->character - start}};
    if (kind == WORD_LETTERS) {
        word.stem = stemmer_stem(scanner->stemmer, form, scanner->arena, scanner->error);
    }
    ARENA_PUSH(scanner->arena, scanner->words, scanner->error, word);
}

static bool is_digit(UChar32 character) {
    return character >= '0' && character <= '9';
}

static bool is_letter(UChar32 character) {
    return u_isalnum(character) && !is_digit(character);
}

static bool at_thousands(const Scanner *scanner) {
    return peek(scanner, 0) == ',' && is_digit(peek(scanner, 1)) && is_digit(peek(scanner, 2)) &&
           is_digit(peek(scanner, 3)) && !is_digit(peek(scanner, 4));
}

static void scan_digits(Scanner *scanner) {
    int64_t start = scanner->character;
    while (peek(scanner, 0) == '0' && is_digit(peek(scanner, 1))) {
        advance(scanner);
    }
    Buffer digits = {0};
    for (; is_digit(peek(scanner, 0)) || at_thousands(scanner); advance(scanner)) {
        buffer_add(&digits, scanner->passage.text + scanner->at, is_digit(peek(scanner, 0)),
                   scanner->error);
    }
    add(scanner, buffer_finish(&digits, scanner->arena, scanner->error), WORD_DIGITS, start, false);
}

static const char *lower_case_letters(Scanner *scanner) {
    Buffer form = {0};
    for (; is_letter(peek(scanner, 0)); advance(scanner)) {
        uint8_t bytes[U8_MAX_LENGTH];
        size_t length = 0;
        U8_APPEND_UNSAFE(bytes, length, (uint32_t)u_tolower(peek(scanner, 0)));
        buffer_add(&form, bytes, length, scanner->error);
    }
    return buffer_finish(&form, scanner->arena, scanner->error);
}

/* `form` is what stands before the apostrophe of "n't", or "cannot". */
static const char *negated_verb(Scanner *scanner, const char *form) {
    if (text_starts_with(form, "can")) {
        return "can";
    }
    return text_equal(form, "won")
               ? "will"
               : arena_slice(scanner->arena, form, strlen(form) - 1, scanner->error);
}

static bool at_clitic(const Scanner *scanner) {
    return peek(scanner, 0) == '\'' && is_letter(peek(scanner, 1));
}

/* People leave the apostrophe out of these, and they are no other common word. */
static bool add_contraction(Scanner *scanner, const char *form, int64_t start, bool capital) {
    static const char *const CONTRACTIONS[][3] = {
        {"dont", "do", "not"},   {"doesnt", "does", "not"}, {"cant", "can", "not"},
        {"isnt", "is", "not"},   {"arent", "are", "not"},   {"wont", "will", "not"},
        {"hasnt", "has", "not"}, {"havent", "have", "not"}, {"shouldnt", "should", "not"},
        {"thats", "that", "'s"}, {"theres", "there", "'s"}, {"heres", "here", "'s"},
        {"whos", "who", "'s"},   {"youre", "you", "'re"},   {"theyre", "they", "'re"},
        {"youve", "you", "'ve"}, {"theyve", "they", "'ve"}, {"ive", "i", "'ve"},
        {"im", "i", "'m"},       {"didnt", "did", "not"},
    };
    for (size_t i = 0; i < COUNT_OF(CONTRACTIONS); i++) {
        if (text_equal(form, CONTRACTIONS[i][0])) {
            const char *clitic = CONTRACTIONS[i][2];
            add(scanner, CONTRACTIONS[i][1], WORD_LETTERS, start, capital);
            add(scanner, clitic, *clitic == '\'' ? WORD_MARK : WORD_LETTERS, start, false);
            return true;
        }
    }
    return false;
}

static void scan_letters(Scanner *scanner) {
    int64_t start = scanner->character;
    bool capital = u_isupper(peek(scanner, 0));
    const char *form = lower_case_letters(scanner);
    bool ends_in_nt = at_clitic(scanner) && u_tolower(peek(scanner, 1)) == 't' && *form;
    if (ends_in_nt) {
        advance(scanner);
        advance(scanner);
    }
    if (text_equal(form, "a") && is_digit(peek(scanner, 0))) {
        /* The "a" of the square a1 is no article; patterns call it `columna`. */
        ARENA_PUSH(scanner->arena, scanner->words, scanner->error,
                   (EnglishWord){form, "columna", WORD_LETTERS, capital, {start, 1}});
    } else if (ends_in_nt || text_equal(form, "cannot")) {
        add(scanner, negated_verb(scanner, form), WORD_LETTERS, start, capital);
        add(scanner, "not", WORD_LETTERS, start, false);
    } else if (!add_contraction(scanner, form, start, capital)) {
        add(scanner, form, WORD_LETTERS, start, capital);
    }
}

static void scan_clitic(Scanner *scanner) {
    int64_t start = scanner->character;
    advance(scanner);
    const char *letters = lower_case_letters(scanner);
    add(scanner, arena_format(scanner->arena, scanner->error, "'%s", letters), WORD_MARK, start,
        false);
}

static const char *spelling_of_mark(UChar32 mark) {
    static const struct {
        const uint16_t *marks;
        const char *spelling;
    } SPELLINGS[] = {
        {u",", ","},        {u";", ";"},
        {u":", ":"},        {u"=", "="},
        {u"?", "?"},        {u"/", "or"},
        {u"&", "and"},      {u"+", "plus"},
        {u"×", "x"},        {u"→⇒➜➔➡⟶↑↓↗↘>", "to"},
        {u"|•·", "bar"},    {u"\n", "¶"},
        {u"-–—()[]…", "-"}, {u"%", "percent"},
        {u"↔⇄", "between"}, {u"½⅓⅔¼¾", "fraction"},
        {u"−", "minus"},
    };
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        for (const uint16_t *known = SPELLINGS[i].marks; *known; known++) {
            if (*known == mark) {
                return SPELLINGS[i].spelling;
            }
        }
    }
    return NULL;
}

static bool is_ahead(const Scanner *scanner, const char *text) {
    size_t length = strlen(text);
    return scanner->passage.length - scanner->at >= length &&
           memcmp(scanner->passage.text + scanner->at, text, length) == 0;
}

/* A sign between a word and a number changes that number, where between two numbers it may be a
 * dash or an arrow. False if there is none. */
static bool scan_sign(Scanner *scanner, UChar32 before) {
    static const char *const SIGNS[][3] = {
        {"<=", "at", "most"},  {"≤", "at", "most"},   {">=", "at", "least"}, {"≥", "at", "least"},
        {"<", "less", "than"}, {">", "more", "than"}, {"-", "minus", NULL},
    };
    const EnglishWords *words = scanner->words;
    if (before != ' ' || !words->count || words->items[words->count - 1].kind != WORD_LETTERS) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        int length = (int)utf8_count(SIGNS[i][0], strlen(SIGNS[i][0]));
        int gap = SIGNS[i][2] && peek(scanner, length) == ' ';
        if (is_ahead(scanner, SIGNS[i][0]) && is_digit(peek(scanner, length + gap))) {
            int64_t start = scanner->character;
            while (length-- > 0) {
                advance(scanner);
            }
            for (size_t word = 1; word < COUNT_OF(*SIGNS) && SIGNS[i][word]; word++) {
                add(scanner, SIGNS[i][word], WORD_LETTERS, start, false);
            }
            return true;
        }
    }
    return false;
}

/* Marks that mean more in one place: the dots of "1, 2, ...", the stroke of "1/3 of". */
static const char *spelling_in_context(const Scanner *scanner, UChar32 before) {
    const EnglishWords *words = scanner->words;
    const EnglishWord *last = words->count ? &words->items[words->count - 1] : NULL;
    if (last && text_equal(last->form, ",") &&
        (is_ahead(scanner, "...") || is_ahead(scanner, "…"))) {
        return "etc";
    }
    if (is_digit(before) && peek(scanner, 0) == '/' && is_digit(peek(scanner, 1)) &&
        peek(scanner, 2) == ' ' && peek(scanner, 3) == 'o' && peek(scanner, 4) == 'f') {
        return "fraction";
    }
    bool is_decimal_point =
        peek(scanner, 0) == '.' && is_digit(before) && is_digit(peek(scanner, 1));
    return is_decimal_point ? "." : spelling_of_mark(peek(scanner, 0));
}

static void scan_mark(Scanner *scanner, UChar32 before) {
    int64_t start = scanner->character;
    UChar32 mark = peek(scanner, 0);
    UChar32 after = peek(scanner, 1);
    bool spans_numbers = is_digit(before) && (is_digit(after) || is_digit(peek(scanner, 2)));
    bool joins_words = mark == '-' && u_isalnum(before) && u_isalnum(after) && !spans_numbers;
    bool starts_arrow = (mark == '-' || mark == '=') && (after == '>' || after == '-');
    const char *spelling = spelling_in_context(scanner, before);
    advance(scanner);
    if (spelling && !joins_words && !starts_arrow) {
        add(scanner, spelling, *spelling >= 'a' && *spelling <= 'z' ? WORD_LETTERS : WORD_MARK,
            start, false);
    }
}

static bool is_tight_dash(const EnglishWords *words, size_t at) {
    if (at == 0 || at + 1 >= words->count || !text_equal(words->items[at].form, "-")) {
        return false;
    }
    const EnglishWord *dash = &words->items[at];
    return dash[-1].kind == WORD_DIGITS &&
           dash[-1].span.start + dash[-1].span.length + 1 == dash[1].span.start;
}

static bool is_less(const char *digits, const char *others) {
    size_t length = strlen(digits);
    return length < strlen(others) || (length == strlen(others) && strcmp(digits, others) < 0);
}

/* A dash could be skipped, which would make two numbers of 10-14 or two squares of a1-f1. But
 * 17-4 and 3-4-5 are no ranges. */
static void spell_out_ranges(EnglishWords *words, size_t first) {
    for (size_t at = first + 1; at + 1 < words->count; at++) {
        EnglishWord *dash = &words->items[at];
        bool is_in_chain = (at > 1 && is_tight_dash(words, at - 2)) || is_tight_dash(words, at + 2);
        bool is_range =
            dash[1].kind == WORD_DIGITS
                ? is_less(dash[-1].form, dash[1].form) && !is_in_chain
                : at + 2 < words->count && strlen(dash[1].form) == 1 && dash[2].kind == WORD_DIGITS;
        if (is_tight_dash(words, at) && is_range) {
            *dash = (EnglishWord){"to", "to", WORD_LETTERS, false, dash->span};
        }
    }
}

/* In a whole sentence of capitals, a capital marks no name. */
static void forget_shouting(Passage passage, EnglishWords *words, size_t first) {
    enum { LONGEST_NAME = 4 };
    bool shouts = words->count - first > LONGEST_NAME && !passage.looks_like_heading;
    for (size_t i = 0; shouts && i < passage.length; i++) {
        shouts = passage.text[i] < 'a' || passage.text[i] > 'z';
    }
    for (size_t i = first; shouts && i < words->count; i++) {
        words->items[i].is_capitalised = false;
    }
}

void english_words(Stemmer *stemmer, Passage passage, EnglishWords *words, Arena *arena,
                   Error *error) {
    Scanner scanner = {stemmer, passage, 0, passage.span.start, words, arena, error};
    size_t known = words->count;
    UChar32 before = 0;
    bool at_line_start = false;
    while (scanner.at < passage.length && !failed(error)) {
        UChar32 first = peek(&scanner, 0);
        if (is_digit(first)) {
            scan_digits(&scanner);
        } else if (is_letter(first)) {
            scan_letters(&scanner);
        } else if (u_isalnum(before) && at_clitic(&scanner)) {
            scan_clitic(&scanner);
        } else if (first == '>' && at_line_start) {
            advance(&scanner); /* a quotation's margin, not an arrow */
        } else if (!scan_sign(&scanner, before)) {
            scan_mark(&scanner, before);
        }
        at_line_start = first == '\n' || (at_line_start && (first == ' ' || first == '>'));
        before = first;
    }
    spell_out_ranges(words, known);
    forget_shouting(passage, words, known);
}
