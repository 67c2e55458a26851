#include "tree/tallies.h"

#include "base/strings.h"

enum { LARGEST_AMOUNT = 1000 };

Heaps heaps_of(const Tree *tree) {
    const Node *node = tree_find(tree, "Heaps");
    Integers sizes = node_ints(tree, node, "Sizes");
    int64_t count = sizes.count == 1 ? node_int(node, "Count", 1) : (int64_t)sizes.count;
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
