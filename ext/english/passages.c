#include "english/passages.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "base/strings.h"
#include "base/utf8.h"

enum {
    LONGEST_HEADING = 60, /* bytes */
    MOST_HEADING_WORDS = 7,
    SHORTEST_WRAPPED = 40, /* a shorter line was broken on purpose */
    NARROWEST_COLUMN = 18,
    SURELY_WRAPPED = 60,    /* even when a capital follows */
    LONGEST_MINOR_WORD = 3, /* "of", "and": lower case in a title */
};

typedef struct {
    const char *start, *end; /* without markers and surrounding space */
    bool is_item, is_marked_heading;
} Line;

typedef struct {
    Arena *arena;
    Error *error;
    Passages passages;
    const char *counted_to; /* spans are counted once, from left to right */
    int64_t characters;
} Splitter;

static const char DIGITS[] = "0123456789";

static bool is_one_of(char byte, const char *set) {
    return byte && strchr(set, byte);
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static bool is_lower(char byte) {
    return byte >= 'a' && byte <= 'z';
}

static bool is_upper(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

static bool has_letter_or_digit(const char *start, const char *end) {
    const uint8_t *bytes = (const uint8_t *)start;
    for (int32_t at = 0, length = (int32_t)(end - start); at < length;) {
        UChar32 character = 0;
        U8_NEXT_UNSAFE(bytes, at, character);
        if (u_isalnum(character)) {
            return true;
        }
    }
    return false;
}

/* Skips the bytes of `set`, and no-break spaces. */
static const char *skip_spaces(const char *at, const char *set) {
    static const char NO_BREAK_SPACE[] = "\u00A0";
    for (at += strspn(at, set); text_starts_with(at, NO_BREAK_SPACE); at += strspn(at, set)) {
        at += strlen(NO_BREAK_SPACE);
    }
    return at;
}

/* The length of the first of `prefixes` with which the text starts, or 0. */
static size_t prefix_length(const char *at, const char *const *prefixes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (text_starts_with(at, prefixes[i])) {
            return strlen(prefixes[i]);
        }
    }
    return 0;
}

/* Like 12, 3.1, 2nd, R4, B or IV. */
static size_t numeral_length(const char *at) {
    static const char *const ORDINALS[] = {"st", "nd", "rd", "th"};
    size_t prefix = is_upper(*at) && is_digit(at[1]);
    size_t digits = strspn(at + prefix, DIGITS);
    size_t roman = strspn(at, is_upper(*at) ? "IVX" : "ivx");
    if (digits == 0) {
        return roman ? roman : (size_t)(is_upper(*at) || is_lower(*at));
    }
    size_t length = prefix + digits;
    while (at[length] == '.' && is_digit(at[length + 1])) {
        length += 1 + strspn(at + length + 1, DIGITS);
    }
    return digits < 3 ? length + prefix_length(at + length, ORDINALS, COUNT_OF(ORDINALS)) : 0;
}

/* Like "[19:02]", in a chat. */
static size_t time_stamp_length(const char *at) {
    size_t inside = *at == '[' ? strspn(at + 1, "0123456789:") : 0;
    return inside && memchr(at, ':', inside) && at[inside + 1] == ']' ? inside + 2 : 0;
}

static size_t list_marker_length(const char *at) {
    static const char *const BULLETS[] = {"- ", "* ", "+ ", "\\* ", "•",  "– ",
                                          "· ", "▪",  "►",  "★ ",   "✓ ", "◦"};
    static const char *const CLOSERS[] = {".--", ".—", ". ", ".\t", ") ", ")\t", "、"};
    size_t bullet = prefix_length(at, BULLETS, COUNT_OF(BULLETS));
    if (bullet) {
        return bullet;
    }
    size_t opener = *at == '('                  ? 1
                    : text_starts_with(at, "§") ? (size_t)(skip_spaces(at + strlen("§"), " ") - at)
                                                : 0;
    size_t numeral = numeral_length(at + opener);
    const char *after = at + opener + numeral;
    size_t closer = prefix_length(after, CLOSERS, COUNT_OF(CLOSERS));
    if (numeral && closer) {
        return opener + numeral + closer;
    }
    bool needs_no_closer = numeral && (opener > 1 || memchr(at, '.', numeral));
    return needs_no_closer && is_one_of(*after, " \t") && is_upper(*skip_spaces(after, " \t*"))
               ? opener + numeral
               : time_stamp_length(at);
}

/* The marker may stand inside emphasis, as in "**1. Pick colours.**" */
static size_t item_marker_length(const char *at, bool may_be_numbered) {
    size_t emphasis = strspn(at, "*_");
    emphasis = is_digit(at[emphasis]) ? emphasis : 0;
    at += emphasis;
    bool is_numbered = is_digit(*at) || at[numeral_length(at)] == '.';
    size_t marker = may_be_numbered || !is_numbered ? list_marker_length(at) : 0;
    return marker ? emphasis + marker : 0;
}

/* Reads the line at `*cursor` and moves past it. A line with no words comes back empty. */
static Line next_line(const char **cursor, bool may_be_numbered) {
    Line line = {.start = skip_spaces(*cursor, " \t>"), .end = *cursor + strcspn(*cursor, "\r\n")};
    *cursor = line.end + (text_starts_with(line.end, "\r\n") ? 2 : *line.end != '\0');
    size_t hashes = strspn(line.start, "#");
    size_t marker = item_marker_length(line.start, may_be_numbered);
    line.is_marked_heading = hashes > 0 && line.start[hashes] == ' ';
    line.is_item = marker > 0 || *line.start == '|';
    line.start += line.is_marked_heading ? hashes : marker;
    line.start += strspn(line.start, " \t");
    while (line.end > line.start && is_one_of(line.end[-1], " \t")) {
        line.end--;
    }
    if (!has_letter_or_digit(line.start, line.end)) {
        line.end = line.start;
    }
    return line;
}

static char last_mark(Line line) {
    while (line.end > line.start + 1 && is_one_of(line.end[-1], "*_\\\"')")) {
        line.end--;
    }
    return line.end[-1];
}

char passage_last_mark(Passage passage) {
    return last_mark((Line){.start = passage.text, .end = passage.text + passage.length});
}

static bool is_in_capitals(Line line) {
    const char *at = line.start;
    while (at < line.end && !is_lower(*at)) {
        at++;
    }
    return at == line.end;
}

/* Short, unpunctuated, and in capitals or title case; or a label that ends in a colon. */
static bool looks_like_heading(Line line) {
    if (line.is_marked_heading) {
        return true;
    }
    if (line.is_item || line.end - line.start > LONGEST_HEADING ||
        is_one_of(last_mark(line), is_in_capitals(line) ? ",;" : ".,;")) {
        return false;
    }
    size_t words = 0;
    bool title_case = !is_lower(*line.start);
    for (const char *at = line.start; at < line.end; at += strspn(at, " \t")) {
        size_t length = strcspn(at, " \t\r\n");
        title_case = title_case && !(is_lower(*at) && length > LONGEST_MINOR_WORD);
        at += length;
        words++;
    }
    return words <= MOST_HEADING_WORDS && (title_case || last_mark(line) == ':');
}

static bool starts_with_label(Line line) {
    size_t length = strcspn(line.start, ":,.\r\n");
    return !is_lower(*line.start) && line.start[length] == ':' && length < SHORTEST_WRAPPED / 2;
}

/* Whether `next` goes on with a sentence that the width of the page broke. */
static bool is_wrapped(Line line, Line next, bool is_narrow) {
    ptrdiff_t width = line.end - line.start;
    if (next.start == next.end || next.is_item || next.is_marked_heading ||
        line.is_marked_heading || starts_with_label(next)) {
        return false;
    }
    if (is_one_of(last_mark(line), ".!?")) {
        return width >= SHORTEST_WRAPPED && !looks_like_heading(next);
    }
    /* In a narrow column, a line that stops in mid-sentence goes on in lower case. */
    bool runs_on =
        width >= NARROWEST_COLUMN && !is_upper(*next.start) && !is_one_of(last_mark(line), ":;");
    return last_mark(line) == ',' || (runs_on && is_narrow) ||
           width >= (is_upper(*next.start) ? SURELY_WRAPPED : SHORTEST_WRAPPED);
}

static void add_passage(Splitter *splitter, const char *start, const char *end, Passage passage) {
    if (!has_letter_or_digit(start, end)) {
        return;
    }
    splitter->characters +=
        (int64_t)utf8_count(splitter->counted_to, (size_t)(start - splitter->counted_to));
    splitter->counted_to = start;
    passage.text = start;
    passage.length = (size_t)(end - start);
    passage.span = (Span){splitter->characters + 1, (int64_t)utf8_count(start, passage.length)};
    ARENA_PUSH(splitter->arena, &splitter->passages, splitter->error, passage);
}

/* The full stop of "e.g.", "sq. 5" or "no. 3" ends nothing. */
static bool is_abbreviation(const char *start, const char *stop) {
    const char *word = stop;
    while (word > start && (is_lower(word[-1]) || is_upper(word[-1]))) {
        word--;
    }
    bool dotted = stop - word == 1 && word > start && word[-1] == '.';
    bool before_number =
        stop[1] && is_digit(stop[2]) &&
        ((stop - word == 2 && is_one_of(word[0], "snSN") && is_one_of(word[1], "qo")) ||
         text_starts_with(word, "Fig.") || text_starts_with(word, "fig."));
    static const char *const BEFORE_MORE[] = {"vs.", "viz.", "incl.", "approx.", "Mr.", "Mrs."};
    bool before_more = prefix_length(word, BEFORE_MORE, COUNT_OF(BEFORE_MORE)) > 0;
    return *stop == '.' && (dotted || before_number || before_more);
}

/* "Land on 3? Climb to 12!" is one rule: the question is its condition. */
static bool is_condition(const char *start, const char *end) {
    const char *at = start;
    while (at < end && !is_digit(*at)) {
        at++;
    }
    return at < end || text_starts_with(start, "What if");
}

/* "Sorry! is a game for four." */
static bool is_in_name(const char *stop, const char *after) {
    return *stop == '!' && text_starts_with(after, " is ");
}

static void add_sentences(Splitter *splitter, Line block) {
    const char *start = block.start;
    const char *end = block.end;
    Passage passage = {.starts_block = true, .is_item = block.is_item};
    const char *examined = NULL; /* the start that `asks_condition` is about */
    bool asks_condition = false;
    for (const char *at = start; at < end; at++) {
        if (*at == '?' && examined != start) {
            asks_condition = is_condition(start, at);
            examined = start;
        }
        if (!is_one_of(*at, ".!?")) {
            continue;
        }
        const char *after = at + strspn(at, ".!?");
        after += strspn(after, "\"')*_\\");
        if (after < end && skip_spaces(after, " \t\r\n") > after && !is_abbreviation(start, at) &&
            !(after[-1] == ')' && is_lower(*skip_spaces(after, " \t\r\n"))) &&
            !(*at == '?' && asks_condition) && !is_in_name(at, after)) {
            add_passage(splitter, start, after, passage);
            passage.starts_block = false;
            start = skip_spaces(after, " \t\r\n>");
        }
        at = after - 1;
    }
    passage.is_whole_line =
        passage.starts_block && !block.is_item && end - start < SHORTEST_WRAPPED;
    add_passage(splitter, start, end, passage);
}

/* Whether the text is set in a narrow column: no line is long, and sentences end in full stops. */
static bool is_narrow_column(const char *text) {
    size_t stops = 0;
    for (const char *cursor = text; *cursor;) {
        Line line = next_line(&cursor, true);
        if (line.end - line.start >= SURELY_WRAPPED) {
            return false;
        }
        stops += memchr(line.start, '.', (size_t)(line.end - line.start)) != NULL;
    }
    return stops > 0;
}

Passages passages_split(const char *text, Arena *arena, Error *error) {
    Splitter splitter = {.arena = arena, .error = error, .counted_to = text};
    bool is_narrow = is_narrow_column(text);
    const char *cursor = text;
    Line line = next_line(&cursor, true);
    while ((line.start < line.end || *cursor) && !failed(error)) {
        Line block = line;
        bool is_heading = line.start < line.end && looks_like_heading(line);
        for (bool goes_on = true; goes_on;) {
            Line last = line;
            block.end = last.end;
            /* In mid-sentence, "30. Then" at the start of a line is no list item. */
            bool in_prose = !block.is_item && last.end - last.start >= SHORTEST_WRAPPED &&
                            !is_one_of(last_mark(last), ".!?:");
            line = next_line(&cursor, !in_prose);
            goes_on = last.start < last.end && !is_heading && is_wrapped(last, line, is_narrow);
        }
        if (is_heading) {
            add_passage(&splitter, block.start, block.end,
                        (Passage){.looks_like_heading = true, .starts_block = true});
        } else {
            add_sentences(&splitter, block);
        }
    }
    return splitter.passages;
}

static const char *skip_characters(const char *at, int64_t count) {
    for (; *at && (count > 0 || utf8_is_continuation(*at)); at++) {
        count -= !utf8_is_continuation(*at);
    }
    return at;
}

Passage passage_in(const char *text, Passage passage, Passage before) {
    passage.text = before.text && before.span.start <= passage.span.start
                       ? skip_characters(before.text, passage.span.start - before.span.start)
                       : skip_characters(text, passage.span.start - 1);
    passage.length = (size_t)(skip_characters(passage.text, passage.span.length) - passage.text);
    return passage;
}
