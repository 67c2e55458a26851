#include "english/doubts.h"

#include <string.h>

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
        doubt_idle_points(reader);
    }
}
