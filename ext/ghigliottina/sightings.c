#include "ghigliottina/sightings.h"

/* How many words back are near: major ones in a corpus, and any but joiners in an entry. */
enum { CORPUS_REACH = 4, ENTRY_REACH = 11 };

enum { RING_SIZE = 16 }; /* a power of two, past both */

typedef struct {
    const Passage *passage;
    const Role *roles; /* by position */
    bool is_corpus;
    size_t entry_words;
    uint32_t recent[RING_SIZE]; /* the last positions that can be near */
    size_t seen;
    uint32_t first, last; /* of the words so far; `last` only while `can_join` */
    bool can_join;
} Scan;

static const Role *role_at(const Scan *scan, size_t position) {
    return &scan->roles[position];
}

static RelationSet relation_if(bool holds, Relation relation) {
    return (RelationSet)(holds << relation);
}

static bool is_bound(const Scan *scan, uint32_t left, uint32_t right, bool adjacent) {
    if (scan->passage->kind == KIND_DEFINITIONS) {
        return left == scan->first;
    }
    if (!scan->is_corpus) {
        return adjacent && scan->entry_words == 2;
    }
    /* A verb belongs with what follows it, and seldom with its subject. */
    return adjacent && role_at(scan, left)->part == PART_MAJOR &&
           role_at(scan, right)->part == PART_MAJOR && role_at(scan, right)->tag != TAG_V;
}

static void add_sighting(const Scan *scan, uint32_t left, uint32_t right, bool adjacent, bool near,
                         Sightings *sightings) {
    sightings->found.items[sightings->found.count++] =
        (Sighting){left, right,
                   relation_if(adjacent, ADJACENT) | relation_if(near, NEAR) |
                       relation_if(is_bound(scan, left, right, adjacent), BOUND)};
}

/* There must be room for ENTRY_REACH more. */
static void look_back(Scan *scan, uint32_t at, Sightings *sightings) {
    bool adjacent = scan->can_join && at - scan->last <= MOST_JOINERS + 1;
    bool can_be_near = !scan->is_corpus || role_at(scan, at)->part == PART_MAJOR;
    size_t reach = scan->is_corpus ? CORPUS_REACH : ENTRY_REACH;
    scan->first = scan->seen ? scan->first : at;
    for (size_t back = 1; can_be_near && back <= reach && back <= scan->seen; back++) {
        uint32_t left = scan->recent[(scan->seen - back) % RING_SIZE];
        add_sighting(scan, left, at, adjacent && left == scan->last, true, sightings);
        adjacent &= left != scan->last;
    }
    if (adjacent) {
        add_sighting(scan, scan->last, at, true, false, sightings);
    }
    if (can_be_near) {
        scan->recent[scan->seen++ % RING_SIZE] = at;
    }
    scan->last = at;
    scan->can_join = true;
}

void sightings_find(const Passage *passage, const Role *roles, Sightings *sightings, Error *error) {
    sightings->found.count = 0;
    if (!VECTOR_RESERVE(&sightings->roles, passage->count + 1, error)) {
        return;
    }
    /* In a loop of their own, so that the cache misses overlap. */
    for (size_t at = 0; at < passage->count; at++) {
        sightings->roles.items[at] = roles[passage->words[at]];
    }
    Scan scan = {.passage = passage,
                 .roles = sightings->roles.items,
                 .is_corpus = passage->kind == KIND_CORPUS};
    for (size_t at = 0; !scan.is_corpus && at < passage->count; at++) {
        scan.entry_words += role_at(&scan, at)->part >= PART_MINOR;
    }
    for (uint32_t at = 0; at < passage->count; at++) {
        Part part = role_at(&scan, at)->part;
        if (part == PART_PUNCTUATION) {
            scan.can_join = false;
            scan.seen = passage->words[at] < FIRST_WORD ? 0 : scan.seen;
        } else if (part != PART_JOINER &&
                   VECTOR_RESERVE(&sightings->found, sightings->found.count + ENTRY_REACH, error)) {
            look_back(&scan, at, sightings);
        }
    }
}

void sightings_free(Sightings *sightings) {
    VECTOR_FREE(&sightings->roles);
    VECTOR_FREE(&sightings->found);
}
