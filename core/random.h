/* SplitMix64 (Steele, Lea and Flood). Shuffled instances on disk depend on these exact numbers. */
#ifndef CORE_RANDOM_H
#define CORE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint64_t state;
} Random;

static inline uint64_t mix64(uint64_t z) {
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
  z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
  return z ^ (z >> 31);
}

static inline uint64_t random_next(Random *random) {
  return mix64(random->state += 0x9e3779b97f4a7c15U);
}

static inline int32_t random_below(Random *random, int32_t limit) {
  return (int32_t)(((random_next(random) >> 32) * (uint64_t)limit) >> 32);
}

static inline void random_shuffle(Random *random, int32_t *items, int32_t count) {
  for (int32_t i = count - 1; i > 0; i--) {
    const int32_t j = random_below(random, i + 1);
    const int32_t item = items[i];
    items[i] = items[j];
    items[j] = item;
  }
}

/* Fills items with first, first + 1, ... in random order. */
static inline void random_permutation(Random *random, int32_t *items, int32_t first,
                                      int32_t count) {
  for (int32_t i = 0; i < count; i++)
    items[i] = first + i;
  random_shuffle(random, items, count);
}

#endif
