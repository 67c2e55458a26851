#include "english/lattice.h"

static void take_word(const Grammar *grammar, Place *place, Symbol word) {
    size_t symbols = grammar_symbol_blocks(grammar);
    size_t rules = grammar_rule_blocks(grammar);
    if (word != NO_SYMBOL) {
        unite_bits(place->openable, grammar->opened_by + word * symbols, symbols);
        unite_bits(place->keyed, grammar->keyed_by + word * rules, rules);
    }
}

static void add_onward(Place *place, Step step, Arena *arena, Error *error) {
    for (size_t i = 0; i < place->onward.count; i++) {
        Step *rival = &place->onward.items[i];
        if (rival->token == step.token) {
            rival->cost = step.cost < rival->cost ? step.cost : rival->cost;
            return;
        }
    }
    ARENA_PUSH(arena, &place->onward, error, step);
}

static void take_token(const Grammar *grammar, Place *place, Step step, Arena *arena,
                       Error *error) {
    const Token *token = step.token;
    add_onward(place, step, arena, error);
    place->word_masks |= word_mask(token->stem) | word_mask(token->form);
    take_word(grammar, place, token->stem);
    take_word(grammar, place, token->form);
    for (uint64_t kinds = token->builtins; kinds; kinds &= kinds - 1) {
        take_word(grammar, place, (Symbol)__builtin_ctzll(kinds));
    }
}

static void take_skip(const Grammar *grammar, Place *place, const Place *beyond, int cost,
                      Arena *arena, Error *error) {
    for (size_t i = 0; i < beyond->onward.count; i++) {
        Step step = beyond->onward.items[i];
        step.cost += cost;
        add_onward(place, step, arena, error);
    }
    place->word_masks |= beyond->word_masks;
    unite_bits(place->openable, beyond->openable, grammar_symbol_blocks(grammar));
    if (beyond->cost_to_end + cost < place->cost_to_end) {
        place->cost_to_end = beyond->cost_to_end + cost;
    }
}

void lattice_connect(const Grammar *grammar, Place *places, size_t count, Arena *arena,
                     Error *error) {
    size_t blocks = grammar_symbol_blocks(grammar) + grammar_rule_blocks(grammar);
    uint64_t *bits = arena_new(arena, (count + 1) * blocks, sizeof *bits, error);
    for (size_t at = count + 1; bits && at-- > 0;) {
        Place *place = &places[at];
        place->onward.count = 0;
        place->word_masks = 0;
        place->openable = bits + at * blocks;
        place->keyed = place->openable + grammar_symbol_blocks(grammar);
        unite_bits(place->keyed, at == count ? grammar->keyless : place[1].keyed,
                   grammar_rule_blocks(grammar));
        place->cost_to_end = at == count ? 0 : NO_WAY_OUT;
        for (size_t i = 0; i < place->steps.count; i++) {
            Step step = place->steps.items[i];
            if (step.token) {
                take_token(grammar, place, step, arena, error);
            } else {
                take_skip(grammar, place, &places[step.end], step.cost, arena, error);
            }
        }
    }
}
