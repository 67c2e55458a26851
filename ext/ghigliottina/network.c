#include "ghigliottina/network.h"

#include <math.h>
#include <string.h>

WeightName weight_name(size_t index, Arena *arena, Error *error) {
    if (index < WORD_FEATURES) {
        return (WeightName){word_feature_name(index, arena, error), 0};
    }
    size_t feature = (index - WORD_FEATURES) / UNITS;
    int unit = (int)((index - WORD_FEATURES) % UNITS);
    if (feature < LINK_FEATURES) {
        return (WeightName){link_feature_name(feature, arena, error), unit};
    }
    return (WeightName){unit ? "output" : NULL, unit};
}

/* Spelled out, since GCC would vectorise across the features, at three times the cost. */
typedef float UnitSums __attribute__((vector_size(4 * sizeof(float))));

_Static_assert(sizeof(Activations) == 2 * sizeof(UnitSums), "the units fill two vectors");

static void sum_units(const Weights *weights, const float *features, float *sums) {
    UnitSums low = {0};
    UnitSums high = {0};
    for (size_t feature = 0; feature < LINK_FEATURES; feature++) {
        UnitSums row[2];
        memcpy(&row[0], weights->link[feature], sizeof *row);
        memcpy(&row[1], weights->link[feature] + UNITS / 2, sizeof *row);
        low += features[feature] * row[0];
        high += features[feature] * row[1];
    }
    memcpy(sums, &low, sizeof low);
    memcpy(sums + UNITS / 2, &high, sizeof high);
}

static float score_link(const Weights *weights, const float *features, float *activations) {
    Activations sums;
    sum_units(weights, features, sums);
    float score = sums[0];
    for (size_t unit = 1; unit < UNITS; unit++) {
        activations[unit] = sums[unit] / sqrtf(1 + sums[unit] * sums[unit]);
        score += weights->output[unit] * activations[unit];
    }
    return score;
}

void network_score(const Weights *weights, Lineup *lineup, Activations *activations) {
    Answer *answers = lineup->answers.items;
    double best = 0;
    for (size_t i = 0; i < lineup->answers.count; i++) {
        double score = 0;
        for (size_t feature = 0; feature < WORD_FEATURES; feature++) {
            score += weights->word[feature] * lineup->words[i][feature];
        }
        for (size_t link = i * lineup->clue_count; link < (i + 1) * lineup->clue_count; link++) {
            Activations unwanted;
            score += score_link(weights, lineup->links[link],
                                activations ? activations[link] : unwanted);
        }
        answers[i].score = score;
        best = fmax(best, score);
    }
    double total = exp(-best);
    for (size_t i = 0; i < lineup->answers.count; i++) {
        total += answers[i].confidence = exp(answers[i].score - best);
    }
    for (size_t i = 0; i < lineup->answers.count; i++) {
        answers[i].confidence /= total;
    }
}

Answers learned_rank(const Contest *contest, const Weights *weights, size_t k, Error *error) {
    Lineup lineup = lineup_new(contest, error);
    network_score(weights, &lineup, NULL);
    Answers answers = lineup.answers;
    lineup.answers = (Answers){0};
    lineup_free(&lineup);
    answers_keep_best(&answers, k);
    return answers;
}
