#include "english/rulebook.h"

#include <unicode/ustring.h>

#include "base/strings.h"
#include "english/doubts.h"
#include "english/faq.h"
#include "english/gleaning.h"
#include "english/markup.h"
#include "english/names.h"
#include "english/recital.h"
#include "english/settle.h"
#include "english/unparsed.h"

enum { MOST_UNREAD_NODES = 1000, MOST_PASSES = 4 };

/* False unless the text is a tree's description, and this one of its sentences. */
static bool read_as_recital(Reader *reader, Sentence *sentence) {
    const Tree *tree = reader->tree;
    if (!recital_is_due(tree, sentence->passage, &reader->scratch)) {
        return false;
    }
    /* What looks like markup may be part of a name. */
    reader->written = passage_in(tree->text, sentence->passage, reader->written);
    Recital recital = recital_read(tree, reader->written, ORIGIN_TEXT, &reader->scratch);
    if (!recital.statement) {
        recital = recital_read(tree, sentence->passage, ORIGIN_TEXT, &reader->scratch);
    }
    if (recital.is_claimed) {
        const char *fault = recital_file(tree, recital, false, &reader->scratch);
        reader_judge(reader, sentence, fault ? SENTENCE_UNREAD : SENTENCE_RULE, fault);
        names_learn(tree, reader->grammar, recital.statement, &reader->names);
        reader->needs_settling = reader->needs_settling || !recital.is_exact;
    }
    return recital.is_claimed;
}

/* "She plays on e2 and wins" would read as a rule. */
static bool is_in_example_paragraph(Reader *reader, const Sentence *sentence, Chart *chart) {
    const Passage *example = reader->outline.example;
    return example && !sentence->passage.starts_block &&
           (example->starts_block || chart_begins_with(chart, "EXAMPLE_GOES_ON")) &&
           !chart_contains(chart, "BINDING") && continues_example(reader, chart, sentence->words);
}

static void read_passage(Reader *reader, Sentence *sentence, bool is_first_pass) {
    arena_reset(&reader->scratch);
    sentence->is_incomplete = reader->is_limited = false;
    if (read_as_recital(reader, sentence)) {
        return;
    }
    EnglishWords words = sentence->words;
    Chart *chart = reader_chart(reader, words);
    if (!chart) {
        return;
    }
    if (node_flag(tree_root(reader->tree), "Literal") && !sentence->passage.looks_like_heading) {
        /* Exact rules have no asides, so a sentence that an edit has spoilt is not passed over. */
        if (!read_as_rule(reader, sentence, chart, words)) {
            reader_judge(reader, sentence, SENTENCE_UNREAD, chart_fault(chart));
        }
        return;
    }
    const char *aside = outline_next(&reader->outline, &sentence->passage, chart);
    if (!aside && is_in_example_paragraph(reader, sentence, chart)) {
        aside = "it goes on with an example";
    }
    if ((!aside || text_equal(aside, OUTLINE_HEADING)) &&
        read_as_question(reader, sentence, chart)) {
        return;
    }
    if (aside) {
        reader_judge(reader, sentence, SENTENCE_ASIDE, aside);
        sentence->is_rule_heading =
            chart_parse(chart, "HEADING") && !chart_parse(chart, "ASIDE_HEADING");
    } else if (is_first_pass) {
        names_add_sides(reader->tree, reader->grammar, chart, words, &reader->proper,
                        &reader->names);
        if (!read_as_rule(reader, sentence, chart, words) && !chart_contains(chart, "COMMENT")) {
            glean(reader->tree, chart, words, "GLEANED_THING", NULL, &reader->scratch);
        }
    } else if (!read_somehow(reader, sentence, chart)) {
        judge_unparsed(reader, sentence, chart);
    }
    if (sentence->reading == SENTENCE_UNREAD) {
        /* Two sentences may each need the topic that the other shows. */
        names_add_topics(reader->tree, reader->grammar, chart_topics(chart), &reader->names);
    }
}

static void add_unread_nodes(const Tree *tree, Sentences sentences) {
    Node *control = tree_find(tree, "GameControl");
    size_t count = 0;
    for (size_t i = 0; i < sentences.count && count < MOST_UNREAD_NODES; i++) {
        const Sentence *sentence = &sentences.items[i];
        Node *node =
            sentence->reading == SENTENCE_UNREAD ? node_new(tree, "Unread", ORIGIN_TEXT) : NULL;
        if (node) {
            const char *text = arena_slice(tree->arena, sentence->passage.text,
                                           sentence->passage.length, tree->error);
            Texts words = text_split(tree->arena, text, " \t\r\n", tree->error);
            node->span = sentence->passage.span;
            node_set(tree, node, "Text", text_join(tree->arena, words, " ", tree->error));
            node_set(tree, node, "Reason", sentence->reason);
            node_append(tree, control, node);
            count++;
        }
    }
}

void english_check_text(const char *text, Error *error) {
    UErrorCode status = U_ZERO_ERROR;
    size_t length = strlen(text);
    if (length > RULEBOOK_MOST_BYTES) {
        error_set(error, "the text has %zu bytes, and the limit is %d", length,
                  RULEBOOK_MOST_BYTES);
        return;
    }
    u_strFromUTF8(NULL, 0, NULL, text, (int32_t)length, &status);
    if (status == U_INVALID_CHAR_FOUND) {
        error_set(error, "the text is not UTF-8; read files with read_text()");
    }
}

/* Returns whether to read the text again. The first pass only learns its names, topics and shape,
 * and so spares itself the second tries at a sentence. */
static bool read_all(Reader *reader, bool is_first_pass) {
    Tree *tree = reader->tree;
    size_t known = reader->names.count;
    tree_start(tree);
    reader->outline = (Outline){0};
    reader->earlier.count = 0;
    for (size_t i = 0;
         i < reader->sentences.count && monitor_continue(reader->monitor, tree->error); i++) {
        read_passage(reader, &reader->sentences.items[i], is_first_pass);
    }
    if (!is_first_pass) {
        judge_unparsed_again(reader);
    }
    const Attribute *type = node_attribute(tree_find(tree, "GamePiece"), "Type");
    reader->piece_type = type ? type->value : NULL;
    names_learn(tree, reader->grammar, tree_root(tree), &reader->names);
    return is_first_pass || reader->names.count > known;
}

static void take_census(Reader *reader, const Sentence *sentence) {
    EnglishWords words = sentence->words;
    census_add(&reader->census, words, reader->tree->error);
    for (size_t i = 1; i < words.count && !sentence->passage.looks_like_heading; i++) {
        if (words.items[i].is_capitalised && !text_equal(words.items[i - 1].form, ":")) {
            census_add(&reader->proper, (EnglishWords){.items = words.items + i, .count = 1},
                       reader->tree->error);
        }
    }
}

Sentences rulebook_read(Tree *tree, const Grammar *grammar, const Monitor *monitor) {
    Sentences sentences = {0};
    english_check_text(tree->text, tree->error);
    const char *plain =
        blank_markup(failed(tree->error) ? "" : tree->text, tree->arena, tree->error);
    Passages passages = passages_split(plain, tree->arena, tree->error);
    for (size_t i = 0; i < passages.count; i++) {
        ARENA_PUSH(tree->arena, &sentences, tree->error, (Sentence){.passage = passages.items[i]});
    }
    Reader reader = {.tree = tree, .grammar = grammar, .monitor = monitor, .sentences = sentences};
    for (size_t i = 0; i < sentences.count && monitor_continue(monitor, tree->error); i++) {
        Sentence *sentence = &sentences.items[i];
        english_words(grammar->stemmer, sentence->passage, &sentence->words, tree->arena,
                      tree->error);
        take_census(&reader, sentence);
    }
    /* A name or topic may be used before the sentence that introduces it. */
    for (int pass = 1; read_all(&reader, pass == 1) && pass < MOST_PASSES;) {
        pass++;
    }
    withdraw_doubtful_rules(&reader);
    census_free(&reader.census);
    census_free(&reader.proper);
    census_free(&reader.ruling);
    arena_free(&reader.scratch);
    if (failed(tree->error)) {
        return (Sentences){0};
    }
    add_unread_nodes(tree, sentences);
    if (reader.needs_settling || !node_flag(tree_root(tree), "Literal")) {
        tree_settle(tree);
    }
    tree_renumber(tree);
    return sentences;
}
