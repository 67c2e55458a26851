# Measuring and fitting the word game's solver. GAMES is a folder with a file for each set of games.

# Opens an empty database with the games, beside the two knowledge files in the order given.
with_games = sqlite3 -bail -batch -init /dev/null :memory: '.load build/ludolex' '.output /dev/null' \
  'SELECT ludolex_init()' \
  $(foreach file,$(game_files),"SELECT ghigliottina_games_load('$(notdir $(file))', '$(file)')") \
  $(foreach name,$(1),"ATTACH 'file:build/$(name).db?mode=ro' AS [$(name)]") '.output'
game_files = $(or $(sort $(wildcard $(if $(GAMES),$(GAMES)/*))),$(error GAMES must name a folder of games))
BOTH_FILES := [\"italian-open\", \"italian\"]

.PHONY: accuracy weights knowledge-files

knowledge-files:
	@test -e build/italian-open.db || { echo "Run make knowledge first" >&2; exit 1; }
	+@$(SUBMAKE) build/italian.db build/italian-open.db

accuracy: knowledge-files ## Compare the solver's models on both knowledge files; GAMES=FOLDER has the games
	@echo build/italian.db
	@$(call with_games,italian italian-open) $(compare_models)
	@echo build/italian-open.db
	@$(call with_games,italian-open italian) $(compare_models)

compare_models = '.parameter init' "INSERT INTO temp.sqlite_parameters VALUES (':schemas', '$(BOTH_FILES)')" \
  '.mode box' '.read sql/evaluate/models.sql'

weights: knowledge-files ## Fit the solver's built-in weights again, to the games in GAMES=FOLDER
	@$(call with_games,italian-open italian) \
	  "SELECT ghigliottina_train(NULL, '{\"schemas\": $(BOTH_FILES)}') || ' games'" \
	  '.once build/weights.sql' '.read sql/evaluate/export_weights.sql'
	@mv build/weights.sql sql/knowledge/ghigliottina_weights.sql

.PHONY: run-rank-bench
run-bench: run-rank-bench

run-rank-bench: build/release/tests/bench/rank_bench build/ludolex.so
ifeq ($(wildcard build/italian-open.db),)
	@echo "ghigliottina_rank is not timed: run make knowledge first"
else
	@$< build/italian-open.db $(if $(GAMES),$(game_files))
endif
