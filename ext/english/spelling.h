/* Mends slips of the keyboard in the grammar's longer words. */
#ifndef LUDOLEX_ENGLISH_SPELLING_H
#define LUDOLEX_ENGLISH_SPELLING_H

#include "english/grammar.h"

/* Respells in place each unknown word that is one of the grammar's but for two letters swapped, or
 * one letter doubled or not doubled. Other slips too often make another real word. Returns whether
 * any word changed; new texts are in `arena`. */
bool respell_words(const Grammar *grammar, EnglishWords words, Arena *arena, Error *error);

#endif
