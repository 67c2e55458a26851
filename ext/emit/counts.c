/* Conditions and rankings that compare what measures.c counts. */
#include "base/strings.h"
#include "emit/tallies.h"

/* The name of a relation for those whose Measure is at least `least`. `measure` starts as {0}, and
 * keeps the count once it is written. */
static const char *at_least(Compiler *compiler, const Node *node, View view, int least,
                            Numeral *measure) {
    const char *some = least == 1 ? measure_is_some(compiler, node, view) : NULL;
    if (some) {
        return some;
    }
    if (!measure->relation) {
        *measure = measure_of(compiler, node, view);
    }
    const char *stem = phrase(compiler, "at_least_%s%d", least < 0 ? "minus_" : "", abs(least));
    const char *name = relation_for(compiler, stem, node, view).name;
    comment(compiler, "The count of %s is at least %d.", node_text(node, "Measure"), least);
    write_at_least(compiler, name, *measure, least);
    return name;
}

bool count_drifts(const Node *node) {
    const char *measure = node_text(node, "Measure");
    return text_equal(measure, "turns") || text_equal(measure, "turn_total") ||
           text_equal(measure, "running_score");
}

/* Returns whether the view asks for a guess, and if so writes it. */
static bool write_guess(Compiler *compiler, View view, const char *head) {
    if (view.guess == GUESS_HOLDS) {
        rule(compiler, "%s (player ?p)", head);
    }
    return view.guess != GUESS_NOTHING;
}

/* A count of turns only grows: it will reach any AtLeast, and will not stay within an AtMost. */
void write_has_count(Compiler *compiler, const Node *node, View view, const char *head) {
    bool grows = text_equal(node_text(node, "Measure"), "turns");
    if ((!grows || (view.guess == GUESS_FAILS && node_text(node, "AtMost"))) &&
        write_guess(compiler, view, head)) {
        return;
    }
    Numeral measure = {0};
    const char *body = "(player ?p)";
    if (node_text(node, "AtLeast") && view.guess != GUESS_HOLDS) {
        body = phrase(compiler, "(%s ?p)",
                      at_least(compiler, node, view, small_int(node, "AtLeast", 0), &measure));
    }
    if (node_text(node, "AtMost")) {
        body = phrase(compiler, "%s (not (%s ?p))", body,
                      at_least(compiler, node, view, small_int(node, "AtMost", 0) + 1, &measure));
    }
    comment(compiler, "The count of %s is within its bounds.", node_text(node, "Measure"));
    rule(compiler, "%s %s", head, body);
}

/* The name of a relation (?p ?q) for ?p doing better than ?q by the node's Measure and Order. */
static const char *ahead(Compiler *compiler, const Node *node, View view) {
    Numeral measure = measure_of(compiler, node, view);
    const char *higher = relation_for(compiler, "higher", node, view).name;
    comment(compiler, "?p has more %s than ?q.", node_text(node, "Measure"));
    write_higher(compiler, higher, measure);
    if (!text_equal(node_text(node, "Order"), "fewest")) {
        return higher;
    }
    const char *lower = relation_for(compiler, "lower", node, view).name;
    rule(compiler, "(%s ?p ?q) (%s ?q ?p)", lower, higher);
    return lower;
}

void write_has_most(Compiler *compiler, const Node *node, View view, const char *head) {
    if (write_guess(compiler, view, head)) {
        return;
    }
    const char *is_ahead = ahead(compiler, node, view);
    const char *rivalled = relation_for(compiler, "rivalled", node, view).name;
    comment(compiler, "The player has the %s.", node_text(node, "Order"));
    if (node_flag(node, "OrLevel")) {
        rule(compiler, "(%s ?p) (%s ?q ?p)", rivalled, is_ahead);
    } else {
        rule(compiler, "(%s ?p) (player ?p) (player ?q) (distinct ?p ?q) (not (%s ?p ?q))",
             rivalled, is_ahead);
    }
    rule(compiler, "%s (player ?p) (not (%s ?p))", head, rivalled);
}

void write_round_over(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)node, (void)view;
    comment(compiler, "The last player has just finished a turn.");
    if (relation_for(compiler, "round_ended", NULL, (View){0}).is_new) {
        rule(compiler, "(base round_ended)");
        rule(compiler, "(next round_ended) (not keeps_control) (true (control %s))",
             compiler->roles[seat_in_turn(&compiler->seats, compiler->seats.count - 1)]);
    }
    rule(compiler, "%s (true round_ended) (player ?p)", head);
}

void write_ranking(Compiler *compiler) {
    Nodes rankings = tree_find_all(compiler->tree, "Ranking");
    if (!rankings.count) {
        return;
    }
    const char *level = "";
    const char *favoured = NULL;
    for (size_t i = 0; i < rankings.count; i++) {
        const Node *ranking = rankings.items[i];
        const char *is_ahead = ahead(compiler, ranking, (View){0});
        comment(compiler, "Ranking %zu.", i + 1);
        rule(compiler, "(outranked ?p) (%s ?q ?p) %s", is_ahead, level);
        level = phrase(compiler, "%s (not (%s ?p ?q))", level, is_ahead);
        if (!favoured && node_text(ranking, "TieWinner")) {
            favoured =
                compiler->roles[seat_named(&compiler->seats, node_text(ranking, "TieWinner"))];
        }
    }
    comment(compiler, "Those whom nobody outranks win.");
    if (favoured) {
        rule(compiler, "(outranked ?p) (player ?p) (same ?q %s) (distinct ?p ?q) %s", favoured,
             level);
    }
    rule(compiler, "(winner ?p) ranks (player ?p) (not (outranked ?p))");
}
