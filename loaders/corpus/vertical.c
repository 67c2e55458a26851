/* A token a line: the Corpus Workbench's form, tag and lemma, and files of tokens that have no
 * tags or only those of named entities. */
#include "base/strings.h"
#include "loaders/corpus/formats.h"
#include "loaders/corpus/structure.h"
#include "loaders/io/ascii.h"
#include "loaders/markup/entities.h"

enum { MOST_COLUMNS = 4, ROW_MOST_BYTES = 256, NO_COLUMN = MOST_COLUMNS };

/* What the sample's rows have in common. */
typedef struct {
    size_t rows, numbered_rows;
    size_t rows_of_width[ROW_MOST_BYTES], columns; /* the commonest width */
    size_t entity_tags[MOST_COLUMNS], like_first[MOST_COLUMNS], suffixed[MOST_COLUMNS];
    bool has_marks;
} Survey;

typedef struct {
    size_t form, tag, lemma; /* the last two may be NO_COLUMN */
    bool lemmas_have_suffixes;
} Layout;

static bool is_entity_tag(const char *tag) {
    return text_equal(tag, "O") || text_starts_with(tag, "B-") || text_starts_with(tag, "I-") ||
           ascii_is_among(tag, strlen(tag), "PER LOC ORG MISC");
}

/* The Sketch Engine adds a letter for the part of speech to a lemma: `carta-n`. */
static bool cut_suffix(char *lemma) {
    size_t length = strlen(lemma);
    bool has_suffix = length > 2 && lemma[length - 2] == '-' && lemma[length - 1] >= 'a' &&
                      lemma[length - 1] <= 'z';
    if (has_suffix) {
        lemma[length - 2] = '\0';
    }
    return has_suffix;
}

static void survey_row(Survey *survey, const char *line) {
    char copy[ROW_MOST_BYTES];
    char *fields[MOST_COLUMNS];
    survey->rows++;
    if (strlen(line) >= sizeof copy) {
        return;
    }
    memcpy(copy, line, strlen(line) + 1);
    char *row = trim_spaces(copy);
    if (strchr(row, ' ') || (*row == '<' && strstr(row, "</"))) {
        return;
    }
    size_t count = split_at_tabs(row, fields, MOST_COLUMNS);
    if (++survey->rows_of_width[count] > survey->rows_of_width[survey->columns]) {
        survey->columns = count;
    }
    survey->numbered_rows += count > 1 && !fields[0][strspn(fields[0], ASCII_DIGITS)];
    for (size_t i = 1; i < count && i < MOST_COLUMNS; i++) {
        survey->entity_tags[i] += is_entity_tag(fields[i]);
        survey->suffixed[i] += cut_suffix(fields[i]);
        survey->like_first[i] += ascii_equal(fields[i], fields[0]);
    }
}

static bool is_comment(const char *line) {
    return *line == '#' && !strchr(line, '\t') && strchr(line, ' ');
}

static Survey survey_of(const TextFile *file) {
    Survey survey = {0};
    for (size_t i = 0; i < file->sample.count; i++) {
        const char *line = file->sample.items[i];
        if (structure_mark(line)) {
            survey.has_marks |= structure_mark(line) == MARK_SENTENCE && ascii_find(line, "<s");
        } else if (!is_blank(line) && !is_comment(line)) {
            survey_row(&survey, line);
        }
    }
    return survey;
}

bool looks_like_vertical(const TextFile *file) {
    Survey survey = survey_of(file);
    bool is_regular =
        survey.rows > 0 && survey.rows_of_width[survey.columns] * 4 >= survey.rows * 3;
    return is_regular && (survey.columns > 1 || survey.has_marks);
}

static Layout layout_of(const Survey *survey) {
    size_t form = survey->numbered_rows * 2 > survey->rows;
    Layout layout = {.form = form, .tag = NO_COLUMN, .lemma = NO_COLUMN};
    if (form + 1 < survey->columns && survey->entity_tags[form + 1] * 2 <= survey->rows) {
        layout.tag = form + 1;
        layout.lemma = form + 2 < survey->columns ? form + 2 : NO_COLUMN;
    }
    /* Some put the lemma first: it is the column that often repeats the form. */
    if (form == 0 && layout.lemma == 2 && survey->like_first[1] > survey->like_first[2]) {
        layout = (Layout){.form = 0, .lemma = 1, .tag = 2};
    }
    layout.lemmas_have_suffixes =
        layout.lemma != NO_COLUMN && survey->suffixed[layout.lemma] * 4 >= survey->rows * 3;
    return layout;
}

/* Of the `count` fields that a line was split into, up to the last that is not blank. */
static size_t count_filled(const char *field, size_t count) {
    size_t filled = 0;
    for (size_t i = 0; i < count; i++, field += strlen(field) + 1) {
        filled = is_blank(field) ? filled : i + 1;
    }
    return filled;
}

static void take_row(TextFile *file, char *line, size_t columns, Layout layout,
                     CorpusWriter *writer, Error *error) {
    char *fields[MOST_COLUMNS + 1] = {[NO_COLUMN] = ""};
    size_t count = split_at_tabs(line, fields, MOST_COLUMNS);
    if (count < columns) {
        error_set(error, "%sthe row has %zu of %zu tab-separated columns",
                  file->line_is_cut ? "the file is truncated: " : "", count, columns);
        return;
    }
    if (count > columns && columns > 0 && count_filled(line, count) > columns) {
        error_set(
            error,
            "the row has %zu tab-separated columns, not %zu: remove a tab, or give every row as many",
            count, columns);
        return;
    }
    for (size_t i = 0; i < count && i < MOST_COLUMNS; i++) {
        replace_references(fields[i], error);
        fields[i] = trim_spaces(fields[i]);
    }
    if (layout.lemmas_have_suffixes) {
        cut_suffix(fields[layout.lemma]);
    }
    const char *lemma = fields[layout.lemma];
    bool has_lemma = !ascii_is_among(lemma, strlen(lemma), "_ <unknown> @card@ @ord@");
    if (*fields[layout.form]) {
        writer_add_word(writer, fields[layout.form], error);
        writer_add_part(writer, (WordPart){has_lemma ? lemma : "", fields[layout.tag], ""}, error);
    }
    if (text_equal(fields[layout.tag], "SENT")) { /* TreeTagger's only mark of a sentence's end */
        writer_end_sentence(writer, error);
    }
}

void read_vertical(TextFile *file, CorpusWriter *writer, Error *error) {
    Survey survey = survey_of(file);
    Layout layout = layout_of(&survey);
    Structure structure = {0};
    for (char *line; (line = text_file_line(file, error));) {
        if (structure_mark(line)) {
            structure_follow(&structure, line, file, writer, error);
        } else if (is_blank(line)) {
            writer_end_sentence(writer, error);
        } else if (!is_comment(line)) {
            take_row(file, line, survey.columns, layout, writer, error);
        }
    }
    structure_check_closed(&structure, error);
}
