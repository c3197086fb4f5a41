/* The rules of the line search, run to a fixed point. docs/method.md proves each of them.
 *
 * Everything here is inlined into lookahead.c, which is compiled once for each instruction set. */
#ifndef SOLVE_NATIVE_PROPAGATE_H
#define SOLVE_NATIVE_PROPAGATE_H

#include "solve/native/box.h"

/* The squares that a node leaves uncovered. Its probes look at no others. */
typedef struct {
  uint64_t live_rows;
  uint64_t in_row[MAX_BOX_SIDE];
} OpenSquares;

/* A square with three empty lines needs the fourth. Returns false if all four are empty. */
HOT_INLINE bool cover_squares(const Box *box, const OpenSquares *open, LineState *state) {
  const int32_t h = box->shape.height;
  const LineSet *empty = &state->empty;
  LineSet *occupied = &state->occupied;
  for (uint64_t rows = open->live_rows & ~occupied->rows; rows; rows &= rows - 1) {
    const int32_t y = lowest_bit(rows);
    const uint64_t c = empty->columns & open->in_row[y];
    const uint64_t t = window(empty->diagonals, h - y) & open->in_row[y];
    const uint64_t s = window(empty->antidiagonals, y) & open->in_row[y];
    occupied->rows |= (uint64_t)((c & t & s) != 0) << y;
    const uint64_t row_is_empty = -(empty->rows >> y & 1);
    if (((c & (t | s)) | (t & s)) & row_is_empty) {
      if (c & t & s)
        return false;
      occupied->columns |= t & s;
      occupied->diagonals |= widen(c & s, h - y);
      occupied->antidiagonals |= widen(c & t, y);
    }
  }
  return true;
}

/* One side of the box: which of its squares have an occupied diagonal, antidiagonal, and row or
 * column across the side. Each of the three beyond the first costs one unit. */
typedef struct {
  uint64_t t, s, across;
} Side;

/* The corners belong to the vertical sides. */
typedef struct {
  Side left, right, top, bottom;
} Border;

HOT_INLINE Border border_of(const Box *box, const LineSet *occupied) {
  const int32_t w = box->shape.width;
  const int32_t h = box->shape.height;
  const Wide t = occupied->diagonals;
  const Wide s = occupied->antidiagonals;
  const uint64_t inner = box->inner_columns;
  return (Border){.left = {mirror((uint64_t)t, h), (uint64_t)s & box->all_rows, occupied->rows},
                  .right = {mirror(window(t, w), h), window(s, w), occupied->rows},
                  .top = {window(t, h) & inner, (uint64_t)s & inner, occupied->columns},
                  .bottom = {(uint64_t)t & inner, window(s, h) & inner, occupied->columns}};
}

HOT_INLINE int32_t side_cost(Side side) {
  return count_bits(side.t & side.s) + count_bits((side.t | side.s) & side.across);
}

/* What is left of each budget. */
typedef struct {
  int32_t border, vertical, horizontal;
} Slack;

HOT_INLINE int32_t count_diagonals(const LineSet *set, Wide mask) {
  return count_wide(set->diagonals & mask) + count_wide(set->antidiagonals & mask);
}

HOT_INLINE Slack slack_of(const Box *box, const LineState *state, const Border *border,
                          int32_t row_deficit, int32_t column_deficit) {
  const int32_t vertical = side_cost(border->left) + side_cost(border->right) + 2 * row_deficit;
  const int32_t horizontal =
      side_cost(border->top) + side_cost(border->bottom) + 2 * column_deficit;
  Slack slack = {box->border_budget - vertical - horizontal -
                     count_diagonals(&state->occupied, box->corner_only),
                 box->vertical_budget - vertical, box->horizontal_budget - horizontal};
  if (!box->main_diagonal) {
    slack.vertical -= count_diagonals(&state->occupied, box->between_sides);
    return slack;
  }
  const uint64_t main = (uint64_t)box->main_diagonal;
  const int32_t allowance =
      !((uint64_t)state->empty.diagonals & main) + !((uint64_t)state->empty.antidiagonals & main);
  slack.vertical += allowance;
  slack.horizontal += allowance - count_bits(border->left.t & border->left.s & box->corner_rows) -
                      count_bits(border->right.t & border->right.s & box->corner_rows);
  return slack;
}

/* A row or column costs a unit at each end that already has a diagonal. */
HOT_INLINE uint64_t straight_overruns(Side first, Side second, int32_t slack) {
  const uint64_t at_first = first.t | first.s;
  const uint64_t at_second = second.t | second.s;
  return slack == 0 ? at_first | at_second : slack == 1 ? at_first & at_second : 0;
}

/* The diagonals of one family that would cost a unit at each side. `near` is the horizontal side
 * that continues the left one. */
typedef struct {
  Wide left, right, near, far;
} EndCosts;

HOT_INLINE Wide diagonal_overruns(const Box *box, Slack slack, EndCosts costs) {
  const Wide vertical = costs.left | costs.right;
  const Wide first_end = costs.left | costs.near | (box->corner_only - 1);
  const Wide second_end = costs.right | costs.far | 1;
  Wide overruns = 0;
  if (slack.border <= 1)
    overruns = slack.border == 0 ? first_end | second_end : first_end & second_end;
  if (slack.vertical <= 1)
    overruns |= slack.vertical == 0 ? vertical | box->between_sides : costs.left & costs.right;
  if (slack.horizontal == 0)
    overruns |= costs.near | costs.far | (vertical & (box->corner_only | box->main_diagonal));
  return overruns;
}

HOT_INLINE LineSet budget_overruns(const Box *box, const Border *b, Slack slack) {
  const int32_t w = box->shape.width;
  const int32_t h = box->shape.height;
  const EndCosts t = {mirror(b->left.s | b->left.across, h),
                      widen(mirror(b->right.s | b->right.across, h), w),
                      widen(b->top.s | b->top.across, h), b->bottom.s | b->bottom.across};
  const EndCosts s = {b->left.t | b->left.across, widen(b->right.t | b->right.across, w),
                      widen(b->bottom.t | b->bottom.across, h), b->top.t | b->top.across};
  return (LineSet){
      .rows = straight_overruns(b->left, b->right, min32(slack.border, slack.vertical)),
      .columns = straight_overruns(b->top, b->bottom, min32(slack.border, slack.horizontal)),
      .diagonals = diagonal_overruns(box, slack, t),
      .antidiagonals = diagonal_overruns(box, slack, s)};
}

HOT_INLINE Wide repeat_word(uint64_t word) {
  return (Wide)word << 64 | word;
}

/* A queen's two diagonals have its colour. Returns false if the queens are too few for that;
 * otherwise adds the diagonals for which no queen is left. */
HOT_INLINE bool count_colours(const Box *box, const LineSet *occupied, LineSet *ruled_out) {
  /* With a stride of 2, all the box's diagonals have one colour. */
  const uint64_t even = box->shape.stride == 1 ? 0x5555555555555555U : UINT64_MAX;
  const Wide s_mask = repeat_word(even);
  const Wide t_mask = box->shape.stride == 1 && box->shape.height % 2 ? ~s_mask : s_mask;
  const int32_t t0 = count_wide(occupied->diagonals & t_mask);
  const int32_t t1 = count_wide(occupied->diagonals & ~t_mask);
  const int32_t s0 = count_wide(occupied->antidiagonals & s_mask);
  const int32_t s1 = count_wide(occupied->antidiagonals & ~s_mask);
  const int32_t needed = max32(t0, s0) + max32(t1, s1);
  if (needed == box->shape.queens) {
    ruled_out->diagonals |=
        ((t0 >= s0 ? t_mask : 0) | (t1 >= s1 ? ~t_mask : 0)) & box->all_diagonals;
    ruled_out->antidiagonals |=
        ((s0 >= t0 ? s_mask : 0) | (s1 >= t1 ? ~s_mask : 0)) & box->all_diagonals;
  }
  return needed <= box->shape.queens;
}

typedef enum { CONFLICT, SETTLED, MORE_EMPTY, MORE_OCCUPIED } Outcome;

/* Applies the counts and the budgets once, and notes the border waste that is spent. */
HOT_INLINE Outcome apply_budgets(const Box *box, LineState *state, int32_t *spent) {
  LineSet *empty = &state->empty;
  LineSet *occupied = &state->occupied;
  const int32_t spare_rows =
      box->shape.height + 1 - count_bits(occupied->rows) - box->rows_to_empty;
  const int32_t spare_columns =
      box->shape.width + 1 - count_bits(occupied->columns) - box->columns_to_empty;
  const int32_t excess_rows = count_bits(empty->rows) - box->rows_to_empty;
  const int32_t excess_columns = count_bits(empty->columns) - box->columns_to_empty;
  const bool independent = box->shape.independent;
  const Border border = border_of(box, occupied);
  const Slack slack =
      slack_of(box, state, &border, max32(excess_rows, 0), max32(excess_columns, 0));
  if ((spare_rows | spare_columns | slack.border | slack.vertical | slack.horizontal) < 0 ||
      (independent && max32(excess_rows, excess_columns) > 0))
    return CONFLICT;
  *spent = box->border_budget - slack.border;

  const int32_t row_slack = min32(slack.border, slack.vertical);
  const int32_t column_slack = min32(slack.border, slack.horizontal);
  LineSet ruled_out = {0};
  if (min32(row_slack, column_slack) <= 1)
    ruled_out = budget_overruns(box, &border, slack);
  if (!count_colours(box, occupied, &ruled_out))
    return CONFLICT;
  const uint64_t free_rows = box->all_rows & ~(empty->rows | occupied->rows);
  const uint64_t free_columns = box->all_columns & ~(empty->columns | occupied->columns);
  ruled_out.rows = spare_rows == 0 ? free_rows : ruled_out.rows & free_rows;
  ruled_out.columns = spare_columns == 0 ? free_columns : ruled_out.columns & free_columns;
  ruled_out.diagonals &= ~(empty->diagonals | occupied->diagonals);
  ruled_out.antidiagonals &= ~(empty->antidiagonals | occupied->antidiagonals);
  if (ruled_out.rows | ruled_out.columns | ruled_out.diagonals | ruled_out.antidiagonals) {
    empty->rows |= ruled_out.rows;
    empty->columns |= ruled_out.columns;
    empty->diagonals |= ruled_out.diagonals;
    empty->antidiagonals |= ruled_out.antidiagonals;
    return MORE_EMPTY;
  }
  /* One more empty line would be a deficit, which costs 2. */
  const uint64_t rows = excess_rows >= 0 && (independent || row_slack < 2) ? free_rows : 0;
  const uint64_t columns =
      excess_columns >= 0 && (independent || column_slack < 2) ? free_columns : 0;
  occupied->rows |= rows;
  occupied->columns |= columns;
  return rows | columns ? MORE_OCCUPIED : SETTLED;
}

/* `change` says what was last decided. Returns false on a conflict. */
HOT_INLINE bool propagate(const Box *box, const OpenSquares *open, LineState *state, Outcome change,
                          int32_t *spent) {
  do {
    if (change == MORE_EMPTY && !cover_squares(box, open, state))
      return false;
    change = apply_budgets(box, state, spent);
  } while (change > SETTLED);
  return change == SETTLED;
}

#endif
