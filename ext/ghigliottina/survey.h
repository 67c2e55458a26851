/* The first pass over the sources: each word's profile, and which words can be answers. */
#ifndef LUDOLEX_GHIGLIOTTINA_SURVEY_H
#define LUDOLEX_GHIGLIOTTINA_SURVEY_H

#include "ghigliottina/builder.h"
#include "ghigliottina/profile.h"
#include "ghigliottina/sightings.h"

/* Few enough for a pair to hold one in 16 bits, and for a game to stay quick. */
enum { MOST_ANSWERS = 40000, NO_ANSWER = UINT16_MAX };

enum { COMPOUND_RELATIONS = 1 << ADJACENT | 1 << NEAR };

typedef struct {
    Profile profile;
    uint64_t sighting_count; /* each once, whatever its relations */
    uint32_t lemma;          /* its commonest as a noun or adjective, or else itself */
    uint16_t answer;         /* its number among the answers, or NO_ANSWER */
} Term;

typedef struct {
    uint32_t term;
    uint16_t family; /* the answer that stands for all inflections of its lemma */
} SurveyAnswer;

/* Starts as `{0}`, and owns its arrays until survey_free(). Terms are the words of a LinkBuilder,
 * and have its numbers. */
typedef struct {
    const Vocabulary *vocabulary;
    const LinkBuilder *links;
    Role *roles;           /* by word number */
    uint32_t *occurrences; /* by word number */
    VECTOR(Term) terms;
    VECTOR(SurveyAnswer) answers;
    Sightings sightings;
} Survey;

/* Gives each word of `vocabulary`, which is borrowed and must not grow, its role, and adds the
 * terms to `links`. */
void survey_name_terms(Survey *survey, const Vocabulary *vocabulary, const Symbols *joiners,
                       LinkBuilder *links, Error *error);

/* Call it once `links`, which is borrowed, is finished, and before what follows. */
void survey_start(Survey *survey, const LinkBuilder *links, Error *error);

void survey_add_passage(Survey *survey, const Passage *passage, Error *error);

/* A compound that has this word as a part. */
void survey_add_compound(Survey *survey, uint32_t term);

/* Call it last, when the terms have their traits from the lexicon. */
void survey_choose_answers(Survey *survey, Error *error);

void survey_free(Survey *survey);

/* The pairs of terms that a sighting stands for, as left and right. Returns how many. */
static inline size_t sighting_terms(const Role *left, const Role *right, uint32_t terms[3][2]) {
    const uint32_t all[3][2] = {
        {left->term, right->term}, {left->alias, right->term}, {left->term, right->alias}};
    size_t count = 0;
    for (size_t i = 0; i < 3; i++) {
        terms[count][0] = all[i][0];
        terms[count][1] = all[i][1];
        count += all[i][0] != NO_TERM && all[i][1] != NO_TERM && all[i][0] != all[i][1];
    }
    return count;
}

#endif
