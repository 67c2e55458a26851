/* The paper's three kinds of link: the association matrix, lists, and compound words. */
#ifndef LUDOLEX_GHIGLIOTTINA_RESOURCES_H
#define LUDOLEX_GHIGLIOTTINA_RESOURCES_H

#include "ghigliottina/builder.h"
#include "mwe/rule.h"
#include "text/tagger.h"

/* Which words are common enough to link. */
typedef struct {
    const Vocabulary *vocabulary;
    uint32_t *occurrences; /* by spelling: how often its commonest lemma occurs; owned */
    uint32_t least;
} CommonWords;

/* `counts` is by word number. Release `occurrences` with free(). */
CommonWords common_words_new(const Vocabulary *vocabulary, const uint32_t *counts, uint32_t least,
                             Error *error);

/* Equation 4: the consequent with the antecedent's nouns and adjectives. */
void link_rule(LinkBuilder *builder, const MweRule *rule, const CommonWords *common,
               uint32_t origin, Error *error);

/* The content words of a list entry, if they are at most this many of them apart. */
enum { ENTRY_LINK_REACH = 20 };

/* `tagger` must be one that fills `vocabulary`. The entry's words are added to `words`. */
void link_entry(LinkBuilder *builder, const char *entry, Tagger *tagger,
                const Vocabulary *vocabulary, uint32_t origin, WordNumbers *words, Error *error);

typedef struct {
    const char *verb; /* its lemma, if it is a verb */
    bool is_noun, is_plain_part, can_answer;
} CompoundWord;

/* The lexicon, as far as compounds need it. Starts as `{0}`. */
typedef struct {
    Symbols forms;
    VECTOR(CompoundWord) words; /* by form */
    Arena lemmas;
} Compounds;

/* A name can be a compound, as `Francoforte` is, but not a part of one. */
void compounds_add(Compounds *compounds, const char *form, const char *lemma, Tag tag, bool is_name,
                   Error *error);

/* Every two words of three letters or more that concatenate to a noun. */
void link_compounds(LinkBuilder *builder, const Compounds *compounds, uint32_t origin,
                    Error *error);

void compounds_free(Compounds *compounds);

#endif
