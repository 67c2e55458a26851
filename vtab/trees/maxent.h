/* The classifiers of method maxent, as stored in maxent_weights. */
#ifndef LUDOLEX_VTAB_TREES_MAXENT_H
#define LUDOLEX_VTAB_TREES_MAXENT_H

#include "mills/entities.h"
#include "vtab/core/call.h"

/* maxent_find() with the stored model. Having none is an error. */
Entities stored_maxent_find(Call *call, const Document *document, double threshold);

#endif
