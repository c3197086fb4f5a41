/* Each square whose row and column are empty is an edge between its two diagonals, and a cover is
 * a vertex cover of that bipartite graph with at most k vertices on each side. The bound is a
 * matching, so this search owes nothing to the identities that the native one prunes by. */
#include "solve/lines/diagonal_covers.h"

enum { MAX_DIAGONALS = 2 * MAX_BOX_SIDE, STEPS_PER_NODE = 100 };

typedef struct {
  Placer *placer;
  const Shape *shape;
  Wide crossing[2][MAX_DIAGONALS]; /* by family, the other family's diagonals that it must meet */
} Graph;

typedef struct {
  Wide open_antidiagonals, unmatched, unvisited;
  uint8_t partner[MAX_DIAGONALS];
} Matching;

static bool augment(const Graph *graph, Matching *matching, int32_t diagonal) {
  const Wide neighbours = graph->crossing[0][diagonal] & matching->open_antidiagonals;
  if (neighbours & matching->unmatched) {
    const int32_t other = lowest_wide(neighbours & matching->unmatched);
    matching->unmatched ^= wide_bit(other);
    matching->partner[other] = (uint8_t)diagonal;
    return true;
  }
  while (neighbours & matching->unvisited) {
    const int32_t other = lowest_wide(neighbours & matching->unvisited);
    matching->unvisited ^= wide_bit(other);
    if (augment(graph, matching, matching->partner[other])) {
      matching->partner[other] = (uint8_t)diagonal;
      return true;
    }
  }
  return false;
}

static int32_t largest_matching(const Graph *graph, const Wide open[2]) {
  Matching matching = {.open_antidiagonals = open[1], .unmatched = open[1]};
  int32_t size = 0;
  for (Wide bits = open[0]; bits; bits &= bits - 1) {
    matching.unvisited = open[1];
    size += augment(graph, &matching, lowest_wide(bits));
  }
  return size;
}

static void extend(const Graph *graph, const LineState *state) {
  const Shape *shape = graph->shape;
  const LineSet *occupied = &state->occupied;
  const int32_t spare[2] = {shape->queens - count_wide(occupied->diagonals),
                            shape->queens - count_wide(occupied->antidiagonals)};
  const Wide all = wide_bit(shape->width + shape->height + 1) - 1;
  const Wide open[2] = {all & ~occupied->diagonals, all & ~occupied->antidiagonals};
  if (min32(spare[0], spare[1]) < 0 || !effort_spend(&graph->placer->effort, STEPS_PER_NODE) ||
      largest_matching(graph, open) > spare[0] + spare[1])
    return;
  int32_t most = 0;
  int32_t side = 0;
  int32_t line = 0;
  for (int32_t i = 0; i < 2; i++)
    for (Wide bits = open[i]; bits; bits &= bits - 1) {
      const int32_t degree = count_wide(graph->crossing[i][lowest_wide(bits)] & open[!i]);
      if (degree > most) {
        most = degree;
        side = i;
        line = lowest_wide(bits);
      }
    }
  if (most == 0) {
    place_queens(graph->placer, shape, state);
    return;
  }
  LineState child = *state;
  line_set_add(&child.occupied, (Family)(DIAGONALS + side), line);
  extend(graph, &child);
  child = *state;
  line_set_add(&child.empty, (Family)(DIAGONALS + side), line);
  *(side ? &child.occupied.diagonals : &child.occupied.antidiagonals) |=
      graph->crossing[side][line];
  extend(graph, &child);
}

void place_on_pattern(Placer *placer, const Shape *shape, EmptyLines pattern) {
  Graph graph = {.placer = placer, .shape = shape};
  for (uint64_t rows = pattern.rows; rows; rows &= rows - 1)
    for (uint64_t columns = pattern.columns; columns; columns &= columns - 1) {
      const int32_t diagonal = lowest_bit(columns) - lowest_bit(rows) + shape->height;
      const int32_t antidiagonal = lowest_bit(columns) + lowest_bit(rows);
      graph.crossing[0][diagonal] |= wide_bit(antidiagonal);
      graph.crossing[1][antidiagonal] |= wide_bit(diagonal);
    }
  const LineState root = {.empty = {.rows = pattern.rows, .columns = pattern.columns},
                          .occupied = {.rows = bits_through(shape->height) & ~pattern.rows,
                                       .columns = bits_through(shape->width) & ~pattern.columns}};
  extend(&graph, &root);
}
