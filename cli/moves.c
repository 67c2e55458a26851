#include "cli/moves.h"

#include <ctype.h>

#include "base/buffer.h"

/* The verb, then the atoms, with each pair that is a square as one word. */
static Texts words_of_move(App *app, const Board *board, const Term *move) {
    const Grid *grid = &board->grid;
    Texts words = {0};
    push(app, &words, move->name);
    for (size_t i = 0; i < move->atoms.count; i++) {
        Square square;
        if (grid_has_square_names(grid) && grid_square_at(grid, move, i, &square)) {
            push(app, &words, format(app, "%c%d", 'a' + square.column - 1, square.row));
            i++;
        } else {
            push(app, &words, move->atoms.items[i]);
        }
    }
    return words;
}

static bool takes_from_heap(const Board *board, const Term *move) {
    return board->heap_count > 0 && term_is(move, "take", 2);
}

const char *move_spelling(App *app, const Board *board, const char *move) {
    Term term = term_read(app, move);
    if (takes_from_heap(board, &term)) {
        const char *heap = heap_name(app, term_number(&term, 0));
        return format(app, "take %s%s", term.atoms.items[1],
                      board->heap_count > 1 ? format(app, " from %s", heap) : "");
    }
    return join(app, words_of_move(app, board, &term), " ");
}

const char *throw_spelling(App *app, const Board *board, const char *move) {
    Term term = term_read(app, move);
    const char *verb = text_equal(term.name, "draw") ? "draws" : "throws";
    const char *start = format(app, "(throw %s ", move);
    for (size_t i = 0; i < board->throws.count; i++) {
        const Term *throw = &board->throws.items[i];
        if (text_starts_with(throw->text, start)) {
            /* The move may name sides by position, and then only the total means anything. */
            int sum = 0;
            for (size_t die = 0; die < term.atoms.count; die++) {
                sum += term_number(&term, die);
            }
            const char *total = throw->atoms.items[term.atoms.count];
            bool shows_numbers = sum == term_number(throw, term.atoms.count);
            return format(app, "%s %s", verb, shows_numbers ? join(app, term.atoms, "+") : total);
        }
    }
    return board->is_compiled ? verb : format(app, "%s %s", term.name, join(app, term.atoms, " "));
}

static bool is_filler(const char *word) {
    static const char *const FILLERS[] = {"to",  "from",   "on",     "at",  "in",
                                          "the", "column", "square", "heap"};
    return texts_contain((Texts){(const char **)FILLERS, COUNT_OF(FILLERS), 0}, word);
}

/* What is typed and what is legal both pass through here, so marks, capitals and small words make
 * no difference, and a2a4 is two words. */
static Texts plain_words(App *app, const char *text) {
    Buffer spaced = {0};
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        bool is_sign =
            (*c == '-' || *c == '+') && isdigit(c[1]) && (spaced.count == 0 || c[-1] == ' ');
        bool is_mark = *c < 0x80 && !isalnum(*c) && !is_sign;
        buffer_add_char(&spaced, (char)(is_mark ? ' ' : tolower(*c)), &app->error);
        buffer_add_text(&spaced, isdigit(*c) && isalpha(c[1]) ? " " : "", &app->error);
    }
    Texts all = text_split(&app->arena, buffer_text(&spaced), " ", &app->error);
    buffer_free(&spaced);
    Texts words = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (!is_filler(all.items[i])) {
            push(app, &words, all.items[i]);
        }
    }
    return words;
}

/* Whether all of `part` occurs in `whole`, in that order. */
static bool is_within(Texts part, Texts whole) {
    size_t found = 0;
    for (size_t i = 0; i < whole.count && found < part.count; i++) {
        found += text_equal(whole.items[i], part.items[found]);
    }
    return found == part.count;
}

static bool spells(App *app, Texts typed, const char *text) {
    Texts words = plain_words(app, text);
    return typed.count == words.count && is_within(typed, words);
}

typedef enum { FIT_NONE, FIT_PART, FIT_WITHOUT_VERB, FIT_WHOLE } Fit;

static Fit fit_of(App *app, const Board *board, const char *move, Texts typed) {
    Term term = term_read(app, move);
    const char *spelling = move_spelling(app, board, move);
    if (takes_from_heap(board, &term)) {
        /* Two bare numbers would not say which is the heap. */
        const char *heap = heap_name(app, term_number(&term, 0));
        bool heap_first = spells(app, typed, format(app, "%s %s", heap, term.atoms.items[1])) ||
                          spells(app, typed, format(app, "%s%s", heap, term.atoms.items[1]));
        return heap_first || is_within(typed, plain_words(app, spelling)) ? FIT_PART : FIT_NONE;
    }
    const char *atoms = join(app, term.atoms, " ");
    if (spells(app, typed, spelling) || spells(app, typed, move) ||
        spells(app, typed, format(app, "%s %s", term.name, atoms))) {
        return FIT_WHOLE;
    }
    if (spells(app, typed, atoms) || spells(app, typed, spelling + strcspn(spelling, " "))) {
        return FIT_WITHOUT_VERB;
    }
    return is_within(typed, plain_words(app, spelling)) ? FIT_PART : FIT_NONE;
}

Texts moves_meant(App *app, const Board *board, Texts legal, const char *typed) {
    Texts meant = {0};
    /* Two moves may differ in nothing but marks, and each must still be playable. */
    for (size_t i = 0; i < legal.count; i++) {
        if (text_equal(legal.items[i], typed) ||
            text_equal(move_spelling(app, board, legal.items[i]), typed)) {
            push(app, &meant, legal.items[i]);
        }
    }
    Texts words = plain_words(app, typed);
    if (meant.count > 0 || words.count == 0) {
        return meant;
    }
    Fit best = FIT_PART;
    for (size_t i = 0; i < legal.count; i++) {
        Fit fit = fit_of(app, board, legal.items[i], words);
        if (fit > best) {
            best = fit;
            meant.count = 0;
        }
        if (fit == best) {
            push(app, &meant, legal.items[i]);
        }
    }
    return meant;
}
