-- Sentences that are a word or two away from a known rule. The texts are model-written.
SELECT ludolex_init();

-- Each of these rulebooks has one that must not pass for that rule.
SELECT value ->> 'sentence' FROM json_each(read_text('tests/rulebooks/near_misses.json', '{"format": "text"}'))
WHERE dialog_question(rulebook_json(value ->> 'text')) IS NULL;
--> (none)

-- Under a further condition a triggered rule may be repeated, but a new one would not hold always.
SELECT dialog_question(rulebook_json('Two players take turns. Roll a die and add it to your turn total.
  You may roll again or hold. If you roll a 2, your turn ends and you score nothing.
  The first to bank 40 points wins. ' || value)) IS NULL
FROM json_each('["", "If you roll again, any roll of a 2 ends your turn without scoring.",
  "When you keep rolling, a 2 ends your turn without scoring.",
  "If you roll again, any roll of a 3 ends your turn without scoring.", "If you keep rolling, roll a die."]');
--> 1
--> 1
--> 1
--> 0
--> 0

-- Of two rules in one sentence, neither is lost.
SELECT mechanic, attributes ->> 'Squares' FROM extract_rules('Roll a die and move along a track of 20 squares.
  Squares 6 and 12 are safe and give another roll.') WHERE attributes ->> 'Squares' IS NOT NULL ORDER BY 1;
--> LandedOn|6,12
--> SafeSquares|6,12

-- A player's way of laying the common shape replaces the free choice.
SELECT paths FROM gdl_perft(gdl_emit(rulebook_json('Two players take turns placing a domino on a 5 by 5 board.
  A player who cannot move loses. The first player places dominoes horizontally.
  The second player places dominoes vertically.')), 1);
--> 20

SELECT attributes ->> 'Player' FROM extract_rules('Red plays against Yellow. Yellow (the younger player) starts.')
WHERE mechanic = 'StartingPlayer';
--> yellow
SELECT attributes ->> 'Count' FROM extract_rules('Four in a row wins. There are 20 stones, 10 of each colour.')
WHERE mechanic = 'GamePiece';
--> 10

-- A dash between numbers or squares is a range.
SELECT count(*) FROM extract_rules('The board is 5x5. Squares b2-b4 are blocked.') WHERE mechanic = 'Squares';
--> 3

-- Each wording gives the same game as the plain one beside it.
CREATE TABLE wordings (game, wording, plain);
INSERT INTO wordings VALUES
  ('Two players take turns placing a stone on a 5x5 grid. ',
   'If your opponent gets three in a row, they win.', 'Three in a row wins.'),
  ('Two players play on a 3x3 grid. Three in a row wins. ',
   'Take turns dropping a pebble on any empty square.', 'Take turns placing a pebble on an empty square.'),
  ('Two players use a 4 x 5 grid. Three in a row wins. ',
   'Take turns dropping a disc into one of the five columns.',
   'Take turns dropping a disc into a column. The grid has 5 columns and 4 rows.'),
  ('Take turns placing a stone on a 5x5 grid. Three in a row wins. ', 'You and two friends play.', 'Three players.'),
  ('Two players race along a track of 20 squares. The first to reach or pass the last square wins. ',
   'Roll the dice, add them together, and move that many squares.', 'Roll two dice and move by the total.'),
  ('Two players roll a die and move along a track of 20 squares. The first to reach square 20 wins. ',
   'If you roll too high, go back to where you were.', 'If you roll too high, you do not move.'),
  ('Two players roll a die and move along a track of 20 squares. The first to reach or pass square 20 wins. ',
   'Warning: the shark on square 13 sends you back to square 5! If you hit a 6, go again.

Hard mode

If you roll a 1, go back to the start.', 'Square 13 leads to square 5. Roll again after a 6.');
CREATE VIEW outcomes AS
SELECT (SELECT json_group_array(json_array(goals, steps, playouts))
        FROM gdl_playouts(gdl_emit(rulebook_json(game || wording)), 64, 1)) AS as_worded,
       (SELECT json_group_array(json_array(goals, steps, playouts))
        FROM gdl_playouts(gdl_emit(rulebook_json(game || plain)), 64, 1)) AS as_plain
FROM wordings;
SELECT count(*), sum(as_worded = as_plain) FROM outcomes;
--> 7|7

-- A side stays the subject after "and", and a named dimension says which is which.
SELECT mechanic, attributes FROM extract_rules('Red plays against Blue on a 6 x 7 grid. There are 7 columns.
  Red moves first and wins by getting four in a row.') WHERE mechanic IN ('Grid', 'EndRule') AND origin = 'text';
--> Grid|{"Columns":7,"Rows":6}
--> EndRule|{"Player":"red","Result":"win"}

-- A heading about the opening names no side, but a side's name before "first" is a rule.
SELECT key, attributes ->> 'Player' FROM json_each('["Sample opening", "Classic opening", "Possible first move",
  "Safety first", "Otter first"]'), extract_rules('Heron plays against Otter.

' || value) WHERE mechanic = 'StartingPlayer' AND origin = 'text';
--> 4|otter

-- Pieces that "go on empty squares" are placed, not moved.
SELECT DISTINCT mechanic FROM json_each('["Stones go on empty squares only.",
  "Red plays against Blue. Red and Blue go on empty squares only."]'), extract_rules('The board is 5x5. ' || value)
WHERE mechanic IN ('PlacePiece', 'StepPiece');
--> PlacePiece

-- In an unread sentence, the square d3 is no die, and one of two players is no count of them.
SELECT count(*) FROM json_each('["The squares b3 and d3 are bogs.", "A tower looms on d4 and must be circled.",
  "There must be red lanterns for one player and gold lanterns for the other."]'),
  extract_rules('Take turns placing a stone on a 5x5 grid. ' || value)
WHERE mechanic = 'Randomizer' OR attributes ->> 'MaxNumPlayers' = 1;
--> 0

-- Ordinals may number a list.
SELECT group_concat(reading) FROM rulebook_sentences('1st. The board is 5x5.
2nd. Four in a row wins.
3rd) Red starts.');
--> rule,rule,rule

-- Only one who is out has lost; "out" after a verb is no verdict.
SELECT count(*) FROM json_each('["A duckling on the bank can set out with any roll.", "A frog on the log may hop out.",
  "A car in the garage must come out."]'), extract_rules('Two players roll a die and move along a track. ' || value)
WHERE mechanic = 'EndRule';
--> 0

-- One die of two is not their total, and north is north for both sides.
SELECT mechanic, attributes ->> 'Values' FROM extract_rules('Roll two dice and move the total along a track.
  If one of the dice shows a 6, roll again.') WHERE mechanic IN ('DieShows', 'NumberIs');
--> DieShows|6
SELECT attributes ->> 'Directions' FROM extract_rules('Each player starts with pieces on the row nearest them
  of a 6 by 6 board. Move one piece one square north or east.') WHERE mechanic = 'StepPiece';
--> north,east

-- A heading limits the rules under it, and no others.
SELECT group_concat(mechanic) FROM extract_rules('Take turns placing a piece on a 5 by 5 grid.

## First move

You may not play in the centre.

## Winning

Four in a row wins.') WHERE mechanic IN ('FirstPlacement', 'BlockedSquares', 'Unread', 'Line');
--> FirstPlacement,Line

-- Naming a player does not count the players.
SELECT count(*) FROM extract_rules('Take turns marking a square of a 3x3 grid. One player is called "Oak".')
WHERE attributes ->> 'MaxNumPlayers' = 1;
--> 0

-- Signs and separators belong to their numbers, and a leading "unless" is no "if".
CREATE TABLE scoring (game);
INSERT INTO scoring VALUES ('Two players take turns. On your turn, roll a die and score that many points.
  The first player to reach 30 points wins. ');
SELECT tree_describe(rulebook_json(game || (value ->> 0))) = tree_describe(rulebook_json(game || (value ->> 1))),
       dialog_question(rulebook_json(game || (value ->> 0)))
FROM scoring, json_each('[["If you roll <3, you score nothing.", "If you roll less than 3, you score nothing."],
  ["If you roll ≥ 5, roll again.", "If you roll at least 5, roll again."],
  ["A 6 is worth 1,000 points.", "A 6 is worth 1000 points."],
  ["Unless you roll a 6, you score nothing.", "You score nothing unless you roll a 6."]]')
GROUP BY 1, 2;
--> 1|NULL

-- "Straight backward" leaves the backward diagonals: from the centre, seven of a king's eight moves.
SELECT paths FROM gdl_perft(gdl_emit(rulebook_json('White and Black play on a 5 by 5 board. White starts with
  a piece on c3. Black starts with a piece on a5. On your turn, move one of your pieces one square in any
  direction. You cannot move straight backward. The first player to reach the far row wins.')), 1);
--> 7
