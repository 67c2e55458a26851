SELECT ludolex_init();

-- A gold with four rules, of which two are parent and child and two pass a variable.
CREATE TEMP TABLE t AS SELECT tree_from_json('gold', '{"nodes": [
  {"node_id": 1, "mechanic": "ActionSequence", "origin": "implied"},
  {"node_id": 2, "parent_id": 1, "mechanic": "GenerateRandomNumber", "produces": "roll",
   "origin": "text", "span_start": 1, "span_length": 10},
  {"node_id": 3, "parent_id": 1, "mechanic": "MovePiecesFixedDistance", "origin": "text",
   "span_start": 21, "span_length": 20,
   "attributes": {"Distance": "roll", "EnterOn": "1,6", "RequireFullMove": 1},
   "sources": {"Distance": {"span_start": 31, "span_length": 10},
               "EnterOn": {"span_start": 51, "span_length": 20, "value_start": 65, "value_length": 6}}},
  {"node_id": 4, "parent_id": 1, "mechanic": "ConditionalAction", "origin": "text",
   "span_start": 81, "span_length": 30},
  {"node_id": 5, "parent_id": 4, "mechanic": "ActionSequence", "origin": "implied"},
  {"node_id": 6, "parent_id": 5, "mechanic": "ExtraTurn", "origin": "text",
   "span_start": 101, "span_length": 10},
  {"node_id": 7, "parent_id": 1, "mechanic": "SendBack", "origin": "manual"}]}');
SELECT tree_from_json('copy', tree_json(1));
--> 2
CREATE TEMP VIEW counts AS
SELECT group_concat(correct || '/' || found, ' ') FROM tree_compare(1, 2);
SELECT * FROM tree_compare(1, 2);
--> rules|4|4|4|1.0|1.0|1.0
--> attributes|2|2|2|1.0|1.0|1.0
--> values|2|2|2|1.0|1.0|1.0
--> parent_child|1|1|1|1.0|1.0|1.0
--> rule_attribute|2|2|2|1.0|1.0|1.0
--> attribute_value|2|2|2|1.0|1.0|1.0
--> ordering|1|1|1|1.0|1.0|1.0

-- The name of a variable and the order of a list do not matter.
UPDATE rule_nodes SET produces = 'n' WHERE (tree_id, node_id) = (2, 2);
UPDATE rule_attributes SET value = iif(name = 'Distance', 'n', '6,1')
WHERE tree_id = 2 AND span_start NOT NULL;
SELECT * FROM counts;
--> 4/4 2/2 2/2 1/1 2/2 2/2 1/1

-- One character in common is enough, and touching is not.
UPDATE rule_nodes SET span_start = 110 WHERE (tree_id, node_id) = (2, 6);
SELECT * FROM counts;
--> 4/4 2/2 2/2 1/1 2/2 2/2 1/1
UPDATE rule_nodes SET span_start = 111 WHERE (tree_id, node_id) = (2, 6);
SELECT * FROM counts;
--> 3/4 2/2 2/2 0/1 2/2 2/2 1/1

-- A value in the wrong words, and a roll that comes after its use.
UPDATE rule_attributes SET value_start = 51 WHERE (tree_id, name) = (2, 'EnterOn');
UPDATE rule_nodes SET position = 9 WHERE (tree_id, node_id) = (2, 2);
SELECT * FROM counts;
--> 3/4 2/2 1/2 0/1 2/2 1/2 0/1

-- A gold rule is found only once. Unread sentences and assumptions are not scored.
INSERT INTO rule_nodes (tree_id, node_id, mechanic, origin, span_start, span_length) VALUES
  (2, 8, 'ConditionalAction', 'text', 81, 5), (2, 9, 'Unread', 'text', 1, 5),
  (2, 10, 'TurnOrder', 'assumed', 1, 5);
UPDATE rule_attributes SET assumed = 1 WHERE (tree_id, name) = (2, 'EnterOn');
SELECT * FROM counts;
--> 3/5 1/1 1/1 0/1 1/1 1/1 0/1
SELECT precision, recall, round(f, 3) FROM tree_compare(1, 2) WHERE subtask = 'rules';
--> 0.6|0.75|0.667
SELECT precision IS NULL, recall, f FROM tree_compare(1, '(Game)') WHERE subtask = 'rules';
--> 1|0.0|0.0

UPDATE rule_trees SET text = name;
SELECT * FROM tree_compare(1, 2);
--! different texts
SELECT * FROM tree_compare(1, 99);
--! there is no tree 99

-- The gold loads, twice too, and keeps to the mechanic tables.
.read sql/evaluate/gold.sql
.read sql/evaluate/gold.sql
SELECT game, count(*) FROM gold_labels WHERE attribute IS NULL GROUP BY 1;
--> candy|25
--> chutes|14
--> parcheesi|32
--> trouble|17
SELECT attribute, value, words, value_words FROM gold_labels
WHERE game = 'trouble' AND mechanic = 'FinishLane' AND attribute IN ('Length', 'TurnOff');
--> Length|4|4 spaces|4
--> TurnOff|1|After one full lap|one full lap
SELECT game, message FROM gold_games, tree_check(tree_id)
WHERE severity = 'invalid' AND message NOT LIKE '%no compiler%';
--> (none)

.read sql/evaluate/mills_scores.sql
INSERT INTO mills_trees SELECT 'half', game, iif(game = 'parcheesi', '(Game)', tree_id) FROM gold_games;
SELECT games, rules FROM mills_summary WHERE grouping IN ('all', 'kind');
--> all|77.8
--> complex|51.5
--> simple|100.0
