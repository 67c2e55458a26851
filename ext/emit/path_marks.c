/* Coloured and picture squares, and where a card takes a piece. None of it depends on the state. */
#include "base/strings.h"
#include "emit/mechanics.h"
#include "emit/path.h"
#include "tree/deck.h"

/* A colour's own name could be anything, so the rules number them. */
static const char *hue(Compiler *compiler, Texts colours, const char *colour) {
    size_t index = 0;
    while (index < colours.count && !text_equal(colours.items[index], colour)) {
        index++;
    }
    return phrase(compiler, "hue%zu", index + 1);
}

/* (`name` ?p ?s ?c ?to): the nearest square of a colour, by steps that `link` takes from ?s to ?t.
 */
static void write_nearest(Compiler *compiler, const char *name, const char *link) {
    rule(compiler, "(%s ?p ?s ?c ?t) %s (colour ?t ?c)", name, link);
    rule(compiler, "(%s ?p ?s ?c ?to) %s (%s ?p ?t ?c ?to) (not (colour ?t ?c))", name, link, name);
}

void write_marks(Compiler *compiler) {
    Texts colours = track_colours(compiler->tree);
    if (!colours.count) {
        return;
    }
    for (size_t i = 0; i < colours.count; i++) {
        const char *name = hue(compiler, colours, colours.items[i]);
        comment(compiler, "The colour %s is %s.", name, colours.items[i]);
        for (int square = 1; square <= compiler->track.length; square++) {
            if (text_equal(track_colour_of(compiler->tree, square), colours.items[i])) {
                rule(compiler, "(colour %d %s)", square, name);
            }
        }
    }
    comment(compiler, "The nearest space of each colour along a player's route.");
    rule(compiler, "(leads ?p ?s ?t) (route ?p ?a ?s) (succ ?a ?b) (route ?p ?b ?t)");
    write_nearest(compiler, "colour_ahead", "(leads ?p ?s ?t)");
    write_nearest(compiler, "colour_behind", "(leads ?p ?t ?s)");
}

static void write_picture_cards(Compiler *compiler, Deck deck) {
    for (size_t i = 0; i < deck.count; i++) {
        const char *picture = deck.items[i].picture;
        if (picture) {
            int square = track_picture_square(compiler->tree, picture);
            comment(compiler, "The picture on space %d is %s.", square, picture);
            rule(compiler, "(shows_picture (%s %zu) %d)", chance_verb(compiler), i + 1, square);
        }
    }
}

static void write_cards(Compiler *compiler) {
    Deck deck = deck_of(compiler->tree);
    Texts colours = track_colours(compiler->tree);
    int most_steps = 1;
    comment(compiler, "The colour that each card shows, and how often.");
    for (size_t i = 0; i < deck.count; i++) {
        Card card = deck.items[i];
        if (card.colour) {
            rule(compiler, "(shows_colour (%s %zu) %s %d)", chance_verb(compiler), i + 1,
                 hue(compiler, colours, card.colour), card.steps);
        }
        most_steps = card.steps > most_steps ? card.steps : most_steps;
    }
    write_picture_cards(compiler, deck);
    comment(compiler, "Where a colour takes a piece, if there are enough such spaces ahead.");
    rule(compiler, "(steps_ahead ?p ?s ?c 1 ?to) (colour_ahead ?p ?s ?c ?to)");
    for (int steps = 2; steps <= most_steps; steps++) {
        rule(compiler,
             "(steps_ahead ?p ?s ?c %d ?to) (colour_ahead ?p ?s ?c ?t) "
             "(steps_ahead ?p ?t ?c %d ?to)",
             steps, steps - 1);
    }
    rule(compiler, "(enough_ahead ?p ?s ?c ?n) (steps_ahead ?p ?s ?c ?n ?to)");
}

const char *match_reach(Compiler *compiler, const Node *move) {
    if (relation_for(compiler, "cards", NULL, (View){0}).is_new) {
        write_cards(compiler);
    }
    Definition match = relation_for(compiler, "match", move, (View){0});
    const char *head = phrase(compiler, "(%s ?p ?from ?d ?to)", match.name);
    if (!match.is_new) {
        return head;
    }
    int last = compiler->track.last;
    const char *on_the_way = phrase(compiler, "(route ?p ?a ?from) (distinct ?from %d)", last);
    comment(compiler, "Where a card takes a piece.");
    rule(compiler, "%s (shows_colour ?d ?c ?n) (steps_ahead ?p ?from ?c ?n ?to)", head);
    rule(compiler, "%s (shows_picture ?d ?to) (route ?p ?b ?to) %s", head, on_the_way);
    if (text_equal(node_text(move, "PastEnd"), "finish")) {
        rule(compiler,
             "(%s ?p ?from ?d %d) (shows_colour ?d ?c ?n) %s (not (enough_ahead ?p ?from ?c ?n))",
             match.name, last, on_the_way);
    }
    return head;
}

const char *square_found(Compiler *compiler, const Node *query) {
    const char *colour = node_text(query, "Colour");
    if (!colour) {
        return phrase(compiler, "(same_space ?to %d)",
                      track_picture_square(compiler->tree, node_text(query, "Picture")));
    }
    return phrase(compiler, "(colour_%s ?p ?from %s ?to)",
                  node_flag(query, "Behind") ? "behind" : "ahead",
                  hue(compiler, track_colours(compiler->tree), colour));
}
