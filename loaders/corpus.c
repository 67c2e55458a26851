#include "loaders/corpus.h"

#include <string.h>

#include "loaders/corpus/formats.h"
#include "loaders/io/paths.h"
#include "loaders/markup/markup.h"
#include "loaders/records/column.h"
#include "loaders/records/json_list.h"
#include "loaders/records/json_records.h"

static void add_paragraph(void *writer, const ListEntry *entry, Error *error) {
    writer_add_prose(writer, entry->text, strlen(entry->text), error);
    writer_add_gap(writer, GAP_PARAGRAPH);
}

static void read_json_prose(TextFile *file, CorpusWriter *writer, Error *error) {
    read_json_list(file, ENTRY_PARAGRAPH, &(ListSink){add_paragraph, writer}, error);
}

static void read_table_prose(TextFile *file, CorpusWriter *writer, Error *error) {
    read_column(file, dialect_of_list(file), ENTRY_PARAGRAPH, &(ListSink){add_paragraph, writer},
                error);
}

static bool is_table(const TextFile *file) {
    bool is_headed_tsv =
        first_line_names_text(file, '\t') && dialect_of_list(file).delimiter == '\t';
    return file->input.column || (is_headed_tsv && !looks_like_vertical(file));
}

static bool is_named_csv(const TextFile *file) {
    return path_has_extension(file->name, ".csv");
}

/* In the order of detection: the line-based formats start like XML. */
static const TextFormat FORMATS[] = {
    {"json", looks_like_json, read_json_prose},
    {"jsonl", NULL, read_json_prose},
    {"tsv", is_table, read_table_prose},
    {"conllu", looks_like_conll, read_conll},
    {"csv", is_named_csv, read_table_prose},
    {"html", looks_like_html, read_html_prose},
    {"vertical", looks_like_vertical, read_vertical},
    {"paisa", looks_like_paisa, read_paisa},
    {"xml", looks_like_xml, read_xml_prose},
    {"markdown", looks_like_markdown, read_markdown},
    {"text", NULL, read_plain_text},
};

void corpus_read(const Input *input, const CorpusSink *sink, Error *error) {
    read_in_formats(input, FORMATS, COUNT_OF(FORMATS), sink, error);
}
