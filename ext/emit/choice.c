/* Decisions among the moves that a Choice lists. What a move does is up to its family. */
#include "emit/mechanics.h"
#include "emit/tallies.h"

typedef VECTOR(Offer) Offers;

const char *move_is_open(Compiler *compiler, const Node *move, View view) {
    const Node *needed = node_child(move, "Condition");
    return phrase(compiler, "%s %s", node_text(move, "Player") ? players_meant(compiler, move) : "",
                  needed ? phrase(compiler, "(%s ?p)", condition(compiler, needed, view)) : "");
}

/* The offers of the Choice's moves other than Pass. */
static Offers offers_of(Compiler *compiler, const Node *choice, View view) {
    const Node *options = node_child(choice, "ChoiceListProvider");
    Offers offers = {0};
    for (size_t i = 0; options && i < options->children.count; i++) {
        const Node *move = options->children.items[i];
        if (!node_is(move, "Pass")) {
            Offer offer = offer_of(compiler, move, view);
            offer.body = phrase(compiler, "%s %s", move_is_open(compiler, move, view), offer.body);
            offer.is_forced = node_flag(move, "Forced");
            ARENA_PUSH(compiler->tree->arena, &offers, compiler->tree->error, offer);
        }
    }
    return offers;
}

static const char *has_move(Compiler *compiler, const Node *choice, Guess guess) {
    bool guesses = asks_about_turn(node_child(choice, "ChoiceListProvider"));
    View view = {.guess = guesses ? guess : GUESS_NOTHING};
    Definition relation = relation_for(compiler, "has_move", choice, view);
    if (relation.is_new) {
        Offers offers = offers_of(compiler, choice, view);
        comment(compiler, "Whether a player has any move to choose.");
        for (size_t i = 0; i < offers.count; i++) {
            rule(compiler, "(%s ?p) (player ?p) %s", relation.name, offers.items[i].body);
        }
    }
    return relation.name;
}

void write_decision(Compiler *compiler, const char *guard, const char *has_move) {
    rule(compiler, "passing_is_possible");
    rule(compiler, "deciding %s", guard);
    rule(compiler, "must_pass %s (true (control ?p)) (not (%s ?p))", guard, has_move);
}

/* The literal that holds while ?p has none of the Forced moves. */
static const char *is_unforced(Compiler *compiler, const Node *choice, Offers offers) {
    Definition relation = relation_for(compiler, "is_forced", choice, (View){0});
    comment(compiler, "The player has a move that must be made.");
    for (size_t i = 0; relation.is_new && i < offers.count; i++) {
        if (offers.items[i].is_forced) {
            rule(compiler, "(%s ?p) (player ?p) %s", relation.name, offers.items[i].body);
        }
    }
    return phrase(compiler, "(not (%s ?p))", relation.name);
}

static void write_free_passes(Compiler *compiler, const Node *choice, const char *mover) {
    Nodes passes = node_find_all(compiler->tree, node_child(choice, "ChoiceListProvider"), "Pass");
    for (size_t i = 0; i < passes.count; i++) {
        const char *open = move_is_open(compiler, passes.items[i], (View){0});
        comment(compiler, "The mover may choose to pass.");
        rule(compiler, "(legal ?p pass) %s %s", mover, open);
    }
}

void write_choice(Compiler *compiler, const Node *node, const char *guard, View *view) {
    if (take_is_dictated(compiler)) {
        write_dictated_take(compiler, guard, *view);
        return;
    }
    const char *any_move = has_move(compiler, node, GUESS_NOTHING);
    Offers offers = offers_of(compiler, node, (View){0});
    const char *mover = phrase(compiler, "%s (true (control ?p))", guard);
    const char *free_mover = phrase(compiler, "%s %s", mover, is_unforced(compiler, node, offers));
    comment(compiler, "The mover chooses a move.");
    for (size_t i = 0; i < offers.count; i++) {
        Offer offer = offers.items[i];
        rule(compiler, "(legal ?p %s) %s %s", offer.move, offer.is_forced ? mover : free_mover,
             offer.body);
    }
    write_decision(compiler, guard, any_move);
    rule(compiler, "nothing_to_choose %s must_pass", guard);
    rule(compiler, "makes_move %s (not passes)", guard);
    write_free_passes(compiler, node, free_mover);
}

const char *choice_prospect(Compiler *compiler, const Node *node) {
    return phrase(compiler, "(%s ?p)", has_move(compiler, node, GUESS_HOLDS));
}
