#include "tests/programs/fuzz/support.h"

#include <stdlib.h>

/* The formula is satisfiable, so no proof may be accepted. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char clauses[] =
      "p cnf 4 7\n1 2 -3 0\n-1 -2 3 0\n2 3 -4 0\n-2 -3 4 0\n-1 -3 -4 0\n1 3 4 0\n-1 2 4 0\n";
  const Path formula = scratch_file("formula", clauses, sizeof clauses - 1);
  const Path proof = scratch_file("proof", data, size);
  if (refutes(&formula, &proof))
    abort();
  return 0;
}
