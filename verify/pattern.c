/* Three nested searches. Choose diagonals that cover the squares whose row and column are empty;
 * for each position of the box, add lines until each family has one per queen; put queens on
 * them. The only pruning is by the border identity and the three equations of docs/method.md. */
#include "verify/pattern.h"

#include <string.h>

enum { ROW, COLUMN, DIAGONAL, ANTIDIAGONAL, KINDS };
enum { MAX_LINES = 2 * PATTERN_MAX_SIDE, NODES_PER_STOP_CHECK = 1024 };

typedef struct {
  uint8_t line[2]; /* its diagonal x - y + height, and its antidiagonal x + y */
} Crossing;

typedef struct {
  const Pattern *pattern;
  const BacktrackCalls *calls;
  uint32_t nodes;
  bool stopped;

  /* In the box. The first index is 0 for diagonals and 1 for antidiagonals. */
  bool chosen[2][MAX_LINES], refused[2][MAX_LINES];
  int32_t chosen_count[2];
  int32_t end_count[2][MAX_LINES];
  struct {
    uint8_t other; /* the diagonal of the other kind through this border square */
    bool is_needy; /* its row and column are both empty */
  } ends[2][MAX_LINES][2];
  Crossing needy[PATTERN_MAX_SIDE * PATTERN_MAX_SIDE];

  /* On the board. Diagonals are indexed by column - row + rows - 1. */
  int32_t uses[KINDS][MAX_LINES];
  int32_t total[KINDS], sum[KINDS], squares[KINDS];
  queens_square queens[PATTERN_MAX_SIDE];
} Search;

static bool goes_on(Search *search) {
  if (++search->nodes % NODES_PER_STOP_CHECK == 0 &&
      search->calls->should_stop(search->calls->context))
    search->stopped = true;
  return !search->stopped;
}

/* ---- Queens on the lines ---- */

static void place_queens(Search *search, int32_t placed, int32_t row, int32_t first_column) {
  const Pattern *pattern = search->pattern;
  if (placed == pattern->queens) {
    search->stopped = !search->calls->visit(search->queens, (size_t)placed, search->calls->context);
    return;
  }
  for (; search->uses[ROW][row] == 0; row++)
    first_column = 0;
  for (int32_t column = first_column; column < pattern->columns && goes_on(search); column++) {
    const int32_t lines[KINDS] = {row, column, column - row + pattern->rows - 1, column + row};
    if (!search->uses[COLUMN][column] || !search->uses[DIAGONAL][lines[DIAGONAL]] ||
        !search->uses[ANTIDIAGONAL][lines[ANTIDIAGONAL]])
      continue;
    for (int32_t kind = 0; kind < KINDS; kind++)
      search->uses[kind][lines[kind]]--;
    search->queens[placed] = (queens_square){row, column};
    place_queens(search, placed + 1, row, column + 1);
    for (int32_t kind = 0; kind < KINDS; kind++)
      search->uses[kind][lines[kind]]++;
  }
}

/* ---- One line of each family for each queen ---- */

static int32_t value_of(const Search *search, int32_t kind, int32_t line) {
  return kind == DIAGONAL ? line - (search->pattern->rows - 1) : line;
}

static void use_line(Search *search, int32_t kind, int32_t line, int32_t times) {
  const int32_t value = value_of(search, kind, line);
  search->uses[kind][line] += times;
  search->total[kind] += times;
  search->sum[kind] += times * value;
  search->squares[kind] += times * value * value;
}

static void add_lines(Search *search, int32_t kind, int32_t first) {
  const Pattern *pattern = search->pattern;
  const int32_t *squares = search->squares;
  if (kind == KINDS) {
    if (squares[DIAGONAL] + squares[ANTIDIAGONAL] == 2 * (squares[ROW] + squares[COLUMN]))
      place_queens(search, 0, 0, 0);
    return;
  }
  const int32_t missing = pattern->queens - search->total[kind];
  const int32_t shortfall =
      search->sum[COLUMN] + (kind == DIAGONAL ? -1 : 1) * search->sum[ROW] - search->sum[kind];
  if (missing == 0 && (kind < DIAGONAL || shortfall == 0))
    add_lines(search, kind + 1, 0);
  int32_t last = kind == ROW      ? pattern->rows - 1
                 : kind == COLUMN ? pattern->columns - 1
                                  : pattern->rows + pattern->columns - 2;
  if (missing == 1 && kind >= DIAGONAL) {
    const int32_t only = shortfall - value_of(search, kind, 0);
    first = only > first ? only : first;
    last = only < last ? only : last;
  }
  for (int32_t line = first; missing > 0 && line <= last && goes_on(search); line++) {
    const bool is_used = search->uses[kind][line] > 0;
    if (is_used ? pattern->no_attacks : kind < DIAGONAL)
      continue;
    use_line(search, kind, line, 1);
    add_lines(search, kind, line);
    use_line(search, kind, line, -1);
  }
}

static void try_position(Search *search, int32_t top, int32_t left) {
  const Pattern *pattern = search->pattern;
  memset(search->uses, 0, sizeof search->uses);
  for (int32_t kind = 0; kind < KINDS; kind++)
    search->total[kind] = search->sum[kind] = search->squares[kind] = 0;
  for (int32_t row = 0; row < pattern->rows; row++)
    use_line(search, ROW, row,
             row < top || row > top + pattern->height || !pattern->row_is_empty[row - top]);
  for (int32_t column = 0; column < pattern->columns; column++)
    use_line(search, COLUMN, column,
             column < left || column > left + pattern->width ||
                 !pattern->column_is_empty[column - left]);
  for (int32_t line = 0; line <= pattern->width + pattern->height; line++) {
    use_line(search, DIAGONAL, line - pattern->height + left - top + pattern->rows - 1,
             search->chosen[0][line]);
    use_line(search, ANTIDIAGONAL, line + left + top, search->chosen[1][line]);
  }
  add_lines(search, ROW, 0);
}

/* ---- Diagonals that cover the box ---- */

/* What choosing this diagonal adds to the left side of the border identity. */
static int32_t waste_of(const Search *search, int32_t kind, int32_t line) {
  int32_t waste = 2;
  for (int32_t i = 0; i < search->end_count[kind][line]; i++)
    waste -= search->ends[kind][line][i].is_needy &&
             !search->chosen[!kind][search->ends[kind][line][i].other];
  return waste;
}

static bool can_choose(const Search *search, int32_t kind, int32_t line, int32_t waste_left) {
  return !search->refused[kind][line] && search->chosen_count[kind] < search->pattern->queens &&
         (waste_left >= 2 || waste_of(search, kind, line) <= waste_left);
}

/* The first `count` needy squares include all that are uncovered. */
static void cover(Search *search, int32_t count, int32_t waste_left) {
  const Pattern *pattern = search->pattern;
  int32_t uncovered = 0;
  int32_t fewest_ways = 3;
  Crossing hardest = {{0}};
  for (int32_t i = 0; i < count; i++) {
    const Crossing square = search->needy[i];
    if (search->chosen[0][square.line[0]] || search->chosen[1][square.line[1]])
      continue;
    search->needy[i] = search->needy[uncovered];
    search->needy[uncovered++] = square;
    const int32_t ways = can_choose(search, 0, square.line[0], waste_left) +
                         can_choose(search, 1, square.line[1], waste_left);
    if (ways == 0)
      return;
    hardest = ways < fewest_ways ? square : hardest;
    fewest_ways = ways < fewest_ways ? ways : fewest_ways;
  }
  for (int32_t top = 0; uncovered == 0 && top + pattern->height < pattern->rows; top++)
    for (int32_t left = 0; left + pattern->width < pattern->columns && goes_on(search); left++)
      try_position(search, top, left);
  const bool was_refused = search->refused[0][hardest.line[0]];
  for (int32_t kind = 0; uncovered > 0 && kind < 2 && goes_on(search); kind++) {
    const int32_t line = hardest.line[kind];
    if (can_choose(search, kind, line, waste_left)) {
      const int32_t waste = waste_of(search, kind, line);
      search->chosen[kind][line] = true;
      search->chosen_count[kind]++;
      cover(search, uncovered, waste_left - waste);
      search->chosen_count[kind]--;
      search->chosen[kind][line] = false;
    }
    /* The covers with this diagonal are done. */
    search->refused[0][hardest.line[0]] = true;
  }
  search->refused[0][hardest.line[0]] = was_refused;
}

void settle_pattern(const Pattern *pattern, const BacktrackCalls *calls) {
  Search search = {.pattern = pattern, .calls = calls};
  int32_t needy = 0;
  int32_t needy_on_border = 0;
  for (int32_t y = 0; y <= pattern->height; y++)
    for (int32_t x = 0; x <= pattern->width; x++) {
      const Crossing square = {{(uint8_t)(x - y + pattern->height), (uint8_t)(x + y)}};
      const bool is_needy = pattern->row_is_empty[y] && pattern->column_is_empty[x];
      if (is_needy)
        search.needy[needy++] = square;
      if (y > 0 && y < pattern->height && x > 0 && x < pattern->width)
        continue;
      needy_on_border += is_needy;
      for (int32_t kind = 0; kind < 2; kind++) {
        const int32_t end = search.end_count[kind][square.line[kind]]++;
        search.ends[kind][square.line[kind]][end].other = square.line[!kind];
        search.ends[kind][square.line[kind]][end].is_needy = is_needy;
      }
    }
  /* At most 2k diagonals have 4k ends between them, and each needy border square takes one. */
  const int32_t waste = 4 * pattern->queens - needy_on_border;
  if (waste >= 0)
    cover(&search, needy, waste);
}
