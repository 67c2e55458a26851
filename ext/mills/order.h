/* Orders children so that variables are made before they are used (section 5.4). */
#ifndef LUDOLEX_MILLS_ORDER_H
#define LUDOLEX_MILLS_ORDER_H

#include "tree/tree.h"

/* Throughout `node`, all of whose mechanics are in the schema. */
void order_children(Node *node);

#endif
