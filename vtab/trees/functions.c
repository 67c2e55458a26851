#include "vtab/functions.h"

#include "vtab/trees/callbacks.h"

enum { READS = FUNCTION_NEEDS_TABLES, WRITES = FUNCTION_WRITES };

static const Function FUNCTIONS[] = {
    {.name = "tree_json", .arguments = "tree", .required = 1, .flags = READS, .run = run_tree_json},
    {.name = "tree_from_json",
     .arguments = "name, json",
     .required = 2,
     .flags = WRITES,
     .topic = "trees",
     .run = run_tree_from_json},
    {.name = "tree_drop",
     .arguments = "tree_id",
     .required = 1,
     .flags = WRITES,
     .topic = "trees",
     .run = run_tree_drop},
    {.name = "tree_check",
     .arguments = "tree",
     .required = 1,
     .columns =
         "severity TEXT, node_id INTEGER, message TEXT, span_start INTEGER, span_length INTEGER",
     .flags = READS,
     .run = run_tree_check},
    {.name = "gdl_emit",
     .arguments = "tree, options",
     .required = 1,
     .flags = READS,
     .run = run_gdl_emit},
};

const FunctionSet TREE_FUNCTIONS = {FUNCTIONS, COUNT_OF(FUNCTIONS)};
