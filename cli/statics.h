/* What :gdl says that no state changes. */
#ifndef LUDOLEX_CLI_STATICS_H
#define LUDOLEX_CLI_STATICS_H

#include "cli/term.h"

/* `term` for each way in which `sentence` holds; none if that depends on the state. */
Terms instances(App *app, const char *term, const char *sentence);

/* The rest of each comment line that starts with `opening`, without its full stop. The compiler
 * says in comments what matters only to people, such as the names of colours. */
Texts remarks(App *app, const char *opening);

/* The number that follows `opening` in the first such line, or 0. */
int remarked_number(App *app, const char *opening);

/* Whether the rules use `word`, in any case, outside their comments. */
bool rules_mention(const App *app, const char *word);

#endif
