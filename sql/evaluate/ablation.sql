-- What each resource adds to the robospierre model, as in Table 3 of the Robospierre paper: the
-- association matrix alone, then with compound words, then with the lists too. Prints the precision
-- at 1 and the mean reciprocal rank over all games, by game set and by kind of game.
--
--   .read sql/evaluate/ablation.sql
--
-- Writes only to temp. It leaves ablation_results, a row per game and choice of resources.

DROP TABLE IF EXISTS temp.ablation_results;
CREATE TEMP TABLE ablation_results AS
WITH steps (step, resources) AS (
  VALUES (1, 'matrix'), (2, 'matrix + compound'), (3, 'matrix + compound + list')
),
runs AS (
  SELECT step, resources,
         json_object('model', 'robospierre',
                     'resources', json('["' || replace(resources, ' + ', '", "') || '"]')) AS options
  FROM steps
)
SELECT runs.step, runs.resources, g.game_set, g.id, lower(g.kind) AS kind,
       (SELECT r.rank FROM ghigliottina_rank(g.clues, 100, runs.options) AS r
        WHERE r.word = g.solution) AS rank
FROM runs CROSS JOIN ghigliottina_games AS g
WHERE g.solution IS NOT NULL;

WITH groupings (by_set, by_kind) AS (VALUES (0, 0), (1, 0), (0, 1))
SELECT iif(by_set, game_set, 'all') AS game_set,
       iif(by_kind, kind, 'all') AS kind,
       resources,
       count(*) AS games,
       round(total(rank = 1) / count(*), 4) AS precision_1,
       round(total(1.0 / rank) / count(*), 4) AS mrr
FROM groupings, temp.ablation_results AS results
WHERE NOT by_kind OR results.kind IS NOT NULL
GROUP BY by_kind, by_set, 1, 2, step
ORDER BY by_kind, by_set, 1, 2, step;
