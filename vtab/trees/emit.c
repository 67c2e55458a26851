#include "emit/emit.h"
#include "tree/seats.h"
#include "vtab/core/options.h"
#include "vtab/trees/callbacks.h"
#include "vtab/trees/storage.h"

/* gdl_emit(tree [, options]) = GDL */
void run_gdl_emit(Call *call) {
    Options given = options_read(call, 1, "players, max_turns, partial");
    EmitOptions options = {
        .players = (int)options_int(&given, "players", 0, 1, MOST_SEATS),
        .max_turns =
            (int)options_int(&given, "max_turns", EMIT_DEFAULT_MAX_TURNS, 1, EMIT_MOST_TURNS),
        .partial = options_bool(&given, "partial", false),
    };
    Tree tree = tree_argument(call, 0);
    call_result(call, value_text(emit_gdl(&tree, options)));
}
