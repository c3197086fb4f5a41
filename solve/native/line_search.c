#include "solve/native/line_search.h"

#include "solve/native/lookahead.h"

#include <stdlib.h>

enum { STEPS_PER_PROBE = 20, SUBTREES_PER_LINE = 64 };

void search_covers(const Box *box, const LineState *node, Placer *placer) {
  Expansion expansion;
  expand_node(box, node, &expansion);
  if (!effort_spend(&placer->effort, (int64_t)STEPS_PER_PROBE * expansion.probes))
    return;
  if (expansion.kind == NODE_COVER)
    place_queens(placer, &box->shape, &expansion.children[0]);
  for (int32_t i = 0; expansion.kind == NODE_SPLIT && i < 2 && !effort_exhausted(&placer->effort);
       i++)
    search_covers(box, &expansion.children[i], placer);
}

typedef struct {
  LineState node;
  const Shape *shape;
  bool is_cover;
} Subtree;

typedef ARRAY_OF(Subtree) SubtreeList;

typedef struct {
  Run *run;
  SubtreeList subtrees;
  Expansion *expansions;
} Forest;

static bool expand_root(void *context, size_t task, int32_t worker) {
  (void)worker;
  const Forest *forest = context;
  const Subtree *subtree = &forest->subtrees.items[task];
  const Box box = box_of_shape(subtree->shape);
  if (subtree->is_cover)
    forest->expansions[task] = (Expansion){.kind = NODE_COVER, .children = {subtree->node}};
  else
    expand_node(&box, &subtree->node, &forest->expansions[task]);
  return !run_poll(forest->run);
}

/* Replaces each subtree by its children. Returns whether any had two. */
static bool deepen(Forest *forest) {
  Run *run = forest->run;
  const SubtreeList parents = forest->subtrees;
  SubtreeList children = {0};
  bool split = false;
  forest->expansions = run_allocate(run, parents.count, sizeof(Expansion));
  if (forest->expansions)
    pool_run(run->options.threads, parents.count, expand_root, forest);
  for (size_t i = 0; forest->expansions && i < parents.count && !run_stopped(run); i++) {
    const Expansion *expansion = &forest->expansions[i];
    split |= expansion->kind == NODE_SPLIT;
    for (int32_t j = 0; j < (int32_t)expansion->kind; j++) {
      const Subtree child = {expansion->children[j], parents.items[i].shape,
                             expansion->kind == NODE_COVER};
      if (!ARRAY_PUSH(&children, child, NULL))
        run_fail_memory(run);
    }
  }
  free(forest->expansions);
  free(parents.items);
  forest->subtrees = children;
  return split && !run_stopped(run);
}

static void search_subtree(void *context, size_t task, int32_t worker) {
  (void)worker;
  const Forest *forest = context;
  const Subtree *subtree = &forest->subtrees.items[task];
  const Box box = box_of_shape(subtree->shape);
  Placer placer = placer_start(forest->run);
  search_covers(&box, &subtree->node, &placer);
  placer_end(&placer);
}

void line_search(Run *run, int32_t size) {
  ShapeList shapes = {0};
  Forest forest = {.run = run};
  if (!shapes_list(run->problem, size, 1, &shapes, NULL))
    run_fail_memory(run);
  for (size_t i = 0; i < shapes.count; i++) {
    const Box box = box_of_shape(&shapes.items[i]);
    if (!ARRAY_PUSH(&forest.subtrees, ((Subtree){box_root(&box), &shapes.items[i], false}), NULL))
      run_fail_memory(run);
  }
  const size_t enough = (size_t)SUBTREES_PER_LINE * (size_t)problem_short_side(run->problem);
  while (deepen(&forest) && forest.subtrees.count < enough)
    continue;
  run_tasks_shuffled(run, size, forest.subtrees.count, search_subtree, &forest);
  free(forest.subtrees.items);
  free(shapes.items);
}
