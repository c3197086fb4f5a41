/* From a solver's assignment to a board. */
#ifndef DECODE_ASSIGNMENT_H
#define DECODE_ASSIGNMENT_H

#include "core/problem.h"

typedef bool (*VariableIsTrue)(const void *assignment, int32_t variable);

/* Replaces the list by the squares whose variables are true. `square_order` undoes a shuffle, and
 * is otherwise NULL. */
bool decode_assignment(const queens_problem *problem, const int32_t *square_order,
                       VariableIsTrue is_true, const void *assignment, SquareList *queens,
                       queens_error *error);

#endif
