/* The prose of Markdown: each heading, list item and table row becomes a paragraph, without its
 * marks. Line breaks within a paragraph stay, and so does fenced code, which often draws a board.
 */
#include "base/strings.h"
#include "loaders/corpus/formats.h"
#include "loaders/io/ascii.h"
#include "loaders/io/paths.h"
#include "loaders/markup/markdown_inline.h"

enum { MOST_HEADING_LEVEL = 6, LEAST_RULE_LENGTH = 3, MOST_ITEM_DIGITS = 3 };

typedef struct {
    CorpusWriter *writer;
    InlineState state;
    Buffer words;
    char fence; /* the character of the open code fence, or '\0' */
    bool in_front_matter, in_paragraph, in_list;
} Markdown;

static size_t heading_mark(const char *line) {
    size_t level = strspn(line, "#");
    return level <= MOST_HEADING_LEVEL && line[level] == ' ' ? level : 0;
}

static bool is_fence(const char *line) {
    return (text_starts_with(line, "```") && !strchr(line + strspn(line, "`"), '`')) ||
           text_starts_with(line, "~~~");
}

/* A horizontal rule, a heading's underline, or the line under a table's header. */
static bool is_rule(const char *line) {
    return strlen(line) >= LEAST_RULE_LENGTH && !line[strspn(line, "-=*_|: ")] &&
           strpbrk(line, "-=*_|");
}

static bool is_link_definition(const char *line) {
    const char *end = *line == '[' && line[1] != '^' ? strchr(line, ']') : NULL;
    return end && end[1] == ':' && strpbrk(end, "/#");
}

/* A name that says nothing leaves it to the content: a heading set off by a blank line. */
bool looks_like_markdown(const TextFile *file) {
    if (path_has_extension(file->name, ".md") || path_has_extension(file->name, ".markdown")) {
        return true;
    }
    for (size_t i = 0; i + 1 < file->sample.count; i++) {
        const char *line = file->sample.items[i];
        bool stands_alone = (i == 0 || is_blank(file->sample.items[i - 1])) &&
                            (is_blank(file->sample.items[i + 1]) || heading_mark(line) > 1);
        if (heading_mark(line) && stands_alone && ascii_is_letter(line[strspn(line, "#* ")])) {
            return true;
        }
    }
    return false;
}

/* A wrapped line may start with a number and a full stop, so only a 1 can interrupt a paragraph. */
static size_t item_mark(const Markdown *markdown, const char *line) {
    if (*line && strchr("-*+", *line) && ascii_is_space(line[1])) {
        bool is_task = ascii_starts_with(line + 2, "[ ] ") || ascii_starts_with(line + 2, "[x] ");
        return is_task ? strlen("- [x]") : 1;
    }
    size_t digits = strspn(line, ASCII_DIGITS);
    bool may_start = markdown->in_list || !markdown->in_paragraph || (digits == 1 && *line == '1');
    bool has_mark =
        (line[digits] == '.' || line[digits] == ')') && ascii_is_space(line[digits + 1]);
    return digits > 0 && digits <= MOST_ITEM_DIGITS && has_mark && may_start ? digits + 1 : 0;
}

static void end_paragraph(Markdown *markdown) {
    writer_add_gap(markdown->writer, GAP_PARAGRAPH);
    markdown->in_paragraph = markdown->in_list = false;
    markdown->state.open_emphases = 0;
}

static void add_words(Markdown *markdown, char *text, Error *error) {
    buffer_truncate(&markdown->words, 0);
    markdown_strip_inline(&markdown->state, text, &markdown->words, error);
    writer_add_flowing(markdown->writer, buffer_text(&markdown->words), markdown->words.count,
                       error);
    writer_add_gap(markdown->writer, GAP_LINE);
    markdown->in_paragraph = true;
}

/* Adds a line that is a paragraph by itself, less any run of `closer` that ends it. */
static void add_alone(Markdown *markdown, char *text, char closer, Error *error) {
    size_t end = strlen(text);
    while (end > 0 && text[end - 1] == closer) {
        end--;
    }
    if (end > 0 && (closer == '|' || text[end - 1] == ' ')) {
        text[end] = '\0';
    }
    end_paragraph(markdown);
    add_words(markdown, text, error);
    end_paragraph(markdown);
}

static void take_prose_line(Markdown *markdown, char *line, Error *error) {
    line = trim_spaces(line + strspn(line, "> \t"));
    size_t item = item_mark(markdown, line);
    if (is_fence(line)) {
        markdown->fence = *line;
        end_paragraph(markdown);
    } else if (!*line || is_rule(line) || is_link_definition(line)) {
        end_paragraph(markdown);
    } else if (heading_mark(line)) {
        add_alone(markdown, line + heading_mark(line), '#', error);
    } else if (*line == '|') {
        add_alone(markdown, line + 1, '|', error);
    } else if (item) {
        end_paragraph(markdown);
        markdown->in_list = true;
        add_words(markdown, line + item, error);
    } else {
        add_words(markdown, line, error);
    }
}

static void take_code_line(Markdown *markdown, const char *line, Error *error) {
    const char *start = skip_spaces(line);
    if (*start == markdown->fence && is_fence(start)) {
        markdown->fence = '\0';
        end_paragraph(markdown);
    } else {
        writer_add_prose(markdown->writer, line, *start ? strlen(line) : 0, error);
        writer_add_gap(markdown->writer, *start ? GAP_LINE : GAP_PARAGRAPH);
    }
}

/* YAML between two lines of dashes, at the very start. */
static bool has_front_matter(const TextFile *file) {
    if (!text_starts_with(file->head, "---\n")) {
        return false;
    }
    const char *first = file->head + strlen("---\n");
    return first[strcspn(first, ": \n")] == ':' && strstr(first, "\n---");
}

void read_markdown(TextFile *file, CorpusWriter *writer, Error *error) {
    Markdown markdown = {.writer = writer, .in_front_matter = has_front_matter(file)};
    for (char *line; (line = text_file_line(file, error));) {
        if (markdown.in_front_matter) {
            markdown.in_front_matter = file->line == 1 || !text_starts_with(line, "---");
        } else if (markdown.fence) {
            take_code_line(&markdown, line, error);
        } else if (markdown.state.in_comment) {
            add_words(&markdown, line, error);
        } else {
            take_prose_line(&markdown, line, error);
        }
    }
    buffer_free(&markdown.words);
}
