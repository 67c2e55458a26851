/* Every limit of the GDL engine that a user can meet. docs/gdl.md lists them. */
#ifndef LUDOLEX_GDL_LIMITS_H
#define LUDOLEX_GDL_LIMITS_H

enum {
    GDL_MOST_TEXT_BYTES = 16 << 20,
    GDL_MOST_WORD_BYTES = 1000,
    GDL_MOST_NESTING = 500,     /* of the text, and of the terms that rules build */
    GDL_MOST_TERM_SIZE = 10000, /* symbols in one term */
    GDL_MOST_TERMS = 4000000,   /* distinct terms in one call */
    GDL_MOST_ROLES = 64,
    GDL_MOST_VARIABLES = 256,     /* in one rule */
    GDL_MOST_LITERALS = 1000,     /* in one rule */
    GDL_MOST_ALTERNATIVES = 4096, /* of one rule, once each `or` is multiplied out */
    GDL_MOST_TOTAL_LITERALS = 1000000,
    GDL_MOST_DEPENDENCY_DEPTH = 1000,
    GDL_MOST_FINDINGS = 100,           /* of each severity */
    GDL_MOST_TABLE_BYTES = 384 << 20,  /* the facts that one evaluator holds */
    GDL_MOST_INFERENCES = 300000000,   /* to answer the questions about one state */
    GDL_MOST_STATE_BYTES = 512 << 20,  /* the states that one call holds */
    GDL_MOST_ANSWER_BYTES = 256 << 20, /* the terms of one answer, as text */
    GDL_MOST_JOINT_MOVES = 100000000,  /* in one state */
    GDL_MOST_TRANSITIONS = 50000000,   /* that gdl_wellformed explores */
    GDL_MOST_OUTCOMES = 1000000,       /* rows of gdl_playouts */
    GDL_DEFAULT_MAX_STEPS = 10000,
    GDL_MOST_STEPS = 1000000,
    GDL_MOST_THREADS = 64,

    /* The option max_work, in the units of a machine's `work`: a few seconds of one core. */
    GDL_DEFAULT_MAX_WORK = 300000000,       /* for one random game */
    GDL_DEFAULT_MAX_PERFT_WORK = 500000000, /* for all of gdl_perft, on the evaluator */

    /* A game past one of these is not compiled, and runs on the evaluator. */
    GDL_MOST_GROUNDING_INFERENCES = 400000000,
    GDL_MOST_ATOMS = 4000000,
    GDL_MOST_GROUND_CELLS = 32 << 20, /* 4 bytes each */
    GDL_MOST_WIRES = 12000000,
    GDL_MOST_CIRCUIT_INPUTS = 500000,
    GDL_MOST_CIRCUIT_BYTES = 128 << 20,
};

#endif
