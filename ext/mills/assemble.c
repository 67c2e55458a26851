#include "mills/assemble.h"

#include "base/strings.h"
#include "mills/order.h"
#include "mills/relations.h"
#include "tree/filing.h"

static void reach(const Schema *schema, const Mechanic *parent, Symbols *reached, Error *error) {
    size_t known = symbols_count(reached);
    if (symbols_add(reached, parent->name, strlen(parent->name), error) != known) {
        return;
    }
    for (size_t i = 0; i < schema->mechanics.count; i++) {
        if (mechanic_slot(parent, schema->mechanics.items[i])) {
            reach(schema, schema->mechanics.items[i], reached, error);
        }
    }
}

void entities_keep_under(const Document *document, const Schema *schema, const Mechanic *root,
                         Entities *entities) {
    Symbols reached = {0};
    reach(schema, root, &reached, document->error);
    size_t kept = 0;
    for (size_t i = 0; i < entities->count; i++) {
        Entity entity = entities->items[i];
        if (entity.kind != ENTITY_RULE ||
            symbols_find(&reached, entity.name, strlen(entity.name)) != NO_SYMBOL) {
            entities->items[kept++] = entity;
        }
    }
    entities->count = kept;
    symbols_free(&reached);
}

static void keep(const Tree *tree, const Document *document, Rule *rule) {
    if (!rule->node) {
        rule->node = node_new(tree, rule->mechanic->name, ORIGIN_TEXT);
    }
    if (rule->node) {
        rule->node->span = entity_span(document, rule->entity);
    }
}

static bool has_attribute_nearby(Relations *relations, const Rule *rule) {
    size_t sentence = entity_sentence(relations->document, rule->entity);
    for (size_t i = 0; i < rule->mechanic->attributes.count; i++) {
        Setting setting = relations_setting(relations, rule, &rule->mechanic->attributes.items[i]);
        if (setting.value && entity_sentence(relations->document, setting.attribute) == sentence) {
            return true;
        }
    }
    return false;
}

static bool leads_to(const Schema *schema, const Mechanic *from, const Mechanic *to,
                     size_t containers) {
    if (!from || containers == 0) {
        return from && mechanic_slot(from, to);
    }
    for (size_t i = 0; i < from->children.count; i++) {
        if (leads_to(schema, slot_container(schema, &from->children.items[i]), to,
                     containers - 1)) {
            return true;
        }
    }
    return false;
}

/* Whether a rule can be whole, and in its place, with no other entity. */
static bool stands_alone(const Schema *schema, const Mechanic *root, const Mechanic *mechanic) {
    bool is_bare = mechanic->attributes.count == 0 && mechanic->children.count == 0;
    for (size_t containers = 0; is_bare && containers <= MOST_CONTAINERS; containers++) {
        if (leads_to(schema, root, mechanic, containers)) {
            return true;
        }
    }
    return false;
}

/* Mills keeps a rule that has a parent or child in its sentence. Our mechanics hold as attributes
 * much that his hold as children, so those count too. */
static void keep_related(const Tree *tree, Relations *relations, const Mechanic *root, bool purge) {
    const Document *document = relations->document;
    for (size_t i = 0; i < relations->count && monitor_continue(document->monitor, tree->error);
         i++) {
        Rule *rule = &relations->rules[i];
        if (rule->parent && rule->to_parent.sentences == 0) {
            keep(tree, document, rule);
            keep(tree, document, rule->parent);
        } else if (rule->mechanic && (!purge || stands_alone(tree->schema, root, rule->mechanic) ||
                                      has_attribute_nearby(relations, rule))) {
            keep(tree, document, rule);
        }
    }
}

/* Names the rule, or its variable, after its place in the text. NULL for a purged rule. */
static const char *name_referent(const Tree *tree, Node *referent, const AttributeSchema *schema) {
    if (!referent) {
        return NULL;
    }
    const char **name = schema->type == TYPE_REFERENCE ? &referent->name : &referent->produces;
    if (!*name) {
        *name = arena_format(tree->arena, tree->error, "%s_%lld", referent->mechanic,
                             (long long)referent->span.start);
    }
    return *name;
}

static void set_attributes(const Tree *tree, Relations *relations, const Rule *rule) {
    for (size_t i = 0; rule->node && i < rule->mechanic->attributes.count; i++) {
        const AttributeSchema *schema = &rule->mechanic->attributes.items[i];
        Setting setting = relations_setting(relations, rule, schema);
        const char *value = setting.value ? setting.value->name : NULL;
        if (value && setting.value->kind == ENTITY_REFERENCE) {
            value = name_referent(tree, relations_referent(relations, setting.value), schema);
        }
        if (value) {
            node_put(tree, rule->node,
                     (Attribute){.name = schema->name,
                                 .value = value,
                                 .span = entity_span(relations->document, setting.attribute),
                                 .value_span = entity_span(relations->document, setting.value)});
        }
    }
}

/* The child of `parent` in a container's slot, added if need be. Of several, none that the text
 * gave is meant, or it would have claimed the rule itself. */
static Node *container_in(const Tree *tree, Node *parent, const ChildSchema *slot) {
    for (size_t i = 0; i < parent->children.count; i++) {
        Node *child = parent->children.items[i];
        if (text_equal(child->mechanic, slot->child) &&
            (child->origin == ORIGIN_IMPLIED || slot->most == 1)) {
            return child;
        }
    }
    Node *added = node_new(tree, slot->child, ORIGIN_IMPLIED);
    node_append(tree, parent, added);
    return added;
}

/* Hangs `child` under `parent` through so many containers, if that can be done and has room. */
static void attach(const Tree *tree, Node *parent, Node *child, size_t containers) {
    if (!parent || child->parent ||
        !leads_to(tree->schema, parent->schema, child->schema, containers)) {
        return;
    }
    if (containers == 0) {
        if (node_has_room(parent, child->schema)) {
            node_append(tree, parent, child);
        }
        return;
    }
    for (size_t i = 0; i < parent->schema->children.count; i++) {
        const ChildSchema *slot = &parent->schema->children.items[i];
        if (leads_to(tree->schema, slot_container(tree->schema, slot), child->schema,
                     containers - 1)) {
            attach(tree, container_in(tree, parent, slot), child, containers - 1);
            return;
        }
    }
}

/* The direct children come first, so that none finds its place taken by an implied container. */
static void attach_all(const Tree *tree, const Relations *relations, Node *root) {
    for (size_t containers = 0; containers <= MOST_CONTAINERS; containers++) {
        for (size_t i = 0;
             i < relations->count && monitor_continue(relations->document->monitor, tree->error);
             i++) {
            const Rule *rule = &relations->rules[i];
            if (rule->node) {
                bool has_parent = rule->parent && rule->parent->node;
                attach(tree, has_parent ? rule->parent->node : root, rule->node, containers);
            }
        }
    }
}

static void add_root(Tree *tree, Node *node) {
    if (node && !node->parent && ARENA_PUSH(tree->arena, &tree->roots, tree->error, node)) {
        node_add_implied(tree, node);
        order_children(node);
    }
}

void entities_assemble(Tree *tree, const Document *document, Entities entities,
                       const Mechanic *root, bool purge) {
    Relations relations = relations_new(document, tree->schema, entities);
    relations_link_parents(&relations);
    keep_related(tree, &relations, root, purge);
    for (size_t i = 0; i < relations.count && monitor_continue(document->monitor, tree->error);
         i++) {
        set_attributes(tree, &relations, &relations.rules[i]);
    }
    Node *top = node_new(tree, root->name, ORIGIN_IMPLIED);
    attach_all(tree, &relations, top);
    add_root(tree, top);
    for (size_t i = 0; i < relations.count; i++) {
        add_root(tree, relations.rules[i].node);
    }
    tree_renumber(tree);
    relations_free(&relations);
}
