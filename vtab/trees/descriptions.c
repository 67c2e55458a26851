/* A tree for people to read: in English, as a graph and as a page. */
#include "english/page.h"
#include "tree/describe.h"
#include "tree/dot.h"
#include "vtab/trees/callbacks.h"
#include "vtab/trees/knowledge.h"
#include "vtab/trees/storage.h"

/* tree_describe(tree) = text */
void run_tree_describe(Call *call) {
    Tree tree = tree_argument(call, 0);
    call_result(call, value_text(tree_in_english(&tree)));
}

/* tree_dot(tree) = text */
void run_tree_dot(Call *call) {
    Tree tree = tree_argument(call, 0);
    call_result(call, value_text(tree_to_dot(&tree)));
}

/* tree_html(tree) = text. A tree does not keep why a sentence was passed over, so its rulebook is
 * read again. */
void run_tree_html(Call *call) {
    Tree tree = tree_argument(call, 0);
    Tree again = {
        .schema = tree.schema, .arena = tree.arena, .error = tree.error, .text = tree.text};
    const Grammar *grammar = tree.text ? current_grammar(call) : NULL;
    Sentences sentences = grammar ? rulebook_read(&again, grammar, &call->monitor) : (Sentences){0};
    call_result(call, value_text(tree_to_page(&tree, sentences)));
}
