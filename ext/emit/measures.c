/* What can be counted for a player, each as a numeral. */
#include "base/strings.h"
#include "emit/path.h"
#include "emit/pieces.h"
#include "emit/tallies.h"
#include "tree/tallies.h"

enum { MOST_SQUARES_PLACED_IN_TURN = 200 * SHAPE_MOST_SIDE * SHAPE_MOST_SIDE };

/* Writes the rules for the relation `name`, and returns the numeral. */
typedef Numeral MeasureWriter(Compiler *compiler, const Node *node, View view, const char *name);

static Numeral named(const char *name, double most) {
    return numeral_like(numeral_up_to(most, false), name);
}

static int squares_on_grid(const Compiler *compiler) {
    return compiler->grid.columns * compiler->grid.rows;
}

/* Defines `total` as `factor` times the squares ?x ?y of each ?p that `literals` bind. Counting a
 * column at a time keeps the ground rules near the number of squares times the number of rows. */
static void count_squares(Compiler *compiler, Numeral total, const char *literals, int factor) {
    const char *name = total.relation;
    const char *so_far =
        phrase(compiler, "(succ ?lower ?y) (row ?y) (%s_up_to ?p ?x ?lower ?m)", name);
    rule(compiler, "(%s_at ?x ?y ?p) %s", name, literals);
    rule(compiler, "(%s_up_to ?p ?x 0 0) (player ?p) (column ?x)", name);
    rule(compiler, "(%s_up_to ?p ?x ?y ?n) %s (%s_at ?x ?y ?p) (succ ?m ?n)", name, so_far, name);
    rule(compiler, "(%s_up_to ?p ?x ?y ?m) %s (not (%s_at ?x ?y ?p))", name, so_far, name);
    rule(compiler, "(%s_in_column ?p ?x ?n) (%s_up_to ?p ?x %d ?n)", name, name,
         compiler->grid.rows);
    write_total(compiler, total, phrase(compiler, "%s_in_column", name), compiler->grid.columns,
                compiler->grid.rows, factor);
}

/* Literals that bind ?x ?y ?p for each piece on the grid that the node counts. */
static const char *counted_pieces(Compiler *compiler, const Node *node, View view) {
    return phrase(compiler, "%s %s", own_piece(compiler, node, view),
                  node_child(node, "Squares") ? region(compiler, node) : "");
}

static Numeral count_pieces(Compiler *compiler, const Node *node, View view, const char *name) {
    const char *pieces = counted_pieces(compiler, node, view);
    Numeral count = named(name, squares_on_grid(compiler));
    comment(compiler, "Pieces on the grid, added up a column at a time.");
    count_squares(compiler, count, pieces, 1);
    return count;
}

/* The stock if the seat has one, else each piece of its sets, is a part (`parts` ?p ?i ?n) of what
 * is left. Returns how many parts there are, and raises `most` to the largest. */
static int write_unplaced(Compiler *compiler, const char *parts, View view, int seat,
                          bool in_squares, int *most) {
    const char *role = compiler->roles[seat];
    ShapesLeft shapes = shapes_left(compiler, view, seat);
    int stock = kinds_total(&compiler->kinds, seat);
    if (stock && !(in_squares && shapes.count)) {
        rule(compiler, "(%s %s 1 ?n) %s", parts, role,
             fluent(compiler, view, FLUENT_STOCK, phrase(compiler, "%s ?n", role)));
        *most = stock > *most ? stock : *most;
        return 1;
    }
    for (size_t i = 0; i < shapes.count; i++) {
        int size = in_squares ? shapes.items[i].squares : 1;
        rule(compiler, "(%s %s %zu %d) %s", parts, role, i + 1, size, shapes.items[i].literal);
        rule(compiler, "(%s %s %zu 0) (not %s)", parts, role, i + 1, shapes.items[i].literal);
        *most = size > *most ? size : *most;
    }
    return (int)shapes.count;
}

static Numeral count_unplaced(Compiler *compiler, const Node *node, View view, const char *name) {
    bool in_squares = text_equal(node_text(node, "Measure"), "squares_left");
    const char *parts = phrase(compiler, "%s_item", name);
    int counts[MOST_SEATS + 1] = {0};
    int count = 0;
    int most = 0;
    comment(compiler, "What each player has left to place.");
    for (int seat = 1; seat <= compiler->seats.count; seat++) {
        counts[seat] = write_unplaced(compiler, parts, view, seat, in_squares, &most);
        count = counts[seat] > count ? counts[seat] : count;
    }
    for (int seat = 1; seat <= compiler->seats.count; seat++) {
        for (int part = counts[seat] + 1; part <= count; part++) {
            rule(compiler, "(%s %s %d 0)", parts, compiler->roles[seat], part);
        }
    }
    Numeral total = named(name, (double)count * most);
    write_total(compiler, total, parts, count, most, 1);
    return total;
}

static Numeral count_score(Compiler *compiler, const Node *node, View view, const char *name) {
    (void)node, (void)name;
    return points_in(compiler, view, FLUENT_SCORE);
}

static Numeral count_turn_total(Compiler *compiler, const Node *node, View view, const char *name) {
    (void)node, (void)name;
    return points_in(compiler, view, FLUENT_TURN_TOTAL);
}

static Numeral count_running_score(Compiler *compiler, const Node *node, View view,
                                   const char *name) {
    (void)node;
    Numeral score = points_in(compiler, view, FLUENT_SCORE);
    Numeral sum = numeral_like(score, name);
    write_sum(compiler, sum, score, points_in(compiler, view, FLUENT_TURN_TOTAL));
    return sum;
}

static Numeral count_position(Compiler *compiler, const Node *node, View view, const char *name) {
    (void)node;
    int last = compiler->track.last_stage;
    const char *piece =
        phrase(compiler, "%s (route ?p ?n ?at)", piece_at(compiler, view, "?p", "?at"));
    need_numbers(compiler, last);
    if (has_several_pieces(compiler)) {
        rule(compiler, "(%s_passed ?p ?s) %s (succ ?s ?n)", name, piece);
        rule(compiler, "(%s_passed ?p ?s) (succ ?s ?n) (%s_passed ?p ?n)", name, name);
    }
    Numeral square = named(name, last);
    write_product(compiler, square, phrase(compiler, "%s (not (%s_passed ?p ?n))", piece, name),
                  last, 1);
    return square;
}

static Numeral count_pieces_home(Compiler *compiler, const Node *node, View view,
                                 const char *name) {
    (void)node;
    write_pieces_home(compiler, view, phrase(compiler, "%s_at_least", name));
    rule(compiler, "(%s_at_least ?p 0) (player ?p)", name);
    int most = 1;
    for (int seat = 1; seat <= compiler->seats.count; seat++) {
        int pieces = (int)seat_stock(&compiler->seats, seat);
        most = pieces > most ? pieces : most;
    }
    need_numbers(compiler, most + 1);
    Numeral count = named(name, most);
    write_product(compiler, count,
                  phrase(compiler,
                         "(%s_at_least ?p ?n) (succ ?n ?more) (not (%s_at_least ?p ?more))", name,
                         name),
                  most, 1);
    return count;
}

static Numeral counter(const char *name, double most) {
    Numeral count = named(name, most);
    count.is_state = true;
    return count;
}

static Numeral count_turns(Compiler *compiler, const Node *node, View view, const char *name) {
    (void)node, (void)view, (void)name;
    return counter("turns_had", compiler->options.max_turns);
}

/* A counter as `view` shows it: with this step's gain once the step's move is known. */
static Numeral counter_in(Compiler *compiler, Numeral before, GainWriter *write_gain, View view,
                          const char *name) {
    if (!view.sees_moves) {
        return before;
    }
    Numeral gain = numeral_like(before, phrase(compiler, "%s_gain", name));
    write_gain(compiler, gain, 1);
    write_sum(compiler, numeral_like(before, name), before, gain);
    return numeral_like(before, name);
}

static Numeral count_taken(Compiler *compiler, const Node *node, View view, const char *name) {
    (void)node;
    return counter_in(compiler, counter("items_held", heaps_of(compiler->tree).total),
                      write_items_taken, view, name);
}

/* A captured piece was there at the start, or was placed by one of a turn's actions. */
static Numeral count_captured(Compiler *compiler, const Node *node, View view, const char *name) {
    (void)node;
    double most = squares_on_grid(compiler);
    if (tree_find(compiler->tree, "PlacePiece") || tree_find(compiler->tree, "PlaceShape")) {
        most += (double)compiler->options.max_turns * MOST_SQUARES_PLACED_IN_TURN;
    }
    return counter_in(compiler, counter("prisoners", most), write_pieces_captured, view, name);
}

void write_pieces_captured(Compiler *compiler, Numeral result, int factor) {
    const char *name = result.relation;
    if (tree_find(compiler->tree, "FlipEnclosed")) {
        count_squares(compiler, result, "(captures ?p ?x ?y)", factor);
        return;
    }
    rule(compiler, "(%s_some ?p) (captures ?p ?x ?y)", name);
    rule(compiler, "(%s_count ?p 1) (%s_some ?p)", name, name);
    rule(compiler, "(%s_count ?p 0) (player ?p) (not (%s_some ?p))", name, name);
    write_product(compiler, result, phrase(compiler, "(%s_count ?p ?n)", name), 1, factor);
}

static const struct {
    const char *measure;
    MeasureWriter *write;
} MEASURES[] = {
    {"pieces", count_pieces},
    {"pieces_left", count_unplaced},
    {"squares_left", count_unplaced},
    {"captured", count_captured},
    {"score", count_score},
    {"turn_total", count_turn_total},
    {"running_score", count_running_score},
    {"taken", count_taken},
    {"turns", count_turns},
    {"position", count_position},
    {"pieces_home", count_pieces_home},
};

Numeral measure_of(Compiler *compiler, const Node *node, View view) {
    const char *measure = node_text(node, "Measure");
    for (size_t i = 0; i < COUNT_OF(MEASURES); i++) {
        if (text_equal(measure, MEASURES[i].measure)) {
            const char *stem = phrase(compiler, "count_of_%s", measure);
            return MEASURES[i].write(compiler, node, view,
                                     relation_for(compiler, stem, node, view).name);
        }
    }
    error_set(compiler->tree->error, "the measure %s cannot be compiled", measure);
    return named("uncounted", 0);
}

const char *measure_is_some(Compiler *compiler, const Node *node, View view) {
    if (!text_equal(node_text(node, "Measure"), "pieces")) {
        return NULL;
    }
    const char *pieces = counted_pieces(compiler, node, view);
    const char *name = relation_for(compiler, "has_piece", node, view).name;
    comment(compiler, "The player has such a piece on the grid.");
    rule(compiler, "(%s ?p) %s", name, pieces);
    return name;
}

static void write_turn_counter(Compiler *compiler) {
    Numeral before = count_turns(compiler, NULL, (View){0}, NULL);
    Numeral gain = numeral_like(before, "turns_gained");
    comment(compiler, "The turns that each player has finished.");
    write_numeral_state(compiler, before, 0);
    rule(compiler, "(hands_over ?p) (true (control ?p)) (not keeps_control)");
    rule(compiler, "(finishes_turns ?p 1) (hands_over ?p)");
    rule(compiler, "(finishes_turns ?p 0) (player ?p) (not (hands_over ?p))");
    write_product(compiler, gain, "(finishes_turns ?p ?n)", 1, 1);
    write_sum(compiler, numeral_like(before, "turns_had_now"), before, gain);
    rule(compiler, "(next (turns_had ?p ?place ?d)) (turns_had_now ?p ?place ?d)");
}

static void write_counter(Compiler *compiler, MeasureWriter *write, View view, const char *what) {
    Numeral before = write(compiler, NULL, (View){0}, NULL);
    comment(compiler, "The %s by each player so far.", what);
    write_numeral_state(compiler, before, 0);
    Numeral after = write(compiler, NULL, view, phrase(compiler, "%s_now", before.relation));
    rule(compiler, "(next (%s ?p ?place ?d)) (%s ?p ?place ?d)", before.relation, after.relation);
}

void write_counters(Compiler *compiler, View view) {
    if (tree_measures(compiler->tree, "turns")) {
        write_turn_counter(compiler);
    }
    if (tree_measures(compiler->tree, "taken")) {
        write_counter(compiler, count_taken, view, "items taken");
    }
    if (tree_measures(compiler->tree, "captured")) {
        write_counter(compiler, count_captured, view, "pieces captured");
    }
}
