#include "gdl/findings.h"

#include "base/strings.h"
#include "gdl/limits.h"

void gdl_findings_add(GdlFindings *findings, GdlSeverity severity, const char *code, uint32_t line,
                      Error *error, const char *format, ...) {
    if (findings->counts[severity] >= GDL_MOST_FINDINGS) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    GdlFinding finding = {severity, code, line,
                          arena_format_list(&findings->arena, error, format, arguments)};
    va_end(arguments);
    size_t place = 0;
    for (; place < findings->list.count && findings->list.items[place].line <= line; place++) {
        const GdlFinding *earlier = &findings->list.items[place];
        if (earlier->line == line && text_equal(earlier->message, finding.message)) {
            return;
        }
    }
    if (ARENA_PUSH(&findings->arena, &findings->list, error, finding)) {
        GdlFinding *at = &findings->list.items[place];
        memmove(at + 1, at, (findings->list.count - 1 - place) * sizeof *at);
        *at = finding;
        findings->counts[severity]++;
    }
}

const GdlFinding *gdl_findings_first_error(const GdlFindings *findings) {
    for (size_t i = 0; i < findings->list.count; i++) {
        if (findings->list.items[i].severity == GDL_ERROR) {
            return &findings->list.items[i];
        }
    }
    return NULL;
}

void gdl_findings_free(GdlFindings *findings) {
    arena_free(&findings->arena);
    *findings = (GdlFindings){0};
}
