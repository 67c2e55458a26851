#include "emit/listing.h"

#include "base/buffer.h"
#include "base/strings.h"

enum { LINE_WIDTH = 100, MOST_BYTES = 8 << 20 };

static size_t sentence_length(const char *text) {
    size_t length = 0;
    for (int depth = 0; text[length] && (depth > 0 || text[length] != ' '); length++) {
        depth += (text[length] == '(') - (text[length] == ')');
    }
    return length;
}

bool sentence_is_alone(const char *sentences) {
    return !sentences[sentence_length(sentences)];
}

static void add_entry(Listing *listing, Entry entry, size_t bytes) {
    listing->bytes += bytes;
    if (listing->bytes > MOST_BYTES) {
        error_set(listing->error, "the game's rules pass the limit of %d MiB", MOST_BYTES >> 20U);
    }
    if (!failed(listing->error)) {
        ARENA_PUSH(listing->arena, &listing->entries, listing->error, entry);
    }
}

void listing_add_rule(Listing *listing, const char *sentences) {
    Entry rule = {.kind = ENTRY_RULE};
    for (const char *rest = sentences; *rest; rest += strspn(rest, " ")) {
        size_t length = sentence_length(rest);
        const char *sentence = arena_slice(listing->arena, rest, length, listing->error);
        if (!rule.text) {
            rule.text = sentence;
        } else if (!texts_contain(rule.body, sentence)) {
            ARENA_PUSH(listing->arena, &rule.body, listing->error, sentence);
        }
        rest += length;
    }
    add_entry(listing, rule, strlen(sentences));
}

void listing_add_remark(Listing *listing, EntryKind kind, const char *text) {
    add_entry(listing, (Entry){.kind = kind, .text = text}, strlen(text));
}

typedef struct {
    Buffer text;
    size_t column;
    Error *error;
} Printer;

static void end_line(Printer *printer) {
    if (printer->column) {
        buffer_add_char(&printer->text, '\n', printer->error);
        printer->column = 0;
    }
}

/* Adds a word to the line, or to a new one that starts with `margin`. */
static void fill(Printer *printer, const char *margin, const char *word, size_t length) {
    if (printer->column + 1 + length >= LINE_WIDTH) {
        end_line(printer);
    }
    const char *gap = printer->column ? " " : margin;
    buffer_add_text(&printer->text, gap, printer->error);
    buffer_add(&printer->text, word, length, printer->error);
    printer->column += strlen(gap) + length;
}

/* The bytes of a space, a control character or anything else that some reader takes for the end
 * of a line, and so of a comment; 0 for any other character. */
static size_t separator_length(const char *text) {
    static const char *const LINE_BREAKS[] = {"\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9"};
    for (size_t i = 0; i < COUNT_OF(LINE_BREAKS); i++) {
        if (text_starts_with(text, LINE_BREAKS[i])) {
            return strlen(LINE_BREAKS[i]);
        }
    }
    return *text && ((unsigned char)*text <= ' ' || *text == '\x7F');
}

static void print_remark(Printer *printer, const Entry *remark, bool is_set_apart) {
    end_line(printer);
    if (is_set_apart) {
        buffer_add_char(&printer->text, '\n', printer->error);
    }
    for (const char *rest = remark->text; *rest; rest += separator_length(rest)) {
        size_t length = 0;
        while (rest[length] && !separator_length(rest + length)) {
            length++;
        }
        if (length) {
            fill(printer, remark->kind == ENTRY_HEADING ? ";;; " : "; ", rest, length);
        }
        rest += length;
    }
    end_line(printer);
}

static void print_rule(Printer *printer, const Entry *rule) {
    if (!rule->body.count) {
        fill(printer, "", rule->text, strlen(rule->text));
        return;
    }
    end_line(printer);
    fill(printer, "(<= ", rule->text, strlen(rule->text));
    for (size_t i = 0; i < rule->body.count; i++) {
        fill(printer, "    ", rule->body.items[i], strlen(rule->body.items[i]));
    }
    buffer_add_char(&printer->text, ')', printer->error);
    end_line(printer);
}

/* Whether any rule is left before the next remark of the same or a higher rank. */
static bool has_rules(const Listing *listing, size_t remark) {
    const Entry *entries = listing->entries.items;
    for (size_t i = remark + 1; i < listing->entries.count; i++) {
        if (entries[i].kind <= entries[remark].kind) {
            return false;
        }
        if (entries[i].kind == ENTRY_RULE && !entries[i].is_dropped) {
            return true;
        }
    }
    return false;
}

const char *listing_print(const Listing *listing) {
    Printer printer = {.error = listing->error};
    bool is_preamble = true;
    for (size_t i = 0; i < listing->entries.count && !failed(listing->error); i++) {
        const Entry *entry = &listing->entries.items[i];
        is_preamble = is_preamble && entry->kind != ENTRY_HEADING;
        if (entry->kind != ENTRY_RULE && (is_preamble || has_rules(listing, i))) {
            print_remark(&printer, entry, !is_preamble);
        } else if (entry->kind == ENTRY_RULE && !entry->is_dropped) {
            print_rule(&printer, entry);
        }
    }
    end_line(&printer);
    return buffer_finish(&printer.text, listing->arena, listing->error);
}
