#include "loaders/markup/markup.h"

#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "base/strings.h"
#include "loaders/io/ascii.h"
#include "loaders/io/paths.h"
#include "loaders/markup/entities.h"

enum { TAIL_BYTES = 16 };           /* more than the longest tag that is looked for */
enum { LATIN_1_SIGNS_LEAD = 0xC2 }; /* in UTF-8, codes 128 to 191 are this byte and themselves */

typedef struct {
    TextFile *file;
    const MarkupHandler *handler;
    Error *error;
    xmlParserCtxtPtr parser;
    const char *block; /* what the parser has yet to take of the last block */
    size_t block_length, events;
    bool at_end;
    char tail[TAIL_BYTES + 1]; /* of an HTML page: its latest tag, as far as it fits */
    size_t tail_length;
    bool in_tag, page_ended;
} Parse;

/* The first tag's name, after any comments, declaration and doctype; NULL if text comes first. */
static const char *first_tag(const char *head) {
    for (head = skip_spaces(head); *head == '<'; head = skip_spaces(head + 1)) {
        if (head[1] != '?' && head[1] != '!') {
            return ascii_is_letter(head[1]) ? head + 1 : NULL;
        }
        head = strstr(head, text_starts_with(head, "<!--") ? "-->" : ">");
        if (!head) {
            break;
        }
        head = strchr(head, '>');
    }
    return NULL;
}

bool looks_like_html(const TextFile *file) {
    static const char TAGS[] = "html head body meta link title style script main article section "
                               "header nav div span p h1 h2 h3 h4 h5 h6 ul ol table a b i center";
    const char *head = skip_spaces(file->head);
    const char *tag = first_tag(head);
    bool says_xml = text_starts_with(head, "<?xml") || path_has_extension(file->name, ".xml");
    bool is_markdown = path_has_extension(file->name, ".md");
    return ascii_starts_with(head, "<!doctype html") || path_has_extension(file->name, ".html") ||
           path_has_extension(file->name, ".htm") ||
           (tag && ascii_is_among(tag, strcspn(tag, ASCII_SPACES "/>"),
                                  says_xml || is_markdown ? "html" : TAGS));
}

bool looks_like_xml(const TextFile *file) {
    const char *head = skip_spaces(file->head);
    if (text_starts_with(head, "<?xml") || text_starts_with(head, "<!DOCTYPE")) {
        return true;
    }
    const char *tag = first_tag(head);
    if (!tag || path_has_extension(file->name, ".md")) {
        return *head == '<' && path_has_extension(file->name, ".xml");
    }
    /* Some prose quotes speech <in angle brackets>. */
    const char *rest = tag + strcspn(tag, ASCII_SPACES "/>");
    bool has_attribute = rest[strcspn(rest, "=>")] == '=';
    return has_attribute || (*rest == '>' && *skip_spaces(rest + 1) == '<') || strstr(rest, "</") ||
           path_has_extension(file->name, ".xml");
}

bool tag_has_attribute(const StartTag *tag, const char *name, const char *value) {
    enum { NAME, PREFIX, URI, VALUE, VALUE_END, FIELDS };
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const xmlChar **fields = tag->attributes + i * FIELDS;
        if (text_equal((const char *)fields[NAME], name)) {
            return ascii_is_among((const char *)fields[VALUE],
                                  (size_t)(fields[VALUE_END] - fields[VALUE]), value);
        }
    }
    return false;
}

/* Callbacks get the parser, since the libxml2 ones that keep the DTD need it. NULL once the parse
 * has failed, after which the input runs dry. */
static Parse *resume(void *parser) {
    Parse *parse = ((xmlParserCtxtPtr)parser)->_private;
    /* Entities can expand to much more than was read. */
    if (++parse->events % 4096 == 0) {
        monitor_continue(parse->file->input.monitor, parse->error);
    }
    if (failed(parse->error)) {
        ((xmlParserCtxtPtr)parser)->wellFormed = 0; /* no more entities are expanded */
        return NULL;
    }
    parse->file->line = xmlSAX2GetLineNumber(parse->parser);
    return parse;
}

static void give_start(void *parser, StartTag tag) {
    Parse *parse = resume(parser);
    if (parse) {
        parse->handler->open(parse->handler->context, &tag, parse->error);
    }
}

static void on_html_open(void *parser, const xmlChar *name, const xmlChar **attributes) {
    (void)attributes;
    give_start(parser, (StartTag){.name = (const char *)name});
}

static void on_close(void *parser, const xmlChar *name) {
    Parse *parse = resume(parser);
    if (parse) {
        parse->handler->close(parse->handler->context, (const char *)name, parse->error);
    }
}

static void on_xml_open(void *parser, const xmlChar *name, const xmlChar *prefix,
                        const xmlChar *uri, int namespace_count, const xmlChar **namespaces,
                        int attribute_count, int default_count, const xmlChar **attributes) {
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)default_count;
    give_start(parser, (StartTag){(const char *)name, attributes, (size_t)attribute_count});
}

static void on_xml_close(void *parser, const xmlChar *name, const xmlChar *prefix,
                         const xmlChar *uri) {
    (void)prefix, (void)uri;
    on_close(parser, name);
}

static void on_text(void *parser, const xmlChar *text, int length) {
    Parse *parse = resume(parser);
    if (parse) {
        parse->handler->text(parse->handler->context, (const char *)text, (size_t)length,
                             parse->error);
    }
}

/* libxml2 gives a reference as a piece of its own, and takes `&#146;` for a control code. */
static void on_html_text(void *parser, const xmlChar *text, int length) {
    Parse *parse = length == 2 && text[0] == LATIN_1_SIGNS_LEAD ? resume(parser) : NULL;
    if (!parse) {
        on_text(parser, text, length);
        return;
    }
    Buffer character = {0};
    add_numbered_character(&character, text[1], parse->error);
    on_text(parser, (const xmlChar *)buffer_text(&character), (int)character.count);
    buffer_free(&character);
}

/* An external entity is never declared, so no setting of the host's can make libxml2 load it. */
static void on_entity_declaration(void *parser, const xmlChar *name, int type,
                                  const xmlChar *public_id, const xmlChar *system_id,
                                  xmlChar *content) {
    if (type == XML_INTERNAL_GENERAL_ENTITY || type == XML_INTERNAL_PARAMETER_ENTITY) {
        xmlSAX2EntityDecl(parser, name, type, public_id, system_id, content);
    }
}

/* A declared entity's text has come already. Others belong to an outside DTD, which as a rule
 * gives them HTML's meaning. */
static void on_reference(void *parser, const xmlChar *name) {
    Parse *parse = resume(parser);
    if (!parse || xmlGetDocEntity(parse->parser->myDoc, name)) {
        return;
    }
    Buffer text = {0};
    if (add_named_character(&text, (const char *)name, parse->error)) {
        on_text(parser, (const xmlChar *)buffer_text(&text), (int)text.count);
    } else {
        error_set(parse->error, "the entity &%s; is not defined in this file", name);
    }
    buffer_free(&text);
}

static void on_xml_error(void *parser, xmlErrorPtr problem) {
    Parse *parse = problem->level == XML_ERR_FATAL ? resume(parser) : NULL;
    if (!parse) {
        return;
    }
    if (problem->code == XML_ERR_NO_MEMORY) {
        error_out_of_memory(parse->error);
    }
    const char *message = problem->message ? problem->message : "";
    bool is_cut = parse->at_end && !*parse->parser->input->cur;
    error_set(parse->error, "the XML is %s: %.*s", is_cut ? "truncated" : "malformed",
              (int)strcspn(message, "\n"), message);
}

static void watch_page_end(Parse *parse, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '<') {
            parse->in_tag = true;
            parse->tail_length = 0;
        }
        if (parse->in_tag && parse->tail_length < TAIL_BYTES) {
            parse->tail[parse->tail_length++] = text[i];
            parse->tail[parse->tail_length] = '\0';
        }
        if (parse->in_tag && text[i] == '>') {
            parse->in_tag = false;
            parse->page_ended |= ascii_starts_with(parse->tail, "</html") ||
                                 ascii_starts_with(parse->tail, "</body");
        }
    }
}

/* A failure reads as the end of the input, since libxml2 would print a message for -1. */
static int supply(void *context, char *into, int room) {
    Parse *parse = context;
    if (parse->block_length == 0 && !failed(parse->error)) {
        parse->block_length = text_file_block(parse->file, &parse->block, parse->error);
        parse->at_end = parse->block_length == 0;
    }
    if (failed(parse->error)) {
        return 0;
    }
    size_t length = parse->block_length < (size_t)room ? parse->block_length : (size_t)room;
    memcpy(into, parse->block, length);
    if (parse->parser->html) {
        watch_page_end(parse, into, length);
    }
    parse->block += length;
    parse->block_length -= length;
    return (int)length;
}

void markup_set_up(void) {
    xmlInitParser();
}

static bool start_parser(Parse *parse, xmlParserCtxtPtr (*create)(void), xmlSAXHandler callbacks) {
    parse->parser = create();
    if (!parse->parser) {
        error_out_of_memory(parse->error);
        return false;
    }
    callbacks.ignorableWhitespace = callbacks.cdataBlock = on_text;
    callbacks.initialized = XML_SAX2_MAGIC;
    *parse->parser->sax = callbacks;
    parse->parser->_private = parse;
    return true;
}

void xml_parse(TextFile *file, const MarkupHandler *handler, Error *error) {
    Parse parse = {.file = file, .handler = handler, .error = error};
    xmlSAXHandler callbacks = {.startDocument = xmlSAX2StartDocument,
                               .internalSubset = xmlSAX2InternalSubset,
                               .entityDecl = on_entity_declaration,
                               .getEntity = xmlSAX2GetEntity,
                               .getParameterEntity = xmlSAX2GetParameterEntity,
                               .reference = on_reference,
                               .characters = on_text,
                               .startElementNs = on_xml_open,
                               .endElementNs = on_xml_close,
                               .serror = on_xml_error};
    /* XML allows nothing before its declaration, but people leave blank lines there. */
    parse.block_length = text_file_block(file, &parse.block, error);
    if (text_starts_with(skip_spaces(parse.block), "<?xml")) {
        parse.block_length -= (size_t)(skip_spaces(parse.block) - parse.block);
        parse.block = skip_spaces(parse.block);
    }
    if (start_parser(&parse, xmlNewParserCtxt, callbacks)) {
        xmlFreeDoc(xmlCtxtReadIO(parse.parser, supply, NULL, &parse, NULL, NULL,
                                 XML_PARSE_NONET | XML_PARSE_IGNORE_ENC));
        if (!parse.parser->wellFormed) {
            error_set(error, "the XML is malformed");
        }
        xmlFreeParserCtxt(parse.parser);
    }
}

void html_parse(TextFile *file, const MarkupHandler *handler, Error *error) {
    Parse parse = {.file = file, .handler = handler, .error = error};
    xmlSAXHandler callbacks = {
        .startElement = on_html_open, .characters = on_html_text, .endElement = on_close};
    if (!start_parser(&parse, htmlNewParserCtxt, callbacks)) {
        return;
    }
    xmlFreeDoc(htmlCtxtReadIO(parse.parser, supply, NULL, &parse, NULL, "UTF-8",
                              HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC | HTML_PARSE_NOERROR |
                                  HTML_PARSE_NOWARNING));
    htmlFreeParserCtxt(parse.parser);
    bool ends_in_tag = parse.in_tag && (ascii_is_letter(parse.tail[1]) || parse.tail[1] == '/');
    bool lacks_end = ascii_find(file->head, "<html") != NULL;
    if (!file->input.format && !parse.page_ended && (ends_in_tag || lacks_end)) {
        error_set(error, "the page is truncated: %s; the option format \"html\" reads it as it is",
                  ends_in_tag ? "it ends inside a tag" : "</html> is missing");
    }
}
