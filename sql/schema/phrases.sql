-- The English for each mechanic, which tree_describe writes and the readers take back.
-- docs/describe.md explains roles and templates.
CREATE TABLE mechanic_phrases (
  role TEXT NOT NULL,      -- the part that it plays in a sentence
  mechanic TEXT NOT NULL,  -- a mechanic, a class, or * for any
  position INTEGER NOT NULL DEFAULT 1,  -- of the templates that fit, the first is used
  template TEXT NOT NULL,
  PRIMARY KEY (role, mechanic, position)
) WITHOUT ROWID;
