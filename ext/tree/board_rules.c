#include "tree/board_rules.h"

#include "base/strings.h"

SquareSet starting_squares(const Tree *tree, const Kinds *kinds, int kind, int seat) {
    Nodes setups = node_find_all(tree, tree_find(tree, "InitialSetup"), "StartingPieces");
    GridSize grid = grid_size(tree);
    SquareSet all = {0};
    for (int giver = 1; giver <= kinds->seats->count; giver++) {
        bool counts =
            kinds->items[kind].is_shared || (giver == seat && kinds->items[kind].is_owned[seat]);
        for (size_t i = 0; counts && i < setups.count; i++) {
            const Node *setup = setups.items[i];
            if (seat_is_meant(kinds->seats, setup, "Player", giver) &&
                kind_at_start(kinds, setup, giver) == kind) {
                SquareSet some = squares_of(tree, grid, setup, giver);
                squares_add_all(&all, &some);
            }
        }
    }
    return all;
}

bool first_squares(const Tree *tree, const Seats *seats, int seat, SquareSet *squares) {
    Nodes nodes = tree_find_all(tree, "FirstPlacement");
    bool is_limited = false;
    for (size_t i = 0; i < nodes.count; i++) {
        if (seat_is_meant(seats, nodes.items[i], "Player", seat) &&
            nodes.items[i]->children.count) {
            SquareSet some = squares_of(tree, grid_size(tree), nodes.items[i], seat);
            *squares = is_limited ? squares_common(squares, &some) : some;
            is_limited = true;
        }
    }
    return is_limited;
}

/* Whether the action always lets the same step go on. */
static bool is_in_passing(const Node *action) {
    static const char *const MECHANICS[] = {"FlipEnclosed", "AddScore", "SetScore", "ExtraTurn",
                                            "MissTurn"};
    for (size_t i = 0; i < COUNT_OF(MECHANICS); i++) {
        if (node_is(action, MECHANICS[i])) {
            return true;
        }
    }
    return false;
}

/* The last action of the sequence that is not in passing, before `end` unless that is NULL. */
static const Node *last_main_action(const Node *sequence, const Node *end) {
    const Node *last = NULL;
    for (size_t i = 0;
         sequence && i < sequence->children.count && sequence->children.items[i] != end; i++) {
        last = is_in_passing(sequence->children.items[i]) ? last : sequence->children.items[i];
    }
    return last;
}

const Node *choice_before(const Node *flip) {
    const Node *before = last_main_action(flip->parent, flip);
    if (!before) {
        return node_is(flip->parent->parent, "Choice") ? flip->parent->parent : NULL;
    }
    bool ends_with_move = !last_main_action(node_child(before, "ActionSequence"), NULL);
    return node_is(before, "Choice") && ends_with_move ? before : NULL;
}

Nodes flips_after(const Tree *tree, const Node *move) {
    const Node *choice = node_ancestor(move, "Choice");
    Nodes all = node_find_all(tree, choice ? choice->parent : NULL, "FlipEnclosed");
    Nodes flips = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (choice_before(all.items[i]) == choice) {
            ARENA_PUSH(tree->arena, &flips, tree->error, all.items[i]);
        }
    }
    return flips;
}

static bool can_be_about_same_piece(const Seats *seats, const Node *a, const Node *b) {
    const char *player = node_text(a, "Player");
    const char *kind = node_text(a, "Piece");
    return (!player || seat_is_meant(seats, b, "Player", seat_named(seats, player))) &&
           (!kind || !node_text(b, "Piece") || text_equal(kind, node_text(b, "Piece")));
}

Nodes capture_ways(const Tree *tree, const Seats *seats, const Node *capture) {
    Nodes moves = capture->parent->children;
    Nodes ways = {0};
    for (size_t i = 0; i < moves.count; i++) {
        Node *move = moves.items[i];
        if (node_text(capture, "Directions")
                ? move == capture
                : node_is(move, "StepPiece") && can_be_about_same_piece(seats, capture, move)) {
            ARENA_PUSH(tree->arena, &ways, tree->error, move);
        }
    }
    return ways;
}
