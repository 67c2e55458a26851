#include "mills/features.h"

/* Words this near are told apart by their distance; the further ones only by their side. */
enum { NEAR = 2, FAR = 8, PARTS_OF_SENTENCE = 4 };

typedef struct {
    const DocumentWord *words; /* of the sentence */
    int count, at;
    Texts features;
    Arena *arena;
    Error *error;
} View;

PRINTF_LIKE(2) static void add(View *view, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *feature = arena_format_list(view->arena, view->error, format, arguments);
    va_end(arguments);
    ARENA_PUSH(view->arena, &view->features, view->error, feature);
}

static const DocumentWord *word_at(const View *view, int offset) {
    int at = view->at + offset;
    return at >= 0 && at < view->count ? &view->words[at] : NULL;
}

static const char *tag_at(const View *view, int offset) {
    const DocumentWord *word = word_at(view, offset);
    return word ? tag_name(word->tag) : "-";
}

/* Stands in for the classes of a named-entity recogniser. */
static const char *shape_of(const DocumentWord *word) {
    if (word_is_digits(word)) {
        return "digits";
    }
    return word->is_capitalised ? "capital" : "plain";
}

static void add_neighbour(View *view, int offset) {
    const DocumentWord *word = word_at(view, offset);
    if (!word || offset == 0) {
        return;
    }
    add(view, "%s=%s", offset < 0 ? "before" : "after", word->lemma);
    if (offset >= -NEAR && offset <= NEAR) {
        add(view, "lemma%+d=%s", offset, word->lemma);
        add(view, "tag%+d=%s", offset, tag_name(word->tag));
    }
}

Texts word_features(const Document *document, size_t at, Arena *arena) {
    const DocumentWord *word = &document->words.items[at];
    DocumentSentence sentence = document->sentences.items[word->sentence];
    View view = {.words = document->words.items + sentence.first,
                 .count = (int)sentence.count,
                 .at = (int)(at - sentence.first),
                 .arena = arena,
                 .error = document->error};
    add(&view, "bias");
    add(&view, "form=%s", word->form);
    add(&view, "lemma=%s", word->lemma);
    add(&view, "tag=%s", tag_name(word->tag));
    add(&view, "shape=%s", shape_of(word));
    add(&view, "part=%d", view.at * PARTS_OF_SENTENCE / view.count);
    /* The head and the run of tags stand in for n-grams of a parse tree. */
    add(&view, "head=%s", word->head ? word->head : "");
    add(&view, "tags=%s %s %s", tag_at(&view, -1), tag_at(&view, 0), tag_at(&view, 1));
    for (int offset = -FAR; offset <= FAR; offset++) {
        add_neighbour(&view, offset);
    }
    return view.features;
}
