#include "ghigliottina/features.h"

#include <math.h>
#include <string.h>

#include "base/utf8.h"
#include "ghigliottina/shortlist.h"

/* Keeps the PMI of two rare words from soaring on one sighting. */
static const float SMOOTHING = 0.2F;

static const char *const RELATION_NAMES[RELATION_COUNT] = {"adjacent", "near", "bound"};

/* One clue with one answer, over all sources. */
typedef struct {
    float counts[KIND_COUNT][RELATION_COUNT];
    float family_worth[2]; /* with any inflection; kept at the family's first place */
    float corpora, binding_corpora, lists; /* that have the pair; bound; adjacent */
    uint8_t fame;
} Totals;

/* An answer's place on the shortlist and its family's first, from 1; 0 for none. */
typedef struct {
    uint8_t own, family;
} Places;

_Static_assert(SHORTLIST_SIZE <= UINT8_MAX, "a place fits in a byte");

const char *word_feature_name(size_t feature, Arena *arena, Error *error) {
    static const char *const NAMES[WORD_BY_KIND] = {
        "constant",        "frequency",    "uses",     "uses squared",
        "as noun",         "as adjective", "as verb",  "is noun",
        "is adjective",    "is name",      "is lemma", "length",
        "inflects a clue", "unknown clues"};
    if (feature < WORD_BY_KIND) {
        return arena_format(arena, error, "word: %s", NAMES[feature]);
    }
    feature -= WORD_BY_KIND;
    return arena_format(arena, error, "word: %s %s",
                        source_kind_name((SourceKind)(feature / RELATION_COUNT)),
                        RELATION_NAMES[feature % RELATION_COUNT]);
}

const char *link_feature_name(size_t feature, Arena *arena, Error *error) {
    static const char *const NAMES[LINK_BY_KIND] = {"constant",
                                                    "clue size",
                                                    "answer size",
                                                    "similarity",
                                                    "compound",
                                                    "fame",
                                                    "adjacent",
                                                    "near",
                                                    "adjacent pmi",
                                                    "near pmi",
                                                    "family adjacent",
                                                    "family near",
                                                    "corpora",
                                                    "binding corpora",
                                                    "lists"};
    if (feature < LINK_BY_KIND) {
        return arena_format(arena, error, "link: %s", NAMES[feature]);
    }
    const char *kind = source_kind_name((SourceKind)((feature - LINK_BY_KIND) / KIND_FEATURES));
    size_t which = (feature - LINK_BY_KIND) % KIND_FEATURES;
    return which ? arena_format(arena, error, "link: %s %s %s", kind,
                                RELATION_NAMES[(which - 1) / 2], which % 2 ? "count" : "pmi")
                 : arena_format(arena, error, "link: %s", kind);
}

static float flag(bool holds) {
    return holds ? 1.0F : 0.0F;
}

/* log(1 + x), for x of 0 or more. */
static float damped(float x) {
    return x > 0 ? logf(1 + x) : 0;
}

/* By share and not by count, so that weights carry over to sources of another size. */
static float damped_share(double part, double whole) {
    return damped((float)(1e5 * part / (whole + 1e3)));
}

static bool inflects_a_clue(const Contest *contest, uint32_t answer) {
    const AnswerBrief *briefs = contest->list->briefs.items;
    bool found = false;
    for (size_t i = 0; i < contest->ruled_out.count; i++) {
        found |= briefs[contest->ruled_out.items[i]].family == briefs[answer].family;
    }
    return found;
}

/* The known clues, then blank ones up to USUAL_CLUES. */
typedef struct {
    const Clue *items[MOST_CLUES];
    size_t count, known;
} Hand;

static Hand hand_of(const Contest *contest) {
    static const Clue BLANK = {0};
    Hand hand = {0};
    for (size_t i = 0; i < contest->clue_count; i++) {
        if (contest->clues[i].weight > 0) {
            hand.items[hand.known++] = &contest->clues[i];
        }
    }
    for (hand.count = hand.known; hand.count < USUAL_CLUES; hand.count++) {
        hand.items[hand.count] = &BLANK;
    }
    return hand;
}

static void describe_word(const Contest *contest, uint32_t answer, float *features) {
    const AnswerList *list = contest->list;
    const AnswerWord *word = &list->words.items[answer];
    const Profile *profile = &word->profile;
    float uses = (float)profile_uses(profile) + SMOOTHING;
    features[WORD_CONSTANT] = 1;
    features[WORD_FREQUENCY] = damped_share(profile->frequency, 1e8);
    features[WORD_USES] = damped_share(10 * uses, list->uses);
    features[WORD_USES_SQUARED] = (features[WORD_USES] - 4) * (features[WORD_USES] - 4);
    features[WORD_AS_NOUN] = (float)profile->uses[USE_NOUN] / uses;
    features[WORD_AS_ADJECTIVE] = (float)profile->uses[USE_ADJECTIVE] / uses;
    features[WORD_AS_VERB] = (float)profile->uses[USE_VERB] / uses;
    features[WORD_IS_NOUN] = flag(profile->traits & TRAIT_NOUN);
    features[WORD_IS_ADJECTIVE] = flag(profile->traits & TRAIT_ADJECTIVE);
    features[WORD_IS_NAME] = flag((profile->traits | TRAIT_LEMMA) == (TRAIT_NAME | TRAIT_LEMMA));
    features[WORD_IS_LEMMA] = flag(profile->traits & TRAIT_LEMMA);
    features[WORD_LENGTH] = damped((float)utf8_count(word->word, strlen(word->word)));
    features[WORD_IS_OF_CLUE] = flag(inflects_a_clue(contest, answer));
    float *next = features + WORD_BY_KIND;
    for (size_t kind = 0; kind < WEIGHED_KINDS; kind++) {
        for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
            *next++ =
                damped_share(profile->sightings[kind][relation], list->sightings[kind][relation]);
        }
    }
}

/* `count` and `of_clue` are sums over the clue's words. */
static float smoothed_pmi(const Clue *clue, float count, float of_clue, float of_answer,
                          double total) {
    return damped(count / (SMOOTHING * clue->weight + of_clue * of_answer / (1 + (float)total)));
}

static float similarity(const Clue *clue, const Profile *profile) {
    float product = 0;
    for (size_t i = 0; i < MEANING_SIZE; i++) {
        product += clue->meaning[i] * (float)profile->meaning[i];
    }
    return product / (MEANING_UNIT * MEANING_UNIT);
}

static void describe_kind(const AnswerList *list, const Clue *clue, const Profile *profile,
                          size_t kind, const float *counts, float *features) {
    features[0] = flag(counts[ADJACENT] + counts[NEAR] > 0);
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        if (counts[relation] > 0) {
            features[1 + 2 * relation] = damped(counts[relation] / clue->weight);
            features[2 + 2 * relation] = smoothed_pmi(
                clue, counts[relation], clue->sightings[kind][relation],
                (float)profile->sightings[kind][relation], list->sightings[kind][relation]);
        }
    }
}

static void describe_link(const AnswerList *list, const Clue *clue, uint32_t answer,
                          const Totals *totals, const float *family_worth, float *features) {
    const Profile *profile = &list->words.items[answer].profile;
    const AnswerBrief *brief = &list->briefs.items[answer];
    features[LINK_CONSTANT] = 1;
    features[LINK_ANSWER_SIZE] = damped(brief->worth[ADJACENT]);
    if (clue->weight == 0) {
        return;
    }
    float words = clue->weight;
    features[LINK_CLUE_SIZE] = damped(clue->worth[ADJACENT] / words);
    features[LINK_SIMILARITY] = similarity(clue, profile) / words;
    features[LINK_COMPOUND] = flag(totals->counts[KIND_LEXICON][ADJACENT] > 0);
    features[LINK_FAME] = damped(totals->fame);
    features[LINK_CORPORA] = damped(totals->corpora);
    features[LINK_BINDING_CORPORA] = damped(totals->binding_corpora);
    features[LINK_LISTS] = damped(totals->lists);
    for (Relation relation = ADJACENT; relation <= NEAR; relation++) {
        float worth = 0;
        for (SourceKind kind = 0; kind < KIND_COUNT; kind++) {
            worth += KIND_WORTH[kind] * totals->counts[kind][relation];
        }
        features[LINK_ADJACENT + relation] = flag(worth > 0);
        features[LINK_ADJACENT_PMI + relation] = smoothed_pmi(
            clue, worth, clue->worth[relation], brief->worth[relation], list->worth[relation]);
        features[LINK_FAMILY_ADJACENT + relation] =
            damped((family_worth[relation] - worth) / words);
    }
    for (size_t kind = 0; kind < WEIGHED_KINDS; kind++) {
        describe_kind(list, clue, profile, kind, totals->counts[kind],
                      features + LINK_BY_KIND + kind * KIND_FEATURES);
    }
}

/* By answer. The caller frees them. */
static Places *find_places(const AnswerList *list, Answers answers, Error *error) {
    uint8_t *by_family = memory_new(list->words.count, sizeof *by_family, error);
    Places *places = memory_new(list->words.count, sizeof *places, error);
    for (size_t i = answers.count; by_family && places && i > 0; i--) {
        places[answers.items[i - 1].word].own = (uint8_t)i;
        by_family[list->briefs.items[answers.items[i - 1].word].family] = (uint8_t)i;
    }
    for (size_t i = 0; by_family && places && i < list->words.count; i++) {
        places[i].family = by_family[list->briefs.items[i].family];
    }
    free(by_family);
    return places;
}

/* `totals` is by place. */
static void add_up(const Clue *clue, const Places *places, Totals *totals) {
    for (size_t i = 0; i < clue->pairs.count; i++) {
        const Pair *pair = &clue->pairs.items[i];
        Places place = places[pair->answer];
        if (!place.family) {
            continue;
        }
        Totals *own = &totals[place.own];
        for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
            own->counts[pair->kind][relation] += (float)pair->counts[relation];
        }
        bool in_corpus = pair->kind == KIND_CORPUS;
        own->corpora += flag(in_corpus);
        own->binding_corpora += flag(in_corpus && pair->counts[BOUND]);
        own->lists += flag(!in_corpus && pair->counts[ADJACENT]);
        own->fame = pair->fame > own->fame ? pair->fame : own->fame;
        for (Relation relation = ADJACENT; relation <= NEAR; relation++) {
            totals[place.family].family_worth[relation] +=
                KIND_WORTH[pair->kind] * (float)pair->counts[relation];
        }
    }
}

static void describe_links(const AnswerList *list, const Hand *hand, const Places *places,
                           Lineup *lineup) {
    for (size_t c = 0; c < lineup->clue_count; c++) {
        Totals totals[SHORTLIST_SIZE + 1] = {0};
        add_up(hand->items[c], places, totals);
        for (size_t i = 0; i < lineup->answers.count; i++) {
            uint32_t answer = lineup->answers.items[i].word;
            describe_link(list, hand->items[c], answer, &totals[i + 1],
                          totals[places[answer].family].family_worth,
                          lineup->links[i * lineup->clue_count + c]);
        }
    }
}

static void prefetch_words(const AnswerList *list, Answers answers) {
    enum { CACHE_LINE_BYTES = 64 };
    for (size_t i = 0; i < answers.count; i++) {
        const AnswerWord *word = &list->words.items[answers.items[i].word];
        __builtin_prefetch(word->word);
        for (size_t at = 0; at < sizeof *word; at += CACHE_LINE_BYTES) {
            __builtin_prefetch((const char *)(word + 1) - 1 - at);
        }
    }
}

Lineup lineup_new(const Contest *contest, Error *error) {
    Hand hand = hand_of(contest);
    Lineup lineup = {shortlist_choose(contest, error), hand.count, NULL, NULL};
    size_t count = lineup.answers.count;
    lineup.words = memory_new(count, sizeof *lineup.words, error);
    lineup.links = memory_new(count * lineup.clue_count, sizeof *lineup.links, error);
    Places *places = find_places(contest->list, lineup.answers, error);
    if (lineup.words && lineup.links && places) {
        prefetch_words(contest->list, lineup.answers);
        for (size_t i = 0; i < count; i++) {
            describe_word(contest, lineup.answers.items[i].word, lineup.words[i]);
            lineup.words[i][WORD_UNKNOWN_CLUES] = (float)(hand.count - hand.known);
        }
        describe_links(contest->list, &hand, places, &lineup);
    } else {
        lineup.answers.count = 0;
    }
    free(places);
    return lineup;
}

void lineup_free(Lineup *lineup) {
    VECTOR_FREE(&lineup->answers);
    free(lineup->words);
    free(lineup->links);
}
