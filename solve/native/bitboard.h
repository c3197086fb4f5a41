/* N-queens by backtracking, a row at a time, on bit masks. */
#ifndef SOLVE_NATIVE_BITBOARD_H
#define SOLVE_NATIVE_BITBOARD_H

#include "solve/search.h"

enum { BITBOARD_MAX_SIDE = 64 };

/* Reports every canonical board of queens that do not attack. */
extern const Search bitboard_search;

#endif
