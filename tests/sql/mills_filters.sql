SELECT ludolex_init();

SELECT count(*), group_concat(position) FILTER (WHERE NOT enabled)
FROM (SELECT * FROM rule_filters ORDER BY position);
--> 15|1,2,6,9,11

-- For each filter, a text with a rule that it alone drops, and one where it leaves that rule.
CREATE TEMP TABLE cases (filter, mechanic, dropped, kept);
INSERT INTO cases VALUES
  ('headers', 'FollowConnection', 'CLIMBING UP', 'Climb up, Tom.'),
  ('headers', 'FollowConnection', 'Climb up the Big Red Hill.', 'Climb up the big Red Hill.'),
  ('too_many_rules', 'FollowConnection', 'Climb' || replace(printf('%11s', ''), ' ', ' climb'),
                                         'Climb' || replace(printf('%10s', ''), ' ', ' climb')),
  ('ineffective_keywords', 'SendBack', 'Bump him.', 'Knock him.'),
  ('conditionals', 'FollowConnection', 'You might climb.', 'You must climb.'),
  ('early_sentences', 'FollowConnection', 'Go. Go. Go. Go. Climb up.', 'Go. Go. Go. Go. Go. Climb up.'),
  ('early_sentences', 'FollowConnection', 'STORY' || char(10, 10) || 'Go on. Climb up.',
                                          'Go on.' || char(10, 10) || 'PLAY' || char(10, 10) || 'Climb up.'),
  ('verb_and_noun', 'FollowConnection', 'Climb the wall.', 'Climb the ladder.'),
  ('verb_and_noun', 'GamePiece', 'Here is a pawn.', 'Move a pawn.'),
  ('negatives', 'FollowConnection', 'You can’t climb.', 'You can climb.'),
  ('one_keyword', 'FollowConnection', 'Climb up.', 'Climb or slide.'),
  ('numeric_elaborations', 'FollowConnection', 'Climb 1, 2, three or 4.', 'Climb 1, 2 or 4.'),
  ('verb_forms', 'FollowConnection', 'You are climbing.', 'You have climbed.'),
  ('verb_without_noun', 'FollowConnection', 'Climb the wall.', 'Climb the ladder.'),
  ('evaluative_words', 'FollowConnection', 'You climb easily.', 'You climb quickly.'),
  ('ineffective_pairs', 'NumberIs', 'If you spin it, climb.', 'If you roll it, climb.'),
  ('modifier_heads', 'ExtraTurn', 'Take another card on your turn.', 'Take another free turn.'),
  ('modifier_heads', 'PictureSquare', 'The picture card is for square 4.', 'The picture is on square 4.');
CREATE TEMP VIEW outcomes AS
WITH trials (filter, mechanic, text, filters, expected) AS (
  SELECT filter, mechanic, dropped, json_array(), 1 FROM cases UNION ALL
  SELECT filter, mechanic, dropped, json_array(filter), 0 FROM cases UNION ALL
  SELECT filter, mechanic, kept, json_array(filter), 1 FROM cases
)
SELECT *, EXISTS (SELECT 1 FROM extract_rules(text, json_object('method', 'filtered', 'filters', json(filters))) AS r
                  WHERE r.mechanic = trials.mechanic) AS found
FROM trials;
SELECT filter, text, filters FROM outcomes WHERE found <> expected;
--> (none)
SELECT name FROM rule_filters WHERE name NOT IN (SELECT filter FROM cases);
--> lone_attributes

CREATE TEMP VIEW pawn AS
SELECT attributes ->> 'Bounce' FROM extract_rules('Advance 3 steps. It will bounce.', 'filtered')
WHERE mechanic = 'MovePiecesFixedDistance';
UPDATE rule_filters SET enabled = 0;
SELECT * FROM pawn;
--> 1
UPDATE rule_filters SET enabled = 1 WHERE name = 'lone_attributes';
SELECT * FROM pawn;
--> NULL

-- A pair leaves the keyword's other mechanics, and a noun alone passes the milder filter.
SELECT mechanic FROM extract_rules('Spin it. Here is a pawn.',
  '{"method": "filtered", "filters": ["ineffective_pairs", "verb_without_noun"]}') WHERE origin = 'text';
--> GamePiece
SELECT mechanic FROM extract_rules('Spin it.', '{"method": "filtered", "filters": "ineffective_pairs"}')
WHERE origin = 'text';
--> GenerateRandomNumber

-- A filter of the user's own.
INSERT INTO rule_filters (name, position, test, words) VALUES ('steps', 0, 'words', 'hops, steps');
SELECT * FROM pawn;
--> (none)
UPDATE rule_filters SET test = 'spelling' WHERE name = 'steps';
SELECT * FROM pawn;
--! the filter steps has the unknown test spelling
SELECT rulebook_json('Roll.', '{"method": "filtered", "filters": ["negative"]}');
--! there is no filter negative; rule_filters has steps, headers,
SELECT rulebook_json('Roll.', '{"method": "keywords", "filters": []}');
--! option filters needs method filtered
