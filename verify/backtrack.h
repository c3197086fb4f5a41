/* Plain backtracking: slow, short, and easy to believe. It is the `reference` engine. */
#ifndef VERIFY_BACKTRACK_H
#define VERIFY_BACKTRACK_H

#include "verify/rules.h"

enum { BACKTRACK_MAX_SQUARES = 4096 };

typedef struct {
  SolutionVisitor visit;
  bool (*should_stop)(void *context);
  void *context;
} BacktrackCalls;

/* Visits every solution with exactly `size` queens, once. Returns false if memory ran out. */
bool backtrack(const Rules *rules, int32_t size, const BacktrackCalls *calls);

#endif
