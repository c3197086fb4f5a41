/* While a square is undominated and must not be, some queen has to dominate it: try each square
 * that could, and forbid it to the later tries, so that no set is met twice. When nothing is left
 * to dominate, the remaining queens go on any allowed squares, in order. */
#include "verify/backtrack.h"

#include <stdlib.h>

enum { NODES_PER_STOP_CHECK = 256, ALLOWED = 0, FOR_GOOD = -1 };

typedef struct {
  const Rules *rules;
  const BacktrackCalls *calls;
  int32_t size, square_count, queen_count;
  uint32_t nodes;
  bool stopped;
  queens_square squares[BACKTRACK_MAX_SQUARES];
  queens_square queens[BACKTRACK_MAX_SQUARES];
  int32_t forbidden_by[BACKTRACK_MAX_SQUARES]; /* the number of the queen whose tries forbade it */
} Search;

/* Also true of a square and itself. */
static bool share_a_line(queens_square a, queens_square b) {
  return a.row == b.row || a.column == b.column || abs(a.row - b.row) == abs(a.column - b.column);
}

static bool is_dominated(const Search *search, queens_square square) {
  for (int32_t i = 0; i < search->queen_count; i++)
    if (share_a_line(search->queens[i], square))
      return true;
  return false;
}

static const queens_square *first_undominated(const Search *search) {
  for (int32_t i = 0; i < search->square_count; i++)
    if (!is_dominated(search, search->squares[i]))
      return &search->squares[i];
  return NULL;
}

/* Queens that do not attack need a row each, so the next one must leave enough rows below it. */
static int32_t end_of_free_choice(const Search *search) {
  const Rules *rules = search->rules;
  const int32_t later = search->size - search->queen_count - 1;
  if (!rules->no_attacks)
    return search->square_count - later;
  return later < rules->rows ? (rules->rows - later) * rules->columns : 0;
}

static void extend(Search *search) {
  const BacktrackCalls *calls = search->calls;
  if (++search->nodes % NODES_PER_STOP_CHECK == 0 && calls->should_stop(calls->context))
    search->stopped = true;
  if (search->stopped)
    return;
  const queens_square *target = search->rules->must_dominate ? first_undominated(search) : NULL;
  if (search->queen_count == search->size) {
    if (!target && !calls->visit(search->queens, (size_t)search->size, calls->context))
      search->stopped = true;
    return;
  }
  const int32_t queen = search->queen_count + 1;
  const int32_t end = target ? search->square_count : end_of_free_choice(search);
  for (int32_t i = 0; i < end && !search->stopped; i++) {
    const queens_square square = search->squares[i];
    if (search->forbidden_by[i] != ALLOWED || (target && !share_a_line(square, *target)) ||
        (search->rules->no_attacks && is_dominated(search, square)))
      continue;
    search->forbidden_by[i] = queen;
    search->queens[search->queen_count++] = square;
    extend(search);
    search->queen_count--;
  }
  for (int32_t i = 0; i < end; i++)
    if (search->forbidden_by[i] == queen)
      search->forbidden_by[i] = ALLOWED;
}

static bool can_be_dominated(const Search *search, queens_square square) {
  for (int32_t i = 0; i < search->square_count; i++)
    if (search->forbidden_by[i] == ALLOWED && share_a_line(search->squares[i], square))
      return true;
  return false;
}

/* Returns false if they rule out every solution. */
static bool apply_side_conditions(Search *search) {
  const Rules *rules = search->rules;
  for (size_t i = 0; i < rules->blocked_count; i++)
    search->forbidden_by[rules->blocked[i].row * rules->columns + rules->blocked[i].column] =
        FOR_GOOD;
  for (int32_t i = 0; rules->must_dominate && i < search->square_count; i++)
    if (!can_be_dominated(search, search->squares[i]))
      return false;
  for (size_t i = 0; i < rules->placed_count; i++) {
    const queens_square square = rules->placed[i];
    int32_t *forbidden = &search->forbidden_by[square.row * rules->columns + square.column];
    if (*forbidden != ALLOWED || (rules->no_attacks && is_dominated(search, square)))
      return false;
    *forbidden = FOR_GOOD;
    search->queens[search->queen_count++] = square;
  }
  return search->queen_count <= search->size;
}

bool backtrack(const Rules *rules, int32_t size, const BacktrackCalls *calls) {
  Search *search = calloc(1, sizeof *search);
  if (!search)
    return false;
  search->rules = rules;
  search->calls = calls;
  search->size = size;
  for (int32_t row = 0; row < rules->rows; row++)
    for (int32_t column = 0; column < rules->columns; column++)
      search->squares[search->square_count++] = (queens_square){row, column};
  if (apply_side_conditions(search))
    extend(search);
  free(search);
  return true;
}
