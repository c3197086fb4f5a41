#include "tests/programs/fuzz/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char steps[] = "2 0\nd 1 2 0\n0\n";
  const Path formula = scratch_file("formula", data, size);
  const Path proof = scratch_file("proof", steps, sizeof steps - 1);
  (void)refutes(&formula, &proof);
  return 0;
}
