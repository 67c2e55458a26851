/* Roles and the passing of turns. The turn's own rules say when `turn_goes_on`, when the mover is
 * `deciding` and when the mover `must_pass`. */
#include "emit/mechanics.h"

#include "base/strings.h"

/* No keyword or other constant ends in "_player", so a side may be called anything. */
static const char *role_for(Compiler *compiler, int seat) {
    const char *word = plain_word(compiler, seat_name(&compiler->seats, seat));
    const char *role = phrase(compiler, "%s_player", word);
    bool is_usable = *word;
    for (int earlier = 1; earlier < seat; earlier++) {
        is_usable = is_usable && !text_equal(compiler->roles[earlier], role);
    }
    return is_usable ? role : phrase(compiler, "player%d", seat);
}

static const char *role_in_turn(const Compiler *compiler, int index) {
    return compiler->roles[seat_in_turn(&compiler->seats, index)];
}

void write_roles(Compiler *compiler) {
    int players = compiler->seats.count;
    for (int seat = 1; seat <= players; seat++) {
        compiler->roles[seat] = role_for(compiler, seat);
    }
    heading(compiler, "Players");
    comment(compiler, "In the order of their turns.");
    for (int i = 0; i < players; i++) {
        rule(compiler, "(role %s)", role_in_turn(compiler, i));
    }
    if (compiler->dice.count) {
        rule(compiler, "(role random)");
    }
    rule(compiler, "(player ?p) (role ?p) %s", compiler->dice.count ? "(distinct ?p random)" : "");
    rule(compiler, "(same ?p ?p) (player ?p)");
    for (int i = 0; i < players; i++) {
        rule(compiler, "(followed_by %s %s)", role_in_turn(compiler, i),
             role_in_turn(compiler, i + 1));
    }
}

static void write_control(Compiler *compiler) {
    comment(compiler, "The mover keeps control until the turn is over.");
    rule(compiler, "(base (control ?p)) (player ?p)");
    rule(compiler, "(init (control %s))", role_in_turn(compiler, 0));
    rule(compiler, "keeps_control turn_goes_on");
    rule(compiler, "keeps_control earns_turn (not loses_turn)");
    rule(compiler, "(next (control ?p)) keeps_control (true (control ?p))");
    rule(compiler,
         "(next (control ?q)) (not keeps_control) (true (control ?p)) (followed_by ?p ?q)");
    comment(compiler, "A turn of several steps goes on from its phase.");
    rule(compiler, "midturn (true (phase ?n))");
    comment(compiler, "The first step of a turn.");
    rule(compiler, "turn_starts (not midturn) (not sits_out)");
    comment(compiler, "The first turn of the game.");
    rule(compiler, "(base opening)");
    rule(compiler, "(init opening)");
    rule(compiler, "(next opening) (true opening) turn_goes_on");
}

static void write_added_and_missed_turns(Compiler *compiler) {
    comment(compiler, "An extra turn is remembered until this one is over.");
    rule(compiler, "(base extra_turn)");
    rule(compiler, "(next extra_turn) earns_turn turn_goes_on");
    rule(compiler, "earns_turn (true extra_turn)");
    comment(compiler, "(misses ?p ?n): ?p is to miss at least ?n turns.");
    rule(compiler, "(base (misses ?p ?n)) (player ?p) (missable ?n)");
    rule(compiler, "sits_out (not midturn) (true (control ?p)) (true (misses ?p 1))");
    rule(compiler, "(will_miss ?p ?n) (true (misses ?p ?n)) (not sits_out)");
    rule(compiler, "(will_miss ?p ?n) (true (misses ?p ?n)) (not (true (control ?p)))");
    rule(compiler, "(will_miss ?p ?n) sits_out (true (control ?p)) (true (misses ?p ?m)) "
                   "(succ ?n ?m) (missable ?n)");
    rule(compiler, "(next (misses ?p ?n)) (will_miss ?p ?n)");
    rule(compiler, "loses_turn (true (control ?p)) (will_miss ?p 1)");
    rule(compiler, "must_pass sits_out");
}

static void write_idle_moves(Compiler *compiler) {
    comment(compiler, "Those with nothing to decide play noop.");
    rule(compiler, "(input ?r noop) (role ?r)");
    rule(compiler, "(legal ?p noop) (player ?p) (not (true (control ?p)))");
    rule(compiler, "(legal ?p noop) (true (control ?p)) (not deciding) (not sits_out)");
    comment(compiler, "A mover who has no move passes.");
    rule(compiler, "(input ?p pass) (player ?p) passing_is_possible");
    rule(compiler, "(legal ?p pass) must_pass (true (control ?p))");
    rule(compiler, "passes %s", tree_find(compiler->tree, "Pass") ? "(does ?p pass)" : "must_pass");
}

void write_round(Compiler *compiler) {
    heading(compiler, "Taking turns");
    write_control(compiler);
    write_added_and_missed_turns(compiler);
    write_idle_moves(compiler);
}

void write_extra_turn(Compiler *compiler, const Node *node, const char *guard, View *view) {
    (void)node, (void)view;
    comment(compiler, "The mover has the next turn too.");
    rule(compiler, "earns_turn %s", guard);
}

void write_miss_turn(Compiler *compiler, const Node *node, const char *guard, View *view) {
    (void)view;
    int turns = small_int(node, "Turns", 1);
    need_numbers(compiler, turns);
    comment(compiler, "The mover misses %d turn%s.", turns, turns == 1 ? "" : "s");
    rule(compiler, "passing_is_possible");
    write_range(compiler, "missable", 1, turns);
    for (int turn = 1; turn <= turns && !failed(compiler->tree->error); turn++) {
        rule(compiler, "(will_miss ?p %d) %s (true (control ?p))", turn, guard);
    }
}
