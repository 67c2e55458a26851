/* Cuts a rulebook into sentences and headings, going by punctuation and layout alone. */
#ifndef LUDOLEX_ENGLISH_PASSAGES_H
#define LUDOLEX_ENGLISH_PASSAGES_H

#include "tree/tree.h"

/* Borrows its bytes from the text. List markers and Markdown's line prefixes are left out. */
typedef struct {
    const char *text;
    size_t length;
    Span span;
    bool looks_like_heading;
    bool starts_block;  /* the first of a paragraph or list item */
    bool is_item;       /* in a list or table */
    bool is_whole_line; /* a short one, and all of its paragraph */
} Passage;

typedef VECTOR(Passage) Passages;

/* `text` is valid UTF-8. The result lives in `arena`. */
Passages passages_split(const char *text, Arena *arena, Error *error);

/* Its last byte but for closing quotes, brackets and emphasis. */
char passage_last_mark(Passage passage);

static inline bool passage_asks(Passage passage) {
    return passage_last_mark(passage) == '?';
}

/* The same characters of `text`, which holds them at the same places as the passage's own text.
 * `before` is an earlier result, or all zero. */
Passage passage_in(const char *text, Passage passage, Passage before);

#endif
