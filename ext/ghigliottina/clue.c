#include "ghigliottina/clue.h"

#include <math.h>

static float size_of_place(WeighedWords words, size_t place) {
    float size = 1;
    for (size_t i = 0; i < words.count; i++) {
        size += words.items[i].place == place ? profile_worth(&words.items[i].profile, NEAR) : 0;
    }
    return size;
}

/* At the plain ratio of their sizes, a common word would still bring as many sightings as the
 * rarest. */
void clue_words_weigh(WeighedWords words) {
    size_t rarest = 0;
    float least = INFINITY;
    for (size_t i = 0; i < words.count; i++) {
        float size = size_of_place(words, words.items[i].place);
        rarest = size < least ? i : rarest;
        least = fminf(size, least);
    }
    for (size_t i = 0; i < words.count; i++) {
        float ratio = least / size_of_place(words, words.items[i].place);
        words.items[i].weight = ratio * ratio;
    }
    if (rarest) {
        ClueWord lead = words.items[rarest];
        words.items[rarest] = words.items[0];
        words.items[0] = lead;
    }
}

static uint32_t count_at(uint32_t count, float weight) {
    return (uint32_t)(count * (double)weight + 0.5);
}

/* A compound is adjacent without being near. */
static uint32_t times_seen(const Pair *pair) {
    const uint32_t *counts = pair->counts;
    return counts[NEAR] > counts[ADJACENT] ? counts[NEAR] : counts[ADJACENT];
}

bool pair_counts_at(const Pair *pair, float weight) {
    return count_at(times_seen(pair), weight) > 0;
}

/* Up to `shared` sightings count in full, and the rest at `weight`. */
static Pair thinned(Pair pair, float weight, uint32_t shared) {
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        uint32_t count = pair.counts[relation];
        pair.counts[relation] = count > shared ? shared + count_at(count - shared, weight) : count;
    }
    return pair;
}

/* The order of a stored row. */
static uint64_t order_of(const Pair *pair) {
    return (uint64_t)pair->origin << 16 | pair->answer;
}

/* As far as a source has the answer with the rarest word too, it may hold the whole clue. */
static void thin_pairs(Clue *clue, size_t first, float weight) {
    Pair *pairs = clue->pairs.items;
    size_t kept = first;
    size_t lead = 0;
    for (size_t i = first; i < clue->pairs.count; i++) {
        uint64_t order = order_of(&pairs[i]);
        while (lead < clue->lead_pairs && order_of(&pairs[lead]) < order) {
            lead++;
        }
        bool is_shared = lead < clue->lead_pairs && order_of(&pairs[lead]) == order;
        pairs[kept] = thinned(pairs[i], weight, is_shared ? times_seen(&pairs[lead]) : 0);
        kept += times_seen(&pairs[kept]) > 0;
    }
    clue->pairs.count = kept;
}

void clue_add_word(Clue *clue, const ClueWord *word, size_t first_pair) {
    const Profile *profile = &word->profile;
    float weight = word->weight;
    if (clue->weight == 0) {
        clue->lead_pairs = clue->pairs.count;
    } else if (weight < 1) {
        thin_pairs(clue, first_pair, weight);
    }
    for (SourceKind kind = 0; kind < KIND_COUNT; kind++) {
        for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
            clue->sightings[kind][relation] += weight * (float)profile->sightings[kind][relation];
        }
    }
    clue->worth[ADJACENT] += weight * profile_worth(profile, ADJACENT);
    clue->worth[NEAR] += weight * profile_worth(profile, NEAR);
    for (size_t i = 0; i < MEANING_SIZE; i++) {
        clue->meaning[i] += weight * (float)profile->meaning[i];
    }
    clue->weight += weight;
}
