#include "tree/tallies.h"

#include "base/strings.h"
#include "tree/throws.h"

enum { LARGEST_AMOUNT = 1000 };

int64_t end_of_count(const Node *heaps) {
    return node_int(heaps, "CountTo", node_int(heaps, "CountPast", -1) + 1);
}

int64_t steps_to_count(const Node *heaps) {
    int64_t from = node_int(heaps, "CountFrom", 0);
    int64_t to = end_of_count(heaps);
    return llabs(to - from) + (node_flag(heaps, "Aloud") && from > 0 && to > from);
}

/* The sizes as they are listed, or else the one size that a count or a total implies. */
static Integers given_sizes(const Tree *tree, const Node *node) {
    Integers sizes = node_ints(tree, node, "Sizes");
    if (!node || sizes.count) {
        return sizes;
    }
    for (size_t i = 0; i < node->children.count; i++) {
        ARENA_PUSH(tree->arena, &sizes, tree->error, node_int(node->children.items[i], "Size", 0));
    }
    bool are_several = node_int(node, "Count", 1) > 1 || node_flag(node, "Several");
    int64_t size = steps_to_count(node) ? steps_to_count(node) : node_int(node, "Total", 0);
    if (!sizes.count && !are_several && size) {
        ARENA_PUSH(tree->arena, &sizes, tree->error, size);
    }
    return sizes;
}

Heaps heaps_of(const Tree *tree) {
    const Node *node = tree_find(tree, "Heaps");
    Integers sizes = given_sizes(tree, node);
    int64_t count = sizes.count == 1 && node_text(node, "Sizes") ? node_int(node, "Count", 1)
                                                                 : (int64_t)sizes.count;
    Heaps heaps = {0};
    for (; heaps.count < count && heaps.count < MOST_HEAPS; heaps.count++) {
        int size = (int)sizes.items[sizes.count == 1 ? 0 : heaps.count];
        heaps.sizes[heaps.count] = size;
        heaps.largest = size > heaps.largest ? size : heaps.largest;
        heaps.total += size;
    }
    return heaps;
}

Integers take_amounts(const Tree *tree, const Node *take, int largest) {
    Integers listed = node_ints(tree, take, "Amounts");
    int64_t ceiling = node_flag(take, "Overdraw") ? LARGEST_AMOUNT : largest;
    int64_t most = node_int(take, "Most", ceiling);
    Integers amounts = {0};
    for (int64_t amount = node_int(take, "Least", 1); amount <= most && amount <= ceiling;
         amount++) {
        bool is_listed = !listed.count;
        for (size_t i = 0; i < listed.count; i++) {
            is_listed = is_listed || listed.items[i] == amount;
        }
        if (is_listed) {
            ARENA_PUSH(tree->arena, &amounts, tree->error, amount);
        }
    }
    return amounts;
}

bool amount_is_thrown(const Node *node, const char *attribute) {
    int64_t fixed = 0;
    return node_text(node, attribute) && !text_to_integer(node_text(node, attribute), &fixed);
}

bool tree_measures(const Tree *tree, const char *measure) {
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        if (text_equal(node_text(nodes.items[i], "Measure"), measure)) {
            return true;
        }
    }
    return false;
}

bool has_roles(const Tree *tree) {
    Nodes nodes = node_find_all(tree, tree_find(tree, "Turn"), "AddScore");
    for (size_t i = 0; i < nodes.count; i++) {
        if (node_attribute(nodes.items[i], "Role")) {
            return true;
        }
    }
    return false;
}

bool decides_throw(const Node *action) {
    const Node *branch = node_child(action, "ActionSequence");
    const char *role = node_text(node_child(branch, "AddScore"), "Role");
    return is_about_throw(node_child(action, "Condition")) &&
           (node_child(branch, "EndTurn") || node_child(branch, "SetScore") ||
            (role && !text_equal(role, "besides")));
}
