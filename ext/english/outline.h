/* Follows a rulebook's headings, paragraphs and lists, to tell which passages are no part of the
 * main game whatever they say. */
#ifndef LUDOLEX_ENGLISH_OUTLINE_H
#define LUDOLEX_ENGLISH_OUTLINE_H

#include "english/chart.h"

/* Starts as `{0}`, and borrows the passages that it is given. */
typedef struct {
    const Passage *heading; /* the latest one, unless it is the title; or NULL */
    const Passage *example; /* the latest one in this paragraph, or NULL */
    const Passage *lead_in; /* the passage before this list, if it is left open; or NULL */
    const Passage *limit; /* that or the heading, if it sets a condition on what follows; or NULL */
    const Passage *latest;
    bool in_aside_section, in_variants, in_aside_block, in_aside_table, next_block_is_aside,
        in_options;
} Outline;

#define OUTLINE_HEADING "a heading"

/* Takes the next passage. Returns why it is an aside, or NULL if it has to be read. */
const char *outline_next(Outline *outline, const Passage *passage, Chart *chart);

#endif
