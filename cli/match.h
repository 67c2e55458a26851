/* One game of :gdl in progress. Its state is the parameter :state. */
#ifndef LUDOLEX_CLI_MATCH_H
#define LUDOLEX_CLI_MATCH_H

#include "base/random.h"
#include "cli/app.h"

enum { MOST_ROLES = 64 };

/* Who chooses a role's moves. Chance is GDL-II's role `random`, which takes no seat. */
typedef enum { SEAT_HUMAN, SEAT_COMPUTER, SEAT_RANDOM, SEAT_CHANCE } Seat;

typedef struct {
    App *app;
    Texts roles;
    Seat seats[MOST_ROLES];
    Random random;
    int64_t most_steps; /* after which a game is taken for endless */
} Match;

typedef struct {
    Texts of[MOST_ROLES];
} Choices;

/* Fills the seats from --seats, or else from `usual_seats`; the last one named repeats. Also sets
 * :compiled, which says that gdl_emit() wrote the game. */
Match match_new(App *app, const char *usual_seats);

bool match_has(const Match *match, Seat seat);
const char *seat_name(Seat seat);

void match_start(Match *match);

/* True after a failure too. */
bool match_is_over(Match *match);

/* Fails if some role has no move. */
Choices match_choices(Match *match);

/* One of `legal`: the best for SEAT_COMPUTER, else any. */
const char *match_choose(Match *match, size_t role, Seat seat, Texts legal);

/* `moves` has one for each role. */
void match_step(Match *match, Texts moves);

#endif
