#include "vtab/words/clue_list.h"

#include "base/strings.h"
#include "ghigliottina/ranking.h"
#include "text/normalize.h"
#include "vtab/core/query.h"
#include "vtab/words/calls.h"

enum { LONGEST_CLUE = 200 };

static Texts split_json(Call *call, const char *json) {
    Values given = VALUES(value_text(json));
    if (!sql_int(call, "SELECT json_valid(?)", given, 0)) {
        error_set(&call->error, "clues starts like JSON but is not valid JSON");
    }
    Texts clues = {0};
    for (Query *query = sql_query(call, "SELECT value, type, typeof(key) FROM json_each(?)", given);
         query_next(query);) {
        const char *type = query_text(query, 1);
        if (!text_equal(query_text(query, 2), "integer") ||
            !(text_equal(type, "text") || text_equal(type, "integer") ||
              text_equal(type, "real"))) {
            error_set(&call->error, "clues in JSON must be an array of texts or numbers");
        }
        ARENA_PUSH(&call->arena, &clues, &call->error, query_copy(query, 0, &call->arena));
    }
    return failed(&call->error) ? (Texts){0} : clues;
}

/* Like strcspn(), but passes over whatever stands in double quotes. */
static const char *find_mark(const char *text, const char *marks) {
    for (; *text && !strchr(marks, *text); text++) {
        const char *closing = *text == '"' ? strchr(text + 1, '"') : NULL;
        text = closing ? closing : text;
    }
    return text;
}

/* Up to two letters and a full stop, which belong with the next word. */
static bool is_abbreviation(const char *start, const char *end) {
    return end - start <= 3 && end > start && end[-1] == '.';
}

/* Normalised. A blank, a dash or the like is no clue. */
static Texts split_at(Call *call, const char *text, const char *marks) {
    Arena *arena = &call->arena;
    Texts pieces = {0};
    for (const char *start = text, *end = text; *start; start = end + (*end != '\0')) {
        end = find_mark(start, marks);
        if (*end == ' ' && is_abbreviation(start, end)) {
            end = find_mark(end + 1, marks);
        }
        const char *piece = text_normalize(
            arena, arena_slice(arena, start, (size_t)(end - start), &call->error), &call->error);
        if (piece[strspn(piece, "-|/+&")]) {
            ARENA_PUSH(arena, &pieces, &call->error, piece);
        }
    }
    return pieces;
}

/* By the first kind of mark that parts the text. A single slash among spaces is rather a part of
 * its clue, as in `ac/dc`. */
static Texts split_text(Call *call, const char *text) {
    Texts pieces = split_at(call, text, ",;\r\n");
    if (pieces.count != 1) {
        return pieces;
    }
    Texts by_slashes = split_at(call, pieces.items[0], "/|");
    Texts by_spaces = split_at(call, pieces.items[0], " ");
    return by_slashes.count > 2 || by_spaces.count == 1 ? by_slashes : by_spaces;
}

static const char *unquoted(Call *call, const char *piece) {
    bool is_quoted = *piece == '"' && strchr(piece + 1, '"') == piece + strlen(piece) - 1;
    return is_quoted ? arena_slice(&call->arena, piece + 1, strlen(piece) - 2, &call->error)
                     : piece;
}

/* A repeated clue counts once. */
static Texts distinct_clues(Call *call, Texts pieces) {
    Texts clues = {0};
    for (size_t i = 0; i < pieces.count; i++) {
        const char *clue =
            text_normalize(&call->arena, unquoted(call, pieces.items[i]), &call->error);
        if (*clue && (clues.count > MOST_CLUES || !texts_contain(clues, clue))) {
            ARENA_PUSH(&call->arena, &clues, &call->error, clue);
        }
    }
    return clues;
}

Texts clues_split(Call *call, const char *typed) {
    char first = typed[strspn(typed, " \t\r\n")];
    bool is_json = first == '[' || first == '{';
    Texts clues = distinct_clues(call, is_json ? split_json(call, typed) : split_text(call, typed));
    if (clues.count < 1 || clues.count > MOST_CLUES) {
        error_set(&call->error, "there must be 1 to %d clues, not %zu", MOST_CLUES, clues.count);
    }
    for (size_t i = 0; i < clues.count; i++) {
        if (strlen(clues.items[i]) > LONGEST_CLUE) {
            error_set(&call->error, "clue %zu is longer than %d bytes", i + 1, LONGEST_CLUE);
        }
    }
    return failed(&call->error) ? (Texts){0} : clues;
}

void clues_give(Call *call, Texts clues) {
    Buffer json = {0};
    for (size_t i = 0; i < clues.count; i++) {
        buffer_add_char(&json, i ? ',' : '[', &call->error);
        buffer_add_json(&json, clues.items[i], &call->error);
    }
    buffer_add_char(&json, ']', &call->error);
    call_result(call, value_text(buffer_finish(&json, &call->arena, &call->error)));
}

/* ghigliottina_clues(clues) = the clues, as a JSON array */
void run_ghigliottina_clues(Call *call) {
    clues_give(call, clues_split(call, call_text(call, 0)));
}
