/* Counts pairs in seeded random text, and compares with a plain count of the same text. */
#include "base/random.h"
#include "ghigliottina/meanings.h"
#include "ghigliottina/pair_counter.h"
#include "tests/support/test.h"

/* Each sentence keeps to one of two topics: the first half of the words, or the second. */
enum { WORDS = 300, TOPIC = WORDS / 2, SENTENCES = 3000, SENTENCE_WORDS = 7, REACH = 4 };

typedef struct {
    Error error;
    Vocabulary vocabulary;
    WordNumbers text;
    LinkBuilder links;
    Survey survey;
    Passage passage;
    uint32_t expected[WORDS][WORDS][2]; /* ADJACENT and NEAR */
} World;

static const uint8_t KINDS[] = {KIND_CORPUS};
static const PairFormat FORMAT = {KINDS, 1, WORDS};

static void ignore_word(void *context, uint32_t number, const char *word, const Buffer *links) {
    (void)context, (void)number, (void)word, (void)links;
}

static void write_sentence(World *world, Random *random) {
    uint32_t first = TOPIC * random_below(random, 2);
    uint32_t words[SENTENCE_WORDS];
    for (size_t i = 0; i < SENTENCE_WORDS; i++) {
        words[i] = first + random_below(random, TOPIC);
        VECTOR_PUSH(&world->text, &world->error, FIRST_WORD + words[i]);
        for (size_t j = i > REACH ? i - REACH : 0; j < i; j++) {
            for (Relation r = j + 1 == i ? ADJACENT : NEAR; r <= NEAR && words[i] != words[j];
                 r++) {
                world->expected[words[i]][words[j]][r]++;
                world->expected[words[j]][words[i]][r]++;
            }
        }
    }
    VECTOR_PUSH(&world->text, &world->error, SENTENCE_END);
}

/* The words are spelled in byte order, so a word, its term and its answer have one number. */
static int make_world(void **state) {
    World *world = *state = calloc(1, sizeof *world);
    require(world);
    Error *error = &world->error;
    world->vocabulary = vocabulary_new(error);
    for (int i = 0; i < WORDS; i++) {
        const char form[] = {(char)('a' + i / 26), (char)('a' + i % 26), 0};
        vocabulary_add(&world->vocabulary, form, form, TAG_N, error);
    }
    Random random = random_new(1, 0);
    for (size_t i = 0; i < SENTENCES; i++) {
        write_sentence(world, &random);
    }
    world->passage = (Passage){.words = world->text.items, .count = world->text.count};
    survey_name_terms(&world->survey, &world->vocabulary, &(Symbols){0}, &world->links, error);
    link_builder_finish(&world->links, &(LinkSink){.word = ignore_word}, NULL, error);
    survey_start(&world->survey, &world->links, error);
    survey_add_passage(&world->survey, &world->passage, error);
    survey_choose_answers(&world->survey, error);
    return failed(error) || world->survey.answers.count != WORDS;
}

static int free_world(void **state) {
    World *world = *state;
    survey_free(&world->survey);
    link_builder_free(&world->links);
    VECTOR_FREE(&world->text);
    vocabulary_free(&world->vocabulary);
    free(world);
    return 0;
}

static void check_row(World *world, const PairRow *row) {
    Pairs pairs = {0};
    pairs_unpack(row->packed.items, row->packed.count, FORMAT, &pairs, &world->error);
    uint32_t found[WORDS][2] = {0};
    for (size_t i = 0; i < pairs.count; i++) {
        found[pairs.items[i].answer][ADJACENT] += pairs.items[i].counts[ADJACENT];
        found[pairs.items[i].answer][NEAR] += pairs.items[i].counts[NEAR];
    }
    assert_memory_equal(found, world->expected[row->clue], sizeof found);
    VECTOR_FREE(&pairs);
}

/* Sentence by sentence, since a run ends only with a passage. */
static void count_pairs(World *world, size_t run_size, Meanings *meanings) {
    PairCounter *counter = pair_counter_new(&world->survey, FORMAT, run_size, NULL, &world->error);
    for (size_t i = 0; i < world->text.count; i += SENTENCE_WORDS + 1) {
        Passage sentence = {.words = world->text.items + i, .count = SENTENCE_WORDS + 1};
        pair_counter_add_passage(counter, &sentence, &world->error);
    }
    size_t rows = 0;
    for (const PairRow *row; (row = pair_counter_next_row(counter, &world->error)); rows++) {
        check_row(world, row);
        if (meanings) {
            meanings_add_clue(meanings, row->clue, &row->pairs, &world->error);
        }
    }
    pair_counter_free(counter);
    assert_false(failed(&world->error));
    assert_int_equal(rows, WORDS);
}

static void counts_do_not_depend_on_the_runs(void **state) {
    count_pairs(*state, 1000000, NULL);
    count_pairs(*state, 10000, NULL);
    count_pairs(*state, 1, NULL);
}

static void words_of_one_topic_are_alike_though_never_seen_together(void **state) {
    World *world = *state;
    Meanings *meanings = meanings_new(&world->survey, &world->error);
    count_pairs(world, 1000000, meanings);
    meanings_solve(meanings, NULL, &world->error);
    double sums[2] = {0};
    double counts[2] = {0};
    for (uint32_t clue = 0; clue < WORDS; clue += 7) {
        Profile of_clue;
        meanings_of_clue(meanings, clue, &of_clue, &world->error);
        for (size_t answer = 0; answer < WORDS; answer++) {
            if (answer == clue || world->expected[clue][answer][NEAR]) {
                continue;
            }
            Profile of_answer;
            meanings_of_answer(meanings, answer, &of_answer);
            bool same_topic = clue / TOPIC == answer / TOPIC;
            counts[same_topic] += MEANING_UNIT * MEANING_UNIT;
            for (size_t i = 0; i < MEANING_SIZE; i++) {
                sums[same_topic] += of_clue.meaning[i] * of_answer.meaning[i];
            }
        }
    }
    meanings_free(meanings);
    assert_true(sums[true] / counts[true] > 0.05);
    assert_float_equal(sums[false] / counts[false], 0, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_do_not_depend_on_the_runs),
        cmocka_unit_test(words_of_one_topic_are_alike_though_never_seen_together),
    };
    return cmocka_run_group_tests(tests, make_world, free_world);
}
