/* What reading and checking a game has to say about it. */
#ifndef LUDOLEX_GDL_FINDINGS_H
#define LUDOLEX_GDL_FINDINGS_H

#include <stdint.h>

#include "base/vector.h"

typedef enum { GDL_WARNING, GDL_ERROR } GdlSeverity;

typedef struct {
    GdlSeverity severity;
    const char *code;
    uint32_t line;
    const char *message;
} GdlFinding;

/* Starts as `{0}`, and owns its messages until gdl_findings_free(). */
typedef struct {
    Arena arena;
    VECTOR(GdlFinding) list; /* by line */
    size_t counts[GDL_ERROR + 1];
} GdlFindings;

/* Drops a repeat, and anything past GDL_MOST_FINDINGS. `code` must be static. */
void gdl_findings_add(GdlFindings *findings, GdlSeverity severity, const char *code, uint32_t line,
                      Error *error, const char *format, ...) PRINTF_LIKE(6);

/* NULL when there is none. */
const GdlFinding *gdl_findings_first_error(const GdlFindings *findings);

void gdl_findings_free(GdlFindings *findings);

#endif
