/* The callbacks of this folder's SQL functions. */
#ifndef LUDOLEX_VTAB_TREES_CALLBACKS_H
#define LUDOLEX_VTAB_TREES_CALLBACKS_H

#include "vtab/core/call.h"

/* trees.c */
void run_tree_json(Call *call);
void run_tree_from_json(Call *call);
void run_tree_drop(Call *call);
void run_tree_check(Call *call);
void run_tree_facts(Call *call);

/* compare.c */
void run_tree_compare(Call *call);

/* maxent.c */
void run_maxent_train(Call *call);

/* rulebooks.c */
void run_extract_rules(Call *call);
void run_rulebook_sentences(Call *call);
void run_rulebook_json(Call *call);
void run_tree_from_rulebook(Call *call);
void run_semantic_parse(Call *call);

/* dialog.c */
void run_dialog_start(Call *call);
void run_dialog_question(Call *call);
void run_dialog_say(Call *call);

/* descriptions.c */
void run_tree_describe(Call *call);
void run_tree_dot(Call *call);
void run_tree_html(Call *call);

/* emit.c */
void run_gdl_emit(Call *call);

#endif
