#include "english/settle_grid.h"

#include "base/strings.h"
#include "english/likeness.h"
#include "tree/shapes.h"
#include "tree/squares.h"

static bool says_only(const Node *node, const char *attribute) {
    return node->attributes.count == (node_attribute(node, attribute) ? 1 : 0);
}

/* "Move a piece" stands for the moves only until the text says what they are. */
static void fold_bare_steps(const Tree *tree) {
    Nodes steps = tree_find_all(tree, "StepPiece");
    for (size_t i = 0; i < steps.count; i++) {
        Node *bare = steps.items[i];
        bool is_folded = false;
        for (size_t j = 0; says_only(bare, "Piece") && j < steps.count; j++) {
            Node *step = steps.items[j];
            const char *kind = node_text(bare, "Piece");
            if (node_attribute(step, "Directions") && step->parent == bare->parent &&
                (!kind || !node_text(step, "Piece"))) {
                const char *own_kind = node_text(step, "Piece");
                inherit_details(tree, step, bare);
                if (!own_kind) {
                    node_unset(step, "Piece");
                }
                is_folded = true;
            }
        }
        if (is_folded) {
            node_detach(bare);
        }
    }
}

/* A mention of capturing means "as it moves" only while the text does not say how. */
static void fold_bare_capture(const Tree *tree) {
    Nodes captures = tree_find_all(tree, "CapturePiece");
    if (captures.count != 2 || tree_find_all(tree, "StepPiece").count != 1) {
        return;
    }
    Node *bare = captures.items[0];
    Node *described = captures.items[1];
    if (says_only(bare, "Forced") && bare->children.count == 0 && !node_text(described, "Player") &&
        !node_flag(described, "Jump") && node_attribute(described, "Directions")) {
        inherit_details(tree, described, bare);
        node_detach(bare);
    }
}

/* "Move a piece" was taken for a race, but the pieces turn out to step on the grid. */
static void drop_bare_race_move(const Tree *tree) {
    Node *move = tree_find(tree, "MovePiecesFixedDistance");
    if (move && move->attributes.count == 0 && tree_find(tree, "StepPiece") &&
        !tree_find(tree, "DirectedPath") && !tree_find(tree, "Randomizer")) {
        node_detach(move);
    }
}

/* Where the pieces are shapes, to place a piece is to place one of those. */
static void fold_bare_placing(const Tree *tree) {
    Node *placing = tree_find(tree, "PlacePiece");
    if (placing && node_child(placing->parent, "PlaceShape") && says_only(placing, "Empty") &&
        placing->children.count == 0 && !node_flag(placing->parent, "Either")) {
        node_detach(placing);
    }
}

/* A player's way of laying everyone's shape refines that move, and is no second one beside it. */
static void fold_own_shapes(const Tree *tree) {
    Nodes moves = tree_find_all(tree, "PlaceShape");
    for (size_t i = 0; i < moves.count; i++) {
        for (size_t j = 0; j < moves.count; j++) {
            if (moves.items[i]->children.count == 1 && node_child(moves.items[i], "Shape") &&
                shape_move_refines(tree, moves.items[i], moves.items[j])) {
                node_detach(node_child(moves.items[i], "Shape"));
            }
        }
    }
}

/* With several pieces a turn, each of them encloses. */
static void flip_after_each_move(const Tree *tree) {
    Node *flip = tree_find(tree, "FlipEnclosed");
    Node *choice = tree_find(tree, "Choice");
    if (flip && node_ancestor(choice, "RepeatAction") && !node_ancestor(flip, "RepeatAction")) {
        node_detach(flip);
        node_append(tree, choice->parent, flip);
    }
}

/* "Equal counts draw" may be said before what is counted. */
static void fold_bare_ranking(const Tree *tree) {
    Nodes rankings = tree_find_all(tree, "Ranking");
    if (rankings.count > 1 && !node_attribute(rankings.items[0], "Measure")) {
        inherit_details(tree, rankings.items[1], rankings.items[0]);
        node_detach(rankings.items[0]);
    }
}

static void settle_dead_ends(const Tree *tree) {
    static const char *const DEAD_ENDS[] = {"BoardFull", "NobodyCanMove", "AllPassed", "Filled"};
    const char *result = tree_find(tree, "Ranking") ? "rank" : "draw";
    Nodes rules = tree_find_all(tree, "EndRule");
    for (size_t i = 0; i < rules.count; i++) {
        for (size_t j = 0; j < COUNT_OF(DEAD_ENDS) && !node_stated(rules.items[i], "Result"); j++) {
            if (node_child(rules.items[i], DEAD_ENDS[j])) {
                node_put(tree, rules.items[i],
                         (Attribute){.name = "Result", .value = result, .assumed = true});
            }
        }
    }
}

/* Only two players can face each other. */
static void assume_two_sides(const Tree *tree) {
    Node *players = tree_find(tree, "Players");
    Nodes squares = tree_find_all(tree, "Squares");
    for (size_t i = 0; i < squares.count && !node_attribute(players, "MinNumPlayers"); i++) {
        if (squares_are_relative(tree, squares.items[i])) {
            node_put(tree, players,
                     (Attribute){.name = "MinNumPlayers", .value = "2", .assumed = true});
        }
    }
}

void settle_grid(const Tree *tree) {
    fold_bare_steps(tree);
    fold_bare_capture(tree);
    drop_bare_race_move(tree);
    fold_bare_placing(tree);
    fold_own_shapes(tree);
    flip_after_each_move(tree);
    fold_bare_ranking(tree);
    settle_dead_ends(tree);
    assume_two_sides(tree);
}
