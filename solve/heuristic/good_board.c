#include "solve/heuristic/good_board.h"

#include "solve/heuristic/blow_up.h"
#include "solve/heuristic/closed_form.h"
#include "solve/heuristic/greedy.h"
#include "solve/heuristic/structured.h"

/* Up to this side the structured search is quick, and better than a blown-up board. */
enum { LONGEST_EASY_SIDE = 64 };

void find_quick_board(Run *run) {
  if (problem_needs_cover(run->problem))
    greedy_board(run);
  closed_form_board(run);
}

void find_good_board(Run *run) {
  find_quick_board(run);
  if (!problem_needs_cover(run->problem))
    return;
  if (problem_long_side(run->problem) > LONGEST_EASY_SIDE)
    blown_up_board(run);
  structured_board(run);
}
