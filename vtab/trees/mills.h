/* The methods of extract_rules() that follow Mills (2013). */
#ifndef LUDOLEX_VTAB_TREES_MILLS_H
#define LUDOLEX_VTAB_TREES_MILLS_H

#include "tree/tree.h"
#include "vtab/core/options.h"

/* The keys of extract_rules()'s options. */
#define EXTRACT_OPTIONS "method, filters, threshold, entities_from, root"

/* Reads `tree->text` into `tree`, which has no nodes yet. False, having only checked the options,
 * when they ask for method grammar. */
bool mills_extract(const Options *options, Tree *tree);

#endif
