/* Our one spelling of a word or phrase. Stored data is spelled this way, so unlike the rest of
 * what we know of Italian it is fixed here and not in a table. */
#ifndef LUDOLEX_TEXT_NORMALIZE_H
#define LUDOLEX_TEXT_NORMALIZE_H

#include "base/buffer.h"

/* `text` in lower case and NFC, with straight quotes, single spaces and none at either end or after
 * an elision, and with an accent for a final apostrophe that stands for one: `Citta'` gives
 * `città`, while `po'` stays. In `arena`; "" once `error` is set, as it is by invalid UTF-8. */
const char *text_normalize(Arena *arena, const char *text, Error *error);

/* The same for `length` bytes, replacing the contents of `out`. */
void text_normalize_into(Buffer *out, const char *text, size_t length, Error *error);

/* Whether an apostrophe after this lower-case word belongs to it, as an accent, elision or
 * truncation, even inside 'a quotation' that it might otherwise close. */
bool text_owns_apostrophe(const char *word, size_t length);

/* Whether a normalised word is an elision, such as `d'`, which takes no space after it. */
bool text_is_elision(const char *word, size_t length);

/* A normalised text with the accents taken off its vowels, in `arena`. */
const char *text_without_accents(Arena *arena, const char *text, Error *error);

/* Puts valid UTF-8 into NFC, and changes nothing else. */
void text_compose(Buffer *text, Error *error);

#endif
