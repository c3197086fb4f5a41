/* What the writer and the reader of an instance file's opening comments must agree on. */
#ifndef CORE_STATEMENT_H
#define CORE_STATEMENT_H

#include "core/problem.h"
#include "core/random.h"

/* Each line is the comment mark, this tag, a key and its values. */
#define STATEMENT_TAG "queens"
enum { STATEMENT_VERSION = 1 };

/* In LP and MPS. Where the number of queens is fixed that changes no answer, and the reported
 * objective shows whether a solution file that leaves zeros out is whole. */
static inline bool objective_counts_queens(const queens_problem *problem) {
  return problem->size_rule != QUEENS_SIZE_AT_MOST;
}

/* In a shuffled instance, variable i + 1 is the square at index i of this list. The generator
 * starts from the stated seed. */
static inline int32_t *shuffled_squares(Random *random, int32_t squares, queens_error *error) {
  int32_t *order = allocate((size_t)squares, sizeof *order, error);
  if (order)
    random_permutation(random, order, 0, squares);
  return order;
}

#endif
