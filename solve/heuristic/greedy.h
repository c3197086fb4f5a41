#ifndef SOLVE_HEURISTIC_GREEDY_H
#define SOLVE_HEURISTIC_GREEDY_H

#include "solve/run.h"

/* Dominates the board by always taking the square that dominates the most. */
void greedy_board(Run *run);

/* Offers a dominating set, after adding the placed queens and enough others to reach the least
 * size. Returns whether that made a solution. */
bool offer_padded(Run *run, const queens_square *squares, size_t count);

#endif
