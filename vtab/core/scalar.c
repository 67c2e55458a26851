#include "vtab/core/scalar.h"

#include "base/strings.h"
#include "vtab/core/call.h"

static void check_argument_count(Call *call, int count) {
    const char *names = call->function->arguments ? call->function->arguments : "";
    if ((size_t)count > text_split(&call->arena, names, ", ", &call->error).count) {
        call_refuse_surplus_argument(call);
    }
}

static void run_scalar(sqlite3_context *context, int count, sqlite3_value **arguments) {
    Call call;
    call_begin(&call, sqlite3_user_data(context), arguments, count);
    check_argument_count(&call, count);
    call_run(&call);
    if (failed(&call.error)) {
        error_prefix(&call.error, "%s: ", call.function->name);
        sqlite3_result_error(context, call.error.message, -1);
        sqlite3_result_error_code(context, call_result_code(&call));
    } else if (call.cells.count > 0) {
        value_return(call.cells.items[0], context);
    }
    call_end(&call);
}

/* Any number of arguments is let in, so that a wrong number gets our message, with their names. */
int scalar_register(Registration *registration, void (*release)(void *)) {
    const Function *function = registration->function;
    int flags = SQLITE_UTF8;
    if (function->flags & (FUNCTION_WRITES | FUNCTION_DIRECT_ONLY)) {
        flags |= SQLITE_DIRECTONLY;
    }
    if (function->flags & FUNCTION_PURE) {
        flags |= SQLITE_DETERMINISTIC;
    }
    return sqlite3_create_function_v2(registration->connection->db, function->name, -1, flags,
                                      registration, run_scalar, NULL, NULL, release);
}
