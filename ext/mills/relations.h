/* Relates entities to their nearest neighbours that the schema allows (section 5.3). */
#ifndef LUDOLEX_MILLS_RELATIONS_H
#define LUDOLEX_MILLS_RELATIONS_H

#include "base/map.h"
#include "mills/entities.h"

/* A child may hang under its parent through this many nodes that no text has to mention. */
enum { MOST_CONTAINERS = 4 };

/* How far a child is from a parent that claims it. Earlier members count for more. */
typedef struct {
    size_t sentences, containers, places;
} Distance;

typedef struct Rule {
    const Entity *entity;
    const Mechanic *mechanic; /* NULL if the entity is no rule of the schema */
    struct Rule *parent;
    Distance to_parent;
    Node *node; /* NULL until it is kept */
} Rule;

typedef VECTOR(const Entity *) Candidates;

/* Borrows the document, the schema and the entities until relations_free(). */
typedef struct {
    const Document *document;
    const Schema *schema;
    Entities entities;
    Rule *rules; /* numbered like `entities` */
    size_t count;
    Map list_numbers;
    VECTOR(Candidates) lists;
} Relations;

Relations relations_new(const Document *document, const Schema *schema, Entities entities);
void relations_free(Relations *relations);

/* The slot's mechanic, if it is required, or only groups others; else NULL. */
const Mechanic *slot_container(const Schema *schema, const ChildSchema *slot);

/* Section 5.3.2. A child that several rules claim goes to the nearest. No rule becomes its own
 * ancestor, or lies too deep for a tree. */
void relations_link_parents(Relations *relations);

/* Both NULL unless the text has the attribute, and a value of its type. */
typedef struct {
    const Entity *attribute, *value;
} Setting;

/* Sections 5.3.3 and 5.3.4. Where Mills draws lots, the earlier entity wins. */
Setting relations_setting(Relations *relations, const Rule *rule, const AttributeSchema *attribute);

/* The kept rule that a reference stands for, or NULL. Ask only once all kept rules have nodes. */
Node *relations_referent(Relations *relations, const Entity *reference);

#endif
