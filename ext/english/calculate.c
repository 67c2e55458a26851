#include "english/calculate.h"

#include <inttypes.h>

#include "base/strings.h"

enum { LONGEST_RANGE = 100 };

static const char FULL_ROW[] = "XXXXXXXX";

/* The Cells of a Shape. */
static const char *rectangle(const Tree *tree, int64_t width, int64_t height) {
    Texts rows = {0};
    for (int64_t i = 0; i < height; i++) {
        ARENA_PUSH(tree->arena, &rows, tree->error, &FULL_ROW[sizeof FULL_ROW - 1 - (size_t)width]);
    }
    return text_join(tree->arena, rows, "/", tree->error);
}

Texts calculate(const Tree *tree, const char *operation, Texts operands, const char **fault) {
    int64_t a = 0;
    int64_t b = 0;
    bool sound = operands.count > 0 && text_to_integer(operands.items[0], &a) &&
                 (operands.count == 1 || text_to_integer(operands.items[1], &b)) &&
                 llabs(a) < INT32_MAX && llabs(b) < INT32_MAX && operands.count <= 2;
    Texts results = {0};
    if (text_equal(operation, "count")) {
        ARENA_PUSH(tree->arena, &results, tree->error,
                   arena_format(tree->arena, tree->error, "%zu", operands.count));
    } else if (text_equal(operation, "compare") && operands.count == 2) {
        ARENA_PUSH(tree->arena, &results, tree->error,
                   text_equal(operands.items[0], operands.items[1]) ? "same" : "different");
    } else if (sound && text_equal(operation, "direction") && a != b) {
        ARENA_PUSH(tree->arena, &results, tree->error, a < b ? "up" : "down");
    } else if (sound && text_equal(operation, "range") && a <= b && b - a < LONGEST_RANGE) {
        for (; a <= b; a++) {
            ARENA_PUSH(tree->arena, &results, tree->error,
                       arena_format(tree->arena, tree->error, "%" PRId64, a));
        }
    } else if (sound && text_equal(operation, "rectangle") && a > 0 && b > 0 &&
               (size_t)(a > b ? a : b) < sizeof FULL_ROW) {
        ARENA_PUSH(tree->arena, &results, tree->error, rectangle(tree, a, b));
    } else if (sound && text_equal(operation, "quotient") && b > 0 && a % b == 0) {
        ARENA_PUSH(tree->arena, &results, tree->error,
                   arena_format(tree->arena, tree->error, "%" PRId64, a / b));
    } else if (sound && (text_equal(operation, "sum") || text_equal(operation, "difference"))) {
        int64_t result = text_equal(operation, "sum") ? a + b : a - b;
        ARENA_PUSH(tree->arena, &results, tree->error,
                   arena_format(tree->arena, tree->error, "%" PRId64, result));
    } else {
        *fault = arena_format(tree->arena, tree->error, "there is no %s of %s", operation,
                              text_join(tree->arena, operands, " and ", tree->error));
    }
    return results;
}
