#include "english/reader.h"

#include "base/strings.h"
#include "english/conditions.h"
#include "english/mending.h"
#include "english/merge.h"
#include "english/names.h"
#include "english/spelling.h"
#include "english/unparsed.h"

enum { MOST_JOINED_WORDS = 40 };

Chart *reader_chart(Reader *reader, EnglishWords words) {
    return chart_new(reader->grammar, words, reader->names, &reader->scratch, reader->tree->error);
}

static void append_words(Reader *reader, EnglishWords *words, EnglishWords more) {
    for (size_t i = 0; i < more.count; i++) {
        ARENA_PUSH(&reader->scratch, words, reader->tree->error, more.items[i]);
    }
}

void reader_judge(Reader *reader, Sentence *sentence, SentenceReading reading, const char *reason) {
    sentence->reading = reading;
    sentence->is_unparsed = false;
    sentence->reason = reason ? arena_text(reader->tree->arena, reason, reader->tree->error) : NULL;
}

/* Of a rule that the parse has freed from its side or its condition. */
static const char *scope_fault(Reader *reader, Chart *chart, const Phrase *parse,
                               EnglishWords words, const Reading *reading) {
    const char *side = reading->statements.count || chart_contains(chart, "GOES_FIRST")
                           ? find_side_as_anyone(reader->grammar, reader->names, parse, words)
                           : NULL;
    Chart *as_parsed =
        side || parse->last_match->earlier == NULL ? NULL : reader_chart(reader, words);
    side = as_parsed ? find_lost_subject(as_parsed, parse, words) : side;
    if (side) {
        return arena_format(&reader->scratch, reader->tree->error, "it may be a rule for %s alone",
                            side);
    }
    return as_parsed
               ? condition_fault(as_parsed, parse, words, reader->tree, reading, &reader->scratch)
               : NULL;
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
    fault = fault ? fault : scope_fault(reader, chart, parse, words, &reading);
    if (!fault && reader->is_limited && reading.statements.count + reading.denials.count > 0) {
        fault = "it may hold only for the players or times that are named above it";
    }
    fault = fault ? fault : stranger_fault(reader, parse, words, reading.statements);
    if (!fault && !failed(tree->error)) {
        MergeManner manner = {.adds = chart_contains(chart, "ADDS")};
        fault = merge_whole(tree, &reading, manner, &reader->scratch);
    }
    if (fault || failed(tree->error)) {
        reader_judge(reader, sentence, SENTENCE_UNREAD, fault);
    } else if (reading.statements.count + reading.denials.count == 0) {
        reader_judge(reader, sentence, SENTENCE_ASIDE, "it adds nothing to the rules");
    } else {
        reader_judge(reader, sentence, SENTENCE_RULE, NULL);
        reader->needs_settling = true;
        census_add(&reader->ruling, sentence->words, tree->error);
        remember_statements(tree, reading.statements, &reader->earlier);
        for (size_t i = 0; i < reading.statements.count; i++) {
            names_learn(tree, reader->grammar, reading.statements.items[i], &reader->names);
        }
    }
    return true;
}

bool read_as_rule(Reader *reader, Sentence *sentence, Chart *chart, EnglishWords words) {
    return chart && read_parse(reader, sentence, chart, chart_parse(chart, "SENTENCE"), words);
}

static Mended mended_parse(Reader *reader, EnglishWords words) {
    return mend_sentence(reader->grammar, words, reader->names, "SENTENCE", &reader->scratch,
                         reader->tree->error);
}

static bool read_mended(Reader *reader, Sentence *sentence, Chart *chart) {
    Mended mended = mended_parse(reader, sentence->words);
    return read_parse(reader, sentence, chart, mended.parse, mended.words);
}

/* Whether a clause has words from before `place` in the text, and from there on. */
static bool clause_straddles(Mended joined, int64_t place) {
    bool does = false;
    for (const Match *match = joined.parse ? joined.parse->last_match : NULL; match && !does;
         match = match->earlier) {
        does = joined.words.items[match->first].span.start < place &&
               joined.words.items[match->end - 1].span.start >= place;
    }
    return does;
}

/* Reads the two as one sentence, with a colon between. A long sentence stands on its own. An unread
 * prefix must join a clause, or it would pass for a mere label. */
static bool read_after(Reader *reader, Sentence *sentence, const Sentence *prefix) {
    if (!prefix || prefix->words.count + sentence->words.count > MOST_JOINED_WORDS) {
        return false;
    }
    EnglishWords words = {0};
    append_words(reader, &words, prefix->words);
    ARENA_PUSH(&reader->scratch, &words, reader->tree->error,
               (EnglishWord){":", ":", WORD_MARK, false, prefix->passage.span});
    append_words(reader, &words, sentence->words);
    Chart *chart = reader_chart(reader, words);
    Mended joined = {chart ? chart_parse(chart, "SENTENCE") : NULL, words, 0};
    if (chart && (prefix->reading == SENTENCE_UNREAD || passage_asks(prefix->passage) ||
                  &prefix->passage == reader->outline.limit)) {
        joined = joined.parse ? joined : mended_parse(reader, words);
        joined.parse = clause_straddles(joined, sentence->passage.span.start) ? joined.parse : NULL;
    }
    return read_parse(reader, sentence, chart, joined.parse, joined.words);
}

/* "Square 19 is the inn. Miss a turn." is one rule. */
static bool read_with(Reader *reader, Sentence *sentence, Sentence *earlier) {
    if (!earlier || &earlier->passage == reader->outline.example ||
        !read_after(reader, sentence, earlier)) {
        return false;
    }
    if (sentence->reading == SENTENCE_RULE) {
        reader_judge(reader, earlier, SENTENCE_RULE, NULL);
    }
    return true;
}

/* The sentence before it in its paragraph, or a question just above. */
static Sentence *previous_of(const Reader *reader, Sentence *sentence) {
    Sentence *previous = sentence > reader->sentences.items ? sentence - 1 : NULL;
    return previous && (!sentence->passage.starts_block || passage_asks(previous->passage))
               ? previous
               : NULL;
}

static bool read_respelled(Reader *reader, Sentence *sentence) {
    EnglishWords words = {0};
    append_words(reader, &words, sentence->words);
    return respell_words(reader->grammar, words, &reader->scratch, reader->tree->error) &&
           read_as_rule(reader, sentence, reader_chart(reader, words), words);
}

static bool is_unparsed_rule(const Sentence *sentence) {
    return sentence && sentence->is_unparsed && sentence->reading == SENTENCE_UNREAD;
}

/* Words that lead up to the sentence and were left unread may be its condition. */
static bool read_after_unread(Reader *reader, Sentence *sentence, Chart *chart) {
    Sentence *previous = previous_of(reader, sentence);
    Sentence *lead_in = sentence_of(reader, reader->outline.lead_in);
    if (lead_in && sentence->passage.starts_block && lead_in->is_incomplete) {
        return read_with(reader, sentence, lead_in);
    }
    if (!is_unparsed_rule(previous)) {
        return false;
    }
    bool both_stand_alone =
        passage_last_mark(previous->passage) == '.' && chart_parse(chart, "SENTENCE");
    return !both_stand_alone && read_with(reader, sentence, previous);
}

/* The heading helps "2 to 4" after "Players". */
static bool read_in_context(Reader *reader, Sentence *sentence) {
    Sentence *previous = previous_of(reader, sentence);
    return read_after(reader, sentence, sentence_of(reader, reader->outline.heading)) ||
           (!is_unparsed_rule(previous) && read_with(reader, sentence, previous)) ||
           read_respelled(reader, sentence);
}

static bool mentions(const Sentence *sentence, const Name *name) {
    bool does = !name->stem;
    for (size_t i = 0; sentence && !does && i < sentence->words.count; i++) {
        does = text_equal(sentence->words.items[i].stem, name->stem);
    }
    return does;
}

/* What failed in the last pass fails again, unless it has a name or topic that is new since. */
static bool is_worth_retrying(const Reader *reader, Sentence *sentence) {
    bool is = !sentence->is_unparsed;
    for (size_t i = sentence->names_tried; !is && i < reader->names.count; i++) {
        is = mentions(sentence, &reader->names.items[i]) ||
             mentions(previous_of(reader, sentence), &reader->names.items[i]);
    }
    sentence->names_tried = reader->names.count;
    return is;
}

/* Under "First turn only", a sentence is read with those words, unless it has a limit of its own.
 */
static bool read_under_limit(Reader *reader, Sentence *sentence, Chart *chart) {
    Sentence *limit = sentence_of(reader, reader->outline.limit);
    if (!limit || limit == sentence || (limit->reading == SENTENCE_RULE && !limit->is_incomplete) ||
        chart_contains(chart, "OWN_LIMIT")) {
        return false;
    }
    bool is_read = read_with(reader, sentence, limit) && sentence->reading != SENTENCE_UNREAD;
    reader->is_limited = !is_read;
    return is_read;
}

bool read_somehow(Reader *reader, Sentence *sentence, Chart *chart) {
    bool may_retry = is_worth_retrying(reader, sentence);
    if (read_under_limit(reader, sentence, chart)) {
        return true;
    }
    if (may_retry && read_after_unread(reader, sentence, chart) &&
        sentence->reading != SENTENCE_UNREAD) {
        return true;
    }
    if (read_as_rule(reader, sentence, chart, sentence->words)) {
        if (sentence->reading == SENTENCE_UNREAD) {
            read_respelled(reader, sentence);
        }
        return true;
    }
    sentence->is_incomplete = true;
    sentence->fault = arena_text(reader->tree->arena, chart_fault(chart), reader->tree->error);
    /* Second tries could make a rule of any chatter. */
    return may_retry && !chart_gave_up(chart) &&
           is_clearly_about_play(reader, chart, sentence->words) &&
           (read_in_context(reader, sentence) || read_mended(reader, sentence, chart));
}
