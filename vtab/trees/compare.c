#include "tree/compare.h"

#include "vtab/trees/callbacks.h"
#include "vtab/trees/storage.h"

static Value ratio(size_t part, size_t whole) {
    return whole ? value_real((double)part / (double)whole) : value_null();
}

/* tree_compare(gold, tree) -> subtask, gold, found, correct, precision, recall, f */
void run_tree_compare(Call *call) {
    Tree gold = tree_argument(call, 0);
    Tree tree = tree_argument(call, 1);
    Comparison comparison = tree_compare(&gold, &tree, &call->monitor);
    for (Subtask subtask = 0; subtask < SUBTASK_COUNT; subtask++) {
        SubtaskScore score = comparison.of[subtask];
        call_row(call, VALUES(value_text(subtask_name(subtask)), value_size(score.gold),
                              value_size(score.found), value_size(score.correct),
                              ratio(score.correct, score.found), ratio(score.correct, score.gold),
                              ratio(2 * score.correct, score.gold + score.found)));
    }
}
