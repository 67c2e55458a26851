/* CoNLL-U and its elders, PAISÀ's annotated text among them: a row of 8 or 10 columns per word. */
#include <inttypes.h>

#include "base/strings.h"
#include "base/utf8.h"
#include "loaders/corpus/formats.h"
#include "loaders/corpus/structure.h"
#include "loaders/io/ascii.h"
#include "loaders/io/paths.h"
#include "loaders/markup/entities.h"

enum {
    ID,
    FORM,
    LEMMA,
    COARSE_TAG,
    FINE_TAG,
    FEATURES,
    HEAD,
    LEAST_COLUMNS = 8,
    MOST_COLUMNS = 10
};
enum { MOST_PARTS = 100 };

static const char UNIVERSAL_TAGS[] =
    "NOUN PUNCT DET ADP VERB ADJ PROPN PRON ADV AUX CCONJ SCONJ NUM INTJ PART SYM X CONJ";

/* The sentence so far. All but `words` serve to tell whether it is whole. */
typedef struct {
    int64_t words, range_end, farthest_head;
    size_t announced_characters, characters; /* in its `# text` and in its forms */
    bool has_comments, has_root;
} Sentence;

typedef struct {
    TextFile *file;
    CorpusWriter *writer;
    Structure structure;
    Sentence sentence;
    size_t columns; /* of the first row */
} Conll;

bool looks_like_conll(const TextFile *file) {
    bool has_conll_comment = false;
    for (size_t i = 0; i < file->sample.count; i++) {
        const char *line = file->sample.items[i];
        if (*line == '#') {
            has_conll_comment |= text_starts_with(line, "# sent_id") ||
                                 text_starts_with(line, "# text =") ||
                                 text_starts_with(line, "# newdoc");
        } else if (!is_blank(line) && !structure_mark(line)) {
            size_t id_length = strspn(line, ASCII_DIGITS "-");
            bool has_id = id_length > 0 && line[id_length] == '\t';
            if (has_id && count_tabs(line) + 1 >= LEAST_COLUMNS) {
                return true;
            }
            /* Some files of mere tokens are named .conllu too; a cut first row has no second. */
            if (has_id && !has_conll_comment && i + 1 < file->sample.count) {
                return false;
            }
            break;
        }
    }
    return has_conll_comment || path_has_extension(file->name, ".conllu");
}

static size_t count_letters(const char *text) {
    size_t count = 0;
    for (; *text; text = skip_spaces(text + 1)) {
        count += !utf8_is_continuation(*text) && !ascii_is_space(*text);
    }
    return count;
}

static void end_sentence(Conll *conll, Error *error) {
    if (conll->sentence.range_end > conll->sentence.words) {
        error_set(error, "the sentence is truncated: it ends inside a multiword token");
    }
    writer_end_sentence(conll->writer, error);
    conll->sentence = (Sentence){0};
}

static void take_comment(Conll *conll, const char *line, Error *error) {
    const char *key = skip_spaces(line + 1);
    const char *equals = strchr(key, '=');
    const char *value = equals ? skip_spaces(equals + 1) : "";
    size_t key_length = strcspn(key, " =");
    if (ascii_is_among(key, key_length, "newdoc")) {
        end_sentence(conll, error);
        value = *value ? value : conll->file->name;
        writer_start_document(conll->writer, value, strlen(value), error);
    } else if (ascii_is_among(key, key_length, "text")) {
        conll->sentence.announced_characters = count_letters(value);
    }
    conll->sentence.has_comments |= ascii_is_among(key, key_length, "newdoc sent_id text");
}

static const char *unless_absent(const char *field) {
    return text_equal(field, "_") ? "" : field;
}

static WordPart part_of(char *const *fields) {
    const char *coarse = unless_absent(fields[COARSE_TAG]);
    const char *fine = unless_absent(fields[FINE_TAG]);
    bool is_universal = ascii_is_among(coarse, strlen(coarse), UNIVERSAL_TAGS);
    return (WordPart){.lemma = unless_absent(fields[LEMMA]),
                      .tag = is_universal || !*fine ? coarse : fine,
                      .coarse_tag = is_universal || !*fine ? "" : coarse};
}

static void add_surface_word(Conll *conll, const char *form, Error *error) {
    if (!*form) {
        error_set(error, "the word has no form");
    }
    conll->sentence.characters += count_letters(form);
    writer_add_word(conll->writer, form, error);
}

static void take_word(Conll *conll, char *const *fields, Error *error) {
    Sentence *sentence = &conll->sentence;
    if (++sentence->words > sentence->range_end) {
        add_surface_word(conll, fields[FORM], error);
    }
    writer_add_part(conll->writer, part_of(fields), error);
    int64_t head = 0;
    if (text_to_integer(fields[HEAD], &head)) {
        sentence->has_root |= head == 0;
        sentence->farthest_head = head > sentence->farthest_head ? head : sentence->farthest_head;
    }
}

static void take_range(Conll *conll, const char *last, const char *form, Error *error) {
    Sentence *sentence = &conll->sentence;
    if (sentence->range_end > sentence->words || !text_to_integer(last, &sentence->range_end) ||
        sentence->range_end <= sentence->words ||
        sentence->range_end > sentence->words + MOST_PARTS) {
        error_set(error, "the range of this multiword token is not valid");
    }
    add_surface_word(conll, form, error);
}

static bool check_columns(Conll *conll, size_t count, Error *error) {
    size_t expected = conll->columns ? conll->columns : MOST_COLUMNS;
    if (count < (conll->columns ? conll->columns : LEAST_COLUMNS)) {
        error_set(error, "%sthe row has %zu of %zu tab-separated columns",
                  conll->file->line_is_cut ? "the file is truncated: " : "", count, expected);
    } else if (conll->columns && count > expected) {
        error_set(error, "the row has %zu tab-separated columns, not %zu", count, expected);
    }
    conll->columns = count;
    return !failed(error);
}

static void take_row(Conll *conll, char *line, Error *error) {
    char *fields[MOST_COLUMNS];
    size_t count = split_at_tabs(trim_spaces(line), fields, MOST_COLUMNS);
    if (!check_columns(conll, count, error) || strchr(fields[ID], '.')) {
        return; /* an ID with a dot is an empty node */
    }
    if (conll->structure.document_line) { /* between tags, as in PAISÀ, words may be escaped */
        replace_references(fields[FORM], error);
        replace_references(fields[LEMMA], error);
    }
    char *dash = strchr(fields[ID], '-');
    if (dash) {
        *dash = '\0';
    }
    int64_t id = 0;
    bool is_number = text_to_integer(fields[ID], &id);
    if (id == 1 && conll->sentence.words > 0) {
        end_sentence(conll, error); /* the blank line was left out */
    }
    if (!is_number || id != conll->sentence.words + 1) {
        error_set(error, "expected word %" PRId64 " of the sentence, not \"%s\"",
                  conll->sentence.words + 1, fields[ID]);
    } else if (dash) {
        take_range(conll, dash + 1, fields[FORM], error);
    } else {
        take_word(conll, fields, error);
    }
}

/* The format asks for a blank line after the last sentence, but editors drop it. So without one,
 * the sentence is refused only on evidence that more of it was to come. */
static bool is_cut_short(const Sentence *sentence) {
    return (sentence->has_comments && sentence->words == 0) ||
           sentence->characters < sentence->announced_characters ||
           sentence->farthest_head > sentence->words ||
           (sentence->farthest_head > 0 && !sentence->has_root);
}

void read_conll(TextFile *file, CorpusWriter *writer, Error *error) {
    Conll conll = {.file = file, .writer = writer};
    for (char *line; (line = text_file_line(file, error));) {
        if (*line == '#') {
            take_comment(&conll, line, error);
            conll.sentence.has_comments |= file->line_is_cut;
        } else if (is_blank(line)) {
            end_sentence(&conll, error);
        } else if (structure_mark(line)) {
            end_sentence(&conll, error);
            structure_follow(&conll.structure, line, file, writer, error);
        } else {
            take_row(&conll, line, error);
        }
    }
    structure_check_closed(&conll.structure, error);
    if (is_cut_short(&conll.sentence)) {
        error_set(error, "the file is truncated: it ends in the middle of a sentence");
    }
    end_sentence(&conll, error);
}
