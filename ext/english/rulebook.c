#include "english/rulebook.h"

#include <unicode/ustring.h>

#include "base/strings.h"
#include "english/gleaning.h"
#include "english/markup.h"
#include "english/mending.h"
#include "english/merge.h"
#include "english/names.h"
#include "english/outline.h"
#include "english/recital.h"
#include "english/settle.h"
#include "english/spelling.h"
#include "english/strangers.h"

enum { MOST_UNREAD_NODES = 1000, MOST_PASSES = 3, MOST_JOINED_WORDS = 36 };

/* Why a sentence that did not parse is an aside, until the rest of the text casts doubt on that. */
static const char NO_VOCABULARY[] = "it is not about play";
static const char MERE_COMMENT[] = "advice or background";

typedef struct {
    Tree *tree;
    const Grammar *grammar;
    const Monitor *monitor;
    Sentences sentences;
    Arena scratch; /* for one sentence */
    Names names;
    Census census;
    Texts earlier; /* the statements so far */
    Outline outline;
    const char *piece_type; /* what the last pass found that the pieces are called */
    bool has_sections;      /* as found by the last pass */
    bool has_begun_rules;
    Passage written;     /* the latest sentence of a description, with its markup */
    bool needs_settling; /* even if the tree is Literal */
} Reader;

static Chart *chart_for(Reader *reader, EnglishWords words) {
    return chart_new(reader->grammar, words, reader->names, &reader->scratch, reader->tree->error);
}

static void append_words(Reader *reader, EnglishWords *words, EnglishWords more) {
    for (size_t i = 0; i < more.count; i++) {
        ARENA_PUSH(&reader->scratch, words, reader->tree->error, more.items[i]);
    }
}

/* The outline borrows the passages of the sentences. */
static const Sentence *sentence_of(const Passage *passage) {
    return (const Sentence *)passage;
}

static void judge(Reader *reader, Sentence *sentence, SentenceReading reading, const char *reason) {
    sentence->reading = reading;
    sentence->reason = reason ? arena_text(reader->tree->arena, reason, reader->tree->error) : NULL;
}

static const char *stranger_fault(Reader *reader, const Phrase *parse, EnglishWords words,
                                  Nodes statements) {
    bool acts = false;
    for (size_t i = 0; i < statements.count; i++) {
        acts =
            acts || node_is(statements.items[i], "Action") || node_is(statements.items[i], "Move");
    }
    const char *stranger = acts && reader->piece_type
                               ? find_stranger(reader->grammar, &reader->census, parse, words)
                               : NULL;
    return stranger ? arena_format(&reader->scratch, reader->tree->error,
                                   "nothing says that \"%s\" is another word for a player's %s",
                                   stranger, reader->piece_type)
                    : NULL;
}

static const char *fault_of(Chart *chart, const Reading *reading) {
    if (chart_contains(chart, "VETO")) {
        return "it seems to depart from the usual rule in a way that is not known";
    }
    if (reading->reading_count > 1) {
        return "it can be read in more than one way";
    }
    return reading->fault;
}

/* False if there is no parse. */
static bool read_parse(Reader *reader, Sentence *sentence, Chart *chart, const Phrase *parse,
                       EnglishWords words) {
    const Tree *tree = reader->tree;
    if (!parse) {
        return false;
    }
    Tree scratch = {.schema = tree->schema, .arena = &reader->scratch, .error = tree->error};
    Reading reading = meaning_of(&scratch, parse, words,
                                 (Context){.origin = ORIGIN_TEXT, .earlier = reader->earlier});
    const char *fault = fault_of(chart, &reading);
    fault = fault ? fault : stranger_fault(reader, parse, words, reading.statements);
    if (!fault && !failed(tree->error)) {
        MergeManner manner = {.adds = chart_contains(chart, "ADDS")};
        fault = merge_whole(tree, &reading, manner, &reader->scratch);
    }
    if (fault || failed(tree->error)) {
        judge(reader, sentence, SENTENCE_UNREAD, fault);
    } else if (reading.statements.count + reading.denials.count == 0) {
        judge(reader, sentence, SENTENCE_ASIDE, "it adds nothing to the rules");
    } else {
        judge(reader, sentence, SENTENCE_RULE, NULL);
        reader->needs_settling = true;
        remember_statements(tree, reading.statements, &reader->earlier);
        for (size_t i = 0; i < reading.statements.count; i++) {
            names_learn(tree, reader->grammar, reading.statements.items[i], &reader->names);
        }
    }
    return true;
}

static bool read_as_rule(Reader *reader, Sentence *sentence, Chart *chart, EnglishWords words) {
    return chart && read_parse(reader, sentence, chart, chart_parse(chart, "SENTENCE"), words);
}

/* A long sentence stands on its own. */
static bool read_after(Reader *reader, Sentence *sentence, const Sentence *prefix) {
    if (!prefix || prefix->words.count + sentence->words.count > MOST_JOINED_WORDS) {
        return false;
    }
    EnglishWords words = {0};
    append_words(reader, &words, prefix->words);
    ARENA_PUSH(&reader->scratch, &words, reader->tree->error,
               (EnglishWord){":", ":", WORD_MARK, false, prefix->passage.span});
    append_words(reader, &words, sentence->words);
    return read_as_rule(reader, sentence, chart_for(reader, words), words);
}

/* "Square 19 is the inn. Miss a turn." is one rule. */
static bool read_with_previous(Reader *reader, Sentence *sentence) {
    Sentence *previous = sentence->passage.starts_block ? NULL : sentence - 1;
    if (!previous || &previous->passage == reader->outline.example ||
        !read_after(reader, sentence, previous)) {
        return false;
    }
    if (sentence->reading == SENTENCE_RULE) {
        judge(reader, previous, SENTENCE_RULE, NULL);
    }
    return true;
}

static bool read_mended(Reader *reader, Sentence *sentence, Chart *chart, EnglishWords words) {
    Mended mended = mend_sentence(reader->grammar, words, reader->names, "SENTENCE",
                                  &reader->scratch, reader->tree->error);
    return read_parse(reader, sentence, chart, mended.parse, mended.words);
}

static bool read_respelled(Reader *reader, Sentence *sentence) {
    EnglishWords words = {0};
    append_words(reader, &words, sentence->words);
    return respell_words(reader->grammar, words, &reader->scratch, reader->tree->error) &&
           read_as_rule(reader, sentence, chart_for(reader, words), words);
}

/* The heading helps "2 to 4" after "Players". Mending could turn unknown words into any rule. */
static bool read_somehow(Reader *reader, Sentence *sentence, Chart *chart) {
    if (read_as_rule(reader, sentence, chart, sentence->words)) {
        if (sentence->reading == SENTENCE_UNREAD) {
            read_respelled(reader, sentence);
        }
        return true;
    }
    sentence->fault = arena_text(reader->tree->arena, chart_fault(chart), reader->tree->error);
    return !chart_gave_up(chart) &&
           (read_after(reader, sentence, sentence_of(reader->outline.heading)) ||
            read_with_previous(reader, sentence) ||
            (chart_contains(chart, "UNKNOWN")
                 ? read_respelled(reader, sentence)
                 : read_mended(reader, sentence, chart, sentence->words)));
}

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
        judge(reader, sentence, fault ? SENTENCE_UNREAD : SENTENCE_RULE, fault);
        names_learn(tree, reader->grammar, recital.statement, &reader->names);
        reader->needs_settling = reader->needs_settling || !recital.is_exact;
    }
    return recital.is_claimed;
}

/* Whether the sentence goes on with the example before it, by a pronoun or by working with one of
 * its numbers. */
static bool continues_example(Reader *reader, Chart *chart, EnglishWords words) {
    if (!reader->outline.example || chart_contains(chart, "GENERAL_RULE")) {
        return false;
    }
    EnglishWords example = sentence_of(reader->outline.example)->words;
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

/* What comes before the first section, or is exclaimed before the first rule, sells the game. */
static bool is_blurb(const Reader *reader, Passage passage, Chart *chart) {
    bool is_in_front = reader->has_sections
                           ? !reader->outline.has_sections
                           : !reader->has_begun_rules && passage.text[passage.length - 1] == '!';
    return is_in_front && !chart_contains(chart, "SIGN_OF_RULE");
}

/* When in doubt, unread: only a sentence with no sign of a rule in it is passed over. */
static void judge_unparsed(Reader *reader, Sentence *sentence, Chart *chart, EnglishWords words) {
    bool binds =
        chart_gave_up(chart) || chart_contains(chart, "BINDING") || chart_contains(chart, "VETO");
    if (!binds && continues_example(reader, chart, words)) {
        judge(reader, sentence, SENTENCE_ASIDE, "it goes on with an example");
    } else if (!binds && !chart_contains(chart, "ABOUT_PLAY")) {
        judge(reader, sentence, SENTENCE_ASIDE, NO_VOCABULARY);
    } else if (!binds &&
               ((chart_contains(chart, "COMMENT") && !chart_contains(chart, "CHANGES_PLAY")) ||
                is_blurb(reader, sentence->passage, chart))) {
        judge(reader, sentence, SENTENCE_ASIDE, MERE_COMMENT);
    } else {
        judge(reader, sentence, SENTENCE_UNREAD, sentence->fault);
    }
}

/* "She plays on e2 and wins" would read as a rule. */
static bool is_in_example_paragraph(Reader *reader, const Sentence *sentence, Chart *chart) {
    const Passage *example = reader->outline.example;
    return example && example->starts_block && !sentence->passage.starts_block &&
           !chart_contains(chart, "BINDING") && continues_example(reader, chart, sentence->words);
}

static void read_passage(Reader *reader, Sentence *sentence, bool is_first_pass) {
    arena_reset(&reader->scratch);
    if (read_as_recital(reader, sentence)) {
        return;
    }
    EnglishWords words = sentence->words;
    Chart *chart = chart_for(reader, words);
    if (!chart) {
        return;
    }
    if (node_flag(tree_root(reader->tree), "Literal") && !sentence->passage.looks_like_heading) {
        /* Exact rules have no asides, so a sentence that an edit has spoilt is not passed over. */
        if (!read_as_rule(reader, sentence, chart, words)) {
            judge(reader, sentence, SENTENCE_UNREAD, chart_fault(chart));
        }
        return;
    }
    const char *aside = outline_next(&reader->outline, &sentence->passage, chart);
    if (!aside && is_in_example_paragraph(reader, sentence, chart)) {
        aside = "it goes on with an example";
    }
    if (aside) {
        judge(reader, sentence, SENTENCE_ASIDE, aside);
    } else if (is_first_pass) {
        if (!read_as_rule(reader, sentence, chart, words) && !chart_contains(chart, "COMMENT")) {
            glean(reader->tree, chart, words, "GLEANED_THING", NULL, &reader->scratch);
        }
    } else if (!read_somehow(reader, sentence, chart)) {
        judge_unparsed(reader, sentence, chart, words);
    }
    if (sentence->reading == SENTENCE_UNREAD) {
        /* Two sentences may each need the topic that the other shows. */
        names_add_topics(reader->tree, reader->grammar, chart_topics(chart), &reader->names);
    }
    reader->has_begun_rules = reader->has_begun_rules || (sentence->reading == SENTENCE_RULE &&
                                                          tree_find(reader->tree, "Action"));
}

/* Whether the later sentence is in the same paragraph or list as the one before it. */
static bool is_adjoining(const Sentence *later) {
    return !later->passage.starts_block || (later->passage.is_item && later[-1].passage.is_item);
}

/* Words that the grammar does not know are taken for a rule where they stand among rules. */
static bool is_among_rules(const Reader *reader, size_t index, Chart *chart) {
    const Sentence *sentence = &reader->sentences.items[index];
    bool follows = index > 0 && sentence[-1].reading == SENTENCE_RULE && is_adjoining(sentence);
    bool precedes = index + 1 < reader->sentences.count && sentence[1].reading == SENTENCE_RULE &&
                    is_adjoining(sentence + 1);
    bool exclaims = sentence->passage.text[sentence->passage.length - 1] == '!';
    return follows && !exclaims && !chart_contains(chart, "CHEER") &&
           (precedes || chart_contains(chart, "GOVERNS"));
}

static bool glean_from(Reader *reader, Chart *chart, EnglishWords words, const char *symbol,
                       const char *stop) {
    bool added = glean(reader->tree, chart, words, symbol, stop, &reader->scratch);
    reader->needs_settling = reader->needs_settling || added;
    return added;
}

/* This comes last, so that a part of a sentence never contradicts a whole one. A comment that turns
 * out to tell something new about play was no mere comment. */
static void look_again(Reader *reader, size_t index) {
    Sentence *sentence = &reader->sentences.items[index];
    bool is_foreign = text_equal(sentence->reason, NO_VOCABULARY);
    if (sentence->reading != SENTENCE_UNREAD && !is_foreign &&
        !text_equal(sentence->reason, MERE_COMMENT)) {
        return;
    }
    arena_reset(&reader->scratch);
    EnglishWords words = sentence->words;
    Chart *chart = chart_for(reader, words);
    if (!chart) {
        return;
    }
    bool is_unread = sentence->reading == SENTENCE_UNREAD;
    if (!is_foreign) {
        glean_from(reader, chart, words, is_unread ? "GLEANING" : "ASIDE_GLEANING",
                   "GLEANING_STOP");
    }
    if (!is_unread && chart_contains(chart, "HISTORY")) {
        return;
    }
    bool names_thing = glean_from(reader, chart, words, "GLEANED_THING", NULL);
    bool tells = glean_from(reader, chart, words, "GLEANED_RULE", NULL) || names_thing;
    if (!is_unread && (tells || (is_foreign && is_among_rules(reader, index, chart)))) {
        judge(reader, sentence, SENTENCE_UNREAD, sentence->fault);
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
    reader->has_begun_rules = false;
    for (size_t i = 0;
         i < reader->sentences.count && monitor_continue(reader->monitor, tree->error); i++) {
        read_passage(reader, &reader->sentences.items[i], is_first_pass);
    }
    for (size_t i = 0; !is_first_pass && i < reader->sentences.count &&
                       monitor_continue(reader->monitor, tree->error);
         i++) {
        look_again(reader, i);
    }
    const Attribute *type = node_attribute(tree_find(tree, "GamePiece"), "Type");
    reader->piece_type = type ? type->value : NULL;
    reader->has_sections = reader->outline.has_sections;
    names_learn(tree, reader->grammar, tree_root(tree), &reader->names);
    return is_first_pass || reader->names.count > known;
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
        census_add(&reader.census, sentence->words, tree->error);
    }
    /* A name or topic may be used before the sentence that introduces it. */
    for (int pass = 1; read_all(&reader, pass == 1) && pass < MOST_PASSES;) {
        pass++;
    }
    census_free(&reader.census);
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
