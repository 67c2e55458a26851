-- Reads the descriptions of tallies.json, and plays each tree beside the game that its writer meant.
-- Texts and games are model-written and model-labelled. A null game must be refused. Takes one
-- description in every `stride` of the table `sampling`, and leaves the table `tally_outcomes`.

CREATE TEMP TABLE tally_cases AS
SELECT key AS number, value ->> 'batch' AS batch, value -> 'say' AS say, value ->> 'game' AS game,
       iif(value ->> 'text' IS NULL, dialog_start('case ' || key),
           tree_from_rulebook('case ' || key, value ->> 'text')) AS tree_id
FROM json_each(read_text('tests/rulebooks/tallies.json', '{"format": "text"}'))
WHERE key % (SELECT stride FROM sampling) = 0;

CREATE TEMP TABLE tally_replies AS
SELECT dialog_say(tree_id, sentence.value) FROM tally_cases CROSS JOIN json_each(say) AS sentence;

CREATE TEMP TABLE tally_complete AS
SELECT * FROM tally_cases WHERE NOT EXISTS (SELECT 1 FROM tree_check(tree_id) WHERE severity <> 'assumed');

-- The same seed gives the same games only where every move and every result agrees.
CREATE TEMP TABLE tally_behaviour AS
WITH emitted(number, gdl) AS MATERIALIZED (
  SELECT number, gdl_emit(iif(side.column1 = 'read', tree_id, game), '{"max_turns": 300}')
  FROM tally_complete, (VALUES ('read'), ('meant')) AS side WHERE game NOT NULL)
SELECT number,
       (SELECT group_concat(paths) FROM gdl_perft(gdl, 3)) ||
       (SELECT group_concat(goals || steps || 'x' || playouts)
        FROM (SELECT * FROM gdl_playouts(gdl, 30, 1) ORDER BY goals, steps, playouts)) AS behaviour
FROM emitted;

CREATE TEMP TABLE tally_outcomes AS
SELECT number, batch, CASE
  WHEN number NOT IN (SELECT number FROM tally_complete) THEN iif(game IS NULL, 'rightly refused', 'refused')
  WHEN (SELECT count(DISTINCT behaviour) FROM tally_behaviour AS b WHERE b.number = c.number) = 1 THEN 'right'
  ELSE 'wrong' END AS outcome
FROM tally_cases AS c;
