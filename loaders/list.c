#include "loaders/list.h"

#include "base/strings.h"
#include "loaders/markup/markup.h"
#include "loaders/records/column.h"
#include "loaders/records/format_option.h"
#include "loaders/records/json_list.h"
#include "loaders/records/json_records.h"

static const char TITLES_HEADER[] = "page_title";
static const char NAMESPACED_TITLES_HEADER[] = "page_namespace\tpage_title";

/* A sink that counts what it passes on. */
typedef struct {
    const ListSink *sink;
    size_t entries;
} Tally;

static void count_entry(void *context, const ListEntry *entry, Error *error) {
    Tally *tally = context;
    tally->entries++;
    tally->sink->entry(tally->sink->context, entry, error);
}

static bool looks_like_titles(const TextFile *file) {
    const char *first = file->sample.items[0];
    return text_equal(first, TITLES_HEADER) || text_equal(first, NAMESPACED_TITLES_HEADER);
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
    for (char *line; (line = text_file_line(file, error));) {
        char *tab = strchr(line, '\t');
        if (tab ? text_starts_with(line, "0\t") : !text_equal(line, TITLES_HEADER)) {
            ListEntry entry = {.text = plain_title(tab ? tab + 1 : line)};
            if (*entry.text) {
                sink->entry(sink->context, &entry, error);
            }
        }
    }
}

static void read_file(TextFile *file, void *context, Error *error) {
    const Input *input = &file->input;
    Tally tally = {.sink = context};
    ListSink sink = {count_entry, &tally};
    if (input->format ? format_is(input, "json jsonl") : looks_like_json(file)) {
        read_json_list(file, &sink, error);
    } else if (input->format ? format_is(input, "titles") : looks_like_titles(file)) {
        read_titles(file, &sink, error);
    } else if (!input->format && (looks_like_html(file) || looks_like_xml(file))) {
        error_set(error, "this is HTML or XML, not a list; take its text out with read_text(), or "
                         "give the option format \"lines\"");
    } else {
        read_column(file, dialect_of_list(file), &sink, error);
    }
    if (tally.entries == 0 && !failed(error)) {
        file->line = 0;
        error_set(error, "the file is empty: it has no entries");
    }
}

void list_read(const Input *input, const ListSink *sink, Error *error) {
    ListSink copy = *sink;
    format_check(input, "lines csv tsv titles json jsonl", error);
    read_each_file(input, read_file, &copy, error);
}
