#include "text/tagger.h"

#include <math.h>
#include <string.h>

#include "text/normalize.h"

/* The tokens met so far are forgotten when there are this many, which bounds their memory. */
enum { MOST_REMEMBERED_TOKENS = 1 << 20 };

typedef struct {
    Reading reading;
    WordNumber word; /* 0 until it is first chosen */
} Choice;

/* A reading that only the model thought of. */
typedef struct ExtraChoice {
    Choice choice;
    Tag tag;
    struct ExtraChoice *next;
} ExtraChoice;

/* All that is known of one spelling in one LetterCase. */
typedef struct {
    const char *form;
    Choice *choices;
    ExtraChoice *extras;
    const Votes *votes; /* of its own features; NULL when the model has no say */
    Traits traits;
    uint8_t count, origin; /* of the choices */
    bool transparent;
} TokenType;

/* For each choice of a token, the best choice of the visible token before it. */
typedef struct {
    Symbol type;
    uint8_t best_before[MOST_READINGS];
    Choice *choice;
} Step;

struct Tagger {
    const Language *language;
    Lexicon lexicon;
    Vocabulary *vocabulary;
    const TagModel *model;
    ClassNumber name_class;
    Choice edge; /* what stands before and after a sentence */

    Symbols type_keys;
    VECTOR(TokenType) types;
    Arena type_arena, scratch;
    Buffer key;

    Tokenizer tokenizer;
    Tokens tokens;
    Step steps[SENTENCE_MOST_TOKENS];
    Cue cues[SENTENCE_MOST_TOKENS + 2 * CUE_REACH];
    WordNumber words[SENTENCE_MOST_TOKENS];
    bool content[SENTENCE_MOST_TOKENS];
};

Tagger *tagger_new(const Language *language, Lexicon lexicon, Vocabulary *vocabulary,
                   Error *error) {
    ClassNumber punctuation = language_class(language, "PUNCT", error);
    Tagger *tagger = memory_new(1, sizeof *tagger, error);
    if (tagger) {
        tagger->language = language;
        tagger->lexicon = lexicon;
        tagger->vocabulary = vocabulary;
        tagger->edge.reading.word_class = punctuation;
        tagger->name_class = symbols_find(&language->class_names, "NAME", strlen("NAME"));
    }
    return tagger;
}

void tagger_use_model(Tagger *tagger, const TagModel *model) {
    tagger->model = model;
}

static const Votes *own_votes(Tagger *tagger, const char *form, const Readings *readings,
                              Error *error) {
    Votes *votes = arena_new(&tagger->type_arena, 1, sizeof *votes, error);
    if (votes) {
        Features features;
        features_of_word(tagger->language, form, readings, &features);
        tag_model_vote(tagger->model, &features, votes);
    }
    return votes;
}

static void learn_type(Tagger *tagger, const Token *token, LetterCase letter_case, Error *error) {
    Arena *arena = &tagger->type_arena;
    text_normalize_into(&tagger->key, token->text, token->length, error);
    TokenType type = {.form = arena_text(arena, buffer_text(&tagger->key), error),
                      .transparent = true};
    arena_reset(&tagger->scratch);
    Readings readings = readings_of(tagger->language, &tagger->lexicon, type.form, token->kind,
                                    letter_case, &tagger->scratch, error);
    type.choices = arena_new(arena, readings.count, sizeof *type.choices, error);
    for (; type.choices && type.count < readings.count; type.count++) {
        Reading reading = readings.items[type.count];
        reading.lemma = arena_text(arena, reading.lemma, error);
        type.choices[type.count].reading = reading;
        type.transparent &= tagger->language->classes[reading.word_class].transparent;
    }
    type.origin = (uint8_t)readings.origin;
    type.traits = traits_of(tagger->language, type.form, &readings);
    if (tagger->model && tag_set_has_several(type.traits.tags)) {
        type.votes = own_votes(tagger, type.form, &readings, error);
    }
    VECTOR_PUSH(&tagger->types, error, type);
}

static Symbol find_type(Tagger *tagger, size_t position, Error *error) {
    const Token *token = &tagger->tokens.items[position];
    bool opens = position == 0 || (token[-1].kind == TOKEN_PUNCTUATION && token[-1].text[0] != ',');
    LetterCase letter_case = !token->capitalised ? CASE_LOWER : opens ? CASE_OPENING : CASE_CAPITAL;
    const char *key = token->text;
    size_t length = token->length;
    if (letter_case == CASE_OPENING) {
        /* No token has a space, so one tells this case from the other capital. */
        buffer_truncate(&tagger->key, 0);
        buffer_add(&tagger->key, key, length++, error);
        buffer_add_char(&tagger->key, ' ', error);
        key = buffer_text(&tagger->key);
    }
    Symbol type = symbols_add(&tagger->type_keys, key, length, error);
    if (type == tagger->types.count) {
        learn_type(tagger, token, letter_case, error);
    }
    return type;
}

/* The choice of `left` that best leads to class `right`; its total goes to `best`. */
static uint8_t best_choice_before(const Tagger *tagger, const TokenType *left, const float *totals,
                                  ClassNumber right, float *best) {
    uint8_t chosen = 0;
    *best = -INFINITY;
    for (size_t i = 0; i < left->count; i++) {
        ClassNumber word_class = left->choices[i].reading.word_class;
        float total = totals[i] + tagger->language->contexts[word_class][right];
        if (total > *best) {
            *best = total;
            chosen = (uint8_t)i;
        }
    }
    return chosen;
}

/* Fills in the steps, and returns the best choice of the last visible token. */
static uint8_t weigh_paths(Tagger *tagger) {
    const TokenType edge = {.choices = &tagger->edge, .count = 1};
    const TokenType *left = &edge;
    float totals[MOST_READINGS] = {0};
    for (size_t at = 0; at < tagger->tokens.count; at++) {
        Step *step = &tagger->steps[at];
        const TokenType *type = &tagger->types.items[step->type];
        if (type->transparent) {
            continue;
        }
        float next[MOST_READINGS] = {0};
        for (size_t i = 0; i < type->count; i++) {
            const Reading *reading = &type->choices[i].reading;
            step->best_before[i] =
                best_choice_before(tagger, left, totals, reading->word_class, &next[i]);
            next[i] += reading->weight;
        }
        memcpy(totals, next, sizeof totals);
        left = type;
    }
    float best = 0;
    return best_choice_before(tagger, left, totals, tagger->edge.reading.word_class, &best);
}

static const WordClass *class_of(const Tagger *tagger, const Choice *choice) {
    return &tagger->language->classes[choice->reading.word_class];
}

static void follow_path(Tagger *tagger, uint8_t chosen) {
    for (size_t at = tagger->tokens.count; at-- > 0;) {
        Step *step = &tagger->steps[at];
        const TokenType *type = &tagger->types.items[step->type];
        step->choice = &type->choices[type->transparent ? 0 : chosen];
        chosen = type->transparent ? chosen : step->best_before[chosen];
    }
}

static void forget_types(Tagger *tagger) {
    symbols_free(&tagger->type_keys);
    VECTOR_FREE(&tagger->types);
    arena_free(&tagger->type_arena);
}

static void apply_rules(Tagger *tagger, Error *error) {
    if (tagger->types.count >= MOST_REMEMBERED_TOKENS) {
        forget_types(tagger);
    }
    for (size_t at = 0; at < tagger->tokens.count && !failed(error); at++) {
        tagger->steps[at].type = find_type(tagger, at, error);
    }
    if (!failed(error)) {
        follow_path(tagger, weigh_paths(tagger));
    }
}

static Cue *gather_cues(Tagger *tagger) {
    Cue *cues = tagger->cues + CUE_REACH;
    for (size_t at = 0; at < tagger->tokens.count; at++) {
        const Step *step = &tagger->steps[at];
        const WordClass *ruled = class_of(tagger, step->choice);
        cues[at] = (Cue){tagger->types.items[step->type].traits, ruled->name_hash, ruled->tag};
    }
    for (size_t i = 0; i < CUE_REACH; i++) {
        tagger->cues[i] = cues[tagger->tokens.count + i] = CUE_EDGE;
    }
    return cues;
}

/* The type's likeliest reading with that tag, made up if it has none. */
static Choice *choice_with_tag(Tagger *tagger, TokenType *type, Tag tag, Error *error) {
    Choice *best = NULL;
    for (Choice *choice = type->choices; choice < type->choices + type->count; choice++) {
        if (class_of(tagger, choice)->tag == tag &&
            (!best || choice->reading.weight > best->reading.weight)) {
            best = choice;
        }
    }
    for (ExtraChoice *extra = type->extras; extra && !best; extra = extra->next) {
        best = extra->tag == tag ? &extra->choice : NULL;
    }
    ExtraChoice *made = best ? NULL : arena_new(&tagger->type_arena, 1, sizeof *made, error);
    if (!made) {
        return best ? best : type->choices;
    }
    made->choice.reading =
        reading_with_tag(tagger->language, type->form, tag, &tagger->type_arena, error);
    made->tag = tag;
    made->next = type->extras;
    type->extras = made;
    return &made->choice;
}

/* Stored corpora have no capitals to learn from, so the rules keep the last word on names. */
static void apply_model(Tagger *tagger, Error *error) {
    Cue *cues = gather_cues(tagger);
    for (size_t at = 0; at < tagger->tokens.count; at++) {
        Step *step = &tagger->steps[at];
        TokenType *type = &tagger->types.items[step->type];
        if (!type->votes || (tagger->tokens.items[at].capitalised &&
                             step->choice->reading.word_class == tagger->name_class)) {
            continue;
        }
        Features features;
        features_of_context(&cues[at], &features);
        Votes votes = *type->votes;
        tag_model_vote(tagger->model, &features, &votes);
        Tag tag = votes_winner(&votes, type->traits.tags, cues[at].tag);
        if (tag != cues[at].tag) {
            cues[at].tag = tag;
            step->choice = choice_with_tag(tagger, type, tag, error);
        }
    }
}

static void number_words(Tagger *tagger, Error *error) {
    for (size_t at = 0; at < tagger->tokens.count; at++) {
        const Step *step = &tagger->steps[at];
        Choice *choice = step->choice;
        const WordClass *word_class = class_of(tagger, choice);
        if (!choice->word) {
            choice->word = vocabulary_add(tagger->vocabulary, tagger->types.items[step->type].form,
                                          choice->reading.lemma, word_class->tag, error);
        }
        tagger->words[at] = choice->word;
        tagger->content[at] = word_class->content;
    }
}

void tagger_start(Tagger *tagger, const char *text, size_t length) {
    tagger->tokenizer = (Tokenizer){.text = text,
                                    .length = length,
                                    .abbreviations = &tagger->language->abbreviations,
                                    .elides = tagger->language->elides};
}

bool tagger_next(Tagger *tagger, TaggedSentence *sentence, Error *error) {
    if (!tokenizer_next_sentence(&tagger->tokenizer, &tagger->tokens, error)) {
        return false;
    }
    apply_rules(tagger, error);
    if (tagger->model && !failed(error)) {
        apply_model(tagger, error);
    }
    if (!failed(error)) {
        number_words(tagger, error);
    }
    *sentence = (TaggedSentence){tagger->tokens.items, tagger->words, tagger->content,
                                 tagger->tokens.count};
    return !failed(error);
}

const Cue *tagger_study(Tagger *tagger, const Vocabulary *vocabulary, const WordNumber *words,
                        size_t count, Error *error) {
    tagger->tokens.count = 0;
    for (size_t i = 0; i < count; i++) {
        VECTOR_PUSH(&tagger->tokens, error, token_of(word_form(vocabulary, words[i])));
    }
    apply_rules(tagger, error);
    return failed(error) ? tagger->cues : gather_cues(tagger);
}

void tagger_word_features(const Tagger *tagger, size_t position, Features *features) {
    const TokenType *type = &tagger->types.items[tagger->steps[position].type];
    Readings readings = {.count = type->count, .origin = type->origin};
    for (size_t i = 0; i < type->count; i++) {
        readings.items[i] = type->choices[i].reading;
    }
    features_of_word(tagger->language, type->form, &readings, features);
}

void tagger_free(Tagger *tagger) {
    if (tagger) {
        forget_types(tagger);
        arena_free(&tagger->scratch);
        buffer_free(&tagger->key);
        VECTOR_FREE(&tagger->tokens);
        free(tagger);
    }
}
