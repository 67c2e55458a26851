SELECT ludolex_version() GLOB '[0-9]*.[0-9]*.[0-9]*';
--> 1

-- A table of the user's with one of our names stops init before it writes anything.
CREATE TABLE Ludolex_Objects (mine);
SELECT ludolex_init();
--! ludolex_init: main.ludolex_objects exists and is not ludolex's
SELECT name FROM sqlite_schema;
--> Ludolex_Objects
DROP TABLE Ludolex_Objects;

-- Init is part of the caller's transaction.
BEGIN;
SELECT ludolex_init();
ROLLBACK;
SELECT count(*) FROM sqlite_schema;
--> 0

SELECT ludolex_init(), ludolex_init();
--> 1|1
SELECT value FROM ludolex_meta WHERE key = 'format';
--> 1

-- The schema suits a host that distrusts schemas.
PRAGMA trusted_schema = OFF;
VACUUM INTO scratch_path('distrusted.db');
ATTACH scratch_path('distrusted.db') AS distrusted;
INSERT INTO distrusted.ghigliottina_games (game_set, clues) VALUES ('a', ' ["b"]') RETURNING game_set;
--> a
DELETE FROM distrusted.mwe_patterns WHERE name = 'N -> A' RETURNING position;
--> both
DETACH distrusted;
PRAGMA trusted_schema = ON;

-- A repeat writes nothing, so it works on a read-only database too.
PRAGMA query_only = ON;
SELECT ludolex_init();
--> 1
PRAGMA query_only = OFF;

ATTACH ':memory:' AS "odd ""name";
SELECT ludolex_init('odd "name');
SELECT count(*) = (SELECT count(*) FROM main.sqlite_schema) FROM "odd ""name".sqlite_schema;
--> 1
SELECT ludolex_init('nowhere');
--! there is no schema named nowhere
SELECT ludolex_init('main', 2);
--! too many arguments; the arguments are (schema)

CREATE VIEW trap AS SELECT ludolex_init();
SELECT * FROM trap;
--! unsafe use

UPDATE ludolex_meta SET value = 99 WHERE key = 'format';
SELECT ludolex_init();
--! has format 99, and this ludolex reads up to format 1
