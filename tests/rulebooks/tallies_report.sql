-- The figures for heaps and scores. From the project's root: sqlite3 < tests/rulebooks/tallies_report.sql
.load build/ludolex
.once /dev/null
SELECT ludolex_init();
CREATE TEMP TABLE sampling AS SELECT 1 AS stride;
.read tests/rulebooks/tallies_score.sql
.mode box
SELECT outcome, count(*) AS descriptions FROM tally_outcomes GROUP BY 1;
