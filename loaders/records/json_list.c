#include "loaders/records/json_list.h"

#include <string.h>

#include "loaders/io/ascii.h"
#include "loaders/records/json_records.h"
#include "loaders/records/number.h"

static const char TEXT_KEYS[] = "text word phrase title entry proverb sentence testo titolo frase";

typedef struct {
    const Input *input;
    const ListSink *sink;
    ListEntry entry; /* holds the record's weight */
    Buffer text;
    Buffer other_language; /* of the last record that was passed over */
    bool has_taken_record, has_found_text, has_found_weight;
} JsonList;

/* The strings of a value: itself, its elements, or its member with a usual key. */
static void give_texts(void *context, const JsonValue *value, Error *error) {
    JsonList *list = context;
    if (!value || failed(error)) {
        return;
    }
    if (value->type == JSON_OBJECT) {
        give_texts(list, json_member(value, TEXT_KEYS), error);
        return;
    }
    for (const JsonValue *element = value->first_child; element; element = element->next) {
        give_texts(list, element, error);
    }
    buffer_truncate(&list->text, 0);
    buffer_add_text(&list->text, value->text, error);
    if (list->text.count > 0 && !is_blank(value->text) && !failed(error)) {
        list->has_found_text = true;
        list->entry.text = trim_spaces(list->text.items);
        list->sink->entry(list->sink->context, &list->entry, error);
    }
}

static void take_weight(void *context, const JsonValue *value, Error *error) {
    JsonList *list = context;
    list->has_found_weight = true;
    if (*value->text) {
        list->entry.has_weight = true;
        list->entry.weight = read_amount(value->text, "weight", false, error);
    }
}

/* Goes by the first letters, so `it-IT` and `it.` are Italian, and `itl` is not. */
static bool is_italian(const char *code, Error *error) {
    const char *letters = code;
    while (*letters && !ascii_is_letter(*letters)) {
        letters++;
    }
    size_t length = 0;
    while (ascii_is_letter(letters[length])) {
        length++;
    }
    if (length < 2) {
        error_set(error, "lang_code \"%s\" is not the code of a language, as \"it\" is", code);
    }
    return ascii_is_among(letters, length, "it ita italian italiano");
}

static void take_record(void *context, const JsonValue *record, Error *error) {
    JsonList *list = context;
    const char *weight_key = list->input->weight_column;
    /* A Wiktionary extract describes the words of every language. */
    const JsonValue *language = json_member(record, "lang_code");
    if (language && !is_blank(language->text) && !is_italian(language->text, error)) {
        buffer_truncate(&list->other_language, 0);
        buffer_add_text(&list->other_language, language->text, error);
        return;
    }
    list->has_taken_record = true;
    list->entry = (ListEntry){0};
    json_visit_key(record, weight_key ? weight_key : "weight", take_weight, list, error);
    if (list->input->column) {
        json_visit_key(record, list->input->column, give_texts, list, error);
        return;
    }
    /* In an array of arrays, only the first of each is the text, as in a table. */
    give_texts(list, record->type == JSON_ARRAY ? record->first_child : record, error);
    if (language) {
        give_texts(list, json_member(record, "derived"), error);
        give_texts(list, json_member(record, "proverbs"), error);
    }
}

static void report_absences(const JsonList *list, Error *error) {
    const Input *input = list->input;
    if (!list->has_taken_record && list->other_language.count) {
        error_set(error, "the JSON has no record whose lang_code is \"it\"; one has \"%s\"",
                  list->other_language.items);
    } else if (!list->has_found_text) {
        error_set(error,
                  "the JSON has no text under the key \"%s\"; name one with the option column",
                  input->column ? input->column : "text");
    } else if (input->weight_column && !list->has_found_weight) {
        error_set(error, "the JSON has no key \"%s\"", input->weight_column);
    }
}

void read_json_list(TextFile *file, const ListSink *sink, Error *error) {
    JsonList list = {.input = &file->input, .sink = sink};
    read_json_records(file, take_record, &list, error);
    if (!failed(error)) {
        file->line = 0;
        report_absences(&list, error);
    }
    buffer_free(&list.text);
    buffer_free(&list.other_language);
}
