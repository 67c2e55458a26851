-- What `make demo` shows. Run it from the project's root: sqlite3 < sql/demo/demo.sql

.load build/ludolex
.once /dev/null
SELECT ludolex_init();
ATTACH 'file:build/italian.db?mode=ro' AS italian;
.mode box --wrap 100 --noquote

.read sql/demo/words.sql
.read sql/demo/games.sql
