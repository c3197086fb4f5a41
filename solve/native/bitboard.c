#include "solve/native/bitboard.h"

#include "solve/cubes.h"
#include "solve/lines/effort.h"
#include "solve/report.h"

#include <stdlib.h>

typedef struct {
  int32_t rows, size;
  Effort effort;
  uint64_t allowed[BITBOARD_MAX_SIDE];
  uint64_t rows_with_queen; /* those that may not be skipped */
  queens_square queens[BITBOARD_MAX_SIDE];
} Walk;

/* What earlier queens attack in the current row. */
typedef struct {
  uint64_t columns, rightward, leftward;
} Attacks;

static Attacks next_row(Attacks attacks, uint64_t queen) {
  return (Attacks){attacks.columns | queen, (attacks.rightward | queen) << 1,
                   (attacks.leftward | queen) >> 1};
}

static void extend(Walk *walk, int32_t row, int32_t placed, Attacks attacks) {
  if (placed == walk->size) {
    if (row == walk->rows || walk->rows_with_queen >> row == 0)
      report_board(walk->effort.run, walk->queens, (size_t)placed, REPORTS_CANONICAL_BOARDS);
    return;
  }
  uint64_t free = walk->allowed[row] & ~(attacks.columns | attacks.rightward | attacks.leftward);
  for (; free && effort_spend(&walk->effort, 1); free &= free - 1) {
    walk->queens[placed] = (queens_square){row, __builtin_ctzll(free)};
    extend(walk, row + 1, placed + 1, next_row(attacks, free & -free));
  }
  if (walk->rows - row > walk->size - placed && !(walk->rows_with_queen >> row & 1))
    extend(walk, row + 1, placed, next_row(attacks, 0));
}

/* Leaves the square as the only one of its row, and clears its other lines. */
static void require_queen(Walk *walk, queens_square queen) {
  walk->rows_with_queen |= UINT64_C(1) << queen.row;
  const uint64_t bit = UINT64_C(1) << queen.column;
  for (int32_t row = 0; row < walk->rows; row++) {
    const int32_t distance = abs(row - queen.row);
    walk->allowed[row] &= distance == 0 ? bit : ~(bit | bit << distance | bit >> distance);
  }
}

static void search_cube(Run *run, int32_t size, const Cube *cube) {
  const queens_problem *problem = run->problem;
  Walk walk = {.rows = problem->rows, .size = size, .effort = effort_unlimited(run)};
  for (int32_t row = 0; row < problem->rows; row++)
    for (int32_t column = 0; column < problem->columns; column++)
      walk.allowed[row] |= (uint64_t)cube_allows(run, cube, (queens_square){row, column}) << column;
  for (int32_t i = 0; i < cube->count; i++)
    walk.allowed[cube->queens[i].row] |= UINT64_C(1) << cube->queens[i].column;
  for (int32_t i = 0; i < cube->count; i++)
    require_queen(&walk, cube->queens[i]);
  for (size_t i = 0; i < problem->placed.count; i++)
    require_queen(&walk, problem->placed.items[i]);
  extend(&walk, 0, 0, (Attacks){0});
}

static void work(Run *run, int32_t size, const char *task) {
  Cube cube;
  if (problem_long_side(run->problem) > BITBOARD_MAX_SIDE || size > run->problem->rows)
    task_reject(run);
  else if (cube_of_task(run, task, &cube))
    search_cube(run, size, &cube);
}

static void split(Run *run, int32_t size, int32_t jobs, TaskList *tasks) {
  /* Where rows can be skipped, each queen has far more squares to choose from. */
  cubes_split(run, size, size < run->problem->rows || size < 10 ? 1 : 3, jobs, tasks);
}

const Search bitboard_search = {"rows-1", "exhaustive search: native, row by row", split, work};
