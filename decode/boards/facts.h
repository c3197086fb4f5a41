/* ASP facts, such as num(1..8) or queen(2,1). */
#ifndef DECODE_BOARDS_FACTS_H
#define DECODE_BOARDS_FACTS_H

#include "decode/scan.h"

typedef struct {
  Span name;
  int32_t arity;
  int64_t terms[2]; /* a range stands for its upper end */
} Fact;

/* Also takes the full stop or comma after it. */
static inline bool take_fact(Span *span, Fact *fact) {
  Span rest = *span;
  *fact = (Fact){.name = take_word(&rest)};
  if (span_length(fact->name) == 0 || !is_letter(*fact->name.start) || !take_text(&rest, "("))
    return false;
  do {
    int64_t *term = &fact->terms[fact->arity++];
    if (!take_integer(&rest, term))
      return false;
    if (take_text(&rest, "..") && !take_integer(&rest, term))
      *term = take_text(&rest, "n") ? 0 : -1;
  } while (fact->arity < 2 && take_text(&rest, ","));
  if (!take_text(&rest, ")"))
    return false;
  skip_any(&rest, " \t.,");
  *span = rest;
  return true;
}

static inline bool fact_is_queen(const Fact *fact) {
  return fact->arity == 2 && (span_is(fact->name, "queen") || span_is(fact->name, "queens") ||
                              span_is(fact->name, "q"));
}

static inline bool fact_gives_size(const Fact *fact) {
  return fact->arity == 1 && fact->terms[0] >= 0 && fact->terms[0] <= INT32_MAX &&
         (span_is(fact->name, "num") || span_is(fact->name, "n") || span_is(fact->name, "size"));
}

#endif
