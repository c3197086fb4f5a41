#include "solve/mip/whole_board.h"

#include "solve/cubes.h"
#include "solve/mip/program.h"

#include <stdlib.h>

bool mip_find(Run *run) {
  const Model model = {run->problem, &default_encoding, problem_sizes(run->problem)};
  Program program;
  program_start(&program, run, &model);
  program.minimises = problem_minimises(run->problem);
  return program_solve(&program);
}

typedef struct {
  Run *run;
  Model model;
  CubeList cubes;
} Tasks;

static void search_cube(void *context, size_t task, int32_t worker) {
  (void)worker;
  const Tasks *tasks = context;
  Program program;
  program_start(&program, tasks->run, &tasks->model);
  cube_emit(tasks->run, &tasks->cubes.items[task], &program.rows.sink);
  program_solve(&program);
}

void mip_enumerate(Run *run, int32_t size) {
  Tasks tasks = {.run = run, .model = {run->problem, &default_encoding, {size, size}}};
  if (cubes_make(run, size, 1, &tasks.cubes))
    run_tasks(run, size, tasks.cubes.count, search_cube, &tasks);
  free(tasks.cubes.items);
}
