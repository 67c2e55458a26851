#include "base/random.h"
#include "base/strings.h"
#include "english/words.h"
#include "tests/support/database.h"
#include "tests/support/test.h"

static void assert_passages(const char *text, const char *expected) {
    Error error = {0};
    Arena arena = {0};
    Texts shown = {0};
    Passages passages = passages_split(text, &arena, &error);
    for (size_t i = 0; i < passages.count; i++) {
        const Passage *passage = &passages.items[i];
        ARENA_PUSH(&arena, &shown, &error,
                   arena_format(&arena, &error, "%s%.*s", passage->looks_like_heading ? "#" : "",
                                (int)passage->length, passage->text));
    }
    assert_string_equal(text_join(&arena, shown, "|", &error), expected);
    arena_free(&arena);
}

static void layout_and_punctuation_part_sentences(void **state) {
    (void)state;
    assert_passages("Roll. Move, e.g. to sq. 5! Done", "Roll.|Move, e.g. to sq. 5!|Done");
    assert_passages("SET UP\r\n- two players\r\n2) one die\r\n\r\n## How it ends\n",
                    "#SET UP|two players|one die|#How it ends");
    assert_passages("The first player to get a counter to square\n30. Then the game ends.",
                    "The first player to get a counter to square\n30.|Then the game ends.");
    assert_passages("\u00A0Roll.\u00A0Move.", "Roll.|Move.");
    assert_passages("3x3 grid\nno diagonals", "3x3 grid|no diagonals");
    assert_passages("Land on 3? Climb to 12! Who wins? You.",
                    "Land on 3? Climb to 12!|Who wins?|You.");
    assert_passages("\n---\n \n", "");
}

static void numbered_clauses_and_narrow_columns_are_followed(void **state) {
    (void)state;
    assert_passages("1.2 Roll.\nR3. Move.\nIV. Stop.\n(b) Win.\n[19:02] again\n§ 4 Rest.",
                    "Roll.|Move.|Stop.|Win.|again|Rest.");
    assert_passages("2.5 points are lost.", "2.5 points are lost.");
    assert_passages(
        "Two players take turns dropping a\ndisc into a grid of 7 columns and 6\nrows.",
        "Two players take turns dropping a\ndisc into a grid of 7 columns and 6\nrows.");
}

static void words_are_spelled_for_the_grammar(void **state) {
    (void)state;
    const char *text = "Don’t use **7×6** (six-sided), 1-40 -> Player1's CAFÉ 2.5";
    Error error = {0};
    Arena arena = {0};
    EnglishWords words = {0};
    Texts forms = {0};
    Stemmer *stemmer = stemmer_new(&error);
    english_words(stemmer, (Passage){.text = text, .length = strlen(text), .span = {1, 0}}, &words,
                  &arena, &error);
    for (size_t i = 0; i < words.count; i++) {
        ARENA_PUSH(&arena, &forms, &error, words.items[i].form);
    }
    assert_string_equal(text_join(&arena, forms, " ", &error),
                        "do not use 7 x 6 - six sided - , 1 to 40 to player 1 's café 2 . 5");
    require(words.count > 5);
    assert_int_equal(words.items[5].span.start, 15);
    stemmer_free(stemmer);
    arena_free(&arena);
}

#define RACE                                                                                       \
    "Two players, Red and Blue, take turns rolling a die and moving that many squares along a "    \
    "track of 30 squares. There is a rocket from 3 to 11. If you land on square 5 or 9, miss a "   \
    "turn. The first to reach or pass square 30 wins. "
#define LINES                                                                                      \
    "Two players take turns placing two stones on empty squares of a 5 x 5 grid, whose centre "    \
    "square is blocked. Four in a row wins, but three in a row loses. Diagonals don't count. "

/* However its words are shuffled, a text gives a tree that compiles or a question; never both. */
static void jumbled_rulebooks_compile_or_ask(void **state) {
    (void)state;
    Error error = {0};
    Arena arena = {0};
    Random random = random_new(7, 0);
    sqlite3 *db = database_open(":memory:");
    run_sql(db, "SELECT ludolex_init(); CREATE TABLE trees(tree)");
    Texts all = text_split(&arena, RACE LINES, " '", &error);
    for (int round = 0; round < 150; round++) {
        Texts words = text_split(&arena, round % 2 ? RACE : LINES, " ", &error);
        for (uint32_t edits = 1 + random_below(&random, 3); edits > 0; edits--) {
            const char *other = all.items[random_below(&random, (uint32_t)all.count)];
            words.items[random_below(&random, (uint32_t)words.count)] = edits % 2 ? "" : other;
        }
        char *sql = sqlite3_mprintf("INSERT INTO trees VALUES (rulebook_json(%Q))",
                                    text_join(&arena, words, " ", &error));
        run_sql(db, sql);
        sqlite3_free(sql);
    }
    assert_rows(db,
                "SELECT DISTINCT dialog_question(tree) IS NULL, EXISTS (SELECT 1 FROM "
                "tree_check(tree) WHERE severity <> 'assumed') FROM trees ORDER BY 1",
                "0|1\n1|0");
    assert_rows(db,
                "SELECT message FROM (SELECT gdl_emit(tree) AS gdl FROM trees "
                "WHERE dialog_question(tree) IS NULL LIMIT 999) JOIN gdl_validate(gdl)",
                "");
    database_close(db);
    arena_free(&arena);
}

static void reading_survives_allocation_failures(void **state) {
    (void)state;
    assert_survives_allocation_failures(
        "SELECT ludolex_init()",
        "SELECT tree_from_rulebook('race', '" RACE "Sadly, a frog that is hit, however, sulks.');"
        "SELECT dialog_question(tree_json(1)), count(*) FROM tree_facts(1)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layout_and_punctuation_part_sentences),
        cmocka_unit_test(numbered_clauses_and_narrow_columns_are_followed),
        cmocka_unit_test(words_are_spelled_for_the_grammar),
        cmocka_unit_test(jumbled_rulebooks_compile_or_ask),
        cmocka_unit_test(reading_survives_allocation_failures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
