/* Which sequences of tags make a rule: the arguments of the paper's genMWE. */
#ifndef LUDOLEX_MWE_PATTERN_H
#define LUDOLEX_MWE_PATTERN_H

#include <stddef.h>

#include "base/error.h"
#include "text/tag.h"

enum { MWE_SIDE_MOST_TAGS = 7 };

typedef struct {
    Tag tags[MWE_SIDE_MOST_TAGS];
    size_t count;
} MweTags;

/* Where the consequent stands, seen from the antecedent. */
typedef enum { MWE_BACKWARD = 1, MWE_FORWARD = 2, MWE_BOTH = 3 } MwePosition;

typedef struct {
    const char *name; /* borrowed */
    MweTags antecedent, consequent;
    MwePosition position;
    bool lemmatize; /* the consequent */
} MwePattern;

/* Reads a row of mwe_patterns. A malformed one is an error that names it. */
MwePattern mwe_pattern_parse(const char *name, const char *antecedent, const char *consequent,
                             const char *position, const char *lemmatize, Error *error);

#endif
