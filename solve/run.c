#include "solve/run.h"

#include "core/random.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const double progress_interval = 0.25;

void run_start(Run *run, const queens_problem *problem, const queens_options *options) {
  *run = (Run){.problem = problem,
               .options = options ? *options : (queens_options){0},
               .rules = rules_of_problem(problem),
               .group = symmetry_group(problem),
               .path = cpu_path(),
               .started = monotonic_seconds(),
               .shows_bounds = problem_minimises(problem),
               .sizes = problem_sizes(problem),
               .stage = {.queens = QUEENS_UNSET}};
  pthread_mutex_init(&run->lock, NULL);
  run->next_progress = run->started + progress_interval;
  if (run->options.threads <= 0)
    run->options.threads = pool_available_cores();
  run->options.threads = min32(run->options.threads, QUEENS_MAX_THREADS);
}

void run_end(Run *run) {
  queens_board_free(run->best);
  board_set_clear(&run->tally.canonical_forms);
  pthread_mutex_destroy(&run->lock);
}

static void report_progress(Run *run, double now) {
  if (pthread_mutex_trylock(&run->lock) != 0)
    return;
  run->next_progress = now + progress_interval;
  const Stage *stage = &run->stage;
  const double fraction = stage->total > 0 ? (double)stage->done / (double)stage->total : 0;
  const bool has_bounds = run->shows_bounds;
  const queens_progress progress = {
      .seconds = now - run->started,
      .fraction = fraction,
      .seconds_left = fraction > 0 ? (now - stage->started) * (1 / fraction - 1) : QUEENS_UNSET,
      .queens = stage->queens,
      .lower = has_bounds ? run->sizes.least : QUEENS_UNSET,
      .upper = has_bounds && run->best ? (int64_t)run->best->count : QUEENS_UNSET,
      .count = run->tally.count};
  run->options.progress(&progress, run->options.progress_context);
  pthread_mutex_unlock(&run->lock);
}

bool run_poll(Run *run) {
  if (run_stopped(run))
    return true;
  const queens_options *options = &run->options;
  const double now = monotonic_seconds();
  if ((options->time_limit > 0 && now - run->started >= options->time_limit) ||
      (options->interrupt && options->interrupt(options->interrupt_context)))
    run->stop |= STOP_INTERRUPTED;
  else if (options->progress && now >= run->next_progress)
    report_progress(run, now);
  return run_stopped(run);
}

void run_fail(Run *run, const queens_error *error) {
  if (!(atomic_fetch_or(&run->stop, STOP_FAILED) & STOP_FAILED))
    run->error = *error;
}

void run_fail_memory(Run *run) {
  queens_error error;
  (void)FAIL_MEMORY(&error);
  run_fail(run, &error);
}

void run_fail_internal(Run *run, const char *format, ...) {
  char cause[QUEENS_MESSAGE_SIZE];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(cause, sizeof cause, format, arguments);
  va_end(arguments);
  queens_error error;
  error_set(&error, QUEENS_ERROR_INTERNAL, "internal error, please report it: %s", cause);
  run_fail(run, &error);
}

bool run_succeeded(const Run *run, queens_error *error) {
  return !(run->stop & STOP_FAILED) || FAIL(error, run->error.code, "%s", run->error.message);
}

static bool poll_outer(void *run) {
  return run_poll(run);
}

queens_options run_inner_options(Run *run, int32_t threads) {
  return (queens_options){.threads = threads, .interrupt = poll_outer, .interrupt_context = run};
}

void *run_allocate(Run *run, size_t count, size_t size) {
  void *memory = allocate(count, size, NULL);
  if (!memory)
    run_fail_memory(run);
  return memory;
}

void run_raise_lower(Run *run, int64_t least, const char *evidence) {
  pthread_mutex_lock(&run->lock);
  if (least > run->sizes.least) {
    run->sizes.least = least;
    snprintf(run->evidence, sizeof run->evidence, "%s", evidence);
  }
  pthread_mutex_unlock(&run->lock);
}

int64_t run_largest_wanted(Run *run) {
  pthread_mutex_lock(&run->lock);
  int64_t largest = run->sizes.most;
  if (run->best)
    largest = problem_minimises(run->problem) ? (int64_t)run->best->count - 1 : -1;
  pthread_mutex_unlock(&run->lock);
  return largest;
}

bool is_settled(Run *run) {
  return run->sizes.least > run_largest_wanted(run);
}

typedef struct {
  Run *run;
  RunTask task;
  void *context;
  const int32_t *order; /* NULL for 0, 1, 2, ... */
} Tasks;

static bool run_one_task(void *context, size_t position, int32_t worker) {
  const Tasks *tasks = context;
  Run *run = tasks->run;
  if (run_poll(run))
    return false;
  tasks->task(tasks->context, tasks->order ? (size_t)tasks->order[position] : position, worker);
  pthread_mutex_lock(&run->lock);
  run->stage.done++;
  pthread_mutex_unlock(&run->lock);
  return true;
}

static void run_stage(Tasks *tasks, int64_t queens, size_t count) {
  Run *run = tasks->run;
  run->stage = (Stage){.queens = queens, .started = monotonic_seconds(), .total = count};
  pool_run(run->options.threads, count, run_one_task, tasks);
  run->stage = (Stage){.queens = QUEENS_UNSET};
}

void run_tasks(Run *run, int64_t queens, size_t count, RunTask task, void *context) {
  run_stage(&(Tasks){run, task, context, NULL}, queens, count);
}

void run_tasks_shuffled(Run *run, int64_t queens, size_t count, RunTask task, void *context) {
  int32_t *order = run_allocate(run, count, sizeof *order);
  if (!order)
    return;
  random_permutation(&(Random){0}, order, 0, (int32_t)count);
  run_stage(&(Tasks){run, task, context, order}, queens, count);
  free(order);
}

void run_ascend(Run *run, SizeSearch search) {
  while (!is_settled(run) && !run_stopped(run)) {
    const char *evidence = search(run, (int32_t)run->sizes.least);
    if (!run_stopped(run))
      run_raise_lower(run, run->sizes.least + 1, evidence);
  }
}
