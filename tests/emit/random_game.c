#include "tests/emit/random_game.h"

#include "base/random.h"
#include "base/strings.h"
#include "tests/emit/model.h"

/* Written into one buffer from left to right, since C does not order a call's arguments. */
typedef struct {
    Random random;
    Buffer text;
    Error error;
    int players, columns, rows, length, dice, faces[3];
    bool has_grid, has_track;
    bool has_heaps, has_scores, pushes_luck, has_ranking;
    bool in_turn, has_roll;
} Maker;

static int between(Maker *maker, int least, int most) {
    return least + (int)random_below(&maker->random, (uint32_t)(most - least + 1));
}

static bool one_in(Maker *maker, int odds) {
    return between(maker, 1, odds) == 1;
}

static void put(Maker *maker, const char *text) {
    buffer_add_text(&maker->text, text, &maker->error);
}

static void set(Maker *maker, const char *attribute, int least, int most) {
    buffer_format(&maker->text, &maker->error, " %s=%d", attribute, between(maker, least, most));
}

static void maybe_set(Maker *maker, int odds, const char *attribute, int least, int most) {
    if (one_in(maker, odds)) {
        set(maker, attribute, least, most);
    }
}

/* A node with one attribute and no children. */
static void leaf(Maker *maker, const char *mechanic, const char *attribute, int least, int most) {
    buffer_format(&maker->text, &maker->error, "(%s", mechanic);
    set(maker, attribute, least, most);
    put(maker, ")");
}

static int some_total(Maker *maker) {
    int total = 0;
    for (int die = 0; die < maker->dice; die++) {
        total += maker->faces[between(maker, 0, 2)];
    }
    return total;
}

static void square(Maker *maker) {
    put(maker, "(Squares");
    set(maker, "Column", 1, maker->columns);
    set(maker, "Row", 1, maker->rows);
    put(maker, ")");
}

static void line(Maker *maker) {
    static const char *const DIRECTIONS[] = {"horizontal", "vertical,diagonal", "diagonal",
                                             "horizontal,vertical,diagonal"};
    put(maker, "(Line Directions=");
    put(maker, DIRECTIONS[between(maker, 0, 3)]);
    set(maker, "Length", 2, 3);
    maybe_set(maker, 3, "Exact", 1, 1);
    if (one_in(maker, 4)) {
        put(maker, "(Squares Row=1) (Squares Row=2) (Squares Column=2)");
    }
    put(maker, ")");
}

static void grid_condition(Maker *maker) {
    int kind = between(maker, 0, 7);
    if (kind == 0) {
        put(maker, "(BoardFull)");
    } else if (kind == 1 && !maker->has_track) {
        put(maker, "(AllPlaced)");
    } else if (kind <= 3) {
        put(maker, "(Occupies");
        set(maker, "All", 0, 1);
        square(maker);
        square(maker);
        put(maker, ")");
    } else {
        line(maker);
    }
}

static void track_condition(Maker *maker) {
    if (maker->in_turn && !one_in(maker, 4)) {
        leaf(maker, "LandedOn", "Squares", 1, maker->length);
    } else {
        put(maker, one_in(maker, 2) ? "(ReachedEnd)" : "(AllPiecesHome)");
    }
}

/* A Measure that the game has, and for a HasMost or Ranking its Order. */
static void measure(Maker *maker, const char *mechanic) {
    const struct {
        bool applies;
        const char *text;
    } measures[] = {
        {maker->has_scores, "score"},
        {maker->has_scores, "score"},
        {maker->pushes_luck, "turn_total"},
        {maker->pushes_luck, "running_score"},
        {maker->has_grid, "pieces"},
        {maker->has_grid, "pieces (Squares Row=1)"},
        {maker->has_grid && !maker->has_track, "pieces_left"},
        {maker->has_track, "position"},
        {maker->has_track, "pieces_home"},
        {maker->has_heaps, "taken"},
        {true, "turns"},
    };
    int chosen = 0;
    do {
        chosen = between(maker, 0, (int)COUNT_OF(measures) - 1);
    } while (!measures[chosen].applies);
    buffer_format(&maker->text, &maker->error, "(%s Measure=%s", mechanic, measures[chosen].text);
    put(maker, !text_equal(mechanic, "HasCount") && one_in(maker, 3) ? " Order=fewest" : "");
}

static void tally_condition(Maker *maker) {
    int kind = between(maker, 0, 9);
    if (kind <= 3 && maker->has_heaps) {
        put(maker, kind ? "(TookLast" : "(HeapsEmpty");
    } else if (kind == 4 && !maker->in_turn) {
        put(maker, "(RoundOver");
    } else if (kind == 6 && maker->has_roll) {
        put(maker, one_in(maker, 2) ? "(NumberWithin Parity=odd" : "(NumberWithin");
        maybe_set(maker, 2, "AtLeast", 1, 2);
        maybe_set(maker, 2, "AtMost", 2, 4);
    } else if (kind <= 4 && maker->has_roll) {
        int face = maker->faces[between(maker, 0, 2)];
        put(maker, "(DieShows");
        set(maker, "Values", face, face);
        set(maker, "Count", 1, maker->dice);
        set(maker, "Exact", 0, 1);
    } else if (kind == 5) {
        measure(maker, "HasMost");
        set(maker, "OrLevel", 0, 1);
    } else {
        measure(maker, "HasCount");
        bool has_least = !one_in(maker, 4);
        maybe_set(maker, has_least ? 5 : 1, "AtMost", has_least ? 12 : -2, has_least ? 15 : 1);
        if (has_least) {
            set(maker, "AtLeast", 1, one_in(maker, 2) ? 4 : 12);
        }
    }
    put(maker, ")");
}

static void simple_condition(Maker *maker) {
    static const char *const STANDSTILLS[] = {"(CannotMove)", "(MovedLast)", "(NobodyCanMove)"};
    if (maker->has_roll && one_in(maker, 2)) {
        int total = some_total(maker);
        if (maker->dice > 1 && one_in(maker, 2)) {
            put(maker, "(RolledDoubles)");
        } else {
            leaf(maker, "NumberIs", "Values", total, total);
        }
    } else if (maker->in_turn && one_in(maker, 6)) {
        leaf(maker, "IsPlayer", "Player", 1, maker->players);
    } else if (!maker->in_turn && maker->has_grid && one_in(maker, 12)) {
        put(maker, STANDSTILLS[between(maker, 0, 2)]);
    } else if ((!maker->has_grid && !maker->has_track) || one_in(maker, 4)) {
        tally_condition(maker);
    } else if (maker->has_grid && (!maker->has_track || one_in(maker, 2))) {
        grid_condition(maker);
    } else {
        track_condition(maker);
    }
}

static void condition(Maker *maker, int depth) {
    static const char *const OPENINGS[] = {"(AllOf", "(AnyOf", "(ForOpponent", "(ForEveryone",
                                           "(Not"};
    if (!depth || !one_in(maker, 3)) {
        simple_condition(maker);
        return;
    }
    int kind = between(maker, 0, maker->in_turn || one_in(maker, 3) ? 4 : 3);
    put(maker, OPENINGS[kind]);
    condition(maker, depth - 1);
    if (kind < 2) {
        condition(maker, depth - 1);
    }
    put(maker, ")");
}

static void sequence(Maker *maker, int depth, int most_actions);

static void choice(Maker *maker, int depth) {
    put(maker, "(Choice (MoveOptions");
    for (int options = one_in(maker, 4) ? 2 : 1; options > 0; options--) {
        put(maker, "(PlacePiece");
        maybe_set(maker, 3, "Gravity", 1, 1);
        maybe_set(maker, 8, "Player", 1, maker->players);
        if (one_in(maker, 5)) {
            condition(maker, 1);
        }
        put(maker, ")");
    }
    put(maker, ")");
    sequence(maker, depth - 1, depth > 0 && one_in(maker, 3));
    put(maker, ")");
}

static void move(Maker *maker) {
    bool throws_itself = maker->dice && one_in(maker, 6);
    put(maker, "(MovePiecesFixedDistance");
    if (throws_itself || (maker->has_roll && !one_in(maker, 4))) {
        int total = some_total(maker);
        put(maker, " Distance=roll");
        if (one_in(maker, 4)) {
            set(maker, "EnterOn", total, total);
            put(maker, one_in(maker, 2) ? " EnterTo=distance" : " EnterTo=first_square");
        }
    } else {
        set(maker, "Distance", -2, 5);
    }
    set(maker, "RequireFullMove", 0, 1);
    set(maker, "Bounce", 0, 1);
    if (one_in(maker, 12)) {
        leaf(maker, "GatherPiecesFromQuery", "Square", 0, 2);
    }
    put(maker, throws_itself ? ROLL ")" : ")");
    put(maker, one_in(maker, 5) ? "" : "(FollowConnection)");
    put(maker, one_in(maker, 3) ? "(SendBack)" : "");
}

static void take(Maker *maker, int depth) {
    static const char *const LIMITS[] = {"AnyAmount=1",    "Most=3",    "Amounts=1,3,4",
                                         "Least=2 Most=4", "Most=roll", "Least=roll Most=roll"};
    put(maker, "(Choice (MoveOptions");
    for (int options = one_in(maker, 4) ? 2 : 1; options > 0; options--) {
        put(maker, "(TakeFromHeap ");
        put(maker, LIMITS[between(maker, 0, maker->has_roll ? 5 : 3)]);
        maybe_set(maker, 3, "Overdraw", 1, 1);
        maybe_set(maker, 8, "Player", 1, maker->players);
        if (one_in(maker, 5)) {
            condition(maker, 1);
        }
        put(maker, ")");
    }
    put(maker, ")");
    if (maker->has_scores && one_in(maker, 2)) {
        put(maker, "(ActionSequence");
        leaf(maker, "AddScore Per=taken", "Amount", -1, 3);
        put(maker, ")");
    } else {
        sequence(maker, depth - 1, depth > 0 && one_in(maker, 3));
    }
    put(maker, ")");
}

static void score(Maker *maker) {
    put(maker, "(AddScore");
    if (maker->has_roll && !one_in(maker, 3)) {
        put(maker, " Amount=roll");
        maybe_set(maker, 3, "Multiplier", -2, 3);
    } else {
        set(maker, "Amount", -3, 9);
    }
    bool is_pending = maker->pushes_luck && !one_in(maker, 4);
    put(maker, is_pending ? " Pending=1)" : one_in(maker, 5) ? " Opponents=1)" : ")");
}

static void main_action(Maker *maker, int depth) {
    bool has_board = maker->has_grid || maker->has_track;
    if (maker->has_heaps && (!has_board || one_in(maker, 2))) {
        take(maker, depth);
    } else if (!has_board) {
        score(maker);
    } else if (maker->has_grid && (!maker->has_track || one_in(maker, 2))) {
        choice(maker, depth);
    } else {
        move(maker);
    }
}

static void conditional(Maker *maker, int depth) {
    put(maker, "(ConditionalAction");
    condition(maker, 2);
    for (int branches = between(maker, 1, 2); branches > 0; branches--) {
        sequence(maker, depth - 1, 2);
    }
    put(maker, ")");
}

static void repeat(Maker *maker, int depth) {
    put(maker, "(RepeatAction");
    if (maker->has_roll && one_in(maker, 2)) {
        put(maker, " Times=roll");
    } else {
        set(maker, "Times", 1, 2);
    }
    maybe_set(maker, 3, "OpeningTimes", 1, 3);
    maybe_set(maker, 4, "Player", 1, maker->players);
    sequence(maker, depth - 1, 2);
    put(maker, ")");
}

static void action(Maker *maker, int depth) {
    int kind = between(maker, 0, 15);
    if (kind <= 3 && depth > 0) {
        conditional(maker, depth);
    } else if (kind <= 5 && depth > 0) {
        repeat(maker, depth);
    } else if (kind == 6 && maker->dice) {
        put(maker, ROLL);
        maker->has_roll = true;
    } else if (kind == 7) {
        put(maker, depth < 2 ? "(EndTurn)" : "");
    } else if (kind == 8) {
        put(maker, depth < 2 ? "(ExtraTurn)" : "");
    } else if (kind == 9) {
        leaf(maker, "MissTurn", "Turns", 1, 2);
    } else if (kind == 10 && maker->has_track) {
        put(maker, "(SetLocationOfPieces");
        maybe_set(maker, 2, "Square", 0, maker->length);
        put(maker, ")");
    } else if (kind == 11 && maker->has_scores) {
        leaf(maker, "SetScore", "Score", 0, 3);
    } else if (kind == 12 && maker->has_scores) {
        score(maker);
    } else {
        main_action(maker, depth);
    }
}

static void sequence(Maker *maker, int depth, int most_actions) {
    bool had_roll = maker->has_roll;
    put(maker, "(ActionSequence");
    for (int left = most_actions ? between(maker, 1, most_actions) : 0; left > 0; left--) {
        action(maker, depth);
    }
    put(maker, ")");
    maker->has_roll = had_roll;
}

static void turn(Maker *maker) {
    maker->in_turn = true;
    if (one_in(maker, 4)) {
        action(maker, 2);
    }
    if (maker->dice) {
        put(maker, ROLL);
        maker->has_roll = true;
    }
    if (maker->dice && maker->has_grid && !maker->has_track) {
        put(maker, REPEAT("Times=roll", PLACE));
    } else {
        main_action(maker, 2);
    }
    if (maker->has_heaps && !strstr(buffer_text(&maker->text), "TakeFromHeap")) {
        take(maker, 1);
    }
    if (maker->pushes_luck) {
        conditional(maker, 2);
    }
    if (maker->has_scores) {
        score(maker);
    }
    put(maker, maker->pushes_luck ? "(RollAgainOrHold)" : "");
    for (int more = between(maker, 0, 2); more > 0; more--) {
        action(maker, 2);
    }
    maker->in_turn = maker->has_roll = false;
}

static void track(Maker *maker) {
    put(maker, "(DirectedPath");
    set(maker, "Length", maker->length, maker->length);
    put(maker, "(ExtraConnections");
    for (int from = 1; from < maker->length; from++) {
        int to = between(maker, 0, maker->length);
        if (to != from && one_in(maker, 4)) {
            buffer_format(&maker->text, &maker->error, "(Connection From=%d To=%d)", from, to);
        }
    }
    put(maker, ") (SquareProperties");
    leaf(maker, "SafeSquares", "Squares", 1, maker->length);
    put(maker, ")");
    if (one_in(maker, 3)) {
        put(maker, "(UniquenessRequirements");
        set(maker, "ShareWithOwn", 0, 1);
        set(maker, "ShareWithOpponents", 0, 1);
        put(maker, ")");
    }
    put(maker, ")");
}

static void areas(Maker *maker) {
    if (maker->has_grid) {
        buffer_format(&maker->text, &maker->error, "(Grid Columns=%d Rows=%d", maker->columns,
                      maker->rows);
        if (one_in(maker, 3)) {
            put(maker, "(BlockedSquares");
            square(maker);
            put(maker, ")");
        }
        put(maker, ")");
    }
    if (maker->has_track) {
        track(maker);
    }
    if (maker->has_heaps) {
        put(maker, "(Heaps");
        set(maker, "Sizes", 4, MODEL_HEAP_SIZE);
        put(maker, one_in(maker, 2) ? ",3)" : ")");
    }
}

static void pieces(Maker *maker) {
    if (maker->has_grid != maker->has_track && !one_in(maker, 3)) {
        leaf(maker, "GamePiece", "Count", 1, maker->has_grid ? 6 : 3);
        if (one_in(maker, 3)) {
            leaf(maker, "GamePiece Owner=1", "Count", 1, 4);
        }
    }
    if (maker->dice) {
        buffer_format(&maker->text, &maker->error, "(Randomizer Count=%d Faces=%d,%d,%d)",
                      maker->dice, maker->faces[0], maker->faces[1], maker->faces[2]);
    }
}

static void setup(Maker *maker) {
    if (maker->has_grid && one_in(maker, 3)) {
        put(maker, "(StartingPieces");
        set(maker, "Player", 1, maker->players);
        square(maker);
        put(maker, ")");
    }
    if (maker->has_track && one_in(maker, 3)) {
        leaf(maker, "StartingSquare", "Square", 1, 2);
    }
    if (maker->has_scores) {
        put(maker, "(Scores");
        maybe_set(maker, 3, "Start", 1, 9);
        maybe_set(maker, 3, "StopAtZero", 1, 1);
        maybe_set(maker, 4, "Limit", 9, 20);
        put(maker, ")");
    }
}

static void rankings(Maker *maker) {
    for (int count = maker->has_ranking ? between(maker, 1, 2) : 0; count > 0; count--) {
        measure(maker, "Ranking");
        maybe_set(maker, 4, "TieWinner", 1, maker->players);
        put(maker, ")");
    }
}

static void ends(Maker *maker) {
    static const char *const RESULTS[] = {"win", "lose", "draw"};
    if (maker->has_scores) {
        put(maker, "(EndRule Result=win");
        leaf(maker, "HasCount Measure=score", "AtLeast", 15, 120);
        put(maker, ")");
    }
    for (int i = 0, count = between(maker, 1, 3); i < count; i++) {
        put(maker, "(EndRule Result=");
        bool ranks = maker->has_ranking && one_in(maker, 2);
        put(maker, ranks ? "rank" : RESULTS[between(maker, 0, i ? 2 : 1)]);
        maybe_set(maker, 6, "Player", 1, maker->players);
        condition(maker, 2);
        if (maker->has_track && one_in(maker, 5)) {
            put(maker, "(OwnersOfPieces");
            leaf(maker, "GatherPiecesFromQuery", "Square", maker->length - 1, maker->length);
            put(maker, ")");
        }
        put(maker, ")");
    }
    rankings(maker);
}

static const char *part(Maker *maker, void (*write)(Maker *maker), Arena *arena) {
    write(maker);
    return buffer_finish(&maker->text, arena, &maker->error);
}

Game random_game(uint64_t seed, Arena *arena) {
    Maker maker = {.random = random_new(seed, 0)};
    int family = between(&maker, 0, 6);
    maker.has_grid = family <= 2;
    maker.has_track = family >= 2 && family <= 4;
    maker.has_heaps = family == 5 || one_in(&maker, 8);
    maker.has_scores = family == 6 || one_in(&maker, 4);
    maker.has_ranking = one_in(&maker, 3);
    maker.players = between(&maker, 1, 3);
    maker.columns = between(&maker, 3, 4);
    maker.rows = between(&maker, 3, 4);
    maker.length = between(&maker, 4, 12);
    maker.dice = one_in(&maker, maker.has_track ? 5 : 2) ? 0 : between(&maker, 1, 2);
    maker.pushes_luck = maker.has_scores && maker.dice && one_in(&maker, 2);
    for (int side = 0; side < 3; side++) {
        maker.faces[side] = between(&maker, side ? 1 : 0, 3);
    }
    Game game = {.players = arena_format(arena, &maker.error, "MinNumPlayers=%d", maker.players)};
    game.round = arena_format(arena, &maker.error, "(StartingPlayer Player=%d)",
                              between(&maker, 1, maker.players));
    game.areas = part(&maker, areas, arena);
    game.pieces = part(&maker, pieces, arena);
    game.setup = part(&maker, setup, arena);
    game.turn = part(&maker, turn, arena);
    game.ends = part(&maker, ends, arena);
    assert_no_error(&maker.error);
    return game;
}
