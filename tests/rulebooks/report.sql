-- The reader's figures. From the project's root: sqlite3 < tests/rulebooks/report.sql
.load build/ludolex
.once /dev/null
SELECT ludolex_init();
.read tests/rulebooks/score.sql
.mode box
SELECT case_set, outcome, count(*) AS rulebooks FROM outcomes GROUP BY 1, 2;
