#include "english/merge.h"

#include "base/strings.h"
#include "english/likeness.h"
#include "english/retract.h"
#include "english/settle_race.h"
#include "tree/filing.h"
#include "tree/notation.h"

typedef struct {
    const Tree *tree;
    MergeManner manner;
    MergeOutcome outcome;
    Nodes touched, added; /* by this sentence */
} Merger;

static void fail(Merger *merger, const char *format, ...) PRINTF_LIKE(2);

static void fail(Merger *merger, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    merger->outcome.fault =
        arena_format_list(merger->tree->arena, merger->tree->error, format, arguments);
    va_end(arguments);
}

/* The numbers of "5 by 4" are the text's own; only which is which is assumed. */
static bool is_quoted_number(const Node *node, Attribute attribute) {
    const AttributeSchema *schema = mechanic_attribute(node->schema, attribute.name);
    return schema && schema->type == TYPE_INTEGER &&
           attribute.value_span.length < attribute.span.length;
}

/* A new list may be meant beside the old one, and so may any change to a move. */
static void note_amendment(Merger *merger, const Node *node, const AttributeSchema *attribute) {
    bool is_list = attribute && attribute->type == TYPE_CHOICES;
    merger->outcome.amended = true;
    merger->outcome.doubtful = merger->outcome.doubtful || is_list || node_is(node, "StepPiece") ||
                               node_is(node, "CapturePiece");
}

static void drop_rivals(Merger *merger, Node *old, const Node *new, const AttributeSchema *schema) {
    for (size_t i = 0; schema && i < schema->rivals.count; i++) {
        const char *rival = schema->rivals.items[i];
        if (node_attribute(old, rival) && !node_attribute(new, rival)) {
            if (node_stated(old, rival)) {
                note_amendment(merger, old, schema);
            }
            node_unset(old, rival);
        }
    }
}

static void merge_attribute(Merger *merger, Node *old, const Node *new, Attribute attribute) {
    const Tree *tree = merger->tree;
    const AttributeSchema *schema = mechanic_attribute(old->schema, attribute.name);
    const Attribute *present = node_attribute(old, attribute.name);
    bool may_revise = merger->manner.revises && !nodes_contain(merger->touched, old);
    bool is_firm = !attribute.assumed || (may_revise && is_quoted_number(new, attribute));
    bool differs =
        present && !values_agree(tree, old, attribute.name, present->value, attribute.value);
    if (differs && is_firm && !present->assumed && !may_revise) {
        fail(merger, "it gives %s of %s as %s, but %s was given before", attribute.name,
             old->mechanic, attribute.value, present->value);
        return;
    }
    if (differs && is_firm && (!present->assumed || is_quoted_number(new, attribute))) {
        note_amendment(merger, old, schema);
    }
    if (!present && schema && !nodes_contain(merger->added, old) && schema->default_value &&
        !values_agree(tree, old, attribute.name, schema->default_value, attribute.value)) {
        merger->outcome.departed = true;
    }
    if (may_revise && is_firm) {
        drop_rivals(merger, old, new, schema);
    }
    present = node_attribute(old, attribute.name);
    if (!present || (is_firm && (differs || present->assumed))) {
        attribute.name = arena_text(tree->arena, attribute.name, tree->error);
        attribute.value = arena_text(tree->arena, attribute.value, tree->error);
        node_put(tree, old, attribute);
    }
}

static const char *either_text(const Tree *tree, const char *old, const char *new) {
    return old || !new ? old : arena_text(tree->arena, new, tree->error);
}

static void merge_child(Merger *merger, Node *parent, const Node *new);

/* "There are 7 columns" says which is which in "6 x 7". */
static void turn_assumed_grid(const Tree *tree, Node *old, const Node *new) {
    const char *columns = node_text(old, "Columns");
    const char *rows = node_text(old, "Rows");
    if (columns && rows && !node_stated(old, "Columns") && !node_stated(old, "Rows") &&
        (text_equal(node_stated(new, "Columns"), rows) ||
         text_equal(node_stated(new, "Rows"), columns))) {
        Attribute width = *node_attribute(old, "Rows");
        Attribute height = *node_attribute(old, "Columns");
        width.name = "Columns";
        height.name = "Rows";
        node_put(tree, old, width);
        node_put(tree, old, height);
    }
}

static void merge_into(Merger *merger, Node *old, const Node *new) {
    const Tree *tree = merger->tree;
    if (node_is(old, "Grid") && !merger->manner.revises) {
        turn_assumed_grid(tree, old, new);
    }
    bool was_mention =
        node_is(new, "Connection") && node_attribute(new, "To") && !node_attribute(old, "To");
    if (was_mention || (old->origin == ORIGIN_IMPLIED && !node_is(new, "ActionSequence"))) {
        old->origin = new->origin;
        old->span = new->span;
    }
    old->name = either_text(tree, old->name, new->name);
    old->produces = either_text(tree, old->produces, new->produces);
    old->requires = either_text(tree, old->requires, new->requires);
    for (size_t i = 0; i < new->attributes.count; i++) {
        merge_attribute(merger, old, new, new->attributes.items[i]);
    }
    if (new->attributes.count > 0 || new->children.count > 0) {
        ARENA_PUSH(tree->arena, &merger->touched, tree->error, old);
    }
    for (size_t i = 0; i < new->children.count; i++) {
        merge_child(merger, old, new->children.items[i]);
    }
    node_add_implied(tree, old);
}

/* Of two differing moves or endings, the second is a further one after "also", or where one
 * sentence gives both. The parts of an "and" or "or" are never one. */
static bool is_further(const Merger *merger, const Node *old, const Node *new) {
    const Tree *tree = merger->tree;
    bool is_listed = nodes_contain(merger->touched, old);
    if (node_is(new, "Move")) {
        bool varies = node_is(new, "StepPiece") || node_is(new, "CapturePiece");
        return varies && (merger->manner.adds || is_listed) && count_clashes(tree, old, new) > 0;
    }
    if (node_is(new, "Condition")) {
        return is_listed && old && node_is(old->parent, "Condition");
    }
    const Node *old_condition = node_child(old, "Condition");
    const Node *new_condition = node_child(new, "Condition");
    if (!node_is(new, "EndRule") || !old_condition || !new_condition) {
        return false;
    }
    return (merger->manner.adds && (count_clashes(tree, old_condition, new_condition) > 0 ||
                                    says_more(old_condition, new_condition))) ||
           (is_listed && attribute_clashes(tree, old_condition, new_condition, "Directions"));
}

static Node *closest_child(const Merger *merger, const Node *parent, const Node *new) {
    Node *closest = NULL;
    int best = 0;
    for (size_t i = 0; i < parent->children.count; i++) {
        Node *old = parent->children.items[i];
        int score = is_further(merger, old, new) ? 0 : likeness(merger->tree, old, new);
        closest = score > best ? old : closest;
        best = score > best ? score : best;
    }
    return closest;
}

/* "Pieces fall", said after each player's placing was described, is about all of those. */
static bool refine_special_moves(Merger *merger, const Node *parent, const Node *new) {
    bool refined = false;
    for (size_t i = 0; i < parent->children.count; i++) {
        Node *old = parent->children.items[i];
        if (old && is_more_general(merger->tree, new, old) && !is_further(merger, old, new) &&
            (merger->manner.revises || count_clashes(merger->tree, old, new) == 0)) {
            merge_into(merger, old, new);
            refined = true;
        }
    }
    return refined;
}

static void exclude_player(const Tree *tree, Node *rule, const char *player) {
    Node *others = notation_node(tree, "(Not (IsPlayer))");
    node_set(tree, node_child(others, "IsPlayer"), "Player",
             arena_text(tree->arena, player, tree->error));
    Node *condition = node_child(rule, "Condition");
    if (condition) {
        Node *both = node_new(tree, "AllOf", ORIGIN_IMPLIED);
        node_detach(condition);
        node_append(tree, both, condition);
        node_append(tree, both, others);
        others = both;
    }
    node_insert(tree, rule, 0, others);
}

/* "White may not play in the centre", said after how everyone plays, makes an exception of White.
 * A PlaceShape does that by itself, and a move that says next to nothing is folded in later. */
static void make_exception(Merger *merger, const Node *parent, Node *special) {
    const Tree *tree = merger->tree;
    for (size_t i = 0; i < parent->children.count && !node_is(special, "PlaceShape"); i++) {
        Node *general = parent->children.items[i];
        bool is_bare = node_is(general, "StepPiece") && !node_attribute(general, "Directions");
        if (!is_more_general(tree, general, special) || is_bare) {
            continue;
        }
        const char *player = node_text(general, "Player") ? NULL : node_text(special, "Player");
        if (!player && node_is(special, "StepPiece") && node_attribute(special, "Directions")) {
            fail(merger, "it does not say whether this move is besides that of all pieces; "
                         "add \"also\", or give each kind its own move");
        } else if (player) {
            inherit_details(tree, special, general);
            exclude_player(tree, general, player);
        }
    }
}

/* "X needs four in a row", said after three wins for everyone, takes X out of that rule. */
static void make_ending_exception(Merger *merger, const Node *parent, const Node *special) {
    const Tree *tree = merger->tree;
    const Node *line = node_child(special, "Line");
    for (size_t i = 0; line && node_text(special, "Player") && i < parent->children.count; i++) {
        Node *general = parent->children.items[i];
        if (node_child(general, "Line") && !node_text(general, "Player") &&
            text_equal(node_text(general, "Result"), node_text(special, "Result")) &&
            node_int(line, "Length", 0) >= node_int(node_child(general, "Line"), "Length", 0)) {
            exclude_player(tree, general, node_text(special, "Player"));
            merger->outcome.amended = true;
        }
    }
}

static void merge_child(Merger *merger, Node *parent, const Node *new) {
    const Tree *tree = merger->tree;
    Node *old = parent ? closest_child(merger, parent, new) : NULL;
    bool is_move = parent && node_is(new, "Move");
    if (old) {
        merge_into(merger, old, new);
    } else if (is_move && !merger->manner.adds && refine_special_moves(merger, parent, new)) {
        return;
    } else if (parent && new->schema && node_has_room(parent, new->schema)) {
        Node *added = node_new(tree, new->schema->name, ORIGIN_IMPLIED);
        if (added && ARENA_PUSH(tree->arena, &merger->added, tree->error, added)) {
            node_insert_by_rank(tree, parent, added);
            merge_into(merger, added, new);
        }
        merger->outcome.departed = merger->outcome.departed || node_is(new, "RepeatAction");
        if (added && is_move && !merger->manner.adds) {
            make_exception(merger, parent, added);
        } else if (added && node_is(added, "EndRule") && !merger->manner.adds) {
            make_ending_exception(merger, parent, added);
        }
    } else {
        fail(merger, "the game has no place for this %s", new->mechanic);
    }
}

/* A condition on its own, as in "diagonals do not count", refines every rule that has it. */
static bool refine_conditions(Merger *merger, const Node *statement) {
    Nodes conditions = tree_find_all(merger->tree, statement->mechanic);
    size_t refined = 0;
    for (size_t i = 0; i < conditions.count; i++) {
        if (likeness(merger->tree, conditions.items[i], statement) > 0) {
            merge_into(merger, conditions.items[i], statement);
            refined++;
        }
    }
    if (refined > 1 && node_stated(statement, "Length")) {
        fail(merger, "it does not say which of the lines it is about");
    }
    return refined > 0;
}

static void merge_answer(Merger *merger, const Node *answer) {
    Nodes nodes = tree_find_all(merger->tree, answer->mechanic);
    for (size_t i = 0; i < nodes.count; i++) {
        if (nodes.items[i]->id == merger->manner.subject_id) {
            merge_into(merger, nodes.items[i], answer);
            return;
        }
    }
    merge_child(merger, tree_home(merger->tree, answer->schema), answer);
}

MergeOutcome merge_reading(const Tree *tree, const Reading *reading, MergeManner manner) {
    Merger merger = {.tree = tree, .manner = manner};
    if (reading->about_subject) {
        merge_answer(&merger, reading->about_subject);
    }
    for (size_t i = 0; i < reading->statements.count && !merger.outcome.fault; i++) {
        const Node *statement = reading->statements.items[i];
        if (!node_is(statement, "Condition") || !refine_conditions(&merger, statement)) {
            Node *home = home_for_each_die(tree, statement);
            merge_child(&merger, home ? home : tree_home(tree, statement->schema), statement);
        }
    }
    for (size_t i = 0; i < reading->denials.count && !merger.outcome.fault; i++) {
        merger.outcome.fault = retract_denied(tree, reading->denials.items[i], manner.revises);
        merger.outcome.amended = true;
    }
    merger.outcome.evicted = manner.evicts && retract_rivals(merger.added, merger.touched);
    return merger.outcome;
}

const char *merge_whole(const Tree *tree, const Reading *reading, MergeManner manner,
                        Arena *scratch) {
    Tree trial = tree_copy(tree, scratch);
    if (failed(tree->error)) {
        return NULL;
    }
    const char *fault = merge_reading(&trial, reading, manner).fault;
    return fault ? fault : merge_reading(tree, reading, manner).fault;
}

const char *merge_statements(const Tree *tree, Nodes statements, Arena *scratch) {
    return merge_whole(tree, &(Reading){.statements = statements}, (MergeManner){0}, scratch);
}

bool merge_adds_nothing(const Tree *tree, const Reading *reading, Arena *scratch) {
    Tree trial = tree_copy(tree, scratch);
    if (failed(tree->error)) {
        return false;
    }
    const char *before = notation_text(&trial, tree_root(&trial));
    return !merge_reading(&trial, reading, (MergeManner){0}).fault &&
           text_equal(before, notation_text(&trial, tree_root(&trial))) && !failed(tree->error);
}
