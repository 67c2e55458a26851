#include "mills/filters.h"

#include "base/strings.h"
#include "mills/keywords.h"

/* One sentence, with the entities that earlier filters have left in it. */
typedef struct {
    const Filter *filter;
    const Document *document;
    size_t number; /* from 0 */
    const DocumentWord *words;
    size_t word_count;
    const Entity *entities;
    size_t entity_count;
} Context;

static int64_t count_rules(const Context *context) {
    int64_t rules = 0;
    for (size_t i = 0; i < context->entity_count; i++) {
        rules += context->entities[i].kind == ENTITY_RULE;
    }
    return rules;
}

static bool has_keyword_tagged(const Context *context, Tag tag) {
    for (size_t i = 0; i < context->entity_count; i++) {
        const Entity *entity = &context->entities[i];
        for (size_t at = entity->first; entity->kind == ENTITY_RULE && at <= entity->last; at++) {
            if (context->document->words.items[at].tag == tag) {
                return true;
            }
        }
    }
    return false;
}

static bool is_capitalised(const Context *context) {
    int64_t words = 0;
    int64_t capitals = 0;
    for (size_t i = 0; i < context->word_count; i++) {
        words += context->words[i].kind == TOKEN_WORD;
        capitals += context->words[i].kind == TOKEN_WORD && context->words[i].is_capitalised;
    }
    return capitals == words || capitals >= context->filter->number;
}

static bool has_many_rules(const Context *context) {
    return count_rules(context) >= context->filter->number;
}

static bool has_few_rules(const Context *context) {
    return count_rules(context) <= context->filter->number;
}

static bool has_no_rule(const Context *context) {
    return count_rules(context) == 0;
}

static bool has_word(const Context *context) {
    for (size_t i = 0; i < context->word_count; i++) {
        if (texts_contain(context->filter->words, context->words[i].form)) {
            return true;
        }
    }
    return false;
}

/* The first section ends at a heading that follows prose. */
static bool is_early(const Context *context) {
    const DocumentSentence *sentences = context->document->sentences.items;
    bool early = (int64_t)context->number < context->filter->number;
    for (size_t i = context->number; early && i > 0; i--) {
        early = !sentences[i].is_heading || sentences[i - 1].is_heading;
    }
    return early;
}

static bool lacks_verb_or_noun(const Context *context) {
    return !has_keyword_tagged(context, TAG_V) || !has_keyword_tagged(context, TAG_N);
}

static bool has_verb_without_noun(const Context *context) {
    return has_keyword_tagged(context, TAG_V) && !has_keyword_tagged(context, TAG_N);
}

static bool has_many_numbers(const Context *context) {
    int64_t numbers = 0;
    for (size_t i = 0; i < context->word_count; i++) {
        numbers += context->words[i].tag == TAG_NUM;
    }
    return numbers >= context->filter->number;
}

static bool always(const Context *context) {
    (void)context;
    return true;
}

static bool is_rule(const Context *context, const Entity *entity) {
    (void)context;
    return entity->kind == ENTITY_RULE;
}

static bool is_not_rule(const Context *context, const Entity *entity) {
    return !is_rule(context, entity);
}

/* An item of the list is "keyword", or "keyword:Mechanic". */
static bool is_listed_keyword(const Context *context, const Entity *entity) {
    Texts listed = context->filter->words;
    for (size_t i = 0; entity->kind == ENTITY_RULE && i < listed.count; i++) {
        if (text_starts_with(listed.items[i], entity->keyword->text)) {
            const char *rest = listed.items[i] + strlen(entity->keyword->text);
            if (!*rest || (*rest == ':' && text_equal(rest + 1, entity->name))) {
                return true;
            }
        }
    }
    return false;
}

static bool has_wrong_head(const Context *context, const Entity *entity) {
    if (entity->kind != ENTITY_RULE) {
        return false;
    }
    const Keyword *keyword = entity->keyword;
    const char *head = context->document->words.items[entity->last].head;
    return (keyword->heads.count > 0 && !texts_contain(keyword->heads, head)) ||
           texts_contain(keyword->not_heads, head);
}

/* In the sentences that `applies` picks, the entities that `drops` picks go. */
typedef struct {
    const char *name;
    bool (*applies)(const Context *context);
    bool (*drops)(const Context *context, const Entity *entity);
} Test;

static const Test TESTS[] = {
    {"capitals", is_capitalised, is_rule},
    {"many_rules", has_many_rules, is_rule},
    {"few_rules", has_few_rules, is_rule},
    {"words", has_word, is_rule},
    {"early", is_early, is_rule},
    {"no_verb_or_no_noun", lacks_verb_or_noun, is_rule},
    {"verb_and_no_noun", has_verb_without_noun, is_rule},
    {"numbers", has_many_numbers, is_rule},
    {"keywords", always, is_listed_keyword},
    {"heads", always, has_wrong_head},
    {"no_rule", has_no_rule, is_not_rule},
};

static const Test *test_of(const Filter *filter, Error *error) {
    for (size_t i = 0; i < COUNT_OF(TESTS); i++) {
        if (text_equal(TESTS[i].name, filter->test)) {
            return &TESTS[i];
        }
    }
    error_set(error, "the filter %s has the unknown test %s", filter->name, filter->test);
    return NULL;
}

/* The sentence whose entities begin at `first`. */
static Context context_at(const Filter *filter, const Document *document, Entities entities,
                          size_t first) {
    size_t number = entity_sentence(document, &entities.items[first]);
    size_t end = first + 1;
    while (end < entities.count && entity_sentence(document, &entities.items[end]) == number) {
        end++;
    }
    DocumentSentence sentence = document->sentences.items[number];
    return (Context){.filter = filter,
                     .document = document,
                     .number = number,
                     .words = document->words.items + sentence.first,
                     .word_count = sentence.count,
                     .entities = entities.items + first,
                     .entity_count = end - first};
}

void filter_apply(const Filter *filter, const Document *document, Entities *entities) {
    const Test *test = test_of(filter, document->error);
    size_t kept = 0;
    for (size_t next = 0;
         test && next < entities->count && monitor_continue(document->monitor, document->error);) {
        Context context = context_at(filter, document, *entities, next);
        bool applies = test->applies(&context);
        for (size_t end = next + context.entity_count; next < end; next++) {
            if (!applies || !test->drops(&context, &entities->items[next])) {
                entities->items[kept++] = entities->items[next];
            }
        }
    }
    entities->count = kept;
}
