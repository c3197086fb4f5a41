#include "cli/crosscheck/compare.h"
#include "cli/crosscheck/table.h"
#include "cli/monitor.h"
#include "cli/problem.h"
#include "cli/values.h"

#include <string.h>

enum { MAX_SOLVERS = 4, MAX_ENTRIES = MAX_SOLVERS + 4, MAX_RANGE = 1000 };
static const double default_seconds = 10;

typedef struct {
  const Arguments *arguments;
  Monitor monitor;
  double seconds; /* for each engine on each board */
  json_t *reports;
  ExitCode code;
} Crosscheck;

static json_t *json_of_entries(const Entry *entries, int32_t count) {
  static const char *const outcomes[] = {"finished", "out of time", "not run", "wrong"};
  json_t *list = json_array();
  for (const Entry *entry = entries; entry < entries + count; entry++)
    json_array_append_new(
        list,
        json_pack("{s:s, s:s, s:f, s:b, s:o, s:o, s:o, s:o, s:o}", "engine", entry->name, "outcome",
                  outcomes[entry->ending], "seconds", entry->seconds, "none", entry->says_none,
                  "lower", json_of_number(entry->lower), "upper", json_of_number(entry->upper),
                  "count", json_of_number(entry->count), "classes", json_of_number(entry->classes),
                  "note", json_of_text(entry->note[0] ? entry->note : NULL)));
  return list;
}

static Published published_for(const queens_problem *problem) {
  const bool is_plain =
      queens_problem_size_rule(problem) == QUEENS_SIZE_DEFAULT &&
      queens_problem_placed_count(problem) + queens_problem_blocked_count(problem) == 0;
  return is_plain ? published_values(queens_problem_kind(problem), queens_problem_rows(problem),
                                     queens_problem_columns(problem))
                  : NOTHING_PUBLISHED;
}

static json_t *json_of_published(const Published *published) {
  return !published->source
             ? json_null()
             : json_pack("{s:o, s:o, s:o, s:s}", "minimum", json_of_number(published->minimum),
                         "count", json_of_number(published->count), "classes",
                         json_of_number(published->classes), "source", published->source);
}

static bool judge(Crosscheck *check, const queens_problem *problem, const Entry *entries,
                  int32_t count) {
  const Published published = published_for(problem);
  const Entry *complete = NULL;
  int32_t finished = 0;
  for (int32_t i = count - 1; i >= 0; i--) {
    finished += entries[i].ending == FINISHED;
    complete = entries[i].count != QUEENS_UNSET ? &entries[i] : complete;
  }
  json_t *disagreements = json_array();
  compare_entries(entries, count, disagreements);
  compare_published(entries, count, &published, disagreements);
  const bool has_file = option(check->arguments, OPTION_AGAINST);
  json_t *file = has_file && complete
                     ? compare_file(check->arguments, problem, complete, disagreements)
                     : json_null();
  const bool disagrees = json_array_size(disagreements) > 0;
  const bool settled = finished >= 2 && (complete || !has_file);
  check->code = disagrees                                  ? EXIT_WRONG
                : check->code == EXIT_ANSWERED && !settled ? EXIT_UNSETTLED
                                                           : check->code;
  json_t *report =
      json_pack("{s:i, s:i, s:s, s:i, s:o, s:o, s:o, s:o}", "rows", queens_problem_rows(problem),
                "columns", queens_problem_columns(problem), "verdict",
                disagrees ? "disagreement"
                : settled ? "agreement"
                          : "not settled",
                "finished", finished, "engines", json_of_entries(entries, count), "published",
                json_of_published(&published), "against", file, "disagreements", disagreements);
  if (file && !report)
    complain("out of memory");
  monitor_clear_line(&check->monitor);
  if (report && !option(check->arguments, OPTION_JSON)) {
    if (json_array_size(check->reports) == 0)
      print_table_heading();
    print_table_rows(report);
  }
  return json_array_append_new(check->reports, report) == 0;
}

static bool check_board(Crosscheck *check, const char *size) {
  const Arguments *arguments = check->arguments;
  queens_problem *problem = problem_from_words(arguments, arguments->operands[0], size);
  Entry entries[MAX_ENTRIES];
  int32_t count = 0;
  bool ran = problem;
  for (int32_t i = 0; ran && i < arguments->given_count; i++) {
    static const char *const names[MAX_SOLVERS] = {"solver", "solver-2", "solver-3", "solver-4"};
    if (arguments->given[i].id != OPTION_SOLVER)
      continue;
    ran = entry_start(&entries[count], names[count], problem) &&
          run_outside_solver(&entries[count], arguments->given[i].text, arguments, problem,
                             check->seconds);
    count++;
  }
  for (queens_engine engine = QUEENS_ENGINE_NATIVE; ran && engine <= QUEENS_ENGINE_REFERENCE;
       engine++) {
    Entry *entry = &entries[count++];
    ran = entry_start(entry, queens_engine_name(engine), problem) &&
          run_engine(entry, problem, check->monitor.options, engine,
                     !option(arguments, OPTION_MINIMUM_ONLY));
  }
  ran = ran && judge(check, problem, entries, count);
  for (int32_t i = 0; i < count; i++)
    queens_collection_free(entries[i].boards);
  queens_problem_free(problem);
  return ran;
}

static bool check_boards(Crosscheck *check, const char *sizes) {
  const char *dots = sizes ? strstr(sizes, "..") : NULL;
  if (!dots)
    return check_board(check, sizes);
  char text[32];
  int64_t first = 0;
  int64_t last = 0;
  snprintf(text, sizeof text, "%.*s", (int)(dots - sizes), sizes);
  if (!parse_integer("the start of the range", text, 1, INT32_MAX - MAX_RANGE, &first) ||
      !parse_integer("the end of the range", dots + 2, first, first + MAX_RANGE, &last))
    return false;
  for (int32_t side = (int32_t)first; side <= last; side++) {
    snprintf(text, sizeof text, "%d", side);
    if (!check_board(check, text))
      return false;
    if (user_interrupted()) {
      check->code = check->code == EXIT_WRONG ? EXIT_WRONG : EXIT_UNSETTLED;
      break;
    }
  }
  return true;
}

static bool options_agree(const Arguments *arguments) {
  int32_t solvers = 0;
  bool names_instance = true;
  for (int32_t i = 0; i < arguments->given_count; i++)
    if (arguments->given[i].id == OPTION_SOLVER) {
      solvers++;
      names_instance &= strstr(arguments->given[i].text, "{}") != NULL;
    }
  if (!names_instance)
    complain("--solver needs {} where the instance goes, as in 'cadical {}'");
  else if (solvers > MAX_SOLVERS)
    complain("--solver can be given at most %d times", MAX_SOLVERS);
  else if (option(arguments, OPTION_AGAINST) && option(arguments, OPTION_MINIMUM_ONLY))
    complain("--against compares lists, which --minimum-only leaves out; give one of them");
  else
    return expect_operands(arguments, option(arguments, OPTION_FROM) ? 1 : 2, 2);
  return false;
}

ExitCode command_crosscheck(const Arguments *arguments) {
  const Given *time_limit = option(arguments, OPTION_TIME_LIMIT);
  Crosscheck check = {.arguments = arguments,
                      .seconds = time_limit ? time_limit->seconds : default_seconds};
  if (!options_agree(arguments) || !monitor_start(&check.monitor, arguments))
    return EXIT_USAGE;
  queens_options_set_time_limit(check.monitor.options, check.seconds);
  check.reports = json_array();
  bool ran = check_boards(&check, arguments->operand_count > 1 ? arguments->operands[1] : NULL);
  monitor_end(&check.monitor);
  if (ran && option(arguments, OPTION_JSON))
    ran = print_json(json_pack("{s:s, s:s, s:O}", "problem", arguments->operands[0], "verdict",
                               check.code == EXIT_WRONG      ? "disagreement"
                               : check.code == EXIT_ANSWERED ? "agreement"
                                                             : "not settled",
                               "boards", check.reports));
  json_decref(check.reports);
  return ran ? check.code : EXIT_USAGE;
}
