#include "tree/dot.h"

#include <inttypes.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "tree/check.h"
#include "tree/escaping.h"

enum { LINE_BYTES = 44, MOST_LINES = 6 };

static const char OPENING[] =
    "digraph rules {\n"
    "  graph [rankdir=LR, ordering=out, nodesep=0.12, ranksep=0.3, labelloc=t, fontname=Helvetica]\n"
    "  node [shape=box, style=\"rounded,filled\", color=\"#7a8699\", fillcolor=\"#dff3e3\",\n"
    "        fontname=Helvetica, fontsize=11, height=0.3]\n"
    "  edge [color=\"#7a8699\", arrowhead=none]\n";

/* Wrapped at spaces and commas, flush left, and cut short if it is very long. */
static void add_lines(Buffer *out, const char *text, Error *error) {
    for (int line = 1; *text && line <= MOST_LINES; line++) {
        size_t length = strnlen(text, LINE_BYTES + 1);
        if (length > LINE_BYTES) {
            for (length = LINE_BYTES; length > 0 && !strchr(" ,", text[length - 1]);) {
                length--;
            }
            length = length ? length : utf8_floor(text, LINE_BYTES);
        }
        add_as_dot(out, text, length, error);
        text += length;
        buffer_add_text(out, *text && line == MOST_LINES ? "…\\l" : "\\l", error);
    }
}

static void add_setting(const Tree *tree, Buffer *out, Attribute attribute) {
    if (attribute.value) {
        add_lines(out,
                  arena_format(tree->arena, tree->error, "  %s %s %s", attribute.name,
                               attribute.assumed ? "~" : "=", attribute.value),
                  tree->error);
    }
}

static const char *look_of(const Node *node) {
    if (node_is(node, "Unread")) {
        return ", fillcolor=\"#fbdcd9\"";
    }
    if (node->origin == ORIGIN_ASSUMED) {
        return ", fillcolor=\"#fdf1cf\", style=\"rounded,filled,dashed\"";
    }
    return node->origin == ORIGIN_IMPLIED ? ", fillcolor=\"#f1f3f6\"" : "";
}

static void add_node(const Tree *tree, Buffer *out, const Node *node) {
    Error *error = tree->error;
    buffer_format(out, error, "  \"n%" PRId64 "\" [label=\"", node->id);
    add_lines(out, node->mechanic, error);
    add_setting(tree, out, (Attribute){.name = "name", .value = node->name});
    add_setting(tree, out, (Attribute){.name = "produces", .value = node->produces});
    add_setting(tree, out, (Attribute){.name = "requires", .value = node->requires});
    for (size_t i = 0; i < node->attributes.count; i++) {
        add_setting(tree, out, node->attributes.items[i]);
    }
    buffer_format(out, error, "\"%s]\n", look_of(node));
    if (node->parent) {
        buffer_format(out, error, "  \"n%" PRId64 "\" -> \"n%" PRId64 "\"\n", node->parent->id,
                      node->id);
    }
}

/* Assumptions and unread sentences already show on their nodes. */
static void add_problems(const Tree *tree, Buffer *out) {
    Error *error = tree->error;
    Findings findings = tree_check(tree, 0);
    for (size_t i = 0; i < findings.list.count; i++) {
        const Finding *finding = &findings.list.items[i];
        const Node *node = finding->node ? finding->node : tree_root(tree);
        if (finding->severity != SEVERITY_INVALID && finding->severity != SEVERITY_MISSING) {
            continue;
        }
        buffer_format(out, error,
                      "  p%zu [shape=note, style=filled, fillcolor=\"#fbdcd9\", label=\"", i);
        add_lines(out, finding->gap ? finding->gap->question : finding->message, error);
        buffer_add_text(out, "\"]\n", error);
        if (node) {
            buffer_format(out, error, "  \"n%" PRId64 "\" -> p%zu [style=dotted]\n", node->id, i);
        }
    }
}

const char *tree_to_dot(const Tree *tree) {
    Buffer out = {0};
    buffer_add_text(&out, OPENING, tree->error);
    if (tree->name) {
        buffer_add_text(&out, "  label=\"", tree->error);
        add_lines(&out, tree->name, tree->error);
        buffer_add_text(&out, "\"\n", tree->error);
    }
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        add_node(tree, &out, nodes.items[i]);
    }
    add_problems(tree, &out);
    buffer_add_text(&out, "}\n", tree->error);
    return buffer_finish(&out, tree->arena, tree->error);
}
