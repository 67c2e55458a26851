/* Placing polyominoes. In the rules ?s is one orientation of a shape, ?u ?v the bottom left of the
 * rectangle around it, and ?x ?y a square that it covers. */
#include "emit/grid.h"

#include "base/strings.h"

static const char PUT[] = "(put ?s ?u ?v)";

/* Its rows from the top, as in xx_xo. */
static const char *shape_name(Compiler *compiler, Shape shape) {
    char name[SHAPE_MOST_SIDE * (SHAPE_MOST_SIDE + 1)] = {0};
    size_t length = 0;
    int width = shape_width(shape);
    for (int row = shape_height(shape); row-- > 0;) {
        for (int column = 0; column < width; column++) {
            name[length++] = shape_has(shape, column, row) ? 'x' : 'o';
        }
        name[length++] = row ? '_' : '\0';
    }
    return phrase(compiler, "%s", name);
}

static const char *set_holder(const Compiler *compiler, const ShapeRule *shapes, int seat) {
    return shape_rule_flag(shapes, "CommonSet") ? "everyone" : compiler->roles[seat];
}

ShapesLeft shapes_left(Compiler *compiler, View view, int seat) {
    const Tree *tree = compiler->tree;
    ShapesLeft left = {0};
    Texts seen = {0};
    for (size_t i = 0; i < compiler->shape_rules.count; i++) {
        const ShapeRule *shapes = &compiler->shape_rules.items[i];
        bool is_set = shapes->is_for[seat] && shape_rule_flag(shapes, "EachOnce");
        for (size_t j = 0; is_set && j < shapes->orientations.count; j++) {
            Shape piece = shapes->orientations.items[j].piece;
            const char *key = phrase(compiler, "%s %s", set_holder(compiler, shapes, seat),
                                     shape_name(compiler, piece));
            if (!texts_contain(seen, key)) {
                ShapeLeft one = {fluent(compiler, view, FLUENT_UNPLACED, key), shape_size(piece)};
                ARENA_PUSH(tree->arena, &seen, tree->error, key);
                ARENA_PUSH(tree->arena, &left, tree->error, one);
            }
        }
    }
    return left;
}

static void write_outline(Compiler *compiler, Shape shape) {
    const char *name = shape_name(compiler, shape);
    int width = shape_width(shape);
    int height = shape_height(shape);
    if (!relation_for(compiler, name, NULL, (View){0}).is_new) {
        return;
    }
    need_sums(compiler, width > height ? width : height, 0);
    rule(compiler, "(outline %s %d %d)", name, width - 1, height - 1);
    for (int column = 0; column < width; column++) {
        for (int row = 0; row < height; row++) {
            if (shape_has(shape, column, row)) {
                rule(compiler, "(shape_square %s %d %d)", name, column, row);
            }
        }
    }
}

static void write_outlines(Compiler *compiler) {
    comment(compiler,
            "Each way to lay a shape, drawn in rows from the top with x for a square. Its "
            "outline and squares are counted from the bottom left, from 0.");
    for (size_t i = 0; i < compiler->shape_rules.count; i++) {
        const ShapeRule *shapes = &compiler->shape_rules.items[i];
        for (size_t j = 0; j < shapes->orientations.count; j++) {
            write_outline(compiler, shapes->orientations.items[j].shape);
        }
    }
    comment(compiler, "Laid at ?u ?v, the shape is within the board, and covers ?x ?y.");
    rule(compiler, "(fits ?s ?u ?v) (outline ?s ?i ?j) (column ?u) (plus ?u ?i ?x) (column ?x) "
                   "(row ?v) (plus ?v ?j ?y) (row ?y)");
    rule(compiler, "(covers ?s ?u ?v ?x ?y) (fits ?s ?u ?v) (shape_square ?s ?i ?j) "
                   "(plus ?u ?i ?x) (plus ?v ?j ?y)");
    rule(compiler, "(obstructed ?s ?u ?v) (covers ?s ?u ?v ?x ?y) (not (empty ?x ?y))");
    comment(compiler, "Whether the shape would do as a player's first.");
    rule(compiler, "(starts_well ?s ?u ?v ?p) (first_square ?x ?y ?p) (covers ?s ?u ?v ?x ?y)");
    rule(compiler, "(starts_badly ?s ?u ?v ?p) (must_start ?p) (fits ?s ?u ?v) "
                   "(not (starts_well ?s ?u ?v ?p))");
}

static void write_set(Compiler *compiler, const ShapeRule *shapes) {
    for (size_t i = 0; i < shapes->orientations.count; i++) {
        Orientation orientation = shapes->orientations.items[i];
        const char *name = shape_name(compiler, orientation.shape);
        const char *piece = shape_name(compiler, orientation.piece);
        for (int seat = 1; seat <= compiler->seats.count; seat++) {
            const char *fact = phrase(compiler, "(set_piece %s %s %s %s)", compiler->roles[seat],
                                      name, set_holder(compiler, shapes, seat), piece);
            if (shapes->is_for[seat] && relation_for(compiler, fact, NULL, (View){0}).is_new) {
                rule(compiler, "%s", fact);
            }
        }
    }
}

static void write_sets(Compiler *compiler, View before, View after) {
    comment(compiler, "(set_piece ?p ?s ?o ?piece): ?p lays ?s with that piece of ?o's set.");
    for (size_t i = 0; i < compiler->shape_rules.count; i++) {
        if (shape_rule_flag(&compiler->shape_rules.items[i], "EachOnce")) {
            write_set(compiler, &compiler->shape_rules.items[i]);
        }
    }
    const char *unplaced = fluent(compiler, before, FLUENT_UNPLACED, "?o ?piece");
    comment(compiler, "Each piece of a set is placed once.");
    rule(compiler, "(base (unplaced ?o ?piece)) (set_piece ?p ?s ?o ?piece)");
    rule(compiler, "(init (unplaced ?o ?piece)) (set_piece ?p ?s ?o ?piece)");
    rule(compiler, "(is_spent ?p ?s) (set_piece ?p ?s ?o ?piece) (not %s)", unplaced);
    rule(compiler, "(leaves_set ?o ?piece) (does ?p %s) (set_piece ?p ?s ?o ?piece)", PUT);
    rule(compiler, "%s %s (not (leaves_set ?o ?piece))",
         fluent(compiler, after, FLUENT_UNPLACED, "?o ?piece"), unplaced);
}

void write_shapes(Compiler *compiler, View before, View after) {
    if (!compiler->shape_rules.count) {
        return;
    }
    write_outlines(compiler);
    write_sets(compiler, before, after);
    comment(compiler, "Placing a shape.");
    rule(compiler, "(arrives ?x ?y ?p) (does ?p %s) (covers ?s ?u ?v ?x ?y)", PUT);
    rule(compiler, "(places ?p) (does ?p %s)", PUT);
}

/* The literal that binds ?s to the orientations that the rule offers to ?p. */
static const char *offered(Compiler *compiler, const ShapeRule *shapes, const char *name) {
    comment(compiler, "Who may lay which shapes.");
    for (int seat = 1; seat <= compiler->seats.count; seat++) {
        if (shapes->is_for[seat]) {
            rule(compiler, "(%s_is_for %s)", name, compiler->roles[seat]);
        }
    }
    for (size_t i = 0; i < shapes->orientations.count; i++) {
        rule(compiler, "(%s_shape %s)", name,
             shape_name(compiler, shapes->orientations.items[i].shape));
    }
    return phrase(compiler, "(%s_is_for ?p) (%s_shape ?s)", name, name);
}

/* The literal for a shape that covers some square ?x ?y of which `square` holds for ?p. */
static const char *covers_one(Compiler *compiler, const char *name, const char *offer,
                              const char *square) {
    const char *literal = phrase(compiler, "(%s ?s ?u ?v ?p)", name);
    rule(compiler, "%s %s (covers ?s ?u ?v ?x ?y) %s", literal, square, offer);
    return literal;
}

/* Literals that keep the shape on the node's Squares. */
static const char *stays_inside(Compiler *compiler, const Node *node, const char *name,
                                const char *offer) {
    if (!node_child(node, "Squares")) {
        return "";
    }
    const char *outside =
        phrase(compiler, "(player ?p) (square ?x ?y) (not %s)", region(compiler, node));
    return phrase(compiler, "(not %s)",
                  covers_one(compiler, phrase(compiler, "%s_strays", name), offer, outside));
}

/* Literals for the ways in which the shape must and must not touch the player's own. */
static const char *contacts(Compiler *compiler, const ShapeRule *shapes, const char *name,
                            const char *offer) {
    static const struct {
        const char *attribute, *suffix;
        Directions directions;
        bool is_wanted;
    } CONTACTS[] = {{"TouchCorner", "meets_corner", DIRECTIONS_DIAGONAL, true},
                    {"TouchEdge", "meets_edge", DIRECTIONS_ORTHOGONAL, true},
                    {"AvoidEdge", "abuts", DIRECTIONS_ORTHOGONAL, false}};
    const char *literals = "";
    for (size_t i = 0; i < COUNT_OF(CONTACTS); i++) {
        if (shape_rule_flag(shapes, CONTACTS[i].attribute)) {
            bool is_wanted = CONTACTS[i].is_wanted;
            const char *square = is_wanted ? next_to_if_any(compiler, "own", CONTACTS[i].directions)
                                           : next_to(compiler, "own", CONTACTS[i].directions);
            comment(compiler, "The shape covers such a square.");
            const char *touches = covers_one(
                compiler, phrase(compiler, "%s_%s", name, CONTACTS[i].suffix), offer, square);
            literals = phrase(compiler, "%s %s", literals,
                              is_wanted ? touches : phrase(compiler, "(not %s)", touches));
        }
    }
    return literals;
}

/* The name of a relation (?p ?s ?u ?v) for where rule number `index` finds room. */
static const char *room_for(Compiler *compiler, size_t index) {
    const ShapeRule *shapes = &compiler->shape_rules.items[index];
    Definition relation =
        relation_for(compiler, phrase(compiler, "room%zu", index + 1), NULL, (View){0});
    const char *name = relation.name;
    if (relation.is_new) {
        const char *offer = offered(compiler, shapes, name);
        rule(compiler, "(input ?p %s) %s (fits ?s ?u ?v)", PUT, offer);
        const char *inside = stays_inside(compiler, shapes->node, name, offer);
        const char *inherited = stays_inside(compiler, shapes->refined, name, offer);
        const char *touching = contacts(compiler, shapes, name, offer);
        comment(compiler, "Where the player has room for a shape.");
        rule(
            compiler,
            "(%s ?p ?s ?u ?v) %s (not (is_spent ?p ?s)) (fits ?s ?u ?v) (not (obstructed ?s ?u ?v)) "
            "%s %s %s (not (starts_badly ?s ?u ?v ?p))",
            name, offer, inside, inherited, touching);
    }
    return name;
}

Offer place_shape_offer(Compiler *compiler, const Node *node, View view) {
    Definition relation = relation_for(compiler, "may_put", node, view);
    for (size_t i = 0; relation.is_new && i < compiler->shape_rules.count; i++) {
        const ShapeRule *shapes = &compiler->shape_rules.items[i];
        if (shapes->node == node) {
            const char *open = move_is_open(compiler, shapes->refined, view);
            const char *room = room_for(compiler, i);
            rule(compiler, "(%s ?p ?s ?u ?v) (%s ?p ?s ?u ?v) %s", relation.name, room, open);
        }
    }
    return (Offer){.move = PUT,
                   .body = phrase(compiler, "%s (%s ?p ?s ?u ?v)", has_piece_left(compiler, node),
                                  relation.name)};
}
