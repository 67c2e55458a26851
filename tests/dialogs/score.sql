-- Says each of `descriptions` to a new dialog, or reads its rulebook, and compares the game with
-- the figures of the one that its writer meant: the number of move sequences at each depth, and
-- the shares of wins and the mean length in random play, to five standard errors. Leaves `outcomes`.

CREATE TEMP TABLE dialogs AS
SELECT entry ->> 'batch' AS batch, entry ->> 'family' AS family, entry ->> 'name' AS name, entry,
       iif(entry ->> 'rulebook' IS NULL, dialog_start('description ' || rowid),
           tree_from_rulebook('description ' || rowid, entry ->> 'rulebook')) AS tree_id
FROM descriptions;

CREATE TEMP TABLE replies AS
SELECT tree_id, dialog_say(tree_id, said.value) AS reply
FROM dialogs CROSS JOIN json_each(entry, '$.say') AS said;

CREATE TEMP TABLE games AS
SELECT tree_id, entry, gdl_emit(tree_id) AS gdl FROM dialogs
WHERE NOT EXISTS (SELECT 1 FROM tree_check(tree_id) WHERE severity <> 'assumed');

CREATE TEMP TABLE playouts AS
SELECT tree_id, goals, steps, playouts / 2000.0 AS share FROM games JOIN gdl_playouts(gdl, 2000, 1);

CREATE TEMP TABLE faults AS
WITH margins AS (SELECT *, 5 * sqrt(1.0 / 2000 + 1.0 / (entry ->> 'samples')) AS margin FROM games)
SELECT tree_id, 'paths' AS fault FROM games
WHERE (SELECT json_group_array(paths) FROM gdl_perft(gdl, json_array_length(entry, '$.paths')))
      <> (SELECT json_group_array(value) FROM json_each(entry, '$.paths') WHERE value > 0)
UNION ALL
SELECT tree_id, 'players' FROM games
WHERE (SELECT count(*) FROM json_each(gdl_roles(gdl)) WHERE value <> 'random') <> entry ->> 'players'
UNION ALL
SELECT tree_id, 'length' FROM margins AS m
WHERE abs((SELECT sum(steps * share) FROM playouts WHERE tree_id = m.tree_id) - (entry ->> 'steps'))
      > margin * (entry ->> 'steps_sd') + 0.01
UNION ALL
SELECT tree_id, 'wins' FROM margins AS m JOIN json_each(entry, '$.wins') AS seat
WHERE abs((SELECT total(share) FROM playouts WHERE tree_id = m.tree_id AND goals ->> seat.key = 100) - seat.value)
      > margin * sqrt(seat.value * (1 - seat.value)) + 0.005;

CREATE TEMP TABLE outcomes AS
SELECT batch, family, name, tree_id, CASE
  WHEN tree_id NOT IN (SELECT tree_id FROM games) THEN 'refused'
  WHEN tree_id IN (SELECT tree_id FROM faults) THEN 'wrong'
  ELSE 'right' END AS outcome
FROM dialogs;
