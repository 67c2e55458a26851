-- What the models `pmi` and `learned` use. ghigliottina_build() fills the pair_ tables, whose words
-- and phrases are those of the link_ tables. Blobs are packed as in words.sql.

-- Two words are adjacent across at most two of these, or of contractions such as `della`.
CREATE TABLE ghigliottina_joiners (
  form TEXT PRIMARY KEY
) WITHOUT ROWID;

-- How often a clue was seen with each answer, by origin, and a number for each pair's evidence; see
-- ext/ghigliottina/pairs.h.
CREATE TABLE pair_rows (
  word_id INTEGER PRIMARY KEY,
  pairs BLOB NOT NULL,
  evidence BLOB NOT NULL
);

-- For profiles see ext/ghigliottina/profile.h.
CREATE TABLE pair_clues (
  word_id INTEGER PRIMARY KEY,
  profile BLOB NOT NULL
);

-- Pairs and `family` count these rows from 0.
CREATE TABLE pair_answers (
  word_id INTEGER PRIMARY KEY,
  word TEXT NOT NULL,
  family INTEGER NOT NULL,
  profile BLOB NOT NULL
);

-- Named sets of weights for `learned`. Unit 0 is the linear part, and a missing row counts as 0.
CREATE TABLE ghigliottina_weights (
  name TEXT NOT NULL,
  feature TEXT NOT NULL,
  unit INTEGER NOT NULL,
  weight REAL NOT NULL,
  PRIMARY KEY (name, feature, unit)
) WITHOUT ROWID;

-- A clue, or a word of one, also stands for these.
CREATE TABLE ghigliottina_aliases (
  clue TEXT NOT NULL,
  meaning TEXT NOT NULL,
  PRIMARY KEY (clue, meaning)
) WITHOUT ROWID;

-- ghigliottina_make() gives none of these as a clue, nor their inflections.
CREATE TABLE ghigliottina_stop_words (
  word TEXT PRIMARY KEY
) WITHOUT ROWID;
