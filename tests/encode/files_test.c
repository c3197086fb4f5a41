#include "tests/support/shell.h"

SHELL_SUITE(files);

Test(files, squares_are_numbered_row_by_row) {
  expect(0, "\n7 0\n-12 0\n",
         "queens encode domination 3x4 --at-most 2 --place 1,2 --block 2,3 --to cnf");
  expect(0, "c p show 1 2 3 4 5 6 0\n", "queens encode nqueens 2x3 --to cnf");
  expect(0, "queens: + q_0_0 + q_0_1 + q_1_0 + q_1_1\n", "queens encode domination 2 --to lp");
  expect(0, "\n1 -4 0\n", "queens encode domination 2 --to wcnf");
}

Test(files, the_same_arguments_give_the_same_bytes) {
  expect(0, "",
         "for f in cnf wcnf opb lp mps; do e='queens encode independent 7 --at-most 5 --shuffle';"
         "$e 9 -o a.$f.gz && $e 9 -o b.$f.gz && cmp a.$f.gz b.$f.gz && $e 9 --to $f | cmp - <(gzip "
         "-dc a.$f.gz)"
         "&& ! cmp <($e 9 --to $f | grep -v shuffle) <($e 8 --to $f | grep -v shuffle) || exit 1; "
         "done");
}

Test(files, headers_count_what_follows) {
  expect(0, "",
         "queens encode independent 9 --exactly 5 --break-symmetry --to cnf | awk '/^p/ {v = $3; c "
         "= $4}"
         "/^[-0-9]/ {n++; for (i = 1; i < NF; i++) if ($i * $i > m * m) m = $i} END {exit n != c "
         "|| m * m != v * v}'");
  expect(0, "", "queens encode domination 40 --to lp | awk 'length > 254 {exit 1}'");
}

Test(files, what_cannot_be_written_is_refused) {
  expect_refusal("--at-most K or --exactly K", "queens encode domination 8 --to cnf");
  expect_refusal("add --to", "queens encode domination 8");
  expect_refusal("literals (", "queens encode nqueens 2147483647 --to lp");
  expect_refusal("over the limit", "queens encode nqueens 2000 --amo pairwise --to cnf");
  expect_refusal("MPS and shuffled", "queens encode nqueens 5000 --to mps");
  expect(0, "no effect", "queens encode nqueens 4 --to lp --amo product");
}

Test(files, a_failed_write_leaves_the_old_file_and_no_other) {
  expect_refusal("No space left", "queens encode nqueens 8 --to cnf -o /dev/full");
  expect_refusal("No space left", "queens encode nqueens 8 --to cnf >/dev/full");
  expect_refusal("No such file", "queens encode nqueens 8 -o missing/f.cnf");
  write_file("f.cnf", "old\n");
  expect_refusal("cannot write", "ulimit -f 8; queens encode nqueens 30 -o f.cnf");
  expect_refusal("cannot write", "ulimit -f 8; queens encode nqueens 60 -o g.cnf.gz");
  cr_assert_str_eq(shell("ls; cat f.cnf")->out, "f.cnf\nold\n");
}

Test(files, the_instances_are_not_stale) {
  expect(0, "",
         "\"$ROOT\"/scripts/make-instances queens fresh && diff -r -x results fresh "
         "\"$ROOT\"/instances");
}

Test(files, an_outside_solver_confirms_each_instance) {
  expect(
      0, "checked",
      "cd \"$ROOT\"/instances; while IFS=$'\\t' read -r file answer _; do case $file in *.cnf)"
      "timeout 60 cadical -q $file | queens decode $file - | grep -q \"claim: $answer\" || exit 1;"
      "echo checked;; esac; done <manifest.tsv");
}
