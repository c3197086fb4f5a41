#ifndef SOLVE_NATIVE_LOOKAHEAD_H
#define SOLVE_NATIVE_LOOKAHEAD_H

#include "solve/native/box.h"

/* The value is the number of children. */
typedef enum { NODE_DEAD, NODE_COVER, NODE_SPLIT } NodeKind;

typedef struct {
  NodeKind kind;
  int32_t probes;
  LineState children[2]; /* a cover is children[0] */
} Expansion;

/* Decides what can be decided of a node, and picks the line to branch on. */
void expand_node(const Box *box, const LineState *node, Expansion *expansion);

#endif
