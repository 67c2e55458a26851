#include "ghigliottina/profile.h"

#include <string.h>

#include "ghigliottina/links.h"
#include "text/packing.h"

float profile_worth(const Profile *profile, Relation relation) {
    float worth = 0;
    for (SourceKind kind = 0; kind < KIND_COUNT; kind++) {
        worth += KIND_WORTH[kind] * (float)profile->sightings[kind][relation];
    }
    return worth;
}

double profile_uses(const Profile *profile) {
    double uses = 0;
    for (Use use = 0; use < USE_COUNT; use++) {
        uses += profile->uses[use];
    }
    return uses;
}

void profile_pack(const Profile *profile, Buffer *blob, Error *error) {
    static const int8_t NO_MEANING[MEANING_SIZE] = {0};
    for (SourceKind kind = 0; kind < KIND_COUNT; kind++) {
        for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
            pack_number(blob, profile->sightings[kind][relation], error);
        }
    }
    for (Use use = 0; use < USE_COUNT; use++) {
        pack_number(blob, profile->uses[use], error);
    }
    pack_number(blob, profile->frequency, error);
    pack_number(blob, profile->traits, error);
    if (memcmp(profile->meaning, NO_MEANING, MEANING_SIZE) != 0) {
        buffer_add(blob, profile->meaning, MEANING_SIZE, error);
    }
}

Profile profile_unpack(const void *blob, size_t length, Error *error) {
    Unpacker unpacker = unpacker_new(blob, length);
    Profile profile = {0};
    for (SourceKind kind = 0; kind < KIND_COUNT; kind++) {
        for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
            profile.sightings[kind][relation] = unpack_number(&unpacker);
        }
    }
    for (Use use = 0; use < USE_COUNT; use++) {
        profile.uses[use] = unpack_number(&unpacker);
    }
    profile.frequency = unpack_number(&unpacker);
    profile.traits = unpack_number(&unpacker);
    if (unpacker.end - unpacker.at == MEANING_SIZE) {
        memcpy(profile.meaning, unpacker.at, MEANING_SIZE);
    } else {
        unpacker.damaged |= unpacker.at != unpacker.end;
    }
    if (unpacker.damaged) {
        links_report_damage(error);
    }
    return profile;
}
