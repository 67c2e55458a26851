/* The `run` callbacks of WORD_FUNCTIONS. Each shows its SQL call where it is defined. */
#ifndef LUDOLEX_VTAB_WORDS_CALLS_H
#define LUDOLEX_VTAB_WORDS_CALLS_H

#include "vtab/core/call.h"

void run_text_normalize(Call *call);
void run_text_words(Call *call);
void run_lexicon_load(Call *call);
void run_tagger_train(Call *call);

void run_source_load(Call *call);
void run_source_query(Call *call);
void run_source_drop(Call *call);
void run_corpus_words(Call *call);

void run_mwe_rules(Call *call);
void run_mwe_occurrences(Call *call);

void run_ghigliottina_build(Call *call);
void run_word_links(Call *call);
void run_ghigliottina_clues(Call *call);
void run_ghigliottina_rank(Call *call);
void run_ghigliottina_explain(Call *call);
void run_ghigliottina_train(Call *call);
void run_ghigliottina_make(Call *call);

#endif
