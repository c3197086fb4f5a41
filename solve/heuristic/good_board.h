/* Boards without any proof of minimality. They are offered to the run. */
#ifndef SOLVE_HEURISTIC_GOOD_BOARD_H
#define SOLVE_HEURISTIC_GOOD_BOARD_H

#include "solve/run.h"

/* Takes a moment only, so it serves a run that has been stopped too. */
void find_quick_board(Run *run);

/* The best that bounded effort finds. */
void find_good_board(Run *run);

#endif
