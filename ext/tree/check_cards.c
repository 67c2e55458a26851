/* Whether the deck makes sense, and the track has the colours and pictures that rules speak of. */
#include "base/strings.h"
#include "tree/consistency.h"
#include "tree/deck.h"
#include "tree/track.h"

static void check_colour(Findings *findings, const Node *node, const char *colour) {
    Texts colours = track_colours(findings->tree);
    if (!colours.count) {
        findings_add_gap(findings, node, "colours");
    } else if (colour && !texts_contain(colours, colour)) {
        INVALID(findings, node, "no square of the track is %s", colour);
    }
}

static void check_picture(Findings *findings, const Node *node, const char *picture) {
    if (picture ? !track_picture_square(findings->tree, picture)
                : !tree_find(findings->tree, "PictureSquare")) {
        findings_add_gap(findings, node, "pictures");
    }
}

static void check_card(Findings *findings, const Node *card) {
    const Tree *tree = findings->tree;
    const char *kind = node_text(card, "Kind");
    bool is_number = text_equal(kind, "number");
    bool is_picture = text_equal(kind, "picture");
    if ((node_text(card, "Values") && !is_number) || (node_text(card, "Picture") && !is_picture) ||
        ((node_text(card, "Colour") || node_text(card, "Steps")) && (is_number || is_picture))) {
        INVALID(findings, card, "a %s card is given an attribute of another kind of card", kind);
    } else if (is_number && !node_text(card, "Values")) {
        findings_add_gap(findings, card, "deck");
    } else if (is_picture) {
        check_picture(findings, card, node_text(card, "Picture"));
    } else if (!is_number) {
        check_colour(findings, card, node_text(card, "Colour"));
    }
    if (!is_number && !is_picture && !text_equal(kind, "single") && !node_text(card, "Steps")) {
        findings_add_gap(findings, card, "card");
    }
    if (!is_number && !tree_find(tree, "MovePiecesToMatch")) {
        findings_add_gap(findings, card, "distance");
    }
}

static void check_deck(Findings *findings, const Node *randomizer) {
    for (size_t i = 0; i < randomizer->children.count; i++) {
        check_card(findings, randomizer->children.items[i]);
    }
    if (!randomizer->children.count) {
        findings_add_gap(findings, randomizer, "deck");
    }
    if (!node_text(randomizer, "Replace")) {
        findings_add_gap(findings, randomizer, "replace");
    }
    int count = (int)deck_of(findings->tree).count;
    bool is_whole = !findings_first(findings, SEVERITY_MISSING);
    if (count > DECK_MOST_CARDS || (is_whole && count < 2)) {
        INVALID(findings, randomizer, "a deck has from 2 to %d cards", DECK_MOST_CARDS);
    } else if (is_whole && node_int(randomizer, "Cards", count) != count) {
        INVALID(findings, randomizer, "the deck is said to have %s cards, but %d are described",
                node_text(randomizer, "Cards"), count);
    }
}

static void check_randomizer(Findings *findings, const Node *randomizer) {
    const Tree *tree = findings->tree;
    bool is_deck = text_equal(node_text(randomizer, "Kind"), "cards");
    Texts sides = node_texts(tree, randomizer, "Colours");
    if (!is_deck && (randomizer->children.count || node_text(randomizer, "Cards"))) {
        INVALID(findings, randomizer, "a game cannot have both cards and a %s",
                node_text(randomizer, "Kind"));
    } else if (has_deck(tree) && (node_int(randomizer, "Count", 1) > 1 ||
                                  node_text(randomizer, "Faces") || (is_deck && sides.count))) {
        INVALID(findings, randomizer, "cards and colours come up one at a time, and have no Faces");
    } else if (is_deck) {
        check_deck(findings, randomizer);
    }
    for (size_t i = 0; i < sides.count; i++) {
        check_colour(findings, randomizer, sides.items[i]);
    }
}

static void check_query(Findings *findings, const Node *query) {
    const char *colour = node_text(query, "Colour");
    const char *picture = node_text(query, "Picture");
    if (!colour == !picture || node_text(query->parent, "Square")) {
        INVALID(findings, query, "a piece is put on one of a Square, a Colour and a Picture");
    } else if (colour) {
        check_colour(findings, query, colour);
    } else {
        check_picture(findings, query, picture);
    }
}

static void check_colour_list(Findings *findings, const Node *list) {
    Integers squares = node_ints(findings->tree, list, "Squares");
    for (size_t i = 0; i < squares.count; i++) {
        const char *colour = track_colour_of(findings->tree, (int)squares.items[i]);
        if (colour && node_text(list, "Colour") && !text_equal(colour, node_text(list, "Colour"))) {
            INVALID(findings, list, "square %d cannot be both %s and %s", (int)squares.items[i],
                    colour, node_text(list, "Colour"));
        }
    }
}

void check_cards(Findings *findings) {
    const Tree *tree = findings->tree;
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *node = nodes.items[i];
        const char *picture = node_is(node, "PictureSquare") ? node_text(node, "Picture") : NULL;
        if (node_is(node, "Randomizer")) {
            check_randomizer(findings, node);
        } else if (node_is(node, "GetLocationFromQuery")) {
            check_query(findings, node);
        } else if (node_is(node, "ColouredSquares")) {
            check_colour_list(findings, node);
        } else if (picture && track_picture_square(tree, picture) != node_int(node, "Square", 0)) {
            INVALID(findings, node, "two squares show the picture \"%s\"", picture);
        } else if (node_is(node, "MovePiecesToMatch") && tree_find(tree, "Randomizer") &&
                   !has_deck(tree)) {
            INVALID(findings, node, "a piece moves to a colour or picture, but a %s shows numbers",
                    node_text(tree_find(tree, "Randomizer"), "Kind"));
        }
    }
}
