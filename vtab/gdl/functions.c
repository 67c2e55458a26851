#include "vtab/functions.h"

#include "base/strings.h"
#include "gdl/validate.h"
#include "vtab/gdl/analysis.h"
#include "vtab/gdl/arguments.h"

enum { STATE_ARGUMENT = 1, MOVES_ARGUMENT = 2 };

/* gdl_validate(gdl) → severity, code, line, message */
static void run_validate(Call *call) {
    GdlFindings findings = {0};
    program_free(program_read(call_text(call, 0), &findings, &call->monitor, &call->error));
    for (size_t i = 0; i < findings.list.count; i++) {
        const GdlFinding *finding = &findings.list.items[i];
        call_row(call, VALUES(value_text(finding->severity == GDL_ERROR ? "error" : "warning"),
                              value_text(finding->code), value_int(finding->line),
                              value_text(finding->message)));
    }
    gdl_findings_free(&findings);
}

static void give_terms(Call *call, Texts terms) {
    call_result(call, value_text(terms_to_json(call, terms)));
}

static void give_rows(Call *call, RoleTerms pairs) {
    for (size_t i = 0; i < pairs.count; i++) {
        call_row(call, VALUES(value_text(pairs.items[i].role), value_text(pairs.items[i].term)));
    }
}

/* gdl_roles(gdl) = JSON */
static void answer_roles(Call *call, GdlAsk ask) {
    give_terms(call, gdl_game_program(ask.game)->role_names);
}

/* gdl_initial(gdl) = state */
static void answer_initial(Call *call, GdlAsk ask) {
    give_terms(call, gdl_initial(ask));
}

/* gdl_legal(gdl, state) → role, move */
static void answer_legal(Call *call, GdlAsk ask) {
    give_rows(call, gdl_legal(ask, terms_argument(call, STATE_ARGUMENT)));
}

/* gdl_next(gdl, state, moves) = state */
static void answer_next(Call *call, GdlAsk ask) {
    Texts state = terms_argument(call, STATE_ARGUMENT);
    give_terms(call, gdl_next(ask, state, terms_argument(call, MOVES_ARGUMENT)));
}

/* gdl_terminal(gdl, state) = 0 or 1 */
static void answer_terminal(Call *call, GdlAsk ask) {
    call_result(call, value_int(gdl_terminal(ask, terms_argument(call, STATE_ARGUMENT))));
}

/* gdl_goals(gdl, state) → role, goal */
static void answer_goals(Call *call, GdlAsk ask) {
    RoleTerms goals = gdl_goals(ask, terms_argument(call, STATE_ARGUMENT));
    for (const RoleTerm *goal = goals.items; goals.count--; goal++) {
        int64_t number = 0;
        Value value =
            text_to_integer(goal->term, &number) ? value_int(number) : value_text(goal->term);
        call_row(call, VALUES(value_text(goal->role), value));
    }
}

/* gdl_sees(gdl, state, moves) → role, percept */
static void answer_sees(Call *call, GdlAsk ask) {
    Texts state = terms_argument(call, STATE_ARGUMENT);
    give_rows(call, gdl_sees(ask, state, terms_argument(call, MOVES_ARGUMENT)));
}

/* Defines run_NAME, which calls answer_NAME on the game. */
#define ON_GAME(name)                                                                              \
    static void run_##name(Call *call) {                                                           \
        with_game(call, answer_##name);                                                            \
    }

ON_GAME(roles)
ON_GAME(initial)
ON_GAME(legal)
ON_GAME(next)
ON_GAME(terminal)
ON_GAME(goals)
ON_GAME(sees)
ON_GAME(perft)
ON_GAME(playouts)
ON_GAME(wellformed)
ON_GAME(best_move)

static const Function FUNCTIONS[] = {
    {.name = "gdl_validate",
     .arguments = "gdl",
     .required = 1,
     .columns = "severity TEXT, code TEXT, line INTEGER, message TEXT",
     .flags = FUNCTION_PURE,
     .run = run_validate},
    {.name = "gdl_roles",
     .arguments = "gdl",
     .required = 1,
     .flags = FUNCTION_PURE,
     .run = run_roles},
    {.name = "gdl_initial",
     .arguments = "gdl",
     .required = 1,
     .flags = FUNCTION_PURE,
     .run = run_initial},
    {.name = "gdl_legal",
     .arguments = "gdl, state",
     .required = 2,
     .columns = "role TEXT, move TEXT",
     .flags = FUNCTION_PURE,
     .run = run_legal},
    {.name = "gdl_next",
     .arguments = "gdl, state, moves",
     .required = 3,
     .flags = FUNCTION_PURE,
     .run = run_next},
    {.name = "gdl_terminal",
     .arguments = "gdl, state",
     .required = 2,
     .flags = FUNCTION_PURE,
     .run = run_terminal},
    {.name = "gdl_goals",
     .arguments = "gdl, state",
     .required = 2,
     .columns = "role TEXT, goal INTEGER",
     .flags = FUNCTION_PURE,
     .run = run_goals},
    {.name = "gdl_sees",
     .arguments = "gdl, state, moves",
     .required = 3,
     .columns = "role TEXT, percept TEXT",
     .flags = FUNCTION_PURE,
     .run = run_sees},
    {.name = "gdl_perft",
     .arguments = "gdl, max_depth, options",
     .required = 2,
     .columns = "depth INTEGER, paths INTEGER, states INTEGER",
     .flags = FUNCTION_PURE,
     .run = run_perft},
    {.name = "gdl_playouts",
     .arguments = "gdl, n, seed, options",
     .required = 2,
     .columns = "goals TEXT, steps INTEGER, chance_steps INTEGER, playouts INTEGER",
     .flags = FUNCTION_PURE,
     .run = run_playouts},
    {.name = "gdl_wellformed",
     .arguments = "gdl, options",
     .required = 1,
     .columns = "property TEXT, verdict TEXT, moves TEXT, detail TEXT",
     .flags = FUNCTION_PURE,
     .run = run_wellformed},
    {.name = "gdl_best_move",
     .arguments = "gdl, state, role, options",
     .required = 3,
     .run = run_best_move},
};

const FunctionSet GDL_FUNCTIONS = {FUNCTIONS, COUNT_OF(FUNCTIONS)};
