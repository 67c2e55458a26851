#include "cli/database.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/output.h"
#include "cli/paths.h"
#include "cli/terminal.h"
#include "ludolex.h"

enum { BUSY_WAIT_MS = 5000 };

/* SQLite deletes a database of this name when it closes. */
static const char SCRATCH[] = "";

/* Best first. */
static const char *const KNOWLEDGE_NAMES[] = {"italian-open.db", "italian.db"};

static const char *setting(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* The file that the user named, with --db or in the environment; else NULL. */
static const char *chosen_file(const App *app, const char *variable) {
    return get_text(app, "db") ? get_text(app, "db") : setting(variable);
}

static const char *own_folder(App *app) {
    const char *data = setting("XDG_DATA_HOME");
    const char *home = setting("HOME");
    return data ? format(app, "%s/ludolex", data)
                : format(app, "%s/.local/share/ludolex", home ? home : ".");
}

static void make_folder(App *app, const char *folder) {
    for (size_t end = 1; end <= strlen(folder); end++) {
        if (folder[end] == '/' || folder[end] == '\0') {
            const char *part = arena_slice(&app->arena, folder, end, &app->error);
            if (!file_exists(part) && mkdir(part, S_IRWXU) != 0) {
                error_set(&app->error, "cannot create %s: %s; name a file with --db", part,
                          strerror(errno));
            }
        }
    }
}

static const char *file_to_write(App *app, const char *variable, const char *usual_name) {
    const char *path = chosen_file(app, variable);
    if (!path) {
        make_folder(app, own_folder(app));
        path = format(app, "%s/%s", own_folder(app), usual_name);
    }
    if (file_exists(path) && access(path, W_OK) != 0) {
        error_set(&app->error, "cannot write %s: %s; name another file with --db", path,
                  strerror(errno));
    }
    set_text(app, "created_file", file_exists(path) ? NULL : path);
    return path;
}

static void require_file(App *app, const char *path) {
    if (path && !file_exists(path)) {
        error_set(&app->error, "%s: there is no such database", path);
    }
}

static void connect_to(App *app, const char *path) {
    if (failed(&app->error)) {
        return;
    }
    sqlite3_auto_extension((void (*)(void))sqlite3_ludolex_init);
    sqlite3 *previous = app->db;
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI;
    if (sqlite3_open_v2(path, &app->db, flags, NULL) != SQLITE_OK) {
        error_set(&app->error, "%s: %s", path, sqlite3_errmsg(app->db));
    }
    terminal_watch(app->db, &app->error);
    sqlite3_close(previous);
    sqlite3_busy_timeout(app->db, BUSY_WAIT_MS);
}

/* Runs a script whose failure is the fault of the file at `path`. */
static int64_t ask_file(App *app, const char *path, const char *script) {
    if (failed(&app->error)) {
        return 0;
    }
    int64_t answer = sql_integer(app, script);
    error_prefix(&app->error, "%s: ", path);
    return answer;
}

static void open_main(App *app, const char *path) {
    connect_to(app, path);
    ask_file(app, path, "SELECT count(*) FROM sqlite_schema; SELECT ludolex_init()");
    /* Only now, since the output may name the database that was just made. */
    const char *output = get_text(app, "output");
    if (is_database(output)) {
        usage_error(app, "writing to %s would destroy a database; name another file", output);
    }
}

void open_games(App *app) {
    const char *path = chosen_file(app, "LUDOLEX_DB");
    require_file(app, get_text(app, "db"));
    path = path ? path : format(app, "%s/games.db", own_folder(app));
    open_main(app, file_exists(path) ? path : SCRATCH);
}

void open_games_to_write(App *app) {
    open_main(app, file_to_write(app, "LUDOLEX_DB", "games.db"));
}

/* The folder above the program's own: the installation's prefix, or a checkout's build/. */
static const char *program_prefix(App *app) {
    char path[PATH_MAX] = {0};
    if (readlink("/proc/self/exe", path, sizeof path - 1) < 0) {
        return ".";
    }
    for (int level = 0; level < 2 && strrchr(path, '/'); level++) {
        *strrchr(path, '/') = '\0';
    }
    return format(app, "%s", path);
}

static const char *find_knowledge(App *app) {
    Texts folders = {0};
    push(app, &folders, own_folder(app));
    push(app, &folders, format(app, "%s/share/ludolex", program_prefix(app)));
    push(app, &folders, program_prefix(app));
    const char *shared = setting("XDG_DATA_DIRS");
    Texts more =
        text_split(&app->arena, shared ? shared : "/usr/local/share:/usr/share", ":", &app->error);
    for (size_t i = 0; i < more.count; i++) {
        push(app, &folders, format(app, "%s/ludolex", more.items[i]));
    }
    for (size_t i = 0; i < folders.count; i++) {
        for (size_t n = 0; n < COUNT_OF(KNOWLEDGE_NAMES); n++) {
            const char *path = format(app, "%s/%s", folders.items[i], KNOWLEDGE_NAMES[n]);
            if (file_exists(path)) {
                return path;
            }
        }
    }
    return NULL;
}

/* A writer that was killed leaves a journal, which a read-only connection cannot roll back. */
static void recover(App *app, const char *path) {
    if (file_exists(format(app, "%s-journal", path))) {
        sqlite3 *db = NULL;
        sqlite3_open_v2(path, &db, SQLITE_OPEN_READWRITE, NULL);
        sqlite3_exec(db, "SELECT count(*) FROM sqlite_schema", NULL, NULL, NULL);
        sqlite3_close(db);
    }
}

/* False if the file holds nothing about words. */
static bool attach_knowledge(App *app, const char *path) {
    require_file(app, path);
    recover(app, path);
    set_text(app, "knowledge", path);
    if (!ask_file(app, path, "@attach_knowledge")) {
        error_set(&app->error, "%s is not a ludolex database", path);
    }
    return sql_integer(app, "@knows_words");
}

/* One file may be given to every command, and have games alone in it. */
static bool attach_any_knowledge(App *app, const char *first_choice) {
    if (first_choice) {
        if (attach_knowledge(app, first_choice)) {
            return true;
        }
        sql_run(app, "DETACH knowledge");
    }
    const char *path = setting("LUDOLEX_KNOWLEDGE");
    path = path ? path : find_knowledge(app);
    if (path) {
        attach_knowledge(app, path);
    }
    return path != NULL;
}

bool open_knowledge(App *app) {
    open_main(app, SCRATCH);
    return attach_any_knowledge(app, get_text(app, "db"));
}

void open_links(App *app) {
    if (!open_knowledge(app)) {
        error_set(&app->error,
                  "there is no knowledge file in %s or beside the program. Build one with "
                  "`make demo`, name one with --db, or start one with `ludolex load`",
                  own_folder(app));
    } else if (!sql_integer(app, "SELECT EXISTS (SELECT 1 FROM knowledge.link_rows)")) {
        error_set(&app->error, "%s has no word links yet; `ludolex load` builds them",
                  get_text(app, "knowledge"));
    }
}

void open_knowledge_to_write(App *app) {
    const char *path = file_to_write(app, "LUDOLEX_KNOWLEDGE", "italian.db");
    const char *original = setting("LUDOLEX_KNOWLEDGE");
    original = file_exists(original) ? original : find_knowledge(app);
    if (!file_exists(path) && original && !get_text(app, "empty")) {
        note(app, "Starting %s as a copy of %s.", path, original);
        connect_to(app, SCRATCH);
        attach_knowledge(app, original);
        ask_file(app, path, "VACUUM knowledge INTO :created_file");
    }
    set_text(app, "knowledge", path);
    open_main(app, path);
}

void close_database(App *app) {
    sqlite3_close(app->db);
    app->db = NULL;
    const char *created = get_text(app, "created_file");
    if (created && failed(&app->error)) {
        unlink(created);
    }
}
