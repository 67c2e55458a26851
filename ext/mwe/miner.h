/* Association rules between neighbouring word sequences (Cirillo, Pericolo and Tufano, 4.1). */
#ifndef LUDOLEX_MWE_MINER_H
#define LUDOLEX_MWE_MINER_H

#include "base/monitor.h"
#include "mwe/matcher.h"

typedef struct MweMiner MweMiner;

/* A rule needs at least `count`, and more than each of the others. */
typedef struct {
    int64_t count;
    double confidence, lift, score;
} MweLimits;

#define MWE_PAPER_LIMITS ((MweLimits){.count = 2, .confidence = 0.001, .lift = 1, .score = 2})

typedef struct {
    const MweSides *sides;
    Sequence antecedent_sequence, consequent_sequence;
    const char *antecedent, *consequent;
    uint32_t count, antecedent_count, consequent_count, total;
    bool antecedent_first; /* more often than not */
} MweRule;

typedef VECTOR(MweRule) MweRules;

/* Copies `patterns` and borrows `vocabulary`, which must not grow. NULL exactly when `error` is
 * set. */
MweMiner *mwe_miner_new(const MwePattern *patterns, size_t count, const Vocabulary *vocabulary,
                        Error *error);

/* Counts whole sentences, each ended by a mark. */
void mwe_miner_add(MweMiner *miner, const WordNumber *words, size_t count, Error *error);

/* Ends the counting; call it once. The rules that pass `limits`, by falling score and then in byte
 * order. They live as long as `miner`. */
MweRules mwe_miner_rules(MweMiner *miner, MweLimits limits, const Monitor *monitor, Error *error);

/* After mwe_miner_rules(): sets `seen[i]` for each rule that occurs in these sentences. */
void mwe_miner_attest(MweMiner *miner, const WordNumber *words, size_t count, bool *seen,
                      Error *error);

void mwe_miner_free(MweMiner *miner);

/* Equations 1 to 3 of the paper, then Dunning's G². */
double mwe_confidence(const MweRule *rule);
double mwe_lift(const MweRule *rule);
double mwe_score(const MweRule *rule);
double mwe_log_likelihood(const MweRule *rule);

/* Replaces `phrase` with the rule's two sides in text order. */
void mwe_phrase(const MweRule *rule, Buffer *phrase, Error *error);

#endif
