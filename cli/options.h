#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/cli.h"

/* argv[0] is the command's name. Complains if it returns false. Free `given` either way. */
bool parse_arguments(const Command *command, int argc, char **argv, Arguments *arguments);

void print_command_help(const Command *command);

const char *option_name(int32_t id);

#endif
