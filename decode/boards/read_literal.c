/* Boards inside nested lists and objects: JSON, LeetCode, Python and MiniZinc. */
#include "decode/boards/chess.h"

static bool is_side(const Literal *literal) {
  return literal && literal->kind == LITERAL_INTEGER && literal->integer >= 1 &&
         literal->integer <= INT32_MAX;
}

static bool read_object(WrittenBoards *written, const Literal *object, Hints hints) {
  const Literal *side = literal_member(object, "n");
  const Literal *rows = side ? side : literal_member(object, "rows");
  const Literal *columns = side ? side : literal_member(object, "columns");
  if (is_side(rows) && is_side(columns)) {
    hints.rows = (int32_t)rows->integer;
    hints.columns = (int32_t)columns->integer;
  }
  /* This program's own objects, which may hold a best board beside the list of all. */
  const Literal *own =
      literal_member(object, literal_member(object, "boards") ? "boards" : "board");
  if (own && !side && is_side(rows)) {
    hints.base = 0;
    hints.order = QUEENS_ROW_COLUMN;
    return own->kind != LITERAL_LIST || read_literal_boards(written, own, hints);
  }
  FOR_EACH_ITEM (member, object) {
    Hints its = hints;
    if (span_has(member->key, "col_row") || span_has(member->key, "row_col")) {
      its.base = 0;
      its.order = span_has(member->key, "col_row") ? QUEENS_COLUMN_ROW : QUEENS_ROW_COLUMN;
    }
    const bool holds_boards =
        member->kind == LITERAL_LIST && member->count > 0 && !span_has(member->key, "block");
    if (holds_boards && !read_literal_boards(written, member, its))
      return false;
  }
  return true;
}

static bool add_integers(Block *block, const Literal *list) {
  FOR_EACH_ITEM (item, list) {
    if (!block_add_value(block, item->integer))
      return false;
  }
  return true;
}

static bool is_binary_text(Span text) {
  const int32_t length = span_length(text);
  skip_any(&text, "01");
  return length > 0 && text.start == text.end;
}

static bool add_text(Block *block, const Literal *item) {
  const Span text = item->text;
  const BlockKind kind = is_algebraic(text) ? BLOCK_PAIRS : BLOCK_CELLS;
  const bool fits = block->rows.count == 0 || block->kind == kind;
  block->kind = kind;
  if (is_fen(text, &block->hints))
    return add_fen(block, text, item->line);
  if (fits && kind == BLOCK_PAIRS)
    return block_add_row(block, item->line, 0) && add_algebraic(block, text);
  if (fits && read_grid_row(text, NULL) > 0)
    return block_add_cells(block, text, item->line, 0);
  if (!fits || !is_binary_text(text))
    return DOCUMENT_FAIL(block->written->document, item->line,
                         "'%.*s' is not a row of a board or a square", SPAN_EXCERPT(text));
  bool added = block_add_row(block, item->line, 0);
  for (const char *c = text.start; added && c < text.end; c++)
    added = block_add_value(block, *c - '0');
  return added;
}

/* A list such as [".", "Q", "."]. */
static bool is_cell_list(const Literal *list) {
  FOR_EACH_ITEM (item, list) {
    if (item->kind != LITERAL_TEXT || span_length(item->text) != 1 ||
        read_grid_row(item->text, NULL) != 1)
      return false;
  }
  return list->count > 1;
}

static bool add_cell_list(Block *block, const Literal *list) {
  FOR_EACH_ITEM (item, list) {
    int32_t cell[2] = {0};
    read_grid_row(item->text, cell);
    if (!block_add_value(block, cell[0]))
      return false;
  }
  return true;
}

static bool all_items(const Literal *list, bool (*test)(const Literal *)) {
  FOR_EACH_ITEM (item, list) {
    if (!test(item))
      return false;
  }
  return true;
}

static bool is_integer_list(const Literal *literal) {
  return literal->count > 0 && literal_is_list_of(literal, LITERAL_INTEGER);
}

static bool fill_block(Block *block, const Literal *list) {
  if (list->count == 0 || is_integer_list(list)) {
    block->kind = list->count == 0 ? BLOCK_PAIRS : BLOCK_NUMBERS;
    block->hints.notation = PERMUTATION;
    return block_add_row(block, list->line, 0) && add_integers(block, list);
  }
  const bool has_texts = literal_is_list_of(list, LITERAL_TEXT);
  const bool has_cells = all_items(list, is_cell_list);
  block->kind = has_cells                          ? BLOCK_CELLS
                : all_items(list, literal_is_pair) ? BLOCK_PAIRS
                                                   : BLOCK_NUMBERS;
  FOR_EACH_ITEM (item, list) {
    if (has_texts ? !add_text(block, item)
                  : !block_add_row(block, item->line, 0) ||
                        !(has_cells ? add_cell_list : add_integers)(block, item))
      return false;
  }
  return true;
}

bool read_literal_boards(WrittenBoards *written, const Literal *literal, Hints hints) {
  if (literal->count > 0 && literal[1].key.start)
    return read_object(written, literal, hints);
  /* LeetCode's list of one-column boards looks like one board of single squares. */
  const bool is_one_column = written->size_is_given && written->problem->columns == 1;
  if (is_integer_list(literal) || literal_is_list_of(literal, LITERAL_TEXT) ||
      all_items(literal, is_integer_list) || (!is_one_column && all_items(literal, is_cell_list))) {
    Block block = {.written = written, .hints = hints, .is_one_board = true};
    const bool read = fill_block(&block, literal) && block_flush(&block);
    block_clear(&block);
    return read;
  }
  FOR_EACH_ITEM (item, literal) {
    if (item->kind != LITERAL_LIST)
      return DOCUMENT_FAIL(written->document, item->line,
                           "a list mixes numbers, text and lists, so it is no board");
    if (!read_literal_boards(written, item, hints))
      return false;
  }
  return true;
}
