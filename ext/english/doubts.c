#include "english/doubts.h"

#include "base/strings.h"
#include "english/likeness.h"

/* The sentence in which the node's words end, or NULL. */
static Sentence *source_of(const Reader *reader, const Node *node) {
    Sentence *source = NULL;
    for (size_t i = 0; i < reader->sentences.count; i++) {
        Sentence *sentence = &reader->sentences.items[i];
        source =
            sentence->passage.span.start < node->span.start + node->span.length ? sentence : source;
    }
    return source;
}

static void withdraw(Reader *reader, Node *node, const char *reason) {
    Sentence *source = source_of(reader, node);
    if (source) {
        reader_judge(reader, source, SENTENCE_UNREAD, reason);
        node_detach(node);
    }
}

/* "The river runs from 1 to 30" has the form of a link. */
static void doubt_link_from_end_to_end(Reader *reader) {
    const Node *track = tree_find(reader->tree, "DirectedPath");
    int64_t last =
        node_int(track, "Length", node_int(tree_find(reader->tree, "ReachedEnd"), "Square", -1));
    Nodes links = tree_find_all(reader->tree, "Connection");
    for (size_t i = 0; i < links.count; i++) {
        if (node_int(links.items[i], "From", last) <= 1 &&
            node_int(links.items[i], "To", 0) == last) {
            withdraw(reader, links.items[i], "it may tell of the track or of a link; say which");
            return;
        }
    }
}

/* Where only the sides tell how many play, a third that comes up later may be a second name. */
static void doubt_third_side(Reader *reader) {
    Nodes sides = tree_find_all(reader->tree, "Side");
    if (sides.count > 2 && !node_stated(tree_find(reader->tree, "Players"), "MinNumPlayers") &&
        !node_stated(sides.items[2], "Seat") &&
        source_of(reader, sides.items[2]) != source_of(reader, sides.items[0])) {
        withdraw(reader, sides.items[2], "it may give a side a second name; say how many play");
    }
}

/* On a loop, the numbers after the last are those of the lanes. */
static void doubt_link_off_loop(Reader *reader) {
    const Node *track = tree_find(reader->tree, "DirectedPath");
    Nodes links = tree_find_all(reader->tree, "Connection");
    for (size_t i = 0; node_int(track, "Open", 1) == 0 && i < links.count; i++) {
        if (node_int(links.items[i], "To", 0) > node_int(track, "Length", INT32_MAX)) {
            withdraw(reader, links.items[i], "it leads past the loop's last square");
        }
    }
}

/* A piece has followed the link by the time that the square is looked at. */
static void doubt_effect_under_link(Reader *reader) {
    const Tree *tree = reader->tree;
    Nodes links = tree_find_all(tree, "Connection");
    Nodes landings = tree_find_all(tree, "LandedOn");
    for (size_t i = 0; i < landings.count; i++) {
        Texts squares = node_texts(tree, landings.items[i], "Squares");
        bool is_left = false;
        for (size_t j = 0; j < links.count && !is_left; j++) {
            is_left = texts_contain(squares, node_text(links.items[j], "From"));
        }
        if (is_left) {
            withdraw(reader, landings.items[i], "a link leads away from that square too");
        }
    }
}

static bool subtracts(const Node *points) {
    return node_int(points, "Amount", 1) * node_int(points, "Multiplier", 1) < 0;
}

/* Where throws are subtracted, one that "counts double" is too. */
static void doubt_gain_in_countdown(Reader *reader) {
    Nodes additions = tree_find_all(reader->tree, "AddScore");
    bool counts_down = false;
    for (size_t i = 0; i < additions.count; i++) {
        const Node *points = additions.items[i];
        counts_down |= text_equal(node_text(points, "Role"), "usual") && subtracts(points);
    }
    for (size_t i = 0; counts_down && i < additions.count; i++) {
        Node *points = additions.items[i];
        if (text_equal(node_text(points, "Role"), "instead") && !subtracts(points)) {
            withdraw(reader, points, "it does not say whether that is added or subtracted");
        }
    }
}

static bool measures_score(const Tree *tree) {
    Nodes nodes = tree_find_all(tree, NULL);
    bool does = false;
    for (size_t i = 0; i < nodes.count; i++) {
        const char *measure = node_text(nodes.items[i], "Measure");
        does = does || (measure && strstr(measure, "score"));
    }
    return does;
}

/* Points beside "the most stones wins" are meant to count among them. */
static void doubt_idle_points(Reader *reader) {
    Node *points = tree_find(reader->tree, "AddScore");
    if (points && node_stated(tree_find(reader->tree, "Ranking"), "Measure") &&
        !measures_score(reader->tree)) {
        withdraw(reader, points, "it gives points, but something else decides who wins");
    }
}

void withdraw_doubtful_rules(Reader *reader) {
    if (!failed(reader->tree->error) && !node_flag(tree_root(reader->tree), "Literal")) {
        doubt_link_from_end_to_end(reader);
        doubt_third_side(reader);
        doubt_link_off_loop(reader);
        doubt_effect_under_link(reader);
        doubt_gain_in_countdown(reader);
        doubt_idle_points(reader);
    }
}
