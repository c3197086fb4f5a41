/* GLPK, behind one call: branch and bound over binary variables. */
#ifndef SOLVE_MIP_PROGRAM_H
#define SOLVE_MIP_PROGRAM_H

#include "encode/row_store.h"
#include "solve/run.h"

typedef struct {
  const RowStore *rows;
  int32_t variables;
  bool minimises;       /* the number of queens */
  bool cuts_solutions;  /* go on after each solution, with a no-good cut; all must have one size */
  int32_t branch_first; /* the variables from here on are branched on first, depth first; or 0 */
  void (*visit)(Run *run, const queens_square *squares, size_t count);
} Program;

/* Visits each improving solution, or with cuts each solution at least once. Returns true if the
 * search ran to its end. */
bool program_solve(Run *run, const Program *program);

#endif
