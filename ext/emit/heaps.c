/* Heaps, and taking from them. */
#include "tree/tallies.h"

#include "base/strings.h"
#include "emit/tallies.h"

static bool follows_throw(const Node *action) {
    Nodes actions = action->parent->children;
    for (size_t i = 1; i < actions.count; i++) {
        if (actions.items[i] == action) {
            return node_is(actions.items[i - 1], "GenerateRandomNumber");
        }
    }
    return false;
}

bool take_is_dictated(const Compiler *compiler) {
    const Tree *tree = compiler->tree;
    const Node *take = tree_find(tree, "TakeFromHeap");
    if (!take || take->parent->children.count > 1 || tree_find_all(tree, "Choice").count != 1) {
        return false;
    }
    /* These endings ask whether the mover has a move once the number is known. */
    bool asks_for_move = tree_find(tree, "CannotMove") || tree_find(tree, "MovedLast");
    return heaps_of(tree).count == 1 && amount_is_thrown(take, "Least") &&
           text_equal(node_text(take, "Least"), node_text(take, "Most")) &&
           !node_child(take, "Condition") && follows_throw(node_ancestor(take, "Choice")) &&
           !asks_for_move;
}

/* The literal for ?p taking ?n items from heap ?h in this step. */
static const char *taking(const Compiler *compiler) {
    return take_is_dictated(compiler) ? "(must_take ?p ?h ?n)" : "(does ?p (take ?h ?n))";
}

void write_heaps(Compiler *compiler) {
    Heaps heaps = heaps_of(compiler->tree);
    if (!heaps.count) {
        return;
    }
    heading(compiler, "Heaps");
    const Node *node = tree_find(compiler->tree, "Heaps");
    if (heaps.total == steps_to_count(node) && heaps.count == 1 &&
        end_of_count(node) > node_int(node, "CountFrom", 0)) {
        comment(compiler, "The players count up to %d and (heap 1 ?n) says that ?n are left.",
                (int)end_of_count(node));
    } else {
        comment(compiler, "(heap ?h ?n): heap ?h holds ?n items.");
    }
    for (int i = 0; i < heaps.count; i++) {
        rule(compiler, "(init (heap %d %d))", i + 1, heaps.sizes[i]);
    }
    write_range(compiler, "heap_number", 1, heaps.count);
    write_range(compiler, "heap_size", 0, heaps.largest);
    rule(compiler, "(base (heap ?h ?n)) (heap_number ?h) (heap_size ?n)");
    comment(compiler, "The heaps once this step's items are taken.");
    if (!take_is_dictated(compiler)) {
        rule(compiler, "(input ?p (take ?h ?n)) (player ?p) (heap_number ?h) (takeable ?n)");
    }
    rule(compiler, "(shrinks ?h) %s", taking(compiler));
    rule(compiler, "(heap_now ?h ?rest) %s (true (heap ?h ?size)) (plus ?rest ?n ?size)",
         taking(compiler));
    rule(compiler, "(heap_now ?h ?n) (true (heap ?h ?n)) (not (shrinks ?h))");
    rule(compiler, "(next (heap ?h ?n)) (heap_now ?h ?n)");
    comment(compiler, "Who took last.");
    rule(compiler, "(takes ?p) %s", taking(compiler));
    rule(compiler, "someone_takes (takes ?p)");
    rule(compiler, "(last_taker_now ?p) (takes ?p)");
    rule(compiler, "(last_taker_now ?p) (true (last_taker ?p)) (not someone_takes)");
    rule(compiler, "(base (last_taker ?p)) (player ?p)");
    rule(compiler, "(next (last_taker ?p)) (last_taker_now ?p)");
}

/* Literals that bind `value` to the number thrown for the bound, or to any if the throw is still
 * to come. */
static const char *thrown_bound(Compiler *compiler, const Node *take, const char *attribute,
                                View view, const char *value) {
    need_sums(compiler, compiler->dice.most_total, compiler->dice.most_total);
    return view.guess == GUESS_NOTHING
               ? number_thrown(compiler, take, node_text(take, attribute), view, value)
               : phrase(compiler, "(total %s)", value);
}

/* The name of a static relation of the numbers that the move could allow. */
static const char *listed_amounts(Compiler *compiler, const Node *take) {
    Definition listed = relation_for(compiler, "amount", take, (View){0});
    if (!listed.is_new) {
        return listed.name;
    }
    int largest = heaps_of(compiler->tree).largest;
    Integers amounts = take_amounts(compiler->tree, take, largest);
    int most = 0;
    comment(compiler, "How many items a move may take.");
    /* Of the numbers that pass every heap and every throw, one is as good as the rest. */
    for (size_t i = 0; i < amounts.count && (most < largest || most < compiler->dice.most_total);
         i++) {
        most = (int)amounts.items[i];
        rule(compiler, "(%s %d)", listed.name, most);
    }
    need_sums(compiler, most, most > largest ? most : largest);
    if (node_flag(take, "Overdraw")) {
        write_range(compiler, "takeable", 1, most < largest ? most : largest);
    } else {
        rule(compiler, "(takeable ?n) (%s ?n)", listed.name);
    }
    return listed.name;
}

Offer take_offer(Compiler *compiler, const Node *node, View view) {
    Definition open = relation_for(compiler, "may_take", node, view);
    if (open.is_new) {
        const char *allowed = phrase(compiler, "(%s ?n)", listed_amounts(compiler, node));
        if (amount_is_thrown(node, "Least")) {
            allowed = phrase(compiler, "%s %s (plus ?more ?least ?n)", allowed,
                             thrown_bound(compiler, node, "Least", view, "?least"));
        }
        if (amount_is_thrown(node, "Most")) {
            allowed = phrase(compiler, "%s %s (plus ?fewer ?n ?most)", allowed,
                             thrown_bound(compiler, node, "Most", view, "?most"));
        }
        rule(compiler, "(%s ?h ?n) %s (true (heap ?h ?size)) (plus ?rest ?n ?size)", open.name,
             allowed);
        if (node_flag(node, "Overdraw")) {
            rule(compiler,
                 "(%s ?h ?size) %s (true (heap ?h ?size)) (distinct ?size 0) (plus ?over ?size ?n)",
                 open.name, allowed);
        }
    }
    return (Offer){.move = "(take ?h ?n)", .body = phrase(compiler, "(%s ?h ?n)", open.name)};
}

void write_dictated_take(Compiler *compiler, const char *guard, View view) {
    const Node *take = tree_find(compiler->tree, "TakeFromHeap");
    Offer offer = take_offer(compiler, take, view);
    comment(compiler, "The throw says how many items the mover takes.");
    rule(compiler, "%s %s (true (control ?p)) %s %s", taking(compiler), guard,
         move_is_open(compiler, take, view), offer.body);
    rule(compiler, "makes_move %s someone_takes", guard);
    rule(compiler, "passes %s (not someone_takes)", guard);
}

/* The literal for there being no item left. */
static const char *no_items(Compiler *compiler, View view) {
    Definition some =
        relation_for(compiler, "items_left", NULL, (View){.sees_moves = view.sees_moves});
    if (some.is_new) {
        rule(compiler, "%s %s (distinct ?n 0)", some.name,
             view.sees_moves ? "(heap_now ?h ?n)" : "(true (heap ?h ?n))");
    }
    return phrase(compiler, "(not %s)", some.name);
}

void write_heaps_empty(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)node;
    comment(compiler, "Every heap is empty.");
    rule(compiler, "%s %s (player ?p)", head, no_items(compiler, view));
}

void write_took_last(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)node;
    comment(compiler, "The player took the last item.");
    rule(compiler, "%s %s %s", head, no_items(compiler, view),
         view.sees_moves ? "(last_taker_now ?p)" : "(true (last_taker ?p))");
}

void write_items_taken(Compiler *compiler, Numeral result, int factor) {
    if (relation_for(compiler, "takes_items", NULL, (View){0}).is_new) {
        rule(compiler, "(takes_items ?p ?n) %s", taking(compiler));
        rule(compiler, "(takes_items ?p 0) (player ?p) (not (takes ?p))");
    }
    write_product(compiler, result, "(takes_items ?p ?n)", heaps_of(compiler->tree).largest,
                  factor);
}
