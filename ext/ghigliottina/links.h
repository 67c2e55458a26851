/* The links of one clue, and the blob that holds them. */
#ifndef LUDOLEX_GHIGLIOTTINA_LINKS_H
#define LUDOLEX_GHIGLIOTTINA_LINKS_H

#include <stdint.h>

#include "base/buffer.h"

/* The paper's fixed scores (section 5.1). */
enum { LIST_LINK_SCORE = 5, COMPOUND_LINK_SCORE = 100 };

/* Words are numbered in byte order, so comparing numbers breaks ties as comparing words would. */
typedef struct {
    uint32_t word;
    uint32_t origin; /* the source that gives the link */
    uint32_t phrase; /* the evidence for it */
    double score;
} Link;

typedef VECTOR(Link) Links;

/* Adds one link to a blob whose links are in order of word; `previous_word` starts at 0. */
void link_pack(Link link, uint32_t previous_word, Buffer *blob, Error *error);

/* Adds a blob's links to `links`. A damaged blob is an error. */
void links_unpack(const void *blob, size_t length, size_t origin_count, Links *links, Error *error);

void links_report_damage(Error *error);

#endif
