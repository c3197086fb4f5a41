/* CaDiCaL on the formula that `queens encode` writes. */
#ifndef SOLVE_SAT_WHOLE_BOARD_H
#define SOLVE_SAT_WHOLE_BOARD_H

#include "solve/search.h"

#define WHOLE_BOARD_EVIDENCE "solver's word: CaDiCaL refuted the whole-board formula"

/* Offers one solution with a size in the range. Returns true if it proved that there is none. */
bool sat_find(Run *run, SizeRange sizes);

/* Tightens a bound below each board found, until the formula is refuted. */
void sat_minimise(Run *run);

/* Reports the canonical solutions, by blocking clauses. */
extern const Search sat_board_search;

#endif
