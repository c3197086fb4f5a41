/* Tries both values of each candidate line. A value that fails forces the other; otherwise the
 * search branches on the line whose two values decide the most. */
#include "solve/native/lookahead.h"

#include "core/cpu.h"
#include "solve/native/mirror_order.h"
#include "solve/native/propagate.h"

enum { WEIGHT_EMPTY_STRAIGHT = 3, WEIGHT_OCCUPIED_DIAGONAL = 2, WEIGHT_WASTE = 15 };

typedef struct {
  uint8_t family, index;
} Candidate;

typedef struct {
  const Box *box;
  LineState state;
  int32_t score;
  OpenSquares open;
  int32_t candidate_count;
  Candidate candidates[6 * MAX_BOX_SIDE];
} Node;

HOT_INLINE int32_t score_of(const LineState *state, int32_t spent) {
  const LineSet *empty = &state->empty;
  const LineSet *occupied = &state->occupied;
  return WEIGHT_EMPTY_STRAIGHT * (count_bits(empty->rows) + count_bits(empty->columns)) +
         WEIGHT_OCCUPIED_DIAGONAL *
             (count_wide(occupied->diagonals) + count_wide(occupied->antidiagonals)) +
         count_bits(occupied->rows) + count_bits(occupied->columns) + count_wide(empty->diagonals) +
         count_wide(empty->antidiagonals) + WEIGHT_WASTE * spent;
}

/* Also collects the diagonals through the open squares whose row and column are empty. */
HOT_INLINE LineSet find_open_squares(Node *node) {
  const Box *box = node->box;
  const LineSet *occupied = &node->state.occupied;
  const int32_t h = box->shape.height;
  LineSet needy = {0};
  node->open.live_rows = 0;
  for (uint64_t rows = box->all_rows & ~occupied->rows; rows; rows &= rows - 1) {
    const int32_t y = lowest_bit(rows);
    const uint64_t open =
        box->all_columns & ~(occupied->columns | window(occupied->diagonals, h - y) |
                             window(occupied->antidiagonals, y));
    node->open.in_row[y] = open;
    node->open.live_rows |= (uint64_t)(open != 0) << y;
    const uint64_t bare = open & node->state.empty.columns & -(node->state.empty.rows >> y & 1);
    needy.diagonals |= widen(bare, h - y);
    needy.antidiagonals |= widen(bare, y);
  }
  return needy;
}

HOT_INLINE void add_candidate(Node *node, Family family, int32_t index, bool wanted) {
  node->candidates[node->candidate_count] = (Candidate){(uint8_t)family, (uint8_t)index};
  node->candidate_count += wanted;
}

/* Diagonals first, then rows and columns from the outside in. */
HOT_INLINE void list_candidates(Node *node, const LineSet *needy) {
  const Box *box = node->box;
  node->candidate_count = 0;
  for (Wide bits = needy->diagonals; bits; bits &= bits - 1)
    add_candidate(node, DIAGONALS, lowest_wide(bits), true);
  for (Wide bits = needy->antidiagonals; bits; bits &= bits - 1)
    add_candidate(node, ANTIDIAGONALS, lowest_wide(bits), true);
  const uint64_t rows = box->all_rows & ~(node->state.empty.rows | node->state.occupied.rows);
  const uint64_t columns =
      box->all_columns & ~(node->state.empty.columns | node->state.occupied.columns);
  for (int32_t step = 2; step <= box->shape.width; step++) {
    const int32_t x = step % 2 ? box->shape.width - step / 2 : step / 2;
    const int32_t y = step % 2 ? box->shape.height - step / 2 : step / 2;
    add_candidate(node, ROWS, y, step <= box->shape.height && rows >> y & 1);
    add_candidate(node, COLUMNS, x, columns >> x & 1);
  }
}

/* Propagates the node itself, with the order among mirror images, and lists its candidates. */
HOT_INLINE bool settle(Node *node) {
  OrderOutcome order = ORDER_FORCED;
  int32_t spent = 0;
  find_open_squares(node);
  while (order == ORDER_FORCED) {
    if (!propagate(node->box, &node->open, &node->state, MORE_EMPTY, &spent))
      return false;
    order = apply_mirror_order(node->box, &node->state);
  }
  node->score = score_of(&node->state, spent);
  const LineSet needy = find_open_squares(node);
  list_candidates(node, &needy);
  return order != ORDER_BROKEN;
}

HOT_INLINE void unite(LineSet *set, const LineSet *more) {
  set->rows |= more->rows;
  set->columns |= more->columns;
  set->diagonals |= more->diagonals;
  set->antidiagonals |= more->antidiagonals;
}

/* Returns the score of the propagated child, or -1 on a conflict. */
HOT_INLINE int32_t probe(const Node *node, Candidate line, bool occupy, LineState *child) {
  LineState state = node->state;
  LineSet single = {0};
  line_set_add(&single, (Family)line.family, line.index);
  unite(occupy ? &state.occupied : &state.empty, &single);
  int32_t spent = 0;
  if (!propagate(node->box, &node->open, &state, occupy ? MORE_OCCUPIED : MORE_EMPTY, &spent))
    return -1;
  *child = state;
  return score_of(&state, spent);
}

typedef enum { PASS_DEAD, PASS_FORCED, PASS_CLEAN } Pass;

HOT_INLINE Pass probe_candidates(Node *node, Expansion *expansion) {
  Pass pass = PASS_CLEAN;
  int32_t best = 0;
  /* A line that an earlier probe occupied without a conflict seldom repays a probe of its own. */
  LineSet passed_over = {0};
  for (int32_t i = 0; i < node->candidate_count; i++) {
    const Candidate line = node->candidates[i];
    if (line_set_has(&node->state.empty, (Family)line.family, line.index) ||
        line_set_has(&passed_over, (Family)line.family, line.index))
      continue;
    LineState children[2];
    const int32_t empty = probe(node, line, false, &children[0]);
    const int32_t occupied = probe(node, line, true, &children[1]);
    expansion->probes += 2;
    if (empty < 0 && occupied < 0)
      return PASS_DEAD;
    if (empty < 0 || occupied < 0) {
      node->state = children[empty < 0];
      unite(&passed_over, &node->state.occupied);
      pass = PASS_FORCED;
      continue;
    }
    unite(&passed_over, &children[0].occupied);
    unite(&passed_over, &children[1].occupied);
    const int32_t product = (1 + empty - node->score) * (1 + occupied - node->score);
    if (product > best) {
      best = product;
      expansion->children[0] = children[0];
      expansion->children[1] = children[1];
    }
  }
  return pass;
}

HOT_INLINE void expand(const Box *box, const LineState *state, Expansion *expansion) {
  Node node;
  node.box = box;
  node.state = *state;
  expansion->probes = 1;
  Pass pass = PASS_FORCED;
  while (pass == PASS_FORCED)
    pass = settle(&node) ? probe_candidates(&node, expansion) : PASS_DEAD;
  if (pass == PASS_DEAD) {
    expansion->kind = NODE_DEAD;
  } else if (node.candidate_count > 0) {
    expansion->kind = NODE_SPLIT;
  } else {
    expansion->kind = NODE_COVER;
    expansion->children[0] = node.state;
  }
}

TARGET_AVX2 static void expand_with_avx2(const Box *box, const LineState *node,
                                         Expansion *expansion) {
  expand(box, node, expansion);
}

void expand_node(const Box *box, const LineState *node, Expansion *expansion) {
  if (cpu_best_path() >= CPU_AVX2)
    expand_with_avx2(box, node, expansion);
  else
    expand(box, node, expansion);
}
