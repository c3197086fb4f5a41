#include "tests/support/problems.h"

#include <pthread.h>

TestSuite(library, .timeout = 300);

typedef struct {
  queens_problem *problem;
  queens_engine engine;
  uint64_t count;
} Counting;

static void *count(void *context) {
  Counting *counting = context;
  queens_result *result = queens_count(
      counting->problem, &(queens_options){.engine = counting->engine, .threads = 2}, NULL);
  counting->count = result ? queens_result_count(result) : 0;
  queens_result_free(result);
  queens_problem_free(counting->problem);
  return NULL;
}

Test(library, two_problems_are_solved_at_once) {
  for (queens_engine engine = QUEENS_ENGINE_NATIVE; queens_engine_name(engine); engine++) {
    Counting first = {make_problem(QUEENS_NQUEENS, 8, 8, QUEENS_SIZE_DEFAULT, 0), engine, 0};
    Counting second = {make_problem(QUEENS_DOMINATION, 7, 7, QUEENS_SIZE_DEFAULT, 0), engine, 0};
    pthread_t thread;
    cr_assert_eq(pthread_create(&thread, NULL, count, &first), 0);
    count(&second);
    pthread_join(thread, NULL);
    cr_assert(first.count == 92 && second.count == 86, "%s", queens_engine_name(engine));
  }
}
