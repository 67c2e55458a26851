#include "tree/throws.h"

#include "base/strings.h"
#include "tree/dice.h"

enum { MOST_THROWS = 50000 };

typedef struct {
    int faces[DICE_MOST_COUNT], count, total;
} Throw;

bool is_about_throw(const Node *condition) {
    if (node_is(condition, "Not") || node_is(condition, "AllOf") || node_is(condition, "AnyOf")) {
        bool is_about = condition->children.count > 0;
        for (size_t i = 0; is_about && i < condition->children.count; i++) {
            is_about = is_about_throw(condition->children.items[i]);
        }
        return is_about;
    }
    return condition && condition->schema && text_equal(condition->schema->requires, "Number") &&
           node_int(condition, "InARow", 1) == 1;
}

bool number_is_within(const Node *node, int64_t number) {
    const char *parity = node_text(node, "Parity");
    return number >= node_int(node, "AtLeast", number) &&
           number <= node_int(node, "AtMost", number) &&
           (!parity || text_equal(parity, number % 2 ? "odd" : "even"));
}

static int times_listed(Integers values, const int *numbers, int count) {
    int times = 0;
    for (int i = 0; i < count; i++) {
        bool is_listed = false;
        for (size_t j = 0; j < values.count; j++) {
            is_listed = is_listed || values.items[j] == numbers[i];
        }
        times += is_listed;
    }
    return times;
}

static bool meets(const Node *node, Integers values, const Throw *throw) {
    if (node_is(node, "NumberWithin")) {
        return number_is_within(node, throw->total);
    }
    if (node_is(node, "RolledDoubles")) {
        int64_t first = throw->faces[0];
        return times_listed((Integers){.items = &first, .count = 1}, throw->faces, throw->count) ==
               throw->count;
    }
    if (node_is(node, "DieShows")) {
        int64_t surplus =
            times_listed(values, throw->faces, throw->count) - node_int(node, "Count", 1);
        return node_flag(node, "Exact") ? surplus == 0 : surplus >= 0;
    }
    return times_listed(values, &throw->total, 1);
}

static Throw throw_numbered(const Dice *dice, size_t number) {
    Throw throw = {.count = dice->count};
    for (int i = 0; i < dice->count; i++, number /= (size_t)dice->sides) {
        throw.faces[i] = dice->faces[number % (size_t)dice->sides];
        throw.total += throw.faces[i];
    }
    return throw;
}

Throws throws_meeting(const Tree *tree, const Node *condition) {
    Dice dice = dice_of(tree);
    size_t outcomes =
        dice.count && dice_outcomes(&dice) <= MOST_THROWS ? (size_t)dice_outcomes(&dice) : 0;
    bool *has = arena_new(tree->arena, outcomes + 1, sizeof *has, tree->error);
    if (!has) {
        return (Throws){0};
    }
    Integers values = node_ints(tree, condition, "Values");
    bool needs_all = !node_is(condition, "AnyOf");
    for (size_t i = 0; i < outcomes; i++) {
        Throw throw = throw_numbered(&dice, i);
        has[i] = condition->children.count ? needs_all : meets(condition, values, &throw);
    }
    for (size_t child = 0; child < condition->children.count; child++) {
        Throws part = throws_meeting(tree, condition->children.items[child]);
        for (size_t i = 0; i < part.outcomes; i++) {
            bool holds = part.has[i] != node_is(condition, "Not");
            has[i] = needs_all ? has[i] && holds : has[i] || holds;
        }
    }
    Throws throws = {.has = has, .outcomes = outcomes};
    throws.count = throws_in_common(throws, throws);
    return throws;
}

size_t throws_in_common(Throws a, Throws b) {
    size_t count = 0;
    for (size_t i = 0; i < a.outcomes && i < b.outcomes; i++) {
        count += a.has[i] && b.has[i];
    }
    return count;
}
