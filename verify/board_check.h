#ifndef VERIFY_BOARD_CHECK_H
#define VERIFY_BOARD_CHECK_H

#include "verify/rules.h"

/* Judges a sorted list of squares. Returns false only if memory ran out. */
bool board_check(const Rules *rules, const queens_square *squares, size_t count,
                 queens_verdict *verdict);

#endif
