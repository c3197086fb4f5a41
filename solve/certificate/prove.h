#ifndef SOLVE_CERTIFICATE_PROVE_H
#define SOLVE_CERTIFICATE_PROVE_H

#include "solve/certificate/cases.h"

/* Writes one case's files. The solutions that it meets are reported to the run: in a box all of
 * them, and on the whole board one that the claim does not list. */
void prove_case(Run *run, const Assertion *assertion, const Case *which, const char *directory);

#endif
