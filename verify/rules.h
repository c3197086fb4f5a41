/* A problem as the verifier sees it.
 *
 * Everything in verify/ has its own geometry and uses only queens.h and libc, on purpose: a fault
 * in the engines or their shared code cannot also hide here. */
#ifndef VERIFY_RULES_H
#define VERIFY_RULES_H

#include "queens.h"

typedef struct {
  int32_t rows, columns;
  bool no_attacks, must_dominate;
  int64_t least, most;                   /* the numbers of queens allowed */
  const queens_square *placed, *blocked; /* sorted by row, then column */
  size_t placed_count, blocked_count;
} Rules;

/* Receives a solution, in any order. Returning false stops the search. */
typedef bool (*SolutionVisitor)(const queens_square *squares, size_t count, void *context);

#endif
