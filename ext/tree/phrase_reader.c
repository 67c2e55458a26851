#include "tree/phrase_reader.h"

#include "base/map.h"
#include "base/strings.h"
#include "tree/notation.h"
#include "tree/phrase_values.h"

/* An attribute or a child. Matches that part ways share the details that they had until then. */
typedef struct Detail {
    const struct Detail *earlier;
    Attribute attribute;
    Node *child;
} Detail;

/* One way to have read a node as far as `at`. */
typedef struct {
    const char *at;
    const char *mechanic; /* or only its class, or NULL, until a template tells */
    const Detail *details;
    Node *node; /* once it is complete */
} Match;

typedef VECTOR(Match) Matches;

typedef struct {
    const Tree *tree;
    const char *text;
    Map known; /* from a place in the text and a role to a place in `results`, from 1 */
    VECTOR(Matches) results;
    int depth;
    size_t tries;
} PhraseReader;

static bool may_try(PhraseReader *reader) {
    return phrasebook_may_try(&reader->tries, reader->tree->error);
}

static void keep(const PhraseReader *reader, Matches *matches, Match match) {
    if (match.at) {
        ARENA_PUSH(reader->tree->arena, matches, reader->tree->error, match);
    }
}

static Match after_words(Match match, const char *words) {
    match.at = phrase_read_words(match.at, words);
    return match;
}

static Match with_detail(const PhraseReader *reader, Match match, Detail detail) {
    detail.earlier = match.details;
    match.details =
        match.at ? arena_copy(reader->tree->arena, &detail, 1, sizeof detail, reader->tree->error)
                 : NULL;
    match.at = match.details ? match.at : NULL;
    return match;
}

/* A second value for one attribute ends the match. */
static Match with_value(const PhraseReader *reader, Match match, const char *name,
                        const char *value) {
    for (const Detail *detail = match.details; match.at && detail; detail = detail->earlier) {
        if (text_equal(detail->attribute.name, name)) {
            match.at = text_equal(detail->attribute.value, value) ? match.at : NULL;
            return match;
        }
    }
    return with_detail(reader, match, (Detail){.attribute = {.name = name, .value = value}});
}

static bool is_of_class(const Schema *schema, const char *mechanic, const char *class_name) {
    const Mechanic *known = schema_mechanic(schema, mechanic);
    return known && text_equal(known->class_name, class_name);
}

/* Adds that the node is of this mechanic or class. */
static Match narrowed(const PhraseReader *reader, Match match, const char *mechanic) {
    const Schema *schema = reader->tree->schema;
    if (!mechanic || text_equal(match.mechanic, mechanic)) {
        return match;
    }
    if (!match.mechanic || is_of_class(schema, mechanic, match.mechanic)) {
        match.mechanic = mechanic;
    } else if (!is_of_class(schema, match.mechanic, mechanic)) {
        match.at = NULL;
    }
    return match;
}

/* While only the class is known, any of its mechanics will do to tell the type. */
static const AttributeSchema *attribute_of(const Schema *schema, Match match, const char *name) {
    const Mechanic *known = schema_mechanic(schema, match.mechanic);
    const AttributeSchema *attribute = mechanic_attribute(known, name);
    for (size_t i = 0; !known && !attribute && i < schema->mechanics.count; i++) {
        const Mechanic *mechanic = schema->mechanics.items[i];
        if (!match.mechanic || text_equal(mechanic->class_name, match.mechanic)) {
            attribute = mechanic_attribute(mechanic, name);
        }
    }
    return attribute;
}

static const char *after_conjunction(const char *at, const Field *field) {
    return phrase_read_words(phrase_read_words(phrase_read_words(at, " "), field->text), " ");
}

static void keep_value(const PhraseReader *reader, Match match, const Field *field,
                       const char *value, Matches *out) {
    match = with_value(reader, match, field->name, value);
    keep(reader, out, field->other ? with_value(reader, match, field->other, value) : match);
}

/* What follows the `first` item of "a, b and c". */
static void match_further_values(const PhraseReader *reader, Match match, const Field *field,
                                 const char *first, Matches *out) {
    const Tree *tree = reader->tree;
    const AttributeSchema *schema = attribute_of(tree->schema, match, field->name);
    Texts items = {0};
    const char *item = first;
    for (const char *at = match.at; at;
         at = phrase_read_value(tree, schema, phrase_read_words(at, ", "), &item)) {
        ARENA_PUSH(tree->arena, &items, tree->error, item);
        match.at = at;
    }
    match.at = phrase_read_value(tree, schema, after_conjunction(match.at, field), &item);
    if (match.at && ARENA_PUSH(tree->arena, &items, tree->error, item)) {
        keep_value(reader, match, field, text_join(tree->arena, items, ",", tree->error), out);
    }
}

static void match_value(const PhraseReader *reader, Match match, const Field *field, Matches *out) {
    const Tree *tree = reader->tree;
    const AttributeSchema *schema = attribute_of(tree->schema, match, field->name);
    const char *value = NULL;
    match.at = field->kind == FIELD_VARIABLE ? phrase_read_variable(tree, match.at, &value)
                                             : phrase_read_value(tree, schema, match.at, &value);
    if (!match.at || (field->kind == FIELD_NEGATED && !strspn(value, "123456789"))) {
        return;
    }
    if (field->kind == FIELD_NEGATED) {
        value = arena_format(tree->arena, tree->error, "-%s", value);
    }
    keep_value(reader, match, field, value, out);
    if (schema && attribute_is_list(schema)) {
        match_further_values(reader, match, field, value, out);
    }
}

static Matches read_nodes(PhraseReader *reader, const char *at, const PhraseRole *role);

static bool ends_among(Matches matches, const char *at) {
    for (size_t i = 0; i < matches.count; i++) {
        if (matches.items[i].at == at) {
            return true;
        }
    }
    return false;
}

static void match_child(PhraseReader *reader, Match match, const Field *field, Matches *out) {
    Matches children = match.at ? read_nodes(reader, match.at, field->role) : (Matches){0};
    for (size_t i = 0; i < children.count; i++) {
        if (node_is(children.items[i].node, field->name)) {
            match.at = children.items[i].at;
            keep(reader, out,
                 with_detail(reader, match, (Detail){.child = children.items[i].node}));
        }
    }
}

/* Of the lists that have come equally far, one is enough to go on with. */
static void match_children(PhraseReader *reader, Match match, const Field *field, Matches *out) {
    Matches open = {0};
    match_child(reader, match, field, &open);
    for (size_t i = 0; !field->several && i < open.count; i++) {
        keep(reader, out, open.items[i]);
    }
    for (size_t i = 0; i < open.count && may_try(reader); i++) {
        Match list = open.items[i];
        if (!ends_among((Matches){.items = open.items, .count = i}, list.at)) {
            match_child(reader, after_words(list, ", "), field, &open);
            list.at = after_conjunction(list.at, field);
            match_child(reader, list, field, out);
        }
    }
}

/* The address says nothing that the order of the branches does not. */
static const char *after_address(const char *at) {
    for (;;) {
        size_t digits = strspn(at, "0123456789");
        if (!digits || !phrase_branch_number(at[digits])) {
            return NULL;
        }
        at += digits + 1;
        if (*at != '.' || !strspn(at + 1, "0123456789")) {
            return at;
        }
        at++;
    }
}

static void match_generic(const PhraseReader *reader, Match match, Matches *out) {
    match.at = phrase_read_generic(reader->tree, match.at, &match.node);
    if (match.at) {
        keep(reader, out, narrowed(reader, match, match.node->mechanic));
    }
}

static void match_fields(PhraseReader *reader, Match match, Fields fields, Matches *out);

static void match_role(PhraseReader *reader, Match match, const PhraseRole *role, Matches *out) {
    reader->depth++;
    for (size_t i = 0; i < role->templates.count && reader->depth < PHRASE_MOST_DEPTH; i++) {
        const Template *template = &role->templates.items[i];
        match_fields(reader, narrowed(reader, match, template->mechanic), template->fields, out);
    }
    reader->depth--;
}

static void match_field(PhraseReader *reader, Match match, const Field *field, Matches *out) {
    switch (field->kind) {
    case FIELD_WORDS:
        keep(reader, out, after_words(match, field->text));
        break;
    case FIELD_VALUE:
    case FIELD_NEGATED:
    case FIELD_VARIABLE:
        match_value(reader, match, field, out);
        break;
    case FIELD_FIXED:
        keep(reader, out, with_value(reader, match, field->name, field->text));
        break;
    case FIELD_NUMBER:
        keep(reader, out, after_words(match, field->text));
        keep(reader, out, after_words(match, field->other));
        break;
    case FIELD_CHILD:
        match_child(reader, match, field, out);
        break;
    case FIELD_CHILDREN:
        match_children(reader, match, field, out);
        break;
    case FIELD_REST:
    case FIELD_PART:
        match_role(reader, match, field->role, out);
        break;
    case FIELD_OUTLINE:
        match.at = field->silent ? match.at : after_address(match.at);
        keep(reader, out, match);
        break;
    case FIELD_GENERIC:
        match_generic(reader, match, out);
        break;
    default:
        for (size_t i = 0; i < field->alternatives.count; i++) {
            match_fields(reader, match, field->alternatives.items[i], out);
        }
        if (field->kind != FIELD_CHOICE) {
            keep(reader, out, match);
        }
    }
}

static void match_fields(PhraseReader *reader, Match match, Fields fields, Matches *out) {
    if (!match.at) {
        return;
    }
    Matches matches = {.items = &match, .count = 1};
    for (size_t i = 0; i < fields.count && matches.count; i++) {
        Matches next = {0};
        for (size_t j = 0; j < matches.count && may_try(reader); j++) {
            match_field(reader, matches.items[j], &fields.items[i], &next);
        }
        matches = next;
    }
    for (size_t i = 0; i < matches.count; i++) {
        keep(reader, out, matches.items[i]);
    }
}

/* Children go in the order of the schema, whatever order the words had. */
static void add_children(const Tree *tree, Node *node, Nodes last_first) {
    for (size_t i = last_first.count; i-- > 0;) {
        Node *child = last_first.items[i];
        const ChildSchema *slot = mechanic_slot(node->schema, child->schema);
        size_t index = node->children.count;
        for (; slot && index > 0; index--) {
            const Node *before = node->children.items[index - 1];
            const ChildSchema *other = mechanic_slot(node->schema, before->schema);
            if (!other || other <= slot) {
                break;
            }
        }
        node_insert(tree, node, index, child);
    }
}

/* Other matches may share its children, so their `parent` is not to be trusted. */
static Node *node_of(const Tree *tree, Match match) {
    Node *node = match.node ? match.node : node_new(tree, match.mechanic, ORIGIN_MANUAL);
    if (!node || !node->schema) {
        return NULL;
    }
    Nodes children = {0};
    for (const Detail *detail = match.details; detail; detail = detail->earlier) {
        if (detail->child) {
            ARENA_PUSH(tree->arena, &children, tree->error, detail->child);
        } else {
            notation_set(tree, node, detail->attribute);
        }
    }
    add_children(tree, node, children);
    return node;
}

/* For each place where a node in this role can end, the first such node. While that is being
 * worked out there are none, which ends any cycle among the rows. */
static Matches read_nodes(PhraseReader *reader, const char *at, const PhraseRole *role) {
    const Tree *tree = reader->tree;
    uint64_t *place =
        map_put(&reader->known, (uint64_t)(at - reader->text) << 10U | role->number, tree->error);
    if (place && *place) {
        return reader->results.items[*place - 1];
    }
    if (!place || !ARENA_PUSH(tree->arena, &reader->results, tree->error, (Matches){0})) {
        return (Matches){0};
    }
    size_t index = reader->results.count - 1;
    *place = index + 1;
    Matches all = {0};
    match_role(reader, (Match){.at = at}, role, &all);
    Matches first = {0};
    for (size_t i = 0; i < all.count; i++) {
        Match match = all.items[i];
        match.node = ends_among(first, match.at) ? NULL : node_of(tree, match);
        if (match.node) {
            keep(reader, &first, match);
        }
    }
    return reader->results.items[index] = first;
}

Node *phrase_read(const Tree *tree, const char *text, const PhraseRole *role,
                  const char *mechanic) {
    PhraseReader reader = {.tree = tree, .text = text};
    Matches matches = {0};
    match_role(&reader, (Match){.at = text, .mechanic = mechanic}, role, &matches);
    map_free(&reader.known);
    Node *node = NULL;
    for (size_t i = 0; i < matches.count && !node; i++) {
        node = *matches.items[i].at ? NULL : node_of(tree, matches.items[i]);
    }
    return node_copy(tree, node);
}
