/* simulate: many games, summed up for a designer. */
#include "base/hash.h"
#include "cli/commands.h"
#include "cli/database.h"
#include "cli/game.h"
#include "cli/match.h"
#include "cli/output.h"
#include "cli/terminal.h"

enum { RANDOM_GAMES = 10000, SEARCHED_GAMES = 100, SEARCH_PLAYOUTS = 2000 };

static void play_one_game(Match *match) {
    App *app = match->app;
    Texts record = {0};
    int64_t random_steps = get_integer(app, "random_steps", 0);
    bool has_searched = false;
    match_start(match);
    while ((int64_t)record.count < match->most_steps && !match_is_over(match)) {
        Choices choices = match_choices(match);
        Texts moves = {0};
        for (size_t role = 0; role < match->roles.count; role++) {
            Seat seat = (int64_t)record.count < random_steps ? SEAT_RANDOM : match->seats[role];
            has_searched |= seat == SEAT_COMPUTER && choices.of[role].count > 1;
            push(app, &moves, match_choose(match, role, seat, choices.of[role]));
        }
        match_step(match, moves);
        push(app, &record, join(app, moves, ""));
    }
    const char *all_moves = join(app, record, "");
    set_integer(app, "fingerprint", (int64_t)(hash_bytes(all_moves, strlen(all_moves)) >> 8U));
    set_integer(app, "has_searched", has_searched);
    set_integer(app, "steps", (int64_t)record.count);
    sql_run(app, "@add_outcome");
}

static void play_with_search(Match *match, int64_t games) {
    App *app = match->app;
    for (int64_t done = 0; done < games && !failed(&app->error); done++) {
        progress_show("playing", done, games);
        /* What one game allocates is freed before the next. */
        Arena lasting = app->arena;
        app->arena = (Arena){0};
        play_one_game(match);
        arena_free(&app->arena);
        app->arena = lasting;
    }
}

static void simulate_game(App *app, const char *name) {
    game_open(app, name);
    game_complete_and_compile(app);
    Match match = match_new(app, get_text(app, "search") ? "computer" : "random");
    if (!failed(&app->error) && match_has(&match, SEAT_HUMAN)) {
        usage_error(app, "a seat in a simulation is computer or random");
    }
    set_text(app, "watched", sql_text(app, "@watch_turn_limit"));
    set_integer(app, "most_steps", match.most_steps);
    sql_run(app, "INSERT INTO simulated VALUES (:slot, :game)");
    for (size_t role = 0; role < match.roles.count; role++) {
        if (match.seats[role] != SEAT_CHANCE) {
            set_integer(app, "role_index", (int64_t)role);
            set_text(app, "role", match.roles.items[role]);
            set_text(app, "strategy", seat_name(match.seats[role]));
            sql_run(app, "@add_seat");
        }
    }
    bool searches = match_has(&match, SEAT_COMPUTER);
    int64_t games = get_integer(app, "games", searches ? SEARCHED_GAMES : RANDOM_GAMES);
    set_integer(app, "count", games);
    if (searches) {
        play_with_search(&match, games);
    } else {
        sql_run(app, "@play_at_random");
    }
}

static void run_simulate(App *app) {
    if ((get_text(app, "playouts") || get_text(app, "random_steps")) && !get_text(app, "search") &&
        !get_text(app, "seats")) {
        usage_error(app, "--playouts and --random-steps need --search or --seats");
    }
    open_games(app);
    set_integer(app, "seed", get_integer(app, "seed", 1));
    set_integer(app, "playouts", get_integer(app, "playouts", SEARCH_PLAYOUTS));
    sql_run(app, "@begin_simulating");
    for (size_t i = 0; i < app->operands.count; i++) {
        set_integer(app, "slot", (int64_t)i + 1);
        simulate_game(app, app->operands.items[i]);
    }
    sql_run(app, "@sum_up");
    print_json(app, "@simulation_json");
    if (!wants_json(app)) {
        print_columns(app, stdout, sql_rows(app, "@simulation_table"));
        Texts remarks = sql_texts(app, "@simulation_remarks");
        say(app, "\n%s", join(app, remarks, "\n"));
    }
}

const Command SIMULATE_COMMAND = {
    .name = "simulate",
    .operands = "GAME [GAME]",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Measure each seat's wins and the length of games",
    .details = "Play is random unless you ask for search. Games that reach the turn limit are "
               "counted apart. Two games are shown side by side.",
    .example = "simulate old-rules.txt new-rules.txt --players 3",
    .options = OPTIONS(
        OPTION("games", "N", "How many to play (10000, or 100 with search)", .letter = 'n',
               .least = 1, .most = 1000000000000),
        OPTION("search", .help = "Let every seat search for its best move"),
        OPTION("seats", "LIST", .help = "Or say it by seat, as in computer,random"),
        PLAYOUTS_OPTION("The effort of a search (2000)"),
        OPTION("random-steps", "N", "Vary searched games by N random first steps", .most = 1000000),
        SEED_OPTION("Play other games for another N (1)"), GAME_OPTIONS),
    .run = run_simulate,
};
