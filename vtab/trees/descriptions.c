#include "tree/describe.h"
#include "vtab/trees/callbacks.h"
#include "vtab/trees/storage.h"

/* tree_describe(tree) = text */
void run_tree_describe(Call *call) {
    Tree tree = tree_argument(call, 0);
    call_result(call, value_text(tree_in_english(&tree)));
}
