#ifndef SOLVE_CERTIFICATE_PROVE_H
#define SOLVE_CERTIFICATE_PROVE_H

#include "solve/certificate/cases.h"

/* Writes one case's files. The solutions that it meets are reported to the run: in a box all of
 * them, and on the whole board one that the claim does not list. A box needs no assertion. */
void prove_case(Run *run, const Assertion *assertion, const Case *which, const char *directory);

/* Writes every case and then the manifest, or if the run stops, nothing. The assertion's boards
 * must be canonical. */
void write_certificate(Run *run, Assertion *assertion, const char *directory);

#endif
