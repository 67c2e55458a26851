/* The actions that move pieces on the track. */
#include "base/strings.h"
#include "emit/mechanics.h"
#include "emit/path.h"

/* Writes `head` for each ?p ?from ?to that `literals` bind, unless ?p may not share ?to. */
static void write_if_room(Compiler *compiler, View view, const char *head, const char *literals) {
    const Node *sharing = tree_find(compiler->tree, "UniquenessRequirements");
    bool bars_own = sharing && !node_flag(sharing, "ShareWithOwn");
    bool bars_others = sharing && !node_flag(sharing, "ShareWithOpponents");
    Definition barred = relation_for(compiler, "barred", NULL, view);
    if (barred.is_new && bars_own) {
        rule(compiler, "(%s ?p ?s) %s (not (haven ?s))", barred.name,
             piece_at(compiler, view, "?p", "?s"));
    }
    if (barred.is_new && bars_others) {
        rule(compiler, "(%s ?p ?s) %s (not (haven ?s)) (player ?p) (distinct ?p ?other)",
             barred.name, piece_at(compiler, view, "?other", "?s"));
    }
    rule(compiler, "%s %s (not (%s ?p ?to))", head, literals, barred.name);
    if (bars_own) { /* a piece that comes back to its own square is not in its own way */
        rule(compiler, "%s %s (same_space ?from ?to)", head, literals);
    }
}

static void write_lone_shift(Compiler *compiler, const char *shift, View before, View after) {
    const char *at = fluent(compiler, after, FLUENT_AT, "?p ?s");
    rule(compiler, "(%s_by ?p) %s_made (true (control ?p))", shift, shift);
    rule(compiler, "%s (%s ?from ?s) (true (control ?p))", at, shift);
    rule(compiler, "%s %s (not (%s_by ?p))", at, fluent(compiler, before, FLUENT_AT, "?p ?s"),
         shift);
}

static void write_stack_shift(Compiler *compiler, const char *shift, View before, View after) {
    const char *at = fluent(compiler, after, FLUENT_AT, "?p ?s ?n");
    const char *was = fluent(compiler, before, FLUENT_AT, "?p ?s ?n");
    const char *arrives =
        phrase(compiler, "(%s ?from ?s) (distinct ?from ?s) (true (control ?p))", shift);
    rule(compiler,
         "(%s_lifts ?p ?s ?n) (%s ?s ?to) (distinct ?s ?to) (true (control ?p)) %s "
         "(succ ?n ?more) (not %s)",
         shift, shift, was, fluent(compiler, before, FLUENT_AT, "?p ?s ?more"));
    rule(compiler, "%s %s (not (%s_lifts ?p ?s ?n))", at, was, shift);
    rule(compiler, "%s %s", piece_at(compiler, after, "?p", "?s"), arrives);
    rule(compiler, "%s %s %s (succ ?fewer ?n) (owns ?p ?n)", at, arrives,
         fluent(compiler, before, FLUENT_AT, "?p ?s ?fewer"));
}

/* Moves a piece of the mover's as (`shift` ?from ?to) says, if it says anything. */
static void write_shift(Compiler *compiler, const char *shift, View *view) {
    View before = *view;
    view->versions[FLUENT_AT]++;
    view->versions[FLUENT_MOVED]++;
    rule(compiler, "%s_made (%s ?from ?to)", shift, shift);
    if (has_several_pieces(compiler)) {
        write_stack_shift(compiler, shift, before, *view);
    } else {
        write_lone_shift(compiler, shift, before, *view);
    }
    const char *moved = fluent(compiler, *view, FLUENT_MOVED, "?s");
    rule(compiler, "%s (%s ?from ?s)", moved, shift);
    rule(compiler, "%s %s (not %s_made)", moved, fluent(compiler, before, FLUENT_MOVED, "?s"),
         shift);
}

/* Names what an action does to the pieces that `view` shows. */
static const char *effect_name(Compiler *compiler, const char *stem, View view) {
    return phrase(compiler, "%s_%d", stem, view.versions[FLUENT_AT] + 1);
}

/* Writes (`shift` ?from ?to) for what `literals` bind, where the mover has room. */
static void write_forced_shift(Compiler *compiler, const char *shift, const char *guard, View view,
                               const char *literals) {
    write_if_room(compiler, view, phrase(compiler, "(%s ?from ?to)", shift),
                  phrase(compiler, "%s (true (control ?p)) %s", guard, literals));
}

/* Literals that bind ?from and ?to for each piece of ?p that the distance lets move. */
static const char *movable(Compiler *compiler, const Node *move, View view) {
    const char *reach = path_reach(compiler, move);
    const char *distance = node_text(move, "Distance");
    int64_t fixed = 0;
    bool is_thrown = !text_to_integer(distance, &fixed) && view.guess == GUESS_NOTHING;
    int square = small_int(node_child(move, "CollectionProvider"), "Square", -1);
    return phrase(compiler, "%s %s %s (%s ?from ?d ?to)", piece_at(compiler, view, "?p", "?from"),
                  square < 0 ? "" : phrase(compiler, "(same_space ?from %d)", square),
                  is_thrown ? number_thrown(compiler, move, distance, view, "?d") : "", reach);
}

static void write_piece_choice(Compiler *compiler, const Node *move, const char *guard,
                               const char *shift) {
    const char *literals = movable(compiler, move, (View){0});
    comment(compiler, "The mover chooses a piece to move.");
    write_if_room(compiler, (View){0}, phrase(compiler, "(%s_option ?p ?from ?to)", shift),
                  phrase(compiler, "%s (true (control ?p)) %s", guard, literals));
    rule(compiler, "(input ?p (move ?from ?to)) (player ?p) (%s ?from ?d ?to)",
         path_reach(compiler, move));
    rule(compiler, "(legal ?p (move ?from ?to)) (%s_option ?p ?from ?to)", shift);
    rule(compiler, "(%s_possible ?p) (%s_option ?p ?from ?to)", shift, shift);
    write_decision(compiler, guard, phrase(compiler, "%s_possible", shift));
    rule(compiler, "(%s ?from ?to) %s (does ?p (move ?from ?to))", shift, guard);
}

void write_move_pieces(Compiler *compiler, const Node *node, const char *guard, View *view) {
    const char *shift = effect_name(compiler, "go", *view);
    if (has_several_pieces(compiler)) {
        write_piece_choice(compiler, node, guard, shift);
    } else {
        const char *literals = movable(compiler, node, *view);
        comment(compiler, "The mover's piece moves, if it can.");
        write_forced_shift(compiler, shift, guard, *view, literals);
    }
    write_shift(compiler, shift, view);
    rule(compiler, "makes_move %s_made", shift);
}

const char *move_pieces_prospect(Compiler *compiler, const Node *node) {
    Definition relation = relation_for(compiler, "could_move", node, (View){0});
    const char *head = phrase(compiler, "(%s ?p)", relation.name);
    if (relation.is_new) {
        write_if_room(compiler, (View){0}, head,
                      movable(compiler, node, (View){.guess = GUESS_HOLDS}));
    }
    return head;
}

void write_follow_connection(Compiler *compiler, const Node *node, const char *guard, View *view) {
    (void)node;
    const char *shift = effect_name(compiler, "jump", *view);
    comment(compiler, "The piece that moved takes the connection that starts where it stands.");
    write_forced_shift(compiler, shift, guard, *view,
                       phrase(compiler, "%s (connection ?from ?to)",
                              fluent(compiler, *view, FLUENT_MOVED, "?from")));
    write_shift(compiler, shift, view);
}

const char *moved_piece_prospect(Compiler *compiler, const Node *node) {
    (void)compiler, (void)node;
    return "(true (control ?p)) (true (moved ?s))";
}

/* Literals that bind ?from to the square of the only piece of ?p, and ?to to where it is put. */
static const char *only_piece_put(Compiler *compiler, const Node *node, View view) {
    return phrase(compiler, "%s (not (owns ?p 2)) (same_space ?to %d)",
                  piece_at(compiler, view, "?p", "?from"),
                  small_int(node, "Square", path_start(compiler)));
}

void write_set_location(Compiler *compiler, const Node *node, const char *guard, View *view) {
    const char *shift = effect_name(compiler, "put", *view);
    int square = small_int(node, "Square", path_start(compiler));
    comment(compiler, "The piece is put on space %d.", square);
    write_forced_shift(compiler, shift, guard, *view, only_piece_put(compiler, node, *view));
    if (has_several_pieces(compiler)) {
        write_forced_shift(compiler, shift, guard, *view,
                           phrase(compiler, "%s (same_space ?to %d)",
                                  fluent(compiler, *view, FLUENT_MOVED, "?from"), square));
    }
    write_shift(compiler, shift, view);
}

const char *set_location_prospect(Compiler *compiler, const Node *node) {
    Definition relation = relation_for(compiler, "could_put", node, (View){0});
    const char *head = phrase(compiler, "(%s ?p)", relation.name);
    if (relation.is_new) {
        write_if_room(
            compiler, (View){0}, head,
            phrase(compiler, "%s (distinct ?from ?to)", only_piece_put(compiler, node, (View){0})));
        rule(compiler, "%s %s", head, moved_piece_prospect(compiler, node));
    }
    return head;
}

void write_send_back(Compiler *compiler, const Node *node, const char *guard, View *view) {
    (void)node;
    const char *hit = effect_name(compiler, "hit", *view);
    View before = *view;
    view->versions[FLUENT_AT]++;
    int start = path_start(compiler);
    const char *count = has_several_pieces(compiler) ? " ?n" : "";
    const char *piece = phrase(compiler, "?p ?s%s", count);
    const char *was = fluent(compiler, before, FLUENT_AT, piece);
    comment(compiler, "Enemy pieces where the moved piece stands go back to the start.");
    rule(compiler, "(%s ?p ?s) %s %s (not (haven ?s)) (not (safe ?s)) %s (not (true (control ?p)))",
         hit, guard, fluent(compiler, before, FLUENT_MOVED, "?s"),
         piece_at(compiler, before, "?p", "?s"));
    rule(compiler, "%s %s (not (%s ?p ?s))", fluent(compiler, *view, FLUENT_AT, piece), was, hit);
    rule(compiler, "%s (%s ?p ?s) %s",
         fluent(compiler, *view, FLUENT_AT, phrase(compiler, "?p %d%s", start, count)), hit, was);
    if (has_several_pieces(compiler)) {
        rule(compiler, "%s (%s ?p ?s) %s %s (plus ?waiting ?n ?all) (owns ?p ?all)",
             fluent(compiler, *view, FLUENT_AT, phrase(compiler, "?p %d ?all", start)), hit, was,
             fluent(compiler, before, FLUENT_AT, phrase(compiler, "?p %d ?waiting", start)));
    }
}
