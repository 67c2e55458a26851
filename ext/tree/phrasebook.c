#include "tree/phrasebook.h"

#include "base/strings.h"

enum { MOST_BRACKET_DEPTH = 10, MOST_ROLES = 1000, MOST_TRIES = 1000000 };

typedef struct {
    Schema *schema;
    const char *at;
    Error *error;
} Cursor;

static PhraseRole *find_role(const Schema *schema, const char *name) {
    for (size_t i = 0; i < schema->roles.count; i++) {
        if (text_equal(schema->roles.items[i]->name, name)) {
            return schema->roles.items[i];
        }
    }
    return NULL;
}

/* NULL exactly when `error` is set. */
static PhraseRole *add_role(Schema *schema, const char *name, Error *error) {
    PhraseRole *role = find_role(schema, name);
    if (role) {
        return role;
    }
    if (schema->roles.count >= MOST_ROLES) {
        error_set(error, "there are more than %d roles", MOST_ROLES);
    }
    role = arena_new(&schema->arena, 1, sizeof *role, error);
    if (!role || !ARENA_PUSH(&schema->arena, &schema->roles, error, role)) {
        return NULL;
    }
    role->name = arena_text(&schema->arena, name, error);
    role->number = schema->roles.count;
    return role;
}

static const char *read_until(Cursor *cursor, const char *stops) {
    const char *start = cursor->at;
    cursor->at += strcspn(start, stops);
    return arena_slice(&cursor->schema->arena, start, (size_t)(cursor->at - start), cursor->error);
}

static bool take(Cursor *cursor, char mark) {
    bool found = *cursor->at == mark;
    cursor->at += found;
    return found;
}

static void expect(Cursor *cursor, char mark) {
    if (!take(cursor, mark)) {
        error_set(cursor->error, "expected %c at \"%.20s\"", mark, cursor->at);
    }
}

static const PhraseRole *read_role(Cursor *cursor) {
    return add_role(cursor->schema, read_until(cursor, "|{}"), cursor->error);
}

/* What follows a bar: the word that joins a list, or the form of a value. */
static void read_manner(Cursor *cursor, Field *field) {
    field->text = read_until(cursor, "+{}");
    if (field->kind == FIELD_CHILD) {
        field->kind = FIELD_CHILDREN;
        field->several = take(cursor, '+');
    } else if (text_equal(field->text, "negated")) {
        field->kind = FIELD_NEGATED;
    } else if (text_equal(field->text, "variable")) {
        field->kind = FIELD_VARIABLE;
    }
}

static Field read_named_field(Cursor *cursor) {
    Field field = {.kind = FIELD_VALUE, .name = read_until(cursor, ".=?:&|{}"), .text = "and"};
    if (take(cursor, '.')) {
        field =
            (Field){.kind = FIELD_CONTEXT, .other = field.name, .name = read_until(cursor, "={}")};
        expect(cursor, '=');
        field.text = read_until(cursor, "{}");
    } else if (take(cursor, '=')) {
        field.kind = FIELD_FIXED;
        field.text = read_until(cursor, "{}");
    } else if (take(cursor, '?')) {
        field.kind = FIELD_NUMBER;
        field.text = read_until(cursor, "/{}");
        expect(cursor, '/');
        field.other = read_until(cursor, "{}");
    } else if (take(cursor, ':')) {
        field.kind = *field.name ? FIELD_CHILD : FIELD_REST;
        field.role = read_role(cursor);
    } else if (take(cursor, '&')) {
        field.other = read_until(cursor, "|{}");
    }
    if (field.kind != FIELD_REST && take(cursor, '|')) {
        read_manner(cursor, &field);
    }
    return field;
}

static Field read_braces(Cursor *cursor) {
    Field field = {.kind = FIELD_GENERIC};
    bool silent = take(cursor, '-');
    if (take(cursor, '#')) {
        field = (Field){.kind = FIELD_OUTLINE, .silent = silent};
    } else if (silent) {
        field = (Field){.kind = FIELD_IGNORED, .name = read_until(cursor, "{}")};
    } else if (take(cursor, '@')) {
        field = (Field){.kind = FIELD_PART, .role = read_role(cursor)};
    } else if (!take(cursor, '*')) {
        field = read_named_field(cursor);
    }
    expect(cursor, '}');
    return field;
}

static Fields read_fields(Cursor *cursor, int depth);

static Field read_alternatives(Cursor *cursor, FieldKind kind, int depth) {
    Field field = {.kind = kind};
    if (depth >= MOST_BRACKET_DEPTH) {
        error_set(cursor->error, "brackets nest more than %d deep", MOST_BRACKET_DEPTH);
    }
    do {
        Fields fields = read_fields(cursor, depth + 1);
        ARENA_PUSH(&cursor->schema->arena, &field.alternatives, cursor->error, fields);
    } while (take(cursor, '|'));
    expect(cursor, kind == FIELD_CHOICE ? '>' : ']');
    return field;
}

/* A line break and the margin after it are layout, so that a long template can be wrapped. */
static Fields read_fields(Cursor *cursor, int depth) {
    Fields fields = {0};
    while (!failed(cursor->error) && !strchr("|>]}", *cursor->at)) {
        Field field = {.kind = FIELD_WORDS};
        if (take(cursor, '\n')) {
            cursor->at += strspn(cursor->at, " ");
            continue;
        }
        if (take(cursor, '{')) {
            field = read_braces(cursor);
        } else if (take(cursor, '<')) {
            field = read_alternatives(cursor, FIELD_CHOICE, depth);
        } else if (take(cursor, '[')) {
            field = read_alternatives(cursor, FIELD_OPTION, depth);
        } else {
            field.text = read_until(cursor, "{}<>[]|\n");
        }
        ARENA_PUSH(&cursor->schema->arena, &fields, cursor->error, field);
    }
    return fields;
}

void phrasebook_add(Schema *schema, const char *role, const char *mechanic, const char *text,
                    Error *error) {
    if (failed(error)) {
        return;
    }
    Arena *arena = &schema->arena;
    Cursor cursor = {schema, text, error};
    Template template = {.text = arena_text(arena, text, error), .fields = read_fields(&cursor, 0)};
    template.mechanic = text_equal(mechanic, "*") ? NULL : arena_text(arena, mechanic, error);
    if (*cursor.at) {
        error_set(error, "%c stands outside any bracket", *cursor.at);
    }
    PhraseRole *owner = add_role(schema, role, error);
    if (owner) {
        ARENA_PUSH(arena, &owner->templates, error, template);
    }
    if (error->code == ERROR_INVALID) {
        error_prefix(error, "mechanic_phrases, the %s of %s: ", role, mechanic);
    }
}

const PhraseRole *phrasebook_role(const Schema *schema, const char *name) {
    static const PhraseRole UNKNOWN = {0};
    const PhraseRole *role = find_role(schema, name);
    return role ? role : &UNKNOWN;
}

const Template *phrasebook_first(const Schema *schema, const char *role, const Node *node) {
    const PhraseRole *found = phrasebook_role(schema, role);
    for (size_t i = 0; i < found->templates.count; i++) {
        if (node_is(node, found->templates.items[i].mechanic)) {
            return &found->templates.items[i];
        }
    }
    return NULL;
}

const Template *phrasebook_label(const Schema *schema, const Node *node) {
    const Template *label = phrasebook_first(schema, "label", node);
    return label && *label->text ? label : NULL;
}

bool phrasebook_may_try(size_t *tries, Error *error) {
    if (++*tries > MOST_TRIES) {
        error_set(error, "one sentence takes more than %d steps through mechanic_phrases",
                  MOST_TRIES);
    }
    return !failed(error);
}
