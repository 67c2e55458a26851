/* A game as the models `pmi` and `learned` see it. */
#ifndef LUDOLEX_GHIGLIOTTINA_CONTEST_H
#define LUDOLEX_GHIGLIOTTINA_CONTEST_H

#include "ghigliottina/clue.h"
#include "ghigliottina/ranking.h"

typedef struct {
    const char *word;
    uint32_t word_id;
    Profile profile;
} AnswerWord;

/* What a game needs of every answer that a clue was seen with, kept small for speed. */
typedef struct {
    float worth[2]; /* ADJACENT and NEAR; see profile_worth() */
    float appeal;   /* how likely an answer it is before any clue is heard, on no scale */
    uint32_t family;
} AnswerBrief;

/* All the words that can be answers. Starts as `{0}`, and owns them until answer_list_free(). */
typedef struct {
    VECTOR(AnswerWord) words;
    VECTOR(AnswerBrief) briefs;
    double sightings[KIND_COUNT][RELATION_COUNT], worth[2], uses; /* of them all */
    Arena texts;
} AnswerList;

/* Answers must come in order of `word_id`. Copies the word. */
void answer_list_add(AnswerList *list, AnswerWord word, uint32_t family, Error *error);

/* The answer's number, or -1. */
int answer_list_find(const AnswerList *list, int64_t word_id);

void answer_list_free(AnswerList *list);

/* Starts as zero but for `list`, which is borrowed. Owns the rest until contest_free(). */
typedef struct {
    const AnswerList *list;
    Clue clues[MOST_CLUES];
    size_t clue_count;
    VECTOR(uint16_t) ruled_out;
} Contest;

void contest_free(Contest *contest);

/* How one answer is doing. */
typedef struct {
    float sums[2]; /* ADJACENT and NEAR, for the clue at hand */
    float score;
    uint8_t linked;
    bool is_linked; /* to the clue at hand */
    bool is_ruled_out;
} Mark;

/* Where a model scores all answers, clue by clue. Owns its arrays until sheet_free(). */
typedef struct {
    Mark *marks;      /* by answer */
    uint16_t *linked; /* the answers of the clue at hand */
    size_t linked_count, answer_count;
} Sheet;

/* Usable unless `error` is set. */
Sheet sheet_new(const Contest *contest, Error *error);

/* Makes this the clue at hand, and sums its pairs at `worth` for each kind. Pairs that were never
 * adjacent count only `with_near`. */
void sheet_take_clue(Sheet *sheet, const Clue *clue, const float worth[KIND_COUNT], bool with_near);

void sheet_free(Sheet *sheet);

#endif
