#include "ghigliottina/contest.h"

#include <math.h>

/* Answers are words that make many expressions. */
static float appeal_of(const Profile *profile) {
    float expressions = (float)profile->sightings[KIND_PHRASES][ADJACENT];
    return sqrtf(sqrtf(1 + fminf(expressions, 60)) * (profile->traits & TRAIT_NOUN ? 2.0F : 1.0F));
}

void answer_list_add(AnswerList *list, AnswerWord word, uint32_t family, Error *error) {
    const Profile *profile = &word.profile;
    AnswerBrief brief = {{profile_worth(profile, ADJACENT), profile_worth(profile, NEAR)},
                         appeal_of(profile),
                         family};
    for (SourceKind kind = 0; kind < KIND_COUNT; kind++) {
        for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
            list->sightings[kind][relation] += profile->sightings[kind][relation];
        }
    }
    list->worth[ADJACENT] += brief.worth[ADJACENT];
    list->worth[NEAR] += brief.worth[NEAR];
    list->uses += profile_uses(profile);
    word.word = arena_text(&list->texts, word.word, error);
    VECTOR_PUSH(&list->words, error, word);
    VECTOR_PUSH(&list->briefs, error, brief);
}

static int compare_word_id(const void *key, const void *word) {
    int64_t wanted = *(const int64_t *)key;
    int64_t found = ((const AnswerWord *)word)->word_id;
    return (wanted > found) - (wanted < found);
}

int answer_list_find(const AnswerList *list, int64_t word_id) {
    const AnswerWord *words = list->words.items;
    const AnswerWord *found =
        words ? bsearch(&word_id, words, list->words.count, sizeof *words, compare_word_id) : NULL;
    return found ? (int)(found - words) : -1;
}

void answer_list_free(AnswerList *list) {
    VECTOR_FREE(&list->words);
    VECTOR_FREE(&list->briefs);
    arena_free(&list->texts);
}

void contest_free(Contest *contest) {
    for (size_t i = 0; i < MOST_CLUES; i++) {
        VECTOR_FREE(&contest->clues[i].pairs);
    }
    VECTOR_FREE(&contest->ruled_out);
}

Sheet sheet_new(const Contest *contest, Error *error) {
    size_t count = contest->list->words.count;
    Sheet sheet = {.marks = memory_new(count, sizeof *sheet.marks, error),
                   .linked = memory_new(count + 1, sizeof *sheet.linked, error),
                   .answer_count = count};
    for (size_t i = 0; sheet.marks && i < contest->ruled_out.count; i++) {
        sheet.marks[contest->ruled_out.items[i]].is_ruled_out = true;
    }
    return sheet;
}

void sheet_take_clue(Sheet *sheet, const Clue *clue, const float worth[KIND_COUNT],
                     bool with_near) {
    for (size_t i = 0; i < sheet->linked_count; i++) {
        Mark *mark = &sheet->marks[sheet->linked[i]];
        mark->sums[ADJACENT] = mark->sums[NEAR] = 0;
        mark->is_linked = false;
    }
    size_t count = 0;
    for (size_t i = 0; i < clue->pairs.count; i++) {
        const Pair *pair = &clue->pairs.items[i];
        Mark *mark = &sheet->marks[pair->answer];
        if (mark->is_ruled_out || !(with_near || pair->counts[ADJACENT])) {
            continue;
        }
        /* Without a branch, which would be guessed wrong half the time. */
        sheet->linked[count] = pair->answer;
        count += !mark->is_linked;
        mark->linked += !mark->is_linked;
        mark->is_linked = true;
        mark->sums[ADJACENT] += worth[pair->kind] * (float)pair->counts[ADJACENT];
        mark->sums[NEAR] += worth[pair->kind] * (float)pair->counts[NEAR];
    }
    sheet->linked_count = count;
}

void sheet_free(Sheet *sheet) {
    free(sheet->marks);
    free(sheet->linked);
}
