/* An association rule between neighbouring word sequences (Cirillo, Pericolo and Tufano, 4.1). */
#ifndef LUDOLEX_MWE_RULE_H
#define LUDOLEX_MWE_RULE_H

#include "mwe/search.h"

typedef struct {
    const MwePattern *pattern;
    const Symbol *key;
    const char *antecedent, *consequent; /* the second follows the first's terminator */
    uint32_t count, antecedent_count, consequent_count, total;
    bool antecedent_first; /* more often than not */
} MweRule;

typedef VECTOR(const MweRule *) MweRules;

static inline MweWords mwe_antecedent_words(const MweRule *rule) {
    return mwe_side_words(&rule->pattern->antecedent, rule->key);
}

static inline MweWords mwe_consequent_words(const MweRule *rule) {
    return mwe_side_words(&rule->pattern->consequent, rule->key + rule->pattern->antecedent.count);
}

/* Equations 1 to 3 of the paper, then Dunning's G². */
double mwe_confidence(const MweRule *rule);
double mwe_lift(const MweRule *rule);
double mwe_score(const MweRule *rule);
double mwe_log_likelihood(const MweRule *rule);

/* Replaces `phrase` with the rule's two sides in text order. */
void mwe_phrase(const MweRule *rule, Buffer *phrase, Error *error);

#endif
