#include "cli/drawing.h"

#include <ctype.h>

#include "cli/output.h"
#include "cli/terminal.h"

enum { LONGEST_HEAP_DRAWN = 40, USUAL_WIDTH = 80 };

static const char *const COLOURS[] = {"1;31", "1;36", "1;33", "1;32", "1;35", "1;34"};

/* A short name is its own symbol, and a longer one gets the first of its letters that is free. Of
 * two words, as in `white king`, the first gives its initial. */
static const char *new_symbol(Drawing *drawing, const char *piece) {
    static const char SEAT_LETTERS[] = "XOABCDEFGHIJ";
    App *app = drawing->app;
    int64_t seat = 0;
    if (text_starts_with(piece, "player") && text_to_integer(piece + strlen("player"), &seat) &&
        seat >= 1 && seat < (int64_t)sizeof SEAT_LETTERS) {
        piece = format(app, "%c%s", SEAT_LETTERS[seat - 1], piece);
    } else if (strlen(piece) <= 2 && !texts_contain(drawing->symbols, piece)) {
        return piece;
    }
    const char *second_word = isalnum((unsigned char)piece[0]) ? strchr(piece, ' ') : NULL;
    for (const char *c = second_word ? second_word : piece; *c; c++) {
        const char *symbol = second_word ? format(app, "%c%c", toupper((unsigned char)*piece), *c)
                                         : format(app, "%c", toupper((unsigned char)*c));
        if (isalnum((unsigned char)*c) && !texts_contain(drawing->symbols, symbol)) {
            return symbol;
        }
    }
    return format(app, "#%zu", drawing->symbols.count);
}

/* The position of `text` in `texts`, to which it is added if need be. */
static size_t place_in(App *app, Texts *texts, const char *text) {
    size_t index = 0;
    while (index < texts->count && !text_equal(texts->items[index], text)) {
        index++;
    }
    if (index == texts->count) {
        push(app, texts, text);
    }
    return index;
}

const char *drawing_symbol(Drawing *drawing, const char *piece) {
    App *app = drawing->app;
    size_t index = place_in(app, &drawing->pieces, piece);
    if (index == drawing->symbols.count) {
        push(app, &drawing->symbols, new_symbol(drawing, piece));
    }
    const char *first_word = arena_slice(&app->arena, piece, strcspn(piece, " "), &app->error);
    const char *colour = COLOURS[place_in(app, &drawing->coloured, first_word) % COUNT_OF(COLOURS)];
    return failed(&app->error) ? "" : styled(app, app->talk, colour, drawing->symbols.items[index]);
}

static int compare_lengths(const void *left, const void *right) {
    size_t a = strlen(*(const char *const *)left);
    size_t b = strlen(*(const char *const *)right);
    return a != b ? (a > b) - (a < b) : compare_texts(left, right);
}

/* Short names choose first, which leaves the king its k and the knight its n. */
static Texts starting_pieces(App *app, const Grid *grid) {
    Terms facts = current_facts(app);
    Texts pieces = {0};
    for (size_t i = 0; i < facts.count; i++) {
        Square square;
        const char *piece = grid_piece(app, grid, &facts.items[i], &square);
        if (piece && !text_equal(piece, grid->blank)) {
            place_in(app, &pieces, piece);
        }
    }
    if (pieces.count > 0) {
        qsort((void *)pieces.items, pieces.count, sizeof *pieces.items, compare_lengths);
    }
    return pieces;
}

Drawing drawing_new(const Match *match, const Board *board) {
    Drawing drawing = {.app = match->app, .board = board};
    Texts first = board->is_compiled ? match->roles : starting_pieces(match->app, &board->grid);
    for (size_t i = 0; i < first.count; i++) {
        if (!text_equal(first.items[i], "random")) {
            drawing_symbol(&drawing, first.items[i]);
        }
    }
    drawing.introduced = board->is_compiled ? match->roles : (Texts){0};
    return drawing;
}

const char *dim(App *app, const char *text) {
    return styled(app, app->talk, "2", text);
}

static const char *axis_label(App *app, int value, bool as_letter) {
    return dim(app, as_letter ? format(app, "%c", 'a' + value - 1) : format(app, "%d", value));
}

typedef struct {
    const char *at[LONGEST_SIDE][LONGEST_SIDE];
} Squares;

/* Adds the piece's symbol to its square, and to `legend` if it needs explaining. */
static void put_piece(Drawing *drawing, const char **square, const char *piece, Texts *legend) {
    App *app = drawing->app;
    const char *symbol = drawing_symbol(drawing, piece);
    *square = format(app, "%s%s", *square ? *square : "", symbol);
    const char *entry = format(app, "%s %s", symbol, piece);
    if (strlen(piece) > 2 && !texts_contain(drawing->introduced, piece)) {
        place_in(app, legend, entry);
    }
}

static void print_squares(Drawing *drawing, const Squares *squares) {
    App *app = drawing->app;
    const Grid *grid = &drawing->board->grid;
    bool lettered =
        grid->columns.in_letters || (grid_has_square_names(grid) && !drawing->numbers_columns);
    Rows table = {.columns.count = (size_t)(grid->columns.last - grid->columns.first + 2)};
    for (int row = grid->rows.last; row >= grid->rows.first; row--) {
        add_cell(app, &table, axis_label(app, row, grid->rows.in_letters), true);
        for (int column = grid->columns.first; column <= grid->columns.last; column++) {
            bool is_blocked = drawing->board->is_compiled && !grid->is_known[column][row];
            const char *piece = squares->at[column][row];
            add_cell(app, &table, piece ? piece : dim(app, is_blocked ? "#" : "."), false);
        }
    }
    add_cell(app, &table, "  ", true);
    for (int column = grid->columns.first; column <= grid->columns.last; column++) {
        add_cell(app, &table, axis_label(app, column, lettered), false);
    }
    print_columns(app, app->talk, table);
}

/* Gives the facts that are not on the grid. */
static Texts draw_grid(Drawing *drawing, Terms facts) {
    App *app = drawing->app;
    const Grid *grid = &drawing->board->grid;
    Squares *squares = arena_new(&app->arena, 1, sizeof *squares, &app->error);
    Texts legend = {0};
    Texts others = {0};
    for (size_t i = 0; squares && i < facts.count; i++) {
        const Term *fact = &facts.items[i];
        Square square = {0};
        const char *piece = grid_piece(app, grid, fact, &square);
        if (drawing->board->is_compiled && term_is(fact, "kind", 3) &&
            grid_square_at(grid, fact, 0, &square)) {
            piece = fact->atoms.items[2];
        }
        if (!piece) {
            push(app, &others, fact->text);
        } else if (!text_equal(piece, grid->blank)) {
            put_piece(drawing, &squares->at[square.column][square.row], piece, &legend);
        }
    }
    if (squares && grid->relation) {
        print_squares(drawing, squares);
    }
    if (legend.count > 0) {
        say_list(app, "", legend, ", ");
    }
    return others;
}

static void draw_heaps(App *app, const Board *board, Terms facts) {
    for (const Term *fact = facts.items; fact < facts.items + facts.count; fact++) {
        int size = term_is(fact, "heap", 2) ? term_number(fact, 1) : -1;
        if (size >= 0 && board->count_to) {
            say(app, "The count is at %d of %d.", board->count_to - size, board->count_to);
        } else if (size >= 0) {
            say(app, "heap %s: %2d  %.*s", heap_name(app, term_number(fact, 0)), size,
                size <= LONGEST_HEAP_DRAWN ? size : 0, "||||||||||||||||||||||||||||||||||||||||");
        }
    }
}

/* Side by side, with their tops level. */
static void draw_shapes(App *app, Texts shapes) {
    int height = 0;
    for (size_t i = 0; i < shapes.count; i++) {
        height = shape_height(shapes.items[i]) > height ? shape_height(shapes.items[i]) : height;
    }
    Rows table = {.columns.count = shapes.count};
    for (int row = -1; row < height; row++) {
        for (size_t i = 0; i < shapes.count; i++) {
            const char *squares = "";
            for (int column = 0; row >= 0 && column < shape_width(shapes.items[i]); column++) {
                bool is_filled = shape_has_square(shapes.items[i], column, row);
                squares = format(app, "%s%s", squares, is_filled ? "[]" : "  ");
            }
            add_cell(app, &table, squares, false);
        }
    }
    print_columns(app, app->talk, table);
}

static void draw_shapes_in_hand(App *app) {
    Texts shapes = sql_texts(app, "@shapes_in_hand");
    size_t room = terminal_width(app->talk) ? terminal_width(app->talk) : USUAL_WIDTH;
    for (size_t first = 0, end = 0; first < shapes.count; first = end) {
        for (size_t width = 0; end < shapes.count; end++) {
            width += 2 * (size_t)shape_width(shapes.items[end]) + 2;
            if (width > room && end > first) {
                break;
            }
        }
        draw_shapes(app, (Texts){shapes.items + first, end - first, 0});
    }
}

static const char *current_look(Drawing *drawing) {
    App *app = drawing->app;
    if (!drawing->board->is_compiled) {
        return sql_text(app, "SELECT :state");
    }
    Texts parts = sql_texts(app, "@drawn_facts");
    Rows holdings = sql_rows(app, "@holdings");
    for (size_t i = 0; i < holdings.cells.count; i++) {
        push(app, &parts, cell_text(holdings, 0, i));
    }
    return join(app, parts, " ");
}

void draw(Drawing *drawing) {
    App *app = drawing->app;
    Terms facts = current_facts(app);
    drawing->last_look = current_look(drawing);
    say(app, "%s", "");
    Texts others = draw_grid(drawing, facts);
    if (!drawing->board->is_compiled) {
        if (others.count > 0) {
            say_list(app, "", others, " ");
        }
        return;
    }
    if (drawing->board->track.last > 0) {
        draw_track(drawing, facts);
    }
    draw_heaps(app, drawing->board, facts);
    Rows holdings = sql_rows(app, "@holdings");
    for (size_t row = 0; row < holdings.count; row++) {
        const char *owner = cell_text(holdings, row, 0);
        say(app, "%s%s", *owner ? format(app, "%s ", drawing_symbol(drawing, owner)) : "",
            cell_text(holdings, row, 1));
    }
    draw_shapes_in_hand(app);
}

void draw_if_changed(Drawing *drawing) {
    if (!text_equal(current_look(drawing), drawing->last_look)) {
        draw(drawing);
    }
}
