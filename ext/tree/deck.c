#include "tree/deck.h"

#include "base/strings.h"
#include "tree/track.h"

bool has_deck(const Tree *tree) {
    const Node *randomizer = tree_find(tree, "Randomizer");
    return text_equal(node_text(randomizer, "Kind"), "cards") || node_text(randomizer, "Colours");
}

static void add_cards(const Tree *tree, Deck *deck, int64_t count, Card card) {
    for (; count > 0 && deck->count <= DECK_MOST_CARDS && !failed(tree->error); count--) {
        ARENA_PUSH(tree->arena, deck, tree->error, card);
    }
}

/* What the node names in `attribute`, or else every one of `all`. */
static Texts one_or_all(const Tree *tree, const Node *node, const char *attribute, Texts all) {
    Texts one = {0};
    const char *named = node_text(node, attribute);
    return named && ARENA_PUSH(tree->arena, &one, tree->error, named) ? one : all;
}

static Texts track_pictures(const Tree *tree) {
    Nodes squares = tree_find_all(tree, "PictureSquare");
    Texts pictures = {0};
    for (size_t i = 0; i < squares.count; i++) {
        ARENA_PUSH(tree->arena, &pictures, tree->error, node_text(squares.items[i], "Picture"));
    }
    return pictures;
}

static void add_kind(const Tree *tree, Deck *deck, const Node *node) {
    int64_t count = node_int(node, "Count", 0);
    if (text_equal(node_text(node, "Kind"), "number")) {
        Integers values = node_ints(tree, node, "Values");
        for (size_t i = 0; i < values.count; i++) {
            add_cards(tree, deck, count, (Card){.value = (int)values.items[i]});
        }
    } else if (text_equal(node_text(node, "Kind"), "picture")) {
        Texts pictures = one_or_all(tree, node, "Picture", track_pictures(tree));
        for (size_t i = 0; i < pictures.count; i++) {
            add_cards(tree, deck, count, (Card){.picture = pictures.items[i]});
        }
    } else {
        Texts colours = one_or_all(tree, node, "Colour", track_colours(tree));
        int steps = (int)node_int(node, "Steps", 1);
        for (size_t i = 0; i < colours.count; i++) {
            add_cards(tree, deck, count, (Card){.colour = colours.items[i], .steps = steps});
        }
    }
}

Deck deck_of(const Tree *tree) {
    const Node *randomizer = tree_find(tree, "Randomizer");
    Deck deck = {0};
    Texts sides = node_texts(tree, randomizer, "Colours");
    for (size_t i = 0; i < sides.count; i++) {
        add_cards(tree, &deck, 1, (Card){.colour = sides.items[i], .steps = 1});
    }
    for (size_t i = 0; has_deck(tree) && i < randomizer->children.count; i++) {
        add_kind(tree, &deck, randomizer->children.items[i]);
    }
    return deck;
}
