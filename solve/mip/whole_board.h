/* GLPK on the model that `queens encode` writes. */
#ifndef SOLVE_MIP_WHOLE_BOARD_H
#define SOLVE_MIP_WHOLE_BOARD_H

#include "solve/search.h"

/* Offers the best solution, or any where no minimum is asked. Returns true if it finished. */
bool mip_find(Run *run);

/* Reports a member of each class of solutions of one size, by no-good cuts. */
extern const Search mip_board_search;

#endif
