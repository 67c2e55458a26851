/* What the classifiers see of a word (section 5.2.2). */
#ifndef LUDOLEX_MILLS_FEATURES_H
#define LUDOLEX_MILLS_FEATURES_H

#include "mills/document.h"

/* The names of the features of word `at`, in `arena`. Stored models depend on their spelling. */
Texts word_features(const Document *document, size_t at, Arena *arena);

#endif
