#include <string.h>

#include "base/utf8.h"
#include "ghigliottina/resources.h"

/* Shorter words are found by chance in most nouns. */
enum { SHORTEST_PART = 3 };

void compounds_add(Compounds *compounds, const char *form, const char *lemma, Tag tag, bool is_name,
                   Error *error) {
    Symbol symbol = symbols_add(&compounds->forms, form, strlen(form), error);
    if (symbol == compounds->words.count) {
        VECTOR_PUSH(&compounds->words, error, (CompoundWord){0});
    }
    if (failed(error)) {
        return;
    }
    CompoundWord *word = &compounds->words.items[symbol];
    bool can_answer = tag_is_noun_or_adjective(tag) && !is_name;
    word->is_noun |= tag == TAG_N;
    word->can_answer |= can_answer;
    word->is_plain_part |= can_answer || tag == TAG_PREP || tag == TAG_ADV;
    if (tag == TAG_V && !word->verb) {
        word->verb = arena_text(&compounds->lemmas, lemma, error);
    }
}

/* Its `word` is NULL unless the letters are a part. A verb links through its lemma. */
static LinkEnd find_part(const Compounds *compounds, const char *letters, size_t length) {
    Symbol symbol = utf8_count(letters, length) >= SHORTEST_PART
                        ? symbols_find(&compounds->forms, letters, length)
                        : NO_SYMBOL;
    if (symbol == NO_SYMBOL) {
        return (LinkEnd){0};
    }
    const CompoundWord *word = &compounds->words.items[symbol];
    return (LinkEnd){word->is_plain_part ? symbols_text(&compounds->forms, symbol) : word->verb,
                     word->can_answer};
}

void link_compounds(LinkBuilder *builder, const Compounds *compounds, uint32_t origin,
                    Error *error) {
    for (Symbol symbol = 0; symbol < compounds->words.count && !failed(error); symbol++) {
        const char *noun = symbols_text(&compounds->forms, symbol);
        size_t length = compounds->words.items[symbol].is_noun ? strlen(noun) : 0;
        for (size_t cut = SHORTEST_PART; cut + SHORTEST_PART <= length; cut++) {
            LinkEnd left = find_part(compounds, noun, cut);
            LinkEnd right = left.word ? find_part(compounds, noun + cut, length - cut) : left;
            if (right.word) {
                link_builder_add(builder, left, right,
                                 (Evidence){origin, noun, COMPOUND_LINK_SCORE}, error);
            }
        }
    }
}

void compounds_free(Compounds *compounds) {
    symbols_free(&compounds->forms);
    VECTOR_FREE(&compounds->words);
    arena_free(&compounds->lemmas);
}
