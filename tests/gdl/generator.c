#include "tests/gdl/generator.h"

#include "base/random.h"

/* Derived relations d0, d1, ... have two arguments. Each pair of them may recurse, and those from
 * FIRST_MOVE_RELATION on may read `does`. */
enum { CONSTANTS = 4, VARIABLES = 4, RELATIONS = 8, FIRST_MOVE_RELATION = 6, LAST_STEP = 7 };

typedef struct {
    Buffer text;
    Random random;
    unsigned role_count;
    unsigned bound; /* a bit per variable of the rule at hand */
    Error *error;
} Generator;

#define WRITE(generator, ...) buffer_format(&(generator)->text, (generator)->error, __VA_ARGS__)

static unsigned below(Generator *generator, unsigned bound) {
    return random_below(&generator->random, bound);
}

static const char *any_role(Generator *generator) {
    static const char *const ROLES[] = {"first", "second", "random"};
    return ROLES[below(generator, generator->role_count)];
}

static void write_argument(Generator *generator, bool may_bind) {
    unsigned variable = below(generator, VARIABLES);
    if (below(generator, 5) && (may_bind || (generator->bound >> variable & 1U))) {
        generator->bound |= 1U << variable;
        WRITE(generator, " ?v%u", variable);
    } else {
        WRITE(generator, " c%u", below(generator, CONSTANTS));
    }
}

static void write_pair(Generator *generator, bool may_bind, const char *closing) {
    write_argument(generator, may_bind);
    write_argument(generator, may_bind);
    WRITE(generator, "%s", closing);
}

static void write_sentence(Generator *generator, unsigned relations, bool reads_moves,
                           bool may_bind) {
    unsigned kind = below(generator, reads_moves ? 9 : 6);
    if (kind >= 6) {
        WRITE(generator, " (does %s (act", any_role(generator));
        write_pair(generator, may_bind, "))");
    } else if (kind == 0) {
        WRITE(generator, " (link");
        write_pair(generator, may_bind, ")");
    } else if (kind <= 2 || relations == 0) {
        WRITE(generator, " (true (f%u", below(generator, 2));
        write_pair(generator, may_bind, "))");
    } else {
        WRITE(generator, " (d%u", below(generator, relations));
        write_pair(generator, may_bind, ")");
    }
}

static void write_test(Generator *generator, unsigned relations, bool reads_moves, int depth) {
    unsigned kind = below(generator, depth < 2 ? 6 : 4);
    if (kind == 0) {
        WRITE(generator, " (distinct");
        write_pair(generator, false, ")");
    } else if (kind == 1) {
        WRITE(generator, " (true (turn %s))", any_role(generator));
    } else if (kind <= 3) {
        WRITE(generator, " (not");
        write_sentence(generator, relations, reads_moves, false);
        WRITE(generator, ")");
    } else {
        WRITE(generator, kind == 4 ? " (or" : " (not (or");
        write_test(generator, relations, reads_moves, depth + 1);
        write_test(generator, relations, reads_moves, depth + 1);
        WRITE(generator, kind == 4 ? ")" : "))");
    }
}

/* Writes the body first, to learn which variables the head may use. A head that ends in "(name"
 * gets two arguments, and `closing`. */
static void write_rule(Generator *generator, const char *head, const char *closing,
                       unsigned positives, unsigned negatives, bool reads_moves) {
    Buffer whole = generator->text;
    generator->text = (Buffer){0};
    generator->bound = 0;
    for (unsigned left = 1 + below(generator, 3); left; left--) {
        write_sentence(generator, positives, reads_moves, true);
    }
    for (unsigned variable = 0; positives > negatives && variable < VARIABLES; variable++) {
        if (generator->bound >> variable & 1U) { /* for the recursion restriction */
            WRITE(generator, " (constant ?v%u)", variable);
        }
    }
    for (unsigned left = below(generator, 3); left; left--) {
        write_test(generator, negatives, reads_moves, 0);
    }
    Buffer body = generator->text;
    generator->text = whole;
    WRITE(generator, "(<= %s", head);
    if (closing) {
        write_pair(generator, false, closing);
    }
    WRITE(generator, "%s)\n", buffer_text(&body));
    buffer_free(&body);
}

static void write_frame(Generator *generator) {
    static const char *const TURNS[] = {
        "(role first) (after first first)",
        "(role first) (role second) (after first second) (after second first)",
        "(role first) (role second) (role random) (after first second) (after second random) (after random first)"};
    WRITE(generator, "%s\n(init (turn first)) (init (step 0))\n", TURNS[generator->role_count - 1]);
    for (unsigned step = 0; step < LAST_STEP; step++) {
        WRITE(generator, "(later %u %u)\n", step, step + 1);
    }
    for (unsigned i = 0; i < 2 * CONSTANTS; i++) {
        WRITE(generator, "(constant c%u) (link", i % CONSTANTS);
        write_pair(generator, false, ")");
        WRITE(generator, " (init (f%u", i % 2);
        write_pair(generator, false, "))\n");
    }
    WRITE(
        generator,
        "(<= (next (step ?b)) (true (step ?a)) (later ?a ?b))\n"
        "(<= (next (turn ?b)) (true (turn ?a)) (after ?a ?b))\n"
        "(<= terminal (true (step %d)))\n"
        "(<= (legal ?r (act ?a ?b)) (may ?r ?a ?b) %s)\n"
        "(<= (acts ?r) (legal ?r (act ?a ?b)))\n"
        "(<= (legal ?r noop) (role ?r) (not (acts ?r)))\n"
        "(<= (next (f0 ?a ?b)) (true (f0 ?a ?b)) (does ?r (act ?c ?d)) (or (distinct ?a ?c) (distinct ?b ?d)))\n"
        "(<= (next (f1 ?a ?b)) (true (f1 ?a ?b)) (not (d%d ?a ?b)))\n"
        "(<= (goal ?r 100) (ahead ?r))\n"
        "(<= (goal ?r 0) (role ?r) (not (ahead ?r)))\n",
        LAST_STEP, below(generator, 3) ? "(true (turn ?r))" : "", RELATIONS - 1);
}

Buffer generate_game(uint64_t seed, Error *error) {
    Generator generator = {.random = random_new(seed, 0), .error = error};
    Arena arena = {0};
    generator.role_count = 1 + below(&generator, 3);
    write_frame(&generator);
    for (unsigned i = 0; i < 3 * RELATIONS; i++) {
        unsigned pair = i / 3 / 2 * 2;
        write_rule(&generator, arena_format(&arena, error, "(d%u", i / 3), ")", pair + 2, pair,
                   pair >= FIRST_MOVE_RELATION);
    }
    unsigned lower = FIRST_MOVE_RELATION;
    for (unsigned i = 0; i < 3 * generator.role_count; i++) {
        write_rule(&generator, arena_format(&arena, error, "(may %s", any_role(&generator)), ")",
                   lower, lower, false);
        write_rule(&generator, arena_format(&arena, error, "(next (f%u", i % 2), "))", RELATIONS,
                   RELATIONS, true);
    }
    write_rule(&generator, arena_format(&arena, error, "(ahead %s)", any_role(&generator)), NULL,
               lower, lower, false);
    write_rule(&generator, "terminal (true (step 4))", NULL, lower, lower, false);
    if (below(&generator, 4) == 0) {
        write_rule(&generator, "(goal first 50)", NULL, lower, lower, false);
    }
    arena_free(&arena);
    return generator.text;
}
