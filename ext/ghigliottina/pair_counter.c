#include "ghigliottina/pair_counter.h"

#include <string.h>

#include "text/packing.h"

typedef struct {
    uint32_t origin;
    PairEvidence evidence;
    uint16_t answer;
    RelationSet relations;
    uint8_t fame;
} Event;

/* One answer of the clue and origin at hand. */
typedef struct {
    Pair pair;
    PairEvidence evidence;
    uint32_t support; /* for that evidence */
} Tally;

struct PairCounter {
    const Survey *survey;
    const uint8_t *kinds;
    size_t round_size;
    uint16_t *answers; /* by term: the survey's, closer together */

    uint32_t first, next, end; /* the round's clues, and the next to give its row */
    size_t *ends;              /* by clue: where its events end so far */
    size_t next_start;
    VECTOR(Event) events;

    Sightings sightings;
    Symbols joiners; /* as word numbers */
    Tally *tallies;  /* by answer */
    VECTOR(uint16_t) tallied;
    PairRow row;
};

PairCounter *pair_counter_new(const Survey *survey, const uint8_t *kinds, size_t round_size,
                              Error *error) {
    PairCounter *counter = memory_new(1, sizeof *counter, error);
    if (!counter) {
        return NULL;
    }
    *counter = (PairCounter){.survey = survey, .kinds = kinds, .round_size = round_size};
    counter->answers = memory_new(survey->terms.count, sizeof *counter->answers, error);
    counter->ends = memory_new(survey->terms.count, sizeof *counter->ends, error);
    counter->tallies = memory_new(survey->answers.count, sizeof *counter->tallies, error);
    if (failed(error)) {
        pair_counter_free(counter);
        return NULL;
    }
    for (size_t term = 0; term < survey->terms.count; term++) {
        counter->answers[term] = survey->terms.items[term].answer;
    }
    return counter;
}

bool pair_counter_next_round(PairCounter *counter, Error *error) {
    const Survey *survey = counter->survey;
    size_t size = 0;
    counter->first = counter->next = counter->end;
    counter->next_start = 0;
    for (; counter->end < survey->terms.count; counter->end++) {
        size_t more = survey->terms.items[counter->end].sighting_count;
        if (size > 0 && size + more > counter->round_size) {
            break;
        }
        counter->ends[counter->end] = size;
        size += more;
    }
    return size > 0 && VECTOR_RESERVE(&counter->events, size, error) && !failed(error);
}

static bool is_wanted(const PairCounter *counter, uint32_t clue, uint32_t word) {
    return clue >= counter->first && clue < counter->end && counter->answers[word] != NO_ANSWER;
}

static void add_event(PairCounter *counter, uint32_t clue, uint32_t word, Event event) {
    event.answer = counter->answers[word];
    /* Always, unless the host has changed a source since the survey. */
    if (counter->ends[clue] < counter->events.capacity) {
        counter->events.items[counter->ends[clue]++] = event;
    }
}

static PairEvidence evidence_of(PairCounter *counter, const Passage *passage,
                                const Sighting *sighting, bool answer_first, Error *error) {
    if (passage->kind != KIND_CORPUS || !relation_set_has(sighting->relations, ADJACENT)) {
        return passage->phrase;
    }
    Symbol joiner =
        symbols_add(&counter->joiners, passage->words + sighting->left + 1,
                    (sighting->right - sighting->left - 1) * sizeof *passage->words, error);
    return corpus_evidence((uint32_t)counter->survey->links->phrases.count + joiner, answer_first);
}

void pair_counter_add_passage(PairCounter *counter, const Passage *passage, Error *error) {
    const Role *roles = counter->survey->roles;
    sightings_find(passage, roles, &counter->sightings, error);
    for (size_t i = 0; i < counter->sightings.count; i++) {
        const Sighting *sighting = &counter->sightings.items[i];
        uint32_t terms[3][2];
        size_t count = sighting_terms(&roles[passage->words[sighting->left]],
                                      &roles[passage->words[sighting->right]], terms);
        for (size_t j = 0; j < count; j++) {
            for (size_t side = 0; side < 2; side++) {
                if (is_wanted(counter, terms[j][side], terms[j][!side])) {
                    Event event = {.origin = passage->origin,
                                   .evidence = evidence_of(counter, passage, sighting, side, error),
                                   .relations = sighting->relations,
                                   .fame = passage->fame};
                    add_event(counter, terms[j][side], terms[j][!side], event);
                }
            }
        }
    }
}

void pair_counter_add_compound(PairCounter *counter, const ClueLink *link) {
    if (is_wanted(counter, link->clue, link->link.word)) {
        add_event(counter, link->clue, link->link.word,
                  (Event){.origin = link->link.origin,
                          .evidence = link->link.phrase,
                          .relations = COMPOUND_RELATIONS});
    }
}

/* Of a corpus, the wording that most sightings have, if any has most (Boyer and Moore's vote). Of
 * a list, the first entry that ties the two words closest. */
static void weigh_evidence(Tally *tally, const Event *event) {
    bool adjacent = relation_set_has(event->relations, ADJACENT);
    if (tally->pair.kind != KIND_CORPUS) {
        uint32_t closeness = 1U + adjacent + 2U * relation_set_has(event->relations, BOUND);
        if (closeness > tally->support) {
            tally->evidence = event->evidence;
            tally->support = closeness;
        }
    } else if (adjacent) {
        tally->evidence = tally->support ? tally->evidence : event->evidence;
        tally->support =
            tally->evidence == event->evidence ? tally->support + 1 : tally->support - 1;
    }
}

static void tally_event(PairCounter *counter, const Event *event, Error *error) {
    Tally *tally = &counter->tallies[event->answer];
    Pair *pair = &tally->pair;
    if (!pair->counts[NEAR] && !pair->counts[ADJACENT]) {
        *pair = (Pair){.origin = event->origin,
                       .answer = event->answer,
                       .kind = counter->kinds[event->origin]};
        VECTOR_PUSH(&counter->tallied, error, event->answer);
    }
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        pair->counts[relation] += relation_set_has(event->relations, relation);
    }
    pair->fame = event->fame > pair->fame ? event->fame : pair->fame;
    weigh_evidence(tally, event);
}

static int compare_answers(const void *a, const void *b) {
    return *(const uint16_t *)a - *(const uint16_t *)b;
}

/* Moves the tallies of one origin, of which there are some, to the row. */
static void flush_tallies(PairCounter *counter, Error *error) {
    PairRow *row = &counter->row;
    size_t count = counter->tallied.count;
    if (failed(error) || !VECTOR_RESERVE(&row->pairs, row->pairs.count + count, error)) {
        return;
    }
    qsort(counter->tallied.items, count, sizeof *counter->tallied.items, compare_answers);
    Pair *pairs = row->pairs.items + row->pairs.count;
    for (size_t i = 0; i < count; i++) {
        Tally *tally = &counter->tallies[counter->tallied.items[i]];
        pairs[i] = tally->pair;
        if (pair_has_evidence(&tally->pair)) {
            pack_number(&row->evidence, tally->evidence, error);
        }
        *tally = (Tally){0};
    }
    pairs_pack(pairs, count, &row->packed, error);
    row->pairs.count += count;
    counter->tallied.count = 0;
}

const PairRow *pair_counter_next_row(PairCounter *counter, Error *error) {
    PairRow *row = &counter->row;
    row->pairs.count = 0;
    buffer_truncate(&row->packed, 0);
    buffer_truncate(&row->evidence, 0);
    while (!row->pairs.count && counter->next < counter->end && !failed(error)) {
        row->clue = counter->next++;
        const Event *end = counter->events.items + counter->ends[row->clue];
        for (const Event *event = counter->events.items + counter->next_start; event < end;
             event++) {
            tally_event(counter, event, error);
            if (event + 1 == end || event[1].origin != event->origin) {
                flush_tallies(counter, error);
            }
        }
        counter->next_start += counter->survey->terms.items[row->clue].sighting_count;
    }
    return row->pairs.count && !failed(error) ? row : NULL;
}

void pair_counter_write_joiners(const PairCounter *counter, const LinkSink *sink, Error *error) {
    Buffer text = {0};
    for (Symbol joiner = 0; joiner < symbols_count(&counter->joiners) && !failed(error); joiner++) {
        WordNumber words[MOST_JOINERS];
        size_t size = symbols_length(&counter->joiners, joiner);
        memcpy(words, symbols_text(&counter->joiners, joiner), size);
        buffer_truncate(&text, 0);
        words_write(counter->survey->vocabulary, words, size / sizeof *words, &text, error);
        sink->phrase(sink->context, (uint32_t)counter->survey->links->phrases.count + joiner,
                     buffer_text(&text));
    }
    buffer_free(&text);
}

void pair_counter_free(PairCounter *counter) {
    if (!counter) {
        return;
    }
    free(counter->answers);
    free(counter->ends);
    free(counter->tallies);
    VECTOR_FREE(&counter->events);
    VECTOR_FREE(&counter->sightings);
    VECTOR_FREE(&counter->tallied);
    VECTOR_FREE(&counter->row.pairs);
    buffer_free(&counter->row.packed);
    buffer_free(&counter->row.evidence);
    symbols_free(&counter->joiners);
    free(counter);
}
