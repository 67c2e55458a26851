/* The text of a PDF, from the optional `pdftotext` program. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "loaders/io/stream.h"

extern char **environ;

enum { POLL_MS = 100, EXIT_NOT_FOUND = 127 };

static const char NOT_INSTALLED[] =
    "reading a PDF needs the pdftotext program (Debian's poppler-utils)";

typedef struct {
    Stream stream;
    pid_t child; /* 0 when none is running */
    int output;
    bool has_text;
} PdfStream;

/* A PDF is read out of order and may come from an archive, so the program gets a copy. That also
 * keeps the user's file name off its command line. */
static FILE *temporary_copy(Stream *below, Error *error) {
    FILE *copy = tmpfile();
    if (!copy) {
        error_from_errno(error, "cannot make a temporary file", errno);
        return NULL;
    }
    char block[BUFSIZ];
    size_t length = 0;
    do {
        length = stream_read(below, block, sizeof block, error);
    } while (length > 0 && fwrite(block, 1, length, copy) == length);
    if (ferror(copy) || fseek(copy, 0, SEEK_SET) != 0) {
        error_from_errno(error, "cannot write a temporary file", errno);
    }
    return copy;
}

/* Returns an errno value. */
static int spawn_converter(pid_t *child, int input, int output) {
    char *const arguments[] = {"pdftotext", "-enc", "UTF-8", "-", "-", NULL};
    posix_spawn_file_actions_t actions;
    int code = posix_spawn_file_actions_init(&actions);
    if (code != 0) {
        return code;
    }
    bool ready =
        posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO) == 0 &&
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO) == 0 &&
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0) == 0;
    code = ready ? posix_spawnp(child, arguments[0], &actions, NULL, arguments, environ) : ENOMEM;
    posix_spawn_file_actions_destroy(&actions);
    return code;
}

/* A socket pair, since POSIX.1-2008 cannot make a pipe that is close-on-exec from the start. */
static void start_converter(PdfStream *pdf, FILE *copy, Error *error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        error_from_errno(error, "cannot run pdftotext", errno);
        return;
    }
    pid_t child = 0;
    int code = spawn_converter(&child, fileno(copy), ends[1]);
    close(ends[1]);
    pdf->output = ends[0];
    if (code == 0) {
        pdf->child = child;
    } else if (code == ENOENT) {
        error_set(error, "%s", NOT_INSTALLED);
    } else {
        error_from_errno(error, "cannot run pdftotext", code);
    }
}

/* The wait status; 0 if the host reaps its children itself. */
static int wait_for_converter(PdfStream *pdf) {
    int status = 0;
    while (waitpid(pdf->child, &status, 0) < 0 && errno == EINTR) {
    }
    pdf->child = 0;
    return status;
}

static void finish_converter(PdfStream *pdf, Error *error) {
    int status = wait_for_converter(pdf);
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_NOT_FOUND) {
        error_set(error, "%s", NOT_INSTALLED);
    } else if (status != 0) {
        error_set(error, "pdftotext cannot read this PDF: it is truncated, damaged or locked");
    } else if (!pdf->has_text) {
        error_set(error, "the PDF has no text; a scan needs OCR first");
    }
}

static size_t read_pdf(Stream *stream, char *into, size_t room, Error *error) {
    PdfStream *pdf = (PdfStream *)stream;
    struct pollfd output = {.fd = pdf->output, .events = POLLIN};
    ssize_t length = 0;
    while (length <= 0 && pdf->child && monitor_continue(stream->monitor, error)) {
        if (poll(&output, 1, POLL_MS) <= 0) {
            continue;
        }
        length = read(pdf->output, into, room);
        if (length == 0) {
            finish_converter(pdf, error);
        } else if (length < 0 && errno != EINTR) {
            error_from_errno(error, "cannot read from pdftotext", errno);
        }
    }
    for (ssize_t i = 0; i < length; i++) {
        if (into[i] == '\f') { /* a page break */
            into[i] = '\n';
        }
        pdf->has_text |= (unsigned char)into[i] > ' ';
    }
    return length > 0 ? (size_t)length : 0;
}

static void release_pdf(Stream *stream) {
    PdfStream *pdf = (PdfStream *)stream;
    if (pdf->child) {
        kill(pdf->child, SIGKILL);
        wait_for_converter(pdf);
    }
    if (pdf->output >= 0) {
        close(pdf->output);
    }
}

Stream *pdf_stream_new(Stream *below, Error *error) {
    PdfStream *pdf = memory_new(1, sizeof *pdf, error);
    if (!pdf) {
        return NULL;
    }
    pdf->stream = (Stream){.read = read_pdf, .release = release_pdf, .monitor = below->monitor};
    pdf->output = -1;
    FILE *copy = temporary_copy(below, error);
    if (copy) {
        if (!failed(error)) {
            start_converter(pdf, copy, error);
        }
        fclose(copy);
    }
    if (failed(error)) {
        stream_free(&pdf->stream);
        return NULL;
    }
    return &pdf->stream;
}
