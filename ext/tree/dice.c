#include "tree/dice.h"

static void add_die(Dice *dice) {
    for (int total = DICE_MOST_TOTAL; total >= 0; total--) {
        bool is_possible = false;
        for (int side = 0; side < dice->sides; side++) {
            is_possible = is_possible || dice_can_total(dice, total - dice->faces[side]);
        }
        dice->totals[total] = is_possible;
    }
}

static void find_totals(Dice *dice) {
    dice->totals[0] = true;
    for (int i = 0; i < dice->count; i++) {
        add_die(dice);
    }
    dice->least_total = DICE_MOST_TOTAL;
    for (int total = 0; total <= DICE_MOST_TOTAL; total++) {
        if (dice->totals[total]) {
            dice->least_total = total < dice->least_total ? total : dice->least_total;
            dice->most_total = total;
        }
    }
}

Dice dice_of(const Tree *tree) {
    const Node *randomizer = tree_find(tree, "Randomizer");
    Integers faces = node_ints(tree, randomizer, "Faces");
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
    find_totals(&dice);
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
