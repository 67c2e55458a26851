#include "english/question.h"

#include "tree/check.h"

static const Finding *earliest_gap(const Findings *findings) {
    const Finding *earliest = NULL;
    for (size_t i = 0; i < findings->list.count; i++) {
        const Finding *finding = &findings->list.items[i];
        if (finding->gap && (!earliest || finding->gap->position < earliest->gap->position)) {
            earliest = finding;
        }
    }
    return earliest ? earliest : findings_first(findings, SEVERITY_MISSING);
}

/* An unread sentence comes before the gaps, since it may be what fills them. */
const char *next_question(const Tree *tree) {
    Findings findings = tree_check(tree, 0);
    const Finding *invalid = findings_first(&findings, SEVERITY_INVALID);
    const Finding *unread = findings_first(&findings, SEVERITY_UNREAD);
    const Finding *missing = earliest_gap(&findings);
    if (unread && !invalid) {
        return arena_format(tree->arena, tree->error, "%s. Can you put it another way?",
                            unread->message);
    }
    if (missing && missing->gap && !invalid) {
        return missing->gap->question;
    }
    const Finding *problem = invalid ? invalid : missing;
    return problem
               ? arena_format(tree->arena, tree->error,
                              "There is a problem: %s. What should the rule be?", problem->message)
               : NULL;
}
