/* Dice, spinners and cards. Each GenerateRandomNumber has its own variables, which last for the
 * turn. */
#include "emit/mechanics.h"

#include "base/strings.h"
#include "tree/deck.h"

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

static bool draws_cards(const Compiler *compiler) {
    return text_equal(node_text(tree_find(compiler->tree, "Randomizer"), "Kind"), "cards");
}

const char *chance_verb(const Compiler *compiler) {
    return draws_cards(compiler) ? "draw" : "roll";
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
    rule(compiler, "(outcome (%s %s) ?t%d) %s", chance_verb(compiler), sides, dice->count, sum);
    rule(compiler, "(all_show (roll %s) ?n) %s", sides, alike);
    rule(compiler, "(all_alike ?throw) (all_show ?throw ?n)");
    rule(compiler, "(total ?n) (outcome ?throw ?n)");
}

/* Drawing at random from the cards that are left is the same as drawing from a shuffled pile. */
static void write_discards(Compiler *compiler) {
    comment(compiler, "A card stays out of the deck until all have been drawn.");
    rule(compiler, "(base (discarded ?card)) (outcome ?card ?n)");
    rule(compiler, "(gone ?card) (true (discarded ?card))");
    rule(compiler, "(gone ?card) (does random ?card) (outcome ?card ?n)");
    rule(compiler, "cards_are_left (outcome ?card ?n) (not (gone ?card))");
    rule(compiler, "(next (discarded ?card)) (gone ?card) cards_are_left");
}

/* The name of the static relation (?key ?value) of the table that a TableLookup reads. */
static const char *table_of(Compiler *compiler, const Node *lookup) {
    const char *name = node_text(lookup, "Table");
    const Node *table = name ? tree_named(compiler->tree, "LookupTable", name)
                             : tree_find(compiler->tree, "LookupTable");
    return relation_for(compiler, "table", table, (View){0}).name;
}

static void write_tables(Compiler *compiler) {
    Nodes tables = tree_find_all(compiler->tree, "LookupTable");
    for (size_t i = 0; i < tables.count; i++) {
        const char *name = relation_for(compiler, "table", tables.items[i], (View){0}).name;
        comment(compiler, "A table of what numbers count as; any other counts as itself.");
        for (size_t j = 0; j < tables.items[i]->children.count; j++) {
            const Node *entry = tables.items[i]->children.items[j];
            rule(compiler, "(%s_lists %d %d)", name, small_int(entry, "Key", 0),
                 small_int(entry, "Value", 0));
        }
        rule(compiler, "(%s_has ?key) (%s_lists ?key ?n)", name, name);
        rule(compiler, "(total ?n) (%s_lists ?key ?n)", name);
        rule(compiler, "(%s ?key ?n) (%s_lists ?key ?n)", name, name);
        rule(compiler, "(%s ?n ?n) (total ?n) (not (%s_has ?n))", name, name);
    }
}

void write_dice(Compiler *compiler) {
    const Dice *dice = &compiler->dice;
    if (!dice->count) {
        return;
    }
    heading(compiler, "Chance");
    comment(compiler, "Each side, and the number on it.");
    bool counts_sides = has_repeated_face(dice) || has_deck(compiler->tree);
    for (int side = 0; side < dice->sides; side++) {
        rule(compiler, "(face %d %d)", counts_sides ? side + 1 : dice->faces[side],
             dice->faces[side]);
    }
    write_outcomes(compiler);
    write_tables(compiler);
    if (draws_cards(compiler) && !node_flag(tree_find(compiler->tree, "Randomizer"), "Replace")) {
        write_discards(compiler);
    }
    comment(compiler, "The role random throws, and everyone sees every move.");
    rule(compiler, "(input random ?throw) (outcome ?throw ?n)");
    rule(compiler, "(legal random ?throw) throwing (outcome ?throw ?n) "
                   "(not (true (discarded ?throw)))");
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
    comment(compiler, "The throw itself.");
    rule(compiler, "(%s_shows ?throw) %s_now (does random ?throw)", name, name);
    rule(compiler, "(%s_shows ?throw) (true (%s_showed ?throw)) (not %s_now)", name, name, name);
    rule(compiler, "(base (%s_showed ?throw)) (outcome ?throw ?n)", name);
    rule(compiler, "(next (%s_showed ?throw)) turn_goes_on (%s_shows ?throw)", name, name);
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

/* The throw that the Number comes from, through any tables. */
static const char *throw_seen(Compiler *compiler, const Node *user) {
    const Node *maker = node_variable(user, "Number", user->requires);
    return node_is(maker, "TableLookup") ? throw_seen(compiler, maker)
                                         : variable_of(compiler, maker).name;
}

const char *throw_is_made(Compiler *compiler, const Node *user) {
    return phrase(compiler, "%s_now", throw_seen(compiler, user));
}

const char *number_thrown(Compiler *compiler, const Node *user, const char *name, View view,
                          const char *value) {
    const Node *maker = node_variable(user, "Number", name);
    if (node_is(maker, "TableLookup")) {
        const char *key =
            phrase(compiler, "?%s", relation_for(compiler, "key", maker, (View){0}).name);
        const char *thrown = number_thrown(compiler, maker, maker->requires, view, key);
        return phrase(compiler, "%s (%s %s %s)", thrown, table_of(compiler, maker), key, value);
    }
    const char *variable = variable_of(compiler, maker).name;
    return view.sees_moves ? phrase(compiler, "(%s_is %s)", variable, value)
                           : phrase(compiler, "(true (%s_was %s))", variable, value);
}

const char *outcome_thrown(Compiler *compiler, const Node *user, View view, const char *outcome) {
    const char *variable = throw_seen(compiler, user);
    return view.sees_moves ? phrase(compiler, "(%s_shows %s)", variable, outcome)
                           : phrase(compiler, "(true (%s_showed %s))", variable, outcome);
}

/* Counts the turns running in which the test held, and returns the literal for enough of them. */
static const char *in_a_row(Compiler *compiler, const Node *node, ConditionWriter *write_test) {
    int earlier = small_int(node, "InARow", 1) - 1;
    if (!earlier) {
        return "";
    }
    Definition streak = relation_for(compiler, "streak", node, (View){0});
    const char *name = streak.name;
    if (streak.is_new) {
        write_test(compiler, node, (View){.sees_moves = true},
                   phrase(compiler, "(%s_holds ?p)", name));
        comment(compiler, "(%s ?n): that held in at least the mover's last ?n turns running.",
                name);
        need_numbers(compiler, earlier);
        write_range(compiler, phrase(compiler, "%s_counts", name), 1, earlier);
        rule(compiler, "(base (%s ?n)) (%s_counts ?n)", name, name);
        rule(compiler, "%s_grows (not turn_goes_on) keeps_control (%s_holds ?p)", name, name);
        rule(compiler, "(next (%s ?n)) turn_goes_on (true (%s ?n))", name, name);
        rule(compiler, "(next (%s 1)) %s_grows", name, name);
        rule(compiler, "(next (%s ?n)) %s_grows (true (%s ?m)) (succ ?m ?n) (%s_counts ?n)", name,
             name, name, name);
    }
    return phrase(compiler, "(true (%s %d))", name, earlier);
}

static void write_number_test(Compiler *compiler, const Node *node, View view, const char *head) {
    Integers values = node_ints(compiler->tree, node, "Values");
    comment(compiler, "The number thrown is %s.", node_text(node, "Values"));
    for (size_t i = 0; i < values.count; i++) {
        const char *value = phrase(compiler, "%d", (int)values.items[i]);
        rule(compiler, "%s %s (player ?p)", head,
             number_thrown(compiler, node, node->requires, view, value));
    }
}

void write_number_is(Compiler *compiler, const Node *node, View view, const char *head) {
    const char *streak = in_a_row(compiler, node, write_number_test);
    write_number_test(compiler, node, view, phrase(compiler, "%s %s", head, streak));
}

static void write_doubles_test(Compiler *compiler, const Node *node, View view, const char *head) {
    const char *variable = throw_seen(compiler, node);
    comment(compiler, "The throw is a double.");
    rule(compiler, "%s %s (player ?p)", head,
         view.sees_moves ? phrase(compiler, "%s_is_double", variable)
                         : phrase(compiler, "(true %s_was_double)", variable));
}

void write_rolled_doubles(Compiler *compiler, const Node *node, View view, const char *head) {
    const char *streak = in_a_row(compiler, node, write_doubles_test);
    write_doubles_test(compiler, node, view, phrase(compiler, "%s %s", head, streak));
}
