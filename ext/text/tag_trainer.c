#include "text/tag_trainer.h"

#include "base/map.h"
#include "base/random.h"

enum {
    ROUNDS = 8,
    MARGIN = 20,     /* by which the right tag must win, or the weights are corrected */
    HIDE_ONE_IN = 8, /* see add_most() */
    VOTE_SCALE = 4,  /* votes for one unit of weight */
    LEAST_VOTE = 8,
    SENTENCES_PER_REPORT = 256,
};

/* An average over all steps is `now - lag / steps`, so only a change needs any work. */
typedef struct {
    int32_t now[VOTE_WIDTH];
    int64_t lag[VOTE_WIDTH];
} Weights;

typedef struct {
    uint32_t start, count; /* in `cues` and `words` */
} Sentence;

typedef struct {
    const Feature *items; /* NULL until the word is met */
    size_t count;
} KeptFeatures;

struct TagTrainer {
    Tagger *rules;
    const Vocabulary *vocabulary;
    KeptFeatures *word_features; /* by word */
    Arena arena;
    VECTOR(Cue) cues; /* of all sentences, with edges between them */
    WordNumbers words;
    VECTOR(Sentence) sentences;

    Map rows; /* from a feature to its place in `weights` */
    VECTOR(Weights) weights;
    VECTOR(Feature) features; /* the reverse */
    int64_t steps;
    Random random;
};

static void add_edges(TagTrainer *trainer, Error *error) {
    for (size_t i = 0; i < CUE_REACH; i++) {
        VECTOR_PUSH(&trainer->cues, error, CUE_EDGE);
        VECTOR_PUSH(&trainer->words, error, SENTENCE_END);
    }
}

TagTrainer *tag_trainer_new(Tagger *rules, const Vocabulary *vocabulary, Error *error) {
    TagTrainer *trainer = memory_new(1, sizeof *trainer, error);
    if (!trainer) {
        return NULL;
    }
    *trainer = (TagTrainer){.rules = rules, .vocabulary = vocabulary, .random = random_new(0, 0)};
    trainer->word_features = memory_new(vocabulary->words.count, sizeof(KeptFeatures), error);
    add_edges(trainer, error);
    if (failed(error)) {
        tag_trainer_free(trainer);
        return NULL;
    }
    return trainer;
}

static void keep_features(TagTrainer *trainer, WordNumber word, size_t position, Error *error) {
    KeptFeatures *kept = &trainer->word_features[word];
    if (!kept->items) {
        Features features;
        tagger_word_features(trainer->rules, position, &features);
        kept->count = features.count;
        kept->items =
            arena_copy(&trainer->arena, features.items, features.count, sizeof(Feature), error);
    }
}

static void add_piece(TagTrainer *trainer, const WordNumber *words, size_t count, Error *error) {
    const Cue *cues = tagger_study(trainer->rules, trainer->vocabulary, words, count, error);
    VECTOR_PUSH(&trainer->sentences, error,
                (Sentence){(uint32_t)trainer->cues.count, (uint32_t)count});
    for (size_t i = 0; i < count && !failed(error); i++) {
        keep_features(trainer, words[i], i, error);
        VECTOR_PUSH(&trainer->cues, error, cues[i]);
        VECTOR_PUSH(&trainer->words, error, words[i]);
    }
    add_edges(trainer, error);
}

void tag_trainer_add(TagTrainer *trainer, const WordNumber *words, size_t count, Error *error) {
    for (size_t at = 0; at < count; at += SENTENCE_MOST_TOKENS) {
        size_t left = count - at;
        add_piece(trainer, words + at, left < SENTENCE_MOST_TOKENS ? left : SENTENCE_MOST_TOKENS,
                  error);
    }
}

typedef struct {
    Feature items[2 * MOST_FEATURES];
    size_t count;
} Example;

/* Some features are hidden each time, so that the model also learns to do without the ones that
 * new text will lack, such as the word itself. */
static void add_most(TagTrainer *trainer, Example *example, const Feature *items, size_t count) {
    for (size_t i = 0; i < count; i++) {
        example->items[example->count] = items[i];
        example->count += random_below(&trainer->random, HIDE_ONE_IN) != 0;
    }
}

static void score(const TagTrainer *trainer, const Example *example, int32_t *scores) {
    for (size_t i = 0; i < example->count; i++) {
        const uint64_t *row = map_find(&trainer->rows, example->items[i]);
        for (size_t tag = 0; row && tag < VOTE_WIDTH; tag++) {
            scores[tag] += trainer->weights.items[*row].now[tag];
        }
    }
}

static void correct(TagTrainer *trainer, Feature feature, Tag right, Tag wrong, Error *error) {
    uint64_t *row = map_put(&trainer->rows, feature, error);
    if (row && trainer->rows.count > trainer->weights.count) {
        *row = trainer->weights.count;
        VECTOR_PUSH(&trainer->weights, error, (Weights){0});
        VECTOR_PUSH(&trainer->features, error, feature);
    }
    if (row && !failed(error)) {
        Weights *weights = &trainer->weights.items[*row];
        weights->now[right]++;
        weights->lag[right] += trainer->steps;
        weights->now[wrong]--;
        weights->lag[wrong] -= trainer->steps;
    }
}

/* Gives the tag that the weights chose before they learned from this word. */
static Tag learn_word(TagTrainer *trainer, const Cue *cue, WordNumber word, Error *error) {
    Features context;
    features_of_context(cue, &context);
    Example example = {.count = 0};
    add_most(trainer, &example, context.items, context.count);
    add_most(trainer, &example, trainer->word_features[word].items,
             trainer->word_features[word].count);
    int32_t scores[VOTE_WIDTH] = {0};
    scores[cue->tag] = RULES_HEAD_START / VOTE_SCALE;
    score(trainer, &example, scores);
    Tag right = word_tag(trainer->vocabulary, word);
    Tag rival = TAG_COUNT;
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        if (tag != right && tag_set_has(cue->traits.tags, tag) &&
            (rival == TAG_COUNT || scores[tag] > scores[rival])) {
            rival = tag;
        }
    }
    if (!tag_set_has(cue->traits.tags, right)) {
        return rival;
    }
    for (size_t i = 0; scores[right] - scores[rival] < MARGIN && i < example.count; i++) {
        correct(trainer, example.items[i], right, rival, error);
    }
    trainer->steps++;
    return scores[right] > scores[rival] ? right : rival;
}

static void learn_sentence(TagTrainer *trainer, Sentence sentence, Error *error) {
    Cue *cues = trainer->cues.items + sentence.start;
    Tag ruled[SENTENCE_MOST_TOKENS];
    for (size_t i = 0; i < sentence.count; i++) {
        ruled[i] = cues[i].tag;
        if (tag_set_has_several(cues[i].traits.tags) && !failed(error)) {
            cues[i].tag =
                learn_word(trainer, &cues[i], trainer->words.items[sentence.start + i], error);
        }
    }
    for (size_t i = 0; i < sentence.count; i++) {
        cues[i].tag = ruled[i];
    }
}

static void shuffle(TagTrainer *trainer) {
    Sentence *sentences = trainer->sentences.items;
    for (size_t left = trainer->sentences.count; left > 1; left--) {
        size_t pick = random_below(&trainer->random, (uint32_t)left);
        Sentence picked = sentences[pick];
        sentences[pick] = sentences[left - 1];
        sentences[left - 1] = picked;
    }
}

/* None for a feature whose votes are all slight: most are, and they would only slow tagging. */
static Votes average(const Weights *weights, int64_t steps) {
    Votes votes = {0};
    bool matters = false;
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        int64_t vote = (weights->now[tag] * steps - weights->lag[tag]) * VOTE_SCALE / steps;
        vote = vote > MOST_VOTE ? MOST_VOTE : vote;
        votes.of[tag] = (int16_t)(vote < -MOST_VOTE ? -MOST_VOTE : vote);
        matters |= abs(votes.of[tag]) >= LEAST_VOTE;
    }
    return matters ? votes : (Votes){0};
}

void tag_trainer_finish(TagTrainer *trainer, Buffer *blob, const Monitor *monitor, Error *error) {
    int64_t count = (int64_t)trainer->sentences.count;
    for (int64_t done = 0; done < ROUNDS * count && !failed(error); done++) {
        if (done % count == 0) {
            shuffle(trainer);
        }
        if (done % SENTENCES_PER_REPORT == 0) {
            monitor_progress(monitor, "training the tagger", done, ROUNDS * count, error);
        }
        learn_sentence(trainer, trainer->sentences.items[done % count], error);
    }
    tag_model_pack_start(blob, error);
    for (size_t i = 0; i < trainer->weights.count && !failed(error); i++) {
        Votes votes = average(&trainer->weights.items[i], trainer->steps);
        tag_model_pack_feature(blob, trainer->features.items[i], &votes, error);
    }
}

void tag_trainer_free(TagTrainer *trainer) {
    if (!trainer) {
        return;
    }
    free(trainer->word_features);
    arena_free(&trainer->arena);
    VECTOR_FREE(&trainer->cues);
    VECTOR_FREE(&trainer->words);
    VECTOR_FREE(&trainer->sentences);
    map_free(&trainer->rows);
    VECTOR_FREE(&trainer->weights);
    VECTOR_FREE(&trainer->features);
    free(trainer);
}
