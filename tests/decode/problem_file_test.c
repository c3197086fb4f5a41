#include "core/base.h"
#include "tests/support/shell.h"

SHELL_SUITE(problem_file);

static void assert_states(const char *text, const char *options, const char *problem) {
  static const char *const ways_to_save[] = {
      "cat",        "sed 's/$/\\r/'", "(printf '\\xef\\xbb\\xbf'; cat)",
      "tr a-z A-Z", "sed G",          "(echo 'An instance to try'; echo '% note'; cat)"};
  write_file("f", text);
  for (size_t i = 0; i < COUNT_OF(ways_to_save); i++)
    expect(0, "",
           "queens encode nqueens %s -o want.cnf && cat f | %s | queens encode nqueens --from - %s "
           "--to cnf | cmp - want.cnf",
           problem, ways_to_save[i], options);
}

Test(problem_file, each_notation_has_its_own_base) {
  const char *blocked = "5 --block 0,1 --block 2,3";
  assert_states("language ESSENCE' 1.0\nletting n = 5\nletting blocks = [[1,2],\n[3,4],\n]\n", "",
                blocked);
  assert_states("{\n \"n\": 5,\n \"blocks\": [[0, 1], [2, 3]]\n}\n", "", blocked);
  assert_states("num(1). num(2). num(3).\nnum(4). num(5).\nblock(1,2). block(3,4).\n", "", blocked);
  assert_states("#const n=5.\nnum(1..n).\nblock(1,2).\nblock(3,4).\n", "", blocked);
  assert_states("n = 5; m = 2;\nrow = [1,3]; % rows\ncol = [2,4];\n", "", blocked);
  assert_states("letting n be 8\nletting init = [[0, 3], [5, 1]]\n", "",
                "8 --place 0,3 --place 5,1");
  assert_states("#...\n..Q.\n.x..\n", "", "3x4 --block 0,0 --place 1,2 --block 2,1");
  assert_states("  0 1 2\n0 . . #\n1 Q . .\n", "--block 0,0",
                "2x3 --block 0,2 --place 1,0 --block 0,0");
}

Test(problem_file, excluded_diagonals) {
  const char *file = "n = 4\nnumdiags = 2\ndiags = [[1, 1], [5, 0]]\n";
  assert_states(file, "--diagonals 0", "4");
  assert_states(file, "--diagonals 1", "4 --block 0,1 --block 1,0");
  assert_states(file, "", "4 --block 0,1 --block 1,0 --block 2,0 --block 3,1");
  expect_refusal("only 2 diagonals", "queens solve nqueens --from f --diagonals 3");
}

Test(problem_file, its_own_instances) {
  expect(0, "",
         "queens encode domination 5x6 --at-most 3 --place 1,1 --block 0,2 -o a.lp.gz &&"
         "queens encode domination --from a.lp.gz --to lp | cmp - <(gzip -dc a.lp.gz)");
}

Test(problem_file, errors_name_the_line_and_the_cause) {
  expect_refusal("f:3: square 0,2 is off the 5x5 board; this notation counts from 1",
                 "printf 'letting n = 5\\nletting blocks = [[1,1],\\n[0,2]]\\n' >f; queens solve "
                 "nqueens --from f");
  expect_refusal("f:2: this '[' is never closed",
                 "printf 'n = 5\\nblocks = [[1,1],\\n' >f; queens solve nqueens --from f");
  expect_refusal("no board size", "echo 'block(1,1).' | queens solve nqueens --from -");
  expect_refusal("unknown list 'walls'",
                 "echo 'n = 5; walls = [[1,1]];' | queens solve nqueens --from -");
  expect_refusal("not what 'm' says",
                 "echo 'n = 5; m = 2; row = [1]; col = [1];' | queens solve nqueens --from -");
  expect_refusal("cannot understand",
                 "printf 'num(5).\\nblock(1,\\n' | queens solve nqueens --from -");
  expect_refusal("leave the size out", "echo 'n = 5' | queens solve nqueens 6 --from -");
  expect_refusal("no excluded diagonals",
                 "echo 'n = 5' | queens solve nqueens --from - --diagonals 1");
}
