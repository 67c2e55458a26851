#include "english/utterance.h"

#include <unicode/utf8.h>

#include "base/strings.h"
#include "english/conditions.h"
#include "english/mending.h"
#include "english/names.h"

static EnglishWords words_in(const Dialog *dialog, const char *text) {
    EnglishWords words = {0};
    Passage passage = {.text = text, .length = strlen(text), .span = {.start = INT32_MIN}};
    english_words(dialog->grammar->stemmer, passage, &words, dialog->tree.arena,
                  dialog->tree.error);
    return words;
}

/* Those that the tree has introduced, and the topic of every dialog. */
static Names names_in(const Dialog *dialog) {
    const Tree *tree = &dialog->tree;
    Names names = {0};
    names_learn(tree, dialog->grammar, tree_root(tree), &names);
    ARENA_PUSH(tree->arena, &names, tree->error,
               (Name){.kind = grammar_symbol(dialog->grammar, "TALK")});
    return names;
}

static Chart *chart_of(const Dialog *dialog, EnglishWords words, Names names) {
    return chart_new(dialog->grammar, words, names, dialog->tree.arena, dialog->tree.error);
}

static bool parse_as(Utterance *utterance, Chart *chart, EnglishWords words, const char *symbol) {
    utterance->parse = chart ? chart_parse(chart, symbol) : NULL;
    utterance->parsed = words;
    return utterance->parse;
}

static bool parse_mended(const Dialog *dialog, Utterance *utterance, EnglishWords words,
                         Names names, const char *symbol) {
    Mended mended = mend_sentence(dialog->grammar, words, names, symbol, dialog->tree.arena,
                                  dialog->tree.error);
    utterance->parse = mended.parse;
    utterance->parsed = mended.words;
    return mended.parse;
}

static const char *answer_symbol(const Tree *tree, const char *topic) {
    char *symbol = (char *)arena_format(tree->arena, tree->error, "ANSWER_%s", topic);
    for (char *letter = symbol; *letter; letter++) {
        *letter = (char)(*letter >= 'a' && *letter <= 'z' ? *letter - 'a' + 'A' : *letter);
    }
    return symbol;
}

/* The attribute of the question's node that its gap is about, if there is just one. */
static const AttributeSchema *attribute_asked(Question question) {
    const Mechanic *schema = question.node ? question.node->schema : NULL;
    const AttributeSchema *asked = NULL;
    size_t count = 0;
    for (size_t i = 0; schema && i < schema->attributes.count; i++) {
        const AttributeSchema *attribute = &schema->attributes.items[i];
        if (text_equal(attribute->gap, question.topic) &&
            !node_attribute(question.node, attribute->name)) {
            asked = attribute;
            count++;
        }
    }
    return count == 1 ? asked : NULL;
}

static bool parse_answer_from(const Dialog *dialog, Utterance *utterance, size_t start,
                              Names names) {
    Question question = utterance->question;
    EnglishWords words = {.items = utterance->words.items + start,
                          .count = utterance->words.count - start};
    Chart *chart = chart_of(dialog, words, names);
    const AttributeSchema *asked = attribute_asked(question);
    bool is_numeric = asked && (asked->type == TYPE_INTEGER || asked->type == TYPE_INTEGERS ||
                                asked->type == TYPE_AMOUNT);
    const char *topic = node_attribute(question.unread, "Readings") ? "reading" : question.topic;
    return topic && (parse_as(utterance, chart, words, answer_symbol(&dialog->tree, topic)) ||
                     (is_numeric && parse_as(utterance, chart, words, "BARE_NUMBERS")));
}

static bool parse_answer(const Dialog *dialog, Utterance *utterance, Names names) {
    size_t preamble = chart_longest(utterance->chart, "PREAMBLES", 0);
    utterance->is_answer = utterance->words.count > 0 &&
                           (parse_answer_from(dialog, utterance, 0, names) ||
                            (preamble && parse_answer_from(dialog, utterance, preamble, names)));
    return utterance->is_answer;
}

static bool holds_at(EnglishWords words, size_t start, EnglishWords name) {
    for (size_t i = 0; i < name.count; i++) {
        if (start + i >= words.count ||
            !text_equal(words.items[start + i].stem, name.items[i].stem)) {
            return false;
        }
    }
    return name.count > 0;
}

/* A stored tree may be called "race", which "it is a race" does not recall. */
static bool is_everyday_word(const Dialog *dialog, EnglishWords name) {
    Chart *chart = name.count == 1 ? chart_of(dialog, name, (Names){0}) : NULL;
    return chart && !chart_contains(chart, "UNKNOWN") && !chart_contains(chart, "THING");
}

/* The words with the longest name of a game among them made into one word, which joins `names`;
 * no words if there is no such name. */
static EnglishWords with_known_game(const Dialog *dialog, const Utterance *utterance,
                                    Names *names) {
    const Tree *tree = &dialog->tree;
    EnglishWords words = utterance->words;
    const char *game = NULL;
    size_t start = 0;
    size_t length = 0;
    bool has_cue = chart_contains(utterance->chart, "RECALL_CUE");
    for (size_t i = 0; i < dialog->game_names.count && words.count <= CHART_MOST_WORDS; i++) {
        EnglishWords name = words_in(dialog, dialog->game_names.items[i]);
        for (size_t at = 0; at < words.count; at++) {
            bool is_better = name.count > length || (name.count == length && at < start);
            if (is_better && holds_at(words, at, name) &&
                (has_cue || !is_everyday_word(dialog, name))) {
                game = dialog->game_names.items[i];
                start = at;
                length = name.count;
            }
        }
    }
    if (!game) {
        return (EnglishWords){0};
    }
    static const char STEM[] = "a known game";
    EnglishWords joined = {0};
    for (size_t i = 0; i < words.count; i += i == start ? length : 1) {
        EnglishWord as_one = {game, STEM, WORD_MARK, false, words.items[i].span};
        ARENA_PUSH(tree->arena, &joined, tree->error, i == start ? as_one : words.items[i]);
    }
    Tree recalled = dialog->recall(dialog->store, game);
    names_learn(tree, dialog->grammar, tree_root(&recalled), names);
    ARENA_PUSH(tree->arena, names, tree->error, (Name){BUILTIN_KNOWN_GAME, game, STEM});
    return joined;
}

static void parse_rules(const Dialog *dialog, Utterance *utterance, Names names) {
    EnglishWords recalling = with_known_game(dialog, utterance, &names);
    Chart *chart = recalling.count ? chart_of(dialog, recalling, names) : NULL;
    if (parse_as(utterance, chart, recalling, "RECALLING") ||
        parse_as(utterance, utterance->chart, utterance->words, "UTTERANCE") ||
        (chart && parse_mended(dialog, utterance, recalling, names, "RECALLING")) ||
        parse_mended(dialog, utterance, utterance->words, names, "UTTERANCE")) {
        return;
    }
    bool is_recall = chart && chart_begins_with(chart, "RECALLED");
    utterance->fault = !chart && chart_begins_with(utterance->chart, "UNKNOWN_GAME")
                           ? "no game of that name is known; describe its rules"
                           : chart_fault(is_recall ? chart : utterance->chart);
}

Utterance utterance_parse(const Dialog *dialog, const char *text, Question question) {
    Names names = names_in(dialog);
    Utterance utterance = {.words = words_in(dialog, text), .question = question};
    Chart *chart = utterance.chart = chart_of(dialog, utterance.words, names);
    if (!chart) {
        return utterance;
    }
    if (!parse_as(&utterance, chart, utterance.words, "COMMAND") &&
        !parse_answer(dialog, &utterance, names)) {
        parse_rules(dialog, &utterance, names);
    }
    utterance.adds = chart_contains(chart, "ADDS");
    utterance.replaces =
        !utterance.adds && !utterance.is_answer && chart_contains(chart, "REPLACES");
    utterance.corrects = !utterance.adds && chart_contains(chart, "CORRECTS");
    return utterance;
}

static size_t bytes_before(const char *text, const EnglishWord *word) {
    size_t at = 0;
    for (int64_t character = INT32_MIN; character < word->span.start && text[at]; character++) {
        at += 1 + (size_t)U8_COUNT_TRAIL_BYTES_UNSAFE(text[at]);
    }
    return at;
}

size_t utterance_break(const Utterance *utterance, const char *text) {
    Chart *chart = utterance->chart;
    EnglishWords words = utterance->words;
    for (size_t i = chart ? chart_longest(chart, "PREAMBLES", 0) + 1 : words.count; i < words.count;
         i++) {
        const char *before = words.items[i - 1].form;
        bool follows_pause = text_equal(before, ",") || text_equal(before, "-");
        if ((follows_pause && chart_longest(chart, "SECOND_THOUGHT", i)) ||
            (!utterance->parse && (text_equal(before, "?") || text_equal(before, ";")))) {
            return bytes_before(text, &words.items[i]);
        }
    }
    return 0;
}

/* "Pawns", asked about player 2, are player 2's. */
static void give_to_seat(const Tree *tree, Node *statement, int seat) {
    const Mechanic *schema = statement->schema;
    for (size_t i = 0; schema && i < schema->attributes.count; i++) {
        const AttributeSchema *attribute = &schema->attributes.items[i];
        if ((attribute->type == TYPE_PLAYER || text_equal(attribute->name, "Seat")) &&
            !node_attribute(statement, attribute->name)) {
            node_set(tree, statement, attribute->name,
                     arena_format(tree->arena, tree->error, "%d", seat));
        }
    }
}

Reading utterance_reading(const Dialog *dialog, const Utterance *utterance, size_t index) {
    const Tree *tree = &dialog->tree;
    Question question = utterance->question;
    bool has_subject = utterance->is_answer && question.node;
    Context context = {ORIGIN_DIALOG, dialog->earlier, has_subject ? question.node->mechanic : NULL,
                       index};
    Reading reading = meaning_of(tree, utterance->parse, utterance->parsed, context);
    const AttributeSchema *asked = has_subject ? attribute_asked(question) : NULL;
    if (asked && reading.values.count > 0 && !reading.about_subject && !reading.statements.count) {
        reading.about_subject = node_new(tree, context.subject, ORIGIN_DIALOG);
        node_set(tree, reading.about_subject, asked->name,
                 text_join(tree->arena, reading.values, ",", tree->error));
    }
    for (size_t i = 0; utterance->is_answer && question.seat && i < reading.statements.count; i++) {
        give_to_seat(tree, reading.statements.items[i], question.seat);
    }
    if (chart_contains(utterance->chart, "VETO")) {
        reading.fault = "it seems to depart from the usual rule in a way that is not known";
    }
    Chart *as_parsed = reading.fault || !utterance->parse->last_match->earlier
                           ? NULL
                           : chart_of(dialog, utterance->parsed, names_in(dialog));
    if (as_parsed) {
        reading.fault = condition_fault(as_parsed, utterance->parse, utterance->parsed, tree,
                                        &reading, tree->arena);
    }
    return reading;
}

bool utterance_repeats(const Dialog *dialog, const Utterance *utterance, const char *text,
                       size_t least) {
    EnglishWords words = words_in(dialog, text ? text : "");
    Chart *chart = chart_of(dialog, words, names_in(dialog));
    size_t repeated = 0;
    for (size_t i = 0; chart && i < words.count; i++) {
        bool is_there = !chart_word_matters(chart, i);
        repeated += !is_there;
        for (size_t j = 0; !is_there && j < utterance->words.count; j++) {
            is_there = text_equal(words.items[i].stem, utterance->words.items[j].stem);
        }
        if (!is_there) {
            return false;
        }
    }
    return repeated >= least;
}

const char *act_value(const Reading *reading, const char *act) {
    for (size_t i = 0; i + 1 < reading->acts.count; i++) {
        if (text_equal(reading->acts.items[i], act)) {
            return reading->acts.items[i + 1];
        }
    }
    return NULL;
}
