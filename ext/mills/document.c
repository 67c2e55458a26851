#include "mills/document.h"

#include "base/strings.h"
#include "base/utf8.h"
#include "english/rulebook.h"

static void add_word(Document *document, DocumentWord word, bool starts_sentence, bool is_heading) {
    size_t count = document->sentences.count;
    if (starts_sentence || count == 0 ||
        document->sentences.items[count - 1].count == DOCUMENT_LONGEST_SENTENCE) {
        ARENA_PUSH(document->arena, &document->sentences, document->error,
                   (DocumentSentence){document->words.count, 0, is_heading});
    }
    word.sentence = document->sentences.count - 1;
    if (!failed(document->error) &&
        ARENA_PUSH(document->arena, &document->words, document->error, word)) {
        document->sentences.items[word.sentence].count++;
    }
}

/* The passage is one sentence, wherever the tagger would end it. */
static void add_passage(Document *document, Passage passage, Tagger *tagger,
                        const Vocabulary *vocabulary) {
    size_t first = document->words.count;
    const char *counted_to = passage.text;
    int64_t start = passage.span.start;
    tagger_start(tagger, passage.text, passage.length);
    for (TaggedSentence tagged; tagger_next(tagger, &tagged, document->error);) {
        for (size_t i = 0; i < tagged.count; i++) {
            const Token *token = &tagged.tokens[i];
            start += (int64_t)utf8_count(counted_to, (size_t)(token->text - counted_to));
            counted_to = token->text;
            DocumentWord word = {.form = word_form(vocabulary, tagged.words[i]),
                                 .lemma = word_lemma(vocabulary, tagged.words[i]),
                                 .tag = word_tag(vocabulary, tagged.words[i]),
                                 .kind = token->kind,
                                 .is_capitalised = token->capitalised,
                                 .span = {start, (int64_t)utf8_count(token->text, token->length)}};
            add_word(document, word, document->words.count == first, passage.looks_like_heading);
        }
    }
}

/* An English noun phrase ends in its head, so each is followed backwards from there. */
static void find_heads(DocumentWord *words, size_t count) {
    const char *head = NULL;
    for (size_t i = count; i-- > 0;) {
        DocumentWord *word = &words[i];
        bool modifies = word->tag == TAG_DET || word->tag == TAG_A || word->tag == TAG_NUM ||
                        text_equal(word->form, "-");
        bool in_compound = word->tag == TAG_N && head && words[i + 1].tag == TAG_N;
        if (modifies || in_compound) {
            word->head = head;
        } else {
            head = word->tag == TAG_N ? word->lemma : NULL;
        }
    }
}

Document document_read(const Tree *tree, Tagger *tagger, const Vocabulary *vocabulary,
                       const Monitor *monitor) {
    Document document = {.arena = tree->arena, .error = tree->error, .monitor = monitor};
    english_check_text(tree->text, tree->error);
    Passages passages =
        passages_split(failed(tree->error) ? "" : tree->text, tree->arena, tree->error);
    for (size_t i = 0; i < passages.count && monitor_continue(monitor, tree->error); i++) {
        add_passage(&document, passages.items[i], tagger, vocabulary);
    }
    if (failed(tree->error)) {
        document.words.count = document.sentences.count = 0;
    }
    for (size_t i = 0; i < document.sentences.count; i++) {
        DocumentSentence sentence = document.sentences.items[i];
        find_heads(document.words.items + sentence.first, sentence.count);
    }
    return document;
}

bool word_is_digits(const DocumentWord *word) {
    int64_t number = 0;
    return word->kind == TOKEN_NUMBER && text_to_integer(word->form, &number);
}
