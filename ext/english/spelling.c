#include "english/spelling.h"

#include "base/strings.h"

enum { SHORTEST_MENDED = 5, LONGEST_MENDED = 20 };

typedef enum { SLIP_SWAP, SLIP_DOUBLED, SLIP_UNDOUBLED, SLIP_COUNT } Slip;

static bool is_known(const Grammar *grammar, EnglishWord word, Arena *arena, Error *error) {
    const char *exact = arena_format(arena, error, "=%s", word.form);
    return symbols_find(&grammar->words, word.stem, strlen(word.stem)) != NO_SYMBOL ||
           symbols_find(&grammar->words, exact, strlen(exact)) != NO_SYMBOL;
}

/* The word before that slip at its letter `at`, or NULL. */
static const char *undo_slip(const char *form, int at, Slip slip, Arena *arena, Error *error) {
    const char *rest = form + at;
    if (slip == SLIP_UNDOUBLED) {
        return arena_format(arena, error, "%.*s%s", at + 1, form, rest);
    }
    if (!rest[1] || (rest[0] == rest[1]) != (slip == SLIP_DOUBLED)) {
        return NULL;
    }
    return slip == SLIP_DOUBLED
               ? arena_format(arena, error, "%.*s%s", at, form, rest + 1)
               : arena_format(arena, error, "%.*s%c%c%s", at, form, rest[1], rest[0], rest + 2);
}

static bool respell(const Grammar *grammar, EnglishWord *word, Arena *arena, Error *error) {
    size_t length = strspn(word->form, "abcdefghijklmnopqrstuvwxyz");
    if (word->form[length] || length < SHORTEST_MENDED || length > LONGEST_MENDED ||
        is_known(grammar, *word, arena, error)) {
        return false;
    }
    for (int at = 1; at < (int)length; at++) {
        for (Slip slip = 0; slip < SLIP_COUNT; slip++) {
            EnglishWord guess = *word;
            guess.form = undo_slip(word->form, at, slip, arena, error);
            guess.stem =
                guess.form ? stemmer_stem(grammar->stemmer, guess.form, arena, error) : NULL;
            if (guess.form && is_known(grammar, guess, arena, error)) {
                *word = guess;
                return true;
            }
        }
    }
    return false;
}

bool respell_words(const Grammar *grammar, EnglishWords words, Arena *arena, Error *error) {
    bool changed = false;
    for (size_t i = 0; i < words.count; i++) {
        changed = respell(grammar, &words.items[i], arena, error) || changed;
    }
    return changed;
}
