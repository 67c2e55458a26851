-- Games of La Ghigliottina, from ghigliottina_games_load() or the user's own INSERTs. A solution
-- matches a ranked word only if it is spelled as text_normalize() spells it.
-- Only the brackets are checked: with trusted_schema off, SQLite 3.40 refuses to open a file that
-- has a JSON function in its schema.
CREATE TABLE ghigliottina_games (
  game_set TEXT NOT NULL,
  id TEXT NOT NULL DEFAULT (lower(hex(randomblob(8)))),
  clues TEXT NOT NULL CONSTRAINT "clues must be a JSON array"
    CHECK (trim(clues, char(9, 10, 13, 32)) GLOB '[[]*]'),
  solution TEXT,
  kind TEXT COLLATE NOCASE,
  UNIQUE (game_set, id)
);
