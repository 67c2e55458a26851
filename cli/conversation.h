/* Talking about a rule tree. Each line that is said renews :tree. */
#ifndef LUDOLEX_CLI_CONVERSATION_H
#define LUDOLEX_CLI_CONVERSATION_H

#include "cli/app.h"

/* About the game stored as :name, until the user has finished. A new game is stored with its first
 * line. */
void converse(App *app);

/* If somebody can answer, asks for what the open game lacks, until it is complete. Without a
 * :tree_id the answers are not stored. */
void ask_for_gaps(App *app);

#endif
