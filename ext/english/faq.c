#include "english/faq.h"

#include "english/unparsed.h"

enum { MOST_WORDS_DENIED = 16 };

static EnglishWords with_not_before(Reader *reader, EnglishWords words, size_t place) {
    EnglishWords denial = {0};
    for (size_t i = 0; i < words.count; i++) {
        if (i == place) {
            ARENA_PUSH(&reader->scratch, &denial, reader->tree->error,
                       (EnglishWord){"not", "not", WORD_LETTERS, false, words.items[i].span});
        }
        ARENA_PUSH(&reader->scratch, &denial, reader->tree->error, words.items[i]);
    }
    return denial;
}

/* "Do diagonals count? No." is read as "do diagonals not count". */
static bool read_denied(Reader *reader, Sentence *sentence) {
    EnglishWords words = sentence->words;
    bool is_read = false;
    for (size_t at = 1; !is_read && at < words.count && words.count <= MOST_WORDS_DENIED; at++) {
        EnglishWords denial = with_not_before(reader, words, at);
        is_read = read_as_rule(reader, sentence, reader_chart(reader, denial), denial);
    }
    return is_read;
}

/* Its "I" and "we" are no signs of an aside. */
static void leave_unparsed(Reader *reader, Sentence *sentence, Chart *chart) {
    sentence->fault = "what its answer makes of it was not understood";
    if (chart_contains(chart, "ABOUT_PLAY") && !chart_contains(chart, "OTHER_BUSINESS") &&
        !chart_contains(chart, "COMMENT")) {
        reader_judge(reader, sentence, SENTENCE_UNREAD, sentence->fault);
    } else {
        judge_unparsed(reader, sentence, chart);
    }
}

bool read_as_question(Reader *reader, Sentence *sentence, Chart *chart) {
    bool is_last = sentence == &reader->sentences.items[reader->sentences.count - 1];
    Chart *answer = passage_asks(sentence->passage) && !is_last
                        ? reader_chart(reader, sentence[1].words)
                        : NULL;
    if (!answer) {
        return false;
    }
    if (chart_begins_with(answer, "AFFIRMATION")) {
        if (!read_as_rule(reader, sentence, chart, sentence->words)) {
            leave_unparsed(reader, sentence, chart);
        }
        return true;
    }
    if (chart_begins_with(answer, "DENIAL") || chart_parse(answer, "NO")) {
        /* In a question about winning, a "not" would land in the condition. */
        if (chart_contains(chart, "RESULT") || !read_denied(reader, sentence)) {
            leave_unparsed(reader, sentence, chart);
        }
        return true;
    }
    if (chart_parse(answer, "NUMBER_ANSWER")) {
        leave_unparsed(reader, sentence, chart);
        return true;
    }
    if (!chart_begins_with(chart, "YES_OR_NO_QUESTION") || !chart_parse(chart, "SENTENCE")) {
        return false;
    }
    if (chart_parse(answer, "SENTENCE")) {
        reader_judge(reader, sentence, SENTENCE_ASIDE, "a question");
    } else {
        leave_unparsed(reader, sentence, chart);
    }
    return true;
}
