#include "tree/kinds.h"

#include "base/strings.h"

static const char *kind_named_by(const Node *node) {
    if (node_is(node, "SetLocationOfPieces")) {
        return NULL; /* its Piece picks one on the track */
    }
    return node_text(node, node_is(node, "GamePiece") ? "Kind" : "Piece");
}

static void add_kind(Kinds *kinds, const char *name) {
    for (int i = 0; i < kinds->count; i++) {
        if (text_equal(kinds->items[i].name, name)) {
            return;
        }
    }
    if (kinds->count == MOST_KINDS) {
        kinds->are_too_many = true;
    } else {
        kinds->items[kinds->count++].name = name;
    }
}

static void give_to(const Seats *seats, Kind *kind, const Node *node, const char *attribute) {
    for (int seat = 1; seat <= MOST_SEATS; seat++) {
        kind->is_owned[seat] |= seat_is_meant(seats, node, attribute, seat);
    }
}

/* A kind that no GamePiece declares belongs to those who start with it or place it. */
static void find_owners(const Kinds *kinds, Nodes nodes, Kind *kind) {
    const Seats *seats = kinds->seats;
    for (size_t i = 0; i < seats->pieces.count; i++) {
        const Node *piece = seats->pieces.items[i];
        const char *name = kind_named_by(piece);
        if (!name || text_equal(name, kind->name)) {
            kind->is_shared |= node_flag(piece, "Shared");
        }
        if (text_equal(name, kind->name)) {
            kind->is_declared = true;
            give_to(seats, kind, piece, "Owner");
        }
    }
    for (size_t i = 0; i < nodes.count && !kind->is_declared; i++) {
        const Node *node = nodes.items[i];
        if ((node_is(node, "StartingPieces") || node_is(node, "PlacePiece")) &&
            text_equal(kind_named_by(node), kind->name)) {
            give_to(seats, kind, node, "Player");
        }
    }
    bool is_everyones = kinds->count == 1 && !(kind->name && kind->is_declared);
    for (int seat = 1; seat <= MOST_SEATS; seat++) {
        kind->is_owned[seat] = (kind->is_owned[seat] || is_everyones) && !kind->is_shared;
    }
}

/* Whoever is left with no kind at all has unnamed pieces. */
static void add_unnamed(Kinds *kinds) {
    Kind unnamed = {0};
    bool is_needed = false;
    for (int seat = 1; seat <= kinds->seats->count; seat++) {
        unnamed.is_owned[seat] = !kinds_handled(kinds, NULL, seat);
        is_needed |= unnamed.is_owned[seat];
    }
    if (is_needed && kinds->count < MOST_KINDS) {
        kinds->items[kinds->count++] = unnamed;
    } else {
        kinds->are_too_many |= is_needed;
    }
}

Kinds kinds_of(const Tree *tree, const Seats *seats) {
    Kinds kinds = {.seats = seats};
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        if (kind_named_by(nodes.items[i])) {
            add_kind(&kinds, kind_named_by(nodes.items[i]));
        }
    }
    kinds.count += !kinds.count;
    for (int i = 0; i < kinds.count; i++) {
        find_owners(&kinds, nodes, &kinds.items[i]);
    }
    add_unnamed(&kinds);
    return kinds;
}

bool kind_is_meant(const Kinds *kinds, const Node *node, int kind) {
    const char *name = kind_named_by(node);
    return !name || text_equal(name, kinds->items[kind].name);
}

bool kind_is_handled(const Kinds *kinds, int kind, int seat) {
    return kinds->items[kind].is_shared || kinds->items[kind].is_owned[seat];
}

int kinds_handled(const Kinds *kinds, const Node *node, int seat) {
    int count = 0;
    for (int i = 0; i < kinds->count; i++) {
        count += kind_is_meant(kinds, node, i) && kind_is_handled(kinds, i, seat);
    }
    return count;
}

bool kinds_include_shared(const Kinds *kinds) {
    for (int i = 0; i < kinds->count; i++) {
        if (kinds->items[i].is_shared) {
            return true;
        }
    }
    return false;
}

bool kinds_are_chosen(const Kinds *kinds) {
    for (int seat = 1; seat <= kinds->seats->count; seat++) {
        if (kinds_handled(kinds, NULL, seat) > 1) {
            return true;
        }
    }
    return false;
}

bool kinds_are_mixed(const Kinds *kinds) {
    for (int seat = 1; seat <= kinds->seats->count; seat++) {
        int owned = 0;
        for (int i = 0; i < kinds->count; i++) {
            owned += kinds->items[i].is_owned[seat];
        }
        if (owned > 1) {
            return true;
        }
    }
    return false;
}

int kind_at_start(const Kinds *kinds, const Node *setup, int seat) {
    bool is_named = kind_named_by(setup);
    int found = NO_KIND;
    for (int i = 0; i < kinds->count; i++) {
        if (is_named ? kind_is_meant(kinds, setup, i)
                     : kinds->items[i].is_owned[seat] || kinds->count == 1) {
            if (found != NO_KIND) {
                return NO_KIND;
            }
            found = i;
        }
    }
    return found;
}

bool move_places(const Node *move) {
    return node_is(move, "PlacePiece") || node_is(move, "PlaceShape");
}

bool move_shifts(const Node *move) {
    return node_is(move, "StepPiece") || node_is(move, "CapturePiece");
}

bool kind_is_placed(const Kinds *kinds, Nodes moves, int kind, int seat) {
    bool places_any = false;
    bool places_it = false;
    for (size_t i = 0; i < moves.count; i++) {
        const Node *move = moves.items[i];
        if (move_places(move) && seat_is_meant(kinds->seats, move, "Player", seat)) {
            places_any = true;
            places_it |= kind_is_meant(kinds, move, kind);
        }
    }
    return kind_is_handled(kinds, kind, seat) && (places_it || !places_any);
}

/* Among the GamePieces of one name, the Count for the seat itself comes before that for all. */
static int count_stated(const Seats *seats, const char *name, bool is_shared, int seat) {
    int64_t counts[2] = {0};
    for (size_t i = 0; i < seats->pieces.count; i++) {
        const Node *piece = seats->pieces.items[i];
        if (text_equal(kind_named_by(piece), name) && seat_is_meant(seats, piece, "Owner", seat) &&
            (name || node_flag(piece, "Shared") == is_shared)) {
            int64_t *count = &counts[node_text(piece, "Owner") != NULL];
            *count = node_int(piece, "Count", *count);
        }
    }
    return (int)(counts[1] ? counts[1] : counts[0]);
}

int kind_count(const Kinds *kinds, int kind, int seat) {
    const Kind *it = &kinds->items[kind];
    int count = count_stated(kinds->seats, it->name, it->is_shared, seat);
    return count || !it->is_shared ? count : count_stated(kinds->seats, NULL, true, seat);
}

int kinds_total(const Kinds *kinds, int seat) {
    int stated = count_stated(kinds->seats, NULL, false, seat);
    int sum = 0;
    for (int i = 0; i < kinds->count; i++) {
        if (kind_is_handled(kinds, i, seat)) {
            if (kinds->items[i].is_shared || !kind_count(kinds, i, seat)) {
                return stated;
            }
            sum += kind_count(kinds, i, seat);
        }
    }
    return stated && stated < sum ? stated : sum;
}
