#include "cli/app.h"

#include <inttypes.h>
#include <strings.h>

#include "base/buffer.h"

const Parameter *find_parameter(const App *app, const char *name) {
    for (size_t i = 0; i < app->parameters.count; i++) {
        if (text_equal(app->parameters.items[i].name, name)) {
            return &app->parameters.items[i];
        }
    }
    return NULL;
}

static void set_parameter(App *app, const char *name, const char *text, bool is_integer) {
    if (!find_parameter(app, name) &&
        !VECTOR_PUSH(&app->parameters, &app->error, (Parameter){.name = name})) {
        return;
    }
    Parameter *parameter = (Parameter *)find_parameter(app, name);
    char *copy = text ? strdup(text) : NULL;
    if (text && !copy) {
        error_out_of_memory(&app->error);
    }
    free(parameter->text);
    *parameter = (Parameter){name, copy, is_integer};
}

void set_text(App *app, const char *name, const char *text) {
    set_parameter(app, name, text, false);
}

void set_integer(App *app, const char *name, int64_t value) {
    set_parameter(app, name, format(app, "%" PRId64, value), true);
}

const char *get_text(const App *app, const char *name) {
    const Parameter *parameter = find_parameter(app, name);
    return parameter ? parameter->text : NULL;
}

int64_t get_integer(const App *app, const char *name, int64_t absent) {
    int64_t value = 0;
    return text_to_integer(get_text(app, name), &value) ? value : absent;
}

const char *format(App *app, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const char *text = arena_format_list(&app->arena, &app->error, pattern, arguments);
    va_end(arguments);
    return text;
}

const char *join(App *app, Texts texts, const char *separator) {
    return text_join(&app->arena, texts, separator, &app->error);
}

void push(App *app, Texts *texts, const char *text) {
    ARENA_PUSH(&app->arena, texts, &app->error, text);
}

const char *json_array_of(App *app, Texts texts) {
    Buffer json = {0};
    buffer_add_char(&json, '[', &app->error);
    for (size_t i = 0; i < texts.count; i++) {
        buffer_add_text(&json, i ? "," : "", &app->error);
        buffer_add_json(&json, texts.items[i], &app->error);
    }
    buffer_add_char(&json, ']', &app->error);
    return buffer_finish(&json, &app->arena, &app->error);
}

bool is_one_of(const char *word, const char *words) {
    size_t wanted = strlen(word);
    for (size_t length = 0; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        if (length == wanted && !strncasecmp(words, word, length)) {
            return true;
        }
    }
    return false;
}

void usage_error(App *app, const char *pattern, ...) {
    if (failed(&app->error)) {
        return;
    }
    va_list arguments;
    va_start(arguments, pattern);
    error_set(&app->error, "%s", arena_format_list(&app->arena, &app->error, pattern, arguments));
    va_end(arguments);
    app->status = STATUS_USAGE;
}

void app_free(App *app) {
    for (size_t i = 0; i < app->parameters.count; i++) {
        free(app->parameters.items[i].text);
    }
    VECTOR_FREE(&app->parameters);
    arena_free(&app->arena);
}
