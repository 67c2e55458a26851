#include "loaders/records/wiktionary.h"

#include "base/strings.h"
#include "loaders/io/ascii.h"

/* How the Italian Wiktionary starts the gloss of a sense that has none yet. */
static const char MISSING_GLOSS[] = "definizione mancante";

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

const char *wiktionary_other_language(const JsonValue *record, Error *error) {
    const JsonValue *code = json_member(record, "lang_code");
    return code && !is_blank(code->text) && !is_italian(code->text, error) ? code->text : NULL;
}

/* Older extracts give a redirect no `pos`, so there the other records tell what the file is. */
bool wiktionary_is_redirect(const TextFile *file, const JsonValue *record) {
    if (!json_member(record, "redirect") || json_member(record, "word")) {
        return false;
    }
    return json_member(record, "pos") || strstr(file->head, "\"lang_code\"");
}

static const JsonValue *first_under(const JsonValue *object, const char *key) {
    const JsonValue *array = json_member(object, key);
    return array ? array->first_child : NULL;
}

size_t wiktionary_visit(const JsonValue *record, const char *key, JsonVisitor *visit, void *context,
                        Error *error) {
    size_t count = json_visit_path(record, key, visit, context, error);
    for (const JsonValue *sense = first_under(record, "senses"); sense; sense = sense->next) {
        count += json_visit_path(sense, key, visit, context, error);
    }
    return count;
}

/* The gloss of an inflected form is only grammar: "plurale di ...". */
void wiktionary_visit_glosses(const JsonValue *record, JsonVisitor *visit, void *context,
                              Error *error) {
    for (const JsonValue *sense = first_under(record, "senses"); sense; sense = sense->next) {
        const JsonValue *gloss =
            json_member(sense, "form_of") ? NULL : first_under(sense, "glosses");
        for (; gloss; gloss = gloss->next) {
            if (!text_starts_with(gloss->text, MISSING_GLOSS)) {
                visit(context, gloss, error);
            }
        }
    }
}
