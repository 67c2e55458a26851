# Measuring and fitting the word game's solver. GAMES is a folder with a file for each set of games.

game_files = $(or $(wildcard $(if $(GAMES),$(GAMES)/*)),$(error GAMES must name a folder of games))

# $(call with_games,KNOWLEDGE_FILE): the shell, on an empty database with the games.
with_games = sqlite3 -bail -batch -init /dev/null :memory: '.load build/ludolex' \
  '.output /dev/null' 'SELECT ludolex_init()' "ATTACH 'file:$(1)?mode=ro' AS knowledge" \
  $(foreach file,$(game_files),"SELECT ghigliottina_games_load('$(notdir $(file))', '$(file)')") \
  '.output'

compare_models = $(call with_games,$(1)) '.print $(1)' '.mode box' '.read sql/evaluate/models.sql'

# $(call fit_weights,KNOWLEDGE_FILE,SIZE)
fit_weights = $(call with_games,$(1)) \
  "SELECT ghigliottina_train(NULL, json_object('prior', 'none')) || ' games on $(1)'" \
  '.parameter set :name "built-in $(2)"' '.once build/weights.sql' \
  '.read sql/evaluate/export_weights.sql' && mv build/weights.sql sql/knowledge/weights_$(2).sql

.PHONY: accuracy weights knowledge-files

knowledge-files:
	@test -e build/italian-open.db || { echo "Run make knowledge first" >&2; exit 1; }
	+@$(SUBMAKE) build/italian.db build/italian-open.db

accuracy: knowledge-files ## Compare the solver's models on both knowledge files; GAMES=FOLDER has the games
	@$(call compare_models,build/italian.db)
	@$(call compare_models,build/italian-open.db)

weights: knowledge-files ## Fit the solver's built-in weights again, to the games in GAMES=FOLDER
	@$(call fit_weights,build/italian.db,small)
	@$(call fit_weights,build/italian-open.db,large)

.PHONY: run-rank-bench
run-bench: run-rank-bench

run-rank-bench: build/release/tests/bench/rank_bench build/ludolex.so
ifeq ($(wildcard build/italian-open.db),)
	@echo "ghigliottina_rank is not timed: run make knowledge first"
else
	@$< build/italian-open.db $(if $(GAMES),$(game_files))
endif
