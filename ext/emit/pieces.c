/* Kinds of piece, and whose a piece is. */
#include "emit/pieces.h"

#include "base/strings.h"

#include "emit/grid.h"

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

void write_kinds(Compiler *compiler) {
    const Kinds *kinds = &compiler->kinds;
    comment(compiler, "The kinds of piece. A shared one is its own owner.");
    for (int kind = 0; kind < kinds->count; kind++) {
        const char *name = kind_constant(compiler, kind);
        if (kinds->items[kind].is_shared) {
            rule(compiler, "(shared %s)", name);
        }
        for (int seat = 1; seat <= compiler->seats.count; seat++) {
            if (kinds->items[kind].is_owned[seat]) {
                rule(compiler, "(has_kind %s %s)", compiler->roles[seat], name);
            }
        }
    }
    rule(compiler, "(has_kind ?k ?k) (shared ?k)");
    rule(compiler, "(same_kind ?k ?k) (has_kind ?o ?k)");
    comment(compiler, "?p may place or move the kind, and such a piece is ?o's.");
    rule(compiler, "(owner_of ?k ?p ?p) (player ?p) (has_kind ?p ?k)");
    rule(compiler, "(owner_of ?k ?p ?k) (player ?p) (shared ?k)");
    rule(compiler, "(handles ?p ?k) (owner_of ?k ?p ?o)");
}

/* Literals that bind ?p to the player for whom the condition counts pieces that are not theirs. */
static const char *credited(Compiler *compiler, const Node *condition, View view) {
    const Node *ending = node_ancestor(condition, "EndRule");
    if (node_text(ending, "Player")) {
        return players_meant(compiler, ending);
    }
    return view.sees_moves ? "(latest_mover ?p)" : "(true (last_mover ?p))";
}

const char *pieces_that_count(Compiler *compiler, const Node *condition, View view) {
    const char *whose = node_text(condition, "Whose");
    bool is_own = !whose || text_equal(whose, "own");
    const char *kind = of_kind(compiler, condition, view, "?o");
    if (is_own && !*kind && !kinds_include_shared(&compiler->kinds)) {
        return NULL;
    }
    const char *name = relation_for(compiler, "counted", condition, view).name;
    const char *piece =
        phrase(compiler, "%s %s", fluent(compiler, view, FLUENT_CELL, "?x ?y ?o"), kind);
    comment(compiler, "The pieces that the next condition counts for ?p.");
    if (is_own || text_equal(whose, "opponent")) {
        rule(compiler, "(%s ?x ?y ?o ?p) %s (%s ?p ?o)", name, piece, is_own ? "same" : "rivals");
    }
    if (!text_equal(whose, "opponent")) {
        rule(compiler, "(%s ?x ?y %s ?p) %s %s %s", name,
             text_equal(whose, "any") ? "anyone" : "?o", piece, is_own ? "(shared ?o)" : "",
             credited(compiler, condition, view));
    }
    return name;
}
