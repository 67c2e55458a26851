/* How the game ends, and who gets what. */
#include "emit/mechanics.h"

#include "base/strings.h"
#include "emit/tallies.h"

void write_moved_last(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)node, (void)view;
    comment(compiler, "The player moved last, and the mover has no move.");
    rule(compiler, "%s mover_is_stuck (true (last_mover ?p))", head);
}

void write_cannot_move(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)node, (void)view;
    comment(compiler, "The player is on turn and has no move.");
    rule(compiler, "%s mover_is_stuck (true (control ?p))", head);
}

void write_nobody_can_move(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)node, (void)view;
    comment(compiler, "No player would have a move.");
    rule(compiler, "%s deadlock (player ?p)", head);
}

void write_just_moved(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)node, (void)view;
    comment(compiler, "The player made the latest move.");
    rule(compiler, "%s (true (last_mover ?p))", head);
}

void write_all_passed(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)node, (void)view;
    comment(compiler, "Everyone has passed since the latest move, or would have to.");
    if (relation_for(compiler, "has_passed", NULL, (View){0}).is_new) {
        rule(compiler, "(base (has_passed ?p)) (player ?p)");
        rule(compiler, "(next (has_passed ?p)) passes (true (control ?p))");
        rule(compiler, "(next (has_passed ?p)) (true (has_passed ?p)) (not makes_move)");
        rule(compiler, "someone_has_not_passed (player ?p) (not (true (has_passed ?p)))");
    }
    rule(compiler, "%s (not someone_has_not_passed) (player ?p)", head);
    rule(compiler, "%s deadlock (player ?p)", head);
}

static void write_standstills(Compiler *compiler) {
    comment(compiler, "The mover has no move.");
    rule(compiler, "mover_is_stuck nothing_to_choose");
    rule(compiler, "mover_is_stuck (not midturn) (true (control ?p)) (not (able ?p))");
    comment(compiler, "Nobody can continue.");
    rule(compiler, "someone_is_able (able ?p)");
    rule(compiler, "deadlock (not someone_is_able) (not midturn)");
    rule(compiler, "deadlock (not someone_is_able) midturn must_pass");
    comment(compiler, "Who moved last.");
    rule(compiler, "(base (last_mover ?p)) (player ?p)");
    rule(compiler, "(latest_mover ?p) makes_move (true (control ?p))");
    rule(compiler, "(latest_mover ?p) (true (last_mover ?p)) (not makes_move)");
    rule(compiler, "(next (last_mover ?p)) (latest_mover ?p)");
    comment(compiler, "The endings apply after every step, and if there is no first move.");
    rule(compiler, "(base begun)");
    rule(compiler, "(next begun) (true (control ?p))");
    rule(compiler, "endings_apply (true begun)");
    rule(compiler, "endings_apply mover_is_stuck");
}

/* `no_earlier` says that no earlier ending holds. */
static void write_ending(Compiler *compiler, const Node *node, size_t number,
                         const char *no_earlier) {
    const char *met = condition(compiler, node_child(node, "Condition"), (View){0});
    const char *who = phrase(compiler, "(%s ?p) %s", met,
                             node_text(node, "Player") ? players_meant(compiler, node) : "");
    const char *result = node_text(node, "Result");
    const Node *provider = node_child(node, "PlayerProvider");
    comment(compiler, "Ending %zu: %s.", number, result);
    rule(compiler, "ending_%zu endings_apply %s %s", number, no_earlier, who);
    rule(compiler, "over ending_%zu", number);
    if (text_equal(result, "rank")) {
        rule(compiler, "ranks ending_%zu", number);
    } else if (!text_equal(result, "draw")) {
        rule(compiler, "(%s ?p) ending_%zu %s", text_equal(result, "win") ? "winner" : "loser",
             number, provider ? owners_of_pieces(compiler, provider) : who);
    }
}

static void write_goals(Compiler *compiler) {
    comment(compiler, "A game that nobody wins or loses is drawn, and so is a shared win.");
    rule(compiler, "over deadlock");
    rule(compiler, "over out_of_turns");
    rule(compiler, "terminal over");
    rule(compiler, "shared_win (winner ?p) (winner ?q) (distinct ?p ?q)");
    rule(compiler, "(wins ?p) (winner ?p) (not shared_win)");
    rule(compiler, "(wins ?p) (loser ?q) (player ?p) (not (loser ?p))");
    rule(compiler, "decided (winner ?p)");
    rule(compiler, "decided (loser ?q) %s", compiler->seats.count > 1 ? "(wins ?p)" : "");
    rule(compiler, "(draws ?p) shared_win (winner ?p)");
    rule(compiler, "(draws ?p) over (not decided) (player ?p)");
    rule(compiler, "(goal ?p 100) (wins ?p)");
    rule(compiler, "(goal ?p 50) (draws ?p)");
    rule(compiler, "(goal ?p 0) (player ?p) (not (wins ?p)) (not (draws ?p))");
}

void write_ends(Compiler *compiler) {
    heading(compiler, "The end");
    write_standstills(compiler);
    write_turn_limit(compiler);
    Nodes endings = tree_find_all(compiler->tree, "EndRule");
    const char *no_earlier = "";
    for (size_t i = 0; i < endings.count; i++) {
        write_ending(compiler, endings.items[i], i + 1, no_earlier);
        no_earlier = phrase(compiler, "%s (not ending_%zu)", no_earlier, i + 1);
    }
    rule(compiler, "ranks deadlock %s", no_earlier);
    write_ranking(compiler);
    write_goals(compiler);
}
