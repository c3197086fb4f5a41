#include "solve/counting/turns.h"

#include "solve/lines/effort.h"

enum { MAX_SIDE = 32 };

typedef struct {
  int32_t side;
  Effort effort;
  uint64_t allowed[MAX_SIDE / 2];
  int32_t columns[MAX_SIDE];
} Search;

/* Diagonals are indexed by column - row + side - 1. */
typedef struct {
  uint64_t columns, diagonals, antidiagonals;
} Taken;

static bool has_quarter_turn(const Search *search) {
  for (int32_t row = 0; row < search->side; row++)
    if (search->columns[search->columns[row]] != search->side - 1 - row)
      return false;
  return true;
}

static uint64_t line_and_image(int32_t index, int32_t last) {
  return UINT64_C(1) << index | UINT64_C(1) << (last - index);
}

/* Puts a queen on the row, and its image on the opposite row. */
static uint64_t extend(Search *search, int32_t row, Taken taken) {
  const int32_t last = search->side - 1;
  if (row == search->side / 2)
    return has_quarter_turn(search) ? 3 : 1;
  uint64_t count = 0;
  uint64_t free = search->allowed[row] &
                  ~(taken.columns | taken.diagonals >> (last - row) | taken.antidiagonals >> row);
  for (; free && effort_spend(&search->effort, 1); free &= free - 1) {
    const int32_t column = __builtin_ctzll(free);
    search->columns[row] = column;
    search->columns[last - row] = last - column;
    count += extend(search, row + 1,
                    (Taken){taken.columns | line_and_image(column, last),
                            taken.diagonals | line_and_image(column - row + last, 2 * last),
                            taken.antidiagonals | line_and_image(column + row, 2 * last)});
  }
  return count;
}

uint64_t count_turned(Run *run, int32_t first_column, int32_t second_column) {
  const int32_t side = run->problem->rows;
  Search search = {.side = side,
                   .effort = effort_unlimited(run),
                   .allowed = {UINT64_C(1) << first_column, UINT64_C(1) << second_column}};
  for (int32_t row = 2; row < side / 2; row++)
    search.allowed[row] = (UINT64_C(1) << side) - 1;
  /* A queen on a line through the centre would attack its image, unless it stands on the centre. */
  search.columns[side / 2] = side / 2;
  const uint64_t main_diagonal = UINT64_C(1) << (side - 1);
  return extend(&search, 0,
                (Taken){(uint64_t)(side % 2) << side / 2, main_diagonal, main_diagonal});
}
