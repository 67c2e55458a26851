#include "ghigliottina/resources.h"

CommonWords common_words_new(const Vocabulary *vocabulary, const uint32_t *counts, uint32_t least,
                             Error *error) {
    size_t spellings = symbols_count(&vocabulary->spellings);
    uint32_t *by_lemma = memory_new(spellings, sizeof *by_lemma, error);
    uint32_t *occurrences = memory_new(spellings, sizeof *occurrences, error);
    for (size_t i = FIRST_WORD; by_lemma && occurrences && i < vocabulary->words.count; i++) {
        Symbol lemma = vocabulary->words.items[i].lemma;
        occurrences[lemma] = by_lemma[lemma] += counts[i];
    }
    for (size_t i = FIRST_WORD; by_lemma && occurrences && i < vocabulary->words.count; i++) {
        const Word *word = &vocabulary->words.items[i];
        if (by_lemma[word->lemma] > occurrences[word->form]) {
            occurrences[word->form] = by_lemma[word->lemma];
        }
    }
    free(by_lemma);
    return (CommonWords){vocabulary, occurrences, least};
}

static LinkEnd end_at(const CommonWords *common, const MweWords *words, size_t index) {
    return (LinkEnd){symbols_text(&common->vocabulary->spellings, words->spellings[index]),
                     tag_is_noun_or_adjective(words->tags[index])};
}

static bool is_common(const CommonWords *common, const MweWords *words, size_t index) {
    return common->occurrences[words->spellings[index]] >= common->least;
}

/* A consequent of one word links whatever it is; of a longer one, only the content words. */
static bool consequent_links(const MweWords *words, size_t index) {
    Tag tag = words->tags[index];
    return words->count == 1 || tag == TAG_V || tag_is_noun_or_adjective(tag);
}

void link_rule(LinkBuilder *builder, const MweRule *rule, const CommonWords *common,
               uint32_t origin, Error *error) {
    MweWords left = mwe_antecedent_words(rule);
    MweWords right = mwe_consequent_words(rule);
    Buffer phrase = {0};
    mwe_phrase(rule, &phrase, error);
    Evidence evidence = {origin, buffer_text(&phrase), mwe_score(rule)};
    for (size_t i = 0; i < left.count; i++) {
        for (size_t j = 0; j < right.count; j++) {
            if (tag_is_noun_or_adjective(left.tags[i]) && consequent_links(&right, j) &&
                is_common(common, &left, i) && is_common(common, &right, j)) {
                link_builder_add(builder, end_at(common, &left, i), end_at(common, &right, j),
                                 evidence, error);
            }
        }
    }
    buffer_free(&phrase);
}
