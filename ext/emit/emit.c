#include "emit/emit.h"

#include "base/buffer.h"
#include "emit/mechanics.h"
#include "emit/tallies.h"
#include "tree/check.h"

enum { MOST_FINDINGS_LISTED = 10 };

static bool stops_compiling(Severity severity, EmitOptions options) {
    return severity != SEVERITY_ASSUMED && !(severity == SEVERITY_UNREAD && options.partial);
}

static void refuse_if_unsound(const Findings *findings, EmitOptions options, Error *error) {
    Buffer list = {0};
    size_t count = 0;
    for (size_t i = 0; i < findings->list.count; i++) {
        const Finding *finding = &findings->list.items[i];
        if (stops_compiling(finding->severity, options) && ++count <= MOST_FINDINGS_LISTED) {
            buffer_format(&list, error, "\n  %s: %s", severity_name(finding->severity),
                          finding->message);
        }
    }
    if (count > MOST_FINDINGS_LISTED) {
        buffer_format(&list, error, "\n  and %zu more", count - MOST_FINDINGS_LISTED);
    }
    if (count) {
        error_set(error, "the rules do not yet make a game; see tree_check():%s",
                  buffer_text(&list));
    }
    buffer_free(&list);
}

static void write_preamble(Compiler *compiler, const Findings *findings) {
    const Tree *tree = compiler->tree;
    const char *name = node_text(tree_root(tree), "Game Name");
    name = name ? name : tree->name;
    comment(compiler, "%s, for %d player%s. Compiled by ludolex.", name ? name : "A game",
            compiler->seats.count, compiler->seats.count == 1 ? "" : "s");
    for (size_t i = 0; i < findings->list.count; i++) {
        const Finding *finding = &findings->list.items[i];
        if (finding->severity == SEVERITY_UNREAD) {
            comment(compiler, "LEFT OUT: %s", finding->message);
        }
    }
}

static void write_game(Compiler *compiler) {
    View view = {.sees_moves = true};
    write_roles(compiler);
    write_grid(compiler, &view);
    write_path(compiler);
    write_heaps(compiler);
    write_scores(compiler);
    write_dice(compiler);
    write_round(compiler);
    view = write_turn(compiler, view);
    heading(compiler, "Where the pieces are after a step");
    write_next_grid(compiler, view);
    write_next_path(compiler, view);
    write_next_scores(compiler, view);
    write_counters(compiler, view);
    write_ends(compiler);
    write_digit_tables(compiler);
    write_arithmetic(compiler);
}

const char *emit_gdl(const Tree *tree, EmitOptions options) {
    Findings findings = tree_check(tree, options.players);
    refuse_if_unsound(&findings, options, tree->error);
    if (failed(tree->error)) {
        return "";
    }
    Compiler compiler = {.tree = tree,
                         .options = options,
                         .listing = {.arena = tree->arena, .error = tree->error},
                         .seats = seats_of(tree, options.players),
                         .track = track_of(tree),
                         .grid = grid_size(tree)};
    compiler.kinds = kinds_of(tree, &compiler.seats);
    compiler.shape_rules = shape_rules_of(tree, &compiler.seats);
    if (tree_find(tree, "GenerateRandomNumber")) {
        compiler.dice = dice_of(tree);
    }
    write_preamble(&compiler, &findings);
    write_game(&compiler);
    symbols_free(&compiler.relations);
    listing_prune(&compiler.listing);
    return listing_print(&compiler.listing);
}
