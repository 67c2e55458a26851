#include "tests/loaders/transcript.h"
#include "tests/support/test.h"

static Input with_columns(Input input, const char *column, const char *weight_column) {
    input.column = column;
    input.weight_column = weight_column;
    return input;
}

static void lines_with_punctuation_stay_whole(void **state) {
    (void)state;
    static const char *const LISTS[] = {
        "Chi dorme, sogna\nChi corre, suda\nChi ride, vive\n",
        "Chi dorme; sogna\nChi corre; suda\n",
        "Uno,due\n",
        "Tre virgola 1,5\nCirca 2,5\n",
        "Uno,due\nTre\nQuattro\n",
        "\"Detto\" e fatto\n\"Mai chiuso\nAltro\n",
        "titolo\n[Rec]\n",
    };
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        assert_reads(READ_LIST, input_of("list.txt", LISTS[i]), LISTS[i]);
    }
    assert_reads(READ_LIST, input_of("l.csv", LISTS[0]), LISTS[0]);
    assert_reads(READ_LIST, input_of("l.txt", "\n  uno \u00A0\n\n \ndue"), "uno\ndue\n");
    assert_reads(READ_LIST, input_of("l.csv", "proverbio\n\"Chi va, va\"\nChi sta, sta\nNo\n"),
                 "Chi va, va\nChi sta, sta\nNo\n");
}

static void tables_are_read_as_spreadsheets_save_them(void **state) {
    (void)state;
    static const char *const TABLES[] = {
        "Name,Votes\n\"Sale, pepe\",1.5\n\"Il \"\"Re\"\"\",20\n",
        "Name;Votes\nSale, pepe;1,5\n\"Il \"\"Re\"\"\";20\n",
        "sep=;\nName;Votes;\nSale, pepe;1,5;\n;;\nIl \"Re\";2e1;\n",
        "My films,,\n,,\nid,NAME,votes\n1,\"Sale, pepe\",\"1,5\"\n2,Il \"Re\",20",
        "# exported\nVotes\tName\n1.5\tSale, pepe\n20\tIl \"Re\"\n",
        "```csv\nName,Votes\n\"Sale, pepe\",1.5\nIl \"Re\",20\n```\n",
        "Name, Votes\n\"Sale, pepe\", 1.5\nIl \"Re\", 20\n",
        "“Name”,“Votes”\n“Sale, pepe”,“1.5”\n“Il \"Re\"”,20\n",
    };
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        assert_reads(READ_LIST, with_columns(input_of("t", TABLES[i]), "name", "votes"),
                     "Sale, pepe=1.5\nIl \"Re\"=20\n");
    }
}

static void columns_and_headers_are_found(void **state) {
    (void)state;
    Input headed = input_of("headed", "film,voti\nAlfa,3\nBeta,\n");
    assert_reads(READ_LIST, with_columns(headed, "1", "2"), "Alfa=3\nBeta\n");
    assert_reads(READ_LIST, headed, "Alfa\nBeta\n");
    assert_reads(READ_LIST, input_of("t", "id,weight,text\n1,2,Alfa\n"), "Alfa=2\n");
    assert_reads(READ_LIST, input_of("t", "Film,Stats\nname,votes\nAlfa,3\n"), "Alfa\n");
    assert_reads(READ_LIST, input_of("t", "text, weight\nAlfa, 3\n"), "Alfa=3\n");
    assert_reads(READ_LIST, input_of("t", "id, text\n1,\"A, b\"\n2, Beta\n"), "A, b\nBeta\n");
    assert_reads(READ_LIST, input_of("t", "1,Alfa\n2,Beta\n"), "Alfa\nBeta\n");
    assert_reads(READ_LIST, input_of("t", "\"A\nB\",x\nC,y\n"), "A\nB\nC\n");
    assert_reads(READ_LIST, with_columns(input_of("t", "\"a\tUno\nb\tDue\textra\n"), "2", NULL),
                 "Uno\nDue\n");
    assert_refuses(READ_LIST, with_columns(headed, "titolo", NULL),
                   "no column \"titolo\"; the table starts with: film, voti");
    assert_refuses(READ_LIST, with_columns(headed, "3", NULL), "no column \"3\"");
    assert_refuses(READ_LIST, with_columns(headed, "0", NULL), "no column \"0\"");
}

static void bad_tables_name_the_line(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"text,weight\nA,1\n\"B,2\nC,3\n", "t.csv:3: a quoted cell is never closed"},
        {"text,weight\nA,1\nB", "t.csv:3: the file is truncated"},
        {"text,weight\nA,1\nB,C,2\nD,1\n", "t.csv:3: the row has 3 cells, not 2"},
        {"text,weight\nA,molto\nB,2\n", "t.csv:2: the weight must be a number"},
        {"text,weight\nA,-1\n", "t.csv:2: the weight must be a number"},
        {"text,weight\nA,1e400\n", "t.csv:2: the weight must be a number"},
        {"text;weight\nA;1.234\n", "t.csv:2: the weight \"1.234\" is ambiguous"},
        {"text,weight\n", "t.csv: the file is empty"},
        {"<html><p>Not found</p></html>", "t.csv: this is HTML or XML"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_refuses(READ_LIST, input_of("t.csv", CASES[i][0]), CASES[i][1]);
    }
}

static void wikimedia_titles_lose_their_qualifiers(void **state) {
    (void)state;
    assert_reads(READ_LIST, input_of("t", "page_title\nIl_ponte_(film_1999)\n(Non)_so\nA,B\n"),
                 "Il ponte\n(Non) so\nA,B\n");
    assert_reads(READ_LIST, input_of("t", "page_namespace\tpage_title\n0\tIl_ponte\n2\tUtente\n"),
                 "Il ponte\n");
    assert_reads(READ_LIST, input_of("t", "\nPAGE_TITLE \nIl_ponte_(film) \n"), "Il ponte\n");
    assert_refuses(READ_LIST, input_of("t", "page_namespace\tpage_title\n0\tUno\nDue\n"),
                   "t:3: a row of a title dump");
    assert_refuses(READ_LIST, input_of("t", "page_title\nUno\tDue\n"),
                   "t:2: a row of a title dump");
}

static void each_block_of_markup_is_an_entry(void **state) {
    (void)state;
    Input page = input_of("l.html", "<ul><li>Chi <b>va</b>,\nva<li>Citt&agrave;<br>Tre</ul>");
    assert_reads(READ_LIST, page, "Chi va, va\nCittà\nTre\n");
    assert_refuses(READ_LIST, with_columns(page, "1", NULL), "have no columns");
    assert_reads(READ_LIST,
                 input_of("n.html", "<li>Chi va<sup>[1]</sup>, va[23]<li>[4]<li>[Rec] [2007]"),
                 "Chi va, va\n[Rec] [2007]\n");
    Input unnamed = input_of("l", "<films><film>Uno</film>\n<film>Due e tre</film></films>");
    assert_refuses(READ_LIST, unnamed, "give the option format");
    unnamed.format = "xml";
    assert_reads(READ_LIST, unnamed, "Uno\nDue e tre\n");
    assert_refuses(READ_LIST, input_of("l.xml", "<a><b>Uno</b>\n<b>Due</a>"), "l.xml:2: ");
    assert_read_survives_allocation_failures(READ_LIST, page);
}

static const char KAIKKI[] =
    "{\"word\": \"pala\", \"lang_code\": \"it\", \"senses\": [{\"text\": \"no\"}], "
    "\"derived\": [{\"word\": \"paletta\"}], \"proverbs\": [{\"word\": \"pala d'altare\"}]}\n"
    "{\"word\": \"spade\", \"lang_code\": \"en\"}\n";

static void json_lists_are_read(void **state) {
    (void)state;
    assert_reads(READ_LIST, input_of("j", KAIKKI), "pala\npaletta\npala d'altare\n");
    assert_reads(READ_LIST, with_columns(input_of("j", KAIKKI), "proverbs", NULL),
                 "pala d'altare\n");
    assert_reads(READ_LIST, input_of("j", "[\"a]\\\"\", \"citt\\u00e0\", null, 1984]"),
                 "a]\"\ncittà\n1984\n");
    assert_reads(READ_LIST, with_columns(input_of("j", "[{\"t\": \"A\", \"n\": 2.5}]"), "t", "n"),
                 "A=2.5\n");
    assert_refuses(READ_LIST, input_of("j.json", "```json\n[]\n```"), "j.json:1: JSON cannot hold");
    assert_reads(READ_LIST, input_of("j.js", "var all = [\"a\", \"b\"];\n"), "a\nb\n");
    assert_refuses(READ_LIST, input_of("j", "[\"\\ud83d\"]"), "j:1: a JSON string holds only half");
    assert_refuses(READ_LIST, input_of("j", "{\"text\": \"a\"}\n\n{\"text\" \"b\"}\n"),
                   "j:3: the JSON that starts on this line is malformed");
    assert_refuses(READ_LIST, input_of("j", "[\"a\",\n\"b\" \"c\"]"), "j:2: the JSON is malformed");
    assert_refuses(READ_LIST, input_of("j", "[\"a\",\n\"b\""), "j:2: the JSON is truncated");
}

#define IN_LANGUAGE(word, code) "{\"word\": \"" word "\", \"lang_code\": \"" code "\"}\n"

static void language_codes_are_read_as_typed(void **state) {
    (void)state;
    assert_reads(READ_LIST, input_of("j", IN_LANGUAGE("a", " IT ") IN_LANGUAGE("b", "it.")),
                 "a\nb\n");
    assert_reads(READ_LIST, input_of("j", IN_LANGUAGE("a", "it-IT") IN_LANGUAGE("b", "ita")),
                 "a\nb\n");
    assert_reads(READ_LIST, input_of("j", IN_LANGUAGE("a", "itl") IN_LANGUAGE("b", "")), "b\n");
    assert_refuses(READ_LIST, input_of("j", IN_LANGUAGE("a", "it") IN_LANGUAGE("b", "i t")),
                   "j:2: lang_code \"i t\" is not the code of a language");
    assert_refuses(READ_LIST, input_of("j", IN_LANGUAGE("a", "en")),
                   "no record whose lang_code is \"it\"; one has \"en\"");
}

static void ids_are_not_taken_for_entries(void **state) {
    (void)state;
    static const char *const TABLES[] = {
        "key\ttitleType\tmainTitle\tyear\nk01\tshort\tAlfa\t1990\nk02\tfilm\tBeta\t1991\n",
        "codice,genere,titolo_italiano\nx,giallo,Alfa\ny,rosa,Beta\n",
        "id,film\nabc,Alfa\ndef,Beta\n",
        "Q12,2001-02-03 10:00,http://a/b,Alfa\nQ13,2001-02-04 11:00,http://a/c,Beta\n",
    };
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        assert_reads(READ_TITLES, input_of("t", TABLES[i]), "Alfa\nBeta\n");
    }
    assert_reads(READ_TITLES, input_of("t", "U2,rock\nAlfa,pop\n"), "U2\nAlfa\n");
}

static void the_kind_chooses_between_title_and_text(void **state) {
    (void)state;
    static const char *const FILES[] = {"text,title\nUn detto,Alfa\n",
                                        "title,text\nAlfa,Un detto\n",
                                        "{\"text\": \"Un detto\", \"title\": \"Alfa\"}",
                                        "{\"title\": \"Alfa\", \"text\": \"Un detto\"}"};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_reads(READ_TITLES, input_of("t", FILES[i]), "Alfa\n");
        assert_reads(READ_LIST, input_of("t", FILES[i]), "Un detto\n");
    }
}

static void rows_that_may_be_shifted_are_refused(void **state) {
    (void)state;
    assert_refuses(READ_LIST, input_of("t", "id,text,votes\n1,Alfa,5\nBeta,6\n3,Gamma,7\n"),
                   "t:3: the row has 2 of 3 cells: add an empty cell");
    assert_refuses(READ_LIST, input_of("t", "text\tweight\tyear\nAlfa\t5\t1990\nBeta\t1991\n"),
                   "t:3: the row has 2 of 3 cells");
    assert_refuses(READ_LIST, input_of("t", "text\tyear\n1\tAlfa\t1990\n"),
                   "t:2: the row has 3 cells, not 2: remove a tab");
    assert_reads(READ_LIST, input_of("t", "text\tweight\nAlfa\t5\nBeta\n"), "Alfa=5\nBeta\n");
}

static void a_dot_before_three_digits_needs_other_decimals(void **state) {
    (void)state;
    assert_refuses(READ_LIST, input_of("t", "text\tweight\nA\t90\nB\t12.500\n"),
                   "t:3: the weight \"12.500\" is ambiguous");
    assert_reads(READ_LIST, input_of("t", "text,weight\nA,7.125\nB,0.250\n"), "A=7.125\nB=0.25\n");
    assert_reads(READ_LIST, input_of("j", "{\"text\": \"A\", \"weight\": 7.125}"), "A=7.125\n");
    assert_refuses(READ_LIST, input_of("j", "{\"text\": \"A\", \"weight\": \"7.125\"}"),
                   "ambiguous");
}

static void the_outermost_key_is_the_column(void **state) {
    (void)state;
    Input films = input_of("j", "{\"by\": {\"name\": \"Ada\"}, \"name\": \"Alfa\"}\n"
                                "{\"cast\": [{\"name\": \"Ugo\"}], \"name\": \"Beta\"}\n");
    assert_reads(READ_LIST, with_columns(films, "name", NULL), "Alfa\nBeta\n");
    assert_reads(READ_LIST, with_columns(films, "$.cast.name", NULL), "Ugo\n");
    Input wrapped = input_of("w", "{\"name\": \"Miei\", \"all\": [{\"name\": \"Alfa\"}]}");
    assert_refuses(READ_LIST, with_columns(wrapped, "name", NULL), "give the option column a path");
    assert_refuses(READ_TITLES,
                   input_of("t", "{\"title\": \"Miei\", \"all\": [{\"title\": \"A\"}]}"),
                   "give the option column a path");
    assert_reads(READ_LIST, with_columns(wrapped, "$.all.name", NULL), "Alfa\n");
    assert_reads(READ_LIST, with_columns(wrapped, "$.name", NULL), "Miei\n");
}

static void a_record_without_the_key_is_refused(void **state) {
    (void)state;
    Input late = input_of("j", "{\"text\": \"a\"}\n{\"text\": null}\n{\"txet\": \"b\"}\n");
    assert_refuses(READ_LIST, late, "j:3: the record lacks the key \"text\"");
    Input early = input_of("k", "{\"by\": {\"name\": \"a\"}}\n{\"name\": \"b\"}\n");
    assert_refuses(READ_LIST, with_columns(early, "name", NULL), "k:1: the record lacks the key");
}

static const char SENSES[] =
    "{\"title\": \"Pale\", \"redirect\": \"pala\"}\n"
    "{\"word\": \"pala\", \"lang_code\": \"it\", \"synonyms\": [{\"word\": \"badile\"}], \"senses\": ["
    "{\"glosses\": [\"attrezzo\"], \"derived\": [{\"word\": \"pala eolica\"}]}, "
    "{\"glosses\": [\"definizione mancante\"]}, {\"glosses\": [\"dipinto\"]}, "
    "{\"glosses\": [\"voce di palare\"], \"form_of\": []}]}\n"
    "{\"lang_code\": \"it\", \"senses\": [{\"glosses\": [\"senza parola\"]}]}\n";

static void wiktionary_gives_senses_and_no_redirects(void **state) {
    (void)state;
    Input extract = input_of("j", SENSES);
    assert_reads(READ_LIST, extract, "pala\npala eolica\n");
    assert_reads(READ_LIST, with_columns(extract, "word", NULL), "pala\n");
    assert_reads(READ_DEFINITIONS, extract, "pala: attrezzo\npala: dipinto\n");
    assert_read_survives_allocation_failures(READ_DEFINITIONS, extract);
}

static void definitions_keep_their_headwords(void **state) {
    (void)state;
    static const char *const FILES[] = {
        "faro: torre,luce\nremo: pala,asta\n",
        "faro\ttorre,luce\nremo\tpala,asta\n",
        "1;torre,luce;faro\n2;pala,asta;remo\n",
        "definizione;soluzione\ntorre,luce;faro\npala,asta;remo\n",
        "voce\tnote\tsignificato\nfaro\tm\ttorre,luce\nremo\tm\tpala,asta\nvela\tf\t\n",
        "text\tsource\nfaro: torre,luce\tmio\nremo: pala,asta\tmio\n",
        "[{\"word\": \"faro\", \"definition\": \"torre,luce\"}, \"remo: pala,asta\"]",
        "[{\"glosses\": [\"torre,luce\"], \"lemma\": \"faro\"}, {\"text\": \"remo: pala,asta\"}]",
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        assert_reads(READ_DEFINITIONS, input_of("d", FILES[i]),
                     "faro: torre,luce\nremo: pala,asta\n");
    }
    static const char *const UNUSUAL[] = {"a\tb\tc\nm\tfaro\ttorre\n",
                                          "{\"a\": \"m\", \"b\": \"faro\", \"c\": \"torre\"}"};
    for (size_t i = 0; i < COUNT_OF(UNUSUAL); i++) {
        Input input = with_columns(input_of("d", UNUSUAL[i]), "c", NULL);
        input.headword_column = "b";
        assert_reads(READ_DEFINITIONS, input, "faro: torre\n");
    }
}

static void half_a_definition_is_refused(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"faro: torre\nremo\n", "d:2: the definition lacks its headword or its text"},
        {"word,definition\nfaro,torre\n,pala\n", "d:3: the definition lacks"},
        {"definition,source\ntorre,mio\n", "d:2: the definition lacks"},
        {"{\"definition\": \"torre\"}", "d:1: the definition lacks"},
        {"{\"word\": \"faro\"}", "no text under the key \"definition\""},
        {"faro\tnome\tuna torre\n", "d:1: several columns could hold the headword"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_refuses(READ_DEFINITIONS, input_of("d", CASES[i][0]), CASES[i][1]);
    }
}

static void lexicons_are_read(void **state) {
    (void)state;
    assert_reads(READ_LEXICON,
                 input_of("l", "\"\t\"\tPON\n#\t#\tSYM\ncani\tcane\tNOUN-M:p\nse se CON\n"),
                 "\"/\"/PON/0\n#/#/SYM/0\ncani/cane/NOUN-M:p/0\nse/se/CON/0\n");
    assert_reads(READ_LEXICON, input_of("l", "Le mie parole\nva\tandare\tV\n"), "va/andare/V/0\n");
    assert_reads(READ_LEXICON, input_of("l", "di 90\nl' 7\n"), "di/-/-/90\nl'/-/-/7\n");
    assert_reads(READ_LEXICON, input_of("l", "a 5\n,,, 4\nb 3\nc 2\nd 1\n"),
                 "a/-/-/5\n,,,/-/-/4\nb/-/-/3\nc/-/-/2\nd/-/-/1\n");
    assert_reads(READ_LEXICON, input_of("l", "     90 di\n      7 cane\n"),
                 "di/-/-/90\ncane/-/-/7\n");
    assert_reads(READ_LEXICON, input_of("l", "Lessico\nTag;Lemma;Form;Count\nN;cane;cani;4\n"),
                 "cani/cane/N/4\n");
    assert_refuses(READ_LEXICON, input_of("l", "cani\tcane\tN\ngatti\tga"),
                   "l:2: the file is truncated");
    assert_refuses(READ_LEXICON, input_of("l", "cane\ngatto\n"), "l:1: a lexicon's rows are");
    assert_refuses(READ_LEXICON, input_of("l", "di 9\ncane 1.200\n"),
                   "l:2: the frequency \"1.200\"");
    assert_refuses(READ_LEXICON, input_of("l", "di 9\ncane 1.5\n"), "l:2: the frequency must be");
}

static void failed_allocations_are_reported(void **state) {
    (void)state;
    assert_read_survives_allocation_failures(READ_LIST, input_of("a", "text,weight\n\"A\nB\",1\n"));
    assert_read_survives_allocation_failures(READ_LIST, input_of("a", KAIKKI));
    assert_read_survives_allocation_failures(READ_LEXICON, input_of("a", "di 90\nla 7\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_with_punctuation_stay_whole),
        cmocka_unit_test(tables_are_read_as_spreadsheets_save_them),
        cmocka_unit_test(columns_and_headers_are_found),
        cmocka_unit_test(bad_tables_name_the_line),
        cmocka_unit_test(wikimedia_titles_lose_their_qualifiers),
        cmocka_unit_test(each_block_of_markup_is_an_entry),
        cmocka_unit_test(json_lists_are_read),
        cmocka_unit_test(language_codes_are_read_as_typed),
        cmocka_unit_test(ids_are_not_taken_for_entries),
        cmocka_unit_test(the_kind_chooses_between_title_and_text),
        cmocka_unit_test(rows_that_may_be_shifted_are_refused),
        cmocka_unit_test(a_dot_before_three_digits_needs_other_decimals),
        cmocka_unit_test(the_outermost_key_is_the_column),
        cmocka_unit_test(a_record_without_the_key_is_refused),
        cmocka_unit_test(wiktionary_gives_senses_and_no_redirects),
        cmocka_unit_test(definitions_keep_their_headwords),
        cmocka_unit_test(half_a_definition_is_refused),
        cmocka_unit_test(lexicons_are_read),
        cmocka_unit_test(failed_allocations_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
