#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

/* Ends a message that filled its buffer with "...", leaving it valid UTF-8. */
static void mark_if_cut(char *message, int full_length) {
    static const char ELLIPSIS[] = "...";
    if (full_length >= ERROR_MESSAGE_SIZE) {
        size_t end = utf8_floor(message, ERROR_MESSAGE_SIZE - sizeof ELLIPSIS);
        memcpy(message + end, ELLIPSIS, sizeof ELLIPSIS);
    }
}

static void record(Error *error, ErrorCode code, int host_code, const char *message) {
    if (failed(error)) {
        return;
    }
    error->code = code;
    error->host_code = host_code;
    mark_if_cut(error->message, snprintf(error->message, ERROR_MESSAGE_SIZE, "%s", message));
}

void error_set(Error *error, const char *format, ...) {
    if (failed(error)) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    mark_if_cut(error->message, vsnprintf(error->message, ERROR_MESSAGE_SIZE, format, arguments));
    va_end(arguments);
    error->code = ERROR_INVALID;
}

void error_out_of_memory(Error *error) {
    record(error, ERROR_MEMORY, 0, "out of memory");
}

void error_interrupted(Error *error) {
    record(error, ERROR_INTERRUPTED, 0, "interrupted");
}

void error_from_host(Error *error, int host_code, const char *message) {
    record(error, ERROR_HOST, host_code, message);
}

void error_prefix(Error *error, const char *format, ...) {
    if (!failed(error)) {
        return;
    }
    char prefix[ERROR_MESSAGE_SIZE];
    char cause[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    mark_if_cut(prefix, vsnprintf(prefix, sizeof prefix, format, arguments));
    va_end(arguments);
    memcpy(cause, error->message, sizeof cause);
    mark_if_cut(error->message,
                snprintf(error->message, ERROR_MESSAGE_SIZE, "%s%s", prefix, cause));
}
