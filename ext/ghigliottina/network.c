#include "ghigliottina/network.h"

#include <math.h>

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

static float score_link(const Weights *weights, const float *features, float *activations) {
    Activations sums = {0};
    for (size_t feature = 0; feature < LINK_FEATURES; feature++) {
#pragma GCC unroll 8
        for (size_t unit = 0; unit < UNITS; unit++) {
            sums[unit] += features[feature] * weights->link[feature][unit];
        }
    }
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
