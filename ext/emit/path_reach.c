/* Where a distance takes a piece, worked out in stages. None of this depends on the state. */
#include "emit/path.h"

#include "base/strings.h"

static const char *stages(const Compiler *compiler) {
    return compiler->track.is_loop ? "stage" : "space";
}

/* (`name` ?from ?d ?to), going back but no further than the start, for each ?from and ?d that the
 * literals in `given` bind. */
static void write_retreat(Compiler *compiler, const char *name, const char *given) {
    int start = compiler->track.start;
    Definition past_start = relation_for(compiler, "past_start", NULL, (View){0});
    if (past_start.is_new) {
        rule(compiler, "(%s %d)", past_start.name, start + 1);
        rule(compiler, "(%s ?t) (succ ?s ?t) (%s ?t) (%s ?s)", past_start.name, stages(compiler),
             past_start.name);
    }
    rule(compiler, "(%s ?from ?d ?to) %s (plus ?to ?d ?from) (%s ?to)", name, given,
         past_start.name);
    rule(compiler, "(%s ?from ?d %d) %s (%s ?from) (plus %d ?gap ?from) (plus ?gap ?rest ?d)", name,
         start, given, past_start.name, start);
}

static void write_advance(Compiler *compiler, const Node *move, const char *name,
                          const char *distance) {
    int end = compiler->track.last_stage;
    rule(compiler, "(%s ?from ?d ?to) %s (plus ?from ?d ?to) (%s ?to)", name, distance,
         stages(compiler));
    const char *overshoots = phrase(compiler,
                                    "%s (plus ?from ?gap %d) (addend ?gap) (plus ?gap ?surplus ?d) "
                                    "(addend ?surplus)",
                                    distance, end);
    if (!node_flag(move, "RequireFullMove")) {
        rule(compiler, "(%s ?from ?d %d) %s", name, end, overshoots);
    } else if (node_flag(move, "Bounce")) {
        const char *back = phrase(compiler, "%s_back", name);
        write_retreat(compiler, back, phrase(compiler, "(same_space ?from %d) (addend ?d)", end));
        rule(compiler, "(%s ?from ?d ?to) %s (%s %d ?surplus ?to)", name, overshoots, back, end);
    }
}

static void write_entry(Compiler *compiler, const Node *move, const char *name, const char *usual) {
    int start = compiler->track.start;
    Integers rolls = node_ints(compiler->tree, move, "EnterOn");
    comment(compiler, "A piece leaves the start only with %s.", node_text(move, "EnterOn"));
    rule(compiler, "(%s ?from ?d ?to) (%s ?from ?d ?to) (distinct ?from %d)", name, usual, start);
    for (size_t i = 0; i < rolls.count; i++) {
        int roll = (int)rolls.items[i];
        if (text_equal(node_text(move, "EnterTo"), "first_square")) {
            rule(compiler, "(%s %d %d %d)", name, start, roll, start + 1);
        } else {
            rule(compiler, "(%s %d %d ?to) (%s %d %d ?to)", name, start, roll, usual, start, roll);
        }
    }
}

static const char *overshoot_in_words(const Node *move) {
    if (!node_flag(move, "RequireFullMove")) {
        return "stops there";
    }
    return node_flag(move, "Bounce") ? "bounces back" : "cannot move";
}

static void write_reach(Compiler *compiler, const Node *move, const char *name) {
    int end = compiler->track.last_stage;
    int64_t fixed = 0;
    bool is_fixed = text_to_integer(node_text(move, "Distance"), &fixed);
    int size = abs((int)fixed);
    need_sums(compiler, is_fixed ? size : compiler->dice.most_total, end);
    const Node *repeat = dice_spent_by(move);
    const char *distance = is_fixed ? phrase(compiler, "(plus 0 %d ?d) (addend ?d)", size)
                           : repeat ? spendable(compiler, repeat)
                                    : "(total ?d) (addend ?d)";
    const char *usual = node_text(move, "EnterOn") ? phrase(compiler, "%s_usual", name) : name;
    if (fixed < 0) {
        comment(compiler, "Where going back %d takes a piece.", size);
        write_retreat(
            compiler, usual,
            phrase(compiler, "%s (%s ?from) (distinct ?from %d)", distance, stages(compiler), end));
    } else {
        comment(compiler, "Where a distance takes a piece. One that would pass the last space %s.",
                overshoot_in_words(move));
        write_advance(compiler, move, usual, distance);
    }
    if (node_text(move, "EnterOn")) {
        write_entry(compiler, move, name, usual);
    }
}

const char *path_reach(Compiler *compiler, const Node *move) {
    Definition relation = relation_for(compiler, "reach", move, (View){0});
    if (relation.is_new) {
        write_reach(compiler, move, relation.name);
    }
    if (!compiler->track.is_loop) {
        return phrase(compiler, "(%s ?from ?d ?to)", relation.name);
    }
    const char *head = phrase(compiler, "(%s_for ?p ?from ?d ?to)", relation.name);
    if (relation.is_new) {
        rule(compiler, "%s (%s ?a ?d ?b) (route ?p ?a ?from) (route ?p ?b ?to)", head,
             relation.name);
    }
    return head;
}
