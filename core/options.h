#ifndef CORE_OPTIONS_H
#define CORE_OPTIONS_H

#include "queens.h"

/* Zero is the default for every field. */
struct queens_options {
  queens_engine engine;
  int32_t threads;
  double time_limit;
  uint64_t limit;
  bool unique, bounds_only;
  queens_progress_callback progress;
  void *progress_context;
  queens_interrupt_callback interrupt;
  void *interrupt_context;
};

#endif
