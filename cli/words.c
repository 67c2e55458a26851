/* The word game: solve, quiz and evaluate. */
#include "cli/commands.h"
#include "cli/database.h"
#include "cli/output.h"
#include "cli/paths.h"
#include "cli/terminal.h"

#define MODEL_OPTION                                                                               \
    OPTION("model", "NAME", .help = "Rank with learned, robospierre or pmi",                       \
           .choices = "learned robospierre pmi")

enum { GUESSES = 3 };

static void print_evidence(App *app, const char *word) {
    set_text(app, "word", word);
    set_integer(app, "width", (int64_t)terminal_width(app->talk));
    print_columns(app, app->talk, sql_rows(app, "@evidence_lines"));
}

/* Gives back the quotes that the shell took from a clue of several words. A comma after them stays
 * outside. */
static const char *requoted(App *app, const char *operand) {
    int length = (int)strlen(operand);
    while (length > 0 && strchr(",; ", operand[length - 1])) {
        length--;
    }
    bool needs_quotes = memchr(operand, ' ', (size_t)length) && !strchr(operand, '"');
    return needs_quotes ? format(app, "\"%.*s\"%s", length, operand, operand + length) : operand;
}

/* As JSON. The library tells the clues apart, and a lone operand may hold them all. */
static const char *clues_given(App *app) {
    Texts typed = {0};
    for (size_t i = 0; i < app->operands.count; i++) {
        const char *operand = app->operands.items[i];
        if (!operand[strspn(operand, " \t\r\n")]) {
            usage_error(app, "clue %zu is empty", i + 1);
        }
        push(app, &typed, app->operands.count > 1 ? requoted(app, operand) : operand);
    }
    set_text(app, "typed", join(app, typed, " "));
    Attempt split = sql_attempt(app, "SELECT ghigliottina_clues(:typed)");
    if (split.refusal) {
        usage_error(app, "%s", split.refusal);
    }
    return split.text;
}

static void run_solve(App *app) {
    open_links(app);
    set_text(app, "clues", clues_given(app));
    Rows answers = sql_rows(app, "@solve");
    print_json(app, "@answers_json");
    for (size_t row = 0; row < answers.count && !wants_json(app); row++) {
        const char *word = cell_text(answers, row, 0);
        say(app, "%zu. %s  %s", row + 1, styled(app, stdout, "1", word),
            styled(app, stdout, "2", cell_text(answers, row, 1)));
        print_evidence(app, word);
    }
    if (answers.count == 0 && !failed(&app->error)) {
        note(app, "No word is linked to these clues. The clues must be Italian words.");
        app->status = STATUS_WANTING;
        return;
    }
    const char *unknown = sql_text(app, "@unknown_clues");
    if (unknown) {
        note(app, "No word is linked to %s.", unknown);
    }
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "CLUE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Find the Italian word that goes with all the clues",
    .details = "Each answer comes with the phrases that link it to them. Quote a clue of several "
               "words, or put commas between the clues.",
    .example = "solve miele piena mezza eclissi park",
    .options = OPTIONS(OPTION("limit", "N", "Show this many answers (3)", .letter = 'n', .least = 1,
                              .most = 10000),
                       MODEL_OPTION),
    .run = run_solve,
};

/* Most words have no puzzle with one good answer, so this tries common nouns until one has. */
static void make_any_puzzle(App *app) {
    Texts words = sql_texts(app, "@quiz_candidates");
    for (size_t i = 0; i < words.count; i++) {
        set_text(app, "solution", words.items[i]);
        set_text(app, "clues", sql_attempt(app, "@make_puzzle").text);
        if (get_text(app, "clues")) {
            return;
        }
    }
    error_set(&app->error, "%s links too few words to make a puzzle", get_text(app, "knowledge"));
}

static bool take_guesses(App *app) {
    say(app, "Which word goes with them all? You have %d guesses; an empty line gives up.",
        GUESSES);
    for (int left = GUESSES - 1; left >= 0; left--) {
        const char *guess = ask(app, "> ");
        if (!guess || !*guess) {
            break;
        }
        set_text(app, "guess", guess);
        if (sql_integer(app, "@guess_is_right")) {
            return true;
        }
        say(app, "No. %s", sql_text(app, "@judge_guess"));
    }
    return false;
}

static void run_quiz(App *app) {
    open_links(app);
    set_integer(app, "seed", sql_integer(app, "@any_seed"));
    bool is_given = app->operands.count > 0;
    if (is_given) {
        set_text(app, "solution", app->operands.items[0]);
        set_text(app, "solution", sql_text(app, "SELECT text_normalize(:solution)"));
        set_text(app, "clues", sql_text(app, "@make_puzzle"));
    } else {
        make_any_puzzle(app);
    }
    print_json(app, "@puzzle_json");
    if (wants_json(app) || failed(&app->error)) {
        return;
    }
    Texts clues = sql_texts(app, "SELECT value FROM json_each(:clues)");
    say(app, "%s", styled(app, stdout, "1", join(app, clues, ", ")));
    const char *solution = get_text(app, "solution");
    if (!is_given) {
        bool solved = take_guesses(app);
        say(app, "%s %s.", solved ? "Yes, it is" : "It was", styled(app, stdout, "1", solution));
    }
    print_evidence(app, solution);
}

const Command QUIZ_COMMAND = {
    .name = "quiz",
    .operands = "[WORD]",
    .most_operands = 1,
    .summary = "Set a puzzle of five clues",
    .details = "You then guess its word. Given a WORD, it makes a puzzle with that solution for "
               "you to set someone else.",
    .example = "quiz",
    .options = OPTIONS(SEED_OPTION("Set the same puzzle for the same N")),
    .run = run_quiz,
};

static void run_evaluate(App *app) {
    const char *model = get_text(app, "model");
    if (get_text(app, "ablation") && model && !text_equal(model, "robospierre")) {
        usage_error(app, "--ablation measures robospierre, and cannot go with --model %s", model);
    }
    open_links(app);
    set_text(app, "options", sql_text(app, "@reading_options"));
    for (size_t i = 0; i < app->operands.count; i++) {
        const char *path = input_path(app->operands.items[i]);
        set_text(app, "path", path);
        set_text(app, "name", file_stem(app, path));
        sql_run(app, "@load_games_to_evaluate");
    }
    if (app->operands.count == 0) {
        sql_run(app, "INSERT INTO main.ghigliottina_games "
                     "SELECT * FROM knowledge.ghigliottina_games");
    }
    if (!sql_integer(app, "SELECT count(solution) FROM ghigliottina_games")) {
        error_set(&app->error, "there are no games with solutions; name a file of them");
    }
    set_text(app, "options", get_text(app, "model"));
    if (!failed(&app->error)) {
        progress_show("solving the games", 0, 0);
    }
    Rows scores = sql_rows(app, get_text(app, "ablation") ? "@ablation" : "@accuracy");
    /* Shorter headings let the table fit a terminal. */
    for (size_t i = 0; i < scores.columns.count && !wants_json(app); i++) {
        const char **name = &scores.columns.items[i];
        if (text_starts_with(*name, "precision_")) {
            *name = format(app, "top %s", *name + strlen("precision_"));
        }
    }
    print_rows(app, scores);
}

const Command EVALUATE_COMMAND = {
    .name = "evaluate",
    .operands = "[FILE...]",
    .most_operands = ANY_NUMBER,
    .summary = "Measure the solver on games with known solutions",
    .details = "It gives the mean reciprocal rank, and how often the solution is among the first "
               "1, 5, 10 and 100 answers. Files are in an EVALITA format, CSV or TSV; without "
               "any, it plays those stored by `ludolex load games`.",
    .example = "evaluate games.csv",
    .options = OPTIONS(MODEL_OPTION,
                       OPTION("ablation", .help = "Show what each resource adds to robospierre"),
                       FILE_OPTIONS),
    .run = run_evaluate,
};
