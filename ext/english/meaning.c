#include "english/meaning.h"

#include "base/strings.h"
#include "english/calculate.h"
#include "english/likeness.h"

enum { STATEMENTS_IN_MIND = 12 };

/* What a phrase means. A setting that no node has taken yet travels up the parse, so that a slot
 * is filled from the nearest words. */
typedef struct {
    Texts values;
    Span values_span;
    VECTOR(Attribute) settings;
    Nodes nodes;
    Nodes facts; /* statements of their own, which no enclosing node takes */
} Meaning;

typedef struct {
    const Tree *tree;
    EnglishWords words;
    Context context;
    Nodes made; /* the nodes of this sentence so far */
    Nodes denials;
    Texts acts;
    size_t reading_count;
    const char *fault;
} Interpreter;

/* One rule being applied. */
typedef struct {
    Interpreter *interpreter;
    VECTOR(const Match *) matches; /* in the order of the text */
    Span span;
    uint64_t slots_used;
    const GrammarRule *rule;
    const char *each; /* the value that `$each` stands for, or NULL */
} Scope;

#define PUSH(tree, vector, item) ARENA_PUSH((tree)->arena, vector, (tree)->error, item)

static Span span_over(Span a, Span b) {
    if (!a.start || !b.start) {
        return a.start ? a : b;
    }
    int64_t start = a.start < b.start ? a.start : b.start;
    int64_t end = a.start + a.length > b.start + b.length ? a.start + a.length : b.start + b.length;
    return (Span){start, end - start};
}

static void add_nodes(const Tree *tree, Nodes *to, Nodes more) {
    for (size_t i = 0; i < more.count; i++) {
        PUSH(tree, to, more.items[i]);
    }
}

static void add_value(const Tree *tree, Meaning *to, const char *value, Span span) {
    PUSH(tree, &to->values, value);
    to->values_span = span_over(to->values_span, span);
}

static void add_all_but_values(const Tree *tree, Meaning *to, Meaning more) {
    for (size_t i = 0; i < more.settings.count; i++) {
        PUSH(tree, &to->settings, more.settings.items[i]);
    }
    add_nodes(tree, &to->nodes, more.nodes);
    add_nodes(tree, &to->facts, more.facts);
}

static void add_all(const Tree *tree, Meaning *to, Meaning more) {
    for (size_t i = 0; i < more.values.count; i++) {
        add_value(tree, to, more.values.items[i], more.values_span);
    }
    add_all_but_values(tree, to, more);
}

static bool is_field(const char *name) {
    return *name >= 'a' && *name <= 'z';
}

/* Gives the setting to the first node, from `node` down, that has such an attribute. */
static bool offer(Interpreter *interpreter, Node *node, Attribute setting) {
    if (!is_field(setting.name) && !mechanic_attribute(node->schema, setting.name)) {
        for (size_t i = 0; i < node->children.count; i++) {
            if (offer(interpreter, node->children.items[i], setting)) {
                return true;
            }
        }
        return false;
    }
    const Tree *tree = interpreter->tree;
    const Attribute *present = node_attribute(node, setting.name);
    if (!present || present->assumed) {
        notation_set(tree, node, setting);
    } else if (!setting.assumed &&
               !values_agree(tree, node, setting.name, present->value, setting.value)) {
        interpreter->fault =
            arena_format(tree->arena, tree->error, "it gives %s of %s as both %s and %s",
                         setting.name, node->mechanic, present->value, setting.value);
    }
    return true;
}

static void attach_settings(Interpreter *interpreter, Meaning *meaning, Nodes nodes) {
    size_t kept = 0;
    for (size_t i = 0; i < meaning->settings.count; i++) {
        bool taken = false;
        for (size_t j = 0; j < nodes.count; j++) {
            taken = offer(interpreter, nodes.items[j], meaning->settings.items[i]) || taken;
        }
        if (!taken) {
            meaning->settings.items[kept++] = meaning->settings.items[i];
        }
    }
    meaning->settings.count = kept;
}

static void refuse_loose_settings(Interpreter *interpreter, Meaning meaning) {
    if (meaning.settings.count > 0 && !interpreter->fault) {
        const Tree *tree = interpreter->tree;
        interpreter->fault =
            arena_format(tree->arena, tree->error, "no rule that it states can have a %s of %s",
                         meaning.settings.items[0].name, meaning.settings.items[0].value);
    }
}

static Meaning phrase_meaning(Interpreter *interpreter, const Phrase *phrase);
static Meaning forms_meaning(Scope *scope, Forms forms);

/* A literal word, `$word` for the first word matched, or `$SYMBOL`. */
static Meaning word_meaning(Scope *scope, const char *word) {
    const Tree *tree = scope->interpreter->tree;
    Meaning meaning = {0};
    if (word[0] != '$') {
        add_value(tree, &meaning, word, scope->span);
        return meaning;
    }
    if (scope->each && text_equal(word, "$each")) {
        add_value(tree, &meaning, scope->each, scope->span);
    }
    for (size_t i = 0; i < scope->matches.count; i++) {
        const Match *match = scope->matches.items[i];
        if (match->spelling && text_equal(word, "$word") && meaning.values.count == 0) {
            add_value(tree, &meaning, match->spelling,
                      scope->interpreter->words.items[match->first].span);
        } else if (match->phrase && text_equal(match->slot->label, word + 1)) {
            add_all(tree, &meaning, phrase_meaning(scope->interpreter, match->phrase));
            scope->slots_used |= UINT64_C(1) << (match->slot - scope->rule->slots.items);
        }
    }
    return meaning;
}

static Meaning setting_meaning(Scope *scope, const Form *form) {
    const Tree *tree = scope->interpreter->tree;
    Meaning meaning =
        form->word ? word_meaning(scope, form->word) : forms_meaning(scope, form->forms);
    if (meaning.values.count > 0) {
        Attribute setting = {form->name, text_join(tree->arena, meaning.values, ",", tree->error),
                             scope->span, meaning.values_span, form->assumed};
        PUSH(tree, &meaning.settings, setting);
    }
    meaning.values.count = 0;
    return meaning;
}

/* Where a node takes one such child and is given several, as in "wins by A or by B", there is a
 * node for each. Children that it cannot take stay beside it. */
static Meaning node_meaning(Scope *scope, const Form *form) {
    const Tree *tree = scope->interpreter->tree;
    Meaning inner = forms_meaning(scope, form->forms);
    Node *node = node_new(tree, form->name, scope->interpreter->context.origin);
    if (!node) {
        return (Meaning){0};
    }
    node->span = scope->span;
    PUSH(tree, &scope->interpreter->made, node);
    Nodes rivals = {0};
    Nodes misfits = {0};
    for (size_t i = 0; i < inner.nodes.count; i++) {
        Node *child = inner.nodes.items[i];
        const ChildSchema *slot = mechanic_slot(node->schema, child->schema);
        if (slot && (slot->most > 1 || !node_child(node, slot->child))) {
            node_append(tree, node, child);
        } else {
            PUSH(tree, slot ? &rivals : &misfits, child);
        }
    }
    Meaning meaning = {.settings = inner.settings, .facts = inner.facts};
    PUSH(tree, &meaning.nodes, node);
    attach_settings(scope->interpreter, &meaning, meaning.nodes);
    for (size_t i = 0; i < rivals.count; i++) {
        Node *twin = node_copy(tree, node);
        node_detach(node_child(twin, mechanic_slot(node->schema, rivals.items[i]->schema)->child));
        node_insert(tree, twin, 0, rivals.items[i]);
        PUSH(tree, &meaning.nodes, twin);
    }
    add_nodes(tree, &meaning.nodes, misfits);
    return failed(tree->error) ? (Meaning){0} : meaning;
}

static bool is_any_of(const Node *node, Texts mechanics) {
    for (size_t i = 0; i < mechanics.count; i++) {
        if (node_is(node, mechanics.items[i])) {
            return true;
        }
    }
    return false;
}

static const Node *last_among(Nodes nodes, Texts mechanics) {
    for (size_t i = nodes.count; i-- > 0;) {
        if (is_any_of(nodes.items[i], mechanics)) {
            return nodes.items[i];
        }
    }
    return NULL;
}

/* The node of one of these mechanics or classes that was spoken of last, or NULL. */
static const Node *latest(const Interpreter *interpreter, Texts mechanics) {
    const Tree *tree = interpreter->tree;
    Texts earlier = interpreter->context.earlier;
    const Node *found = last_among(interpreter->made, mechanics);
    for (size_t back = 1; !found && back <= earlier.count && back <= STATEMENTS_IN_MIND; back++) {
        const Node *statement = notation_node(tree, earlier.items[earlier.count - back]);
        found = last_among(node_find_all(tree, statement, NULL), mechanics);
    }
    return found ? found : last_among(tree_find_all(tree, NULL), mechanics);
}

/* (latest A B) is the mechanic of whichever was spoken of last. */
static Meaning latest_meaning(Scope *scope, Texts mechanics) {
    const Node *node = latest(scope->interpreter, mechanics);
    Meaning meaning = {0};
    if (node) {
        add_value(scope->interpreter->tree, &meaning, node->mechanic, scope->span);
    }
    return meaning;
}

/* (earlier Mechanic) is a copy of that node, and (earlier Mechanic Attribute) its value. */
static Meaning earlier_meaning(Scope *scope, Texts operands) {
    const Tree *tree = scope->interpreter->tree;
    const Node *node =
        latest(scope->interpreter, (Texts){.items = operands.items, .count = operands.count > 0});
    Meaning meaning = {0};
    if (node && operands.count > 1) {
        const Attribute *attribute = node_attribute(node, operands.items[1]);
        if (attribute) {
            add_value(tree, &meaning, attribute->value, scope->span);
        }
    } else if (node) {
        Node *copy = node_copy(tree, node);
        Nodes parts = node_find_all(tree, copy, NULL);
        for (size_t i = 0; i < parts.count; i++) {
            parts.items[i]->origin = scope->interpreter->context.origin;
            parts.items[i]->span = scope->span;
        }
        add_nodes(tree, &meaning.nodes, (Nodes){.items = &copy, .count = copy != NULL});
    }
    return meaning;
}

/* (block column row column row) is a Squares node for each square between the two corners. */
static Meaning block_meaning(Scope *scope, Texts operands) {
    const Tree *tree = scope->interpreter->tree;
    Texts columns = {0};
    Texts rows = {0};
    if (operands.count == 4) {
        const char *ends[] = {operands.items[0], operands.items[2], operands.items[1],
                              operands.items[3]};
        columns = calculate(tree, "range", (Texts){.items = ends, .count = 2},
                            &scope->interpreter->fault);
        rows = calculate(tree, "range", (Texts){.items = ends + 2, .count = 2},
                         &scope->interpreter->fault);
    }
    Meaning meaning = {0};
    for (size_t i = 0; i < columns.count * rows.count && !failed(tree->error); i++) {
        Node *square = node_new(tree, "Squares", scope->interpreter->context.origin);
        if (square) {
            square->span = scope->span;
            node_set(tree, square, "Column", columns.items[i / rows.count]);
            node_set(tree, square, "Row", rows.items[i % rows.count]);
            PUSH(tree, &meaning.nodes, square);
        }
    }
    return meaning;
}

/* (case subject value form value form ... [otherwise]); a subject with no value is `none`. */
static Meaning case_meaning(Scope *scope, Forms forms) {
    Texts subject =
        forms_meaning(scope, (Forms){.items = forms.items, .count = forms.count > 0}).values;
    size_t at = 1;
    while (at + 1 < forms.count &&
           !text_equal(forms.items[at].word, subject.count ? subject.items[0] : "none")) {
        at += 2;
    }
    at += at + 1 < forms.count;
    return at < forms.count ? forms_meaning(scope, (Forms){.items = &forms.items[at], .count = 1})
                            : (Meaning){0};
}

/* Every `either` in a sentence takes the same one of its forms, or its last if it has too few. */
static Meaning either_meaning(Scope *scope, Forms forms) {
    Interpreter *interpreter = scope->interpreter;
    if (forms.count == 0) {
        return (Meaning){0};
    }
    if (forms.count > interpreter->reading_count) {
        interpreter->reading_count = forms.count;
    }
    size_t reading = interpreter->context.reading;
    Form *chosen = &forms.items[reading < forms.count ? reading : forms.count - 1];
    return forms_meaning(scope, (Forms){.items = chosen, .count = 1});
}

/* (each list forms...) gives the forms once for each value of the list. */
static Meaning each_meaning(Scope *scope, Forms forms) {
    Meaning meaning = forms_meaning(scope, (Forms){.items = forms.items, .count = forms.count > 0});
    Texts values = meaning.values;
    meaning.values = (Texts){0};
    for (size_t i = 0; i < values.count; i++) {
        scope->each = values.items[i];
        add_all(scope->interpreter->tree, &meaning,
                forms_meaning(scope, (Forms){.items = forms.items + 1, .count = forms.count - 1}));
    }
    scope->each = NULL;
    return meaning;
}

static Meaning operator_meaning(Scope *scope, const Form *form) {
    const Tree *tree = scope->interpreter->tree;
    if (text_equal(form->name, "either")) {
        return either_meaning(scope, form->forms);
    }
    if (text_equal(form->name, "case")) {
        return case_meaning(scope, form->forms);
    }
    if (text_equal(form->name, "each")) {
        return each_meaning(scope, form->forms);
    }
    Meaning inner = forms_meaning(scope, form->forms);
    if (text_equal(form->name, "all")) {
        return inner;
    }
    if (text_equal(form->name, "block")) {
        return block_meaning(scope, inner.values);
    }
    if (text_equal(form->name, "latest")) {
        return latest_meaning(scope, inner.values);
    }
    if (text_equal(form->name, "earlier")) {
        return earlier_meaning(scope, inner.values);
    }
    if (text_equal(form->name, "act")) {
        for (size_t i = 0; i < inner.values.count; i++) {
            PUSH(tree, &scope->interpreter->acts, inner.values.items[i]);
        }
        return (Meaning){0};
    }
    if (text_equal(form->name, "without")) {
        attach_settings(scope->interpreter, &inner, inner.nodes);
        add_nodes(tree, &scope->interpreter->denials, inner.nodes);
        return (Meaning){0};
    }
    if (text_equal(form->name, "drop")) {
        return (Meaning){0};
    }
    if (text_equal(form->name, "refuse")) {
        scope->interpreter->fault = text_join(tree->arena, inner.values, " ", tree->error);
        return (Meaning){0};
    }
    if (text_equal(form->name, "expect")) {
        if (inner.values.count == 3 && !text_equal(inner.values.items[0], inner.values.items[1])) {
            scope->interpreter->fault = inner.values.items[2];
        }
        return (Meaning){0};
    }
    if (text_equal(form->name, "fact")) {
        attach_settings(scope->interpreter, &inner, inner.nodes);
        refuse_loose_settings(scope->interpreter, inner);
        add_nodes(tree, &inner.facts, inner.nodes);
        return (Meaning){.facts = inner.facts};
    }
    inner.values = calculate(tree, form->name, inner.values, &scope->interpreter->fault);
    return inner;
}

static Meaning forms_meaning(Scope *scope, Forms forms) {
    Meaning meaning = {0};
    for (size_t i = 0; i < forms.count; i++) {
        const Form *form = &forms.items[i];
        add_all(scope->interpreter->tree, &meaning,
                form->kind == FORM_WORD      ? word_meaning(scope, form->word)
                : form->kind == FORM_SETTING ? setting_meaning(scope, form)
                : is_field(form->name)       ? operator_meaning(scope, form)
                                             : node_meaning(scope, form));
    }
    return meaning;
}

/* What the rule's meaning does not mention passes through it, so that nothing said is lost. */
static Meaning phrase_meaning(Interpreter *interpreter, const Phrase *phrase) {
    const Tree *tree = interpreter->tree;
    const EnglishWord *words = interpreter->words.items;
    Scope scope = {.interpreter = interpreter,
                   .span = span_over(words[phrase->first].span, words[phrase->end - 1].span),
                   .rule = phrase->rule};
    Meaning meaning = {0};
    if (!phrase->rule) {
        if (phrase->value) {
            add_value(tree, &meaning, phrase->value, scope.span);
        }
        return meaning;
    }
    for (const Match *match = phrase->last_match; match; match = match->earlier) {
        if (PUSH(tree, &scope.matches, match)) {
            memmove(scope.matches.items + 1, scope.matches.items,
                    (scope.matches.count - 1) * sizeof match);
            scope.matches.items[0] = match;
        }
    }
    meaning = forms_meaning(&scope, phrase->rule->meaning);
    for (size_t i = 0; i < scope.matches.count; i++) {
        const Match *match = scope.matches.items[i];
        if (match->phrase &&
            !(scope.slots_used >> (match->slot - phrase->rule->slots.items) & 1U)) {
            (phrase->rule->has_meaning ? add_all_but_values : add_all)(
                tree, &meaning, phrase_meaning(interpreter, match->phrase));
        }
    }
    attach_settings(interpreter, &meaning, meaning.nodes);
    return meaning;
}

/* Moves what fits the subject of a question out of the answer's meaning, into a node like it. */
static Node *take_for_subject(Interpreter *interpreter, Meaning *meaning) {
    const Tree *tree = interpreter->tree;
    Node *node = node_new(tree, interpreter->context.subject, interpreter->context.origin);
    if (!node) {
        return NULL;
    }
    Nodes others = {0};
    for (size_t i = 0; i < meaning->nodes.count; i++) {
        Node *child = meaning->nodes.items[i];
        if (mechanic_slot(node->schema, child->schema)) {
            node_append(tree, node, child);
        } else {
            PUSH(tree, &others, child);
        }
    }
    meaning->nodes = others;
    attach_settings(interpreter, meaning, (Nodes){.items = &node, .count = 1});
    return node->attributes.count || node->children.count ? node : NULL;
}

Reading meaning_of(const Tree *scratch, const Phrase *parse, EnglishWords words, Context context) {
    Interpreter interpreter = {
        .tree = scratch, .words = words, .context = context, .reading_count = 1};
    Meaning meaning = phrase_meaning(&interpreter, parse);
    Node *about_subject = context.subject ? take_for_subject(&interpreter, &meaning) : NULL;
    refuse_loose_settings(&interpreter, meaning);
    add_nodes(scratch, &meaning.facts, meaning.nodes);
    return (Reading){.statements = meaning.facts,
                     .denials = interpreter.denials,
                     .about_subject = about_subject,
                     .values = meaning.values,
                     .acts = interpreter.acts,
                     .reading_count = interpreter.reading_count,
                     .fault = interpreter.fault};
}

void remember_statements(const Tree *tree, Nodes statements, Texts *earlier) {
    for (size_t i = 0; i < statements.count; i++) {
        PUSH(tree, earlier, notation_text(tree, statements.items[i]));
    }
}
