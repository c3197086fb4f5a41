/* The cross-check as text, printed from its JSON so that the two cannot differ. */
#ifndef CLI_CROSSCHECK_TABLE_H
#define CLI_CROSSCHECK_TABLE_H

#include "cli/json.h"

void print_table_heading(void);
void print_table_rows(const json_t *report);

#endif
