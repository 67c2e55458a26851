#include "tree/shapes.h"

#include "base/strings.h"

typedef VECTOR(Shape) Shapes;

static const Shape LEFT_COLUMN = UINT64_C(0x0101010101010101);
static const Shape BOTTOM_ROW = 0xFF;

static Shape square(int column, int row) {
    return UINT64_C(1) << (unsigned)(row * SHAPE_MOST_SIDE + column);
}

static Shape pushed_into_corner(Shape shape) {
    while (shape && !(shape & BOTTOM_ROW)) {
        shape >>= (unsigned)SHAPE_MOST_SIDE;
    }
    while (shape && !(shape & LEFT_COLUMN)) {
        shape >>= 1U;
    }
    return shape;
}

static Shape with_neighbours(Shape shape) {
    return shape | shape << (unsigned)SHAPE_MOST_SIDE | shape >> (unsigned)SHAPE_MOST_SIDE |
           (shape << 1U & ~LEFT_COLUMN) | (shape & ~LEFT_COLUMN) >> 1U;
}

static bool is_joined(Shape shape) {
    Shape reached = shape & (~shape + 1);
    for (Shape before = 0; reached != before;) {
        before = reached;
        reached = with_neighbours(reached) & shape;
    }
    return reached == shape;
}

Shape shape_drawn(const char *cells) {
    Shape shape = 0;
    int column = 0;
    int row = SHAPE_MOST_SIDE - 1;
    for (; cells && *cells; cells++) {
        if (*cells == '/' && row > 0) {
            column = 0;
            row--;
        } else if (strchr("Xx.", *cells) && column < SHAPE_MOST_SIDE) {
            shape |= *cells == '.' ? 0 : square(column, row);
            column++;
        } else {
            return 0;
        }
    }
    return is_joined(shape) ? pushed_into_corner(shape) : 0;
}

bool shape_has(Shape shape, int column, int row) {
    return shape & square(column, row);
}

int shape_size(Shape shape) {
    return __builtin_popcountll(shape);
}

static Shape rearranged(Shape shape, bool swaps_axes, bool mirrors) {
    Shape result = 0;
    for (; shape; shape &= shape - 1) {
        int column = __builtin_ctzll(shape) % SHAPE_MOST_SIDE;
        int row = __builtin_ctzll(shape) / SHAPE_MOST_SIDE;
        column = mirrors ? SHAPE_MOST_SIDE - 1 - column : column;
        result |= square(swaps_axes ? row : column, swaps_axes ? column : row);
    }
    return pushed_into_corner(result);
}

int shape_height(Shape shape) {
    return shape ? (63 - __builtin_clzll(shape)) / SHAPE_MOST_SIDE + 1 : 0;
}

int shape_width(Shape shape) {
    return shape_height(rearranged(shape, true, false));
}

static bool shapes_contain(Shapes shapes, Shape shape) {
    for (size_t i = 0; i < shapes.count; i++) {
        if (shapes.items[i] == shape) {
            return true;
        }
    }
    return false;
}

static void add_new(const Tree *tree, Shapes *shapes, Shape shape) {
    if (shape && !shapes_contain(*shapes, shape)) {
        ARENA_PUSH(tree->arena, shapes, tree->error, shape);
    }
}

/* Every orientation of every polyomino with one square more than these. */
static Shapes grown(const Tree *tree, Shapes smaller) {
    Shapes larger = {0};
    for (size_t i = 0; i < smaller.count; i++) {
        Shape shape = smaller.items[i] << (SHAPE_MOST_SIDE + 1U);
        for (Shape rim = with_neighbours(shape) & ~shape; rim; rim &= rim - 1) {
            add_new(tree, &larger, pushed_into_corner(shape | (rim & (~rim + 1))));
        }
    }
    return larger;
}

/* Bit n of `sizes` asks for every polyomino of n squares. */
static void add_of_sizes(const Tree *tree, unsigned sizes, Shapes *shapes) {
    Shapes level = {0};
    add_new(tree, &level, square(0, 0));
    for (unsigned size = 1; sizes >> size; size++) {
        level = size > 1 ? grown(tree, level) : level;
        for (size_t i = 0; i < level.count && sizes >> size & 1U; i++) {
            add_new(tree, shapes, level.items[i]);
        }
    }
}

static Shapes shapes_listed(const Tree *tree, const Node *move) {
    Shapes shapes = {0};
    unsigned sizes = 0;
    for (size_t i = 0; move && i < move->children.count; i++) {
        const Node *node = move->children.items[i];
        int64_t size = node_int(node, "Size", 0);
        if (node_is(node, "Shape") && node_text(node, "Cells")) {
            add_new(tree, &shapes, shape_drawn(node_text(node, "Cells")));
        } else if (node_is(node, "Shape") && size >= 1 && size <= SHAPE_MOST_SIZE) {
            unsigned bit = 1U << (unsigned)size;
            sizes |= node_flag(node, "UpTo") ? 2 * bit - 1 : bit;
        }
    }
    add_of_sizes(tree, sizes, &shapes);
    return shapes;
}

enum { TURNS = 4, TURNS_AND_FLIPS = 8 };

/* Fills `images` with the shape's first `count` turns and flips. Returns the least of them. */
static Shape images_of(Shape shape, int count, Shape images[TURNS_AND_FLIPS]) {
    Shape least = shape;
    for (int i = 0; i < count; i++) {
        images[i] = shape;
        least = shape < least ? shape : least;
        shape = rearranged(shape, i != TURNS - 1, true);
    }
    return least;
}

static bool is_offered(const ShapeRule *rule, Shape shape) {
    for (size_t i = 0; i < rule->orientations.count; i++) {
        if (rule->orientations.items[i].shape == shape) {
            return true;
        }
    }
    return false;
}

static void add_orientations(const Tree *tree, ShapeRule *rule, Shapes shapes) {
    const char *way = node_text(shape_rule_source(rule, "Orientation"), "Orientation");
    int count = text_equal(way, "rotations") ? TURNS : TURNS_AND_FLIPS;
    count = text_equal(way, "fixed") ? 1 : count;
    rule->symmetries = count;
    int barred = text_equal(way, "vertical") - text_equal(way, "horizontal");
    for (size_t i = 0; i < shapes.count; i++) {
        Shape images[TURNS_AND_FLIPS];
        Shape piece = images_of(shapes.items[i], count, images);
        for (int j = 0; j < count; j++) {
            if (!is_offered(rule, images[j]) &&
                (shape_width(images[j]) - shape_height(images[j])) * barred <= 0) {
                ARENA_PUSH(tree->arena, &rule->orientations, tree->error,
                           (Orientation){images[j], piece});
            }
        }
    }
}

static Shapes pieces_listed(const Tree *tree, const Node *move) {
    Shapes shapes = shapes_listed(tree, move);
    Shapes pieces = {0};
    for (size_t i = 0; i < shapes.count; i++) {
        Shape images[TURNS_AND_FLIPS];
        add_new(tree, &pieces, images_of(shapes.items[i], TURNS_AND_FLIPS, images));
    }
    return pieces;
}

bool shape_move_refines(const Tree *tree, const Node *node, const Node *general) {
    if (!node_is(node, "PlaceShape") || !node_is(general, "PlaceShape") ||
        !node_text(node, "Player") || node_text(general, "Player")) {
        return false;
    }
    Shapes own = pieces_listed(tree, node);
    Shapes common = pieces_listed(tree, general);
    bool are_same = own.count == common.count;
    for (size_t i = 0; are_same && i < own.count; i++) {
        are_same = shapes_contain(common, own.items[i]);
    }
    return are_same || !node_child(node, "Shape");
}

static const Node *first_with_shapes(Nodes moves) {
    for (size_t i = 0; i < moves.count; i++) {
        if (node_child(moves.items[i], "Shape")) {
            return moves.items[i];
        }
    }
    return NULL;
}

static ShapeRule rule_for(const Tree *tree, const Seats *seats, const Node *node,
                          const Node *refined) {
    ShapeRule rule = {.node = node, .refined = refined};
    Nodes moves = node->parent->children;
    for (int seat = 1; seat <= MOST_SEATS; seat++) {
        rule.is_for[seat] = seat_is_meant(seats, node, "Player", seat);
    }
    for (size_t i = 0; i < moves.count; i++) {
        if (shape_move_refines(tree, moves.items[i], node)) {
            rule.is_for[seat_named(seats, node_text(moves.items[i], "Player"))] = false;
        }
    }
    const Node *source = node;
    if (!node_child(node, "Shape") && node_text(node, "Player")) {
        source = refined ? refined : first_with_shapes(moves);
    }
    add_orientations(tree, &rule, shapes_listed(tree, source));
    return rule;
}

ShapeRules shape_rules_of(const Tree *tree, const Seats *seats) {
    ShapeRules rules = {0};
    Nodes nodes = tree_find_all(tree, "PlaceShape");
    for (size_t i = 0; i < nodes.count && nodes.count <= MOST_SHAPE_MOVES; i++) {
        const Node *node = nodes.items[i];
        Nodes moves = node->parent->children;
        size_t before = rules.count;
        for (size_t j = 0; j < moves.count; j++) {
            if (shape_move_refines(tree, node, moves.items[j])) {
                ShapeRule rule = rule_for(tree, seats, node, moves.items[j]);
                ARENA_PUSH(tree->arena, &rules, tree->error, rule);
            }
        }
        if (rules.count == before) {
            ShapeRule rule = rule_for(tree, seats, node, NULL);
            ARENA_PUSH(tree->arena, &rules, tree->error, rule);
        }
    }
    return rules;
}

const Node *shape_rule_source(const ShapeRule *rule, const char *attribute) {
    const Attribute *own = node_attribute(rule->node, attribute);
    bool is_inherited = (!own || own->assumed) && node_attribute(rule->refined, attribute);
    return is_inherited ? rule->refined : rule->node;
}

bool shape_rule_flag(const ShapeRule *rule, const char *attribute) {
    return node_flag(shape_rule_source(rule, attribute), attribute);
}
