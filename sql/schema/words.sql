-- Sources, patterns and the word game's links. In blobs, a number is LEB128, a text ends with a
-- zero byte, and a real is IEEE 754 with its lowest byte first.

-- Keyed by name alone, so that a query which reloads each source does not meet it again under its
-- new number.
CREATE TABLE word_sources (
  name TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  items INTEGER NOT NULL,   -- a corpus's words and punctuation marks, or a list's entries
  built INTEGER NOT NULL,
  language TEXT NOT NULL,
  source_id INTEGER NOT NULL
) WITHOUT ROWID;

-- A corpus's distinct words, numbered from 2 on through its parts. Each is its tag's number (see
-- ext/text/tag.h), its form, and its lemma or '' when that is the form.
CREATE TABLE corpus_vocabularies (
  source_id INTEGER NOT NULL,
  part INTEGER NOT NULL,
  words BLOB NOT NULL,
  PRIMARY KEY (source_id, part)
);

-- Whole sentences as word numbers. A 0 ends each, or a 1 if it is the last of its document.
CREATE TABLE corpus_blocks (
  source_id INTEGER NOT NULL,
  block INTEGER NOT NULL,
  first_document INTEGER NOT NULL,
  first_sentence INTEGER NOT NULL,
  words BLOB NOT NULL,
  PRIMARY KEY (source_id, block)
);

-- Keyed by number, so that a list being loaded stays out of sight of the query that feeds it.
CREATE TABLE list_texts (
  source_id INTEGER NOT NULL,
  text TEXT NOT NULL,
  weight REAL NOT NULL,
  PRIMARY KEY (source_id, text)
) WITHOUT ROWID;

CREATE VIEW list_entries (source, text, weight) AS
SELECT name, text, weight FROM word_sources JOIN list_texts USING (source_id);

CREATE TABLE mwe_patterns (
  name TEXT PRIMARY KEY,
  antecedent TEXT NOT NULL,
  consequent TEXT NOT NULL,
  position TEXT NOT NULL,
  lemmatize INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

-- The link_ tables are what ghigliottina_build() makes. They refer to no source, and so outlive
-- them. Origins are numbered from 0.
CREATE TABLE link_origins (
  origin INTEGER PRIMARY KEY,
  source TEXT NOT NULL,
  kind TEXT NOT NULL,
  resource TEXT NOT NULL
);

-- Numbered in byte order. `plain` is the word without accents.
CREATE TABLE link_words (
  word_id INTEGER PRIMARY KEY,
  word TEXT NOT NULL,
  plain TEXT NOT NULL,
  UNIQUE (plain, word_id)
);

-- All of a clue's links, in order of word and origin. Each is the step from the last word_id, the
-- origin, the phrase_id, and the score: a whole number, or 0 and then a real.
CREATE TABLE link_rows (
  word_id INTEGER PRIMARY KEY,
  links BLOB NOT NULL
);

CREATE TABLE link_phrases (
  phrase_id INTEGER PRIMARY KEY,
  phrase TEXT NOT NULL
);
