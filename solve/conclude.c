#include "solve/conclude.h"

#include <string.h>

queens_status solve_status(Run *run) {
  const bool minimises = problem_minimises(run->problem);
  if (!is_settled(run))
    return minimises ? QUEENS_STATUS_BOUNDED : QUEENS_STATUS_UNKNOWN;
  if (!run->best)
    return QUEENS_STATUS_NONE;
  return minimises ? QUEENS_STATUS_OPTIMAL : QUEENS_STATUS_FOUND;
}

void fill_result(Run *run, queens_result *result) {
  const bool is_open = result->status == QUEENS_STATUS_BOUNDED ||
                       result->status == QUEENS_STATUS_PARTIAL ||
                       result->status == QUEENS_STATUS_UNKNOWN;
  const bool has_none = !run->best && run->sizes.least > run->sizes.most;
  const bool has_bounds = problem_minimises(run->problem) && !has_none;
  if (has_bounds) {
    result->lower = run->sizes.least;
    result->upper = run->best ? (int64_t)run->best->count : QUEENS_UNSET;
  }
  if (has_bounds || has_none)
    memcpy(result->evidence, run->evidence, sizeof result->evidence);
  result->interrupted = is_open && (run->stop & STOP_INTERRUPTED) && !(run->stop & STOP_SATISFIED);
  result->count = run->tally.count;
  result->classes = run->tally.classes;
  result->seconds = monotonic_seconds() - run->started;
  result->board = run->best;
  run->best = NULL;
}
