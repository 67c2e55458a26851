/* Archives, compression and encodings. The packed files are made by libarchive's writers. */
#include <archive.h>
#include <archive_entry.h>
#include <iconv.h>

#include "base/random.h"
#include "tests/loaders/transcript.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static const char TEXT[] = "Perché la città è lì?\nUn caffè: 1 €.\n";

typedef struct {
    const char *name, *bytes;
    size_t length;
} Member;

typedef int Setting(struct archive *);

static const struct {
    Setting *format, *filter;
} PACKINGS[] = {
    {archive_write_set_format_raw, archive_write_add_filter_gzip},
    {archive_write_set_format_raw, archive_write_add_filter_bzip2},
    {archive_write_set_format_raw, archive_write_add_filter_xz},
    {archive_write_set_format_raw, archive_write_add_filter_zstd},
    {archive_write_set_format_zip, archive_write_add_filter_none},
    {archive_write_set_format_gnutar, archive_write_add_filter_gzip},
    {archive_write_set_format_ustar, archive_write_add_filter_none},
};

enum { GZIP, BZIP2, XZ, ZSTD, ZIP, TAR_GZIP, TAR };

static la_ssize_t collect(struct archive *archive, void *out, const void *bytes, size_t length) {
    (void)archive;
    buffer_add(out, bytes, length, &(Error){0});
    return (la_ssize_t)length;
}

static Buffer pack(size_t packing, const Member *members, size_t count) {
    Buffer out = {0};
    struct archive *archive = archive_write_new();
    assert_int_equal(PACKINGS[packing].format(archive), ARCHIVE_OK);
    assert_int_equal(PACKINGS[packing].filter(archive), ARCHIVE_OK);
    archive_write_set_bytes_in_last_block(archive, 1);
    assert_int_equal(archive_write_open(archive, &out, NULL, collect, NULL), ARCHIVE_OK);
    for (size_t i = 0; i < count; i++) {
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, members[i].name);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, (la_int64_t)members[i].length);
        assert_int_equal(archive_write_header(archive, entry), ARCHIVE_OK);
        archive_write_data(archive, members[i].bytes, members[i].length);
        archive_entry_free(entry);
    }
    archive_write_free(archive);
    require(out.items);
    return out;
}

static Buffer pack_text(size_t packing) {
    return pack(packing, &(Member){"a.txt", TEXT, strlen(TEXT)}, 1);
}

static Input input_of_bytes(const char *bytes, size_t length) {
    return (Input){.path = scratch_file("sample", bytes, length)};
}

static void packings_nest_in_any_order(void **state) {
    (void)state;
    for (size_t inner = 0; inner < COUNT_OF(PACKINGS); inner++) {
        Buffer once = pack_text(inner);
        assert_reads(READ_LINES, input_of_bytes(once.items, once.count), TEXT);
        for (size_t outer = 0; outer < COUNT_OF(PACKINGS); outer++) {
            Buffer twice = pack(outer, &(Member){"inner", once.items, once.count}, 1);
            assert_reads(READ_LINES, input_of_bytes(twice.items, twice.count), TEXT);
            buffer_free(&twice);
        }
        buffer_free(&once);
    }
}

/* The first few bytes alone may pass for text, and tar's second closing block says nothing. */
static void every_cut_is_refused(void **state) {
    (void)state;
    for (size_t packing = 0; packing < COUNT_OF(PACKINGS); packing++) {
        Buffer packed = pack_text(packing);
        size_t end = packing == TAR ? packed.count - 512 : packed.count;
        for (size_t length = 6; length < end; length += packing == TAR ? 2 : 1) {
            assert_refuses(READ_LINES, input_of_bytes(packed.items, length), "/sample");
        }
        assert_refuses(READ_LINES, input_of_bytes(packed.items, end - 3), "truncated");
        buffer_free(&packed);
    }
}

static void wrong_checksums_are_refused(void **state) {
    (void)state;
    static const size_t GZIPPED[] = {GZIP, TAR_GZIP};
    for (size_t i = 0; i < COUNT_OF(GZIPPED); i++) {
        Buffer packed = pack_text(GZIPPED[i]);
        packed.items[packed.count - 8] ^= 1;
        assert_refuses(READ_LINES, input_of_bytes(packed.items, packed.count), "damaged");
        buffer_free(&packed);
    }
}

static void joined_compressed_files_are_read_whole(void **state) {
    (void)state;
    for (size_t packing = GZIP; packing <= ZSTD; packing++) {
        Buffer first = pack(packing, &(Member){"a", "uno\n", 4}, 1);
        Buffer second = pack(packing, &(Member){"a", "due\n", 4}, 1);
        buffer_add(&first, second.items, second.count, &(Error){0});
        assert_reads(READ_LINES, input_of_bytes(first.items, first.count), "uno\ndue\n");
        buffer_free(&first);
        buffer_free(&second);
    }
}

static void damage_to_a_later_stream_is_refused(void **state) {
    (void)state;
    for (size_t packing = GZIP; packing <= ZSTD; packing++) {
        Buffer joined = pack_text(packing);
        Buffer second = pack_text(packing);
        size_t seam = joined.count;
        buffer_add(&joined, second.items, second.count, &(Error){0});
        for (size_t length = seam + 1; length < joined.count; length++) {
            assert_refuses(READ_LINES, input_of_bytes(joined.items, length), "data is");
        }
        joined.items[seam] ^= 1;
        assert_refuses(READ_LINES, input_of_bytes(joined.items, joined.count), "damaged");
        buffer_free(&joined);
        buffer_free(&second);
    }
    Buffer padded = pack_text(BZIP2);
    buffer_add(&padded, (char[100]){0}, 100, &(Error){0});
    assert_reads(READ_LINES, input_of_bytes(padded.items, padded.count), TEXT);
    buffer_free(&padded);
}

static void members_are_chosen_at_any_depth(void **state) {
    (void)state;
    Buffer zip = pack(ZIP, (Member[]){{"x/b.txt", "due", 3}, {"c.md", "tre", 3}}, 2);
    Member members[] = {{"./a.txt", "uno", 3},
                        {"__MACOSX/a.txt", "\0", 1},
                        {"d/.hidden", "\0", 1},
                        {"d/inner.zip", zip.items, zip.count},
                        {"logo.png", "\0\1\2\3\0\0", 6}};
    Buffer tar = pack(TAR_GZIP, members, COUNT_OF(members));
    Input input = input_of_bytes(tar.items, tar.count);
    assert_refuses(READ_LINES, input, "sample/logo.png: it is a binary file");
    static const char *const CASES[][2] = {{"*.txt", "uno\ndue\n"},
                                           {"a.txt", "uno\n"},
                                           {"x/b.txt", "due\n"},
                                           {"inner.zip", "due\ntre\n"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        input.member = CASES[i][0];
        assert_reads(READ_LINES, input, CASES[i][1]);
    }
    assert_read_survives_allocation_failures(READ_LINES, input);
    input.member = "*.csv";
    assert_refuses(READ_LINES, input, "sample: no file in it matches the member \"*.csv\"");
    assert_refuses(READ_LINES, (Input){.path = scratch_file("a.xlsx", zip.items, zip.count)},
                   "a.xlsx: office files cannot be read");
    buffer_free(&zip);
    buffer_free(&tar);
}

static void nesting_has_a_limit(void **state) {
    (void)state;
    Buffer packed = pack_text(GZIP);
    for (int i = 0; i < 12; i++) {
        Buffer outer = pack(GZIP, &(Member){"a", packed.items, packed.count}, 1);
        buffer_free(&packed);
        packed = outer;
    }
    assert_refuses(READ_LINES, input_of_bytes(packed.items, packed.count), "nested more than");
    buffer_free(&packed);
}

static void folders_and_globs_are_sorted(void **state) {
    (void)state;
    scratch_file("tree/b.txt", "b", 1);
    scratch_file("tree/B/c.txt", "c", 1);
    scratch_file("tree/a[1].txt", "a", 1);
    scratch_file("tree/.git/index", "\0", 1);
    assert_reads(READ_LINES, (Input){.path = scratch_path("tree")}, "c\na\nb\n");
    assert_reads(READ_LINES, (Input){.path = scratch_path("tree/*.txt")}, "a\nb\n");
    assert_reads(READ_LINES, (Input){.path = scratch_path("tree/a[1].txt")}, "a\n");
    assert_read_survives_allocation_failures(READ_LINES, (Input){.path = scratch_path("tree/*")});
    scratch_file("bare/.keep", "", 0);
    assert_refuses(READ_LINES, (Input){.path = scratch_path("bare")}, "bare: it is empty");
}

/* glibc's iconv is independent of the ICU that decodes. */
static Buffer encode(const char *text, const char *encoding) {
    Buffer out = {0};
    size_t left = strlen(text);
    size_t room = 4 * left + 4;
    require(VECTOR_RESERVE(&out, room, &(Error){0}));
    char *from = (char *)text;
    char *to = out.items;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &from, &left, &to, &room), 0);
    iconv_close(converter);
    out.count = (size_t)(to - out.items);
    return out;
}

/* Long enough that characters and CRLFs straddle the blocks, and that ASCII may fill the first. */
static void make_random_text(Random *random, Buffer *saved, Buffer *expected) {
    static const char *const WORDS[] = {"città ", "è ", "€ ", "“sì” ", "pane ", "e sale "};
    static const char *const ENDS[] = {"\n", "\r\n", "\r"};
    Error error = {0};
    size_t ascii_length = random_below(random, 100000);
    while (saved->count < 140000) {
        const char *word = saved->count < ascii_length
                               ? "pane e sale "
                               : WORDS[random_below(random, COUNT_OF(WORDS))];
        bool ends_line = random_below(random, 2);
        buffer_format(saved, &error, "%s%s", word, ends_line ? ENDS[random_below(random, 3)] : "");
        buffer_format(expected, &error, "%s%s", word, ends_line ? "\n" : "");
    }
}

static void encodings_are_detected(void **state) {
    (void)state;
    static const char *const ENCODINGS[] = {"UTF-8",    "WINDOWS-1252", "UTF-16",
                                            "UTF-16LE", "UTF-16BE",     "UTF-32"};
    for (uint64_t seed = 0; seed < 4 * COUNT_OF(ENCODINGS); seed++) {
        Random random = random_new(seed, 0);
        Buffer saved = {0};
        Buffer expected = {0};
        make_random_text(&random, &saved, &expected);
        Buffer bytes = encode(buffer_text(&saved), ENCODINGS[seed % COUNT_OF(ENCODINGS)]);
        assert_reads(READ_PROSE, input_of_bytes(bytes.items, bytes.count), buffer_text(&expected));
        buffer_free(&bytes);
        buffer_free(&saved);
        buffer_free(&expected);
    }
    assert_reads(READ_LINES,
                 input_of("a", "\xEF\xBB\xBFuno\n\xEF\xBB\xBF"
                               "due\n\x1A"),
                 "uno\ndue\n");
    assert_reads(READ_LINES, input_of("a", "caff\xE8"), "caffè\n");
    assert_reads(READ_LINES, input_of("a", "\xABperch\xE9\x85\xBB"), "«perché…»\n");
    assert_read_survives_allocation_failures(READ_LINES, input_of("a", "caff\xE8\n"));
}

static void broken_text_is_refused(void **state) {
    (void)state;
    assert_refuses(READ_LINES, input_of("a", "sì\n1 \xE2\x82"), "a:2: the file is truncated");
    assert_refuses(READ_LINES, input_of("a", "sì\nlì\ncaff\xE8 x\n"), "a:3: the byte 0xE8 is not");
    assert_refuses(READ_LINES, input_of_bytes("\xFF\xFEx\0\n\0y", 7), ":2: the file is truncated");
    assert_refuses(READ_LINES, input_of_bytes("\xFF\xFEx\0\x3D\xD8", 6),
                   ":1: the file is truncated");
    for (uint64_t seed = 0; seed < 50; seed++) {
        Random random = random_new(seed, 1);
        char noise[100];
        for (size_t i = 0; i < sizeof noise; i++) {
            noise[i] = (char)random_below(&random, 256);
        }
        assert_refuses(READ_LINES, input_of_bytes(noise, sizeof noise), "binary");
    }
}

typedef struct {
    int checks_left;
    int64_t done, total;
} Watcher;

static void count_check(void *context, Error *error) {
    if (((Watcher *)context)->checks_left-- == 0) {
        error_interrupted(error);
    }
}

static void note_progress(void *context, const char *stage, int64_t done, int64_t total,
                          Error *error) {
    (void)stage, (void)error;
    Watcher *watcher = context;
    assert_in_range(done, watcher->done, total);
    watcher->done = done;
    watcher->total = total;
}

static void interrupts_stop_a_read_at_any_point(void **state) {
    (void)state;
    Buffer packed = pack_text(TAR_GZIP);
    Input input = input_of_bytes(packed.items, packed.count);
    Watcher watcher = {.checks_left = -1};
    input.monitor = &(Monitor){count_check, note_progress, &watcher};
    assert_reads(READ_LINES, input, TEXT);
    assert_int_equal(watcher.done, packed.count);
    assert_int_equal(watcher.total, packed.count);
    int checks = -1 - watcher.checks_left;
    assert_true(checks > 0);
    for (int i = 0; i < checks; i++) {
        watcher = (Watcher){.checks_left = i};
        assert_refuses(READ_LINES, input, "interrupted");
    }
    buffer_free(&packed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packings_nest_in_any_order),
        cmocka_unit_test(every_cut_is_refused),
        cmocka_unit_test(wrong_checksums_are_refused),
        cmocka_unit_test(joined_compressed_files_are_read_whole),
        cmocka_unit_test(damage_to_a_later_stream_is_refused),
        cmocka_unit_test(members_are_chosen_at_any_depth),
        cmocka_unit_test(nesting_has_a_limit),
        cmocka_unit_test(folders_and_globs_are_sorted),
        cmocka_unit_test(encodings_are_detected),
        cmocka_unit_test(broken_text_is_refused),
        cmocka_unit_test(interrupts_stop_a_read_at_any_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
