# What the tests of tests/host/ need: a third flavour of the library, under ThreadSanitizer, and
# an Italian locale, which is compiled into build/ and not installed.

TEST_PACKAGES += locales
RACES := -Og -g1 -fsanitize=thread

run-tests: build/races/tests/host/threads_test.run

build/races/%.o: %.c
	@mkdir -p $(@D)
	@$(COMPILE) $(RACES)

build/races/tests/host/threads_test: $(call objects,races) \
  $(patsubst %.c,build/races/%.o,tests/host/threads_test.c tests/host/tour.c $(wildcard tests/support/*.c))
	@$(CC) $(RACES) $^ $(TEST_LINK) -o $@

build/release/tests/host/locale_test.run build/sanitize/tests/host/locale_test.run: \
  | build/locales/it_IT.UTF-8/LC_NUMERIC build/locales/it_IT.ISO-8859-1/LC_NUMERIC

build/locales/it_IT.%/LC_NUMERIC:
	@mkdir -p $(@D)
	@localedef -i it_IT -f $* $(@D)

-include $(shell find build/races -name '*.d' 2>/dev/null)
