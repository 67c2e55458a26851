/* What the first stage of Mills's methods proposes: rules, attributes and values, not yet related.
 */
#ifndef LUDOLEX_MILLS_ENTITIES_H
#define LUDOLEX_MILLS_ENTITIES_H

#include "mills/document.h"

enum { MOST_ENTITIES = 1000000 };

/* From ENTITY_NUMBER on they are values. */
typedef enum {
    ENTITY_RULE,      /* named by its mechanic */
    ENTITY_ATTRIBUTE, /* named as in the schema */
    ENTITY_NUMBER,    /* digits; a list has commas */
    ENTITY_FLAG,      /* 1 or 0 */
    ENTITY_WORD,      /* a list has commas */
    ENTITY_REFERENCE, /* the nearest rule of this mechanic, or its variable */
    ENTITY_KIND_COUNT,
} EntityKind;

typedef struct {
    EntityKind kind;
    bool is_in_list; /* a value that is also part of a longer one */
    const char *name;
    size_t first, last;            /* words of the document */
    const char *attribute;         /* the only one that a value serves, or NULL */
    const struct Keyword *keyword; /* that proposed it, or NULL */
} Entity;

/* Lives in the document's arena. Each function here and elsewhere gives them sorted. */
typedef VECTOR(Entity) Entities;

/* Twice the number of its middle word. Distances in words are measured between places. */
static inline size_t entity_place(const Entity *entity) {
    return entity->first + entity->last;
}

static inline size_t entity_sentence(const Document *document, const Entity *entity) {
    return document->words.items[entity_place(entity) / 2].sentence;
}

Span entity_span(const Document *document, const Entity *entity);

/* More than MOST_ENTITIES is an error. */
void entities_add(const Document *document, Entities *entities, Entity entity);

/* By place, and without repeats. */
void entities_sort(Entities *entities);

/* Adds a value for each run of like values, such as "5, 9 and 14". */
void entities_add_lists(const Document *document, Entities *entities);

/* Lets each rule's words stand for it as a value too (Figure 5). */
void entities_add_references(const Document *document, Entities *entities);

/* What tree_compare() would score in `gold`, whose text is the document's. */
Entities entities_of_tree(const Document *document, const Tree *gold);

#endif
