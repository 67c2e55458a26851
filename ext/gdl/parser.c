#include "gdl/parser.h"

#include "base/strings.h"
#include "gdl/kif.h"
#include "gdl/limits.h"

/* No word of KIF holds a space, so no game can use this name. */
static const char TUPLE_NAME[] = "any of";

typedef VECTOR(Literal) Conjunction;
typedef VECTOR(Conjunction) Alternatives;

typedef struct {
    Program *program;
    GdlFindings *findings;
    Error *error;
    size_t total_literals;

    /* Of the rule being read. */
    Arena scratch;
    Texts variables;
    size_t copied_literals;
    bool is_refused;
} Parser;

#define REFUSE(parser, code, line, ...)                                                            \
    ((parser)->is_refused = true,                                                                  \
     gdl_findings_add((parser)->findings, GDL_ERROR, code, line, (parser)->error, __VA_ARGS__))

static bool has_stopped(const Parser *parser) {
    return parser->is_refused || failed(parser->error);
}

static bool is_word(const Syntax *syntax, const char *word) {
    return text_equal(syntax->word, word);
}

static bool is_connective(const Syntax *syntax) {
    return is_word(syntax, "<=") || is_word(syntax, "not") || is_word(syntax, "or") ||
           is_word(syntax, "distinct");
}

static Term read_variable(Parser *parser, const Syntax *syntax) {
    size_t number = 0;
    while (number < parser->variables.count && !is_word(syntax, parser->variables.items[number])) {
        number++;
    }
    if (number >= GDL_MOST_VARIABLES) {
        REFUSE(parser, "limit", syntax->line, "a rule passes the limit of %d variables; split it",
               GDL_MOST_VARIABLES);
    } else if (number == parser->variables.count) {
        Arena *arena = &parser->program->arena;
        ARENA_PUSH(arena, &parser->variables, parser->error,
                   arena_text(arena, syntax->word, parser->error));
    }
    return TERM_VARIABLE | (Term)number;
}

/* Turns the error of a term past a limit into a finding. Not inlined, to keep the copy of the
 * error out of the recursion's frames. */
__attribute__((noinline)) static void report_limit(Parser *parser, uint32_t line) {
    Error cause = *parser->error;
    *parser->error = (Error){0};
    REFUSE(parser, "limit", line, "%s; make it smaller", cause.message);
}

static Term add_term(Parser *parser, const char *word, const Term *arguments, size_t arity,
                     uint32_t line) {
    Symbol name = symbols_add(&parser->program->names, word, strlen(word), parser->error);
    if (has_stopped(parser)) {
        return NO_TERM;
    }
    Term term = terms_add(&parser->program->terms, name, arguments, arity, parser->error);
    if (parser->error->code == ERROR_INVALID) {
        report_limit(parser, line);
    }
    return term;
}

static Term read_term(Parser *parser, const Syntax *syntax) {
    if (syntax_is_variable(syntax)) {
        return read_variable(parser, syntax);
    }
    if (is_connective(syntax)) {
        REFUSE(parser, "misplaced_keyword", syntax->line,
               "%s cannot be a fact, a head or part of a term; %s", syntax->word,
               is_word(syntax, "<=") ? "look for a missing ) before it"
                                     : "move it to a rule's body, or use another name");
    }
    Term *arguments = arena_new(&parser->scratch, syntax->count, sizeof(Term), parser->error);
    for (size_t i = 0; i < syntax->count && !has_stopped(parser); i++) {
        arguments[i] = read_term(parser, &syntax->items[i]);
    }
    return add_term(parser, syntax->word, arguments, syntax->count, syntax->line);
}

static bool has_arity(Parser *parser, const Syntax *syntax, uint32_t arity) {
    if (syntax->count != arity) {
        REFUSE(parser, "arity", syntax->line, "%s has %u argument%s here; give it %u", syntax->word,
               syntax->count, syntax->count == 1 ? "" : "s", arity);
    }
    return syntax->count == arity;
}

static Literal read_sentence(Parser *parser, const Syntax *syntax, LiteralKind kind) {
    Program *program = parser->program;
    Symbol name = symbols_find(&program->names, syntax->word, strlen(syntax->word));
    if (syntax_is_variable(syntax)) {
        REFUSE(parser, "syntax", syntax->line,
               "the variable %s cannot stand for a sentence; put it inside one, as in (true %s)",
               syntax->word, syntax->word);
    } else if (name < KEYWORD_BASE) { /* older games use `base` and `input` as they please */
        has_arity(parser, syntax, program->relations.items[name].arity);
    }
    Literal literal = {.kind = kind, .term = read_term(parser, syntax), .line = syntax->line};
    if (!has_stopped(parser)) {
        literal.relation = program_relation(program, literal.term, syntax->line, parser->error);
    }
    return literal;
}

static Alternatives only(Parser *parser, Literal literal) {
    Conjunction conjunction = {0};
    Alternatives alternatives = {0};
    ARENA_PUSH(&parser->scratch, &conjunction, parser->error, literal);
    ARENA_PUSH(&parser->scratch, &alternatives, parser->error, conjunction);
    return alternatives;
}

static void add_alternative(Parser *parser, Alternatives *all, Conjunction one, uint32_t line) {
    if (all->count >= GDL_MOST_ALTERNATIVES) {
        REFUSE(parser, "limit", line,
               "with each `or` multiplied out, this rule passes the limit of %d alternatives; "
               "give some of them a relation of their own",
               GDL_MOST_ALTERNATIVES);
    }
    ARENA_PUSH(&parser->scratch, all, parser->error, one);
}

static void append(Parser *parser, Conjunction *whole, Conjunction part, uint32_t line) {
    parser->copied_literals += part.count;
    if (whole->count + part.count > GDL_MOST_LITERALS ||
        parser->copied_literals > GDL_MOST_TOTAL_LITERALS) {
        REFUSE(parser, "limit", line,
               "a rule passes the limit of %d literals, or %d with each `or` multiplied out; "
               "split it",
               GDL_MOST_LITERALS, GDL_MOST_TOTAL_LITERALS);
    }
    for (size_t i = 0; i < part.count && !has_stopped(parser); i++) {
        ARENA_PUSH(&parser->scratch, whole, parser->error, part.items[i]);
    }
}

/* Each of `left` with each of `right`. The last pairing extends `left`'s own list in place. */
static Alternatives multiply(Parser *parser, Alternatives left, Alternatives right, uint32_t line) {
    Alternatives product = {0};
    for (size_t i = 0; i < left.count; i++) {
        for (size_t j = 0; j < right.count && !has_stopped(parser); j++) {
            Conjunction both = {0};
            if (j + 1 == right.count) {
                both = left.items[i];
            } else {
                append(parser, &both, left.items[i], line);
            }
            append(parser, &both, right.items[j], line);
            add_alternative(parser, &product, both, line);
        }
    }
    return product;
}

static Alternatives read_condition(Parser *parser, const Syntax *syntax, bool is_negated);

static Alternatives read_all(Parser *parser, const Syntax *parts, size_t count, bool is_negated) {
    Alternatives all = {0};
    ARENA_PUSH(&parser->scratch, &all, parser->error, (Conjunction){0});
    for (size_t i = 0; i < count && !has_stopped(parser); i++) {
        all = multiply(parser, all, read_condition(parser, &parts[i], is_negated), parts[i].line);
    }
    return all;
}

static bool are_all_distinct(Alternatives any) {
    bool all = any.count > 1;
    for (size_t i = 0; all && i < any.count; i++) {
        all = any.items[i].count == 1 && any.items[i].items[0].kind == LITERAL_DISTINCT;
    }
    return all;
}

/* "a differs from b, or c from d" is "(a c) differs from (b d)": one rule instead of two. */
static Alternatives merge_distinct(Parser *parser, Alternatives any) {
    Term *sides = arena_new(&parser->scratch, any.count * 2, sizeof(Term), parser->error);
    if (!sides) {
        return any;
    }
    for (size_t i = 0; i < any.count; i++) {
        sides[i] = any.items[i].items[0].term;
        sides[any.count + i] = any.items[i].items[0].other;
    }
    Literal merged = any.items[0].items[0];
    merged.term = add_term(parser, TUPLE_NAME, sides, any.count, merged.line);
    merged.other = add_term(parser, TUPLE_NAME, sides + any.count, any.count, merged.line);
    return only(parser, merged);
}

static Alternatives read_any(Parser *parser, const Syntax *parts, size_t count, bool is_negated) {
    Alternatives any = {0};
    for (size_t i = 0; i < count && !has_stopped(parser); i++) {
        Alternatives part = read_condition(parser, &parts[i], is_negated);
        for (size_t j = 0; j < part.count; j++) {
            add_alternative(parser, &any, part.items[j], parts[i].line);
        }
    }
    return !has_stopped(parser) && are_all_distinct(any) ? merge_distinct(parser, any) : any;
}

static Alternatives read_distinct(Parser *parser, const Syntax *syntax, bool is_negated) {
    Literal literal = {.kind = is_negated ? LITERAL_SAME : LITERAL_DISTINCT, .line = syntax->line};
    if (has_arity(parser, syntax, 2)) {
        literal.term = read_term(parser, &syntax->items[0]);
        literal.other = read_term(parser, &syntax->items[1]);
    }
    return only(parser, literal);
}

/* The condition in disjunctive normal form. */
static Alternatives read_condition(Parser *parser, const Syntax *syntax, bool is_negated) {
    bool is_and = is_word(syntax, "and") && syntax->count > 0;
    if (is_and || (is_negated && is_connective(syntax))) {
        gdl_findings_add(parser->findings, GDL_WARNING, "nonstandard", syntax->line, parser->error,
                         "other reasoners may refuse (%s%s ...)%s; give it a relation of its own",
                         is_and ? "" : "not (", syntax->word, is_and ? "" : ")");
    }
    if (is_word(syntax, "not")) {
        return has_arity(parser, syntax, 1) ? read_condition(parser, syntax->items, !is_negated)
                                            : (Alternatives){0};
    }
    if (is_and || is_word(syntax, "or")) {
        return (is_and != is_negated ? read_all : read_any)(parser, syntax->items, syntax->count,
                                                            is_negated);
    }
    if (is_word(syntax, "distinct")) {
        return read_distinct(parser, syntax, is_negated);
    }
    return only(parser, read_sentence(parser, syntax, is_negated ? LITERAL_FAILS : LITERAL_HOLDS));
}

static void read_rule(Parser *parser, const Syntax *syntax) {
    bool is_rule = is_word(syntax, "<=");
    if (is_rule && syntax->count == 0) {
        REFUSE(parser, "syntax", syntax->line, "this rule has no head; write (<= head body...)");
        return;
    }
    Literal head = read_sentence(parser, is_rule ? syntax->items : syntax, LITERAL_HOLDS);
    Alternatives bodies = is_rule ? read_all(parser, syntax->items + 1, syntax->count - 1, false)
                                  : read_all(parser, NULL, 0, false);
    for (size_t i = 0; i < bodies.count && !has_stopped(parser); i++) {
        Rule rule = {.head = head.term,
                     .relation = head.relation,
                     .line = syntax->line,
                     .body = bodies.items[i].items,
                     .body_count = (uint32_t)bodies.items[i].count,
                     .variable_count = (uint32_t)parser->variables.count,
                     .variable_names = parser->variables.items};
        parser->total_literals += rule.body_count + 1;
        program_add_rule(parser->program, rule, parser->error);
    }
}

void parse_rules(Program *program, const char *text, GdlFindings *findings, const Monitor *monitor,
                 Error *error) {
    enum { RULES_PER_CHECK = 64 };
    Parser parser = {.program = program, .findings = findings, .error = error};
    if (strlen(text) > GDL_MOST_TEXT_BYTES) {
        REFUSE(&parser, "limit", 1, "the text passes the limit of %d MiB; shorten it",
               GDL_MOST_TEXT_BYTES >> 20U);
        return;
    }
    KifReader reader = kif_reader(text, &parser.scratch, findings, error);
    Syntax syntax;
    for (size_t i = 1; findings->counts[GDL_ERROR] < GDL_MOST_FINDINGS; i++) {
        if ((i % RULES_PER_CHECK == 0 && !monitor_continue(monitor, error)) ||
            !kif_next(&reader, &syntax)) {
            break;
        }
        read_rule(&parser, &syntax);
        if (parser.total_literals > GDL_MOST_TOTAL_LITERALS) {
            REFUSE(&parser, "limit", syntax.line,
                   "the game passes the limit of %d facts and literals here; shorten it",
                   GDL_MOST_TOTAL_LITERALS);
            break;
        }
        arena_reset(&parser.scratch);
        parser.variables = (Texts){0};
        parser.copied_literals = 0;
        parser.is_refused = false;
    }
    arena_free(&parser.scratch);
}

static Term ground_term(Terms *terms, const Syntax *syntax, Arena *arena, Error *error) {
    Symbol name = symbols_find(terms->names, syntax->word, strlen(syntax->word));
    Term *arguments = arena_new(arena, syntax->count, sizeof(Term), error);
    if (name == NO_SYMBOL || !arguments) {
        return NO_TERM;
    }
    for (size_t i = 0; i < syntax->count; i++) {
        arguments[i] = ground_term(terms, &syntax->items[i], arena, error);
        if (arguments[i] == NO_TERM) {
            return NO_TERM;
        }
    }
    return terms_add(terms, name, arguments, syntax->count, error);
}

Term parse_ground_term(Terms *terms, const char *text, Error *error) {
    GdlFindings findings = {0};
    KifReader reader = kif_reader(text, &findings.arena, &findings, error);
    Syntax syntax;
    Syntax surplus;
    bool is_one = strlen(text) <= GDL_MOST_TEXT_BYTES && kif_next(&reader, &syntax) &&
                  !kif_next(&reader, &surplus) && !findings.list.count;
    Term term = is_one ? ground_term(terms, &syntax, &findings.arena, error) : NO_TERM;
    gdl_findings_free(&findings);
    return term;
}
