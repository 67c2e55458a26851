/* Spelling and tagging for any text. */
#include "base/utf8.h"
#include "text/normalize.h"
#include "vtab/words/calls.h"
#include "vtab/words/tagging.h"

typedef struct {
    Tagging *tagging;
    int64_t sentence;
    const char *counted_to;
    size_t characters; /* before `counted_to` */
} TextScan;

/* text_normalize(text) = text */
void run_text_normalize(Call *call) {
    call_result(call, value_text(text_normalize(&call->arena, call_text(call, 0), &call->error)));
}

static bool produce_sentence(Call *call, void *state) {
    TextScan *scan = state;
    TaggedSentence sentence;
    if (!tagger_next(scan->tagging->tagger, &sentence, &call->error)) {
        return false;
    }
    scan->sentence++;
    const Vocabulary *vocabulary = &scan->tagging->vocabulary;
    bool tagged = tagging_knows_words(scan->tagging);
    for (size_t i = 0; i < sentence.count; i++) {
        const Token *token = &sentence.tokens[i];
        WordNumber word = sentence.words[i];
        scan->characters += utf8_count(scan->counted_to, (size_t)(token->text - scan->counted_to));
        scan->counted_to = token->text;
        call_row(call, VALUES(value_int(scan->sentence), value_size(i + 1),
                              value_text(word_form(vocabulary, word)),
                              value_if(tagged, value_text(word_lemma(vocabulary, word))),
                              value_if(tagged, value_text(tag_name(word_tag(vocabulary, word)))),
                              value_size(scan->characters + 1),
                              value_size(utf8_count(token->text, token->length))));
    }
    return true;
}

/* text_words(text [, language]) → sentence, position, form, lemma, tag, span_start, span_length */
void run_text_words(Call *call) {
    const char *text = call_text(call, 0);
    Tagging *tagging = tagging_open(call, language_code(call, call_text(call, 1)));
    TextScan *scan = arena_new(&call->arena, 1, sizeof *scan, &call->error);
    if (tagging && scan) {
        *scan = (TextScan){.tagging = tagging, .counted_to = text};
        tagger_start(tagging->tagger, text, strlen(text));
        call_stream(call, produce_sentence, scan);
    }
}
