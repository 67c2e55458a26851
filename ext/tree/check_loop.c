/* Whether a loop has what it needs: an entry square and a way home for every player. */
#include "base/strings.h"
#include "tree/consistency.h"
#include "tree/track.h"

static void check_open_path(Findings *findings) {
    static const char *const ONLY_ON_LOOPS[] = {"EntrySquares", "FinishLane"};
    for (size_t i = 0; i < COUNT_OF(ONLY_ON_LOOPS); i++) {
        const Node *node = tree_find(findings->tree, ONLY_ON_LOOPS[i]);
        if (node) {
            INVALID(findings, node, "only a track that is a loop can have %s", node->mechanic);
        }
    }
    const Node *safe = tree_find(findings->tree, "SafeSquares");
    if (text_equal(node_text(safe, "Squares"), "entries")) {
        INVALID(findings, safe, "the entry squares are safe, but only a loop has entry squares");
    }
}

static void check_entries(Findings *findings, const Node *path, const Track *track, int players) {
    const Node *entries = node_find(path, "EntrySquares");
    Integers listed = node_ints(findings->tree, entries, "Squares");
    if (!listed.count && !node_text(entries, "Spacing") && !node_flag(entries, "Even")) {
        findings_add_gap(findings, entries ? entries : path, "entry_squares");
        return;
    }
    for (int seat = 1; track->length && seat <= players; seat++) {
        if (!track->entries[seat] && node_flag(entries, "Even")) {
            INVALID(findings, entries, "the entry squares cannot be evenly spaced on a loop of %d",
                    track->length);
        } else if (!track->entries[seat]) {
            INVALID(findings, entries, "%zu entry squares are too few for %d players", listed.count,
                    players);
        } else if ((size_t)seat <= listed.count && listed.items[seat - 1] != track->entries[seat]) {
            INVALID(findings, entries, "the entry squares %s are not spaced as the rules say",
                    node_text(entries, "Squares"));
        }
    }
}

static void check_lane(Findings *findings, const Node *path, const Track *track) {
    const Node *lane = node_find(path, "FinishLane");
    if (!lane) {
        findings_add_gap(findings, path, "lane");
    } else if (!node_text(lane, "Lap") && !node_text(lane, "TurnOff")) {
        findings_add_gap(findings, lane, "turn_off");
    } else if (track->length && (track->lap < 1 || track->lap > track->length)) {
        INVALID(findings, lane, "a route cannot take in %d squares of a loop of %d", track->lap,
                track->length);
    } else if (track->length && node_text(lane, "TurnOff") &&
               track->lap != track->length + 1 - node_int(lane, "TurnOff", 0)) {
        INVALID(findings, lane, "a piece cannot both go round %d squares and turn off %s early",
                track->lap, node_text(lane, "TurnOff"));
    }
}

static void check_room_at_home(Findings *findings, const Seats *seats, const Track *track) {
    const Tree *tree = findings->tree;
    const Node *lane = tree_find(tree, "FinishLane");
    if (!node_text(lane, "Length") || !node_text(lane, "Home") || track->gathers_on_last) {
        return;
    }
    const Node *sharing = tree_find(tree, "UniquenessRequirements");
    bool is_single_file = sharing && !node_flag(sharing, "ShareWithOwn");
    int squares = track->last - track->length;
    if (!squares) {
        INVALID(findings, lane, "a finish lane with no squares needs a home after it");
    }
    for (int seat = 1; squares && is_single_file && seat <= seats->count; seat++) {
        if (seat_stock(seats, seat) > squares && tree_find(tree, "AllPiecesHome")) {
            INVALID(findings, lane, "a finish lane of %d squares has no room for %d pieces",
                    squares, (int)seat_stock(seats, seat));
        }
    }
}

void check_loop(Findings *findings, const Seats *seats) {
    const Node *path = tree_find(findings->tree, "DirectedPath");
    Track track = track_of(findings->tree);
    if (!track.is_loop) {
        check_open_path(findings);
        return;
    }
    check_entries(findings, path, &track, seats->count);
    check_lane(findings, path, &track);
    check_room_at_home(findings, seats, &track);
    if (track.start) {
        INVALID(findings, tree_find(findings->tree, "StartingSquare"),
                "on a loop, pieces start off the track");
    }
}
