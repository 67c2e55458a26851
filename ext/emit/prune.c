/* Works on names alone. A fluent counts as a relation that `init` and `next` define and `true`
 * reads, so state that nothing sets or nothing reads goes too. */
#include "emit/listing.h"

#include "base/strings.h"

typedef struct {
    bool can_hold, always_holds, is_needed;
} Relation;

/* What a sentence is about. */
typedef struct {
    const char *text;
    Symbol name;
    bool is_fluent, is_negated;
} Mention;

typedef struct {
    Entry *entry;
    Mention head;
    VECTOR(Mention) body;
    bool is_base; /* describes a fluent without making it hold */
} Rule;

typedef struct {
    Symbols names;
    VECTOR(Rule) rules;
    Relation *relations; /* two for each name: the relation, then the fluent */
    Arena arena;
    Error *error;
} Pruner;

static bool skip(const char **text, const char *prefix) {
    bool found = text_starts_with(*text, prefix);
    *text += found ? strlen(prefix) : 0;
    return found;
}

static Mention mention_in(Pruner *pruner, const char *sentence) {
    Mention mention = {.text = sentence};
    const char *rest = sentence;
    mention.is_negated = skip(&rest, "(not ");
    mention.is_fluent = skip(&rest, "(true ") || skip(&rest, "(next ") || skip(&rest, "(init ") ||
                        skip(&rest, "(base ");
    skip(&rest, "(");
    mention.name = symbols_add(&pruner->names, rest, strcspn(rest, " )"), pruner->error);
    return mention;
}

static Relation *relation_of(const Pruner *pruner, Mention mention) {
    return &pruner->relations[(size_t)mention.name * 2 + mention.is_fluent];
}

static void read_rule(Pruner *pruner, Entry *entry) {
    Rule rule = {.entry = entry,
                 .head = mention_in(pruner, entry->text),
                 .is_base = text_starts_with(entry->text, "(base ")};
    for (size_t i = 0; i < entry->body.count; i++) {
        Mention literal = mention_in(pruner, entry->body.items[i]);
        ARENA_PUSH(&pruner->arena, &rule.body, pruner->error, literal);
    }
    ARENA_PUSH(&pruner->arena, &pruner->rules, pruner->error, rule);
}

static bool is_one_of(const Pruner *pruner, Symbol name, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (text_equal(symbols_text(&pruner->names, name), words[i])) {
            return true;
        }
    }
    return false;
}

static bool can_fire(const Pruner *pruner, const Rule *rule) {
    for (size_t i = 0; i < rule->body.count; i++) {
        const Relation *relation = relation_of(pruner, rule->body.items[i]);
        if (rule->body.items[i].is_negated ? relation->always_holds : !relation->can_hold) {
            return false;
        }
    }
    return !rule->entry->is_dropped;
}

static void find_what_can_hold(Pruner *pruner) {
    static const char *const GIVEN[] = {"does", "distinct"};
    for (Symbol name = 0; name < symbols_count(&pruner->names); name++) {
        relation_of(pruner, (Mention){.name = name})->can_hold =
            is_one_of(pruner, name, GIVEN, COUNT_OF(GIVEN));
        relation_of(pruner, (Mention){.name = name, .is_fluent = true})->can_hold = false;
    }
    for (bool has_news = true; has_news;) {
        has_news = false;
        for (size_t i = 0; i < pruner->rules.count; i++) {
            const Rule *rule = &pruner->rules.items[i];
            Relation *head = relation_of(pruner, rule->head);
            if (!head->can_hold && !rule->is_base && can_fire(pruner, rule)) {
                head->can_hold = has_news = true;
            }
        }
    }
}

/* Returns whether this shows that a proposition always holds. */
static bool simplify(Pruner *pruner, Rule *rule) {
    Relation *head = relation_of(pruner, rule->head);
    if (!head->can_hold || !can_fire(pruner, rule)) {
        rule->entry->is_dropped = true;
        return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < rule->body.count; i++) {
        Mention literal = rule->body.items[i];
        const Relation *relation = relation_of(pruner, literal);
        if (literal.is_negated ? relation->can_hold : !relation->always_holds) {
            rule->entry->body.items[kept] = literal.text;
            rule->body.items[kept++] = literal;
        }
    }
    rule->entry->body.count = rule->body.count = kept;
    bool is_news = !kept && rule->head.text[0] != '(' && !head->always_holds;
    head->always_holds = head->always_holds || is_news;
    return is_news;
}

static void drop_what_is_decided(Pruner *pruner) {
    for (bool has_news = true; has_news;) {
        has_news = false;
        find_what_can_hold(pruner);
        for (size_t i = 0; i < pruner->rules.count; i++) {
            has_news |= simplify(pruner, &pruner->rules.items[i]);
        }
    }
}

static bool need_body(Pruner *pruner, const Rule *rule) {
    bool has_news = false;
    for (size_t i = 0; i < rule->body.count; i++) {
        Relation *relation = relation_of(pruner, rule->body.items[i]);
        has_news = has_news || !relation->is_needed;
        relation->is_needed = true;
    }
    return has_news;
}

static void drop_what_is_unread(Pruner *pruner) {
    static const char *const ASKED[] = {"role", "input", "legal", "sees", "terminal", "goal"};
    for (Symbol name = 0; name < symbols_count(&pruner->names); name++) {
        relation_of(pruner, (Mention){.name = name})->is_needed =
            is_one_of(pruner, name, ASKED, COUNT_OF(ASKED));
    }
    for (bool has_news = true; has_news;) {
        has_news = false;
        for (size_t i = pruner->rules.count; i-- > 0;) {
            const Rule *rule = &pruner->rules.items[i];
            if (!rule->entry->is_dropped && relation_of(pruner, rule->head)->is_needed) {
                has_news |= need_body(pruner, rule);
            }
        }
    }
    for (size_t i = 0; i < pruner->rules.count; i++) {
        const Rule *rule = &pruner->rules.items[i];
        rule->entry->is_dropped |= !relation_of(pruner, rule->head)->is_needed;
    }
}

void listing_prune(Listing *listing) {
    Pruner pruner = {.error = listing->error};
    for (size_t i = 0; i < listing->entries.count && !failed(pruner.error); i++) {
        if (listing->entries.items[i].kind == ENTRY_RULE) {
            read_rule(&pruner, &listing->entries.items[i]);
        }
    }
    pruner.relations =
        arena_new(&pruner.arena, symbols_count(&pruner.names) * 2, sizeof(Relation), pruner.error);
    if (pruner.relations) {
        drop_what_is_decided(&pruner);
        drop_what_is_unread(&pruner);
    }
    symbols_free(&pruner.names);
    arena_free(&pruner.arena);
}
