/* Sorts a document's lines into notations. A line that is none of them must read as a title, so
 * that a damaged board is an error and not a shorter board. */
#include "decode/boards/chess.h"
#include "decode/boards/facts.h"

#include <stdlib.h>

typedef struct {
  Cursor cursor; /* at the start of the line being read */
  Block block;
  Hints hints;
  int32_t gap;
  bool dashes_are_squares;
} Reader;

static const char number_separators[] = " \t,;|\"'";

static Span without_comment(Span line) {
  const Span first_field = {line.start, span_find(line, ",;\t ")};
  const bool is_spreadsheet_error =
      span_length(first_field) > 2 && *line.start == '#' &&
      (is_one_of(first_field.end[-1], "!?") || span_is(first_field, "#n/a")) &&
      is_one_of(*first_field.end, ",;\t");
  if (is_spreadsheet_error)
    return line;
  for (const char *c = line.start; c < line.end; c++)
    if (is_one_of(*c, "#%$") || (*c == '/' && c + 1 < line.end && is_one_of(c[1], "/*")))
      return (Span){line.start, c};
  return line;
}

/* Starts a row of this kind, first ending a block of another. */
static bool continue_block(Reader *reader, BlockKind kind) {
  Block *block = &reader->block;
  if (block->kind != kind && !block_flush(block))
    return false;
  if (block->rows.count == 0)
    block->hints = reader->hints;
  block->kind = kind;
  return true;
}

static bool start_row(Reader *reader, BlockKind kind) {
  return continue_block(reader, kind) &&
         block_add_row(&reader->block, reader->cursor.line, reader->gap);
}

typedef struct {
  int32_t count;
  int32_t groups;    /* the bracketed or comma-joined runs of numbers */
  bool all_in_pairs; /* each of those has two */
  int32_t digits;    /* of the first number */
} NumberLine;

/* Returns false unless the line is only numbers, dashes, separators and balanced brackets. */
static bool survey_numbers(Span line, NumberLine *survey) {
  *survey = (NumberLine){.all_in_pairs = true};
  int32_t depth = 0;
  int32_t in_group = 0;
  const bool has_brackets = span_find(line, "([{") < line.end;
  while (line.start <= line.end) {
    const char c = (char)(line.start < line.end ? *line.start : ' ');
    const char *start = line.start;
    int64_t value = 0;
    if ((is_digit(c) || c == '-') && (take_integer(&line, &value) || take_text(&line, "-"))) {
      if (line.start < line.end && !is_one_of(*line.start, " \t,;|\"')]}"))
        return false;
      survey->digits = survey->count++ == 0 ? (int32_t)(line.start - start) : survey->digits;
      in_group++;
      continue;
    }
    depth += is_one_of(c, "([{") - is_one_of(c, ")]}");
    if (depth < 0 || depth > 1 || !(is_one_of(c, number_separators) || is_one_of(c, "([{)]}")))
      return false;
    if (in_group > 0 && (line.start == line.end || is_one_of(c, has_brackets ? ")]}" : " \t;"))) {
      survey->groups++;
      survey->all_in_pairs &= in_group == 2;
      in_group = 0;
    }
    if (line.start++ == line.end)
      break;
  }
  return depth == 0 && (survey->count > 0 || has_brackets);
}

static bool add_numbers(Reader *reader, Span line, const NumberLine *survey) {
  Block *block = &reader->block;
  const bool is_permutation = reader->hints.notation == PERMUTATION;
  const bool continues_pairs =
      block->kind == BLOCK_PAIRS && block->rows.count > 0 && survey->count == 2;
  const bool is_pairs =
      survey->count == 0 ||
      (!is_permutation &&
       (continues_pairs || (survey->all_in_pairs && (survey->groups > 1 || span_has(line, "(")))));
  if (!start_row(reader, is_pairs ? BLOCK_PAIRS : BLOCK_NUMBERS))
    return false;
  block->rows.items[block->rows.count - 1].ends_in_comma = span_trimmed(line).end[-1] == ',';
  /* "0100" is a drawn row, and "15863724" a permutation. */
  Span bits = span_trimmed(line);
  skip_any(&bits, "01\",");
  const bool by_digit =
      survey->count == 1 && !is_permutation && !span_has(line, "-") &&
      (survey->digits > 3 ||
       (survey->digits > 1 && span_is_blank(bits) &&
        (*span_trimmed(line).start == '0' || block->values.count % (size_t)survey->digits == 0)));
  for (line.start = span_find(line, "-0123456789"); line.start < line.end;
       line.start = span_find(line, "-0123456789")) {
    int64_t value = NO_QUEEN;
    if (by_digit)
      value = *line.start++ - '0';
    else if (!take_integer(&line, &value))
      line.start++;
    if (!block_add_value(block, value))
      return false;
  }
  return true;
}

static bool is_facts(Span line) {
  Fact fact;
  bool any = false;
  while (take_fact(&line, &fact))
    any = true;
  return any && span_is_blank(line);
}

static bool add_facts(Reader *reader, Span line) {
  bool has_row = false;
  for (Fact fact; take_fact(&line, &fact);) {
    if (fact_gives_size(&fact)) {
      reader->hints.rows = reader->hints.columns =
          max32(reader->hints.rows, (int32_t)fact.terms[0]);
      reader->block.hints.rows = reader->block.hints.columns = reader->hints.rows;
    }
    if (!fact_is_queen(&fact))
      continue;
    if ((!has_row && !start_row(reader, BLOCK_PAIRS)) ||
        !block_add_value(&reader->block, fact.terms[0]) ||
        !block_add_value(&reader->block, fact.terms[1]))
      return false;
    has_row = true;
    Hints *hints = &reader->block.hints;
    hints->base = min64(fact.terms[0], fact.terms[1]) == 0 || hints->base == 0 ? 0 : 1;
    hints->order = QUEENS_ROW_COLUMN;
  }
  return true;
}

/* The value may run over several lines. What follows it is read as a line of its own. */
static bool add_literal(Reader *reader, const char *start, bool is_assigned) {
  Cursor *cursor = &reader->cursor;
  Hints hints = reader->hints;
  hints.zero_may_be_empty = is_assigned;
  LiteralTree tree = {0};
  cursor->rest.start = start;
  const bool added = block_flush(&reader->block) && literal_parse(cursor, (Span){0}, &tree) &&
                     read_literal_boards(reader->block.written, tree.items, hints);
  skip_any(&cursor->rest, is_assigned ? " \t,;.)" : " \t,;.");
  free(tree.items);
  return added;
}

static bool reads_as_words(Span line) {
  int32_t letters = 0;
  bool is_word = false;
  for (const char *c = line.start; c < line.end; c++) {
    letters = is_letter(*c) ? letters + 1 : 0;
    is_word = letters > 0 && (is_word || !is_one_of(*c, "qxo"));
    if (letters >= 3 && is_word)
      return true;
  }
  return span_is(span_trimmed(line), "x,y") || span_is(span_trimmed(line), "r,c");
}

/* A row of data with one bad field, such as a spreadsheet's NaN or #DIV/0!, is no title. */
static bool is_damaged_data(Span line) {
  const bool has_fields = span_find(line, ",;\t") < line.end;
  int32_t good = 0;
  int32_t bad = 0;
  while (line.start < line.end) {
    Span field = {line.start, span_find(line, has_fields ? ",;\t" : " ")};
    line.start = field.end + (field.end < line.end);
    if (span_is_blank(field))
      continue;
    skip_any(&field, " \"0123456789.-qx");
    good += span_length(field) == 0;
    bad += span_length(field) > 0;
  }
  return bad == 1 && good >= (has_fields ? 1 : 3);
}

/* Moves past "q =", or a label such as "Solution 3:", if data might follow. */
static bool take_label(Span *line, bool *is_assigned) {
  const Span label = {line->start, span_find(*line, ":=[({")};
  if (label.end == line->end || span_is_blank(label) || span_has(label, "block"))
    return false;
  *is_assigned = *label.end == '=';
  line->start = label.end + is_one_of(*label.end, ":=");
  skip_blanks(line);
  if (*is_assigned && span_has((Span){line->start, span_find(*line, "(")}, "array1d"))
    line->start = span_find(*line, "[");
  if (*is_assigned)
    return line->start < line->end && is_one_of(*line->start, "[({");
  return span_has(label, "solution") || span_has(label, "board") || span_has(label, "queen") ||
         span_has(label, "position");
}

typedef enum { NOT_DATA, DATA_READ, DATA_FAILED } DataOutcome;

static DataOutcome outcome_of(bool added) {
  return added ? DATA_READ : DATA_FAILED;
}

static DataOutcome read_listed(Reader *reader, Span line, int32_t least_numbers) {
  NumberLine survey;
  if (is_fen(line, &reader->hints))
    return outcome_of(block_flush(&reader->block) &&
                      add_fen(&reader->block, line, reader->cursor.line));
  if (survey_numbers(line, &survey) && survey.count >= least_numbers)
    return outcome_of(add_numbers(reader, line, &survey));
  if (is_algebraic(line))
    return outcome_of(start_row(reader, BLOCK_PAIRS) && add_algebraic(&reader->block, line));
  if (is_facts(line))
    return outcome_of(add_facts(reader, line));
  return NOT_DATA;
}

static bool opens_literal(Span line) {
  skip_blanks(&line);
  return line.start < line.end && is_one_of(*line.start, "[({");
}

/* `literal` is set where a value starts that must be parsed from the whole document. */
static bool read_line(Reader *reader, Span line, const char **literal, bool *is_assigned) {
  const bool is_listed = reader->hints.notation != ANY_NOTATION;
  if (!is_listed && !span_has(line, "[\"") && !span_has(line, "['") && !span_has(line, "[[") &&
      read_grid_row(line, NULL) > 0 && !is_algebraic(line))
    return continue_block(reader, BLOCK_CELLS) &&
           block_add_cells(&reader->block, line, reader->cursor.line, reader->gap);
  DataOutcome outcome = read_listed(reader, line, 0);
  Span data = line;
  const bool is_labelled =
      outcome == NOT_DATA && !opens_literal(line) && take_label(&data, is_assigned);
  if (is_labelled && !*is_assigned)
    outcome = read_listed(reader, data, 2);
  if (outcome != NOT_DATA)
    return outcome == DATA_READ;
  if (!is_labelled)
    data = line;
  Span inside = data;
  skip_any(&inside, " \t[({");
  if (opens_literal(data) &&
      (span_is_blank(inside) || !reads_as_words((Span){inside.start, span_find(inside, "\"':")}) ||
       span_has(data, "{"))) {
    read_hints((Span){line.start, data.start}, &reader->hints);
    *literal = data.start;
    return true;
  }
  if (!block_flush(&reader->block))
    return false;
  if (read_hints(line, &reader->hints) || (reads_as_words(line) && !is_damaged_data(line)) ||
      is_file_labels(line))
    return true;
  return DOCUMENT_FAIL(reader->cursor.document, reader->cursor.line,
                       "'%.*s' is not part of a board in any notation that queens reads",
                       SPAN_EXCERPT(span_trimmed(line)));
}

/* A comment that gives a size heads a new board. */
static bool read_comment(Reader *reader, Span comment) {
  Hints hints = reader->hints;
  if (read_hints(comment, &hints) && !block_flush(&reader->block))
    return false;
  reader->hints = hints;
  return true;
}

/* A spreadsheet saves an empty row as separators alone. */
static bool is_spacing(const Reader *reader, Span line, bool has_blank_squares) {
  Span rest = line;
  skip_any(&rest, has_blank_squares ? " " : " \t,;\"");
  return span_length(rest) == 0 ||
         (reader->hints.notation != PERMUTATION && is_decoration(line, reader->dashes_are_squares));
}

static bool read_all_lines(Reader *reader, bool has_blank_squares) {
  Cursor *cursor = &reader->cursor;
  while (cursor->rest.start < cursor->rest.end) {
    Span after = cursor->rest;
    const Span whole = take_line(&after);
    const Span line = without_comment(whole);
    const char *literal = NULL;
    bool is_assigned = false;
    if (!is_spacing(reader, line, has_blank_squares)) {
      if (!read_line(reader, line, &literal, &is_assigned))
        return false;
      reader->gap = 0;
    } else if (read_comment(reader, (Span){line.end, whole.end})) {
      reader->gap += line.end == whole.end;
    } else {
      return false;
    }
    if (literal && !add_literal(reader, literal, is_assigned))
      return false;
    if (!literal) {
      cursor->rest = after;
      cursor->line++;
    }
  }
  return block_flush(&reader->block);
}

bool read_written_boards(WrittenBoards *written) {
  const Span text = span_of(written->document->text);
  Reader reader = {.cursor = {written->document, text, 1},
                   .block = {.written = written},
                   .hints = NO_HINTS,
                   .dashes_are_squares = dashes_are_cells(text)};
  bool has_blank_squares = false;
  for (Span rest = text; rest.start < rest.end;) {
    const Span line = without_comment(take_line(&rest));
    if (span_find(line, "qx*.") < line.end && read_grid_row(line, NULL) > 0) {
      reader.block.beside_drawings = true;
      has_blank_squares |= span_find(line, ".0-_o") == line.end && read_grid_row(line, NULL) > 2;
    }
  }
  const bool read = read_all_lines(&reader, has_blank_squares);
  block_clear(&reader.block);
  return read && (written->boards.count > 0 ||
                  DOCUMENT_FAIL(written->document, 1,
                                "the file holds no board in any notation that queens reads"));
}

void written_boards_clear(WrittenBoards *written) {
  free(written->pairs.items);
  free(written->boards.items);
}
