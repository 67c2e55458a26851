/* The track, where pieces stand on it, and conditions about that. */
#include "emit/path.h"

#include "emit/mechanics.h"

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
    return most_pieces(compiler) > 1 || tree_find(compiler->tree, "RepeatPerDie");
}

const char *piece_at(Compiler *compiler, View view, const char *player, const char *square) {
    const char *count = has_several_pieces(compiler) ? " 1" : "";
    return fluent(compiler, view, FLUENT_AT, phrase(compiler, "%s %s%s", player, square, count));
}

static void write_routes(Compiler *compiler) {
    const Track *track = &compiler->track;
    need_numbers(compiler, track->last);
    comment(compiler, "(route ?p ?k ?s): the space is stage ?k of the player's way.");
    if (!track->is_loop) {
        rule(compiler, "(route ?p ?s ?s) (player ?p) (space ?s)");
    }
    for (int seat = 1; track->is_loop && seat <= compiler->seats.count; seat++) {
        for (int stage = 0; stage <= track->last_stage; stage++) {
            rule(compiler, "(route %s %d %d)", compiler->roles[seat], stage,
                 track_square(track, seat, stage));
        }
    }
    write_range(compiler, "stage", 0, track->is_loop ? track->last_stage : -1);
    rule(compiler, "(before ?a ?b) (succ ?a ?b) (space ?b)");
    rule(compiler, "(before ?a ?c) (succ ?a ?b) (before ?b ?c)");
}

static void write_each(Compiler *compiler, const char *relation, Integers squares) {
    for (size_t i = 0; i < squares.count; i++) {
        rule(compiler, "(%s %d)", relation, (int)squares.items[i]);
    }
}

static void write_kinds_of_space(Compiler *compiler) {
    const Tree *tree = compiler->tree;
    const Track *track = &compiler->track;
    comment(compiler, "Where pieces may always gather, are home, or never meet an enemy.");
    rule(compiler, "(haven 0)");
    if (track->start) {
        rule(compiler, "(haven %d)", track->start);
    }
    if (track->gathers_on_last) {
        rule(compiler, "(haven %d)", track->last);
    }
    write_range(compiler, "home", track->first_home, track->last);
    write_range(compiler, "private", track->length + 1, track->last);
    write_each(compiler, "private", node_ints(tree, tree_find(tree, "PrivateSquares"), "Squares"));
    comment(compiler, "(safe_from ?p ?s): the player sends nobody back from the space.");
    write_each(compiler, "safe", track_safe_squares(tree, track));
    bool entry_captures = node_flag(tree_find(tree, "SafeSquares"), "EntryCaptures");
    rule(compiler, "(safe_from ?p ?s) (safe ?s) (player ?p) %s",
         entry_captures ? phrase(compiler, "(not (route ?p %d ?s))", track->start + 1) : "");
}

static void write_track(Compiler *compiler) {
    const Track *track = &compiler->track;
    comment(compiler, "%s",
            track->is_loop ? phrase(compiler,
                                    "The loop has %d spaces; 0 is off it, and any beyond are "
                                    "each player's own lane.",
                                    track->length)
                           : "Its spaces; 0 is off it.");
    write_range(compiler, "space", 0, track->last);
    rule(compiler, "(same_space ?s ?s) (space ?s)");
    write_routes(compiler);
    write_kinds_of_space(compiler);
    write_marks(compiler);
    comment(compiler, "Connections, from one space to another.");
    Nodes connections = tree_find_all(compiler->tree, "Connection");
    for (size_t i = 0; i < connections.count; i++) {
        rule(compiler, "(connection %d %d)", small_int(connections.items[i], "From", 0),
             small_int(connections.items[i], "To", 0));
    }
}

/* The stage at which a player's piece, counted from 0, begins the game. */
static int first_stage(const Compiler *compiler, Nodes placings, int piece) {
    return small_int((size_t)piece < placings.count ? placings.items[piece] : NULL, "Square",
                     compiler->track.start);
}

static void write_first_places(Compiler *compiler, int seat) {
    const Tree *tree = compiler->tree;
    Nodes placings =
        node_find_all(tree, tree_find(tree, "RepeatActionPerPlayer"), "SetLocationOfPieces");
    for (int piece = 0; piece < pieces_on_path(compiler, seat); piece++) {
        int stage = first_stage(compiler, placings, piece);
        int height = 1;
        for (int earlier = 0; earlier < piece; earlier++) {
            height += first_stage(compiler, placings, earlier) == stage;
        }
        rule(compiler, "(init (at %s %d%s))", compiler->roles[seat],
             track_square(&compiler->track, seat, stage),
             has_several_pieces(compiler) ? phrase(compiler, " %d", height) : "");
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
}

void write_path(Compiler *compiler) {
    if (!compiler->track.last) {
        return;
    }
    heading(compiler, "The track");
    write_track(compiler);
    if (has_several_pieces(compiler)) {
        write_stacks(compiler);
    } else {
        comment(compiler, "(at ?p ?s): the piece of ?p stands on the space.");
        rule(compiler, "(base (at ?p ?s)) (player ?p) (space ?s)");
    }
    for (int seat = 1; seat <= compiler->seats.count; seat++) {
        write_first_places(compiler, seat);
    }
    comment(compiler, "(moved ?s): the piece that last moved in this turn stands on the space.");
    rule(compiler, "(base (moved ?s)) (space ?s)");
    comment(compiler, "(sent_back ?p): the latest sending back of this turn hit the player.");
    rule(compiler, "(base (sent_back ?p)) (player ?p)");
    write_parted_blockades(compiler);
}

static void keep_for_turn(Compiler *compiler, View view, Fluent which, const char *name,
                          const char *arguments) {
    rule(compiler, "(next (%s %s)) turn_goes_on %s", name, arguments,
         fluent(compiler, view, which, arguments));
}

void write_next_path(Compiler *compiler, View view) {
    const char *arguments = has_several_pieces(compiler) ? "?p ?s ?n" : "?p ?s";
    rule(compiler, "(next (at %s)) %s", arguments, fluent(compiler, view, FLUENT_AT, arguments));
    keep_for_turn(compiler, view, FLUENT_MOVED, "moved", "?s");
    keep_for_turn(compiler, view, FLUENT_SENT_BACK, "sent_back", "?p");
    keep_for_turn(compiler, view, FLUENT_UNSPENT, "unspent", "?d ?n");
}

void write_reached_end(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)node;
    comment(compiler, "The player has a piece home.");
    rule(compiler, "%s (home ?s) %s", head, piece_at(compiler, view, "?p", "?s"));
}

void write_all_pieces_home(Compiler *compiler, const Node *node, View view, const char *head) {
    if (!has_several_pieces(compiler)) {
        write_reached_end(compiler, node, view, head);
        return;
    }
    const char *away = relation_for(compiler, "away", node, view).name;
    comment(compiler, "All the player's pieces are home.");
    rule(compiler, "(%s ?p) %s (not (home ?s))", away, piece_at(compiler, view, "?p", "?s"));
    rule(compiler, "%s (player ?p) (not (%s ?p))", head, away);
}

void write_pieces_home(Compiler *compiler, View view, const char *name) {
    if (!has_several_pieces(compiler)) {
        rule(compiler, "(%s ?p 1) (home ?s) %s", name, piece_at(compiler, view, "?p", "?s"));
        return;
    }
    const char *earlier = NULL;
    for (int square = compiler->track.first_home; square <= compiler->track.last; square++) {
        const char *sum =
            square == compiler->track.last ? name : phrase(compiler, "%s_to_%d", name, square);
        const char *here = fluent(compiler, view, FLUENT_AT, phrase(compiler, "?p %d ?n", square));
        rule(compiler, "(%s ?p ?n) %s", sum, here);
        if (earlier) {
            rule(compiler, "(%s ?p ?n) (%s ?p ?n)", sum, earlier);
            rule(compiler, "(%s ?p ?all) (%s ?p ?m) %s (plus ?m ?n ?all) (owns ?p ?all)", sum,
                 earlier, here);
        }
        earlier = sum;
    }
}

void write_all_pieces_entered(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)node;
    comment(compiler, "None of the player's pieces is at the start.");
    rule(compiler, "%s (player ?p) (not %s)", head,
         piece_at(compiler, view, "?p", phrase(compiler, "%d", compiler->track.start)));
}

void write_landed_home(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)node;
    comment(compiler, "The piece that moved stands on the last space.");
    rule(compiler, "%s %s (player ?p)", head,
         fluent(compiler, view, FLUENT_MOVED, phrase(compiler, "%d", compiler->track.last)));
}

void write_captured(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)node;
    comment(compiler, "A piece was sent back.");
    rule(compiler, "%s %s (player ?p)", head, fluent(compiler, view, FLUENT_SENT_BACK, "?victim"));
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
