#include "vtab/core/call.h"

#include <inttypes.h>

#include "base/strings.h"
#include "vtab/core/host.h"
#include "vtab/core/query.h"
#include "vtab/core/store.h"

int call_type(const Call *call, int index) {
    return call->inputs[index] ? sqlite3_value_type(call->inputs[index]) : SQLITE_NULL;
}

bool call_has(const Call *call, int index) {
    return call_type(call, index) != SQLITE_NULL;
}

const char *call_input_name(Call *call, int index) {
    const Function *function = call->function;
    const char *all = arena_format(&call->arena, &call->error, "%s,%s",
                                   function->arguments ? function->arguments : "",
                                   function->filters ? function->filters : "");
    Texts names = text_split(&call->arena, all, ", ", &call->error);
    return (size_t)index < names.count ? names.items[index] : "";
}

const char *call_text(Call *call, int index) {
    if (!call_has(call, index)) {
        return NULL;
    }
    const char *text = (const char *)sqlite3_value_text(call->inputs[index]);
    if (!text) {
        error_out_of_memory(&call->error);
        return "";
    }
    if (strlen(text) != (size_t)sqlite3_value_bytes(call->inputs[index])) {
        error_set(&call->error,
                  "%s holds a zero byte, so it is not UTF-8 text; read files with read_text()",
                  call_input_name(call, index));
    }
    return failed(&call->error) ? "" : text;
}

/* Takes 3, 3.0 and '3' alike, since hosts differ in how they bind numbers. */
static bool whole_number(Call *call, int index, int64_t *number) {
    sqlite3_value *input = call->inputs[index];
    int type = sqlite3_value_type(input);
    if (type == SQLITE_TEXT) {
        return text_to_integer(call_text(call, index), number);
    }
    *number = sqlite3_value_int64(input);
    return type == SQLITE_INTEGER ||
           (type == SQLITE_FLOAT && (double)*number == sqlite3_value_double(input));
}

int64_t call_int(Call *call, int index, int64_t fallback, int64_t least, int64_t most) {
    int64_t number = fallback;
    if (call_has(call, index) &&
        !(whole_number(call, index, &number) && number >= least && number <= most)) {
        error_set(&call->error, "%s must be a whole number from %" PRId64 " to %" PRId64 ", not %s",
                  call_input_name(call, index), least, most, call_text(call, index));
    }
    return failed(&call->error) ? fallback : number;
}

bool call_progress(Call *call, const char *stage, int64_t done, int64_t total) {
    /* A copy, or the analyser takes the monitor for NULL and then the call too. */
    Monitor monitor = call->monitor;
    return monitor_progress(&monitor, stage, done, total, &call->error);
}

void call_row(Call *call, Values row) {
    for (size_t i = 0; i < row.count && !failed(&call->error); i++) {
        Value cell = row.items[i];
        if (cell.type == VALUE_TEXT || cell.type == VALUE_BLOB) {
            cell.bytes = arena_slice(&call->cell_bytes, cell.bytes, cell.length, &call->error);
        }
        VECTOR_PUSH(&call->cells, &call->error, cell);
    }
}

void call_result(Call *call, Value value) {
    call->cells.count = 0;
    call_row(call, VALUES(value));
}

void call_stream(Call *call, bool (*produce)(Call *call, void *state), void *state) {
    call->produce = produce;
    call->produce_state = state;
}

bool call_defer(Call *call, void (*release)(void *object), void *object) {
    if (object &&
        !ARENA_PUSH(&call->arena, &call->cleanups, &call->error, (Cleanup){release, object})) {
        release(object);
    }
    return object && !failed(&call->error);
}

void call_begin(Call *call, const Registration *registration, sqlite3_value *const *inputs,
                int input_count) {
    *call = (Call){.connection = registration->connection,
                   .function = registration->function,
                   .db = registration->connection->db,
                   .schema = "main"};
    call->monitor = host_monitor(call);
    for (int i = 0; i < input_count && i < FUNCTION_MOST_INPUTS; i++) {
        call->inputs[i] = inputs[i];
    }
}

void call_refuse_surplus_argument(Call *call) {
    const char *names = call->function->arguments;
    error_set(&call->error, "too many arguments; the arguments are (%s)", names ? names : "");
}

/* False when there is nothing to run: the first argument is NULL, or another is lacking. */
static bool check_required(Call *call) {
    const Function *function = call->function;
    for (int i = 0; i < function->required; i++) {
        if (!call->inputs[i]) {
            error_set(&call->error, "the argument %s is missing; the arguments are (%s)",
                      call_input_name(call, i), function->arguments);
        }
    }
    if (function->required > 0 && !call_has(call, 0)) {
        return false;
    }
    for (int i = 1; i < function->required; i++) {
        if (!call_has(call, i)) {
            error_set(&call->error, "%s must not be NULL", call_input_name(call, i));
        }
    }
    return !failed(&call->error);
}

void call_run(Call *call) {
    unsigned flags = call->function->flags;
    if (!check_required(call)) {
        return;
    }
    if ((flags & (FUNCTION_NEEDS_TABLES | FUNCTION_WRITES)) && !store_open(call)) {
        return;
    }
    if (flags & FUNCTION_WRITES) {
        store_write(call);
    } else {
        call->function->run(call);
    }
}

void call_end(Call *call) {
    for (size_t i = call->cleanups.count; i-- > 0;) {
        call->cleanups.items[i].release(call->cleanups.items[i].object);
    }
    queries_finalize(call);
    VECTOR_FREE(&call->cells);
    arena_free(&call->cell_bytes);
    arena_free(&call->arena);
    call->function = NULL;
}

int call_result_code(const Call *call) {
    switch (call->error.code) {
    case ERROR_NONE:
        return SQLITE_OK;
    case ERROR_MEMORY:
        return SQLITE_NOMEM;
    case ERROR_INTERRUPTED:
        return SQLITE_INTERRUPT;
    case ERROR_HOST:
        return call->error.host_code;
    default:
        return SQLITE_ERROR;
    }
}

void value_return(Value value, sqlite3_context *context) {
    switch (value.type) {
    case VALUE_NULL:
        sqlite3_result_null(context);
        break;
    case VALUE_INT:
        sqlite3_result_int64(context, value.integer);
        break;
    case VALUE_REAL:
        sqlite3_result_double(context, value.real);
        break;
    case VALUE_TEXT:
        sqlite3_result_text64(context, value.bytes, value.length, copied_by_sqlite(), SQLITE_UTF8);
        break;
    case VALUE_BLOB:
        sqlite3_result_blob64(context, value.bytes, value.length, copied_by_sqlite());
        break;
    }
}
