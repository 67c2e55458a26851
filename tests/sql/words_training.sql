-- Training and setting games, in a world where only definitions lead to the solution.
SELECT ludolex_init();
SELECT ghigliottina_train();
--! it needs 20 to 10000 games with a solution in ghigliottina_games, not 0

CREATE TABLE clues AS
WITH RECURSIVE games (game) AS (SELECT 10 UNION ALL SELECT game + 1 FROM games WHERE game < 49)
SELECT game, value || game || 'o' AS clue FROM games, json_each('["b", "c", "d"]');
INSERT INTO ghigliottina_games (game_set, id, clues, solution)
SELECT iif(game < 35, 'old', 'new'), game, json_group_array(clue), 'R' || game || 'O'
FROM clues GROUP BY game;
SELECT ghigliottina_train();
--! there are no links
SELECT source_query('decoys', 'phrases', 'SELECT clue || '' di f'' || game || ''o'' FROM clues');
SELECT ghigliottina_build();
SELECT ghigliottina_train();
--! the links of schema main lead to no game's solution

SELECT source_query('hints', 'definitions', 'SELECT clue || '': r'' || game || ''o'' FROM clues');
SELECT ghigliottina_build();
UPDATE ghigliottina_games SET solution = lower(solution) WHERE game_set = 'new';
CREATE TEMP VIEW new_games AS
SELECT sum(word = solution) AS solved, min(confidence) > 0.7
FROM ghigliottina_games, ghigliottina_rank(clues, 1) WHERE game_set = 'new';
CREATE TEMP TABLE links_before AS SELECT * FROM pair_rows;

-- The built-in weights trust phrases. What is learned from some games carries over to the others.
SELECT solved FROM new_games;
--> 0
SELECT ghigliottina_train('["old"]', '{"prior": "none"}');
--> 25
SELECT * FROM new_games;
--> 15|1
SELECT * FROM pair_rows EXCEPT SELECT * FROM links_before;
--> (none)

-- Few games only adjust the built-in weights, so what they say nothing of is kept. With a fold held
-- out those are not used, since they may have been fitted to it.
SELECT ghigliottina_train('["old"]', '{"name": "adjusted"}'),
  ghigliottina_train('["old"]', '{"name": "fold", "hold_out": 1}'),
  ghigliottina_train('["old"]', '{"name": "unaided", "hold_out": 1, "prior": "none"}');
CREATE TEMP VIEW distances AS
SELECT a.name AS first, b.name AS second, max(abs(a.weight - b.weight)) AS distance
FROM ghigliottina_weights AS a JOIN ghigliottina_weights AS b USING (feature, unit)
WHERE feature GLOB '*titles*' GROUP BY 1, 2;
SELECT first, second FROM distances WHERE distance < 0.01 AND first IN ('adjusted', 'fold') AND first <> second
  AND second <> 'trained';
--> adjusted|built-in small
--> fold|unaided
CREATE TEMP VIEW new_confidences AS
SELECT value AS weights, total(confidence) AS confidence
FROM json_each('["adjusted", "built-in small"]'), ghigliottina_games,
  ghigliottina_rank(clues, 9, json_object('weights', value))
WHERE game_set = 'new' AND word = solution GROUP BY value;
SELECT weights FROM new_confidences ORDER BY confidence DESC;
--> adjusted
--> built-in small
DELETE FROM ghigliottina_weights WHERE name IN ('adjusted', 'fold', 'unaided');
SELECT ghigliottina_train(NULL, '{"prior": "mine"}');
--! there are no weights named mine

-- The same games give the same weights, also from an attached file.
VACUUM INTO scratch_path('training.db');
ATTACH scratch_path('training.db') AS knowledge;
SAVEPOINT elsewhere;
DELETE FROM main.link_words;
DELETE FROM main.ghigliottina_games;
SELECT ghigliottina_train('["old"]', '{"name": "again", "prior": "none"}');
SELECT count(*), sum(a.weight = b.weight) FROM main.ghigliottina_weights AS a
JOIN main.ghigliottina_weights AS b USING (feature, unit) WHERE a.name = 'trained' AND b.name = 'again';
--> 436|436
ROLLBACK TO elsewhere;
RELEASE elsewhere;
DETACH knowledge;
SELECT ghigliottina_train(NULL, '{"name": "part", "folds": 3, "hold_out": 1}');
--> 26

SELECT ghigliottina_train('old');
--! game_sets must be a JSON array
SELECT ghigliottina_train('["old", "older"]');
--! there is no game set named older
SELECT ghigliottina_train(NULL, '{"name": "built-in"}');
--! names that start with built-in are for
SELECT ghigliottina_train(NULL, '{"hold_out": 6}');
--! hold_out
INSERT INTO ghigliottina_games VALUES ('bad', '7', '[]', 'mare', NULL);
SELECT ghigliottina_train();
--! game 7 of bad: there must be 1 to 10 clues
DELETE FROM ghigliottina_games WHERE game_set = 'bad';

DELETE FROM ghigliottina_weights WHERE name = 'trained' OR name = 'part';
UPDATE ghigliottina_games SET solution = lower(solution);
.read sql/evaluate/models.sql
SELECT model, sum(rank = 1) FROM model_results WHERE step > 2 GROUP BY step;
--> learned|0
--> learned, cross-validated|40
SELECT DISTINCT name FROM ghigliottina_weights;
--> built-in large
--> built-in small

-- `sole` shares four of the expressions of `luna`, and `lunare` would give it away.
SELECT source_query('sky', 'phrases', 'SELECT ''luna di '' || value FROM json_each(
  ''["miele", "carta", "notte", "raggio", "eclissi", "pietra", "marmo", "lunare"]'')
  UNION SELECT ''sole di '' || value FROM json_each(''["notte", "raggio", "eclissi", "carta"]'')
  UNION SELECT a.value || '' di '' || b.value FROM json_each(''["gatto", "cane"]'') AS a,
    json_each(''["razza", "casa", "pezza", "strada", "legno"]'') AS b');
INSERT INTO word_lexicon (form, lemma, tag) VALUES ('lunare', 'lunare', 'N');
SELECT ghigliottina_build();
CREATE TEMP TABLE made AS SELECT ghigliottina_make('Luna', value) AS clues FROM json_each('[0, 1, 2, 3, 4, 5]');
SELECT count(DISTINCT clues) > 3, sum(clues = ghigliottina_make('luna')) > 0, max(clues GLOB '*lunare*')
FROM made;
--> 1|1|0
SELECT DISTINCT json_array_length(clues), word, linked FROM made, ghigliottina_rank(clues, 1);
--> 5|luna|5
SELECT ghigliottina_make('gatto');
--! another word always fitted too
SELECT ghigliottina_make('sole');
--! the sources have only 4 good clues for sole
SELECT ghigliottina_make('ignota');
--! 'ignota' is not among the words that can be answers

-- A stop word is no clue, nor is its plural. With too few expressions left, a rarer one serves.
INSERT INTO word_lexicon (form, lemma, tag) VALUES ('culo', 'culo', 'N'), ('sassi', 'sasso', 'N'), ('sasso', 'sasso', 'N');
SELECT source_query('more', 'phrases', 'VALUES (''culo di sole''), (''sassi di sole''), (''un sasso duro'')');
INSERT INTO ghigliottina_stop_words VALUES ('Sasso');
SELECT ghigliottina_build();
SELECT ghigliottina_make('sole');
--! the sources have only 4 good clues for sole
SELECT source_query('once', 'corpus', 'SELECT ''Un colpo di sole.''');
INSERT INTO ghigliottina_weights VALUES ('trained', 'link: adjacent', 0, 3);
SELECT ghigliottina_build();
SELECT group_concat(value) FROM (SELECT value FROM json_each(ghigliottina_make('sole')) ORDER BY 1);
--> carta,colpo,eclissi,notte,raggio

-- Nor is an elision or an old contraction, nor a name that only a corpus puts beside the solution.
INSERT INTO word_lexicon (form, lemma, tag, class) VALUES
  ('grand''', 'grande', 'A', ''), ('colla', 'colla', 'N', ''), ('clelia', 'clelia', 'N', 'NAME'),
  ('prassede', 'prassede', 'N', 'NAME'), ('ombra', 'ombra', 'N', ''), ('fredda', 'freddo', 'A', '');
SELECT source_query('novel', 'corpus', 'VALUES (''Una grand''''ombra. Ombra fredda. Ombra Clelia. Ombra Malfenti.'')'),
  source_query('old', 'phrases', 'VALUES (''colla ombra''), (''grand''''ombra''), (''ombra di prassede'')');
SELECT ghigliottina_build();
SELECT ghigliottina_make('ombra');
--! the sources have only 2 good clues for ombra
SELECT ghigliottina_make(NULL);
--> NULL
