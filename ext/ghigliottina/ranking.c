#include "ghigliottina/ranking.h"

static int compare_answers(const void *first, const void *second) {
    const Answer *a = first;
    const Answer *b = second;
    if (a->score != b->score) {
        return a->score < b->score ? 1 : -1;
    }
    return (a->word > b->word) - (a->word < b->word);
}

void answers_keep_best(Answers *answers, size_t k) {
    if (answers->items) {
        qsort(answers->items, answers->count, sizeof *answers->items, compare_answers);
    }
    answers->count = answers->count < k ? answers->count : k;
}

/* A heap with the worst answer on top. */
static void sift_down(Answers *heap, size_t at) {
    Answer *items = heap->items;
    Answer sinking = items[at];
    for (size_t child; (child = 2 * at + 1) < heap->count; at = child) {
        child += child + 1 < heap->count && compare_answers(&items[child + 1], &items[child]) > 0;
        if (compare_answers(&items[child], &sinking) <= 0) {
            break;
        }
        items[at] = items[child];
    }
    items[at] = sinking;
}

void podium_offer(Podium *podium, Answer answer, Error *error) {
    Answers *answers = &podium->answers;
    if (answers->count < podium->size) {
        VECTOR_PUSH(answers, error, answer);
        for (size_t at = answers->count == podium->size ? podium->size / 2 : 0; at-- > 0;) {
            sift_down(answers, at);
        }
    } else if (answers->count && compare_answers(&answer, answers->items) < 0) {
        answers->items[0] = answer;
        sift_down(answers, 0);
    }
}
