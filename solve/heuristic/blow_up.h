#ifndef QUEENS_SOLVE_HEURISTIC_BLOW_UP_H
#define QUEENS_SOLVE_HEURISTIC_BLOW_UP_H

#include "solve/run.h"

/* Dominates a large, nearly square board with a little over half a queen per row: it blows a small
 * pattern up with a toroidal n-queens solution (after Ostergard and Weakley), and mends the gaps.
 * The seed has at most that side; a larger one is slower and better. */
void blown_up_board(Run *run, int32_t seed_side);

#endif
