#include "cli/board.h"

#include <time.h>

#include "cli/sql.h"

enum { SAMPLED_STEPS = 200, FEWEST_SQUARES = 4 };

Terms current_facts(App *app) {
    return terms_read(app, sql_texts(app, "SELECT value FROM json_each(:state)"));
}

const char *heap_name(App *app, int heap) {
    return heap <= ALPHABET ? format(app, "%c", 'a' + heap - 1) : format(app, "h%d", heap);
}

static bool is_letter(const char *atom) {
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

/* `term` for each way in which `sentence` holds; none if that depends on the state. */
static Texts instances(App *app, const char *term, const char *sentence) {
    set_text(app, "term", term);
    set_text(app, "sentence", sentence);
    set_text(app, "found", sql_attempt(app, "@instances_of_sentence").text);
    return sql_texts(app, "@unwrap_instances");
}

Board board_find(Match *match) {
    App *app = match->app;
    Board board = {.is_compiled = get_integer(app, "compiled", 0)};
    match_start(match);
    Texts possible = instances(app, "?fact", "(base ?fact)");
    Terms facts = terms_read(app, possible.count ? possible : sample_facts(*match));
    if (facts.count == 0) {
        return board;
    }
    board.grid = find_grid(app, facts, board.is_compiled);
    board.grid.blank = board.is_compiled ? NULL : find_blank(app, &board.grid, current_facts(app));
    for (size_t i = 0; board.is_compiled && i < facts.count; i++) {
        int space = text_equal(facts.items[i].name, "at") ? term_number(&facts.items[i], 1) : 0;
        board.last_space = space > board.last_space ? space : board.last_space;
        int heap = term_is(&facts.items[i], "heap", 2) ? term_number(&facts.items[i], 0) : 0;
        board.heap_count = heap > board.heap_count ? heap : board.heap_count;
    }
    if (board.last_space > 0) {
        board.connections =
            terms_read(app, instances(app, "(link ?from ?to)", "(connection ?from ?to)"));
        board.safe_spaces = terms_read(app, instances(app, "(safe ?space)", "(safe ?space)"));
        set_text(app, "routes",
                 json_array_of(app, instances(app, "(way ?role ?stage ?space)",
                                              "(route ?role ?stage ?space)")));
        board.routes = sql_text(app, "@routes_in_words");
    }
    if (board.is_compiled && match_has(match, SEAT_CHANCE) &&
        !strstr(get_text(app, "gdl"), "(shows_")) {
        board.throws =
            terms_read(app, instances(app, "(throw ?move ?total)", "(outcome ?move ?total)"));
    }
    return board;
}
