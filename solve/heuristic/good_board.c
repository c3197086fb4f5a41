#include "solve/heuristic/good_board.h"

#include "solve/heuristic/greedy.h"
#include "solve/heuristic/structured.h"

void find_quick_board(Run *run) {
  if (problem_needs_cover(run->problem))
    greedy_board(run);
}

void find_good_board(Run *run) {
  find_quick_board(run);
  if (problem_needs_cover(run->problem))
    structured_board(run);
}
