#include "loaders/records/dialect.h"

#include "base/strings.h"
#include "loaders/io/ascii.h"
#include "loaders/io/paths.h"
#include "loaders/records/format_option.h"

enum { MOST_COUNTED = 64 };

/* How one candidate delimiter fares in the sample. */
typedef struct {
    char delimiter;
    size_t lines;
    size_t agreeing;    /* lines that have it the commonest number of times, other than none */
    size_t per_line;    /* that number */
    size_t punctuating; /* lines where it only ever comes before a space and a word */
    size_t present;
} Evidence;

bool is_table_preamble(const char *line) {
    return (*line == '#' && line[1] == ' ') || text_equal(line, "#") ||
           (ascii_starts_with(line, "sep=") && strlen(line) == strlen("sep=;"));
}

/* Counts the delimiter outside quotes, which may have opened on an earlier line. */
static size_t count_in_line(const char *line, char delimiter, bool *in_quotes, bool *is_tight) {
    size_t count = 0;
    for (const char *at = line; *at; at++) {
        if (*at == '"' && delimiter != '\t') {
            *in_quotes = !*in_quotes && (at == line || strchr(",;|\" ", at[-1]));
        } else if (*at == delimiter && !*in_quotes) {
            count++;
            bool follows_quote = at > line && at[-1] == '"';
            bool in_number = at > line && ascii_is_digit(at[-1]) && ascii_is_digit(at[1]);
            *is_tight |= delimiter == '\t' || follows_quote ||
                         (at[1] == ' ' ? ascii_is_digit(at[2]) : !in_number);
        }
    }
    return count;
}

static Evidence weigh(const TextFile *file, char delimiter) {
    Evidence evidence = {.delimiter = delimiter};
    size_t lines_with[MOST_COUNTED + 1] = {0};
    size_t count = 0;
    bool in_quotes = false;
    bool is_tight = false;
    for (size_t i = 0; i < file->sample.count; i++) {
        const char *line = file->sample.items[i];
        if (is_blank(line) || (evidence.lines == 0 && is_table_preamble(line))) {
            continue;
        }
        count += count_in_line(line, delimiter, &in_quotes, &is_tight);
        if (in_quotes && i + 1 < file->sample.count) {
            continue;
        }
        count = count < MOST_COUNTED ? count : MOST_COUNTED;
        evidence.lines++;
        evidence.present += count > 0;
        evidence.punctuating += count > 0 && !is_tight;
        if (count > 0 && ++lines_with[count] >= evidence.agreeing) {
            evidence.agreeing = lines_with[count];
            evidence.per_line = count;
        }
        count = 0;
        is_tight = false;
    }
    return evidence;
}

/* A tie goes to the earlier one: a comma is the likeliest to be part of the text. */
static Evidence best_of(const TextFile *file, const char *delimiters) {
    Evidence best = {0};
    for (; *delimiters; delimiters++) {
        Evidence evidence = weigh(file, *delimiters);
        if (evidence.agreeing > best.agreeing) {
            best = evidence;
        }
    }
    return best;
}

static bool is_csv(const TextFile *file) {
    return format_is(&file->input, "csv") || path_has_extension(file->name, ".csv");
}

static Evidence best_delimiter(const TextFile *file) {
    return best_of(file, format_is(&file->input, "csv") ? ";,|" : "\t;,|");
}

/* Not on all: titles may stand above the table, and a cut row may end it. */
static bool is_on_most_lines(const Evidence *evidence) {
    return evidence->present > 0 && evidence->present * 2 >= evidence->lines;
}

Dialect dialect_of_table(const TextFile *file) {
    if (format_is(&file->input, "lines")) {
        return (Dialect){0};
    }
    if (format_is(&file->input, "tsv")) {
        return (Dialect){'\t', true};
    }
    Evidence best = best_delimiter(file);
    bool is_short_and_wide = best.per_line > 2 && best.agreeing * 4 >= best.lines;
    if (is_on_most_lines(&best) || is_short_and_wide) {
        return (Dialect){best.delimiter, true};
    }
    return (Dialect){'\0', is_csv(file)};
}

bool first_line_names_text(const TextFile *file, char delimiter) {
    const char *line = file->sample.items[0];
    const char ends[] = {delimiter, '\0'};
    bool names_text = false;
    for (const char *cell = line; cell; cell = strchr(cell, delimiter)) {
        cell = skip_spaces(cell + (*cell == delimiter));
        names_text |= ascii_is_among(cell, strcspn(cell, ends), TEXT_COLUMN_NAMES);
    }
    return names_text && strchr(line, delimiter);
}

Dialect dialect_of_list(const TextFile *file) {
    Dialect table = dialect_of_table(file);
    const Input *input = &file->input;
    if (!table.delimiter || format_is(&file->input, "tsv") || input->weight_column ||
        input->headword_column) {
        return table;
    }
    Evidence best = weigh(file, table.delimiter);
    bool is_punctuation = best.punctuating * 2 > best.present;
    bool is_everywhere = best.agreeing == best.lines && best.lines > 1;
    bool is_table = false;
    if (table.delimiter == '\t') {
        is_table = is_on_most_lines(&best);
    } else if (is_everywhere && first_line_names_text(file, table.delimiter)) {
        is_table = true;
    } else if (is_csv(file) || input->column) {
        is_table = !is_punctuation || (is_everywhere && input->column);
    } else {
        is_table = !is_punctuation && best.lines > 1 && best.agreeing * 4 >= best.lines * 3;
    }
    return is_table ? table : (Dialect){'\0', is_csv(file)};
}
