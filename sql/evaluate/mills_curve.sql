-- Figure 7 of Mills (2013): precision and recall of entity extraction by method maxent, leaving one
-- game out, at each threshold, beside the one point of method keywords. Each figure is the mean over
-- rules, attributes and values. Read gold.sql and mills_scores.sql first.

INSERT INTO mills_methods VALUES ('keywords');
INSERT INTO mills_folds
SELECT game, '[0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9]' FROM gold_games;

CREATE TEMP VIEW IF NOT EXISTS mills_figure_7 AS
SELECT iif(run = 'keywords', run, 'maxent') AS method,
       iif(run = 'keywords', NULL, CAST(substr(run, length('maxent ')) AS REAL)) AS threshold,
       sum(found) AS found, round(avg(precision), 1) AS precision, round(avg(recall), 1) AS recall,
       round(avg(f), 1) AS f
FROM mills_scores
WHERE (run = 'keywords' OR run GLOB 'maxent *') AND grouping = 'all' AND task_group = 'entities'
GROUP BY run ORDER BY 1, 2;

SELECT * FROM mills_figure_7;
