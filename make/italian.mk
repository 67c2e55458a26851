# build/italian.db: a lexicon, sources and links for Italian, from data in Debian's archive. The
# data packages are only unpacked, never installed.

DEMO_PACKAGES += lttoolbox-dev
TEST_PACKAGES += git xz-utils

FREEDICT_PAIRS := $(addprefix ita-,bul deu ell eng fin ind jpn lit nor pol por rus spa swe tur) \
                  $(addsuffix -ita,deu ell eng fin fra nld pol swe)
ITALIAN_PACKAGES := apertium-cat-ita fortunes-it mythes-it onboard-data \
                    $(addprefix dict-freedict-,$(FREEDICT_PAIRS))

build/italian/debian/unpacked: make/italian.mk tools/unpack-packages
	@tools/unpack-packages $(@D) $(ITALIAN_PACKAGES)
	@touch $@

build/italian/apertium.tsv: build/italian/debian/unpacked tools/apertium-lexicon
	@echo "Listing the Italian words that Apertium knows"
	@tools/apertium-lexicon $(<D)/usr/share/apertium/apertium-cat-ita/ita-cat.automorf.bin > $@.part
	@mv $@.part $@

# $(call run_recipe,SCRIPT). The file gets its name only when it is whole.
define run_recipe
@rm -f $@.part*
@sqlite3 -bail -batch -init /dev/null $@.part < $(1) || { rm -f $@.part*; exit 1; }
@mv $@.part $@
endef

build/italian.db: build/ludolex.so build/italian/apertium.tsv $(wildcard sql/recipes/*.sql)
	$(call run_recipe,sql/recipes/italian.sql)

# build/italian-open.db: the same, and the sources of ITALIAN_SOURCES.
ITALIAN_SOURCES := make/italian-sources.tsv

.PHONY: knowledge
knowledge: ## Fetch open Italian data and build build/italian-open.db; SOURCES=FOLDER has it as NAME.tar.xz
	$(call need,$(DEMO_PACKAGES) $(if $(SOURCES),xz-utils,git ca-certificates))
	@tools/fetch-sources $(ITALIAN_SOURCES) build/italian/sources "$(SOURCES)"
	+@$(SUBMAKE) build/italian-open.db

build/italian-open.db: build/ludolex.so build/italian/apertium.tsv build/italian/sources/changed \
                       $(wildcard sql/recipes/*.sql sql/recipes/open/*.sql)
	$(call run_recipe,sql/recipes/italian_open.sql)
