#include "ghigliottina/pmi.h"

#include <math.h>

const float PMI_WORTH[KIND_COUNT] = {
    [KIND_CORPUS] = 1,     [KIND_PHRASES] = 200,   [KIND_TITLES] = 50,
    [KIND_PROVERBS] = 100, [KIND_DEFINITIONS] = 1, [KIND_LEXICON] = 200};

/* Adds each linked answer's PMI with the clue to its score. Returns the least. */
static double add_clue(Sheet *sheet, const AnswerList *list, const Clue *clue) {
    double total = 0;
    double of_clue = 0;
    for (SourceKind kind = 0; kind < KIND_COUNT; kind++) {
        total += PMI_WORTH[kind] * list->sightings[kind][ADJACENT];
        of_clue += PMI_WORTH[kind] * clue->sightings[kind][ADJACENT];
    }
    double least = INFINITY;
    sheet_take_clue(sheet, clue, PMI_WORTH, false);
    for (size_t i = 0; i < sheet->linked_count; i++) {
        const Profile *profile = &list->words.items[sheet->linked[i]].profile;
        double of_answer = 0;
        for (SourceKind kind = 0; kind < KIND_COUNT; kind++) {
            of_answer += PMI_WORTH[kind] * (float)profile->sightings[kind][ADJACENT];
        }
        Mark *mark = &sheet->marks[sheet->linked[i]];
        double pmi = log2(mark->sums[ADJACENT] * fmax(1, total) / fmax(1, of_clue * of_answer));
        mark->score += (float)pmi;
        least = fmin(least, pmi);
    }
    return least;
}

Answers pmi_rank(const Contest *contest, size_t k, Error *error) {
    Sheet sheet = sheet_new(contest, error);
    double unseen = INFINITY;
    for (size_t i = 0; i < contest->clue_count && !failed(error); i++) {
        unseen = fmin(unseen, add_clue(&sheet, contest->list, &contest->clues[i]));
    }
    Podium podium = {.size = k};
    double clues = (double)contest->clue_count;
    for (uint32_t answer = 0; answer < sheet.answer_count && !failed(error); answer++) {
        const Mark *mark = &sheet.marks[answer];
        if (mark->linked) {
            podium_offer(&podium,
                         (Answer){answer, mark->linked,
                                  mark->score + (clues - mark->linked) * unseen,
                                  mark->linked / clues},
                         error);
        }
    }
    sheet_free(&sheet);
    answers_keep_best(&podium.answers, k);
    return podium.answers;
}
