-- Conversations about rule trees. docs/dialog.md explains them.

CREATE TABLE dialog_log (
  tree_id INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  said TEXT NOT NULL,
  reply TEXT NOT NULL,
  understood TEXT,   -- the statements in brackets, one to a line, for a later "it" to refer to
  script INTEGER,    -- how many optional questions have been answered; NULL once they are dropped
  left_unread INTEGER NOT NULL DEFAULT 0,  -- 1 if its last sentence was not understood
  tree_before TEXT,  -- JSON, for undoing; NULL if the turn changed nothing, or has been undone
  PRIMARY KEY (tree_id, turn)
);

-- The games that a dialog can start from, besides those in rule_trees.
CREATE TABLE known_games (
  name TEXT PRIMARY KEY,
  tree TEXT NOT NULL  -- in brackets or JSON
) WITHOUT ROWID;
