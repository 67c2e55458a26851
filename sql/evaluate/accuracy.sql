-- Plays every game of ghigliottina_games that has a solution, and prints the mean reciprocal rank
-- and the precision at k: over all games, by game set and by kind of game.
--
--   .parameter set :options robospierre    (optional: the options of ghigliottina_rank)
--   .read sql/evaluate/accuracy.sql
--
-- Writes only to temp. It leaves game_results, a row per game, and the view game_accuracy.

DROP TABLE IF EXISTS temp.game_results;
CREATE TEMP TABLE game_results (
  game_set TEXT, id TEXT, kind TEXT COLLATE NOCASE, clues TEXT, solution TEXT,
  rank INTEGER, -- NULL when the solution is not among the first 100 answers
  minutes REAL
);

DROP TABLE IF EXISTS temp.game_clock;
CREATE TEMP TABLE game_clock AS SELECT julianday('now') AS started;

INSERT INTO temp.game_results (game_set, id, kind, clues, solution, rank)
SELECT g.game_set, g.id, g.kind, g.clues, g.solution,
       (SELECT r.rank FROM ghigliottina_rank(g.clues, 100, :options) AS r WHERE r.word = g.solution)
FROM ghigliottina_games AS g
WHERE g.solution IS NOT NULL;

-- SQLite's clock stands still during a statement, so each game is charged the mean time.
UPDATE temp.game_results
SET minutes = (SELECT (julianday('now') - started) * 24 * 60 FROM temp.game_clock)
              / (SELECT count(*) FROM temp.game_results);
DROP TABLE temp.game_clock;

-- timed_mrr weighs a game by max(1/t, 1/10), where t counts the minutes begun (Basile et al., 2018).
DROP VIEW IF EXISTS temp.game_accuracy;
CREATE TEMP VIEW game_accuracy AS
WITH groupings (by_set, by_kind) AS (VALUES (0, 0), (1, 0), (0, 1)),
timed AS (
  SELECT *, max(1, CAST(minutes AS INTEGER) + (minutes > CAST(minutes AS INTEGER))) AS minutes_begun
  FROM game_results
)
SELECT iif(by_set, game_set, 'all') AS game_set,
       iif(by_kind, lower(kind), 'all') AS kind,
       count(*) AS games,
       round(total(1.0 / rank) / count(*), 4) AS mrr,
       round(total(max(1.0 / minutes_begun, 0.1) / rank) / count(*), 4) AS timed_mrr,
       round(total(rank <= 1) / count(*), 4) AS precision_1,
       round(total(rank <= 5) / count(*), 4) AS precision_5,
       round(total(rank <= 10) / count(*), 4) AS precision_10,
       round(total(rank <= 100) / count(*), 4) AS precision_100
FROM groupings, timed
WHERE NOT by_kind OR timed.kind IS NOT NULL
GROUP BY by_kind, by_set, 1, 2
ORDER BY by_kind, by_set, 1, 2;

SELECT * FROM temp.game_accuracy;
