# The manual's own tests. The examples need the Italian knowledge file, and so stay out of
# `make test`.

PAGES ?= README.md $(wildcard docs/*.md)

.PHONY: test-docs run-reference-test

test-docs: ## Run the SQL examples in PAGES (the whole manual), and compare what they print
	$(call need,poppler-utils $(DEMO_PACKAGES))
	+@$(SUBMAKE) build/ludolex.so build/italian.db
	@tests/docs/examples_test.sh $(PAGES)

run-tests: run-reference-test
run-reference-test: build/ludolex.so
	@echo "run tests/docs/reference_test.sh"
	@tests/docs/reference_test.sh
