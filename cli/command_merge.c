#include "cli/monitor.h"
#include "cli/present.h"
#include "cli/problem.h"
#include "cli/schedulers.h"

#include <stdlib.h>

typedef struct {
  Presenter presenter;
  Monitor monitor;
  json_t *missing;
} Front;

static bool show_board(const queens_board *board, void *context) {
  Front *front = context;
  monitor_clear_line(&front->monitor);
  return present_listed_board(board, &front->presenter);
}

static void note_missing(int32_t job, const char *reason, void *context) {
  Front *front = context;
  monitor_clear_line(&front->monitor);
  json_array_append_new(front->missing, json_integer(job));
  if (reason)
    complain("job %d must run again: %s", job, reason);
}

static json_int_t job_at(const json_t *jobs, size_t index) {
  return json_integer_value(json_array_get(jobs, index));
}

/* As ranges, the way that Slurm writes them. */
static void say_missing(const Front *front, const queens_plan *plan, const char *directory) {
  FILE *words = front->presenter.words;
  const json_t *jobs = front->missing;
  fprintf(words, "%zu of %d jobs missing: ", json_array_size(jobs), queens_plan_jobs(plan));
  for (size_t first = 0, last = 0; first < json_array_size(jobs); first = ++last) {
    while (job_at(jobs, last + 1) == job_at(jobs, last) + 1)
      last++;
    fprintf(words, "%s%" JSON_INTEGER_FORMAT, first > 0 ? "," : "", job_at(jobs, first));
    if (last > first)
      fprintf(words, "-%" JSON_INTEGER_FORMAT, job_at(jobs, last));
  }
  char *command = shell_command("queens work", directory);
  fprintf(words, "\nTo run them: %s\n", command ? command : "");
  free(command);
}

static void present_merged(Front *front, const queens_plan *plan, const queens_result *result,
                           const char *directory) {
  static const ResultKind kinds[] = {[QUEENS_GOAL_SOLVE] = ONE_ANSWER,
                                     [QUEENS_GOAL_COUNT] = COUNT_SUMMARY,
                                     [QUEENS_GOAL_LIST] = LIST_SUMMARY,
                                     [QUEENS_GOAL_PROVE] = ONE_ANSWER,
                                     [QUEENS_GOAL_PROVE_ALL] = COUNT_SUMMARY};
  Presenter *presenter = &front->presenter;
  const queens_goal goal = queens_plan_goal(plan);
  const bool is_incomplete = json_array_size(front->missing) > 0;
  json_t *extra =
      json_pack("{s:i, s:O}", "jobs", queens_plan_jobs(plan), "missing", front->missing);
  if (is_incomplete && !presenter->json)
    say_missing(front, plan, directory);
  const ResultKind kind = is_incomplete ? ONE_ANSWER : kinds[goal];
  if (goal >= QUEENS_GOAL_PROVE)
    present_proved(presenter, result, kind, directory, extra);
  else
    present_result(presenter, result, kind, extra);
}

static ExitCode merge_and_present(const Arguments *arguments, const queens_plan *plan,
                                  Front *front) {
  if (!monitor_start(&front->monitor, arguments))
    return EXIT_USAGE;
  const bool lists = queens_plan_goal(plan) == QUEENS_GOAL_LIST && front->presenter.shows_boards;
  queens_error error;
  queens_result *result = queens_merge(plan, front->monitor.options, lists ? show_board : NULL,
                                       note_missing, front, &error);
  monitor_end(&front->monitor);
  if (!result)
    return complain_of(&error);
  present_merged(front, plan, result, arguments->operands[0]);
  const ExitCode code = exit_code_of(result);
  queens_result_free(result);
  return code;
}

static ExitCode merge(const Arguments *arguments, const queens_plan *plan) {
  Front front = {.missing = json_array()};
  ExitCode code = EXIT_USAGE;
  if (presenter_start(&front.presenter, arguments, queens_plan_problem(plan)))
    code = presenter_end(&front.presenter, merge_and_present(arguments, plan, &front));
  json_decref(front.missing);
  return code;
}

ExitCode command_merge(const Arguments *arguments) {
  return with_plan(arguments, merge);
}
