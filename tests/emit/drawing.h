/* Random texts from templates. */
#ifndef LUDOLEX_TESTS_EMIT_DRAWING_H
#define LUDOLEX_TESTS_EMIT_DRAWING_H

#include "base/buffer.h"
#include "base/random.h"

typedef struct {
    Random random;
    Arena *arena;
    Error error;
    int length, total; /* a square's highest number; a total that the dice can show */
} Drawing;

/* In a template, {a|b} is either; # is any square; @ is the drawing's total. */
const char *expand(Drawing *drawing, const char *template);

#endif
