#include "solve/lines/shape.h"

bool lines_suit(const queens_problem *problem, int64_t queens) {
  const int64_t to_place = queens - (int64_t)problem->placed.count;
  return boxes_apply(problem, queens, 1) &&
         4 * (int64_t)problem->blocked.count <= 3 * problem_squares(problem) &&
         2 * to_place >= border_waste(problem->rows, problem->columns, queens) + 4;
}

static bool is_possible(const Shape *shape) {
  const int32_t k = shape->queens;
  const bool square = shape->width == shape->height;
  const int32_t main_diagonals = square ? 2 : 0;
  return shape->stride * shape->width < shape->columns &&
         shape->stride * shape->height < shape->rows && shape->height + 1 >= shape->rows - k &&
         shape->width + 1 >= shape->columns - k &&
         side_waste(shape->rows, k) + main_diagonals >= 0 &&
         (!square || side_waste(shape->columns, k) + main_diagonals >= 0);
}

bool shapes_list(const queens_problem *problem, int32_t queens, int32_t stride, ShapeList *shapes,
                 queens_error *error) {
  if (border_waste(problem->rows, problem->columns, queens) < 0)
    return true;
  for (int32_t height = MAX_BOX_SIDE - 1; height >= 1; height--)
    for (int32_t width = height; width < MAX_BOX_SIDE; width++) {
      const Shape wide = {.width = width,
                          .height = height,
                          .stride = stride,
                          .rows = problem->rows,
                          .columns = problem->columns,
                          .queens = queens,
                          .independent = problem_forbids_attacks(problem)};
      Shape tall = wide;
      tall.rows = wide.columns;
      tall.columns = wide.rows;
      tall.transposed = true;
      if (is_possible(&wide) && !ARRAY_PUSH(shapes, wide, error))
        return false;
      if (width > height && wide.rows != wide.columns && is_possible(&tall) &&
          !ARRAY_PUSH(shapes, tall, error))
        return false;
    }
  return true;
}
