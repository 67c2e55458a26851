#include "ghigliottina/pairs.h"

#include "base/strings.h"
#include "ghigliottina/links.h"
#include "text/packing.h"

/* Most pairs were seen once, and near. The lowest bit of the step to the answer marks the rest. */
enum { HAS_COUNTS = 1 };

static const char *const KIND_NAMES[KIND_COUNT] = {"corpus",   "phrases",     "titles",
                                                   "proverbs", "definitions", "lexicon"};

const float KIND_WORTH[KIND_COUNT] = {
    [KIND_CORPUS] = 1,    [KIND_PHRASES] = 30,    [KIND_TITLES] = 5,
    [KIND_PROVERBS] = 10, [KIND_DEFINITIONS] = 3, [KIND_LEXICON] = 10};

const char *source_kind_name(SourceKind kind) {
    return KIND_NAMES[kind];
}

SourceKind source_kind_named(const char *name) {
    SourceKind kind = 0;
    while (kind < KIND_COUNT && !text_equal(name, KIND_NAMES[kind])) {
        kind++;
    }
    return kind;
}

void pairs_pack(const Pair *pairs, size_t count, Buffer *row, Error *error) {
    pack_number(row, pairs[0].origin, error);
    pack_number(row, (uint32_t)count, error);
    uint32_t previous = 0;
    for (const Pair *pair = pairs; pair < pairs + count; previous = pair++->answer) {
        const uint32_t *counts = pair->counts;
        bool has_counts = counts[NEAR] != 1 || counts[ADJACENT] || counts[BOUND] || pair->fame;
        pack_number(row, (pair->answer - previous) * 2 + has_counts, error);
        for (Relation relation = 0; has_counts && relation < RELATION_COUNT; relation++) {
            pack_number(row, counts[relation], error);
        }
        if (has_counts && pair->kind != KIND_CORPUS) {
            pack_number(row, pair->fame, error);
        }
    }
}

/* `first` gives the origin and its kind. */
static void unpack_origin(Unpacker *row, Pair first, size_t answer_count, Pair *pairs,
                          size_t count) {
    Unpacker unpacker = *row; /* a copy stays in registers */
    uint64_t answer = 0;
    for (Pair *pair = pairs; pair < pairs + count; pair++) {
        uint32_t step = unpack_number(&unpacker);
        answer += step / 2;
        *pair = first;
        pair->answer = (uint16_t)answer;
        if (step & HAS_COUNTS) {
            pair->counts[ADJACENT] = unpack_number(&unpacker);
            pair->counts[NEAR] = unpack_number(&unpacker);
            pair->counts[BOUND] = unpack_number(&unpacker);
            pair->fame = first.kind == KIND_CORPUS ? 0 : (uint8_t)unpack_number(&unpacker);
        }
    }
    unpacker.damaged |= answer >= answer_count;
    *row = unpacker;
}

void pairs_unpack(const void *row, size_t length, PairFormat format, Pairs *pairs, Error *error) {
    Unpacker unpacker = unpacker_new(row, length);
    while (unpacker_has_more(&unpacker)) {
        uint32_t origin = unpack_number(&unpacker);
        size_t count = unpack_number(&unpacker);
        unpacker.damaged |= origin >= format.origin_count || count > length;
        if (unpacker.damaged || !VECTOR_RESERVE(pairs, pairs->count + count, error)) {
            break;
        }
        Pair first = {.counts[NEAR] = 1, .origin = origin, .kind = format.kinds[origin]};
        unpack_origin(&unpacker, first, format.answer_count, pairs->items + pairs->count, count);
        pairs->count += unpacker.damaged ? 0 : count;
    }
    if (unpacker.damaged) {
        links_report_damage(error);
    }
}
