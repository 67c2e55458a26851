#include "ghigliottina/shortlist.h"

#include <math.h>

/* What a link multiplies a score by: a near one, and an adjacent one. */
static const float LINK_FACTORS[] = {1.1F, 2.2F};

/* A score is a product, which spares a logarithm for each of many thousand links. The root is
 * taken so that ten clues cannot overflow it. */
static void add_clue(Sheet *sheet, const AnswerList *list, const Clue *clue) {
    sheet_take_clue(sheet, clue, KIND_WORTH, true);
    float words = clue->weight;
    float adjacent_rate = (float)(2 * clue->worth[ADJACENT] / (1 + list->worth[ADJACENT]));
    float near_rate = (float)(2 * clue->worth[NEAR] / (1 + list->worth[NEAR]));
    for (size_t i = 0; i < sheet->linked_count; i++) {
        Mark *mark = &sheet->marks[sheet->linked[i]];
        const AnswerBrief *brief = &list->briefs.items[sheet->linked[i]];
        float adjacent =
            mark->sums[ADJACENT] / (words / 2 + adjacent_rate * brief->worth[ADJACENT]);
        float near = mark->sums[NEAR] / (words + near_rate * brief->worth[NEAR]);
        float factor = LINK_FACTORS[adjacent > 0] * (1 + near) * sqrtf((1 + adjacent) * (1 + near));
        /* Tables and not branches, which would be guessed wrong half the time. */
        const float so_far[] = {mark->score, brief->appeal};
        mark->score = so_far[mark->linked == 1] * sqrtf(factor);
    }
}

Answers shortlist_choose(const Contest *contest, Error *error) {
    Sheet sheet = sheet_new(contest, error);
    for (size_t i = 0; i < contest->clue_count && !failed(error); i++) {
        add_clue(&sheet, contest->list, &contest->clues[i]);
    }
    Podium podium = {.size = SHORTLIST_SIZE};
    float bar = 0;
    for (uint32_t answer = 0; answer < sheet.answer_count && !failed(error); answer++) {
        const Mark *mark = &sheet.marks[answer];
        if (mark->score > bar) {
            podium_offer(&podium, (Answer){answer, mark->linked, mark->score, 0}, error);
            bar = podium.answers.count == podium.size ? (float)podium.answers.items[0].score : 0;
        }
    }
    sheet_free(&sheet);
    return podium.answers;
}
