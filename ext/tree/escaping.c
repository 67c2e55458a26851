#include "tree/escaping.h"

#include <unicode/utf8.h>

enum { ASCII_COUNT = 128 };

typedef const char *const Escapes[ASCII_COUNT];

static Escapes HTML = {['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;",
                       ['\t'] = "\t",   ['\n'] = "\n",  ['\r'] = "\r",  ['\f'] = " "};

/* Graphviz reads entities in any label. */
static Escapes DOT = {['&'] = "&amp;", ['\\'] = "\\\\", ['"'] = "\\\"", ['\t'] = " ",
                      ['\n'] = " ",    ['\r'] = " ",    ['\f'] = " "};

static void add_escaped(Buffer *out, const char *text, size_t length, Escapes escapes,
                        Error *error) {
    const uint8_t *bytes = (const uint8_t *)text;
    for (size_t at = 0; at < length;) {
        size_t start = at;
        UChar32 character = 0;
        U8_NEXT(bytes, at, length, character);
        if (character >= 0 && character < ASCII_COUNT && escapes[character]) {
            buffer_add_text(out, escapes[character], error);
        } else if (character < ' ') {
            buffer_add_text(out, "\uFFFD", error);
        } else {
            buffer_add(out, text + start, at - start, error);
        }
    }
}

void add_as_html(Buffer *out, const char *text, size_t length, Error *error) {
    add_escaped(out, text, length, HTML, error);
}

void add_as_dot(Buffer *out, const char *text, size_t length, Error *error) {
    add_escaped(out, text, length, DOT, error);
}
