/* Gathers links between words, and sorts them into a blob for each clue. */
#ifndef LUDOLEX_GHIGLIOTTINA_BUILDER_H
#define LUDOLEX_GHIGLIOTTINA_BUILDER_H

#include "base/monitor.h"
#include "base/symbols.h"
#include "ghigliottina/links.h"

/* One end of a link. Any word can be the clue, but only nouns and adjectives the answer. */
typedef struct {
    const char *word;
    bool can_answer;
} LinkEnd;

typedef struct {
    uint32_t origin;
    const char *phrase;
    double score;
} Evidence;

typedef struct {
    uint32_t clue;
    Link link;
} ClueLink;

/* Starts as `{0}`, and owns copies of what it is given until link_builder_free(). */
typedef struct {
    Symbols words;
    VECTOR(ClueLink) links;
    Texts phrases;
    Arena phrase_texts;
    VECTOR(uint32_t) kept_phrases;
    uint32_t *numbers; /* by symbol, once finished; `links` then holds these */
} LinkBuilder;

/* Texts and blobs last until the callback returns. */
typedef struct {
    /* Every word in turn, numbered from 0; `links` is empty unless it is a clue. */
    void (*word)(void *context, uint32_t number, const char *word, const Buffer *links);
    void (*phrase)(void *context, uint32_t number, const char *phrase);
    void *context;
} LinkSink;

/* Links two different words both ways, as far as they can be answers. Of one origin's links
 * between two words the best is kept, and of equals the first. */
void link_builder_add(LinkBuilder *builder, LinkEnd a, LinkEnd b, Evidence evidence, Error *error);

/* The phrase's number. It is stored even if no link has it as evidence. */
uint32_t link_builder_keep_phrase(LinkBuilder *builder, const char *phrase, Error *error);

/* Hands everything to `sink`. Call it once. */
void link_builder_finish(LinkBuilder *builder, const LinkSink *sink, const Monitor *monitor,
                         Error *error);

/* A word's number in a finished builder, or NO_SYMBOL. */
uint32_t link_builder_number(const LinkBuilder *builder, const char *word);

void link_builder_free(LinkBuilder *builder);

#endif
