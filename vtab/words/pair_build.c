#include "vtab/words/pair_build.h"

#include "ghigliottina/meanings.h"
#include "ghigliottina/pair_counter.h"
#include "vtab/core/query.h"

enum { SIGHTINGS_PER_RUN = 16 << 20, STEPS_PER_CHECK = 1024 };

void pair_build_add_entry(PairBuild *build, Passage entry, const Vocabulary *vocabulary) {
    Error *error = &build->call->error;
    WordNumber *words = arena_new(&build->entry_words, entry.count, sizeof *words, error);
    for (size_t i = 0; words && i < entry.count; i++) {
        WordNumber word = entry.words[i];
        words[i] = vocabulary_add(&build->corpora->vocabulary, word_form(vocabulary, word),
                                  word_lemma(vocabulary, word), word_tag(vocabulary, word), error);
    }
    entry.words = words;
    entry.kind = build->kinds.items[entry.origin];
    VECTOR_PUSH(&build->entries, error, entry);
}

void pair_build_name_terms(PairBuild *build, LinkBuilder *links) {
    Call *call = build->call;
    Symbols joiners = {0};
    Query *query = sql_query(call, "SELECT form FROM @.ghigliottina_joiners", NO_VALUES);
    while (query_next(query)) {
        symbols_add(&joiners, query_text(query, 0), strlen(query_text(query, 0)), &call->error);
    }
    survey_name_terms(&build->survey, &build->corpora->vocabulary, &joiners, links, &call->error);
    symbols_free(&joiners);
}

/* The next block of a corpus or else the next entry. Start `*entry` at 0, and call until false. */
static bool next_passage(PairBuild *build, const char *stage, size_t *entry, Passage *passage) {
    CorpusReader *corpora = build->corpora;
    if (*entry == 0 && corpus_reader_next(corpora, stage)) {
        int64_t slice_size = slice_blocks(corpora->corpora.items[corpora->corpus].blocks);
        *passage = (Passage){.words = corpora->words.items,
                             .count = corpora->words.count,
                             .origin = (uint32_t)corpora->corpus,
                             .kind = KIND_CORPUS,
                             .evidence = (PairEvidence)((corpora->next_block - 1) / slice_size)};
        return true;
    }
    if (*entry == build->entries.count || failed(&build->call->error)) {
        return false;
    }
    *passage = build->entries.items[(*entry)++];
    return *entry % STEPS_PER_CHECK ||
           call_progress(build->call, stage, (int64_t)*entry, (int64_t)build->entries.count);
}

static bool is_compound(const PairBuild *build, const ClueLink *link) {
    return build->kinds.items[link->link.origin] == KIND_LEXICON;
}

static void read_lexicon(Survey *survey, Call *call) {
    Query *query = sql_query(
        call,
        "SELECT form, iif(class = 'NAME', ?1, iif(tag = 'N', ?2, ?3)), 0 FROM @.word_lexicon "
        "WHERE tag IN ('N', 'A') UNION ALL SELECT form, 0, "
        "1e9 * frequency / (SELECT total(frequency) FROM @.word_frequencies) "
        "FROM @.word_frequencies",
        VALUES(value_int(TRAIT_NAME), value_int(TRAIT_NOUN), value_int(TRAIT_ADJECTIVE)));
    while (query_next(query)) {
        uint32_t term = link_builder_number(survey->links, query_text(query, 0));
        if (term != NO_SYMBOL) {
            survey->terms.items[term].profile.traits |= (uint32_t)query_int(query, 1);
            survey->terms.items[term].profile.frequency += (uint32_t)query_int(query, 2);
        }
    }
}

static void take_survey(PairBuild *build, const LinkBuilder *links) {
    Survey *survey = &build->survey;
    Error *error = &build->call->error;
    survey_start(survey, links, error);
    Passage passage;
    for (size_t entry = 0; next_passage(build, "counting words", &entry, &passage);) {
        survey_add_passage(survey, &passage, error);
    }
    for (size_t i = 0; i < links->links.count && !failed(error); i++) {
        if (is_compound(build, &links->links.items[i])) {
            survey_add_compound(survey, links->links.items[i].clue);
        }
    }
    read_lexicon(survey, build->call);
    if (!failed(error)) {
        survey_choose_answers(survey, error);
    }
}

static void count_pairs(PairBuild *build, PairCounter *counter) {
    Call *call = build->call;
    const LinkBuilder *links = build->survey.links;
    Passage passage;
    for (size_t entry = 0; next_passage(build, "counting pairs", &entry, &passage);) {
        pair_counter_add_passage(counter, &passage, &call->error);
    }
    for (size_t i = 0; i < links->links.count; i++) {
        if (is_compound(build, &links->links.items[i])) {
            pair_counter_add_compound(counter, &links->links.items[i], &call->error);
        }
    }
}

static void store_pairs(PairBuild *build, PairCounter *counter, Meanings *meanings) {
    Call *call = build->call;
    for (const PairRow *row; (row = pair_counter_next_row(counter, &call->error));) {
        sql_run(call, "INSERT INTO @.pair_rows VALUES (?, ?, ?)",
                VALUES(value_int(row->clue), value_blob(row->packed.items, row->packed.count),
                       value_blob(row->evidence.items, row->evidence.count)));
        meanings_add_clue(meanings, row->clue, &row->pairs, &call->error);
        call_progress(call, "storing pairs", row->clue, (int64_t)build->survey.terms.count);
    }
}

static Value packed_profile(const Profile *profile, Buffer *blob, Error *error) {
    buffer_truncate(blob, 0);
    profile_pack(profile, blob, error);
    return value_blob(blob->items, blob->count);
}

static void store_profiles(Call *call, const Survey *survey, Meanings *meanings) {
    Buffer blob = {0};
    int64_t count = (int64_t)survey->terms.count;
    for (uint32_t number = 0; number < count && call_progress(call, "storing words", number, count);
         number++) {
        const Term *term = &survey->terms.items[number];
        Profile profile = term->profile;
        if (term_is_sighted(term)) {
            meanings_of_clue(meanings, number, &profile, &call->error);
            sql_run(call, "INSERT INTO @.pair_clues VALUES (?, ?)",
                    VALUES(value_int(number), packed_profile(&profile, &blob, &call->error)));
        }
        if (term->answer != NO_ANSWER) {
            meanings_of_answer(meanings, term->answer, &profile);
            sql_run(call,
                    "INSERT INTO @.pair_answers SELECT word_id, word, ?, ? FROM @.link_words "
                    "WHERE word_id = ?",
                    VALUES(value_int(survey->answers.items[term->answer].family),
                           packed_profile(&profile, &blob, &call->error), value_int(number)));
        }
    }
    buffer_free(&blob);
}

void pair_build_store(PairBuild *build, const LinkBuilder *links, const LinkSink *sink) {
    Call *call = build->call;
    take_survey(build, links);
    Meanings *meanings = meanings_new(&build->survey, &call->error);
    PairFormat format = {build->kinds.items, build->kinds.count, build->survey.answers.count};
    PairCounter *counter =
        pair_counter_new(&build->survey, format, SIGHTINGS_PER_RUN, &call->monitor, &call->error);
    if (counter) {
        count_pairs(build, counter);
        store_pairs(build, counter, meanings);
        pair_counter_write_joiners(counter, sink, &call->error);
        pair_counter_free(counter);
        meanings_solve(meanings, &call->monitor, &call->error);
        store_profiles(call, &build->survey, meanings);
    }
    meanings_free(meanings);
}

void pair_build_free(PairBuild *build) {
    VECTOR_FREE(&build->kinds);
    VECTOR_FREE(&build->entries);
    arena_free(&build->entry_words);
    survey_free(&build->survey);
}
