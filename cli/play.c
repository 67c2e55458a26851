/* play: one game at the terminal. */
#include "cli/commands.h"
#include "cli/database.h"
#include "cli/drawing.h"
#include "cli/game.h"
#include "cli/moves.h"
#include "cli/output.h"
#include "cli/secrets.h"
#include "cli/statics.h"
#include "cli/terminal.h"

enum { MOST_MOVES_SUGGESTED = 12, USUAL_PLAYOUTS = 250000, USUAL_SECONDS = 3 };

/* A point at which somebody was asked, and to which `undo` goes back. */
typedef struct {
    const char *state;
    size_t steps, news;
    bool is_veiled;
} Bookmark;

typedef struct {
    App *app;
    Match match;
    Board board;
    Drawing drawing;
    Texts record; /* the joint moves so far, each in JSON */
    VECTOR(Bookmark) bookmarks;
    bool has_called_throw; /* the last step was a human's choice to roll again */
    bool may_hide;         /* the rules say what each role sees, and a human is bound by that */
    bool is_veiled;        /* the humans can no longer know the state */
    Texts news;            /* all that they have been told since */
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

static void list_moves(Table *table, const char *lead, Texts moves, size_t most) {
    App *app = table->app;
    Texts spellings = {0};
    for (size_t i = 0; i < moves.count && i < most; i++) {
        push(app, &spellings, move_spelling(app, &table->board, moves.items[i]));
    }
    if (moves.count > most) {
        push(app, &spellings, format(app, "and %zu more", moves.count - most));
    }
    say_list(app, lead, spellings, ", ");
}

static void explain(Table *table, Texts legal) {
    App *app = table->app;
    const char *how = "Press Enter to throw.";
    if (legal.count > 0) {
        bool is_shape = table->board.is_compiled && text_starts_with(legal.items[0], "(put ") &&
                        grid_has_square_names(&table->board.grid);
        how = format(app, "Type %s, such as \"%s\", or enough to tell.",
                     is_shape ? "the squares to cover" : "a move",
                     move_spelling(app, &table->board, legal.items[0]));
    }
    say(app, "%s Also: moves, hint, board, rules, undo, quit.", how);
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
    table->news.count = bookmark.news;
    table->is_veiled = bookmark.is_veiled;
    table->has_called_throw = false;
    table->drawing.last_look = NULL;
    return true;
}

/* The first search also compiles the game, which can take seconds. */
static const char *choose_for(Table *table, size_t role, Seat seat, Texts legal) {
    if (seat == SEAT_COMPUTER && legal.count > 1) {
        progress_show("thinking", 0, 0);
    }
    return match_choose(&table->match, role, seat, legal);
}

static void give_hint(Table *table, size_t role, Texts legal) {
    App *app = table->app;
    if (table->is_veiled) {
        say(app, "A hint would give away what is hidden.");
    } else {
        const char *move = choose_for(table, role, SEAT_COMPUTER, legal);
        say(app, "I would play %s.", move_spelling(app, &table->board, move));
    }
}

/* False if `line` is none of the words that ask for information. */
static bool inform(Table *table, size_t role, Texts legal, const char *line) {
    App *app = table->app;
    if (is_one_of(line, "hint") && legal.count > 0) {
        give_hint(table, role, legal);
    } else if (is_one_of(line, "moves") && legal.count > 0) {
        list_moves(table, "", legal, legal.count);
    } else if (is_one_of(line, "board") && table->is_veiled) {
        say(app, "%s", join(app, table->news, "\n"));
    } else if (is_one_of(line, "board")) {
        draw(&table->drawing);
    } else if (is_one_of(line, "rules")) {
        const char *rules = sql_text(app, "SELECT tree_describe(:tree)");
        say(app, "%s", rules ? rules : "This game has its rules in GDL only.");
    } else if (is_one_of(line, "hint moves help ?") || !*line) {
        explain(table, legal);
    } else {
        return false;
    }
    return true;
}

/* NULL, after saying why, unless `line` means just one of `legal`, or of the moves that the last
 * line left `offered`. */
static const char *read_move(Table *table, Texts legal, const char *line, Texts *offered) {
    Texts meant = moves_meant(table->app, &table->board, legal, line);
    Texts chosen = meant.count > 1 ? moves_meant(table->app, &table->board, *offered, line) : meant;
    if (chosen.count == 1) {
        return chosen.items[0];
    }
    *offered = meant;
    if (legal.count == 0) {
        explain(table, legal);
    } else {
        list_moves(table, meant.count ? "Which one? " : "That is not a legal move. You can: ",
                   meant.count ? meant : legal, MOST_MOVES_SUGGESTED);
    }
    return NULL;
}

/* One of `legal`; with none of those, "" for a throw. NULL after an undo, or at the end. */
static const char *ask_move(Table *table, size_t role, Texts legal) {
    App *app = table->app;
    const char *prompt =
        format(app, "%s%s> ", table->match.roles.items[role], legal.count ? "" : " (Enter throws)");
    const char *move = NULL;
    Texts offered = {0};
    while (!move) {
        const char *line = ask(app, prompt);
        /* A game may have a move called "exit". */
        Texts spelled = line ? moves_spelled(app, &table->board, legal, line) : (Texts){0};
        if (spelled.count == 1) {
            move = spelled.items[0];
        } else if (!line || is_one_of(line, "quit exit")) {
            table->has_quit = true;
            break;
        } else if (legal.count == 0 && (!*line || is_one_of(line, "r roll throw spin draw"))) {
            move = "";
        } else if (is_one_of(line, "undo")) {
            if (undo(table)) {
                break;
            }
        } else if (!inform(table, role, legal, line)) {
            move = read_move(table, legal, line, &offered);
        }
    }
    return move;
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
                   (Bookmark){format(app, "%s", get_text(app, "state")), table->record.count,
                              table->news.count, table->is_veiled});
        table->drawing.numbers_columns = names_a_column_alone(app, legal);
        if (!table->is_veiled) {
            draw_if_changed(&table->drawing);
        }
        if (marks == 0) {
            explain(table, legal);
        } else if (legal.count > 0 && (!table->board.grid.relation || table->is_veiled)) {
            list_moves(table, "You can: ", legal, MOST_MOVES_SUGGESTED);
        }
    }
    return ask_move(table, role, legal);
}

/* Empty after an undo, or at the end. Nobody learns another's move before making their own. */
static Texts gather_moves(Table *table, const Choices *choices, size_t mover) {
    Match *match = &table->match;
    bool human_throws =
        mover < match->roles.count && match->seats[mover] == SEAT_HUMAN && !table->has_called_throw;
    table->has_called_throw = false;
    Texts moves = {0};
    for (size_t role = 0; role < match->roles.count && !failed(&table->app->error); role++) {
        Seat seat = match->seats[role];
        Texts legal = choices->of[role];
        if (seat == SEAT_CHANCE && legal.count > 1 && human_throws &&
            !ask_human(table, mover, (Texts){0})) {
            return (Texts){0};
        }
        bool is_asked = seat == SEAT_HUMAN && legal.count > 1;
        const char *move =
            is_asked ? ask_human(table, role, legal) : choose_for(table, role, seat, legal);
        if (!move) {
            return (Texts){0};
        }
        table->has_called_throw |= is_asked && text_equal(move, "roll_again");
        push(table->app, &moves, move);
    }
    return moves;
}

static const char *tell_move(Table *table, size_t role, const char *move, size_t mover) {
    App *app = table->app;
    bool is_chance = table->match.seats[role] == SEAT_CHANCE;
    return format(app, "%s: %s",
                  role_label(table, is_chance && mover < table->match.roles.count ? mover : role),
                  (is_chance ? throw_spelling : move_spelling)(app, &table->board, move));
}

static void take_open_step(Table *table, Texts moves, size_t mover) {
    App *app = table->app;
    set_text(app, "before", get_text(app, "state"));
    match_step(&table->match, moves);
    Texts told = {0};
    for (size_t role = 0; role < moves.count; role++) {
        if (!text_equal(moves.items[role], "noop")) {
            push(app, &told, tell_move(table, role, moves.items[role], mover));
        }
    }
    const char *travel = table->board.track.last > 0 ? sql_text(app, "@travel") : NULL;
    if (told.count > 0) {
        say(app, "%s%s", join(app, told, "; "), travel ? travel : "");
    }
}

static void tell_news(Table *table, const char *news) {
    push(table->app, &table->news, news);
    say(table->app, "%s", news);
}

/* Each human learns their own move and their percepts, and no more. */
static void take_veiled_step(Table *table, Texts moves) {
    App *app = table->app;
    for (size_t role = 0; role < moves.count; role++) {
        if (table->match.seats[role] != SEAT_HUMAN) {
            continue;
        }
        if (!text_equal(moves.items[role], "noop")) {
            tell_news(table, tell_move(table, role, moves.items[role], role));
        }
        Texts percepts = percepts_of(&table->match, role, moves);
        if (percepts.count > 0) {
            tell_news(table,
                      format(app, "%s sees %s", role_label(table, role), join(app, percepts, " ")));
        }
    }
    match_step(&table->match, moves);
}

static void veil_if_hidden(Table *table, const Choices *choices, Texts moves) {
    for (size_t role = 0; table->may_hide && !table->is_veiled && role < moves.count; role++) {
        if (table->match.seats[role] == SEAT_HUMAN &&
            !step_is_plain_to(&table->match, role, choices, moves)) {
            table->is_veiled = true;
            tell_news(table, format(table->app,
                                    "From here on you are told only what the rules let you see.%s",
                                    match_has(&table->match, SEAT_COMPUTER)
                                        ? " The computer sees everything."
                                        : ""));
        }
    }
}

static void take_step(Table *table, const Choices *choices, Texts moves, size_t mover) {
    veil_if_hidden(table, choices, moves);
    if (table->is_veiled) {
        take_veiled_step(table, moves);
    } else {
        take_open_step(table, moves, mover);
    }
    push(table->app, &table->record, json_array_of(table->app, moves));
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
    say_list(app, "", seats, seats.count > 2 ? ", " : " against ");
    draw_track_key(&table->drawing);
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
            take_step(table, &choices, moves, mover);
        }
    }
}

static void run_play(App *app) {
    open_games(app);
    game_open(app, app->operands.items[0]);
    game_complete_and_compile(app);
    set_integer(app, "seed", sql_integer(app, "@any_seed"));
    if (!get_text(app, "playouts") && !get_text(app, "seconds")) {
        set_integer(app, "playouts", USUAL_PLAYOUTS);
        set_integer(app, "seconds", USUAL_SECONDS);
    }
    Table table = {.app = app, .match = match_new(app, "human,computer")};
    table.board = board_find(&table.match);
    table.drawing = drawing_new(&table.match, &table.board);
    table.may_hide =
        !table.board.is_compiled && !get_text(app, "reveal") && rules_mention(app, "sees");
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
                OPTION("reveal", .help = "Show what a GDL-II game hides from you"),
                SEED_OPTION("Throw the same dice for the same N"), GAME_OPTIONS),
    .run = run_play,
};
