#include "cli/term.h"

enum { LARGEST_NUMBER = 1000000 };

Term term_read(App *app, const char *text) {
    Term term = {.text = text, .name = text};
    Texts words = text_split(&app->arena, text, " )", &app->error);
    for (size_t i = 0; i < words.count; i++) {
        if (i == 0) {
            term.name = words.items[0] + (words.items[0][0] == '(');
        } else if (words.items[i][0] != '(') {
            push(app, &term.atoms, words.items[i]);
        }
    }
    return term;
}

Terms terms_read(App *app, Texts texts) {
    Terms terms = {0};
    for (size_t i = 0; i < texts.count; i++) {
        ARENA_PUSH(&app->arena, &terms, &app->error, term_read(app, texts.items[i]));
    }
    return terms;
}

int term_number(const Term *term, size_t atom) {
    int64_t number = 0;
    bool fits = atom < term->atoms.count && text_to_integer(term->atoms.items[atom], &number) &&
                number >= 0 && number <= LARGEST_NUMBER;
    return fits ? (int)number : -1;
}
