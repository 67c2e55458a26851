-- ludolex's own bookkeeping.

-- 'format' is the version of the stored layout; 'fingerprint' identifies the built-in SQL that
-- ludolex_init() last installed.
CREATE TABLE ludolex_meta (
  key TEXT PRIMARY KEY,
  value NOT NULL
) WITHOUT ROWID;

-- The tables, indexes, views and triggers that ludolex_init() created, and so may touch.
CREATE TABLE ludolex_objects (
  name TEXT PRIMARY KEY
) WITHOUT ROWID;

-- Each built-in row as it was shipped, as a JSON array, to tell the user's changes from ours.
CREATE TABLE ludolex_builtins (
  table_name TEXT NOT NULL,
  content TEXT NOT NULL,
  PRIMARY KEY (table_name, content)
) WITHOUT ROWID;

-- Caches are keyed on these random values. Unlike a counter, one never comes back with other data
-- after a rollback.
CREATE TABLE ludolex_generations (
  topic TEXT PRIMARY KEY,
  generation INTEGER NOT NULL
) WITHOUT ROWID;
