#include "tree/phrase_writer.h"

#include "base/strings.h"
#include "tree/phrase_values.h"

#define NO_DETAIL SIZE_MAX

/* A template being filled. `trail` lists the details said, so that a choice can take them back. */
typedef struct {
    PhraseWriter *writer;
    const Tree *tree;
    const Node *node;
    Buffer text;
    Wording wording;
    VECTOR(size_t) trail;
    bool is_singular; /* the latest number or list written */
} Draft;

/* NULL where the nearest variable, which needs no name, is the one meant. */
static const char *required_variable(const Node *node) {
    const char *type = node->schema ? node->schema->requires : NULL;
    bool is_nearest = type && node->requires &&
                      node_variable(node, type, node->requires) == node_variable(node, type, NULL);
    return is_nearest ? NULL : node->requires;
}

static void note_variable(PhraseWriter *writer, const char *name) {
    int64_t number = 0;
    if (name && !text_to_integer(name, &number) && !texts_contain(writer->variables, name)) {
        ARENA_PUSH(writer->tree->arena, &writer->variables, writer->tree->error, name);
    }
}

PhraseWriter phrase_writer_new(const Tree *tree) {
    Nodes nodes = tree_find_all(tree, NULL);
    PhraseWriter writer = {.tree = tree, .nodes = nodes};
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *node = nodes.items[i];
        note_variable(&writer, required_variable(node));
        for (size_t j = 0; j < node->attributes.count; j++) {
            const Attribute *attribute = &node->attributes.items[j];
            const AttributeSchema *schema = mechanic_attribute(node->schema, attribute->name);
            if (schema && (schema->type == TYPE_AMOUNT || schema->type == TYPE_VARIABLE)) {
                note_variable(&writer, attribute->value);
            }
        }
    }
    return writer;
}

void phrase_writer_free(PhraseWriter *writer) {
    map_free(&writer->known);
}

void phrase_writer_begin(PhraseWriter *writer, const Node *subject, const char *address) {
    writer->subject = subject;
    writer->address = address;
    writer->wordings.count = writer->tries = 0;
    map_free(&writer->known);
    writer->known = (Map){0};
}

static size_t detail_named(const Node *node, const char *name) {
    static const char *const COLUMNS[DETAIL_COLUMNS] = {"name", "produces", "requires"};
    for (size_t i = 0; i < DETAIL_COLUMNS; i++) {
        if (text_equal(COLUMNS[i], name)) {
            return node->attributes.count + i;
        }
    }
    const Attribute *attribute = node_attribute(node, name);
    return attribute ? (size_t)(attribute - node->attributes.items) : NO_DETAIL;
}

/* NULL for what is not written on the node, and for a variable's name that nothing needs. */
static const char *detail_value(const PhraseWriter *writer, const Node *node, size_t detail) {
    if (detail < node->attributes.count) {
        return node->attributes.items[detail].value;
    }
    switch (detail == NO_DETAIL ? DETAIL_COLUMNS : detail - node->attributes.count) {
    case DETAIL_NAME:
        return node->name;
    case DETAIL_PRODUCES:
        return texts_contain(writer->variables, node->produces) ? node->produces : NULL;
    case DETAIL_REQUIRES:
        return required_variable(node);
    default:
        return NULL;
    }
}

/* Choices are a set, so they come once each and in the order of the table. */
static Texts list_items(const Tree *tree, const Node *node, const AttributeSchema *schema) {
    Texts items = node_texts(tree, node, schema->name);
    Texts ordered = {0};
    for (size_t i = 0; i < items.count; i++) {
        if (schema->type != TYPE_CHOICES || !texts_contain(schema->choices, items.items[i])) {
            return items;
        }
    }
    for (size_t i = 0; i < schema->choices.count; i++) {
        if (texts_contain(items, schema->choices.items[i])) {
            ARENA_PUSH(tree->arena, &ordered, tree->error, schema->choices.items[i]);
        }
    }
    return ordered;
}

static bool has_value(const Tree *tree, const Node *node, const char *name, const char *value) {
    const AttributeSchema *schema = node ? mechanic_attribute(node->schema, name) : NULL;
    const char *own = node_text(node, name);
    if (own && schema && schema->type == TYPE_BOOLEAN) {
        own = node_flag(node, name) ? "1" : text_equal(own, "false") ? "0" : own;
    } else if (own && schema && attribute_is_list(schema)) {
        own = text_join(tree->arena, list_items(tree, node, schema), ",", tree->error);
    }
    return text_equal(own, value);
}

bool detail_matters(const PhraseWriter *writer, const Node *node, size_t detail) {
    if (detail < node->attributes.count) {
        const char *name = node->attributes.items[detail].name;
        const AttributeSchema *schema = mechanic_attribute(node->schema, name);
        return !schema || !has_value(writer->tree, node, name, schema->default_value);
    }
    return detail >= detail_of_child(node, 0) ||
           (detail != node->attributes.count + DETAIL_NAME && detail_value(writer, node, detail));
}

bool node_is_branch(const Tree *tree, const Node *node) {
    return phrasebook_first(tree->schema, "branch", node);
}

const char *branch_address(const Tree *tree, const char *address, const Node *branch) {
    int earlier = 0;
    for (Node *const *sibling = branch->parent->children.items; *sibling != branch; sibling++) {
        earlier += node_is_branch(tree, *sibling);
    }
    return earlier <= 'z' - 'a'
               ? arena_format(tree->arena, tree->error, "%s%c", address, 'a' + earlier)
               : NULL;
}

static void mark(Draft *draft, size_t detail) {
    if (detail != NO_DETAIL && !draft->wording.said[detail] &&
        ARENA_PUSH(draft->tree->arena, &draft->trail, draft->tree->error, detail)) {
        draft->wording.said[detail] = true;
    }
}

static void mark_all(Draft *draft, size_t first) {
    for (size_t i = first; i < detail_of_child(draft->node, draft->node->children.count); i++) {
        mark(draft, i);
    }
}

static bool add(Draft *draft, const char *text) {
    buffer_add_text(&draft->text, text ? text : "", draft->tree->error);
    return text;
}

static bool add_wording(Draft *draft, Wording wording) {
    for (size_t i = 0; i < wording.outlined.count; i++) {
        ARENA_PUSH(draft->tree->arena, &draft->wording.outlined, draft->tree->error,
                   wording.outlined.items[i]);
    }
    return add(draft, wording.text);
}

/* What comes before item `index` of a list: "a, b and c". */
static void add_separator(Draft *draft, const Field *field, size_t index, size_t count) {
    if (index > 0 && index + 1 == count) {
        buffer_format(&draft->text, draft->tree->error, " %s ", field->text);
    } else if (index > 0) {
        add(draft, ", ");
    }
}

static bool is_one(const char *value) {
    return text_equal(value, "1") || text_equal(value, "-1");
}

/* An amount has one form for a number and another for a variable. */
static bool suits(const Field *field, const AttributeSchema *schema, const char *value) {
    int64_t number = 0;
    bool is_number = text_to_integer(value, &number);
    if (field->kind == FIELD_VALUE) {
        return is_number || !schema || schema->type != TYPE_AMOUNT;
    }
    return field->kind == FIELD_NEGATED ? is_number && number < 0 : !is_number;
}

static bool fill_value(Draft *draft, const Field *field) {
    const Node *node = draft->node;
    const AttributeSchema *schema = mechanic_attribute(node->schema, field->name);
    size_t detail = detail_named(node, field->name);
    size_t other = field->other ? detail_named(node, field->other) : detail;
    const char *value = detail_value(draft->writer, node, detail);
    if (!value || !text_equal(value, detail_value(draft->writer, node, other)) ||
        !suits(field, schema, value)) {
        return false;
    }
    mark(draft, detail);
    mark(draft, other);
    draft->is_singular = is_one(value);
    if (field->kind == FIELD_VARIABLE) {
        phrase_write_variable(draft->tree, value, &draft->text);
        return true;
    }
    if (!schema || !attribute_is_list(schema)) {
        phrase_write_value(draft->tree, schema, value + (field->kind == FIELD_NEGATED),
                           &draft->text);
        return true;
    }
    Texts items = list_items(draft->tree, node, schema);
    for (size_t i = 0; i < items.count; i++) {
        add_separator(draft, field, i, items.count);
        phrase_write_value(draft->tree, schema, items.items[i], &draft->text);
    }
    return items.count > 0;
}

/* Whether giving `node` this name for its variable could hide an earlier one that is in use. */
static bool would_hide(const PhraseWriter *writer, const Node *node, const char *name) {
    Nodes nodes = texts_contain(writer->variables, name) ? writer->nodes : (Nodes){0};
    for (size_t i = 0; i < nodes.count && nodes.items[i] != node; i++) {
        if (text_equal(nodes.items[i]->produces, name)) {
            return true;
        }
    }
    return false;
}

static bool fill_fixed(Draft *draft, const Field *field) {
    const Node *node = draft->node;
    size_t detail = detail_named(node, field->name);
    const char *value = detail_value(draft->writer, node, detail);
    /* A default that is only assumed is not worth an option, and would read back as stated. */
    bool is_as_if_absent = detail < node->attributes.count &&
                           node->attributes.items[detail].assumed &&
                           !detail_matters(draft->writer, node, detail);
    mark(draft, is_as_if_absent ? NO_DETAIL : detail);
    if (detail == NO_DETAIL || detail < node->attributes.count) {
        return has_value(draft->tree, node, field->name, field->text);
    }
    /* A variable that nothing asks for may as well have this name, if that hides no other. */
    return text_equal(value, field->text) ||
           (detail == node->attributes.count + DETAIL_PRODUCES && !value &&
            !would_hide(draft->writer, node, field->text));
}

static bool is_singular(const Draft *draft, const char *name) {
    const AttributeSchema *schema = mechanic_attribute(draft->node->schema, name);
    if (!schema) {
        return draft->is_singular;
    }
    return attribute_is_list(schema) ? node_texts(draft->tree, draft->node, name).count == 1
                                     : is_one(node_text(draft->node, name));
}

static bool is_wanted(const Draft *draft, const Field *field, size_t child) {
    return node_is(draft->node->children.items[child], field->name) &&
           !draft->wording.said[detail_of_child(draft->node, child)];
}

static Wording child_wording(const Draft *draft, const Field *field, size_t child) {
    return is_wanted(draft, field, child)
               ? phrase_write(draft->writer, draft->node->children.items[child], field->role)
               : (Wording){0};
}

static bool fill_child(Draft *draft, const Field *field) {
    for (size_t i = 0; i < draft->node->children.count; i++) {
        if (is_wanted(draft, field, i)) {
            Wording wording = child_wording(draft, field, i);
            mark(draft, detail_of_child(draft->node, i));
            return add_wording(draft, wording);
        }
    }
    return false;
}

/* Children that the role has no words for are left for a later field. */
static bool fill_children(Draft *draft, const Field *field) {
    const Node *node = draft->node;
    size_t count = 0;
    for (size_t i = 0; i < node->children.count; i++) {
        count += child_wording(draft, field, i).text != NULL;
    }
    for (size_t i = 0, done = 0; i < node->children.count; i++) {
        Wording wording = child_wording(draft, field, i);
        if (wording.text) {
            add_separator(draft, field, done++, count);
            mark(draft, detail_of_child(node, i));
            add_wording(draft, wording);
        }
    }
    return count > (field->several ? 1 : 0);
}

static bool fill_outline(Draft *draft, const Field *field) {
    const PhraseWriter *writer = draft->writer;
    if (!writer->address || draft->node->parent != writer->subject) {
        return false;
    }
    mark_all(draft, detail_of_child(draft->node, 0));
    ARENA_PUSH(draft->tree->arena, &draft->wording.outlined, draft->tree->error,
               (Node *)draft->node);
    const char *address = branch_address(draft->tree, writer->address, draft->node);
    return address && (field->silent || add(draft, address));
}

static bool says_enough(const PhraseWriter *writer, const Node *node, const bool *said) {
    for (size_t i = 0; i < detail_of_child(node, node->children.count); i++) {
        if (!said[i] && detail_matters(writer, node, i)) {
            return false;
        }
    }
    return true;
}

static bool fill_fields(Draft *draft, Fields fields);

/* Fills `fields` for a field of this kind, or leaves the draft as it was. An option must say some
 * detail, and the rest must say all. */
static bool try_fields(Draft *draft, Fields fields, FieldKind kind) {
    size_t length = draft->text.count;
    size_t said = draft->trail.count;
    size_t outlined = draft->wording.outlined.count;
    if (fill_fields(draft, fields) && (kind != FIELD_OPTION || draft->trail.count > said) &&
        (kind != FIELD_REST || says_enough(draft->writer, draft->node, draft->wording.said))) {
        return true;
    }
    buffer_truncate(&draft->text, length);
    draft->wording.outlined.count = outlined;
    while (draft->trail.count > said) {
        draft->wording.said[draft->trail.items[--draft->trail.count]] = false;
    }
    return false;
}

static bool fill_alternatives(Draft *draft, const Field *field) {
    for (size_t i = 0; i < field->alternatives.count; i++) {
        if (try_fields(draft, field->alternatives.items[i], field->kind)) {
            return true;
        }
    }
    return field->kind == FIELD_OPTION;
}

static bool fill_role(Draft *draft, const Field *field) {
    PhraseWriter *writer = draft->writer;
    bool filled = false;
    writer->depth++;
    for (size_t i = 0; i < field->role->templates.count && !filled; i++) {
        const Template *template = &field->role->templates.items[i];
        filled = node_is(draft->node, template->mechanic) && writer->depth < PHRASE_MOST_DEPTH &&
                 phrasebook_may_try(&writer->tries, draft->tree->error) &&
                 try_fields(draft, template->fields, field->kind);
    }
    writer->depth--;
    return filled;
}

static bool fill_field(Draft *draft, const Field *field) {
    const Tree *tree = draft->tree;
    switch (field->kind) {
    case FIELD_WORDS:
        return add(draft, field->text);
    case FIELD_VALUE:
    case FIELD_NEGATED:
    case FIELD_VARIABLE:
        return fill_value(draft, field);
    case FIELD_FIXED:
        return fill_fixed(draft, field);
    case FIELD_CONTEXT:
        return has_value(tree, *field->other ? tree_find(tree, field->other) : draft->node,
                         field->name, field->text);
    case FIELD_IGNORED:
        mark(draft, detail_named(draft->node, field->name));
        return true;
    case FIELD_NUMBER:
        return add(draft, is_singular(draft, field->name) ? field->text : field->other);
    case FIELD_CHILD:
        return fill_child(draft, field);
    case FIELD_CHILDREN:
        return fill_children(draft, field);
    case FIELD_REST:
    case FIELD_PART:
        return fill_role(draft, field);
    case FIELD_OUTLINE:
        return fill_outline(draft, field);
    case FIELD_GENERIC:
        mark_all(draft, 0);
        phrase_write_generic(tree, draft->node, &draft->text);
        return true;
    default:
        return fill_alternatives(draft, field);
    }
}

static bool fill_fields(Draft *draft, Fields fields) {
    for (size_t i = 0; i < fields.count; i++) {
        if (failed(draft->tree->error) || !fill_field(draft, &fields.items[i])) {
            return false;
        }
    }
    return true;
}

static Wording write_fields(PhraseWriter *writer, const Node *node, Fields fields) {
    const Tree *tree = writer->tree;
    Draft draft = {.writer = writer, .tree = tree, .node = node};
    draft.wording.said = arena_new(tree->arena, detail_of_child(node, node->children.count),
                                   sizeof(bool), tree->error);
    if (draft.wording.said && fill_fields(&draft, fields)) {
        draft.wording.text = buffer_finish(&draft.text, tree->arena, tree->error);
    }
    buffer_free(&draft.text);
    return draft.wording.text ? draft.wording : (Wording){0};
}

Wording phrase_write_part(PhraseWriter *writer, const Node *node, const Template *template) {
    return node_is(node, template->mechanic) ? write_fields(writer, node, template->fields)
                                             : (Wording){0};
}

/* Remembered, since trying each role at each level would take exponential time. */
Wording phrase_write(PhraseWriter *writer, const Node *node, const PhraseRole *role) {
    const Tree *tree = writer->tree;
    uint64_t *place = map_put(&writer->known, (uintptr_t)node << 10U | role->number, tree->error);
    if (place && *place) {
        return writer->wordings.items[*place - 1];
    }
    if (!place || !ARENA_PUSH(tree->arena, &writer->wordings, tree->error, (Wording){0})) {
        return (Wording){0};
    }
    size_t index = writer->wordings.count - 1;
    *place = index + 1;
    Field whole = {.kind = FIELD_REST, .role = role};
    Wording wording = write_fields(writer, node, (Fields){.items = &whole, .count = 1});
    writer->wordings.items[index] = wording;
    return wording;
}
