/* What a GAME on the command line stands for. Opening one sets these parameters:
 *   :game     the name or path as typed     :tree         a tree, or NULL for a file of GDL
 *   :path     where to read it, if a file   :stored_name  its name, if it is a stored game
 *   :file     the file's text, as it is     :gdl          the game in GDL, once it is compiled */
#ifndef LUDOLEX_CLI_GAME_H
#define LUDOLEX_CLI_GAME_H

#include "cli/app.h"

/* A file that exists comes first, then a stored game, then a built-in one. */
void game_open(App *app, const char *name);

/* Whether :tree has nothing that stops it from compiling. */
bool game_is_complete(App *app);

/* Sets :gdl, or reports why it cannot and fails with STATUS_WANTING. */
void game_compile(App *app);

/* The same, but on a terminal it first asks for what a file or built-in game leaves open. */
void game_complete_and_compile(App *app);

/* `name` as it must be typed in a shell. */
const char *shell_word(App *app, const char *name);

#endif
