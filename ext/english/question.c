#include "english/question.h"

#include "base/strings.h"
#include "tree/check.h"

/* Haig's questions about pieces come after the gaps up to this position in rule_gaps. */
enum { LAST_OPENING_GAP = 29 };

static const Finding *earliest_gap(const Findings *findings, Texts *topics) {
    const Tree *tree = findings->tree;
    const Finding *earliest = NULL;
    for (size_t i = 0; i < findings->list.count; i++) {
        const Finding *finding = &findings->list.items[i];
        if (finding->gap) {
            ARENA_PUSH(tree->arena, topics, tree->error, finding->gap->topic);
            earliest =
                earliest && earliest->gap->position <= finding->gap->position ? earliest : finding;
        }
    }
    return earliest;
}

static const char *with_seat(const Tree *tree, const char *question, int seat) {
    static const char MARK[] = "{seat}";
    const char *mark = strstr(question, MARK);
    return mark ? arena_format(tree->arena, tree->error, "%.*s%d%s", (int)(mark - question),
                               question, seat, mark + strlen(MARK))
                : question;
}

/* Two questions about each player's pieces, if there is a grid; and last, one about endings. */
static void ask_optional(const Tree *tree, int script, const Finding *gap, Question *question) {
    int64_t players = node_int(tree_find(tree, "Players"), "MinNumPlayers", 0);
    int64_t about_pieces = tree_find(tree, "Grid") && players > 0 ? 2 * players : 0;
    const Gap *optional = NULL;
    if (script < about_pieces && (!gap || gap->gap->position > LAST_OPENING_GAP)) {
        optional = schema_gap(tree->schema, script % 2 ? "starting_pieces" : "piece_names");
        question->seat = script / 2 + 1;
    } else if (script == about_pieces && !gap) {
        optional = schema_gap(tree->schema, "other_endings");
    }
    if (optional) {
        question->text = with_seat(tree, optional->question, question->seat);
        question->topic = optional->topic;
        question->node = NULL;
        question->is_optional = true;
    }
}

/* What the user has just said, or else the first sentence of the rulebook. */
static Node *unread_in_hand(const Tree *tree) {
    Nodes unread = tree_find_all(tree, "Unread");
    Node *last = unread.count ? unread.items[unread.count - 1] : NULL;
    return !last || last->origin == ORIGIN_DIALOG ? last : unread.items[0];
}

static const char *about_unread(const Tree *tree, const Node *unread) {
    const char *text = node_text(unread, "Text");
    const char *reason = node_text(unread, "Reason");
    if (node_attribute(unread, "Readings") && text && reason) {
        return arena_format(tree->arena, tree->error, "About \"%s\": %s Which number do you mean?",
                            text, reason);
    }
    return arena_format(tree->arena, tree->error,
                        "\"%s\" was not understood%s%s. Can you put it another way? Begin with "
                        "\"I mean\", or say \"forget it\".",
                        text ? text : "", reason ? ": " : "", reason ? reason : "");
}

/* An unread sentence comes before the gaps, since it may be what fills them. */
Question next_question(const Tree *tree, int script) {
    Findings findings = tree_check(tree, 0);
    Question question = {0};
    const Finding *gap = earliest_gap(&findings, &question.open_topics);
    const Finding *invalid = findings_first(&findings, SEVERITY_INVALID);
    const Finding *problem = invalid || gap ? invalid : findings_first(&findings, SEVERITY_MISSING);
    if (gap) {
        question.text = gap->gap->question;
        question.topic = gap->gap->topic;
        question.node = gap->node;
    }
    if (problem) {
        question.text =
            arena_format(tree->arena, tree->error,
                         "There is a problem: %s. What should the rule be?", problem->message);
    } else if (script != OFF_SCRIPT) {
        ask_optional(tree, script, gap, &question);
    }
    question.unread = unread_in_hand(tree);
    if (question.unread && (!invalid || question.unread->origin == ORIGIN_DIALOG)) {
        question.text = about_unread(tree, question.unread);
    }
    return question;
}
