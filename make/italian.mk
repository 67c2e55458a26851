# build/italian.db: a lexicon, sources and links for Italian, from data in Debian's archive. The
# data packages are only unpacked, never installed.

DEMO_PACKAGES += lttoolbox-dev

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

# The file gets its name only when it is whole.
build/italian.db: build/ludolex.so build/italian/apertium.tsv $(wildcard sql/recipes/*.sql)
	@rm -f $@.part*
	@sqlite3 -bail -batch -init /dev/null $@.part < sql/recipes/italian.sql || { rm -f $@.part*; exit 1; }
	@mv $@.part $@
