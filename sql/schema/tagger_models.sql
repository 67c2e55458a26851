-- What tagger_train() learned. Delete the row to go back to the rules alone.
CREATE TABLE tagger_models (
  language TEXT PRIMARY KEY,
  tokens INTEGER NOT NULL,    -- that it learned from
  checksum INTEGER NOT NULL,  -- of the weights; also the key of their cache
  weights BLOB NOT NULL       -- see ext/text/tag_model.h
);
