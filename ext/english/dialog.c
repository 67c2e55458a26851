#include "english/dialog.h"

#include <inttypes.h>

#include "base/strings.h"
#include "english/changes.h"
#include "english/merge.h"
#include "english/recital.h"
#include "english/retract.h"
#include "english/revise.h"
#include "english/settle.h"
#include "english/topics.h"

enum { LONGEST_QUOTATION = 2000, LEAST_WORDS_REPEATED = 2, MOST_BREAKS = 20, MOST_HEARD_AGAIN = 8 };

static const char HELP[] =
    "Describe the board, the players, what a turn is and how the game is won, in any order, or "
    "name a game to start from. A later statement replaces an earlier one. You can also say "
    "\"undo\", \"what are the rules?\" and \"start over\".";

/* One message being heard. */
typedef struct {
    Dialog *dialog;
    Texts remarks; /* what the reply says besides the changes and the question */
    Reply reply;
    int breaks; /* of a sentence into two */
    bool is_last_sentence, corrects_next, needs_no_comment, has_adopted;
} Turn;

static void remark(Turn *turn, const char *text) {
    const Tree *tree = &turn->dialog->tree;
    turn->needs_no_comment = true;
    if (!texts_contain(turn->remarks, text)) {
        ARENA_PUSH(tree->arena, &turn->remarks, tree->error, text);
    }
}

/* On one line, and cut at a character if it is very long. */
static const char *quotation(const Tree *tree, const char *text, size_t length) {
    size_t kept = length < LONGEST_QUOTATION ? length : LONGEST_QUOTATION;
    while (kept < length && (text[kept] & 0xC0) == 0x80) {
        kept--;
    }
    const char *whole =
        arena_format(tree->arena, tree->error, "%.*s%s", (int)kept, text, kept < length ? "…" : "");
    return text_join(tree->arena, text_split(tree->arena, whole, " \t\r\n", tree->error), " ",
                     tree->error);
}

static Node *leave_unread(Turn *turn, const char *text, const char *reason) {
    const Tree *tree = &turn->dialog->tree;
    Node *unread = node_new(tree, "Unread", ORIGIN_DIALOG);
    node_set(tree, unread, "Text", quotation(tree, text, strlen(text)));
    node_set(tree, unread, "Reason", reason);
    Nodes others = tree_find_all(tree, "Unread");
    for (size_t i = 0; i < others.count; i++) {
        if (text_equal(node_text(others.items[i], "Text"), node_text(unread, "Text"))) {
            node_detach(others.items[i]);
        }
    }
    Node *control = tree_find(tree, "GameControl");
    if (!control) {
        error_set(tree->error, "the tree has no GameControl; see tree_check()");
    }
    node_append(tree, control, unread);
    turn->reply.changed = turn->needs_no_comment = turn->dialog->follows_unread = true;
    return unread;
}

static void ask_which(Turn *turn, const char *text, const Revisions *revisions) {
    const Dialog *dialog = turn->dialog;
    const Tree *tree = &dialog->tree;
    Description now = stated_rules(tree);
    const char *reason = "it could mean";
    for (size_t i = 0; i < revisions->list.count; i++) {
        const char *change = changes_since(now, &revisions->list.items[i].tree);
        reason = arena_format(tree->arena, tree->error, "%s%s (%zu) %s", reason, i ? " Or" : "",
                              i + 1, *change ? change : "Nothing changes.");
    }
    node_set(tree, leave_unread(turn, text, reason), "Readings",
             arena_format(tree->arena, tree->error, "%zu", revisions->list.count));
}

static void withdraw(Turn *turn, const char *text) {
    Nodes unread = tree_find_all(&turn->dialog->tree, "Unread");
    for (size_t i = 0; i < unread.count; i++) {
        if (!text || text_equal(text, node_text(unread.items[i], "Text"))) {
            node_detach(unread.items[i]);
            turn->reply.changed = true;
        }
    }
}

/* Any sentence may follow an unread one, so only clear signs make it a rephrasing: "I mean", or
 * the same words but for the unknown ones. */
static bool rephrases(const Dialog *dialog, const Utterance *utterance) {
    const Node *unread = utterance->question.unread;
    return unread && (chart_contains(utterance->chart, "REPHRASES") ||
                      (dialog->follows_unread && !utterance->adds &&
                       utterance_repeats(dialog, utterance, node_text(unread, "Text"),
                                         utterance->is_answer ? 0 : LEAST_WORDS_REPEATED)));
}

/* The optional questions go on only while each sentence answers just what was asked. */
static void follow_script(Dialog *dialog, const Utterance *utterance) {
    Question asked = utterance->question;
    if (dialog->script == OFF_SCRIPT) {
        return;
    }
    Texts open = next_question(&dialog->tree, OFF_SCRIPT).open_topics;
    bool is_to_the_point = utterance->is_answer ||
                           (!asked.is_optional && asked.topic && !texts_contain(open, asked.topic));
    for (size_t i = 0; !utterance->is_answer && i < asked.open_topics.count; i++) {
        const char *topic = asked.open_topics.items[i];
        is_to_the_point =
            is_to_the_point && (text_equal(topic, asked.topic) || texts_contain(open, topic));
    }
    dialog->script = is_to_the_point ? dialog->script + asked.is_optional : OFF_SCRIPT;
}

static void adopt(Turn *turn, const Revision *revision) {
    Dialog *dialog = turn->dialog;
    dialog->tree.roots = revision->tree.roots;
    if (revision->statements.count > 0) {
        dialog->latest = dialog->earlier.count;
    }
    remember_statements(&dialog->tree, revision->statements, &dialog->earlier);
    remember_statements(&dialog->tree, revision->statements, &turn->reply.understood);
    turn->reply.changed = turn->has_adopted = true;
}

/* The sentence is read again, since its readings are not stored. */
static void choose_reading(Turn *turn, Question question, const char *choice) {
    Dialog *dialog = turn->dialog;
    const char *text = node_text(question.unread, "Text");
    int64_t count = node_int(question.unread, "Readings", 0);
    int64_t number = 0;
    if (!text || !text_to_integer(choice, &number) || number < 1 || number > count) {
        remark(turn, "There is no such reading.");
        return;
    }
    withdraw(turn, text);
    tree_renumber(&dialog->tree);
    Utterance utterance = utterance_parse(dialog, text, next_question(&dialog->tree, OFF_SCRIPT));
    Revisions revisions = utterance.parse ? revisions_for(dialog, &utterance) : (Revisions){0};
    if (revisions.list.items && (int64_t)revisions.list.count == count) {
        adopt(turn, &revisions.list.items[number - 1]);
    } else {
        leave_unread(turn, text, "the rules have changed since it was said");
    }
}

static void undo(Turn *turn) {
    if (turn->reply.changed) {
        remark(turn, "To undo, say so at the start of a message.");
    } else {
        remark(turn, turn->dialog->undo(turn->dialog->store, turn->dialog)
                         ? "Undone."
                         : "There is nothing to undo.");
    }
}

/* "Scratch that" withdraws an unread sentence, or leads into a correction, or else undoes. */
static void scratch(Turn *turn, const Node *unread) {
    if (unread && (turn->is_last_sentence || turn->dialog->follows_unread)) {
        remark(turn, "That sentence is forgotten.");
        withdraw(turn, node_text(unread, "Text"));
    } else if (turn->is_last_sentence) {
        undo(turn);
    } else {
        turn->corrects_next = true;
    }
}

/* False if the reading is no command. */
static bool obey(Turn *turn, const Reading *reading, Question question) {
    Dialog *dialog = turn->dialog;
    const Tree *tree = &dialog->tree;
    const char *act = reading->acts.count ? reading->acts.items[0] : NULL;
    if (text_equal(act, "undo")) {
        undo(turn);
    } else if (text_equal(act, "scratch")) {
        scratch(turn, question.unread);
    } else if (text_equal(act, "withdraw_all")) {
        remark(turn, "What was not understood is forgotten.");
        withdraw(turn, NULL);
    } else if (text_equal(act, "choose")) {
        choose_reading(turn, question, act_value(reading, act));
    } else if (text_equal(act, "restart")) {
        remark(turn, "Starting over.");
        tree_start(&dialog->tree);
        dialog->earlier.count = dialog->latest = 0;
        turn->reply.changed = true;
        dialog->script = 0;
    } else if (text_equal(act, "done")) {
        turn->reply.changed = turn->reply.changed || dialog->script != OFF_SCRIPT;
        dialog->script = OFF_SCRIPT;
    } else if (text_equal(act, "summary")) {
        const char *rules = changes_since((Description){0}, tree);
        remark(turn, *rules ? rules : "There are no rules yet.");
    } else if (text_equal(act, "help")) {
        remark(turn, HELP);
    } else {
        turn->corrects_next = text_equal(act, "correct");
        return turn->corrects_next || text_equal(act, "chat");
    }
    return true;
}

/* Small talk needs a sign of being so, and no sign of a rule. */
static bool is_small_talk(Chart *chart) {
    return chart_contains(chart, "SMALL_TALK") && !chart_contains(chart, "ABOUT_PLAY") &&
           !chart_contains(chart, "BINDING") && !chart_contains(chart, "VETO");
}

static void hear_rules(Turn *turn, const Utterance *utterance, const char *text) {
    Dialog *dialog = turn->dialog;
    Revisions revisions = revisions_for(dialog, utterance);
    const char *rephrased =
        rephrases(dialog, utterance) ? node_text(utterance->question.unread, "Text") : NULL;
    if (revisions.list.count == 0) {
        leave_unread(turn, text, revisions.fault ? revisions.fault : "it makes no rule");
        return;
    }
    if (revisions.list.count == 1) {
        adopt(turn, &revisions.list.items[0]);
        follow_script(dialog, utterance);
        dialog->follows_unread = false;
    }
    if (rephrased) {
        withdraw(turn, rephrased);
    }
    if (revisions.list.count > 1) {
        ask_which(turn, text, &revisions);
    }
}

/* False unless the sentence is worded as the replies and tree_describe word theirs. */
static bool hear_recital(Turn *turn, const char *text) {
    Dialog *dialog = turn->dialog;
    Arena *arena = dialog->tree.arena;
    Passage sentence = {.text = text, .length = strlen(text)};
    Recital recital = recital_read(&dialog->tree, sentence, ORIGIN_DIALOG, arena);
    if (!recital.is_claimed) {
        return false;
    }
    Revision revision = {.tree = tree_copy(&dialog->tree, arena)};
    if (!recital.is_exact) {
        retract_assumptions(&revision.tree);
    }
    const char *fault = recital_file(&revision.tree, recital, true, arena);
    if (!recital.is_exact) {
        tree_settle(&revision.tree);
    }
    if (fault) {
        leave_unread(turn, text, fault);
    } else {
        /* Statements are remembered in notation, which cannot hold what a backslash escapes. */
        Node *remembered = strchr(text, '\\')
                               ? node_new(&dialog->tree, recital.statement->mechanic, ORIGIN_DIALOG)
                               : recital.statement;
        revision.statements = (Nodes){.items = &remembered, .count = 1};
        adopt(turn, &revision);
        dialog->script = OFF_SCRIPT;
        dialog->follows_unread = false;
    }
    tree_renumber(&dialog->tree);
    return true;
}

static void hear_sentence(Turn *turn, const char *text) {
    Dialog *dialog = turn->dialog;
    Passage sentence = {.text = text, .length = strlen(text)};
    if (recital_is_due(&dialog->tree, sentence, dialog->tree.arena) && hear_recital(turn, text)) {
        return;
    }
    Question question = next_question(&dialog->tree, dialog->script);
    Utterance utterance = utterance_parse(dialog, text, question);
    size_t second = turn->breaks < MOST_BREAKS ? utterance_break(&utterance, text) : 0;
    if (second) {
        turn->breaks++;
        hear_sentence(turn, arena_slice(dialog->tree.arena, text, second, dialog->tree.error));
        hear_sentence(turn, text + second);
        return;
    }
    utterance.corrects = utterance.corrects || (turn->corrects_next && !utterance.adds);
    turn->corrects_next = false;
    if (utterance.parse) {
        Reading reading = utterance_reading(dialog, &utterance, 0);
        if (!obey(turn, &reading, question)) {
            hear_rules(turn, &utterance, text);
        }
    } else if (utterance.chart && !hear_recital(turn, text) && !is_small_talk(utterance.chart)) {
        leave_unread(turn, text, utterance.fault);
    }
    tree_renumber(&dialog->tree);
}

/* What the tree is about, for telling when that grows. */
static Topics topics_now(const Dialog *dialog) {
    Nodes nodes = tree_find_all(&dialog->tree, NULL);
    Topics topics = 0;
    for (size_t i = 0; i < nodes.count; i++) {
        topics |= topics_shown_by(dialog->grammar, nodes.items[i]);
    }
    return topics;
}

/* Takes a sentence that was unread, if it now states rules in one way and goes against nothing
 * that was said since. What it may refer back to is no longer known. */
static void hear_again(Turn *turn, const char *text) {
    Dialog forgetful = *turn->dialog;
    forgetful.earlier = (Texts){0};
    forgetful.latest = 0;
    Utterance utterance = utterance_parse(&forgetful, text, (Question){0});
    if (!utterance.parse || utterance.corrects || utterance.replaces) {
        return;
    }
    Reading reading = utterance_reading(&forgetful, &utterance, 0);
    Tree trial = tree_copy(&forgetful.tree, forgetful.tree.arena);
    retract_assumptions(&trial);
    if (reading.fault || reading.acts.count || reading.denials.count ||
        merge_reading(&trial, &reading, (MergeManner){0}).fault) {
        return;
    }
    Revisions revisions = revisions_for(&forgetful, &utterance);
    if (revisions.list.count == 1) {
        turn->dialog->tree.roots = revisions.list.items[0].tree.roots;
        withdraw(turn, text);
        tree_renumber(&turn->dialog->tree);
    }
}

/* "It goes into the pot" makes sense once a later sentence shows what kind of game this is. */
static void hear_unread_again(Turn *turn) {
    Nodes unread = tree_find_all(&turn->dialog->tree, "Unread");
    for (size_t i = 0; i < unread.count && i < MOST_HEARD_AGAIN; i++) {
        const Node *node = unread.items[i];
        if (node->origin == ORIGIN_DIALOG && node_text(node, "Text") &&
            !node_attribute(node, "Readings")) {
            hear_again(turn, node_text(node, "Text"));
        }
    }
}

static void hear_message(Turn *turn, const char *text) {
    const Tree *tree = &turn->dialog->tree;
    bool fits = strlen(text) <= DIALOG_MOST_BYTES;
    Passages passages = passages_split(fits ? text : "", tree->arena, tree->error);
    if (!fits || passages.count > DIALOG_MOST_SENTENCES) {
        leave_unread(turn, text,
                     arena_format(tree->arena, tree->error,
                                  "a message has at most %d bytes and %d sentences",
                                  DIALOG_MOST_BYTES, DIALOG_MOST_SENTENCES));
        tree_renumber(tree);
        return;
    }
    for (size_t i = 0; i < passages.count && !failed(tree->error); i++) {
        turn->is_last_sentence = i + 1 == passages.count;
        Topics before = topics_now(turn->dialog);
        hear_sentence(turn, arena_slice(tree->arena, passages.items[i].text,
                                        passages.items[i].length, tree->error));
        if (topics_now(turn->dialog) & ~before) {
            hear_unread_again(turn);
        }
    }
}

/* The question quotes one unread sentence; the reply owes an account of the other new ones. */
static void report_unread(Turn *turn, Nodes before, const Node *asked) {
    const Tree *tree = &turn->dialog->tree;
    Nodes unread = tree_find_all(tree, "Unread");
    for (size_t i = before.count; i < unread.count; i++) {
        const Node *node = unread.items[i];
        if (node != asked && node_text(node, "Text") && node_text(node, "Reason")) {
            remark(turn, arena_format(tree->arena, tree->error, "\"%s\" was not understood: %s.",
                                      node_text(node, "Text"), node_text(node, "Reason")));
        }
    }
}

Reply dialog_hear(Dialog *dialog, const char *text) {
    const Tree *tree = &dialog->tree;
    Turn turn = {.dialog = dialog};
    Description before = stated_rules(tree);
    Nodes unread_before = tree_find_all(tree, "Unread");
    hear_message(&turn, text);
    Question question = next_question(tree, dialog->script);
    const char *change = changes_since(before, tree);
    if (*change) {
        remark(&turn, arena_format(tree->arena, tree->error, "%s%s",
                                   turn.has_adopted ? "Understood: " : "", change));
    } else if (!turn.needs_no_comment) {
        remark(&turn, turn.reply.understood.count ? "Understood; the rules already say so."
                                                  : "Noted; no rule changes.");
    }
    report_unread(&turn, unread_before, question.unread);
    remark(&turn, question.text ? question.text : "The game is ready to play.");
    turn.reply.text = text_join(tree->arena, turn.remarks, "\n", tree->error);
    return turn.reply;
}
