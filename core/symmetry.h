#ifndef CORE_SYMMETRY_H
#define CORE_SYMMETRY_H

#include "core/problem.h"

/* A symmetry is a sum of these steps. The transposition, for square boards only, comes last. */
typedef uint8_t Symmetry;
enum { MIRROR_COLUMNS = 1, MIRROR_ROWS = 2, TRANSPOSE = 4, MAX_SYMMETRIES = 8 };

typedef struct {
  int32_t rows, columns;
  int32_t count;
  Symmetry members[MAX_SYMMETRIES]; /* the identity first */
} SymmetryGroup;

static inline int32_t board_symmetry_count(int32_t rows, int32_t columns) {
  return rows == columns ? MAX_SYMMETRIES : TRANSPOSE;
}

static inline queens_square symmetry_apply(Symmetry symmetry, int32_t rows, int32_t columns,
                                           queens_square square) {
  if (symmetry & MIRROR_COLUMNS)
    square.column = columns - 1 - square.column;
  if (symmetry & MIRROR_ROWS)
    square.row = rows - 1 - square.row;
  return symmetry & TRANSPOSE ? (queens_square){square.column, square.row} : square;
}

Symmetry symmetry_inverse(Symmetry symmetry);

/* The symmetries of the board that preserve the side conditions. */
SymmetryGroup symmetry_group(const queens_problem *problem);

/* The first square, row by row, to which the group can take this one. */
queens_square symmetry_first_image(const SymmetryGroup *group, queens_square square);

/* Writes the distinct images of a set one after another, each sorted, and returns their number.
 * The first is the canonical form: the lexicographically least. `images` needs room for
 * group->count * count squares. */
int32_t symmetry_orbit(const SymmetryGroup *group, const queens_square *squares, size_t count,
                       queens_square *images);

#endif
