#ifndef CLI_PUBLISHED_H
#define CLI_PUBLISHED_H

#include "cli/cli.h"

/* Each number may be QUEENS_UNSET. The source is NULL if all are. */
typedef struct {
  int64_t minimum, count, classes;
  const char *source;
} Published;

#define NOTHING_PUBLISHED ((Published){QUEENS_UNSET, QUEENS_UNSET, QUEENS_UNSET, NULL})

/* For the problem with no side conditions and no size rule. */
Published published_values(queens_kind kind, int32_t rows, int32_t columns);

#endif
