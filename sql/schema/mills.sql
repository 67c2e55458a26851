-- What Mills's methods know besides the mechanics. docs/mills.md explains the columns.

-- A keyword proposes a rule of `mechanic`, an `attribute`, a `value`, or several of them.
CREATE TABLE mechanic_keywords (
  keyword TEXT NOT NULL,  -- one or more lemmas or forms
  mechanic TEXT NOT NULL DEFAULT '',
  attribute TEXT NOT NULL DEFAULT '',
  value TEXT NOT NULL DEFAULT '',  -- with an attribute, it serves only that one
  heads TEXT,      -- for the filter on modifiers: the nouns that it must modify,
  not_heads TEXT,  -- and those that it must not
  PRIMARY KEY (keyword, mechanic, attribute, value),
  CHECK (mechanic || attribute || value <> '')
) WITHOUT ROWID;

CREATE TABLE rule_filters (
  name TEXT PRIMARY KEY,
  position INTEGER NOT NULL,  -- each filter sees what the earlier ones left
  enabled INTEGER NOT NULL DEFAULT 1,
  test TEXT NOT NULL,
  number INTEGER,
  words TEXT,  -- with commas between them
  description TEXT
) WITHOUT ROWID;

-- What maxent_train() learned. An entity's log-odds at a word are the sum over the word's features.
CREATE TABLE maxent_weights (
  feature TEXT NOT NULL,
  entity TEXT NOT NULL,
  weight REAL NOT NULL,
  PRIMARY KEY (feature, entity)
) WITHOUT ROWID;
