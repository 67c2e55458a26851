/* The part of ghigliottina_build() that counts pairs, and fills the pair_ tables. */
#ifndef LUDOLEX_VTAB_WORDS_PAIR_BUILD_H
#define LUDOLEX_VTAB_WORDS_PAIR_BUILD_H

#include "ghigliottina/survey.h"
#include "vtab/words/corpus_reader.h"

/* Zero but for the first two members at the start. Owns the rest until pair_build_free(). */
typedef struct {
    Call *call;
    CorpusReader *corpora; /* the first origins; its vocabulary takes in the lists' words too */
    VECTOR(uint8_t) kinds; /* by origin; the last is the lexicon */
    VECTOR(Passage) entries;
    Arena entry_words;
    Survey survey;
} PairBuild;

/* Copies the entry, whose words are of `vocabulary`. */
void pair_build_add_entry(PairBuild *build, Passage entry, const Vocabulary *vocabulary);

/* Adds to `links` the words that only pairs have. Call it after the last entry. */
void pair_build_name_terms(PairBuild *build, LinkBuilder *links);

/* Call it once `links` is finished. `sink` gets further phrases. */
void pair_build_store(PairBuild *build, const LinkBuilder *links, const LinkSink *sink);

void pair_build_free(PairBuild *build);

#endif
