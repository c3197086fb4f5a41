#include "decode/answers/transcript.h"

#include "core/statement.h"
#include "decode/assignment.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The MIP solvers' own integer tolerances are 1e-5 and below. */
static const double tolerance = 1e-4;

bool transcript_set(Transcript *transcript, int64_t variable, double value) {
  const int64_t variables = transcript->statement->variables;
  if (variable < 1 || variable > variables)
    return TEXT_FAIL(transcript->reader,
                     "this answer is for another instance: it sets a variable that "
                     "is not among this one's %" PRId64,
                     variables);
  transcript->values_given++;
  transcript->largest_variable = max64(transcript->largest_variable, variable);
  if (variable > transcript->squares)
    return true;
  transcript->squares_given += transcript->values[variable] == 0;
  transcript->values[variable] = value > 0.5 ? 1 : -1;
  if (!(fabs(value) <= tolerance || fabs(value - 1) <= tolerance) && !transcript->fraction[0]) {
    const int32_t index =
        transcript->square_order ? transcript->square_order[variable - 1] : (int32_t)variable - 1;
    const queens_square square = problem_square(transcript->statement->problem, index);
    snprintf(transcript->fraction, sizeof transcript->fraction,
             "the board is fractional: square (%d,%d) has the value %g", square.row, square.column,
             value);
  }
  return true;
}

int64_t transcript_variable(const Transcript *transcript, Span name) {
  const queens_problem *problem = transcript->statement->problem;
  int64_t row = 0;
  int64_t column = 0;
  if (span_length(name) > 1 && is_one_of(*name.start, "ax") && is_digit(name.start[1])) {
    name.start++;
    return take_integer(&name, &row) && span_is_blank(name) ? row : 0;
  }
  if (!take_text(&name, "q_") || !take_integer(&name, &row) || !take_text(&name, "_") ||
      !take_integer(&name, &column) || !span_is_blank(name))
    return 0;
  if (row < 0 || row >= problem->rows || column < 0 || column >= problem->columns)
    return -1;
  const int64_t index = row * problem->columns + column;
  return transcript->square_variable ? transcript->square_variable[index] : index + 1;
}

bool transcript_expect(Transcript *transcript, const char *what, int64_t found, int64_t expected) {
  return found == expected || TEXT_FAIL(transcript->reader,
                                        "this answer is for another instance: it has %" PRId64
                                        " %s, where this one has %" PRId64,
                                        found, what, expected);
}

static bool is_true(const void *values, int32_t variable) {
  return ((const int8_t *)values)[variable] > 0;
}

bool transcript_end_model(Transcript *transcript, double objective) {
  TextReader *reader = transcript->reader;
  const char *fraction = transcript->fraction[0] ? transcript->fraction : NULL;
  if (!decode_assignment(transcript->statement->problem, transcript->square_order, is_true,
                         transcript->values, &transcript->queens, reader->error))
    return false;
  if (!fraction && transcript->squares_given < transcript->squares &&
      objective > (double)transcript->queens.count + 0.5)
    return TEXT_FAIL(reader, "the answer is truncated: it reports %g queens, but lists %zu",
                     objective, transcript->queens.count);
  transcript->models++;
  const bool visited = transcript->visit(&transcript->queens, fraction, transcript->context);
  memset(transcript->values, 0, (size_t)transcript->squares + 1);
  transcript->squares_given = 0;
  transcript->values_given = 0;
  transcript->largest_variable = 0;
  transcript->fraction[0] = '\0';
  return visited;
}

static bool prepare(Transcript *transcript) {
  queens_error *error = transcript->reader->error;
  const int32_t squares = (int32_t)problem_squares(transcript->statement->problem);
  transcript->squares = squares;
  transcript->values = allocate((size_t)squares + 1, 1, error);
  if (!transcript->values || !transcript->statement->is_shuffled)
    return transcript->values;
  transcript->square_order =
      shuffled_squares(&(Random){transcript->statement->seed}, squares, error);
  transcript->square_variable = allocate((size_t)squares, sizeof(int32_t), error);
  if (!transcript->square_order || !transcript->square_variable)
    return false;
  for (int32_t i = 0; i < squares; i++)
    transcript->square_variable[transcript->square_order[i]] = i + 1;
  return true;
}

bool transcript_read(Transcript *transcript) {
  TextReader *reader = transcript->reader;
  if (!prepare(transcript))
    return false;
  bool is_empty = true;
  while (text_next_line(reader)) {
    const Span line = span_of(reader->line.items);
    is_empty = is_empty && span_is_blank(line);
    if (opens_statement(line))
      return TEXT_FAIL(reader,
                       "this is an instance, not a solver's output; give the instance first");
    if (opens_mip_output(line))
      return read_mip_output(transcript);
    if (opens_sat_output(line))
      return read_sat_output(transcript);
    if (!read_sat_comment(transcript, line))
      return false;
  }
  /* A SAT solver that reaches a limit may print nothing but comments. */
  if (reader->failed || transcript->is_recognised)
    return !reader->failed;
  return TEXT_FAIL(reader,
                   is_empty ? "the solver's output is empty"
                            : "this is not an answer that queens recognises; from a MIP solver or "
                              "minisat, give the solution file and not the log");
}

void transcript_clear(Transcript *transcript) {
  free(transcript->square_order);
  free(transcript->square_variable);
  free(transcript->values);
  free(transcript->queens.items);
}
