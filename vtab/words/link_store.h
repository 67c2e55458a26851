/* Reads the built links. A game needs only its clues' rows, so nothing is cached. */
#ifndef LUDOLEX_VTAB_WORDS_LINK_STORE_H
#define LUDOLEX_VTAB_WORDS_LINK_STORE_H

#include "ghigliottina/links.h"
#include "vtab/core/options.h"

#define RESOURCE_NAMES "matrix, list, compound"

enum { NO_WORD = -1 };

typedef struct {
    const char *source, *kind, *resource;
    bool used;
} Origin;

/* Lives as long as the call. */
typedef struct {
    Call *call;
    VECTOR(Origin) origins;
    bool is_restricted; /* some origin is not used */
} LinkStore;

/* Points the call at the first schema that has links. False, without an error, if none has. */
bool link_store_open(Call *call, LinkStore *store);

/* The same, but none is an error. */
bool link_store_require(Call *call, LinkStore *store);

/* Uses only the origins that the options `resources` and `sources` allow. */
void link_store_restrict(LinkStore *store, const Options *options);

/* The number of a normalised word, or NO_WORD. */
int64_t link_store_find_exact(const LinkStore *store, const char *word);

/* The number of the word that was meant, even if its accents are missing or wrong; or NO_WORD. */
int64_t link_store_find(const LinkStore *store, const char *typed);

/* Adds a clue's links from the origins in use to `links`, which is on the heap. */
void link_store_read(const LinkStore *store, int64_t clue, Links *links);

/* In `arena`. */
const char *link_store_word(const LinkStore *store, int64_t word, Arena *arena);
const char *link_store_phrase(const LinkStore *store, int64_t phrase, Arena *arena);

#endif
