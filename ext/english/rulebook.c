#include "english/rulebook.h"

#include <unicode/ustring.h>

#include "base/strings.h"
#include "english/gleaning.h"
#include "english/meaning.h"
#include "english/merge.h"
#include "english/names.h"
#include "english/recital.h"
#include "english/settle.h"

enum { MOST_UNREAD_NODES = 1000, LONGEST_HEADING_BYTES = 200 };

static const char BACKGROUND[] = "advice or background";

typedef struct {
    Tree *tree;
    const Grammar *grammar;
    Arena scratch; /* for one sentence */
    Names names;
    Texts earlier;          /* the statements so far */
    const Passage *heading; /* the latest one, or NULL */
    bool in_aside_section, in_aside_block, next_block_is_aside;
    bool needs_settling; /* even if the tree is Literal */
} Reader;

static Chart *chart_for(Reader *reader, const Passage *prefix, Passage passage,
                        EnglishWords *words) {
    Error *error = reader->tree->error;
    *words = (EnglishWords){0};
    if (prefix) {
        english_words(reader->grammar->stemmer, *prefix, words, &reader->scratch, error);
        ARENA_PUSH(&reader->scratch, words, error,
                   (EnglishWord){":", ":", WORD_MARK, false, prefix->span});
    }
    english_words(reader->grammar->stemmer, passage, words, &reader->scratch, error);
    return chart_new(reader->grammar, *words, reader->names, &reader->scratch, error);
}

static void judge(Reader *reader, Sentence *sentence, SentenceReading reading, const char *reason) {
    sentence->reading = reading;
    sentence->reason = reason ? arena_text(reader->tree->arena, reason, reader->tree->error) : NULL;
}

/* False if the words do not parse. */
static bool read_as_rule(Reader *reader, Sentence *sentence, Chart *chart, EnglishWords words) {
    const Tree *tree = reader->tree;
    const Phrase *parse = chart ? chart_parse(chart, "SENTENCE") : NULL;
    if (!parse) {
        return false;
    }
    Tree scratch = {.schema = tree->schema, .arena = &reader->scratch, .error = tree->error};
    Reading reading = meaning_of(&scratch, parse, words,
                                 (Context){.origin = ORIGIN_TEXT, .earlier = reader->earlier});
    if (chart_contains(chart, "VETO")) {
        reading.fault = "it seems to depart from the usual rule in a way that is not known";
    } else if (reading.reading_count > 1) {
        reading.fault = "it can be read in more than one way";
    }
    MergeManner manner = {.adds = chart_contains(chart, "ADDS")};
    const char *fault = reading.fault || failed(tree->error)
                            ? reading.fault
                            : merge_whole(tree, &reading, manner, &reader->scratch);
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

/* When in doubt, unread: only a sentence with no sign of a rule in it is passed over. */
static void judge_unparsed(Reader *reader, Sentence *sentence, Chart *chart) {
    bool binds = chart_contains(chart, "BINDING") || chart_contains(chart, "VETO");
    bool is_about_play = chart_contains(chart, "ABOUT_PLAY");
    bool is_comment = chart_contains(chart, "COMMENT") && !chart_contains(chart, "CHANGES_PLAY");
    if (chart_gave_up(chart) || binds || (is_about_play && !is_comment)) {
        judge(reader, sentence, SENTENCE_UNREAD, chart_fault(chart));
    } else {
        judge(reader, sentence, SENTENCE_ASIDE,
              is_about_play ? BACKGROUND : "it is not about play");
    }
}

static void read_sentence(Reader *reader, Sentence *sentence, Chart *chart, EnglishWords words) {
    if (read_as_rule(reader, sentence, chart, words)) {
        return;
    }
    /* "2 to 4" makes sense only after its heading, "Players". */
    EnglishWords headed_words = {0};
    if (reader->heading &&
        read_as_rule(reader, sentence,
                     chart_for(reader, reader->heading, sentence->passage, &headed_words),
                     headed_words)) {
        return;
    }
    judge_unparsed(reader, sentence, chart);
}

/* A short line in title case may also be a terse rule, like "2 Players" or "No Diagonals". On the
 * first line it is more likely the game's name, which fills in nothing. */
static bool is_heading(Chart *chart, Passage passage, bool is_first) {
    char last = passage.text[passage.length - 1];
    bool stands_alone = last == '?' || (passage.starts_block && !strchr(".!", last));
    if (stands_alone && chart_parse(chart, "HEADING")) {
        return true;
    }
    if (!passage.looks_like_heading || passage.length > LONGEST_HEADING_BYTES) {
        return false;
    }
    if (is_first) {
        return !chart_contains(chart, "NO_NAME");
    }
    return !chart_parse(chart, "SENTENCE") && !chart_contains(chart, "DIGITS") &&
           !chart_contains(chart, "BINDING") && !chart_contains(chart, "CHANGES_PLAY");
}

static void take_heading(Reader *reader, Sentence *sentence, Chart *chart, bool is_first) {
    reader->heading = is_first && !chart_parse(chart, "HEADING") ? NULL : &sentence->passage;
    reader->in_aside_section = chart_parse(chart, "ASIDE_HEADING");
    reader->next_block_is_aside = chart_parse(chart, "EXAMPLE_HEADING");
    judge(reader, sentence, SENTENCE_ASIDE, "a heading");
}

/* False unless the text is a tree's description, and this one of its sentences. */
static bool read_as_recital(Reader *reader, Sentence *sentence) {
    const Tree *tree = reader->tree;
    Recital recital = recital_is_due(tree, sentence->passage, &reader->scratch)
                          ? recital_read(tree, sentence->passage, ORIGIN_TEXT, &reader->scratch)
                          : (Recital){0};
    if (recital.is_claimed) {
        const char *fault = recital_file(tree, recital, false, &reader->scratch);
        judge(reader, sentence, fault ? SENTENCE_UNREAD : SENTENCE_RULE, fault);
        names_learn(tree, reader->grammar, recital.statement, &reader->names);
        reader->needs_settling = reader->needs_settling || !recital.is_exact;
    }
    return recital.is_claimed;
}

static void read_passage(Reader *reader, Sentence *sentence, bool is_first) {
    arena_reset(&reader->scratch);
    if (read_as_recital(reader, sentence)) {
        return;
    }
    EnglishWords words = {0};
    Chart *chart = chart_for(reader, NULL, sentence->passage, &words);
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
    if (sentence->passage.starts_block) {
        reader->in_aside_block = reader->next_block_is_aside;
        reader->next_block_is_aside = false;
    }
    if (is_heading(chart, sentence->passage, is_first)) {
        take_heading(reader, sentence, chart, is_first);
        return;
    }
    reader->in_aside_block = reader->in_aside_block || chart_begins_with(chart, "VARIANT_OPENER");
    if (reader->in_aside_block || reader->in_aside_section ||
        chart_begins_with(chart, "ASIDE_OPENER")) {
        judge(reader, sentence, SENTENCE_ASIDE, "an example, advice, history or a variant");
    } else {
        read_sentence(reader, sentence, chart, words);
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

static void read_all(Reader *reader, Sentences sentences, const Monitor *monitor) {
    Tree *tree = reader->tree;
    tree_start(tree);
    reader->heading = NULL;
    reader->earlier.count = 0;
    reader->in_aside_section = reader->next_block_is_aside = false;
    for (size_t i = 0; i < sentences.count && monitor_continue(monitor, tree->error); i++) {
        read_passage(reader, &sentences.items[i], i == 0);
    }
}

/* This comes last, so that a part of a sentence never contradicts a whole one. */
static void glean_all(Reader *reader, Sentences sentences, const Monitor *monitor) {
    for (size_t i = 0; i < sentences.count && monitor_continue(monitor, reader->tree->error); i++) {
        const Sentence *sentence = &sentences.items[i];
        bool is_unread = sentence->reading == SENTENCE_UNREAD;
        if (is_unread || text_equal(sentence->reason, BACKGROUND)) {
            arena_reset(&reader->scratch);
            EnglishWords words = {0};
            Chart *chart = chart_for(reader, NULL, sentence->passage, &words);
            reader->needs_settling |=
                chart && glean(reader->tree, chart, words,
                               is_unread ? "GLEANING" : "ASIDE_GLEANING", &reader->scratch);
        }
    }
}

Sentences rulebook_read(Tree *tree, const Grammar *grammar, const Monitor *monitor) {
    Sentences sentences = {0};
    english_check_text(tree->text, tree->error);
    Passages passages =
        passages_split(failed(tree->error) ? "" : tree->text, tree->arena, tree->error);
    for (size_t i = 0; i < passages.count; i++) {
        ARENA_PUSH(tree->arena, &sentences, tree->error, (Sentence){.passage = passages.items[i]});
    }
    Reader reader = {.tree = tree, .grammar = grammar};
    read_all(&reader, sentences, monitor);
    if (reader.names.count > 0) {
        /* A name may be used before the sentence that introduces it. */
        read_all(&reader, sentences, monitor);
    }
    glean_all(&reader, sentences, monitor);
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
