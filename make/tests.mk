# Every tests/**/*_test.c is a cmocka program, linked with tests/support/ and with the other C
# files of its own folder. To run one: make build/sanitize/tests/base/map_test.run

TEST_SOURCES := $(sort $(shell find tests -name '*_test.c'))
TEST_PROGRAMS := $(foreach flavour,release sanitize,$(TEST_SOURCES:%.c=build/$(flavour)/%))
TEST_LINK = $(LINK_LIBRARIES) -lcmocka -lsqlite3 -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
test_helpers = $(patsubst %.c,build/$(1)/%.o,$(filter-out %_test.c, \
                 $(wildcard tests/support/*.c $(dir tests/$(2))*.c)))

.PHONY: run-tests
run-tests: $(TEST_PROGRAMS:=.run) $(patsubst %,%.run,$(wildcard tests/scripts/*_test.sh))

%_test.run: %_test
	@echo "run $<"
	@$<

tests/scripts/%.sh.run: tests/scripts/%.sh build/ludolex.so
	@echo "run $<"
	@sh $<

build/release/tests/%.o: tests/%.c
	@mkdir -p $(@D)
	@$(COMPILE) $(WARNINGS) -O1 -g

build/sanitize/tests/%.o: tests/%.c
	@mkdir -p $(@D)
	@$(COMPILE) $(WARNINGS) $(SANITIZE)

.SECONDEXPANSION:
build/release/tests/%_test: build/release/tests/%_test.o $$(call test_helpers,release,$$*) \
                            build/release/libludolex.a
	@$(CC) $^ $(TEST_LINK) -o $@

build/sanitize/tests/%_test: build/sanitize/tests/%_test.o $$(call test_helpers,sanitize,$$*) \
                             build/sanitize/libludolex.a
	@$(CC) $(SANITIZE) $^ $(TEST_LINK) -o $@
