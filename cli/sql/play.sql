-- @is_compiled
-- The turn limit is still known when the comment above it has been edited.
SELECT substr(:gdl, 1, 2000) LIKE ';%Compiled%by%ludolex.%' OR instr(:gdl, '(<= over out_of_turns)') > 0;

-- @has_turn_limit
SELECT instr(:gdl, '(<= over out_of_turns)') > 0;

-- @best_move
SELECT gdl_best_move(:gdl, :state, :role, json_patch('{}', json_object(
  'seed', :search_seed, 'playouts', :playouts, 'seconds', :seconds)));

-- @instances_of_sentence
-- No function lists a static relation, but a rule can copy one into the first state.
SELECT gdl_initial(:gdl || format('%s(<= (init (ludolex_found %s)) %s)', char(10), :term, :sentence));

-- @unwrap_instances
SELECT substr(value, 16, length(value) - 16) FROM json_each(:found)
WHERE value GLOB '(ludolex_found *';

-- @watch_turn_limit
-- The same game, except that every goal is -1 when nothing but the turn limit has ended it. Any
-- other GDL stays as it is.
SELECT iif(instr(:gdl, '(<= over out_of_turns)'),
  replace(replace(replace(:gdl, '(<= over out_of_turns)', ''),
                  '(<= over ', '(<= ludolex_ended '), '(goal ', '(ludolex_goal ') || '
  (<= over ludolex_ended)
  (<= over out_of_turns)
  (<= ludolex_cut_off out_of_turns (not ludolex_ended))
  (<= (goal ?role ?goal) (ludolex_goal ?role ?goal) (not ludolex_cut_off))
  (<= (goal ?role -1) (role ?role) ludolex_cut_off)',
  :gdl);

-- @percepts
SELECT percept FROM gdl_sees(:gdl, :state, :moves) WHERE role = :role ORDER BY percept;

-- @drawn_facts
SELECT value FROM json_each(:state)
WHERE substr(value, 2, instr(value, ' ') - 2) IN ('cell', 'kind', 'at', 'heap', 'unplaced');

-- @shapes_in_hand
-- Those that the mover may still place, the smallest first.
WITH unplaced (rest) AS (
  SELECT rtrim(substr(value, 11), ')') FROM json_each(:state) WHERE value GLOB '(unplaced *'),
shapes (owner, shape) AS (
  SELECT substr(rest, 1, instr(rest, ' ') - 1), substr(rest, instr(rest, ' ') + 1) FROM unplaced)
SELECT shape FROM shapes
WHERE (owner = 'everyone' OR instr(:state, '(control ' || owner || ')'))
  AND NOT gdl_terminal(:gdl, :state)
ORDER BY length(replace(replace(shape, 'o', ''), '_', '')), length(shape), shape;

-- @holdings
-- What each player of a compiled game has besides pieces on the board: rows of owner and text.
WITH facts AS (
  SELECT words ->> 0 AS name, words ->> 1 AS owner, words ->> 2 AS second, words ->> 3 AS third
  FROM (SELECT '["' || replace(replace(replace(value, '(', ''), ')', ''), ' ', '","') || '"]' AS words
        FROM json_each(:state))),
digits AS (
  SELECT name, owner, group_concat(third, '') AS digits
  FROM (SELECT * FROM facts WHERE name IN ('score', 'turn_total') ORDER BY name, owner, -second)
  GROUP BY name, owner),
numbers AS (
  SELECT name, owner,
         digits - iif(digits GLOB '9*' AND :gdl LIKE '%ten''s%complement%',
                      '1' || replace(hex(zeroblob(length(digits))), '00', '0'), 0) AS number
  FROM digits),
holdings (owner, text) AS (
  SELECT owner, iif(name = 'score', 'score ', 'this turn ') || number FROM numbers
  WHERE name = 'score' OR number <> 0
  UNION ALL
  SELECT owner, second || ' to place' FROM facts WHERE name = 'stock'
  UNION ALL
  SELECT owner, third || ' ' || second || ' to place' FROM facts WHERE name = 'spare'
  UNION ALL
  SELECT nullif(owner, 'everyone'), format('%d shape%s to place', count(*), iif(count(*) = 1, '', 's'))
  FROM facts WHERE name = 'unplaced' GROUP BY owner
  UNION ALL
  SELECT owner, format('misses %d turn%s', count(*), iif(count(*) = 1, '', 's')) FROM facts
  WHERE name = 'misses' GROUP BY owner
  UNION ALL
  SELECT NULL, 'Still to spend: ' || group_concat(owner, ', ') FROM facts WHERE name = 'unspent'
  GROUP BY name)
SELECT owner, group_concat(text, ', ') FROM holdings GROUP BY owner ORDER BY owner IS NULL, owner;

-- @travel
-- Whose pieces went where on the track, between the states :before and :state, unless the :moves
-- say so already.
WITH changes (fact, arrived) AS (
  SELECT value, 0 FROM json_each(:before) WHERE value NOT IN (SELECT value FROM json_each(:state))
  UNION ALL
  SELECT value, 1 FROM json_each(:state) WHERE value NOT IN (SELECT value FROM json_each(:before))),
places AS (
  SELECT substr(rest, 1, instr(rest, ' ') - 1) AS owner, substr(rest, instr(rest, ' ')) + 0 AS space,
         arrived
  FROM (SELECT substr(fact, 5) AS rest, arrived FROM changes WHERE fact GLOB '(at *')),
journeys AS (
  SELECT iif(instr(:before, '(control ' || owner || ')'), '', owner || ' ') AS who,
         group_concat(space) FILTER (WHERE NOT arrived) AS source,
         group_concat(space) FILTER (WHERE arrived) AS target
  FROM places GROUP BY owner ORDER BY 1)
SELECT ' (' || group_concat(format('%sfrom %s to %s', who, iif(source = '0', 'start', source),
                                   iif(target = '0', 'start', target)), '; ') || ')'
FROM journeys WHERE who <> '' OR :moves NOT GLOB format('*(move %s %s[ )]*', source, target);

-- @role_with_several_goals
SELECT role FROM gdl_goals(:gdl, :state) WHERE role <> 'random' GROUP BY role HAVING count(*) > 1;

-- @final_goals
SELECT json_group_object(role, goal) FROM gdl_goals(:gdl, :state) WHERE role <> 'random';

-- @result_in_words
-- A player wins with a goal of 100, or with more than everyone else.
WITH goals AS (SELECT key AS role, value AS goal FROM json_each(:goals)),
winners AS (
  SELECT role FROM goals AS own
  WHERE goal = 100 OR goal > (SELECT max(goal) FROM goals WHERE role <> own.role))
SELECT CASE
  WHEN EXISTS (SELECT 1 FROM gdl_goals(:watched, :state) WHERE goal = -1)
    THEN 'The game is drawn at the turn limit.'
  WHEN EXISTS (SELECT 1 FROM winners)
    THEN (SELECT group_concat(role, ' and ') || iif(count(*) = 1, ' wins.', ' win.') FROM winners)
  WHEN count(*) > 1 AND max(goal) > 0 THEN 'The game is drawn.'
  ELSE 'Nobody wins.' END
  || iif(max(goal NOT IN (0, 50, 100)), ' Goals: ' || group_concat(role || ' ' || goal, ', ') || '.', '')
FROM goals;

-- @record_json
SELECT json_object('roles', json(gdl_roles(:gdl)), 'seed', :seed, 'moves', json(:record),
                   'state', json(:state), 'goals', json(:goals));
