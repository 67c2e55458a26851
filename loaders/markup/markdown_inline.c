#include "loaders/markup/markdown_inline.h"

#include "base/strings.h"
#include "loaders/io/ascii.h"
#include "loaders/markup/entities.h"

/* A closing mark is looked for only this far on, which keeps a line of stray marks linear. */
enum { REACH = 2000 };

/* Stands in for the marks that close a link, once its opening has been read. */
#define ERASED '\r'

static const char PUNCTUATION[] = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
static const char TAGS[] =
    "a b i u s p br hr em strong span div img sub sup kbd code pre small big center font table "
    "thead tbody tr td th ul ol li h1 h2 h3 h4 h5 h6 details summary picture source blockquote "
    "del ins mark figure figcaption";

typedef struct {
    InlineState *state;
    const char *line;
    Buffer *out;
    Error *error;
} Stripper;

/* Each take_ function returns the bytes that it dealt with, or 0 to leave the mark as text. */

static char *find_near(char *text, char byte) {
    return memchr(text, byte, strnlen(text, REACH));
}

/* The bracket that closes the one at `text`, or NULL. */
static char *find_partner(char *text, char closer) {
    size_t depth = 0;
    for (char *at = text; *at && at < text + REACH; at++) {
        depth += *at == *text;
        if (*at == closer && --depth == 0) {
            return at;
        }
    }
    return NULL;
}

static size_t take_escape(const Stripper *stripper, const char *at) {
    if (!at[1]) {
        return 1; /* a line break */
    }
    if (!strchr(PUNCTUATION, at[1])) {
        return 0;
    }
    buffer_add_char(stripper->out, at[1], stripper->error);
    return 2;
}

static size_t take_code(const Stripper *stripper, char *at) {
    size_t ticks = strspn(at, "`");
    char *end = find_near(at + ticks, '`');
    if (!end || strspn(end, "`") != ticks) {
        buffer_add(stripper->out, at, ticks, stripper->error);
        return ticks;
    }
    buffer_add(stripper->out, at + ticks, (size_t)(end - at) - ticks, stripper->error);
    return (size_t)(end - at) + ticks;
}

/* Keeps a link's words and drops an image whole. */
static size_t take_link(char *at) {
    bool is_image = *at == '!';
    char *label_end = at[is_image] == '[' ? find_partner(at + is_image, ']') : NULL;
    if (!label_end || (label_end[1] != '(' && label_end[1] != '[')) {
        return 0;
    }
    char *end = find_partner(label_end + 1, label_end[1] == '(' ? ')' : ']');
    if (!end || (label_end[1] == '[' && ascii_is_digit(at[1]))) { /* [1][2] is a coordinate */
        return 0;
    }
    memset(label_end, ERASED, (size_t)(end - label_end) + 1);
    return is_image ? (size_t)(end - at) : 1;
}

static size_t take_tag(const Stripper *stripper, char *at) {
    if (text_starts_with(at, "<!--")) {
        stripper->state->in_comment = true;
        return strlen("<!--");
    }
    char *end = find_near(at, '>');
    const char *name = at + 1 + (at[1] == '/');
    size_t length = end ? strcspn(name, " />") : 0;
    if (end && (text_starts_with(name, "http://") || text_starts_with(name, "https://"))) {
        *end = ERASED;
        return 1;
    }
    if (!end || !ascii_is_among(name, length, TAGS)) {
        return 0;
    }
    if (ascii_is_among(name, length, "br p div li tr td th h1 h2 h3 h4 h5 h6")) {
        buffer_add_char(stripper->out, ' ', stripper->error);
    }
    return (size_t)(end - at) + 1;
}

static bool is_word_byte(char byte) {
    return ascii_is_letter(byte) || ascii_is_digit(byte) || (unsigned char)byte >= 0x80;
}

/* A mark inside a word or between spaces is text: `3*3`, `max_turns`, `2 * 4`. */
static size_t take_emphasis(const Stripper *stripper, char *at) {
    size_t length = strspn(at, (const char[]){*at, '\0'});
    const char *before = at > stripper->line ? at - 1 : " ";
    const char *after = at[length] ? at + length : " ";
    bool is_strong = length > 1 && *at == '*';
    bool is_mark = length <= 3 && (*at != '~' || length == 2);
    bool can_close = !ascii_is_space(*before) && (is_strong || !is_word_byte(*after));
    bool can_open = !ascii_is_space(*after) && (is_strong || !is_word_byte(*before));
    if (is_mark && can_close && stripper->state->open_emphases > 0) {
        stripper->state->open_emphases--;
    } else if (is_mark && can_open &&
               (is_strong || is_word_byte(*after) || find_near(at + length, *at))) {
        stripper->state->open_emphases++;
    } else {
        buffer_add(stripper->out, at, length, stripper->error);
    }
    return length;
}

static size_t take_comment(const Stripper *stripper, const char *at) {
    const char *end = strstr(at, "-->");
    stripper->state->in_comment = !end;
    return end ? (size_t)(end - at) + strlen("-->") : strlen(at);
}

static size_t take_mark(const Stripper *stripper, char *at) {
    switch (*at) {
    case ERASED:
        return 1;
    case '\\':
        return take_escape(stripper, at);
    case '`':
        return take_code(stripper, at);
    case '!':
    case '[':
        return take_link(at);
    case '<':
        return take_tag(stripper, at);
    case '&':
        return add_referenced_character(stripper->out, at, stripper->error);
    case '*':
    case '_':
    case '~':
        return take_emphasis(stripper, at);
    default:
        return 0;
    }
}

void markdown_strip_inline(InlineState *state, char *line, Buffer *out, Error *error) {
    Stripper stripper = {state, line, out, error};
    for (char *at = line; *at && !failed(error);) {
        size_t taken = state->in_comment ? take_comment(&stripper, at) : take_mark(&stripper, at);
        if (taken == 0) {
            buffer_add_char(out, *at, error);
        }
        at += taken ? taken : 1;
    }
}
