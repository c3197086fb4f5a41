#include "core/cpu.h"
#include "queens.h"

const char *queens_vector_path(void) {
  static const char *const names[] = {"portable", "AVX2", "AVX-512"};
  return names[cpu_best_path()];
}
