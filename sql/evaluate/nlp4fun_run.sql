-- Plays the games of ghigliottina_games, solved or not, and prints a run in the format of EVALITA 2018
-- NLP4FUN: for each game up to 100 lines of `id solution score rank milliseconds`.
--
--   .parameter set :game_set test    (optional: only this set)
--   .parameter set :options pmi      (optional: the options of ghigliottina_rank)
--   .output run.txt
--   .read sql/evaluate/nlp4fun_run.sql
--   .output
--
-- The shell must be in its default mode, `list` without headers. Writes only to temp.

DROP TABLE IF EXISTS temp.run_clock;
CREATE TEMP TABLE run_clock AS SELECT julianday('now') AS started;

DROP TABLE IF EXISTS temp.run_answers;
CREATE TEMP TABLE run_answers (
  game INTEGER,
  id TEXT CONSTRAINT "the format has no room for a space in a game's id"
    CHECK (id NOT GLOB '*[' || char(9, 10, 13, 32) || ']*'),
  word TEXT, score REAL, rank INTEGER
);
INSERT INTO temp.run_answers
SELECT g.rowid, g.id, r.word, r.score, r.rank
FROM ghigliottina_games AS g, ghigliottina_rank(g.clues, 100, :options) AS r
WHERE g.game_set = coalesce(:game_set, g.game_set);

-- SQLite's clock stands still during a statement, so each game is charged the mean time.
DROP TABLE IF EXISTS temp.run_time;
CREATE TEMP TABLE run_time AS
SELECT 1 + CAST((julianday('now') - started) * 86400000
                / (SELECT count(DISTINCT game) FROM temp.run_answers) AS INTEGER) AS milliseconds
FROM temp.run_clock;

SELECT format('%s %s %.6f %d %d', id, replace(word, ' ', '_'), score, rank, milliseconds)
FROM temp.run_answers, temp.run_time ORDER BY game, rank;
