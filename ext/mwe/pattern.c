#include "mwe/pattern.h"

#include "base/strings.h"

static MweTags parse_side(const char *side, const char *text, Error *error) {
    Arena arena = {0};
    Texts names = text_split(&arena, text, " \t", error);
    MweTags tags = {0};
    if (names.count == 0 || names.count > MWE_SIDE_MOST_TAGS) {
        error_set(error, "the %s must have 1 to %d tags", side, MWE_SIDE_MOST_TAGS);
    }
    for (; tags.count < names.count && !failed(error); tags.count++) {
        Tag tag = tag_named(names.items[tags.count]);
        if (tag < TAG_N || tag > TAG_CONJ) {
            error_set(error, "the %s has the tag %s; the tags are N, A, V, PREP, DET and CONJ",
                      side, names.items[tags.count]);
        }
        tags.tags[tags.count] = tag;
    }
    arena_free(&arena);
    return tags;
}

static MwePosition parse_position(const char *text, Error *error) {
    static const char *const NAMES[] = {"", "backward", "forward", "both"};
    for (MwePosition position = MWE_BACKWARD; position <= MWE_BOTH; position++) {
        if (text_equal(text, NAMES[position])) {
            return position;
        }
    }
    error_set(error, "the position must be backward, forward or both, not '%s'", text);
    return MWE_BOTH;
}

MwePattern mwe_pattern_parse(const char *name, const char *antecedent, const char *consequent,
                             const char *position, const char *lemmatize, Error *error) {
    MwePattern pattern = {.name = name, .lemmatize = text_equal(lemmatize, "1")};
    if (failed(error)) {
        return pattern;
    }
    pattern.antecedent = parse_side("antecedent", antecedent, error);
    pattern.consequent = parse_side("consequent", consequent, error);
    pattern.position = parse_position(position, error);
    if (!pattern.lemmatize && !text_equal(lemmatize, "0")) {
        error_set(error, "lemmatize must be 0 or 1, not '%s'", lemmatize);
    }
    error_prefix(error, "pattern '%s' in mwe_patterns: ", name);
    return pattern;
}
