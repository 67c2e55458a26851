#include "gdl/domains.h"

#include <string.h>

#include "gdl/limits.h"

/* Past either bound, the analysis stops and admits everything. */
enum { MOST_WORDS = 1 << 22, MOST_WORK = 200000000 };

/* A place is an argument position of a functor; its domain is a set of functors, as bits. */
struct Domains {
    const Terms *terms;
    Map functors; /* to number << 32 | first place */
    size_t place_count, words;
    uint64_t *bits;
    uint64_t *variables; /* the domains of the variables of the rule at hand */
    uint64_t work;
    bool has_grown, is_known;
};

static uint64_t *domain_at(const Domains *domains, uint64_t functor, size_t position) {
    uint32_t first = (uint32_t)*map_find(&domains->functors, functor);
    return domains->bits + (first + position) * domains->words;
}

static uint64_t *keyword_domain(const Domains *domains, Keyword keyword, size_t position) {
    return domain_at(domains, term_functor(domains->terms, (Term)keyword), position);
}

static void number_functors(Domains *domains, Error *error) {
    const Terms *terms = domains->terms;
    for (Term term = 0; term < terms->nodes.count; term++) {
        size_t count = domains->functors.count;
        uint64_t *entry = map_put(&domains->functors, term_functor(terms, term), error);
        if (entry && domains->functors.count > count) {
            *entry = (uint64_t)count << 32U | domains->place_count;
            domains->place_count += term_arity(terms, term);
        }
    }
    domains->words = domains->functors.count / 64 + 1;
}

static void include(Domains *domains, uint64_t *domain, const uint64_t *added) {
    domains->work += domains->words;
    for (size_t i = 0; i < domains->words; i++) {
        domains->has_grown |= (added[i] & ~domain[i]) != 0;
        domain[i] |= added[i];
    }
}

static void narrow_variables(Domains *domains, Term term) {
    for (size_t i = 0; i < term_arity(domains->terms, term); i++) {
        Term part = term_argument(domains->terms, term, i);
        if (term_is_variable(part)) {
            const uint64_t *allowed = domain_at(domains, term_functor(domains->terms, term), i);
            uint64_t *own = domains->variables + term_variable_number(part) * domains->words;
            for (size_t word = 0; word < domains->words; word++) {
                own[word] &= allowed[word];
            }
        }
        domains->work += domains->words;
        narrow_variables(domains, part);
    }
}

static void widen_places(Domains *domains, Term term) {
    for (size_t i = 0; i < term_arity(domains->terms, term); i++) {
        Term part = term_argument(domains->terms, term, i);
        uint64_t *domain = domain_at(domains, term_functor(domains->terms, term), i);
        if (term_is_variable(part)) {
            include(domains, domain,
                    domains->variables + term_variable_number(part) * domains->words);
        } else {
            uint64_t number =
                *map_find(&domains->functors, term_functor(domains->terms, part)) >> 32U;
            domains->has_grown |= !(domain[number / 64] >> number % 64 & 1U);
            domain[number / 64] |= (uint64_t)1 << number % 64;
            domains->work++;
            widen_places(domains, part);
        }
    }
}

static void apply_rule(Domains *domains, const Rule *rule) {
    memset(domains->variables, 0xFF, rule->variable_count * domains->words * sizeof(uint64_t));
    for (size_t i = 0; i < rule->body_count; i++) {
        if (rule->body[i].kind == LITERAL_HOLDS) {
            narrow_variables(domains, rule->body[i].term);
        }
    }
    widen_places(domains, rule->head);
}

static void reach_fixed_point(Domains *domains, const Program *program, const Monitor *monitor,
                              Error *error) {
    static const struct {
        Keyword to, from;
        size_t position;
    } FLOWS[] = {{KEYWORD_TRUE, KEYWORD_INIT, 0},
                 {KEYWORD_TRUE, KEYWORD_NEXT, 0},
                 {KEYWORD_DOES, KEYWORD_LEGAL, 0},
                 {KEYWORD_DOES, KEYWORD_LEGAL, 1}};
    for (size_t i = 0; i < program->relations.count; i++) {
        TermList facts = program->relations.items[i].facts;
        for (size_t j = 0; j < facts.count; j++) {
            widen_places(domains, facts.items[j]);
        }
    }
    do {
        domains->has_grown = false;
        for (size_t i = 0; i < COUNT_OF(FLOWS); i++) {
            include(domains, keyword_domain(domains, FLOWS[i].to, FLOWS[i].position),
                    keyword_domain(domains, FLOWS[i].from, FLOWS[i].position));
        }
        for (size_t i = 0; i < program->rules.count && domains->work < MOST_WORK; i++) {
            apply_rule(domains, &program->rules.items[i]);
        }
    } while (domains->has_grown && domains->work < MOST_WORK && monitor_continue(monitor, error));
    domains->is_known = domains->work < MOST_WORK;
}

Domains *domains_new(const Program *program, const Monitor *monitor, Error *error) {
    Domains *domains = memory_new(1, sizeof *domains, error);
    if (!domains) {
        return NULL;
    }
    domains->terms = &program->terms;
    number_functors(domains, error);
    size_t rows = domains->place_count + GDL_MOST_VARIABLES;
    if (rows * domains->words <= MOST_WORDS) {
        domains->bits = memory_new(rows * domains->words, sizeof(uint64_t), error);
    }
    if (domains->bits) {
        domains->variables = domains->bits + domains->place_count * domains->words;
        reach_fixed_point(domains, program, monitor, error);
    }
    if (failed(error)) {
        domains_free(domains);
        return NULL;
    }
    return domains;
}

static bool admits(const Domains *domains, const uint64_t *domain, const Terms *terms, Term term) {
    const uint64_t *entry = map_find(&domains->functors, term_functor(terms, term));
    uint64_t number = entry ? *entry >> 32U : 0;
    bool admitted = entry && (domain[number / 64] >> number % 64 & 1U);
    for (size_t i = 0; admitted && i < term_arity(terms, term); i++) {
        admitted = admits(domains, domain_at(domains, term_functor(terms, term), i), terms,
                          term_argument(terms, term, i));
    }
    return admitted;
}

bool domains_admit_fact(const Domains *domains, const Terms *terms, Term fact) {
    return !domains->is_known ||
           admits(domains, keyword_domain(domains, KEYWORD_TRUE, 0), terms, fact);
}

void domains_free(Domains *domains) {
    if (domains) {
        map_free(&domains->functors);
        free(domains->bits);
        free(domains);
    }
}
