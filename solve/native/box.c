#include "solve/native/box.h"

/* Larger than any cost. Only a square box has an identity for its horizontal sides. */
enum { NO_BUDGET = 1 << 16 };

Box box_of_shape(const Shape *shape) {
  const int32_t w = shape->width;
  const int32_t h = shape->height;
  return (Box){.shape = *shape,
               .rows_to_empty = shape->rows - shape->queens,
               .columns_to_empty = shape->columns - shape->queens,
               .border_budget = (int32_t)border_waste(shape->rows, shape->columns, shape->queens),
               .vertical_budget = side_waste(shape->rows, shape->queens),
               .horizontal_budget = w == h ? side_waste(shape->columns, shape->queens) : NO_BUDGET,
               .all_rows = bits_through(h),
               .all_columns = bits_through(w),
               .inner_columns = bits_through(w - 1) - 1,
               .corner_rows = UINT64_C(1) << h | 1,
               .all_diagonals = wide_bit(w + h + 1) - 1,
               .corner_only = wide_bit(w + h) | 1,
               .between_sides = w > h ? wide_bit(w) - wide_bit(h + 1) : 0,
               .main_diagonal = w == h ? wide_bit(h) : 0};
}

LineState box_root(const Box *box) {
  return (LineState){
      .empty = {.rows = box->corner_rows, .columns = box->all_columns & ~box->inner_columns}};
}
