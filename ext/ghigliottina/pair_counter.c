#include "ghigliottina/pair_counter.h"

#include <string.h>

#include "base/spool.h"
#include "text/packing.h"

/* Sightings wait in a few queues, each for a range of clues, since one for every clue would miss
 * the cache at each step. */
enum { QUEUES = 512 };

/* One sighting, as one of its two words sees it. */
typedef struct {
    uint32_t clue, origin;
    PairEvidence evidence;
    uint16_t answer;
    RelationSet relations;
    uint8_t fame;
} Event;

typedef VECTOR(Event) Events;

struct PairCounter {
    const Survey *survey;
    PairFormat format;
    size_t run_size;
    const Monitor *monitor;
    uint16_t *answers; /* by term: the survey's, closer together */
    Sightings sightings;
    Symbols joiners; /* as word numbers */

    Events queues[QUEUES];
    unsigned queue_shift; /* from a clue to its queue */
    size_t queued;
    Events sorted; /* one queue, by clue */
    size_t *ends;  /* in `sorted`, for each clue of that queue */

    Spool spool; /* two records for each row: its pairs, then their evidence */
    VECTOR(SpoolReader) runs;
    Pairs unpacked;
    Tallies *tallies;
    uint32_t next_clue;
};

PairCounter *pair_counter_new(const Survey *survey, PairFormat format, size_t run_size,
                              const Monitor *monitor, Error *error) {
    PairCounter *counter = memory_new(1, sizeof *counter, error);
    if (!counter) {
        return NULL;
    }
    *counter =
        (PairCounter){.survey = survey, .format = format, .run_size = run_size, .monitor = monitor};
    while (survey->terms.count >> counter->queue_shift >= QUEUES) {
        counter->queue_shift++;
    }
    counter->answers = memory_new(survey->terms.count, sizeof *counter->answers, error);
    counter->ends = memory_new((size_t)1 << counter->queue_shift, sizeof *counter->ends, error);
    counter->tallies = tallies_new(survey->answers.count, error);
    if (failed(error)) {
        pair_counter_free(counter);
        return NULL;
    }
    for (size_t term = 0; term < survey->terms.count; term++) {
        counter->answers[term] = survey->terms.items[term].answer;
    }
    return counter;
}

/* Empties the queue that starts at clue `first`. A counting sort keeps the order of origins. */
static void sort_queue(PairCounter *counter, uint32_t first, Error *error) {
    Events *queue = &counter->queues[first >> counter->queue_shift];
    size_t clues = (size_t)1 << counter->queue_shift;
    size_t *ends = memset(counter->ends, 0, clues * sizeof *ends);
    if (!queue->count || !monitor_continue(counter->monitor, error) ||
        !VECTOR_RESERVE(&counter->sorted, queue->count, error)) {
        return;
    }
    for (size_t i = 0; i < queue->count; i++) {
        ends[queue->items[i].clue - first]++;
    }
    for (size_t clue = 0, start = 0; clue < clues; clue++) {
        size_t count = ends[clue];
        ends[clue] = start;
        start += count;
    }
    for (size_t i = 0; i < queue->count; i++) {
        counter->sorted.items[ends[queue->items[i].clue - first]++] = queue->items[i];
    }
    queue->count = 0;
}

/* Call it for every clue in turn. */
static void tally_queued(PairCounter *counter, uint32_t clue, Error *error) {
    uint32_t place = clue & ((1U << counter->queue_shift) - 1);
    if (place == 0) {
        sort_queue(counter, clue, error);
    }
    for (size_t i = place ? counter->ends[place - 1] : 0; i < counter->ends[place]; i++) {
        const Event *event = &counter->sorted.items[i];
        Pair pair = {{relation_set_has(event->relations, ADJACENT),
                      relation_set_has(event->relations, NEAR),
                      relation_set_has(event->relations, BOUND)},
                     event->origin,
                     event->answer,
                     counter->format.kinds[event->origin],
                     event->fame};
        tallies_add(counter->tallies, &pair, event->evidence, error);
    }
}

static void spool_run(PairCounter *counter, Error *error) {
    Spool *spool = &counter->spool;
    uint64_t start = spool_end(spool);
    for (uint32_t clue = 0; clue < counter->survey->terms.count && !failed(error); clue++) {
        tally_queued(counter, clue, error);
        const PairRow *row = tallies_finish_row(counter->tallies, clue, error);
        if (row->pairs.count) {
            spool_add(spool, clue, row->packed.items, row->packed.count, error);
            spool_add(spool, clue, row->evidence.items, row->evidence.count, error);
        }
    }
    VECTOR_PUSH(&counter->runs, error,
                (SpoolReader){.spool = spool, .next = start, .end = spool_end(spool)});
    counter->queued = 0;
}

static inline void add_event(PairCounter *counter, uint32_t word, Event event, Error *error) {
    event.answer = counter->answers[word];
    if (event.answer != NO_ANSWER) {
        VECTOR_PUSH(&counter->queues[event.clue >> counter->queue_shift], error, event);
        counter->queued++;
    }
}

/* The number of the phrase that stands between the two words. */
static uint32_t joiner_of(PairCounter *counter, const Passage *passage, const Sighting *sighting,
                          Error *error) {
    return (uint32_t)counter->survey->links->phrases.count +
           symbols_add(&counter->joiners, passage->words + sighting->left + 1,
                       (sighting->right - sighting->left - 1) * sizeof *passage->words, error);
}

static void add_sighting(PairCounter *counter, const Passage *passage, const Sighting *sighting,
                         Error *error) {
    const Role *left = &counter->sightings.roles.items[sighting->left];
    const Role *right = &counter->sightings.roles.items[sighting->right];
    TermPair terms[MOST_TERM_PAIRS];
    for (size_t i = 0, count = sighting_terms(left, right, terms); i < count; i++) {
        Event forward = {terms[i].left,       passage->origin, passage->evidence, 0,
                         sighting->relations, passage->fame};
        Event backward = forward;
        backward.clue = terms[i].right;
        if (passage->kind == KIND_CORPUS && relation_set_has(sighting->relations, ADJACENT) &&
            role_spells(left, terms[i].left) && role_spells(right, terms[i].right)) {
            uint32_t joiner = joiner_of(counter, passage, sighting, error);
            forward.evidence = wording_evidence(joiner, false);
            backward.evidence = wording_evidence(joiner, true);
        }
        add_event(counter, terms[i].right, forward, error);
        add_event(counter, terms[i].left, backward, error);
    }
}

void pair_counter_add_passage(PairCounter *counter, const Passage *passage, Error *error) {
    sightings_find(passage, counter->survey->roles, &counter->sightings, error);
    for (size_t i = 0; i < counter->sightings.found.count; i++) {
        add_sighting(counter, passage, &counter->sightings.found.items[i], error);
    }
    if (counter->queued >= counter->run_size) {
        spool_run(counter, error);
    }
}

void pair_counter_add_compound(PairCounter *counter, const ClueLink *link, Error *error) {
    add_event(counter, link->link.word,
              (Event){.clue = link->clue,
                      .origin = link->link.origin,
                      .evidence = link->link.phrase,
                      .relations = COMPOUND_RELATIONS},
              error);
}

/* Adds the run's row for this clue, if it has one. Call it for every clue in turn. */
static void tally_spooled(PairCounter *counter, SpoolReader *run, uint32_t clue, Error *error) {
    if (clue == 0) {
        spool_next(run, error);
    }
    if (!run->bytes || run->key != clue) {
        return;
    }
    counter->unpacked.count = 0;
    pairs_unpack(run->bytes, run->length, counter->format, &counter->unpacked, error);
    if (spool_next(run, error)) {
        Unpacker evidence = unpacker_new(run->bytes, run->length);
        for (size_t i = 0; i < counter->unpacked.count; i++) {
            tallies_add(counter->tallies, &counter->unpacked.items[i], unpack_number(&evidence),
                        error);
        }
    }
    spool_next(run, error);
}

const PairRow *pair_counter_next_row(PairCounter *counter, Error *error) {
    while (counter->next_clue < counter->survey->terms.count && !failed(error)) {
        uint32_t clue = counter->next_clue++;
        for (size_t i = 0; i < counter->runs.count; i++) {
            tally_spooled(counter, &counter->runs.items[i], clue, error);
        }
        tally_queued(counter, clue, error);
        const PairRow *row = tallies_finish_row(counter->tallies, clue, error);
        if (row->pairs.count && !failed(error)) {
            return row;
        }
    }
    return NULL;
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
    for (size_t i = 0; i < QUEUES; i++) {
        VECTOR_FREE(&counter->queues[i]);
    }
    for (size_t i = 0; i < counter->runs.count; i++) {
        buffer_free(&counter->runs.items[i].window);
    }
    free(counter->answers);
    free(counter->ends);
    sightings_free(&counter->sightings);
    symbols_free(&counter->joiners);
    VECTOR_FREE(&counter->sorted);
    spool_free(&counter->spool);
    VECTOR_FREE(&counter->runs);
    VECTOR_FREE(&counter->unpacked);
    tallies_free(counter->tallies);
    free(counter);
}
