/* The records of kaikki.org's Wiktionary extracts. */
#ifndef LUDOLEX_LOADERS_RECORDS_WIKTIONARY_H
#define LUDOLEX_LOADERS_RECORDS_WIKTIONARY_H

#include "loaders/records/json_records.h"

/* The record's `lang_code` if it is that of another language than Italian, else NULL. */
const char *wiktionary_other_language(const JsonValue *record, Error *error);

/* Whether the record only leads from one page's title to another's. */
bool wiktionary_is_redirect(const TextFile *file, const JsonValue *record);

/* Visits and counts the members called `key` of the record itself and of each of its senses. */
size_t wiktionary_visit(const JsonValue *record, const char *key, JsonVisitor *visit, void *context,
                        Error *error);

/* Visits each gloss that says what the word means. */
void wiktionary_visit_glosses(const JsonValue *record, JsonVisitor *visit, void *context,
                              Error *error);

#endif
