#include "gdl/strata.h"

#include "gdl/limits.h"

/* Telling rules apart by their heads compares each with each. */
enum { MOST_REFINED_PAIRS = 20000000 };

static Components relation_components(const Program *program, Arena *arena, Error *error) {
    Graph graph = {0};
    for (size_t i = 0; i < program->relations.count; i++) {
        Numbers rules = program->relations.items[i].rules;
        for (size_t j = 0; j < rules.count; j++) {
            const Rule *rule = &program->rules.items[rules.items[j]];
            for (size_t k = 0; k < rule->body_count; k++) {
                if (literal_is_sentence(&rule->body[k])) {
                    graph_add_edge(&graph, rule->body[k].relation, error);
                }
            }
        }
        graph_end_vertex(&graph, error);
    }
    Components components = graph_components(&graph, arena, error);
    graph_free(&graph);
    return components;
}

static bool may_feed(const Program *program, const Rule *source, const Literal *literal) {
    return literal_is_sentence(literal) && literal->relation == source->relation &&
           terms_may_unify(&program->terms, source->head, literal->term);
}

/* The vertices are positions in `rules`. */
static Components rule_components(const Program *program, Numbers rules, Arena *arena,
                                  Error *error) {
    Graph graph = {0};
    for (size_t i = 0; i < rules.count; i++) {
        const Rule *rule = &program->rules.items[rules.items[i]];
        for (uint32_t source = 0; source < rules.count; source++) {
            for (size_t k = 0; k < rule->body_count; k++) {
                if (may_feed(program, &program->rules.items[rules.items[source]], &rule->body[k])) {
                    graph_add_edge(&graph, source, error);
                    break;
                }
            }
        }
        graph_end_vertex(&graph, error);
    }
    Components components = graph_components(&graph, arena, error);
    graph_free(&graph);
    return components;
}

static void check_negations(const Program *program, const Rule *rule, Numbers stratum,
                            GdlFindings *findings, Error *error) {
    for (size_t k = 0; k < rule->body_count; k++) {
        const Literal *literal = &rule->body[k];
        for (size_t i = 0; literal->kind == LITERAL_FAILS && i < stratum.count; i++) {
            if (may_feed(program, &program->rules.items[stratum.items[i]], literal)) {
                gdl_findings_add(
                    findings, GDL_ERROR, "unstratified", literal->line, error,
                    "%s depends on its own negation, through (not %s); break the cycle",
                    program_relation_name(program, rule->relation),
                    term_text(&program->terms, literal->term, rule->variable_names,
                              &findings->arena, error));
                return;
            }
        }
    }
}

static Strata refine(Program *program, Numbers rules, GdlFindings *findings, Error *error) {
    Arena *arena = &program->arena;
    Components components = rule_components(program, rules, arena, error);
    Strata strata = {0};
    for (uint32_t i = 0; i < components.count; i++) {
        Numbers stratum = {0};
        for (uint32_t at = components.starts[i]; at < components.starts[i + 1]; at++) {
            ARENA_PUSH(arena, &stratum, error, rules.items[components.members[at]]);
        }
        for (size_t j = 0; j < stratum.count; j++) {
            check_negations(program, &program->rules.items[stratum.items[j]], stratum, findings,
                            error);
        }
        ARENA_PUSH(arena, &strata, error, stratum);
    }
    return strata;
}

/* What a group's rules read. */
typedef struct {
    Level level;
    uint32_t depth;
    size_t literal_count;
    const Literal *negated_member;
} Reads;

static void note_reads(const Program *program, const Rule *rule, Reads *reads) {
    reads->literal_count += rule->body_count;
    for (const Literal *literal = rule->body; literal < rule->body + rule->body_count; literal++) {
        if (literal_is_recursive(program, rule, literal)) {
            reads->negated_member =
                literal->kind == LITERAL_FAILS ? literal : reads->negated_member;
        } else if (literal_is_sentence(literal)) {
            const Relation *read = &program->relations.items[literal->relation];
            uint32_t depth = program->groups.items[read->group].depth + 1;
            reads->level = read->level > reads->level ? read->level : reads->level;
            reads->depth = depth > reads->depth ? depth : reads->depth;
        }
    }
}

static Strata order_rules(Program *program, Numbers rules, Reads reads, GdlFindings *findings,
                          Error *error) {
    Strata strata = {0};
    const Literal *negated = reads.negated_member;
    if (!negated) {
        ARENA_PUSH(&program->arena, &strata, error, rules);
        return strata;
    }
    const char *name = program_relation_name(program, negated->relation);
    size_t errors = findings->counts[GDL_ERROR];
    if (reads.literal_count * rules.count > MOST_REFINED_PAIRS) {
        gdl_findings_add(findings, GDL_ERROR, "limit", negated->line, error,
                         "%s is negated in a cycle of too many rules to order; give its cases "
                         "different names",
                         name);
        return strata;
    }
    strata = refine(program, rules, findings, error);
    if (findings->counts[GDL_ERROR] == errors) {
        gdl_findings_add(
            findings, GDL_WARNING, "nonstandard", negated->line, error,
            "%s depends on its own negation, if only by name, which other reasoners may "
            "refuse; give the negated case a relation of its own",
            name);
    }
    return strata;
}

static void add_group(Program *program, Numbers members, GdlFindings *findings, Error *error) {
    Numbers rules = {0};
    Reads reads = {0};
    for (size_t i = 0; i < members.count; i++) {
        Numbers own = program->relations.items[members.items[i]].rules;
        for (size_t j = 0; j < own.count; j++) {
            ARENA_PUSH(&program->arena, &rules, error, own.items[j]);
            note_reads(program, &program->rules.items[own.items[j]], &reads);
        }
    }
    if (!rules.count && (members.items[0] == KEYWORD_TRUE || members.items[0] == KEYWORD_DOES)) {
        reads.level = members.items[0] == KEYWORD_TRUE ? LEVEL_STATE : LEVEL_MOVES;
    }
    for (size_t i = 0; i < members.count; i++) {
        program->relations.items[members.items[i]].level = reads.level;
    }
    if (reads.depth == GDL_MOST_DEPENDENCY_DEPTH + 1) {
        gdl_findings_add(
            findings, GDL_ERROR, "limit", program->relations.items[members.items[0]].line, error,
            "%s passes the limit of %d relations in a chain; shorten the chain",
            program_relation_name(program, members.items[0]), GDL_MOST_DEPENDENCY_DEPTH);
    }
    Group group = {members, order_rules(program, rules, reads, findings, error), reads.depth};
    ARENA_PUSH(&program->arena, &program->groups, error, group);
}

void program_stratify(Program *program, GdlFindings *findings, Error *error) {
    Components components = relation_components(program, &program->arena, error);
    for (size_t i = 0; i < program->relations.count && !failed(error); i++) {
        program->relations.items[i].group = components.of[i];
    }
    for (uint32_t i = 0; i < components.count && !failed(error); i++) {
        Numbers members = {.items = components.members + components.starts[i],
                           .count = components.starts[i + 1] - components.starts[i]};
        add_group(program, members, findings, error);
    }
}
