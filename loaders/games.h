/* Games of La Ghigliottina: the XML of EVALITA 2018, the JSON of EVALITA 2020, CSV and TSV. */
#ifndef LUDOLEX_LOADERS_GAMES_H
#define LUDOLEX_LOADERS_GAMES_H

#include "base/vector.h"
#include "loaders/input.h"

enum { GAME_MOST_CLUES = 10 };

/* Lasts until the callback returns. The clues and the solution are normalised. */
typedef struct {
    const char *id;              /* the file's own, else the game's number in the input */
    Texts clues;                 /* 1 to GAME_MOST_CLUES */
    const char *solution, *kind; /* NULL when not given */
} WordGame;

typedef struct {
    void (*game)(void *context, const WordGame *game, Error *error);
    void *context;
} GameSink;

/* A file must have games, and give the solution of all of them or of none. */
void games_read(const Input *input, const GameSink *sink, Error *error);

#endif
