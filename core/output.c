#include "core/output.h"

#include "core/pool.h"
#include "core/random.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum { BUFFER_BYTES = 1 << 16, FORMAT_BYTES = 2 * QUEENS_MESSAGE_SIZE };

struct Output {
  char *path;
  char *temporary_path; /* NULL when writing directly */
  int descriptor;
  gzFile stream;
  int failure; /* the errno of the first failed write */
  size_t used;
  char buffer[BUFFER_BYTES];
};

static bool ends_with(const char *text, const char *suffix) {
  const size_t length = strlen(text);
  return length >= strlen(suffix) && strcmp(text + length - strlen(suffix), suffix) == 0;
}

/* The name is unique across machines too, since they may share a file system. */
static int open_temporary(Output *output) {
  Random random = {mix64((uint64_t)(monotonic_seconds() * 1e9)) ^ (uint64_t)getpid()};
  if (asprintf(&output->temporary_path, "%s.%016" PRIx64 ".tmp", output->path,
               random_next(&random)) < 0) {
    output->temporary_path = NULL;
    return -1;
  }
  return open(output->temporary_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

static int open_destination(Output *output, const char *path) {
  const bool standard = strcmp(path, "-") == 0;
  struct stat status;
  const bool exists = !standard && stat(path, &status) == 0;
  const bool replaces = exists && S_ISREG(status.st_mode);
  /* Following a link first keeps the rename from replacing the link itself. */
  output->path = replaces ? realpath(path, NULL) : strdup(standard ? "standard output" : path);
  if (!output->path)
    return -1;
  if (standard)
    return dup(STDOUT_FILENO);
  if (exists && !replaces)
    return open(path, O_WRONLY | O_CLOEXEC);
  const int descriptor = open_temporary(output);
  if (descriptor >= 0 && replaces)
    (void)fchmod(descriptor, status.st_mode & 0777);
  return descriptor;
}

Output *output_open(const char *path, queens_error *error) {
  Output *output = allocate(1, sizeof *output, error);
  if (!output)
    return NULL;
  output->descriptor = open_destination(output, path);
  /* zlib closes its own copy, which leaves the original to be synced. "T" writes plain bytes. */
  const int copy = output->descriptor >= 0 ? dup(output->descriptor) : -1;
  if (copy >= 0)
    output->stream = gzdopen(copy, ends_with(path, ".gz") ? "wb3" : "wbT");
  if (output->stream)
    return output;
  error_set(error, QUEENS_ERROR_IO, "cannot write %s: %s", path, strerror(errno));
  if (copy >= 0)
    close(copy);
  output_discard(output);
  return NULL;
}

static void note_failure(Output *output) {
  if (!output->failure)
    output->failure = errno ? errno : EIO;
}

static void flush(Output *output) {
  if (output->used > 0 && !output->failure &&
      gzwrite(output->stream, output->buffer, (unsigned)output->used) <= 0)
    note_failure(output);
  output->used = 0;
}

static char *room_for(Output *output, size_t count) {
  if (BUFFER_BYTES - output->used < count)
    flush(output);
  return output->buffer + output->used;
}

void output_bytes(Output *output, const void *bytes, size_t count) {
  for (const char *next = bytes; count > 0;) {
    const size_t part = count < BUFFER_BYTES ? count : BUFFER_BYTES;
    memcpy(room_for(output, part), next, part);
    output->used += part;
    next += part;
    count -= part;
  }
}

void output_text(Output *output, const char *text) {
  for (; *text; text++) {
    *room_for(output, 1) = *text;
    output->used++;
  }
}

char *format_integer(char *text, int64_t value) {
  uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;
  if (value < 0)
    *text++ = '-';
  char *end = text + 1;
  for (uint64_t power = 10; power <= magnitude; power *= 10)
    end++;
  for (char *digit = end; digit > text; magnitude /= 10)
    *--digit = (char)('0' + magnitude % 10);
  return end;
}

void output_integer(Output *output, int64_t value) {
  const char *end = format_integer(room_for(output, INTEGER_TEXT_SIZE), value);
  output->used = (size_t)(end - output->buffer);
}

void output_format(Output *output, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const int length = vsnprintf(room_for(output, FORMAT_BYTES), FORMAT_BYTES, format, arguments);
  va_end(arguments);
  if (length < 0 || length >= FORMAT_BYTES)
    output->failure = EOVERFLOW;
  else
    output->used += (size_t)length;
}

bool output_failed(const Output *output) {
  return output->failure != 0;
}

static ssize_t write_for_stream(void *output, const char *bytes, size_t count) {
  output_bytes(output, bytes, count);
  return (ssize_t)count;
}

FILE *output_as_stream(Output *output, queens_error *error) {
  FILE *stream = fopencookie(output, "w", (cookie_io_functions_t){.write = write_for_stream});
  if (!stream)
    (void)FAIL_MEMORY(error);
  return stream;
}

bool output_commit(Output *output, queens_error *error) {
  flush(output);
  if (gzclose(output->stream) != Z_OK)
    note_failure(output);
  output->stream = NULL;
  if (output->temporary_path && !output->failure &&
      (fsync(output->descriptor) != 0 || rename(output->temporary_path, output->path) != 0))
    note_failure(output);
  const bool written = !output->failure;
  if (!written)
    error_set(error, QUEENS_ERROR_IO, "cannot write %s: %s", output->path,
              strerror(output->failure));
  output_discard(output);
  return written;
}

void output_discard(Output *output) {
  if (!output)
    return;
  if (output->stream)
    gzclose(output->stream);
  if (output->descriptor >= 0) {
    close(output->descriptor);
    if (output->temporary_path)
      unlink(output->temporary_path);
  }
  free(output->temporary_path);
  free(output->path);
  free(output);
}
