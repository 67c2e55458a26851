SELECT ludolex_init();

-- Brackets stand for a tree, and the frame may be left out.
SELECT max(paths) FROM gdl_perft(gdl_emit('(Game (Players MinNumPlayers=2) (Grid Columns=3 Rows=3)
  (PlacePiece) (EndRule Result=win (Line Length=3)))'), 9);
--> 200448
SELECT group_concat(value ->> 'mechanic', ' ') FROM json_each(tree_json('(Game (ExtraTurn) (PlacePiece))'), '$.nodes')
WHERE value ->> 'mechanic' IN ('ExtraTurn', 'Choice', 'PlacePiece');
--> ExtraTurn Choice PlacePiece
SELECT tree_json('(Grid Columns=3)');
--! starts with (Game, not (Grid
SELECT tree_json('(Game (Grid');
--! the bracket before Grid is not closed
SELECT tree_from_rulebook('marks', 'Two players take turns marking an empty square of a 3x3 grid. Three in a row wins.');
--> 1

-- JSON is lossless, and a name keeps its id.
SELECT tree_from_json('copy', tree_json(1)), tree_from_json('copy', tree_json(1));
--> 2|2
SELECT json_remove(tree_json(1), '$.name') = json_remove(tree_json(2), '$.name');
--> 1
SELECT count(*) FROM (
  SELECT node_id, name, value, span_start, span_length, value_start, value_length, assumed
  FROM rule_attributes GROUP BY 1, 2, 3, 4, 5, 6, 7, 8 HAVING count(*) <> 2);
--> 0
SELECT a.value, substr(text, value_start, value_length) FROM rule_attributes AS a JOIN rule_trees USING (tree_id)
WHERE tree_id = 2 AND a.name = 'Length';
--> 3|Three

-- Editing a row changes the game.
UPDATE rule_attributes SET value = 4 WHERE tree_id = 2 AND name = 'Columns';
SELECT paths FROM gdl_perft(gdl_emit(2), 1);
--> 12

CREATE VIEW faults AS SELECT message FROM tree_check(2) WHERE severity = 'invalid';
CREATE VIEW ids AS SELECT mechanic, node_id FROM rule_nodes WHERE tree_id = 1;

-- Attribute names, types and ranges.
UPDATE rule_attributes SET value = 'many' WHERE tree_id = 2 AND name = 'Columns';
INSERT INTO rule_attributes (tree_id, node_id, name, value)
SELECT 2, node_id, column1, column2 FROM ids JOIN (VALUES ('Colour', 'red'), ('Directions', 'vertical,wavy')) WHERE mechanic = 'Line';
SELECT * FROM faults;
--> Columns of Grid must be a whole number from 1 to 50, not "many"
--> Line has no attribute Colour
--> Directions of Line must be some of horizontal, vertical, diagonal, not "vertical,wavy"
SELECT gdl_emit(2);
--! Columns of Grid must be a whole number

-- Children, classes and variable scope.
SELECT tree_from_json('copy', tree_json(1));
UPDATE rule_nodes SET mechanic = 'Gazebo' WHERE tree_id = 2 AND mechanic = 'LookupTables';
UPDATE rule_nodes SET mechanic = 'ExtraTurn' WHERE tree_id = 2 AND mechanic = 'BoardFull';
UPDATE rule_nodes SET requires = 'umpire' WHERE tree_id = 2 AND mechanic = 'Choice';
SELECT * FROM faults;
--> Game takes at least 1 LookupTables, not 0
--> Gazebo is not in mechanic_schemas
--> Choice needs a Player variable named umpire in scope
--> EndRule takes at least 1 Condition, not 0
--> ExtraTurn cannot be a child of EndRule

-- A variable is seen by later siblings only.
SELECT tree_from_rulebook('copy', 'Roll a die and move that many squares.');
SELECT count(*) FROM faults;
--> 0
UPDATE rule_nodes SET position = 9 WHERE tree_id = 2 AND mechanic = 'GenerateRandomNumber';
SELECT * FROM faults;
--> Distance of MovePiecesFixedDistance must be a whole number from -1000 to 1000 or a Number variable in scope, not "roll"

-- A cycle is reported, and survives JSON.
SELECT tree_from_json('copy', tree_json(1));
UPDATE rule_nodes SET parent_id = node_id WHERE tree_id = 2 AND mechanic = 'TurnOrder';
SELECT message LIKE 'the parent of TurnOrder, node %, is not within 40 levels of the root'
FROM tree_check(tree_json(2)) WHERE severity = 'invalid';
--> 1

-- The schema is data too.
SELECT tree_from_json('copy', tree_json(1));
UPDATE mechanic_attributes SET most = 2 WHERE mechanic = 'Grid' AND name = 'Rows';
SELECT * FROM faults;
--> Rows of Grid must be a whole number from 1 to 2, not "3"

SELECT tree_json(4711);
--! tree_json: there is no tree 4711 in rule_trees
SELECT * FROM tree_check('marks');
--! this is not a tree's JSON
SELECT tree_from_json('marks', '{"nodes": [{"node_id": 1, "mechanic": "Game"}, {"node_id": 1, "mechanic": "Grid"}]}');
--! two nodes have the node_id 1
SELECT tree_from_json('marks', '{"format": 2, "nodes": []}');
--! this JSON has format 2; upgrade ludolex
SELECT tree_from_json('marks', NULL);
--! json must not be NULL
SELECT message FROM tree_check('{"nodes": []}');
--> the root must be a Game

SELECT tree_drop(2);
SELECT tree_id FROM rule_trees UNION SELECT tree_id FROM rule_nodes UNION SELECT tree_id FROM rule_attributes;
--> 1
