/* What checking a tree finds. */
#ifndef LUDOLEX_TREE_FINDINGS_H
#define LUDOLEX_TREE_FINDINGS_H

#include "tree/tree.h"

/* All but the last stop a tree from compiling. */
typedef enum { SEVERITY_INVALID, SEVERITY_MISSING, SEVERITY_UNREAD, SEVERITY_ASSUMED } Severity;

typedef struct {
    Severity severity;
    const Node *node; /* NULL for the tree as a whole */
    const char *message;
    const Gap *gap; /* for what is missing */
} Finding;

/* Starts as `{.tree = tree}`, and lives in that tree's arena. */
typedef struct {
    const Tree *tree;
    VECTOR(Finding) list;
} Findings;

const char *severity_name(Severity severity);

/* Each leaves out a finding that repeats an earlier one. */
void findings_add(Findings *findings, Severity severity, const Node *node, const char *format, ...)
    PRINTF_LIKE(4);
void findings_add_gap(Findings *findings, const Node *node, const char *topic);

/* The first finding of this severity, or NULL. */
const Finding *findings_first(const Findings *findings, Severity severity);

#endif
