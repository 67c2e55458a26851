-- Stores the gold trees of sql/evaluate/gold/ as 'gold/NAME' in rule_trees, and lists them in
-- temp.gold_games. docs/mills.md explains the files. From the project's root:
--
--   .read sql/evaluate/gold.sql
--
-- Four texts are ours. The other four are loaded too if you first say where they are:
--
--   CREATE TEMP TABLE gold_folder AS SELECT 'some/rulebooks/race' AS path;
--
-- The view temp.gold_labels shows the words of every span. Prints nothing.

CREATE TEMP TABLE IF NOT EXISTS gold_folder (path TEXT);

DROP TABLE IF EXISTS temp.gold_games;
CREATE TEMP TABLE gold_games (
  game TEXT PRIMARY KEY,
  kind TEXT,         -- 'simple' if the players make no choices, else 'complex'
  file TEXT,
  checksum INTEGER,  -- of a text that is not ours
  text TEXT,
  tree_id INTEGER
);
INSERT INTO gold_games (game, kind, file, checksum) VALUES
  ('candy', 'simple', 'candy.txt', NULL),
  ('chutes', 'simple', 'chutes.txt', NULL),
  ('parcheesi', 'complex', 'parcheesi.txt', NULL),
  ('trouble', 'complex', 'trouble.txt', NULL),
  ('goose', 'simple', 'goose__mcrl2.txt', 481482166),
  ('snakes', 'simple', 'snakes-and-ladders__playaural.md', 74092393),
  ('ludo', 'complex', 'ludo__wikipedia-via-bozhkova.md', 871860847),
  ('parcheesi-racket', 'complex', 'parcheesi__racket-rulebook.txt', 67296047);
DELETE FROM gold_games WHERE checksum NOT NULL AND NOT EXISTS (SELECT 1 FROM gold_folder);

-- Offsets count the characters of the file as it is, markup included.
UPDATE gold_games SET text = (
  SELECT group_concat(line || char(10), '')
  FROM read_lines(iif(checksum IS NULL, 'sql/evaluate/gold', (SELECT path FROM gold_folder))
                  || '/' || gold_games.file));

-- A text that has changed would be scored against the wrong words, so its row is refused.
DROP TABLE IF EXISTS temp.gold_checksums;
CREATE TEMP TABLE gold_checksums (
  expected INTEGER,
  actual INTEGER CONSTRAINT "a rulebook in gold_folder is not the one labelled" CHECK (actual = expected)
);
INSERT INTO gold_checksums
SELECT checksum,
       (WITH RECURSIVE sums (done, sum) AS (
          SELECT 0, 0
          UNION ALL
          SELECT done + 1, (sum * 31 + unicode(substr(text, done + 1, 1))) % 1000000007
          FROM sums WHERE done < length(text))
        SELECT sum FROM sums ORDER BY done DESC LIMIT 1)
FROM gold_games WHERE checksum NOT NULL;
DELETE FROM gold_games WHERE checksum NOT NULL AND checksum NOT IN (SELECT actual FROM gold_checksums);

-- The brackets are stored as they are, with each place still inside an attribute.
DROP TABLE IF EXISTS temp.gold_stored;
CREATE TEMP TABLE gold_stored AS
SELECT game,
       tree_from_json('gold/' || game,
                      read_text('sql/evaluate/gold/' || game || '.tree', '{"format": "text"}')) AS tree_id
FROM gold_games;
UPDATE gold_games SET tree_id = (SELECT tree_id FROM gold_stored WHERE game = gold_games.game);
UPDATE rule_trees SET text = g.text FROM gold_games AS g WHERE g.tree_id = rule_trees.tree_id;

DROP TABLE IF EXISTS temp.gold_places;
CREATE TEMP TABLE gold_places (
  tree_id INTEGER, node_id INTEGER, name TEXT, value TEXT, place TEXT,
  words TEXT AS (replace(replace(replace(replace(place, '{', ''), '}', ''), '[', ''), ']', '')),
  is_offset INTEGER AS (place GLOB '[0-9]*+[0-9]*' AND place NOT GLOB '*[^0-9+ ]*'),
  found_at INTEGER, span_start INTEGER, span_length INTEGER, value_start INTEGER, value_length INTEGER
);
INSERT INTO gold_places (tree_id, node_id, name, value, place)
SELECT tree_id, node_id, a.name, substr(value, 1, instr(value, ' @ ') - 1),
       iif(a.name = 'at', value, substr(value, instr(value, ' @ ') + 3))
FROM rule_attributes AS a JOIN gold_games USING (tree_id)
WHERE a.name = 'at' OR instr(value, ' @ ');

-- Offsets: "START+LENGTH", then the same for the value.
UPDATE gold_places
SET (span_start, span_length, value_start, value_length) = (
  SELECT numbers ->> 0, numbers ->> 1, numbers ->> 2, numbers ->> 3
  FROM (SELECT '[' || replace(replace(place, '+', ','), ' ', ',') || ']' AS numbers))
WHERE is_offset;

-- Quotations: those that occur once in the text, then those that occur in their node's words.
UPDATE gold_places SET found_at = instr(g.text, words)
FROM gold_games AS g
WHERE g.tree_id = gold_places.tree_id AND NOT is_offset
  AND length(g.text) - length(replace(g.text, words, '')) = length(words);
UPDATE gold_places SET found_at = node.found_at + instr(node.words, gold_places.words) - 1
FROM gold_places AS node
WHERE (node.tree_id, node.node_id, node.name) = (gold_places.tree_id, gold_places.node_id, 'at')
  AND gold_places.name <> 'at' AND NOT gold_places.is_offset AND instr(node.words, gold_places.words);
UPDATE gold_places
SET (span_start, span_length, value_start, value_length) = (
  SELECT found_at + max(instr(braced, '{') - 1, 0),
         iif(instr(braced, '{'), instr(braced, '}') - instr(braced, '{') - 1, length(braced)),
         found_at + nullif(instr(bracketed, '['), 0) - 1,
         instr(bracketed, ']') - nullif(instr(bracketed, '['), 0) - 1
  FROM (SELECT replace(replace(place, '[', ''), ']', '') AS braced,
               replace(replace(place, '{', ''), '}', '') AS bracketed))
WHERE found_at;

DROP TABLE IF EXISTS temp.gold_lost;
CREATE TEMP TABLE gold_lost (
  place TEXT CONSTRAINT "a quotation is absent or ambiguous: see gold_places with no span_start" CHECK (0)
);
INSERT INTO gold_lost SELECT place FROM gold_places WHERE span_start IS NULL;

UPDATE rule_nodes SET origin = 'text', span_start = p.span_start, span_length = p.span_length
FROM gold_places AS p
WHERE (p.tree_id, p.node_id, p.name) = (rule_nodes.tree_id, rule_nodes.node_id, 'at');
DELETE FROM rule_attributes WHERE name = 'at' AND tree_id IN (SELECT tree_id FROM gold_games);
UPDATE rule_attributes
SET value = iif(p.value = CAST(CAST(p.value AS INTEGER) AS TEXT), CAST(p.value AS INTEGER), p.value),
    span_start = p.span_start, span_length = p.span_length,
    value_start = coalesce(p.value_start, p.span_start),
    value_length = coalesce(p.value_length, p.span_length)
FROM gold_places AS p
WHERE (p.tree_id, p.node_id, p.name) = (rule_attributes.tree_id, rule_attributes.node_id, rule_attributes.name);
UPDATE rule_nodes SET origin = 'implied'
WHERE mechanic = 'ActionSequence' AND tree_id IN (SELECT tree_id FROM gold_games);

CREATE TEMP VIEW IF NOT EXISTS gold_labels AS
SELECT game, node_id, mechanic, NULL AS attribute, NULL AS value,
       substr(text, span_start, span_length) AS words, NULL AS value_words
FROM gold_games JOIN rule_nodes USING (tree_id) WHERE origin = 'text'
UNION ALL
SELECT game, node_id, mechanic, a.name, value, substr(text, a.span_start, a.span_length),
       substr(text, value_start, value_length)
FROM gold_games JOIN rule_nodes USING (tree_id) JOIN rule_attributes AS a USING (tree_id, node_id)
WHERE a.span_start NOT NULL
ORDER BY 1, 2, 4;
