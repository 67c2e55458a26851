SELECT ludolex_init();
SELECT rulebook_json('Roll.', 'maxent');
--! run maxent_train()

-- Gold trees in a made-up wording, which no keyword could find. "Zork 12 wibbles" is a track of
-- that length, and the other sentence has a number that is none.
CREATE TEMP TABLE lessons AS
SELECT tree_from_json('lesson ' || value, json_object(
  'text', 'Zork ' || value || ' wibbles. Tea is at ' || (value + 1) || ' today.',
  'nodes', json('[{"node_id": 1, "mechanic": "DirectedPath", "origin": "text", "span_start": 1,
    "span_length": 4, "attributes": {"Length": ' || value || '}, "sources": {"Length":
    {"span_start": 6, "span_length": 10, "value_start": 6, "value_length": 2}}}]'))) AS tree_id
FROM json_each('[10, 20, 30, 40, 50, 60]');
SELECT maxent_train(json_group_array(tree_id)) FROM lessons;
--> 3
SELECT DISTINCT entity FROM maxent_weights ORDER BY 1;
--> attribute:Length
--> number:
--> rule:DirectedPath
SELECT mechanic, attributes, span_start, span_length
FROM extract_rules('Tea is at 5 today. Zork 77 wibbles.', 'maxent') WHERE origin = 'text';
--> DirectedPath|{"Length":77}|20|4
SELECT count(*) FROM extract_rules('Zork 77 wibbles.', '{"method": "maxent", "threshold": 1}')
WHERE origin = 'text';
--> 0

-- The order of the trees does not matter, and a failed training loses nothing.
CREATE TEMP TABLE first_model AS SELECT * FROM maxent_weights;
SELECT maxent_train('[6, 5, 4, 3, 2, 1, 1]');
SELECT maxent_train('[1, 99]');
--! there is no tree 99
SELECT tree_from_json('bare', '(Game (Players MinNumPlayers=2))');
SELECT maxent_train('[1, 7]');
--! tree 7 has nothing to learn from
SELECT maxent_train('[]');
--! a JSON array of tree ids
SELECT maxent_train('["bare"]');
--! a JSON array of tree ids
SELECT maxent_train('1, 2');
--! a JSON array of tree ids
SELECT count(*) = (SELECT count(*) FROM first_model) FROM first_model NATURAL JOIN maxent_weights;
--> 1

-- The probability is the logistic function of the summed weights: 1 / (1 + e^-1) is 0.731.
DELETE FROM maxent_weights;
INSERT INTO maxent_weights VALUES ('bias', 'rule:ExtraTurn', -2), ('lemma=hop', 'rule:ExtraTurn', 3);
SELECT value, (SELECT span_start || '+' || span_length
               FROM extract_rules('He hops, so hop.', json_object('method', 'maxent', 'threshold', value))
               WHERE origin = 'text')
FROM json_each('[0.11, 0.73, 0.74]');
--> 0.11|1+16
--> 0.73|4+4
--> 0.74|NULL

SELECT rulebook_json('Roll.', '{"method": "maxent", "threshold": 0}');
--! above 0 and at most 1
UPDATE maxent_weights SET entity = 'ExtraTurn';
SELECT rulebook_json('Roll.', 'maxent');
--! the unknown entity ExtraTurn
