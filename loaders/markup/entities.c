#include "loaders/markup/entities.h"

#include <libxml/HTMLparser.h>
#include <stdlib.h>
#include <string.h>

#include "loaders/io/ascii.h"
#include "text/characters.h"

enum { REFERENCE_MOST_BYTES = 12, FIRST_CONTROL = 128 };

static const uint16_t WINDOWS_1252[] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};

bool add_named_character(Buffer *text, const char *name, Error *error) {
    const htmlEntityDesc *entity = htmlEntityLookup((const xmlChar *)name);
    return entity && character_add(text, entity->value, error);
}

bool add_numbered_character(Buffer *text, uint32_t number, Error *error) {
    bool is_control = number >= FIRST_CONTROL && number - FIRST_CONTROL < COUNT_OF(WINDOWS_1252);
    return character_add(text, is_control ? WINDOWS_1252[number - FIRST_CONTROL] : number, error);
}

/* `digits` follow the `#`. 0 unless they are a number. */
static uint32_t read_number(const char *digits) {
    bool is_hex = ascii_starts_with(digits, "x");
    char *end = NULL;
    unsigned long number = strtoul(digits + is_hex, &end, is_hex ? 16 : 10);
    return *end ? 0 : (uint32_t)number;
}

size_t add_referenced_character(Buffer *text, const char *ampersand, Error *error) {
    char name[REFERENCE_MOST_BYTES] = "";
    const char *end = memchr(ampersand, ';', strnlen(ampersand, sizeof name));
    if (!end) {
        return 0;
    }
    memcpy(name, ampersand + 1, (size_t)(end - ampersand) - 1);
    bool is_known = *name == '#' ? add_numbered_character(text, read_number(name + 1), error)
                                 : add_named_character(text, name, error);
    return is_known ? (size_t)(end - ampersand) + 1 : 0;
}

void replace_references(char *text, Error *error) {
    char *to = strchr(text, '&');
    if (!to) {
        return;
    }
    Buffer character = {0};
    for (const char *from = to; *from;) {
        size_t length = *from == '&' ? add_referenced_character(&character, from, error) : 0;
        if (length == 0) {
            *to++ = *from++;
            continue;
        }
        memcpy(to, buffer_text(&character), character.count);
        to += character.count;
        from += length;
        buffer_truncate(&character, 0);
    }
    *to = '\0';
    buffer_free(&character);
}
