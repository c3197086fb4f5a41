/* N-queens by backtracking, a row at a time, on bit masks. */
#ifndef SOLVE_NATIVE_BITBOARD_H
#define SOLVE_NATIVE_BITBOARD_H

#include "solve/run.h"

enum { BITBOARD_MAX_SIDE = 64 };

/* Reports every canonical board with this many queens that do not attack. */
void bitboard_search(Run *run, int32_t size);

#endif
