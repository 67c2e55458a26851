/* One sticky error per piece of work. The first failure wins, and functions that take an `Error`
 * do nothing once it is set, so callers run straight through to their clean-up. */
#ifndef LUDOLEX_BASE_ERROR_H
#define LUDOLEX_BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

enum { ERROR_MESSAGE_SIZE = 2048 };

typedef enum {
    ERROR_NONE,
    ERROR_INVALID,     /* bad input, or a stated limit passed */
    ERROR_MEMORY,      /* an allocation failed */
    ERROR_INTERRUPTED, /* the host asked us to stop */
    ERROR_HOST,        /* the database failed; `host_code` says how */
} ErrorCode;

/* Starts as `{0}` and owns nothing. */
typedef struct {
    ErrorCode code;
    int host_code;
    char message[ERROR_MESSAGE_SIZE];
} Error;

static inline bool failed(const Error *error) {
    return error->code != ERROR_NONE;
}

/* Records ERROR_INVALID. A message that is too long is cut between two characters. */
void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

void error_out_of_memory(Error *error);
void error_interrupted(Error *error);
void error_from_host(Error *error, int host_code, const char *message);

/* Puts context, such as "games.csv:12: ", before the message of an error that is set. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

#endif
