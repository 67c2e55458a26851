/* Fuzzes the command's readers of terms and typed moves, which SQL cannot reach. Each line of the
 * input is a legal move, and is also typed. */
#include <stdlib.h>

#include "cli/moves.h"

enum { MOST_LINES = 8 };

static const Board BOARDS[] = {
    {.grid = {.relation = "cell", .columns = {1, 8}, .rows = {1, 8}}},
    {.grid = {.relation = "cell", .columns = {1, 3, true}, .rows = {0, 2}}},
    {.heap_count = 3, .is_compiled = true},
    {.is_compiled = true,
     .grid = {.relation = "cell", .columns = {1, 26}, .rows = {1, 8}},
     .track.last = 30,
     .heap_count = 1,
     .count_to = 21},
};

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    App app = {0};
    const char *text = arena_slice(&app.arena, (const char *)bytes, length, &app.error);
    Texts legal = text_split(&app.arena, text, "\n", &app.error);
    legal.count = legal.count < MOST_LINES ? legal.count : MOST_LINES;
    push(&app, &legal, "(move wp a 1 c 2)");
    push(&app, &legal, "(take 1 2)");
    for (const Board *board = BOARDS; board < BOARDS + COUNT_OF(BOARDS); board++) {
        for (size_t i = 0; i < legal.count; i++) {
            throw_spelling(&app, board, legal.items[i]);
            moves_meant(&app, board, legal, format(&app, "%s ", legal.items[i]));
            /* Whatever is offered to the player must be playable as it is spelled. */
            const char *spelling = move_spelling(&app, board, legal.items[i]);
            if (!texts_contain(moves_meant(&app, board, legal, spelling), legal.items[i])) {
                abort();
            }
        }
    }
    app_free(&app);
    return 0;
}
