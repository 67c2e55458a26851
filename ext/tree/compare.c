#include "tree/compare.h"

#include "base/strings.h"

/* An entity, or a relation between two. Two items match if their labels are equal and both their
 * spans overlap. */
typedef struct {
    const char *label;
    Span first, second; /* the same for an entity */
    const Node *node;
    const Node *partner; /* the node of the other tree's item that this one matched */
} Item;

typedef VECTOR(Item) Items;

typedef struct {
    const Tree *tree;
    Items items[SUBTASK_ORDERING];
    Symbols variables;
    Texts makers; /* the mechanic that makes each of `variables` */
} Side;

const char *subtask_name(Subtask subtask) {
    static const char *const NAMES[] = {"rules",        "attributes",     "values",
                                        "parent_child", "rule_attribute", "attribute_value",
                                        "ordering"};
    return NAMES[subtask];
}

/* Stored spans can be any integers, so this must not overflow. */
static int64_t span_end(Span span) {
    int64_t end = 0;
    return __builtin_add_overflow(span.start, span.length, &end) ? INT64_MAX : end;
}

bool spans_overlap(Span a, Span b) {
    return a.start > 0 && b.start > 0 && a.start < span_end(b) && b.start < span_end(a);
}

bool node_is_scored(const Node *node) {
    return node->origin == ORIGIN_TEXT && !node_is(node, "Unread");
}

bool attribute_is_scored(const Node *node, const Attribute *attribute) {
    return attribute->span.start > 0 && !attribute->assumed && node->origin != ORIGIN_DIALOG &&
           node->origin != ORIGIN_MANUAL && !node_is(node, "Unread");
}

Span attribute_value_span(const Attribute *attribute) {
    return attribute->value_span.start > 0 ? attribute->value_span : attribute->span;
}

/* The type of the variable that the attribute names, if it names one. */
static const char *variable_type(const Node *node, const Attribute *attribute) {
    const AttributeSchema *schema = mechanic_attribute(node->schema, attribute->name);
    int64_t number = 0;
    if (schema && schema->type == TYPE_AMOUNT && !text_to_integer(attribute->value, &number)) {
        return "Number";
    }
    bool is_variable = schema && schema->type == TYPE_VARIABLE && schema->choices.count > 0;
    return is_variable ? schema->choices.items[0] : NULL;
}

bool attribute_names_rule(const Node *node, const Attribute *attribute) {
    const AttributeSchema *schema = mechanic_attribute(node->schema, attribute->name);
    return variable_type(node, attribute) || (schema && schema->type == TYPE_REFERENCE);
}

const char *attribute_plain_value(const Tree *tree, const Node *node, const Attribute *attribute) {
    const AttributeSchema *schema = mechanic_attribute(node->schema, attribute->name);
    if (schema && schema->type == TYPE_BOOLEAN) {
        return node_flag(node, attribute->name) ? "1" : "0";
    }
    const char *value = attribute->value;
    if (schema && attribute_is_list(schema)) {
        Texts parts = text_split(tree->arena, value, ", ", tree->error);
        if (schema->type != TYPE_TEXTS && parts.count > 0) {
            qsort((void *)parts.items, parts.count, sizeof *parts.items, compare_texts);
        }
        value = text_join(tree->arena, parts, ",", tree->error);
    }
    char *lower = arena_copy(tree->arena, value, strlen(value) + 1, 1, tree->error);
    for (char *at = lower; at && *at; at++) {
        *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    }
    return lower ? lower : "";
}

/* Names are arbitrary, so a value that names a rule stands for that rule's mechanic. */
static const char *value_label(const Side *side, const Node *node, const Attribute *attribute) {
    const char *type = variable_type(node, attribute);
    if (!type) {
        return attribute_names_rule(node, attribute)
                   ? attribute->name
                   : attribute_plain_value(side->tree, node, attribute);
    }
    const Node *maker = node_variable(node, type, attribute->value);
    if (maker) {
        return maker->mechanic;
    }
    Symbol name = symbols_find(&side->variables, attribute->value, strlen(attribute->value));
    return name < side->makers.count ? side->makers.items[name] : attribute->value;
}

static void add_item(Side *side, Subtask subtask, Item item) {
    ARENA_PUSH(side->tree->arena, &side->items[subtask], side->tree->error, item);
}

static const char *pair_label(const Side *side, const char *first, const char *second) {
    return arena_format(side->tree->arena, side->tree->error, "%s\n%s", first, second);
}

static void add_attribute(Side *side, const Node *node, const Attribute *attribute) {
    const char *name = attribute->name;
    const char *value = value_label(side, node, attribute);
    Span span = attribute->span;
    Span value_span = attribute_value_span(attribute);
    add_item(side, SUBTASK_ATTRIBUTES, (Item){name, span, span, node, NULL});
    add_item(side, SUBTASK_VALUES, (Item){value, value_span, value_span, node, NULL});
    add_item(side, SUBTASK_ATTRIBUTE_VALUE,
             (Item){pair_label(side, name, value), span, value_span, node, NULL});
    if (node_is_scored(node)) {
        add_item(side, SUBTASK_RULE_ATTRIBUTE,
                 (Item){pair_label(side, node->mechanic, name), node->span, span, node, NULL});
    }
}

/* A rule's parent is its nearest ancestor that is scored too. */
static void add_rule(Side *side, const Node *node) {
    add_item(side, SUBTASK_RULES, (Item){node->mechanic, node->span, node->span, node, NULL});
    const Node *parent = node->parent;
    while (parent && !node_is_scored(parent)) {
        parent = parent->parent;
    }
    if (parent) {
        add_item(side, SUBTASK_PARENT_CHILD,
                 (Item){pair_label(side, parent->mechanic, node->mechanic), node->span,
                        parent->span, node, NULL});
    }
}

static int compare_spans(Span a, Span b) {
    int order = (span_end(a) > span_end(b)) - (span_end(a) < span_end(b));
    return order ? order : (a.start > b.start) - (a.start < b.start);
}

static int compare_places(const Item *a, const Item *b) {
    int order = strcmp(a->label, b->label);
    order = order ? order : compare_spans(a->first, b->first);
    return order ? order : compare_spans(a->second, b->second);
}

static int by_label_and_end(const void *left, const void *right) {
    const Item *a = left;
    const Item *b = right;
    int order = compare_places(a, b);
    return order ? order : (a->node->id > b->node->id) - (a->node->id < b->node->id);
}

/* Several rules may share one attribute or value, which is then one entity. */
static void sort_items(Items *items, bool merge_equal) {
    if (items->count > 0) {
        qsort(items->items, items->count, sizeof *items->items, by_label_and_end);
    }
    size_t kept = 0;
    for (size_t i = 0; i < items->count; i++) {
        if (!merge_equal || kept == 0 ||
            compare_places(&items->items[kept - 1], &items->items[i])) {
            items->items[kept++] = items->items[i];
        }
    }
    items->count = kept;
}

static void collect(Side *side) {
    const Tree *tree = side->tree;
    tree_renumber(tree);
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        const char *name = nodes.items[i]->produces;
        if (name &&
            symbols_add(&side->variables, name, strlen(name), tree->error) == side->makers.count) {
            ARENA_PUSH(tree->arena, &side->makers, tree->error, nodes.items[i]->mechanic);
        }
    }
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *node = nodes.items[i];
        if (node_is_scored(node)) {
            add_rule(side, node);
        }
        for (size_t a = 0; a < node->attributes.count; a++) {
            if (attribute_is_scored(node, &node->attributes.items[a])) {
                add_attribute(side, node, &node->attributes.items[a]);
            }
        }
    }
    symbols_free(&side->variables);
    for (Subtask subtask = 0; subtask < SUBTASK_ORDERING; subtask++) {
        sort_items(&side->items[subtask], subtask == SUBTASK_ATTRIBUTES ||
                                              subtask == SUBTASK_VALUES ||
                                              subtask == SUBTASK_ATTRIBUTE_VALUE);
    }
}

/* The first item with this label that ends after `wanted` starts, or where it would be. */
static size_t first_candidate(Items found, const Item *wanted) {
    size_t low = 0;
    for (size_t high = found.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = strcmp(found.items[middle].label, wanted->label);
        if (order < 0 ||
            (order == 0 && span_end(found.items[middle].first) <= wanted->first.start)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Each item counts once. Taking both sides by the ends of their spans pairs the most entities. */
static SubtaskScore match(Items gold, Items found, const Monitor *monitor, Error *error) {
    SubtaskScore score = {gold.count, found.count, 0};
    for (size_t g = 0; g < gold.count && monitor_continue(monitor, error); g++) {
        Item *wanted = &gold.items[g];
        for (size_t f = first_candidate(found, wanted);
             !wanted->partner && f < found.count && text_equal(found.items[f].label, wanted->label);
             f++) {
            Item *item = &found.items[f];
            if (!item->partner && spans_overlap(item->first, wanted->first) &&
                spans_overlap(item->second, wanted->second)) {
                item->partner = wanted->node;
                wanted->partner = item->node;
                score.correct++;
            }
        }
    }
    return score;
}

static const Node *root_of(const Node *node) {
    while (node->parent) {
        node = node->parent;
    }
    return node;
}

/* Scores a gold pair that passes a variable. `partners` is indexed by the gold's ids. */
static void score_order(SubtaskScore *score, const Node **partners, const Node *gold_maker,
                        const Node *gold_user) {
    if (!gold_maker || !node_is_scored(gold_maker)) {
        return;
    }
    const Node *maker = partners[gold_maker->id];
    const Node *user = partners[gold_user->id];
    score->gold++;
    if (maker && user && root_of(maker) == root_of(user)) {
        score->found++;
        score->correct += maker->id < user->id || maker->parent == user;
    }
}

static SubtaskScore score_ordering(const Tree *gold, Items rules) {
    SubtaskScore score = {0};
    const Node **partners = (const Node **)arena_new(
        gold->arena, tree_find_all(gold, NULL).count + 1, sizeof *partners, gold->error);
    for (size_t i = 0; partners && i < rules.count; i++) {
        partners[rules.items[i].node->id] = rules.items[i].partner;
    }
    for (size_t i = 0; partners && i < rules.count; i++) {
        const Node *user = rules.items[i].node;
        if (user->schema && user->schema->requires) {
            score_order(&score, partners,
                        node_variable(user, user->schema->requires, user->requires), user);
        }
        for (size_t a = 0; a < user->attributes.count; a++) {
            const Attribute *attribute = &user->attributes.items[a];
            const char *type = variable_type(user, attribute);
            score_order(&score, partners, type ? node_variable(user, type, attribute->value) : NULL,
                        user);
        }
    }
    return score;
}

Comparison tree_compare(const Tree *gold, const Tree *tree, const Monitor *monitor) {
    if (gold->text && tree->text && !text_equal(gold->text, tree->text)) {
        error_set(gold->error,
                  "the two trees have different texts, so their spans cannot be matched");
    }
    Side wanted = {.tree = gold};
    Side found = {.tree = tree};
    collect(&wanted);
    collect(&found);
    Comparison comparison = {0};
    for (Subtask subtask = 0; subtask < SUBTASK_ORDERING; subtask++) {
        comparison.of[subtask] =
            match(wanted.items[subtask], found.items[subtask], monitor, gold->error);
    }
    comparison.of[SUBTASK_ORDERING] = score_ordering(gold, wanted.items[SUBTASK_RULES]);
    return comparison;
}
