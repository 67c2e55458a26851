#include "loaders/list.h"

#include "base/strings.h"
#include "loaders/corpus/formats.h"
#include "loaders/io/ascii.h"
#include "loaders/io/paths.h"
#include "loaders/markup/markup.h"
#include "loaders/records/column.h"
#include "loaders/records/format_option.h"
#include "loaders/records/json_list.h"
#include "loaders/records/json_records.h"

enum { FOOTNOTE_MOST_DIGITS = 3 }; /* so that a year in brackets stays */

static const char TITLES_HEADER[] = "page_title";
static const char NAMESPACED_TITLES_HEADER[] = "page_namespace\tpage_title";

/* Stands between the formats and the caller's sink. */
typedef struct {
    const ListSink *sink;
    EntryKind kind;
    size_t entries; /* in the current file */
    Buffer definition;
} Reading;

bool is_whole_definition(const char *text) {
    const char *colon = strchr(text, ':');
    return colon && colon > text && !is_blank(colon + 1) && !text_starts_with(colon, "://");
}

static const char *whole_definition(Reading *reading, const ListEntry *entry, Error *error) {
    const char *text = entry->text;
    if (entry->headword) {
        buffer_truncate(&reading->definition, 0);
        buffer_format(&reading->definition, error, "%s: %s", skip_spaces(entry->headword), text);
        text = buffer_text(&reading->definition);
    }
    if (!is_whole_definition(text)) {
        error_set(error, "the definition lacks its headword or its text: write \"headword: text\", "
                         "or use columns or keys named word and definition, or name others with "
                         "the options headword_column and column");
    }
    return text;
}

static void pass_entry(void *context, const ListEntry *entry, Error *error) {
    Reading *reading = context;
    ListEntry whole = {
        .text = entry->text, .has_weight = entry->has_weight, .weight = entry->weight};
    if (reading->kind == ENTRY_DEFINITION) {
        whole.text = whole_definition(reading, entry, error);
    }
    reading->entries++;
    if (!failed(error)) {
        reading->sink->entry(reading->sink->context, &whole, error);
    }
}

static bool is_header(const char *line, const char *header) {
    line = skip_spaces(line);
    return ascii_starts_with(line, header) && is_blank(line + strlen(header));
}

static bool is_titles_header(const char *line) {
    return is_header(line, TITLES_HEADER) || is_header(line, NAMESPACED_TITLES_HEADER);
}

static bool looks_like_titles(const TextFile *file) {
    size_t first = 0;
    while (first + 1 < file->sample.count && is_blank(file->sample.items[first])) {
        first++;
    }
    return is_titles_header(file->sample.items[first]);
}

/* `La_strada_(film_1954)` becomes `La strada`. */
static const char *plain_title(char *title) {
    for (char *at = title; (at = strchr(at, '_'));) {
        *at = ' ';
    }
    title = trim_spaces(title);
    char *qualifier = strrchr(title, '(');
    if (qualifier && qualifier > title && qualifier[-1] == ' ' && title[strlen(title) - 1] == ')') {
        *qualifier = '\0';
    }
    return trim_spaces(title);
}

/* Wikimedia's title dumps. Of those with a namespace column, only articles are taken. */
static void read_titles(TextFile *file, const ListSink *sink, Error *error) {
    bool has_namespaces = false;
    for (char *line; (line = text_file_line(file, error));) {
        line = trim_spaces(line);
        char *tab = strchr(line, '\t');
        bool is_numbered = tab && tab == line + strspn(line, ASCII_DIGITS);
        if (is_titles_header(line)) {
            has_namespaces = tab != NULL;
        } else if (*line && (tab || has_namespaces) && !is_numbered) {
            error_set(error, "a row of a title dump is a title, or under the header page_namespace "
                             "a number, a tab and a title");
        } else if (!tab || text_starts_with(line, "0\t")) {
            ListEntry entry = {.text = plain_title(tab ? tab + 1 : line)};
            if (*entry.text) {
                sink->entry(sink->context, &entry, error);
            }
        }
    }
}

static void ignore_document(void *context, const char *name, Error *error) {
    (void)context, (void)name, (void)error;
}

/* As in `Chi dorme[12] sogna`. */
static void drop_footnote_marks(char *line) {
    char *to = line;
    for (const char *from = line; *from;) {
        size_t digits = *from == '[' ? strspn(from + 1, ASCII_DIGITS) : 0;
        if (digits > 0 && digits <= FOOTNOTE_MOST_DIGITS && from[digits + 1] == ']') {
            from += digits + strlen("[]");
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
}

/* A piece of prose ends where a line does. */
static void give_lines(void *context, const char *text, size_t length, Error *error) {
    const ListSink *sink = context;
    Buffer line = {0};
    for (const char *end = text + length; text < end && !failed(error); text++) {
        buffer_truncate(&line, 0);
        buffer_add(&line, text, strcspn(text, "\n"), error);
        text += line.count;
        if (line.count > 0) {
            drop_footnote_marks(line.items);
        }
        if (!is_blank(buffer_text(&line))) {
            sink->entry(sink->context, &(ListEntry){.text = trim_spaces(line.items)}, error);
        }
    }
    buffer_free(&line);
}

/* Only on request or by its name: what else looks like HTML is the error page of a download. */
static bool is_markup(const TextFile *file, const char *format, const char *extension) {
    return file->input.format ? format_is(&file->input, format)
                              : path_has_extension(file->name, extension);
}

static void read_markup(TextFile *file, bool is_html, ListSink *sink, Error *error) {
    if (input_names_columns(&file->input)) {
        error_set(error, "HTML and XML have no columns to choose from");
    }
    CorpusSink lines = {.document = ignore_document, .prose = give_lines, .context = sink};
    CorpusWriter writer = {.sink = &lines};
    (is_html ? read_html_prose : read_xml_prose)(file, &writer, error);
    writer_end_document(&writer, error);
    writer_free(&writer);
}

/* After `headword:`, commas and semicolons are part of the text, even with no space after them. */
static Dialect dialect_of_entries(const TextFile *file, EntryKind kind) {
    Dialect dialect = dialect_of_list(file);
    const char *line = file->sample.items[0];
    bool is_left_open = !file->input.format && !input_names_columns(&file->input) &&
                        !path_has_extension(file->name, ".csv") && dialect.delimiter != '\t';
    bool starts_with_headword = line[strcspn(line, ":,;|\"#")] == ':';
    return kind == ENTRY_DEFINITION && is_left_open && starts_with_headword ? (Dialect){0}
                                                                            : dialect;
}

static void read_file(TextFile *file, void *context, Error *error) {
    const Input *input = &file->input;
    Reading *reading = context;
    ListSink sink = {pass_entry, reading};
    reading->entries = 0;
    bool is_html = is_markup(file, "html", ".html") || is_markup(file, "html", ".htm");
    if (is_html || is_markup(file, "xml", ".xml")) {
        read_markup(file, is_html, &sink, error);
    } else if (input->format ? format_is(input, "json jsonl") : looks_like_json(file)) {
        read_json_list(file, reading->kind, &sink, error);
    } else if (input->format ? format_is(input, "titles") : looks_like_titles(file)) {
        read_titles(file, &sink, error);
    } else if (!input->format && (looks_like_html(file) || looks_like_xml(file))) {
        error_set(error, "this is HTML or XML; if it is the list, give the option format "
                         "\"html\" or \"xml\"");
    } else {
        read_column(file, dialect_of_entries(file, reading->kind), reading->kind, &sink, error);
    }
    if (reading->entries == 0 && !failed(error)) {
        file->line = 0;
        error_set(error, "the file is empty: it has no entries");
    }
}

void list_read(const Input *input, EntryKind kind, const ListSink *sink, Error *error) {
    Reading reading = {.sink = sink, .kind = kind};
    format_check(input, "lines csv tsv titles json jsonl html xml", error);
    read_each_file(input, read_file, &reading, error);
    buffer_free(&reading.definition);
}
