/* Comparisons. Each adds what it finds to a JSON list of {"reason", "board"}. */
#ifndef CLI_CROSSCHECK_COMPARE_H
#define CLI_CROSSCHECK_COMPARE_H

#include "cli/crosscheck/entry.h"
#include "cli/json.h"
#include "cli/published.h"

/* Even an entry that ran out of time can contradict another, by a bound or a board. */
void compare_entries(const Entry *entries, int32_t count, json_t *disagreements);

void compare_published(const Entry *entries, int32_t count, const Published *published,
                       json_t *disagreements);

/* Compares the file of --against with a complete list. Returns its figures, or NULL after
 * complaining. */
json_t *compare_file(const Arguments *arguments, const queens_problem *problem, const Entry *ours,
                     json_t *disagreements);

#endif
