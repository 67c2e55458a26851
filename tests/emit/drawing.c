#include "tests/emit/drawing.h"

/* The end of the alternative that starts at `at`. */
static const char *alternative_end(const char *at) {
    for (int depth = 0; depth || (*at != '|' && *at != '}'); at++) {
        depth += (*at == '{') - (*at == '}');
    }
    return at;
}

static const char *pick_alternative(Drawing *drawing, const char *at) {
    const char *picked = at;
    for (uint32_t seen = 2; *(at = alternative_end(at)) == '|'; seen++) {
        at++;
        picked = random_below(&drawing->random, seen) ? picked : at;
    }
    return picked;
}

const char *expand(Drawing *drawing, const char *template) {
    Buffer text = {0};
    for (const char *at = template; *at; at++) {
        if (*at == '{') {
            at = pick_alternative(drawing, at + 1) - 1;
        } else if (*at == '|') {
            while (*at == '|') {
                at = alternative_end(at + 1);
            }
        } else if (*at == '#' || *at == '@') {
            int square = 1 + (int)random_below(&drawing->random, (uint32_t)drawing->length);
            buffer_format(&text, &drawing->error, "%d", *at == '#' ? square : drawing->total);
        } else if (*at != '}') {
            buffer_add(&text, at, 1, &drawing->error);
        }
    }
    return buffer_finish(&text, drawing->arena, &drawing->error);
}
