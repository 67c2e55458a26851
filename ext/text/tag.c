#include "text/tag.h"

#include "base/strings.h"

static const char *const NAMES[TAG_COUNT] = {"X",    "PUNCT", "N",    "A",        "V",
                                             "PREP", "DET",   "CONJ", "PREP DET", "AUX",
                                             "ADV",  "PRON",  "NUM",  "SCONJ"};

const char *tag_name(Tag tag) {
    return NAMES[tag];
}

Tag tag_named(const char *name) {
    Tag tag = 0;
    while (tag < TAG_COUNT && !text_equal(NAMES[tag], name)) {
        tag++;
    }
    return tag;
}
