#include "cli/statics.h"

#include <strings.h>

#include "cli/sql.h"

static const char *rules_of(const App *app) {
    const char *gdl = get_text(app, "gdl");
    return gdl ? gdl : "";
}

Terms instances(App *app, const char *term, const char *sentence) {
    set_text(app, "term", term);
    set_text(app, "sentence", sentence);
    set_text(app, "found", sql_attempt(app, "@instances_of_sentence").text);
    return terms_read(app, sql_texts(app, "@unwrap_instances"));
}

Texts remarks(App *app, const char *opening) {
    Texts found = {0};
    const char *start = format(app, "\n; %s", opening);
    for (const char *at = rules_of(app); !failed(&app->error) && (at = strstr(at, start));) {
        at += strlen(start);
        size_t length = strcspn(at, "\n");
        length -= length > 0 && at[length - 1] == '.';
        push(app, &found, arena_slice(&app->arena, at, length, &app->error));
    }
    return found;
}

int remarked_number(App *app, const char *opening) {
    Texts lines = remarks(app, opening);
    Term words = term_read(app, format(app, "(remark %s)", lines.count ? lines.items[0] : ""));
    int number = term_number(&words, 0);
    return number > 0 ? number : 0;
}

bool rules_mention(const App *app, const char *word) {
    for (const char *at = rules_of(app); *at;) {
        size_t length = strcspn(at, *at == ';' ? "\n" : "(); \t\r\n");
        if (length == strlen(word) && !strncasecmp(at, word, length)) {
            return true;
        }
        at += length ? length : 1;
    }
    return false;
}
