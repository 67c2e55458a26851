#include "cli/terminal.h"

#include <histedit.h>
#include <inttypes.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/buffer.h"

enum { REMEMBERED_LINES = 500, BAR_WIDTH = 20 };

static volatile sig_atomic_t interrupted;
static sqlite3 *volatile watched;
static bool progress_is_shown;
static EditLine *editor;
static History *past_lines;
static const char *current_prompt;

static void on_interrupt(int signal_number) {
    (void)signal_number;
    interrupted = 1;
    if (watched) {
        sqlite3_interrupt(watched);
    }
}

static void on_progress(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)context;
    (void)count;
    progress_show((const char *)sqlite3_value_text(values[0]), sqlite3_value_int64(values[1]),
                  sqlite3_value_int64(values[2]));
}

void terminal_watch(sqlite3 *db, Error *error) {
    watched = db;
    /* No SA_RESTART, so that a wait for input ends too. A second Ctrl-C kills. */
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    if (sqlite3_create_function(db, "ludolex_progress", 3, SQLITE_UTF8, NULL, on_progress, NULL,
                                NULL) != SQLITE_OK) {
        error_out_of_memory(error);
    }
}

bool terminal_interrupted(void) {
    return interrupted;
}

static bool takes_escapes(FILE *stream) {
    return isatty(fileno(stream)) && !text_equal(getenv("TERM"), "dumb");
}

void progress_show(const char *stage, int64_t done, int64_t total) {
    if (!takes_escapes(stderr)) {
        return;
    }
    if (total > 0 && done <= total) {
        double share = (double)done / (double)total;
        fprintf(stderr, "\r%s [%-*.*s] %d%%\033[K", stage, BAR_WIDTH, (int)(share * BAR_WIDTH),
                "====================", (int)(share * 100));
    } else {
        fprintf(stderr, done ? "\r%s %" PRId64 "\033[K" : "\r%s\033[K", stage, done);
    }
    progress_is_shown = true;
}

void progress_clear(void) {
    if (progress_is_shown) {
        fputs("\r\033[K", stderr);
        progress_is_shown = false;
    }
}

bool terminal_is_interactive(void) {
    return isatty(STDIN_FILENO) && isatty(STDERR_FILENO);
}

size_t terminal_width(FILE *stream) {
    struct winsize size = {0};
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

const char *styled(App *app, FILE *stream, const char *style, const char *text) {
    const char *no_colour = getenv("NO_COLOR");
    bool plain = (no_colour && *no_colour) || !takes_escapes(stream);
    return plain ? text : format(app, "\033[%sm%s\033[0m", style, text);
}

static const char *give_prompt(EditLine *asker) {
    (void)asker;
    return current_prompt;
}

static const char *edit_line(App *app, const char *prompt) {
    HistEvent event;
    if (!editor) {
        editor = el_init("ludolex", stdin, stderr, stderr);
        past_lines = history_init();
        if (!editor || !past_lines) {
            error_out_of_memory(&app->error);
            return NULL;
        }
        history(past_lines, &event, H_SETSIZE, REMEMBERED_LINES);
        el_set(editor, EL_HIST, history, past_lines);
        el_set(editor, EL_PROMPT, give_prompt);
        el_set(editor, EL_EDITOR, "emacs");
        el_set(editor, EL_SIGNAL, 1);
        el_set(editor, EL_BIND, "\033[3~", "ed-delete-next-char", NULL);
        el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
        el_source(editor, NULL);
    }
    current_prompt = prompt;
    int length = 0;
    const char *line = el_gets(editor, &length);
    if (!line) {
        fputc('\n', stderr);
    } else if (length > 1) {
        history(past_lines, &event, H_ENTER, line);
    }
    return line;
}

/* Lines may end in LF, CR LF or CR. */
static const char *read_line(App *app) {
    static bool follows_return;
    int byte = getchar();
    byte = follows_return && byte == '\n' ? getchar() : byte;
    if (byte == EOF) {
        return NULL;
    }
    Buffer line = {0};
    for (; byte != EOF && byte != '\n' && byte != '\r' && !failed(&app->error); byte = getchar()) {
        buffer_add_char(&line, (char)byte, &app->error);
    }
    follows_return = byte == '\r';
    return buffer_finish(&line, &app->arena, &app->error);
}

static const char *trimmed(App *app, const char *line) {
    static const char BLANKS[] = " \t\r\n";
    line += text_starts_with(line, "\xEF\xBB\xBF") ? 3 : 0;
    line += strspn(line, BLANKS);
    size_t length = strlen(line);
    while (length > 0 && strchr(BLANKS, line[length - 1])) {
        length--;
    }
    return arena_slice(&app->arena, line, length, &app->error);
}

const char *ask(App *app, const char *prompt) {
    if (failed(&app->error)) {
        return NULL;
    }
    progress_clear();
    fflush(stdout);
    bool typed = terminal_is_interactive();
    const char *line = typed ? edit_line(app, prompt) : read_line(app);
    if (interrupted) {
        error_interrupted(&app->error);
    }
    if (!line || failed(&app->error)) {
        return NULL;
    }
    line = trimmed(app, line);
    if (!typed) {
        /* Nothing else echoes it, and a transcript needs both voices. */
        fprintf(app->talk, "%s%s\n", prompt, line);
    }
    return line;
}

void terminal_close(void) {
    watched = NULL;
    progress_clear();
    if (editor) {
        el_end(editor);
    }
    if (past_lines) {
        history_end(past_lines);
    }
}
