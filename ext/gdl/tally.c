#include "gdl/tally.h"

#include <string.h>

static size_t outcome_bytes(const Tally *tally) {
    return offsetof(Outcome, goals) + tally->role_count * sizeof(int32_t);
}

void tally_add(Tally *tally, const Outcome *outcome, uint64_t games, Error *error) {
    Symbol number = symbols_add(&tally->outcomes, outcome, outcome_bytes(tally), error);
    if (number == GDL_MOST_OUTCOMES) {
        error_set(error, "the games pass the limit of %d different outcomes; ask for fewer",
                  GDL_MOST_OUTCOMES);
    }
    if (!failed(error) && (number < tally->games.count || VECTOR_PUSH(&tally->games, error, 0))) {
        tally->games.items[number] += games;
    }
}

Outcome tally_outcome(const Tally *tally, size_t number) {
    Outcome outcome = {0};
    memcpy(&outcome, symbols_text(&tally->outcomes, (Symbol)number), outcome_bytes(tally));
    return outcome;
}

void tally_free(Tally *tally) {
    symbols_free(&tally->outcomes);
    VECTOR_FREE(&tally->games);
}
