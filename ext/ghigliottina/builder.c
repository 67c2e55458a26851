#include "ghigliottina/builder.h"

#include "base/strings.h"

enum { ROWS_PER_CHECK = 1024 };

typedef struct {
    const char *text;
    Symbol symbol;
} SortedWord;

/* The links of one phrase come together, so comparing with the last is enough to share it. */
static uint32_t phrase_number(LinkBuilder *builder, const char *phrase, Error *error) {
    Texts *phrases = &builder->phrases;
    if (!phrases->count || !text_equal(phrases->items[phrases->count - 1], phrase)) {
        VECTOR_PUSH(phrases, error, arena_text(&builder->phrase_texts, phrase, error));
    }
    return (uint32_t)phrases->count - 1;
}

uint32_t link_builder_keep_phrase(LinkBuilder *builder, const char *phrase, Error *error) {
    uint32_t number = phrase_number(builder, phrase, error);
    VECTOR_PUSH(&builder->kept_phrases, error, number);
    return number;
}

void link_builder_add(LinkBuilder *builder, LinkEnd a, LinkEnd b, Evidence evidence, Error *error) {
    if ((!a.can_answer && !b.can_answer) || text_equal(a.word, b.word)) {
        return;
    }
    Symbol first = symbols_add(&builder->words, a.word, strlen(a.word), error);
    Symbol second = symbols_add(&builder->words, b.word, strlen(b.word), error);
    uint32_t phrase = phrase_number(builder, evidence.phrase, error);
    if (b.can_answer) {
        VECTOR_PUSH(&builder->links, error,
                    (ClueLink){first, {second, evidence.origin, phrase, evidence.score}});
    }
    if (a.can_answer) {
        VECTOR_PUSH(&builder->links, error,
                    (ClueLink){second, {first, evidence.origin, phrase, evidence.score}});
    }
}

static int compare_words(const void *a, const void *b) {
    return strcmp(((const SortedWord *)a)->text, ((const SortedWord *)b)->text);
}

static int compare_numbers(double a, double b) {
    return (a > b) - (a < b);
}

static int compare_links(const void *first, const void *second) {
    const ClueLink *a = first;
    const ClueLink *b = second;
    int order = compare_numbers(a->clue, b->clue);
    order = order ? order : compare_numbers(a->link.word, b->link.word);
    order = order ? order : compare_numbers(a->link.origin, b->link.origin);
    order = order ? order : compare_numbers(b->link.score, a->link.score);
    return order ? order : compare_numbers(a->link.phrase, b->link.phrase);
}

/* Renumbers the words in byte order, which the caller gets and frees. NULL if `error` is set. */
static SortedWord *sort_words(LinkBuilder *builder, Error *error) {
    size_t count = symbols_count(&builder->words);
    SortedWord *words = memory_new(count, sizeof *words, error);
    uint32_t *numbers = memory_new(count, sizeof *numbers, error);
    if (!words || !numbers) {
        free(words);
        free(numbers);
        return NULL;
    }
    for (Symbol symbol = 0; symbol < count; symbol++) {
        words[symbol] = (SortedWord){symbols_text(&builder->words, symbol), symbol};
    }
    qsort(words, count, sizeof *words, compare_words);
    for (uint32_t number = 0; number < count; number++) {
        numbers[words[number].symbol] = number;
    }
    for (size_t i = 0; i < builder->links.count; i++) {
        ClueLink *link = &builder->links.items[i];
        link->clue = numbers[link->clue];
        link->link.word = numbers[link->link.word];
    }
    builder->numbers = numbers;
    return words;
}

static void sort_and_keep_best(LinkBuilder *builder) {
    ClueLink *links = builder->links.items;
    if (!links) {
        return;
    }
    qsort(links, builder->links.count, sizeof *links, compare_links);
    size_t kept = 0;
    for (size_t i = 0; i < builder->links.count; i++) {
        if (kept == 0 || links[kept - 1].clue != links[i].clue ||
            links[kept - 1].link.word != links[i].link.word ||
            links[kept - 1].link.origin != links[i].link.origin) {
            links[kept++] = links[i];
        }
    }
    builder->links.count = kept;
}

static void write_words(const LinkBuilder *builder, const SortedWord *words, const LinkSink *sink,
                        const Monitor *monitor, Error *error) {
    Buffer blob = {0};
    size_t count = symbols_count(&builder->words);
    size_t next = 0;
    for (uint32_t clue = 0; clue < count && !failed(error); clue++) {
        buffer_truncate(&blob, 0);
        uint32_t previous = 0;
        for (; next < builder->links.count && builder->links.items[next].clue == clue; next++) {
            link_pack(builder->links.items[next].link, previous, &blob, error);
            previous = builder->links.items[next].link.word;
        }
        sink->word(sink->context, clue, words[clue].text, &blob);
        if (clue % ROWS_PER_CHECK == 0) {
            monitor_progress(monitor, "storing links", clue, (int64_t)count, error);
        }
    }
    buffer_free(&blob);
}

static void write_used_phrases(const LinkBuilder *builder, const LinkSink *sink, Error *error) {
    bool *used = memory_new(builder->phrases.count, sizeof *used, error);
    if (!used) {
        return;
    }
    for (size_t i = 0; i < builder->links.count; i++) {
        used[builder->links.items[i].link.phrase] = true;
    }
    for (size_t i = 0; i < builder->kept_phrases.count; i++) {
        used[builder->kept_phrases.items[i]] = true;
    }
    for (uint32_t i = 0; i < builder->phrases.count && !failed(error); i++) {
        if (used[i]) {
            sink->phrase(sink->context, i, builder->phrases.items[i]);
        }
    }
    free(used);
}

void link_builder_finish(LinkBuilder *builder, const LinkSink *sink, const Monitor *monitor,
                         Error *error) {
    SortedWord *words = sort_words(builder, error);
    if (!words) {
        return;
    }
    sort_and_keep_best(builder);
    write_words(builder, words, sink, monitor, error);
    write_used_phrases(builder, sink, error);
    free(words);
}

uint32_t link_builder_number(const LinkBuilder *builder, const char *word) {
    Symbol symbol = symbols_find(&builder->words, word, strlen(word));
    return symbol == NO_SYMBOL ? NO_SYMBOL : builder->numbers[symbol];
}

void link_builder_free(LinkBuilder *builder) {
    free(builder->numbers);
    VECTOR_FREE(&builder->kept_phrases);
    symbols_free(&builder->words);
    VECTOR_FREE(&builder->links);
    VECTOR_FREE(&builder->phrases);
    arena_free(&builder->phrase_texts);
}
