-- What the other mills_*.sql scripts share. Read gold.sql first. A script inserts a row per tree
-- into temp.mills_trees, and reads the scores from the views. Prints nothing.

CREATE TEMP TABLE IF NOT EXISTS mills_counts (
  run TEXT, game TEXT, subtask TEXT, gold INTEGER, found INTEGER, correct INTEGER,
  PRIMARY KEY (run, game, subtask) ON CONFLICT REPLACE
);

CREATE TEMP TABLE IF NOT EXISTS mills_subtasks AS
SELECT column1 AS position, column2 AS subtask, column3 AS task_group
FROM (VALUES (1, 'rules', 'entities'), (2, 'attributes', 'entities'), (3, 'values', 'entities'),
             (4, 'parent_child', 'relations'), (5, 'rule_attribute', 'relations'),
             (6, 'attribute_value', 'relations'), (7, 'ordering', NULL));

CREATE TEMP VIEW IF NOT EXISTS mills_trees (run, game, tree) AS SELECT NULL, NULL, NULL WHERE 0;
CREATE TEMP TRIGGER IF NOT EXISTS mills_score INSTEAD OF INSERT ON mills_trees BEGIN
  INSERT INTO mills_counts
  SELECT new.run, new.game, subtask, gold, found, correct
  FROM tree_compare((SELECT tree_id FROM gold_games WHERE game = new.game), new.tree);
END;

-- Percentages, with the counts added up over all games, a kind of game, the texts that are ours or
-- other people's, or one game.
CREATE TEMP VIEW IF NOT EXISTS mills_scores AS
WITH groupings (grouping) AS (VALUES ('all'), ('kind'), ('author'), ('game'))
SELECT run, grouping,
       CASE grouping WHEN 'all' THEN 'all' WHEN 'kind' THEN kind WHEN 'game' THEN game
                     ELSE iif(checksum IS NULL, 'ours', 'others') END AS games,
       position, subtask, task_group,
       sum(gold) AS gold, sum(found) AS found, sum(correct) AS correct,
       100.0 * sum(correct) / max(sum(found), 1) AS precision,
       100.0 * sum(correct) / max(sum(gold), 1) AS recall,
       200.0 * sum(correct) / max(sum(gold) + sum(found), 1) AS f
FROM groupings, mills_counts JOIN gold_games USING (game) JOIN mills_subtasks USING (subtask)
GROUP BY 1, 2, 3, 4;

-- F by subtask. As in the thesis, "overall" is the mean of the six, and "ordering" a share.
CREATE TEMP VIEW IF NOT EXISTS mills_summary AS
SELECT run, grouping, games,
       round(sum(f) FILTER (WHERE subtask = 'rules'), 1) AS rules,
       round(sum(f) FILTER (WHERE subtask = 'attributes'), 1) AS attributes,
       round(sum(f) FILTER (WHERE subtask = 'values'), 1) AS "values",
       round(sum(f) FILTER (WHERE subtask = 'parent_child'), 1) AS parent_child,
       round(sum(f) FILTER (WHERE subtask = 'rule_attribute'), 1) AS rule_attribute,
       round(sum(f) FILTER (WHERE subtask = 'attribute_value'), 1) AS attribute_value,
       round(avg(f) FILTER (WHERE task_group NOT NULL), 1) AS overall,
       max(correct || '/' || found) FILTER (WHERE subtask = 'ordering') AS ordering
FROM mills_scores
GROUP BY 1, 2, 3;

-- A row here scores method maxent on one game, trained on the others, as run 'maxent' and, for each
-- threshold in a JSON array, as run 'maxent THRESHOLD'. The stored model is left as it was.
CREATE TEMP TABLE IF NOT EXISTS mills_stored_weights (feature TEXT, entity TEXT, weight REAL);
CREATE TEMP VIEW IF NOT EXISTS mills_folds (game, thresholds) AS SELECT NULL, NULL WHERE 0;
CREATE TEMP TRIGGER IF NOT EXISTS mills_leave_out INSTEAD OF INSERT ON mills_folds BEGIN
  INSERT INTO mills_stored_weights SELECT * FROM maxent_weights;
  SELECT maxent_train((SELECT json_group_array(tree_id) FROM gold_games WHERE game <> new.game));
  INSERT INTO mills_trees
  SELECT 'maxent', game, rulebook_json(text, 'maxent') FROM gold_games WHERE game = new.game
  UNION ALL
  SELECT 'maxent ' || value, game,
         rulebook_json(text, json_object('method', 'maxent', 'threshold', value))
  FROM gold_games, json_each(new.thresholds) WHERE game = new.game;
  DELETE FROM maxent_weights;
  INSERT INTO maxent_weights SELECT * FROM mills_stored_weights;
  DELETE FROM mills_stored_weights;
END;

-- Inserting a method's name here scores it on every game.
CREATE TEMP VIEW IF NOT EXISTS mills_methods (method) AS
VALUES ('keywords'), ('filtered'), ('maxent'), ('grammar');
CREATE TEMP TRIGGER IF NOT EXISTS mills_run INSTEAD OF INSERT ON mills_methods BEGIN
  INSERT INTO mills_folds SELECT game, '[]' FROM gold_games WHERE new.method = 'maxent';
  INSERT INTO mills_trees
  SELECT new.method, game, rulebook_json(text, new.method) FROM gold_games WHERE new.method <> 'maxent';
END;
