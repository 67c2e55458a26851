-- With only a read-only file attached, a writer says how to get tables that it can write.
ATTACH scratch_path('shipped.db') AS shipped;
SELECT ludolex_init('shipped');
DETACH shipped;
ATTACH 'file:' || scratch_path('shipped.db') || '?mode=ro' AS shipped;
SELECT source_query('mine', 'titles', 'SELECT ''pane e vino''');
--! the tables are in schema shipped; run SELECT ludolex_init() to write to main
SELECT ludolex_init();
SELECT source_query('mine', 'titles', 'SELECT ''pane e vino''');
--> 1
