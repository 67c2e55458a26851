-- Reads each rulebook of races.json, and plays its game beside the one that its writer meant, with
-- the same dice. The texts and their games are model-written and model-labelled. A null game must be
-- refused. Leaves the table `race_outcomes`.

CREATE TEMP TABLE race_cases AS
SELECT value ->> 'set' AS case_set, value ->> 'name' AS name, value ->> 'game' AS game,
       rulebook_json(value ->> 'text') AS tree
FROM json_each(read_text('tests/rulebooks/races.json', '{"format": "text"}'));

CREATE TEMP TABLE race_outcomes AS
SELECT case_set, name, CASE
  WHEN dialog_question(tree) NOT NULL THEN iif(game IS NULL, 'rightly refused', 'refused')
  WHEN game IS NULL THEN 'wrong'
  WHEN (SELECT group_concat(goals || steps || 'x' || playouts) FROM gdl_playouts(gdl_emit(tree), 64, 1))
     = (SELECT group_concat(goals || steps || 'x' || playouts) FROM gdl_playouts(gdl_emit(game), 64, 1))
  THEN 'right' ELSE 'wrong' END AS outcome
FROM race_cases;
