#include "ghigliottina/trainer.h"

#include <math.h>

#include "base/random.h"
#include "ghigliottina/shortlist.h"

/* Chosen by cross-validation. Penalties are on standardised features, for the whole set. */
enum { BATCH_SIZE = 16, STEPS = 800 };
static const float FIRST_RATE = 0.03F;
static const float WORD_PENALTY = 13;
static const float LINEAR_PENALTY = 130;
static const float HIDDEN_PENALTY = 20;
static const float OUTPUT_PENALTY = 11;

/* On any weight's distance from a prior, which stands for some hundreds of games. */
static const float PRIOR_PENALTY = 400;

typedef struct {
    double sum, square;
    float mean, deviation;
} Spread;

typedef struct {
    Spread word[WORD_FEATURES], link[LINK_FEATURES];
    Weights weights, prior, penalties, gradient, momentum, variance;
    Activations activations[SHORTLIST_SIZE * MOST_CLUES];
} Trainer;

static void measure(const float *rows, size_t count, Spread *spreads, size_t width) {
    for (size_t i = 0; i < count * width; i++) {
        spreads[i % width].sum += rows[i];
        spreads[i % width].square += rows[i] * rows[i];
    }
}

/* Feature 0 is the constant, and stays 1. A floor keeps a rare feature from being blown up. */
static void settle(Spread *spreads, size_t width) {
    double count = fmax(1, spreads[0].sum);
    spreads[0].deviation = 1;
    for (Spread *spread = spreads + 1; spread < spreads + width; spread++) {
        double mean = spread->sum / count;
        spread->mean = (float)mean;
        spread->deviation = (float)sqrt(spread->square / count - mean * mean + 0.01);
    }
}

static void rescale(float *rows, size_t count, const Spread *spreads, size_t width) {
    for (size_t i = 0; i < count * width; i++) {
        rows[i] = (rows[i] - spreads[i % width].mean) / spreads[i % width].deviation;
    }
}

static void standardize(Trainer *trainer, Lessons lessons) {
    for (size_t i = 0; i < lessons.count; i++) {
        const Lineup *lineup = &lessons.items[i].lineup;
        size_t count = lineup->answers.count;
        measure((float *)lineup->words, count, trainer->word, WORD_FEATURES);
        measure((float *)lineup->links, count * lineup->clue_count, trainer->link, LINK_FEATURES);
    }
    settle(trainer->word, WORD_FEATURES);
    settle(trainer->link, LINK_FEATURES);
    for (size_t i = 0; i < lessons.count; i++) {
        const Lineup *lineup = &lessons.items[i].lineup;
        size_t count = lineup->answers.count;
        rescale((float *)lineup->words, count, trainer->word, WORD_FEATURES);
        rescale((float *)lineup->links, count * lineup->clue_count, trainer->link, LINK_FEATURES);
    }
}

/* Makes the weights of one unit, `stride` apart, fit features that are not standardised. */
static void unscale(float *weights, size_t stride, const Spread *spreads, size_t width) {
    for (size_t feature = 1; feature < width; feature++) {
        weights[feature * stride] /= spreads[feature].deviation;
        weights[0] -= weights[feature * stride] * spreads[feature].mean;
    }
}

/* The reverse. */
static void scale(float *weights, size_t stride, const Spread *spreads, size_t width) {
    for (size_t feature = 1; feature < width; feature++) {
        weights[0] += weights[feature * stride] * spreads[feature].mean;
        weights[feature * stride] *= spreads[feature].deviation;
    }
}

typedef void Conversion(float *weights, size_t stride, const Spread *spreads, size_t width);

static Weights converted(const Trainer *trainer, Weights weights, Conversion *convert) {
    convert(weights.word, 1, trainer->word, WORD_FEATURES);
    for (size_t unit = 0; unit < UNITS; unit++) {
        convert(weights.all + WORD_FEATURES + unit, UNITS, trainer->link, LINK_FEATURES);
    }
    return weights;
}

static void start_from(Trainer *trainer, const Weights *prior) {
    trainer->weights = trainer->prior = converted(trainer, *prior, scale);
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        trainer->penalties.all[i] = PRIOR_PENALTY;
    }
}

static void start_afresh(Trainer *trainer, Random *random) {
    for (size_t feature = 1; feature < WORD_FEATURES; feature++) {
        trainer->penalties.word[feature] = WORD_PENALTY;
    }
    trainer->weights.word[WORD_CONSTANT] = -logf(SHORTLIST_SIZE);
    for (size_t unit = 0; unit < UNITS; unit++) {
        trainer->weights.output[unit] = unit ? 0.3F : 0;
        trainer->penalties.output[unit] = OUTPUT_PENALTY;
        for (size_t feature = 0; feature < LINK_FEATURES; feature++) {
            float noise = (float)random_below(random, 2001) / 1000 - 1;
            trainer->weights.link[feature][unit] = unit ? 0.15F * noise : 0;
            trainer->penalties.link[feature][unit] = unit ? HIDDEN_PENALTY : LINEAR_PENALTY;
        }
    }
}

static void add_link_gradient(Trainer *trainer, const float *features, const float *activations,
                              float excess) {
    Activations slopes = {excess};
    for (size_t unit = 1; unit < UNITS; unit++) {
        float rest = fmaxf(0, 1 - activations[unit] * activations[unit]);
        slopes[unit] = excess * trainer->weights.output[unit] * rest * sqrtf(rest);
        trainer->gradient.output[unit] += excess * activations[unit];
    }
    for (size_t feature = 0; feature < LINK_FEATURES; feature++) {
        float value = features[feature];
        for (size_t unit = 0; unit < UNITS; unit++) {
            trainer->gradient.link[feature][unit] += slopes[unit] * value;
        }
    }
}

static void add_gradient(Trainer *trainer, Lesson *lesson) {
    Lineup *lineup = &lesson->lineup;
    network_score(&trainer->weights, lineup, trainer->activations);
    for (size_t i = 0; i < lineup->answers.count; i++) {
        const Answer *answer = &lineup->answers.items[i];
        float excess = (float)answer->confidence - (float)((int)answer->word == lesson->solution);
        if (fabsf(excess) < 1e-5F) {
            continue;
        }
        for (size_t feature = 0; feature < WORD_FEATURES; feature++) {
            trainer->gradient.word[feature] += excess * lineup->words[i][feature];
        }
        for (size_t link = i * lineup->clue_count; link < (i + 1) * lineup->clue_count; link++) {
            add_link_gradient(trainer, lineup->links[link], trainer->activations[link], excess);
        }
    }
}

/* Adam, at a rate that falls to nothing. */
static void take_step(Trainer *trainer, size_t step, size_t lesson_count) {
    float done = (float)(step + 1);
    float rate = FIRST_RATE * (1 - (float)step / (float)STEPS) * sqrtf(1 - powf(0.99F, done)) /
                 (1 - powf(0.9F, done));
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        float drift = trainer->weights.all[i] - trainer->prior.all[i];
        float slope = trainer->gradient.all[i] / BATCH_SIZE +
                      trainer->penalties.all[i] * drift / (float)lesson_count;
        float momentum = trainer->momentum.all[i] += 0.1F * (slope - trainer->momentum.all[i]);
        float variance = trainer->variance.all[i] +=
            0.01F * (slope * slope - trainer->variance.all[i]);
        trainer->weights.all[i] -= rate * momentum / (sqrtf(variance) + 1e-4F);
        trainer->gradient.all[i] = 0;
    }
}

/* Draws without replacement, and starts again when all have been drawn. */
static Lesson *draw(Lessons lessons, size_t drawn, Random *random) {
    size_t at = drawn % lessons.count;
    size_t other = at + random_below(random, (uint32_t)(lessons.count - at));
    Lesson lesson = lessons.items[other];
    lessons.items[other] = lessons.items[at];
    lessons.items[at] = lesson;
    return &lessons.items[at];
}

Weights weights_fit(Lessons lessons, const Weights *prior, const Monitor *monitor, Error *error) {
    Trainer *trainer = lessons.count ? memory_new(1, sizeof *trainer, error) : NULL;
    if (!trainer) {
        return (Weights){0};
    }
    Random random = random_new(0, 0);
    standardize(trainer, lessons);
    if (prior) {
        start_from(trainer, prior);
    } else {
        start_afresh(trainer, &random);
    }
    for (size_t step = 0;
         step < STEPS && monitor_progress(monitor, "training", (int64_t)step, STEPS, error);
         step++) {
        for (size_t i = 0; i < BATCH_SIZE; i++) {
            add_gradient(trainer, draw(lessons, step * BATCH_SIZE + i, &random));
        }
        take_step(trainer, step, lessons.count);
    }
    Weights weights = converted(trainer, trainer->weights, unscale);
    free(trainer);
    return weights;
}
