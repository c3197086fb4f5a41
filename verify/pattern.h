/* Finds every solution whose empty rows and columns form a given pattern, wherever its box lies.
 * This is the certificate checker's own stage two, kept plain and apart from the engines'. */
#ifndef VERIFY_PATTERN_H
#define VERIFY_PATTERN_H

#include "verify/backtrack.h"

enum { PATTERN_MAX_SIDE = 64 };

typedef struct {
  int32_t rows, columns, queens; /* each at most PATTERN_MAX_SIDE */
  bool no_attacks;
  int32_t width, height; /* of the box, as differences; its edges must be empty */
  bool row_is_empty[PATTERN_MAX_SIDE], column_is_empty[PATTERN_MAX_SIDE];
} Pattern;

/* May visit a solution more than once. */
void settle_pattern(const Pattern *pattern, const BacktrackCalls *calls);

#endif
