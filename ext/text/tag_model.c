#include "text/tag_model.h"

#include "text/packing.h"

_Static_assert((int)TAG_COUNT <= (int)VOTE_WIDTH, "each tag has a vote");

void tag_model_vote(const TagModel *model, const Features *features, Votes *sum) {
    Votes total = *sum;
    for (size_t i = 0; i < features->count; i++) {
        const uint64_t *row = map_find(&model->rows, features->items[i]);
        if (row) {
            const Votes *votes = &model->votes.items[*row];
            for (size_t tag = 0; tag < VOTE_WIDTH; tag++) {
                total.of[tag] = (int16_t)(total.of[tag] + votes->of[tag]);
            }
        }
    }
    *sum = total;
}

Tag votes_winner(const Votes *votes, TagSet tags, Tag ruled) {
    Tag winner = ruled;
    int most = votes->of[ruled] + RULES_HEAD_START;
    for (Tag tag = 0; tag < TAG_COUNT; tag++) {
        if (votes->of[tag] > most && tag_set_has(tags, tag)) {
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

void tag_model_unpack(TagModel *model, const void *blob, size_t length, Error *error) {
    Unpacker unpacker = unpacker_new(blob, length);
    unpacker.damaged |= unpack_number(&unpacker) != TAG_MODEL_VERSION;
    while (unpacker_has_more(&unpacker) && !failed(error)) {
        Feature feature = (Feature)unpack_number(&unpacker) << 32U;
        feature |= unpack_number(&unpacker);
        Votes votes = unpack_votes(&unpacker);
        unpacker.damaged |= feature == MAP_NO_KEY;
        uint64_t *row = unpacker.damaged ? NULL : map_put(&model->rows, feature, error);
        if (row && VECTOR_PUSH(&model->votes, error, votes)) {
            *row = model->votes.count - 1;
        }
    }
    if (unpacker.damaged) {
        error_set(error, "the trained tagger is damaged, or from a later release; run "
                         "tagger_train() again, or delete it from tagger_models");
    }
}

void tag_model_free(TagModel *model) {
    map_free(&model->rows);
    VECTOR_FREE(&model->votes);
}
