#include "mills/entities.h"

#include "base/strings.h"
#include "tree/compare.h"

Span entity_span(const Document *document, const Entity *entity) {
    Span first = document->words.items[entity->first].span;
    Span last = document->words.items[entity->last].span;
    return (Span){first.start, last.start + last.length - first.start};
}

void entities_add(const Document *document, Entities *entities, Entity entity) {
    if (entities->count >= MOST_ENTITIES) {
        error_set(document->error, "the text gives more than %d entities; read it in parts",
                  MOST_ENTITIES);
    } else {
        ARENA_PUSH(document->arena, entities, document->error, entity);
    }
}

static int compare_sizes(size_t a, size_t b) {
    return (a > b) - (a < b);
}

static int by_place(const void *left, const void *right) {
    const Entity *a = left;
    const Entity *b = right;
    int order = compare_sizes(entity_place(a), entity_place(b));
    order = order ? order : compare_sizes(a->first, b->first);
    order = order ? order : compare_sizes(a->kind, b->kind);
    order = order ? order : strcmp(a->name, b->name);
    return order ? order
                 : strcmp(a->attribute ? a->attribute : "", b->attribute ? b->attribute : "");
}

void entities_sort(Entities *entities) {
    if (entities->count > 0) {
        qsort(entities->items, entities->count, sizeof *entities->items, by_place);
    }
    size_t kept = 0;
    for (size_t i = 0; i < entities->count; i++) {
        if (kept == 0 || by_place(&entities->items[kept - 1], &entities->items[i])) {
            entities->items[kept++] = entities->items[i];
        }
    }
    entities->count = kept;
}

static bool joins_list(const DocumentWord *word) {
    return word->tag == TAG_CONJ || text_equal(word->form, ",");
}

/* The value that comes next in a list after the one at `index`; `index` if there is none. */
static size_t next_in_list(const Document *document, Entities entities, size_t index) {
    const Entity *item = &entities.items[index];
    const DocumentWord *words = document->words.items;
    size_t start = item->last + 1;
    while (start < document->words.count && start <= item->last + 2 && joins_list(&words[start])) {
        start++;
    }
    if (start == item->last + 1 || start == document->words.count ||
        words[start].sentence != words[item->last].sentence) {
        return index;
    }
    for (size_t i = index + 1; i < entities.count && entities.items[i].first <= start; i++) {
        const Entity *next = &entities.items[i];
        if (next->first == start && next->kind == item->kind &&
            text_equal(next->attribute, item->attribute)) {
            return i;
        }
    }
    return index;
}

void entities_add_lists(const Document *document, Entities *entities) {
    size_t singles = entities->count;
    for (size_t i = 0; i < singles && !failed(document->error); i++) {
        Entity list = entities->items[i];
        if (list.is_in_list || (list.kind != ENTITY_NUMBER && list.kind != ENTITY_WORD)) {
            continue;
        }
        Entities before = {entities->items, singles, singles};
        size_t at = i;
        for (size_t next; (next = next_in_list(document, before, at)) != at; at = next) {
            before.items[at].is_in_list = before.items[next].is_in_list = true;
            list.name = arena_format(document->arena, document->error, "%s,%s", list.name,
                                     before.items[next].name);
            list.last = before.items[next].last;
        }
        if (at != i) {
            entities_add(document, entities, list);
        }
    }
    entities_sort(entities);
}

void entities_add_references(const Document *document, Entities *entities) {
    for (size_t i = 0, count = entities->count; i < count; i++) {
        Entity entity = entities->items[i];
        if (entity.kind == ENTITY_RULE) {
            entity.kind = ENTITY_REFERENCE;
            entities_add(document, entities, entity);
        }
    }
    entities_sort(entities);
}

/* Adds the entity on the words that `span` touches, if any. */
static void add_at(const Document *document, Entities *entities, Entity entity, Span span) {
    const DocumentWord *words = document->words.items;
    for (size_t high = document->words.count; entity.first < high;) {
        size_t middle = entity.first + (high - entity.first) / 2;
        if (words[middle].span.start + words[middle].span.length <= span.start) {
            entity.first = middle + 1;
        } else {
            high = middle;
        }
    }
    size_t end = entity.first;
    while (end < document->words.count && spans_overlap(words[end].span, span)) {
        end++;
    }
    if (end > entity.first) {
        entity.last = end - 1;
        entities_add(document, entities, entity);
    }
}

static const char *mechanic_named(Nodes nodes, const char *name) {
    for (size_t i = 0; i < nodes.count; i++) {
        if (text_equal(nodes.items[i]->produces, name) || text_equal(nodes.items[i]->name, name)) {
            return nodes.items[i]->mechanic;
        }
    }
    return "";
}

/* The value keeps its type, but not which attribute it belongs to. */
static Entity value_of(const Tree *gold, Nodes nodes, const Node *node,
                       const Attribute *attribute) {
    if (attribute_names_rule(node, attribute)) {
        return (Entity){.kind = ENTITY_REFERENCE, .name = mechanic_named(nodes, attribute->value)};
    }
    const AttributeSchema *schema = mechanic_attribute(node->schema, attribute->name);
    const char *value = attribute_plain_value(gold, node, attribute);
    if (schema && schema->type == TYPE_BOOLEAN) {
        return (Entity){.kind = ENTITY_FLAG, .name = value};
    }
    return (Entity){.kind = value[strspn(value, "-0123456789,")] ? ENTITY_WORD : ENTITY_NUMBER,
                    .name = value};
}

Entities entities_of_tree(const Document *document, const Tree *gold) {
    Entities entities = {0};
    Nodes nodes = tree_find_all(gold, NULL);
    for (size_t i = 0; i < nodes.count && monitor_continue(document->monitor, gold->error); i++) {
        const Node *node = nodes.items[i];
        if (node_is_scored(node)) {
            add_at(document, &entities, (Entity){.kind = ENTITY_RULE, .name = node->mechanic},
                   node->span);
        }
        for (size_t a = 0; a < node->attributes.count; a++) {
            const Attribute *attribute = &node->attributes.items[a];
            if (attribute_is_scored(node, attribute)) {
                add_at(document, &entities,
                       (Entity){.kind = ENTITY_ATTRIBUTE, .name = attribute->name},
                       attribute->span);
                add_at(document, &entities, value_of(gold, nodes, node, attribute),
                       attribute_value_span(attribute));
            }
        }
    }
    entities_sort(&entities);
    return entities;
}
