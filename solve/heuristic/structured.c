#include "solve/heuristic/structured.h"

#include "solve/heuristic/greedy.h"
#include "solve/native/cover_search.h"
#include "solve/report.h"

#include <stdlib.h>

enum { STRIDE = 2, SMALLEST_SIDE = 11, MAX_WASTE = 24, ROUNDS = 3 };

typedef struct {
  Run *run;
  const queens_problem *problem; /* the run's, or that less a row and a column */
  ShapeList shapes;
  int64_t shape_limit, exact_cover_limit;
  atomic_bool *is_finished; /* by shape */
} Attempt;

/* A queen in a corner supplies the last row and column. */
static bool offer_with_corner(Run *run, const queens_square *squares, size_t count) {
  queens_square queens[MAX_BOX_SIDE + 1];
  for (int32_t corner = 0; corner < 4; corner++) {
    const queens_square shift = {corner / 2, corner % 2};
    for (size_t i = 0; i < count; i++)
      queens[i] = (queens_square){squares[i].row + shift.row, squares[i].column + shift.column};
    queens[count] = (queens_square){shift.row ? 0 : run->problem->rows - 1,
                                    shift.column ? 0 : run->problem->columns - 1};
    if (offer_padded(run, queens, count + 1))
      return true;
  }
  return false;
}

static bool take_board(const queens_square *squares, size_t count, void *context) {
  const Attempt *attempt = context;
  Run *run = attempt->run;
  const bool taken = attempt->problem == run->problem ? offer_padded(run, squares, count)
                                                      : offer_with_corner(run, squares, count);
  if (taken)
    run->stop |= STOP_SATISFIED;
  return !taken;
}

static void try_shape(void *context, size_t task, int32_t worker) {
  (void)worker;
  Attempt *attempt = context;
  if (attempt->is_finished[task])
    return;
  Placer placer = {.problem = attempt->problem,
                   .effort = {.run = attempt->run, .limit = attempt->shape_limit},
                   .exact_cover_limit = attempt->exact_cover_limit,
                   .visit = take_board,
                   .context = attempt};
  search_shape(&attempt->shapes.items[task], &placer);
  attempt->is_finished[task] = !placer.gave_up && !effort_exhausted(&placer.effort);
  placer_end(&placer);
}

static void try_size(Run *run, const queens_problem *problem, int32_t size) {
  if (!boxes_apply(problem, size) ||
      border_waste(problem->rows, problem->columns, size) > MAX_WASTE)
    return;
  const int64_t side = problem_short_side(problem);
  Attempt attempt = {.run = run,
                     .problem = problem,
                     .shape_limit = 20 * side * side * side,
                     .exact_cover_limit = 2 * side * side * side};
  if (!shapes_list(problem, size, STRIDE, &attempt.shapes, NULL))
    run_fail_memory(run);
  attempt.is_finished = run_allocate(run, attempt.shapes.count, sizeof(atomic_bool));
  for (int32_t round = 0; round < ROUNDS && !run_stopped(run); round++) {
    run_tasks(run, size, attempt.shapes.count, try_shape, &attempt);
    attempt.shape_limit *= 4;
    attempt.exact_cover_limit *= 4;
  }
  free(attempt.is_finished);
  free(attempt.shapes.items);
  run->stop &= ~STOP_SATISFIED;
}

void structured_board(Run *run) {
  const queens_problem *problem = run->problem;
  if (problem_short_side(problem) < SMALLEST_SIDE || problem_long_side(problem) > MAX_BOX_SIDE)
    return;
  const queens_problem smaller = {
      .kind = problem->kind, .rows = problem->rows - 1, .columns = problem->columns - 1};
  const int32_t first = (problem->rows + problem->columns + 1) / 4;
  for (int32_t size = first;
       size <= min64(run_largest_wanted(run), problem_short_side(problem)) && !run_stopped(run);
       size++) {
    if (problem_forbids_attacks(problem) && size < run->sizes.least)
      continue;
    try_size(run, &smaller, size - 1);
    if (size <= run_largest_wanted(run))
      try_size(run, problem, size);
  }
}
