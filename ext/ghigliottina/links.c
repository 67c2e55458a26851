#include "ghigliottina/links.h"

#include <math.h>

#include "text/packing.h"

/* Most scores are small whole numbers and are packed as such; this one says a real follows. */
enum { REAL_SCORE = 0 };

void link_pack(Link link, uint32_t previous_word, Buffer *blob, Error *error) {
    bool whole = link.score >= 1 && link.score <= UINT32_MAX && link.score == floor(link.score);
    pack_number(blob, link.word - previous_word, error);
    pack_number(blob, link.origin, error);
    pack_number(blob, link.phrase, error);
    pack_number(blob, whole ? (uint32_t)link.score : REAL_SCORE, error);
    if (!whole) {
        pack_real(blob, link.score, error);
    }
}

void links_unpack(const void *blob, size_t length, size_t origin_count, Links *links,
                  Error *error) {
    Unpacker unpacker = unpacker_new(blob, length);
    uint64_t word = 0;
    while (unpacker_has_more(&unpacker) && !failed(error)) {
        word += unpack_number(&unpacker);
        Link link = {.word = (uint32_t)word};
        link.origin = unpack_number(&unpacker);
        link.phrase = unpack_number(&unpacker);
        uint32_t whole = unpack_number(&unpacker);
        link.score = whole == REAL_SCORE ? unpack_real(&unpacker) : whole;
        if (unpacker.damaged || word > UINT32_MAX || link.origin >= origin_count ||
            !isfinite(link.score) || link.score <= 0) {
            links_report_damage(error);
        } else {
            VECTOR_PUSH(links, error, link);
        }
    }
}

void links_report_damage(Error *error) {
    error_set(error, "the stored links are damaged; run SELECT ghigliottina_build()");
}
