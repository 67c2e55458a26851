#include "emit/mechanics.h"

#include "base/strings.h"
#include "emit/path.h"
#include "emit/tallies.h"
#include "tree/tallies.h"

static bool always(const Compiler *compiler) {
    (void)compiler;
    return true;
}

static bool is_decision(const Compiler *compiler) {
    return !take_is_dictated(compiler);
}

static const Action ACTIONS[] = {
    {"Choice", write_choice, choice_prospect, is_decision},
    {"GenerateRandomNumber", write_throw, NULL, always},
    {"FlipEnclosed", write_flip_enclosed, NULL, NULL},
    {"ExtraTurn", write_extra_turn, NULL, NULL},
    {"MissTurn", write_miss_turn, NULL, NULL},
    {"MovePiecesFixedDistance", write_move_pieces, move_pieces_prospect, has_several_pieces},
    {"MovePiecesToMatch", write_move_pieces, move_pieces_prospect, has_several_pieces},
    {"RepeatPerDie", write_dice_to_spend, NULL, NULL},
    {"BonusMove", write_bonus_move, NULL, NULL},
    {"FollowConnection", write_follow_connection, moved_piece_prospect, NULL},
    {"SendBack", write_send_back, moved_piece_prospect, NULL},
    {"SetLocationOfPieces", write_set_location, set_location_prospect, NULL},
    {"AddScore", write_add_score, add_score_prospect, NULL},
    {"SetScore", write_set_score, set_score_prospect, NULL},
    {"RollAgainOrHold", write_roll_again_or_hold, hold_prospect, always},
};

static const struct {
    const char *mechanic;
    MoveWriter *offer;
} MOVES[] = {
    {"PlacePiece", place_piece_offer}, {"PlaceShape", place_shape_offer}, {"StepPiece", step_offer},
    {"CapturePiece", capture_offer},   {"TakeFromHeap", take_offer},
};

typedef struct {
    const char *mechanic, *stem;
    ConditionWriter *write;
    bool is_about_turn;
} Condition;

static const Condition CONDITIONS[] = {
    {"Line", "line", write_line, false},
    {"Occupies", "occupies", write_occupies, false},
    {"AllPlaced", "all_placed", write_all_placed, false},
    {"BoardFull", "board_full", write_filled, false},
    {"Filled", "filled", write_filled, false},
    {"JustMoved", "just_moved", write_just_moved, false},
    {"AllPassed", "all_passed", write_all_passed, false},
    {"ReachedEnd", "reached_end", write_reached_end, false},
    {"AllPiecesHome", "all_home", write_all_pieces_home, false},
    {"LandedOn", "landed_on", write_landed_on, true},
    {"LandedHome", "landed_home", write_landed_home, true},
    {"Captured", "has_captured", write_captured, true},
    {"AllPiecesEntered", "all_entered", write_all_pieces_entered, false},
    {"NumberIs", "number_is", write_number_is, true},
    {"RolledDoubles", "rolled_doubles", write_rolled_doubles, true},
    {"MovedLast", "moved_last", write_moved_last, false},
    {"CannotMove", "cannot_move", write_cannot_move, false},
    {"NobodyCanMove", "nobody_can_move", write_nobody_can_move, false},
    {"IsPlayer", "is_player", write_is_player, false},
    {"AllOf", "all_of", write_all_of, false},
    {"AnyOf", "any_of", write_any_of, false},
    {"Not", "lacks", write_not, false},
    {"ForOpponent", "for_opponent", write_for_opponent, false},
    {"ForEveryone", "for_everyone", write_for_everyone, false},
    {"HeapsEmpty", "heaps_empty", write_heaps_empty, false},
    {"TookLast", "took_last", write_took_last, false},
    {"NumberWithin", "number_within", write_number_within, true},
    {"DieShows", "die_shows", write_die_shows, true},
    {"HasCount", "has_count", write_has_count, false},
    {"HasMost", "has_most", write_has_most, false},
    {"RoundOver", "round_over", write_round_over, false},
};

/* Only an edit to the mechanic tables lets such a node past tree_check(). */
static void refuse(Compiler *compiler, const Node *node, const char *kind) {
    error_set(compiler->tree->error, "%s cannot be compiled as %s",
              node ? node->mechanic : "an absent node", kind);
}

const Action *action_of(Compiler *compiler, const Node *node) {
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (node_is(node, ACTIONS[i].mechanic)) {
            return &ACTIONS[i];
        }
    }
    refuse(compiler, node, "an action");
    return NULL;
}

Offer offer_of(Compiler *compiler, const Node *move, View view) {
    for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
        if (node_is(move, MOVES[i].mechanic)) {
            return MOVES[i].offer(compiler, move, view);
        }
    }
    refuse(compiler, move, "a move");
    return (Offer){.move = "", .body = ""};
}

static const Condition *condition_of(const Node *node) {
    for (size_t i = 0; i < COUNT_OF(CONDITIONS); i++) {
        if (node_is(node, CONDITIONS[i].mechanic)) {
            return &CONDITIONS[i];
        }
    }
    return NULL;
}

static bool is_move_by_throw(const Node *node) {
    for (size_t i = 0; node_is(node, "Move") && i < node->attributes.count; i++) {
        const Attribute *attribute = &node->attributes.items[i];
        const AttributeSchema *schema = mechanic_attribute(node->schema, attribute->name);
        if (schema && schema->type == TYPE_AMOUNT && amount_is_thrown(node, attribute->name)) {
            return true;
        }
    }
    return false;
}

bool asks_about_turn(const Node *node) {
    const Condition *kind = condition_of(node);
    bool asks = (kind && kind->is_about_turn) || is_move_by_throw(node) || count_drifts(node);
    for (size_t i = 0; node && !asks && i < node->children.count; i++) {
        asks = asks_about_turn(node->children.items[i]);
    }
    return asks;
}

const char *condition(Compiler *compiler, const Node *node, View view) {
    const Condition *kind = condition_of(node);
    if (!kind) {
        refuse(compiler, node, "a condition");
        return "";
    }
    view.guess = asks_about_turn(node) ? view.guess : GUESS_NOTHING;
    if (kind->is_about_turn && view.guess != GUESS_NOTHING) {
        return view.guess == GUESS_HOLDS ? "player" : "nobody";
    }
    Definition relation = relation_for(compiler, kind->stem, node, view);
    if (relation.is_new) {
        kind->write(compiler, node, view, phrase(compiler, "(%s ?p)", relation.name));
    }
    return relation.name;
}
