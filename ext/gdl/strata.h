/* Puts a program's relations in an order in which they can be computed. */
#ifndef LUDOLEX_GDL_STRATA_H
#define LUDOLEX_GDL_STRATA_H

#include "gdl/program.h"

/* Fills in the groups, and each relation's group and level. Negation through a cycle is a
 * finding. `true` and `does` count as static where rules define them, as they do in grounding. */
void program_stratify(Program *program, GdlFindings *findings, Error *error);

/* Whether the literal reads a relation that depends on the rule's own. */
static inline bool literal_is_recursive(const Program *program, const Rule *rule,
                                        const Literal *literal) {
    const Relation *relations = program->relations.items;
    return literal_is_sentence(literal) &&
           relations[literal->relation].group == relations[rule->relation].group;
}

#endif
