#ifndef SOLVE_CERTIFICATE_EXPORT_H
#define SOLVE_CERTIFICATE_EXPORT_H

#include "solve/certificate/cases.h"

/* Writes NAME.cnf and NAME.drat for an outside checker. */
bool export_case(const Assertion *assertion, const Case *which, const PatternList *patterns,
                 const char *proof_path, const char *directory, queens_error *error);

#endif
