/* How each mechanic is compiled. A new one is a row of a table in mechanics.c, functions in the
 * file of its family, and a row in tree/check_supported.c. */
#ifndef LUDOLEX_EMIT_MECHANICS_H
#define LUDOLEX_EMIT_MECHANICS_H

#include "emit/compiler.h"

/* Writes the rules for `head`, such as "(line_3 ?p)", which holds for those who meet the node. */
typedef void ConditionWriter(Compiler *compiler, const Node *node, View view, const char *head);

/* Writes what the action does in a step in which the proposition `guard` holds, and moves `view`
 * on to the versions that it derives. A cut also writes its legal moves. */
typedef void ActionWriter(Compiler *compiler, const Node *node, const char *guard, View *view);

/* Literals that hold if ?p, coming to this action in the true state, could change that state. */
typedef const char *ProspectWriter(Compiler *compiler, const Node *node);

/* A move term, and the literals that make it open to ?p. */
typedef struct {
    const char *move, *body;
    bool is_forced; /* choice.c sets it */
} Offer;
typedef Offer MoveWriter(Compiler *compiler, const Node *node, View view);

typedef struct {
    const char *mechanic;
    ActionWriter *write;
    ProspectWriter *prospect;                 /* NULL if it never counts as a move */
    bool (*is_cut)(const Compiler *compiler); /* whether it starts a step; NULL for never */
} Action;

/* mechanics.c. Each reports a mechanic that it does not know as an error. */
const Action *action_of(Compiler *compiler, const Node *node);
Offer offer_of(Compiler *compiler, const Node *move, View view);

/* The name of a relation that holds for each player who meets the condition. */
const char *condition(Compiler *compiler, const Node *node, View view);

/* Whether any condition or move in or under the node asks about the throws and moves of the turn.
 */
bool asks_about_turn(const Node *node);

/* logic.c */
ConditionWriter write_is_player, write_all_of, write_any_of, write_not, write_for_opponent,
    write_for_everyone;

/* round.c: roles, whose turn it is, and what each may play when there is nothing to decide. */
void write_roles(Compiler *compiler);
void write_round(Compiler *compiler);
ActionWriter write_extra_turn, write_miss_turn;

/* turn.c: the actions of a turn, and (able ?p). Returns the view at the end of a step. */
View write_turn(Compiler *compiler, View view);

/* choice.c */
ActionWriter write_choice;
ProspectWriter choice_prospect;

/* Literals for the Player and the condition of a move, which may be NULL. */
const char *move_is_open(Compiler *compiler, const Node *move, View view);

/* Makes `guard` a decision, at which the mover passes unless (`has_move` mover) holds. */
void write_decision(Compiler *compiler, const char *guard, const char *has_move);

/* chance.c */
void write_dice(Compiler *compiler);
ActionWriter write_throw;
ConditionWriter write_number_is, write_rolled_doubles;

/* The literal that binds `value` to the Number that `user` sees under `name`, which may be NULL. */
const char *number_thrown(Compiler *compiler, const Node *user, const char *name, View view,
                          const char *value);

/* The proposition that holds in the step of the throw that the node requires. */
const char *throw_is_made(Compiler *compiler, const Node *user);

/* The literal that binds `outcome` to what the role random played in that throw. */
const char *outcome_thrown(Compiler *compiler, const Node *user, View view, const char *outcome);

/* What the role random does: "roll", or "draw". */
const char *chance_verb(const Compiler *compiler);

/* grid.c. A step's move comes before its other actions, so write_grid() moves `view` on. */
void write_grid(Compiler *compiler, View *view);
void write_next_grid(Compiler *compiler, View view);
ConditionWriter write_occupies, write_filled;

/* The literal that holds for the squares ?x ?y among the node's children, as ?p sees them. */
const char *region(Compiler *compiler, const Node *node);

/* placing.c, shapes.c, steps.c and enclosing.c */
MoveWriter place_piece_offer, place_shape_offer, step_offer, capture_offer;
ConditionWriter write_all_placed;
ActionWriter write_flip_enclosed;

/* lines.c */
ConditionWriter write_line;

/* path.c */
void write_path(Compiler *compiler);
void write_next_path(Compiler *compiler, View view);
ConditionWriter write_reached_end, write_all_pieces_home, write_all_pieces_entered, write_landed_on,
    write_landed_home, write_captured;

/* Literals that hold for each ?p who owns a piece that the OwnersOfPieces means. */
const char *owners_of_pieces(Compiler *compiler, const Node *node);

/* path_moves.c */
ActionWriter write_move_pieces, write_follow_connection, write_send_back, write_set_location;
ProspectWriter move_pieces_prospect, moved_piece_prospect, set_location_prospect;

/* path_dice.c */
ActionWriter write_dice_to_spend, write_bonus_move;

/* The name of a relation that holds for every player while the mover has dice to spend. */
const char *dice_are_left(Compiler *compiler, View view);

/* ends.c */
void write_ends(Compiler *compiler);
ConditionWriter write_moved_last, write_cannot_move, write_nobody_can_move, write_just_moved,
    write_all_passed;

/* turn_limit.c: `out_of_turns`, in a game that could go on for ever. */
void write_turn_limit(Compiler *compiler);

#endif
