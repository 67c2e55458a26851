#include "vtab/core/options.h"

#include <inttypes.h>

#include "base/strings.h"
#include "vtab/core/query.h"

static Options members_of(Call *call, const char *json) {
    Options options = {.call = call};
    Query *query =
        sql_query(call, "SELECT key, type, value FROM json_each(?)", VALUES(value_text(json)));
    while (query_next(query)) {
        Option option = {.key = query_copy(query, 0, &call->arena),
                         .type = query_copy(query, 1, &call->arena),
                         .integer = query_int(query, 2),
                         .real = query_real(query, 2)};
        option.text = query_copy(query, 2, &call->arena);
        ARENA_PUSH(&call->arena, &options.given, &call->error, option);
    }
    return options;
}

static Options from_bare_name(Call *call, const char *name, const char *known, Texts keys) {
    Options options = {.call = call};
    const char *key = texts_contain(keys, "model") ? "model" : "method";
    if (texts_contain(keys, key) && !strpbrk(name, "{[\":")) {
        ARENA_PUSH(&call->arena, &options.given, &call->error,
                   (Option){.key = key, .type = "text", .text = name});
    } else {
        error_set(&call->error, "options must be a JSON object with keys among %s, not %s", known,
                  name);
    }
    return options;
}

Options options_read(Call *call, int index, const char *known) {
    const char *json = call_text(call, index);
    if (!json || !*json) {
        return (Options){.call = call};
    }
    Texts keys = text_split(&call->arena, known, ", ", &call->error);
    if (!sql_int(call, "SELECT CASE WHEN json_valid(?1) THEN json_type(?1) = 'object' END",
                 VALUES(value_text(json)), 0)) {
        return from_bare_name(call, json, known, keys);
    }
    Options options = members_of(call, json);
    for (size_t i = 0; i < options.given.count; i++) {
        if (!texts_contain(keys, options.given.items[i].key)) {
            error_set(&call->error, "unknown option \"%s\"; the options are %s",
                      options.given.items[i].key, known);
        }
    }
    return options;
}

const Option *options_find(const Options *options, const char *key) {
    for (size_t i = options->given.count; i-- > 0 && !failed(&options->call->error);) {
        const Option *option = &options->given.items[i];
        if (text_equal(option->key, key)) {
            return option->text ? option : NULL;
        }
    }
    return NULL;
}

static bool has_type(const Option *option, const char *type) {
    return text_equal(option->type, type);
}

/* Whether the option is sound; if not, says what it should be. */
static bool expect(const Options *options, const Option *option, bool sound, const char *wanted) {
    if (!sound) {
        bool is_boolean = has_type(option, "true") || has_type(option, "false");
        const char *quote = has_type(option, "text") ? "\"" : "";
        error_set(&options->call->error, "option %s must be %s, not %s%s%s", option->key, wanted,
                  quote, is_boolean ? option->type : option->text, quote);
    }
    return sound;
}

static bool is_number(const Option *option) {
    return has_type(option, "integer") || has_type(option, "real");
}

int64_t options_int(const Options *options, const char *key, int64_t fallback, int64_t least,
                    int64_t most) {
    const Option *option = options_find(options, key);
    if (!option) {
        return fallback;
    }
    Call *call = options->call;
    bool sound = is_number(option) && (double)option->integer == option->real &&
                 option->integer >= least && option->integer <= most;
    const char *wanted = arena_format(&call->arena, &call->error,
                                      "a whole number from %" PRId64 " to %" PRId64, least, most);
    return expect(options, option, sound, wanted) ? option->integer : fallback;
}

double options_real(const Options *options, const char *key, double fallback) {
    const Option *option = options_find(options, key);
    return option && expect(options, option, is_number(option), "a number") ? option->real
                                                                            : fallback;
}

/* 0 and 1 count too, since that is what json_object('partial', true) gives. */
bool options_bool(const Options *options, const char *key, bool fallback) {
    const Option *option = options_find(options, key);
    if (!option) {
        return fallback;
    }
    bool sound = !has_type(option, "text") &&
                 (text_equal(option->text, "0") || text_equal(option->text, "1"));
    return expect(options, option, sound, "true or false") ? option->integer != 0 : fallback;
}

const char *options_text(const Options *options, const char *key, const char *fallback) {
    const Option *option = options_find(options, key);
    return option && expect(options, option, has_type(option, "text"), "a string") ? option->text
                                                                                   : fallback;
}

int options_choice(const Options *options, const char *key, const char *choices, int fallback) {
    const Option *option = options_find(options, key);
    if (!option) {
        return fallback;
    }
    Call *call = options->call;
    Texts names = text_split(&call->arena, choices, ", ", &call->error);
    for (size_t i = 0; i < names.count; i++) {
        if (text_equal(names.items[i], option->text)) {
            return (int)i;
        }
    }
    expect(options, option, false, arena_format(&call->arena, &call->error, "one of %s", choices));
    return fallback;
}

Texts options_texts(const Options *options, const char *key) {
    static const char WANTED[] = "a string or an array of strings";
    Call *call = options->call;
    const Option *option = options_find(options, key);
    Texts texts = {0};
    if (option && has_type(option, "text")) {
        ARENA_PUSH(&call->arena, &texts, &call->error, option->text);
    } else if (option && expect(options, option, has_type(option, "array"), WANTED)) {
        Options elements = members_of(call, option->text);
        for (size_t i = 0; i < elements.given.count; i++) {
            if (expect(options, option, has_type(&elements.given.items[i], "text"), WANTED)) {
                ARENA_PUSH(&call->arena, &texts, &call->error, elements.given.items[i].text);
            }
        }
    }
    return texts;
}

Options options_object(const Options *options, const char *key) {
    const Option *option = options_find(options, key);
    if (option && expect(options, option, has_type(option, "object"), "a JSON object")) {
        return members_of(options->call, option->text);
    }
    return (Options){.call = options->call};
}
