/* A file to read, decompressed if it is gzip. "-" is standard input. */
#ifndef CORE_INPUT_H
#define CORE_INPUT_H

#include "core/base.h"

typedef struct {
  const char *name; /* for messages */
  struct gzFile_s *stream;
} Input;

/* Borrows the path. */
bool input_open(Input *input, const char *path, queens_error *error);

/* Returns the bytes read, fewer than `capacity` only at the end, or -1 with the error set. */
int64_t input_read(const Input *input, void *bytes, uint32_t capacity, queens_error *error);

void input_close(Input *input);

#endif
