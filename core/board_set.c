#include "core/board_set.h"

#include "core/random.h"

#include <stdlib.h>
#include <string.h>

const queens_square *board_set_member(const BoardSet *set, size_t index, size_t *count) {
  const size_t start = index > 0 ? set->ends.items[index - 1] : 0;
  *count = set->ends.items[index] - start;
  return set->squares.items + start;
}

/* The slot that holds these squares, or the empty one where they belong. */
static size_t *find_slot(const BoardSet *set, const queens_square *squares, size_t count) {
  uint64_t hash = count;
  for (size_t i = 0; i < count; i++)
    hash = mix64(hash + ((uint64_t)(uint32_t)squares[i].row << 32 | (uint32_t)squares[i].column));
  for (;; hash++) {
    size_t *slot = &set->slots[hash & (set->slot_count - 1)];
    if (*slot == 0)
      return slot;
    size_t member_count = 0;
    const queens_square *member = board_set_member(set, *slot - 1, &member_count);
    if (member_count == count && squares_compare(member, squares, count) == 0)
      return slot;
  }
}

static bool grow(BoardSet *set, queens_error *error) {
  const size_t slot_count = set->slot_count ? 2 * set->slot_count : 64;
  size_t *slots = allocate(slot_count, sizeof *slots, error);
  if (!slots)
    return false;
  free(set->slots);
  set->slots = slots;
  set->slot_count = slot_count;
  for (size_t i = 0; i < board_set_count(set); i++) {
    size_t count = 0;
    const queens_square *member = board_set_member(set, i, &count);
    *find_slot(set, member, count) = i + 1;
  }
  return true;
}

bool board_set_contains(const BoardSet *set, const queens_square *squares, size_t count) {
  return set->slot_count > 0 && *find_slot(set, squares, count) != 0;
}

bool board_set_insert(BoardSet *set, const queens_square *squares, size_t count, bool *is_new,
                      queens_error *error) {
  if (2 * board_set_count(set) >= set->slot_count && !grow(set, error))
    return false;
  size_t *slot = find_slot(set, squares, count);
  *is_new = *slot == 0;
  if (!*is_new)
    return true;
  const size_t end = set->squares.count + count;
  if (!ARRAY_RESERVE(&set->squares, end + 1, error) || !ARRAY_PUSH(&set->ends, end, error))
    return false;
  if (count > 0)
    memcpy(set->squares.items + set->squares.count, squares, count * sizeof *squares);
  set->squares.count = end;
  *slot = board_set_count(set);
  return true;
}

void board_set_clear(BoardSet *set) {
  free(set->squares.items);
  free(set->ends.items);
  free(set->slots);
  *set = (BoardSet){0};
}
