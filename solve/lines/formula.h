/* The formula over a shape's lines, whose models include the cover of every solution up to
 * symmetry. docs/certificates.md lists its clauses.
 *
 * Certificates name this generator by version and replay it, so its output must never change. It
 * uses none of the tunable encodings for that reason. */
#ifndef SOLVE_LINES_FORMULA_H
#define SOLVE_LINES_FORMULA_H

#include "encode/sink.h"
#include "solve/lines/shape.h"

/* Which rows and columns of a box are empty. */
typedef struct {
  uint64_t rows, columns;
} EmptyLines;

/* The rows' variables come first, then the columns'. True means occupied. */
static inline int32_t pattern_variables(const Shape *shape) {
  return shape->height + shape->width + 2;
}

/* Returns the number of variables. */
int32_t shape_formula(const Shape *shape, Sink *clauses);

void block_pattern(const Shape *shape, EmptyLines pattern, Sink *clauses);

#endif
