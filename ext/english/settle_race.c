#include "english/settle_race.h"

#include "base/strings.h"
#include "english/likeness.h"
#include "english/settle.h"
#include "tree/filing.h"

static Node *actions_of_turn(const Tree *tree) {
    return node_child(tree_find(tree, "Turn"), "ActionSequence");
}

static Node *main_move(const Tree *tree) {
    Node *per_die = node_child(tree_find(tree, "RepeatPerDie"), "ActionSequence");
    Node *move = node_child(per_die, "MovePiecesFixedDistance");
    return move ? move : node_child(actions_of_turn(tree), "MovePiecesFixedDistance");
}

static bool is_about_landing(const Node *condition) {
    return node_is(condition, "LandedOn") || node_is(condition, "LandedHome") ||
           node_is(condition, "Captured");
}

static Node *sequence_for_each_die(const Tree *tree, const Node *statement) {
    bool is_per_die = node_is(statement, "MovePiecesFixedDistance") ||
                      node_is(statement, "FollowConnection") || node_is(statement, "SendBack") ||
                      (node_is(statement, "ConditionalAction") &&
                       is_about_landing(node_child(statement, "Condition")));
    return is_per_die ? node_child(tree_find(tree, "RepeatPerDie"), "ActionSequence") : NULL;
}

Node *home_for_each_die(const Tree *tree, const Node *statement) {
    Node *sequence = sequence_for_each_die(tree, statement);
    return node_child(sequence, NULL) ? sequence : NULL;
}

static void reassign(const Tree *tree, Node *node, const char *name, const char *value) {
    const Attribute *present = node_attribute(node, name);
    Attribute attribute = present ? *present : (Attribute){.name = name, .assumed = true};
    attribute.value = value;
    node_put(tree, node, attribute);
}

static void settle_separate_dice(const Tree *tree) {
    if (tree_find(tree, "BonusMove") && node_int(tree_find(tree, "Randomizer"), "Count", 1) == 1) {
        settle_assume(tree, "(RepeatPerDie)");
    }
    Node *repeat = tree_find(tree, "RepeatPerDie");
    Node *turn = actions_of_turn(tree);
    if (!repeat || !turn) {
        return;
    }
    for (size_t i = 0; i < turn->children.count && !failed(tree->error);) {
        Node *action = turn->children.items[i];
        Node *home = sequence_for_each_die(tree, action);
        if (home) {
            node_detach(action);
            node_insert_by_rank(tree, home, action);
        }
        i += !home;
    }
    settle_assume(tree, "(MovePiecesFixedDistance)");
    repeat->produces = repeat->produces ? repeat->produces : "die";
    reassign(tree, main_move(tree), "Distance", repeat->produces);
}

/* With cards of colours, a bare "move" and "reach or pass the end" are about moving to a colour. */
static void settle_cards(const Tree *tree) {
    Node *randomizer = tree_find(tree, "Randomizer");
    Node *move = main_move(tree);
    Node *match = tree_find(tree, "MovePiecesToMatch");
    if (!match) {
        return;
    }
    if (text_equal(node_text(randomizer, "Kind"), "cards") && !node_child(randomizer, "Card") &&
        !tree_find(tree, "PictureSquare")) {
        settle_assume(tree, "(Card)");
    }
    size_t details = move ? move->attributes.count : 0;
    if (text_equal(node_text(move, "RequireFullMove"), "0")) {
        settle_value(tree, match, "PastEnd", "finish");
        details--;
    }
    if (details == (node_attribute(move, "Distance") && !node_stated(move, "Distance"))) {
        node_detach(move);
    }
}

static void settle_throw(const Tree *tree) {
    Node *move = main_move(tree);
    Node *lookup = tree_find(tree, "TableLookup");
    bool matches = tree_find(tree, "MovePiecesToMatch");
    if (!tree_find(tree, "Randomizer") || !(move || matches || tree_find(tree, "RepeatAction"))) {
        return;
    }
    if (!tree_find(tree, "GenerateRandomNumber")) {
        settle_assume(tree, "(GenerateRandomNumber produces=roll)");
    }
    if (move && lookup && lookup->produces) {
        reassign(tree, move, "Distance", lookup->produces);
    } else if (!matches) {
        settle_value(tree, move, "Distance", "roll");
    }
}

/* A penalty for so many throws running takes the place of the move. */
static void settle_streaks(const Tree *tree) {
    Node *turn = actions_of_turn(tree);
    size_t first_move = 0;
    while (turn && first_move < turn->children.count &&
           !node_find(turn->children.items[first_move], "MovePiecesFixedDistance")) {
        first_move++;
    }
    for (size_t i = first_move; turn && i < turn->children.count; i++) {
        Node *rule = turn->children.items[i];
        if (node_int(node_child(rule, "Condition"), "InARow", 1) > 1 &&
            node_find(rule, "EndTurn")) {
            node_detach(rule);
            node_insert(tree, turn, first_move++, rule);
        }
    }
}

/* "Go back 3" from a special square ends as any move does. */
static void settle_further_moves(const Tree *tree) {
    const Node *usual = main_move(tree);
    Nodes moves = tree_find_all(tree, "MovePiecesFixedDistance");
    for (size_t i = 0; usual && i < moves.count; i++) {
        Node *move = moves.items[i];
        if (move != usual && node_attribute(usual, "RequireFullMove")) {
            reassign(tree, move, "RequireFullMove", node_text(usual, "RequireFullMove"));
            reassign(tree, move, "Bounce", node_text(usual, "Bounce"));
        }
    }
}

static bool is_of_kind(const Node *link, const Node *mention) {
    const char *direction = node_text(mention, "Direction");
    return node_attribute(link, "To") &&
           (!direction || text_equal(direction, node_text(link, "Direction")));
}

/* A mention of ladders stands for them only until the text says where some are. One of those then
 * carries the count, if the mention had any. */
static void drop_answered_mentions(const Tree *tree) {
    Nodes links = tree_find_all(tree, "Connection");
    for (size_t i = 0; i < links.count; i++) {
        Node *mention = links.items[i];
        const Attribute *count = node_attribute(mention, "Count");
        for (size_t j = 0; !node_attribute(mention, "From") && j < links.count; j++) {
            Node *link = links.items[j];
            if (!is_of_kind(link, mention) ||
                (count && link->name && !text_equal(link->name, mention->name))) {
                continue;
            }
            if (count) {
                link->name = mention->name;
                node_put(tree, link, *count);
            }
            node_detach(mention);
            break;
        }
    }
}

/* "The castle is on square 60" is no more than a name for the goal, unless a card shows it. */
static void drop_goal_picture(const Tree *tree) {
    Nodes pictures = tree_find_all(tree, "PictureSquare");
    const char *last = node_text(tree_find(tree, "DirectedPath"), "Length");
    if (pictures.count == 1 && !tree_find(tree, "Card") &&
        text_equal(node_text(pictures.items[0], "Square"), last)) {
        node_detach(pictures.items[0]);
    }
}

/* Where all pieces must get home, a passing mention of the goal is no further way to win. */
static void settle_goal(const Tree *tree) {
    Node *reached = tree_find(tree, "ReachedEnd");
    const char *goal = node_text(reached, "Square");
    if (goal && !node_attribute(tree_find(tree, "DirectedPath"), "Length")) {
        settle_assume(tree, "(DirectedPath)");
        settle_value(tree, tree_find(tree, "DirectedPath"), "Length", goal);
    }
    bool agrees = !goal || text_equal(goal, node_text(tree_find(tree, "DirectedPath"), "Length"));
    bool has_other_end = tree_find(tree, "AllPiecesHome");
    if (reached && agrees && has_other_end && node_is(reached->parent, "EndRule") &&
        !node_stated(reached->parent, "Result")) {
        Node *path = tree_find(tree, "DirectedPath");
        if (path && path->origin == ORIGIN_ASSUMED) {
            path->origin = ORIGIN_IMPLIED; /* nothing would be left to assume it from again */
        }
        node_detach(reached->parent);
    }
}

/* On a loop, pieces that start on their start square are on the track, which no rule can say. */
static void settle_loop(const Tree *tree) {
    Node *path = tree_find(tree, "DirectedPath");
    Node *start = tree_find(tree, "StartingSquare");
    if (tree_find(tree, "FinishLane") || tree_find(tree, "EntrySquares")) {
        settle_value(tree, path, "Open", "0");
    }
    if (!path || node_flag(path, "Open") || !start || start->origin == ORIGIN_ASSUMED ||
        node_stated(start, "Square")) {
        return;
    }
    reassign(tree, start, "Square", node_text(main_move(tree), "EnterOn") ? "0" : "1");
}

/* "One piece to a square" leaves room for a landing that sends the other piece back. */
static void settle_sharing(const Tree *tree) {
    Node *sharing = tree_find(tree, "UniquenessRequirements");
    if (node_attribute(sharing, "ShareWithOpponents") &&
        !node_stated(sharing, "ShareWithOpponents")) {
        reassign(tree, sharing, "ShareWithOpponents", tree_find(tree, "SendBack") ? "1" : "0");
    }
}

void settle_race(const Tree *tree) {
    settle_goal(tree);
    drop_goal_picture(tree);
    drop_answered_mentions(tree);
    if (tree_find(tree, "Connection")) {
        settle_assume(tree, "(FollowConnection)");
    }
    settle_cards(tree);
    settle_separate_dice(tree);
    settle_throw(tree);
    settle_streaks(tree);
    settle_further_moves(tree);
    settle_loop(tree);
    settle_sharing(tree);
    if ((main_move(tree) || tree_find(tree, "MovePiecesToMatch")) &&
        !tree_find(tree, "StartingSquare")) {
        settle_assume(tree, "(StartingSquare)");
    }
}
