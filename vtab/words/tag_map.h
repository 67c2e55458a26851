/* From a file's own tags to our classes: by the `tags` option, the tag_map table, or the name. */
#ifndef LUDOLEX_VTAB_WORDS_TAG_MAP_H
#define LUDOLEX_VTAB_WORDS_TAG_MAP_H

#include "base/buffer.h"
#include "base/symbols.h"
#include "text/tag.h"
#include "vtab/core/options.h"

typedef struct {
    const char *name; /* NULL when the tag is unknown, and then `tag` is X */
    Tag tag;
} MappedClass;

typedef struct {
    Call *call;
    Options given;
    Symbols keys;
    VECTOR(MappedClass) classes; /* by key */
    Buffer key;
    const char *first_unknown;
    bool any_content_word;
} TagMap;

/* Reads the option `tags`. Lives as long as the call. NULL exactly when its error is set. */
TagMap *tag_map_open(Call *call, const Options *options);

/* `coarse_tag` may be "". */
MappedClass tag_map_find(TagMap *map, const char *tag, const char *coarse_tag);

/* An error if unknown tags were met and no noun, adjective or verb: the tag set is not known. */
void tag_map_check(const TagMap *map);

#endif
