/* ICU's break iterators keep `d'altare` whole and know no Italian abbreviations, so only the
 * classes of characters come from it. */
#include "text/tokens.h"

#include <string.h>

#include "text/characters.h"
#include "text/normalize.h"

/* Lines of other lengths were not broken by word wrapping. */
enum { SHORTEST_WRAPPED_LINE = 50, LONGEST_WRAPPED_LINE = 120 };

/* Room for any abbreviation or truncation. */
enum { SHORT_WORD_SIZE = 16 };

typedef enum { GAP_NONE, GAP_SPACE, GAP_LINE_END, GAP_PARAGRAPH_END } Gap;

typedef enum { END_NONE, END_BEFORE_CAPITAL, END_BEFORE_ANY } SentenceEnd;

static Character peek(const Tokenizer *tokenizer, size_t offset) {
    return character_at(tokenizer->text, tokenizer->length, offset);
}

/* The length of the lower-case copy; 0 for a word that is too long. */
static size_t copy_short_word(const char *word, size_t length, char copy[SHORT_WORD_SIZE]) {
    if (length > SHORT_WORD_SIZE) {
        return 0;
    }
    for (size_t i = 0; i < length; i++) {
        copy[i] = (char)(word[i] >= 'A' && word[i] <= 'Z' ? word[i] - 'A' + 'a' : word[i]);
    }
    return length;
}

static Gap skip_gap(Tokenizer *tokenizer) {
    Gap gap = GAP_NONE;
    size_t line_ends = 0;
    while (tokenizer->at < tokenizer->length) {
        Character character = peek(tokenizer, tokenizer->at);
        if (character.kind != CHARACTER_SPACE && character.kind != CHARACTER_IGNORED) {
            break;
        }
        gap = gap == GAP_NONE ? GAP_SPACE : gap;
        if (character.code == '\n') {
            size_t line = tokenizer->at - tokenizer->line_start;
            bool wrapped = line >= SHORTEST_WRAPPED_LINE && line <= LONGEST_WRAPPED_LINE;
            gap = ++line_ends > 1 ? GAP_PARAGRAPH_END : wrapped ? GAP_SPACE : GAP_LINE_END;
            tokenizer->line_start = tokenizer->at + 1;
        }
        tokenizer->at += character.size;
    }
    return gap;
}

/* Whether the mark at `offset` stands inside a word, as in `3,5` or `don't`. */
static bool joins(const Tokenizer *tokenizer, Character before, Character mark, size_t offset) {
    if (mark.kind == CHARACTER_APOSTROPHE) {
        return !tokenizer->elides && peek(tokenizer, offset + mark.size).kind == CHARACTER_LETTER;
    }
    return before.kind == CHARACTER_DIGIT && (mark.code == '.' || mark.code == ',') &&
           peek(tokenizer, offset + 1).kind == CHARACTER_DIGIT;
}

/* Whether the apostrophe at the tokenizer's place ends the word, and not a quotation. */
static bool ends_word(const Tokenizer *tokenizer, const char *word, Character apostrophe) {
    char copy[SHORT_WORD_SIZE];
    size_t length = copy_short_word(word, (size_t)(tokenizer->text + tokenizer->at - word), copy);
    return !tokenizer->in_quotation ||
           character_is_alphanumeric(peek(tokenizer, tokenizer->at + apostrophe.size)) ||
           (length && text_owns_apostrophe(copy, length));
}

static void read_word(Tokenizer *tokenizer, const char *word) {
    Character last = {0};
    Character next = peek(tokenizer, tokenizer->at);
    while (character_is_alphanumeric(next) || next.kind == CHARACTER_IGNORED ||
           joins(tokenizer, last, next, tokenizer->at)) {
        tokenizer->at += next.size;
        last = next;
        next = peek(tokenizer, tokenizer->at);
    }
    if (tokenizer->elides && last.kind == CHARACTER_LETTER && next.kind == CHARACTER_APOSTROPHE &&
        ends_word(tokenizer, word, next)) {
        tokenizer->at += next.size;
    }
}

/* A run of one mark, such as `...`, is one token. */
static void read_punctuation(Tokenizer *tokenizer, Character mark) {
    do {
        tokenizer->at += mark.size;
    } while (peek(tokenizer, tokenizer->at).code == mark.code);
    if (mark.kind == CHARACTER_APOSTROPHE) {
        Character next = peek(tokenizer, tokenizer->at);
        tokenizer->in_quotation = next.kind == CHARACTER_LETTER;
        tokenizer->in_speech = character_is_upper(next);
    }
}

static Token start_token(const char *text, Character first) {
    if (!character_is_alphanumeric(first)) {
        return (Token){.text = text, .kind = TOKEN_PUNCTUATION};
    }
    return (Token){.text = text,
                   .kind = first.kind == CHARACTER_DIGIT ? TOKEN_NUMBER : TOKEN_WORD,
                   .capitalised = character_is_upper(first)};
}

Token token_of(const char *text) {
    size_t length = strlen(text);
    Token token = start_token(text, character_at(text, length, 0));
    token.length = length;
    return token;
}

static Token read_token(Tokenizer *tokenizer, Character first) {
    Token token = start_token(tokenizer->text + tokenizer->at, first);
    if (token.kind != TOKEN_PUNCTUATION) {
        read_word(tokenizer, token.text);
    } else {
        read_punctuation(tokenizer, first);
    }
    token.length = (size_t)(tokenizer->text + tokenizer->at - token.text);
    return token;
}

static bool is_abbreviation(const Tokenizer *tokenizer, const Token *token) {
    char copy[SHORT_WORD_SIZE];
    size_t length = copy_short_word(token->text, token->length, copy);
    return token->kind == TOKEN_WORD &&
           (length == 1 || symbols_find(tokenizer->abbreviations, copy, length) != NO_SYMBOL);
}

/* Closing quotes and brackets after an end keep it pending. */
static SentenceEnd end_after(const Tokenizer *tokenizer, const Tokens *tokens, Character first,
                             SentenceEnd pending) {
    enum { ELLIPSIS = 0x2026 };
    const Token *last = &tokens->items[tokens->count - 1];
    if (first.code == '.' && last->length == 1) {
        return tokens->count > 1 && is_abbreviation(tokenizer, last - 1) ? END_NONE
                                                                         : END_BEFORE_ANY;
    }
    if (first.code == '.' || first.code == '!' || first.code == '?' || first.code == ELLIPSIS) {
        return END_BEFORE_CAPITAL;
    }
    bool goes_on = last->kind != TOKEN_PUNCTUATION || first.code == ',' || first.code == ';';
    return goes_on ? END_NONE : pending;
}

static bool starts_sentence(Character first, Gap gap, SentenceEnd pending) {
    if (gap == GAP_NONE || (gap == GAP_SPACE && pending == END_NONE)) {
        return false;
    }
    bool lower = first.kind == CHARACTER_LETTER && !character_is_upper(first);
    return gap == GAP_PARAGRAPH_END || pending == END_BEFORE_ANY || !lower;
}

bool tokenizer_next_sentence(Tokenizer *tokenizer, Tokens *tokens, Error *error) {
    tokens->count = 0;
    /* Before a small letter the apostrophe may have opened nothing, as in `'sta`. */
    tokenizer->in_quotation &= tokenizer->in_speech;
    SentenceEnd pending = END_NONE;
    while (tokens->count < SENTENCE_MOST_TOKENS && !failed(error)) {
        Gap gap = skip_gap(tokenizer);
        tokenizer->in_quotation &= gap != GAP_PARAGRAPH_END;
        Character first = peek(tokenizer, tokenizer->at);
        if (tokenizer->at >= tokenizer->length ||
            (tokens->count && starts_sentence(first, gap, pending))) {
            break;
        }
        if (first.kind == CHARACTER_INVALID) {
            error_set(error, "the text is not valid UTF-8; read files with read_text()");
        } else if (VECTOR_PUSH(tokens, error, read_token(tokenizer, first))) {
            pending = end_after(tokenizer, tokens, first, pending);
        }
    }
    return tokens->count > 0 && !failed(error);
}
