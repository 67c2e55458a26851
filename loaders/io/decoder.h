/* Turns a stream into valid UTF-8 with \n for line ends and no zero bytes, a block at a time. */
#ifndef LUDOLEX_LOADERS_IO_DECODER_H
#define LUDOLEX_LOADERS_IO_DECODER_H

#include "base/buffer.h"
#include "loaders/io/stream.h"

typedef struct Decoder Decoder;

/* Borrows `stream`. A NULL `encoding` is detected. NULL exactly when `error` is set. */
Decoder *decoder_new(Stream *stream, const char *encoding, Error *error);

/* Appends the next block to `text`; on an error, the part before the fault. Returns whether more
 * may follow. */
bool decoder_read(Decoder *decoder, Buffer *text, Error *error);

/* Accepts NULL. */
void decoder_free(Decoder *decoder);

#endif
