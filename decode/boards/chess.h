/* The two chess notations: FEN, and squares such as a1. */
#ifndef DECODE_BOARDS_CHESS_H
#define DECODE_BOARDS_CHESS_H

#include "decode/boards/block.h"

bool is_fen(Span text, const Hints *hints);
bool add_fen(Block *block, Span text, int32_t line);

bool is_algebraic(Span text);
/* Adds each square to the block's last row, as its file and its rank from 1. */
bool add_algebraic(Block *block, Span text);

#endif
