#include "text/tagger.h"

#include <math.h>
#include <string.h>

#include "base/hash.h"
#include "base/map.h"
#include "base/strings.h"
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

/* All that is known of one spelling in one LetterCase. Its choices and its spelling follow it in
 * memory, so that a rare word costs one cache miss and not four. */
typedef struct {
    const char *spelling, *form;
    size_t length; /* of the spelling */
    Choice *choices;
    ExtraChoice *extras;
    Traits traits;
    uint8_t count, origin; /* of the choices */
    uint8_t letter_case;
    bool transparent;
    bool has_votes; /* false when the model has no say */
    Votes votes;    /* of its own features */
} TokenType;

/* For each choice of a token, the best choice of the visible token before it. */
typedef struct {
    uint64_t key; /* of its type */
    TokenType *type;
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

    Map types; /* from the hash of a spelling and its case, to an address in `type_arena` */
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

static TokenType *learn_type(Tagger *tagger, const Token *token, LetterCase letter_case,
                             Error *error) {
    Arena *arena = &tagger->type_arena;
    text_normalize_into(&tagger->key, token->text, token->length, error);
    const char *form = buffer_text(&tagger->key);
    arena_reset(&tagger->scratch);
    Readings readings = readings_of(tagger->language, &tagger->lexicon, form, token->kind,
                                    letter_case, &tagger->scratch, error);
    TokenType *type = arena_new(arena, 1, sizeof *type, error);
    Choice *choices = arena_new(arena, readings.count, sizeof *choices, error);
    if (!type || !choices) {
        return NULL;
    }
    *type = (TokenType){.spelling = arena_slice(arena, token->text, token->length, error),
                        .length = token->length,
                        .choices = choices,
                        .traits = traits_of(tagger->language, form, &readings),
                        .origin = (uint8_t)readings.origin,
                        .letter_case = (uint8_t)letter_case,
                        .transparent = true};
    type->form = text_equal(form, type->spelling) ? type->spelling : arena_text(arena, form, error);
    for (; type->count < readings.count; type->count++) {
        Reading reading = readings.items[type->count];
        reading.lemma =
            text_equal(reading.lemma, form) ? type->form : arena_text(arena, reading.lemma, error);
        choices[type->count].reading = reading;
        type->transparent &= tagger->language->classes[reading.word_class].transparent;
    }
    type->has_votes = tagger->model && tag_set_has_several(type->traits.tags);
    if (type->has_votes) {
        Features features;
        features_of_word(tagger->language, form, &readings, &features);
        tag_model_vote(tagger->model, &features, &type->votes);
    }
    return failed(error) ? NULL : type;
}

static LetterCase case_at(const Tagger *tagger, size_t position) {
    const Token *token = &tagger->tokens.items[position];
    if (!token->capitalised) {
        return CASE_LOWER;
    }
    bool opens = position == 0 || (token[-1].kind == TOKEN_PUNCTUATION && token[-1].text[0] != ',');
    return opens ? CASE_OPENING : CASE_CAPITAL;
}

static bool is_type_of(const TokenType *type, const Token *token, LetterCase letter_case) {
    return type->length == token->length && type->letter_case == letter_case &&
           memcmp(type->spelling, token->text, token->length) == 0;
}

static TokenType *type_at(const uint64_t *address) {
    return address ? (TokenType *)(uintptr_t)*address : NULL; // NOLINT(performance-no-int-to-ptr)
}

/* A token whose hash another has taken moves on to the next key. NULL on an error. */
static TokenType *find_type(Tagger *tagger, const Token *token, LetterCase letter_case,
                            uint64_t key, Error *error) {
    for (uint64_t *address; (address = map_put(&tagger->types, key, error)); key++) {
        if (!*address) {
            *address = (uintptr_t)learn_type(tagger, token, letter_case, error);
            return type_at(address);
        }
        if (is_type_of(type_at(address), token, letter_case)) {
            return type_at(address);
        }
    }
    return NULL;
}

/* In three passes, so that the cache misses of a sentence's rare words overlap. */
static void find_types(Tagger *tagger, Error *error) {
    const Token *tokens = tagger->tokens.items;
    Step *steps = tagger->steps;
    for (size_t at = 0; at < tagger->tokens.count; at++) {
        steps[at].key =
            (hash_bytes(tokens[at].text, tokens[at].length) >> 1U) ^ case_at(tagger, at);
        map_prefetch(&tagger->types, steps[at].key);
    }
    for (size_t at = 0; at < tagger->tokens.count; at++) {
        steps[at].type = type_at(map_find(&tagger->types, steps[at].key));
        if (steps[at].type) {
            __builtin_prefetch(steps[at].type);
            __builtin_prefetch(&steps[at].type->votes);
            __builtin_prefetch((const char *)(steps[at].type + 1) + sizeof(Choice));
        }
    }
    for (size_t at = 0; at < tagger->tokens.count && !failed(error); at++) {
        LetterCase letter_case = case_at(tagger, at);
        if (!steps[at].type || !is_type_of(steps[at].type, &tokens[at], letter_case)) {
            steps[at].type = find_type(tagger, &tokens[at], letter_case, steps[at].key, error);
        }
    }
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
    float columns[2][MOST_READINGS] = {0};
    float *totals = columns[0];
    for (size_t at = 0; at < tagger->tokens.count; at++) {
        Step *step = &tagger->steps[at];
        const TokenType *type = step->type;
        if (type->transparent) {
            continue;
        }
        float *next = columns[totals == columns[0]];
        for (size_t i = 0; i < type->count; i++) {
            const Reading *reading = &type->choices[i].reading;
            step->best_before[i] =
                best_choice_before(tagger, left, totals, reading->word_class, &next[i]);
            next[i] += reading->weight;
        }
        totals = next;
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
        const TokenType *type = step->type;
        step->choice = &type->choices[type->transparent ? 0 : chosen];
        chosen = type->transparent ? chosen : step->best_before[chosen];
    }
}

static void forget_types(Tagger *tagger) {
    map_free(&tagger->types);
    arena_free(&tagger->type_arena);
}

static void apply_rules(Tagger *tagger, Error *error) {
    if (tagger->types.count >= MOST_REMEMBERED_TOKENS) {
        forget_types(tagger);
    }
    find_types(tagger, error);
    if (!failed(error)) {
        follow_path(tagger, weigh_paths(tagger));
    }
}

static Cue *gather_cues(Tagger *tagger) {
    Cue *cues = tagger->cues + CUE_REACH;
    for (size_t at = 0; at < tagger->tokens.count; at++) {
        const Step *step = &tagger->steps[at];
        const WordClass *ruled = class_of(tagger, step->choice);
        cues[at] = (Cue){step->type->traits, ruled->name_hash, ruled->tag};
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
        TokenType *type = step->type;
        if (!type->has_votes || (tagger->tokens.items[at].capitalised &&
                                 step->choice->reading.word_class == tagger->name_class)) {
            continue;
        }
        Features features;
        features_of_context(&cues[at], &features);
        Votes votes = type->votes;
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
            choice->word = vocabulary_add(tagger->vocabulary, step->type->form,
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
    const TokenType *type = tagger->steps[position].type;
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
