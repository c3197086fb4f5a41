/* GLPK on the model that `queens encode` writes. */
#include "encode/model.h"
#include "solve/cubes.h"
#include "solve/engine.h"
#include "solve/mip/program.h"

#include <stdlib.h>

/* A relaxation inside the search cannot be interrupted, so it must stay well under a second. */
enum { MAX_SQUARES = 1600 };

static const char whole_board_evidence[] = "solver's word: GLPK exhausted the whole-board model";

static bool accepts(const queens_problem *problem, bool wants_all, queens_error *error) {
  (void)wants_all;
  return problem_squares(problem) <= MAX_SQUARES ||
         refuse_size(problem, "mip", "1600 squares, as in 40x40", error);
}

static void report_class(Run *run, const queens_square *squares, size_t count) {
  report_board(run, squares, count, REPORTS_CLASSES);
}

static bool solve_model(Run *run, SizeRange sizes, const Cube *cube, bool minimises) {
  const Model model = {run->problem, &default_encoding, sizes};
  queens_error error;
  RowStore rows = row_store_start(&error);
  if (cube)
    cube_emit(run, cube, &rows.sink);
  if (!model_emit(&model, &rows.sink, &error) || rows.failed)
    run_fail(run, &error);
  const Program program = {.rows = &rows,
                           .variables = model_variables(&model),
                           .minimises = minimises,
                           .cuts_solutions = run->wants_all,
                           .visit = minimises ? offer_board : report_class};
  const bool finished = !run_stopped(run) && program_solve(run, &program);
  row_store_clear(&rows);
  return finished;
}

typedef struct {
  Run *run;
  int32_t size;
  CubeList cubes;
} Tasks;

static void search_cube(void *context, size_t task, int32_t worker) {
  (void)worker;
  const Tasks *tasks = context;
  solve_model(tasks->run, (SizeRange){tasks->size, tasks->size}, &tasks->cubes.items[task], false);
}

static const char *search(Run *run, int32_t size) {
  Tasks tasks = {.run = run, .size = size};
  if (cubes_make(run, size, 1, &tasks.cubes))
    run_tasks(run, size, tasks.cubes.count, search_cube, &tasks);
  free(tasks.cubes.items);
  return whole_board_evidence;
}

static void solve(Run *run) {
  if (solve_model(run, problem_sizes(run->problem), NULL, problem_minimises(run->problem)))
    run_raise_lower(run, run_largest_wanted(run) + 1, whole_board_evidence);
}

const Engine mip_engine = {accepts, solve, search};
