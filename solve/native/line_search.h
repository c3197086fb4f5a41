/* Stage one: every cover of every shape. */
#ifndef SOLVE_NATIVE_LINE_SEARCH_H
#define SOLVE_NATIVE_LINE_SEARCH_H

#include "solve/lines/placer.h"
#include "solve/native/box.h"

/* Hands every cover below the node to the placer, until its effort runs out. */
void search_covers(const Box *box, const LineState *node, Placer *placer);

/* Reports a member of each class of solutions of this size. Boxes must apply to it. */
void line_search(Run *run, int32_t size);

#endif
