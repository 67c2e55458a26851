/* Which character, if any, separates the cells of a text file. */
#ifndef LUDOLEX_LOADERS_RECORDS_DIALECT_H
#define LUDOLEX_LOADERS_RECORDS_DIALECT_H

#include "loaders/io/text_file.h"

/* What a header usually calls a list's entries. */
#define TEXT_COLUMN_NAMES                                                                          \
    "text entry phrase title proverb expression sentence testo frase "                             \
    "titolo proverbio proverbi espressione locuzione"

typedef struct {
    char delimiter; /* '\0' for one cell a line */
    bool has_quotes;
} Dialect;

/* For a file that should be a table: the delimiter that most lines agree on. The formats "csv",
 * "tsv" and "lines" narrow the choice. */
Dialect dialect_of_table(const TextFile *file);

/* For a file that may be plain lines, whose punctuation must not pass for a delimiter. */
Dialect dialect_of_list(const TextFile *file);

/* As in `id, text`, which shows that the delimiter parts cells in the lines below. */
bool first_line_names_text(const TextFile *file, char delimiter);

/* Whether a line before the first row is a comment or Excel's `sep=;`. */
bool is_table_preamble(const char *line);

#endif
