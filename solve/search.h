/* An exhaustive search of one size, cut into tasks. Threads share them, and so do jobs. */
#ifndef SOLVE_SEARCH_H
#define SOLVE_SEARCH_H

#include "solve/run.h"

typedef struct {
  char *text;    /* all that is needed to do it */
  double weight; /* an estimate of its cost, in seconds on a typical core; 0 if unknown */
} Task;

typedef ARRAY_OF(Task) TaskList;

typedef struct {
  /* Plans store this name with the tasks' texts. If a text's meaning changes, so must the name. */
  const char *name;
  const char *evidence; /* for a lower bound, if the search finds nothing */

  /* Fills an empty list with tasks that together make up the search. `jobs` is how many jobs are to
   * share them evenly, or 0 for a direct run, which needs no weights. */
  void (*split)(Run *run, int32_t size, int32_t jobs, TaskList *tasks);

  /* Does one task on this thread. */
  void (*work)(Run *run, int32_t size, const char *task);
} Search;

/* The whole search. Returns its evidence. */
const char *search_run(Run *run, const Search *search, int32_t size);

/* Some tasks, on all threads. */
void search_run_tasks(Run *run, const Search *search, int32_t size, const TaskList *tasks);

void task_add(Run *run, TaskList *tasks, double weight, const char *format, ...) PRINTF_LIKE(4, 5);
/* Into a fixed random order, so that the tasks done so far are a fair sample of the work. */
void tasks_shuffle(TaskList *tasks);
void tasks_clear(TaskList *tasks);

/* Takes the next number of a task's text. If there is none in the range, it fails the run. */
int32_t task_take_number(Run *run, const char **text, int32_t least, int32_t most);
void task_reject(Run *run);

#endif
