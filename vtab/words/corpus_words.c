/* Stored corpora as a table. */
#include "vtab/words/calls.h"
#include "vtab/words/corpus_reader.h"

static bool produce_block(Call *call, void *state) {
    CorpusReader *reader = state;
    if (!corpus_reader_next(reader, NULL)) {
        return false;
    }
    const Vocabulary *vocabulary = &reader->vocabulary;
    Value source = value_text(reader->corpora.items[reader->corpus].name);
    Place place = reader->start;
    for (size_t i = 0; i < reader->words.count; i++) {
        WordNumber word = reader->words.items[i];
        if (word >= FIRST_WORD) {
            call_row(call,
                     VALUES(source, value_int(place.document), value_int(place.sentence),
                            value_int(place.position), value_text(word_form(vocabulary, word)),
                            value_text(word_lemma(vocabulary, word)),
                            value_text(tag_name(word_tag(vocabulary, word)))));
        }
        place_advance(&place, word);
    }
    return true;
}

/* corpus_words → source, document, sentence, position, form, lemma, tag */
void run_corpus_words(Call *call) {
    CorpusReader *reader = corpus_reader_open(call, call_text(call, 0));
    if (reader) {
        call_stream(call, produce_block, reader);
    }
}
