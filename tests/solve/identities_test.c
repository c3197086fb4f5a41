/* The identities and the propagation of the line search, on random dominating sets. */
#include "solve/native/propagate.h"
#include "tests/support/problems.h"

TestSuite(identities, .timeout = 300);

typedef struct {
  Shape shape;
  LineState truth; /* every line of the box, as the queens leave it */
  int32_t deficit[FAMILIES];
  int32_t outside; /* occupied diagonals that miss the box */
} Sample;

static bool dominates(const queens_problem *problem, const queens_square *queens, int32_t count) {
  queens_board *board =
      queens_board_new(problem->rows, problem->columns, queens, (size_t)count, NULL);
  queens_verdict verdict = {0};
  queens_verify(problem, board, &verdict, NULL);
  queens_board_free(board);
  return verdict.valid;
}

/* Starts from a queen in each row, and moves and removes queens while they still dominate. */
static int32_t random_dominating_set(Random *random, const queens_problem *problem,
                                     queens_square *queens) {
  int32_t count = problem->rows;
  for (int32_t row = 0; row < count; row++)
    queens[row] = (queens_square){row, random_below(random, problem->columns)};
  for (int32_t step = 0; step < 3000; step++) {
    const int32_t i = random_below(random, count);
    const queens_square old = queens[i];
    queens[i] = queens[count - 1];
    if (dominates(problem, queens, count - 1)) {
      count--;
      continue;
    }
    queens[i] = problem_square(problem, random_below(random, (int32_t)problem_squares(problem)));
    if (!dominates(problem, queens, count))
      queens[i] = old;
  }
  return count;
}

static void find_extent(const bool *occupied, int32_t size, int32_t *first, int32_t *span) {
  int32_t last = size - 1;
  for (*first = 0; occupied[*first];)
    ++*first;
  while (occupied[last])
    last--;
  *span = last - *first;
}

/* Returns false if the set leaves no box, or a tall one. */
static bool make_sample(Random *random, Sample *sample) {
  const int32_t rows = 5 + random_below(random, 14);
  const queens_problem problem = {
      .kind = QUEENS_DOMINATION, .rows = rows, .columns = rows + random_below(random, 5) / 2};
  queens_square queens[32];
  const int32_t k = random_dominating_set(random, &problem, queens);
  if (!boxes_apply(&problem, k, 1))
    return false;
  const Lines lines = lines_of_board(rows, problem.columns);
  bool occupied[128] = {0};
  for (int32_t i = 0; i < k; i++)
    for (Family family = ROWS; family < FAMILIES; family++)
      occupied[lines_through(&lines, queens[i]).of[family]] = true;
  *sample = (Sample){.shape = {.stride = 1, .rows = rows, .columns = problem.columns, .queens = k}};
  queens_square corner;
  find_extent(occupied, rows, &corner.row, &sample->shape.height);
  find_extent(occupied + rows, problem.columns, &corner.column, &sample->shape.width);
  const int32_t w = sample->shape.width;
  const int32_t h = sample->shape.height;
  const int32_t last[FAMILIES] = {h, w, w + h, w + h};
  for (Family family = ROWS; family < FAMILIES; family++) {
    const int32_t first = lines_through(&lines, corner).of[family] - (family == DIAGONALS ? h : 0);
    sample->deficit[family] = k;
    for (int32_t line = lines.first[family]; line < lines.first[family + 1]; line++) {
      sample->deficit[family] -= occupied[line];
      if (line >= first && line <= first + last[family])
        line_set_add(occupied[line] ? &sample->truth.occupied : &sample->truth.empty, family,
                     line - first);
      else
        sample->outside += family >= DIAGONALS && occupied[line];
    }
  }
  return w >= h;
}

/* What the budgets leave must be exactly the terms that the search cannot see. */
Test(identities, the_budgets_balance_exactly) {
  Random random = {7};
  int32_t square_boxes = 0;
  for (int32_t samples = 0; samples < 400;) {
    Sample sample;
    if (!make_sample(&random, &sample))
      continue;
    samples++;
    const Box box = box_of_shape(&sample.shape);
    const Border border = border_of(&box, &sample.truth.occupied);
    const Slack slack =
        slack_of(&box, &sample.truth, &border, sample.deficit[ROWS], sample.deficit[COLUMNS]);
    const int32_t unseen =
        sample.deficit[DIAGONALS] + sample.deficit[ANTIDIAGONALS] + sample.outside;
    cr_assert_eq(slack.border, 2 * unseen);
    cr_assert_eq(slack.vertical, unseen);
    if (box.main_diagonal)
      cr_assert_eq(slack.horizontal, unseen);
    square_boxes += box.main_diagonal != 0;
  }
  cr_assert(square_boxes > 30 && square_boxes < 370);
}

static bool contradicts(const LineSet *a, const LineSet *b) {
  return (a->rows & b->rows) || (a->columns & b->columns) || (a->diagonals & b->diagonals) ||
         (a->antidiagonals & b->antidiagonals);
}

Test(identities, propagation_never_contradicts_a_solution) {
  Random random = {8};
  OpenSquares open;
  for (int32_t samples = 0; samples < 300;) {
    Sample sample;
    if (!make_sample(&random, &sample))
      continue;
    samples++;
    const Box box = box_of_shape(&sample.shape);
    open.live_rows = box.all_rows;
    for (int32_t y = 0; y <= box.shape.height; y++)
      open.in_row[y] = box.all_columns;
    LineState state = box_root(&box);
    bool sound = true;
    for (int32_t step = 0; step < 400 && sound; step++) {
      const Family family = (Family)random_below(&random, FAMILIES);
      const int32_t index = random_below(&random, box.shape.width + box.shape.height + 1);
      if (line_set_has(&sample.truth.empty, family, index))
        line_set_add(&state.empty, family, index);
      if (line_set_has(&sample.truth.occupied, family, index))
        line_set_add(&state.occupied, family, index);
      int32_t spent = 0;
      sound = propagate(&box, &open, &state, MORE_EMPTY, &spent) &&
              !contradicts(&state.empty, &sample.truth.occupied) &&
              !contradicts(&state.occupied, &sample.truth.empty);
    }
    cr_assert(sound);
  }
}
