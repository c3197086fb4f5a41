#ifndef ENCODE_HILBERT_H
#define ENCODE_HILBERT_H

#include <stdint.h>

/* Writes the indices of all the squares along a Hilbert curve that starts at the top left. */
void hilbert_order(int32_t rows, int32_t columns, int32_t *indices);

#endif
