/* The table has the declared columns, then a hidden `arg_` column per argument, then a hidden row
 * number. The arguments and the number make its key: with rowids, which restart at each call,
 * SQLite would drop rows when it merges the branches of an OR. */
#include "vtab/core/table.h"

#include <assert.h>

#include "base/buffer.h"
#include "base/strings.h"
#include "vtab/core/call.h"

/* A plan's number has a bit per input that it passes, and this one for a surplus argument. */
enum { PLAN_SURPLUS_ARGUMENT = 1 << FUNCTION_MOST_INPUTS };

typedef struct {
    sqlite3_vtab base;
    const Registration *registration;
    int column_count, argument_count, input_count;
    int input_columns[FUNCTION_MOST_INPUTS];
    Shelf shelf;
} Table;

typedef struct {
    sqlite3_vtab_cursor base;
    Call call;
    sqlite3_value *inputs[FUNCTION_MOST_INPUTS];
    size_t first_cell; /* of the current row */
    int64_t row_number;
} Cursor;

static int column_named(Texts columns, const char *name) {
    size_t index = 0;
    while (index < columns.count && !text_equal(columns.items[index], name)) {
        index++;
    }
    assert(index < columns.count);
    return (int)index;
}

/* Fills in the table's layout and returns its CREATE TABLE statement. */
static const char *lay_out(Table *table, Arena *arena, Error *error) {
    const Function *function = table->registration->function;
    Texts columns = text_split(arena, function->columns, ",", error);
    Texts arguments =
        text_split(arena, function->arguments ? function->arguments : "", ", ", error);
    Texts filters = text_split(arena, function->filters ? function->filters : "", ", ", error);
    assert(arguments.count + filters.count <= FUNCTION_MOST_INPUTS);
    Buffer sql = {0};
    Buffer key = {0};
    buffer_format(&sql, error, "CREATE TABLE x(%s", function->columns);
    table->column_count = (int)columns.count;
    table->argument_count = (int)arguments.count;
    for (size_t i = 0; i < arguments.count; i++) {
        buffer_format(&sql, error, ", arg_%s HIDDEN", arguments.items[i]);
        buffer_format(&key, error, "arg_%s, ", arguments.items[i]);
        table->input_columns[table->input_count++] = table->column_count + (int)i;
    }
    for (size_t i = 0; i < columns.count; i++) {
        Texts words = text_split(arena, columns.items[i], " \"", error);
        columns.items[i] = words.count ? words.items[0] : "";
    }
    for (size_t i = 0; i < filters.count && !failed(error); i++) {
        buffer_format(&key, error, "%s, ", filters.items[i]);
        table->input_columns[table->input_count++] = column_named(columns, filters.items[i]);
    }
    buffer_format(&sql, error, ", ludolex_row HIDDEN, PRIMARY KEY (%sludolex_row)) WITHOUT ROWID",
                  buffer_text(&key));
    buffer_free(&key);
    return buffer_finish(&sql, arena, error);
}

static int connect_table(sqlite3 *db, void *registration, int count, const char *const *words,
                         sqlite3_vtab **result, char **message) {
    (void)count, (void)words, (void)message;
    Error error = {0};
    Arena arena = {0};
    Table *table = memory_new(1, sizeof *table, &error);
    if (!table) {
        return SQLITE_NOMEM;
    }
    table->registration = registration;
    const char *declaration = lay_out(table, &arena, &error);
    int code = failed(&error) ? SQLITE_NOMEM : sqlite3_declare_vtab(db, declaration);
    arena_free(&arena);
    if (code == SQLITE_OK && (table->registration->function->flags & FUNCTION_DIRECT_ONLY)) {
        code = sqlite3_vtab_config(db, SQLITE_VTAB_DIRECTONLY);
    }
    if (code != SQLITE_OK) {
        free(table);
        return code;
    }
    *result = &table->base;
    return SQLITE_OK;
}

static int disconnect_table(sqlite3_vtab *table) {
    shelf_clear(&((Table *)table)->shelf);
    free(table);
    return SQLITE_OK;
}

enum { NOT_CONSTRAINED = -1, NOT_USABLE_YET = -2 };

/* The index of a usable `column = value` constraint. */
static int equality_on(const sqlite3_index_info *plan, int column) {
    int found = NOT_CONSTRAINED;
    for (int i = 0; i < plan->nConstraint; i++) {
        const struct sqlite3_index_constraint *constraint = &plan->aConstraint[i];
        if (constraint->iColumn == column && constraint->op == SQLITE_INDEX_CONSTRAINT_EQ) {
            if (constraint->usable) {
                return i;
            }
            found = NOT_USABLE_YET;
        }
    }
    return found;
}

/* Every argument that the query gives is passed, so a plan in which one is not known yet is
 * rejected, and SQLite tries another join order. A plan that lacks a required argument is only
 * made very costly: the planner also probes OR terms without the arguments, so the error waits
 * for xFilter. A filter is passed when it is at hand and compares bytes. LIMIT is ignored, since
 * it is offered even when the rows are yet to be filtered or sorted. */
static int choose_plan(sqlite3_vtab *base, sqlite3_index_info *plan) {
    const Table *table = (const Table *)base;
    int passed = 0;
    const Function *function = table->registration->function;
    double rows = function->filters ? 1e7 : 1e3;
    double filter_gain = function->flags & FUNCTION_INDEXED ? 2e6 : 2;
    for (int input = 0; input < table->input_count; input++) {
        bool is_argument = input < table->argument_count;
        int constraint = equality_on(plan, table->input_columns[input]);
        if (is_argument && constraint == NOT_USABLE_YET) {
            return SQLITE_CONSTRAINT;
        }
        if (constraint < 0) {
            rows *= input < function->required ? 1e12 : 1;
        } else if (is_argument ||
                   sqlite3_stricmp(sqlite3_vtab_collation(plan, constraint), "BINARY") == 0) {
            plan->aConstraintUsage[constraint].argvIndex = ++passed;
            plan->aConstraintUsage[constraint].omit = is_argument;
            plan->idxNum |= 1 << input;
            rows /= is_argument ? 4 : filter_gain;
        }
    }
    if (equality_on(plan, table->column_count + table->argument_count) != NOT_CONSTRAINED) {
        plan->idxNum |= PLAN_SURPLUS_ARGUMENT;
    }
    /* A table with filters is large, and is worked out anew at each scan. Its rows are priced far
     * above stored ones, so that a join scans it once, in the outer loop. */
    plan->estimatedCost = rows * (function->filters ? 1e3 : 1) + 1;
    plan->estimatedRows = rows < 1e9 ? (sqlite3_int64)rows + 1 : 1000000000;
    return SQLITE_OK;
}

static int open_cursor(sqlite3_vtab *table, sqlite3_vtab_cursor **result) {
    (void)table;
    Cursor *cursor = calloc(1, sizeof *cursor);
    if (!cursor) {
        return SQLITE_NOMEM;
    }
    *result = &cursor->base;
    return SQLITE_OK;
}

static void end_scan(Cursor *cursor) {
    if (cursor->call.function) {
        call_end(&cursor->call);
    }
    for (int i = 0; i < FUNCTION_MOST_INPUTS; i++) {
        sqlite3_value_free(cursor->inputs[i]);
        cursor->inputs[i] = NULL;
    }
    cursor->first_cell = 0;
    cursor->row_number = 0;
}

static int close_cursor(sqlite3_vtab_cursor *cursor) {
    end_scan((Cursor *)cursor);
    free(cursor);
    return SQLITE_OK;
}

static int at_end(sqlite3_vtab_cursor *base) {
    const Cursor *cursor = (const Cursor *)base;
    return cursor->first_cell >= cursor->call.cells.count;
}

/* Asks a streaming function for rows until there is one, and reports any failure. */
static int fill(Cursor *cursor) {
    Call *call = &cursor->call;
    while (at_end(&cursor->base) && call->produce &&
           monitor_continue(&call->monitor, &call->error)) {
        cursor->first_cell = call->cells.count = 0;
        arena_reset(&call->cell_bytes);
        if (!call->produce(call, call->produce_state)) {
            call->produce = NULL;
        }
    }
    sqlite3_vtab *table = cursor->base.pVtab;
    if (failed(&call->error)) {
        sqlite3_free(table->zErrMsg);
        table->zErrMsg = sqlite3_mprintf("%s: %s", call->function->name, call->error.message);
    }
    assert(failed(&call->error) || call->cells.count % (size_t)((Table *)table)->column_count == 0);
    return call_result_code(call);
}

static int start_scan(sqlite3_vtab_cursor *base, int plan, const char *plan_text, int count,
                      sqlite3_value **values) {
    (void)plan_text, (void)count;
    Cursor *cursor = (Cursor *)base;
    Table *table = (Table *)base->pVtab;
    end_scan(cursor);
    for (int input = 0; input < table->input_count; input++) {
        if (plan & (1 << input)) {
            cursor->inputs[input] = sqlite3_value_dup(*values++);
            if (!cursor->inputs[input]) {
                return SQLITE_NOMEM;
            }
        }
    }
    Call *call = &cursor->call;
    call_begin(call, table->registration, cursor->inputs, table->input_count);
    call->shelf = call->function->flags & FUNCTION_KEEPS_STATEMENTS ? &table->shelf : NULL;
    if (plan & PLAN_SURPLUS_ARGUMENT) {
        call_refuse_surplus_argument(call);
    }
    call_run(call);
    return fill(cursor);
}

static int next_row(sqlite3_vtab_cursor *base) {
    Cursor *cursor = (Cursor *)base;
    cursor->first_cell += (size_t)((const Table *)base->pVtab)->column_count;
    cursor->row_number++;
    return fill(cursor);
}

static int read_column(sqlite3_vtab_cursor *base, sqlite3_context *context, int column) {
    const Cursor *cursor = (const Cursor *)base;
    const Table *table = (const Table *)base->pVtab;
    int argument = column - table->column_count;
    if (argument < 0) {
        value_return(cursor->call.cells.items[cursor->first_cell + (size_t)column], context);
    } else if (argument == table->argument_count) {
        sqlite3_result_int64(context, cursor->row_number);
    } else if (cursor->inputs[argument]) {
        sqlite3_result_value(context, cursor->inputs[argument]);
    }
    return SQLITE_OK;
}

/* Without xCreate the table exists under its own name only, and is never stored. */
static const sqlite3_module MODULE = {
    .xConnect = connect_table,
    .xBestIndex = choose_plan,
    .xDisconnect = disconnect_table,
    .xOpen = open_cursor,
    .xClose = close_cursor,
    .xFilter = start_scan,
    .xNext = next_row,
    .xEof = at_end,
    .xColumn = read_column,
};

int table_register(Registration *registration, void (*release)(void *)) {
    return sqlite3_create_module_v2(registration->connection->db, registration->function->name,
                                    &MODULE, registration, release);
}
