/* Placing polyominoes. */
#include "emit/pieces.h"

#include "base/strings.h"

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

static const char *set_holder(const Compiler *compiler, const ShapeRule *rule, int seat) {
    return shape_rule_flag(rule, "CommonSet") ? "everyone" : compiler->roles[seat];
}

ShapesLeft shapes_left(Compiler *compiler, View view, int seat) {
    const Tree *tree = compiler->tree;
    ShapesLeft left = {0};
    Texts seen = {0};
    for (size_t i = 0; i < compiler->shape_rules.count; i++) {
        const ShapeRule *rule = &compiler->shape_rules.items[i];
        bool is_set = rule->is_for[seat] && shape_rule_flag(rule, "EachOnce");
        for (size_t j = 0; is_set && j < rule->orientations.count; j++) {
            Shape piece = rule->orientations.items[j].piece;
            const char *key = phrase(compiler, "%s %s", set_holder(compiler, rule, seat),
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
