#include "cli/secrets.h"

#include "cli/sql.h"

/* A step with more ways to go than this is taken for hidden. */
enum { MOST_ALTERNATIVES = 5000 };

Texts percepts_of(Match *match, size_t role, Texts moves) {
    App *app = match->app;
    set_text(app, "role", match->roles.items[role]);
    set_text(app, "moves", json_array_of(app, moves));
    return sql_texts(app, "@percepts");
}

/* The joint move of that number, among those in which `role` keeps its move. */
static Texts alternative(App *app, const Choices *choices, Texts moves, size_t role,
                         size_t number) {
    Texts joint = {0};
    for (size_t other = 0; other < moves.count; other++) {
        Texts legal = choices->of[other];
        push(app, &joint, other == role ? moves.items[role] : legal.items[number % legal.count]);
        number /= other == role ? 1 : legal.count;
    }
    return joint;
}

bool step_is_plain_to(Match *match, size_t role, const Choices *choices, Texts moves) {
    App *app = match->app;
    size_t count = 1;
    for (size_t other = 0; other < moves.count && count <= MOST_ALTERNATIVES; other++) {
        count *= other == role ? 1 : choices->of[other].count;
    }
    if (count > MOST_ALTERNATIVES) {
        return false;
    }
    const char *seen = json_array_of(app, percepts_of(match, role, moves));
    size_t alike = 0;
    for (size_t i = 0; i < count && alike < 2 && !failed(&app->error); i++) {
        Texts percepts = percepts_of(match, role, alternative(app, choices, moves, role, i));
        alike += text_equal(json_array_of(app, percepts), seen);
    }
    return alike < 2;
}
