#include "decode/statement.h"

#include "core/statement.h"

#include <inttypes.h>

/* Leaves the key and its values. */
static bool take_tag(Span *line) {
  return (take_text(line, "c") || take_text(line, "*") || take_text(line, "\\")) &&
         take_text(line, STATEMENT_TAG);
}

bool opens_statement(Span line) {
  return take_tag(&line) && take_text(&line, "instance");
}

static bool take_squares(Span *values, const queens_problem *problem, SquareList *list,
                         TextReader *reader) {
  int64_t row = 0;
  int64_t column = 0;
  while (take_integer(values, &row)) {
    if (!take_text(values, ",") || !take_integer(values, &column) || row < 0 ||
        row >= problem->rows || column < 0 || column >= problem->columns)
      return false;
    if (!ARRAY_PUSH(list, ((queens_square){(int32_t)row, (int32_t)column}), reader->error))
      reader->failed = true;
  }
  return true;
}

static bool take_count(Span *values, int64_t *count) {
  return take_integer(values, count) && *count >= 0;
}

static bool take_kind(Span *values, queens_kind *kind) {
  for (*kind = QUEENS_NQUEENS; queens_kind_name(*kind); (*kind)++)
    if (take_text(values, queens_kind_name(*kind)))
      return true;
  return false;
}

static bool take_target(Span *values, queens_target *target) {
  for (*target = QUEENS_TARGET_CNF; queens_target_name(*target); (*target)++)
    if (take_text(values, queens_target_name(*target)))
      return true;
  return false;
}

/* Seeds use all 64 bits. */
static bool take_seed(Span *values, uint64_t *seed) {
  const Span digits = take_word(values);
  for (const char *c = digits.start; c < digits.end; c++) {
    if (!is_digit(*c))
      return false;
    *seed = 10 * *seed + (uint64_t)(*c - '0');
  }
  return span_length(digits) > 0;
}

static bool take_entry(Span *line, Statement *statement, TextReader *reader) {
  queens_problem *problem = statement->problem;
  if (take_text(line, "format"))
    return take_target(line, &statement->target);
  if (take_text(line, "problem"))
    return take_kind(line, &problem->kind);
  if (take_text(line, "size"))
    return problem->rows == 0 && take_size(line, &problem->rows, &problem->columns);
  if (take_text(line, "place"))
    return take_squares(line, problem, &problem->placed, reader);
  if (take_text(line, "block"))
    return take_squares(line, problem, &problem->blocked, reader);
  if (take_text(line, "variables"))
    return take_count(line, &statement->variables);
  if (take_text(line, "constraints"))
    return take_count(line, &statement->constraints);
  const Span key = take_token(line);
  if (span_is(key, "at-most") || span_is(key, "exactly")) {
    problem->size_rule = span_is(key, "exactly") ? QUEENS_SIZE_EXACTLY : QUEENS_SIZE_AT_MOST;
    return take_count(line, &problem->size);
  }
  if (span_is(key, "shuffle")) {
    statement->is_shuffled = true;
    return take_seed(line, &statement->seed);
  }
  /* The choices of encoding do not change what a board must satisfy. */
  take_token(line);
  return span_is(key, "model") || span_is(key, "amo") || span_is(key, "cardinality") ||
         span_is(key, "literal-order") || span_is(key, "break-symmetry");
}

static bool finish(TextReader *reader, Statement *statement) {
  queens_problem *problem = statement->problem;
  if (!queens_kind_name(problem->kind) || problem->rows == 0 ||
      statement->variables < problem_squares(problem) || statement->variables >= INT32_MAX)
    return TEXT_FAIL(reader, "the opening comments lack the problem, its size or its variables");
  conditions_normalise(&problem->placed);
  conditions_normalise(&problem->blocked);
  return true;
}

bool statement_read(TextReader *reader, Statement *statement) {
  *statement = (Statement){.problem = allocate(1, sizeof(queens_problem), reader->error)};
  if (!statement->problem)
    return false;
  statement->problem->kind = (queens_kind)QUEENS_UNSET;
  Span line = span_of(reader->line.items);
  int64_t version = 0;
  if (!take_tag(&line) || !take_text(&line, "instance") || !take_integer(&line, &version) ||
      version != STATEMENT_VERSION)
    return TEXT_FAIL(
        reader, "instance version %" PRId64 " is not one that this release reads; upgrade queens",
        version);
  while (text_next_line(reader)) {
    line = span_of(reader->line.items);
    if (!take_tag(&line))
      continue;
    if (take_text(&line, "end"))
      return finish(reader, statement);
    const Span entry = span_trimmed(line);
    if (!take_entry(&line, statement, reader) || !span_is_blank(line))
      return TEXT_FAIL(reader, "cannot understand '%.*s' in the opening comments",
                       SPAN_EXCERPT(entry));
  }
  return !reader->failed &&
         TEXT_FAIL(reader, "the instance is truncated: its opening comments do not end");
}
