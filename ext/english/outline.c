#include "english/outline.h"

#include "base/strings.h"

enum { LONGEST_HEADING_BYTES = 200 };

/* Whether a heading would run into its paragraph, as in "Hints. Take the centre." */
static bool runs_in(const Passage *passage) {
    return !passage->looks_like_heading && !passage->is_whole_line &&
           strchr(".!?", passage_last_mark(*passage));
}

/* A short line in title case may also be a terse rule, like "2 Players" or "No Diagonals". On the
 * first line it is more likely the game's name, which fills in nothing. */
static bool is_heading(Chart *chart, const Passage *passage, bool is_first) {
    if (passage->length > LONGEST_HEADING_BYTES) {
        return false;
    }
    if ((passage->starts_block || passage_asks(*passage)) && chart_parse(chart, "HEADING")) {
        bool goes_on_from_above =
            passage->is_item && passage->text[0] >= 'a' && passage->text[0] <= 'z';
        return !goes_on_from_above &&
               !((runs_in(passage) || passage->is_item) && chart_parse(chart, "SENTENCE"));
    }
    if (!passage->looks_like_heading) {
        return false;
    }
    if (is_first) {
        return !chart_contains(chart, "NO_NAME");
    }
    return !chart_parse(chart, "SENTENCE") && !chart_contains(chart, "DIGITS") &&
           !chart_begins_with(chart, "CONDITION_OPENER") && !chart_contains(chart, "BINDING") &&
           !chart_contains(chart, "CHANGES_PLAY") && !chart_contains(chart, "VETO");
}

static void take_heading(Outline *outline, const Passage *passage, Chart *chart, bool is_first) {
    bool is_known = chart_parse(chart, "HEADING");
    outline->heading = is_first && !is_known ? NULL : passage;
    outline->limit = outline->limit == outline->heading ? outline->limit : NULL;
    bool is_aside = chart_parse(chart, "ASIDE_HEADING");
    bool is_example = chart_parse(chart, "EXAMPLE_HEADING");
    if (runs_in(passage)) {
        outline->in_aside_block = outline->in_aside_block || is_aside || is_example;
        return;
    }
    outline->in_aside_section = is_aside;
    outline->in_variants = chart_parse(chart, "VARIANT_HEADING");
    outline->next_block_is_aside = is_example;
    outline->in_options = false;
}

/* Of a list of rules to choose from, only the one that is called the default is read. */
static void begin_block(Outline *outline, const Passage *passage, Chart *chart) {
    outline->in_options = outline->in_options && passage->is_item;
    outline->in_aside_table =
        passage->text[0] == '|' && (outline->next_block_is_aside || outline->in_aside_table);
    outline->in_aside_block = outline->next_block_is_aside || outline->in_aside_table ||
                              (outline->in_options && !chart_begins_with(chart, "DEFAULT_LABEL"));
    outline->next_block_is_aside = false;
    outline->example = NULL;
}

static bool is_left_open(const Passage *passage) {
    const char *end = passage->text + passage->length;
    return !strchr(".!?", passage_last_mark(*passage)) || (passage->length > 1 && end[-2] == '.');
}

static void follow_list(Outline *outline, const Passage *passage) {
    const Passage *latest = outline->latest;
    if (!passage->is_item) {
        outline->lead_in = NULL;
    } else if (latest && (!latest->is_item || passage_last_mark(*latest) == ':')) {
        outline->lead_in = is_left_open(latest) ? latest : NULL;
    }
}

/* A lead-in's limit lasts for its list, or else for the next paragraph. */
static void follow_limit(Outline *outline, const Passage *passage, Chart *chart) {
    const Passage *limit = outline->limit;
    if (limit && passage_last_mark(*limit) == ':' && passage->starts_block &&
        limit != outline->latest && limit != outline->lead_in) {
        outline->limit = NULL;
    }
    bool leads_in = passage_last_mark(*passage) == ':';
    if (((leads_in || passage->looks_like_heading) && chart_contains(chart, "LIMITING")) ||
        (leads_in && chart_parse(chart, "BARE_CONDITION"))) {
        outline->limit = passage;
    }
}

const char *outline_next(Outline *outline, const Passage *passage, Chart *chart) {
    bool is_first = !outline->latest;
    if (passage->starts_block) {
        follow_list(outline, passage);
        begin_block(outline, passage, chart);
    }
    follow_limit(outline, passage, chart);
    outline->latest = passage;
    if (chart_parse(chart, "OPTIONS_OPENER")) {
        outline->in_options = true;
        return "it opens a list of variants";
    }
    if (is_heading(chart, passage, is_first)) {
        take_heading(outline, passage, chart, is_first);
        return OUTLINE_HEADING;
    }
    outline->in_aside_block = outline->in_aside_block || chart_begins_with(chart, "VARIANT_OPENER");
    if (passage->text[passage->length - 1] == ':' && chart_contains(chart, "EXAMPLE_FOLLOWS")) {
        outline->next_block_is_aside = true;
    }
    if (chart_begins_with(chart, "EXAMPLE_OPENER") || chart_begins_with(chart, "LATE_EXAMPLE")) {
        outline->example = passage;
    }
    bool is_other_game =
        outline->in_aside_block || outline->in_variants || outline->example == passage;
    bool is_advice = outline->in_aside_section || chart_begins_with(chart, "ASIDE_OPENER");
    bool is_aside = is_other_game || (is_advice && !chart_contains(chart, "FORBIDDING"));
    return is_aside ? "an example, advice, history or a variant" : NULL;
}
