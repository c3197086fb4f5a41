#include "solve/sat/tracer.h"

#include <cadical.hpp>
#include <new>

struct Tracer final : CaDiCaL::Terminator {
  int (*should_stop)(void *) = nullptr;
  void *context = nullptr;
  CaDiCaL::Solver solver;

  bool terminate() override {
    return should_stop(context) != 0;
  }
};

Tracer *tracer_new(int (*should_stop)(void *), void *context) {
  Tracer *tracer = new Tracer;
  tracer->should_stop = should_stop;
  tracer->context = context;
  tracer->solver.connect_terminator(tracer);
  return tracer;
}

void tracer_set_option(Tracer *tracer, const char *name, int value) {
  tracer->solver.set(name, value);
}

void tracer_start_proof(Tracer *tracer, FILE *proof) {
  tracer->solver.trace_proof(proof, "<proof>");
}

void tracer_add(Tracer *tracer, int literal) {
  tracer->solver.add(literal);
}

void tracer_freeze(Tracer *tracer, int variable) {
  tracer->solver.freeze(variable);
}

int tracer_solve(Tracer *tracer) {
  return tracer->solver.solve();
}

int tracer_value(Tracer *tracer, int variable) {
  return tracer->solver.val(variable);
}

void tracer_free(Tracer *tracer) {
  delete tracer;
}

bool call_within_memory(void (*call)(void *), void *context) {
  try {
    call(context);
    return true;
  } catch (const std::bad_alloc &) {
    return false;
  }
}
