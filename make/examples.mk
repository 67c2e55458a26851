# The examples' own checks. tests/command/install_test.sh runs all but the one for Node, which
# needs the npm registry and so stays out of `make test`.

TEST_PACKAGES += python3
LINT_PACKAGES += mypy flake8
PYTHON_FILES := $(wildcard examples/*.py)

.PHONY: test-node run-python-lint

# A Node from elsewhere is left alone. better-sqlite3 may have to be compiled.
NODE_PACKAGES = g++ python3 ca-certificates $(if $(shell command -v npm),,nodejs npm libnode-dev)

test-node: ## Run the example for Node, with better-sqlite3 from the npm registry
	$(call need,$(NODE_PACKAGES))
	+@$(SUBMAKE) build/ludolex.so build/node/installed
	@cp examples/node/describe.js build/node
	@node build/node/describe.js build/ludolex.so > build/node/output
	@grep -x '127872 games fill the board.' build/node/output

build/node/installed: examples/node/package.json examples/node/.npmrc
	@mkdir -p $(@D)
	@cp $^ $(@D)
	@cd $(@D) && npm install --no-audit --no-fund
	@touch $@

run-lint: run-python-lint
run-python-lint:
	@/usr/bin/flake8 --max-line-length 100 $(PYTHON_FILES)
	@/usr/bin/mypy --strict --no-error-summary --cache-dir build/lint/mypy $(PYTHON_FILES)
