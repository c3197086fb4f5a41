#include "tests/programs/fuzz/support.h"

static bool go_on(const queens_checked_board *checked, void *context) {
  (void)checked;
  (void)context;
  return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const Path path = scratch_file("boards", data, size);
  queens_problem *problem = queens_problem_new((queens_kind)(size % 3), 4, 4, NULL);
  queens_reading *reading = queens_reading_new(NULL);
  queens_reading_set_any_size(reading, size % 4 != 0);
  queens_verify_file(problem, path.text, reading, go_on, NULL, NULL);
  queens_reading_free(reading);
  queens_problem_free(problem);
  return 0;
}
