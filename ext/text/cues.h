/* What the trained tagger sees of a word and its neighbours. Stored models are keyed by these
 * features, so a change to what one means needs a new TAG_MODEL_VERSION. */
#ifndef LUDOLEX_TEXT_CUES_H
#define LUDOLEX_TEXT_CUES_H

#include "text/readings.h"

/* The hash of a question and its answer, such as "ends in: -oso". Never MAP_NO_KEY. */
typedef uint64_t Feature;

enum { MOST_FEATURES = 40 };

typedef struct {
    Feature items[MOST_FEATURES];
    size_t count;
} Features;

/* What is known of a spelling out of context. All but `tags` are hashes. */
typedef struct {
    uint32_t form, ending, last_letter, classes;
    TagSet tags; /* that it may have */
} Traits;

/* A word in its sentence. */
typedef struct {
    Traits traits;
    uint32_t ruled; /* the `name_hash` of the class that the rules chose */
    Tag tag;        /* the rules' until the model has chosen */
} Cue;

/* A sentence has this many cues of CUE_EDGE on either side. */
enum { CUE_REACH = 2 };
#define CUE_EDGE ((Cue){.tag = TAG_PUNCT})

Traits traits_of(const Language *language, const char *form, const Readings *readings);

/* The features that a spelling has wherever it stands. */
void features_of_word(const Language *language, const char *form, const Readings *readings,
                      Features *features);

/* The features of its place. The words before it must have their final tags. */
void features_of_context(const Cue *cue, Features *features);

#endif
