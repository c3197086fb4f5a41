#include "core/base.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void error_set(queens_error *error, queens_error_code code, const char *format, ...) {
  if (!error)
    return;
  error->code = code;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(error->message, sizeof error->message, format, arguments);
  va_end(arguments);
  /* Messages quote users' text, which must not break the line or steer a terminal. */
  for (char *c = error->message; *c; c++)
    if ((unsigned char)*c < ' ')
      *c = '?';
}

void *allocate(size_t count, size_t size, queens_error *error) {
  void *memory = calloc(count ? count : 1, size);
  if (!memory)
    (void)FAIL_MEMORY(error);
  return memory;
}

bool array_reserve(void *items_address, size_t *capacity, size_t needed, size_t item_size,
                   queens_error *error) {
  if (needed > SIZE_MAX / 2 / item_size)
    return FAIL_MEMORY(error);
  size_t grown = *capacity ? 2 * *capacity : 8;
  if (grown < needed)
    grown = needed;
  void *items = NULL;
  memcpy(&items, items_address, sizeof items);
  items = realloc(items, grown * item_size);
  if (!items)
    return FAIL_MEMORY(error);
  memcpy(items_address, &items, sizeof items);
  *capacity = grown;
  return true;
}
