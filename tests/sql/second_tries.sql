-- Sentences that do not parse as they stand: what is mended, joined or passed over, and what is not.
SELECT ludolex_init();

CREATE TABLE games (name, text);
INSERT INTO games VALUES
  ('lines', 'Two players take turns placing a stone on a 5x5 grid. Four in a row wins. '),
  ('race', 'Two players take turns rolling a die and moving that many squares along a track of 30 squares.
The first to reach or pass square 30 wins. ');

-- Each wording gives the same game as the plain one beside it.
CREATE TABLE wordings (game, wording, plain);
INSERT INTO wordings VALUES
  ('lines', 'Sadly, if the harbour fills up the match is a draw for everybody.', 'A full board is a draw.'),
  ('lines', 'Diagonal lines, of course, are of no account in Gridlock.', 'Diagonals do not count.'),
  ('lines', 'Put white stones on a1 and e5, and black stones on a5 and e1.',
   'White starts on a1 and e5. Black starts on a5 and e1.'),
  ('lines', 'The centre square is the pond. No stone may be placed there.', 'The centre is blocked.'),
  ('lines', 'Stones stay put, and you cannot pass.', ''),
  ('race', 'A six earns another throw, whether or not you could use it.', 'Roll again after a 6.'),
  ('race', 'Rolled a six? Move, then roll again.', 'Roll again after a 6.'),
  ('race', 'BRIDGES: Land on 4 and zoom forward to 11.', 'A bridge goes from 4 to 11.');
CREATE VIEW outcomes AS
SELECT wording, (SELECT json_group_array(json_array(goals, steps, playouts))
                 FROM gdl_playouts(gdl_emit(rulebook_json(text || wording)), 64, 1)) AS as_worded,
                (SELECT json_group_array(json_array(goals, steps, playouts))
                 FROM gdl_playouts(gdl_emit(rulebook_json(text || plain)), 64, 1)) AS as_plain
FROM wordings JOIN games ON name = game;
SELECT count(*), sum(as_worded = as_plain) FROM outcomes;
--> 8|8

-- No liberty swallows a rule, nor does a label or a neighbour.
SELECT value FROM games, json_each('[
  "Stones explode. A full board is a draw.",
  "A full board is a draw, provided the loser survives the reply.",
  "Place a stone on an isolated square.",
  "The board is round.",
  "You may gobble your own stones.",
  "The corner stones are frozen.\n\nStrategy\n\nTake the centre.",
  "\n\nIf you are behind:\n- place two stones",
  "Print it on any paper, but nothing may ever be placed on the middle square.",
  "\n\nTips\n\nA corner is not allowed as a first move."]')
WHERE name = 'lines' AND dialog_question(rulebook_json(text || value)) IS NULL;
--> (none)

-- A heading that runs into its paragraph heads no more than that, and ends no section.
SELECT group_concat(reading, ' ') FROM games, rulebook_sentences(text || '

Example. Ann plays in the corner.

A full board is a draw.

Variants

Winning. Three in a row loses.') WHERE name = 'lines';
--> rule rule aside aside rule aside aside aside

-- "Row" is a direction when others follow it, however the line is worded.
SELECT DISTINCT attributes ->> 'Directions' FROM json_each('[
  "Four in one row, column or diagonal wins.", "Four in a continuous row, column or diagonal wins.",
  "Get your four stones in a row, column or diagonal to win."]'), extract_rules(value)
WHERE mechanic = 'Line';
--> horizontal,vertical,diagonal

-- A rule that names one side is never made everybody's.
SELECT reason FROM rulebook_sentences('The Heron and the Wren play on a 5x5 grid. One player is the Heron and the
other is the Wren. The Wren drops a stone down a column.') WHERE reading = 'unread';
--> it may be a rule for wren alone

SELECT attributes ->> 'Player' FROM extract_rules('Two players, Weft and Warp, play on a 5x5 grid. Weft wins by making four in a row
horizontally. Warp wins by making four in a row vertically.') WHERE mechanic = 'EndRule' AND origin = 'text';
--> weft
--> warp

-- A colour is no piece, and a stock too small for the line is a fault.
SELECT count(*) FROM games, tree_facts(rulebook_json(text || 'Each player takes one colour.'))
WHERE name = 'lines' AND key = 'pieces_per_player';
--> 0
SELECT message FROM games, tree_check(rulebook_json(text || 'Each player has three stones.'))
WHERE name = 'lines' AND severity = 'invalid';
--> a line of 4 takes more pieces than a player has

-- Talk of other things is passed over, even where it has a "must" or a number.
SELECT group_concat(reading, ' ') FROM games, rulebook_sentences('Homework 3

Due Friday at 11:59pm.

Rules

' || text || '

Your program must be submitted by email. Why is the centre the strongest square?') WHERE name = 'lines';
--> aside aside aside rule rule aside aside

-- A row teaches a second try too, and leaves its word free to be a theme's noun.
INSERT INTO grammar_rules (symbol, pattern, meaning) VALUES ('STAND_IN', 'vanquish', 'wins');
SELECT reading FROM rulebook_sentences('Four in a row vanquishes.');
--> rule
SELECT parse FROM semantic_parse('vanquish', 'UNKNOWN');
--> (UNKNOWN vanquish)

-- What runs from the first square to the last is no link.
SELECT count(*) FROM games, json_each('["The flight path runs from space 1 to the station at space 30.",
  "The path runs from the nest over spaces 1 to 30."]'), extract_rules(text || value)
WHERE games.name = 'race' AND mechanic = 'Connection';
--> 0

-- A side's colour is another word for it, and a third name alone makes no third player.
SELECT group_concat(attributes ->> 'Name') FROM extract_rules('One player is the Raider and has the light stones.
  The other is the Keeper and has the dark ones. Dark moves first.') WHERE mechanic = 'Side';
--> raider,keeper
SELECT reason FROM rulebook_sentences('Red plays against Blue. Green wins if the board is full.') WHERE number = 2;
--> it may give a side a second name; say how many play

-- A question states a rule only with its answer.
SELECT attributes ->> 'Directions' FROM games, json_each('["Do diagonals count? Yes.", "Do diagonals count? No.",
  "Do diagonals count? Only rows and columns count."]'), extract_rules(text || value)
WHERE games.name = 'lines' AND mechanic = 'Line' AND dialog_question(rulebook_json(text || value)) IS NULL;
--> horizontal,vertical,diagonal
--> horizontal,vertical
--> horizontal,vertical

-- No word of a list is lost, a colour is no stock of one piece, and passing a piece is not overshooting.
SELECT count(*), sum(dialog_question(rulebook_json(text || value)) IS NULL
  AND (SELECT group_concat(paths) FROM gdl_perft(gdl_emit(rulebook_json(text || value)), 3))
    = (SELECT group_concat(paths) FROM gdl_perft(gdl_emit(rulebook_json(text)), 3)))
FROM games JOIN json_each('{"lines": "Each player owns one colour. Lines count (flat, upright or slanting).",
  "race": "Passing a car has no effect. Several bicycles may stop at the same house."}') ON key = name;
--> 2|2

-- A barred compass direction is taken out of a wider one.
SELECT attributes ->> 'Directions' FROM extract_rules('The board is 4x4. Each player starts with four pawns on their
  home row. A pawn moves one square orthogonally, but never down.') WHERE mechanic = 'StepPiece';
--> north,east,west

-- An exception for a longer line needs that line's own rule.
SELECT dialog_question(rulebook_json('Two players take turns placing a stone on a 5x5 grid. ' || value)) IS NULL
FROM json_each('["Three in a row loses, unless the same stone makes four in a row.",
                 "Three in a row loses, unless the same stone makes four in a row, which wins."]');
--> 0
--> 1

-- Numbers in bold mark a list, capitals throughout name nobody, and a theme's noun is no sign of an aside.
SELECT DISTINCT reading FROM rulebook_sentences('TWO PLAYERS EACH HAVE ONE ENGINE.

**1. Moving.** Roll a die and move your engine along a track of 30 squares.

**2. Sharing.** Both engines may happily lodge at the same station.');
--> rule
