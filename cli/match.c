#include "cli/match.h"

#include "cli/sql.h"

/* A compiled game counts its own turns, so it gets all that gdl_playouts() allows. */
enum { MOST_STEPS = 10000, MOST_COMPILED_STEPS = 1000000 };

static const char *const SEAT_NAMES[] = {"human", "computer", "random", "chance"};

const char *seat_name(Seat seat) {
    return SEAT_NAMES[seat];
}

static Seat seat_called(App *app, const char *name) {
    for (Seat seat = SEAT_HUMAN; seat < SEAT_CHANCE; seat++) {
        if (text_starts_with(SEAT_NAMES[seat], name)) {
            return seat;
        }
    }
    usage_error(app, "a seat is human, computer or random, not \"%s\"", name);
    return SEAT_RANDOM;
}

Match match_new(App *app, const char *usual_seats) {
    set_integer(app, "compiled", sql_integer(app, "@is_compiled"));
    Match match = {
        .app = app,
        .roles = sql_texts(app, "SELECT value FROM json_each(gdl_roles(:gdl))"),
        .random = random_new((uint64_t)get_integer(app, "seed", 0), 0),
        .most_steps = get_integer(app, "compiled", 0) ? MOST_COMPILED_STEPS : MOST_STEPS,
    };
    const char *given = get_text(app, "seats");
    Texts names = text_split(&app->arena, given ? given : usual_seats, ", ", &app->error);
    size_t players = 0;
    Seat seat = SEAT_RANDOM;
    for (size_t role = 0; role < match.roles.count; role++) {
        if (text_equal(match.roles.items[role], "random")) {
            match.seats[role] = SEAT_CHANCE;
            continue;
        }
        seat = players < names.count ? seat_called(app, names.items[players]) : seat;
        match.seats[role] = seat;
        players++;
    }
    if (given && names.count > players) {
        usage_error(app, "--seats names %zu, but %s has %zu%s", names.count, get_text(app, "game"),
                    players, get_text(app, "tree") ? "; see --players" : "");
    }
    return match;
}

bool match_has(const Match *match, Seat seat) {
    for (size_t role = 0; role < match->roles.count; role++) {
        if (match->seats[role] == seat) {
            return true;
        }
    }
    return false;
}

void match_start(Match *match) {
    set_text(match->app, "state", sql_text(match->app, "SELECT gdl_initial(:gdl)"));
}

bool match_is_over(Match *match) {
    App *app = match->app;
    bool is_over = !sql_integer(app, "SELECT NOT gdl_terminal(:gdl, :state)");
    const char *role = is_over ? sql_text(app, "@role_with_several_goals") : NULL;
    if (role) {
        error_set(&app->error, "the game ends with more than one goal for %s; see `ludolex check`",
                  role);
    }
    return is_over;
}

Choices match_choices(Match *match) {
    App *app = match->app;
    Choices choices = {0};
    Rows legal = sql_rows(app, "SELECT role, move FROM gdl_legal(:gdl, :state)");
    for (size_t role = 0; role < match->roles.count; role++) {
        for (size_t row = 0; row < legal.count; row++) {
            if (text_equal(cell_text(legal, row, 0), match->roles.items[role])) {
                push(app, &choices.of[role], cell_text(legal, row, 1));
            }
        }
        if (choices.of[role].count == 0) {
            error_set(&app->error,
                      "%s has no legal move, but the game is not over; see "
                      "`ludolex check`",
                      match->roles.items[role]);
        }
    }
    return choices;
}

const char *match_choose(Match *match, size_t role, Seat seat, Texts legal) {
    App *app = match->app;
    if (failed(&app->error)) {
        return "";
    }
    if (seat != SEAT_COMPUTER || legal.count == 1) {
        return legal.items[random_below(&match->random, (uint32_t)legal.count)];
    }
    set_text(app, "role", match->roles.items[role]);
    set_integer(app, "search_seed", random_below(&match->random, INT32_MAX));
    const char *move = sql_text(app, "@best_move");
    return move ? move : "";
}

void match_step(Match *match, Texts moves) {
    App *app = match->app;
    set_text(app, "moves", json_array_of(app, moves));
    set_text(app, "state", sql_text(app, "SELECT gdl_next(:gdl, :state, :moves)"));
}
