#include "tree/directions.h"

#include "base/strings.h"

const Direction COMPASS[COMPASS_POINTS] = {
    {"north", 0, 1},  {"northeast", 1, 1},   {"east", 1, 0},  {"southeast", 1, -1},
    {"south", 0, -1}, {"southwest", -1, -1}, {"west", -1, 0}, {"northwest", -1, 1},
};

enum { N = 1, NE = 2, E = 4, SE = 8, S = 16, SW = 32, W = 64, NW = 128 };

/* As seen from the bottom. */
static const struct {
    const char *word;
    Directions directions;
    bool is_relative;
} WORDS[] = {
    {"forward", N, true},
    {"backward", S, true},
    {"left", W, true},
    {"right", E, true},
    {"forward_diagonal", NE + NW, true},
    {"backward_diagonal", SE + SW, true},
    {"sideways", E + W, false},
    {"horizontal", E + W, false},
    {"vertical", N + S, false},
    {"orthogonal", DIRECTIONS_ORTHOGONAL, false},
    {"diagonal", DIRECTIONS_DIAGONAL, false},
    {"knight", DIRECTIONS_KNIGHT, false},
    {"anywhere", DIRECTIONS_ANYWHERE, false},
};

static Directions opposite(Directions directions) {
    return (directions << 4U | directions >> 4U) & DIRECTIONS_COMPASS;
}

Directions directions_of(const Tree *tree, const Node *node, const char *attribute, int seat) {
    Texts words = node_texts(tree, node, attribute);
    Directions all = 0;
    for (unsigned point = 0; point < COMPASS_POINTS; point++) {
        all |= texts_contain(words, COMPASS[point].name) ? 1U << point : 0;
    }
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (texts_contain(words, WORDS[i].word)) {
            bool is_turned = WORDS[i].is_relative && seat == seat_at_top(tree);
            all |= is_turned ? opposite(WORDS[i].directions) : WORDS[i].directions;
        }
    }
    return all;
}

bool directions_are_relative(const Tree *tree, const Node *node) {
    return directions_of(tree, node, "Directions", 1) != directions_of(tree, node, "Directions", 2);
}

bool directions_all_advance(const Tree *tree, const Node *node) {
    Directions ahead = N + NE + NW;
    int top = seat_at_top(tree);
    return !(directions_of(tree, node, "Directions", top == 1 ? 2 : 1) & ~ahead) &&
           !(directions_of(tree, node, "Directions", top) & ~opposite(ahead));
}
