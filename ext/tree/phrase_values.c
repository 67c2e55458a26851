#include "tree/phrase_values.h"

#include "base/strings.h"
#include "tree/notation.h"
#include "tree/phrasebook.h"

static const char ESCAPED[] = "\"\\\n\r\t";
static const char ESCAPES[] = "\"\\nrt";
static const char SPACES[] = " \t\r\n";
static const char NO_BREAK_SPACE[] = "\u00A0";
static const char STOPS[] = ".!?";
static const char WORD_JOINER[] = "\u2060";
static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
static const char SEAT[] = "player ";
static const char VARIABLE[] = "the number called ";
static const char DETAILS[] = " (with ";
static const char SETTING[] = " set to ";
static const char CHILD[] = "the rule ";

static bool has_type(const AttributeSchema *schema, AttributeType type) {
    return schema && schema->type == type;
}

static bool takes_numbers(const AttributeSchema *schema) {
    return has_type(schema, TYPE_INTEGER) || has_type(schema, TYPE_INTEGERS) ||
           has_type(schema, TYPE_AMOUNT);
}

/* Other types use the column `choices` for something else. */
static Texts choices_of(const AttributeSchema *schema) {
    bool has_words = has_type(schema, TYPE_CHOICE) || has_type(schema, TYPE_CHOICES) ||
                     has_type(schema, TYPE_INTEGERS);
    return has_words ? schema->choices : (Texts){0};
}

static int folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static size_t space_length(const char *at) {
    size_t length = strspn(at, SPACES);
    while (text_starts_with(at + length, NO_BREAK_SPACE)) {
        length += strlen(NO_BREAK_SPACE);
        length += strspn(at + length, SPACES);
    }
    return length;
}

const char *phrase_read_words(const char *at, const char *words) {
    for (; at && *words; words++) {
        size_t length =
            *words == ' ' || *words == '_' ? space_length(at) : folded(*at) == folded(*words);
        at = length ? at + length : NULL;
    }
    return at;
}

int phrase_branch_number(char letter) {
    return letter && strchr(LETTERS, letter) ? folded(letter) - 'a' + 1 : 0;
}

/* The Name of the first Side that is the word at `at`, in any letter case. */
static const char *side_at(const Tree *tree, const char *at) {
    const Node *setup = node_child(tree_root(tree), "InitialSetup");
    size_t length = strspn(at, LETTERS);
    for (size_t i = 0; setup && length && i < setup->children.count; i++) {
        const Node *side = setup->children.items[i];
        const char *name = node_is(side, "Side") ? node_text(side, "Name") : NULL;
        if (name && strlen(name) == length && phrase_read_words(at, name)) {
            return name;
        }
    }
    return NULL;
}

/* Whether a splitter of sentences might take the mark at `at` for the end of one. */
static bool seems_to_end_sentence(const char *at) {
    return strchr(STOPS, *at) && (!at[1] || !strchr("/0123456789", at[1])) &&
           !strspn(at + 1, STOPS) && !strspn(at + 1, LETTERS);
}

static void write_quoted(const char *before, const char *text, Buffer *out, Error *error) {
    buffer_format(out, error, "%s\"", before);
    for (; *text; text++) {
        const char *special = strchr(ESCAPED, *text);
        if (special) {
            buffer_add_char(out, '\\', error);
        }
        buffer_add(out, special ? &ESCAPES[special - ESCAPED] : text, 1, error);
        buffer_add_text(out, seems_to_end_sentence(text) ? WORD_JOINER : "", error);
    }
    buffer_add_char(out, '"', error);
}

void phrase_write_value(const Tree *tree, const AttributeSchema *schema, const char *value,
                        Buffer *out) {
    int64_t number = 0;
    bool is_number = text_to_integer(value, &number) && *value != '+';
    bool is_player = has_type(schema, TYPE_PLAYER);
    if (is_number && (is_player || takes_numbers(schema))) {
        buffer_format(out, tree->error, "%s%s", is_player ? SEAT : "", value);
    } else if (is_player && text_equal(side_at(tree, value), value)) {
        buffer_format(out, tree->error, "%c%s", folded(*value) - 'a' + 'A', value + 1);
    } else if (texts_contain(choices_of(schema), value)) {
        for (; *value; value++) {
            buffer_add(out, *value == '_' ? " " : value, 1, tree->error);
        }
    } else {
        write_quoted("", value, out, tree->error);
    }
}

void phrase_write_variable(const Tree *tree, const char *name, Buffer *out) {
    const PhraseRole *known = phrasebook_role(tree->schema, "variable");
    for (size_t i = 0; i < known->templates.count; i++) {
        if (text_equal(known->templates.items[i].mechanic, name)) {
            buffer_add_text(out, known->templates.items[i].text, tree->error);
            return;
        }
    }
    write_quoted(VARIABLE, name, out, tree->error);
}

static void write_setting(const char *name, const char *value, const char **before, Buffer *out,
                          Error *error) {
    if (value) {
        write_quoted(*before, name, out, error);
        write_quoted(SETTING, value, out, error);
        *before = ", ";
    }
}

void phrase_write_generic(const Tree *tree, const Node *node, Buffer *out) {
    Error *error = tree->error;
    const char *before = DETAILS;
    write_quoted("", node->mechanic, out, error);
    write_setting("name", node->name, &before, out, error);
    write_setting("produces", node->produces, &before, out, error);
    write_setting("requires", node->requires, &before, out, error);
    for (size_t i = 0; i < node->attributes.count; i++) {
        const Attribute *attribute = &node->attributes.items[i];
        write_setting(attribute->name, attribute->value, &before, out, error);
    }
    for (size_t i = 0; i < node->children.count; i++) {
        buffer_format(out, error, "%s%s", before, CHILD);
        phrase_write_generic(tree, node->children.items[i], out);
        before = ", ";
    }
    buffer_add_text(out, before == DETAILS ? "" : ")", error);
}

static const char *read_quoted(const Tree *tree, const char *at, const char **text) {
    at = phrase_read_words(at, "\"");
    Buffer out = {0};
    while (at && *at != '"') {
        const char *escape = *at == '\\' && at[1] ? strchr(ESCAPES, at[1]) : NULL;
        buffer_add(&out, escape ? &ESCAPED[escape - ESCAPES] : at, 1, tree->error);
        bool is_joined = strspn(at, STOPS) && text_starts_with(at + 1, WORD_JOINER);
        size_t length = 1 + (escape ? 1 : is_joined ? strlen(WORD_JOINER) : 0);
        at = strchr("\r\n", *at) ? NULL : at + length;
    }
    if (at) {
        *text = buffer_finish(&out, tree->arena, tree->error);
    }
    buffer_free(&out);
    return at ? at + 1 : NULL;
}

static const char *read_number(const Tree *tree, const char *at, const char **value) {
    size_t sign = at && *at == '-';
    size_t digits = at ? strspn(at + sign, "0123456789") : 0;
    if (!digits) {
        return NULL;
    }
    *value = arena_slice(tree->arena, at, sign + digits, tree->error);
    return at + sign + digits;
}

static const char *read_choice(Texts choices, const char *at, const char **value) {
    const char *longest = NULL;
    for (size_t i = 0; i < choices.count; i++) {
        const char *end = phrase_read_words(at, choices.items[i]);
        if (end && (!longest || end > longest)) {
            longest = end;
            *value = choices.items[i];
        }
    }
    return longest;
}

const char *phrase_read_value(const Tree *tree, const AttributeSchema *schema, const char *at,
                              const char **value) {
    bool is_player = has_type(schema, TYPE_PLAYER);
    const char *end = read_choice(choices_of(schema), at, value);
    if (!end && (is_player || takes_numbers(schema))) {
        end = read_number(tree, phrase_read_words(at, is_player ? SEAT : ""), value);
    }
    const char *side = !end && at && is_player ? side_at(tree, at) : NULL;
    if (side) {
        *value = side;
        return at + strlen(side);
    }
    return end || has_type(schema, TYPE_AMOUNT) ? end : read_quoted(tree, at, value);
}

const char *phrase_read_variable(const Tree *tree, const char *at, const char **name) {
    const PhraseRole *known = phrasebook_role(tree->schema, "variable");
    for (size_t i = 0; i < known->templates.count; i++) {
        const char *end = phrase_read_words(at, known->templates.items[i].text);
        if (end && known->templates.items[i].mechanic) {
            *name = known->templates.items[i].mechanic;
            return end;
        }
    }
    return read_quoted(tree, phrase_read_words(at, VARIABLE), name);
}

static const char *read_generic(const Tree *tree, const char *at, Node **node, int depth) {
    const char *mechanic = NULL;
    at = depth < TREE_MOST_DEPTH ? read_quoted(tree, at, &mechanic) : NULL;
    *node = at ? node_new(tree, mechanic, ORIGIN_MANUAL) : NULL;
    if (!*node || !(*node)->schema) {
        return NULL;
    }
    const char *detail = phrase_read_words(at, DETAILS);
    if (!detail) {
        return at;
    }
    for (; detail; detail = phrase_read_words(at, ", ")) {
        Attribute attribute = {0};
        Node *child = NULL;
        if (phrase_read_words(detail, CHILD)) {
            at = read_generic(tree, phrase_read_words(detail, CHILD), &child, depth + 1);
            node_append(tree, *node, child);
            continue;
        }
        at = phrase_read_words(read_quoted(tree, detail, &attribute.name), SETTING);
        at = read_quoted(tree, at, &attribute.value);
        if (at) {
            notation_set(tree, *node, attribute);
        }
    }
    return phrase_read_words(at, ")");
}

const char *phrase_read_generic(const Tree *tree, const char *at, Node **node) {
    return read_generic(tree, at, node, 0);
}
