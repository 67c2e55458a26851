/* Decisions among the moves that a Choice lists. What a move does is up to its family. */
#include "emit/mechanics.h"

typedef VECTOR(Offer) Offers;

static Offers offers_of(Compiler *compiler, const Node *choice, View view) {
    const Node *options = node_child(choice, "ChoiceListProvider");
    Offers offers = {0};
    for (size_t i = 0; options && i < options->children.count; i++) {
        const Node *move = options->children.items[i];
        const Node *needed = node_child(move, "Condition");
        Offer offer = offer_of(compiler, move, view);
        offer.body = phrase(
            compiler, "%s %s %s", node_text(move, "Player") ? players_meant(compiler, move) : "",
            needed ? phrase(compiler, "(%s ?p)", condition(compiler, needed, view)) : "",
            offer.body);
        ARENA_PUSH(compiler->tree->arena, &offers, compiler->tree->error, offer);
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

void write_choice(Compiler *compiler, const Node *node, const char *guard, View *view) {
    (void)view;
    const char *any_move = has_move(compiler, node, GUESS_NOTHING);
    Offers offers = offers_of(compiler, node, (View){0});
    comment(compiler, "The mover chooses a move.");
    for (size_t i = 0; i < offers.count; i++) {
        rule(compiler, "(legal ?p %s) %s (true (control ?p)) %s", offers.items[i].move, guard,
             offers.items[i].body);
    }
    write_decision(compiler, guard, any_move);
    rule(compiler, "nothing_to_choose %s must_pass", guard);
    rule(compiler, "makes_move %s (not must_pass)", guard);
}

const char *choice_prospect(Compiler *compiler, const Node *node) {
    return phrase(compiler, "(%s ?p)", has_move(compiler, node, GUESS_HOLDS));
}
