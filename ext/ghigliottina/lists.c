#include <string.h>

#include "ghigliottina/resources.h"

static LinkEnd end_of(const Vocabulary *vocabulary, WordNumber word) {
    Tag tag = word_tag(vocabulary, word);
    return (LinkEnd){tag == TAG_V ? word_lemma(vocabulary, word) : word_form(vocabulary, word),
                     tag_is_noun_or_adjective(tag)};
}

void link_entry(LinkBuilder *builder, const char *entry, Tagger *tagger,
                const Vocabulary *vocabulary, uint32_t origin, WordNumbers *words, Error *error) {
    Evidence evidence = {origin, entry, LIST_LINK_SCORE};
    LinkEnd recent[ENTRY_LINK_REACH];
    size_t seen = 0;
    tagger_start(tagger, entry, strlen(entry));
    for (TaggedSentence sentence; tagger_next(tagger, &sentence, error);) {
        for (size_t at = 0; at < sentence.count; at++) {
            VECTOR_PUSH(words, error, sentence.words[at]);
            if (!sentence.content[at]) {
                continue;
            }
            LinkEnd end = end_of(vocabulary, sentence.words[at]);
            for (size_t i = 0; i < seen && i < ENTRY_LINK_REACH; i++) {
                link_builder_add(builder, recent[i], end, evidence, error);
            }
            recent[seen++ % ENTRY_LINK_REACH] = end;
        }
    }
}
