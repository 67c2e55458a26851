#include "gdl/machine.h"

#include "base/strings.h"

const char *goal_fault_text(int32_t goal) {
    return goal == GOAL_MISSING     ? "no goal"
           : goal == GOAL_AMBIGUOUS ? "more than one goal"
                                    : "a goal that is not a whole number";
}

int32_t goal_of_term(const Terms *terms, Term term) {
    int64_t number = 0;
    bool is_number = !term_arity(terms, term) &&
                     text_to_integer(term_name_text(terms, term), &number) &&
                     number > GOAL_MALFORMED && number <= INT32_MAX;
    return is_number ? (int32_t)number : GOAL_MALFORMED;
}

void machine_refuse_stuck_role(Machine *machine, State state, size_t role, Error *error) {
    Arena arena = {0};
    const char *facts =
        text_join(&arena, machine->kind->facts(machine, state, &arena, error), " ", error);
    error_set(error, "the role %s has no legal move in a state that is not terminal: %s",
              machine->program->role_names.items[role], *facts ? facts : "the one with no facts");
    arena_free(&arena);
}

void machine_refuse_long_game(uint32_t max_steps, Error *error) {
    error_set(error,
              "a game did not end within %u steps; raise the option max_steps, or ask "
              "gdl_wellformed whether it can go on for ever",
              max_steps);
}

void machine_refuse_costly_game(const Machine *machine, uint32_t steps, Error *error) {
    error_set(error,
              "a game passed the limit of %llu units of work, and had not ended after %u steps; "
              "raise the option max_work, or ask gdl_wellformed whether it can go on for ever",
              (unsigned long long)machine->most_work, steps);
}

void machine_check_goals(const Machine *machine, int32_t *goals, Error *error) {
    for (size_t role = 0; role < machine_role_count(machine); role++) {
        if (role == machine->program->chance_role && goals[role] == GOAL_MISSING) {
            goals[role] = 0;
        } else if (!goal_is_number(goals[role])) {
            error_set(error, "the role %s has %s in a terminal state; gdl_wellformed can show how",
                      machine->program->role_names.items[role], goal_fault_text(goals[role]));
        }
    }
}

uint64_t machine_count_joint_moves(Machine *machine, State state, const Position *position,
                                   Error *error) {
    uint64_t count = 1;
    for (size_t role = 0; role < machine_role_count(machine) && !failed(error); role++) {
        if (__builtin_mul_overflow(count, position->legal[role].count, &count)) {
            count = UINT64_MAX;
        } else if (count == 0) {
            machine_refuse_stuck_role(machine, state, role, error);
        }
    }
    return failed(error) ? 0 : count;
}

void position_joint_move(const Position *position, size_t role_count, uint64_t number,
                         Move *moves) {
    for (size_t role = role_count; role-- > 0;) {
        Moves legal = position->legal[role];
        moves[role] = legal.items[joint_take_move(legal.count, &number)];
    }
}
