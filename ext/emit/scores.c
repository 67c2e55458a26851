/* Scores and turn totals, which are numerals, and the choice between rolling again and holding. */
#include "base/strings.h"
#include "emit/tallies.h"
#include "tree/tallies.h"
#include "tree/throws.h"

/* The most that the AddScore's Amount, or what it is Per, can be multiplied by. */
static int most_units(const Compiler *compiler, const Node *add) {
    if (text_equal(node_text(add, "Per"), "taken")) {
        return heaps_of(compiler->tree).largest;
    }
    if (node_text(add, "Per")) {
        return compiler->grid.columns * compiler->grid.rows;
    }
    return amount_is_thrown(add, "Amount") ? compiler->dice.most_total : 1;
}

static int points_per_unit(const Node *add) {
    return small_int(add, "Amount", 1) * small_int(add, "Multiplier", 1);
}

static double most_points_in_turn(const Compiler *compiler, const Node *add) {
    double most = (double)most_units(compiler, add) * abs(points_per_unit(add));
    for (const Node *above = add->parent; above; above = above->parent) {
        if (node_is(above, "RepeatAction")) {
            int times = small_int(above, "Times", compiler->dice.most_total);
            int opening = small_int(above, "OpeningTimes", 1);
            most *= times > opening ? times : opening;
        }
    }
    return most;
}

/* Wide enough that no score can overflow before the turn limit, which every such game has. */
static Numeral score_width(const Compiler *compiler) {
    const Tree *tree = compiler->tree;
    double most = small_int(tree_find(tree, "Scores"), "Start", 0);
    Nodes settings = tree_find_all(tree, "SetScore");
    for (size_t i = 0; i < settings.count; i++) {
        most += small_int(settings.items[i], "Score", 0);
    }
    bool can_fall = false;
    Nodes additions = tree_find_all(tree, "AddScore");
    for (size_t i = 0; i < additions.count; i++) {
        most += most_points_in_turn(compiler, additions.items[i]) * compiler->options.max_turns;
        can_fall = can_fall || points_per_unit(additions.items[i]) < 0;
    }
    return numeral_up_to(most, can_fall);
}

Numeral points_in(Compiler *compiler, View view, Fluent which) {
    Numeral points = score_width(compiler);
    points.relation = fluent_name(compiler, view, which);
    points.is_state = !view.versions[which];
    return points;
}

void write_scores(Compiler *compiler) {
    Numeral score = points_in(compiler, (View){0}, FLUENT_SCORE);
    heading(compiler, "Scores");
    comment(compiler, "(score ?p ?place ?d) is a digit of a score, with the units in place 1.%s",
            score.is_signed ? " A negative score is in ten's complement." : "");
    write_numeral_state(compiler, score,
                        small_int(tree_find(compiler->tree, "Scores"), "Start", 0));
    comment(compiler, "Likewise the points that are not yet banked.");
    write_numeral_state(compiler, points_in(compiler, (View){0}, FLUENT_TURN_TOTAL), 0);
}

void write_next_scores(Compiler *compiler, View view) {
    comment(compiler, "Scores stay, and a turn total lasts as long as the turn.");
    rule(compiler, "(next (score ?p ?place ?d)) %s",
         digit(compiler, points_in(compiler, view, FLUENT_SCORE), "?p ?place ?d"));
    const char *total =
        digit(compiler, points_in(compiler, view, FLUENT_TURN_TOTAL), "?p ?place ?d");
    rule(compiler, "(next (turn_total ?p ?place ?d)) turn_goes_on %s", total);
    rule(compiler, "(next (turn_total ?p ?place 0)) (not turn_goes_on) "
                   "(true (turn_total ?p ?place ?d))");
}

/* Moves `view` on to a version in which the points are as they were, except for each ?p of the
 * relation NAME_changes. The caller writes that, and those players' digits. */
static Numeral next_version(Compiler *compiler, View *view, Fluent which) {
    Numeral before = points_in(compiler, *view, which);
    view->versions[which]++;
    Numeral after = points_in(compiler, *view, which);
    rule(compiler, "(%s ?p ?place ?d) %s (not (%s_changes ?p))", after.relation,
         digit(compiler, before, "?p ?place ?d"), after.relation);
    return after;
}

static void write_setting(Compiler *compiler, const char *guard, View *view, Fluent which,
                          int value) {
    Numeral after = next_version(compiler, view, which);
    rule(compiler, "(%s_changes ?p) %s (true (control ?p))", after.relation, guard);
    write_digits(compiler, after, value, phrase(compiler, "(%s ?p", after.relation),
                 phrase(compiler, ") (%s_changes ?p)", after.relation));
}

/* Adds `gain` to the points of each ?p that the literals `who` bind. */
static void write_gain(Compiler *compiler, const char *who, Numeral gain, View *view,
                       Fluent which) {
    const Node *bounds = which == FLUENT_SCORE ? tree_find(compiler->tree, "Scores") : NULL;
    Numeral before = points_in(compiler, *view, which);
    Numeral after = next_version(compiler, view, which);
    const char *name = after.relation;
    Numeral sum = numeral_like(after, phrase(compiler, "%s_sum", name));
    write_sum(compiler, sum, before, gain);
    if (node_text(bounds, "Limit")) {
        write_at_least(compiler, phrase(compiler, "%s_too_high", name), sum,
                       small_int(bounds, "Limit", 0) + 1);
    }
    if (node_flag(bounds, "StopAtZero") && sum.is_signed) {
        rule(compiler, "(%s_too_low ?p) (%s ?p %d 9)", name, sum.relation, sum.places);
    }
    rule(compiler, "(%s_changes ?p) %s (not (%s_too_high ?p))", name, who, name);
    const char *digits = phrase(compiler, "(%s_changes ?p) (%s ?p ?place ?d)", name, sum.relation);
    rule(compiler, "(%s ?p ?place ?d) %s (not (%s_too_low ?p))", name, digits, name);
    rule(compiler, "(%s ?p ?place 0) %s (%s_too_low ?p)", name, digits, name);
}

/* What the mover earns by the AddScore, as a numeral for every player. */
static Numeral points_earned(Compiler *compiler, const Node *add, View view) {
    Definition points = relation_for(compiler, "points", add, view);
    Numeral earned = numeral_like(score_width(compiler), points.name);
    int factor = points_per_unit(add);
    if (node_text(add, "Per")) {
        Numeral own = numeral_like(earned, phrase(compiler, "%s_own", points.name));
        if (text_equal(node_text(add, "Per"), "taken")) {
            write_items_taken(compiler, own, factor);
        } else {
            write_pieces_captured(compiler, own, factor);
        }
        rule(compiler, "(%s ?p ?place ?d) (true (control ?q)) (%s ?q ?place ?d) (player ?p)",
             points.name, own.relation);
    } else if (amount_is_thrown(add, "Amount")) {
        const char *thrown = number_thrown(compiler, add, node_text(add, "Amount"), view, "?n");
        write_product(compiler, earned, phrase(compiler, "%s (player ?p)", thrown),
                      compiler->dice.most_total, factor);
    } else {
        write_digits(compiler, earned, factor, phrase(compiler, "(%s ?p", points.name),
                     ") (player ?p)");
    }
    return earned;
}

void write_add_score(Compiler *compiler, const Node *node, const char *guard, View *view) {
    bool is_pending = node_flag(node, "Pending");
    bool is_gift = node_flag(node, "Opponents");
    comment(compiler, "Points for %s.",
            is_gift      ? "the other players"
            : is_pending ? "the turn total"
                         : "the mover");
    const char *who = is_gift ? "(player ?p) (not (true (control ?p)))" : "(true (control ?p))";
    write_gain(compiler, phrase(compiler, "%s %s", guard, who),
               points_earned(compiler, node, *view), view,
               is_pending ? FLUENT_TURN_TOTAL : FLUENT_SCORE);
}

/* Points that a move has to earn do not keep a game alive once there is no move. */
static bool needs_move(const Node *node) {
    bool needs = node_text(node, "Per");
    for (const Node *branch = node; branch->parent; branch = branch->parent) {
        const Node *above = branch->parent;
        needs = needs ||
                (node_child(above, "LandedOn") && branch == node_child(above, "ActionSequence"));
    }
    return needs;
}

const char *add_score_prospect(Compiler *compiler, const Node *node) {
    (void)compiler;
    return needs_move(node) ? "never" : "";
}

const char *set_score_prospect(Compiler *compiler, const Node *node) {
    Definition value = relation_for(compiler, "new_score", node, (View){0});
    if (value.is_new) {
        write_digits(compiler, score_width(compiler), small_int(node, "Score", 0),
                     phrase(compiler, "(%s", value.name), ")");
    }
    return phrase(compiler, "%s (true (score ?p ?place ?d)) (not (%s ?place ?d))",
                  needs_move(node) ? "never" : "", value.name);
}

const char *hold_prospect(Compiler *compiler, const Node *node) {
    (void)compiler, (void)node;
    return "(true (turn_total ?p ?place ?d)) (distinct ?d 0)";
}

void write_set_score(Compiler *compiler, const Node *node, const char *guard, View *view) {
    int score = small_int(node, "Score", 0);
    comment(compiler, "The mover's score becomes %d.", score);
    write_setting(compiler, guard, view, FLUENT_SCORE, score);
}

void write_roll_again_or_hold(Compiler *compiler, const Node *node, const char *guard, View *view) {
    (void)node;
    comment(compiler, "The mover holds, or goes on from phase 0, the top of the turn.");
    rule(compiler, "deciding %s", guard);
    rule(compiler, "(legal ?p hold) %s (true (control ?p))", guard);
    rule(compiler, "(legal ?p roll_again) %s (true (control ?p))", guard);
    if (relation_for(compiler, "goes_again", NULL, (View){0}).is_new) {
        rule(compiler, "(input ?p hold) (player ?p)");
        rule(compiler, "(input ?p roll_again) (player ?p)");
        rule(compiler, "goes_again (does ?p roll_again)");
        rule(compiler, "turn_goes_on goes_again");
        rule(compiler, "(base (phase 0))");
        rule(compiler, "(next (phase 0)) goes_again");
        rule(compiler, "turn_starts (true (phase 0))");
    }
    comment(compiler, "Holding banks the turn total.");
    const char *holds = phrase(compiler, "%s (not goes_again)", guard);
    write_gain(compiler, phrase(compiler, "%s (true (control ?p))", holds),
               points_in(compiler, *view, FLUENT_TURN_TOTAL), view, FLUENT_SCORE);
    write_setting(compiler, holds, view, FLUENT_TURN_TOTAL, 0);
}

void write_number_within(Compiler *compiler, const Node *node, View view, const char *head) {
    Definition allowed = relation_for(compiler, "within", node, (View){0});
    comment(compiler, "The number thrown is one of these.");
    for (int total = 0; allowed.is_new && total <= compiler->dice.most_total; total++) {
        if (number_is_within(node, total)) {
            rule(compiler, "(%s %d)", allowed.name, total);
        }
    }
    rule(compiler, "%s %s (%s ?n) (player ?p)", head,
         number_thrown(compiler, node, node->requires, view, "?n"), allowed.name);
}

/* The name of a static relation of the throws that meet the DieShows. */
static const char *matching_throws(Compiler *compiler, const Node *node, const char *name) {
    Integers values = node_ints(compiler->tree, node, "Values");
    for (size_t i = 0; i < values.count; i++) {
        rule(compiler, "(%s_value %d)", name, (int)values.items[i]);
    }
    rule(compiler, "(%s_side ?s 1) (face ?s ?n) (%s_value ?n)", name, name);
    rule(compiler, "(%s_side ?s 0) (face ?s ?n) (not (%s_value ?n))", name, name);
    const char *sides = "?s1";
    const char *count = phrase(compiler, "(%s_side ?s1 ?t1)", name);
    int dice = compiler->dice.count;
    for (int die = 2; die <= dice; die++) {
        sides = phrase(compiler, "%s ?s%d", sides, die);
        count = phrase(compiler, "%s (%s_side ?s%d ?n%d) (plus ?t%d ?n%d ?t%d)", count, name, die,
                       die, die - 1, die, die);
    }
    need_sums(compiler, 1, dice);
    int least = small_int(node, "Count", 1);
    write_range(compiler, phrase(compiler, "%s_count", name), least,
                node_flag(node, "Exact") ? least : dice);
    rule(compiler, "(%s_throw (roll %s)) %s (%s_count ?t%d)", name, sides, count, name, dice);
    return phrase(compiler, "%s_throw", name);
}

void write_die_shows(Compiler *compiler, const Node *node, View view, const char *head) {
    Definition shows = relation_for(compiler, "shows", node, (View){0});
    const char *name = shows.name;
    comment(compiler, "Enough of the dice show %s, which is remembered for the turn.",
            node_text(node, "Values"));
    if (shows.is_new) {
        const char *thrown = throw_is_made(compiler, node);
        rule(compiler, "%s %s (does random ?throw) (%s ?throw)", name, thrown,
             matching_throws(compiler, node, name));
        rule(compiler, "%s (true %s_was) (not %s)", name, name, thrown);
        rule(compiler, "(base %s_was)", name);
        rule(compiler, "(next %s_was) turn_goes_on %s", name, name);
    }
    rule(compiler, "%s %s (player ?p)", head,
         view.sees_moves ? name : phrase(compiler, "(true %s_was)", name));
}
