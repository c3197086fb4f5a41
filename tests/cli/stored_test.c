/* What users stored with an earlier release. Never regenerate these fixtures; add to them. */
#include "tests/support/shell.h"

SHELL_SUITE(stored);

Test(stored, version_1_certificates_still_check) {
  expect(0, "5 queens, optimal", "queens check \"$ROOT\"/tests/fixtures/certificate");
  expect(0, "4 solutions", "queens check \"$ROOT\"/tests/fixtures/plain-certificate");
}

Test(stored, version_1_jobs_still_finish) {
  static const char *const plans[][2] = {
      {"jobs", "8 solutions with the minimum of 5 queens, 1 class"},
      {"join-jobs", "724 solutions, 92 classes"},
      {"row-jobs", "40 solutions, 6 classes"},
      {"square-jobs", "186 solutions with the minimum of 3 queens, 37 classes"},
      {"sat-board-jobs", "40 solutions, 6 classes"},
      {"sat-line-jobs", "2 solutions with the minimum of 5 queens"}};
  for (size_t i = 0; i < sizeof plans / sizeof *plans; i++) {
    expect(3, "1 of 2 jobs missing: 1\n",
           "rm -rf d; cp -r \"$ROOT\"/tests/fixtures/%s d; queens merge d", plans[i][0]);
    expect(0, plans[i][1], "queens work d && queens merge d --no-board");
  }
}
