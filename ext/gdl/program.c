#include "gdl/program.h"

#include <string.h>

static const struct {
    const char *name;
    uint32_t arity;
} KEYWORDS[KEYWORD_COUNT] = {{"role", 1}, {"init", 1},  {"true", 1}, {"does", 2},
                             {"next", 1}, {"legal", 2}, {"goal", 2}, {"terminal", 0},
                             {"sees", 2}, {"base", 1},  {"input", 2}};

Program *program_new(Error *error) {
    static const Term VARIABLES[] = {TERM_VARIABLE, TERM_VARIABLE + 1};
    Program *program = memory_new(1, sizeof *program, error);
    if (!program) {
        return NULL;
    }
    program->terms.names = &program->names;
    for (size_t i = 0; i < KEYWORD_COUNT; i++) {
        const char *text = KEYWORDS[i].name;
        Symbol name = symbols_add(&program->names, text, strlen(text), error);
        Term sentence = terms_add(&program->terms, name, VARIABLES, KEYWORDS[i].arity, error);
        program_relation(program, sentence, 0, error);
    }
    if (failed(error)) {
        program_free(program);
        return NULL;
    }
    return program;
}

uint32_t program_relation(Program *program, Term sentence, uint32_t line, Error *error) {
    if (failed(error)) {
        return 0;
    }
    const Terms *terms = &program->terms;
    uint64_t *number = map_put(&program->relation_of_functor, term_functor(terms, sentence), error);
    Relation added = {.name = term_name(terms, sentence), .arity = term_arity(terms, sentence)};
    if (!number || (!*number && !ARENA_PUSH(&program->arena, &program->relations, error, added))) {
        return 0;
    }
    *number = *number ? *number : program->relations.count;
    Relation *relation = &program->relations.items[*number - 1];
    relation->line = relation->line ? relation->line : line;
    return (uint32_t)*number - 1;
}

void program_add_rule(Program *program, Rule rule, Error *error) {
    if (failed(error)) {
        return;
    }
    Arena *arena = &program->arena;
    Relation *relation = &program->relations.items[rule.relation];
    if (rule.body_count == 0 && term_is_ground(&program->terms, rule.head)) {
        ARENA_PUSH(arena, &relation->facts, error, rule.head);
        ARENA_PUSH(arena, &relation->fact_lines, error, rule.line);
        return;
    }
    rule.body = arena_copy(arena, rule.body, rule.body_count, sizeof *rule.body, error);
    if (rule.body && ARENA_PUSH(arena, &program->rules, error, rule)) {
        ARENA_PUSH(arena, &relation->rules, error, (uint32_t)program->rules.count - 1);
    }
}

size_t program_role_position(const Program *program, Term role) {
    size_t position = 0;
    while (position < program->roles.count && program->roles.items[position] != role) {
        position++;
    }
    return position;
}

void program_free(Program *program) {
    if (program) {
        arena_free(&program->arena);
        symbols_free(&program->names);
        terms_free(&program->terms);
        map_free(&program->relation_of_functor);
        free(program);
    }
}
