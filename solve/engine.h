#ifndef SOLVE_ENGINE_H
#define SOLVE_ENGINE_H

#include "solve/report.h"
#include "solve/search.h"

typedef struct {
  /* Fails with the limit and a way out if the problem is too large. */
  bool (*accepts)(const queens_problem *problem, bool wants_all, queens_error *error);

  /* Offers a solution, for a minimum problem the best, and raises the lower bound as far as it
   * proves: to that minimum, or past the largest size if there is no solution. */
  void (*solve)(Run *run);

  /* Reports all solutions of one size, or just one if the run wants no more. */
  SizeSearch search;

  /* That search in a form that jobs can share. NULL for an engine that has none. */
  const Search *(*pick)(const Run *run, int32_t size);
} Engine;

extern const Engine native_engine, sat_engine, mip_engine, reference_engine;

/* Not for QUEENS_ENGINE_AUTO. */
const Engine *engine_of(queens_engine engine);

/* Fails, naming the engine's limit. */
bool refuse_size(const queens_problem *problem, const char *engine, const char *limit,
                 queens_error *error);

/* Whether CaDiCaL and GLPK do better at this size on a formula for each box than on the board. */
bool solver_splits_by_box(const queens_problem *problem, int64_t size);

/* A solver engine's `solve` for such boards: the heuristics supply a board, and `search` refutes
 * the smaller sizes. Returns false, having done nothing, for other boards. */
bool solve_by_boxes(Run *run, SizeSearch search);

#endif
