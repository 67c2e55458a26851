#include <sys/stat.h>

#include "tests/loaders/transcript.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static void assert_markdown(const char *markdown, const char *expected) {
    assert_reads(READ_PROSE, input_of("a.md", markdown), expected);
}

static void plain_text_stays_as_it_is(void **state) {
    (void)state;
    static const char KIF[] = ";; # A *game*\n\n(<= (next ?x)   (true ?x))\n- [a](b) &amp;\n";
    assert_reads(READ_PROSE, input_of("a.kif", KIF), KIF);
}

static const char MARKDOWN[] = "---\ntitle: Race\n---\n# The *Race* #\nSet up\n------\n"
                               "Roll a die\nand move to square\n30. Then stop.\n"
                               "1. Pick a **pawn**\n   of any colour\n2. Roll\n"
                               "   * again on a six\n\n> - [x] Win\n\n"
                               "| Roll | Move |\n|---|--:|\n| 1 | none |\n\n"
                               "```text\n X |  O\n```\n<!-- a\n\n# note -->\n[rules]: http://a/b\n";

static void markdown_blocks_become_paragraphs(void **state) {
    (void)state;
    assert_markdown(MARKDOWN, "The Race\n\nSet up\n\nRoll a die\nand move to square\n30. Then stop."
                              "\n\nPick a pawn\nof any colour\n\nRoll\n\nagain on a six\n\nWin\n\n"
                              "Roll | Move\n\n1 | none\n\n X |  O");
    assert_reads(READ_PROSE, input_of("rules", "# Race\n\n- Roll\n- Move\n"),
                 "Race\n\nRoll\n\nMove");
}

static void markdown_marks_go_and_text_stays(void **state) {
    (void)state;
    assert_markdown("A [**big** die](http://a/b_(c)) ![logo](x.png)and [![b](c)](d)[more][r].",
                    "A big die and more.");
    assert_markdown("_One_, __two__, ***three***, ~~four~~, `a*b`, <b>five</b>, *six\nseven*.",
                    "One, two, three, four, a*b, five, six\nseven.");
    assert_markdown("\\*a\\* &egrave; &#215; &#xD7; <https://a.b>", "*a* è × × https://a.b");
    static const char LITERAL[] = "3*3, 2 * 4, max_turns, a < b > c, <name>, R&D; [1][2], '*', ~5";
    assert_markdown(LITERAL, LITERAL);
}

static const char HTML[] =
    "<!DOCTYPE html><html><head><title>T</title><style>p{}</style></head>"
    "<body><nav>Home</nav><h1>Citt&agrave;</h1><p>Un <b>da</b>do\n  e<br>via"
    "<script>if (a<b) go()</script><ul><li>uno<li>due</ul>"
    "<table><tr><th>a<th>b<tr><td>1<td>2</table><pre>x  y</pre></body></html>";

static void html_keeps_its_breaks(void **state) {
    (void)state;
    assert_reads(READ_PROSE, input_of("a", HTML),
                 "Città\n\nUn dado e\nvia\n\nuno\n\ndue\n\na | b\n\n1 | 2\n\nx  y");
    assert_reads(READ_PROSE, input_of("a", "<meta charset=\"iso-8859-15\"><p>1 \xA4"), "1 €");
    assert_reads(READ_PROSE, input_of("a", "<meta charset=\"iso-8859-1\"><p>sì"), "sì");
}

static void cut_html_is_refused_unless_named(void **state) {
    (void)state;
    Input cut = input_of("a", "<html><body><p>Roll a");
    assert_refuses(READ_PROSE, cut, "the page is truncated: </html> is missing");
    cut.format = "html";
    assert_reads(READ_PROSE, cut, "Roll a");
    assert_refuses(READ_PROSE, input_of("a", "<p>Roll <a href=\"x"), "it ends inside a tag");
}

static const char XML[] =
    "<?xml version=\"1.0\"?>\n<!DOCTYPE TEI [<!ENTITY re \"il <hi>re</hi>\">]>"
    "<TEI xmlns=\"urn:x\"><teiHeader><title>T</title></teiHeader><text>"
    "<head>Capo I</head><p><who>Ada</who> vide &re;, poi &re; &amp; "
    "<![CDATA[<lei>]]>.</p></text></TEI>";

static void xml_blocks_are_told_from_inline_elements(void **state) {
    (void)state;
    assert_reads(READ_PROSE, input_of("a", XML), "Capo I\n\nAda vide il re, poi il re & <lei>.");
    assert_reads(READ_PROSE, input_of("a", "<r><x>Un <y>da</y>do</x><x>Due</x></r>"),
                 "Un dado\n\nDue");
    assert_reads(READ_PROSE, input_of("a", "\n<?xml version='1.0' encoding='UTF-16'?><r>sì</r>"),
                 "sì");
    assert_reads(READ_PROSE, input_of("a", "<!DOCTYPE r SYSTEM \"r.dtd\"><r>s&igrave;</r>"), "sì");
}

static void references_to_control_codes_are_windows_1252(void **state) {
    (void)state;
    assert_reads(READ_PROSE, input_of("a", "<p>&#147;l&#146;ora&#x94; &#128;&#176;<b>°</b>"),
                 "“l’ora” €°°");
    assert_markdown("l&#146;ora &#12a;", "l’ora &#12a;");
}

static void tei_gives_one_reading_in_whole_words(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"<p>Un <choice>\n<sic>ddo</sic>\n<corr>dado</corr>\n</choice>, <sic>ub</sic> re</p>",
         "Un dado, ub re"},
        {"<p><choice><expan>dottor</expan><abbr>dr</abbr></choice> Neri</p>", "dottor Neri"},
        {"<p>pe<lb break='no'/>dina, ca-\n <lb n='2' break='no'/>\n sella<lb break='yes'/>e</p>",
         "pedina, casella\ne"},
        {"<quiz><choice><b>un</b> dado</choice><choice>due</choice></quiz>", "un dado\n\ndue"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_reads(READ_PROSE, input_of("a.xml", CASES[i][0]), CASES[i][1]);
    }
}

static void notes_follow_their_paragraph(void **state) {
    (void)state;
    Input noted =
        input_of("a.xml", "<div><p>Il dado<note><p>Un cubo.</p><p>D'osso.</p></note> è "
                          "<note>Ormai.</note>tratto.</p><note>Fine.</note><p>Poi.</p></div>");
    assert_reads(READ_PROSE, noted,
                 "Il dado è tratto.\n\nUn cubo. D'osso.\n\nOrmai.\n\nFine.\n\nPoi.");
    assert_read_survives_allocation_failures(READ_PROSE, noted);
    assert_reads(READ_PROSE, input_of("a.xml", "<r>Il <note>Uno.</note>dado</r>"),
                 "Il dado\n\nUno.");
}

static void rtf_is_refused_by_name(void **state) {
    (void)state;
    assert_refuses(READ_PROSE, input_of("a.txt", "{\\rtf1 Roll a die.}"),
                   "a.txt: RTF files cannot be read");
}

static void bad_xml_is_refused(void **state) {
    (void)state;
    for (size_t length = strlen("<?xml"); length < strlen(XML); length++) {
        assert_refuses(READ_PROSE, (Input){.path = scratch_file("cut", XML, length)}, "the XML is");
    }
    assert_refuses(READ_PROSE, input_of("a", "<r>\n<a>x</b>\n</r>\n"), "a:2: the XML is malformed");
}

static void xml_entities_are_contained(void **state) {
    (void)state;
    Buffer xml = {0};
    Error error = {0};
    buffer_format(&xml, &error, "<!DOCTYPE r [<!ENTITY e SYSTEM \"%s\">]><r>a &e;</r>",
                  scratch_file("outside.txt", "outside", strlen("outside")));
    assert_refuses(READ_PROSE, input_of("a", buffer_text(&xml)), "not defined");
    buffer_truncate(&xml, 0);
    buffer_add_text(&xml, "<!DOCTYPE r [<!ENTITY e0 \"ha\">", &error);
    for (int i = 0; i < 40; i++) {
        buffer_format(&xml, &error, "<!ENTITY e%d \"&e%d;&e%d;\">", i + 1, i, i);
    }
    buffer_add_text(&xml, "]><r>&e40;</r>", &error);
    assert_refuses(READ_PROSE, input_of("a", buffer_text(&xml)), "the XML is malformed");
    buffer_free(&xml);
}

static void long_markup_loses_nothing_between_blocks(void **state) {
    (void)state;
    Buffer markup = {0};
    Buffer expected = {0};
    Error error = {0};
    buffer_add_text(&markup, "<html>", &error);
    for (int i = 0; i < 9000; i++) {
        buffer_format(&markup, &error, "<p>€è %d<b>à</b> <i>“ù”</i></p>", i * 7);
        buffer_format(&expected, &error, "%s€è %dà “ù”", i ? "\n\n" : "", i * 7);
    }
    buffer_add_text(&markup, "</html>", &error);
    Input input = input_of("a", buffer_text(&markup));
    assert_reads(READ_PROSE, input, buffer_text(&expected));
    input.format = "xml";
    assert_reads(READ_PROSE, input, buffer_text(&expected));
    buffer_free(&markup);
    buffer_free(&expected);
}

static void install_pdftotext(const char *script) {
    assert_int_equal(chmod(scratch_file("bin/pdftotext", script, strlen(script)), S_IRWXU), 0);
}

/* The program is optional, so scripts stand in for it. This changes PATH, and so runs last. */
static void pdf_goes_through_pdftotext(void **state) {
    (void)state;
    Input pdf = input_of("-a; b.pdf", "%PDF-1.4 body\n");
    assert_int_equal(setenv("PATH", scratch_path("bin"), 1), 0); // NOLINT(concurrency-mt-unsafe)
    assert_refuses(READ_PROSE, pdf, "b.pdf: reading a PDF needs the pdftotext program");
    install_pdftotext("#!/bin/sh\nread -r line; printf '%s\\n\\f%s' \"${line#* }\" \"$*\"\n");
    assert_reads(READ_PROSE, pdf, "body\n\n-enc UTF-8 - -");
    install_pdftotext("#!/bin/sh\necho part; exit 1\n");
    assert_refuses(READ_PROSE, pdf, "pdftotext cannot read this PDF");
    install_pdftotext("#!/bin/sh\nprintf '\\f'\n");
    assert_refuses(READ_PROSE, pdf, "the PDF has no text");
}

static void failed_allocations_are_reported(void **state) {
    (void)state;
    assert_read_survives_allocation_failures(READ_PROSE, input_of("a.md", MARKDOWN));
    assert_read_survives_allocation_failures(READ_PROSE, input_of("a", HTML));
    assert_read_survives_allocation_failures(READ_PROSE, input_of("a", XML));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_text_stays_as_it_is),
        cmocka_unit_test(markdown_blocks_become_paragraphs),
        cmocka_unit_test(markdown_marks_go_and_text_stays),
        cmocka_unit_test(html_keeps_its_breaks),
        cmocka_unit_test(cut_html_is_refused_unless_named),
        cmocka_unit_test(xml_blocks_are_told_from_inline_elements),
        cmocka_unit_test(references_to_control_codes_are_windows_1252),
        cmocka_unit_test(tei_gives_one_reading_in_whole_words),
        cmocka_unit_test(notes_follow_their_paragraph),
        cmocka_unit_test(rtf_is_refused_by_name),
        cmocka_unit_test(bad_xml_is_refused),
        cmocka_unit_test(xml_entities_are_contained),
        cmocka_unit_test(long_markup_loses_nothing_between_blocks),
        cmocka_unit_test(failed_allocations_are_reported),
        cmocka_unit_test(pdf_goes_through_pdftotext),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
