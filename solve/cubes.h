/* Splits an enumeration by where a board's first queens stand, row by row.
 *
 * The cubes are disjoint, and each canonical board of the size lies in one. A cube leaves out
 * every square that a symmetry takes to before its first queen: a board with a queen there has a
 * smaller image. */
#ifndef SOLVE_CUBES_H
#define SOLVE_CUBES_H

#include "encode/sink.h"
#include "solve/search.h"

enum { MAX_CUBE_QUEENS = 4 };

typedef struct {
  int32_t count;
  queens_square queens[MAX_CUBE_QUEENS];
} Cube;

/* A Search's `split`: cubes of `depth` queens, or of more if the jobs need that. */
void cubes_split(Run *run, int32_t size, int32_t depth, int32_t jobs, TaskList *tasks);

/* Returns false after failing the run. */
bool cube_of_task(Run *run, const char *task, Cube *cube);

/* Whether a board in the cube can have a further queen on the square. */
bool cube_allows(const Run *run, const Cube *cube, queens_square square);

/* Sends the cube as unit clauses. */
void cube_emit(const Run *run, const Cube *cube, Sink *sink);

#endif
