# Every tests/bench/NAME_bench.c is a program. A benchmark joins `make bench` by adding the target
# that runs it to `run-bench`.

GDL_GAMES ?= tests/gdl/games
GDL_BENCH_FLAGS ?= -s 0.2

.PHONY: bench run-bench run-gdl-bench run-emit-bench run-dialog-bench run-gdl-agreement gdl-agreement

bench: ## Measure speed and memory; GDL_GAMES=FOLDER names the games
	$(call need)
	@$(SUBMAKE) $(patsubst %.c,build/release/%,$(wildcard tests/bench/*_bench.c))
	@$(MAKE) --no-print-directory -j1 run-bench

run-bench: run-gdl-bench

# GDL_GAMES lists folders and files.
gdl_game_files = $(foreach path,$(GDL_GAMES),$(or $(sort $(wildcard $(path)/*.kif)),$(path)))

run-gdl-bench: build/release/tests/bench/gdl_bench
	@$< $(GDL_BENCH_FLAGS) $(gdl_game_files)

run-bench: run-emit-bench run-dialog-bench run-rulebook-bench

run-rulebook-bench: build/release/tests/bench/rulebook_bench
	@$<

run-dialog-bench: build/release/tests/bench/dialog_bench
	@$<

run-emit-bench: build/release/tests/bench/emit_bench
	@$<

gdl-agreement: ## Check that the GDL engines agree on the games in GDL_GAMES
	$(call need,$(TEST_PACKAGES))
	@$(SUBMAKE) run-gdl-agreement

run-gdl-agreement: build/release/tests/gdl/agreement_test
	@$< $(gdl_game_files)

build/release/tests/bench/%_bench: build/release/tests/bench/%_bench.o build/release/libludolex.a
	@$(CC) $^ $(LINK_LIBRARIES) -lsqlite3 -o $@
