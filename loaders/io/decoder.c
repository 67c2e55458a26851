#include "loaders/io/decoder.h"

#include <unicode/ucnv.h>
#include <unicode/ustring.h>

#include "base/strings.h"
#include "loaders/io/encoding.h"

enum { MOST_UNITS = 2 * STREAM_BLOCK_SIZE, MOST_BYTES_PER_UNIT = 3 };

static const char BYTE_ORDER_MARK[] = "\uFEFF";
static const char BINARY[] = "it is a binary file, not text";
static const char CUT_CHARACTER[] = "the file is truncated: it ends in the middle of a character";

/* Detection waits for the first block that is not plain ASCII, however late it comes. */
struct Decoder {
    Stream *stream;
    bool has_started, is_decided, is_guess, follows_return;
    UConverter *converter;             /* NULL for UTF-8 */
    UChar *units;                      /* the converter's output */
    char declared[ENCODING_NAME_SIZE]; /* "" if the file declares nothing of use */
    size_t length;
    char bytes[STREAM_BLOCK_SIZE + 1]; /* starts with what the last block left unfinished */
};

static void use_encoding(Decoder *decoder, const char *name, Error *error) {
    decoder->is_decided = true;
    if (ucnv_compareNames(name, "UTF-8") == 0) {
        return;
    }
    UErrorCode status = U_ZERO_ERROR;
    /* ICU takes "" for the locale's encoding, and a name with slashes for a file of its own. */
    decoder->converter = *name && !strchr(name, '/') ? ucnv_open(name, &status) : NULL;
    if (status == U_MEMORY_ALLOCATION_ERROR) {
        error_out_of_memory(error);
    } else if (!decoder->converter) {
        error_set(error, "unknown encoding \"%s\"; try UTF-8, UTF-16 or windows-1252", name);
    } else {
        ucnv_setToUCallBack(decoder->converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
        decoder->units = memory_new(MOST_UNITS, sizeof *decoder->units, error);
    }
}

Decoder *decoder_new(Stream *stream, const char *encoding, Error *error) {
    Decoder *decoder = memory_new(1, sizeof *decoder, error);
    if (!decoder) {
        return NULL;
    }
    decoder->stream = stream;
    if (encoding) {
        use_encoding(decoder, encoding, error);
    }
    if (failed(error)) {
        decoder_free(decoder);
        return NULL;
    }
    return decoder;
}

static void detect_from_start(Decoder *decoder, Error *error) {
    const char *unicode = encoding_from_start(decoder->bytes, decoder->length);
    if (unicode) {
        use_encoding(decoder, unicode, error);
    } else if (text_looks_binary(decoder->bytes, decoder->length)) {
        error_set(error, "%s", BINARY);
    } else {
        encoding_declared(decoder->bytes, decoder->declared);
    }
}

static void detect(Decoder *decoder, bool is_last, Error *error) {
    if (!decoder->has_started) {
        detect_from_start(decoder, error);
    }
    if (decoder->is_decided || failed(error)) {
        return;
    }
    Looks looks = encoding_looks(decoder->bytes, decoder->length, is_last);
    if (looks == LOOKS_UTF8) {
        use_encoding(decoder, "UTF-8", error);
    } else if (looks == LOOKS_LEGACY) {
        decoder->is_guess = !*decoder->declared;
        use_encoding(decoder, decoder->is_guess ? "windows-1252" : decoder->declared, error);
    }
}

static void copy_utf8(Decoder *decoder, bool is_last, Buffer *text, Error *error) {
    size_t valid = utf8_valid_length(decoder->bytes, decoder->length);
    buffer_add(text, decoder->bytes, valid, error);
    decoder->length -= valid;
    memmove(decoder->bytes, decoder->bytes + valid, decoder->length);
    if (decoder->length > 0 && !utf8_is_unfinished(decoder->bytes, decoder->length)) {
        error_set(error,
                  "the byte 0x%02X is not valid UTF-8: the file is damaged, mixes encodings, or "
                  "needs the option encoding",
                  (unsigned char)decoder->bytes[0]);
    } else if (decoder->length > 0 && is_last) {
        error_set(error, "%s", CUT_CHARACTER);
    }
}

static void add_units(Buffer *text, const UChar *units, size_t count, Error *error) {
    size_t room = count * MOST_BYTES_PER_UNIT + 1;
    if (VECTOR_RESERVE(text, text->count + room, error)) {
        UErrorCode status = U_ZERO_ERROR;
        int32_t length = 0;
        u_strToUTF8WithSub(text->items + text->count, (int32_t)room, &length, units, (int32_t)count,
                           0xFFFD, NULL, &status);
        text->count += (size_t)length;
    }
}

/* The bytes that Windows-1252 leaves unused are letters in the old Mac and DOS encodings. */
static size_t length_before_unused_byte(const Decoder *decoder) {
    size_t length = 0;
    while (length < decoder->length &&
           !(decoder->bytes[length] && strchr("\x81\x8D\x8F\x90\x9D", decoder->bytes[length]))) {
        length++;
    }
    return length;
}

static void convert(Decoder *decoder, bool is_last, Buffer *text, Error *error) {
    size_t usable = decoder->is_guess ? length_before_unused_byte(decoder) : decoder->length;
    const char *source = decoder->bytes;
    UErrorCode status = U_ZERO_ERROR;
    do {
        UChar *end = decoder->units;
        status = U_ZERO_ERROR;
        ucnv_toUnicode(decoder->converter, &end, decoder->units + MOST_UNITS, &source,
                       decoder->bytes + usable, NULL, (UBool)is_last, &status);
        add_units(text, decoder->units, (size_t)(end - decoder->units), error);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    if (status == U_TRUNCATED_CHAR_FOUND) {
        error_set(error, "%s", CUT_CHARACTER);
    } else if (U_FAILURE(status)) {
        UErrorCode unused = U_ZERO_ERROR;
        error_set(error,
                  "the text is not valid %s: the file is binary, damaged or in another "
                  "encoding",
                  ucnv_getName(decoder->converter, &unused));
    } else if (usable < decoder->length) {
        error_set(error, "the file is binary, or neither UTF-8 nor Windows-1252; name its encoding "
                         "with the option encoding, such as macintosh or ibm850");
    }
    decoder->length = 0;
}

/* Mends the line ends from `start` on, and stops at a zero byte. */
static void tidy(Decoder *decoder, Buffer *text, size_t start, Error *error) {
    size_t kept = start;
    size_t at = start;
    if (!decoder->has_started && text_starts_with(buffer_text(text) + start, BYTE_ORDER_MARK)) {
        at += strlen(BYTE_ORDER_MARK);
    }
    bool follows_return = decoder->follows_return;
    for (; at < text->count && text->items[at]; at++) {
        char byte = text->items[at];
        if (byte == '\r') {
            text->items[kept++] = '\n';
        } else if (byte != DOS_END_OF_FILE && !(byte == '\n' && follows_return)) {
            text->items[kept++] = byte;
        }
        follows_return = byte == '\r';
    }
    decoder->follows_return = follows_return;
    if (at < text->count) {
        error_set(error, "there is a zero byte: the file is binary or damaged");
    }
    buffer_truncate(text, kept);
}

bool decoder_read(Decoder *decoder, Buffer *text, Error *error) {
    size_t start = text->count;
    decoder->length += stream_read(decoder->stream, decoder->bytes + decoder->length,
                                   STREAM_BLOCK_SIZE - decoder->length, error);
    decoder->bytes[decoder->length] = '\0';
    bool is_last = decoder->length < STREAM_BLOCK_SIZE;
    if (!decoder->is_decided && !failed(error)) {
        detect(decoder, is_last, error);
    }
    if (failed(error)) {
        return false;
    }
    if (decoder->converter) {
        convert(decoder, is_last, text, error);
    } else {
        copy_utf8(decoder, is_last, text, error);
    }
    tidy(decoder, text, start, error);
    if (!decoder->has_started &&
        text_looks_binary(buffer_text(text) + start, text->count - start)) {
        error_set(error, "%s", BINARY);
        buffer_truncate(text, start);
    }
    decoder->has_started = true;
    return !is_last && !failed(error);
}

void decoder_free(Decoder *decoder) {
    if (decoder) {
        ucnv_close(decoder->converter);
        free(decoder->units);
        free(decoder);
    }
}
