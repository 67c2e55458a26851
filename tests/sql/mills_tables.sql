SELECT ludolex_init();
.read sql/evaluate/gold.sql
.read sql/evaluate/mills_scores.sql
INSERT INTO maxent_weights VALUES ('bias', 'rule:Players', -1);

-- Leaving a game out keeps it from its own model: what it alone has is never found.
.read sql/evaluate/mills_curve.sql
SELECT * FROM maxent_weights;
--> bias|rule:Players|-1.0
SELECT max(correct) <= (SELECT count(*) FROM gold_labels
                        WHERE game = 'candy' AND attribute IS NULL
                          AND mechanic IN (SELECT mechanic FROM gold_labels WHERE game <> 'candy'))
FROM mills_counts WHERE run GLOB 'maxent*' AND game = 'candy' AND subtask = 'rules';
--> 1
SELECT count(*) FROM mills_figure_7;
--> 11
SELECT low.recall > 2 * high.recall, high.precision > 2 * low.precision
FROM mills_figure_7 AS low, mills_figure_7 AS high WHERE low.threshold = 0.01 AND high.threshold = 0.5;
--> 1|1

DELETE FROM mills_counts;
.read sql/evaluate/mills_methods.sql
SELECT run FROM mills_summary WHERE grouping = 'all' AND overall > 10 ORDER BY 1;
--> filtered
--> grammar
--> keywords
--> maxent

-- Mills's findings hold on the texts that are ours.
.read sql/evaluate/mills_tables.sql
SELECT recall > 75, precision < 25, filtered_f > f FROM mills_table_20 WHERE subtask = 'rules';
--> 1|1|1
SELECT min(f) > 85 FROM mills_table_18 WHERE entities = 'perfect';
--> 1
SELECT count(*) FROM mills_table_19;
--> 16
SELECT f = (SELECT filtered_f FROM mills_table_20 WHERE subtask = 'rules') FROM mills_table_19 WHERE position = 15;
--> 1

-- Counts that give the rules of his Tables 12 to 15 also give his Tables 11, 16 and 17.
DELETE FROM mills_counts;
INSERT INTO mills_counts VALUES
  ('keywords', 'candy', 'rules', 74, 422, 65), ('keywords', 'chutes', 'rules', 60, 393, 53),
  ('keywords', 'parcheesi', 'rules', 73, 1000, 59), ('keywords', 'trouble', 'rules', 56, 649, 48);
SELECT game, precision, round(recall), round(f) FROM mills_tables_12_to_15;
--> candy|15.4|88.0|26.0
--> chutes|13.5|88.0|23.0
--> parcheesi|5.9|81.0|11.0
--> trouble|7.4|86.0|14.0
SELECT gold, precision, round(recall) FROM mills_table_11;
--> 263|9.1|86.0
SELECT kind, round(precision), recall FROM mills_table_16;
--> simple|14.0|88.1
--> complex|7.0|83.3
SELECT measure, round(mean), deviation, round(relative_deviation) FROM mills_table_17;
--> precision|11.0|4.6|44.0
--> recall|86.0|3.4|4.0
INSERT INTO mills_counts VALUES ('keywords', 'candy', 'values', 10, 10, 5), ('keywords', 'candy', 'parent_child', 10, 5, 1);
SELECT tasks, precision, recall FROM mills_table_10;
--> entities|29.6|67.8
--> relations|20.0|10.0
--> overall|26.4|48.5
