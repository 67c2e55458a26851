/* Reads KIF text into words and lists. */
#ifndef LUDOLEX_GDL_KIF_H
#define LUDOLEX_GDL_KIF_H

#include "gdl/findings.h"

/* A word, or a list `(word item...)`. So `(p)` and `p` read the same. */
typedef struct Syntax {
    const char *word; /* with ASCII letters in lower case */
    struct Syntax *items;
    uint32_t count, line;
} Syntax;

typedef struct {
    const char *at;
    uint32_t line;
    Arena *arena; /* holds what is read */
    GdlFindings *findings;
    Error *error;
} KifReader;

KifReader kif_reader(const char *text, Arena *arena, GdlFindings *findings, Error *error);

/* Reads the next expression. False at the end, on an error, or after adding a syntax finding. */
bool kif_next(KifReader *reader, Syntax *syntax);

static inline bool syntax_is_variable(const Syntax *syntax) {
    return syntax->word[0] == '?';
}

#endif
