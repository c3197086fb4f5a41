#include "core/base.h"
#include "tests/support/shell.h"

#include <string.h>

SHELL_SUITE(boards);

/* Each is the board (0,1) (1,3) (2,0) (3,2). */
static const char *const notations[] = {
    ".Q..\n...Q\nQ...\n..Q.\n",
    ". Q . .\n. . . Q\nQ . . .\n. . Q .\n",
    "0100\n0001\n1000\n0010\n",
    "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
    "0.0,1.0,0.0,0.0\n0.0,0.0,0.0,1.0\n1.0,0.0,0.0,0.0\n0.0,0.0,1.0,0.0\n",
    "0 Q 0 0\n0 0 0 Q\nQ 0 0 0\n0 0 Q 0\n",
    ".x..\n...x\nx...\n..x.\n",
    "xQxx\nxxxQ\nQxxx\nxxQx\n",
    "-Q--\n---Q\nQ---\n--Q-\n",
    "_ Q _ _\n_ _ _ Q\nQ _ _ _\n_ _ Q _\n",
    ",Q,,\n,,,Q\nQ,,,\n,,Q,\n",
    "\u00b7 \u265b \u00b7 \u00b7\n\u00b7 \u00b7 \u00b7 \u2655\n\u265b \u00b7 \u00b7 \u00b7\n\u00b7 "
    "\u00b7 \u265b \u00b7\n",
    "+---------+\n| . Q . . |\n| . . . Q |\n| Q . . . |\n| . . Q . | - _signed_, May "
    "1\n+---------+\n",
    "+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+\n|   |   |   | Q "
    "|\n+---+---+---+---+\n"
    "| Q |   |   |   |\n+---+---+---+---+\n|   |   | Q |   |\n+---+---+---+---+\n",
    "4 \u2502 \u2502\u265b\u2502 \u2502 \u2502\n3 \u2502 \u2502 \u2502 \u2502\u265b\u2502\n2 "
    "\u2502\u265b\u2502 \u2502 \u2502 \u2502\n1 \u2502 \u2502 \u2502\u265b\u2502 \u2502\n   a b c "
    "d\n",
    "4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n  a b c d\n",
    "  1 2 3 4\n1 . Q . . 1\n2 . . . Q 2\n3 Q . . . 3\n4 . . Q . 4\n  1 2 3 4\n",
    "  a b c d\n4 0 1 0 0\n3 0 0 0 1\n2 1 0 0 0\n1 0 0 1 0\n",
    "1 3 0 2\n",
    "2,4,1,3\n",
    "2413\n",
    "[1, 3, 0, 2]\n",
    "Solution 1: [2, 4, 1, 3]\n",
    "2\n4\n1\n3\n",
    "(0,1) (1,3) (2,0) (3,2)\n",
    "(1, 2), (2, 4),\n(3, 1), (4, 3)\n",
    "0,1 1,3 2,0 3,2\n",
    "0 1\n1 3\n2 0\n3 2\n",
    "col,row\n1,0\n3,1\n0,2\n2,3\n",
    "[(0, 1), (1, 3), (2, 0), (3, 2)]\n",
    "[[0,1],\n [1,3],\n [2,0],\n [3,2]]\n",
    "(0,2) (2,1) (-1,0) (1,-1)\n",
    "b4 d3 a2 c1\n",
    "Qb4, Qd3, Qa2, Qc1\n",
    "1Q2/3Q/Q3/2Q1 w - - 0 1\n",
    "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]\n",
    "[\n \".Q..\",\n \"...Q\",\n \"Q...\",\n \"..Q.\"\n]\n",
    "[['.','Q','.','.'],['.','.','.','Q'],['Q','.','.','.'],['.','.','Q','.']]\n",
    "[[0 1 0 0]\n [0 0 0 1]\n [1 0 0 0]\n [0 0 1 0]]\n",
    "{\"n\": 4, \"set_col_row\": [[1,0],[3,1],[0,2],[2,3]]}\n",
    "queen(1,2).\nqueen(2,4).\nqueen(3,1).\nqueen(4,3).\n",
    "clingo version 5.4.1\nSolving...\nAnswer: 1\nqueen(1,2) queen(2,4) queen(3,1) "
    "queen(4,3)\nSATISFIABLE\n\nModels       : 1+\nTime         : 0.002s (Solving: 0.00s)\n",
    "q = [2, 4, 1, 3];\n----------\n==========\n",
    "q = array1d(1..4, [2, 4, 1, 3]);\n"};

static const char *const ways_to_save[] = {"cat",
                                           "sed 's/$/\\r/'",
                                           "(printf '\\xef\\xbb\\xbf'; cat)",
                                           "(printf '\\xff\\xfe'; iconv -f utf-8 -t utf-16le)",
                                           "tr a-z A-Z",
                                           "sed G",
                                           "sed '2G'",
                                           "head -c -1",
                                           "(echo 'Four queens, 2nd try'; cat)",
                                           "sed '1i # first\\n% second' | sed '3a // third'",
                                           "gzip"};

static void assert_reads_as_the_board(const char *filter, size_t notation) {
  expect(0, "\"board\": [[0, 1], [1, 3], [2, 0], [3, 2]]",
         "cat f | %s | queens verify nqueens - --json # %zu", filter, notation);
}

Test(boards, every_notation_however_it_is_saved) {
  for (size_t i = 0; i < COUNT_OF(notations); i++) {
    write_file("f", notations[i]);
    for (size_t j = 0; j < COUNT_OF(ways_to_save); j++)
      assert_reads_as_the_board(ways_to_save[j], i);
    if (!strstr(notations[i], ",,") && !strstr(notations[i], "\u2502"))
      assert_reads_as_the_board("sed '$s/$/,/'", i);
  }
}

Test(boards, every_format_of_its_own_reads_back) {
  static const char *const formats[] = {"--format grid",
                                        "--format coordinates",
                                        "--format algebraic",
                                        "--format permutation",
                                        "--format fen",
                                        "--format leetcode",
                                        "--json"};
  static const struct {
    const char *kind, *size, *rule, *verdict;
  } lists[] = {{"nqueens", "6", "", "6x6: all 4 boards"},
               {"nqueens", "1", "", "1x1: valid, 1 queen"},
               {"independent", "7", "", "7x7: all 8 boards"},
               {"independent", "2", "", "2x2: all 4 boards"},
               {"independent", "1x3", "", "1x3: all 3 boards"},
               {"independent", "3x1", "", "3x1: all 3 boards"},
               {"nqueens", "5x3", "", "5x3: all 14 boards"},
               {"nqueens", "2x30", "", "2x30: all 812 boards"},
               {"nqueens", "3", "--at-most 1", "3x3: all 10 boards"}};
  for (size_t i = 0; i < COUNT_OF(formats); i++) {
    for (size_t j = 0; j < COUNT_OF(lists); j++)
      expect(0, lists[j].verdict, "queens list %s %s %s %s 2>/dev/null | queens verify %s - %s %s",
             lists[j].kind, lists[j].size, lists[j].rule, formats[i], lists[j].kind, lists[j].rule,
             strcmp(lists[j].size, "3x1") == 0 && strstr(formats[i], "leetcode") ? "--size 3x1"
                                                                                 : "");
    expect(0, "11x11: valid, 5 queens",
           "queens solve domination 11 %s 2>&1 | queens verify domination -", formats[i]);
  }
}

Test(boards, faults_are_named) {
  expect(1, "(0,0) and (1,1) attack", "echo 0 1 3 2 | queens verify nqueens -");
  expect(1, "(1,2) is not dominated", "printf 'Q..\\n...\\n...\\n' | queens verify domination -");
  expect(1, "board 2, line 2: the queens",
         "printf '1 3 0 2\\n1 2 0 3\\n2 0 3 1\\n' | queens verify nqueens -");
  expect(1, "at most 4", "queens solve domination 8 | queens verify domination - --at-most 4");
  expect(1, "is 8x8, but must be 9x9",
         "queens solve domination 8 | queens verify domination - --size 9");
  expect(1, "blocked square (0,1)", "echo 1 3 0 2 | queens verify nqueens - --block 0,1");
  expect(1, "1 of 2 boards",
         "printf '(1,1) (3,3)\\n(0,0)\\n' | queens verify domination - --size 4 --base 0");
}

Test(boards, ambiguity_is_refused_with_the_option_that_settles_it) {
  expect_refusal("give --size", "echo '(1,1)' | queens verify domination -");
  expect_refusal("give --base", "echo '(1,1)' | queens verify domination - --size 3");
  expect(0, "valid", "echo '(1,1)' | queens verify domination - --size 3 --base 0");
  expect(1, "invalid", "echo '(1,1)' | queens verify domination - --size 3 --base 1");
  expect_refusal("--order", "echo '(0,1)' | queens verify domination - --size 2x3");
  expect(0, "valid", "echo '(1,0)' | queens verify domination - --size 2x3 --order cr");
  expect(0, "same verdict", "echo '(1,1) (2,2)' | queens verify domination - --size 3");
  expect(0, "valid, 3 queens", "echo 'q = [1, 3, 0, 2];' | queens verify independent - --base 1");
  expect(0, "valid, 2 queens", "echo 'q = [0, 2, 0, 4];' | queens verify domination -");
  expect(0, "11x11: valid",
         "printf '# n=11\\n(0,0) (2,4) (-2,-4) (4,-2) (-4,2)\\n' | queens verify independent -");
}

Test(boards, damage_is_an_error_with_its_line) {
  expect_refusal("f:3: this row has 3 squares",
                 "printf '.Q..\\n...Q\\nQ..\\n..Q.\\n' >f; queens verify nqueens f");
  expect_refusal("f:2: '..zq'",
                 "printf '.Q..\\n..ZQ\\nQ...\\n..Q.\\n' >f; queens verify nqueens f");
  expect_refusal("f:1: 'nan,1,0,0'",
                 "printf 'NaN,1,0,0\\n0,0,0,1\\n1,0,0,0\\n0,0,1,0\\n' >f; queens verify nqueens f");
  expect_refusal("never closed", "echo '[[0,1],[1,3]' | queens verify nqueens -");
  expect_refusal("text above it says 8x8",
                 "queens solve nqueens 8 | head -n -1 | queens verify nqueens -");
  expect_refusal("too large", "echo '(0,99999999999999999999)' | queens verify nqueens -");
  expect_refusal("32 deep", "printf '[%%.0s' {1..500} | queens verify nqueens -");
  expect_refusal("no board", "echo 'just words' | queens verify nqueens -");
  expect_refusal("not a text file", "head -c 9 /dev/zero | queens verify nqueens -");
  expect_refusal("cannot read nowhere", "queens verify nqueens nowhere");
}

Test(boards, pictures) {
  expect(0, "5\n", "queens solve domination 8 --format svg --lines | grep -c '#queen'");
  expect(0, "12\n", "queens list nqueens 8 --unique --format svg | grep -c '#board'");
  expect(0, "1\n", "queens solve domination 8 --format svg --lines | grep -c stroke-opacity");
  expect(2, "two queens", "queens solve domination 4 --place 0,0 --place 0,1 --format permutation");
}
