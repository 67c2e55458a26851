#include "cli/options.h"

#include <getopt.h>
#include <inttypes.h>

#include "base/buffer.h"
#include "cli/output.h"

/* getopt_long() gives the n-th option as this plus n, and an operand as OPERAND. */
enum { FIRST_LONG = 256, OPERAND = 1 };

static const Option *const *const COMMON_OPTIONS =
    OPTIONS(OPTION("db", "FILE", .help = "Use this database, not the usual one"),
            OPTION("json", .help = "Print the result as one JSON value"),
            OPTION("help", .help = "Show this help", .letter = 'h'));

typedef VECTOR(const Option *) Options;

static void add_options(App *app, Options *all, const Option *const *more) {
    for (; more && *more; more++) {
        ARENA_PUSH(&app->arena, all, &app->error, *more);
    }
}

static void print_options(App *app, Options options) {
    print_line(app, stdout, "\nOptions:");
    for (size_t i = 0; i < options.count; i++) {
        const Option *option = options.items[i];
        const char *spelling =
            format(app, "%s--%s %s", option->letter ? format(app, "-%c, ", option->letter) : "",
                   option->name, option->argument ? option->argument : "");
        print_line(app, stdout, format(app, "  %-21s  %s", spelling, option->help));
    }
}

void print_common_options(App *app) {
    Options options = {0};
    add_options(app, &options, COMMON_OPTIONS);
    print_options(app, options);
}

static Options options_of(App *app, const Command *command) {
    Options options = {0};
    add_options(app, &options, command->options);
    add_options(app, &options, COMMON_OPTIONS);
    return options;
}

void print_command_help(App *app, const Command *command) {
    say(app, "Usage: ludolex %s [OPTION...] %s\n\n%s. %s", command->name, command->operands,
        command->summary, command->details);
    print_options(app, options_of(app, command));
    print_line(app, stdout, format(app, "\nExample:\n  ludolex %s", command->example));
}

static void set_option(App *app, const Option *option, const char *value) {
    Texts words = text_split(&app->arena, option->name, "-", &app->error);
    const char *name = join(app, words, "_");
    Texts choices =
        text_split(&app->arena, option->choices ? option->choices : "", " ", &app->error);
    int64_t number = 1;
    if (option->argument && !*value) {
        usage_error(app, "--%s needs a value", option->name);
    } else if (choices.count > 0 && !texts_contain(choices, value)) {
        usage_error(app, "--%s takes one of %s, not \"%s\"", option->name, join(app, choices, ", "),
                    value);
    } else if (option->argument && !option->most) {
        set_text(app, name, value);
    } else if (!option->argument || (text_to_integer(value, &number) && number >= option->least &&
                                     number <= option->most)) {
        set_integer(app, name, number);
    } else {
        usage_error(app, "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                    option->name, option->least, option->most, value);
    }
}

static const Option *option_for(Options options, int code) {
    for (size_t i = 0; i < options.count; i++) {
        if (code == FIRST_LONG + (int)i || (code && code == options.items[i]->letter)) {
            return options.items[i];
        }
    }
    return NULL;
}

static void refuse_option(App *app, Options options, const char *typed) {
    const Option *known = option_for(options, optopt);
    if (known) {
        usage_error(app, "--%s %s", known->name,
                    known->argument ? "needs a value" : "takes no value");
    } else {
        usage_error(app, "unknown option %s", optopt ? format(app, "-%c", optopt) : typed);
    }
}

static void check_operands(App *app, const Command *command) {
    if (get_text(app, "help")) {
        return;
    }
    if (app->operands.count < command->least_operands) {
        usage_error(app, "%s needs %s", command->name, command->operands);
    } else if (app->operands.count > command->most_operands) {
        usage_error(app, "unexpected \"%s\"; quote a name that has spaces",
                    app->operands.items[command->most_operands]);
    }
}

void read_arguments(App *app, const Command *command, int count, char **arguments) {
    Options options = options_of(app, command);
    struct option *longs = arena_new(&app->arena, options.count + 1, sizeof *longs, &app->error);
    const char *letters = "-:";
    for (size_t i = 0; longs && i < options.count; i++) {
        const Option *option = options.items[i];
        longs[i] = (struct option){option->name, option->argument ? required_argument : no_argument,
                                   NULL, FIRST_LONG + (int)i};
        if (option->letter) {
            letters = format(app, "%s%c%s", letters, option->letter, option->argument ? ":" : "");
        }
    }
    int code = 0;
    while (!failed(&app->error) &&
           (code = getopt_long(count, arguments, letters, longs, NULL)) != -1) {
        if (code == OPERAND) {
            push(app, &app->operands, optarg);
        } else if (option_for(options, code)) {
            set_option(app, option_for(options, code), optarg);
        } else {
            refuse_option(app, options, arguments[optind - 1]);
        }
    }
    for (int i = optind; i < count; i++) {
        push(app, &app->operands, arguments[i]);
    }
    check_operands(app, command);
}
