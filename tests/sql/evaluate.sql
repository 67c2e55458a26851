SELECT ludolex_init();
INSERT INTO word_lexicon (form, lemma, tag, class) VALUES
  ('neve', 'neve', 'N', ''), ('bianca', 'bianco', 'A', ''), ('biancaneve', 'biancaneve', 'N', '');
SELECT source_query('text', 'corpus', 'SELECT ''Pala da neve, pala da neve, pala da neve.''');
SELECT source_query('sayings', 'proverbs', 'SELECT ''Sotto la neve il pane'' AS text');
SELECT ghigliottina_build() > 0;
--> 1

-- These weights make the default model rank as the paper's does.
INSERT INTO ghigliottina_weights VALUES
  ('trained', 'link: corpus', 0, 3), ('trained', 'link: compound', 0, 2),
  ('trained', 'link: proverbs', 0, 1);

-- One answer from each resource, so the ranks below are 1, 2, 3 and none.
SELECT word, resource FROM word_links WHERE clue = 'neve' ORDER BY score DESC;
--> pala|matrix
--> bianca|compound
--> pane|list
INSERT INTO ghigliottina_games VALUES
  ('a', '1', '["neve"]', 'pala', 'TV'), ('a', '2', '["neve"]', 'bianca', 'boardgame'),
  ('b', '1', '["neve"]', 'pane', 'tv'), ('b', '2', '["nulla"]', 'pala', NULL),
  ('b', 'unsolved', '["neve"]', NULL, 'tv');
CREATE TEMP TABLE schema_before AS SELECT * FROM main.sqlite_schema;

.read sql/evaluate/accuracy.sql
--> all|all|4|0.4583|0.4583|0.25|0.75|0.75|0.75
--> a|all|2|0.75|0.75|0.5|1.0|1.0|1.0
--> b|all|2|0.1667|0.1667|0.0|0.5|0.5|0.5
--> all|boardgame|1|0.5|0.5|0.0|1.0|1.0|1.0
--> all|tv|2|0.6667|0.6667|0.5|1.0|1.0|1.0
SELECT count(*) FROM game_results WHERE minutes >= 0;
--> 4

-- The time weight is 1 for the first minute, 1/2 in the second, and never under 1/10:
-- (1 * 1 + 1/2 * 1/2 + 1/3 * 1/10) / 4.
UPDATE game_results SET minutes = CASE rank WHEN 1 THEN 1 WHEN 2 THEN 1.5 ELSE 30 END;
SELECT mrr, timed_mrr FROM game_accuracy WHERE game_set = 'all' AND kind = 'all';
--> 0.4583|0.3208

.read sql/evaluate/ablation.sql
--> all|all|matrix|4|0.25|0.25
--> all|all|matrix + compound|4|0.25|0.375
--> all|all|matrix + compound + list|4|0.25|0.4583
--> a|all|matrix|2|0.5|0.5
--> a|all|matrix + compound|2|0.5|0.75
--> a|all|matrix + compound + list|2|0.5|0.75
--> b|all|matrix|2|0.0|0.0
--> b|all|matrix + compound|2|0.0|0.0
--> b|all|matrix + compound + list|2|0.0|0.1667
--> all|boardgame|matrix|1|0.0|0.0
--> all|boardgame|matrix + compound|1|0.0|0.5
--> all|boardgame|matrix + compound + list|1|0.0|0.5
--> all|tv|matrix|2|0.5|0.5
--> all|tv|matrix + compound|2|0.5|0.5
--> all|tv|matrix + compound + list|2|0.5|0.6667

SAVEPOINT run;
DELETE FROM ghigliottina_games WHERE id NOT IN ('unsolved', '2') OR game_set = 'a';
.read sql/evaluate/nlp4fun_run.sql
SELECT id, word, score, rank FROM run_answers;
--> unsolved|pala|3.0|1
--> unsolved|bianca|2.0|2
--> unsolved|pane|1.0|3
UPDATE ghigliottina_games SET id = 'not solved' WHERE id = 'unsolved';
.read sql/evaluate/nlp4fun_run.sql
--! no room for a space in a game's id
ROLLBACK TO run;
RELEASE run;

-- A second run starts afresh, and neither script leaves anything outside temp.
DELETE FROM ghigliottina_games WHERE solution <> 'pane';
.read sql/evaluate/accuracy.sql
--> all|all|1|0.3333|0.3333|0.0|1.0|1.0|1.0
--> b|all|1|0.3333|0.3333|0.0|1.0|1.0|1.0
--> all|tv|1|0.3333|0.3333|0.0|1.0|1.0|1.0
SELECT * FROM main.sqlite_schema EXCEPT SELECT * FROM schema_before;
--> (none)
