/* A sink that keeps its rows, for the uses that cannot stream. */
#ifndef ENCODE_ROW_STORE_H
#define ENCODE_ROW_STORE_H

#include "encode/sink.h"

typedef struct {
  size_t start;
  int32_t count, least, most;
} StoredRow;

typedef struct {
  Sink sink;
  ARRAY_OF(int32_t) literals;
  ARRAY_OF(StoredRow) rows;
  bool failed;
  queens_error *error;
} RowStore;

RowStore row_store_start(queens_error *error);
Row row_store_row(const RowStore *store, size_t index);
void row_store_replay(const RowStore *store, Sink *sink);
void row_store_clear(RowStore *store);

#endif
