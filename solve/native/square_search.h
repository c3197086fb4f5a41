/* Domination by branching on squares, for the cases that the line search does not suit. */
#ifndef SOLVE_NATIVE_SQUARE_SEARCH_H
#define SOLVE_NATIVE_SQUARE_SEARCH_H

#include "solve/run.h"

enum { SQUARE_SEARCH_MAX_SQUARES = 4096 };

/* Reports every solution of this size. */
void square_search(Run *run, int32_t size);

#endif
