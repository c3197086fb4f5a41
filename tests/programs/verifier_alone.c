/* Linked with verify/ and libc only, which shows that the verifier shares no code with the rest. */
#include "verify/backtrack.h"
#include "verify/board_check.h"

static const Rules six_queens = {
    .rows = 6, .columns = 6, .no_attacks = true, .least = 6, .most = 6};

static bool count_valid(const queens_square *squares, size_t count, void *total) {
  queens_verdict verdict;
  *(int32_t *)total += board_check(&six_queens, squares, count, &verdict) && verdict.valid;
  return true;
}

static bool never(void *context) {
  (void)context;
  return false;
}

int main(void) {
  int32_t total = 0;
  const bool searched = backtrack(&six_queens, 6, &(BacktrackCalls){count_valid, never, &total});
  printf("The verifier alone finds %d of the 4 boards for 6 queens.\n", total);
  return searched && total == 4 ? 0 : 1;
}
