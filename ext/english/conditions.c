#include "english/conditions.h"

#include "base/strings.h"
#include "english/merge.h"

static bool is_slot(const Match *match, const char *label) {
    return match && text_equal(match->slot->label, label);
}

/* "When it is your turn" restricts nothing. */
static bool is_conditional(Chart *chart, const Match *clause) {
    return chart_longest(chart, "PROVISO", clause->first) &&
           !chart_longest(chart, "EACH_TURN", clause->first);
}

static bool has_condition(Chart *chart, const Match *clause) {
    bool has = false;
    for (size_t i = clause->first; !has && i < clause->end; i++) {
        has = chart_longest(chart, "CONDITION_OPENER", i) || chart_longest(chart, "OTHERWISE", i);
    }
    return has;
}

static bool frees_a_clause(Chart *chart, const Phrase *parse, EnglishWords words) {
    for (const Match *clause = parse->last_match; clause; clause = clause->earlier) {
        const Match *joint = is_slot(clause, "PART") ? clause->earlier : NULL;
        const Match *before = is_slot(joint, "BREAK") ? joint->earlier : NULL;
        const char *mark = before ? words.items[joint->first].form : "";
        if (!before || strchr(";-", *mark) || !is_conditional(chart, before)) {
            continue;
        }
        if (*mark == ':' ||
            !(has_condition(chart, clause) || chart_longest(chart, "SEQUEL", clause->first))) {
            return true;
        }
    }
    return false;
}

/* A rule with a trigger of its own that holds always holds under a further condition too. */
static bool repeats_triggered_rules(const Tree *tree, const Reading *reading, Arena *scratch) {
    bool are_triggered = reading->statements.count > 0;
    for (size_t i = 0; are_triggered && i < reading->statements.count; i++) {
        are_triggered = node_is(reading->statements.items[i], "ConditionalAction");
    }
    return are_triggered && merge_adds_nothing(tree, reading, scratch);
}

const char *condition_fault(Chart *chart, const Phrase *parse, EnglishWords words, const Tree *tree,
                            const Reading *reading, Arena *scratch) {
    return frees_a_clause(chart, parse, words) && !repeats_triggered_rules(tree, reading, scratch)
               ? "its condition may hold for the clause after it too"
               : NULL;
}
