/* The track, where pieces stand on it, and conditions about that. */
#include "emit/path.h"

#include "emit/mechanics.h"

int path_start(const Compiler *compiler) {
    return small_int(tree_find(compiler->tree, "StartingSquare"), "Square", 0);
}

int path_end(const Compiler *compiler) {
    return small_int(tree_find(compiler->tree, "DirectedPath"), "Length", 0);
}

static int pieces_on_path(const Compiler *compiler, int seat) {
    int pieces = (int)seat_stock(&compiler->seats, seat);
    return pieces ? pieces : 1;
}

static int most_pieces(const Compiler *compiler) {
    int most = 1;
    for (int seat = 1; seat <= compiler->seats.count; seat++) {
        int pieces = pieces_on_path(compiler, seat);
        most = pieces > most ? pieces : most;
    }
    return most;
}

bool has_several_pieces(const Compiler *compiler) {
    return most_pieces(compiler) > 1;
}

const char *piece_at(Compiler *compiler, View view, const char *player, const char *square) {
    const char *count = has_several_pieces(compiler) ? " 1" : "";
    return fluent(compiler, view, FLUENT_AT, phrase(compiler, "%s %s%s", player, square, count));
}

static void write_track(Compiler *compiler) {
    const Tree *tree = compiler->tree;
    comment(compiler, "Its spaces; 0 is off it.");
    write_range(compiler, "space", 0, path_end(compiler));
    rule(compiler, "(same_space ?s ?s) (space ?s)");
    comment(compiler, "Where pieces may always gather, and where they are safe.");
    rule(compiler, "(haven 0)");
    if (path_start(compiler)) {
        rule(compiler, "(haven %d)", path_start(compiler));
    }
    rule(compiler, "(haven %d)", path_end(compiler));
    Integers safe = node_ints(tree, tree_find(tree, "SafeSquares"), "Squares");
    for (size_t i = 0; i < safe.count; i++) {
        rule(compiler, "(safe %d)", (int)safe.items[i]);
    }
    comment(compiler, "Connections, from one space to another.");
    Nodes connections = tree_find_all(tree, "Connection");
    for (size_t i = 0; i < connections.count; i++) {
        rule(compiler, "(connection %d %d)", small_int(connections.items[i], "From", 0),
             small_int(connections.items[i], "To", 0));
    }
}

static void write_stacks(Compiler *compiler) {
    int most = most_pieces(compiler);
    need_sums(compiler, most, most + 1);
    comment(compiler, "(at ?p ?s ?n): ?p has at least ?n pieces on the space.");
    for (int seat = 1; seat <= compiler->seats.count; seat++) {
        write_range(compiler, phrase(compiler, "owns %s", compiler->roles[seat]), 1,
                    pieces_on_path(compiler, seat));
    }
    rule(compiler, "(base (at ?p ?s ?n)) (owns ?p ?n) (space ?s)");
    rule(compiler, "(init (at ?p %d ?n)) (owns ?p ?n)", path_start(compiler));
}

void write_path(Compiler *compiler) {
    if (!path_end(compiler)) {
        return;
    }
    heading(compiler, "The track");
    write_track(compiler);
    if (has_several_pieces(compiler)) {
        write_stacks(compiler);
    } else {
        comment(compiler, "(at ?p ?s): the piece of ?p stands on the space.");
        rule(compiler, "(base (at ?p ?s)) (player ?p) (space ?s)");
        rule(compiler, "(init (at ?p %d)) (player ?p)", path_start(compiler));
    }
    comment(compiler, "(moved ?s): the piece that last moved in this turn stands on the space.");
    rule(compiler, "(base (moved ?s)) (space ?s)");
}

void write_next_path(Compiler *compiler, View view) {
    const char *arguments = has_several_pieces(compiler) ? "?p ?s ?n" : "?p ?s";
    rule(compiler, "(next (at %s)) %s", arguments, fluent(compiler, view, FLUENT_AT, arguments));
    rule(compiler, "(next (moved ?s)) turn_goes_on %s", fluent(compiler, view, FLUENT_MOVED, "?s"));
}

void write_reached_end(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)node;
    comment(compiler, "The player has a piece on the last space.");
    rule(compiler, "%s %s", head,
         piece_at(compiler, view, "?p", phrase(compiler, "%d", path_end(compiler))));
}

void write_all_pieces_home(Compiler *compiler, const Node *node, View view, const char *head) {
    if (!has_several_pieces(compiler)) {
        write_reached_end(compiler, node, view, head);
        return;
    }
    comment(compiler, "All the player's pieces are on the last space.");
    rule(compiler, "%s %s (succ ?n ?more) (not (owns ?p ?more))", head,
         fluent(compiler, view, FLUENT_AT, phrase(compiler, "?p %d ?n", path_end(compiler))));
}

void write_landed_on(Compiler *compiler, const Node *node, View view, const char *head) {
    Integers squares = node_ints(compiler->tree, node, "Squares");
    comment(compiler, "The piece that moved stands on %s.", node_text(node, "Squares"));
    for (size_t i = 0; i < squares.count; i++) {
        rule(compiler, "%s %s (player ?p)", head,
             fluent(compiler, view, FLUENT_MOVED, phrase(compiler, "%d", (int)squares.items[i])));
    }
}

const char *owners_of_pieces(Compiler *compiler, const Node *node) {
    int square = small_int(node_child(node, "CollectionProvider"), "Square", -1);
    return square < 0 ? "(player ?p)"
                      : piece_at(compiler, (View){0}, "?p", phrase(compiler, "%d", square));
}
