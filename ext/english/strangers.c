#include "english/strangers.h"

#include "base/strings.h"

void census_add(Census *census, EnglishWords words, Error *error) {
    for (size_t i = 0; i < words.count; i++) {
        const char *stem = words.items[i].stem;
        bool is_seen = census_has(census, &words.items[i]);
        symbols_add(is_seen ? &census->repeated : &census->seen, stem, strlen(stem), error);
    }
}

bool census_has(const Census *census, const EnglishWord *word) {
    return symbols_find(&census->seen, word->stem, strlen(word->stem)) != NO_SYMBOL;
}

void census_free(Census *census) {
    symbols_free(&census->seen);
    symbols_free(&census->repeated);
}

static bool is_stranger(const Census *census, const Phrase *theme, EnglishWords words) {
    const char *article = theme->first ? words.items[theme->first - 1].form : "";
    const char *stem = words.items[theme->end - 1].stem;
    return (text_equal(article, "a") || text_equal(article, "an") || text_equal(article, "the")) &&
           symbols_find(&census->repeated, stem, strlen(stem)) == NO_SYMBOL;
}

const char *find_stranger(const Grammar *grammar, const Census *census, const Phrase *parse,
                          EnglishWords words) {
    const Phrase *head = parse->last_match ? parse->last_match->phrase : NULL;
    if (head && parse->symbol == grammar_symbol(grammar, "PIECE") &&
        head->symbol == grammar_symbol(grammar, "THEME") && is_stranger(census, head, words)) {
        return words.items[head->end - 1].form;
    }
    const char *stranger = NULL;
    for (const Match *match = parse->last_match; match && !stranger; match = match->earlier) {
        stranger = match->phrase ? find_stranger(grammar, census, match->phrase, words) : NULL;
    }
    return stranger;
}

static bool is_side(Names names, const EnglishWord *word) {
    bool is = false;
    for (size_t i = 0; i < names.count; i++) {
        is = is || (names.items[i].kind == BUILTIN_SIDE_NAME &&
                    text_equal(names.items[i].stem, word->stem));
    }
    return is;
}

static bool is_label(const Grammar *grammar, const Phrase *phrase) {
    return phrase->end == phrase->first + 1 &&
           (phrase->symbol == grammar_symbol(grammar, "GAME_NAME") ||
            phrase->symbol == grammar_symbol(grammar, "LABEL"));
}

/* The name, if the phrase has that of just one side; else NULL. */
static const char *only_side_in(Names names, const Phrase *phrase, EnglishWords words) {
    const char *side = NULL;
    size_t count = 0;
    for (size_t at = phrase->first; at < phrase->end; at++) {
        if (is_side(names, &words.items[at])) {
            side = words.items[at].form;
            count++;
        }
    }
    return count == 1 ? side : NULL;
}

const char *find_side_as_anyone(const Grammar *grammar, Names names, const Phrase *parse,
                                EnglishWords words) {
    const Phrase *head = parse->last_match ? parse->last_match->phrase : NULL;
    bool is_themed_who = head && parse->symbol == grammar_symbol(grammar, "WHO") &&
                         head->first == parse->first &&
                         head->symbol == grammar_symbol(grammar, "THEME");
    for (size_t at = parse->first; is_themed_who && at < parse->end; at++) {
        if (words.items[at].is_capitalised && is_side(names, &words.items[at])) {
            return words.items[at].form;
        }
    }
    if (is_label(grammar, parse) && is_side(names, &words.items[parse->first])) {
        return words.items[parse->first].form;
    }
    const char *side = parse->symbol == grammar_symbol(grammar, "RACER")
                           ? only_side_in(names, parse, words)
                           : NULL;
    for (const Match *match = parse->last_match; match && !side; match = match->earlier) {
        side = match->phrase ? find_side_as_anyone(grammar, names, match->phrase, words) : NULL;
    }
    return side;
}

const char *find_lost_subject(Chart *chart, const Phrase *parse, EnglishWords words) {
    for (const Match *clause = parse->last_match; clause; clause = clause->earlier) {
        const Match *joint = clause->earlier;
        const Match *before = joint ? joint->earlier : NULL;
        if (before && text_equal(joint->slot->label, "BREAK") &&
            chart_longest(chart, "VERB_OF_SIDE", clause->first) &&
            chart_longest(chart, "SEAT", before->first)) {
            return words.items[before->first].form;
        }
    }
    return NULL;
}
