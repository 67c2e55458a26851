-- Compares the models on every game of ghigliottina_games that has a solution. `learned` is played
-- with its present weights, and again under five-fold cross-validation, where no game is played with
-- weights that were fitted to it.
--
--   .read sql/evaluate/models.sql
--
-- It stores the weights `fold 1` to `fold 5` for a while, so run ludolex_init() on main first. It
-- leaves temp.model_results, a row per game and model.

SELECT min(ghigliottina_train(NULL, json_object('name', 'fold ' || value, 'hold_out', value)))
         AS games_to_train_on
FROM json_each('[1, 2, 3, 4, 5]');

DROP TABLE IF EXISTS temp.model_results;
CREATE TEMP TABLE model_results AS
WITH games AS (
  SELECT *, (row_number() OVER (ORDER BY game_set, id) - 1) % 5 + 1 AS fold
  FROM ghigliottina_games WHERE solution IS NOT NULL
),
models (step, model) AS (
  VALUES (1, 'robospierre'), (2, 'pmi'), (3, 'learned'), (4, 'learned, cross-validated')
)
SELECT step, model, game_set, id, lower(kind) AS kind, fold, clues, solution,
       max(iif(word = solution, rank, NULL)) AS rank,
       max(iif(rank = 1, word, NULL)) AS first_answer,
       max(iif(rank = 1, confidence, NULL)) AS confidence
FROM models CROSS JOIN games
LEFT JOIN ghigliottina_rank(clues, 100,
                            iif(step = 4, json_object('weights', 'fold ' || fold), model))
GROUP BY step, game_set, id;

WITH groupings (by_set) AS (VALUES (0), (1))
SELECT model, iif(by_set, game_set, 'all') AS game_set, count(*) AS games,
       round(total(rank = 1) / count(*), 3) AS precision_1,
       round(total(1.0 / rank) / count(*), 3) AS mrr,
       round(total(rank <= 100) / count(*), 3) AS precision_100
FROM groupings, temp.model_results
GROUP BY step, by_set, 2;

-- If confidence is calibrated, its mean in each band is the share of right first answers.
SELECT format('%.1f to %.1f', band / 5.0, (band + 1) / 5.0) AS confidence, count(*) AS games,
       round(avg(confidence), 2) AS mean, round(total(rank = 1) / count(*), 2) AS precision_1
FROM (SELECT *, min(4, CAST(confidence * 5 AS INTEGER)) AS band FROM temp.model_results)
WHERE step = 4 AND band IS NOT NULL
GROUP BY band;

-- The same when each game is played with every choice of fewer clues; bit i of `choice` keeps clue i.
WITH RECURSIVE choices (choice) AS (VALUES (1) UNION ALL SELECT choice + 1 FROM choices LIMIT 30),
shortened AS MATERIALIZED (
  SELECT json_group_array(value) AS clues, count(*) AS kept, solution, fold
  FROM temp.model_results, choices, json_each(clues)
  WHERE step = 4 AND json_array_length(clues) = 5 AND choice >> key & 1
  GROUP BY game_set, model_results.id, choice
)
SELECT kept AS clues, count(*) AS games, round(avg(confidence), 2) AS mean,
       round(avg(word = solution), 2) AS precision_1
FROM shortened, ghigliottina_rank(clues, 1, json_object('weights', 'fold ' || fold))
GROUP BY kept;

DELETE FROM ghigliottina_weights WHERE name GLOB 'fold [1-5]';
