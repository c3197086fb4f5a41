/* Stage one by CaDiCaL: the patterns of empty rows and columns, one formula for each shape. */
#ifndef SOLVE_SAT_PATTERNS_H
#define SOLVE_SAT_PATTERNS_H

#include "solve/lines/formula.h"
#include "solve/run.h"

typedef ARRAY_OF(EmptyLines) PatternList;

/* Reports the classes of solutions on each pattern. `patterns` and `proof` may be NULL; otherwise
 * they get the patterns, and the refutation of the formula with those blocked. */
void sat_search_shape(Run *run, const Shape *shape, PatternList *patterns, FILE *proof);

/* Reports a member of each class of solutions of this size. Boxes must apply to it. */
void sat_line_search(Run *run, int32_t size);

#endif
