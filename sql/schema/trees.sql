-- Rule trees, and what ludolex knows about their mechanics. docs/mechanics.md explains the columns.

CREATE TABLE rule_trees (
  tree_id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  text TEXT  -- the rulebook that spans point into
);

CREATE TABLE rule_nodes (
  tree_id INTEGER NOT NULL,
  node_id INTEGER NOT NULL,
  parent_id INTEGER,
  position INTEGER NOT NULL DEFAULT 0,
  mechanic TEXT NOT NULL,
  name TEXT,
  produces TEXT,
  requires TEXT,
  origin TEXT NOT NULL DEFAULT 'manual'
    CHECK (origin IN ('text', 'dialog', 'implied', 'assumed', 'manual')),
  span_start INTEGER,
  span_length INTEGER,
  PRIMARY KEY (tree_id, node_id)
) WITHOUT ROWID;

CREATE TABLE rule_attributes (
  tree_id INTEGER NOT NULL,
  node_id INTEGER NOT NULL,
  name TEXT NOT NULL,
  value,
  span_start INTEGER,
  span_length INTEGER,
  value_start INTEGER,
  value_length INTEGER,
  assumed INTEGER NOT NULL DEFAULT 0,  -- 1 for a guess that any later statement may replace
  PRIMARY KEY (tree_id, node_id, name)
) WITHOUT ROWID;

CREATE TABLE mechanic_schemas (
  name TEXT PRIMARY KEY,
  class TEXT,
  produces TEXT,   -- the type of variable that it makes
  requires TEXT,   -- the type of variable that it needs in scope
  extra_attributes INTEGER NOT NULL DEFAULT 0,
  needs TEXT,      -- a mechanic that must be somewhere in the tree
  within TEXT,     -- a mechanic that must be among its ancestors
  home TEXT,       -- the parent that a statement about it is filed under
  rank INTEGER NOT NULL DEFAULT 50,  -- its place among siblings when a statement adds it
  assumption TEXT, -- what tree_check says when its origin is 'assumed'
  description TEXT
) WITHOUT ROWID;

CREATE TABLE mechanic_attributes (
  mechanic TEXT NOT NULL,
  name TEXT NOT NULL,
  type TEXT NOT NULL CHECK (type IN ('integer', 'integers', 'boolean', 'text', 'texts', 'choice',
                                     'choices', 'player', 'amount', 'variable', 'reference')),
  least INTEGER,
  most INTEGER,
  choices TEXT,    -- the words allowed; a variable's type; the mechanic that a reference names
  is_key INTEGER NOT NULL DEFAULT 0,  -- two statements that differ in it are about two rules
  default_value TEXT,
  gap TEXT,        -- the rule_gaps topic that is open while it is absent
  assumption TEXT, -- what tree_check says while it is absent or assumed
  only_with TEXT,  -- the gap or assumption applies only when this other attribute is set, or 'not X'
  description TEXT,
  PRIMARY KEY (mechanic, name)
) WITHOUT ROWID;

-- Two attributes that say the same thing in different ways. In a dialog, the later replaces the other.
CREATE TABLE mechanic_rivals (
  mechanic TEXT NOT NULL,
  name TEXT NOT NULL,
  rival TEXT NOT NULL,
  PRIMARY KEY (mechanic, name, rival)
) WITHOUT ROWID;

CREATE TABLE mechanic_children (
  mechanic TEXT NOT NULL,
  position INTEGER NOT NULL,
  child TEXT NOT NULL,  -- a mechanic or a class
  least INTEGER NOT NULL,
  most INTEGER,         -- NULL for any number
  gap TEXT,             -- with too few children: this topic is open; without one, the tree is invalid
  PRIMARY KEY (mechanic, child)
) WITHOUT ROWID;

-- What a description can leave out, in the order that the dialog asks for it.
CREATE TABLE rule_gaps (
  topic TEXT PRIMARY KEY,
  position INTEGER NOT NULL,
  message TEXT NOT NULL,  -- what tree_check says
  question TEXT NOT NULL
) WITHOUT ROWID;

-- The semantic grammar that reads English. docs/grammar.md explains patterns and meanings.
CREATE TABLE grammar_rules (
  symbol TEXT NOT NULL,
  pattern TEXT NOT NULL,
  meaning TEXT,  -- NULL passes on what the parts mean
  cost INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (symbol, pattern)
);
