#include "ghigliottina/tallies.h"

#include "text/packing.h"

enum { SET_BITS = 64 };

/* One answer of the clue and origin at hand. */
typedef struct {
    uint32_t counts[RELATION_COUNT];
    PairEvidence evidence;
    uint32_t votes;    /* for that evidence, if it is a wording */
    uint8_t closeness; /* of any other */
    uint8_t fame;
} Tally;

struct Tallies {
    Tally *by_answer;
    uint64_t *answer_set; /* a bit for each that has a tally */
    size_t count;         /* of those */
    uint32_t origin;
    uint8_t kind;
    PairRow row;
    bool row_is_finished;
};

Tallies *tallies_new(size_t answer_count, Error *error) {
    Tallies *tallies = memory_new(1, sizeof *tallies, error);
    if (!tallies) {
        return NULL;
    }
    tallies->by_answer = memory_new(answer_count, sizeof *tallies->by_answer, error);
    tallies->answer_set = memory_new(answer_count / SET_BITS + 1, sizeof(uint64_t), error);
    if (failed(error)) {
        tallies_free(tallies);
        return NULL;
    }
    return tallies;
}

static void move_to_row(Tallies *tallies, size_t answer, Error *error) {
    PairRow *row = &tallies->row;
    Tally *tally = &tallies->by_answer[answer];
    row->pairs.items[row->pairs.count++] =
        (Pair){{tally->counts[ADJACENT], tally->counts[NEAR], tally->counts[BOUND]},
               tallies->origin,
               (uint16_t)answer,
               tallies->kind,
               tally->fame};
    pack_number(&row->evidence, tally->evidence, error);
    *tally = (Tally){0};
}

static void finish_origin(Tallies *tallies, Error *error) {
    PairRow *row = &tallies->row;
    if (tallies->row_is_finished) {
        row->pairs.count = 0;
        buffer_truncate(&row->packed, 0);
        buffer_truncate(&row->evidence, 0);
        tallies->row_is_finished = false;
    }
    size_t first = row->pairs.count;
    size_t end = first + tallies->count;
    if (first == end || failed(error) || !VECTOR_RESERVE(&row->pairs, end, error)) {
        return;
    }
    for (size_t i = 0; row->pairs.count < end; i++) {
        for (uint64_t *bits = &tallies->answer_set[i]; *bits; *bits &= *bits - 1) {
            move_to_row(tallies, i * SET_BITS + (size_t)__builtin_ctzll(*bits), error);
        }
    }
    pairs_pack(row->pairs.items + first, end - first, &row->packed, error);
    tallies->count = 0;
}

/* Boyer and Moore's vote, which finds the wording of most sightings if there is one. */
static void vote(Tally *tally, PairEvidence wording, uint32_t votes) {
    if (tally->evidence == wording) {
        tally->votes += votes;
    } else if (votes > tally->votes) {
        tally->evidence = wording;
        tally->votes = votes - tally->votes;
    } else {
        tally->votes -= votes;
    }
    tally->closeness = UINT8_MAX;
}

/* Any wording is best. Without one, the first entry or slice that ties the two words closest. */
static void weigh_evidence(Tally *tally, const Pair *pair, PairEvidence evidence) {
    if (pair->kind == KIND_CORPUS && evidence_is_wording(evidence)) {
        vote(tally, evidence, pair->counts[ADJACENT]);
        return;
    }
    uint8_t closeness = (uint8_t)(1 + (pair->counts[ADJACENT] > 0) + 2 * (pair->counts[BOUND] > 0));
    bool is_closer = closeness > tally->closeness;
    tally->evidence = is_closer ? evidence : tally->evidence;
    tally->closeness = is_closer ? closeness : tally->closeness;
}

void tallies_add(Tallies *tallies, const Pair *pair, PairEvidence evidence, Error *error) {
    if (pair->origin != tallies->origin) {
        finish_origin(tallies, error);
    }
    tallies->origin = pair->origin;
    tallies->kind = pair->kind;
    Tally *tally = &tallies->by_answer[pair->answer];
    tallies->count += tally->closeness == 0;
    tallies->answer_set[pair->answer / SET_BITS] |= 1ULL << pair->answer % SET_BITS;
    tally->counts[ADJACENT] += pair->counts[ADJACENT];
    tally->counts[NEAR] += pair->counts[NEAR];
    tally->counts[BOUND] += pair->counts[BOUND];
    tally->fame = pair->fame > tally->fame ? pair->fame : tally->fame;
    weigh_evidence(tally, pair, evidence);
}

const PairRow *tallies_finish_row(Tallies *tallies, uint32_t clue, Error *error) {
    finish_origin(tallies, error);
    tallies->row.clue = clue;
    tallies->row_is_finished = true;
    return &tallies->row;
}

void tallies_free(Tallies *tallies) {
    if (tallies) {
        free(tallies->by_answer);
        free(tallies->answer_set);
        VECTOR_FREE(&tallies->row.pairs);
        buffer_free(&tallies->row.packed);
        buffer_free(&tallies->row.evidence);
        free(tallies);
    }
}
