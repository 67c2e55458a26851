/* The ludolex command: chooses a command, runs it, and reports how that went. */
#include <locale.h>

#include "cli/commands.h"
#include "cli/database.h"
#include "cli/output.h"
#include "cli/terminal.h"
#include "ludolex.h"

static const Command *const COMMANDS[] = {
    &SOLVE_COMMAND,    &QUIZ_COMMAND,  &MINE_COMMAND,     &LOAD_COMMAND, &SOURCES_COMMAND,
    &EVALUATE_COMMAND, &RULES_COMMAND, &DESCRIBE_COMMAND, &SHOW_COMMAND, &GAMES_COMMAND,
    &CHECK_COMMAND,    &PLAY_COMMAND,  &SIMULATE_COMMAND,
};

static void print_overview(App *app) {
    print_line(app, stdout, "Usage: ludolex COMMAND [OPTION...] [ARGUMENT...]\n\nCommands:");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *usage = format(app, "%s %s", COMMANDS[i]->name, COMMANDS[i]->operands);
        print_line(app, stdout, format(app, "  %-21s  %s", usage, COMMANDS[i]->summary));
    }
    print_common_options(app);
    print_line(app, stdout,
               "  --version              Show the release\n\n"
               "A GAME is a stored or built-in game's name, a rulebook, or a .kif file.\n"
               "`ludolex COMMAND --help` says more. Try `ludolex play tic-tac-toe`.");
}

static const Command *find_command(App *app, const char *name) {
    Texts names = {0};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (text_equal(COMMANDS[i]->name, name)) {
            return COMMANDS[i];
        }
        push(app, &names, COMMANDS[i]->name);
    }
    usage_error(app, "\"%s\" is not a command. They are: %s", name, join(app, names, ", "));
    return NULL;
}

/* Options may come before the command's name, which this moves to the front. False if there is
 * no name. */
static bool put_name_first(int count, char **arguments) {
    for (int i = 0; i < count; i++) {
        char *argument = arguments[i];
        if (argument[0] != '-' && !(i > 0 && text_equal(arguments[i - 1], "--db"))) {
            memmove(arguments + 1, arguments, (size_t)i * sizeof *arguments);
            arguments[0] = argument;
            return true;
        }
    }
    return false;
}

/* Gives the command that was asked for, if any. */
static const Command *run(App *app, int count, char **arguments) {
    bool wants_help = count > 0 && text_equal(arguments[0], "help");
    if (!put_name_first(count - wants_help, arguments + wants_help)) {
        const char *option = count > wants_help ? arguments[count - 1] : "--help";
        if (text_equal(option, "--version")) {
            print_line(app, stdout, "ludolex " LUDOLEX_VERSION);
        } else if (text_equal(option, "--help") || text_equal(option, "-h")) {
            print_overview(app);
        } else {
            usage_error(app, "name a command");
        }
        return NULL;
    }
    const Command *command = find_command(app, arguments[wants_help]);
    if (command && !wants_help) {
        read_arguments(app, command, count, arguments);
    }
    if (command && (wants_help || get_text(app, "help"))) {
        print_command_help(app, command);
    } else if (command && !failed(&app->error)) {
        app->talk = wants_json(app) ? stderr : stdout;
        command->run(app);
    }
    return command;
}

static Status report(App *app, const Command *command) {
    if (!failed(&app->error)) {
        return app->status;
    }
    if (app->error.code == ERROR_INTERRUPTED) {
        fputs("ludolex: interrupted\n", stderr);
        return STATUS_INTERRUPTED;
    }
    Error error = app->error;
    app->error = (Error){0};
    note(app, "ludolex: %s", error.message);
    if (failed(&app->error)) {
        fprintf(stderr, "ludolex: %s\n", error.message);
    }
    if (app->status == STATUS_USAGE) {
        fprintf(stderr, "Try `ludolex %s%s--help`.\n", command ? command->name : "",
                command ? " " : "");
    }
    return app->status == STATUS_OK ? STATUS_FAILED : app->status;
}

int main(int count, char **arguments) {
    /* Line editing needs the characters of the locale; numbers keep their decimal point. */
    if (!setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    App app = {.talk = stdout};
    const Command *command = run(&app, count - 1, arguments + 1);
    terminal_close();
    close_database(&app);
    Status status = report(&app, command);
    app_free(&app);
    return (int)status;
}
