#include "encode/row_store.h"

#include <stdlib.h>
#include <string.h>

static bool keep_row(Sink *sink, const Row *row) {
  RowStore *store = (RowStore *)sink;
  const StoredRow stored = {store->literals.count, row->count, row->least, row->most};
  const size_t end = stored.start + (size_t)row->count;
  if (!ARRAY_RESERVE(&store->literals, end + 1, store->error) ||
      !ARRAY_PUSH(&store->rows, stored, store->error)) {
    store->failed = true;
    return false;
  }
  memcpy(store->literals.items + stored.start, row->literals, (size_t)row->count * sizeof(int32_t));
  store->literals.count = end;
  return true;
}

RowStore row_store_start(queens_error *error) {
  return (RowStore){.sink = {keep_row}, .error = error};
}

Row row_store_row(const RowStore *store, size_t index) {
  const StoredRow *stored = &store->rows.items[index];
  return (Row){store->literals.items + stored->start, stored->count, stored->least, stored->most};
}

void row_store_replay(const RowStore *store, Sink *sink) {
  for (size_t i = 0; i < store->rows.count; i++) {
    const Row row = row_store_row(store, i);
    if (!sink->add(sink, &row))
      return;
  }
}

void row_store_clear(RowStore *store) {
  free(store->literals.items);
  free(store->rows.items);
  *store = row_store_start(store->error);
}
