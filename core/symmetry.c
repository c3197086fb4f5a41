#include "core/symmetry.h"

Symmetry symmetry_inverse(Symmetry symmetry) {
  /* Only the two quarter turns are not their own inverses. */
  const bool quarter_turn =
      symmetry == (TRANSPOSE | MIRROR_ROWS) || symmetry == (TRANSPOSE | MIRROR_COLUMNS);
  return quarter_turn ? symmetry ^ (MIRROR_ROWS | MIRROR_COLUMNS) : symmetry;
}

static bool preserves(const queens_problem *problem, Symmetry symmetry, const SquareList *list) {
  for (size_t i = 0; i < list->count; i++) {
    const queens_square image =
        symmetry_apply(symmetry, problem->rows, problem->columns, list->items[i]);
    if (!squares_contain(list->items, list->count, image))
      return false;
  }
  return true;
}

SymmetryGroup symmetry_group(const queens_problem *problem) {
  SymmetryGroup group = {.rows = problem->rows, .columns = problem->columns};
  const int32_t candidates = board_symmetry_count(problem->rows, problem->columns);
  for (int32_t i = 0; i < candidates; i++) {
    const Symmetry symmetry = (Symmetry)i;
    if (preserves(problem, symmetry, &problem->placed) &&
        preserves(problem, symmetry, &problem->blocked))
      group.members[group.count++] = symmetry;
  }
  return group;
}

queens_square symmetry_first_image(const SymmetryGroup *group, queens_square square) {
  queens_square first = square;
  for (int32_t i = 1; i < group->count; i++) {
    const queens_square image =
        symmetry_apply(group->members[i], group->rows, group->columns, square);
    if (square_compare(image, first) < 0)
      first = image;
  }
  return first;
}

static void swap_lists(queens_square *a, queens_square *b, size_t count) {
  for (size_t i = 0; i < count; i++) {
    const queens_square square = a[i];
    a[i] = b[i];
    b[i] = square;
  }
}

int32_t symmetry_orbit(const SymmetryGroup *group, const queens_square *squares, size_t count,
                       queens_square *images) {
  size_t distinct = 0;
  for (int32_t member = 0; member < group->count; member++) {
    const Symmetry symmetry = group->members[member];
    queens_square *image = images + distinct * count;
    /* Backwards where that leaves a sorted set nearly sorted. */
    for (size_t i = 0; i < count; i++)
      image[symmetry & MIRROR_ROWS ? count - 1 - i : i] =
          symmetry_apply(symmetry, group->rows, group->columns, squares[i]);
    squares_sort(image, count);
    size_t twin = 0;
    while (twin < distinct && squares_compare(images + twin * count, image, count) != 0)
      twin++;
    if (twin < distinct)
      continue;
    if (squares_compare(image, images, count) < 0)
      swap_lists(image, images, count);
    distinct++;
  }
  return (int32_t)distinct;
}
