#include "tree/seats.h"

#include "base/strings.h"

static int ascii_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool is_named(const Node *side, const char *name) {
    const char *own = node_text(side, "Name");
    if (!own || !name) {
        return false;
    }
    for (; *own && ascii_lower(*own) == ascii_lower(*name); own++) {
        name++;
    }
    return !*own && !*name;
}

static int64_t first_free_seat(Integers taken) {
    for (int64_t seat = 1; seat <= MOST_SEATS; seat++) {
        bool is_free = true;
        for (size_t i = 0; i < taken.count; i++) {
            is_free = is_free && taken.items[i] != seat;
        }
        if (is_free) {
            return seat;
        }
    }
    return NO_SEAT;
}

static void seat_sides(const Tree *tree, Seats *seats, const char *starter) {
    Integers *taken = &seats->side_seats;
    for (size_t i = 0; i < seats->sides.count; i++) {
        ARENA_PUSH(tree->arena, taken, tree->error,
                   node_int(seats->sides.items[i], "Seat", NO_SEAT));
    }
    for (size_t i = 0; i < taken->count; i++) {
        if (taken->items[i] == NO_SEAT && is_named(seats->sides.items[i], starter)) {
            taken->items[i] = first_free_seat(*taken);
        }
    }
    for (size_t i = 0; i < taken->count; i++) {
        if (taken->items[i] == NO_SEAT) {
            taken->items[i] = first_free_seat(*taken);
        }
    }
}

static int as_seat(int64_t number) {
    return number >= 1 && number <= MOST_SEATS ? (int)number : NO_SEAT;
}

Seats seats_of(const Tree *tree, int64_t players) {
    int64_t fewest = node_int(tree_find(tree, "Players"), "MinNumPlayers", 0);
    Seats seats = {.count = as_seat(players ? players : fewest),
                   .sides = tree_find_all(tree, "Side"),
                   .pieces = tree_find_all(tree, "GamePiece")};
    const char *starter = node_text(tree_find(tree, "StartingPlayer"), "Player");
    seat_sides(tree, &seats, starter);
    seats.first = starter ? seat_named(&seats, starter) : 1;
    return seats;
}

int seat_named(const Seats *seats, const char *player) {
    int64_t number = 0;
    if (text_to_integer(player, &number)) {
        return as_seat(number);
    }
    for (size_t i = 0; i < seats->side_seats.count; i++) {
        if (is_named(seats->sides.items[i], player)) {
            return as_seat(seats->side_seats.items[i]);
        }
    }
    return NO_SEAT;
}

bool seat_is_meant(const Seats *seats, const Node *node, const char *attribute, int seat) {
    const char *player = node_text(node, attribute);
    return !player || seat_named(seats, player) == seat;
}

int seat_in_turn(const Seats *seats, int index) {
    return seats->count && seats->first ? (seats->first - 1 + index) % seats->count + 1 : NO_SEAT;
}

const char *seat_name(const Seats *seats, int seat) {
    for (size_t i = 0; i < seats->side_seats.count; i++) {
        if (seats->side_seats.items[i] == seat) {
            return node_text(seats->sides.items[i], "Name");
        }
    }
    return NULL;
}

int64_t seat_stock(const Seats *seats, int seat) {
    int64_t own = 0;
    int64_t common = 0;
    for (size_t i = 0; i < seats->pieces.count; i++) {
        const Node *piece = seats->pieces.items[i];
        if (!node_text(piece, "Owner")) {
            common = node_int(piece, "Count", common);
        } else if (seat_is_meant(seats, piece, "Owner", seat)) {
            own = node_int(piece, "Count", own);
        }
    }
    return own ? own : common;
}
