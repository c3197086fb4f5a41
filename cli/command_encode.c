#include "cli/options.h"
#include "cli/problem.h"

#include <string.h>

static int64_t target_of_name(const char *path) {
  for (int32_t target = 0; queens_target_name((queens_target)target); target++)
    for (int32_t compressed = 0; compressed < 2; compressed++) {
      char ending[16];
      const size_t length =
          (size_t)snprintf(ending, sizeof ending, ".%s%s",
                           queens_target_name((queens_target)target), compressed ? ".gz" : "");
      if (strlen(path) >= length && strcmp(path + strlen(path) - length, ending) == 0)
        return target;
    }
  return QUEENS_UNSET;
}

static void note_if_idle(const Arguments *arguments, OptionId id, bool is_idle, const char *where) {
  if (is_idle && option(arguments, id))
    complain("note: --%s has no effect on %s", option_name((int32_t)id), where);
}

static void apply_options(const Arguments *arguments, queens_encoding *encoding) {
  for (int32_t i = 0; i < arguments->given_count; i++) {
    const Given *given = &arguments->given[i];
    if (given->id == OPTION_MODEL)
      queens_encoding_set_model(encoding, (queens_model)given->number);
    else if (given->id == OPTION_AMO)
      queens_encoding_set_amo(encoding, (queens_amo)given->number);
    else if (given->id == OPTION_CARDINALITY)
      queens_encoding_set_cardinality(encoding, (queens_cardinality)given->number);
    else if (given->id == OPTION_LITERAL_ORDER)
      queens_encoding_set_literal_order(encoding, (queens_literal_order)given->number);
    else if (given->id == OPTION_BREAK_SYMMETRY)
      queens_encoding_set_break_symmetry(encoding, true);
    else if (given->id == OPTION_SHUFFLE)
      queens_encoding_set_shuffle(encoding, (uint64_t)given->number);
  }
}

static ExitCode encode(const Arguments *arguments, const queens_problem *problem) {
  const char *path =
      option(arguments, OPTION_OUTPUT) ? option(arguments, OPTION_OUTPUT)->text : "-";
  const int64_t target = option_number(arguments, OPTION_TO, target_of_name(path));
  if (target == QUEENS_UNSET)
    return complain("`encode` needs a format; add --to cnf, wcnf, opb, lp or mps");
  queens_error error;
  queens_encoding *encoding = queens_encoding_new(&error);
  if (!encoding)
    return complain_of(&error);
  apply_options(arguments, encoding);
  const bool written = queens_encode(problem, encoding, (queens_target)target, path, &error);
  queens_encoding_free(encoding);
  if (!written)
    return complain_of(&error);
  const bool keeps_rows = target != QUEENS_TARGET_CNF && target != QUEENS_TARGET_WCNF;
  note_if_idle(arguments, OPTION_AMO, keeps_rows, "a format that keeps its rows whole");
  note_if_idle(arguments, OPTION_CARDINALITY, keeps_rows, "a format that keeps its rows whole");
  note_if_idle(arguments, OPTION_MODEL, queens_problem_kind(problem) == QUEENS_NQUEENS, "nqueens");
  return EXIT_ANSWERED;
}

ExitCode command_encode(const Arguments *arguments) {
  queens_problem *problem = problem_from_operands(arguments, 0);
  const ExitCode code = problem ? encode(arguments, problem) : EXIT_USAGE;
  queens_problem_free(problem);
  return code;
}
