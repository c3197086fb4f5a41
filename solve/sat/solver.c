#include "solve/sat/solver.h"

#include <ccadical.h>
#include <stdlib.h>

enum { CADICAL_SATISFIABLE = 10, CADICAL_UNSATISFIABLE = 20, CLAUSES_PER_POLL = 4096 };

static int should_terminate(void *run) {
  return run_poll(run);
}

void sat_add(SatSolver *solver, const int32_t *literals, int32_t count) {
  for (int32_t i = 0; i < count; i++) {
    solver->largest_variable = max32(solver->largest_variable, abs(literals[i]));
    ccadical_add(solver->cadical, literals[i]);
  }
  ccadical_add(solver->cadical, 0);
}

static bool add_clause(Sink *sink, const Row *clause) {
  SatSolver *solver = (SatSolver *)sink;
  sat_add(solver, clause->literals, clause->count);
  return ++solver->clauses % CLAUSES_PER_POLL != 0 || !run_poll(solver->run);
}

void sat_start(SatSolver *solver, Run *run, SatUse use) {
  *solver = (SatSolver){.sink = {add_clause}, .run = run, .cadical = ccadical_init()};
  ccadical_set_option(solver->cadical, "quiet", 1);
  /* With it on, CaDiCaL 3 aborts on a variable that was not declared first. */
  ccadical_set_option(solver->cadical, "factor", 0);
  if (use == SAT_MANY_EASY_CALLS)
    ccadical_set_option(solver->cadical, "lucky", 0);
  ccadical_set_terminate(solver->cadical, run, should_terminate);
}

void sat_end(SatSolver *solver) {
  ccadical_release(solver->cadical);
}

void sat_freeze(SatSolver *solver, int32_t variable) {
  solver->largest_variable = max32(solver->largest_variable, variable);
  ccadical_freeze(solver->cadical, variable);
}

SatAnswer sat_solve(SatSolver *solver) {
  /* A run that stopped may have cut the formula short. */
  if (run_poll(solver->run))
    return SAT_STOPPED;
  const int answer = ccadical_solve(solver->cadical);
  if (answer == CADICAL_SATISFIABLE)
    return SAT_SATISFIABLE;
  if (answer == CADICAL_UNSATISFIABLE)
    return SAT_UNSATISFIABLE;
  if (!run_stopped(solver->run))
    run_fail_internal(solver->run, "CaDiCaL stopped without an answer");
  return SAT_STOPPED;
}

bool sat_is_true(const void *solver, int32_t variable) {
  const SatSolver *own = solver;
  return variable <= own->largest_variable && ccadical_val(own->cadical, variable) > 0;
}

const char *queens_sat_version(void) {
  return ccadical_signature();
}
