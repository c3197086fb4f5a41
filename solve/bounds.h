/* Bounds that need no search. The proofs are in docs/method.md. */
#ifndef SOLVE_BOUNDS_H
#define SOLVE_BOUNDS_H

#include "solve/run.h"

#define BORDER_COUNT_EVIDENCE "theorem: the border count of Raghavan and Venkatesan"

/* What the statement itself implies: contradictory side conditions, and simple counting. */
void apply_plain_bounds(Run *run);

/* The border count, for the two domination problems. */
void apply_border_bound(Run *run);

#endif
