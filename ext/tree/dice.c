#include "tree/dice.h"

#include "base/strings.h"
#include "tree/deck.h"

static void add_die(Dice *dice) {
    for (int total = DICE_MOST_TOTAL; total >= 0; total--) {
        bool is_possible = false;
        for (int side = 0; side < dice->sides; side++) {
            is_possible = is_possible || dice_can_total(dice, total - dice->faces[side]);
        }
        dice->totals[total] = is_possible;
    }
}

static void find_totals(const Tree *tree, Dice *dice) {
    dice->totals[0] = true;
    for (int i = 0; i < dice->count; i++) {
        add_die(dice);
    }
    Nodes entries = tree_find_all(tree, "TableEntry");
    for (size_t i = 0; i < entries.count; i++) {
        int64_t value = node_int(entries.items[i], "Value", -1);
        if (value >= 0 && value <= DICE_MOST_TOTAL) {
            dice->totals[value] = true;
        }
    }
    dice->least_total = DICE_MOST_TOTAL;
    for (int total = 0; total <= DICE_MOST_TOTAL; total++) {
        if (dice->totals[total]) {
            dice->least_total = total < dice->least_total ? total : dice->least_total;
            dice->most_total = total;
        }
    }
}

static bool has_two_sides(const Node *randomizer) {
    const char *kind = node_text(randomizer, "Kind");
    return text_equal(kind, "sticks") || text_equal(kind, "coin");
}

/* Empty for 1 to Sides. */
static Integers faces_of(const Tree *tree, const Node *randomizer) {
    Integers faces = node_ints(tree, randomizer, "Faces");
    Deck deck = faces.count ? (Deck){0} : deck_of(tree);
    for (size_t i = 0; i < deck.count; i++) {
        ARENA_PUSH(tree->arena, &faces, tree->error, deck.items[i].value);
    }
    if (!faces.count && has_two_sides(randomizer)) {
        ARENA_PUSH(tree->arena, &faces, tree->error, 0);
        ARENA_PUSH(tree->arena, &faces, tree->error, 1);
    }
    return faces;
}

bool dice_faces_are_known(const Tree *tree) {
    const Node *randomizer = tree_find(tree, "Randomizer");
    if (has_deck(tree)) {
        return deck_of(tree).count > 1;
    }
    return text_equal(node_text(randomizer, "Kind"), "die") || has_two_sides(randomizer) ||
           node_attribute(randomizer, "Sides") || node_attribute(randomizer, "Faces");
}

Dice dice_of(const Tree *tree) {
    const Node *randomizer = tree_find(tree, "Randomizer");
    Integers faces = faces_of(tree, randomizer);
    int64_t count = node_int(randomizer, "Count", 0);
    int64_t sides = faces.count ? (int64_t)faces.count : node_int(randomizer, "Sides", 0);
    if (count < 1 || count > DICE_MOST_COUNT || sides < 1 || sides > DICE_MOST_SIDES) {
        return (Dice){0};
    }
    Dice dice = {.count = (int)count, .sides = (int)sides};
    for (int side = 0; side < dice.sides; side++) {
        int64_t face = faces.count ? faces.items[side] : side + 1;
        if (face < 0 || face > DICE_MOST_FACE) {
            return (Dice){0};
        }
        dice.faces[side] = (int)face;
    }
    find_totals(tree, &dice);
    return dice;
}

bool dice_can_total(const Dice *dice, int64_t total) {
    return total >= 0 && total <= DICE_MOST_TOTAL && dice->totals[total];
}

int64_t dice_outcomes(const Dice *dice) {
    int64_t outcomes = 1;
    for (int i = 0; i < dice->count; i++) {
        outcomes *= dice->sides;
    }
    return outcomes;
}
