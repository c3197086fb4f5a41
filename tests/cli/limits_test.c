#include "tests/support/shell.h"

SHELL_SUITE(limits);

/* AddressSanitizer cannot start under a limit on address space. */
#ifdef __SANITIZE_ADDRESS__
#define IN_1_GB ""
#else
#define IN_1_GB "ulimit -v 1000000; "
#endif

Test(limits, a_header_that_promises_too_much) {
  write_file("p", "0\n");
  expect_refusal("f:1:", "printf 'p cnf 5 2147483648\\n1 0\\n' >f; " IN_1_GB "queens check f p");
  expect_refusal("f:",
                 "printf 'p cnf 2147483647 1\\n2147483647 0\\n' >f; " IN_1_GB "queens check f p");
}

/* Found by fuzzing: it took gigabytes. */
Test(limits, a_large_variable_in_a_small_proof) {
  write_file("f", "p cnf 2 1\n1 2 0\n");
  write_file("p", "60000000 0\n0\n");
  expect(1, "does not follow", IN_1_GB "queens check f p");
}

Test(limits, a_gzip_bomb_and_an_endless_line) {
  expect(0, "",
         "queens encode nqueens 4 -o f.cnf; head -c 100000000 /dev/zero | tr '\\0' 1 | gzip -1 "
         ">line.gz; "
         "for i in $(seq 30); do cat line.gz; done >bomb.gz");
  static const char *const commands[] = {"verify nqueens %s", "solve nqueens --from %s",
                                         "decode f.cnf %s", "decode %s f.cnf", "check %s f.cnf"};
  for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
    expect_refusal("line.gz", IN_1_GB "timeout 60 queens $(printf '%s' line.gz)", commands[i]);
    expect_refusal("bomb.gz", IN_1_GB "timeout 60 queens $(printf '%s' bomb.gz)", commands[i]);
  }
}

Test(limits, deep_nesting) {
  expect(0, "",
         "mkdir d; head -c 100000 /dev/zero | tr '\\0' '[' | tee d/manifest.json d/plan.json >f");
  expect_refusal("f:1:", IN_1_GB "queens verify nqueens f");
  expect_refusal("manifest.json:1:", IN_1_GB "queens check d");
  expect_refusal("plan.json:1:", IN_1_GB "queens merge d");
}

#ifndef __SANITIZE_ADDRESS__
Test(limits, running_out_of_memory_is_an_error) {
  static const char *const commands[] = {"solve nqueens 500 --engine sat", "solve nqueens 4000000"};
  for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
    expect_refusal("out of memory", "ulimit -v 60000; queens %s --no-board", commands[i]);
}
#endif
