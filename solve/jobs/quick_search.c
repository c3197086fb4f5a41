#include "solve/jobs/quick_search.h"

#include "solve/engine.h"
#include "solve/heuristic/good_board.h"

/* About half a second. */
enum { MOST_POLLS = 4000 };

typedef struct {
  Run *outer;
  int64_t polls_left;
} Allowance;

static bool is_used_up(void *context) {
  Allowance *allowance = context;
  return --allowance->polls_left < 0 || run_poll(allowance->outer);
}

/* Looks for smaller boards, until a size has none or the allowance ends. */
static void descend(Run *run, int64_t least) {
  for (int64_t size = run_largest_wanted(run); run->best && size >= least && !run_stopped(run);
       size--) {
    native_engine.search(run, (int32_t)size);
    if (run->stop != STOP_SATISFIED)
      return;
    run->stop = 0;
  }
}

void quick_search(Run *run, bool lists) {
  const queens_problem *problem = run->problem;
  if (run->sizes.least > run->sizes.most)
    return;
  Allowance allowance = {run, INT64_MAX};
  Run quick;
  run_start(
      &quick, problem,
      &(queens_options){.threads = 1, .interrupt = is_used_up, .interrupt_context = &allowance});
  quick.sizes = run->sizes;
  find_good_board(&quick);
  allowance.polls_left = MOST_POLLS;
  if (problem_minimises(problem) && native_engine.accepts(problem, false, NULL))
    descend(&quick, run->sizes.least + !lists);
  if (quick.stop & STOP_FAILED)
    run_fail(run, &quick.error);
  else if (quick.best)
    offer_board(run, quick.best->squares, quick.best->count);
  run_end(&quick);
}
