#include "tree/track.h"

#include "base/strings.h"

/* The spacing of the entry squares, or -1 where they are listed or unknown. */
static int spacing_of(const Tree *tree, const Node *entries, int length) {
    const Node *players = tree_find(tree, "Players");
    int64_t seats = node_int(players, "MaxNumPlayers", node_int(players, "MinNumPlayers", 0));
    bool is_even = node_flag(entries, "Even") && seats > 0 && length % seats == 0;
    return (int)node_int(entries, "Spacing", is_even ? length / seats : -1);
}

static void find_entries(const Tree *tree, Track *track) {
    const Node *entries = tree_find(tree, "EntrySquares");
    Integers listed = node_ints(tree, entries, "Squares");
    int spacing = spacing_of(tree, entries, track->length);
    int first = listed.count ? (int)listed.items[0] : 1;
    for (int seat = 1; seat <= MOST_SEATS; seat++) {
        if (spacing >= 0 && track->length) {
            track->entries[seat] = (first - 1 + (seat - 1) * spacing) % track->length + 1;
        } else if ((size_t)seat <= listed.count) {
            track->entries[seat] = (int)listed.items[seat - 1];
        }
    }
}

Track track_of(const Tree *tree) {
    const Node *path = tree_find(tree, "DirectedPath");
    int length = (int)node_int(path, "Length", 0);
    Track track = {.is_loop = path && !node_flag(path, "Open"),
                   .length = length,
                   .start = (int)node_int(tree_find(tree, "StartingSquare"), "Square", 0),
                   .lap = length,
                   .gathers_on_last = true};
    int lane = 0;
    if (track.is_loop) {
        const Node *finish = node_find(path, "FinishLane");
        track.gathers_on_last = node_flag(finish, "Home");
        lane = (int)node_int(finish, "Length", 0) + track.gathers_on_last;
        track.lap = (int)node_int(finish, "Lap", length + 1 - node_int(finish, "TurnOff", 1));
        find_entries(tree, &track);
    }
    track.last = length + lane;
    track.last_stage = track.lap + lane;
    track.first_home = track.gathers_on_last ? track.last : length + 1;
    return track;
}

int track_square(const Track *track, int seat, int stage) {
    if (!track->is_loop || stage == 0) {
        return stage;
    }
    return stage > track->lap ? track->length + stage - track->lap
                              : (track->entries[seat] + stage - 2) % track->length + 1;
}

Integers track_safe_squares(const Tree *tree, const Track *track) {
    const Node *safe = tree_find(tree, "SafeSquares");
    Integers squares = node_ints(tree, safe, "Squares");
    if (!text_equal(node_text(safe, "Squares"), "entries")) {
        return squares;
    }
    const Node *players = tree_find(tree, "Players");
    int64_t seats = node_int(players, "MaxNumPlayers", node_int(players, "MinNumPlayers", 0));
    for (int seat = 1; seat <= seats && seat <= MOST_SEATS && track->entries[seat]; seat++) {
        ARENA_PUSH(tree->arena, &squares, tree->error, track->entries[seat]);
    }
    return squares;
}

Texts track_colours(const Tree *tree) {
    Texts named = node_texts(tree, tree_find(tree, "ColourCycle"), "Colours");
    Nodes lists = tree_find_all(tree, "ColouredSquares");
    for (size_t i = 0; i < lists.count; i++) {
        ARENA_PUSH(tree->arena, &named, tree->error, node_text(lists.items[i], "Colour"));
    }
    Texts colours = {0};
    for (size_t i = 0; i < named.count; i++) {
        if (named.items[i] && !texts_contain(colours, named.items[i])) {
            ARENA_PUSH(tree->arena, &colours, tree->error, named.items[i]);
        }
    }
    return colours;
}

const char *track_colour_of(const Tree *tree, int square) {
    const Node *properties = tree_find(tree, "SquareProperties");
    for (size_t i = 0; properties && i < properties->children.count; i++) {
        const Node *list = properties->children.items[i];
        Integers squares =
            node_is(list, "ColouredSquares") ? node_ints(tree, list, "Squares") : (Integers){0};
        for (size_t j = 0; j < squares.count; j++) {
            if (squares.items[j] == square) {
                return node_text(list, "Colour");
            }
        }
    }
    Texts cycle = node_texts(tree, node_child(properties, "ColourCycle"), "Colours");
    return cycle.count ? cycle.items[(size_t)(square - 1) % cycle.count] : NULL;
}

int track_picture_square(const Tree *tree, const char *picture) {
    Nodes pictures = tree_find_all(tree, "PictureSquare");
    for (size_t i = 0; picture && i < pictures.count; i++) {
        if (text_equal(node_text(pictures.items[i], "Picture"), picture)) {
            return (int)node_int(pictures.items[i], "Square", 0);
        }
    }
    return 0;
}
