/* What the families of mechanics share while one tree is compiled. Texts live in the tree's arena,
 * and failures go to its error. In the rules, ?p is the player whom a rule is about. */
#ifndef LUDOLEX_EMIT_COMPILER_H
#define LUDOLEX_EMIT_COMPILER_H

#include "emit/emit.h"
#include "emit/listing.h"
#include "tree/dice.h"
#include "tree/kinds.h"
#include "tree/seats.h"
#include "tree/shapes.h"
#include "tree/squares.h"
#include "tree/track.h"

/* The parts of the state that can change several times within a step. */
typedef enum {
    FLUENT_CELL,
    FLUENT_KIND,
    FLUENT_STOCK,
    FLUENT_SPARE,
    FLUENT_UNPLACED,
    FLUENT_AT,
    FLUENT_MOVED,
    FLUENT_SENT_BACK,
    FLUENT_UNSPENT,
    FLUENT_SCORE,
    FLUENT_TURN_TOTAL,
    FLUENT_COUNT
} Fluent;

/* What to take for a condition about the turn's throws and moves before they have been made. */
typedef enum { GUESS_NOTHING, GUESS_HOLDS, GUESS_FAILS } Guess;

/* The game at some point of a step. `{0}` is the true state, which is all that `legal`, `goal` and
 * `terminal` may read. */
typedef struct {
    int versions[FLUENT_COUNT];
    bool sees_moves;
    Guess guess;
} View;

typedef struct {
    const Tree *tree;
    EmitOptions options;
    Listing listing;
    Seats seats;
    const char *roles[MOST_SEATS + 1]; /* by seat */
    GridSize grid;
    Kinds kinds;
    ShapeRules shape_rules;
    Track track;
    Dice dice;
    Symbols relations; /* the keys of relation_for() */
    int largest_number, largest_addend;
} Compiler;

/* A head and then its body, if any. An empty string may stand in for a literal. */
void rule(Compiler *compiler, const char *format, ...) PRINTF_LIKE(2);

/* Each is about the rules up to the next one. */
void heading(Compiler *compiler, const char *title);
void comment(Compiler *compiler, const char *format, ...) PRINTF_LIKE(2);

const char *phrase(Compiler *compiler, const char *format, ...) PRINTF_LIKE(2);

/* The letters and digits of a name, which may be NULL; "" if it does not start with a letter. */
const char *plain_word(Compiler *compiler, const char *name);

/* The facts (relation least) to (relation most). */
void write_range(Compiler *compiler, const char *relation, int least, int most);

/* The name of a fluent in `view`, and the literal that reads it. */
const char *fluent_name(Compiler *compiler, View view, Fluent which);
const char *fluent(Compiler *compiler, View view, Fluent which, const char *arguments);

/* A relation that is written once however often it is used. `is_new` asks the caller to write it.
 */
typedef struct {
    const char *name;
    bool is_new;
} Definition;

/* The relation called `stem` for this node, which may be NULL, in this view. */
Definition relation_for(Compiler *compiler, const char *stem, const Node *node, View view);

/* An integer attribute that tree_check() has kept small. */
int small_int(const Node *node, const char *name, int fallback);

/* Literals that bind ?p to each player whom the node's Player means. */
const char *players_meant(Compiler *compiler, const Node *node);

/* Makes (succ ?a ?b) go up to `number`. */
void need_numbers(Compiler *compiler, int number);

/* Makes (plus ?a ?b ?sum) go up to `addend` for ?b, and to `sum`. */
void need_sums(Compiler *compiler, int addend, int sum);

/* The tables that were asked for, once everything else is written. */
void write_arithmetic(Compiler *compiler);

#endif
