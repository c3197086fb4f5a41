#include "solve/native/bitboard.h"

#include "solve/cubes.h"
#include "solve/lines/effort.h"
#include "solve/report.h"

#include <stdlib.h>

typedef struct {
  Run *run;
  int32_t size;
  CubeList cubes;
} Tasks;

typedef struct {
  int32_t rows, size;
  Effort effort;
  uint64_t allowed[BITBOARD_MAX_SIDE];
  uint64_t rows_with_queen; /* those that may not be skipped */
  queens_square queens[BITBOARD_MAX_SIDE];
} Search;

/* What earlier queens attack in the current row. */
typedef struct {
  uint64_t columns, rightward, leftward;
} Attacks;

static Attacks next_row(Attacks attacks, uint64_t queen) {
  return (Attacks){attacks.columns | queen, (attacks.rightward | queen) << 1,
                   (attacks.leftward | queen) >> 1};
}

static void extend(Search *search, int32_t row, int32_t placed, Attacks attacks) {
  if (placed == search->size) {
    if (row == search->rows || search->rows_with_queen >> row == 0)
      report_board(search->effort.run, search->queens, (size_t)placed, REPORTS_CANONICAL_BOARDS);
    return;
  }
  uint64_t free = search->allowed[row] & ~(attacks.columns | attacks.rightward | attacks.leftward);
  for (; free && effort_spend(&search->effort, 1); free &= free - 1) {
    search->queens[placed] = (queens_square){row, __builtin_ctzll(free)};
    extend(search, row + 1, placed + 1, next_row(attacks, free & -free));
  }
  if (search->rows - row > search->size - placed && !(search->rows_with_queen >> row & 1))
    extend(search, row + 1, placed, next_row(attacks, 0));
}

/* Leaves the square as the only one of its row, and clears its other lines. */
static void require_queen(Search *search, queens_square queen) {
  search->rows_with_queen |= UINT64_C(1) << queen.row;
  const uint64_t bit = UINT64_C(1) << queen.column;
  for (int32_t row = 0; row < search->rows; row++) {
    const int32_t distance = abs(row - queen.row);
    search->allowed[row] &= distance == 0 ? bit : ~(bit | bit << distance | bit >> distance);
  }
}

static void search_cube(void *context, size_t task, int32_t worker) {
  (void)worker;
  const Tasks *tasks = context;
  const queens_problem *problem = tasks->run->problem;
  const Cube *cube = &tasks->cubes.items[task];
  Search search = {
      .rows = problem->rows, .size = tasks->size, .effort = effort_unlimited(tasks->run)};
  for (int32_t row = 0; row < problem->rows; row++)
    for (int32_t column = 0; column < problem->columns; column++)
      search.allowed[row] |= (uint64_t)cube_allows(tasks->run, cube, (queens_square){row, column})
                             << column;
  for (int32_t i = 0; i < cube->count; i++)
    search.allowed[cube->queens[i].row] |= UINT64_C(1) << cube->queens[i].column;
  for (int32_t i = 0; i < cube->count; i++)
    require_queen(&search, cube->queens[i]);
  for (size_t i = 0; i < problem->placed.count; i++)
    require_queen(&search, problem->placed.items[i]);
  extend(&search, 0, 0, (Attacks){0});
}

void bitboard_search(Run *run, int32_t size) {
  Tasks tasks = {.run = run, .size = size};
  /* Where rows can be skipped, each queen has far more squares to choose from. */
  const int32_t depth = size < run->problem->rows || size < 10 ? 1 : 3;
  if (cubes_make(run, size, depth, &tasks.cubes))
    run_tasks(run, size, tasks.cubes.count, search_cube, &tasks);
  free(tasks.cubes.items);
}
