# The benchmark of loading, mining and building. At 250 million tokens it takes some minutes, 5 GB of
# disk, and over 5 GB of memory for DuckDB.

CORPUS_MILLIONS ?= 25 250
DUCKDB ?= $(or $(shell command -v duckdb),build/duckdb/bin/duckdb)
duckdb_command = '$(abspath $(DUCKDB))' -bail -csv -noheader -init /dev/null \
                 -f '$(abspath tests/bench/corpus_rules.duckdb.sql)'

.PHONY: corpus-bench run-corpus-bench

corpus-bench: ## Measure loading, building, and mining beside DuckDB; CORPUS_MILLIONS=25 sets the tokens
	$(call need)
	+@$(SUBMAKE) run-corpus-bench

run-bench: run-corpus-bench

run-corpus-bench: build/release/tests/bench/corpus_bench $(DUCKDB)
	@folder=$$(mktemp -d build/corpus-bench.XXXXXX) && trap 'rm -rf $$folder' EXIT INT && \
	  $< $$folder "$(if $(wildcard $(DUCKDB)),$(duckdb_command))" $(CORPUS_MILLIONS)

build/release/tests/bench/corpus_bench: build/release/tests/bench/made_up_italian.o

build/duckdb/bin/duckdb:
	@if command -v micromamba >/dev/null; then \
	  echo "Installing conda-forge's duckdb-cli in build/duckdb"; \
	  micromamba create -q -y -p '$(abspath build/duckdb)' -c conda-forge duckdb-cli; \
	else \
	  echo "DuckDB is left out. To compare with it, install micromamba and run this again,"; \
	  echo "or install DuckDB's command and name it: make corpus-bench DUCKDB=/path/to/duckdb"; \
	fi
