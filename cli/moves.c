#include "cli/moves.h"

#include <ctype.h>

#include "base/buffer.h"

/* More than any move has, and few enough to try against thousands of moves. */
enum { MOST_WORDS = 100 };

/* These words make no difference to how well a move fits. */
static const char FILLERS[] = "to from on at in with the column square heap";

/* Nor do these, unless the game's moves have them. */
static const char LOOSE_WORDS[] = "my and by please play go move put place drop mark "
                                  "take takes remove add say capture captures piece pile space";

static const char *const NUMBERS[] = {"one", "two",   "three", "four", "five",
                                      "six", "seven", "eight", "nine", "ten"};

static const char *square_name(App *app, Square square) {
    return format(app, "%c%d", 'a' + square.column - 1, square.row);
}

/* The verb, then the atoms, with each pair that is a square as one word. */
static Texts words_of_move(App *app, const Board *board, const Term *move) {
    const Grid *grid = &board->grid;
    Texts words = {0};
    push(app, &words, move->name);
    for (size_t i = 0; i < move->atoms.count; i++) {
        Square square;
        if (grid_has_square_names(grid) && grid_square_at(grid, move, i, &square)) {
            push(app, &words, square_name(app, square));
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

static bool goes_along_track(const Board *board, const Term *move) {
    return board->track.last > 0 && (term_is(move, "move", 2) || term_is(move, "move", 3));
}

/* The names of the squares that a move like (put xx_xo 1 1) covers; none for any other. */
static Texts covered_squares(App *app, const Board *board, const Term *move) {
    Texts squares = {0};
    Square corner;
    if (!board->is_compiled || !term_is(move, "put", 3) || !grid_has_square_names(&board->grid) ||
        !grid_square_at(&board->grid, move, 1, &corner)) {
        return squares;
    }
    const char *shape = move->atoms.items[0];
    int height = shape_height(shape);
    for (int column = 0; column < shape_width(shape) && corner.column + column <= ALPHABET;
         column++) {
        for (int row = 0; row < height; row++) {
            if (shape_has_square(shape, column, height - 1 - row)) {
                push(app, &squares,
                     square_name(app, (Square){corner.column + column, corner.row + row}));
            }
        }
    }
    return squares;
}

static const char *track_move_spelling(App *app, const Term *move) {
    const char *const *atoms = move->atoms.items;
    return format(app, "move %s to %s%s", term_number(move, 0) == 0 ? "start" : atoms[0], atoms[1],
                  move->atoms.count > 2 ? format(app, " with %s", atoms[2]) : "");
}

const char *move_spelling(App *app, const Board *board, const char *move) {
    Term term = term_read(app, move);
    if (takes_from_heap(board, &term)) {
        const char *heap = heap_name(app, term_number(&term, 0));
        return format(app, "%s %s%s", board->count_to ? "add" : "take", term.atoms.items[1],
                      board->heap_count > 1 ? format(app, " from %s", heap) : "");
    }
    if (goes_along_track(board, &term)) {
        return track_move_spelling(app, &term);
    }
    Texts covered = covered_squares(app, board, &term);
    if (covered.count > 0) {
        return format(app, "put %s", join(app, covered, " "));
    }
    if (board->is_compiled && text_equal(move, "roll_again")) {
        return "roll again";
    }
    return join(app, words_of_move(app, board, &term), " ");
}

const char *throw_spelling(App *app, const Board *board, const char *move) {
    if (!board->is_compiled) {
        return move_spelling(app, board, move);
    }
    const char *verb = text_starts_with(move, "(draw ") ? "draws" : "throws";
    for (size_t i = 0; i < board->throws.count; i++) {
        const Throw *throw = &board->throws.items[i];
        if (throw->shows && text_equal(throw->move, move)) {
            return format(app, "%s %s", verb, throw->shows);
        }
    }
    return verb;
}

/* What is typed and what is legal both pass through here, so marks, capitals and small words make
 * no difference, and a2a4 is two words. */
static Texts words_without(App *app, const char *text, const char *fillers) {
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
        if (!is_one_of(all.items[i], fillers)) {
            push(app, &words, all.items[i]);
        }
    }
    return words;
}

static Texts plain_words(App *app, const char *text) {
    return words_without(app, text, FILLERS);
}

/* Where the piece comes from and where it goes; none unless the move names just these places. */
static Texts places_of(App *app, const Board *board, const char *move) {
    Term term = term_read(app, move);
    Texts places = {0};
    Square square;
    if (goes_along_track(board, &term)) {
        return (Texts){.items = term.atoms.items, .count = 2};
    }
    for (size_t i = 0; grid_has_square_names(&board->grid) && i < term.atoms.count; i++) {
        if (grid_square_at(&board->grid, &term, i, &square)) {
            push(app, &places, square_name(app, square));
            i++;
        }
    }
    return places.count == 2 ? places : (Texts){0};
}

/* Leaves out the moves that come from a place said with "to", or go to one said with "from". */
static Texts in_direction_typed(App *app, const Board *board, Texts legal, const char *typed) {
    Texts words = words_without(app, typed, "the square space");
    Texts kept = {0};
    for (size_t move = 0; move < legal.count; move++) {
        Texts places = places_of(app, board, legal.items[move]);
        bool is_reversed = false;
        for (size_t i = 1; places.count && i < words.count; i++) {
            bool is_source = text_equal(words.items[i], places.items[0]);
            bool is_target = text_equal(words.items[i], places.items[1]);
            is_reversed |=
                is_source != is_target && text_equal(words.items[i - 1], is_source ? "to" : "from");
        }
        if (!is_reversed) {
            push(app, &kept, legal.items[move]);
        }
    }
    return kept;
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

/* A shape's squares may come in any order. */
static Fit fit_of_shape(Texts covered, Texts typed) {
    for (size_t i = 0; i < typed.count; i++) {
        if (!texts_contain(covered, typed.items[i]) && !text_equal(typed.items[i], "put")) {
            return FIT_NONE;
        }
    }
    for (size_t i = 0; i < covered.count; i++) {
        if (!texts_contain(typed, covered.items[i])) {
            return FIT_PART;
        }
    }
    return FIT_WHOLE;
}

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
    Texts covered = covered_squares(app, board, &term);
    if (covered.count > 0) {
        return fit_of_shape(covered, typed);
    }
    if (spells(app, typed, atoms) || spells(app, typed, spelling + strcspn(spelling, " "))) {
        return FIT_WITHOUT_VERB;
    }
    bool is_part = is_within(typed, plain_words(app, spelling)) ||
                   (goes_along_track(board, &term) && is_within(typed, plain_words(app, move)));
    return is_part ? FIT_PART : FIT_NONE;
}

static Texts best_fits(App *app, const Board *board, Texts legal, Texts typed) {
    Texts meant = {0};
    Fit best = FIT_PART;
    for (size_t i = 0; i < legal.count && typed.count > 0; i++) {
        Fit fit = fit_of(app, board, legal.items[i], typed);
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

static Texts words_of_all(App *app, const Board *board, Texts legal) {
    Texts spellings = {0};
    for (size_t i = 0; i < legal.count; i++) {
        push(app, &spellings, move_spelling(app, board, legal.items[i]));
    }
    return plain_words(app, join(app, spellings, " "));
}

/* "two" as 2, the "xc3" of "b2xc3" as c3, and a letter as the number of a column to drop in. */
static const char *as_moves_have_it(App *app, Texts legal, const char *word) {
    for (size_t n = 0; n < COUNT_OF(NUMBERS); n++) {
        if (text_equal(word, NUMBERS[n])) {
            return format(app, "%zu", n + 1);
        }
    }
    if (is_letter(word) && text_starts_with(legal.items[0], "(drop ")) {
        return format(app, "%d", word[0] - 'a' + 1);
    }
    return word +
           (word[0] == 'x' && islower((unsigned char)word[1]) && isdigit((unsigned char)word[2]));
}

static Texts loosened(App *app, const Board *board, Texts legal, Texts typed) {
    Texts in_use = words_of_all(app, board, legal);
    Texts words = {0};
    for (size_t i = 0; i < typed.count; i++) {
        const char *word = typed.items[i];
        bool is_loose =
            is_one_of(word, LOOSE_WORDS) || (text_equal(word, "x") && i > 0 && i + 1 < typed.count);
        if (texts_contain(in_use, word)) {
            push(app, &words, word);
        } else if (!is_loose) {
            push(app, &words, as_moves_have_it(app, legal, word));
        }
    }
    return words;
}

/* Those that are a verb alone, and start like `typed`: "h" for hold. */
static Texts abbreviated(App *app, Texts legal, Texts typed) {
    Texts meant = {0};
    for (size_t i = 0; i < legal.count && typed.count == 1; i++) {
        if (text_starts_with(legal.items[i], typed.items[0]) &&
            !strpbrk(legal.items[i], "0123456789")) {
            push(app, &meant, legal.items[i]);
        }
    }
    return meant;
}

Texts moves_spelled(App *app, const Board *board, Texts legal, const char *typed) {
    Texts meant = {0};
    for (size_t i = 0; i < legal.count; i++) {
        if (text_equal(legal.items[i], typed) ||
            text_equal(move_spelling(app, board, legal.items[i]), typed)) {
            push(app, &meant, legal.items[i]);
        }
    }
    return meant;
}

Texts moves_meant(App *app, const Board *board, Texts legal, const char *typed) {
    /* Two moves may differ in nothing but marks, and each must still be playable. */
    Texts meant = moves_spelled(app, board, legal, typed);
    if (meant.count > 0 || legal.count == 0) {
        return meant;
    }
    Texts words = plain_words(app, typed);
    legal = words.count > MOST_WORDS ? (Texts){0} : in_direction_typed(app, board, legal, typed);
    if (legal.count == 0) {
        return meant;
    }
    meant = best_fits(app, board, legal, words);
    meant = meant.count ? meant : best_fits(app, board, legal, loosened(app, board, legal, words));
    return meant.count ? meant : abbreviated(app, legal, words);
}
