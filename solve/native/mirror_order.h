/* Keeps one of the images that the box's symmetries make of each cover. */
#ifndef SOLVE_NATIVE_MIRROR_ORDER_H
#define SOLVE_NATIVE_MIRROR_ORDER_H

#include "solve/native/box.h"

typedef enum { ORDER_BROKEN, ORDER_UNCHANGED, ORDER_FORCED } OrderOutcome;

/* From the outside in, at the first difference the first line is the empty one: between the rows
 * and their mirror image, the columns and theirs, and, where transposing is a symmetry, the rows
 * and the columns. */
OrderOutcome apply_mirror_order(const Box *box, LineState *state);

#endif
