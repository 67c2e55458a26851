/* A maximum-entropy classifier of words for each entity (section 5.2.2). */
#ifndef LUDOLEX_MILLS_MAXENT_H
#define LUDOLEX_MILLS_MAXENT_H

#include "mills/entities.h"

typedef struct {
    Symbol label;
    double weight;
} Weight;

typedef VECTOR(Weight) Weights;

/* Starts as `{0}`, and owns everything until maxent_free(). A label is an entity's kind and name,
 * like "rule:Players" or "flag:1"; "number:" is whatever number the word spells in digits. */
typedef struct {
    Symbols features, labels;
    VECTOR(Weights) weights; /* by feature */
    Arena arena;
} Maxent;

/* A document, and the entities that should be found in it. */
typedef struct {
    Document document;
    Entities entities;
} Example;

/* Fits an empty model. The same examples in the same order give the same weights. */
void maxent_train(Maxent *model, const Example *examples, size_t count, const Monitor *monitor,
                  Error *error);

/* For loading a model. A label of an unknown kind is an error. */
void maxent_add_weight(Maxent *model, const char *feature, const char *label, double weight,
                       Error *error);

/* An entity for each run of words whose probability is at least `threshold`. */
Entities maxent_find(const Maxent *model, const Document *document, double threshold);

void maxent_free(Maxent *model);

#endif
