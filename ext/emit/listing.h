/* The rules and comments of a game, gathered so that they can be pruned before they are printed. */
#ifndef LUDOLEX_EMIT_LISTING_H
#define LUDOLEX_EMIT_LISTING_H

#include "base/symbols.h"

typedef enum { ENTRY_HEADING, ENTRY_COMMENT, ENTRY_RULE } EntryKind;

typedef struct {
    EntryKind kind;
    const char *text; /* a rule's head */
    Texts body;
    bool is_dropped;
} Entry;

/* Starts with an arena and an error, both borrowed, and lives in that arena. */
typedef struct {
    Arena *arena;
    Error *error;
    VECTOR(Entry) entries;
    size_t bytes;
} Listing;

/* Whether the text is one sentence, not several. */
bool sentence_is_alone(const char *sentences);

/* `sentences` is a head and then its body, if any, as in "(line ?p) (row ?p) (not over)". */
void listing_add_rule(Listing *listing, const char *sentences);

/* From the first heading on, a remark is printed only if a rule under it is. `text` may hold
 * anything, and must live as long as the arena. */
void listing_add_remark(Listing *listing, EntryKind kind, const char *text);

/* Drops the rules that can never hold and those that the game never reads, and the literals that
 * always hold. So a mechanic may write all that it offers, and may mention what another mechanic
 * would define if it were there. */
void listing_prune(Listing *listing);

/* The text of the game, in the arena. */
const char *listing_print(const Listing *listing);

#endif
