# The library, in two flavours: build/release/ and, for tests, build/sanitize/.

ifeq ($(origin CC),default)
CC := gcc
endif
CFLAGS ?= -O2 -g
LIBRARIES := icu-uc icu-i18n libarchive libxml-2.0 libxxhash zlib

# Asked once, and quietly, since the first make runs before the packages are there.
LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(LIBRARIES) 2>/dev/null))
LINK_LIBRARIES := $(shell pkg-config --libs $(LIBRARIES) 2>/dev/null) -lstemmer -lm -pthread

LANGUAGE := -std=c11 -D_POSIX_C_SOURCE=200809L -Iext -I. $(LIBRARY_FLAGS)
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes
SOURCE_WARNINGS := $(WARNINGS) -Wconversion
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
COMPILE = $(CC) $(LANGUAGE) $(CPPFLAGS) -fPIC -fvisibility=hidden -pthread -MMD -MP -c $< -o $@

LIBRARY_SOURCES := $(sort $(shell find ext loaders vtab -name '*.c' 2>/dev/null))
COMMAND_SOURCES := $(sort $(wildcard cli/*.c))
BUILTIN_SQL := $(sort $(wildcard sql/schema/*.sql)) $(sort $(wildcard sql/knowledge/*.sql))
objects = $(patsubst %.c,build/$(1)/%.o,$(LIBRARY_SOURCES) build/builtin_sql.c)

build/ludolex.so: $(call objects,release)
	@echo "link $@"
	@$(CC) -shared $(LDFLAGS) -Wl,--as-needed,--no-undefined $^ $(LINK_LIBRARIES) -o $@

build/builtin_sql.c: $(BUILTIN_SQL) $(wildcard sql/schema sql/knowledge) tools/embed-sql
	@mkdir -p $(@D)
	@tools/embed-sql BUILTIN_SQL $(BUILTIN_SQL) > $@

# Assertions abort, which a library must not do to its host, so only the test flavour has them.
build/release/%.o: %.c
	@mkdir -p $(@D)
	@echo "compile $<"
	@$(COMPILE) $(SOURCE_WARNINGS) -DNDEBUG $(CFLAGS)

build/sanitize/%.o: %.c
	@mkdir -p $(@D)
	@$(COMPILE) $(SOURCE_WARNINGS) $(SANITIZE)

build/release/libludolex.a: $(call objects,release)
build/sanitize/libludolex.a: $(call objects,sanitize)
build/%/libludolex.a:
	@rm -f $@
	@$(AR) qcs $@ $^

-include $(shell find build/release build/sanitize build/lint -name '*.d' 2>/dev/null)
