/* One sentence of a dialog, parsed as a short answer, a recalled game, a command or rules. */
#ifndef LUDOLEX_ENGLISH_UTTERANCE_H
#define LUDOLEX_ENGLISH_UTTERANCE_H

#include "english/dialog.h"
#include "english/meaning.h"

/* Lives in the arena of the dialog's tree. */
typedef struct {
    EnglishWords words;
    Chart *chart;        /* of those words; NULL only after an error */
    const Phrase *parse; /* NULL if it does not parse */
    EnglishWords parsed; /* the words that the parse counts in */
    const char *fault;   /* why there is no parse */
    Question question;
    bool is_answer;
    bool adds, replaces, corrects; /* "also"; "instead"; "actually" */
} Utterance;

Utterance utterance_parse(const Dialog *dialog, const char *text, Question question);

/* Where in `text` a second sentence begins, as in "4 by 4, no wait, 5 by 5"; 0 for nowhere. */
size_t utterance_break(const Utterance *utterance, const char *text);

/* Reading number `index` of a parsed utterance. Its spans are negative: they are not in the
 * tree's text. */
Reading utterance_reading(const Dialog *dialog, const Utterance *utterance, size_t index);

/* Whether `utterance` repeats every word of `text` that the grammar knows, there being at least
 * `least` of them, and so puts right its other words. */
bool utterance_repeats(const Dialog *dialog, const Utterance *utterance, const char *text,
                       size_t least);

/* The value that follows `act` among the reading's acts, or NULL. */
const char *act_value(const Reading *reading, const char *act);

#endif
