#include "solve/sat/patterns.h"

#include "solve/lines/diagonal_covers.h"
#include "solve/sat/solver.h"

#include <stdlib.h>

static EmptyLines read_pattern(const SatSolver *solver, const Shape *shape) {
  EmptyLines pattern = {0};
  for (int32_t y = 0; y <= shape->height; y++)
    pattern.rows |= (uint64_t)!sat_is_true(solver, y + 1) << y;
  for (int32_t x = 0; x <= shape->width; x++)
    pattern.columns |= (uint64_t)!sat_is_true(solver, shape->height + 2 + x) << x;
  return pattern;
}

void sat_search_shape(Run *run, const Shape *shape, PatternList *patterns, FILE *proof) {
  SatSolver solver;
  sat_start(&solver, run, SAT_MANY_EASY_CALLS, proof);
  shape_formula(shape, &solver.sink);
  for (int32_t variable = 1; variable <= pattern_variables(shape); variable++)
    sat_freeze(&solver, variable);
  Placer placer = placer_start(run);
  while (sat_solve(&solver) == SAT_SATISFIABLE) {
    const EmptyLines pattern = read_pattern(&solver, shape);
    if (patterns && !ARRAY_PUSH(patterns, pattern, NULL))
      run_fail_memory(run);
    /* The solver's own diagonals are only one cover of the pattern, and solutions may need another.
     */
    place_on_pattern(&placer, shape, pattern);
    block_pattern(shape, pattern, &solver.sink);
  }
  placer_end(&placer);
  sat_end(&solver);
}

typedef struct {
  Run *run;
  ShapeList shapes;
} Tasks;

static void search_task(void *context, size_t task, int32_t worker) {
  (void)worker;
  const Tasks *tasks = context;
  sat_search_shape(tasks->run, &tasks->shapes.items[task], NULL, NULL);
}

void sat_line_search(Run *run, int32_t size) {
  Tasks tasks = {.run = run};
  if (!shapes_list(run->problem, size, 1, &tasks.shapes, NULL))
    run_fail_memory(run);
  run_tasks_shuffled(run, size, tasks.shapes.count, search_task, &tasks);
  free(tasks.shapes.items);
}
