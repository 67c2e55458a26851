/* Makes a tree of proposed entities: relates, purges and orders them (sections 5.3 to 5.5). */
#ifndef LUDOLEX_MILLS_ASSEMBLE_H
#define LUDOLEX_MILLS_ASSEMBLE_H

#include "mills/entities.h"

/* Drops the rules that no tree from `root` could hold. */
void entities_keep_under(const Document *document, const Schema *schema, const Mechanic *root,
                         Entities *entities);

/* Fills `tree`, which has no nodes yet, and shares the document's arena and error. Its first root
 * is a `root`, which takes in the rules without a parent while its frame has room. The others
 * become further roots. */
void entities_assemble(Tree *tree, const Document *document, Entities entities,
                       const Mechanic *root, bool purge);

#endif
