/* Whatever is done to a file, every reader gives valid UTF-8 or an error that names the file. */
#include "base/random.h"
#include "loaders/io/encoding.h"
#include "tests/loaders/transcript.h"
#include "tests/support/test.h"

enum { ROUNDS = 1000, MOST_EDITS = 4, LONGEST_EDIT = 12 };

static const char *const SAMPLES[] = {
    "# newdoc\n# text = dì\n1-1\tdì\t_\t_\t_\t_\t_\t_\n1\td\td\tX\t_\t_\t0\t_\n\n",
    "<text id=\"a\">\n<s>\nè\tV\tessere\n.\tSENT\t.\n</s>\n</text>\n",
    "# nota\n<text id=\"a\">\nPiù pane.\n</text>\n",
    "Titolo\ntext,weight\n\"à, \"\"b\"\"\nc\",1.5\nd,2e1\n",
    "form\tlemma\ttag\tcount\nè\tessere\tV\t3\n",
    "page_title\nCittà_(film)\n",
    "[{\"text\": \"à\\n\\ud83d\\ude00\", \"weight\": 1, \"derived\": [\"b\"]}, \"c\", 3]\n",
    "<?xml version=\"1.0\"?><!DOCTYPE r [<!ENTITY e \"è\">]><r><p>a &e; <hi>b</hi>&#233;</p></r>",
    "<html><body><h1>à</h1><table><tr><td>a&egrave;<br>&#x1F600;</table><pre> b</pre></html>",
    "# Città\n\n- *à* [b](c) `d` &#233; <b>e</b> \\*\n\n| f | g |\n\n```\nh\n```\n<!-- i -->\n",
};

/* Replaces a stretch of `text` with a stretch of any sample, which may split a character. */
static void splice(Random *random, Buffer *text) {
    const char *donor = SAMPLES[random_below(random, COUNT_OF(SAMPLES))];
    donor += random_below(random, (uint32_t)strlen(donor));
    size_t start = random_below(random, (uint32_t)text->count + 1);
    size_t end = start + strnlen(buffer_text(text) + start, random_below(random, LONGEST_EDIT));
    Buffer edited = {0};
    Error error = {0};
    buffer_add(&edited, buffer_text(text), start, &error);
    buffer_add(&edited, donor, strnlen(donor, random_below(random, LONGEST_EDIT)), &error);
    buffer_add_text(&edited, buffer_text(text) + end, &error);
    buffer_free(text);
    *text = edited;
}

static void check_reader(Reader reader, Input input, const char *content) {
    Buffer out = {0};
    Error error = {0};
    transcribe(reader, input, &out, &error);
    bool is_sound = failed(&error) ? strstr(error.message, "/damaged:") != NULL : out.count > 0;
    if (!is_sound || utf8_valid_length(buffer_text(&out), out.count) != out.count) {
        fail_test("reader %d on:\n%s\ngave:\n%s\n%s", reader, content, buffer_text(&out),
                  error.message);
    }
    buffer_free(&out);
}

static void damaged_files_are_read_or_refused(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        Random random = random_new(seed, 0);
        Buffer text = {0};
        buffer_add_text(&text, SAMPLES[seed % COUNT_OF(SAMPLES)], &(Error){0});
        for (uint32_t edits = 1 + random_below(&random, MOST_EDITS); edits > 0; edits--) {
            splice(&random, &text);
        }
        Input input = input_of("damaged", buffer_text(&text));
        for (Reader reader = READ_PROSE; reader <= READ_LEXICON; reader++) {
            check_reader(reader, input, buffer_text(&text));
        }
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(damaged_files_are_read_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
