/* Clues as people type them, and the linked words that they stand for. */
#ifndef LUDOLEX_VTAB_WORDS_CLUES_H
#define LUDOLEX_VTAB_WORDS_CLUES_H

#include "ghigliottina/ranking.h"
#include "vtab/words/link_store.h"
#include "vtab/words/tagging.h"

typedef VECTOR(int64_t) WordIds;

typedef struct {
    int64_t word;
    size_t place; /* of the written word that stands for it; 0 for the whole clue */
} Sense;

typedef VECTOR(Sense) Senses;

/* In the call's arena. */
typedef struct {
    size_t count;
    Senses meant[MOST_CLUES]; /* the words that each clue stands for */
    WordIds written; /* those and the rest of any clue, whatever their accents: no answers */
} ClueWords;

/* Starts as zero but for `store`, and lives as long as the call. */
typedef struct {
    const LinkStore *store;
    Tagging *tagging; /* opened only for a clue that needs it */
} ClueReader;

ClueWords clues_find_words(ClueReader *reader, Texts clues);

/* Fills in `links[i]`, on the heap, for each clue: the links of all its words, but for those that
 * lead to a word of any clue. */
void clues_read_links(const LinkStore *store, const ClueWords *words, Links *links);

#endif
