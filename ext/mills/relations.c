#include "mills/relations.h"

#include "base/strings.h"

/* Each takes a level of the tree for itself and for each container, and so does the root. */
enum { MOST_ANCESTORS = TREE_MOST_DEPTH / (MOST_CONTAINERS + 1) - 2 };

Relations relations_new(const Document *document, const Schema *schema, Entities entities) {
    Rule *rules = arena_new(document->arena, entities.count, sizeof *rules, document->error);
    size_t count = rules ? entities.count : 0;
    for (size_t i = 0; i < count; i++) {
        const Entity *entity = &entities.items[i];
        rules[i].entity = entity;
        rules[i].mechanic =
            entity->kind == ENTITY_RULE ? schema_mechanic(schema, entity->name) : NULL;
    }
    return (Relations){.document = document,
                       .schema = schema,
                       .entities = entities,
                       .rules = rules,
                       .count = count};
}

void relations_free(Relations *relations) {
    map_free(&relations->list_numbers);
}

static Rule *rule_of(const Relations *relations, const Entity *entity) {
    return &relations->rules[entity - relations->entities.items];
}

static bool fills_slot(const Relations *relations, const void *wanted, const Entity *entity) {
    const ChildSchema *slot = wanted;
    const Mechanic *mechanic = rule_of(relations, entity)->mechanic;
    return mechanic && (text_equal(mechanic->name, slot->child) ||
                        text_equal(mechanic->class_name, slot->child));
}

static bool is_attribute(const Relations *relations, const void *wanted, const Entity *entity) {
    (void)relations;
    return entity->kind == ENTITY_ATTRIBUTE &&
           text_equal(entity->name, ((const AttributeSchema *)wanted)->name);
}

static bool is_kept_rule(const Relations *relations, const void *wanted, const Entity *entity) {
    const Rule *rule = rule_of(relations, entity);
    return rule->node && rule->mechanic == wanted;
}

static bool is_allowed(const AttributeSchema *attribute, EntityKind kind, const char *value) {
    int64_t number = 0;
    bool in_range = kind == ENTITY_NUMBER && text_to_integer(value, &number) &&
                    number >= attribute->least && number <= attribute->most;
    switch (attribute->type) {
    case TYPE_INTEGER:
    case TYPE_INTEGERS:
    case TYPE_AMOUNT:
        return in_range;
    case TYPE_PLAYER:
        return in_range || kind == ENTITY_WORD;
    case TYPE_BOOLEAN:
        return kind == ENTITY_FLAG;
    case TYPE_TEXT:
    case TYPE_TEXTS:
        return kind == ENTITY_WORD;
    case TYPE_CHOICE:
    case TYPE_CHOICES:
        return kind == ENTITY_WORD && texts_contain(attribute->choices, value);
    default:
        return false;
    }
}

static bool may_refer_to(const AttributeSchema *attribute, const Mechanic *mechanic) {
    switch (attribute->type) {
    case TYPE_AMOUNT:
        return text_equal(mechanic->produces, "Number");
    case TYPE_VARIABLE:
        return texts_contain(attribute->choices, mechanic->produces);
    case TYPE_REFERENCE:
        return texts_contain(attribute->choices, mechanic->name);
    default:
        return false;
    }
}

static bool is_value(const Relations *relations, const void *wanted, const Entity *entity) {
    const AttributeSchema *attribute = wanted;
    if (entity->kind < ENTITY_NUMBER ||
        (entity->attribute && !text_equal(entity->attribute, attribute->name))) {
        return false;
    }
    if (entity->kind == ENTITY_REFERENCE) {
        const Mechanic *mechanic = schema_mechanic(relations->schema, entity->name);
        return mechanic && may_refer_to(attribute, mechanic);
    }
    if (!strchr(entity->name, ',')) {
        return !(entity->is_in_list && attribute_is_list(attribute)) &&
               is_allowed(attribute, entity->kind, entity->name);
    }
    bool allowed = attribute_is_list(attribute);
    Texts parts = text_split(relations->document->arena, allowed ? entity->name : "", ",",
                             relations->document->error);
    for (size_t i = 0; i < parts.count; i++) {
        allowed = allowed && is_allowed(attribute, entity->kind, parts.items[i]);
    }
    return allowed;
}

typedef enum { AS_CHILD, AS_ATTRIBUTE, AS_VALUE, AS_REFERENT, ROLE_COUNT } Role;

/* The entities that can play `role` for `wanted`, a part of the schema. Each list is made once. */
static Candidates candidates_for(Relations *relations, Role role, const void *wanted) {
    static bool (*const FITS[])(const Relations *, const void *, const Entity *) = {
        [AS_CHILD] = fills_slot,
        [AS_ATTRIBUTE] = is_attribute,
        [AS_VALUE] = is_value,
        [AS_REFERENT] = is_kept_rule,
    };
    const Document *document = relations->document;
    uint64_t *number =
        map_put(&relations->list_numbers, (uintptr_t)wanted * ROLE_COUNT + role, document->error);
    if (number && *number) {
        return relations->lists.items[*number - 1];
    }
    Candidates list = {0};
    for (size_t i = 0; number && i < relations->count; i++) {
        if (FITS[role](relations, wanted, &relations->entities.items[i])) {
            ARENA_PUSH(document->arena, &list, document->error, &relations->entities.items[i]);
        }
    }
    if (number && ARENA_PUSH(document->arena, &relations->lists, document->error, list)) {
        *number = relations->lists.count;
    }
    return list;
}

static size_t apart(size_t a, size_t b) {
    return a > b ? a - b : b - a;
}

/* Visits candidates outwards from an entity. Those from `left` up to `right` have been visited. */
typedef struct {
    Candidates candidates;
    const Entity *from;
    size_t left, right;
} Walk;

static Walk walk_from(Candidates candidates, const Entity *from) {
    size_t low = 0;
    for (size_t high = candidates.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (entity_place(candidates.items[middle]) < entity_place(from)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return (Walk){candidates, from, low, low};
}

static Distance distance_between(const Document *document, const Entity *a, const Entity *b) {
    return (Distance){.sentences =
                          apart(entity_sentence(document, a), entity_sentence(document, b)),
                      .places = apart(entity_place(a), entity_place(b))};
}

static bool is_nearer(Distance a, Distance b) {
    if (a.sentences != b.sentences) {
        return a.sentences < b.sentences;
    }
    return a.containers != b.containers ? a.containers < b.containers : a.places < b.places;
}

/* The nearest candidate not yet visited, or NULL: by words alone, or by sentences first. */
static const Entity *walk_next(Walk *walk, const Document *document, bool by_sentence) {
    const Entity **items = walk->candidates.items;
    bool go_right = walk->right < walk->candidates.count;
    if (go_right && walk->left > 0) {
        Distance left = distance_between(document, walk->from, items[walk->left - 1]);
        Distance right = distance_between(document, walk->from, items[walk->right]);
        go_right = by_sentence ? is_nearer(right, left) : right.places < left.places;
    }
    if (go_right) {
        return items[walk->right++];
    }
    return walk->left > 0 ? items[--walk->left] : NULL;
}

static const Entity *nearest(Relations *relations, Role role, const void *wanted,
                             const Entity *from) {
    Walk walk = walk_from(candidates_for(relations, role, wanted), from);
    return walk_next(&walk, relations->document, false);
}

Setting relations_setting(Relations *relations, const Rule *rule,
                          const AttributeSchema *attribute) {
    const Entity *named = nearest(relations, AS_ATTRIBUTE, attribute, rule->entity);
    const Entity *value = named ? nearest(relations, AS_VALUE, attribute, named) : NULL;
    return value ? (Setting){named, value} : (Setting){0};
}

Node *relations_referent(Relations *relations, const Entity *reference) {
    const Entity *entity = nearest(relations, AS_REFERENT,
                                   schema_mechanic(relations->schema, reference->name), reference);
    return entity ? rule_of(relations, entity)->node : NULL;
}

const Mechanic *slot_container(const Schema *schema, const ChildSchema *slot) {
    const Mechanic *mechanic = schema_mechanic(schema, slot->child);
    bool is_required = slot->least > 0 && !slot->gap;
    bool only_groups = mechanic && !mechanic->class_name && mechanic->attributes.count == 0;
    return is_required || only_groups ? mechanic : NULL;
}

/* Claims as many children as the slot takes, from the nearest sentence that has any. */
static void claim_slot(Relations *relations, Rule *parent, const ChildSchema *slot,
                       size_t containers) {
    Walk walk = walk_from(candidates_for(relations, AS_CHILD, slot), parent->entity);
    size_t least_sentences = SIZE_MAX;
    for (size_t claimed = 0; claimed < slot->most;) {
        const Entity *entity = walk_next(&walk, relations->document, true);
        if (!entity) {
            return;
        }
        if (entity == parent->entity) {
            continue;
        }
        Distance distance = distance_between(relations->document, parent->entity, entity);
        distance.containers = containers;
        if (distance.sentences > least_sentences) {
            return;
        }
        least_sentences = distance.sentences;
        claimed++;
        Rule *child = rule_of(relations, entity);
        if (!child->parent || is_nearer(distance, child->to_parent)) {
            child->parent = parent;
            child->to_parent = distance;
        }
    }
}

static void claim_children(Relations *relations, Rule *parent, const Mechanic *mechanic,
                           size_t containers) {
    for (size_t i = 0; mechanic && i < mechanic->children.count; i++) {
        const ChildSchema *slot = &mechanic->children.items[i];
        claim_slot(relations, parent, slot, containers);
        if (containers < MOST_CONTAINERS) {
            claim_children(relations, parent, slot_container(relations->schema, slot),
                           containers + 1);
        }
    }
}

/* The highest ancestor that the rule may have; in a short cycle, the one whose parent it is. */
static Rule *climb(Rule *rule) {
    Rule *top = rule;
    for (int steps = 0; top->parent && top->parent != rule && steps < MOST_ANCESTORS; steps++) {
        top = top->parent;
    }
    return top;
}

void relations_link_parents(Relations *relations) {
    const Document *document = relations->document;
    Rule *rules = relations->rules;
    for (size_t i = 0; i < relations->count && monitor_continue(document->monitor, document->error);
         i++) {
        claim_children(relations, &rules[i], rules[i].mechanic, 0);
    }
    for (size_t i = 0; i < relations->count; i++) {
        climb(&rules[i])->parent = NULL;
    }
}
