/* A hash set of sorted square lists, which remembers the order of insertion. */
#ifndef CORE_BOARD_SET_H
#define CORE_BOARD_SET_H

#include "core/board.h"

/* Zero is the empty set. */
typedef struct {
  SquareList squares;
  ARRAY_OF(size_t) ends; /* where each member's squares end */
  size_t *slots;         /* a member's number plus one, or 0 */
  size_t slot_count;
} BoardSet;

static inline size_t board_set_count(const BoardSet *set) {
  return set->ends.count;
}

/* The squares of the member that was inserted index-th. */
const queens_square *board_set_member(const BoardSet *set, size_t index, size_t *count);
bool board_set_contains(const BoardSet *set, const queens_square *squares, size_t count);
bool board_set_insert(BoardSet *set, const queens_square *squares, size_t count, bool *is_new,
                      queens_error *error);
void board_set_clear(BoardSet *set);

#endif
