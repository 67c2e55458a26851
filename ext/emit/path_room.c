/* What keeps a piece off a square, or from passing one. */
#include "emit/path.h"

static const char *stack_at(Compiler *compiler, View view, const char *player, int height) {
    if (!has_several_pieces(compiler)) {
        return height == 1 ? piece_at(compiler, view, player, "?s") : "(space ?s) never";
    }
    return fluent(compiler, view, FLUENT_AT, phrase(compiler, "%s ?s %d", player, height));
}

/* Literals for ?p and each ?s on which so many pieces of another player are in the way. */
static const char *enemies_at(Compiler *compiler, View view, int height) {
    return phrase(compiler,
                  "%s (not (haven ?s)) (not (private ?s)) (player ?p) (distinct ?p ?other)",
                  stack_at(compiler, view, "?other", height));
}

static const char *friends_at(Compiler *compiler, View view, int height) {
    return phrase(compiler, "%s (player ?p) (not (haven ?s))",
                  stack_at(compiler, view, "?p", height));
}

/* The name of (?p ?s): a blockade on the square bars ?p. */
static const char *walls(Compiler *compiler, const Node *blockade, View view) {
    Definition wall = relation_for(compiler, "wall", NULL, view);
    int size = small_int(blockade, "Size", 2);
    if (wall.is_new) {
        rule(compiler, "(%s ?p ?s) %s", wall.name, enemies_at(compiler, view, size));
    }
    if (wall.is_new && node_flag(blockade, "BarsOwn")) {
        rule(compiler, "(%s ?p ?s) %s", wall.name, friends_at(compiler, view, size));
    }
    return wall.name;
}

static void write_barred(Compiler *compiler, View view, const char *name) {
    const Node *sharing = tree_find(compiler->tree, "UniquenessRequirements");
    const Node *blockade = node_child(sharing, "Blockade");
    const Node *safe = tree_find(compiler->tree, "SafeSquares");
    int capacity =
        sharing && !node_flag(sharing, "ShareWithOwn") ? 1 : small_int(sharing, "Capacity", 0);
    if (capacity) {
        rule(compiler, "(%s ?p ?s) %s", name, friends_at(compiler, view, capacity));
    }
    if (sharing && !node_flag(sharing, "ShareWithOpponents")) {
        rule(compiler, "(%s ?p ?s) %s", name, enemies_at(compiler, view, 1));
    }
    if (safe && !node_flag(safe, "Shared")) {
        rule(compiler, "(%s ?p ?s) %s (safe_from ?p ?s)", name, enemies_at(compiler, view, 1));
    }
    if (blockade) {
        rule(compiler, "(%s ?p ?s) (%s ?p ?s)", name, walls(compiler, blockade, view));
    }
}

void write_if_room(Compiler *compiler, View view, const char *head, const char *literals) {
    const Node *safe = tree_find(compiler->tree, "SafeSquares");
    if (!tree_find(compiler->tree, "UniquenessRequirements") &&
        (!safe || node_flag(safe, "Shared"))) {
        rule(compiler, "%s %s", head, literals);
        return;
    }
    Definition barred = relation_for(compiler, "barred", NULL, view);
    if (barred.is_new) {
        write_barred(compiler, view, barred.name);
    }
    rule(compiler, "%s %s (not (%s ?p ?to))", head, literals, barred.name);
    /* A piece that comes back to its own square is not in its own way. */
    rule(compiler, "%s %s (same_space ?from ?to)", head, literals);
}

const char *way_is_clear(Compiler *compiler, const Node *move, const char *reach, View view) {
    const Node *blockade = tree_find(compiler->tree, "Blockade");
    if (!node_flag(blockade, "BarsPassing")) {
        return "";
    }
    view.guess = GUESS_NOTHING;
    Definition passes = relation_for(compiler, "passes", move, (View){0});
    if (passes.is_new) {
        rule(compiler,
             "(%s ?p ?from ?to ?s) (player ?p) %s (route ?p ?a ?from) (route ?p ?b ?to) "
             "(before ?a ?k) (before ?k ?b) (route ?p ?k ?s)",
             passes.name, reach);
    }
    Definition walled = relation_for(compiler, "walled", move, view);
    if (walled.is_new) {
        rule(compiler, "(%s ?p ?from ?to) (%s ?p ?s) (%s ?p ?from ?to ?s)", walled.name,
             walls(compiler, blockade, view), passes.name);
    }
    return phrase(compiler, "(not (%s ?p ?from ?to))", walled.name);
}

void write_parted_blockades(Compiler *compiler) {
    const Node *blockade = tree_find(compiler->tree, "Blockade");
    if (!blockade || node_flag(blockade, "MovesTogether") || !has_several_pieces(compiler)) {
        return;
    }
    comment(compiler, "(came ?o ?s): a piece of the blockade that parted on ?o in this turn stands "
                      "on ?s. Two such pieces may not meet again.");
    rule(compiler, "(base (came ?o ?s)) (space ?o) (space ?s)");
    rule(compiler,
         "(parts ?from ?to) (chooses ?from ?to) (true (control ?p)) (true (at ?p ?from %d)) "
         "(not (haven ?from))",
         small_int(blockade, "Size", 2));
    rule(compiler, "(leaves ?from) (chooses ?from ?to)");
    rule(compiler, "(next (came ?from ?from)) turn_goes_on (parts ?from ?to)");
    rule(compiler, "(next (came ?from ?to)) turn_goes_on (parts ?from ?to)");
    rule(compiler, "(next (came ?o ?to)) turn_goes_on (chooses ?from ?to) (true (came ?o ?from))");
    rule(compiler, "(next (came ?o ?s)) turn_goes_on (true (came ?o ?s)) (not (leaves ?s))");
    rule(compiler, "(rejoins ?from ?to) (true (came ?o ?from)) (true (came ?o ?to)) "
                   "(distinct ?from ?to) (not (haven ?to))");
}
