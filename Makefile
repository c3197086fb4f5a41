# make            build build/queens and the library
# make run        install what is missing, build, and solve a board (ARGS='...' overrides)
# make test       install what is missing, build, and run the tests
# make sanitize   the same tests under ASan and UBSan
# make lint       clang-format and clang-tidy; `make format` rewrites the files
# make bench      the speed budgets
# make instances  regenerate instances/
# INSTALL_DEPS=no keeps any target from installing packages.

BUILD ?= build
CFLAGS ?= -O2 -g
ARGS ?= solve domination 26
INSTALL_DEPS ?= yes
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
  -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings $(if $(WERROR),-Werror)
LANGUAGE := -std=c11 -D_GNU_SOURCE -I. -Iinclude
COMPILE = $(CC) $(LANGUAGE) $(CPPFLAGS) -pthread -fPIC -fvisibility=hidden $(CFLAGS) -MMD -MP
LIBRARIES := -lcadical -lstdc++ -lglpk -ljansson -lz -lm -pthread

sources_in = $(sort $(shell find $(1) -name '*.c'))
objects_of = $(patsubst %,$(BUILD)/%.o,$(basename $(1)))
LIBRARY_SOURCES := $(call sources_in,core encode decode verify solve)
CLI_SOURCES := $(call sources_in,cli)
TEST_SOURCES := $(filter-out tests/programs/%,$(call sources_in,tests))
ALL_SOURCES := $(LIBRARY_SOURCES) $(CLI_SOURCES) $(call sources_in,tests)
ALL_HEADERS := $(sort $(shell find include core encode decode verify solve cli tests -name '*.h'))
CXX_SOURCE := solve/sat/tracer.cpp
# Each kernel is compiled once more for each of these instruction sets: see core/cpu.h.
VECTOR_PATHS := $(if $(findstring x86_64,$(shell $(CC) -dumpmachine 2>/dev/null)),avx2 avx512)
FLAGS_avx2 := -DKERNEL_AVX2 -mavx2 -mbmi -mbmi2 -mpopcnt
FLAGS_avx512 := -DKERNEL_AVX512 -mavx512f -mbmi -mbmi2 -mpopcnt
KERNEL_OBJECTS := $(foreach path,$(VECTOR_PATHS), \
  $(patsubst %.c,$(BUILD)/%.$(path).o,$(filter %_kernel.c,$(LIBRARY_SOURCES))))
LIBRARY_OBJECTS := $(call objects_of,$(LIBRARY_SOURCES) $(CXX_SOURCE)) $(KERNEL_OBJECTS)

DEPENDENCIES := CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' INSTALL_DEPS=$(INSTALL_DEPS) scripts/dependencies
IN_PARALLEL = $(MAKE) --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))

.PHONY: all run test sanitize lint format bench instances clean have-dependencies test-programs
.DELETE_ON_ERROR:

all: $(BUILD)/queens $(BUILD)/libqueens.a

have-dependencies:
	@$(DEPENDENCIES) check build

define compile
@mkdir -p $(@D)
@echo "CC $< $(1)"
@$(COMPILE) $(WARNINGS) $(FLAGS_$(1)) -c $< -o $@
endef

$(BUILD)/%.o: %.c Makefile | have-dependencies
	$(call compile,)

$(BUILD)/%.avx2.o: %.c Makefile | have-dependencies
	$(call compile,avx2)

$(BUILD)/%.avx512.o: %.c Makefile | have-dependencies
	$(call compile,avx512)

$(BUILD)/%.o: %.cpp Makefile | have-dependencies
	@mkdir -p $(@D)
	@echo "CXX $<"
	@$(CXX) -I. $(CPPFLAGS) -fPIC -fvisibility=hidden -fno-rtti $(CFLAGS) -Wall -Wextra \
	  $(if $(WERROR),-Werror) -MMD -MP -c $< -o $@

# Criterion's macros do not pass the strictest warnings.
$(BUILD)/tests/%.o: WARNINGS := -Wall -Wextra $(if $(WERROR),-Werror)

$(BUILD)/libqueens.a: $(LIBRARY_OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/queens: $(call objects_of,$(CLI_SOURCES)) $(BUILD)/libqueens.a
	@echo "LINK $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

$(BUILD)/queens-tests: $(call objects_of,$(TEST_SOURCES) cli/published.c) $(LIBRARY_OBJECTS)
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ -lcriterion $(LIBRARIES) -o $@

# Links only if the verifier needs nothing but libc.
$(BUILD)/verifier-alone: $(call objects_of,tests/programs/verifier_alone.c $(call sources_in,verify))
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@

test-programs: all $(BUILD)/queens-tests $(BUILD)/verifier-alone

run:
	@$(DEPENDENCIES) install build
	@$(IN_PARALLEL) all
	$(BUILD)/queens $(ARGS)

test:
	@$(DEPENDENCIES) install build test
	@$(IN_PARALLEL) test-programs
	$(BUILD)/verifier-alone
	QUEENS=$(abspath $(BUILD))/queens $(BUILD)/queens-tests --jobs $(JOBS) $(TEST_FLAGS)

sanitize:
	@ASAN_OPTIONS=abort_on_error=1 $(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitize \
	  CFLAGS='-O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all'

lint:
	@$(DEPENDENCIES) install build test lint
	@clang-format --dry-run --Werror $(ALL_SOURCES) $(CXX_SOURCE) $(ALL_HEADERS)
	@printf '%s\n' $(ALL_SOURCES) | xargs -P $(JOBS) -I {} clang-tidy --quiet {} -- $(LANGUAGE) $(CPPFLAGS)
	@clang-tidy --quiet $(CXX_SOURCE) -- -I. $(CPPFLAGS)

format:
	@clang-format -i $(ALL_SOURCES) $(CXX_SOURCE) $(ALL_HEADERS)

bench:
	@$(DEPENDENCIES) install build bench
	@$(IN_PARALLEL) all
	@bench/run $(BUILD)/queens '$(ONLY)'

instances: all
	scripts/make-instances $(BUILD)/queens instances

clean:
	rm -rf $(BUILD)

-include $(patsubst %.o,%.d,$(call objects_of,$(ALL_SOURCES) $(CXX_SOURCE)) $(KERNEL_OBJECTS))
