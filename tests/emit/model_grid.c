/* The model's squares, kinds of piece and lines. */
#include "base/strings.h"
#include "tests/emit/model.h"

int model_cell(const Model *model, int column, int row) {
    bool is_on_grid = column >= 1 && column <= model->columns && row >= 1 && row <= model->rows;
    return is_on_grid ? model->layout.cells[column][row] : BLOCKED;
}

static bool fits(const Model *model, const Node *squares, int seat, int column, int row) {
    const char *part = node_text(squares, "Part");
    const char *region = node_text(squares, "Region");
    int64_t depth = node_flag(squares, "Half") ? model->rows / 2 : node_int(squares, "Depth", 1);
    int from_near = seat == 2 ? model->rows + 1 - row : row;
    bool is_inner = column > 1 && column < model->columns && row > 1 && row < model->rows;
    return node_int(squares, "Column", column) == column && node_int(squares, "Row", row) == row &&
           (!text_equal(part, "near") || from_near <= depth) &&
           (!text_equal(part, "far") || from_near > model->rows - depth) &&
           (!text_equal(part, "top") || row > model->rows - depth) &&
           (!text_equal(part, "dark") || column % 2 == row % 2) &&
           (!text_equal(part, "edge") || !is_inner) &&
           (!region ||
            model_lists(model, tree_named(model->tree, "Region", region), seat, column, row));
}

bool model_lists(const Model *model, const Node *node, int seat, int column, int row) {
    bool wants_some = false;
    bool is_wanted = false;
    for (size_t i = 0; node && i < node->children.count; i++) {
        const Node *squares = node->children.items[i];
        if (!node_is(squares, "Squares")) {
            continue;
        }
        if (!node_flag(squares, "Except")) {
            wants_some = true;
            is_wanted |= fits(model, squares, seat, column, row);
        } else if (fits(model, squares, seat, column, row)) {
            return false;
        }
    }
    return is_wanted || !wants_some;
}

static int kind_called(const char *name) {
    return name ? *name - 'a' + 1 : 0;
}

/* The GamePiece that gives the kind to the seat, or NULL. */
static const Node *declaration(const Model *model, int seat, int kind) {
    Nodes pieces = node_child(tree_root(model->tree), "GamePieces")->children;
    for (size_t i = 0; kind && i < pieces.count; i++) {
        const Node *piece = pieces.items[i];
        if (node_is(piece, "GamePiece") && kind_called(node_text(piece, "Kind")) == kind &&
            node_int(piece, "Owner", seat) == seat) {
            return piece;
        }
    }
    return NULL;
}

static void set_up_kinds(Model *model) {
    for (int seat = 0; seat <= model->players; seat++) {
        model->handles[seat][0] = true;
        for (int kind = 0; kind < MODEL_KINDS; kind++) {
            const Node *piece = declaration(model, seat, kind);
            model->layout.spares[seat][kind] = (int)node_int(piece, "Count", -1);
            model->is_shared[kind] |= node_flag(piece, "Shared");
            model->handles[seat][kind] |= piece != NULL;
            model->handles[seat][0] &= !piece;
        }
    }
}

/* NOWHERE if the seat owns several kinds. */
static int only_kind(const Model *model, int seat) {
    int found = 0;
    for (int kind = 1; kind < MODEL_KINDS; kind++) {
        if (model->handles[seat][kind] && !model->is_shared[kind]) {
            found = found ? NOWHERE : kind;
        }
    }
    return found;
}

bool model_names_kind(const Node *node, int kind) {
    return !node_text(node, "Piece") || kind_called(node_text(node, "Piece")) == kind;
}

/* A piece that changes sides keeps its kind, unless each side has just one. */
bool model_names_piece(const Model *model, const Node *node, int column, int row) {
    int owner = model_cell(model, column, row);
    if (owner <= 0 || !node_text(node, "Piece")) {
        return owner > 0;
    }
    bool keeps_kind = owner > SHARED;
    for (int seat = 1; seat <= model->players; seat++) {
        keeps_kind |= only_kind(model, seat) == NOWHERE;
    }
    return model_names_kind(node, keeps_kind ? model->layout.kinds[column][row]
                                             : only_kind(model, owner));
}

static void put_starting_piece(Model *model, const Node *setup, int seat, int column, int row) {
    int kind =
        node_text(setup, "Piece") ? kind_called(node_text(setup, "Piece")) : only_kind(model, seat);
    if (node_int(setup, "Player", seat) == seat && !model->layout.cells[column][row] &&
        kind != NOWHERE && model->handles[seat][kind] &&
        model_lists(model, setup, seat, column, row)) {
        bool is_shared = model->is_shared[kind];
        model->layout.cells[column][row] = is_shared ? SHARED + kind : seat;
        model->layout.kinds[column][row] = kind;
        model->layout.stocks[seat] -= !is_shared;
        model->layout.spares[is_shared ? 0 : seat][kind]--;
    }
}

void model_set_up_grid(Model *model) {
    const Node *blocked = tree_find(model->tree, "BlockedSquares");
    Nodes setups = tree_find_all(model->tree, "StartingPieces");
    set_up_kinds(model);
    for (int square = 0; square < model->columns * model->rows; square++) {
        int column = square / model->rows + 1;
        int row = square % model->rows + 1;
        model->layout.cells[column][row] =
            blocked && model_lists(model, blocked, 1, column, row) ? BLOCKED : 0;
        for (size_t i = 0; i < setups.count; i++) {
            for (int seat = 1; seat <= model->players; seat++) {
                put_starting_piece(model, setups.items[i], seat, column, row);
            }
        }
    }
}

/* 0 unless the condition counts the square's piece for the seat. Equal for those of one line. */
static int group(const Model *model, const Node *node, int seat, int column, int row) {
    const char *whose = node_text(node, "Whose");
    int owner = model_cell(model, column, row);
    bool is_credited =
        node_int(node_ancestor(node, "EndRule"), "Player", model->last_mover) == seat;
    if (!model_names_piece(model, node, column, row)) {
        return 0;
    }
    if (text_equal(whose, "opponent")) {
        return owner != seat && owner < SHARED ? owner : 0;
    }
    if (text_equal(whose, "any")) {
        return is_credited;
    }
    return (text_equal(whose, "alike") || owner > SHARED ? is_credited : owner == seat) ? owner : 0;
}

static bool starts_line(const Model *model, const Node *line, int seat, int column, int row) {
    static const struct {
        const char *name;
        int x, y;
    } STEPS[] = {{"horizontal", 1, 0}, {"vertical", 0, 1}, {"diagonal", 1, 1}, {"diagonal", -1, 1}};
    int first = group(model, line, seat, column, row);
    for (size_t i = 0; first && i < COUNT_OF(STEPS); i++) {
        int x = STEPS[i].x;
        int y = STEPS[i].y;
        int64_t length = node_int(line, "Length", y ? model->rows : model->columns);
        int run = 0;
        while (run < length && group(model, line, seat, column + run * x, row + run * y) == first &&
               model_lists(model, line, seat, column + run * x, row + run * y)) {
            run++;
        }
        bool goes_on = group(model, line, seat, column - x, row - y) == first ||
                       group(model, line, seat, column + run * x, row + run * y) == first;
        bool has_no_length = node_flag(line, "Whole") && x && y && model->columns != model->rows;
        if (run == length && !has_no_length &&
            strstr(node_text(line, "Directions"), STEPS[i].name) &&
            !(goes_on && node_flag(line, "Exact"))) {
            return true;
        }
    }
    return false;
}

bool model_holds_on_grid(const Model *model, const Node *node, int seat) {
    int lines = 0;
    int empty = 0;
    int filled = 0;
    int listed = 0;
    int occupied = 0;
    for (int column = 1; column <= model->columns; column++) {
        for (int row = 1; row <= model->rows; row++) {
            bool is_listed = model_lists(model, node, seat, column, row);
            lines += node_is(node, "Line") && starts_line(model, node, seat, column, row);
            empty += is_listed && model_cell(model, column, row) == 0;
            filled += is_listed && model_cell(model, column, row) > 0;
            listed += is_listed;
            occupied += is_listed && group(model, node, seat, column, row);
        }
    }
    if (node_is(node, "Occupies")) {
        return occupied >= (node_flag(node, "All") ? listed : 1);
    }
    if (node_is(node, "Line")) {
        return lines;
    }
    return node_flag(node, "Any") ? filled : !empty;
}
