#include "tree/json.h"

#include <inttypes.h>

#include "base/buffer.h"
#include "base/strings.h"

bool value_is_integer(const char *value, int64_t *integer) {
    bool padded = value[value[0] == '-'] == '0' && value[1];
    return !padded && text_to_integer(value, integer);
}

static void write_text(Buffer *out, const char *key, const char *text, Error *error) {
    if (text) {
        buffer_format(out, error, ",\"%s\":", key);
        buffer_add_json(out, text, error);
    }
}

static void write_span(Buffer *out, const char *prefix, Span span, Error *error) {
    if (span.start) {
        buffer_format(out, error, ",\"%s_start\":%" PRId64 ",\"%s_length\":%" PRId64, prefix,
                      span.start, prefix, span.length);
    }
}

static void write_attributes(Buffer *out, const Node *node, Error *error) {
    buffer_add_char(out, '{', error);
    for (size_t i = 0; i < node->attributes.count; i++) {
        const Attribute *attribute = &node->attributes.items[i];
        int64_t integer = 0;
        buffer_add_text(out, i ? "," : "", error);
        buffer_add_json(out, attribute->name, error);
        buffer_add_char(out, ':', error);
        if (value_is_integer(attribute->value, &integer)) {
            buffer_add_text(out, attribute->value, error);
        } else {
            buffer_add_json(out, attribute->value, error);
        }
    }
    buffer_add_char(out, '}', error);
}

/* Where each attribute came from, apart from the values so that those stay easy to read. */
static void write_sources(Buffer *out, const Node *node, Error *error) {
    size_t written = 0;
    for (size_t i = 0; i < node->attributes.count; i++) {
        const Attribute *attribute = &node->attributes.items[i];
        if (attribute->assumed || attribute->span.start || attribute->value_span.start) {
            buffer_add_text(out, written++ ? "," : ",\"sources\":{", error);
            buffer_add_json(out, attribute->name, error);
            buffer_format(out, error, ":{\"assumed\":%d", attribute->assumed);
            write_span(out, "span", attribute->span, error);
            write_span(out, "value", attribute->value_span, error);
            buffer_add_char(out, '}', error);
        }
    }
    buffer_add_text(out, written ? "}" : "", error);
}

static void write_node(Buffer *out, const Node *node, Error *error) {
    buffer_format(out, error, "{\"node_id\":%" PRId64, node->id);
    if (node->has_parent_id) {
        buffer_format(out, error, ",\"parent_id\":%" PRId64, node->parent_id);
    }
    buffer_format(out, error, ",\"position\":%" PRId64, node->position);
    write_text(out, "mechanic", node->mechanic, error);
    write_text(out, "name", node->name, error);
    write_text(out, "produces", node->produces, error);
    write_text(out, "requires", node->requires, error);
    write_text(out, "origin", origin_name(node->origin), error);
    write_span(out, "span", node->span, error);
    if (node->attributes.count > 0) {
        buffer_add_text(out, ",\"attributes\":", error);
        write_attributes(out, node, error);
        write_sources(out, node, error);
    }
    buffer_add_char(out, '}', error);
}

const char *tree_to_json(const Tree *tree) {
    Buffer out = {0};
    buffer_format(&out, tree->error, "{\"format\":%d", TREE_JSON_FORMAT);
    write_text(&out, "name", tree->name, tree->error);
    write_text(&out, "text", tree->text, tree->error);
    buffer_add_text(&out, ",\"nodes\":[", tree->error);
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        buffer_add_text(&out, i ? "," : "", tree->error);
        write_node(&out, nodes.items[i], tree->error);
    }
    buffer_add_text(&out, "]}", tree->error);
    return buffer_finish(&out, tree->arena, tree->error);
}

const char *node_attributes_json(const Tree *tree, const Node *node) {
    Buffer out = {0};
    write_attributes(&out, node, tree->error);
    return buffer_finish(&out, tree->arena, tree->error);
}
