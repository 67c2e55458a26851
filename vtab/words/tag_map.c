#include "vtab/words/tag_map.h"

#include "base/strings.h"
#include "vtab/core/query.h"

static MappedClass class_named(Call *call, const char *name) {
    const char *tag = sql_text(call, "SELECT tag FROM @.tagger_classes WHERE class = ?",
                               VALUES(value_text(name)));
    Tag known = tag_named(tag);
    return known == TAG_COUNT ? (MappedClass){0}
                              : (MappedClass){arena_text(&call->arena, name, &call->error), known};
}

static void release_map(void *object) {
    TagMap *map = object;
    symbols_free(&map->keys);
    VECTOR_FREE(&map->classes);
    buffer_free(&map->key);
}

TagMap *tag_map_open(Call *call, const Options *options) {
    Options given = options_object(options, "tags");
    for (size_t i = 0; i < given.given.count; i++) {
        const Option *option = &given.given.items[i];
        if (!class_named(call, option->text).name) {
            error_set(&call->error,
                      "tags maps %s to %s; use N, A, V, PREP, DET, PREP DET, CONJ, PUNCT, X or "
                      "another class of tagger_classes",
                      option->key, option->text);
        }
    }
    TagMap *map = arena_new(&call->arena, 1, sizeof *map, &call->error);
    if (!call_defer(call, release_map, map)) {
        return NULL;
    }
    map->call = call;
    map->given = given;
    return map;
}

static MappedClass built_in_class(Call *call, const char *tag) {
    MappedClass same = class_named(call, tag);
    const char *name = same.name ? NULL
                                 : sql_text(call,
                                            "SELECT class FROM @.tag_map WHERE ? GLOB pattern "
                                            "ORDER BY length(pattern) DESC, pattern",
                                            VALUES(value_text(tag)));
    return name ? class_named(call, name) : same;
}

static MappedClass work_out(TagMap *map, const char *tag, const char *coarse_tag) {
    const char *choices[] = {buffer_text(&map->key), tag, coarse_tag};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        const Option *option = options_find(&map->given, choices[i]);
        if (option) {
            return class_named(map->call, option->text);
        }
    }
    /* The pair is only ever listed exactly: as a pattern's subject it would pass for the coarse
     * tag. */
    const char *listed = sql_text(map->call, "SELECT class FROM @.tag_map WHERE pattern = ?",
                                  VALUES(value_text(choices[0])));
    MappedClass found = listed ? class_named(map->call, listed) : built_in_class(map->call, tag);
    return found.name ? found : built_in_class(map->call, coarse_tag);
}

MappedClass tag_map_find(TagMap *map, const char *tag, const char *coarse_tag) {
    Error *error = &map->call->error;
    buffer_truncate(&map->key, 0);
    buffer_add_text(&map->key, coarse_tag, error);
    buffer_add_char(&map->key, '/', error);
    buffer_add_text(&map->key, tag, error);
    Symbol key = symbols_add(&map->keys, buffer_text(&map->key), map->key.count, error);
    if (key == map->classes.count) {
        MappedClass found = work_out(map, tag, coarse_tag);
        map->any_content_word |= found.tag == TAG_V || tag_is_noun_or_adjective(found.tag);
        if (!found.name && !map->first_unknown) {
            map->first_unknown = arena_text(&map->call->arena, tag, error);
        }
        VECTOR_PUSH(&map->classes, error, found);
    }
    return failed(error) ? (MappedClass){0} : map->classes.items[key];
}

void tag_map_check(const TagMap *map) {
    if (map->first_unknown && !map->any_content_word) {
        error_set(&map->call->error,
                  "no word is tagged as a noun, adjective or verb, and tags such as '%s' are "
                  "unknown; map them with the option tags, as in {\"tags\": {\"%s\": \"N\"}}",
                  map->first_unknown, map->first_unknown);
    }
}
