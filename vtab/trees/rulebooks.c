#include "english/brackets.h"
#include "english/rulebook.h"
#include "tree/json.h"
#include "vtab/core/options.h"
#include "vtab/trees/callbacks.h"
#include "vtab/trees/knowledge.h"
#include "vtab/trees/mills.h"
#include "vtab/trees/storage.h"

/* Reads argument `index` into `tree`; the options follow it. */
static Sentences read_argument(Call *call, int index, Tree *tree) {
    Options options = options_read(call, index + 1, EXTRACT_OPTIONS);
    *tree = empty_tree(call);
    tree->text = call_text(call, index);
    if (mills_extract(&options, tree)) {
        return (Sentences){0};
    }
    const Grammar *grammar = current_grammar(call);
    return grammar ? rulebook_read(tree, grammar, &call->monitor) : (Sentences){0};
}

/* extract_rules(rulebook [, options])
 *   -> node_id, parent_id, position, mechanic, attributes, origin, span_start, span_length, name */
void run_extract_rules(Call *call) {
    Tree tree;
    read_argument(call, 0, &tree);
    Nodes nodes = tree_find_all(&tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *node = nodes.items[i];
        call_row(call, VALUES(value_int(node->id),
                              value_if(node->has_parent_id, value_int(node->parent_id)),
                              value_int(node->position), value_text(node->mechanic),
                              value_text(node_attributes_json(&tree, node)),
                              value_text(origin_name(node->origin)), span_start(node->span),
                              span_length(node->span), value_text(node->name)));
    }
}

/* rulebook_sentences(rulebook) -> number, reading, reason, span_start, span_length */
void run_rulebook_sentences(Call *call) {
    static const char *const READINGS[] = {
        [SENTENCE_RULE] = "rule", [SENTENCE_ASIDE] = "aside", [SENTENCE_UNREAD] = "unread"};
    Tree tree;
    Sentences sentences = read_argument(call, 0, &tree);
    for (size_t i = 0; i < sentences.count; i++) {
        const Sentence *sentence = &sentences.items[i];
        call_row(call, VALUES(value_size(i + 1), value_text(READINGS[sentence->reading]),
                              value_text(sentence->reason), span_start(sentence->passage.span),
                              span_length(sentence->passage.span)));
    }
}

/* rulebook_json(rulebook [, options]) = JSON */
void run_rulebook_json(Call *call) {
    Tree tree;
    read_argument(call, 0, &tree);
    call_result(call, value_text(tree_to_json(&tree)));
}

/* tree_from_rulebook(name, rulebook [, options]) = tree_id */
void run_tree_from_rulebook(Call *call) {
    Tree tree;
    read_argument(call, 1, &tree);
    call_result(call, value_int(tree_store(call, call_text(call, 0), &tree)));
}

/* semantic_parse(sentence [, symbol]) -> parse */
void run_semantic_parse(Call *call) {
    const char *text = call_text(call, 0);
    const char *symbol = call_has(call, 1) ? call_text(call, 1) : "SENTENCE";
    english_check_text(text, &call->error);
    const Grammar *grammar = current_grammar(call);
    if (!grammar) {
        return;
    }
    if (grammar_symbol(grammar, symbol) == NO_SYMBOL) {
        error_set(&call->error, "there is no symbol %s in grammar_rules", symbol);
    }
    EnglishWords words = {0};
    Passage sentence = {.text = text, .length = strlen(text), .span = {.start = 1}};
    english_words(grammar->stemmer, sentence, &words, &call->arena, &call->error);
    Texts parses = best_parses(grammar, words, symbol, &call->arena, &call->error);
    for (size_t i = 0; i < parses.count; i++) {
        call_row(call, VALUES(value_text(parses.items[i])));
    }
}
