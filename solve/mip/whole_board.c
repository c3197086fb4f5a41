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

static void work(Run *run, int32_t size, const char *task) {
  Cube cube;
  if (!cube_of_task(run, task, &cube))
    return;
  const Model model = {run->problem, &default_encoding, {size, size}};
  Program program;
  program_start(&program, run, &model);
  cube_emit(run, &cube, &program.rows.sink);
  program_solve(&program);
}

static void split(Run *run, int32_t size, int32_t jobs, TaskList *tasks) {
  cubes_split(run, size, 1, jobs, tasks);
}

const Search mip_board_search = {
    "mip-board-1", "solver's word: GLPK exhausted the whole-board model", split, work};
