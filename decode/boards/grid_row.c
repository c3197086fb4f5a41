#include "decode/boards/grid_row.h"

static const char separators[] = " \t,;|\"'[]";

static int32_t cell_of(char c) {
  if (is_one_of(c, ".0-_o"))
    return CELL_EMPTY;
  if (is_one_of(c, "q1*"))
    return CELL_QUEEN;
  return c == 'x' ? CELL_CROSS : c == '#' ? CELL_HASH : -1;
}

static int32_t count_any(Span span, const char *set) {
  int32_t count = 0;
  for (const char *c = span.start; c < span.end; c++)
    count += is_one_of(*c, set);
  return count;
}

/* Drops a rank number, which a separator follows, from either end. */
static Span without_labels(Span line) {
  Span rest = span_trimmed(line);
  skip_any(&rest, "|\" ");
  const char *digits = rest.start;
  skip_any(&rest, "0123456789");
  take_text(&rest, "\"");
  if (rest.start == digits || rest.start == rest.end || !is_one_of(*rest.start, " \t,;|:"))
    rest = span_trimmed(line);
  else if (*rest.start != '|')
    rest.start++;
  const char *end = rest.end;
  while (end > rest.start && is_digit(end[-1]))
    end--;
  if (end > rest.start && end < rest.end && is_one_of(end[-1], " \t|"))
    rest.end = end;
  return rest;
}

/* What follows a box's right edge is a label or a signature. */
static Span inside_box(Span line) {
  Span rest = line;
  skip_blanks(&rest);
  if (rest.start == rest.end || *rest.start != '|' || count_any(rest, "|") < 2)
    return line;
  while (rest.end[-1] != '|')
    rest.end--;
  return (Span){rest.start + 1, rest.end - 1};
}

/* For rows that leave empty squares blank, between bars, commas or tabs. */
static int32_t read_fields(Span row, const char *separator, int32_t *cells) {
  for (int32_t count = 1;; count++) {
    Span field = {row.start, span_find(row, separator)};
    row.start = field.end;
    skip_any(&field, " \"");
    const int32_t cell = field.start < field.end ? cell_of(*field.start++) : CELL_EMPTY;
    skip_any(&field, " \"");
    if (cell < 0 || field.start < field.end)
      return 0;
    if (cells)
      cells[count - 1] = cell;
    if (row.start++ == row.end)
      return count;
  }
}

static int32_t read_characters(Span row, int32_t *cells) {
  int32_t count = 0;
  for (const char *c = row.start; c < row.end; c++) {
    if (is_one_of(*c, separators))
      continue;
    if (cell_of(*c) < 0)
      return 0;
    if (cells)
      cells[count] = cell_of(*c);
    count++;
  }
  return count;
}

int32_t read_grid_row(Span line, int32_t *cells) {
  const bool has_symbols = count_any(line, "qx*.#_o") > 0;
  /* In "Q 0 0 0" the zeros are squares, not labels. */
  const bool zeros_are_cells = count_any(line, ".-_o|") == 0 && count_any(line, "0") > 0 &&
                               count_any(line, "123456789") == 0 && count_any(line, "0qx*") > 2;
  const Span row = inside_box(zeros_are_cells ? line : without_labels(line));
  if (!has_symbols && count_any(row, "0123456789") > 0)
    return 0;
  if (count_any(row, ".0-_o") == 0) {
    const char *separator = count_any(row, "|")   ? "|"
                            : count_any(row, ";") ? ";"
                            : count_any(row, ",") ? ","
                                                  : "\t";
    /* A tab can hold an empty first or last square, so nothing is trimmed. */
    const Span fields = *separator == '\t' && count_any(line, "0123456789") == 0 ? line : row;
    const int32_t count =
        count_any(fields, separator) > 0 ? read_fields(fields, separator, cells) : 0;
    if (count > 0)
      return count;
  }
  return read_characters(row, cells);
}

bool dashes_are_cells(Span text) {
  while (text.start < text.end) {
    const Span line = take_line(&text);
    if (count_any(line, "qx*") > 0 && count_any(inside_box(without_labels(line)), "-_") > 0 &&
        read_grid_row(line, NULL) > 0)
      return true;
  }
  return false;
}

bool is_decoration(Span line, bool dashes_are_squares) {
  if (count_any(line, " \t-_+=|:`~,") < span_length(line))
    return false;
  return count_any(line, "+=`~:") > 0 || (count_any(line, "-_") > 0 && !dashes_are_squares);
}

bool is_file_labels(Span line) {
  char expected = 'a';
  for (skip_any(&line, separators); line.start < line.end && *line.start == expected;
       skip_any(&line, separators)) {
    line.start++;
    expected++;
  }
  return line.start == line.end && expected > 'b';
}
