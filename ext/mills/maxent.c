#include "mills/maxent.h"

#include <math.h>

#include "base/random.h"
#include "base/strings.h"
#include "mills/features.h"

enum { EPOCHS = 12 };
static const double FIRST_RATE = 0.3;
static const double DECAY = 1e-3; /* the share of a weight that it loses, times the rate, per use */

static const char ANY_NUMBER[] = "number:";
static const char *const KINDS[ENTITY_KIND_COUNT] = {
    "rule:", "attribute:", "number:", "flag:", "word:", "reference:"};

typedef VECTOR(Symbol) SymbolList;

/* One word to learn from. */
typedef struct {
    SymbolList features, labels;
} Sample;

typedef VECTOR(Sample) Samples;

void maxent_free(Maxent *model) {
    symbols_free(&model->features);
    symbols_free(&model->labels);
    arena_free(&model->arena);
    *model = (Maxent){0};
}

static EntityKind kind_of(const char *label) {
    EntityKind kind = 0;
    while (kind < ENTITY_KIND_COUNT && !text_starts_with(label, KINDS[kind])) {
        kind++;
    }
    return kind;
}

/* NO_SYMBOL exactly when `error` is set. */
static Symbol add_feature(Maxent *model, const char *name, Error *error) {
    Symbol feature = symbols_add(&model->features, name, strlen(name), error);
    if (feature == model->weights.count) {
        ARENA_PUSH(&model->arena, &model->weights, error, (Weights){0});
    }
    return failed(error) ? NO_SYMBOL : feature;
}

void maxent_add_weight(Maxent *model, const char *feature, const char *label, double weight,
                       Error *error) {
    if (kind_of(label) == ENTITY_KIND_COUNT) {
        error_set(error, "maxent_weights has the unknown entity %s; run maxent_train()", label);
    }
    Weight entry = {symbols_add(&model->labels, label, strlen(label), error), weight};
    Symbol number = add_feature(model, feature, error);
    if (number != NO_SYMBOL) {
        ARENA_PUSH(&model->arena, &model->weights.items[number], error, entry);
    }
}

/* Fills in the probability of each label for a word with these features. */
static void classify(const Maxent *model, SymbolList features, double *probabilities) {
    size_t labels = symbols_count(&model->labels);
    memset(probabilities, 0, labels * sizeof *probabilities);
    for (size_t f = 0; f < features.count; f++) {
        Weights weights = model->weights.items[features.items[f]];
        for (size_t w = 0; w < weights.count; w++) {
            probabilities[weights.items[w].label] += weights.items[w].weight;
        }
    }
    for (size_t label = 0; label < labels; label++) {
        probabilities[label] = 1 / (1 + exp(-probabilities[label]));
    }
}

/* A feature gets a weight only for the labels that it is seen with, which keeps the model small. */
static void add_label(Maxent *model, Sample *sample, const char *name, Error *error) {
    Symbol label = symbols_add(&model->labels, name, strlen(name), error);
    for (size_t i = 0; i < sample->labels.count; i++) {
        if (sample->labels.items[i] == label) {
            return;
        }
    }
    ARENA_PUSH(&model->arena, &sample->labels, error, label);
    for (size_t f = 0; f < sample->features.count && !failed(error); f++) {
        Weights *weights = &model->weights.items[sample->features.items[f]];
        size_t w = 0;
        while (w < weights->count && weights->items[w].label != label) {
            w++;
        }
        if (w == weights->count) {
            ARENA_PUSH(&model->arena, weights, error, (Weight){label, 0});
        }
    }
}

/* Of a number in digits only the digits are marked, so that other numbers can be found too. */
static void add_entity(Maxent *model, const Document *document, const Entity *entity,
                       Sample *samples) {
    Error *error = document->error;
    Texts parts = text_split(&model->arena, entity->name, ",", error);
    bool in_digits = false;
    for (size_t at = entity->first; entity->kind == ENTITY_NUMBER && at <= entity->last; at++) {
        if (texts_contain(parts, document->words.items[at].form)) {
            add_label(model, &samples[at], ANY_NUMBER, error);
            in_digits = true;
        }
    }
    const char *label =
        arena_format(&model->arena, error, "%s%s", KINDS[entity->kind], entity->name);
    for (size_t at = entity->first; !in_digits && at <= entity->last; at++) {
        add_label(model, &samples[at], label, error);
    }
}

static void add_example(Maxent *model, const Example *example, Samples *samples) {
    const Document *document = &example->document;
    Error *error = document->error;
    size_t first = samples->count;
    Arena scratch = {0};
    for (size_t at = 0; at < document->words.count && monitor_continue(document->monitor, error);
         at++) {
        arena_reset(&scratch);
        Texts names = word_features(document, at, &scratch);
        Sample sample = {0};
        for (size_t i = 0; i < names.count; i++) {
            Symbol feature = add_feature(model, names.items[i], error);
            ARENA_PUSH(&model->arena, &sample.features, error, feature);
        }
        VECTOR_PUSH(samples, error, sample);
    }
    arena_free(&scratch);
    for (size_t i = 0; samples->items && i < example->entities.count &&
                       monitor_continue(document->monitor, error);
         i++) {
        add_entity(model, document, &example->entities.items[i], samples->items + first);
    }
}

/* One step of stochastic gradient descent, for every label at once. */
static void learn(Maxent *model, const Sample *sample, double rate, double *gradients) {
    classify(model, sample->features, gradients);
    for (size_t i = 0; i < sample->labels.count; i++) {
        gradients[sample->labels.items[i]] -= 1;
    }
    for (size_t f = 0; f < sample->features.count; f++) {
        Weights weights = model->weights.items[sample->features.items[f]];
        for (Weight *entry = weights.items; entry && entry < weights.items + weights.count;
             entry++) {
            entry->weight -= rate * (gradients[entry->label] + DECAY * entry->weight);
        }
    }
}

void maxent_train(Maxent *model, const Example *examples, size_t count, const Monitor *monitor,
                  Error *error) {
    Samples samples = {0};
    for (size_t i = 0; i < count; i++) {
        add_example(model, &examples[i], &samples);
    }
    double *gradients =
        arena_new(&model->arena, symbols_count(&model->labels), sizeof *gradients, error);
    Random random = random_new(0, 0);
    for (int epoch = 0; gradients && epoch < EPOCHS; epoch++) {
        monitor_progress(monitor, "training", epoch, EPOCHS, error);
        for (size_t left = samples.count; left > 0 && monitor_continue(monitor, error); left--) {
            Sample *drawn = &samples.items[random_below(&random, (uint32_t)left)];
            Sample sample = *drawn;
            *drawn = samples.items[left - 1];
            samples.items[left - 1] = sample;
            learn(model, &sample, FIRST_RATE / (1 + epoch), gradients);
        }
    }
    VECTOR_FREE(&samples);
}

static SymbolList known_features(const Maxent *model, const Document *document, size_t at,
                                 Arena *arena) {
    SymbolList features = {0};
    Texts names = word_features(document, at, arena);
    for (size_t i = 0; i < names.count; i++) {
        Symbol feature = symbols_find(&model->features, names.items[i], strlen(names.items[i]));
        if (feature != NO_SYMBOL) {
            ARENA_PUSH(arena, &features, document->error, feature);
        }
    }
    return features;
}

/* Adds word `at` to the label's latest entity, numbered from 1, or starts another. */
static void propose(const Document *document, const char *label, size_t at, Entities *found,
                    size_t *latest) {
    const DocumentWord *word = &document->words.items[at];
    Entity *run = *latest && found->items ? &found->items[*latest - 1] : NULL;
    EntityKind kind = kind_of(label);
    Entity entity = {.kind = kind, .name = word->form, .first = at, .last = at};
    if (text_equal(label, ANY_NUMBER)) {
        if (word_is_digits(word)) {
            entities_add(document, found, entity);
        }
    } else if (run && run->last + 1 == at && word[-1].sentence == word->sentence) {
        run->last = at;
    } else {
        entity.name = arena_text(document->arena, strchr(label, ':') + 1, document->error);
        entities_add(document, found, entity);
        *latest = found->count;
    }
}

Entities maxent_find(const Maxent *model, const Document *document, double threshold) {
    Error *error = document->error;
    size_t labels = symbols_count(&model->labels);
    double *probabilities = arena_new(document->arena, labels, sizeof *probabilities, error);
    size_t *latest = arena_new(document->arena, labels, sizeof *latest, error);
    Entities found = {0};
    Arena scratch = {0};
    for (size_t at = 0; probabilities && latest && at < document->words.count &&
                        monitor_continue(document->monitor, error);
         at++) {
        arena_reset(&scratch);
        classify(model, known_features(model, document, at, &scratch), probabilities);
        for (Symbol label = 0; label < labels; label++) {
            if (probabilities[label] >= threshold) {
                propose(document, symbols_text(&model->labels, label), at, &found, &latest[label]);
            }
        }
    }
    arena_free(&scratch);
    entities_sort(&found);
    return found;
}
