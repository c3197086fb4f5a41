#include "solve/cubes.h"

#include "encode/model.h"

#include <stdlib.h>

static bool attack(queens_square a, queens_square b) {
  return a.row == b.row || a.column == b.column || abs(a.row - b.row) == abs(a.column - b.column);
}

bool cube_allows(const Run *run, const Cube *cube, queens_square square) {
  if (problem_is_blocked(run->problem, square))
    return false;
  if (cube->count > 0 && square_compare(square, cube->queens[cube->count - 1]) <= 0)
    return false;
  const queens_square first = cube->count > 0 ? cube->queens[0] : square;
  if (square_compare(symmetry_first_image(&run->group, square), first) < 0)
    return false;
  for (int32_t i = 0; problem_forbids_attacks(run->problem) && i < cube->count; i++)
    if (attack(cube->queens[i], square))
      return false;
  return true;
}

static bool extend(const Run *run, int32_t size, int32_t depth, const Cube *cube, CubeList *cubes) {
  const queens_problem *problem = run->problem;
  if (cube->count == depth)
    return ARRAY_PUSH(cubes, *cube, NULL);
  const int32_t later = size - cube->count - 1;
  const int64_t end = problem_squares(problem) -
                      (int64_t)later * (problem_forbids_attacks(problem) ? problem->columns : 1);
  const int32_t start =
      cube->count > 0 ? problem_index(problem, cube->queens[cube->count - 1]) + 1 : 0;
  for (int32_t index = start; index < end; index++) {
    const queens_square square = problem_square(problem, index);
    if (cube_allows(run, cube, square)) {
      Cube longer = *cube;
      longer.queens[longer.count++] = square;
      if (!extend(run, size, depth, &longer, cubes))
        return false;
    }
    if (problem_is_placed(problem, square))
      break;
  }
  return true;
}

bool cubes_make(Run *run, int32_t size, int32_t depth, CubeList *cubes) {
  if (extend(run, size, min32(min32(depth, size), MAX_CUBE_QUEENS), &(Cube){0}, cubes))
    return true;
  run_fail_memory(run);
  return false;
}

void cube_emit(const Run *run, const Cube *cube, Sink *sink) {
  for (int32_t index = 0; cube->count > 0 && index < problem_squares(run->problem); index++) {
    const queens_square square = problem_square(run->problem, index);
    const bool is_queen = squares_contain(cube->queens, (size_t)cube->count, square);
    if (!is_queen && cube_allows(run, cube, square))
      continue;
    const int32_t literal = (is_queen ? 1 : -1) * square_variable(run->problem, square);
    const Row unit = clause_row(&literal, 1);
    if (!sink->add(sink, &unit))
      return;
  }
}
