#include "solve/certificate/prove.h"

#include "core/output.h"
#include "core/result.h"
#include "decode/assignment.h"
#include "solve/certificate/pattern_file.h"
#include "solve/report.h"
#include "solve/sat/solver.h"
#include "solve/stored/files.h"

#include <stdlib.h>
#include <unistd.h>

static void refute_whole_board(Run *run, const Assertion *assertion, const Case *which,
                               FILE *proof) {
  SatSolver solver;
  SquareList queens = {0};
  sat_start(&solver, run, SAT_ONE_HARD_CALL, proof);
  if (case_formula(assertion, which, NULL, &solver.sink) < 0)
    run_fail_memory(run);
  if (sat_solve(&solver) == SAT_SATISFIABLE) {
    if (decode_assignment(run->problem, NULL, sat_is_true, &solver, &queens, NULL))
      report_board(run, queens.items, queens.count, REPORTS_CLASSES);
    else
      run_fail_memory(run);
  }
  free(queens.items);
  sat_end(&solver);
}

void prove_case(Run *run, const Assertion *assertion, const Case *which, const char *directory) {
  queens_error error;
  PatternList patterns = {0};
  Output *output = output_open(path_in(directory, "%s.drat.gz", which->name).text, &error);
  FILE *proof = output ? output_as_stream(output, &error) : NULL;
  if (proof && which->is_box)
    sat_search_shape(run, &which->shape, which->part, &patterns, proof);
  else if (proof)
    refute_whole_board(run, assertion, which, proof);
  if (proof)
    fclose(proof);
  else
    run_fail(run, &error);
  if (run_stopped(run))
    output_discard(output);
  else if (!output_commit(output, &error) ||
           (which->is_box && !patterns_save(path_in(directory, "%s.patterns", which->name).text,
                                            &which->shape, &patterns, &error)))
    run_fail(run, &error);
  free(patterns.items);
}

typedef struct {
  Run run;
  Assertion assertion;
  CaseList cases;
  const char *directory;
} Prover;

static bool keep_board(const queens_board *board, void *context) {
  Prover *prover = context;
  bool is_new = false;
  if (!board_set_insert(&prover->assertion.boards, board->squares, board->count, &is_new, NULL))
    run_fail_memory(&prover->run);
  return is_new;
}

static bool insist_listed(const queens_board *board, void *context) {
  Prover *prover = context;
  if (prover->assertion.kind != CLAIMS_ALL ||
      !board_set_contains(&prover->assertion.boards, board->squares, board->count))
    run_fail_internal(&prover->run, "CaDiCaL found a solution of %zu queens that the engine missed",
                      board->count);
  return true;
}

static void prove_task(void *context, size_t task, int32_t worker) {
  (void)worker;
  Prover *prover = context;
  prove_case(&prover->run, &prover->assertion, &prover->cases.items[task], prover->directory);
}

static queens_result *find_claim(Prover *prover, bool all, queens_error *error) {
  const queens_problem *problem = prover->run.problem;
  const queens_options *options = &prover->run.options;
  queens_result *result = all ? queens_list(problem, options, keep_board, prover, error)
                              : queens_solve(problem, options, error);
  if (!result)
    return NULL;
  prover->assertion.kind = all                          ? CLAIMS_ALL
                           : !result->board             ? CLAIMS_NONE
                           : problem_minimises(problem) ? CLAIMS_MINIMUM
                                                        : CLAIMS_SOLUTION;
  if (result->status == QUEENS_STATUS_BOUNDED && !result->interrupted)
    error_set(&prover->run.error, QUEENS_ERROR_TOO_LARGE,
              "%dx%d is too large for an exhaustive search, so there is no minimum to certify",
              problem->rows, problem->columns);
  else if (result->board && !result->board->squares)
    error_set(&prover->run.error, QUEENS_ERROR_TOO_LARGE,
              "the board is too large to store in a certificate");
  if (prover->run.error.code)
    prover->run.stop |= STOP_FAILED;
  else if (!all && result->board)
    keep_board(result->board, prover);
  prover->run.stop |= result->interrupted ? STOP_INTERRUPTED : 0;
  return result;
}

static void write_certificate(Prover *prover) {
  Run *run = &prover->run;
  queens_error error;
  if (!assertion_sum_up(&prover->assertion, &error) ||
      !list_cases(&prover->assertion, &prover->cases, &error))
    run_fail(run, &error);
  run->wants_all = true;
  run->tally = (Tally){.callback = insist_listed, .context = prover};
  run_tasks_shuffled(run, QUEENS_UNSET, prover->cases.count, prove_task, prover);
  if (!run_stopped(run) && !manifest_save(prover->directory, &prover->assertion, &error))
    run_fail(run, &error);
  /* Without a manifest they prove nothing, and would only keep the directory from being used again.
   */
  for (size_t i = 0; run_stopped(run) && i < prover->cases.count; i++) {
    unlink(path_in(prover->directory, "%s.drat.gz", prover->cases.items[i].name).text);
    unlink(path_in(prover->directory, "%s.patterns", prover->cases.items[i].name).text);
  }
}

queens_result *queens_prove(const queens_problem *problem, const queens_options *options, bool all,
                            const char *directory, queens_error *error) {
  if (!claim_directory(directory, error))
    return NULL;
  Prover prover = {.assertion = {.problem = problem}, .directory = directory};
  Run *run = &prover.run;
  run_start(run, problem, options);
  run->shows_bounds = false;
  run->options.unique = true;
  run->options.limit = 0;
  run->options.bounds_only = false;
  queens_result *result = find_claim(&prover, all, error);
  if (result && !run_stopped(run))
    write_certificate(&prover);
  if (result && (run->stop & STOP_FAILED)) {
    error_set(error, run->error.code, "%s", run->error.message);
    queens_result_free(result);
    result = NULL;
  } else if (result) {
    result->interrupted = run_stopped(run);
    result->seconds = monotonic_seconds() - run->started;
  }
  run_end(run);
  board_set_clear(&prover.assertion.boards);
  free(prover.cases.items);
  return result;
}
