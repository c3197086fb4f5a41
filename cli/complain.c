#include "cli/cli.h"

#include <stdarg.h>

ExitCode complain(const char *format, ...) {
  char line[2 * QUEENS_MESSAGE_SIZE];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  /* It quotes the user's words, which must not break the line or steer the terminal. */
  for (char *c = line; *c; c++)
    if ((unsigned char)*c < ' ')
      *c = '?';
  fprintf(stderr, "queens: %s\n", line);
  return EXIT_USAGE;
}

ExitCode complain_of(const queens_error *error) {
  complain("%s", error->message);
  if (error->code == QUEENS_ERROR_STOPPED)
    return EXIT_UNSETTLED;
  return error->code == QUEENS_ERROR_INTERNAL ? EXIT_WRONG : EXIT_USAGE;
}

bool expect_operands(const Arguments *arguments, int32_t least, int32_t most) {
  const Command *command = arguments->command;
  if (arguments->operand_count < least)
    complain("`%s` needs %s, as in: %s", command->name, command->operands, command->example);
  else if (arguments->operand_count > most)
    complain("unexpected argument '%s'; `%s` takes %s", arguments->operands[most], command->name,
             command->operands);
  return arguments->operand_count >= least && arguments->operand_count <= most;
}
