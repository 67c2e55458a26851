/* How long work hears of an interrupt and reports its progress. */
#ifndef LUDOLEX_BASE_MONITOR_H
#define LUDOLEX_BASE_MONITOR_H

#include <stdint.h>

#include "base/error.h"

/* Only the thread that was handed a monitor may use it: the callbacks touch the host's connection.
 * A NULL monitor never interrupts. */
typedef struct {
    void (*check)(void *context, Error *error);
    void (*report)(void *context, const char *stage, int64_t done, int64_t total, Error *error);
    void *context;
} Monitor;

/* False, with `error` set, when the work must stop. Costs about 0.3 µs: call it every few
 * thousand small steps. */
static inline bool monitor_continue(const Monitor *monitor, Error *error) {
    if (monitor && !failed(error)) {
        monitor->check(monitor->context, error);
    }
    return !failed(error);
}

/* monitor_continue(), and tells the host how far `stage` is; `total` is 0 when unknown. Call it
 * as often as is handy: the host hears a few times a second. */
static inline bool monitor_progress(const Monitor *monitor, const char *stage, int64_t done,
                                    int64_t total, Error *error) {
    if (monitor && monitor->report && !failed(error)) {
        monitor->report(monitor->context, stage, done, total, error);
    }
    return monitor_continue(monitor, error);
}

#endif
