/* solve, list and count */
#include "cli/monitor.h"
#include "cli/present.h"
#include "cli/problem.h"

typedef struct {
  Presenter presenter;
  Monitor monitor;
} Front;

static bool show_board(const queens_board *board, void *context) {
  Front *front = context;
  monitor_clear_line(&front->monitor);
  return present_listed_board(board, &front->presenter);
}

static ExitCode search(const Arguments *arguments, Front *front, ResultKind kind) {
  if (!monitor_start(&front->monitor, arguments))
    return EXIT_USAGE;
  const queens_problem *problem = front->presenter.problem;
  const queens_options *options = front->monitor.options;
  queens_error error;
  queens_result *result = NULL;
  if (kind == ONE_ANSWER)
    result = queens_solve(problem, options, &error);
  else if (kind == LIST_SUMMARY && front->presenter.shows_boards)
    result = queens_list(problem, options, show_board, front, &error);
  else
    result = queens_count(problem, options, &error);
  monitor_end(&front->monitor);
  if (!result)
    return complain_of(&error);
  present_result(&front->presenter, result, kind, NULL);
  const ExitCode code = exit_code_of(result);
  queens_result_free(result);
  return code;
}

static ExitCode run(const Arguments *arguments, ResultKind kind) {
  queens_problem *problem = problem_from_operands(arguments, 0);
  Front front;
  ExitCode code = EXIT_USAGE;
  if (problem && presenter_start(&front.presenter, arguments, problem))
    code = presenter_end(&front.presenter, search(arguments, &front, kind));
  queens_problem_free(problem);
  return code;
}

ExitCode command_solve(const Arguments *arguments) {
  return run(arguments, ONE_ANSWER);
}

ExitCode command_list(const Arguments *arguments) {
  return run(arguments, LIST_SUMMARY);
}

ExitCode command_count(const Arguments *arguments) {
  return run(arguments, COUNT_SUMMARY);
}
