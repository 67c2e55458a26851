#include "english/doubts.h"

#include "base/strings.h"
#include "english/likeness.h"
#include "tree/shapes.h"

/* The sentence in which the words end, or NULL. */
static Sentence *sentence_with(const Reader *reader, Span words) {
    Sentence *source = NULL;
    for (size_t i = 0; i < reader->sentences.count; i++) {
        Sentence *sentence = &reader->sentences.items[i];
        source = sentence->passage.span.start < words.start + words.length ? sentence : source;
    }
    return source;
}

static Sentence *source_of(const Reader *reader, const Node *node) {
    return sentence_with(reader, node->span);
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

static bool is_rival_shape(const Tree *tree, const Node *move, const Node *general) {
    return node_child(general, "Shape") && !shape_move_refines(tree, move, general);
}

/* With one kind of piece, the two are one rule stated twice. */
static bool is_rival_capture(const Tree *tree, const Node *move) {
    return node_is(move, "CapturePiece") && node_text(move, "Piece") &&
           node_stated(move, "Directions") && tree_find_all(tree, "StepPiece").count > 1;
}

/* A side's own shape, or a kind's own capture, may replace the one that all have, or add to it. */
static void doubt_special_move(Reader *reader) {
    const Tree *tree = reader->tree;
    const Node *options = tree_find(tree, "MoveOptions");
    for (size_t i = 0; options && i < options->children.count; i++) {
        for (size_t j = 0; j < options->children.count; j++) {
            Node *move = options->children.items[i];
            const Node *general = options->children.items[j];
            if (is_more_general(tree, general, move) &&
                (is_rival_shape(tree, move, general) || is_rival_capture(tree, move))) {
                withdraw(reader, move,
                         "it may replace the move that all have, or add to it; give each its own");
                return;
            }
        }
    }
}

/* "White places two on her first turn" need not be about the first turn of the game. */
static void doubt_starter_by_opening(Reader *reader) {
    const Tree *tree = reader->tree;
    Node *starter = tree_find(tree, "StartingPlayer");
    const char *side = node_stated(starter, "Player");
    const char *first_named = node_text(tree_find(tree, "Side"), "Name");
    const Attribute *opening = node_attribute(tree_find(tree, "RepeatAction"), "OpeningTimes");
    if (side && first_named && opening && !text_equal(side, first_named) &&
        !text_equal(side, "1") &&
        source_of(reader, starter) == sentence_with(reader, opening->span)) {
        withdraw(reader, starter, "it may be about the second player's first turn; say who starts");
    }
}

/* Being sent "back to square 1" tells where pieces start, unless they enter on that square. */
static void doubt_start_on_entry_square(Reader *reader) {
    Node *start = tree_find(reader->tree, "StartingSquare");
    const Node *move = tree_find(reader->tree, "MovePiecesFixedDistance");
    if (node_int(start, "Square", 0) == 1 &&
        text_equal(node_stated(move, "EnterTo"), "first_square")) {
        withdraw(reader, start, "pieces cannot both wait on square 1 and enter on it");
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
        doubt_special_move(reader);
        doubt_starter_by_opening(reader);
        doubt_start_on_entry_square(reader);
    }
}
