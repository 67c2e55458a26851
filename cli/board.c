#include "cli/board.h"

#include <time.h>

#include "cli/sql.h"
#include "cli/statics.h"

enum { SAMPLED_STEPS = 200, FEWEST_SQUARES = 4 };

Terms current_facts(App *app) {
    return terms_read(app, sql_texts(app, "SELECT value FROM json_each(:state)"));
}

const char *heap_name(App *app, int heap) {
    return heap <= ALPHABET ? format(app, "%c", 'a' + heap - 1) : format(app, "h%d", heap);
}

bool is_letter(const char *atom) {
    return atom[0] >= 'a' && atom[0] <= 'z' && !atom[1];
}

/* -1 if the atom is no coordinate. */
static int coordinate(const Term *term, size_t atom, bool in_letters) {
    const char *text = term->atoms.items[atom];
    if (in_letters) {
        return is_letter(text) ? text[0] - 'a' + 1 : -1;
    }
    int number = term_number(term, atom);
    return number < LONGEST_SIDE ? number : -1;
}

static bool read_square(const Grid *grid, const Term *term, size_t atom, Square *square) {
    if (atom + 1 >= term->atoms.count) {
        return false;
    }
    *square = (Square){coordinate(term, atom, grid->columns.in_letters),
                       coordinate(term, atom + 1, grid->rows.in_letters)};
    return square->column >= 0 && square->row >= 0;
}

static bool is_on(Axis axis, int value) {
    return value >= axis.first && value <= axis.last;
}

bool grid_square_at(const Grid *grid, const Term *term, size_t atom, Square *square) {
    return grid->relation && read_square(grid, term, atom, square) &&
           is_on(grid->columns, square->column) && is_on(grid->rows, square->row);
}

const char *grid_piece(App *app, const Grid *grid, const Term *fact, Square *square) {
    if (!term_is(fact, grid->relation, grid->atom_count) ||
        !grid_square_at(grid, fact, grid->column_atom, square)) {
        return NULL;
    }
    Texts rest = {0};
    for (size_t i = 0; i < fact->atoms.count; i++) {
        if (i != grid->column_atom && i != grid->column_atom + 1) {
            push(app, &rest, fact->atoms.items[i]);
        }
    }
    return join(app, rest, " ");
}

bool grid_has_square_names(const Grid *grid) {
    return grid->relation && !grid->rows.in_letters && grid->columns.first >= 1 &&
           grid->columns.last <= ALPHABET;
}

int shape_width(const char *shape) {
    return (int)strcspn(shape, "_");
}

int shape_height(const char *shape) {
    return ((int)strlen(shape) + 1) / (shape_width(shape) + 1);
}

bool shape_has_square(const char *shape, int column, int row_from_top) {
    return row_from_top < shape_height(shape) &&
           shape[row_from_top * (shape_width(shape) + 1) + column] == 'x';
}

static void extend(Axis *axis, int value) {
    axis->first = value < axis->first ? value : axis->first;
    axis->last = value > axis->last ? value : axis->last;
}

/* The grid that facts like `model` would make, if its square starts at `atom`. */
static Grid grid_like(const Term *model, size_t atom, Terms facts) {
    Grid grid = {.relation = model->name,
                 .atom_count = model->atoms.count,
                 .column_atom = atom,
                 .columns = {LONGEST_SIDE, 0, is_letter(model->atoms.items[atom])},
                 .rows = {LONGEST_SIDE, 0, is_letter(model->atoms.items[atom + 1])}};
    for (const Term *fact = facts.items; fact < facts.items + facts.count; fact++) {
        Square square;
        if (term_is(fact, model->name, model->atoms.count)) {
            if (!read_square(&grid, fact, atom, &square)) {
                return (Grid){0};
            }
            extend(&grid.columns, square.column);
            extend(&grid.rows, square.row);
            grid.known_count += !grid.is_known[square.column][square.row];
            grid.is_known[square.column][square.row] = true;
        }
    }
    return grid;
}

/* With more atoms than a square, a piece and its owner, the board has more dimensions than two. */
static bool could_be_grid_fact(const Term *fact, bool is_compiled) {
    if (is_compiled) {
        return term_is(fact, "cell", 3);
    }
    size_t numbers = 0;
    for (size_t i = 0; i < fact->atoms.count; i++) {
        numbers += term_number(fact, i) >= 0;
    }
    return fact->atoms.count == 3 || (fact->atoms.count == 4 && numbers <= 2);
}

/* Whether letters stand for pieces, as in x and o, and so leave most of their axis unused. */
static bool is_sparse(const Grid *grid) {
    int area =
        (grid->columns.last - grid->columns.first + 1) * (grid->rows.last - grid->rows.first + 1);
    return grid->known_count < FEWEST_SQUARES || 3 * (int)grid->known_count < area;
}

/* Of each relation the first pair of atoms that will do; of those, the one with most squares. */
static Grid find_grid(App *app, Terms facts, bool is_compiled) {
    Grid best = {0};
    Texts tried = {0};
    for (const Term *fact = facts.items; fact < facts.items + facts.count; fact++) {
        if (!could_be_grid_fact(fact, is_compiled) || texts_contain(tried, fact->name)) {
            continue;
        }
        push(app, &tried, fact->name);
        for (size_t atom = 0; atom + 1 < fact->atoms.count; atom++) {
            Grid grid = grid_like(fact, atom, facts);
            if (is_compiled || !is_sparse(&grid)) {
                best = grid.known_count > best.known_count ? grid : best;
                break;
            }
        }
    }
    return best;
}

/* A game that starts with a fact for every square has a word for an empty one. */
static const char *find_blank(App *app, const Grid *grid, Terms start) {
    static const char *const BLANKS[] = {"blank", "empty", "none", "open", "b", "e"};
    Texts pieces = {0};
    for (size_t i = 0; i < start.count; i++) {
        Square square;
        const char *piece = grid_piece(app, grid, &start.items[i], &square);
        if (piece) {
            push(app, &pieces, piece);
        }
    }
    for (size_t i = 0; pieces.count >= grid->known_count && i < COUNT_OF(BLANKS); i++) {
        if (texts_contain(pieces, BLANKS[i])) {
            return BLANKS[i];
        }
    }
    return NULL;
}

/* For a game that does not list its facts with `base`: those that random play comes upon. */
static Texts sample_facts(Match match) {
    App *app = match.app;
    sql_run(app, "CREATE TEMP TABLE seen (fact TEXT PRIMARY KEY ON CONFLICT IGNORE)");
    match.random = random_new(0, 0);
    /* A slow game must not keep its player waiting. Facts that the grid then misses are listed. */
    clock_t deadline = clock() + CLOCKS_PER_SEC;
    for (int step = 0; step < SAMPLED_STEPS && clock() < deadline && !failed(&app->error); step++) {
        sql_run(app, "INSERT INTO seen SELECT value FROM json_each(:state)");
        if (match_is_over(&match)) {
            match_start(&match);
            continue;
        }
        Choices choices = match_choices(&match);
        Texts moves = {0};
        for (size_t role = 0; role < match.roles.count; role++) {
            push(app, &moves, match_choose(&match, role, SEAT_RANDOM, choices.of[role]));
        }
        match_step(&match, moves);
    }
    match_start(&match);
    return sql_texts(app, "SELECT fact FROM seen");
}

/* A move may name the sides by their position, and then only the total means anything. */
static const char *numbers_shown(App *app, const Term *move, int total) {
    int sum = 0;
    for (size_t die = 0; die < move->atoms.count; die++) {
        sum += term_number(move, die);
    }
    return sum == total ? join(app, move->atoms, "+") : format(app, "%d", total);
}

/* `outcome` is (colour TIMES HUE MOVE), (picture SPACE MOVE) or (total NUMBER MOVE). */
static const char *what_is_shown(App *app, const Track *track, const Term *outcome,
                                 const Term *move) {
    int number = term_number(outcome, 0);
    if (term_is(outcome, "colour", 2 + move->atoms.count)) {
        const char *colour = track_colour(track, outcome->atoms.items[1]);
        const char *times = number == 2 ? "double " : format(app, "%d × ", number);
        return colour ? format(app, "%s%s", number == 1 ? "" : times, colour) : NULL;
    }
    if (text_equal(outcome->name, "picture")) {
        const Space *space = track_space(track, number);
        return space ? space->picture : NULL;
    }
    return numbers_shown(app, move, number);
}

static void add_throws(App *app, Board *board, Terms outcomes) {
    for (const Term *outcome = outcomes.items; outcome < outcomes.items + outcomes.count;
         outcome++) {
        const char *start = strchr(outcome->text + 1, '(');
        if (start) {
            Term move =
                term_read(app, arena_slice(&app->arena, start, strlen(start) - 1, &app->error));
            ARENA_PUSH(&app->arena, &board->throws, &app->error,
                       (Throw){move.text, what_is_shown(app, &board->track, outcome, &move)});
        }
    }
}

static void find_throws(App *app, Board *board) {
    add_throws(app, board,
               instances(app, "(colour ?times ?hue ?move)", "(shows_colour ?move ?hue ?times)"));
    add_throws(app, board,
               instances(app, "(picture ?space ?move)", "(shows_picture ?move ?space)"));
    if (board->throws.count == 0) {
        add_throws(app, board, instances(app, "(total ?number ?move)", "(outcome ?move ?number)"));
    }
}

Board board_find(Match *match) {
    App *app = match->app;
    Board board = {.is_compiled = get_integer(app, "compiled", 0)};
    match_start(match);
    Terms facts = instances(app, "?fact", "(base ?fact)");
    facts = facts.count ? facts : terms_read(app, sample_facts(*match));
    board.grid = find_grid(app, facts, board.is_compiled);
    if (!board.is_compiled) {
        board.grid.blank = find_blank(app, &board.grid, current_facts(app));
        return board;
    }
    for (size_t i = 0; i < facts.count; i++) {
        int heap = term_is(&facts.items[i], "heap", 2) ? term_number(&facts.items[i], 0) : 0;
        board.heap_count = heap > board.heap_count ? heap : board.heap_count;
    }
    board.count_to = remarked_number(app, "The players count up to ");
    board.track = track_find(app, facts);
    if (match_has(match, SEAT_CHANCE)) {
        find_throws(app, &board);
    }
    return board;
}
