/* An open track is drawn in reading order. A loop winds to and fro, and joins up on the left. */
#include <ctype.h>
#include <strings.h>

#include "cli/drawing.h"
#include "cli/output.h"
#include "cli/terminal.h"

enum { MOST_IN_A_ROW = 10, FEWEST_IN_A_ROW = 2 };

/* Numbers in the terminal's palette of 256. */
static const struct {
    const char *name;
    int number;
} PAINTS[] = {
    {"red", 196},   {"orange", 208}, {"yellow", 226}, {"gold", 220},   {"green", 40},
    {"blue", 39},   {"purple", 135}, {"violet", 135}, {"pink", 213},   {"brown", 137},
    {"white", 231}, {"grey", 247},   {"gray", 247},   {"silver", 252}, {"black", 242},
};

static const char *painted(App *app, const char *colour, const char *text) {
    for (size_t i = 0; i < COUNT_OF(PAINTS); i++) {
        if (!strcasecmp(PAINTS[i].name, colour)) {
            return styled(app, app->talk, format(app, "38;5;16;48;5;%d", PAINTS[i].number), text);
        }
    }
    return text;
}

/* Each colour takes the first of its letters that no earlier one has. */
static char colour_letter(const Track *track, const char *colour) {
    bool is_taken[ALPHABET] = {false};
    for (size_t i = 0; i < track->colours.count; i++) {
        char letter = '?';
        for (const char *c = track->colours.items[i]; *c && letter == '?'; c++) {
            int index = tolower((unsigned char)*c) - 'a';
            if (index >= 0 && index < ALPHABET && !is_taken[index]) {
                is_taken[index] = true;
                letter = (char)('a' + index);
            }
        }
        if (track->colours.items[i] == colour) {
            return letter;
        }
    }
    return '?';
}

/* Those of `owner`, or for NULL of everybody. */
static const char *pieces_on(Drawing *drawing, Terms facts, int space, const char *owner) {
    const char *pieces = "";
    for (const Term *fact = facts.items; fact < facts.items + facts.count; fact++) {
        if (text_equal(fact->name, "at") && term_number(fact, 1) == space &&
            (!owner || text_equal(fact->atoms.items[0], owner))) {
            pieces =
                format(drawing->app, "%s%s", pieces, drawing_symbol(drawing, fact->atoms.items[0]));
        }
    }
    return pieces;
}

/* Like "12", "12*", "12r" on red, or "12>35" where a ladder starts; then the pieces. */
static const char *space_label(Drawing *drawing, int number, const char *pieces) {
    App *app = drawing->app;
    const Track *track = &drawing->board->track;
    const Space *space = track_space(track, number);
    const char *label = format(app, "%2d", number);
    if (space->colour) {
        label = painted(app, space->colour,
                        format(app, "%s%c", label, colour_letter(track, space->colour)));
    } else {
        label = dim(app, label);
    }
    label = format(app, "%s%s%s", label, space->picture ? "@" : "", space->is_safe ? "*" : "");
    if (space->is_linked) {
        const char *style = space->leads_to > number ? "32" : "35";
        return format(app, "%s%s%s%s", label,
                      styled(app, app->talk, style, format(app, ">%d", space->leads_to)),
                      *pieces ? " " : "", pieces);
    }
    /* Room for two pieces, so that the columns stay put while they move. */
    const char *gap = space->is_safe && !space->colour ? "" : " ";
    return format(app, "%s%s%s", label, gap, *pieces ? pieces : "  ");
}

static void add_space(Drawing *drawing, Rows *table, Terms facts, int space) {
    add_cell(drawing->app, table,
             space_label(drawing, space, pieces_on(drawing, facts, space, NULL)), false);
}

static Rows lay_out_path(Drawing *drawing, Terms facts, int in_a_row) {
    int last = drawing->board->track.last;
    Rows table = {.columns.count = (size_t)in_a_row};
    for (int space = 1; space <= last; space++) {
        add_space(drawing, &table, facts, space);
    }
    while (table.cells.count % table.columns.count && !failed(&drawing->app->error)) {
        add_cell(drawing->app, &table, "", false);
    }
    return table;
}

/* An even number of rows brings the last space back to the left. */
static Rows lay_out_loop(Drawing *drawing, Terms facts, int most_in_a_row) {
    App *app = drawing->app;
    int loop = drawing->board->track.loop;
    int rows = (loop + 2 * most_in_a_row - 1) / (2 * most_in_a_row) * 2;
    int in_a_row = (loop + rows - 1) / rows;
    Rows table = {.columns.count = (size_t)in_a_row + 2};
    for (int row = 0; row < rows; row++) {
        bool goes_left = row % 2;
        const char *bend = goes_left ? "│╭" : "│╰";
        add_cell(app, &table, dim(app, row == 0 ? "╭→" : row == rows - 1 ? "╰─" : bend), false);
        for (int i = 0; i < in_a_row; i++) {
            int space = row * in_a_row + (goes_left ? in_a_row - i : i + 1);
            if (space <= loop) {
                add_space(drawing, &table, facts, space);
            } else {
                add_cell(app, &table, dim(app, "─────"), false);
            }
        }
        add_cell(app, &table, dim(app, goes_left ? "╯" : "╮"), false);
    }
    return table;
}

static Rows lay_out(Drawing *drawing, Terms facts, int in_a_row) {
    return (drawing->board->track.loop ? lay_out_loop : lay_out_path)(drawing, facts, in_a_row);
}

/* Judged on the empty track, so that spaces keep their places. */
static int spaces_in_a_row(Drawing *drawing) {
    App *app = drawing->app;
    size_t width = terminal_width(app->talk);
    int count = MOST_IN_A_ROW;
    while (width > 0 && count > FEWEST_IN_A_ROW &&
           columns_width(app, lay_out(drawing, (Terms){0}, count)) > width) {
        count--;
    }
    return count;
}

static void draw_lane(Drawing *drawing, Terms facts, const Route *route) {
    App *app = drawing->app;
    const Track *track = &drawing->board->track;
    Texts lane = {0};
    for (int space = track->loop + 1; space <= track->last; space++) {
        push(app, &lane,
             space_label(drawing, space, pieces_on(drawing, facts, space, route->role)));
    }
    const char *way =
        format(app, "%2d round to %2d%s", route->entry, route->exit, lane.count ? ", then " : "");
    say_list(app, format(app, "%s %s", drawing_symbol(drawing, route->role), dim(app, way)), lane,
             " ");
}

void draw_track(Drawing *drawing, Terms facts) {
    App *app = drawing->app;
    const Track *track = &drawing->board->track;
    const char *waiting = pieces_on(drawing, facts, 0, NULL);
    if (*waiting) {
        say(app, "%s %s", dim(app, "start"), waiting);
    }
    print_columns(app, app->talk, lay_out(drawing, facts, spaces_in_a_row(drawing)));
    for (size_t i = 0; i < track->routes.count; i++) {
        draw_lane(drawing, facts, &track->routes.items[i]);
    }
}

void draw_track_key(Drawing *drawing) {
    App *app = drawing->app;
    const Track *track = &drawing->board->track;
    Texts key = {0};
    for (size_t i = 0; i < track->colours.count; i++) {
        const char *colour = track->colours.items[i];
        const char *letter = format(app, "%c", colour_letter(track, colour));
        push(app, &key, format(app, "%s %s", painted(app, colour, letter), colour));
    }
    bool has_links = false;
    bool has_safe_spaces = false;
    for (int number = 1; number <= track->last; number++) {
        const Space *space = track_space(track, number);
        has_links |= space->is_linked;
        has_safe_spaces |= space->is_safe;
        if (space->picture) {
            push(app, &key, format(app, "%d@ %s", number, space->picture));
        }
    }
    if (has_safe_spaces) {
        push(app, &key, "* safe");
    }
    if (has_links) {
        push(app, &key, "> leads to");
    }
    if (key.count > 0) {
        say_list(app, "On the track: ", key, ", ");
    }
}
