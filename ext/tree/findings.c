#include "tree/findings.h"

#include "base/strings.h"

const char *severity_name(Severity severity) {
    static const char *const NAMES[] = {"invalid", "missing", "unread", "assumed"};
    return NAMES[severity];
}

/* Only the latest are compared, which keeps a huge broken tree from taking quadratic time. */
enum { RECENT_FINDINGS = 200 };

static void add(Findings *findings, Finding finding) {
    bool is_about_node =
        finding.severity == SEVERITY_INVALID || finding.severity == SEVERITY_UNREAD;
    size_t count = findings->list.count;
    for (size_t i = count > RECENT_FINDINGS ? count - RECENT_FINDINGS : 0; i < count; i++) {
        const Finding *earlier = &findings->list.items[i];
        if ((!is_about_node || earlier->node == finding.node) &&
            text_equal(earlier->message, finding.message)) {
            return;
        }
    }
    ARENA_PUSH(findings->tree->arena, &findings->list, findings->tree->error, finding);
}

void findings_add(Findings *findings, Severity severity, const Node *node, const char *format,
                  ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message =
        arena_format_list(findings->tree->arena, findings->tree->error, format, arguments);
    va_end(arguments);
    add(findings, (Finding){.severity = severity, .node = node, .message = message});
}

void findings_add_gap(Findings *findings, const Node *node, const char *topic) {
    const Gap *gap = schema_gap(findings->tree->schema, topic);
    if (gap) {
        add(findings, (Finding){SEVERITY_MISSING, node, gap->message, gap});
    } else {
        findings_add(findings, SEVERITY_MISSING, node, "%s is not given", topic);
    }
}

const Finding *findings_first(const Findings *findings, Severity severity) {
    for (size_t i = 0; i < findings->list.count; i++) {
        if (findings->list.items[i].severity == severity) {
            return &findings->list.items[i];
        }
    }
    return NULL;
}
