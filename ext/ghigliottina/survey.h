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
    uint32_t lemma;  /* its commonest as a noun or adjective, or else itself */
    uint16_t answer; /* its number among the answers, or NO_ANSWER */
} Term;

static inline bool term_is_sighted(const Term *term) {
    return profile_worth(&term->profile, ADJACENT) + profile_worth(&term->profile, NEAR) > 0;
}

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

#endif
