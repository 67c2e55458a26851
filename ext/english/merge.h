/* Files what a sentence says into a tree. Where each statement goes, and which node it is about,
 * follow from the mechanic tables: `home`, `rank` and `is_key`. */
#ifndef LUDOLEX_ENGLISH_MERGE_H
#define LUDOLEX_ENGLISH_MERGE_H

#include "english/meaning.h"

typedef struct {
    bool revises; /* a statement replaces an earlier one that it contradicts, and is no fault */
    bool adds;    /* a differing move or ending is a further one: "you also win by…" */
    bool evicts;  /* a new move, ending or square takes the place of the others of its kind */
    int64_t subject_id; /* the node that the reading's `about_subject` is for */
} MergeManner;

typedef struct {
    const char *fault; /* NULL, or why the reading does not fit, in the tree's arena */
    bool amended;      /* a stated value was replaced */
    bool doubtful;     /* where a further rule may have been meant instead */
    bool departed;     /* from a usual value that had not been stated */
    bool evicted;
} MergeOutcome;

/* After a fault the tree holds part of the reading, so try it on a copy. */
MergeOutcome merge_reading(const Tree *tree, const Reading *reading, MergeManner manner);

/* Copies all of the reading into `tree`, or none: then the result says why, in `scratch`. */
const char *merge_whole(const Tree *tree, const Reading *reading, MergeManner manner,
                        Arena *scratch);

/* The same for bare statements, which must not contradict the tree. */
const char *merge_statements(const Tree *tree, Nodes statements, Arena *scratch);

/* Whether `tree` already says all of the reading. */
bool merge_adds_nothing(const Tree *tree, const Reading *reading, Arena *scratch);

#endif
