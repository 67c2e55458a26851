#include "loaders/records/json_list.h"

#include "base/strings.h"
#include "loaders/io/ascii.h"
#include "loaders/records/json_records.h"
#include "loaders/records/names.h"
#include "loaders/records/number.h"
#include "loaders/records/wiktionary.h"

static const char PATH_START[] = "$.";

typedef struct {
    TextFile *file;
    EntryKind kind;
    const ListSink *sink;
    ListEntry entry; /* holds the record's headword and weight */
    Buffer text;
    Buffer other_language; /* of the last record that was passed over */
    Buffer key;            /* under which the first record to have its own text has it */
    int64_t keyless_line;  /* of the first record without that, or 0 */
    size_t records;        /* that were not passed over */
    bool has_found_text, has_found_weight, has_decimal_points;
    bool hides_list; /* the only record so far has its text's key again in an array */
} JsonList;

/* The member whose key best suits the text, or NULL. */
static const JsonValue *text_member(const JsonValue *object, EntryKind kind) {
    const JsonValue *best = NULL;
    size_t best_rank = NAME_UNFIT;
    for (const JsonValue *member = object->first_child; member && best_rank > 0;
         member = member->next) {
        size_t rank = text_name_rank(member->key, kind);
        if (rank < best_rank) {
            best = member;
            best_rank = rank;
        }
    }
    return best;
}

/* The strings of a value: itself, its elements, or its member with a usual key. */
static void give_texts(void *context, const JsonValue *value, Error *error) {
    JsonList *list = context;
    if (!value || failed(error)) {
        return;
    }
    if (value->type == JSON_OBJECT) {
        const JsonValue *member = text_member(value, list->kind);
        give_texts(list, member ? member : text_member(value, ENTRY_PHRASE), error);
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

/* A dot can separate thousands only in a string. */
static void take_weight(void *context, const JsonValue *value, Error *error) {
    JsonList *list = context;
    list->has_found_weight = true;
    if (*value->text) {
        list->has_decimal_points |= has_decimal_point(value->text);
        bool dots_may_group = value->type == JSON_TEXT && !list->has_decimal_points;
        list->entry.has_weight = true;
        list->entry.weight = read_amount(value->text, "weight", dots_may_group, error);
    }
}

static void take_headword(void *context, const JsonValue *value, Error *error) {
    (void)error;
    ((JsonList *)context)->entry.headword = value->text;
}

static void ignore(void *context, const JsonValue *value, Error *error) {
    (void)context, (void)value, (void)error;
}

/* `choice` is an option's value: a key or a path. */
static size_t visit_chosen(JsonList *list, const JsonValue *record, const char *choice,
                           JsonVisitor *visit, Error *error) {
    return text_starts_with(choice, PATH_START)
               ? json_visit_path(record, choice + strlen(PATH_START), visit, list, error)
               : json_visit_key(record, choice, visit, list, error);
}

static void find_headword(JsonList *list, const JsonValue *record, Error *error) {
    const char *choice = list->file->input.headword_column;
    if (choice) {
        list->entry.headword = "";
        if (visit_chosen(list, record, choice, take_headword, error) > 1) {
            error_set(error, "the record has several headwords; take it apart with source_query");
        }
    }
    for (const JsonValue *member = record->first_child; member && !list->entry.headword;
         member = member->next) {
        list->entry.headword = is_headword_name(member->key) ? member->text : NULL;
    }
}

static bool has_key_in_array(const JsonValue *record, const char *key, Error *error) {
    for (const JsonValue *member = record->first_child; member; member = member->next) {
        if (member->type == JSON_ARRAY && !ascii_equal(member->key, key) &&
            json_visit_key(member, key, ignore, NULL, error) > 0) {
            return true;
        }
    }
    return false;
}

/* A record without the key that others have is likely misspelled. `key` is NULL for such a one. */
static void check_key(JsonList *list, const JsonValue *record, const char *key, Error *error) {
    list->hides_list = list->records == 1 && key && has_key_in_array(record, key, error);
    if (key && list->key.count == 0) {
        buffer_add_text(&list->key, key, error);
    } else if (!key && !list->keyless_line) {
        list->keyless_line = list->file->line;
    }
    if (list->key.count > 0 && list->keyless_line) {
        list->file->line = list->keyless_line;
        error_set(error,
                  "the record lacks the key \"%s\", which others have; add it, with null for no "
                  "text, or choose the records with source_query and read_lines",
                  list->key.items);
    }
}

static void take_chosen_text(JsonList *list, const JsonValue *record, Error *error) {
    const char *column = list->file->input.column;
    if (record->type == JSON_OBJECT) {
        bool has_own = json_visit_path(record, column, ignore, NULL, error) > 0;
        check_key(list, record, has_own ? column : NULL, error);
    }
    visit_chosen(list, record, column, give_texts, error);
}

/* A title serves as running text only where nothing else could. */
static void take_title_as_text(JsonList *list, const JsonValue *record, Error *error) {
    const JsonValue *title = text_member(record, ENTRY_TITLE);
    for (const JsonValue *other = record->first_child; title && other; other = other->next) {
        if (other != title && may_name_text(other->key) &&
            (other->first_child || may_be_text(other->text))) {
            error_set(error,
                      "the text could be under \"%s\" or \"%s\"; name its key with the option "
                      "column",
                      title->key, other->key);
        }
    }
    give_texts(list, title, error);
}

static void take_usual_text(JsonList *list, const JsonValue *record, Error *error) {
    if (record->type != JSON_OBJECT) {
        /* In an array of arrays, only the first of each is the text, as in a table. */
        give_texts(list, record->type == JSON_ARRAY ? record->first_child : record, error);
        return;
    }
    const JsonValue *member = text_member(record, list->kind);
    check_key(list, record, member ? member->key : NULL, error);
    if (!member && list->kind == ENTRY_PARAGRAPH) {
        take_title_as_text(list, record, error);
    }
    give_texts(list, member, error);
}

/* These differ in their keys as a matter of course, so none is required. */
static void take_wiktionary_text(JsonList *list, const JsonValue *record, Error *error) {
    const char *column = list->file->input.column;
    if (list->kind == ENTRY_DEFINITION && !list->entry.headword && json_member(record, "senses")) {
        return;
    }
    if (column) {
        if (wiktionary_visit(record, column, give_texts, list, error) == 0) {
            visit_chosen(list, record, column, give_texts, error);
        }
        return;
    }
    const JsonValue *member = text_member(record, list->kind);
    give_texts(list, member, error);
    if (list->kind == ENTRY_DEFINITION) {
        wiktionary_visit_glosses(record, give_texts, list, error);
    } else if (list->kind != ENTRY_PARAGRAPH) {
        wiktionary_visit(record, "derived", give_texts, list, error);
        wiktionary_visit(record, "proverbs", give_texts, list, error);
    } else if (!member) {
        take_title_as_text(list, record, error);
    }
}

static void take_record(void *context, const JsonValue *record, Error *error) {
    JsonList *list = context;
    const Input *input = &list->file->input;
    const char *other_language = wiktionary_other_language(record, error);
    if (other_language) {
        buffer_truncate(&list->other_language, 0);
        buffer_add_text(&list->other_language, other_language, error);
    }
    if (other_language || wiktionary_is_redirect(list->file, record)) {
        return;
    }
    list->records++;
    list->entry = (ListEntry){0};
    visit_chosen(list, record, input->weight_column ? input->weight_column : "weight", take_weight,
                 error);
    if (list->kind == ENTRY_DEFINITION) {
        find_headword(list, record, error);
    }
    if (json_member(record, "lang_code")) {
        take_wiktionary_text(list, record, error);
    } else if (input->column) {
        take_chosen_text(list, record, error);
    } else {
        take_usual_text(list, record, error);
    }
}

static void check_whole_file(const JsonList *list, Error *error) {
    const Input *input = &list->file->input;
    const char *usual_key = list->kind == ENTRY_DEFINITION ? "definition" : "text";
    if (list->records == 0 && list->other_language.count) {
        error_set(error, "the JSON has no record whose lang_code is \"it\"; one has \"%s\"",
                  list->other_language.items);
    } else if (list->hides_list) {
        error_set(error,
                  "the JSON has \"%s\" both at its top and in a list; give the option column a "
                  "path, as in \"$.%s\" or \"$.items.%s\"",
                  list->key.items, list->key.items, list->key.items);
    } else if (!list->has_found_text) {
        error_set(error,
                  "the JSON has no text under the key \"%s\"; name one with the option column",
                  input->column ? input->column : usual_key);
    } else if (input->weight_column && !list->has_found_weight) {
        error_set(error, "the JSON has no key \"%s\"", input->weight_column);
    }
}

void read_json_list(TextFile *file, EntryKind kind, const ListSink *sink, Error *error) {
    JsonList list = {.file = file, .kind = kind, .sink = sink};
    read_json_records(file, take_record, &list, error);
    if (!failed(error)) {
        file->line = 0;
        check_whole_file(&list, error);
    }
    buffer_free(&list.text);
    buffer_free(&list.other_language);
    buffer_free(&list.key);
}
