#include "english/markup.h"

#include "base/buffer.h"
#include "base/strings.h"

/* A mark that is not closed within this many bytes is plain text; that keeps the work linear. */
enum { LONGEST_MARKUP = 400, FEWEST_DRAWING_MARKS = 4 };

/* So many bytes become spaces; the first becomes `mark`, if there is one. */
typedef struct {
    size_t length;
    char mark;
} Blank;

static bool is_letter(char byte) {
    return (byte | ' ') >= 'a' && (byte | ' ') <= 'z';
}

/* The length up to and including `close`, or 0. */
static size_t through(const char *at, const char *close) {
    for (size_t length = 1; length < LONGEST_MARKUP && at[length]; length++) {
        if (text_starts_with(at + length, close)) {
            return length + strlen(close);
        }
    }
    return 0;
}

static bool is_one_of(const char *names, const char *name, size_t length) {
    for (const char *at = names; *at; at += strspn(at, " ")) {
        size_t size = strcspn(at, " ");
        size_t same = 0;
        while (size == length && same < size && (name[same] | ' ') == at[same]) {
            same++;
        }
        if (same == size) {
            return true;
        }
        at += size;
    }
    return false;
}

static Blank tag_at(const char *at) {
    static const char BLOCKS[] =
        "br p div li ul ol tr table h1 h2 h3 h4 h5 h6 hr blockquote section dt dd";
    static const char INLINE[] =
        "a b i u em strong span small sup sub font img code kbd center html "
        "body thead tbody details summary";
    const char *name = at + 1 + (at[1] == '/');
    size_t length = 0;
    while (is_letter(name[length]) || (length && name[length] >= '1' && name[length] <= '6')) {
        length++;
    }
    if (is_one_of("td th", name, length)) {
        return (Blank){through(at, ">"), at[1] == '/' ? '\0' : '|'};
    }
    bool is_block = is_one_of(BLOCKS, name, length);
    return (Blank){is_block || is_one_of(INLINE, name, length) ? through(at, ">") : 0,
                   is_block ? '\n' : '\0'};
}

static Blank entity_at(const char *at) {
    static const struct {
        const char *entity;
        char mark;
    } ENTITIES[] = {{"&nbsp;", ' '},  {"&amp;", '&'},    {"&quot;", ' '}, {"&ldquo;", ' '},
                    {"&rdquo;", ' '}, {"&rsquo;", '\''}, {"&#39;", '\''}, {"&apos;", '\''},
                    {"&ndash;", '-'}, {"&mdash;", '-'},  {"&rarr;", '>'}, {"&gt;", '>'},
                    {"&times;", 'x'}};
    for (size_t i = 0; i < COUNT_OF(ENTITIES); i++) {
        if (text_starts_with(at, ENTITIES[i].entity)) {
            return (Blank){strlen(ENTITIES[i].entity), ENTITIES[i].mark};
        }
    }
    return (Blank){0};
}

/* A link keeps its words. A number in square brackets is a footnote's only after a word. */
static size_t bracket_at(const char *at, char before) {
    const char *bracket = at + (*at == '!');
    size_t label = *bracket == '[' ? through(bracket, "]") : 0;
    size_t target = label && bracket[label] == '(' ? through(bracket + label, ")") : 0;
    if (target) {
        return *at == '!' ? 1 + label + target : 1;
    }
    bool is_number = strspn(at + 1, "0123456789") + 2 == label;
    bool is_note = is_number && (is_letter(before) || before == '.' || before == '"');
    bool is_editorial = text_starts_with(at, "[Illustration") ||
                        text_starts_with(at, "[citation") || text_starts_with(at, "[edit]");
    return is_note || is_editorial ? label : 0;
}

/* A line of a picture drawn with signs: one that has those of a frame, and no word or number. */
static size_t drawing_at(const char *line) {
    size_t length = strcspn(line, "\r\n");
    size_t marks = 0;
    for (size_t i = 0; i < length; i++) {
        if ((is_letter(line[i]) && is_letter(line[i + 1])) || (line[i] >= '0' && line[i] <= '9')) {
            return 0;
        }
        marks += strchr("|+<>^", line[i]) != NULL;
    }
    return marks >= FEWEST_DRAWING_MARKS ? length : 0;
}

static Blank blank_at(const char *at, char before) {
    size_t drawing = before == '\n' ? drawing_at(at) : 0;
    if (drawing) {
        return (Blank){drawing, '\0'};
    }
    switch (*at) {
    case '<':
        return text_starts_with(at, "<!--") ? (Blank){through(at, "-->"), '\0'} : tag_at(at);
    case '&':
        return entity_at(at);
    case '!':
    case '[':
        return (Blank){bracket_at(at, before), '\0'};
    case ']':
        return (Blank){at[1] == '(' ? through(at, ")") : 0, '\0'};
    case '{': {
        size_t digits = strspn(at + 1, "0123456789");
        return (Blank){digits && at[digits + 1] == '}' ? digits + 2 : 0, '\0'};
    }
    case 'h':
        return (Blank){text_starts_with(at, "http://") || text_starts_with(at, "https://")
                           ? strcspn(at, " \t\r\n)")
                           : 0,
                       '\0'};
    default:
        return (Blank){0};
    }
}

const char *blank_markup(const char *text, Arena *arena, Error *error) {
    Buffer plain = {0};
    for (const char *at = text; *at && !failed(error);) {
        Blank blank = blank_at(at, *(at > text ? at - 1 : "\n"));
        if (!blank.length) {
            buffer_add(&plain, at++, 1, error);
        }
        for (size_t i = 0; i < blank.length; i++, at++) {
            bool continues_character = ((uint8_t)*at & 0xC0U) == 0x80U;
            buffer_add(&plain, i == 0 && blank.mark ? &blank.mark : " ", !continues_character,
                       error);
        }
    }
    return buffer_finish(&plain, arena, error);
}
