/* The actions that move pieces on the track. */
#include "base/strings.h"
#include "emit/mechanics.h"
#include "emit/path.h"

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

/* Writes (`shift` ?from ?to) for what `literals` bind, where the mover has room. On a loop, a
 * square may be off the mover's route. */
static void write_forced_shift(Compiler *compiler, const char *shift, const char *guard, View view,
                               const char *literals) {
    write_if_room(compiler, view, phrase(compiler, "(%s ?from ?to)", shift),
                  phrase(compiler, "%s (true (control ?p)) %s %s", guard, literals,
                         compiler->track.is_loop ? "(route ?p ?stage ?to)" : ""));
}

static const char *reach_of(Compiler *compiler, const Node *move) {
    return node_is(move, "MovePiecesToMatch") ? match_reach(compiler, move)
                                              : path_reach(compiler, move);
}

/* Literals that bind ?d to what chance gave the move, or "" if any ?d of its reach will do. */
static const char *given_by_chance(Compiler *compiler, const Node *move, View view) {
    const char *distance = node_text(move, "Distance");
    int64_t fixed = 0;
    if (view.guess != GUESS_NOTHING || text_to_integer(distance, &fixed)) {
        return "";
    }
    if (node_is(move, "MovePiecesToMatch")) {
        return outcome_thrown(compiler, move, view, "?d");
    }
    return dice_spent_by(move) ? spendable_now(compiler, dice_spent_by(move))
                               : number_thrown(compiler, move, distance, view, "?d");
}

/* Literals that bind ?from, ?d and ?to for each piece of ?p that can get somewhere. */
static const char *movable(Compiler *compiler, const Node *move, View view) {
    const char *reach = reach_of(compiler, move);
    const char *given = given_by_chance(compiler, move, view);
    const char *clear = way_is_clear(compiler, move, reach, view);
    int square = small_int(node_child(move, "CollectionProvider"), "Square", -1);
    return phrase(compiler, "%s %s %s %s %s", piece_at(compiler, view, "?p", "?from"),
                  square < 0 ? "" : phrase(compiler, "(same_space ?from %d)", square), given, reach,
                  clear);
}

static void write_piece_choice(Compiler *compiler, const Node *move, const char *guard,
                               const char *shift) {
    const char *literals = movable(compiler, move, (View){0});
    const char *spent = dice_spent_by(move) ? " ?d" : "";
    const char *term = phrase(compiler, "(move ?from ?to%s)", spent);
    const char *option = phrase(compiler, "(%s_option ?p ?from ?to%s)", shift, spent);
    comment(compiler, "The mover chooses a piece to move.");
    write_if_room(
        compiler, (View){0}, option,
        phrase(compiler, "%s (true (control ?p)) %s (not (rejoins ?from ?to))", guard, literals));
    rule(compiler, "(input ?p %s) (player ?p) %s", term, reach_of(compiler, move));
    if (node_flag(move, "MustEnter")) {
        const char *enters =
            phrase(compiler, "%s (same_space ?from %d)", option, compiler->track.start);
        rule(compiler, "%s_enters %s", shift, enters);
        rule(compiler, "(legal ?p %s) %s", term, enters);
    }
    rule(compiler, "(legal ?p %s) %s (not %s_enters)", term, option, shift);
    rule(compiler, "(%s_possible ?p) %s", shift, option);
    write_decision(compiler, guard, phrase(compiler, "%s_possible", shift));
    rule(compiler, "(%s ?from ?to) %s (does ?p %s)", shift, guard, term);
    rule(compiler, "(chooses ?from ?to) (%s ?from ?to)", shift);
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
    if (dice_spent_by(node)) {
        write_spending(compiler, guard, view);
    }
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

/* Literals that bind ?to to where a SetLocationOfPieces puts the piece of ?p that is on ?from. */
static const char *destination(Compiler *compiler, const Node *node) {
    const Node *query = node_child(node, "LocationProvider");
    return query ? square_found(compiler, query)
                 : phrase(compiler, "(same_space ?to %d)",
                          small_int(node, "Square", compiler->track.start));
}

static bool puts_furthest(const Node *node) {
    return text_equal(node_text(node, "Piece"), "furthest");
}

/* Literals that bind ?from to the piece of ?p that is put, whether or not it just moved. */
static const char *piece_to_put(Compiler *compiler, const Node *node, View view) {
    const char *piece = piece_at(compiler, view, "?p", "?from");
    if (!puts_furthest(node)) {
        return phrase(compiler, "%s (not (owns ?p 2))", piece);
    }
    Definition lags = relation_for(compiler, "lags", NULL, view);
    if (lags.is_new) {
        rule(compiler,
             "(%s ?p ?from) %s %s (not (home ?s)) (route ?p ?a ?from) (route ?p ?b ?s) "
             "(before ?a ?b)",
             lags.name, piece, piece_at(compiler, view, "?p", "?s"));
    }
    return phrase(compiler, "%s (not (home ?from)) (not (%s ?p ?from))", piece, lags.name);
}

void write_set_location(Compiler *compiler, const Node *node, const char *guard, View *view) {
    const char *shift = effect_name(compiler, "put", *view);
    const char *to = destination(compiler, node);
    comment(compiler, "A piece is put on a space.");
    write_forced_shift(compiler, shift, guard, *view,
                       phrase(compiler, "%s %s", piece_to_put(compiler, node, *view), to));
    if (has_several_pieces(compiler) && !puts_furthest(node)) {
        write_forced_shift(
            compiler, shift, guard, *view,
            phrase(compiler, "%s %s", fluent(compiler, *view, FLUENT_MOVED, "?from"), to));
    }
    write_shift(compiler, shift, view);
}

const char *set_location_prospect(Compiler *compiler, const Node *node) {
    Definition relation = relation_for(compiler, "could_put", node, (View){0});
    const char *head = phrase(compiler, "(%s ?p)", relation.name);
    if (relation.is_new) {
        const char *piece = piece_to_put(compiler, node, (View){0});
        write_if_room(
            compiler, (View){0}, head,
            phrase(compiler, "%s %s (distinct ?from ?to)", piece, destination(compiler, node)));
        rule(compiler, "%s %s", head, moved_piece_prospect(compiler, node));
    }
    return head;
}

static void write_victims(Compiler *compiler, const char *hit, const char *guard, View *view) {
    const char *earlier = fluent(compiler, *view, FLUENT_SENT_BACK, "?p");
    view->versions[FLUENT_SENT_BACK]++;
    const char *victim = fluent(compiler, *view, FLUENT_SENT_BACK, "?p");
    rule(compiler, "%s_is_tried %s", hit, guard);
    rule(compiler, "%s (%s ?p ?s)", victim, hit);
    rule(compiler, "%s %s (not %s_is_tried)", victim, earlier, hit);
}

void write_send_back(Compiler *compiler, const Node *node, const char *guard, View *view) {
    (void)node;
    const char *hit = effect_name(compiler, "hit", *view);
    View before = *view;
    view->versions[FLUENT_AT]++;
    int start = compiler->track.start;
    const char *count = has_several_pieces(compiler) ? " ?n" : "";
    const char *piece = phrase(compiler, "?p ?s%s", count);
    const char *was = fluent(compiler, before, FLUENT_AT, piece);
    comment(compiler, "Enemy pieces where the moved piece stands go back to the start.");
    rule(compiler,
         "(%s ?p ?s) %s %s (not (haven ?s)) (not (private ?s)) (true (control ?mover)) "
         "(not (safe_from ?mover ?s)) %s (distinct ?p ?mover)",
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
    write_victims(compiler, hit, guard, view);
}
