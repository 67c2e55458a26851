#include "tree/check.h"
#include "tree/facts.h"
#include "tree/json.h"
#include "vtab/trees/callbacks.h"
#include "vtab/trees/storage.h"

/* tree_json(tree) = JSON */
void run_tree_json(Call *call) {
    Tree tree = tree_argument(call, 0);
    call_result(call, value_text(tree_to_json(&tree)));
}

/* tree_from_json(name, json) = tree_id */
void run_tree_from_json(Call *call) {
    Tree tree = tree_parse(call, call_text(call, 1));
    call_result(call, value_int(tree_store(call, call_text(call, 0), &tree)));
}

/* tree_drop(tree_id) = tree_id */
void run_tree_drop(Call *call) {
    int64_t tree_id = tree_id_argument(call, 0);
    tree_delete(call, tree_id);
    call_result(call, value_int(tree_id));
}

/* tree_check(tree) -> severity, node_id, message, span_start, span_length */
void run_tree_check(Call *call) {
    Tree tree = tree_argument(call, 0);
    Findings findings = tree_check(&tree, 0);
    for (size_t i = 0; i < findings.list.count; i++) {
        const Finding *finding = &findings.list.items[i];
        const Node *node = finding->node;
        Span span = node ? node->span : (Span){0};
        call_row(call, VALUES(value_text(severity_name(finding->severity)),
                              node ? value_int(node->id) : value_null(),
                              value_text(finding->message), span_start(span), span_length(span)));
    }
}

/* tree_facts(tree) -> key, value */
void run_tree_facts(Call *call) {
    Tree tree = tree_argument(call, 0);
    Facts facts = tree_facts(&tree);
    for (size_t i = 0; i < facts.count; i++) {
        call_row(call, VALUES(value_text(facts.items[i].key), stored_value(facts.items[i].value)));
    }
}
