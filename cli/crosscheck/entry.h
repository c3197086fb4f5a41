/* One row of a cross-check: what an engine, or the user's own solver, made of a problem. */
#ifndef CLI_CROSSCHECK_ENTRY_H
#define CLI_CROSSCHECK_ENTRY_H

#include "cli/cli.h"

typedef enum { FINISHED, OUT_OF_TIME, NOT_RUN, WRONG_BOARD } Ending;

typedef struct {
  const char *name;
  Ending ending;
  double seconds;
  int64_t lower, upper;   /* on the minimum, or QUEENS_UNSET */
  int64_t count, classes; /* QUEENS_UNSET unless it listed them all */
  bool says_none;
  queens_collection *boards; /* the solutions that it found, of minimum size if one is asked */
  char note[QUEENS_MESSAGE_SIZE];
} Entry;

/* Complains if it returns false. */
bool entry_start(Entry *entry, const char *name, const queens_problem *problem);

static inline bool is_minimum_problem(const queens_problem *problem) {
  return queens_problem_kind(problem) != QUEENS_NQUEENS &&
         queens_problem_size_rule(problem) == QUEENS_SIZE_DEFAULT;
}

/* Each complains if it returns false. */
bool run_engine(Entry *entry, const queens_problem *problem, queens_options *options,
                queens_engine engine, bool lists);
bool run_outside_solver(Entry *entry, const char *command, const Arguments *arguments,
                        queens_problem *problem, double time_limit);

#endif
