# build/bin/ludolex, with the library linked in. It has a folder of its own because
# `.load build/ludolex` would try a program of that name before ludolex.so.

BUILD_PACKAGES += libedit-dev
COMMAND_LINK = $(LINK_LIBRARIES) -lsqlite3 -ledit
COMMAND_SQL := $(sort $(wildcard cli/sql/*.sql))
EVALUATIONS := accuracy ablation
command_objects = build/$(1)/sealed.o \
  $(patsubst %.c,build/$(1)/%.o,$(COMMAND_SOURCES) $(wildcard ext/base/*.c) build/command_sql.c)

# The whole library as one object whose only global is its entry point. Its other names then
# clash with nobody's, and the command can reach it through SQL alone.
build/release/sealed.o: $(call objects,release)
build/sanitize/sealed.o: $(call objects,sanitize)
build/%/sealed.o:
	@$(LD) -r $^ -o $@
	@objcopy --keep-global-symbol=sqlite3_ludolex_init $@

build/bin/ludolex: $(call command_objects,release)
	@echo "link $@"
	@mkdir -p $(@D)
	@$(CC) $(LDFLAGS) -Wl,--as-needed $^ $(COMMAND_LINK) -o $@

build/sanitize/bin/ludolex: $(call command_objects,sanitize)
	@mkdir -p $(@D)
	@$(CC) $(SANITIZE) $^ $(COMMAND_LINK) -o $@

# The command finds a script by the line `-- @NAME` above it.
build/command.sql: $(COMMAND_SQL) $(EVALUATIONS:%=sql/evaluate/%.sql)
	@mkdir -p $(@D)
	@{ cat $(COMMAND_SQL); \
	   for name in $(EVALUATIONS); do echo "-- @$$name"; cat sql/evaluate/$$name.sql; done; } > $@

build/command_sql.c: build/command.sql tools/embed-sql
	@tools/embed-sql COMMAND_SQL $< > $@

# tests/command/ runs the command as a user would; its terminal is tmux.
TEST_PACKAGES += poppler-utils tmux dpkg-dev
COMMAND_TESTS := $(wildcard tests/command/*_test.sh)

run-tests: $(COMMAND_TESTS:=.run)

tests/command/%.sh.run: tests/command/%.sh build/sanitize/bin/ludolex
	@echo "run $<"
	@sh $<
