SELECT ludolex_init();

-- Shows the tree of the one row of `input`: each rule as parent>mechanic, and its attributes.
CREATE TEMP TABLE input (text, options);
INSERT INTO input VALUES ('', 'keywords');
CREATE TEMP VIEW nodes AS SELECT r.*, substr(text, span_start, span_length) AS words
FROM input, extract_rules(text, options) AS r;
CREATE TEMP VIEW rules AS
SELECT coalesce(parent.mechanic, '') || '>' || n.mechanic, n.words, n.attributes
FROM nodes AS n LEFT JOIN nodes AS parent ON parent.node_id = n.parent_id
WHERE n.origin = 'text' ORDER BY n.node_id;

SELECT mechanic, origin FROM nodes LIMIT 2;
--> Game|implied
--> Players|implied
SELECT * FROM rules;
--> (none)

-- Lemmas, a list, an implied sequence, and spans that count characters.
UPDATE input SET text = 'Ça va! When she landed on squares 5, 9 or 14, she missed two turns.';
SELECT * FROM rules;
--> ActionSequence>ConditionalAction|When|{}
--> ConditionalAction>LandedOn|landed|{"Squares":"5,9,14"}
--> ActionSequence>MissTurn|missed|{"Turns":2}

-- A value that names a rule's variable, which the tree's own check can follow.
UPDATE input SET text = 'Advance by the number tossed.';
SELECT * FROM rules;
--> ActionSequence>MovePiecesFixedDistance|Advance|{"Distance":"GenerateRandomNumber_23"}
--> MovePiecesFixedDistance>GenerateRandomNumber|tossed|{}
SELECT tree_from_rulebook('toss', text, options) FROM input;
SELECT produces FROM rule_nodes WHERE produces NOT NULL;
--> GenerateRandomNumber_23

-- Another domain, from new rows alone.
INSERT INTO mechanic_schemas (name, class, produces, requires) VALUES
  ('Furniture', NULL, NULL, NULL), ('Steps', NULL, NULL, NULL), ('Tool', NULL, NULL, NULL),
  ('Fasten', 'Job', NULL, NULL), ('Measure', 'Job', 'Size', NULL), ('Trace', 'Job', 'Outline', 'Size'),
  ('Saw', 'Job', 'Panel', 'Outline'), ('Sand', 'Job', NULL, 'Panel');
INSERT INTO mechanic_children (mechanic, position, child, least, most) VALUES
  ('Furniture', 1, 'Steps', 1, 1), ('Steps', 1, 'Job', 0, NULL), ('Fasten', 1, 'Tool', 0, 1);
INSERT INTO mechanic_attributes (mechanic, name, type, least, most, choices) VALUES
  ('Fasten', 'Fixings', 'integer', 1, 20, NULL), ('Fasten', 'Fixing', 'choice', NULL, NULL, 'screw dowel'),
  ('Tool', 'Electric', 'boolean', NULL, NULL, NULL);
INSERT INTO mechanic_keywords (keyword, mechanic, attribute, value) VALUES
  ('attach', 'Fasten', '', ''), ('screwdriver', 'Tool', '', ''), ('allen key', 'Tool', '', ''),
  ('measure', 'Measure', '', ''), ('trace', 'Trace', '', ''), ('cut', 'Saw', '', ''),
  ('sand', 'Sand', '', ''), ('screw', '', 'Fixings', ''), ('dowel', '', 'Fixings', ''),
  ('with', '', 'Fixing', ''), ('cordless', '', 'Electric', 'true');
UPDATE input SET options = '{"method": "keywords", "root": "Furniture"}', text =
  'Attach the top with four screws, using a cordless screwdriver. Lay the frame flat on the floor.
   The side is attached with 2 dowels. Keep the Allen key if you move house.';
SELECT * FROM rules;
--> Steps>Fasten|Attach|{"Fixing":"screw","Fixings":4}
--> Fasten>Tool|screwdriver|{"Electric":1}
--> Steps>Fasten|attached|{"Fixing":"dowel","Fixings":2}

-- A slot takes the nearest rule, and no more than it may. A value must be in range.
UPDATE input SET text = 'With a screwdriver or else an Allen key, attach three of the 50 screws.';
SELECT * FROM rules;
--> Steps>Fasten|attach|{"Fixing":"screw","Fixings":3}
--> Fasten>Tool|Allen key|{}

-- The same sentence counts for more than fewer words.
UPDATE input SET text = 'Find a screwdriver. Attach the long rail to the frame by Allen key.';
SELECT * FROM rules;
--> Steps>Fasten|Attach|{}
--> Fasten>Tool|Allen key|{}

-- Makers of variables come first, and each before its user; the rest stay as in the text.
UPDATE input SET text = 'Sand what you cut. Cut where you traced. First measure. Attach with screws.';
SELECT group_concat(words, ' ') FROM nodes;
--> measure traced cut Cut Sand Attach

-- Rules that may hold each other make neither a cycle nor a tree too deep to be read back.
INSERT INTO mechanic_children (mechanic, position, child, least, most) VALUES ('Sand', 1, 'Sand', 0, 1);
UPDATE input SET text = (WITH RECURSIVE words (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM words WHERE n < 90)
                         SELECT group_concat('sand', ' ') FROM words);
SELECT count(*), sum(parent_id >= node_id) FROM nodes WHERE origin = 'text';
--> 90|0
SELECT json_extract(tree_json(json), '$.nodes') = json_extract(json, '$.nodes')
FROM (SELECT rulebook_json(text, options) AS json FROM input);
--> 1

-- With the gold's own entities every rule is found, and nothing is purged.
.read sql/evaluate/gold.sql
SELECT game, f FROM gold_games,
  tree_compare(tree_id, rulebook_json(text, json_object('method', 'keywords', 'entities_from', tree_id)))
WHERE subtask = 'rules' AND f < 1;
--> (none)
SELECT rulebook_json(text, json_object('method', 'maxent', 'entities_from', json(tree_json(tree_id))))
     = rulebook_json(text, json_object('method', 'filtered', 'entities_from', tree_id))
FROM gold_games WHERE game = 'chutes';
--> 1

SELECT rulebook_json('Roll.', '{"method": "keywords", "entities_from": 1}');
--! another text
SELECT rulebook_json('Roll.', '{"method": "keywords", "entities_from": 99}');
--! there is no tree 99
SELECT rulebook_json('Roll.', '{"entities_from": 1}');
--! option entities_from needs method keywords, filtered or maxent
SELECT rulebook_json('Roll.', '{"method": "keywords", "root": "Boat"}');
--! the root Boat is not in mechanic_schemas
SELECT rulebook_json('Roll.', '{"method": "keywords", "threshold": 0.1}');
--! option threshold needs method maxent
SELECT rulebook_json(CAST(x'54776fe9' AS TEXT), 'keywords');
--! not UTF-8
SELECT rulebook_json(printf('%.*c', 1000001, 'a'), 'keywords');
--! the limit is 1000000
INSERT INTO mechanic_keywords (keyword, attribute) VALUES ('glue', 'Glue');
SELECT rulebook_json('Roll.', 'keywords');
--! a row for Glue, which is not in mechanic_attributes
UPDATE mechanic_keywords SET mechanic = 'Glue', attribute = '' WHERE keyword = 'glue';
SELECT rulebook_json('Roll.', 'keywords');
--! a row for Glue, which is not in mechanic_schemas
