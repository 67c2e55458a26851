/* Finds and opens the files that the command works on. Each `open` sets the App's connection. */
#ifndef LUDOLEX_CLI_DATABASE_H
#define LUDOLEX_CLI_DATABASE_H

#include "cli/app.h"

/* The stored games, in `main`. Where no file exists yet, only the second creates one. */
void open_games(App *app);
void open_games_to_write(App *app);

/* A scratch database in `main`, and the knowledge file, read-only, as `knowledge`. False if
 * there is no such file. */
bool open_knowledge(App *app);

/* The same, failing unless the file has word links. */
void open_links(App *app);

/* The user's own knowledge file, in `main`. A new one starts as a copy of the one in use. */
void open_knowledge_to_write(App *app);

/* Closes the connection. A file that this run created is removed if the run failed. */
void close_database(App *app);

#endif
