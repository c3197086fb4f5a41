#include "tests/programs/fuzz/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char answer[] = "s SATISFIABLE\nv -1 2 -3 -4 0\n";
  const Path path = scratch_file("instance", data, size);
  queens_problem_free(queens_problem_read(QUEENS_NQUEENS, path.text, QUEENS_UNSET, NULL));
  queens_answer_free(
      queens_decode(path.text, scratch_file("answer", answer, sizeof answer - 1).text, NULL));
  return 0;
}
