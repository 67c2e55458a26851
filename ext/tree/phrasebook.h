/* The rows of mechanic_phrases, taken apart. One template serves both to write a node in English
 * and to read it back; docs/describe.md gives the syntax. */
#ifndef LUDOLEX_TREE_PHRASEBOOK_H
#define LUDOLEX_TREE_PHRASEBOOK_H

#include "tree/tree.h"

typedef enum {
    FIELD_WORDS,    /* `text` as it stands */
    FIELD_VALUE,    /* {name}, {name&other}, {name|text} with `text` joining a list */
    FIELD_NEGATED,  /* {name|negated}: a number below zero, without its sign */
    FIELD_VARIABLE, /* {name|variable} */
    FIELD_FIXED,    /* {name=text} */
    FIELD_CONTEXT,  /* {other.name=text}, {.name=text} */
    FIELD_IGNORED,  /* {-name} */
    FIELD_NUMBER,   /* {name?text/other}, {?text/other}: singular or plural */
    FIELD_CHILD,    /* {name:role} */
    FIELD_CHILDREN, /* {name:role|text}, {name:role|text+} */
    FIELD_REST,     /* {:role} */
    FIELD_PART,     /* {@role} */
    FIELD_OUTLINE,  /* {#}, {-#} */
    FIELD_GENERIC,  /* {*} */
    FIELD_CHOICE,   /* <a|b> */
    FIELD_OPTION,   /* [a|b] */
} FieldKind;

typedef struct Field Field;
typedef struct PhraseRole PhraseRole;
typedef VECTOR(Field) Fields;

struct Field {
    FieldKind kind;
    const char *name, *text, *other;
    bool several; /* a list of children has two or more */
    bool silent;  /* an outline does not give its address */
    const PhraseRole *role;
    VECTOR(Fields) alternatives;
};

typedef struct {
    const char *mechanic; /* or a class; NULL for any */
    const char *text;
    Fields fields;
} Template;

struct PhraseRole {
    const char *name;
    size_t number;              /* its place in the phrasebook */
    VECTOR(Template) templates; /* in order of preference */
};

/* Roles and nodes nest no deeper, whatever rows a user adds. */
enum { PHRASE_MOST_DEPTH = 6 * TREE_MOST_DEPTH };

/* Counts a step of the work on one sentence in `tries`. False, with an error, if they are too many,
 * as they can be where roles call one another in a circle. */
bool phrasebook_may_try(size_t *tries, Error *error);

/* Copies one row into `schema`. A malformed template is an error. */
void phrasebook_add(Schema *schema, const char *role, const char *mechanic, const char *text,
                    Error *error);

/* Never NULL: an unknown role has no templates. */
const PhraseRole *phrasebook_role(const Schema *schema, const char *name);

/* The first of the role's templates that is for this node, or NULL. */
const Template *phrasebook_first(const Schema *schema, const char *role, const Node *node);

/* The word that numbers this node among its like, such as Step; NULL if their order is free. */
const Template *phrasebook_label(const Schema *schema, const Node *node);

#endif
