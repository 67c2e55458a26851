/* What this release puts in a database, learnt by running the built-in SQL (sql/schema/, then
 * sql/knowledge/) in a scratch database. That keeps those files plain SQL, with no schema names
 * and no upgrade logic. */
#ifndef LUDOLEX_VTAB_BLUEPRINT_H
#define LUDOLEX_VTAB_BLUEPRINT_H

#include "vtab/core/call.h"

/* A table, index, view or trigger. Its statement is `create`, a schema prefix, then `rest`. */
typedef struct {
    const char *name, *create, *rest;
} BlueprintObject;

/* A table with built-in rows, which users may edit. */
typedef struct {
    const char *name;
    Texts columns;    /* quoted */
    const char *rows; /* a JSON array with an array per row */
} KnowledgeTable;

/* Lives as long as the call. */
typedef struct {
    VECTOR(BlueprintObject) objects; /* in an order that they can be created in */
    VECTOR(KnowledgeTable) knowledge;
} Blueprint;

Blueprint blueprint_read(Call *call);

/* Differs between any two builds whose built-in SQL does. */
int64_t blueprint_fingerprint(void);

#endif
