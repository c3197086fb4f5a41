/* Summed over the queens, with t = x - y and s = x + y:
 *
 *   sum t = sum x - sum y      sum s = sum x + sum y      sum t^2 + sum s^2 = 2 (sum x^2 + sum y^2)
 *
 * and as many t as s are odd. Each family is filled up to one line per queen, in non-decreasing
 * order of the added lines, so that no multiset is met twice. */
#include "solve/lines/fill.h"

#include <math.h>
#include <string.h>

typedef struct {
  int32_t sum, squares, odd;
} Moments;

/* One family at one position. A line's value is its y, x, t or s. */
typedef struct {
  int32_t offset; /* index - value */
  int32_t missing;
  Moments moments; /* of the lines so far */
  int32_t option_count;
  int16_t options[MAX_FAMILY_LINES];     /* the values that may be added, ascending */
  int16_t option_rank[MAX_FAMILY_LINES]; /* by index: the place in `options`, or -1 */
} FamilyFill;

typedef struct {
  const Shape *shape;
  Effort *effort;
  MultisetVisitor visit;
  void *context;
  Family order[FAMILIES];
  FamilyFill families[FAMILIES];
  LineMultiset multiset;
} Fill;

static int32_t family_size(const Shape *shape, Family family) {
  if (family == ROWS || family == COLUMNS)
    return family == ROWS ? shape->rows : shape->columns;
  return shape->rows + shape->columns - 1;
}

static void change_uses(Fill *fill, Family family, int32_t value, int32_t change) {
  FamilyFill *lines = &fill->families[family];
  uint8_t *uses = &fill->multiset.uses[family][value + lines->offset];
  *uses = (uint8_t)(*uses + change);
  lines->missing -= change;
  lines->moments.sum += change * value;
  lines->moments.squares += change * value * value;
  lines->moments.odd += change * (value & 1);
}

/* `first` is the index on the board of the box's line 0. */
static void start_family(Fill *fill, const LineState *cover, Family family, int32_t first) {
  const Shape *shape = fill->shape;
  FamilyFill *lines = &fill->families[family];
  const int32_t size = family_size(shape, family);
  const bool straight = family == ROWS || family == COLUMNS;
  lines->offset = family == DIAGONALS ? shape->rows - 1 : 0;
  lines->missing = shape->queens;
  lines->moments = (Moments){0};
  lines->option_count = 0;
  enum { OPTIONAL, EMPTY, OCCUPIED };
  uint8_t known[MAX_FAMILY_LINES];
  memset(known, straight ? OCCUPIED : OPTIONAL, (size_t)size);
  for (Wide bits = line_set_family(&cover->empty, family); bits; bits &= bits - 1)
    known[first + shape->stride * lowest_wide(bits)] = EMPTY;
  for (Wide bits = line_set_family(&cover->occupied, family); bits; bits &= bits - 1)
    known[first + shape->stride * lowest_wide(bits)] = OCCUPIED;
  for (int32_t index = 0; index < size; index++) {
    fill->multiset.uses[family][index] = 0;
    if (known[index] == OCCUPIED)
      change_uses(fill, family, index - lines->offset, 1);
    const bool may_add =
        known[index] == OPTIONAL || (known[index] == OCCUPIED && !shape->independent);
    lines->option_rank[index] = (int16_t)(may_add ? lines->option_count : -1);
    if (may_add)
      lines->options[lines->option_count++] = (int16_t)(index - lines->offset);
  }
}

/* What the linear equation leaves for the missing lines of a diagonal family. */
static int32_t sum_left(const Fill *fill, Family family) {
  const int32_t x = fill->families[COLUMNS].moments.sum;
  const int32_t y = fill->families[ROWS].moments.sum;
  return (family == DIAGONALS ? x - y : x + y) - fill->families[family].moments.sum;
}

/* What the quadratic equation leaves for the missing lines of both diagonal families. */
static int32_t squares_left(const Fill *fill) {
  const FamilyFill *lines = fill->families;
  return 2 * (lines[ROWS].moments.squares + lines[COLUMNS].moments.squares) -
         lines[DIAGONALS].moments.squares - lines[ANTIDIAGONALS].moments.squares;
}

static void fill_family(Fill *fill, int32_t step, int32_t from);

static void add_option(Fill *fill, int32_t step, int32_t rank) {
  const Family family = fill->order[step];
  const int32_t value = fill->families[family].options[rank];
  change_uses(fill, family, value, 1);
  fill_family(fill, step, rank + fill->shape->independent);
  change_uses(fill, family, value, -1);
}

static void add_value(Fill *fill, int32_t step, int32_t from, int32_t value) {
  const Family family = fill->order[step];
  const FamilyFill *lines = &fill->families[family];
  const int32_t index = value + lines->offset;
  if (index >= 0 && index < family_size(fill->shape, family) && lines->option_rank[index] >= from)
    add_option(fill, step, lines->option_rank[index]);
}

static void fill_diagonals(Fill *fill, int32_t step, int32_t from) {
  const FamilyFill *lines = &fill->families[fill->order[step]];
  const int32_t sum = sum_left(fill, fill->order[step]);
  /* By Cauchy and Schwarz this cannot be negative. For the last two lines a and b, it is (a - b)^2.
   */
  const int32_t spread = lines->missing * squares_left(fill) - sum * sum;
  if (spread < 0)
    return;
  if (lines->missing == 1) {
    add_value(fill, step, from, sum);
  } else if (lines->missing == 2 && step == FAMILIES - 1) {
    const int32_t gap = (int32_t)lrint(sqrt(spread));
    if (gap * gap == spread)
      add_value(fill, step, from, (sum - gap) / 2);
  } else {
    for (int32_t rank = from;
         rank < lines->option_count && lines->options[rank] * lines->missing <= sum; rank++)
      add_option(fill, step, rank);
  }
}

static void fill_family(Fill *fill, int32_t step, int32_t from) {
  if (!effort_spend(fill->effort, 2))
    return;
  const Family family = fill->order[step];
  const FamilyFill *lines = fill->families;
  const bool straight = family == ROWS || family == COLUMNS;
  if (lines[family].missing > 0 && straight) {
    for (int32_t rank = from; rank < lines[family].option_count; rank++)
      add_option(fill, step, rank);
  } else if (lines[family].missing > 0) {
    fill_diagonals(fill, step, from);
  } else if (straight || sum_left(fill, family) == 0) {
    if (step + 1 < FAMILIES)
      fill_family(fill, step + 1, 0);
    else if (squares_left(fill) == 0 &&
             lines[DIAGONALS].moments.odd == lines[ANTIDIAGONALS].moments.odd)
      fill->visit(&fill->multiset, fill->context);
  }
}

static void fill_position(Fill *fill, const LineState *cover, int32_t top, int32_t left) {
  const Shape *shape = fill->shape;
  start_family(fill, cover, COLUMNS, left);
  start_family(fill, cover, DIAGONALS,
               left - top - shape->stride * shape->height + shape->rows - 1);
  start_family(fill, cover, ANTIDIAGONALS, left + top);
  for (Family family = ROWS; family < FAMILIES; family++)
    if (fill->families[family].missing < 0)
      return;
  /* The last family gains most from the equations, so it is the one with more lines to find. */
  const bool diagonals_last =
      fill->families[DIAGONALS].missing > fill->families[ANTIDIAGONALS].missing;
  fill->order[2] = diagonals_last ? ANTIDIAGONALS : DIAGONALS;
  fill->order[3] = diagonals_last ? DIAGONALS : ANTIDIAGONALS;
  fill_family(fill, 0, 0);
}

void fill_cover(const Shape *shape, const LineState *cover, Effort *effort, MultisetVisitor visit,
                void *context) {
  Fill fill = {.shape = shape,
               .effort = effort,
               .visit = visit,
               .context = context,
               .order = {ROWS, COLUMNS}};
  for (int32_t top = 0; top + shape->stride * shape->height < shape->rows; top++) {
    start_family(&fill, cover, ROWS, top);
    for (int32_t left = 0; left + shape->stride * shape->width < shape->columns; left++) {
      if (!effort_spend(effort, shape->rows + shape->columns))
        return;
      fill_position(&fill, cover, top, left);
    }
  }
}
