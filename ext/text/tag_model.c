#include "text/tag_model.h"

#include "text/packing.h"

_Static_assert((int)TAG_COUNT <= (int)VOTE_WIDTH, "each tag has a vote");

/* A feature is a hash already: its low half picks the slot, and its high half is kept to tell it
 * from others. The table is so sparse that the first slot nearly always settles the search. */
typedef struct FeatureSlot {
    uint32_t high_half, row; /* the row is 0 in a free slot */
} FeatureSlot;

enum { SLOTS_PER_FEATURE = 4 };

/* One branch tests for a hit and for a free slot, since which it will be cannot be predicted. */
static inline FeatureSlot *slot_for(const TagModel *model, Feature feature) {
    for (size_t index = (uint32_t)feature;; index++) {
        FeatureSlot *slot = &model->slots[index & (model->slot_count - 1)];
        if ((slot->high_half ^ feature >> 32U) * slot->row == 0) {
            return slot;
        }
    }
}

void tag_model_vote(const TagModel *model, const Features *features, Votes *sum) {
    const Votes *rows[MOST_FEATURES];
    for (size_t i = 0; i < features->count; i++) {
        __builtin_prefetch(&model->slots[features->items[i] & (model->slot_count - 1)]);
    }
    for (size_t i = 0; i < features->count; i++) {
        rows[i] = &model->votes.items[slot_for(model, features->items[i])->row];
        __builtin_prefetch(rows[i]);
    }
    Votes total = *sum;
    for (size_t i = 0; i < features->count; i++) {
#pragma GCC unroll 16
        for (size_t tag = 0; tag < VOTE_WIDTH; tag++) {
            total.of[tag] = (int16_t)(total.of[tag] + rows[i]->of[tag]);
        }
    }
    *sum = total;
}

Tag votes_winner(const Votes *votes, TagSet tags, Tag ruled) {
    Tag winner = ruled;
    int most = votes->of[ruled] + RULES_HEAD_START;
    for (; tags; tags &= tags - 1) {
        Tag tag = (Tag)__builtin_ctz(tags);
        if (votes->of[tag] > most) {
            most = votes->of[tag];
            winner = tag;
        }
    }
    return winner;
}

void tag_model_pack_start(Buffer *blob, Error *error) {
    pack_number(blob, TAG_MODEL_VERSION, error);
}

/* The feature in two halves, the set of tags that it has votes for, and those votes, each doubled
 * and with its sign in the lowest bit. */
void tag_model_pack_feature(Buffer *blob, Feature feature, const Votes *votes, Error *error) {
    TagSet tags = 0;
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        tags |= votes->of[tag] ? tag_set_of(tag) : 0;
    }
    if (!tags) {
        return;
    }
    pack_number(blob, (uint32_t)(feature >> 32U), error);
    pack_number(blob, (uint32_t)feature, error);
    pack_number(blob, tags, error);
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        if (votes->of[tag]) {
            pack_number(blob, (uint32_t)abs(votes->of[tag]) * 2 + (votes->of[tag] < 0), error);
        }
    }
}

static Votes unpack_votes(Unpacker *unpacker) {
    Votes votes = {0};
    TagSet tags = unpack_number(unpacker);
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        uint32_t packed = tag_set_has(tags, tag) ? unpack_number(unpacker) : 0;
        int size = (int)(packed / 2);
        unpacker->damaged |= size > MOST_VOTE;
        votes.of[tag] = (int16_t)(packed % 2 ? -size : size);
    }
    return votes;
}

static void index_features(TagModel *model, const Feature *features, size_t count, Error *error) {
    model->slot_count = 1;
    while (model->slot_count < SLOTS_PER_FEATURE * count) {
        model->slot_count *= 2;
    }
    model->slots = memory_new(model->slot_count, sizeof *model->slots, error);
    for (size_t i = 0; model->slots && i < count; i++) {
        *slot_for(model, features[i]) =
            (FeatureSlot){(uint32_t)(features[i] >> 32U), (uint32_t)i + 1};
    }
}

void tag_model_unpack(TagModel *model, const void *blob, size_t length, Error *error) {
    Unpacker unpacker = unpacker_new(blob, length);
    unpacker.damaged |= unpack_number(&unpacker) != TAG_MODEL_VERSION;
    VECTOR(Feature) features = {0};
    VECTOR_PUSH(&model->votes, error, (Votes){0});
    while (unpacker_has_more(&unpacker) && !failed(error)) {
        Feature feature = (Feature)unpack_number(&unpacker) << 32U;
        feature |= unpack_number(&unpacker);
        VECTOR_PUSH(&features, error, feature);
        VECTOR_PUSH(&model->votes, error, unpack_votes(&unpacker));
    }
    index_features(model, features.items, features.count, error);
    VECTOR_FREE(&features);
    if (unpacker.damaged) {
        error_set(error, "the trained tagger is damaged, or from a later release; run "
                         "tagger_train() again, or delete it from tagger_models");
    }
}

void tag_model_free(TagModel *model) {
    free(model->slots);
    VECTOR_FREE(&model->votes);
}
