#include "encode/estimate.h"
#include "solve/bounds.h"
#include "solve/engine.h"
#include "solve/sat/patterns.h"
#include "solve/sat/whole_board.h"

/* CaDiCaL needs gigabytes for larger formulas, and is slow to stop on them. */
static const double max_literals = 1e7;

static bool accepts(const queens_problem *problem, bool wants_all, queens_error *error) {
  Model model = {problem, &default_encoding, problem_sizes(problem)};
  if (problem_minimises(problem))
    model.sizes.most = problem_short_side(problem) - 1 + (int64_t)problem->placed.count;
  if (wants_all)
    model.sizes.least = model.sizes.most;
  return model_estimate_literals(&model, true) <= max_literals ||
         refuse_size(problem, "sat", "a formula of 10 million literals", error);
}

static const Search *pick(const Run *run, int32_t size) {
  return solver_splits_by_box(run->problem, size) ? &sat_line_search : &sat_board_search;
}

static const char *search(Run *run, int32_t size) {
  const Search *picked = pick(run, size);
  if (picked == &sat_line_search &&
      border_waste(run->problem->rows, run->problem->columns, size) < 0)
    return BORDER_COUNT_EVIDENCE;
  if (picked == &sat_line_search || run->wants_all)
    return search_run(run, picked, size);
  sat_find(run, (SizeRange){size, size});
  return WHOLE_BOARD_EVIDENCE;
}

static void solve(Run *run) {
  if (solve_by_boxes(run, search))
    return;
  if (problem_minimises(run->problem))
    sat_minimise(run);
  else if (sat_find(run, problem_sizes(run->problem)))
    run_raise_lower(run, run->sizes.most + 1, WHOLE_BOARD_EVIDENCE);
}

const Engine sat_engine = {accepts, solve, search, pick};
