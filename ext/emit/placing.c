/* Stocks, and placing a single piece. */
#include "emit/grid.h"

/* A move names just the column only if every move does: dropping a piece and placing it where it
 * would land must be one move. */
static bool only_drops(const Compiler *compiler) {
    Nodes moves = tree_find_all(compiler->tree, "PlacePiece");
    for (size_t i = 0; i < moves.count; i++) {
        if (!node_flag(moves.items[i], "Gravity")) {
            return false;
        }
    }
    return true;
}

static const char *placement(Compiler *compiler) {
    return phrase(compiler, "(%s%s)", only_drops(compiler) ? "drop ?x" : "place ?x ?y",
                  kinds_are_chosen(&compiler->kinds) ? " ?k" : "");
}

static int starting_count(const Compiler *compiler, int kind, int seat) {
    SquareSet squares = starting_squares(compiler->tree, &compiler->kinds, kind, seat);
    return squares_count(&squares);
}

/* Returns the largest stock, or -1 if there is none. */
static int write_initial_stocks(Compiler *compiler, int seat) {
    const Kinds *kinds = &compiler->kinds;
    const char *role = compiler->roles[seat];
    int largest = -1;
    int on_board = 0;
    for (int kind = 0; kind < kinds->count; kind++) {
        const Kind *it = &kinds->items[kind];
        int started = starting_count(compiler, kind, seat);
        int count = kind_count(kinds, kind, seat);
        on_board += it->is_shared ? 0 : started;
        if (count && (it->is_shared ? seat == 1
                                    : it->is_owned[seat] && kinds_are_chosen(&compiler->kinds))) {
            const char *name = kind_constant(compiler, kind);
            rule(compiler, "(init (spare %s %s %d))", it->is_shared ? name : role, name,
                 count - started);
            largest = count - started > largest ? count - started : largest;
        }
    }
    int left = kinds_total(kinds, seat) - on_board;
    if (kinds_total(kinds, seat)) {
        rule(compiler, "(init (stock %s %d))", role, left);
        largest = left > largest ? left : largest;
    }
    return largest;
}

void write_stocks(Compiler *compiler, View before, View after) {
    comment(compiler, "The pieces that are left to place.");
    int largest = -1;
    for (int seat = 1; seat <= compiler->seats.count; seat++) {
        int stock = write_initial_stocks(compiler, seat);
        largest = stock > largest ? stock : largest;
    }
    need_numbers(compiler, largest);
    write_range(compiler, "stock_size", 0, largest);
    rule(compiler, "(base (stock ?p ?n)) (player ?p) (stock_size ?n)");
    rule(compiler, "(base (spare ?o ?k ?n)) (has_kind ?o ?k) (stock_size ?n)");
    comment(compiler, "A piece that is placed comes out of the stock.");
    const char *stock = fluent(compiler, after, FLUENT_STOCK, "?p ?n");
    rule(compiler, "%s (places ?p) %s (succ ?n ?m)", stock,
         fluent(compiler, before, FLUENT_STOCK, "?p ?m"));
    rule(compiler, "%s %s (not (places ?p))", stock,
         fluent(compiler, before, FLUENT_STOCK, "?p ?n"));
    const char *spare = fluent(compiler, after, FLUENT_SPARE, "?o ?k ?n");
    rule(compiler, "(gives ?o ?k) (places ?p) (in_hand ?k) (owner_of ?k ?p ?o)");
    rule(compiler, "%s (gives ?o ?k) %s (succ ?n ?m)", spare,
         fluent(compiler, before, FLUENT_SPARE, "?o ?k ?m"));
    rule(compiler, "%s %s (not (gives ?o ?k))", spare,
         fluent(compiler, before, FLUENT_SPARE, "?o ?k ?n"));
}

static void write_first_placements(Compiler *compiler) {
    comment(compiler, "A player's first placement must cover one of these squares.");
    for (int seat = 1; seat <= compiler->seats.count; seat++) {
        SquareSet squares = {0};
        first_squares(compiler->tree, &compiler->seats, seat, &squares);
        write_squares(compiler, &squares, "(first_square",
                      phrase(compiler, " %s)", compiler->roles[seat]));
    }
    rule(compiler, "(base (has_placed ?p)) (player ?p)");
    rule(compiler, "(next (has_placed ?p)) (places ?p)");
    rule(compiler, "(next (has_placed ?p)) (true (has_placed ?p))");
    rule(compiler, "(must_start ?p) (first_square ?x ?y ?p) (not (true (has_placed ?p)))");
    rule(compiler,
         "(false_start ?x ?y ?p) (must_start ?p) (square ?x ?y) (not (first_square ?x ?y ?p))");
}

void write_placing(Compiler *compiler) {
    write_first_placements(compiler);
    if (!kinds_are_chosen(&compiler->kinds)) {
        comment(compiler, "The kind of piece that is placed.");
        rule(compiler, "(in_hand ?k) (places ?p) (handles ?p ?k)");
    }
    if (!tree_find(compiler->tree, "PlacePiece")) {
        return;
    }
    const char *move = placement(compiler);
    bool drops = only_drops(compiler);
    comment(compiler, "Placing a piece.");
    rule(compiler, "(input ?p %s) %s %s", move,
         kinds_are_chosen(&compiler->kinds) ? "(handles ?p ?k)" : "(player ?p)",
         drops ? "(column ?x)" : "(square ?x ?y)");
    rule(compiler, "(arrives ?x ?y ?p) (does ?p %s) %s", move, drops ? "(landing ?x ?y)" : "");
    rule(compiler, "(places ?p) (does ?p %s)", move);
    if (kinds_are_chosen(&compiler->kinds)) {
        rule(compiler, "(in_hand ?k) (does ?p %s)", move);
    }
}

/* The name of a relation (?p ?k) for the kinds of which a player can get no further piece. */
static const char *used_up(Compiler *compiler, View view) {
    View spares = {.versions[FLUENT_SPARE] = view.versions[FLUENT_SPARE]};
    Definition relation = relation_for(compiler, "used_up", NULL, spares);
    if (relation.is_new) {
        comment(compiler, "No piece of the kind is left for the player.");
        rule(compiler, "(%s ?p ?k) %s (owner_of ?k ?p ?o)", relation.name,
             fluent(compiler, view, FLUENT_SPARE, "?o ?k 0"));
    }
    return relation.name;
}

const char *has_piece_left(Compiler *compiler, const Node *move) {
    const Kinds *kinds = &compiler->kinds;
    const char *in_stock = "(not (true (stock ?p 0)))";
    if (kinds->count == 1 && !kinds_include_shared(kinds)) {
        return in_stock;
    }
    const char *named = "";
    for (int kind = 0; kind < kinds->count && node_text(move, "Piece"); kind++) {
        if (kind_is_meant(kinds, move, kind)) {
            named = phrase(compiler, "(same_kind ?k %s)", kind_constant(compiler, kind));
        }
    }
    return phrase(compiler, "%s %s (handles ?p ?k) (not (%s ?p ?k))", in_stock, named,
                  used_up(compiler, (View){0}));
}

static const char *neighbour_limits(Compiler *compiler, const Node *node) {
    Directions directions = directions_of(compiler->tree, node, "Neighbours", 1);
    const char *wanted = node_text(node, "NextTo");
    const char *barred = node_text(node, "NotNextTo");
    const char *limits = wanted ? next_to_if_any(compiler, wanted, directions) : "";
    return barred ? phrase(compiler, "%s (not %s)", limits, next_to(compiler, barred, directions))
                  : limits;
}

Offer place_piece_offer(Compiler *compiler, const Node *node, View view) {
    (void)view;
    const char *body = has_piece_left(compiler, node);
    const char *squares = region_if_any(compiler, node);
    const char *neighbours = neighbour_limits(compiler, node);
    const char *enclosure = node_flag(node, "MustEnclose") ? encloses(compiler, node) : "";
    return (Offer){.move = placement(compiler),
                   .body = phrase(compiler, "%s (%s ?x ?y) %s %s %s (not (false_start ?x ?y ?p))",
                                  body, node_flag(node, "Gravity") ? "landing" : "empty", squares,
                                  neighbours, enclosure)};
}

/* Whether the seat places nothing but the pieces of sets. */
static bool has_only_sets(const Compiler *compiler, int seat) {
    Nodes singles = tree_find_all(compiler->tree, "PlacePiece");
    bool only_sets = true;
    for (size_t i = 0; i < singles.count; i++) {
        only_sets &= !seat_is_meant(&compiler->seats, singles.items[i], "Player", seat);
    }
    for (size_t i = 0; i < compiler->shape_rules.count; i++) {
        const ShapeRule *shapes = &compiler->shape_rules.items[i];
        only_sets &= !shapes->is_for[seat] || shape_rule_flag(shapes, "EachOnce");
    }
    return only_sets;
}

/* The literal for ?p having some piece of a kind that they place. */
static const char *is_supplied(Compiler *compiler, const Node *node, View view) {
    const char *is_used_up = used_up(compiler, view);
    Definition placed = relation_for(compiler, "placeable", NULL, (View){0});
    Nodes moves = tree_find_all(compiler->tree, "Move");
    comment(compiler, "The player has a piece of a kind that they place.");
    for (int seat = 1; placed.is_new && seat <= compiler->seats.count; seat++) {
        for (int kind = 0; kind < compiler->kinds.count; kind++) {
            if (kind_is_placed(&compiler->kinds, moves, kind, seat)) {
                rule(compiler, "(%s %s %s)", placed.name, compiler->roles[seat],
                     kind_constant(compiler, kind));
            }
        }
    }
    const char *supplied =
        phrase(compiler, "(%s ?p)", relation_for(compiler, "supplied", node, view).name);
    rule(compiler, "%s (%s ?p ?k) (not (%s ?p ?k))", supplied, placed.name, is_used_up);
    return supplied;
}

void write_all_placed(Compiler *compiler, const Node *node, View view, const char *head) {
    const Kinds *kinds = &compiler->kinds;
    bool goes_by_kind = kinds_include_shared(kinds) || kinds->count > 1;
    const char *supplied = goes_by_kind ? is_supplied(compiler, node, view) : NULL;
    comment(compiler, "The player has no piece left to place.");
    rule(compiler, "%s %s", head, fluent(compiler, view, FLUENT_STOCK, "?p 0"));
    if (supplied) {
        rule(compiler, "%s (player ?p) (not %s)", head, supplied);
    }
    for (int seat = 1; seat <= compiler->seats.count; seat++) {
        ShapesLeft left = shapes_left(compiler, view, seat);
        const char *none = "";
        for (size_t i = 0; i < left.count; i++) {
            none = phrase(compiler, "%s (not %s)", none, left.items[i].literal);
        }
        if (left.count && has_only_sets(compiler, seat)) {
            rule(compiler, "%s (same ?p %s) %s", head, compiler->roles[seat], none);
        }
    }
}

const char *placing_is_over(Compiler *compiler, const Node *options) {
    if (!node_text(options, "Either") || node_flag(options, "Either")) {
        return "";
    }
    Definition relation = relation_for(compiler, "still_placing", options, (View){0});
    if (relation.is_new) {
        const char *done = phrase(compiler, "(%s_no_more ?p)", relation.name);
        write_all_placed(compiler, options, (View){0}, done);
        comment(compiler, "The player has to place every piece before moving one.");
        for (size_t i = 0; i < options->children.count; i++) {
            if (move_places(options->children.items[i])) {
                rule(compiler, "(%s ?p) %s (not %s)", relation.name,
                     players_meant(compiler, options->children.items[i]), done);
            }
        }
    }
    return phrase(compiler, "(not (%s ?p))", relation.name);
}
