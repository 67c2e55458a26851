/* The mechanics that trees may use: the rows of the mechanic tables, as plain data. */
#ifndef LUDOLEX_TREE_SCHEMA_H
#define LUDOLEX_TREE_SCHEMA_H

#include "base/symbols.h"

/* Lists are written with commas. An amount is an integer or a Number variable. */
typedef enum {
    TYPE_INTEGER,
    TYPE_INTEGERS,
    TYPE_BOOLEAN,
    TYPE_TEXT,
    TYPE_TEXTS,
    TYPE_CHOICE,
    TYPE_CHOICES,
    TYPE_PLAYER,
    TYPE_AMOUNT,
    TYPE_VARIABLE,
    TYPE_REFERENCE,
} AttributeType;

/* Text fields that the table leaves NULL are NULL, here and below. */
typedef struct {
    const char *name;
    AttributeType type;
    int64_t least, most;
    Texts choices;
    bool is_key;
    Texts rivals; /* the attributes that it takes the place of */
    const char *default_value, *gap, *assumption, *only_with;
} AttributeSchema;

typedef struct {
    const char *child; /* a mechanic or a class */
    size_t least, most;
    const char *gap;
} ChildSchema;

typedef struct {
    const char *name, *class_name, *produces, *requires, *needs, *within, *home, *assumption;
    bool extra_attributes;
    int64_t rank;
    VECTOR(AttributeSchema) attributes;
    VECTOR(ChildSchema) children;
} Mechanic;

typedef struct {
    const char *topic, *message, *question;
    int64_t position;
} Gap;

/* Starts as `{0}`. Everything in it lives in its arena until schema_free(). */
typedef struct {
    Arena arena;
    Symbols names; /* numbered like `mechanics` */
    VECTOR(Mechanic *) mechanics;
    VECTOR(Gap) gaps;                  /* in the order they are asked */
    VECTOR(struct PhraseRole *) roles; /* see phrasebook.h */
} Schema;

/* The mechanic of this name, added if it is new. NULL exactly when `error` is set. */
Mechanic *schema_add_mechanic(Schema *schema, const char *name, Error *error);

/* These give NULL for an unknown name, and accept a NULL `name` or `mechanic`. */
const Mechanic *schema_mechanic(const Schema *schema, const char *name);
const Gap *schema_gap(const Schema *schema, const char *topic);
const AttributeSchema *mechanic_attribute(const Mechanic *mechanic, const char *name);

/* The entry of `parent` that admits `child`, or NULL. */
const ChildSchema *mechanic_slot(const Mechanic *parent, const Mechanic *child);

/* The type that the table calls `name`; TYPE_TEXT for an unknown one. */
AttributeType attribute_type_named(const char *name);

bool attribute_is_list(const AttributeSchema *attribute);

void schema_free(Schema *schema);

#endif
