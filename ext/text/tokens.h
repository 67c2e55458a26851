/* Splits raw text into sentences of tokens. */
#ifndef LUDOLEX_TEXT_TOKENS_H
#define LUDOLEX_TEXT_TOKENS_H

#include "base/symbols.h"

/* A longer run without an end is cut, so that no text needs unbounded memory. */
enum { SENTENCE_MOST_TOKENS = 2000 };

typedef enum { TOKEN_WORD, TOKEN_NUMBER, TOKEN_PUNCTUATION } TokenKind;

typedef struct {
    const char *text; /* points into the text being split */
    size_t length;
    TokenKind kind;
    bool capitalised;
} Token;

typedef VECTOR(Token) Tokens;

/* Fill in the first four; it borrows them and owns nothing. */
typedef struct {
    const char *text;
    size_t length;
    const Symbols *abbreviations; /* lower case; a full stop after one ends no sentence */
    /* An apostrophe ends its word, as in `d'altare`; otherwise it joins, as in `don't`. */
    bool elides;

    size_t at, line_start;
    bool in_quotation;
    bool in_speech; /* a quotation that opens with a capital, and so may hold several sentences */
} Tokenizer;

/* Replaces `tokens` with the next sentence. False at the end, or with `error` set. */
bool tokenizer_next_sentence(Tokenizer *tokenizer, Tokens *tokens, Error *error);

/* The whole of `text`, which it borrows, as one token. */
Token token_of(const char *text);

#endif
