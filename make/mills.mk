# Scores the rule extractors against the gold trees; see docs/mills.md.

REPORT ?= grammar
RULEBOOKS ?=

.PHONY: mills
mills: all ## Score the rule extractors [REPORT=grammar|methods|tables|curve] [RULEBOOKS=folder]
	@sqlite3 -bail -batch -init /dev/null :memory: '.load build/ludolex' \
	  '.once /dev/null' 'SELECT ludolex_init()' \
	  $(if $(RULEBOOKS),"CREATE TEMP TABLE gold_folder AS SELECT '$(RULEBOOKS)' AS path") \
	  '.read sql/evaluate/gold.sql' '.read sql/evaluate/mills_scores.sql' '.mode box' \
	  '.read sql/evaluate/mills_$(REPORT).sql'
