#include "core/input.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

bool input_open(Input *input, const char *path, queens_error *error) {
  const bool standard = strcmp(path, "-") == 0;
  input->name = standard ? "standard input" : path;
  input->stream = standard ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path, "rbe");
  return input->stream ||
         FAIL(error, QUEENS_ERROR_IO, "cannot read %s: %s", input->name, strerror(errno));
}

int64_t input_read(const Input *input, void *bytes, uint32_t capacity, queens_error *error) {
  const int count = gzread(input->stream, bytes, capacity);
  int code = Z_OK;
  gzerror(input->stream, &code);
  if (code == Z_OK)
    return count;
  if (code == Z_ERRNO)
    error_set(error, QUEENS_ERROR_IO, "cannot read %s: %s", input->name, strerror(errno));
  else
    error_set(error, QUEENS_ERROR_INPUT, "%s: the gzip data is %s", input->name,
              code == Z_BUF_ERROR ? "truncated" : "damaged");
  return -1;
}

void input_close(Input *input) {
  if (input->stream)
    gzclose(input->stream);
  input->stream = NULL;
}
