#include "english/revise.h"

#include "base/strings.h"
#include "english/merge.h"
#include "english/recall.h"
#include "english/retract.h"
#include "english/settle.h"
#include "tree/notation.h"

enum { MOST_REVISIONS = 4 };

static void clear_if_foreign(Span *span) {
    *span = span->start < 0 ? (Span){0} : *span;
}

static void clear_foreign_spans(const Tree *tree) {
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        Node *node = nodes.items[i];
        clear_if_foreign(&node->span);
        for (size_t j = 0; j < node->attributes.count; j++) {
            clear_if_foreign(&node->attributes.items[j].span);
            clear_if_foreign(&node->attributes.items[j].value_span);
        }
    }
}

static void add_revision(Revisions *revisions, Tree tree, const Reading *reading) {
    clear_foreign_spans(&tree);
    tree_settle(&tree);
    const char *text = notation_text(&tree, tree_root(&tree));
    for (size_t i = 0; i < revisions->list.count; i++) {
        if (text_equal(text, notation_text(&tree, tree_root(&revisions->list.items[i].tree)))) {
            return;
        }
    }
    Revision revision = {tree, {0}};
    for (size_t i = 0; i < reading->statements.count; i++) {
        ARENA_PUSH(tree.arena, &revision.statements, tree.error, reading->statements.items[i]);
    }
    if (reading->about_subject) {
        ARENA_PUSH(tree.arena, &revision.statements, tree.error, reading->about_subject);
    }
    if (revisions->list.count < MOST_REVISIONS) {
        ARENA_PUSH(tree.arena, &revisions->list, tree.error, revision);
    }
}

/* A sentence that contradicts a rule amends it. Where it might also add to the rules, or might
 * replace one that it does not contradict, its own words decide, or else there are two revisions.
 */
static void revise(const Tree *base, const Reading *reading, const Utterance *utterance,
                   bool corrects, Revisions *revisions) {
    MergeManner manner = {.revises = true, .adds = utterance->adds};
    manner.subject_id = utterance->question.node ? utterance->question.node->id : 0;
    Tree amended = tree_copy(base, base->arena);
    MergeOutcome outcome = merge_reading(&amended, reading, manner);
    if (outcome.fault) {
        revisions->fault = outcome.fault;
        return;
    }
    bool means_change = corrects || utterance->replaces;
    manner.adds = outcome.doubtful && !means_change;
    manner.evicts = means_change && !outcome.amended;
    Tree other = tree_copy(base, base->arena);
    MergeOutcome second =
        manner.adds || manner.evicts ? merge_reading(&other, reading, manner) : (MergeOutcome){0};
    if (second.evicted) {
        add_revision(revisions, other, reading);
    }
    if (!utterance->replaces || outcome.amended || (outcome.departed && !second.evicted)) {
        add_revision(revisions, amended, reading);
    } else if (!second.evicted) {
        revisions->fault = "it does not say which rule it takes the place of";
    }
    if (manner.adds && !second.fault) {
        add_revision(revisions, other, reading);
    }
}

static bool is_changeable_number(const Node *node, const Attribute *attribute) {
    const AttributeSchema *schema = mechanic_attribute(node->schema, attribute->name);
    int64_t number = 0;
    return schema && !schema->is_key && schema->type != TYPE_BOOLEAN &&
           text_to_integer(attribute->value, &number) &&
           (!attribute->assumed || node_is(node, "Grid"));
}

/* The statement, with `number` for each number of its node `index` that equals `old`. */
static Reading with_number(const Tree *tree, const char *statement, size_t index, const char *old,
                           const char *number) {
    Reading reading = {0};
    Nodes nodes = node_find_all(tree, notation_node(tree, statement), NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        Node *node = nodes.items[i];
        node->origin = ORIGIN_DIALOG;
        for (size_t j = 0; i == index && j < node->attributes.count; j++) {
            Attribute *attribute = &node->attributes.items[j];
            if (is_changeable_number(node, attribute) && text_equal(attribute->value, old)) {
                *attribute = (Attribute){.name = attribute->name, .value = number};
            }
        }
    }
    reading.statements = (Nodes){.items = nodes.items, .count = nodes.count > 0};
    return reading;
}

/* "Make it 5" is about one of the numbers in the sentence before. */
static void change_number(const Dialog *dialog, const Tree *base, const Utterance *utterance,
                          const char *number, Revisions *revisions) {
    revisions->fault = "it does not say which number is to change";
    for (size_t i = dialog->latest; i < dialog->earlier.count; i++) {
        const char *statement = dialog->earlier.items[i];
        Nodes nodes = node_find_all(base, notation_node(base, statement), NULL);
        for (size_t j = 0; j < nodes.count; j++) {
            for (size_t k = 0; k < nodes.items[j]->attributes.count; k++) {
                const Attribute *attribute = &nodes.items[j]->attributes.items[k];
                if (is_changeable_number(nodes.items[j], attribute)) {
                    Reading reading = with_number(base, statement, j, attribute->value, number);
                    revise(base, &reading, utterance, true, revisions);
                }
            }
        }
    }
}

static bool is_inverted(const Node *rule) {
    bool loses = text_equal(node_text(rule, "Result"), "lose");
    bool wins = text_equal(node_text(rule, "Result"), "win");
    return node_child(rule, "CannotMove") ? wins : loses;
}

/* Misère play swaps winning and losing, unless the rules or the sentence have done so already. */
static const char *invert_results(const Tree *tree, const Reading *reading) {
    Nodes rules = tree_find_all(tree, "EndRule");
    Node *ranking = tree_find(tree, "Ranking");
    bool is_done = text_equal(node_text(ranking, "Order"), "fewest");
    for (size_t i = 0; i < reading->statements.count; i++) {
        const Node *statement = reading->statements.items[i];
        is_done = is_done || is_inverted(statement) || node_is(statement, "Ranking");
    }
    for (size_t i = 0; i < rules.count; i++) {
        is_done = is_done || is_inverted(rules.items[i]);
    }
    for (size_t i = 0; !is_done && i < rules.count; i++) {
        const char *result = node_text(rules.items[i], "Result");
        if (text_equal(result, "win") || text_equal(result, "lose")) {
            node_set(tree, rules.items[i], "Result", text_equal(result, "win") ? "lose" : "win");
        }
    }
    if (!is_done && ranking) {
        node_set(tree, ranking, "Order", "fewest");
    }
    return is_done || ranking || rules.count ? NULL : "it does not say what loses the game";
}

Revisions revisions_for(const Dialog *dialog, const Utterance *utterance) {
    Revisions revisions = {0};
    for (size_t index = 0, count = 1; index < count && !failed(dialog->tree.error); index++) {
        Reading reading = utterance_reading(dialog, utterance, index);
        count = reading.reading_count;
        Tree base = tree_copy(&dialog->tree, dialog->tree.arena);
        retract_assumptions(&base);
        const char *game = act_value(&reading, "recall");
        const char *number = act_value(&reading, "number");
        const char *fault =
            reading.fault || !game ? reading.fault : recall_game(dialog, game, &base);
        if (!fault && act_value(&reading, "invert")) {
            fault = invert_results(&base, &reading);
        }
        if (fault) {
            revisions.fault = fault;
        } else if (number) {
            change_number(dialog, &base, utterance, number, &revisions);
        } else {
            recall_give_way(&base, &reading, utterance->adds);
            revise(&base, &reading, utterance, utterance->corrects || (game && !utterance->adds),
                   &revisions);
        }
    }
    return revisions;
}
