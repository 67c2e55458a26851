/* Runs each .sql file of this folder, or those named as arguments, on a new database in memory.
 * Comments after a statement say what it must give:
 *
 *   --> a|b        a row; all of them must be listed, in order
 *   --> (none)     no rows
 *   --! words      an error whose message holds these words
 *
 * Any other statement must merely succeed. `.read PATH` runs another file as one statement. */
#include <glob.h>

#include "base/strings.h"
#include "tests/support/database.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

typedef struct {
    const char *path;
    sqlite3 *db;
    Buffer sql, expected;
    size_t line, expected_lines, checks, failures;
    bool complete, expects_error;
    Error error;
} Script;

static bool is_as_expected(const Script *script, int code, const char *output) {
    const char *expected = buffer_text(&script->expected);
    if (script->expects_error) {
        return code != SQLITE_OK && strstr(output, expected);
    }
    return code == SQLITE_OK &&
           (!script->expected_lines ||
            text_equal(output, text_equal(expected, "(none)") ? "" : expected));
}

static void run_pending(Script *script) {
    Buffer output = {0};
    int code = database_run(script->db, buffer_text(&script->sql), &output);
    if (!is_as_expected(script, code, buffer_text(&output))) {
        print_error("%s:%zu: expected%s:\n%s\n", script->path, script->line,
                    script->expects_error ? " an error" : "", buffer_text(&script->expected));
        print_error("got%s:\n%s\n", code == SQLITE_OK ? "" : " an error", buffer_text(&output));
        script->failures++;
    }
    buffer_free(&output);
    buffer_truncate(&script->sql, 0);
    buffer_truncate(&script->expected, 0);
    script->checks += script->expected_lines > 0;
    script->expected_lines = 0;
    script->complete = script->expects_error = false;
}

static void take_line(Script *script, const char *line, size_t number) {
    if (text_starts_with(line, "-->") || text_starts_with(line, "--!")) {
        require(script->complete);
        script->expects_error = line[2] == '!';
        buffer_format(&script->expected, &script->error, "%s%s",
                      script->expected_lines++ ? "\n" : "", line + (line[3] ? 4 : 3));
        return;
    }
    if (script->complete) {
        run_pending(script);
    }
    script->line = number;
    if (text_starts_with(line, ".read ")) {
        char *included = read_whole_file(line + strlen(".read "), NULL);
        buffer_add_text(&script->sql, included, &script->error);
        free(included);
        script->complete = true;
    } else {
        buffer_format(&script->sql, &script->error, "%s\n", line);
        script->complete = sqlite3_complete(buffer_text(&script->sql));
    }
}

static void run_script(void **state) {
    Script script = {.path = *state, .db = database_open(":memory:")};
    char *text = read_whole_file(script.path, NULL);
    size_t number = 0;
    for (char *line = text, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        take_line(&script, line, ++number);
    }
    run_pending(&script);
    free(text);
    buffer_free(&script.sql);
    buffer_free(&script.expected);
    database_close(script.db);
    assert_int_equal(script.failures, 0);
    assert_int_not_equal(script.checks, 0);
}

int main(int argument_count, char **arguments) {
    glob_t found = {0};
    if (glob("tests/sql/*.sql", 0, NULL, &found) != 0) { // NOLINT(concurrency-mt-unsafe)
        print_error("no scripts found: run this from the project's root\n");
        return 1;
    }
    char **paths = argument_count > 1 ? arguments + 1 : found.gl_pathv;
    size_t count = argument_count > 1 ? (size_t)argument_count - 1 : found.gl_pathc;
    struct CMUnitTest tests[count];
    for (size_t i = 0; i < count; i++) {
        tests[i] = (struct CMUnitTest){paths[i], run_script, NULL, NULL, paths[i]};
    }
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    globfree(&found);
    return failures;
}
