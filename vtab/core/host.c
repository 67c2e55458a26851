#include "vtab/core/host.h"

#include <time.h>

#include "vtab/core/query.h"

enum { REPORT_INTERVAL_MS = 250 };

/* Engines may keep an error of their own beside the call's. */
static void share_failure(const Call *call, Error *error) {
    if (failed(&call->error) && !failed(error)) {
        *error = call->error;
    }
}

/* SQLite 3.40 has no sqlite3_is_interrupted(), but any statement notices an interrupt, and gives
 * the host's progress handler its turn too. */
static void check_interrupt(void *context, Error *error) {
    sql_run(context, "SELECT 1", NO_VALUES);
    share_failure(context, error);
}

static int64_t now_ms(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Work that ends within the first interval is never reported. */
static void report_progress(void *context, const char *stage, int64_t done, int64_t total,
                            Error *error) {
    static const char REPORT[] = "SELECT ludolex_progress(?, ?, ?)";
    Call *call = context;
    int64_t now = now_ms();
    if (now < call->next_report_ms) {
        return;
    }
    bool started = call->next_report_ms != 0;
    call->next_report_ms = now + REPORT_INTERVAL_MS;
    if (started && sql_compiles(call, REPORT)) {
        sql_run(call, REPORT,
                VALUES(value_text(stage), value_int(done), value_if(total > 0, value_int(total))));
    }
    share_failure(call, error);
}

Monitor host_monitor(Call *call) {
    return (Monitor){.check = check_interrupt, .report = report_progress, .context = call};
}
