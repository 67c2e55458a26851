-- Reads each rulebook of rulebooks.json and compares its tree with the game that its writer meant.
-- The texts and their games are model-written and model-labelled, by models that had not seen the
-- grammar. A null game must be refused. Leaves the table `outcomes`.

CREATE TEMP TABLE cases AS
SELECT value ->> 'set' AS case_set, value ->> 'name' AS name, value ->> 'game' AS game,
       tree_from_rulebook(value ->> 'name', value ->> 'text') AS tree_id
FROM json_each(read_text('tests/rulebooks/rulebooks.json', '{"format": "text"}'));

CREATE TEMP TABLE nodes AS
SELECT n.tree_id, n.node_id, n.parent_id, n.mechanic,
       json_patch((SELECT json_group_object(name, default_value) FROM mechanic_attributes
                   WHERE mechanic = n.mechanic AND default_value NOT NULL),
                  (SELECT json_group_object(name, value) FROM rule_attributes
                   WHERE tree_id = n.tree_id AND node_id = n.node_id)) AS a
FROM rule_nodes AS n;
CREATE INDEX temp.nodes_by_parent ON nodes(tree_id, parent_id);

-- Both sides become rows of (tree_id, key, value), with a row per member of a list.
CREATE TEMP TABLE meant AS
WITH whole(tree_id, game) AS (
  SELECT tree_id, json_patch(iif(game ->> 'family' = 'line',
    json_object('exact', 0, 'directions', json('["horizontal", "vertical", "diagonal"]'),
                'per_turn', 1, 'first_turn', coalesce(game ->> 'per_turn', 1)),
    '{"start": 0}'), game)
  FROM cases WHERE game NOT NULL)
SELECT tree_id, field.key, CAST(coalesce(member.value, field.value) AS TEXT) AS value
FROM whole JOIN json_each(game) AS field
LEFT JOIN json_each(iif(field.type = 'array', field.value, '[]')) AS member
WHERE field.key <> 'family' AND field.value <> '[]' AND (field.key, field.value) <> ('send_back', 0);

CREATE TEMP TABLE found AS
WITH RECURSIVE
  lines(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM lines WHERE n < 10),
  plain(mechanic, attribute, key) AS (VALUES
    ('Players', 'MinNumPlayers', 'players'), ('Grid', 'Columns', 'columns'), ('Grid', 'Rows', 'rows'),
    ('PlacePiece', 'Gravity', 'gravity'), ('Line', 'Exact', 'exact'), ('Line', 'Directions', 'directions'),
    ('DirectedPath', 'Length', 'length'), ('Randomizer', 'Count', 'dice'),
    ('StartingSquare', 'Square', 'start'), ('MovePiecesFixedDistance', 'EnterOn', 'enter_on')),
  -- A rule and its condition; for a ConditionalAction, also each action that it brings about.
  rules AS (
    SELECT r.tree_id, r.a AS rule, c.mechanic AS condition, c.a, e.mechanic AS effect, e.a AS effect_a
    FROM nodes AS r
    JOIN nodes AS c ON (c.tree_id, c.node_id) = (r.tree_id, r.node_id + 1)
    LEFT JOIN nodes AS s ON (s.tree_id, s.parent_id, s.mechanic) = (r.tree_id, r.node_id, 'ActionSequence')
    LEFT JOIN nodes AS e ON (e.tree_id, e.parent_id) = (s.tree_id, s.node_id)
    WHERE r.mechanic IN ('EndRule', 'ConditionalAction')),
  lists(tree_id, key, list) AS (
    SELECT tree_id, key, a ->> attribute FROM nodes JOIN plain USING (mechanic)
    UNION ALL SELECT tree_id, 'sides', coalesce(length(a ->> 'Faces') / 2 + 1, a ->> 'Sides')
      FROM nodes WHERE mechanic = 'Randomizer'
    UNION ALL SELECT tree_id, 'send_back', 1 FROM nodes WHERE mechanic = 'SendBack'
    UNION ALL SELECT tree_id, 'overshoot', iif(a ->> 'Bounce', 'bounce', iif(a ->> 'RequireFullMove', 'stay', 'finish'))
      FROM nodes WHERE mechanic = 'MovePiecesFixedDistance'
    UNION ALL SELECT p.tree_id, key.column1,
        coalesce(iif(key.column1 = 'first_turn', r.a ->> 'OpeningTimes', NULL), r.a ->> 'Times', 1)
      FROM nodes AS p JOIN (VALUES ('per_turn'), ('first_turn')) AS key
      LEFT JOIN nodes AS r ON (r.tree_id, r.mechanic) = (p.tree_id, 'RepeatAction')
      WHERE p.mechanic = 'PlacePiece'
    UNION ALL SELECT tree_id, CASE
          WHEN condition = 'Line' THEN (rule ->> 'Result') || '_length'
          WHEN effect = 'ExtraTurn' AND condition <> 'LandedOn' THEN 'extra_turn'
          WHEN effect = 'MissTurn' AND condition = 'LandedOn' AND effect_a ->> 'Turns' + 0 = 1 THEN 'miss_turn_squares'
          ELSE 'unexpected' END,
        coalesce(a ->> 'Length', a ->> 'Values', a ->> 'Squares', iif(condition = 'RolledDoubles', 'doubles', condition))
      FROM rules
      WHERE (condition, coalesce(rule ->> 'Result', '')) NOT IN (VALUES ('BoardFull', 'draw'), ('ReachedEnd', 'win'))
    -- Anything else that would change play.
    UNION ALL SELECT tree_id, 'unexpected', mechanic FROM nodes AS n
      WHERE mechanic IN ('SafeSquares', 'StartingPieces') OR (mechanic = 'EndRule' AND a ->> 'Player' NOT NULL)
         OR (mechanic = 'GamePiece' AND iif(
               EXISTS (SELECT 1 FROM meant WHERE tree_id = n.tree_id AND key = 'length'), a ->> 'Count' > 1,
               a ->> 'Count' < (SELECT (game ->> 'columns') * (game ->> 'rows') / (game ->> 'players')
                                FROM cases WHERE tree_id = n.tree_id))))
SELECT tree_id, lists.key, member.value
FROM lists JOIN json_each('["' || replace(list, ',', '","') || '"]') AS member
UNION SELECT tree_id, 'jumps', json_array(a ->> 'From', a ->> 'To') FROM nodes WHERE mechanic = 'Connection'
UNION SELECT s.tree_id, 'blocked', json_array(x.n, y.n)
FROM nodes AS s
JOIN (SELECT tree_id, a ->> 'Columns' AS columns, a ->> 'Rows' AS rows FROM nodes WHERE mechanic = 'Grid') USING (tree_id)
JOIN lines AS x ON x.n <= columns AND x.n = coalesce(a ->> 'Column', x.n)
JOIN lines AS y ON y.n <= rows AND y.n = coalesce(a ->> 'Row', y.n)
WHERE mechanic = 'Squares' AND CASE coalesce(a ->> 'Part', '')
  WHEN 'centre' THEN abs(2 * x.n - columns - 1) <= 1 AND abs(2 * y.n - rows - 1) <= 1
  WHEN 'corner' THEN x.n IN (1, columns) AND y.n IN (1, rows)
  ELSE 1 END;

CREATE TEMP TABLE outcomes AS
SELECT case_set, name, CASE
  WHEN dialog_question(tree_id) NOT NULL THEN iif(game IS NULL, 'rightly refused', 'refused')
  WHEN game IS NULL OR tree_id IN (
    SELECT tree_id FROM (SELECT * FROM meant EXCEPT SELECT * FROM found)
    UNION SELECT tree_id FROM (SELECT * FROM found EXCEPT SELECT * FROM meant)) THEN 'wrong'
  ELSE 'right' END AS outcome
FROM cases;
