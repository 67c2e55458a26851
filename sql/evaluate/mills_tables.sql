-- Tables 10 to 20 of Mills (2013) for our methods, in percent. Each stays as a view, such as
-- temp.mills_table_10. Read gold.sql and mills_scores.sql first.

INSERT INTO mills_methods SELECT method FROM mills_methods;

INSERT INTO mills_trees
SELECT 'perfect', game, rulebook_json(text, json_object('method', 'keywords', 'entities_from', tree_id))
FROM gold_games;

-- Each filter is tried on top of the enabled ones before it.
INSERT INTO mills_trees
SELECT 'filter ' || tried.name, game, rulebook_json(text, json_object('method', 'filtered', 'filters',
         json((SELECT json_group_array(name) FROM rule_filters
               WHERE name = tried.name OR (enabled AND position < tried.position)))))
FROM gold_games, rule_filters AS tried;

CREATE TEMP VIEW IF NOT EXISTS mills_method_scores AS
SELECT * FROM mills_scores JOIN mills_methods ON method = run WHERE task_group NOT NULL;

-- Means over the subtasks of a group.
CREATE TEMP VIEW IF NOT EXISTS mills_table_10 AS
WITH groups (tasks) AS (VALUES ('entities'), ('relations'), ('overall'))
SELECT method, tasks, round(avg(precision), 1) AS precision, round(avg(recall), 1) AS recall,
       round(avg(f), 1) AS f
FROM mills_method_scores JOIN groups ON tasks IN (task_group, 'overall')
WHERE grouping = 'all' GROUP BY 1, 2 ORDER BY 1, tasks = 'overall', 2;

CREATE TEMP VIEW IF NOT EXISTS mills_table_11 AS
SELECT method, subtask, gold, found, correct, round(precision, 1) AS precision,
       round(recall, 1) AS recall, round(f, 1) AS f
FROM mills_method_scores WHERE grouping = 'all' ORDER BY method, position;

CREATE TEMP VIEW IF NOT EXISTS mills_tables_12_to_15 AS
SELECT games AS game, method, subtask, round(precision, 1) AS precision, round(recall, 1) AS recall,
       round(f, 1) AS f
FROM mills_method_scores WHERE grouping = 'game' ORDER BY 1, 2, position;

-- Here Mills averages over the games, and takes F of the averages.
CREATE TEMP VIEW IF NOT EXISTS mills_table_16 AS
SELECT method, subtask, kind, round(avg(precision), 1) AS precision, round(avg(recall), 1) AS recall,
       round(coalesce(2 * avg(precision) * avg(recall) / (avg(precision) + avg(recall)), 0), 1) AS f
FROM mills_method_scores JOIN gold_games ON grouping = 'game' AND game = games
GROUP BY method, position, kind ORDER BY method, position, kind DESC;

-- The standard deviation is that of a sample.
CREATE TEMP VIEW IF NOT EXISTS mills_table_17 AS
WITH measures (measure) AS (VALUES ('precision'), ('recall')),
shares AS (
  SELECT method, position, subtask, measure, iif(measure = 'recall', recall, precision) AS share
  FROM mills_method_scores, measures WHERE grouping = 'game'
),
spreads AS (
  SELECT method, position, subtask, measure, avg(share) AS mean,
         sqrt(max(sum(share * share) - sum(share) * avg(share), 0) / (count(*) - 1)) AS deviation
  FROM shares GROUP BY method, position, measure
)
SELECT method, subtask, measure, round(mean, 1) AS mean, round(deviation, 1) AS deviation,
       round(100 * deviation / mean, 1) AS relative_deviation
FROM spreads ORDER BY method, position, measure;

CREATE TEMP VIEW IF NOT EXISTS mills_table_18 AS
SELECT subtask, run AS entities, round(precision, 1) AS precision, round(recall, 1) AS recall,
       round(f, 1) AS f
FROM mills_scores
WHERE run IN ('keywords', 'perfect') AND grouping = 'all' AND task_group = 'relations'
ORDER BY position, run;

-- Rules only.
CREATE TEMP VIEW IF NOT EXISTS mills_table_19 AS
SELECT coalesce(tried.position, 0) AS position, coalesce(name, 'none') AS filter, enabled,
       round(recall, 1) AS recall, round(precision, 1) AS precision, round(f, 1) AS f
FROM mills_scores LEFT JOIN rule_filters AS tried ON run = 'filter ' || name
WHERE (run = 'keywords' OR name NOT NULL) AND grouping = 'all' AND subtask = 'rules'
ORDER BY 1;

CREATE TEMP VIEW IF NOT EXISTS mills_table_20 AS
SELECT subtask, original.precision, original.recall, original.f,
       filtered.precision AS filtered_precision, filtered.recall AS filtered_recall,
       filtered.f AS filtered_f
FROM mills_table_11 AS original JOIN mills_table_11 AS filtered USING (subtask)
JOIN mills_subtasks USING (subtask)
WHERE original.method = 'keywords' AND filtered.method = 'filtered' ORDER BY position;

SELECT 10 AS "table", * FROM mills_table_10;
SELECT 11 AS "table", * FROM mills_table_11;
SELECT '12-15' AS "table", * FROM mills_tables_12_to_15;
SELECT 16 AS "table", * FROM mills_table_16;
SELECT 17 AS "table", * FROM mills_table_17;
SELECT 18 AS "table", * FROM mills_table_18;
SELECT 19 AS "table", * FROM mills_table_19;
SELECT 20 AS "table", * FROM mills_table_20;
