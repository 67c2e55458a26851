/* Dice and spinners. Each GenerateRandomNumber has its own variables, which last for the turn. */
#include "emit/mechanics.h"

static bool has_repeated_face(const Dice *dice) {
    for (int side = 0; side < dice->sides; side++) {
        for (int earlier = 0; earlier < side; earlier++) {
            if (dice->faces[earlier] == dice->faces[side]) {
                return true;
            }
        }
    }
    return false;
}

static void write_outcomes(Compiler *compiler) {
    const Dice *dice = &compiler->dice;
    const char *sides = "?s1";
    const char *sum = "(face ?s1 ?t1)";
    const char *alike = "(face ?s1 ?n)";
    for (int die = 2; die <= dice->count; die++) {
        sides = phrase(compiler, "%s ?s%d", sides, die);
        sum = phrase(compiler, "%s (face ?s%d ?n%d) (plus ?t%d ?n%d ?t%d)", sum, die, die, die - 1,
                     die, die);
        alike = phrase(compiler, "%s (face ?s%d ?n)", alike, die);
        need_sums(compiler, dice->most_total / dice->count, dice->most_total);
    }
    comment(compiler, "The equally likely outcomes of a throw, with their totals.");
    rule(compiler, "(outcome (roll %s) ?t%d) %s", sides, dice->count, sum);
    rule(compiler, "(all_alike (roll %s)) %s", sides, alike);
    rule(compiler, "(total ?n) (outcome ?throw ?n)");
}

void write_dice(Compiler *compiler) {
    const Dice *dice = &compiler->dice;
    if (!dice->count) {
        return;
    }
    heading(compiler, "Chance");
    comment(compiler, "Each side, and the number on it.");
    bool counts_sides = has_repeated_face(dice);
    for (int side = 0; side < dice->sides; side++) {
        rule(compiler, "(face %d %d)", counts_sides ? side + 1 : dice->faces[side],
             dice->faces[side]);
    }
    write_outcomes(compiler);
    comment(compiler, "The role random throws, and everyone sees every move.");
    rule(compiler, "(input random ?throw) (outcome ?throw ?n)");
    rule(compiler, "(legal random ?throw) throwing (outcome ?throw ?n)");
    rule(compiler, "(legal random noop) (not throwing)");
    rule(compiler, "(sees ?p (did ?r ?move)) (player ?p) (does ?r ?move)");
    rule(compiler, "(goal random 0)");
}

static Definition variable_of(Compiler *compiler, const Node *throw) {
    return relation_for(compiler, "throw", throw, (View){0});
}

static void write_variables(Compiler *compiler, const char *name) {
    comment(compiler, "The number thrown, which holds for the rest of the turn.");
    rule(compiler, "(%s_is ?n) %s_now (does random ?throw) (outcome ?throw ?n)", name, name);
    rule(compiler, "(%s_is ?n) (true (%s_was ?n)) (not %s_now)", name, name, name);
    rule(compiler, "(base (%s_was ?n)) (total ?n)", name);
    rule(compiler, "(next (%s_was ?n)) turn_goes_on (%s_is ?n)", name, name);
    comment(compiler, "Whether all the dice showed the same.");
    rule(compiler, "%s_is_double %s_now (does random ?throw) (all_alike ?throw)", name, name);
    rule(compiler, "%s_is_double (true %s_was_double) (not %s_now)", name, name, name);
    rule(compiler, "(base %s_was_double)", name);
    rule(compiler, "(next %s_was_double) turn_goes_on %s_is_double", name, name);
}

void write_throw(Compiler *compiler, const Node *node, const char *guard, View *view) {
    (void)view;
    Definition variable = variable_of(compiler, node);
    comment(compiler, "A throw.");
    rule(compiler, "throwing %s", guard);
    rule(compiler, "%s_now %s", variable.name, guard);
    if (variable.is_new) {
        write_variables(compiler, variable.name);
    }
}

static const char *variable_seen(Compiler *compiler, const Node *user, const char *name) {
    return variable_of(compiler, node_variable(user, "Number", name)).name;
}

const char *number_thrown(Compiler *compiler, const Node *user, const char *name, View view,
                          const char *value) {
    const char *variable = variable_seen(compiler, user, name);
    return view.sees_moves ? phrase(compiler, "(%s_is %s)", variable, value)
                           : phrase(compiler, "(true (%s_was %s))", variable, value);
}

const char *throw_is_made(Compiler *compiler, const Node *user, const char *name) {
    return phrase(compiler, "%s_now", variable_seen(compiler, user, name));
}

void write_number_is(Compiler *compiler, const Node *node, View view, const char *head) {
    Integers values = node_ints(compiler->tree, node, "Values");
    comment(compiler, "The number thrown is %s.", node_text(node, "Values"));
    for (size_t i = 0; i < values.count; i++) {
        const char *value = phrase(compiler, "%d", (int)values.items[i]);
        rule(compiler, "%s %s (player ?p)", head,
             number_thrown(compiler, node, node->requires, view, value));
    }
}

void write_rolled_doubles(Compiler *compiler, const Node *node, View view, const char *head) {
    const char *variable = variable_seen(compiler, node, node->requires);
    comment(compiler, "The throw is a double.");
    rule(compiler, "%s %s (player ?p)", head,
         view.sees_moves ? phrase(compiler, "%s_is_double", variable)
                         : phrase(compiler, "(true %s_was_double)", variable));
}
