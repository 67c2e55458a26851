/* Patterns:  pattern = ("@" ["!"] SYMBOL)* choice
 *            choice = sequence ("|" sequence)*     sequence = (item ["*" | "+"])+
 *            item = "(" choice ")" | "[" choice "]" | SYMBOL | word ("/" word)* */
#include "english/grammar.h"

#include "base/strings.h"
#include "english/topics.h"

enum { MOST_NESTING = 16 };

static const char SYMBOL_LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_";

typedef struct {
    Grammar *grammar;
    GrammarRule *rule;
    const char *at;
    int depth;
    Error *error;
} Compiler;

/* The slots that a part of the pattern may begin and end with. */
typedef struct {
    uint64_t first, last;
    bool may_be_empty;
} Part;

static char next_mark(Compiler *compiler) {
    compiler->at += strspn(compiler->at, " \t\r\n");
    return *compiler->at;
}

static void connect(Compiler *compiler, uint64_t from, uint64_t to) {
    for (size_t i = 0; i < compiler->rule->slots.count; i++) {
        compiler->rule->slots.items[i].next |= (from >> i & 1U) ? to : 0;
    }
}

static void add_words(Compiler *compiler, Slot *slot, const char *text) {
    Grammar *grammar = compiler->grammar;
    Texts words = text_split(&grammar->arena, text, "/ \t\r\n", compiler->error);
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        bool is_exact = word[0] == '=' && word[1];
        const char *key =
            is_exact || word[0] == '\''
                ? word
                : stemmer_stem(grammar->stemmer, word, &grammar->arena, compiler->error);
        Terminal terminal = {symbols_add(&grammar->words, key, strlen(key), compiler->error),
                             word + is_exact};
        ARENA_PUSH(&grammar->arena, &slot->words, compiler->error, terminal);
    }
}

/* A list of words may go on over a line break after a slash. */
static size_t item_length(const char *text) {
    size_t length = 0;
    do {
        length += strspn(text + length, " \t\r\n");
        length += strcspn(text + length, " \t\r\n()[]|*+");
    } while (length > 0 && text[length - 1] == '/' && text[length] == '\n');
    return length;
}

static Part compile_slot(Compiler *compiler) {
    Arena *arena = &compiler->grammar->arena;
    size_t length = item_length(compiler->at);
    const char *text = arena_slice(arena, compiler->at, length, compiler->error);
    size_t name_length = strspn(text, SYMBOL_LETTERS);
    Slot slot = {.symbol = NO_SYMBOL, .label = text};
    if (length == 0 ||
        (name_length && text[name_length + strspn(text + name_length, "0123456789")])) {
        error_set(compiler->error, "expected a word or a SYMBOL at \"%.20s\"", compiler->at);
    } else if (compiler->rule->slots.count == RULE_MOST_SLOTS) {
        error_set(compiler->error, "a pattern has at most %d parts", RULE_MOST_SLOTS);
    } else if (name_length) {
        slot.symbol = grammar_add_symbol(compiler->grammar, text, name_length, compiler->error);
        if (slot.symbol != NO_SYMBOL) {
            compiler->grammar->nonterminals.items[slot.symbol].is_used = true;
        }
    } else {
        add_words(compiler, &slot, text);
    }
    compiler->at += length;
    size_t index = compiler->rule->slots.count;
    if (index >= RULE_MOST_SLOTS || failed(compiler->error) ||
        !ARENA_PUSH(arena, &compiler->rule->slots, compiler->error, slot)) {
        return (Part){0};
    }
    return (Part){.first = UINT64_C(1) << index, .last = UINT64_C(1) << index};
}

static Part compile_choice(Compiler *compiler);

static Part compile_group(Compiler *compiler, char closer) {
    compiler->at++;
    if (++compiler->depth > MOST_NESTING) {
        error_set(compiler->error, "brackets nest more than %d deep", MOST_NESTING);
        return (Part){0};
    }
    Part part = compile_choice(compiler);
    compiler->depth--;
    if (next_mark(compiler) == closer) {
        compiler->at++;
    } else {
        error_set(compiler->error, "a %c is missing", closer);
    }
    part.may_be_empty = part.may_be_empty || closer == ']';
    return part;
}

static Part compile_item(Compiler *compiler) {
    char opener = next_mark(compiler);
    Part part = opener == '('   ? compile_group(compiler, ')')
                : opener == '[' ? compile_group(compiler, ']')
                                : compile_slot(compiler);
    if (*compiler->at == '*' || *compiler->at == '+') {
        connect(compiler, part.last, part.first);
        part.may_be_empty = *compiler->at++ == '*' || part.may_be_empty;
    }
    return part;
}

static Part compile_sequence(Compiler *compiler) {
    Part whole = compile_item(compiler);
    while (!failed(compiler->error) && !strchr("|)]", next_mark(compiler))) {
        Part part = compile_item(compiler);
        connect(compiler, whole.last, part.first);
        whole.first |= whole.may_be_empty ? part.first : 0;
        whole.last = part.last | (part.may_be_empty ? whole.last : 0);
        whole.may_be_empty = whole.may_be_empty && part.may_be_empty;
    }
    return whole;
}

static Part compile_choice(Compiler *compiler) {
    Part whole = compile_sequence(compiler);
    while (!failed(compiler->error) && next_mark(compiler) == '|') {
        compiler->at++;
        Part part = compile_sequence(compiler);
        whole = (Part){whole.first | part.first, whole.last | part.last,
                       whole.may_be_empty || part.may_be_empty};
    }
    return whole;
}

static void compile_topics(Compiler *compiler) {
    while (!failed(compiler->error) && next_mark(compiler) == '@') {
        bool bars = *++compiler->at == '!';
        compiler->at += bars;
        size_t length = strspn(compiler->at, SYMBOL_LETTERS);
        if (length == 0) {
            error_set(compiler->error, "expected a SYMBOL after the @");
        }
        Symbol symbol =
            grammar_add_symbol(compiler->grammar, compiler->at, length, compiler->error);
        *(bars ? &compiler->rule->bars : &compiler->rule->needs) |=
            topic_of(compiler->grammar, symbol, compiler->error);
        compiler->rule->chief =
            compiler->rule->chief ? compiler->rule->chief : compiler->rule->needs;
        compiler->at += length;
    }
}

void pattern_compile(Grammar *grammar, GrammarRule *rule, Error *error) {
    Compiler compiler = {.grammar = grammar, .rule = rule, .at = rule->pattern, .error = error};
    compile_topics(&compiler);
    Part whole = compile_choice(&compiler);
    if (next_mark(&compiler)) {
        error_set(error, "a bracket closes that was never opened");
    } else if (whole.may_be_empty) {
        error_set(error, "a pattern must match at least one word");
    }
    rule->first = whole.first;
    rule->last = whole.last;
}
