#include "mwe/order.h"

#include <string.h>

MwePlace mwe_place_of(const MweRule *rule) {
    MwePlace place = {.score = mwe_score(rule), .rule = rule};
    uint8_t bytes[sizeof place.text] = {0};
    size_t length = (size_t)(rule->consequent - rule->antecedent) + strlen(rule->consequent);
    memcpy(bytes, rule->antecedent, length < sizeof bytes ? length : sizeof bytes);
    for (size_t i = 0; i < sizeof *place.text; i++) {
        place.text[0] = place.text[0] << 8U | bytes[i];
        place.text[1] = place.text[1] << 8U | bytes[sizeof *place.text + i];
    }
    return place;
}

/* Different words can be written alike, as `d'` `oro` and `d'oro` are. */
static bool precedes_in_full(const MweRule *a, const MweRule *b) {
    int order = strcmp(a->antecedent, b->antecedent);
    order = order ? order : strcmp(a->consequent, b->consequent);
    size_t width = a->pattern->antecedent.count + a->pattern->consequent.count;
    return (order ? order : memcmp(a->key, b->key, width * sizeof *a->key)) < 0;
}

/* Written without branches that depend on the order. */
static inline bool precedes(const MwePlace *a, const MwePlace *b) {
    if (((a->text[0] ^ b->text[0]) | (a->text[1] ^ b->text[1])) == 0 && a->score == b->score) {
        return precedes_in_full(a->rule, b->rule);
    }
    int by_score = (a->score < b->score) - (a->score > b->score);
    int by_start = (a->text[0] > b->text[0]) - (a->text[0] < b->text[0]);
    return 4 * by_score + 2 * by_start < (a->text[1] < b->text[1]);
}

/* Sorts `count` places into `to`; `from` holds the same ones, and is spoilt. qsort() takes twice as
 * long, since it cannot inline the comparison. */
static void merge_sort(MwePlace *from, MwePlace *to, size_t count) {
    if (count < 2) {
        return;
    }
    size_t half = count / 2;
    merge_sort(to, from, half);
    merge_sort(to + half, from + half, count - half);
    size_t left = 0;
    size_t right = half;
    while (left < half && right < count) {
        size_t takes_right = precedes(&from[right], &from[left]);
        *to++ = from[left + ((right - left) & (0 - takes_right))];
        right += takes_right;
        left += 1 - takes_right;
    }
    memcpy(to, from + left, (half - left) * sizeof *to);
    memcpy(to + (half - left), from + right, (count - right) * sizeof *to);
}

void mwe_places_sort(MwePlaces *places, Error *error) {
    MwePlace *copy = memory_resize(NULL, places->count, sizeof *copy, error);
    if (copy && places->count) {
        memcpy(copy, places->items, places->count * sizeof *copy);
        merge_sort(copy, places->items, places->count);
    }
    free(copy);
}

MweRules mwe_places_merge(const MwePlaces *patterns, size_t count, Error *error) {
    MweRules rules = {0};
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += patterns[i].count;
    }
    size_t *next = memory_new(count, sizeof *next, error);
    if (!next || !VECTOR_RESERVE(&rules, total + 1, error)) {
        total = 0;
    }
    /* Each round takes all the rules with one score, of which there are often thousands. */
    while (rules.count < total) {
        double best = 0;
        for (size_t i = 0; i < count; i++) {
            if (next[i] < patterns[i].count && patterns[i].items[next[i]].score > best) {
                best = patterns[i].items[next[i]].score;
            }
        }
        for (size_t i = 0; i < count; i++) {
            while (next[i] < patterns[i].count && patterns[i].items[next[i]].score == best) {
                rules.items[rules.count++] = patterns[i].items[next[i]++].rule;
            }
        }
    }
    free(next);
    return rules;
}
