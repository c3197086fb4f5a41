/* One line of a drawn board. */
#ifndef DECODE_BOARDS_GRID_ROW_H
#define DECODE_BOARDS_GRID_ROW_H

#include "decode/scan.h"

/* A cross is a queen on a board that has no other, and otherwise marks a square. */
typedef enum { CELL_EMPTY, CELL_QUEEN, CELL_CROSS, CELL_HASH } Cell;

typedef ARRAY_OF(int32_t) Values;

/* Whether dashes and underscores are squares in this text, and not rules between them. */
bool dashes_are_cells(Span text);

/* A border, a rule, or a row of file letters. */
bool is_decoration(Span line, bool dashes_are_squares);
bool is_file_labels(Span line);

/* Returns the number of cells, or 0 if the line is no row of a board; rows of digits alone are
 * not. If `cells` is not NULL, it needs room for one more than the line's length. */
int32_t read_grid_row(Span line, int32_t *cells);

#endif
