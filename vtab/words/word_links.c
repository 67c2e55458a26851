/* The built links as a table. */
#include <math.h>

#include "base/strings.h"
#include "vtab/core/query.h"
#include "vtab/words/calls.h"
#include "vtab/words/link_store.h"

typedef struct {
    LinkStore store;
    Texts resources;
    Query *clues;
} LinkScan;

/* Links to one word: a row for each resource, with the best score of its sources. */
static void add_word_rows(const LinkScan *scan, const Link *links, size_t count, Arena *scratch) {
    const char *word = link_store_word(&scan->store, links[0].word, scratch);
    for (size_t r = 0; r < scan->resources.count; r++) {
        const char *resource = scan->resources.items[r];
        double best = 0;
        for (size_t i = 0; i < count; i++) {
            if (text_equal(scan->store.origins.items[links[i].origin].resource, resource)) {
                best = fmax(best, links[i].score);
            }
        }
        if (best > 0) {
            call_row(scan->store.call,
                     VALUES(value_text(query_text(scan->clues, 1)), value_text(word),
                            value_text(resource), value_real(best)));
        }
    }
}

static bool produce_clue(Call *call, void *state) {
    LinkScan *scan = state;
    if (!query_next(scan->clues)) {
        return false;
    }
    Links links = {0};
    Arena scratch = {0};
    link_store_read(&scan->store, query_int(scan->clues, 0), &links);
    for (size_t first = 0, end = 0; first < links.count && !failed(&call->error); first = end) {
        while (end < links.count && links.items[end].word == links.items[first].word) {
            end++;
        }
        add_word_rows(scan, links.items + first, end - first, &scratch);
    }
    arena_free(&scratch);
    VECTOR_FREE(&links);
    return true;
}

/* word_links → clue, word, resource, score */
void run_word_links(Call *call) {
    const char *clue = call_text(call, 0);
    LinkScan *scan = arena_new(&call->arena, 1, sizeof *scan, &call->error);
    if (!scan || !link_store_open(call, &scan->store)) {
        return;
    }
    scan->resources = text_split(&call->arena, RESOURCE_NAMES, ", ", &call->error);
    int64_t first = clue ? link_store_find_exact(&scan->store, clue) : 0;
    scan->clues = sql_query(
        call,
        "SELECT word_id, word FROM @.link_words WHERE word_id BETWEEN ? AND ? ORDER BY word_id",
        VALUES(value_int(first), value_int(clue ? first : INT64_MAX)));
    call_stream(call, produce_clue, scan);
}
