-- The reader's figures. From the project's root: sqlite3 < tests/rulebooks/report.sql
.load build/ludolex
.once /dev/null
SELECT ludolex_init();
.read tests/rulebooks/score.sql
.read tests/rulebooks/score_races.sql
.mode box
SELECT 'rulebooks.json' AS file, case_set, outcome, count(*) AS rulebooks FROM outcomes GROUP BY 2, 3
UNION ALL SELECT 'races.json', case_set, outcome, count(*) FROM race_outcomes GROUP BY 2, 3;
