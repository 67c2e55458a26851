# make install, make uninstall and make deb. packaging/install says what goes where.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
# The knowledge file to install; empty for none.
KNOWLEDGE ?= build/italian.db
MAINTAINER ?= ludolex <root@localhost>

VERSION := $(shell sed -n 's/.*LUDOLEX_VERSION "\(.*\)"/\1/p' ext/ludolex.h)
INSTALLED := build/ludolex.so build/libludolex.a build/bin/ludolex build/ludolex.1

# $(call installer,DESTDIR,PREFIX,LIBDIR)
installer = DESTDIR='$(1)' PREFIX='$(2)' LIBDIR='$(3)' KNOWLEDGE='$(KNOWLEDGE)' \
            VERSION=$(VERSION) LIBRARIES='$(LINK_LIBRARIES)' packaging/install
knowledge_packages = $(if $(filter build/%,$(KNOWLEDGE)),$(DEMO_PACKAGES))

.PHONY: install uninstall deb run-install run-deb

install: ## Install under PREFIX (/usr/local) in DESTDIR; KNOWLEDGE= leaves the Italian data out
	$(call need,$(knowledge_packages))
	+@$(SUBMAKE) run-install

uninstall: ## Remove what `make install` put there
	@$(call installer,$(DESTDIR),$(PREFIX),$(LIBDIR)) --remove

deb: ## Build a Debian package of the same in build/
	$(call need,dpkg-dev $(knowledge_packages))
	+@$(SUBMAKE) run-deb

run-install: $(INSTALLED) $(KNOWLEDGE)
	@$(call installer,$(DESTDIR),$(PREFIX),$(LIBDIR))
	@echo 'Installed ludolex $(VERSION) in $(DESTDIR)$(PREFIX)'

DEB_FOLDER ?= build
run-deb: $(INSTALLED) $(KNOWLEDGE)
	@rm -rf '$(DEB_FOLDER)/deb'
	@$(call installer,$(DEB_FOLDER)/deb/debian/ludolex,/usr,/usr/lib/$(shell $(CC) -print-multiarch))
	@packaging/build-deb '$(DEB_FOLDER)/deb' $(VERSION) '$(MAINTAINER)'
	@rm -rf '$(DEB_FOLDER)/deb'

build/libludolex.a: build/release/sealed.o
	@rm -f $@
	@$(AR) qcs $@ $^

build/ludolex.1: packaging/ludolex.1.in packaging/manual-page build/bin/ludolex
	@packaging/manual-page build/bin/ludolex $< > $@

tests/command/install_test.sh.run: $(INSTALLED)
