#include "solve/search.h"

#include "core/random.h"

#include <stdarg.h>
#include <stdlib.h>

typedef struct {
  Run *run;
  const Search *search;
  int32_t size;
  const TaskList *tasks;
} Batch;

static void work_on(void *context, size_t task, int32_t worker) {
  (void)worker;
  const Batch *batch = context;
  batch->search->work(batch->run, batch->size, batch->tasks->items[task].text);
}

void search_run_tasks(Run *run, const Search *search, int32_t size, const TaskList *tasks) {
  run_tasks(run, size, tasks->count, work_on, &(Batch){run, search, size, tasks});
}

const char *search_run(Run *run, const Search *search, int32_t size) {
  TaskList tasks = {0};
  search->split(run, size, 0, &tasks);
  search_run_tasks(run, search, size, &tasks);
  tasks_clear(&tasks);
  return search->evidence;
}

void task_add(Run *run, TaskList *tasks, double weight, const char *format, ...) {
  Task task = {.weight = weight};
  va_list arguments;
  va_start(arguments, format);
  if (vasprintf(&task.text, format, arguments) < 0)
    task.text = NULL;
  va_end(arguments);
  if (!task.text || !ARRAY_PUSH(tasks, task, NULL)) {
    free(task.text);
    run_fail_memory(run);
  }
}

void tasks_shuffle(TaskList *tasks) {
  Random random = {0};
  for (size_t i = tasks->count; i > 1; i--) {
    const size_t j = random_next(&random) % i;
    const Task task = tasks->items[i - 1];
    tasks->items[i - 1] = tasks->items[j];
    tasks->items[j] = task;
  }
}

void tasks_clear(TaskList *tasks) {
  for (size_t i = 0; i < tasks->count; i++)
    free(tasks->items[i].text);
  free(tasks->items);
  *tasks = (TaskList){0};
}

void task_reject(Run *run) {
  queens_error error;
  error_set(&error, QUEENS_ERROR_INPUT,
            "a task of the plan does not fit its problem; run `queens split` again");
  run_fail(run, &error);
}

int32_t task_take_number(Run *run, const char **text, int32_t least, int32_t most) {
  char *end = NULL;
  const long number = strtol(*text, &end, 10);
  if (end == *text || number < least || number > most) {
    task_reject(run);
    return least;
  }
  *text = end;
  return (int32_t)number;
}
