#include "solve/sat/solver.h"

#include "solve/sat/tracer.h"

#include <ccadical.h>
#include <stdlib.h>

enum { CADICAL_SATISFIABLE = 10, CADICAL_UNSATISFIABLE = 20, CLAUSES_PER_POLL = 4096 };

static int should_terminate(void *run) {
  return run_poll(run);
}

static void add_literal(const SatSolver *solver, int32_t literal) {
  if (solver->tracer)
    tracer_add(solver->tracer, literal);
  else
    ccadical_add(solver->cadical, literal);
}

static void set_option(const SatSolver *solver, const char *name, int value) {
  if (solver->tracer)
    tracer_set_option(solver->tracer, name, value);
  else
    ccadical_set_option(solver->cadical, name, value);
}

void sat_add(SatSolver *solver, const int32_t *literals, int32_t count) {
  for (int32_t i = 0; i < count; i++) {
    solver->largest_variable = max32(solver->largest_variable, abs(literals[i]));
    add_literal(solver, literals[i]);
  }
  add_literal(solver, 0);
}

static bool add_clause(Sink *sink, const Row *clause) {
  SatSolver *solver = (SatSolver *)sink;
  sat_add(solver, clause->literals, clause->count);
  return ++solver->clauses % CLAUSES_PER_POLL != 0 || !run_poll(solver->run);
}

void sat_start(SatSolver *solver, Run *run, SatUse use, FILE *proof) {
  *solver = (SatSolver){.sink = {add_clause}, .run = run};
  if (proof) {
    solver->tracer = tracer_new(should_terminate, run);
  } else {
    solver->cadical = ccadical_init();
    ccadical_set_terminate(solver->cadical, run, should_terminate);
  }
  set_option(solver, "quiet", 1);
  /* With it on, CaDiCaL 3 aborts on a variable that was not declared first. */
  set_option(solver, "factor", 0);
  if (use == SAT_MANY_EASY_CALLS)
    set_option(solver, "lucky", 0);
  if (proof)
    tracer_start_proof(solver->tracer, proof);
}

void sat_end(SatSolver *solver) {
  if (solver->tracer)
    tracer_free(solver->tracer);
  else
    ccadical_release(solver->cadical);
}

void sat_freeze(SatSolver *solver, int32_t variable) {
  solver->largest_variable = max32(solver->largest_variable, variable);
  if (solver->tracer)
    tracer_freeze(solver->tracer, variable);
  else
    ccadical_freeze(solver->cadical, variable);
}

SatAnswer sat_solve(SatSolver *solver) {
  /* A run that stopped may have cut the formula short. */
  if (run_poll(solver->run))
    return SAT_STOPPED;
  const int answer =
      solver->tracer ? tracer_solve(solver->tracer) : ccadical_solve(solver->cadical);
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
  return variable <= own->largest_variable &&
         (own->tracer ? tracer_value(own->tracer, variable)
                      : ccadical_val(own->cadical, variable)) > 0;
}

const char *queens_sat_version(void) {
  return ccadical_signature();
}
