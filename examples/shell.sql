-- ludolex in the sqlite3 shell: from English rules to a count of the game's openings.
--   sqlite3 -cmd ".load $(pkg-config --variable=extension ludolex)" < shell.sql
.bail on
CREATE TEMP TABLE game (gdl TEXT);
SELECT 'tables of format ' || ludolex_init();

INSERT INTO game VALUES (gdl_emit(rulebook_json(
  'Two players take turns marking an empty square of a 3x3 grid. Three in a row wins.')));

SELECT format('depth %d: %d sequences of moves', depth, paths) FROM game, gdl_perft(gdl, 3);
