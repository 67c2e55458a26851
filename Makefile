# `make help` lists the entry points. Each installs the Debian packages it lacks, and only then
# starts a second make, which can ask pkg-config about them.

BUILD_PACKAGES := gcc libc6-dev pkgconf sqlite3 libsqlite3-dev libicu-dev libstemmer-dev \
                  libarchive-dev libxml2-dev libxxhash-dev zlib1g-dev
TEST_PACKAGES := libcmocka-dev
LINT_PACKAGES := clang-format clang-tidy shellcheck

JOBS ?= $(shell nproc 2>/dev/null || echo 2)
SUBMAKE = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))
need = @tools/need-packages $(BUILD_PACKAGES) $(1)

.PHONY: all demo test lint format clean help
.DELETE_ON_ERROR:
.SECONDARY:

all: ## Build the extension, build/ludolex.so, and the command, build/bin/ludolex
	$(call need)
	+@$(SUBMAKE) build/ludolex.so build/bin/ludolex

demo: ## Build the extension and build/italian.db, then show the four functions at work
	$(call need,$(DEMO_PACKAGES))
	+@$(SUBMAKE) build/ludolex.so build/bin/ludolex build/italian.db
	@sqlite3 -bail -batch -init /dev/null < sql/demo/demo.sql

test: ## Run the unit and SQL tests, plain and under ASan and UBSan
	$(call need,$(TEST_PACKAGES))
	+@$(SUBMAKE) --output-sync=target run-tests

lint: ## Check formatting, run the linters, and compile with warnings as errors
	$(call need,$(TEST_PACKAGES) $(LINT_PACKAGES))
	+@$(SUBMAKE) --output-sync=target --keep-going run-lint

format: ## Reformat all C files
	$(call need,clang-format)
	@clang-format -i $(C_FILES)

clean: ## Remove build/
	rm -rf build

help: ## List the entry points
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 15 | \
	  fold -s -w 80 | sed -E 's/ +$$//; /^[a-z-]+  /!s/^/               /'

include make/library.mk make/tests.mk make/lint.mk
include $(filter-out $(MAKEFILE_LIST),$(wildcard make/*.mk))
