/* XML and HTML as a stream of events, through libxml2. Nothing outside the file is ever loaded. */
#ifndef LUDOLEX_LOADERS_MARKUP_MARKUP_H
#define LUDOLEX_LOADERS_MARKUP_MARKUP_H

#include "loaders/io/text_file.h"

/* Only those of XML have attributes. */
typedef struct {
    const char *name;
    const unsigned char **attributes; /* as libxml2 gives them */
    size_t attribute_count;
} StartTag;

bool tag_has_attribute(const StartTag *tag, const char *name, const char *value);

/* Names come without a namespace prefix. Text comes in any number of unterminated pieces, with
 * entities replaced. */
typedef struct {
    void (*open)(void *context, const StartTag *tag, Error *error);
    void (*text)(void *context, const char *text, size_t length, Error *error);
    void (*close)(void *context, const char *name, Error *error);
    void *context;
} MarkupHandler;

/* Ask about HTML first: it looks like XML too. */
bool looks_like_html(const TextFile *file);
bool looks_like_xml(const TextFile *file);

/* To be called before threads parse, and by one at a time: libxml2 2.9 does not guard its set-up.
 */
void markup_set_up(void);

/* XML must be well formed. HTML need not be, but a page that was cut is an error unless the input
 * names its format. */
void xml_parse(TextFile *file, const MarkupHandler *handler, Error *error);
void html_parse(TextFile *file, const MarkupHandler *handler, Error *error);

#endif
