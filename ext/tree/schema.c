#include "tree/schema.h"

#include "base/strings.h"

Mechanic *schema_add_mechanic(Schema *schema, const char *name, Error *error) {
    Symbol symbol = symbols_add(&schema->names, name, strlen(name), error);
    if (symbol < schema->mechanics.count) {
        return schema->mechanics.items[symbol];
    }
    Mechanic *mechanic = arena_new(&schema->arena, 1, sizeof *mechanic, error);
    if (!mechanic || !ARENA_PUSH(&schema->arena, &schema->mechanics, error, mechanic)) {
        return NULL;
    }
    mechanic->name = symbols_text(&schema->names, symbol);
    return mechanic;
}

const Mechanic *schema_mechanic(const Schema *schema, const char *name) {
    Symbol symbol = name ? symbols_find(&schema->names, name, strlen(name)) : NO_SYMBOL;
    return symbol < schema->mechanics.count ? schema->mechanics.items[symbol] : NULL;
}

const Gap *schema_gap(const Schema *schema, const char *topic) {
    for (size_t i = 0; i < schema->gaps.count; i++) {
        if (text_equal(schema->gaps.items[i].topic, topic)) {
            return &schema->gaps.items[i];
        }
    }
    return NULL;
}

const AttributeSchema *mechanic_attribute(const Mechanic *mechanic, const char *name) {
    for (size_t i = 0; mechanic && i < mechanic->attributes.count; i++) {
        if (text_equal(mechanic->attributes.items[i].name, name)) {
            return &mechanic->attributes.items[i];
        }
    }
    return NULL;
}

const ChildSchema *mechanic_slot(const Mechanic *parent, const Mechanic *child) {
    for (size_t i = 0; parent && child && i < parent->children.count; i++) {
        const ChildSchema *slot = &parent->children.items[i];
        if (text_equal(slot->child, child->name) || text_equal(slot->child, child->class_name)) {
            return slot;
        }
    }
    return NULL;
}

AttributeType attribute_type_named(const char *name) {
    static const char *const NAMES[] = {
        [TYPE_INTEGER] = "integer",   [TYPE_INTEGERS] = "integers",   [TYPE_BOOLEAN] = "boolean",
        [TYPE_TEXT] = "text",         [TYPE_TEXTS] = "texts",         [TYPE_CHOICE] = "choice",
        [TYPE_CHOICES] = "choices",   [TYPE_PLAYER] = "player",       [TYPE_AMOUNT] = "amount",
        [TYPE_VARIABLE] = "variable", [TYPE_REFERENCE] = "reference",
    };
    for (size_t type = 0; type < COUNT_OF(NAMES); type++) {
        if (text_equal(NAMES[type], name)) {
            return (AttributeType)type;
        }
    }
    return TYPE_TEXT;
}

bool attribute_is_list(const AttributeSchema *attribute) {
    return attribute->type == TYPE_INTEGERS || attribute->type == TYPE_TEXTS ||
           attribute->type == TYPE_CHOICES;
}

void schema_free(Schema *schema) {
    symbols_free(&schema->names);
    arena_free(&schema->arena);
    *schema = (Schema){0};
}
