/* Drops proposed entities that their context makes unlikely (section 5.6). */
#ifndef LUDOLEX_MILLS_FILTERS_H
#define LUDOLEX_MILLS_FILTERS_H

#include "mills/entities.h"

/* A row of rule_filters; docs/mills.md describes the tests. */
typedef struct {
    const char *name, *test;
    int64_t number;
    Texts words;
} Filter;

/* `entities` come from keywords_find(). An unknown test is an error. */
void filter_apply(const Filter *filter, const Document *document, Entities *entities);

#endif
