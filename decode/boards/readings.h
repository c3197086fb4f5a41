/* The ways in which a written board can be understood. */
#ifndef DECODE_BOARDS_READINGS_H
#define DECODE_BOARDS_READINGS_H

#include "decode/boards/written.h"

struct queens_reading {
  int32_t base, order; /* NO_BASE and QUEENS_UNSET if not given */
  bool any_size;
};

extern const queens_reading default_reading;

typedef struct {
  int32_t rows, columns, base;
  queens_pair_order order;
  bool size_is_assumed;
  bool size_is_least; /* nothing suggests a size, and this is the least that holds the queens */
} Interpretation;

enum { MAX_INTERPRETATIONS = 8 };

/* The plausible ones, likeliest first. Returns their number, which is at least 1. */
int32_t list_interpretations(const WrittenBoards *written, const WrittenBoard *board,
                             const queens_reading *reading,
                             Interpretation found[MAX_INTERPRETATIONS]);

queens_board *interpret_board(const WrittenBoards *written, const WrittenBoard *board,
                              const Interpretation *how);

#endif
