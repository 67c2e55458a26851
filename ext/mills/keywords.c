#include "mills/keywords.h"

#include "base/strings.h"

typedef struct Phrase {
    Texts words;
    const Keyword *keyword;
    const struct Phrase *next; /* with the same first word */
} Phrase;

typedef struct {
    const Document *document;
    Symbols first_words;
    VECTOR(const Phrase *) phrases; /* by first word */
    Entities found;
} Finder;

static void index_keyword(Finder *finder, const Keyword *keyword) {
    Arena *arena = finder->document->arena;
    Error *error = finder->document->error;
    Texts words = text_split(arena, keyword->text, " _", error);
    Phrase *phrase = arena_new(arena, 1, sizeof *phrase, error);
    if (!phrase || words.count == 0) {
        return;
    }
    Symbol first = symbols_add(&finder->first_words, words.items[0], strlen(words.items[0]), error);
    if (first == finder->phrases.count) {
        ARENA_PUSH(arena, &finder->phrases, error, NULL);
    }
    if (first < finder->phrases.count) {
        *phrase = (Phrase){words, keyword, finder->phrases.items[first]};
        finder->phrases.items[first] = phrase;
    }
}

static void index_choices(Finder *finder, const AttributeSchema *attribute) {
    if (attribute->type != TYPE_CHOICE && attribute->type != TYPE_CHOICES) {
        return;
    }
    for (size_t i = 0; i < attribute->choices.count; i++) {
        Keyword *keyword =
            arena_new(finder->document->arena, 1, sizeof *keyword, finder->document->error);
        if (keyword) {
            keyword->text = keyword->value = attribute->choices.items[i];
            index_keyword(finder, keyword);
        }
    }
}

static void check_keyword(const Keyword *keyword, const Schema *schema, const Symbols *attributes,
                          Error *error) {
    if (keyword->mechanic && !schema_mechanic(schema, keyword->mechanic)) {
        error_set(error, "mechanic_keywords has a row for %s, which is not in mechanic_schemas",
                  keyword->mechanic);
    }
    if (keyword->attribute &&
        symbols_find(attributes, keyword->attribute, strlen(keyword->attribute)) == NO_SYMBOL) {
        error_set(error, "mechanic_keywords has a row for %s, which is not in mechanic_attributes",
                  keyword->attribute);
    }
}

static void index_all(Finder *finder, const Schema *schema, Keywords keywords) {
    Error *error = finder->document->error;
    Symbols attributes = {0};
    for (size_t m = 0; m < schema->mechanics.count; m++) {
        const Mechanic *mechanic = schema->mechanics.items[m];
        for (size_t a = 0; a < mechanic->attributes.count; a++) {
            const AttributeSchema *attribute = &mechanic->attributes.items[a];
            symbols_add(&attributes, attribute->name, strlen(attribute->name), error);
            index_choices(finder, attribute);
        }
    }
    for (size_t i = 0; i < keywords.count; i++) {
        check_keyword(&keywords.items[i], schema, &attributes, error);
        index_keyword(finder, &keywords.items[i]);
    }
    symbols_free(&attributes);
}

static bool stands_at(const Document *document, Texts phrase, size_t first) {
    const DocumentWord *words = document->words.items + first;
    bool matches = first + phrase.count <= document->words.count;
    for (size_t i = 0; matches && i < phrase.count; i++) {
        matches = words[i].sentence == words[0].sentence &&
                  (text_equal(words[i].lemma, phrase.items[i]) ||
                   text_equal(words[i].form, phrase.items[i]));
    }
    return matches;
}

static Entity as_value(Entity entity, const Keyword *keyword) {
    int64_t number = 0;
    bool is_true = text_equal(keyword->value, "true");
    entity.attribute = keyword->attribute;
    if (is_true || text_equal(keyword->value, "false")) {
        entity.kind = ENTITY_FLAG;
        entity.name = is_true ? "1" : "0";
    } else {
        entity.kind = text_to_integer(keyword->value, &number) ? ENTITY_NUMBER : ENTITY_WORD;
        entity.name = keyword->value;
    }
    return entity;
}

static void propose(Finder *finder, const Keyword *keyword, size_t first, size_t last) {
    Entity entity = {.first = first, .last = last, .keyword = keyword};
    if (keyword->mechanic) {
        entity.kind = ENTITY_RULE;
        entity.name = keyword->mechanic;
        entities_add(finder->document, &finder->found, entity);
    }
    if (keyword->attribute) {
        entity.kind = ENTITY_ATTRIBUTE;
        entity.name = keyword->attribute;
        entities_add(finder->document, &finder->found, entity);
    }
    if (keyword->value) {
        entities_add(finder->document, &finder->found, as_value(entity, keyword));
    }
}

static void match_spelling(Finder *finder, const char *spelling, size_t at) {
    Symbol first = symbols_find(&finder->first_words, spelling, strlen(spelling));
    const Phrase *phrase = first < finder->phrases.count ? finder->phrases.items[first] : NULL;
    for (; phrase; phrase = phrase->next) {
        if (stands_at(finder->document, phrase->words, at)) {
            propose(finder, phrase->keyword, at, at + phrase->words.count - 1);
        }
    }
}

Entities keywords_find(const Document *document, const Schema *schema, Keywords keywords) {
    Finder finder = {.document = document};
    index_all(&finder, schema, keywords);
    for (size_t i = 0;
         i < document->words.count && monitor_continue(document->monitor, document->error); i++) {
        const DocumentWord *word = &document->words.items[i];
        match_spelling(&finder, word->lemma, i);
        if (!text_equal(word->form, word->lemma)) {
            match_spelling(&finder, word->form, i);
        }
        if (word_is_digits(word)) {
            entities_add(
                document, &finder.found,
                (Entity){.kind = ENTITY_NUMBER, .name = word->form, .first = i, .last = i});
        }
    }
    symbols_free(&finder.first_words);
    entities_sort(&finder.found);
    return finder.found;
}
