#include "solve/engine.h"
#include "verify/backtrack.h"

static bool accepts(const queens_problem *problem, bool wants_all, queens_error *error) {
  (void)wants_all;
  return problem_squares(problem) <= BACKTRACK_MAX_SQUARES ||
         refuse_size(problem, "reference", "4096 squares", error);
}

static bool visit(const queens_square *squares, size_t count, void *run) {
  report_board(run, squares, count, REPORTS_EVERY_BOARD);
  return !run_stopped(run);
}

static bool should_stop(void *run) {
  return run_poll(run);
}

static const char *search(Run *run, int32_t size) {
  const BacktrackCalls calls = {visit, should_stop, run};
  run->stage.queens = size;
  if (!backtrack(&run->rules, size, &calls))
    run_fail_memory(run);
  return "exhaustive search: plain backtracking";
}

static void solve(Run *run) {
  run_ascend(run, search);
}

const Engine reference_engine = {accepts, solve, search, NULL};
