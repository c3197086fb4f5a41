#ifndef SOLVE_HEURISTIC_STRUCTURED_H
#define SOLVE_HEURISTIC_STRUCTURED_H

#include "solve/run.h"

/* The line search, with every second row and column of the box taken as occupied and with limits
 * on its effort. Nearly all of the best boards known have that form. */
void structured_board(Run *run);

#endif
