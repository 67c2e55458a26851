/* The commands, each defined beside the code that runs it, and the options that several share. */
#ifndef LUDOLEX_CLI_COMMANDS_H
#define LUDOLEX_CLI_COMMANDS_H

#include "cli/options.h"

extern const Command SOLVE_COMMAND, QUIZ_COMMAND, EVALUATE_COMMAND;
extern const Command MINE_COMMAND, LOAD_COMMAND, SOURCES_COMMAND;
extern const Command RULES_COMMAND, DESCRIBE_COMMAND, SHOW_COMMAND, GAMES_COMMAND;
extern const Command CHECK_COMMAND, PLAY_COMMAND, SIMULATE_COMMAND;

#define ANY_NUMBER SIZE_MAX

#define SEED_OPTION(help_text) OPTION("seed", "N", help_text, .most = INT32_MAX)

#define PLAYOUTS_OPTION(help_text) OPTION("playouts", "N", help_text, .least = 1, .most = INT32_MAX)

#define OUTPUT_OPTION(help_text) OPTION("output", "FILE", help_text, .letter = 'o')

#define FILE_OPTIONS                                                                               \
    OPTION("format", "NAME", .help = "The file's format, if it is not detected rightly"),          \
        OPTION("encoding", "NAME", .help = "The same for its encoding")

/* Those of gdl_emit(), and those for reading a GAME from a file. */
#define GAME_OPTIONS                                                                               \
    OPTION("players", "N", "How many take part (the fewest allowed)", .least = 1, .most = 64),     \
        OPTION("max-turns", "N", "Draw an endless game after this many turns (1000)", .least = 1,  \
               .most = 1000000),                                                                   \
        OPTION("partial", .help = "Leave out sentences that were not understood"), FILE_OPTIONS

#endif
