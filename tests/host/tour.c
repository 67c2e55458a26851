#include "tests/host/tour.h"

#include "base/hash.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define FILES "'tests/host/files/"
#define COIN                                                                                       \
    "'(role a) (role random) (side 0) (side 100) (init start) (<= (legal a (call ?s)) (side ?s))"  \
    " (<= (legal random (toss ?s)) (side ?s)) (<= (sees a ?m) (does random ?m))"                   \
    " (<= (next won) (does a (call ?s)) (does random (toss ?s))) (<= terminal (not (true start)))" \
    " (<= (goal a 100) (true won)) (<= (goal a 0) (not (true won)))'"
#define TOSS COIN ", '[\"start\"]', '[\"(call 0)\", \"(toss 0)\"]'"

static const char *const READING[] = {
    "SELECT ludolex_version()",
    "SELECT read_text(" FILES "page.html')",
    "SELECT * FROM read_lines(" FILES "[g-p]*')",
    "SELECT text_normalize('CITTA'' È  Là')",
    "SELECT * FROM text_words('Date l’ÈRA a Roma. Il pozzo zorvix 1,5 o 2.5.')",
    "SELECT * FROM text_words('It is HIS turn.', 'en')",
    "SELECT * FROM corpus_words",
    "SELECT * FROM list_entries",
    "SELECT * FROM mwe_rules(NULL, '{\"min_confidence\": 0.25, \"min_lift\": 1.5}')",
    "SELECT * FROM mwe_occurrences('DET N -> V', 'la carta', 'dare')",
    "SELECT * FROM word_links",
    "SELECT * FROM ghigliottina_rank('MIELE, citta, banca')",
    "SELECT * FROM ghigliottina_rank('miele, banca', 3, 'pmi')",
    "SELECT * FROM ghigliottina_rank('capo, banca', 3, 'robospierre')",
    "SELECT * FROM ghigliottina_explain('miele, città', 'luna')",
    "SELECT ghigliottina_clues('1º / S. Martino / carta di credito,')",
    "SELECT * FROM ghigliottina_explain('il 1º, carta di miele', 'luna')",
    "SELECT ghigliottina_make('luna', 7)",
    "SELECT * FROM extract_rules('A LADDER goes from 3 to 11.')",
    "SELECT * FROM rulebook_sentences('# Caffè' || char(10, 10) || 'Roll a die. It wobbles.')",
    "SELECT rulebook_json('Miss two turns.', '{\"method\": \"maxent\", \"threshold\": 0.25}')",
    "SELECT * FROM semantic_parse('foursome', 'NUM')",
    "SELECT tree_json(1)",
    "SELECT * FROM tree_check(1)",
    "SELECT * FROM tree_facts(3)",
    "SELECT * FROM tree_compare(2, 2)",
    "SELECT tree_describe(3)",
    "SELECT tree_dot(1)",
    "SELECT tree_html(1)",
    "SELECT dialog_question(2)",
    "SELECT gdl_emit(1)",
    "SELECT * FROM gdl_validate('(ROLE À) (<= (p ?x) (not (q ?x)))')",
    "SELECT gdl_roles(" COIN ")",
    "SELECT gdl_initial(" COIN ")",
    "SELECT * FROM gdl_legal(" COIN ", '[\"START\"]')",
    "SELECT gdl_next(" TOSS ")",
    "SELECT * FROM gdl_sees(" TOSS ")",
    "SELECT gdl_terminal(" COIN ", '[\"won\"]')",
    "SELECT * FROM gdl_goals(" COIN ", '[\"won\"]')",
    "SELECT * FROM gdl_wellformed(" COIN ")",
    "SELECT * FROM gdl_perft(" COIN ", 2)",
    "SELECT * FROM gdl_playouts(" COIN ", 5000, 1, '{\"threads\": 2}')",
    "SELECT gdl_best_move(" COIN ", '[\"start\"]', 'a', '{\"seconds\": 60.5, \"playouts\": 99}')",
};

static const char *const WRITING[] = {
    "SELECT lexicon_load(" FILES "lexicon.tsv')",
    "SELECT source_load('films', 'titles', " FILES "titles.csv')",
    "SELECT source_load('page', 'corpus', " FILES "page.html')",
    "SELECT source_query('glossary', 'phrases', 'SELECT ''miele di ape'' AS text, 0.5 AS weight')",
    "SELECT tagger_train('[\"stories\"]')",
    "SELECT source_drop('sayings')",
    "SELECT ghigliottina_build()",
    "SELECT ghigliottina_games_load('more', " FILES "games.xml')",
    "SELECT ghigliottina_train('[\"practice\"]')",
    "SELECT tree_from_rulebook('gold', 'Roll again.', 'keywords')",
    "SELECT maxent_train('[2]')",
    "SELECT tree_from_json('copy', tree_json(1))",
    "SELECT dialog_say(3, 'Make it 5 high.')",
    "SELECT dialog_start('new')",
    "SELECT tree_drop(4)",
};

const Tour READERS = {READING, COUNT_OF(READING)};
const Tour WRITERS = {WRITING, COUNT_OF(WRITING)};

const char *world_path(void) {
    static const char *path;
    if (!path) {
        path = scratch_path("world.db");
        sqlite3 *db = database_open(":memory:");
        char *script = read_whole_file("tests/host/world.sql", NULL);
        run_sql(db, script);
        free(script);
        run_sql(db, "VACUUM INTO scratch_path('world.db')");
        database_close(db);
    }
    return path;
}

sqlite3 *world_open(void) {
    sqlite3 *original = database_open(world_path());
    sqlite3 *db = database_copy(original);
    database_close(original);
    return db;
}

static void add_row(sqlite3_stmt *statement, sqlite3_str *text) {
    for (int i = 0; i < sqlite3_column_count(statement); i++) {
        if (sqlite3_column_type(statement, i) == SQLITE_FLOAT) {
            sqlite3_str_appendf(text, "%!.17g|", sqlite3_column_double(statement, i));
        } else {
            sqlite3_str_appendf(text, "%Q|", sqlite3_column_text(statement, i));
        }
    }
    sqlite3_str_appendall(text, "\n");
}

bool tour_run(sqlite3 *db, Tour tour, Buffer *transcript) {
    bool worked = true;
    sqlite3_str *text = sqlite3_str_new(NULL);
    for (size_t i = 0; i < tour.count; i++) {
        sqlite3_str_appendf(text, "%s\n", tour.calls[i]);
        sqlite3_stmt *statement = NULL;
        int code = sqlite3_prepare_v2(db, tour.calls[i], -1, &statement, NULL);
        while (statement && (code = sqlite3_step(statement)) == SQLITE_ROW) {
            add_row(statement, text);
        }
        if (code != SQLITE_DONE) {
            sqlite3_str_appendf(text, "failed: %s\n", sqlite3_errmsg(db));
            worked = false;
        }
        sqlite3_finalize(statement);
    }
    char *whole = sqlite3_str_finish(text);
    buffer_add_text(transcript, whole, &(Error){0});
    sqlite3_free(whole);
    return worked;
}

void assert_same_transcript(const Buffer *expected, const Buffer *got) {
    const char *left = buffer_text(expected);
    const char *right = buffer_text(got);
    size_t line = 0;
    for (size_t i = 0; left[i] || right[i]; i++) {
        if (left[i] != right[i]) {
            fail_test("expected:\n%.300s\ngot:\n%.300s", left + line, right + line);
        }
        line = left[i] == '\n' ? i + 1 : line;
    }
}

uint64_t database_hash(sqlite3 *db) {
    sqlite3_int64 size = 0;
    unsigned char *pages = sqlite3_serialize(db, "main", &size, 0);
    require(pages);
    uint64_t hash = hash_bytes(pages, (size_t)size);
    sqlite3_free(pages);
    return hash;
}
