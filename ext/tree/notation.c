#include "tree/notation.h"

#include "base/buffer.h"
#include "base/strings.h"

static const char SPACES[] = " \t\r\n";
static const char WORD_ENDS[] = " \t\r\n()=~\"";

typedef struct {
    const char *at;
    Arena *arena;
    Error *error;
} Cursor;

static const char *read_word(Cursor *cursor) {
    bool quoted = *cursor->at == '"';
    const char *start = cursor->at + quoted;
    size_t length = strcspn(start, quoted ? "\"" : WORD_ENDS);
    if (quoted ? !start[length] : length == 0) {
        error_set(cursor->error, "expected a word at \"%.20s\"", cursor->at);
        return "";
    }
    cursor->at = start + length + quoted;
    return arena_slice(cursor->arena, start, length, cursor->error);
}

static Forms read_forms(Cursor *cursor, int depth);

static Form read_list(Cursor *cursor, int depth) {
    cursor->at++;
    Form list = {.kind = FORM_LIST, .name = read_word(cursor)};
    if (depth >= TREE_MOST_DEPTH) {
        error_set(cursor->error, "brackets nest more than %d deep", TREE_MOST_DEPTH);
    }
    list.forms = read_forms(cursor, depth + 1);
    if (*cursor->at == ')') {
        cursor->at++;
    } else {
        error_set(cursor->error, "the bracket before %s is not closed", list.name);
    }
    return list;
}

static Form read_word_or_setting(Cursor *cursor, int depth) {
    const char *word = read_word(cursor);
    if (*cursor->at != '=' && *cursor->at != '~') {
        return (Form){.kind = FORM_WORD, .word = word};
    }
    Form setting = {.kind = FORM_SETTING, .name = word, .assumed = *cursor->at++ == '~'};
    if (*cursor->at == '(') {
        Form calculation = read_list(cursor, depth);
        ARENA_PUSH(cursor->arena, &setting.forms, cursor->error, calculation);
    } else {
        setting.word = read_word(cursor);
    }
    return setting;
}

static Forms read_forms(Cursor *cursor, int depth) {
    Forms forms = {0};
    for (;;) {
        cursor->at += strspn(cursor->at, SPACES);
        if (!*cursor->at || *cursor->at == ')' || failed(cursor->error)) {
            return forms;
        }
        Form form =
            *cursor->at == '(' ? read_list(cursor, depth) : read_word_or_setting(cursor, depth);
        ARENA_PUSH(cursor->arena, &forms, cursor->error, form);
    }
}

Forms notation_read(const char *text, Arena *arena, Error *error) {
    Cursor cursor = {text, arena, error};
    Forms forms = read_forms(&cursor, 0);
    if (*cursor.at) {
        error_set(error, "a bracket closes that was never opened");
    }
    return forms;
}

void notation_set(const Tree *tree, Node *node, Attribute attribute) {
    if (text_equal(attribute.name, "name")) {
        node->name = attribute.value;
    } else if (text_equal(attribute.name, "produces")) {
        node->produces = attribute.value;
    } else if (text_equal(attribute.name, "requires")) {
        node->requires = attribute.value;
    } else {
        node_put(tree, node, attribute);
    }
}

static Node *node_from(const Tree *tree, const Form *list) {
    Node *node = node_new(tree, list->name, ORIGIN_MANUAL);
    for (size_t i = 0; node && i < list->forms.count; i++) {
        const Form *form = &list->forms.items[i];
        if (form->kind == FORM_LIST) {
            node_append(tree, node, node_from(tree, form));
        } else if (form->kind == FORM_SETTING && form->word) {
            notation_set(
                tree, node,
                (Attribute){.name = form->name, .value = form->word, .assumed = form->assumed});
        } else {
            error_set(tree->error, "an attribute of %s has no plain value", list->name);
        }
    }
    return node;
}

Node *notation_node(const Tree *tree, const char *text) {
    Forms forms = notation_read(text, tree->arena, tree->error);
    if (forms.count != 1 || forms.items[0].kind != FORM_LIST) {
        error_set(tree->error, "expected one node in brackets");
        return NULL;
    }
    Node *node = node_from(tree, &forms.items[0]);
    return failed(tree->error) ? NULL : node;
}

static void write_word(Buffer *out, char before, const char *word, Error *error) {
    const char *quote = !*word || strpbrk(word, WORD_ENDS) ? "\"" : "";
    buffer_format(out, error, "%c%s%s%s", before, quote, word, quote);
}

static void write_setting(Buffer *out, Attribute attribute, Error *error) {
    if (attribute.value) {
        write_word(out, ' ', attribute.name, error);
        write_word(out, attribute.assumed ? '~' : '=', attribute.value, error);
    }
}

static void write_node(Buffer *out, const Node *node, Error *error) {
    write_word(out, '(', node->mechanic, error);
    write_setting(out, (Attribute){.name = "name", .value = node->name}, error);
    write_setting(out, (Attribute){.name = "produces", .value = node->produces}, error);
    write_setting(out, (Attribute){.name = "requires", .value = node->requires}, error);
    for (size_t i = 0; i < node->attributes.count; i++) {
        write_setting(out, node->attributes.items[i], error);
    }
    for (size_t i = 0; i < node->children.count; i++) {
        buffer_add_char(out, ' ', error);
        write_node(out, node->children.items[i], error);
    }
    buffer_add_char(out, ')', error);
}

const char *notation_text(const Tree *tree, const Node *node) {
    Buffer out = {0};
    if (node) {
        write_node(&out, node, tree->error);
    }
    return buffer_finish(&out, tree->arena, tree->error);
}
