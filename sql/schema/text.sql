-- The lexicon, and what the tagger knows besides. Words are spelled as text_normalize() gives them.
-- Weights add up like logarithms of odds; 0 is neutral.

-- `class` is one of tagger_classes, and '' where the tag says all.
CREATE TABLE word_lexicon (
  form TEXT NOT NULL,
  lemma TEXT NOT NULL,
  tag TEXT NOT NULL,
  class TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (form, tag, lemma, class)
) WITHOUT ROWID;

CREATE TABLE word_frequencies (
  form TEXT PRIMARY KEY,
  frequency INTEGER NOT NULL
) WITHOUT ROWID;

-- The tagger chooses among classes, which are finer than tags. Each tag is also a class.
CREATE TABLE tagger_classes (
  class TEXT PRIMARY KEY,
  tag TEXT NOT NULL,
  weight REAL NOT NULL DEFAULT 0,
  content INTEGER NOT NULL DEFAULT 0,       -- links within a list entry, and stands for a clue
  transparent INTEGER NOT NULL DEFAULT 0,   -- its neighbours see each other through it
  takes_clitics INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

-- Function words and others whose readings are settled: for these the lexicon is not asked.
CREATE TABLE tagger_words (
  language TEXT NOT NULL,
  form TEXT NOT NULL,
  class TEXT NOT NULL,
  lemma TEXT NOT NULL,
  weight REAL NOT NULL DEFAULT 0,
  PRIMARY KEY (language, form, class)
) WITHOUT ROWID;

-- How well one class follows another. The edges of a sentence count as PUNCT.
CREATE TABLE tagger_contexts (
  language TEXT NOT NULL,
  left_class TEXT NOT NULL,
  right_class TEXT NOT NULL,
  weight REAL NOT NULL,
  PRIMARY KEY (language, left_class, right_class)
) WITHOUT ROWID;

-- Guesses for an unknown word, by its longest listed ending; `lemma_ending` replaces that.
CREATE TABLE tagger_endings (
  language TEXT NOT NULL,
  ending TEXT NOT NULL,
  class TEXT NOT NULL,
  lemma_ending TEXT NOT NULL,
  weight REAL NOT NULL DEFAULT 0,
  PRIMARY KEY (language, ending, class)
) WITHOUT ROWID;

-- Pronouns, and clusters of them, that are written onto the end of a verb.
CREATE TABLE tagger_clitics (
  language TEXT NOT NULL,
  clitic TEXT NOT NULL,
  PRIMARY KEY (language, clitic)
) WITHOUT ROWID;

-- Without their full stop, which ends no sentence.
CREATE TABLE tagger_abbreviations (
  language TEXT NOT NULL,
  abbreviation TEXT NOT NULL,
  PRIMARY KEY (language, abbreviation)
) WITHOUT ROWID;

-- Other tag sets. Of the GLOB patterns that match a tag, the longest wins.
CREATE TABLE tag_map (
  pattern TEXT PRIMARY KEY,
  class TEXT NOT NULL
) WITHOUT ROWID;
