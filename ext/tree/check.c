#include "tree/check.h"

Findings tree_check(const Tree *tree, int64_t players) {
    Findings found = {.tree = tree};
    check_against_schema(&found);
    if (!findings_first(&found, SEVERITY_INVALID) && !failed(tree->error)) {
        check_completeness(&found);
        check_consistency(&found, players);
    }
    Findings sorted = {.tree = tree};
    for (Severity severity = SEVERITY_INVALID; severity <= SEVERITY_ASSUMED; severity++) {
        for (size_t i = 0; i < found.list.count; i++) {
            if (found.list.items[i].severity == severity) {
                ARENA_PUSH(tree->arena, &sorted.list, tree->error, found.list.items[i]);
            }
        }
    }
    return sorted;
}
