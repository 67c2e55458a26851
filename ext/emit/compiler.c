#include "emit/compiler.h"

#include "base/strings.h"

enum { MOST_NAME_BYTES = 30 };

static const char *format_list(Compiler *compiler, const char *format, va_list arguments) {
    return arena_format_list(compiler->tree->arena, compiler->tree->error, format, arguments);
}

void rule(Compiler *compiler, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    listing_add_rule(&compiler->listing, format_list(compiler, format, arguments));
    va_end(arguments);
}

void heading(Compiler *compiler, const char *title) {
    listing_add_remark(&compiler->listing, ENTRY_HEADING, title);
}

void comment(Compiler *compiler, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    listing_add_remark(&compiler->listing, ENTRY_COMMENT, format_list(compiler, format, arguments));
    va_end(arguments);
}

const char *phrase(Compiler *compiler, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_list(compiler, format, arguments);
    va_end(arguments);
    return text;
}

const char *plain_word(Compiler *compiler, const char *name) {
    char word[MOST_NAME_BYTES + 1] = {0};
    size_t length = 0;
    for (; name && *name && length < MOST_NAME_BYTES; name++) {
        int letter = *name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name;
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            word[length++] = (char)letter;
        }
    }
    return word[0] >= 'a' ? phrase(compiler, "%s", word) : "";
}

void write_range(Compiler *compiler, const char *relation, int least, int most) {
    for (int number = least; number <= most && !failed(compiler->tree->error); number++) {
        rule(compiler, "(%s %d)", relation, number);
    }
}

const char *fluent_name(Compiler *compiler, View view, Fluent which) {
    static const char *const NAMES[FLUENT_COUNT] = {[FLUENT_CELL] = "cell",
                                                    [FLUENT_KIND] = "kind",
                                                    [FLUENT_STOCK] = "stock",
                                                    [FLUENT_SPARE] = "spare",
                                                    [FLUENT_UNPLACED] = "unplaced",
                                                    [FLUENT_AT] = "at",
                                                    [FLUENT_MOVED] = "moved",
                                                    [FLUENT_SENT_BACK] = "sent_back",
                                                    [FLUENT_UNSPENT] = "unspent",
                                                    [FLUENT_SCORE] = "score",
                                                    [FLUENT_TURN_TOTAL] = "turn_total"};
    int version = view.versions[which];
    return version ? phrase(compiler, "%s_%d", NAMES[which], version) : NAMES[which];
}

const char *fluent(Compiler *compiler, View view, Fluent which, const char *arguments) {
    const char *name = fluent_name(compiler, view, which);
    return view.versions[which] ? phrase(compiler, "(%s %s)", name, arguments)
                                : phrase(compiler, "(true (%s %s))", name, arguments);
}

Definition relation_for(Compiler *compiler, const char *stem, const Node *node, View view) {
    const char *key =
        phrase(compiler, "%s %p %d %d", stem, (const void *)node, view.sees_moves, view.guess);
    for (size_t i = 0; i < FLUENT_COUNT; i++) {
        key = phrase(compiler, "%s %d", key, view.versions[i]);
    }
    size_t known = symbols_count(&compiler->relations);
    Symbol number = symbols_add(&compiler->relations, key, strlen(key), compiler->tree->error);
    return (Definition){phrase(compiler, "%s_%u", stem, number + 1), number == known};
}

int small_int(const Node *node, const char *name, int fallback) {
    return (int)node_int(node, name, fallback);
}

/* The role that the node's Player names. NULL for a seat that nobody takes. */
static const char *role_named(const Compiler *compiler, const Node *node) {
    return compiler->roles[seat_named(&compiler->seats, node_text(node, "Player"))];
}

const char *players_meant(Compiler *compiler, const Node *node) {
    if (!node_text(node, "Player")) {
        return "(player ?p)";
    }
    const char *role = role_named(compiler, node);
    return role ? phrase(compiler, "(same ?p %s)", role) : "(player ?p) never";
}

void need_numbers(Compiler *compiler, int number) {
    if (number > compiler->largest_number) {
        compiler->largest_number = number;
    }
}

void need_sums(Compiler *compiler, int addend, int sum) {
    need_numbers(compiler, addend > sum ? addend : sum);
    if (addend > compiler->largest_addend) {
        compiler->largest_addend = addend;
    }
}

void write_arithmetic(Compiler *compiler) {
    heading(compiler, "Arithmetic");
    comment(compiler, "Counting.");
    for (int number = 0; number < compiler->largest_number && !failed(compiler->tree->error);
         number++) {
        rule(compiler, "(succ %d %d)", number, number + 1);
    }
    comment(compiler, "Sums, as far as this game needs them.");
    write_range(compiler, "addend", 1, compiler->largest_addend);
    rule(compiler, "(plus 0 0 0)");
    rule(compiler, "(plus ?b 0 ?b) (succ ?a ?b)");
    rule(compiler, "(plus ?a ?c ?t) (addend ?c) (succ ?b ?c) (plus ?a ?b ?s) (succ ?s ?t)");
}
