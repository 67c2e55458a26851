# Fuzzing with libFuzzer; see docs/safety.md.

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 600
FUZZ_TARGETS ?= $(basename $(notdir $(sort $(wildcard tests/fuzz/targets/*.sql)))) moves
FUZZERS := build/ludolex.so build/fuzz/sql_fuzzer build/fuzz/moves_fuzzer
FUZZ_PACKAGES := clang libclang-rt-dev

.PHONY: fuzz fuzz-check

fuzz: ## Fuzz each of FUZZ_TARGETS (all) for FUZZ_SECONDS (600), going on from earlier runs
	$(call need,$(TEST_PACKAGES) $(FUZZ_PACKAGES))
	+@$(SUBMAKE) $(FUZZERS)
	@tests/fuzz/run.sh build/fuzzing -max_total_time=$(FUZZ_SECONDS) $(FUZZ_TARGETS)

fuzz-check: ## Fuzz each target briefly, from its seeds and a fixed random seed
	$(call need,$(TEST_PACKAGES) $(FUZZ_PACKAGES))
	+@$(SUBMAKE) $(FUZZERS)
	@rm -rf build/fuzz-check
	@tests/fuzz/run.sh build/fuzz-check '-seed=1 -runs=200' $(FUZZ_TARGETS)

build/fuzz/%.o: override CC = $(FUZZ_CC)
build/fuzz/%.o: %.c
	@mkdir -p $(@D)
	@$(COMPILE) $(SANITIZE) -gline-tables-only -fsanitize=fuzzer-no-link

build/fuzz/sql_fuzzer: $(call objects,fuzz) \
  $(patsubst %.c,build/fuzz/%.o,tests/fuzz/sql_fuzzer.c $(wildcard tests/support/*.c))
	@$(FUZZ_CC) $(SANITIZE) -fsanitize=fuzzer $^ $(TEST_LINK) -o $@

build/fuzz/moves_fuzzer: build/release/sealed.o $(patsubst %.c,build/fuzz/%.o,tests/fuzz/moves_fuzzer.c \
  $(filter-out cli/main.c,$(COMMAND_SOURCES)) $(wildcard ext/base/*.c) build/command_sql.c)
	@$(FUZZ_CC) $(SANITIZE) -fsanitize=fuzzer $^ $(COMMAND_LINK) -o $@

-include $(shell find build/fuzz -name '*.d' 2>/dev/null)
