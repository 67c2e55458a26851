#include "english/unparsed.h"

#include "base/strings.h"
#include "english/gleaning.h"

/* Weights, on the scale of the grammar's signs: of a word shared with the rules, and of the places
 * and looks of an aside. A sentence is unread if the balance is more than slightly for play. */
enum { SHARED_WORD = 2, OUTSIDE_RULES = 6, APART = 3, EXCLAIMED = 2, UNPUNCTUATED = 6 };
enum { CONDITION_OF_LIST = 20, SLIGHT = 1, CLEAR_SIGN = 3, MOST_OF_WEAK_SIGNS = 8 };
enum { MOST_SHARED_WORDS = 3, LONGEST_SMALL_WORD = 3, MOST_TITLE_WORDS = 12 };

static const char NO_VOCABULARY[] = "it is not about play";
static const char MERE_COMMENT[] = "advice or background";

/* Any long sentence about a game has many weak signs, so together they weigh only so much. A word
 * of `void_words`, which may be NULL, is no sign on its own. */
static int weight_of_signs(Chart *chart, EnglishWords words, const char *symbol,
                           const Census *void_words) {
    Phrases signs = chart_all_phrases(chart, symbol);
    int weak = 0;
    int clear = 0;
    size_t counted_to = 0;
    for (size_t i = 0; i < signs.count;) {
        size_t first = signs.items[i].first;
        size_t end = counted_to;
        int heaviest = 0;
        for (; i < signs.count && signs.items[i].first == first; i++) {
            const Phrase *sign = &signs.items[i];
            bool is_void =
                void_words && sign->end == first + 1 && census_has(void_words, &words.items[first]);
            if (first >= counted_to && sign->rule->cost > heaviest && !is_void &&
                phrase_is_unbroken(sign, words)) {
                heaviest = sign->rule->cost;
                end = sign->end;
            }
        }
        *(heaviest < CLEAR_SIGN ? &weak : &clear) += heaviest;
        counted_to = end;
    }
    return clear + (weak < MOST_OF_WEAK_SIGNS ? weak : MOST_OF_WEAK_SIGNS);
}

static int weight_of_play(Chart *chart, EnglishWords words) {
    return weight_of_signs(chart, words, "PLAY_SIGN", NULL);
}

/* Where the rules speak of engines or patches, these are no other business. */
static int weight_of_aside(const Reader *reader, Chart *chart, EnglishWords words) {
    return weight_of_signs(chart, words, "ASIDE_SIGN", &reader->ruling);
}

bool is_clearly_about_play(const Reader *reader, Chart *chart, EnglishWords words) {
    int aside = weight_of_aside(reader, chart, words);
    int play = weight_of_play(chart, words);
    return aside < CLEAR_SIGN ? play > 0 || !chart_contains(chart, "UNKNOWN")
                              : play > aside + CLEAR_SIGN;
}

bool continues_example(Reader *reader, Chart *chart, EnglishWords words) {
    if (!reader->outline.example || chart_contains(chart, "GENERAL_RULE")) {
        return false;
    }
    EnglishWords example = sentence_of(reader, reader->outline.example)->words;
    bool shares_number = false;
    size_t numbers = 0;
    for (size_t i = 0; i < words.count; i++) {
        numbers += words.items[i].kind == WORD_DIGITS;
        for (size_t j = 0;
             words.items[i].kind == WORD_DIGITS && j < example.count && j < CHART_MOST_WORDS; j++) {
            shares_number = shares_number || text_equal(words.items[i].form, example.items[j].form);
        }
    }
    return (shares_number && numbers > 1) || chart_begins_with(chart, "EXAMPLE_GOES_ON");
}

static void give_verdict(Reader *reader, Sentence *sentence, Chart *chart, bool governs_play) {
    const char *why_aside = chart_contains(chart, "ABOUT_PLAY") ? MERE_COMMENT : NO_VOCABULARY;
    reader_judge(reader, sentence, governs_play ? SENTENCE_UNREAD : SENTENCE_ASIDE,
                 governs_play ? sentence->fault : why_aside);
}

void judge_unparsed(Reader *reader, Sentence *sentence, Chart *chart) {
    bool binds =
        chart_gave_up(chart) || chart_contains(chart, "BINDING") || chart_contains(chart, "VETO");
    if (!binds && continues_example(reader, chart, sentence->words)) {
        reader_judge(reader, sentence, SENTENCE_ASIDE, "it goes on with an example");
        return;
    }
    bool conditions_list =
        passage_last_mark(sentence->passage) == ':' && chart_begins_with(chart, "CONDITION_OPENER");
    sentence->play =
        weight_of_play(chart, sentence->words) + (conditions_list ? CONDITION_OF_LIST : 0);
    sentence->aside = weight_of_aside(reader, chart, sentence->words);
    give_verdict(reader, sentence, chart, sentence->play > sentence->aside || chart_gave_up(chart));
    sentence->is_unparsed = !chart_gave_up(chart);
}

/* Whether the later sentence is in the same paragraph or list as the one before it. */
static bool is_adjoining(const Sentence *later) {
    return !later->passage.starts_block || (later->passage.is_item && later[-1].passage.is_item);
}

static bool follows_rule(Sentences sentences, size_t index) {
    const Sentence *sentence = &sentences.items[index];
    return index > 0 && sentence[-1].reading == SENTENCE_RULE && is_adjoining(sentence);
}

static bool precedes_rule(Sentences sentences, size_t index) {
    const Sentence *next = &sentences.items[index + 1];
    return index + 1 < sentences.count && next->reading == SENTENCE_RULE && is_adjoining(next);
}

/* The sentences from the first rule to the last; the first heading after the title, if most rules
 * follow it; and the first heading of no rules after them. A heading that is not there is 0. */
typedef struct {
    size_t first, end, first_section, appendix;
    Census words; /* of the rules; the caller frees it */
} Body;

static Body body_of(Sentences sentences, Error *error) {
    Body body = {0};
    int rules_after_less_before = 0;
    for (size_t i = 0; i < sentences.count; i++) {
        const Sentence *sentence = &sentences.items[i];
        if (sentence->reading == SENTENCE_RULE) {
            body.first = body.end ? body.first : i;
            body.end = i + 1;
            census_add(&body.words, sentence->words, error);
            body.appendix = 0;
            rules_after_less_before += body.first_section ? 1 : -1;
        } else if (text_equal(sentence->reason, OUTLINE_HEADING)) {
            body.first_section = body.first_section ? body.first_section : i;
            body.appendix = body.appendix || sentence->is_rule_heading ? body.appendix : i;
        }
    }
    body.first_section = rules_after_less_before > 0 ? body.first_section : 0;
    return body;
}

static bool looks_like_title(const Sentence *sentence) {
    Passage passage = sentence->passage;
    return passage.starts_block && !passage.is_item &&
           !strchr(".!?:", passage_last_mark(passage)) && sentence->words.count <= MOST_TITLE_WORDS;
}

static bool has_clear_sign(const Sentence *sentence) {
    return sentence->is_unparsed && sentence->aside >= CLEAR_SIGN;
}

/* Whether it, or the sentence on either side in its paragraph, clearly talks of something else. */
static bool is_in_chatter(Sentences sentences, size_t index) {
    const Sentence *sentence = &sentences.items[index];
    return has_clear_sign(sentence) ||
           (index > 0 && is_adjoining(sentence) && has_clear_sign(sentence - 1)) ||
           (index + 1 < sentences.count && is_adjoining(sentence + 1) &&
            has_clear_sign(sentence + 1));
}

/* A rule may stand anywhere, so but for a blurb or an appendix, a place counts only beside other
 * signs. */
static int weight_of_place(Sentences sentences, size_t index, const Body *body) {
    const Sentence *sentence = &sentences.items[index];
    bool exclaims = passage_last_mark(sentence->passage) == '!';
    bool is_chatter = is_in_chatter(sentences, index);
    bool is_blurb =
        index < body->first_section || (index < body->first && (exclaims || is_chatter));
    bool is_apart = !follows_rule(sentences, index) && !precedes_rule(sentences, index);
    bool is_in_appendix = body->appendix && index > body->appendix;
    int weight = is_blurb || is_in_appendix ? OUTSIDE_RULES : is_apart && is_chatter ? APART : 0;
    return body->end == 0 ? 0
                          : weight + (exclaims ? EXCLAIMED : 0) +
                                (looks_like_title(sentence) ? UNPUNCTUATED : 0);
}

/* A rule in the words of a theme has few signs of play, but shares its nouns with other rules. */
static int weight_of_shared_words(const Sentence *sentence, const Chart *chart, const Body *body) {
    int count = 0;
    for (size_t i = 0; i < sentence->words.count && count < MOST_SHARED_WORDS; i++) {
        const EnglishWord *word = &sentence->words.items[i];
        count += strlen(word->form) > LONGEST_SMALL_WORD && !chart_word_is_filler(chart, i) &&
                 census_has(&body->words, word);
    }
    return count * SHARED_WORD;
}

/* Words that the grammar does not know are taken for a rule where they stand among rules. */
static bool is_among_rules(Sentences sentences, size_t index, Chart *chart) {
    const Sentence *sentence = &sentences.items[index];
    return follows_rule(sentences, index) && sentence->aside < CLEAR_SIGN &&
           passage_last_mark(sentence->passage) != '!' && !chart_contains(chart, "CHEER") &&
           (precedes_rule(sentences, index) || chart_contains(chart, "GOVERNS"));
}

static bool glean_from(Reader *reader, Chart *chart, EnglishWords words, const char *symbol,
                       const char *stop) {
    bool added = glean(reader->tree, chart, words, symbol, stop, &reader->scratch);
    reader->needs_settling = reader->needs_settling || added;
    return added;
}

/* Returns whether the sentence tells something new about play. */
static bool glean_all(Reader *reader, const Sentence *sentence, Chart *chart) {
    bool is_unread = sentence->reading == SENTENCE_UNREAD;
    glean_from(reader, chart, sentence->words, is_unread ? "GLEANING" : "ASIDE_GLEANING",
               "GLEANING_STOP");
    if (!is_unread && chart_contains(chart, "HISTORY")) {
        return false;
    }
    bool names_thing = glean_from(reader, chart, sentence->words, "GLEANED_THING", NULL);
    return glean_from(reader, chart, sentence->words, "GLEANED_RULE", NULL) || names_thing;
}

static void judge_again(Reader *reader, size_t index, const Body *body) {
    Sentence *sentence = &reader->sentences.items[index];
    bool is_unparsed = sentence->is_unparsed;
    arena_reset(&reader->scratch);
    Chart *chart = is_unparsed || sentence->reading == SENTENCE_UNREAD
                       ? reader_chart(reader, sentence->words)
                       : NULL;
    if (!chart) {
        return;
    }
    if (is_unparsed) {
        bool is_in_front =
            index < body->first_section || index < body->first || looks_like_title(sentence);
        int play =
            sentence->play + (is_in_front ? 0 : weight_of_shared_words(sentence, chart, body));
        give_verdict(reader, sentence, chart,
                     play - sentence->aside - weight_of_place(reader->sentences, index, body) >
                         SLIGHT);
    }
    bool tells = glean_all(reader, sentence, chart);
    if (sentence->reading == SENTENCE_ASIDE &&
        (tells || is_among_rules(reader->sentences, index, chart))) {
        reader_judge(reader, sentence, SENTENCE_UNREAD, sentence->fault);
    }
    sentence->is_unparsed = is_unparsed;
}

void judge_unparsed_again(Reader *reader) {
    Body body = body_of(reader->sentences, reader->tree->error);
    for (size_t i = 0;
         i < reader->sentences.count && monitor_continue(reader->monitor, reader->tree->error);
         i++) {
        judge_again(reader, i, &body);
    }
    census_free(&body.words);
}
