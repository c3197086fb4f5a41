#include "solve/native/mirror_order.h"

/* The rows or the columns of a state. */
typedef struct {
  uint64_t *empty, *occupied;
} Lane;

typedef enum { PAIR_EQUAL = ORDER_FORCED + 1 } PairOutcome;

/* An OrderOutcome, or PAIR_EQUAL if the comparison goes on to the next pair. */
static int32_t order_pair(Lane a, int32_t a_index, Lane b, int32_t b_index) {
  const bool a_empty = *a.empty >> a_index & 1;
  const bool a_occupied = *a.occupied >> a_index & 1;
  const bool b_empty = *b.empty >> b_index & 1;
  const bool b_occupied = *b.occupied >> b_index & 1;
  if ((a_empty && b_empty) || (a_occupied && b_occupied))
    return PAIR_EQUAL;
  if (a_occupied && b_empty)
    return ORDER_BROKEN;
  if (a_occupied)
    *b.occupied |= UINT64_C(1) << b_index;
  if (b_empty)
    *a.empty |= UINT64_C(1) << a_index;
  return a_occupied || b_empty ? ORDER_FORCED : ORDER_UNCHANGED;
}

static OrderOutcome order_reflection(Lane lane, int32_t last) {
  for (int32_t low = 1; low < last - low; low++) {
    const int32_t outcome = order_pair(lane, low, lane, last - low);
    if (outcome != PAIR_EQUAL)
      return (OrderOutcome)outcome;
  }
  return ORDER_UNCHANGED;
}

static OrderOutcome order_transposition(Lane rows, Lane columns, int32_t last) {
  for (int32_t step = 2; step <= last; step++) {
    const int32_t index = step % 2 ? last - step / 2 : step / 2;
    const int32_t outcome = order_pair(rows, index, columns, index);
    if (outcome != PAIR_EQUAL)
      return (OrderOutcome)outcome;
  }
  return ORDER_UNCHANGED;
}

OrderOutcome apply_mirror_order(const Box *box, LineState *state) {
  const Lane rows = {&state->empty.rows, &state->occupied.rows};
  const Lane columns = {&state->empty.columns, &state->occupied.columns};
  OrderOutcome outcome = order_reflection(rows, box->shape.height);
  if (outcome == ORDER_UNCHANGED)
    outcome = order_reflection(columns, box->shape.width);
  if (outcome == ORDER_UNCHANGED && shape_is_self_transpose(&box->shape))
    outcome = order_transposition(rows, columns, box->shape.width);
  return outcome;
}
