/* Proposes an entity wherever one of its keywords stands (section 5.2.1). */
#ifndef LUDOLEX_MILLS_KEYWORDS_H
#define LUDOLEX_MILLS_KEYWORDS_H

#include "mills/entities.h"

/* A row of mechanic_keywords. Of the three things that it may propose, absent ones are NULL. */
typedef struct Keyword {
    const char *text; /* lemmas or forms, with spaces between them */
    const char *mechanic, *attribute, *value;
    Texts heads, not_heads; /* for the filter on modifiers */
} Keyword;

typedef VECTOR(Keyword) Keywords;

/* Numbers in digits, and the choices of the schema's attributes, are values without a keyword.
 * A keyword for a mechanic or attribute that the schema lacks is an error. The entities point
 * into `keywords`. */
Entities keywords_find(const Document *document, const Schema *schema, Keywords keywords);

#endif
