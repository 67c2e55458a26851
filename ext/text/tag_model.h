/* A trained tagger's weights: each feature votes for or against each tag. They are whole numbers,
 * so that a sum is the same on every machine. */
#ifndef LUDOLEX_TEXT_TAG_MODEL_H
#define LUDOLEX_TEXT_TAG_MODEL_H

#include "base/buffer.h"
#include "text/cues.h"

enum { TAG_MODEL_VERSION = 1 };

/* By tag, and padded to a width that compilers add up as vectors. */
enum { VOTE_WIDTH = 16 };
typedef struct {
    int16_t of[VOTE_WIDTH];
} Votes;

/* The votes that the rules' choice starts with, so that a small corpus overrules little. */
enum { RULES_HEAD_START = 60 };

/* No sum over a word and its context can overflow while each weight is within this. */
enum { MOST_VOTE = (INT16_MAX - RULES_HEAD_START) / (2 * MOST_FEATURES) };

/* Starts as `{0}`, and owns its weights until tag_model_free(). */
typedef struct {
    VECTOR(Votes) votes; /* the first row is empty, and stands for every unknown feature */
    struct FeatureSlot *slots;
    size_t slot_count;
} TagModel;

/* Adds the votes of the features that the model knows to `sum`. */
void tag_model_vote(const TagModel *model, const Features *features, Votes *sum);

/* Of `tags`, the one with the most votes, given that the rules chose `ruled`. */
Tag votes_winner(const Votes *votes, TagSet tags, Tag ruled);

/* A stored model is its version, then each feature that has a vote. */
void tag_model_pack_start(Buffer *blob, Error *error);
void tag_model_pack_feature(Buffer *blob, Feature feature, const Votes *votes, Error *error);

/* Fills an empty model. A damaged blob, or one of another version, is an error. */
void tag_model_unpack(TagModel *model, const void *blob, size_t length, Error *error);

void tag_model_free(TagModel *model);

#endif
