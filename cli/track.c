#include "cli/track.h"

#include "cli/statics.h"

/* Well above what the compiler allows, in case its output was edited. */
enum { LONGEST_TRACK = 5000 };

static Space *space_at(const Track *track, int number) {
    return track->spaces && number >= 0 && number <= track->last ? &track->spaces[number] : NULL;
}

const Space *track_space(const Track *track, int number) {
    return space_at(track, number);
}

const char *track_colour(const Track *track, const char *hue) {
    int64_t number = 0;
    bool is_known = text_starts_with(hue, "hue") && text_to_integer(hue + strlen("hue"), &number) &&
                    number >= 1 && (size_t)number <= track->colours.count;
    return is_known ? track->colours.items[number - 1] : NULL;
}

static void find_marks(App *app, Track *track) {
    Terms marks[] = {instances(app, "(link ?space ?to)", "(connection ?space ?to)"),
                     instances(app, "(safe ?space yes)", "(safe ?space)"),
                     instances(app, "(colour ?space ?hue)", "(colour ?space ?hue)")};
    for (const Terms *kind = marks; kind < marks + COUNT_OF(marks); kind++) {
        for (const Term *mark = kind->items; mark < kind->items + kind->count; mark++) {
            Space *space = space_at(track, term_number(mark, 0));
            if (space && term_is(mark, "link", 2)) {
                space->is_linked = true;
                space->leads_to = term_number(mark, 1);
            } else if (space && term_is(mark, "safe", 2)) {
                space->is_safe = true;
            } else if (space && term_is(mark, "colour", 2)) {
                space->colour = track_colour(track, mark->atoms.items[1]);
            }
        }
    }
}

/* The rest of a remark like "3 is red". */
static const char *name_in(const char *remark) {
    const char *verb = strstr(remark, " is ");
    return verb ? verb + strlen(" is ") : remark;
}

static void find_names(App *app, Track *track) {
    Texts hues = remarks(app, "The colour hue");
    for (size_t i = 0; i < hues.count; i++) {
        push(app, &track->colours, name_in(hues.items[i]));
    }
    Texts pictures = remarks(app, "The picture on space ");
    for (size_t i = 0; i < pictures.count; i++) {
        Term words = term_read(app, format(app, "(picture %s)", pictures.items[i]));
        Space *space = space_at(track, term_number(&words, 0));
        if (space) {
            space->picture = name_in(pictures.items[i]);
        }
    }
}

static void find_routes(App *app, Track *track) {
    Terms stages = instances(app, "(way ?role ?stage ?space)", "(route ?role ?stage ?space)");
    for (const Term *first = stages.items; first < stages.items + stages.count; first++) {
        if (!term_is(first, "way", 3) || term_number(first, 1) != 1) {
            continue;
        }
        Route route = {.role = first->atoms.items[0], .entry = term_number(first, 2)};
        int furthest = 0;
        for (const Term *stage = stages.items; stage < stages.items + stages.count; stage++) {
            if (term_is(stage, "way", 3) && text_equal(stage->atoms.items[0], route.role) &&
                term_number(stage, 1) > furthest && term_number(stage, 2) <= track->loop) {
                furthest = term_number(stage, 1);
                route.exit = term_number(stage, 2);
            }
        }
        ARENA_PUSH(&app->arena, &track->routes, &app->error, route);
    }
}

Track track_find(App *app, Terms facts) {
    Track track = {0};
    for (size_t i = 0; i < facts.count; i++) {
        int space = text_equal(facts.items[i].name, "at") ? term_number(&facts.items[i], 1) : 0;
        track.last = space > track.last && space <= LONGEST_TRACK ? space : track.last;
    }
    track.spaces = arena_new(&app->arena, (size_t)track.last + 1, sizeof(Space), &app->error);
    if (track.last == 0 || !track.spaces) {
        return (Track){0};
    }
    find_names(app, &track);
    find_marks(app, &track);
    int loop = remarked_number(app, "The loop has ");
    if (loop > 0 && loop <= track.last) {
        track.loop = loop;
        find_routes(app, &track);
    }
    return track;
}
