#include "english/page.h"

#include <inttypes.h>

#include "base/strings.h"
#include "tree/check.h"
#include "tree/describe.h"
#include "tree/escaping.h"

/* Each needs a style rule of its own, and browsers slow down with many. The rest still link. */
enum { MOST_HIGHLIGHTED_SENTENCES = 500 };

static const char HEAD[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" "
    "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n";

static const char STYLE[] =
    "body{font:15px/1.5 system-ui,sans-serif;color:#1d2430;background:#fff;max-width:84rem;"
    "margin:0 auto;padding:1rem 1.5rem;overflow-wrap:anywhere}\n"
    "h1{font-size:1.6rem;margin:.3rem 0}\n"
    "h2{font-size:1.05rem;margin:1.2rem 0 .4rem;border-bottom:1px solid #d5dae2}\n"
    "a{color:inherit;text-decoration:none}\n"
    "a:hover,.findings a{text-decoration:underline dotted}\n"
    "p,ul{margin:.3rem 0}\n"
    ".columns{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(24rem,100%),1fr));"
    "gap:0 2.5rem}\n"
    ".pane{max-height:80vh;overflow:auto;padding:3px}\n"
    ".text{white-space:pre-wrap}\n"
    ".text a{white-space:normal}\n"
    ".rule,.aside,.unread,.assumed{border-radius:3px;padding:1px 2px}\n"
    ".rule{background:#dff3e3}\n"
    ".aside,.implied{color:#626c7c}\n"
    ".unread{background:#fbdcd9;text-decoration:underline wavy #c0392b 1px}\n"
    ".assumed{background:#fdf1cf;font-style:italic}\n"
    ".tree ul{list-style:none;margin:0 0 0 .35rem;padding-left:.85rem;"
    "border-left:1px solid #d5dae2}\n"
    ".tree>ul{margin:0;padding:0;border:0}\n"
    ".tree li>:first-child{font-weight:600}\n"
    ".setting{font-size:.88em;margin-left:.3rem}\n"
    ".retold p{margin:.1rem 0}\n"
    ":target{outline:2px solid #1f5fbf;scroll-margin:3rem}\n";

static const char KEY[] = "<p><span class=\"rule\">rule</span> "
                          "<span class=\"unread\">not understood</span> "
                          "<span class=\"assumed\">assumed</span> "
                          "<span class=\"aside\">passed over</span></p>\n";

typedef struct {
    const Tree *tree;
    Error *error;
    Sentences sentences;
    const Node **sources; /* for each sentence, the first node that it gave something to, or NULL */
    Buffer out;
} Page;

static void add(Page *page, const char *html) {
    buffer_add_text(&page->out, html, page->error);
}

static void add_text(Page *page, const char *text) {
    add_as_html(&page->out, text, strlen(text), page->error);
}

/* The number, from 1, of the sentence in which `span` ends, or 0. It may begin in a heading. */
static size_t sentence_at(const Page *page, Span span) {
    if (span.start < 1 || span.length < 1 || span.length > INT64_MAX - span.start) {
        return 0;
    }
    size_t low = 0;
    for (size_t high = page->sentences.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (page->sentences.items[middle].passage.span.start < span.start + span.length) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    Span found = low ? page->sentences.items[low - 1].passage.span : (Span){0};
    return span.start < found.start + found.length ? low : 0;
}

static void note_source(Page *page, const Node *node, Span span) {
    size_t number = sentence_at(page, span);
    if (number && !page->sources[number - 1]) {
        page->sources[number - 1] = node;
    }
}

static void find_sources(Page *page) {
    Nodes nodes = tree_find_all(page->tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *node = nodes.items[i];
        note_source(page, node, node->span);
        for (size_t j = 0; j < node->attributes.count; j++) {
            note_source(page, node, node->attributes.items[j].span);
        }
    }
}

/* A sentence and all that came from it share a class, and light up together. */
static void add_head(Page *page, const char *title) {
    add(page, HEAD);
    add(page, "<title>");
    add_text(page, title);
    add(page, "</title>\n<style>\n");
    add(page, STYLE);
    for (size_t i = 0, count = 0; i < page->sentences.count; i++) {
        if (page->sources[i] && count++ < MOST_HIGHLIGHTED_SENTENCES) {
            buffer_format(&page->out, page->error,
                          "body:has(.s%zu:hover) .s%zu{background:#cfe1fb}\n", i + 1, i + 1);
        }
    }
    add(page, "</style>\n<h1>");
    add_text(page, title);
    add(page, "</h1>\n");
}

/* Leaves the start tag open. */
static void open_link(Page *page, const Node *node) {
    add(page, "<a");
    if (node) {
        buffer_format(&page->out, page->error, " href=\"#n%" PRId64 "\"", node->id);
    }
}

static void add_findings(Page *page, const Findings *findings, bool assumed) {
    size_t count = 0;
    for (size_t i = 0; i < findings->list.count; i++) {
        const Finding *finding = &findings->list.items[i];
        if ((finding->severity == SEVERITY_ASSUMED) == assumed) {
            add(page, count++ ? "<li>" : "<ul class=\"findings\">\n<li>");
            open_link(page, finding->node);
            add(page, finding->severity == SEVERITY_INVALID ? ">There is a problem: " : ">");
            add_text(page, finding->gap ? finding->gap->question : finding->message);
            add(page, "</a></li>\n");
        }
    }
    add(page, count ? "</ul>\n" : "<p>None.</p>\n");
}

static void add_verdict(Page *page, const Findings *findings) {
    size_t open = 0;
    for (size_t i = 0; i < findings->list.count; i++) {
        open += findings->list.items[i].severity != SEVERITY_ASSUMED;
    }
    if (open) {
        buffer_format(&page->out, page->error,
                      "<p class=\"findings\"><a href=\"#questions\">%zu open question%s</a></p>\n",
                      open, open == 1 ? "" : "s");
    } else {
        add(page, "<p>The game is ready to play.</p>\n");
    }
}

static void add_sentence(Page *page, size_t index, Passage written) {
    const Sentence *sentence = &page->sentences.items[index];
    const Node *source = page->sources[index];
    const char *look = sentence->reading == SENTENCE_RULE ? "rule" : "aside";
    const char *reason =
        sentence->reading == SENTENCE_UNREAD ? "the tree leaves it out" : sentence->reason;
    if (source) {
        look = node_is(source, "Unread") ? "unread" : "rule";
        reason = node_is(source, "Unread") ? node_text(source, "Reason") : NULL;
    }
    open_link(page, source);
    buffer_format(&page->out, page->error, " id=\"s%zu\" class=\"%s s%zu\"", index + 1, look,
                  index + 1);
    if (reason) {
        add(page, " title=\"");
        add_text(page, reason);
        add(page, "\"");
    }
    add(page, ">");
    add_as_html(&page->out, written.text, written.length, page->error);
    add(page, "</a>");
}

static void add_rulebook(Page *page) {
    add(page, "<section><h2>The rulebook</h2>\n<div class=\"pane text\">");
    const char *at = page->tree->text;
    Passage passage = {0};
    for (size_t i = 0; i < page->sentences.count; i++) {
        passage = passage_in(page->tree->text, page->sentences.items[i].passage, passage);
        add_as_html(&page->out, at, (size_t)(passage.text - at), page->error);
        add_sentence(page, i, passage);
        at = passage.text + passage.length;
    }
    add_text(page, at);
    add(page, "</div></section>\n");
}

/* Of a link back to the sentence that `span` is in. Leaves the start tag open. */
static void open_link_back(Page *page, const char *look, Span span) {
    size_t number = sentence_at(page, span);
    if (number) {
        buffer_format(&page->out, page->error, "<a href=\"#s%zu\" class=\"%s s%zu\"", number, look,
                      number);
    } else {
        buffer_format(&page->out, page->error, "<a class=\"%s\"", look);
    }
}

static void add_setting(Page *page, Attribute attribute) {
    if (attribute.value) {
        add(page, " ");
        open_link_back(page, attribute.assumed ? "setting assumed" : "setting", attribute.span);
        add(page, ">");
        add_text(page, attribute.name);
        add(page, "&nbsp;=&nbsp;");
        add_text(page, attribute.value);
        add(page, "</a>");
    }
}

static const char *look_of(const Node *node) {
    if (node->origin == ORIGIN_IMPLIED || node->origin == ORIGIN_ASSUMED) {
        return origin_name(node->origin);
    }
    return node_is(node, "Unread") ? "unread" : "rule";
}

static void add_nodes(Page *page, Nodes nodes) {
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *node = nodes.items[i];
        add(page, i ? "<li>" : "<ul>\n<li>");
        open_link_back(page, look_of(node), node->span);
        buffer_format(&page->out, page->error, " id=\"n%" PRId64 "\">", node->id);
        add_text(page, node->mechanic);
        add(page, "</a>");
        add_setting(page, (Attribute){.name = "name", .value = node->name});
        add_setting(page, (Attribute){.name = "produces", .value = node->produces});
        add_setting(page, (Attribute){.name = "requires", .value = node->requires});
        for (size_t j = 0; j < node->attributes.count; j++) {
            add_setting(page, node->attributes.items[j]);
        }
        add_nodes(page, node->children);
        add(page, i + 1 < nodes.count ? "</li>\n" : "</li>\n</ul>");
    }
}

static void add_description(Page *page) {
    Description description = tree_description(page->tree);
    add(page, "<section class=\"retold\"><h2>The rules as understood</h2>\n");
    for (size_t i = 0; i < description.count; i++) {
        const Described *sentence = &description.items[i];
        if (node_is(sentence->node, "Unread")) {
            continue;
        }
        add(page, "<p>");
        if (sentence->label) {
            add(page, "<b>");
            add_text(page, sentence->label);
            add(page, ":</b> ");
        }
        open_link(page, sentence->node);
        add(page, sentence->assumed ? " class=\"assumed\">" : ">");
        add_text(page, sentence->text);
        add(page, "</a></p>\n");
    }
    add(page, "</section>\n");
}

static void add_body(Page *page) {
    const Tree *tree = page->tree;
    Findings findings = tree_check(tree, 0);
    add_verdict(page, &findings);
    add(page, KEY);
    add(page, "<div class=\"columns\">\n");
    if (tree->text) {
        add_rulebook(page);
    } else {
        add_description(page);
    }
    add(page, "<section><h2>The tree</h2>\n<div class=\"pane tree\">");
    add_nodes(page, tree->roots);
    add(page, "</div></section>\n</div>\n<div class=\"columns\">\n");
    add(page, "<section><h2 id=\"questions\">Open questions</h2>\n");
    add_findings(page, &findings, false);
    add(page, "<h2>Assumptions</h2>\n");
    add_findings(page, &findings, true);
    add(page, "</section>\n");
    if (tree->text) {
        add_description(page);
    }
    add(page, "</div>\n</html>\n");
}

const char *tree_to_page(const Tree *tree, Sentences sentences) {
    Page page = {.tree = tree, .error = tree->error, .sentences = sentences};
    page.sources = arena_new(tree->arena, sentences.count + 1, sizeof *page.sources, tree->error);
    if (!page.sources) {
        return "";
    }
    find_sources(&page);
    const char *title = tree->name ? tree->name : node_text(tree_root(tree), "Game Name");
    add_head(&page, title ? title : "Rules");
    add_body(&page);
    return buffer_finish(&page.out, tree->arena, tree->error);
}
