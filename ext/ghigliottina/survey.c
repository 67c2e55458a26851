#include "ghigliottina/survey.h"

#include "base/strings.h"

/* A word that is less often a noun, adjective, adverb or number is the tagger's slip. */
static const double LEAST_ANSWER_SHARE = 0.05;

static bool is_ever_noun_or_adjective(const Vocabulary *vocabulary, Symbol form) {
    WordNumber word = vocabulary->last_by_form.items[form];
    while (word && !tag_is_noun_or_adjective(word_tag(vocabulary, word))) {
        word = vocabulary->words.items[word].same_form;
    }
    return word != 0;
}

static Part part_of(const char *form, Tag tag, const Symbols *joiners) {
    if (tag == TAG_PREP_DET || symbols_find(joiners, form, strlen(form)) != NO_SYMBOL) {
        return PART_JOINER;
    }
    if (tag == TAG_PUNCT) {
        return PART_PUNCTUATION;
    }
    return tag_is_noun_or_adjective(tag) || tag == TAG_V || tag == TAG_NUM ? PART_MAJOR
                                                                           : PART_MINOR;
}

static Role role_of(const Vocabulary *vocabulary, WordNumber number, const Symbols *joiners,
                    Symbols *terms, Error *error) {
    const Word *word = &vocabulary->words.items[number];
    const char *form = word_form(vocabulary, number);
    Role role = {NO_TERM, NO_TERM, (uint8_t)part_of(form, word->tag, joiners), (uint8_t)word->tag,
                 false};
    if (role.part >= PART_MINOR) {
        const char *term = tag_is_verb(word->tag) ? word_lemma(vocabulary, number) : form;
        role.term = symbols_add(terms, term, strlen(term), error);
        role.is_inflected = !text_equal(term, form);
        if (role.is_inflected && is_ever_noun_or_adjective(vocabulary, word->form)) {
            role.alias = symbols_add(terms, form, strlen(form), error);
        }
    }
    return role;
}

void survey_name_terms(Survey *survey, const Vocabulary *vocabulary, const Symbols *joiners,
                       LinkBuilder *links, Error *error) {
    size_t count = vocabulary->words.count;
    survey->vocabulary = vocabulary;
    survey->occurrences = memory_new(count, sizeof *survey->occurrences, error);
    survey->roles = memory_new(count, sizeof *survey->roles, error);
    for (WordNumber word = 0; word < count && !failed(error); word++) {
        survey->roles[word] = word < FIRST_WORD
                                  ? (Role){NO_TERM, NO_TERM, PART_PUNCTUATION, TAG_PUNCT, false}
                                  : role_of(vocabulary, word, joiners, &links->words, error);
    }
}

void survey_start(Survey *survey, const LinkBuilder *links, Error *error) {
    size_t count = symbols_count(&links->words);
    if (failed(error) || !VECTOR_RESERVE(&survey->terms, count, error)) {
        return;
    }
    survey->links = links;
    for (uint32_t term = 0; term < count; term++) {
        VECTOR_PUSH(&survey->terms, error, (Term){.lemma = term, .answer = NO_ANSWER});
    }
    for (size_t word = 0; word < survey->vocabulary->words.count; word++) {
        Role *role = &survey->roles[word];
        role->term = role->term == NO_TERM ? NO_TERM : links->numbers[role->term];
        role->alias = role->alias == NO_TERM ? NO_TERM : links->numbers[role->alias];
    }
}

static inline void count_sighting(Term *term, SourceKind kind, RelationSet relations) {
    uint32_t *counts = term->profile.sightings[kind];
    counts[ADJACENT] += relation_set_has(relations, ADJACENT);
    counts[NEAR] += relation_set_has(relations, NEAR);
    counts[BOUND] += relation_set_has(relations, BOUND);
}

void survey_add_passage(Survey *survey, const Passage *passage, Error *error) {
    for (size_t i = 0; i < passage->count; i++) {
        survey->occurrences[passage->words[i]]++;
    }
    sightings_find(passage, survey->roles, &survey->sightings, error);
    const Role *roles = survey->sightings.roles.items;
    for (size_t i = 0; i < survey->sightings.found.count; i++) {
        Sighting sighting = survey->sightings.found.items[i];
        TermPair terms[MOST_TERM_PAIRS];
        size_t count = sighting_terms(&roles[sighting.left], &roles[sighting.right], terms);
        for (size_t j = 0; j < count; j++) {
            count_sighting(&survey->terms.items[terms[j].left], passage->kind, sighting.relations);
            count_sighting(&survey->terms.items[terms[j].right], passage->kind, sighting.relations);
        }
    }
}

void survey_add_compound(Survey *survey, uint32_t term) {
    count_sighting(&survey->terms.items[term], KIND_LEXICON, COMPOUND_RELATIONS);
}

static Use use_of(Tag tag) {
    if (tag_is_noun_or_adjective(tag)) {
        return tag == TAG_N ? USE_NOUN : USE_ADJECTIVE;
    }
    if (tag_is_verb(tag)) {
        return USE_VERB;
    }
    return tag == TAG_ADV || tag == TAG_NUM ? USE_MODIFIER : USE_OTHER;
}

static void count_uses(Survey *survey, Error *error) {
    const Vocabulary *vocabulary = survey->vocabulary;
    uint32_t *lemma_counts = memory_new(survey->terms.count, sizeof *lemma_counts, error);
    for (WordNumber word = 0; lemma_counts && word < vocabulary->words.count; word++) {
        const Role *role = &survey->roles[word];
        uint32_t count = survey->occurrences[word];
        if (role->alias != NO_TERM) {
            survey->terms.items[role->alias].profile.uses[USE_VERB] += count;
        }
        if (role->term == NO_TERM) {
            continue;
        }
        Term *term = &survey->terms.items[role->term];
        term->profile.uses[use_of(role->tag)] += count;
        if (tag_is_noun_or_adjective(role->tag) && count > lemma_counts[role->term]) {
            uint32_t lemma = link_builder_number(survey->links, word_lemma(vocabulary, word));
            lemma_counts[role->term] = count;
            term->lemma = lemma == NO_SYMBOL ? role->term : lemma;
        }
    }
    free(lemma_counts);
}

static bool can_answer(const Term *term) {
    const Profile *profile = &term->profile;
    double uses = profile_uses(profile);
    double fitting = uses - profile->uses[USE_VERB] - profile->uses[USE_OTHER];
    return term_is_sighted(term) && (profile->traits & (TRAIT_NOUN | TRAIT_ADJECTIVE) ||
                                     fitting > LEAST_ANSWER_SHARE * uses);
}

typedef struct {
    float worth;
    uint32_t term;
} Contender;

static int compare_contenders(const void *first, const void *second) {
    const Contender *a = first;
    const Contender *b = second;
    if (a->worth != b->worth) {
        return a->worth < b->worth ? 1 : -1;
    }
    return a->term < b->term ? -1 : 1;
}

/* Marks the best-attested words with any number but NO_ANSWER. */
static void mark_answers(Survey *survey, Error *error) {
    VECTOR(Contender) contenders = {0};
    for (uint32_t number = 0; number < survey->terms.count; number++) {
        const Term *term = &survey->terms.items[number];
        if (can_answer(term)) {
            VECTOR_PUSH(&contenders, error,
                        (Contender){profile_worth(&term->profile, NEAR), number});
        }
    }
    if (contenders.items) {
        qsort(contenders.items, contenders.count, sizeof *contenders.items, compare_contenders);
        for (size_t i = 0; i < contenders.count && i < MOST_ANSWERS; i++) {
            survey->terms.items[contenders.items[i].term].answer = 0;
        }
    }
    VECTOR_FREE(&contenders);
}

void survey_choose_answers(Survey *survey, Error *error) {
    count_uses(survey, error);
    mark_answers(survey, error);
    Term *terms = survey->terms.items;
    for (uint32_t number = 0; number < survey->terms.count && !failed(error); number++) {
        terms[number].profile.traits |= terms[number].lemma == number ? TRAIT_LEMMA : 0;
        if (terms[number].answer != NO_ANSWER) {
            terms[number].answer = (uint16_t)survey->answers.count;
            VECTOR_PUSH(&survey->answers, error, (SurveyAnswer){.term = number});
        }
    }
    for (size_t i = 0; i < survey->answers.count; i++) {
        SurveyAnswer *answer = &survey->answers.items[i];
        uint16_t lemma = terms[terms[answer->term].lemma].answer;
        answer->family = lemma == NO_ANSWER ? (uint16_t)i : lemma;
    }
}

void survey_free(Survey *survey) {
    free(survey->roles);
    free(survey->occurrences);
    VECTOR_FREE(&survey->terms);
    VECTOR_FREE(&survey->answers);
    sightings_free(&survey->sightings);
}
