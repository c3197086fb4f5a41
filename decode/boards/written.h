/* Boards as a file gives them, before the size, base and order are settled. */
#ifndef DECODE_BOARDS_WRITTEN_H
#define DECODE_BOARDS_WRITTEN_H

#include "core/problem.h"
#include "decode/text.h"

enum { NO_BASE = INT32_MIN };

typedef enum { ANY_NOTATION, PERMUTATION, ALGEBRAIC, FEN } Notation;

/* What a notation, a comment or a title says about the boards that follow. */
typedef struct {
  int32_t rows, columns; /* 0 if not said */
  int32_t base;
  int32_t order; /* a queens_pair_order, or QUEENS_UNSET */
  Notation notation;
  bool one_board_per_line;
  bool zero_may_be_empty; /* MiniZinc's mark for a row with no queen */
} Hints;

#define NO_HINTS ((Hints){.base = NO_BASE, .order = QUEENS_UNSET})

typedef struct {
  Hints hints;
  bool is_drawn;              /* so its size and squares are beyond doubt */
  int32_t permutation_length; /* if above 0, each pair is a position from 0 and its value */
  int32_t lowest, highest;    /* the coordinates of the boards that were listed with it */
  int32_t line;
  size_t first, count; /* its pairs of numbers, in the order written */
} WrittenBoard;

typedef struct {
  const Document *document;
  const queens_problem *problem; /* helps to tell where one board ends */
  bool size_is_given;
  SquareList pairs;
  ARRAY_OF(WrittenBoard) boards;
} WrittenBoards;

/* Fails if the document holds no board. Clear the boards even after a failure. */
bool read_written_boards(WrittenBoards *written);
void written_boards_clear(WrittenBoards *written);

/* Adds what the text says to the hints. Returns whether it gave a size. */
bool read_hints(Span text, Hints *hints);

#endif
