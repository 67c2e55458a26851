/* The dialog functions, and the state that they keep in dialog_log. */
#include "english/dialog.h"

#include "base/strings.h"
#include "english/rulebook.h"
#include "tree/json.h"
#include "vtab/core/query.h"
#include "vtab/trees/callbacks.h"
#include "vtab/trees/knowledge.h"
#include "vtab/trees/storage.h"

enum { TURNS_IN_MIND = 12 };

typedef struct {
    Call *call;
    int64_t tree_id;
    const char *tree_before; /* what undoing this turn would bring back */
} Conversation;

static bool says_nothing(const Tree *tree) {
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        if (nodes.items[i]->origin != ORIGIN_IMPLIED || nodes.items[i]->attributes.count > 0) {
            return false;
        }
    }
    return !tree->text;
}

/* The script as it stood before `turn`. Only an empty tree starts with one. */
static int script_before(Call *call, int64_t tree_id, int64_t turn, const Tree *tree) {
    return (int)sql_int(call,
                        "SELECT iif(script BETWEEN 0 AND 1000, script, ?3) FROM @.dialog_log "
                        "WHERE tree_id = ?1 AND turn < ?2 ORDER BY turn DESC LIMIT 1",
                        VALUES(value_int(tree_id), value_int(turn), value_int(OFF_SCRIPT)),
                        says_nothing(tree) ? 0 : OFF_SCRIPT);
}

static void remember_turns(Call *call, int64_t tree_id, Dialog *dialog) {
    Query *row = sql_query(call,
                           "SELECT understood, left_unread FROM (SELECT * FROM @.dialog_log "
                           "WHERE tree_id = ? ORDER BY turn DESC LIMIT ?) ORDER BY turn",
                           VALUES(value_int(tree_id), value_int(TURNS_IN_MIND)));
    dialog->earlier.count = dialog->latest = 0;
    while (query_next(row)) {
        Texts statements = text_split(&call->arena, query_text(row, 0), "\n", &call->error);
        dialog->latest = statements.count ? dialog->earlier.count : dialog->latest;
        dialog->follows_unread = query_int(row, 1);
        for (size_t i = 0; i < statements.count; i++) {
            ARENA_PUSH(&call->arena, &dialog->earlier, &call->error, statements.items[i]);
        }
    }
}

/* The rulebook never changes, so it is not kept again with each turn. */
static const char *snapshot(Tree tree) {
    tree.text = NULL;
    return tree_to_json(&tree);
}

static bool undo_turn(void *store, Dialog *dialog) {
    Conversation *conversation = store;
    Call *call = conversation->call;
    Value tree_id = value_int(conversation->tree_id);
    int64_t turn = sql_int(
        call, "SELECT max(turn) FROM @.dialog_log WHERE tree_id = ? AND tree_before NOT NULL",
        VALUES(tree_id), 0);
    Values row = VALUES(tree_id, value_int(turn));
    const char *json =
        sql_text(call, "SELECT tree_before FROM @.dialog_log WHERE tree_id = ? AND turn = ?", row);
    if (!json) {
        return false;
    }
    sql_run(call,
            "UPDATE @.dialog_log SET tree_before = NULL, understood = NULL "
            "WHERE tree_id = ? AND turn = ?",
            row);
    dialog->tree.roots = tree_parse(call, json).roots;
    dialog->script = script_before(call, conversation->tree_id, turn, &dialog->tree);
    remember_turns(call, conversation->tree_id, dialog);
    dialog->follows_unread = false;
    conversation->tree_before = json;
    return true;
}

/* A user's own tree comes before a built-in game of the same name. */
static Tree recall_game(void *store, const char *name) {
    const Conversation *conversation = store;
    Call *call = conversation->call;
    int64_t stored =
        sql_int(call, "SELECT tree_id FROM @.rule_trees WHERE name = ? AND tree_id <> ?",
                VALUES(value_text(name), value_int(conversation->tree_id)), -1);
    const char *known =
        sql_text(call, "SELECT tree FROM @.known_games WHERE name = ?", VALUES(value_text(name)));
    return stored >= 0 || !known ? tree_load(call, stored) : tree_parse(call, known);
}

/* dialog_start(name) = tree_id */
void run_dialog_start(Call *call) {
    Tree tree = empty_tree(call);
    tree_start(&tree);
    tree_renumber(&tree);
    call_result(call, value_int(tree_store(call, call_text(call, 0), &tree)));
}

/* dialog_question(tree) = text */
void run_dialog_question(Call *call) {
    Tree tree = tree_argument(call, 0);
    int script = tree_is_stored(call, 0)
                     ? script_before(call, tree_id_argument(call, 0), INT64_MAX, &tree)
                     : OFF_SCRIPT;
    call_result(call, value_text(next_question(&tree, script).text));
}

static void log_turn(const Conversation *conversation, const Dialog *dialog, const char *said,
                     Reply reply) {
    Call *call = conversation->call;
    sql_run(
        call,
        "INSERT INTO @.dialog_log(tree_id, turn, said, reply, understood, script, left_unread, "
        "tree_before) SELECT ?1, coalesce(max(turn), 0) + 1, ?2, ?3, nullif(?4, ''), ?5, ?6, ?7 "
        "FROM @.dialog_log WHERE tree_id = ?1",
        VALUES(value_int(conversation->tree_id), value_text(said), value_text(reply.text),
               value_text(text_join(&call->arena, reply.understood, "\n", &call->error)),
               value_if(dialog->script != OFF_SCRIPT, value_int(dialog->script)),
               value_int(dialog->follows_unread),
               value_if(reply.changed, value_text(conversation->tree_before))));
}

/* dialog_say(tree_id, text) = reply */
void run_dialog_say(Call *call) {
    Conversation conversation = {.call = call, .tree_id = tree_id_argument(call, 0)};
    const char *said = call_text(call, 1);
    english_check_text(said, &call->error);
    Dialog dialog = {.tree = tree_load(call, conversation.tree_id),
                     .grammar = current_grammar(call),
                     .store = &conversation,
                     .recall = recall_game,
                     .undo = undo_turn};
    if (dialog.tree.roots.count != 1 || !node_is(tree_root(&dialog.tree), "Game")) {
        error_set(&call->error, "the tree's nodes do not all hang from one Game; see tree_check()");
    }
    dialog.script = script_before(call, conversation.tree_id, INT64_MAX, &dialog.tree);
    dialog.game_names = sql_texts(call,
                                  "SELECT name FROM @.rule_trees WHERE tree_id <> ? "
                                  "UNION ALL SELECT name FROM @.known_games",
                                  VALUES(value_int(conversation.tree_id)));
    remember_turns(call, conversation.tree_id, &dialog);
    const char *stored = conversation.tree_before = snapshot(dialog.tree);
    if (failed(&call->error)) {
        return;
    }
    Reply reply = dialog_hear(&dialog, said);
    if (reply.changed || conversation.tree_before != stored) {
        tree_store_nodes(call, conversation.tree_id, &dialog.tree);
    }
    log_turn(&conversation, &dialog, said, reply);
    call_result(call, value_text(reply.text));
}
