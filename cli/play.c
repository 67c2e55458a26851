/* play: one game at the terminal. */
#include <strings.h>

#include "cli/commands.h"
#include "cli/database.h"
#include "cli/drawing.h"
#include "cli/game.h"
#include "cli/moves.h"
#include "cli/output.h"
#include "cli/terminal.h"

enum { MOST_MOVES_SUGGESTED = 12, USUAL_PLAYOUTS = 250000, USUAL_SECONDS = 3 };

/* A point at which somebody was asked, and to which `undo` goes back. */
typedef struct {
    const char *state;
    size_t steps;
} Bookmark;

typedef struct {
    App *app;
    Match match;
    Board board;
    Drawing drawing;
    Texts record; /* the joint moves so far, each in JSON */
    VECTOR(Bookmark) bookmarks;
    bool has_quit;
} Table;

static const char *role_label(Table *table, size_t role) {
    const char *name = table->match.roles.items[role];
    if (!table->board.is_compiled || table->match.seats[role] == SEAT_CHANCE) {
        return name;
    }
    return format(table->app, "%s %s", drawing_symbol(&table->drawing, name), name);
}

/* The role whose turn it is, in a compiled game; else the number of roles. */
static size_t find_mover(Table *table) {
    const char *state = get_text(table->app, "state");
    size_t role = table->board.is_compiled && state ? 0 : table->match.roles.count;
    while (role < table->match.roles.count &&
           !strstr(state, format(table->app, "\"(control %s)\"", table->match.roles.items[role]))) {
        role++;
    }
    return role;
}

static const char *list_moves(Table *table, Texts moves, size_t most) {
    Texts spellings = {0};
    for (size_t i = 0; i < moves.count && i < most; i++) {
        push(table->app, &spellings, move_spelling(table->app, &table->board, moves.items[i]));
    }
    const char *list = join(table->app, spellings, ", ");
    return moves.count > most
               ? format(table->app, "%s, … (\"moves\" lists all %zu)", list, moves.count)
               : list;
}

static void explain(Table *table, Texts legal) {
    if (table->board.is_compiled && legal.count > 0 && text_starts_with(legal.items[0], "(put ")) {
        say(table->app,
            "A shape is written in rows from the top, parted by _, with x for its squares. "
            "The square that you name is the bottom left of its rectangle.");
    }
    say(table->app, "%s Also: moves, hint, board, rules, undo, quit.",
        legal.count == 0
            ? "Press Enter to throw."
            : format(table->app, "Type a move, such as \"%s\", or enough of it to tell.",
                     move_spelling(table->app, &table->board, legal.items[0])));
}

static bool undo(Table *table) {
    if (table->bookmarks.count < 2) {
        say(table->app, "There is nothing to undo.");
        return false;
    }
    table->bookmarks.count -= 2;
    Bookmark bookmark = table->bookmarks.items[table->bookmarks.count];
    set_text(table->app, "state", bookmark.state);
    table->record.count = bookmark.steps;
    return true;
}

/* False if `line` is none of the words that ask for information. */
static bool inform(Table *table, size_t role, Texts legal, const char *line) {
    App *app = table->app;
    bool is_hint = !strcasecmp(line, "hint");
    bool is_list = !strcasecmp(line, "moves");
    if (is_hint && legal.count > 0) {
        const char *move = match_choose(&table->match, role, SEAT_COMPUTER, legal);
        say(app, "I would play %s.", move_spelling(app, &table->board, move));
    } else if (is_list && legal.count > 0) {
        say(app, "%s", list_moves(table, legal, legal.count));
    } else if (!strcasecmp(line, "board")) {
        draw(&table->drawing);
    } else if (!strcasecmp(line, "rules")) {
        const char *rules = sql_text(app, "SELECT tree_describe(:tree)");
        say(app, "%s", rules ? rules : "This game has its rules in GDL only.");
    } else if (is_hint || is_list || !strcasecmp(line, "help") || text_equal(line, "?") || !*line) {
        explain(table, legal);
    } else {
        return false;
    }
    return true;
}

static void refuse_move(Table *table, Texts legal, Texts meant) {
    if (legal.count == 0) {
        explain(table, legal);
    } else {
        say(table->app, meant.count ? "Which one? %s" : "That is not a legal move. You can: %s",
            list_moves(table, meant.count ? meant : legal, MOST_MOVES_SUGGESTED));
    }
}

/* One of `legal`; with none of those, "" for a throw. NULL after an undo, or at the end. */
static const char *ask_move(Table *table, size_t role, Texts legal) {
    App *app = table->app;
    const char *prompt =
        format(app, "%s%s> ", table->match.roles.items[role], legal.count ? "" : " (Enter throws)");
    for (;;) {
        const char *line = ask(app, prompt);
        if (!line || !strcasecmp(line, "quit") || !strcasecmp(line, "exit")) {
            table->has_quit = true;
            return NULL;
        }
        if (legal.count == 0 &&
            (!*line || !strcasecmp(line, "roll") || !strcasecmp(line, "throw"))) {
            return "";
        }
        Texts meant = moves_meant(app, &table->board, legal, line);
        if (meant.count == 1) {
            return meant.items[0];
        }
        if (!strcasecmp(line, "undo")) {
            if (undo(table)) {
                return NULL;
            }
        } else if (!inform(table, role, legal, line)) {
            refuse_move(table, legal, meant);
        }
    }
}

static bool names_a_column_alone(App *app, Texts legal) {
    Term move = term_read(app, legal.count ? legal.items[0] : "");
    return term_number(&move, 0) >= 0 && term_number(&move, 1) < 0;
}

static const char *ask_human(Table *table, size_t role, Texts legal) {
    App *app = table->app;
    size_t marks = table->bookmarks.count;
    if (marks == 0 || table->bookmarks.items[marks - 1].steps != table->record.count) {
        ARENA_PUSH(&app->arena, &table->bookmarks, &app->error,
                   (Bookmark){format(app, "%s", get_text(app, "state")), table->record.count});
        table->drawing.numbers_columns = names_a_column_alone(app, legal);
        draw(&table->drawing);
        if (marks == 0) {
            explain(table, legal);
        } else if (legal.count > 0 && !table->board.grid.relation) {
            say(app, "You can: %s", list_moves(table, legal, MOST_MOVES_SUGGESTED));
        }
    }
    return ask_move(table, role, legal);
}

/* Empty after an undo, or at the end. Nobody learns another's move before making their own. */
static Texts gather_moves(Table *table, const Choices *choices, size_t mover) {
    Match *match = &table->match;
    bool human_moves = mover < match->roles.count && match->seats[mover] == SEAT_HUMAN;
    Texts moves = {0};
    for (size_t role = 0; role < match->roles.count && !failed(&table->app->error); role++) {
        Seat seat = match->seats[role];
        Texts legal = choices->of[role];
        if (seat == SEAT_CHANCE && legal.count > 1 && human_moves &&
            !ask_human(table, mover, (Texts){0})) {
            return (Texts){0};
        }
        const char *move = seat == SEAT_HUMAN && legal.count > 1
                               ? ask_human(table, role, legal)
                               : match_choose(match, role, seat, legal);
        if (!move) {
            return (Texts){0};
        }
        push(table->app, &moves, move);
    }
    return moves;
}

static void take_step(Table *table, Texts moves, size_t mover) {
    App *app = table->app;
    set_text(app, "before", get_text(app, "state"));
    match_step(&table->match, moves);
    push(app, &table->record, json_array_of(app, moves));
    Texts told = {0};
    for (size_t role = 0; role < moves.count; role++) {
        const char *move = moves.items[role];
        if (text_equal(move, "noop")) {
            continue;
        }
        bool is_chance = table->match.seats[role] == SEAT_CHANCE;
        push(app, &told,
             format(app, "%s: %s",
                    role_label(table, is_chance && mover < moves.count ? mover : role),
                    (is_chance ? throw_spelling : move_spelling)(app, &table->board, move)));
    }
    set_text(app, "told", join(app, told, "; "));
    const char *travel = table->board.last_space > 0 ? sql_text(app, "@travel") : NULL;
    if (told.count > 0) {
        say(app, "%s%s", get_text(app, "told"), travel ? travel : "");
    }
}

static void introduce(Table *table) {
    App *app = table->app;
    Texts seats = {0};
    for (size_t role = 0; role < table->match.roles.count; role++) {
        Seat seat = table->match.seats[role];
        if (seat != SEAT_CHANCE) {
            push(app, &seats, format(app, "%s (%s)", role_label(table, role), seat_name(seat)));
        }
    }
    say(app, "%s", join(app, seats, " against "));
    if (table->board.routes) {
        say(app, "%s", table->board.routes);
    }
    if (table->board.safe_spaces.count > 0) {
        say(app, "A * marks a safe space.");
    }
}

static void play_out(Table *table) {
    App *app = table->app;
    while (!table->has_quit && !match_is_over(&table->match)) {
        if ((int64_t)table->record.count >= table->match.most_steps) {
            error_set(&app->error, "the game has not ended after %zu steps", table->record.count);
        }
        Choices choices = match_choices(&table->match);
        size_t mover = find_mover(table);
        Texts moves = gather_moves(table, &choices, mover);
        if (moves.count > 0) {
            take_step(table, moves, mover);
        }
    }
}

static void run_play(App *app) {
    open_games(app);
    game_open(app, app->operands.items[0]);
    game_compile(app);
    set_integer(app, "seed", sql_integer(app, "@any_seed"));
    if (!get_text(app, "playouts") && !get_text(app, "seconds")) {
        set_integer(app, "playouts", USUAL_PLAYOUTS);
        set_integer(app, "seconds", USUAL_SECONDS);
    }
    Table table = {.app = app, .match = match_new(app, "human,computer")};
    table.board = board_find(&table.match);
    table.drawing = drawing_new(&table.match, &table.board);
    introduce(&table);
    play_out(&table);
    set_text(app, "record", format(app, "[%s]", join(app, table.record, ",")));
    set_text(app, "goals", table.has_quit ? NULL : sql_text(app, "@final_goals"));
    if (!table.has_quit) {
        draw(&table.drawing);
        set_text(app, "watched", sql_text(app, "@watch_turn_limit"));
        const char *result = sql_text(app, "@result_in_words");
        say(app, "%s", styled(app, app->talk, "1", result ? result : ""));
    }
    print_json(app, "@record_json");
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Play against the computer or another person",
    .details = "Type moves as b2, a2-a3, 4 or 2 from c; or type moves, hint, board, rules, undo "
               "or quit. Each seat is human, computer or random, and the last one named repeats.",
    .example = "play connect-four --seats computer,human",
    .options =
        OPTIONS(OPTION("seats", "LIST", .help = "Who plays, in order (human,computer)"),
                PLAYOUTS_OPTION("The computer's effort for a move; 100 is easy"),
                OPTION("seconds", "N", "Its time for a move (at most 3)", .least = 1, .most = 3600),
                SEED_OPTION("Throw the same dice for the same N"), COMPILE_OPTIONS),
    .run = run_play,
};
