/* Nested lists as JSON, Python, Essence and MiniZinc write them. No JSON library serves here: the
 * brackets may be round, commas may trail or be missing, and comments may stand anywhere. */
#ifndef DECODE_BOARDS_LITERAL_H
#define DECODE_BOARDS_LITERAL_H

#include "decode/text.h"

typedef enum { LITERAL_INTEGER, LITERAL_TEXT, LITERAL_LIST } LiteralKind;

/* A list's items follow it in memory. */
typedef struct {
  LiteralKind kind;
  int32_t line;
  int32_t count; /* of a list's items */
  int32_t size;  /* this node and all below it */
  Span key;      /* in an object; otherwise empty */
  union {
    int64_t integer;
    Span text;
  };
} Literal;

typedef ARRAY_OF(Literal) LiteralTree;

/* A place in a document. */
typedef struct {
  const Document *document;
  Span rest;
  int32_t line;
} Cursor;

/* Appends one value to the tree, under the key, and moves past it. */
bool literal_parse(Cursor *cursor, Span key, LiteralTree *tree);

#define FOR_EACH_ITEM(item, list)                                                                  \
  for (const Literal *item = (list) + 1; item < (list) + (list)->size; item += item->size)

/* The item under that key, or NULL. */
const Literal *literal_member(const Literal *list, const char *key);
bool literal_is_list_of(const Literal *list, LiteralKind kind);
bool literal_is_pair(const Literal *literal);

#endif
