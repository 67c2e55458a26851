/* Whether the rules fit the players. The board and the dice have files of their own. */
#include "tree/check.h"

#include <inttypes.h>

#include "base/strings.h"
#include "tree/consistency.h"

static void check_player_count(Findings *findings, int64_t players) {
    const Node *node = tree_find(findings->tree, "Players");
    int64_t fewest = node_int(node, "MinNumPlayers", 1);
    int64_t most = node_int(node, "MaxNumPlayers", MOST_SEATS);
    most = most < MOST_SEATS ? most : MOST_SEATS;
    if (fewest < 1 || fewest > most) {
        INVALID(findings, node, "the game needs %" PRId64 " players but allows at most %" PRId64,
                fewest, most);
    } else if (players && (players < fewest || players > most)) {
        INVALID(findings, node, "the game is for at %s %" PRId64 " players, not %" PRId64,
                players < fewest ? "least" : "most", players < fewest ? fewest : most, players);
    }
}

/* A rule may be about a seat that is empty in this game, if the game has that seat. */
static void check_player_named(Findings *findings, const Seats *seats, const Node *node,
                               const char *player) {
    int seat = seat_named(seats, player);
    int64_t most = node_is(node, "StartingPlayer") ? seats->count
                                                   : node_int(tree_find(findings->tree, "Players"),
                                                              "MaxNumPlayers", seats->count);
    if (seat == NO_SEAT) {
        INVALID(findings, node, "there is no player \"%s\"", player);
    } else if (seats->count && seat > most) {
        INVALID(findings, node,
                "player \"%s\" would sit in seat %d, but the game has %" PRId64 " player%s", player,
                seat, most, most == 1 ? "" : "s");
    }
}

static void check_players_named(Findings *findings, const Seats *seats) {
    Nodes nodes = tree_find_all(findings->tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *node = nodes.items[i];
        for (size_t j = 0; j < node->attributes.count; j++) {
            const Attribute *attribute = &node->attributes.items[j];
            const AttributeSchema *schema = mechanic_attribute(node->schema, attribute->name);
            if (schema && schema->type == TYPE_PLAYER) {
                check_player_named(findings, seats, node, attribute->value);
            }
        }
    }
}

static void check_sides(Findings *findings, const Seats *seats) {
    for (size_t i = 0; i < seats->side_seats.count; i++) {
        const char *name = node_text(seats->sides.items[i], "Name");
        if (name && seat_named(seats, name) != seats->side_seats.items[i]) {
            INVALID(findings, seats->sides.items[i], "\"%s\" could mean two different players",
                    name);
        }
    }
}

static bool count_same_pieces(const Seats *seats, const Node *a, const Node *b) {
    return seat_named(seats, node_text(a, "Owner")) == seat_named(seats, node_text(b, "Owner")) &&
           text_equal(node_text(a, "Kind"), node_text(b, "Kind")) &&
           (node_text(a, "Kind") || node_flag(a, "Shared") == node_flag(b, "Shared"));
}

static void check_stocks(Findings *findings, const Seats *seats) {
    for (size_t i = 0; i < seats->pieces.count; i++) {
        const Node *piece = seats->pieces.items[i];
        for (size_t j = 0; j < i; j++) {
            int64_t earlier = node_int(seats->pieces.items[j], "Count", 0);
            int64_t count = node_int(piece, "Count", earlier);
            if (earlier && count != earlier &&
                count_same_pieces(seats, piece, seats->pieces.items[j])) {
                INVALID(findings, piece,
                        "a player cannot have both %" PRId64 " and %" PRId64 " pieces", earlier,
                        count);
            }
        }
    }
}

void check_consistency(Findings *findings, int64_t players) {
    if (!check_supported(findings)) {
        return;
    }
    Seats seats = seats_of(findings->tree, players);
    check_player_count(findings, players);
    check_players_named(findings, &seats);
    check_sides(findings, &seats);
    check_stocks(findings, &seats);
    check_grid(findings, &seats);
    check_grid_moves(findings, &seats);
    check_path(findings, &seats);
    check_dice(findings);
    check_tallies(findings, &seats);
}
