#include "tests/support/problems.h"

#include <stdlib.h>
#include <string.h>

TestSuite(board_check, .timeout = 300);

static bool in_line(queens_square a, queens_square b) {
  return a.row == b.row || a.column == b.column || abs(a.row - b.row) == abs(a.column - b.column);
}

/* The definition, word for word. */
static bool is_solution(const queens_problem *problem, const queens_square *queens, size_t count) {
  const SizeRange sizes = problem_sizes(problem);
  bool valid = (int64_t)count >= sizes.least && (int64_t)count <= sizes.most;
  size_t placed = 0;
  for (size_t i = 0; i < count; i++) {
    valid = valid && !problem_is_blocked(problem, queens[i]);
    placed += problem_is_placed(problem, queens[i]);
    for (size_t j = 0; j < i; j++)
      valid = valid && !(problem_forbids_attacks(problem) && in_line(queens[i], queens[j]));
  }
  for (int32_t index = 0; valid && problem_needs_cover(problem) && index < problem_squares(problem);
       index++) {
    valid = false;
    for (size_t i = 0; i < count; i++)
      valid = valid || in_line(queens[i], problem_square(problem, index));
  }
  return valid && placed == problem->placed.count;
}

static queens_verdict verdict_on(const queens_problem *problem, const queens_square *queens,
                                 size_t count) {
  queens_verdict verdict = {0};
  const queens_board board = {
      .rows = problem->rows, .columns = problem->columns, .count = count, .squares = queens};
  if (!queens_verify(problem, &board, &verdict, NULL))
    cr_assert_fail("out of memory");
  return verdict;
}

/* Also pins the reference engine, against which the other engines are tested. */
Test(board_check, agrees_with_the_definition_on_every_subset) {
  Random random = {1};
  for (int32_t round = 0; round < 150; round++) {
    queens_problem *problem = random_problem(&random, 4, 6);
    size_t by_size[17] = {0};
    size_t wrong = 0;
    for (uint32_t subset = 0; subset < 1U << problem_squares(problem); subset++) {
      queens_square queens[16];
      size_t count = 0;
      for (int32_t i = 0; i < 16; i++)
        if (subset >> i & 1)
          queens[count++] = problem_square(problem, i);
      const bool valid = is_solution(problem, queens, count);
      wrong += verdict_on(problem, queens, count).valid != valid;
      by_size[count] += valid;
    }
    size_t expected = 0;
    for (size_t size = 0; size < COUNT_OF(by_size) && !(expected && problem_minimises(problem));
         size++)
      expected += by_size[size];
    Solutions listed = list_with(problem, QUEENS_ENGINE_REFERENCE);
    cr_assert_eq(wrong, 0, "%s", describe(problem));
    cr_assert_eq(board_set_count(&listed.boards), expected, "%s", describe(problem));
    board_set_clear(&listed.boards);
    queens_problem_free(problem);
  }
}

/* Queens are taken away from a dominating set one by one, so most boards are near the edge. */
Test(board_check, agrees_with_the_definition_on_large_boards) {
  Random random = {2};
  int32_t verdicts[2] = {0};
  for (int32_t round = 0; round < 60; round++) {
    const int32_t rows = 30 + random_below(&random, 120);
    queens_problem *problem =
        make_problem(QUEENS_DOMINATION, rows, round % 2 ? rows : 30 + random_below(&random, 120),
                     QUEENS_SIZE_DEFAULT, 0);
    queens_square queens[150];
    size_t count = 0;
    for (int32_t row = 0; row < rows; row++)
      queens[count++] = (queens_square){row, random_below(&random, problem->columns)};
    for (int32_t step = 0; step < 25; step++) {
      const size_t victim = (size_t)random_below(&random, (int32_t)count);
      queens_square fewer[150];
      memcpy(fewer, queens, sizeof fewer);
      memmove(fewer + victim, fewer + victim + 1, (count - 1 - victim) * sizeof *fewer);
      const bool valid = is_solution(problem, fewer, count - 1);
      cr_assert_eq(verdict_on(problem, fewer, count - 1).valid, valid);
      verdicts[valid]++;
      if (valid) {
        memcpy(queens, fewer, sizeof queens);
        count--;
      }
    }
    queens_problem_free(problem);
  }
  cr_assert(verdicts[0] > 50 && verdicts[1] > 50);
}

Test(board_check, names_the_fault) {
  queens_problem *problem = make_problem(QUEENS_INDEPENDENT, 4, 4, QUEENS_SIZE_AT_MOST, 2);
  cr_assert_str_eq(verdict_on(problem, (queens_square[]){{0, 0}, {2, 2}}, 2).reason,
                   "the queens at (0,0) and (2,2) attack each other along a diagonal");
  cr_assert(strstr(verdict_on(problem, (queens_square[]){{0, 0}, {1, 2}}, 2).reason,
                   "(3,1) is not dominated"));
  cr_assert(strstr(verdict_on(problem, (queens_square[]){{0, 4}}, 1).reason, "off the 4x4 board"));
  cr_assert(strstr(verdict_on(problem, (queens_square[]){{1, 1}, {1, 1}}, 2).reason, "two queens"));
  cr_assert(strstr(verdict_on(problem, (queens_square[]){{0, 0}, {1, 2}, {3, 1}}, 3).reason,
                   "at most 2"));
  queens_problem_free(problem);
}
