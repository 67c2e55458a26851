/* Kinds of piece, and whose a piece is. */
#include "emit/pieces.h"

#include "base/strings.h"

#include "emit/mechanics.h"

const char *kind_constant(Compiler *compiler, int kind) {
    const Kind *kinds = compiler->kinds.items;
    const char *word = plain_word(compiler, kinds[kind].name);
    for (int earlier = 0; earlier < kind && *word; earlier++) {
        word = strcmp(word, plain_word(compiler, kinds[earlier].name)) ? word : "";
    }
    return *word ? phrase(compiler, "%s_piece", word) : phrase(compiler, "piece%d", kind + 1);
}

const char *of_kind(Compiler *compiler, const Node *node, View view, const char *owner) {
    const Kinds *kinds = &compiler->kinds;
    for (int kind = 0; kind < kinds->count && kinds->count > 1 && node_text(node, "Piece");
         kind++) {
        if (kind_is_meant(kinds, node, kind)) {
            const char *name = kind_constant(compiler, kind);
            return kinds_are_mixed(kinds)
                       ? fluent(compiler, view, FLUENT_KIND, phrase(compiler, "?x ?y %s", name))
                       : phrase(compiler, "(has_kind %s %s)", owner, name);
        }
    }
    return "";
}

const char *own_piece(Compiler *compiler, const Node *node, View view) {
    return phrase(compiler, "%s %s %s", fluent(compiler, view, FLUENT_CELL, "?x ?y ?p"),
                  kinds_include_shared(&compiler->kinds) ? "(player ?p)" : "",
                  of_kind(compiler, node, view, "?p"));
}
