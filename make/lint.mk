# A stamp per file, so that only what changed is checked again.

C_FILES := $(sort $(shell find ext loaders vtab cli examples tests -name '*.[ch]' 2>/dev/null))
SHELL_FILES := $(wildcard tools/* packaging/install packaging/build-deb packaging/manual-page \
                          tests/*/*.sh .ci/run)

.PHONY: run-lint
run-lint: $(patsubst %.c,build/lint/%.tidy,$(filter %.c,$(C_FILES))) \
          $(patsubst %.c,build/lint/%.o,$(LIBRARY_SOURCES) $(COMMAND_SOURCES))
	@clang-format --dry-run --Werror $(C_FILES)
	@shellcheck --external-sources $(SHELL_FILES)
	@echo "lint: $(words $(C_FILES)) C files and $(words $(SHELL_FILES)) scripts are clean"

build/lint/%.o: %.c
	@mkdir -p $(@D)
	@$(COMPILE) $(SOURCE_WARNINGS) -Werror -O2

build/lint/%.tidy: %.c .clang-tidy
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) -MM -MP -MT $@ -MF $@.d $<
	@clang-tidy --quiet $< -- $(LANGUAGE) $(WARNINGS) 2>$@.log || { cat $@.log; exit 1; }
	@touch $@
