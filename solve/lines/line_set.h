/* Sets of a box's lines. The square (x, y) lies on row y, column x, diagonal x - y + height and
 * antidiagonal x + y. */
#ifndef SOLVE_LINES_LINE_SET_H
#define SOLVE_LINES_LINE_SET_H

#include "core/lines.h"

#define HOT_INLINE static inline __attribute__((always_inline))

__extension__ typedef unsigned __int128 Wide;

typedef struct {
  Wide diagonals, antidiagonals;
  uint64_t rows, columns;
} LineSet;

/* What is known of each line. A cover has every row and column decided and every square covered;
 * its undecided diagonals are optional. */
typedef struct {
  LineSet empty, occupied;
} LineState;

/* Bits 0 to `last`. */
HOT_INLINE uint64_t bits_through(int32_t last) {
  return UINT64_MAX >> (63 - last);
}

HOT_INLINE Wide wide_bit(int32_t index) {
  return (Wide)1 << index;
}

HOT_INLINE int32_t count_bits(uint64_t bits) {
  return __builtin_popcountll(bits);
}

HOT_INLINE int32_t count_wide(Wide bits) {
  return count_bits((uint64_t)bits) + count_bits((uint64_t)(bits >> 64));
}

HOT_INLINE int32_t lowest_bit(uint64_t bits) {
  return __builtin_ctzll(bits);
}

HOT_INLINE int32_t lowest_wide(Wide bits) {
  return (uint64_t)bits ? lowest_bit((uint64_t)bits) : 64 + lowest_bit((uint64_t)(bits >> 64));
}

/* Bits shift to shift + 63, for a shift below 64. */
HOT_INLINE uint64_t window(Wide bits, int32_t shift) {
  return (uint64_t)bits >> shift | (uint64_t)(bits >> 64) << 1 << (63 - shift);
}

/* The inverse of `window`. */
HOT_INLINE Wide widen(uint64_t bits, int32_t shift) {
  return (Wide)(bits >> 1 >> (63 - shift)) << 64 | bits << shift;
}

/* Reverses bits 0 to `last`, and drops the others. */
HOT_INLINE uint64_t mirror(uint64_t bits, int32_t last) {
  bits = __builtin_bswap64(bits);
  bits = (bits & 0x0f0f0f0f0f0f0f0fU) << 4 | (bits >> 4 & 0x0f0f0f0f0f0f0f0fU);
  bits = (bits & 0x3333333333333333U) << 2 | (bits >> 2 & 0x3333333333333333U);
  bits = (bits & 0x5555555555555555U) << 1 | (bits >> 1 & 0x5555555555555555U);
  return bits >> (63 - last);
}

HOT_INLINE Wide line_set_family(const LineSet *set, Family family) {
  switch (family) {
  case ROWS:
    return set->rows;
  case COLUMNS:
    return set->columns;
  case DIAGONALS:
    return set->diagonals;
  default:
    return set->antidiagonals;
  }
}

HOT_INLINE bool line_set_has(const LineSet *set, Family family, int32_t index) {
  return line_set_family(set, family) >> index & 1;
}

HOT_INLINE void line_set_add(LineSet *set, Family family, int32_t index) {
  if (family == ROWS)
    set->rows |= UINT64_C(1) << index;
  else if (family == COLUMNS)
    set->columns |= UINT64_C(1) << index;
  else if (family == DIAGONALS)
    set->diagonals |= wide_bit(index);
  else
    set->antidiagonals |= wide_bit(index);
}

#endif
