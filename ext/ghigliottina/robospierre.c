#include "ghigliottina/robospierre.h"

#include <math.h>

#include "base/map.h"

/* Equation 9: a link is worth the bonus, and up to the range more. */
enum { LINK_BONUS = 100, SCALED_RANGE = 100 };

typedef struct {
    Answer answer;
    double best_link; /* to the clue at hand; 0 for none */
} Candidate;

typedef struct {
    Map places; /* a word's index in `candidates`, plus one */
    VECTOR(Candidate) candidates;
    VECTOR(size_t) linked; /* to the clue at hand */
} Tally;

/* Equations 5 and 6. */
static void keep_best_links(Tally *tally, const Links *links, Error *error) {
    tally->linked.count = 0;
    for (size_t i = 0; i < links->count && !failed(error); i++) {
        const Link *link = &links->items[i];
        uint64_t *place = map_put(&tally->places, link->word, error);
        if (place && !*place &&
            VECTOR_PUSH(&tally->candidates, error, (Candidate){.answer.word = link->word})) {
            *place = tally->candidates.count;
        }
        if (!place || !*place || !tally->candidates.items) {
            return;
        }
        Candidate *candidate = &tally->candidates.items[*place - 1];
        if (candidate->best_link == 0) {
            VECTOR_PUSH(&tally->linked, error, *place - 1);
        }
        candidate->best_link = fmax(candidate->best_link, link->score);
    }
}

/* Equations 7 to 10. */
static void add_scaled_links(Tally *tally) {
    double least = INFINITY;
    double most = 0;
    for (size_t i = 0; i < tally->linked.count; i++) {
        double score = tally->candidates.items[tally->linked.items[i]].best_link;
        least = fmin(least, score);
        most = fmax(most, score);
    }
    for (size_t i = 0; i < tally->linked.count; i++) {
        Candidate *candidate = &tally->candidates.items[tally->linked.items[i]];
        double share = most > least ? (candidate->best_link - least) / (most - least) : 1;
        candidate->answer.score += LINK_BONUS + SCALED_RANGE * share;
        candidate->answer.linked++;
        candidate->best_link = 0;
    }
}

static Answers best_answers(const Tally *tally, size_t k, Error *error) {
    Podium podium = {.size = k};
    for (size_t i = 0; i < tally->candidates.count && !failed(error); i++) {
        podium_offer(&podium, tally->candidates.items[i].answer, error);
    }
    answers_keep_best(&podium.answers, k);
    return podium.answers;
}

Answers robospierre_rank(const Links *clues, size_t clue_count, size_t k, Error *error) {
    Tally tally = {0};
    for (size_t i = 0; i < clue_count; i++) {
        keep_best_links(&tally, &clues[i], error);
        add_scaled_links(&tally);
    }
    Answers answers = best_answers(&tally, k, error);
    for (size_t i = 0; i < answers.count; i++) {
        answers.items[i].confidence =
            answers.items[i].score / ((LINK_BONUS + SCALED_RANGE) * (double)clue_count);
    }
    map_free(&tally.places);
    VECTOR_FREE(&tally.candidates);
    VECTOR_FREE(&tally.linked);
    return answers;
}
