-- Games of La Ghigliottina, from ghigliottina_games_load() or the user's own INSERTs. A solution
-- matches a ranked word only if it is spelled as text_normalize() spells it.
CREATE TABLE ghigliottina_games (
  game_set TEXT NOT NULL,
  id TEXT NOT NULL DEFAULT (lower(hex(randomblob(8)))),
  clues TEXT NOT NULL CONSTRAINT "clues must be a JSON array"
    CHECK (CASE WHEN json_valid(clues) THEN json_type(clues) = 'array' ELSE 0 END),
  solution TEXT,
  kind TEXT COLLATE NOCASE,
  UNIQUE (game_set, id)
);
