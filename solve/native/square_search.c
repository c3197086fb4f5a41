/* Takes the undominated square with the fewest possible dominators, and tries each of those, the
 * most useful first; a try rules its square out for the later ones. docs/method.md proves the two
 * bounds. */
#include "solve/native/square_search.h"

#include "core/lines.h"
#include "solve/lines/effort.h"
#include "solve/report.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LINES = 3 * (SQUARE_SEARCH_MAX_SQUARES + 1), TASK_DEPTH = 2 };

typedef struct {
  uint16_t lines[FAMILIES];
  uint16_t index;
  uint16_t reach; /* the undominated squares that a queen here would dominate */
} Spot;

/* Both lists lie in the worker's stack. */
typedef struct {
  size_t open, candidates;
  int32_t open_count, candidate_count;
} Node;

/* A task is the subtree below one choice at each of the first levels. */
typedef struct {
  int16_t choices[TASK_DEPTH];
  int16_t depth;
} Path;

typedef ARRAY_OF(Path) PathList;

typedef struct {
  Run *run;
  Lines lines;
  int32_t size, queen_count;
  Effort effort;
  Path path;
  PathList *paths; /* while the tasks are being listed */
  ARRAY_OF(Spot) stack;
  uint16_t tally[MAX_LINES];
  uint8_t marked[SQUARE_SEARCH_MAX_SQUARES];
  queens_square queens[SQUARE_SEARCH_MAX_SQUARES];
} Search;

static bool share_a_line(const Spot *a, const Spot *b) {
  return (a->lines[0] == b->lines[0]) | (a->lines[1] == b->lines[1]) |
         (a->lines[2] == b->lines[2]) | (a->lines[3] == b->lines[3]);
}

/* Prepares spots_in_line_with for a list. */
static void tally_lines(Search *search, const Spot *spots, int32_t count) {
  memset(search->tally, 0, (size_t)search->lines.first[FAMILIES] * sizeof search->tally[0]);
  memset(search->marked, 0, (size_t)problem_squares(search->run->problem));
  for (int32_t i = 0; i < count; i++) {
    search->marked[spots[i].index] = 1;
    for (Family family = ROWS; family < FAMILIES; family++)
      search->tally[spots[i].lines[family]]++;
  }
}

static int32_t spots_in_line_with(const Search *search, const Spot *spot) {
  const uint16_t *tally = search->tally;
  return tally[spot->lines[0]] + tally[spot->lines[1]] + tally[spot->lines[2]] +
         tally[spot->lines[3]] - 3 * search->marked[spot->index];
}

/* A line with more open squares than the queens could cover from outside needs its own queen. */
static bool lines_need_too_many(const Search *search, int32_t left) {
  for (Family family = ROWS; family < FAMILIES; family++) {
    int32_t needy = 0;
    for (int32_t line = search->lines.first[family]; line < search->lines.first[family + 1]; line++)
      needy += search->tally[line] > 3 * left;
    if (needy > left)
      return true;
  }
  return false;
}

/* Drops the candidates that fall short even with the best of the others. */
static void drop_weak_candidates(Search *search, Node *node, int32_t left) {
  Spot *candidates = search->stack.items + node->candidates;
  int32_t most = 0;
  for (int32_t i = 0; i < node->candidate_count; i++) {
    candidates[i].reach = (uint16_t)spots_in_line_with(search, &candidates[i]);
    most = max32(most, candidates[i].reach);
  }
  uint16_t *with_reach = search->tally;
  memset(with_reach, 0, (size_t)(most + 1) * sizeof *with_reach);
  for (int32_t i = 0; left > 1 && i < node->candidate_count; i++)
    with_reach[candidates[i].reach]++;
  int32_t needed = node->open_count;
  for (int32_t reach = most, others = left - 1; reach > 0 && others > 0; reach--) {
    const int32_t taken = min32(others, with_reach[reach]);
    needed -= taken * reach;
    others -= taken;
  }
  int32_t kept = 0;
  for (int32_t i = 0; i < node->candidate_count; i++) {
    candidates[kept] = candidates[i];
    kept += candidates[i].reach >= needed;
  }
  node->candidate_count = kept;
}

/* Moves the dominators of the hardest open square to the front, and returns their number. */
static int32_t choose_branches(Search *search, const Node *node) {
  Spot *candidates = search->stack.items + node->candidates;
  const Spot *open = search->stack.items + node->open;
  tally_lines(search, candidates, node->candidate_count);
  const Spot *target = open;
  int32_t fewest = INT32_MAX;
  for (int32_t i = 0; i < node->open_count; i++) {
    const int32_t dominators = spots_in_line_with(search, &open[i]);
    if (dominators < fewest) {
      fewest = dominators;
      target = &open[i];
    }
  }
  for (int32_t i = 0, moved = 0; moved < fewest; i++) {
    const Spot spot = candidates[i];
    if (!share_a_line(&spot, target))
      continue;
    int32_t j = moved++;
    candidates[i] = candidates[j];
    for (; j > 0 && candidates[j - 1].reach < spot.reach; j--)
      candidates[j] = candidates[j - 1];
    candidates[j] = spot;
  }
  return fewest;
}

static int32_t copy_unattacked(Spot *to, const Spot *from, int32_t count, const Spot *queen) {
  int32_t kept = 0;
  for (int32_t i = 0; i < count; i++) {
    to[kept] = from[i];
    kept += !share_a_line(&from[i], queen);
  }
  return kept;
}

/* The child in which the queen stands, and the first `skipped` candidates are ruled out. */
static bool make_child(Search *search, const Node *node, Spot queen, int32_t skipped, Node *child) {
  const int32_t rest = node->candidate_count - skipped;
  child->open = node->candidates + (size_t)node->candidate_count;
  if (!ARRAY_RESERVE(&search->stack, child->open + (size_t)(node->open_count + rest + 1), NULL)) {
    run_fail_memory(search->run);
    return false;
  }
  Spot *spots = search->stack.items;
  child->open_count =
      copy_unattacked(spots + child->open, spots + node->open, node->open_count, &queen);
  child->candidates = child->open + (size_t)child->open_count;
  child->candidate_count = rest;
  const Spot *later = spots + node->candidates + skipped;
  if (problem_forbids_attacks(search->run->problem))
    child->candidate_count = copy_unattacked(spots + child->candidates, later, rest, &queen);
  else
    memcpy(spots + child->candidates, later, (size_t)rest * sizeof *later);
  search->queens[search->queen_count++] = problem_square(search->run->problem, queen.index);
  return true;
}

static int32_t count_branches(Search *search, Node *node, int32_t left) {
  /* With nothing left to dominate, any of the candidates will do. */
  if (node->open_count == 0)
    return node->candidate_count - left + 1;
  tally_lines(search, search->stack.items + node->open, node->open_count);
  if (lines_need_too_many(search, left))
    return 0;
  drop_weak_candidates(search, node, left);
  return node->candidate_count < left ? 0 : choose_branches(search, node);
}

static void extend(Search *search, Node *node, int32_t depth) {
  const int32_t left = search->size - search->queen_count;
  if (search->paths && (depth == TASK_DEPTH || left == 0)) {
    search->path.depth = (int16_t)depth;
    if (!ARRAY_PUSH(search->paths, search->path, NULL))
      run_fail_memory(search->run);
    return;
  }
  if (left == 0) {
    if (node->open_count == 0)
      report_board(search->run, search->queens, (size_t)search->size, REPORTS_EVERY_BOARD);
    return;
  }
  const int32_t branches = count_branches(search, node, left);
  const bool follows_path = !search->paths && depth < search->path.depth;
  const int32_t first = follows_path ? search->path.choices[depth] : 0;
  for (int32_t i = first; i < (follows_path ? first + 1 : branches); i++) {
    Node child;
    if (!effort_spend(&search->effort, node->candidate_count) ||
        !make_child(search, node, search->stack.items[node->candidates + (size_t)i], i + 1, &child))
      return;
    if (depth < TASK_DEPTH)
      search->path.choices[depth] = (int16_t)i;
    extend(search, &child, depth + 1);
    search->queen_count--;
  }
}

static Spot spot_of(const Search *search, queens_square square) {
  const SquareLines through = lines_through(&search->lines, square);
  Spot spot = {.index = (uint16_t)problem_index(search->run->problem, square)};
  for (Family family = ROWS; family < FAMILIES; family++)
    spot.lines[family] = (uint16_t)through.of[family];
  return spot;
}

static void search_from_root(Search *search) {
  const queens_problem *problem = search->run->problem;
  const int32_t squares = (int32_t)problem_squares(problem);
  if (!ARRAY_RESERVE(&search->stack, 2 * (size_t)squares, NULL)) {
    run_fail_memory(search->run);
    return;
  }
  Node node = {.open = 0, .candidates = (size_t)squares, .open_count = squares};
  for (int32_t i = 0; i < squares; i++) {
    const queens_square square = problem_square(problem, i);
    search->stack.items[i] = spot_of(search, square);
    if (!problem_is_placed(problem, square) && !problem_is_blocked(problem, square))
      search->stack.items[squares + node.candidate_count++] = search->stack.items[i];
  }
  Spot *spots = search->stack.items;
  for (size_t i = 0; i < problem->placed.count; i++) {
    const Spot queen = spot_of(search, problem->placed.items[i]);
    node.open_count = copy_unattacked(spots, spots, node.open_count, &queen);
    if (problem_forbids_attacks(problem))
      node.candidate_count =
          copy_unattacked(spots + squares, spots + squares, node.candidate_count, &queen);
    search->queens[search->queen_count++] = problem->placed.items[i];
  }
  extend(search, &node, 0);
}

static void search_path(Run *run, int32_t size, Path path, PathList *paths) {
  Search *search = run_allocate(run, 1, sizeof *search);
  if (!search)
    return;
  search->run = run;
  search->lines = lines_of_board(run->problem->rows, run->problem->columns);
  search->size = size;
  search->effort = effort_unlimited(run);
  search->path = path;
  search->paths = paths;
  search_from_root(search);
  free(search->stack.items);
  free(search);
}

typedef struct {
  Run *run;
  int32_t size;
  PathList paths;
} Tasks;

static void search_task(void *context, size_t task, int32_t worker) {
  (void)worker;
  const Tasks *tasks = context;
  search_path(tasks->run, tasks->size, tasks->paths.items[task], NULL);
}

void square_search(Run *run, int32_t size) {
  Tasks tasks = {.run = run, .size = size};
  search_path(run, size, (Path){0}, &tasks.paths);
  run_tasks(run, size, tasks.paths.count, search_task, &tasks);
  free(tasks.paths.items);
}
