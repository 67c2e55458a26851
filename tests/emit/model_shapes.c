/* The model's polyominoes. */
#include "base/strings.h"
#include "tests/emit/model.h"

/* Every orientation of those of one, two and three squares. */
static const char *const SMALL_SHAPES[] = {"X",     "XX",    "X/X",   "XXX",  "X/X/X",
                                           "XX/X.", "XX/.X", "X./XX", ".X/XX"};

enum { SYMMETRIES = 8 };

/* Bit 0 of `symmetry` mirrors left and right, bit 1 top and bottom, and bit 2 swaps the axes. */
static Outline outline_of(const Model *model, const char *cells, unsigned symmetry) {
    int width = (int)strcspn(cells, "/");
    int height = ((int)strlen(cells) + 1) / (width + 1);
    bool swaps = symmetry & 4U;
    Outline outline = {
        .name = "", .width = swaps ? height : width, .height = swaps ? width : height};
    for (int row = outline.height; row >= 1; row--) {
        for (int column = 1; column <= outline.width; column++) {
            int x = symmetry & 1U ? outline.width - column : column - 1;
            int y = symmetry & 2U ? row - 1 : outline.height - row;
            bool is_covered = cells[(swaps ? x : y) * (width + 1) + (swaps ? y : x)] == 'X';
            outline.squares |= is_covered ? square_bit(column, row) : 0;
            outline.name =
                arena_format(model->tree->arena, model->tree->error, "%s%s%s", outline.name,
                             is_covered ? "x" : "o", column == outline.width && row > 1 ? "_" : "");
        }
    }
    return outline;
}

static void add_outlines(const Model *model, const char *cells, const char *way, Outlines *all) {
    size_t first = all->count;
    unsigned piece = 0;
    for (unsigned symmetry = 0; symmetry < (text_equal(way, "fixed") ? 1 : SYMMETRIES);
         symmetry++) {
        Outline outline = outline_of(model, cells, symmetry);
        if (text_equal(way, "rotations") && __builtin_parity(symmetry)) {
            continue;
        }
        piece = outline.squares > piece ? outline.squares : piece;
        if (!(text_equal(way, "vertical") && outline.width > outline.height) &&
            !(text_equal(way, "horizontal") && outline.height > outline.width)) {
            ARENA_PUSH(model->tree->arena, all, model->tree->error, outline);
        }
    }
    for (size_t i = first; i < all->count; i++) {
        all->items[i].piece = piece;
    }
}

const Node *model_general_shape(const Node *move) {
    return node_child(move, "Shape") ? move : node_child(move->parent, "PlaceShape");
}

static bool is_refined_for(const Node *move, int seat) {
    for (size_t i = 0; i < move->parent->children.count; i++) {
        const Node *other = move->parent->children.items[i];
        if (node_is(other, "PlaceShape") && !node_child(other, "Shape") && other != move &&
            node_int(other, "Player", 0) == seat) {
            return true;
        }
    }
    return false;
}

static bool is_listed(const Node *shape, const char *cells) {
    int size = 0;
    for (; *cells; cells++) {
        size += *cells == 'X';
    }
    int64_t wanted = node_int(shape, "Size", 0);
    return size == wanted || (size < wanted && node_flag(shape, "UpTo"));
}

Outlines model_outlines(const Model *model, const Node *move, int seat) {
    Outlines all = {0};
    if (node_int(move, "Player", seat) != seat || is_refined_for(move, seat)) {
        return all;
    }
    const char *way = node_text(move, "Orientation");
    Nodes shapes = node_find_all(model->tree, model_general_shape(move), "Shape");
    for (size_t i = 0; i < shapes.count; i++) {
        if (node_text(shapes.items[i], "Cells")) {
            add_outlines(model, node_text(shapes.items[i], "Cells"), way, &all);
        }
        for (size_t j = 0; j < COUNT_OF(SMALL_SHAPES); j++) {
            if (is_listed(shapes.items[i], SMALL_SHAPES[j])) {
                add_outlines(model, SMALL_SHAPES[j], way, &all);
            }
        }
    }
    return all;
}

bool model_is_spent(const Model *model, const Node *move, int seat, unsigned piece) {
    const unsigned *spent =
        model->layout.spent[node_flag(model_general_shape(move), "CommonSet") ? 0 : seat];
    while (*spent && *spent != piece) {
        spent++;
    }
    return *spent;
}

int model_squares_left(const Model *model, int seat) {
    Nodes moves = tree_find_all(model->tree, "PlaceShape");
    int left = NOWHERE;
    for (size_t i = 0; i < moves.count; i++) {
        const Node *move = moves.items[i];
        Outlines all = model_outlines(model, move, seat);
        for (size_t j = 0; j < all.count && node_flag(model_general_shape(move), "EachOnce"); j++) {
            size_t first = 0;
            while (all.items[first].piece != all.items[j].piece) {
                first++;
            }
            bool counts = first == j && !model_is_spent(model, move, seat, all.items[j].piece);
            left = (left == NOWHERE ? 0 : left) + counts * __builtin_popcount(all.items[j].piece);
        }
    }
    return left;
}
