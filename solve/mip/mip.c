#include "solve/engine.h"
#include "solve/mip/positions.h"
#include "solve/mip/whole_board.h"

/* A relaxation inside the search cannot be interrupted, so it must stay well under a second. */
enum { MAX_SQUARES = 1600 };

static bool accepts(const queens_problem *problem, bool wants_all, queens_error *error) {
  (void)wants_all;
  return problem_squares(problem) <= MAX_SQUARES ||
         refuse_size(problem, "mip", "1600 squares, as in 40x40", error);
}

static const char *search(Run *run, int32_t size) {
  if (solver_splits_by_box(run->problem, size)) {
    mip_position_search(run, size);
    return "solver's word: GLPK exhausted the line model at every position of the box";
  }
  return search_run(run, &mip_board_search, size);
}

static void solve(Run *run) {
  if (!solve_by_boxes(run, search) && mip_find(run))
    run_raise_lower(run, run_largest_wanted(run) + 1, mip_board_search.evidence);
}

const Engine mip_engine = {accepts, solve, search, NULL};
