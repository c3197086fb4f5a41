/* Takes the undominated square with the fewest possible dominators, and tries each of those, the
 * most useful first; a try rules its square out for the later ones. docs/method.md proves the two
 * bounds. */
#include "solve/native/square_search.h"

#include "core/lines.h"
#include "solve/lines/effort.h"
#include "solve/report.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LINES = 3 * (SQUARE_SEARCH_MAX_SQUARES + 1), MAX_TASK_DEPTH = 4, TASKS_PER_JOB = 64 };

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
  int16_t choices[MAX_TASK_DEPTH];
  int16_t depth;
} Path;

typedef struct {
  Run *run;
  Lines lines;
  int32_t size, queen_count;
  Effort effort;
  Path path;
  TaskList *tasks; /* while they are being listed, down to the path's depth */
  ARRAY_OF(Spot) stack;
  uint16_t tally[MAX_LINES];
  uint8_t marked[SQUARE_SEARCH_MAX_SQUARES];
  queens_square queens[SQUARE_SEARCH_MAX_SQUARES];
} Walk;

static bool share_a_line(const Spot *a, const Spot *b) {
  return (a->lines[0] == b->lines[0]) | (a->lines[1] == b->lines[1]) |
         (a->lines[2] == b->lines[2]) | (a->lines[3] == b->lines[3]);
}

/* Prepares spots_in_line_with for a list. */
static void tally_lines(Walk *walk, const Spot *spots, int32_t count) {
  memset(walk->tally, 0, (size_t)walk->lines.first[FAMILIES] * sizeof walk->tally[0]);
  memset(walk->marked, 0, (size_t)problem_squares(walk->run->problem));
  for (int32_t i = 0; i < count; i++) {
    walk->marked[spots[i].index] = 1;
    for (Family family = ROWS; family < FAMILIES; family++)
      walk->tally[spots[i].lines[family]]++;
  }
}

static int32_t spots_in_line_with(const Walk *walk, const Spot *spot) {
  const uint16_t *tally = walk->tally;
  return tally[spot->lines[0]] + tally[spot->lines[1]] + tally[spot->lines[2]] +
         tally[spot->lines[3]] - 3 * walk->marked[spot->index];
}

/* A line with more open squares than the queens could cover from outside needs its own queen. */
static bool lines_need_too_many(const Walk *walk, int32_t left) {
  for (Family family = ROWS; family < FAMILIES; family++) {
    int32_t needy = 0;
    for (int32_t line = walk->lines.first[family]; line < walk->lines.first[family + 1]; line++)
      needy += walk->tally[line] > 3 * left;
    if (needy > left)
      return true;
  }
  return false;
}

/* Drops the candidates that fall short even with the best of the others. */
static void drop_weak_candidates(Walk *walk, Node *node, int32_t left) {
  Spot *candidates = walk->stack.items + node->candidates;
  int32_t most = 0;
  for (int32_t i = 0; i < node->candidate_count; i++) {
    candidates[i].reach = (uint16_t)spots_in_line_with(walk, &candidates[i]);
    most = max32(most, candidates[i].reach);
  }
  uint16_t *with_reach = walk->tally;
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
static int32_t choose_branches(Walk *walk, const Node *node) {
  Spot *candidates = walk->stack.items + node->candidates;
  const Spot *open = walk->stack.items + node->open;
  tally_lines(walk, candidates, node->candidate_count);
  const Spot *target = open;
  int32_t fewest = INT32_MAX;
  for (int32_t i = 0; i < node->open_count; i++) {
    const int32_t dominators = spots_in_line_with(walk, &open[i]);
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
static bool make_child(Walk *walk, const Node *node, Spot queen, int32_t skipped, Node *child) {
  const int32_t rest = node->candidate_count - skipped;
  child->open = node->candidates + (size_t)node->candidate_count;
  if (!ARRAY_RESERVE(&walk->stack, child->open + (size_t)(node->open_count + rest + 1), NULL)) {
    run_fail_memory(walk->run);
    return false;
  }
  Spot *spots = walk->stack.items;
  child->open_count =
      copy_unattacked(spots + child->open, spots + node->open, node->open_count, &queen);
  child->candidates = child->open + (size_t)child->open_count;
  child->candidate_count = rest;
  const Spot *later = spots + node->candidates + skipped;
  if (problem_forbids_attacks(walk->run->problem))
    child->candidate_count = copy_unattacked(spots + child->candidates, later, rest, &queen);
  else
    memcpy(spots + child->candidates, later, (size_t)rest * sizeof *later);
  walk->queens[walk->queen_count++] = problem_square(walk->run->problem, queen.index);
  return true;
}

static int32_t count_branches(Walk *walk, Node *node, int32_t left) {
  /* With nothing left to dominate, any of the candidates will do. */
  if (node->open_count == 0)
    return node->candidate_count - left + 1;
  tally_lines(walk, walk->stack.items + node->open, node->open_count);
  if (lines_need_too_many(walk, left))
    return 0;
  drop_weak_candidates(walk, node, left);
  return node->candidate_count < left ? 0 : choose_branches(walk, node);
}

static void extend(Walk *walk, Node *node, int32_t depth) {
  const int32_t left = walk->size - walk->queen_count;
  if (walk->tasks && (depth == walk->path.depth || left == 0)) {
    char text[MAX_TASK_DEPTH * sizeof " -32768"] = "";
    for (int32_t i = 0, used = 0; i < depth; i++)
      used += sprintf(text + used, " %d", walk->path.choices[i]);
    task_add(walk->run, walk->tasks, 0, "%d%s", depth, text);
    return;
  }
  if (left == 0) {
    if (node->open_count == 0)
      report_board(walk->run, walk->queens, (size_t)walk->size, REPORTS_EVERY_BOARD);
    return;
  }
  const int32_t branches = count_branches(walk, node, left);
  const bool follows_path = !walk->tasks && depth < walk->path.depth;
  const int32_t first = follows_path ? walk->path.choices[depth] : 0;
  for (int32_t i = first; i < (follows_path ? first + 1 : branches); i++) {
    if (i >= branches) {
      task_reject(walk->run);
      return;
    }
    Node child;
    if (!effort_spend(&walk->effort, node->candidate_count) ||
        !make_child(walk, node, walk->stack.items[node->candidates + (size_t)i], i + 1, &child))
      return;
    if (depth < MAX_TASK_DEPTH)
      walk->path.choices[depth] = (int16_t)i;
    extend(walk, &child, depth + 1);
    walk->queen_count--;
  }
}

static Spot spot_of(const Walk *walk, queens_square square) {
  const SquareLines through = lines_through(&walk->lines, square);
  Spot spot = {.index = (uint16_t)problem_index(walk->run->problem, square)};
  for (Family family = ROWS; family < FAMILIES; family++)
    spot.lines[family] = (uint16_t)through.of[family];
  return spot;
}

static void walk_from_root(Walk *walk) {
  const queens_problem *problem = walk->run->problem;
  const int32_t squares = (int32_t)problem_squares(problem);
  if (!ARRAY_RESERVE(&walk->stack, 2 * (size_t)squares, NULL)) {
    run_fail_memory(walk->run);
    return;
  }
  Node node = {.open = 0, .candidates = (size_t)squares, .open_count = squares};
  for (int32_t i = 0; i < squares; i++) {
    const queens_square square = problem_square(problem, i);
    walk->stack.items[i] = spot_of(walk, square);
    if (!problem_is_placed(problem, square) && !problem_is_blocked(problem, square))
      walk->stack.items[squares + node.candidate_count++] = walk->stack.items[i];
  }
  Spot *spots = walk->stack.items;
  for (size_t i = 0; i < problem->placed.count; i++) {
    const Spot queen = spot_of(walk, problem->placed.items[i]);
    node.open_count = copy_unattacked(spots, spots, node.open_count, &queen);
    if (problem_forbids_attacks(problem))
      node.candidate_count =
          copy_unattacked(spots + squares, spots + squares, node.candidate_count, &queen);
    walk->queens[walk->queen_count++] = problem->placed.items[i];
  }
  extend(walk, &node, 0);
}

static void search_path(Run *run, int32_t size, Path path, TaskList *tasks) {
  Walk *walk = run_allocate(run, 1, sizeof *walk);
  if (!walk)
    return;
  walk->run = run;
  walk->lines = lines_of_board(run->problem->rows, run->problem->columns);
  walk->size = size;
  walk->effort = effort_unlimited(run);
  walk->path = path;
  walk->tasks = tasks;
  walk_from_root(walk);
  free(walk->stack.items);
  free(walk);
}

static void work(Run *run, int32_t size, const char *task) {
  Path path = {.depth = (int16_t)task_take_number(run, &task, 0, MAX_TASK_DEPTH)};
  for (int32_t i = 0; i < path.depth; i++)
    path.choices[i] = (int16_t)task_take_number(run, &task, 0, SQUARE_SEARCH_MAX_SQUARES);
  if (problem_squares(run->problem) > SQUARE_SEARCH_MAX_SQUARES)
    task_reject(run);
  else
    search_path(run, size, path, NULL);
}

static void split(Run *run, int32_t size, int32_t jobs, TaskList *tasks) {
  int16_t depth = 2;
  do {
    tasks_clear(tasks);
    search_path(run, size, (Path){.depth = depth}, tasks);
  } while (depth++ < MAX_TASK_DEPTH && tasks->count < (size_t)jobs * TASKS_PER_JOB);
  /* A direct run meets its first solution soonest in the search's own order. */
  if (jobs > 0)
    tasks_shuffle(tasks);
}

const Search square_search = {"squares-1", "exhaustive search: native, over squares", split, work};
