# The examples' own checks. tests/command/install_test.sh runs all but the one for Node, which
# needs the npm registry and so stays out of `make test`.

TEST_PACKAGES += python3
LINT_PACKAGES += mypy flake8
PYTHON_FILES := $(wildcard examples/*.py)

.PHONY: test-node run-python-lint

test-node: all build/node/installed ## Run the example for Node; it needs Node 20 or later, and npm
	@cp examples/node/describe.js build/node
	@node build/node/describe.js build/ludolex.so > build/node/output
	@grep -x '127872 games fill the board.' build/node/output

build/node/installed: examples/node/package.json examples/node/.npmrc
	@command -v npm > /dev/null || { echo "Install Node 20 or later, with npm." >&2; exit 1; }
	@mkdir -p $(@D)
	@cp $^ $(@D)
	@cd $(@D) && npm install --no-audit --no-fund
	@touch $@

run-lint: run-python-lint
run-python-lint:
	@/usr/bin/flake8 --max-line-length 100 $(PYTHON_FILES)
	@/usr/bin/mypy --strict --no-error-summary --cache-dir build/lint/mypy $(PYTHON_FILES)
