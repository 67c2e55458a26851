#include "loaders/corpus.h"
#include "tests/loaders/transcript.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define ROW(id, form, lemma, tag, head)                                                            \
    id "\t" form "\t" lemma "\t" tag "\t_\t_\t" head "\t_\t_\t_\n"

// clang-format off
#define FIRST_SENTENCE \
    "# newdoc id = uno\n# sent_id = 1\n# text = Pala dell'altare\n" \
    ROW("1", "Pala", "pala", "NOUN", "0") \
    ROW("2-3", "dell'", "_", "_", "_") \
    ROW("2", "di", "di", "ADP", "4") \
    ROW("3", "l'", "il", "DET", "4") \
    ROW("3.1", "è", "essere", "AUX", "_") \
    ROW("4", "altare", "altare", "NOUN", "1")
#define SECOND_SENTENCE \
    "# newdoc id = due\n# text = Piove.\n" \
    ROW("1", "Piove", "piovere", "VERB", "0") \
    ROW("2", ".", "_", "PUNCT", "1")
// clang-format on

static const char CONLLU[] = FIRST_SENTENCE "\n" SECOND_SENTENCE "\n";
static const char CONLLU_READ[] =
    "[uno]Pala/pala/NOUN dell'/di/ADP+il/DET altare/altare/NOUN\n[due]Piove/piovere/VERB .//PUNCT\n";

static const char PAISA_RAW[] = "##\n# Un corpus.\n##\n<text id=\"7\" url=\"http://a/?b&c\">\n"
                                "Pane & vino < acqua.\n#1 in classifica\n</text>\n"
                                "<text id=\"8\">\n</text>\n<text id=\"9\">\nSale.\n</text>\n";

static const char VERTICAL[] =
    "<text id=\"a\">\n<s>\nI\tART\til\ncani\tNOUN\tcane\n<g/>\n"
    "<\tPUN\t<unknown>\n</s>\n<s>\nPiove\tVER:fin\tpiovere\n</s>\n</text>\n";

static void conllu_gives_surface_words(void **state) {
    (void)state;
    assert_reads(READ_CORPUS, input_of("a.txt", CONLLU), CONLLU_READ);
    assert_reads(READ_CORPUS, input_of("a.txt", FIRST_SENTENCE SECOND_SENTENCE), CONLLU_READ);
    assert_reads(READ_CORPUS,
                 input_of("a.txt", ROW("1", "Che", "_", "_", "_") ROW("2", "sete", "_", "_", "_")),
                 "[a.txt]Che sete");
}

/* A cut shows unless it falls between sentences, or in a column that is not read. */
static void conllu_cut_inside_a_sentence_is_refused(void **state) {
    (void)state;
    size_t first_end = strlen(FIRST_SENTENCE);
    size_t second_end = strlen(CONLLU) - 1;
    for (size_t length = 1; length < second_end - 1; length++) {
        if (length < first_end - 1 || length > first_end + 1) {
            Input cut = {.path = scratch_file("cut.conllu", CONLLU, length)};
            assert_refuses(READ_CORPUS, cut, "cut.conllu:");
            assert_refuses(READ_CORPUS, cut, "truncated");
        }
    }
    assert_refuses(READ_CORPUS, input_of("a", ROW("1", "Il", "il", "DET", "2")), "truncated");
}

static void malformed_conllu_names_the_line(void **state) {
    (void)state;
    assert_refuses(READ_CORPUS, input_of("a", ROW("1", "a", "a", "X", "0") "2\tb\tb\n\n"),
                   "a:2: the row has 3 of 10");
    assert_refuses(READ_CORPUS,
                   input_of("a", ROW("1", "a", "a", "X", "0") ROW("3", "b", "b", "X", "1")),
                   "a:2: expected word 2");
    assert_refuses(READ_CORPUS, input_of("a", ROW("1-0", "a", "a", "X", "0")), "a:1: the range");
    assert_refuses(READ_CORPUS, input_of("a", "# text = a\n1 a a X _ _ 0 root _ _\n\n"),
                   "a:2: the row has 1 of 10 tab-separated");
}

static void paisa_is_read_raw_and_annotated(void **state) {
    (void)state;
    assert_reads(READ_CORPUS, input_of("p", PAISA_RAW),
                 "[7]Pane & vino < acqua.\n\n#1 in classifica[9]Sale.");
    assert_reads(READ_CORPUS,
                 input_of("p", "# Un corpus.\n<text id=\"7\">\n1\tAl\ta\tE\tEA\t_\t0\tROOT\n"
                               "2\t.\t.\tF\tFS\t_\t1\tpunc\n\n</text>\n"),
                 "[7]Al/a/EA<E ././FS<F\n");
    assert_refuses(READ_CORPUS, input_of("p", "<text id=\"7\">\nPane e"),
                   "p:2: the file is truncated: the document that starts on line 1");
}

static void vertical_files_are_read_in_each_layout(void **state) {
    (void)state;
    assert_reads(READ_CORPUS, input_of("v", VERTICAL),
                 "[a]I/il/ART cani/cane/NOUN <//PUN\nPiove/piovere/VER:fin\n");
    assert_reads(READ_CORPUS, input_of("v", "sale\tsale\tNOUN\n.\t.\tSENT\ncani\tcane\tNOUN\n"),
                 "[v]sale/sale/NOUN ././SENT\ncani/cane/NOUN\n");
    assert_reads(READ_CORPUS, input_of("v", "A\tO\nRoma\tLOC\n\nOggi\tO\n"), "[v]A Roma\n\nOggi");
    assert_reads(READ_CORPUS, input_of("v.conllu", "0\tA\tO\n1\tRoma\tB-LOC\n\n0\tOggi\tO\n"),
                 "[v.conllu]A Roma\n\nOggi");
    assert_refuses(READ_CORPUS, input_of("v", "<s>\nI\tART\til\n"), "truncated");
}

static void paisa_tags_may_share_a_line_with_text(void **state) {
    (void)state;
    assert_reads(READ_CORPUS,
                 input_of("p", "<text id=\"1\">\nUno.</text>\n<text id=\"2\">Due.\n"
                               "</text><text id=\"3\">\nUn </text> chiude.</text> <text id=\"4\">"
                               "Quattro.</text>\n"),
                 "[1]Uno.[2]Due.[3]Un </text> chiude.[4]Quattro.");
}

static void references_between_tags_become_characters(void **state) {
    (void)state;
    Input raw =
        input_of("p", "<doc id=\"1\">\n&quot;S&igrave;&#148; &amp;lt; R&D; &lt;/doc>\n</doc>\n");
    assert_reads(READ_CORPUS, raw, "[1]\"Sì” &lt; R&D; </doc>");
    assert_read_survives_allocation_failures(READ_CORPUS, raw);
    assert_reads(READ_CORPUS,
                 input_of("v", "<s>\nl&apos;\tART\til\n&amp;\tCON\t&amp;\n&\tCON\te\n</s>\n"),
                 "[v]l'/il/ART &/&/CON &/e/CON\n");
    assert_reads(
        READ_CORPUS,
        input_of("c", "<text id=\"1\">\n" ROW("1", "po&apos;", "poco", "ADV", "0") "</text>\n"),
        "[1]po'/poco/ADV\n");
}

static void a_vertical_row_with_a_column_too_many_is_refused(void **state) {
    (void)state;
    assert_refuses(READ_CORPUS,
                   input_of("v", "<s>\nI\tx\tART\til\ncani\tN\tcane\ne\tC\te\ni\tART\til\n</s>\n"),
                   "v:2: the row has 4 tab-separated columns, not 3");
    assert_reads(READ_CORPUS, input_of("v", "I\tART\til\t\ncani\tN\tcane\n"),
                 "[v]I/il/ART cani/cane/N\n");
}

static void lemmas_lose_a_suffix_that_they_all_have(void **state) {
    (void)state;
    assert_reads(READ_CORPUS, input_of("v", "I\tART\til-x\ncani\tN\tcane-n\n"),
                 "[v]I/il/ART cani/cane/N\n");
    assert_reads(READ_CORPUS, input_of("v", "Il\til-x\tART\ncane\tcane-n\tN\n"),
                 "[v]Il/il/ART cane/cane/N\n");
    assert_reads(READ_CORPUS, input_of("v", "I\tART\til\nraggi-x\tN\traggio-x\n"),
                 "[v]I/il/ART raggi-x/raggio-x/N\n");
}

static void tables_json_and_markup_give_prose(void **state) {
    (void)state;
    Input speech = input_of("s", "A1\tbuona sera\nB2\tciao a te\n");
    speech.column = "2";
    assert_reads(READ_CORPUS, speech, "[s]buona sera\n\nciao a te");
    Input nested = input_of("j", "{\"q\": [{\"para\": \"Uno.\"}, {\"para\": \"Due.\"}]}\n");
    assert_refuses(READ_CORPUS, nested, "name one with the option column");
    nested.column = "para";
    assert_reads(READ_CORPUS, nested, "[j]Uno.\n\nDue.");
    assert_reads(READ_CORPUS, input_of("x", "<text>\n<p>Uno.</p>\n<p>Due.</p>\n</text>\n"),
                 "[x]Uno.\n\nDue.");
}

static void running_text_wins_over_titles_and_authors(void **state) {
    (void)state;
    static const char *const FILES[][2] = {
        {"t.csv", "id,title,text\n1,Mare,Il mare dorme.\n"},
        {"t.csv", "autore,contenuto\nAda,Il mare dorme.\n"},
        {"t.csv", "title,review_text\nMare,Il mare dorme.\n"},
        {"t.csv", "id,url,commento\nab,http://a/b,Il mare dorme.\n"},
        {"t.tsv", "id\ttext\tlabel\n1\tIl mare dorme.\tcalmo\n"},
        {"t.json", "{\"title\": \"Mare\", \"text\": \"Il mare dorme.\"}"},
        {"t.json", "{\"title\": \"Mare\", \"body\": \"Il mare dorme.\"}"},
        {"t.json", "{\"id\": \"ab\", \"title\": \"Il mare dorme.\", \"year\": 1990}"},
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Buffer expected = {0};
        buffer_format(&expected, &(Error){0}, "[%s]Il mare dorme.", FILES[i][0]);
        assert_reads(READ_CORPUS, input_of(FILES[i][0], FILES[i][1]), buffer_text(&expected));
        buffer_free(&expected);
    }
}

static void a_doubtful_column_is_asked_for(void **state) {
    (void)state;
    assert_refuses(READ_CORPUS, input_of("t.csv", "id,title,trama\n1,Mare,Il mare dorme.\n"),
                   "t.csv:1: several columns could hold the text; give its name or number with the "
                   "option column; the table starts with: id, title, trama");
    assert_refuses(READ_CORPUS, input_of("t.csv", "Ada,Il mare dorme.\n"), "several columns");
    assert_refuses(READ_CORPUS, input_of("j", "{\"title\": \"Mare\", \"trama\": \"Dorme.\"}"),
                   "j:1: the text could be under \"title\" or \"trama\"");
}

static void prose_is_not_taken_for_another_format(void **state) {
    (void)state;
    static const char *const TEXTS[] = {
        "<Vieni>, disse.\n", "[1] Una nota.\n",        "1\tPrimo punto\n",
        "Sì\nNo\n",          "\tRientro.\n\tAltro.\n", "Titolo\tMare\nIl mare\ndorme\nancora.\n"};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        Buffer expected = {0};
        buffer_format(&expected, &(Error){0}, "[t]%s", TEXTS[i]);
        assert_reads(READ_CORPUS, input_of("t", TEXTS[i]), buffer_text(&expected));
        buffer_free(&expected);
    }
}

static void format_option_overrides_detection(void **state) {
    (void)state;
    Input input = input_of("t", "a\tb\n");
    input.format = "text";
    assert_reads(READ_CORPUS, input, "[t]a\tb\n");
    input.format = "docx";
    assert_refuses(READ_CORPUS, input, "the formats are json, jsonl,");
}

typedef struct {
    const char *ending;
    size_t pieces, bytes;
} Pieces;

static void ignore_document(void *context, const char *name, Error *error) {
    (void)context, (void)name, (void)error;
}

static void check_piece(void *context, const char *text, size_t length, Error *error) {
    (void)error;
    Pieces *pieces = context;
    assert_in_range(length, strlen(pieces->ending), 1 << 20);
    assert_string_equal(text + length - strlen(pieces->ending), pieces->ending);
    pieces->pieces++;
    pieces->bytes += length;
}

static void long_prose_comes_in_pieces_that_end_well(void **state) {
    (void)state;
    static const char *const UNITS[][2] = {
        {"una riga\ne poi più\n\n", "\n\n"}, {"solo righe\n", "\n"}, {"parole ", " "}, {"€", "€"}};
    for (size_t i = 0; i < COUNT_OF(UNITS); i++) {
        Buffer text = {0};
        Error error = {0};
        while (text.count < 1200000) {
            buffer_add_text(&text, UNITS[i][0], &error);
        }
        Input input = input_of("long", buffer_text(&text));
        Pieces pieces = {.ending = UNITS[i][1]};
        corpus_read(&input, &(CorpusSink){ignore_document, check_piece, NULL, &pieces}, &error);
        assert_no_error(&error);
        assert_int_equal(pieces.bytes, text.count);
        assert_true(pieces.pieces > 1);
        buffer_free(&text);
    }
}

static void failed_allocations_are_reported(void **state) {
    (void)state;
    assert_read_survives_allocation_failures(READ_CORPUS, input_of("a", CONLLU));
    assert_read_survives_allocation_failures(READ_CORPUS, input_of("a", PAISA_RAW));
    assert_read_survives_allocation_failures(READ_CORPUS, input_of("a", VERTICAL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(conllu_gives_surface_words),
        cmocka_unit_test(conllu_cut_inside_a_sentence_is_refused),
        cmocka_unit_test(malformed_conllu_names_the_line),
        cmocka_unit_test(paisa_is_read_raw_and_annotated),
        cmocka_unit_test(vertical_files_are_read_in_each_layout),
        cmocka_unit_test(paisa_tags_may_share_a_line_with_text),
        cmocka_unit_test(references_between_tags_become_characters),
        cmocka_unit_test(a_vertical_row_with_a_column_too_many_is_refused),
        cmocka_unit_test(lemmas_lose_a_suffix_that_they_all_have),
        cmocka_unit_test(tables_json_and_markup_give_prose),
        cmocka_unit_test(running_text_wins_over_titles_and_authors),
        cmocka_unit_test(a_doubtful_column_is_asked_for),
        cmocka_unit_test(prose_is_not_taken_for_another_format),
        cmocka_unit_test(format_option_overrides_detection),
        cmocka_unit_test(long_prose_comes_in_pieces_that_end_well),
        cmocka_unit_test(failed_allocations_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
