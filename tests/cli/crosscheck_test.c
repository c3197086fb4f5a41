#include "tests/support/shell.h"

SHELL_SUITE(crosscheck);

Test(crosscheck, engines_and_outside_solvers_agree) {
  const Shell *table = expect(0, "5x5: agreement, 6 of 6 finished",
                              "queens crosscheck independent 4..5 --solver 'cadical {}' --solver "
                              "'glpsol --lp {} -w {out}'");
  cr_assert(strstr(table->out, "4x4: agreement") && strstr(table->out, "OEIS A075324"));
  expect(0, "\"verdict\": \"agreement\"", "queens crosscheck nqueens 5x6 --block 0,0 --json");
}

Test(crosscheck, running_out_of_time_is_no_agreement) {
  expect(3, "0 of 4 finished", "queens crosscheck domination 35 --time-limit 0.2");
  expect(0, "4 of 5 finished",
         "timeout 60 queens crosscheck nqueens 4 --solver 'tail -f {}' --time-limit 2");
}

Test(crosscheck, a_wrong_solver_is_shown_the_board_that_it_missed) {
  write_file("liar", "#!/bin/sh\necho s UNSATISFIABLE\n");
  const Shell *table = expect(1, "solver missed 2 of the boards",
                              "chmod +x liar; queens crosscheck nqueens 4 --solver './liar {}'");
  cr_assert(strstr(table->out, "(0,1) (1,3) (2,0) (3,2)") ||
            strstr(table->out, "(0,2) (1,0) (2,3) (3,1)"));
}

Test(crosscheck, no_shell_reads_the_command) {
  expect(1, "",
         "queens crosscheck nqueens 4 --solver 'true {} ; touch made $(touch made)'; test -e made");
}

Test(crosscheck, a_list_is_compared_up_to_symmetry) {
  expect(0, "0 invalid, 0 repeated, 0 classes missing",
         "queens list nqueens 7 --unique --format permutation >ours; queens crosscheck nqueens 7 "
         "--against ours");
  expect(1, "1 invalid, 1 repeated, 1 classes missing",
         "(sed 1d ours; tail -n 1 ours; echo 0 1 2 3 4 5 6) >theirs; queens crosscheck nqueens 7 "
         "--against theirs");
}
