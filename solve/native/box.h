/* A shape, with the masks and budgets that the line search needs at every step. */
#ifndef SOLVE_NATIVE_BOX_H
#define SOLVE_NATIVE_BOX_H

#include "solve/lines/line_set.h"
#include "solve/lines/shape.h"

typedef struct {
  Shape shape;
  int32_t rows_to_empty, columns_to_empty; /* the fewest that must be empty */
  int32_t border_budget, vertical_budget, horizontal_budget;
  uint64_t all_rows, all_columns, inner_columns, corner_rows;
  /* These hold for both diagonal families. */
  Wide all_diagonals;
  Wide corner_only;   /* touching the box at a corner alone */
  Wide between_sides; /* missing both vertical sides */
  Wide main_diagonal; /* corner to corner, in a square box */
} Box;

Box box_of_shape(const Shape *shape);

/* The outermost rows and columns are empty; nothing else is known. */
LineState box_root(const Box *box);

#endif
