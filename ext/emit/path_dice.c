/* Dice that are spent one at a time. (unspent ?d ?n): the mover has at least ?n moves of ?d left.
 */
#include "base/strings.h"
#include "emit/mechanics.h"
#include "emit/path.h"

enum { MOST_UNSPENT = 2 * DICE_MOST_SPENT_SINGLY };

const Node *dice_spent_by(const Node *move) {
    const Node *repeat = move->parent ? move->parent->parent : NULL;
    return node_is(repeat, "RepeatPerDie") && node_child(move->parent, NULL) == move ? repeat
                                                                                     : NULL;
}

static const char *unspent(Compiler *compiler, View view, const char *arguments) {
    return fluent(compiler, view, FLUENT_UNSPENT, arguments);
}

/* (moves_in ?throw ?d ?n), with a rule for each set of the dice that could show ?d. */
static void write_moves_in_throws(Compiler *compiler) {
    int count = compiler->dice.count;
    comment(compiler, "The moves that a throw gives, and those still to be made.");
    for (unsigned set = 1; set < 1U << (unsigned)count; set++) {
        const char *sides = "";
        const char *faces = "";
        for (int die = 1; die <= count; die++) {
            bool is_in = set >> (unsigned)(die - 1) & 1U;
            sides = phrase(compiler, "%s ?s%d", sides, die);
            faces = is_in ? phrase(compiler, "%s (face ?s%d ?d)", faces, die)
                          : phrase(compiler, "%s (face ?s%d ?n%d)", faces, die, die);
        }
        rule(compiler, "(moves_in (roll%s) ?d %d) %s (distinct ?d 0)", sides,
             __builtin_popcount(set), faces);
    }
    need_numbers(compiler, MOST_UNSPENT);
    write_range(compiler, "moves_left", 1, MOST_UNSPENT);
    rule(compiler, "(base (unspent ?d ?n)) (spendable ?d) (moves_left ?n)");
}

/* (`name` ?face ?d ?n): all that doubles of a face give. */
static void write_doubled_faces(Compiler *compiler, const Node *bonus, const char *name) {
    const Dice *dice = &compiler->dice;
    int least = DICE_MOST_FACE;
    int most = 0;
    for (int side = 0; side < dice->sides; side++) {
        least = dice->faces[side] < least ? dice->faces[side] : least;
        most = dice->faces[side] > most ? dice->faces[side] : most;
    }
    bool is_opposite = text_equal(node_text(bonus, "Second"), "opposite");
    comment(compiler, "What doubles give besides.");
    for (int face = least; face <= most; face++) {
        int second = is_opposite ? least + most - face : face;
        write_range(compiler, phrase(compiler, "%s %d %d", name, face, second), 1,
                    second ? dice->count * (second == face ? 2 : 1) : 0);
    }
    rule(compiler, "(spendable ?d) (face ?side ?face) (%s ?face ?d 1)", name);
}

static void write_doubles(Compiler *compiler, const Node *repeat, const char *guard, View before,
                          const char *head) {
    const Node *bonus = node_child(repeat, "DoublesBonus");
    Definition doubled = relation_for(compiler, "doubled", bonus, (View){0});
    if (doubled.is_new) {
        write_doubled_faces(compiler, bonus, doubled.name);
    }
    const Node *needed = node_child(bonus, "Condition");
    const char *allowed = needed ? phrase(compiler, "(true (control ?p)) (%s ?p)",
                                          condition(compiler, needed, before))
                                 : "";
    rule(compiler, "%s %s %s %s (all_show ?throw ?face) (%s ?face ?d ?n)", head, guard, allowed,
         outcome_thrown(compiler, repeat, before, "?throw"), doubled.name);
}

static const char *untouched(Compiler *compiler, const Node *repeat) {
    return relation_for(compiler, "untouched", repeat, (View){0}).name;
}

void write_dice_to_spend(Compiler *compiler, const Node *node, const char *guard, View *view) {
    if (relation_for(compiler, "moves_in", NULL, (View){0}).is_new) {
        write_moves_in_throws(compiler);
    }
    View before = *view;
    view->versions[FLUENT_UNSPENT]++;
    const char *head = unspent(compiler, *view, "?d ?n");
    const char *fills = phrase(compiler, "fills_%d", view->versions[FLUENT_UNSPENT]);
    if (node_child(node, "DoublesBonus")) {
        write_doubles(compiler, node, guard, before, head);
    }
    comment(compiler, "The dice become moves to be made.");
    rule(compiler, "%s %s", fills, guard);
    rule(compiler, "%s %s %s (moves_in ?throw ?d ?n)", head, fills,
         outcome_thrown(compiler, node, before, "?throw"));
    rule(compiler, "%s %s (not %s)", head, unspent(compiler, before, "?d ?n"), fills);
    rule(compiler, "(base %s)", untouched(compiler, node));
    rule(compiler, "(next %s) %s", untouched(compiler, node), fills);
}

const char *spendable(Compiler *compiler, const Node *repeat) {
    rule(compiler, "(spendable ?d) (face ?side ?d) (distinct ?d 0)");
    Nodes bonuses = node_find_all(compiler->tree, repeat, "BonusMove");
    for (size_t i = 0; i < bonuses.count; i++) {
        int distance = small_int(bonuses.items[i], "Distance", 0);
        need_sums(compiler, distance, distance);
        rule(compiler, "(spendable %d)", distance);
    }
    if (node_flag(repeat, "TotalEnters")) {
        rule(compiler, "(spendable ?d) (total ?d) (distinct ?d 0)");
    }
    return "(spendable ?d)";
}

const char *spendable_now(Compiler *compiler, const Node *repeat) {
    if (!node_flag(repeat, "TotalEnters")) {
        return "(true (unspent ?d 1))";
    }
    Definition usable = relation_for(compiler, "usable", repeat, (View){0});
    if (usable.is_new) {
        comment(compiler, "A piece may use any die, or enter with the total of them all.");
        rule(compiler, "(%s ?from ?d) (true (unspent ?d 1)) (space ?from)", usable.name);
        rule(compiler, "(%s %d ?d) (true %s) %s", usable.name, compiler->track.start,
             untouched(compiler, repeat),
             number_thrown(compiler, repeat, repeat->requires, (View){0}, "?d"));
    }
    return phrase(compiler, "(%s ?from ?d)", usable.name);
}

void write_spending(Compiler *compiler, const char *guard, View *view) {
    View before = *view;
    const char *name = phrase(compiler, "spends_%d", ++view->versions[FLUENT_UNSPENT]);
    const char *head = unspent(compiler, *view, "?d ?n");
    comment(compiler, "The move spends its die; a total spends them all.");
    rule(compiler, "(%s ?d) %s (does ?p (move ?from ?to ?d))", name, guard);
    rule(compiler, "%s_all (%s ?d) (not (true (unspent ?d 1)))", name, name);
    rule(compiler, "%s_all %s must_pass", name, guard);
    rule(compiler, "%s %s (not (%s ?d)) (not %s_all)", head, unspent(compiler, before, "?d ?n"),
         name, name);
    rule(compiler, "%s (%s ?d) %s (succ ?n ?more) (moves_left ?n)", head, name,
         unspent(compiler, before, "?d ?more"));
}

void write_bonus_move(Compiler *compiler, const Node *node, const char *guard, View *view) {
    View before = *view;
    view->versions[FLUENT_UNSPENT]++;
    int distance = small_int(node, "Distance", 0);
    comment(compiler, "The mover gets a move of %d.", distance);
    rule(compiler, "%s %s", unspent(compiler, *view, "?d ?n"), unspent(compiler, before, "?d ?n"));
    rule(compiler, "%s %s", unspent(compiler, *view, phrase(compiler, "%d 1", distance)), guard);
    rule(compiler, "%s %s %s (succ ?fewer ?n) (moves_left ?n)",
         unspent(compiler, *view, phrase(compiler, "%d ?n", distance)), guard,
         unspent(compiler, before, phrase(compiler, "%d ?fewer", distance)));
}

const char *dice_are_left(Compiler *compiler, View view) {
    if (view.guess != GUESS_NOTHING) {
        return "nobody"; /* going round again offers nothing that the first time did not */
    }
    Definition left = relation_for(compiler, "dice_left", NULL, view);
    if (left.is_new) {
        rule(compiler, "(%s ?p) %s (player ?p)", left.name, unspent(compiler, view, "?d 1"));
    }
    return left.name;
}
