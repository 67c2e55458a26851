/* Three passes over the turn's flow. A cut is an action that starts a step: a decision or a throw.
 *
 *   opening   from the start of the turn through tests alone, on the true state, to the first
 *             action. It says which action is `due`, and `legal` depends on nothing else.
 *   step      from the action that is due to the next cut, which becomes the phase, or to the end.
 *   prospect  whether each player could change the state on a turn, whatever the dice show. */
#include "emit/flow.h"
#include "emit/mechanics.h"

/* For each instruction, the conjunctions of literals under which a pass arrives there. */
typedef Texts *Arrivals;

typedef struct {
    Compiler *compiler;
    Flow flow;
    int count; /* the instructions are 1 to count - 1 */
} Turn;

static Arrivals no_arrivals(const Turn *turn) {
    const Tree *tree = turn->compiler->tree;
    return arena_new(tree->arena, (size_t)turn->count, sizeof(Texts), tree->error);
}

static void arrive(const Turn *turn, Arrivals arrivals, int number, const char *literals) {
    const Tree *tree = turn->compiler->tree;
    ARENA_PUSH(tree->arena, &arrivals[number], tree->error, literals);
}

/* One literal that holds when any of `ways` does: `head`, unless the only way is one already. */
static const char *merge(Compiler *compiler, const char *head, Texts ways) {
    if (ways.count == 1 && sentence_is_alone(ways.items[0])) {
        return ways.items[0];
    }
    for (size_t i = 0; i < ways.count; i++) {
        rule(compiler, "%s %s", head, ways.items[i]);
    }
    return head;
}

static bool is_cut(Compiler *compiler, const Instruction *instruction) {
    const Action *action = instruction->is_test ? NULL : action_of(compiler, instruction->node);
    return action && action->is_cut && action->is_cut(compiler);
}

static const char *repeat_test(Compiler *compiler, const Instruction *test, View view) {
    if (view.guess != GUESS_NOTHING) {
        return view.guess == GUESS_HOLDS ? "player" : "nobody";
    }
    const Node *repeat = test->node;
    int repetition = test->repetition;
    const char *name =
        relation_for(compiler, phrase(compiler, "repeats_%d", repetition), repeat, view).name;
    int opening = small_int(repeat, "OpeningTimes", 0);
    int times = small_int(repeat, "Times", 0);
    const char *later = opening ? "(not (true opening))" : "";
    comment(compiler, "Whether there is a repetition number %d.", repetition);
    if (repetition <= opening) {
        rule(compiler, "(%s ?p) (true opening) (player ?p)", name);
    }
    /* Only the Player repeats, if there is one; the others act once. */
    const char *who = "(player ?p)";
    for (int seat = 1; seat <= compiler->seats.count; seat++) {
        if (!seat_is_meant(&compiler->seats, repeat, "Player", seat)) {
            who = phrase(compiler, "%s (distinct ?p %s)", who, compiler->roles[seat]);
            if (repetition == 1) {
                rule(compiler, "(%s %s) %s (player %s)", name, compiler->roles[seat], later,
                     compiler->roles[seat]);
            }
        }
    }
    if (!times) {
        need_sums(compiler, compiler->dice.most_total, compiler->dice.most_total);
        rule(compiler, "(%s ?p) %s %s (plus %d ?rest ?n) %s", name, later,
             number_thrown(compiler, repeat, node_text(repeat, "Times"), view, "?n"), repetition,
             who);
    } else if (repetition <= times) {
        rule(compiler, "(%s ?p) %s %s", name, later, who);
    }
    return name;
}

/* The name of a relation that holds for each player who passes the test. */
static const char *test_relation(Compiler *compiler, const Instruction *test, View view) {
    if (node_is(test->node, "RepeatPerDie")) {
        return dice_are_left(compiler, view);
    }
    return test->repetition ? repeat_test(compiler, test, view)
                            : condition(compiler, node_child(test->node, "Condition"), view);
}

/* Sends the mover on from a test; `stem` names the pass. */
static void branch(const Turn *turn, Arrivals arrivals, int number, View view, const char *stem) {
    Compiler *compiler = turn->compiler;
    const Instruction *test = &turn->flow.instructions.items[number];
    const char *relation = test_relation(compiler, test, view);
    comment(compiler, "Test %d, of the mover.", number);
    const char *guard = merge(compiler, phrase(compiler, "%s_%d", stem, number), arrivals[number]);
    const char *passed = phrase(compiler, "%s_%d_yes", stem, number);
    rule(compiler, "%s %s (true (control ?p)) (%s ?p)", passed, guard, relation);
    if (test->next != FLOW_END && test->next < number) {
        rule(compiler, "(next (phase %d)) %s", test->next, passed);
        rule(compiler, "turn_goes_on %s", passed);
    } else {
        arrive(turn, arrivals, test->next, passed);
    }
    arrive(turn, arrivals, test->otherwise, phrase(compiler, "%s (not %s)", guard, passed));
}

static void write_opening(const Turn *turn, Arrivals opening) {
    arrive(turn, opening, turn->flow.start, "turn_starts");
    for (int number = 1; number < turn->count; number++) {
        if (turn->flow.instructions.items[number].is_test && opening[number].count) {
            branch(turn, opening, number, (View){0}, "opens");
        }
    }
}

/* Ends the steps that arrive at a cut, and returns the guard of the step that starts there. */
static const char *write_cut(Compiler *compiler, int number, Texts opening, Texts step) {
    const char *due = phrase(compiler, "due_%d", number);
    for (size_t i = 0; i < opening.count; i++) {
        rule(compiler, "%s %s", due, opening.items[i]);
    }
    if (step.count) {
        const char *guard = merge(compiler, phrase(compiler, "runs_%d", number), step);
        rule(compiler, "(base (phase %d))", number);
        rule(compiler, "(next (phase %d)) %s", number, guard);
        rule(compiler, "turn_goes_on %s", guard);
        rule(compiler, "%s (true (phase %d))", due, number);
    }
    return due;
}

static void write_action(const Turn *turn, Texts opening, Arrivals step, int number, View *view) {
    Compiler *compiler = turn->compiler;
    const Instruction *instruction = &turn->flow.instructions.items[number];
    const Action *action = action_of(compiler, instruction->node);
    if (!action) {
        return;
    }
    comment(compiler, "When action %d, %s, takes place.", number, action->mechanic);
    const char *guard = NULL;
    if (is_cut(compiler, instruction)) {
        guard = write_cut(compiler, number, opening, step[number]);
    } else {
        for (size_t i = 0; i < opening.count; i++) {
            arrive(turn, step, number, opening.items[i]);
        }
        guard = merge(compiler, phrase(compiler, "runs_%d", number), step[number]);
    }
    action->write(compiler, instruction->node, guard, view);
    if (node_is(instruction->node, "RollAgainOrHold")) {
        arrive(turn, step, instruction->next, phrase(compiler, "%s (not goes_again)", guard));
    } else if (instruction->next == instruction->otherwise) {
        arrive(turn, step, instruction->next, guard);
    } else {
        arrive(turn, step, instruction->next, phrase(compiler, "%s (not passes)", guard));
        arrive(turn, step, instruction->otherwise, phrase(compiler, "%s passes", guard));
    }
}

/* One path is taken in a step, and an action that is off it changes nothing. So the versions of a
 * fluent form one chain, in the order of the instructions. */
static View write_step(const Turn *turn, Arrivals opening, Arrivals step, View view) {
    for (int number = 1; number < turn->count; number++) {
        if (turn->flow.instructions.items[number].is_test) {
            if (step[number].count) {
                branch(turn, step, number, view, "runs");
            }
        } else if (opening[number].count || step[number].count) {
            write_action(turn, opening[number], step, number, &view);
        }
    }
    return view;
}

static void write_prospect(const Turn *turn, Arrivals prospect, int number) {
    Compiler *compiler = turn->compiler;
    const Instruction *instruction = &turn->flow.instructions.items[number];
    const Action *action = instruction->is_test ? NULL : action_of(compiler, instruction->node);
    const char *guard =
        merge(compiler, phrase(compiler, "(may_reach_%d ?p)", number), prospect[number]);
    if (instruction->is_test) {
        const char *may = test_relation(compiler, instruction, (View){.guess = GUESS_HOLDS});
        const char *must = test_relation(compiler, instruction, (View){.guess = GUESS_FAILS});
        arrive(turn, prospect, instruction->next, phrase(compiler, "%s (%s ?p)", guard, may));
        arrive(turn, prospect, instruction->otherwise,
               phrase(compiler, "%s (not (%s ?p))", guard, must));
        return;
    }
    if (action && action->prospect) {
        rule(compiler, "(able ?p) %s %s", guard, action->prospect(compiler, instruction->node));
    }
    arrive(turn, prospect, instruction->otherwise, guard);
}

static void write_prospects(const Turn *turn, Arrivals step, Arrivals prospect) {
    Compiler *compiler = turn->compiler;
    heading(compiler, "Who could move, in this turn or in their next, with luck");
    arrive(turn, prospect, turn->flow.start, "(player ?p)");
    for (int number = 1; number < turn->count; number++) {
        comment(compiler, "Coming to action or test %d.", number);
        if (step[number].count && is_cut(compiler, &turn->flow.instructions.items[number])) {
            arrive(turn, prospect, number,
                   phrase(compiler, "(true (phase %d)) (true (control ?p))", number));
        }
        if (prospect[number].count) {
            write_prospect(turn, prospect, number);
        }
    }
}

View write_turn(Compiler *compiler, View view) {
    Turn turn = {compiler, flow_of(compiler, tree_find(compiler->tree, "Turn")), 0};
    turn.count = (int)turn.flow.instructions.count;
    Arrivals opening = no_arrivals(&turn);
    Arrivals step = no_arrivals(&turn);
    Arrivals prospect = no_arrivals(&turn);
    if (!opening || !step || !prospect) {
        return view;
    }
    heading(compiler, "A turn");
    write_opening(&turn, opening);
    view = write_step(&turn, opening, step, view);
    write_prospects(&turn, step, prospect);
    return view;
}
