#include "decode/assignment.h"

bool decode_assignment(const queens_problem *problem, const int32_t *square_order,
                       VariableIsTrue is_true, const void *assignment, SquareList *queens,
                       queens_error *error) {
  queens->count = 0;
  for (int32_t i = 0; i < problem_squares(problem); i++)
    if (is_true(assignment, i + 1) &&
        !ARRAY_PUSH(queens, problem_square(problem, square_order ? square_order[i] : i), error))
      return false;
  return true;
}
