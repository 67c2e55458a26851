SELECT count(*) FROM extract_rules('Two players.');
--! extract_rules: this database has no ludolex tables; run SELECT ludolex_init()
SELECT ludolex_init();

CREATE TABLE texts (name, text);
INSERT INTO texts VALUES
  ('marks', 'Café Crosses

Two players take turns marking an empty square of a 3×3 grid. The first to get three in a row wins.
Tip: the centre is usually best.'),
  ('lines', 'Two players take turns placing a stone on an empty square of a 6x6 board. The first to get four in a row wins. '),
  ('race', 'Two players take turns rolling a die and moving that many squares along a track of 30 squares. The first to reach or pass the last square wins. ');

-- From English to the 255,168 games of tic-tac-toe.
SELECT group_concat(paths, ' ') FROM texts JOIN gdl_perft(gdl_emit(rulebook_json(text)), 9) WHERE name = 'marks';
--> 9 72 504 3024 15120 54720 148176 200448 127872

-- Spans count characters, and every sentence is accounted for.
SELECT reading, substr(text, span_start, span_length) FROM texts JOIN rulebook_sentences(text) WHERE name = 'marks';
--> aside|Café Crosses
--> rule|Two players take turns marking an empty square of a 3×3 grid.
--> rule|The first to get three in a row wins.
--> aside|Tip: the centre is usually best.
SELECT mechanic, attributes, substr(text, span_start, span_length)
FROM texts JOIN extract_rules(text) WHERE texts.name = 'marks' AND mechanic IN ('Game', 'Grid', 'Line', 'BoardFull');
--> Game|{}|NULL
--> Grid|{"Columns":3,"Rows":3}|3×3
--> Line|{"Length":3}|three in a row
--> BoardFull|{}|NULL

-- What is assumed is reported, and is no fact.
SELECT message FROM texts JOIN tree_check(rulebook_json(text)) WHERE name = 'race' ORDER BY 1;
--> a die has six sides
--> each player has one piece
--> pieces share squares harmlessly
--> pieces start off the track
SELECT key, value FROM texts JOIN tree_facts(rulebook_json(text || 'A ladder goes from 3 to 11. Rolling a six earns another turn.'))
WHERE name = 'race' ORDER BY 1;
--> board|path
--> dice_count|1
--> exact_finish|0
--> extra_turn_roll|6
--> jumps|3>11
--> path_length|30
--> players_max|2
--> players_min|2
--> randomizer|die
--> win|first_to_finish

-- What is missing is asked for, and stops the compiler.
SELECT dialog_question(rulebook_json(column1)) FROM (VALUES
  ('Two players take turns marking an empty square. Three in a row wins.'),
  ('The grid is 4 by 4. Two players take turns marking an empty square.'),
  ('Two players take turns marking a square of a 4x4 grid. Whoever makes a line wins.'),
  ('Two players take turns rolling a die and moving that many squares along a track of 30 squares. The first to reach the last square wins.'),
  ((SELECT text || 'If you land at the foot of a ladder, climb it.' FROM texts WHERE name = 'race')),
  ((SELECT text FROM texts WHERE name = 'race')));
--> What size would you like your board to be?
--> How does a player win?
--> How many pieces make a line?
--> What happens when a move would go past the last square: does the piece finish, stay where it is, or bounce back?
--> From which squares to which do the ladders, snakes or shortcuts lead?
--> NULL
SELECT gdl_emit(rulebook_json('Two players take turns marking an empty square. Three in a row wins.'));
--! the size of the board is not given
SELECT gdl_emit(rulebook_json('Whisk the eggs, fold in the flour and leave to rest.'));
--! what a player does on a turn is not given
SELECT gdl_emit(rulebook_json(''));
--! how the game is won is not given

-- An unread sentence is quoted with the words at fault, and so is a contradiction.
SELECT message FROM texts JOIN tree_check(rulebook_json(text || 'You may polish a stone. The board is 7 wide and 7 high. The board has 5 rows.'))
WHERE name = 'lines' AND severity = 'unread';
--> "You may polish a stone." was not understood: its words do not make a whole rule; unknown words: polish
--> "The board has 5 rows." was not understood: it gives Rows of Grid as 5, but 7 was given before

-- A further rule that we cannot express must never pass for the usual one, or for an aside.
SELECT sentence.value FROM texts JOIN json_each(CASE name WHEN 'lines' THEN '[
  "The board shrinks each turn.", "The edges wrap around.", "Corners are wild.",
  "Each stone must touch another.", "Stones may be stacked.", "Place a stone, then place another.",
  "You may also move a stone.", "Best of three.", "You may use either colour.",
  "Each player may place either an X or an O.", "The board is a cube.", "The board is round.",
  "The board has holes.", "The best line wins.", "Draws are replayed.", "Black starts with two stones.",
  "The opponent chooses the square.", "Gaps are fine.", "They do not have to be your own.",
  "White needs five.", "On your turn, place up to two stones.", "Four in a row of any colour wins.",
  "Red plays two stones per turn.", "Players move at the same time.",
  "A corner square is blocked.", "The first player places two stones.", "Play two games.",
  "On your first turn, place two stones.", "Four connected stones win."]'
WHEN 'race' THEN '[
  "Sixes count double.", "On a 1, go back one square.", "Roll twice and keep the better.",
  "Roll two dice and use one.", "Trailing players add one.", "Move twice the number rolled.",
  "Move any piece.", "No overtaking.", "Then race back.", "Square 13 is a prison.", "The track is a loop.",
  "Player 2 starts on square 3.", "Player 1 rolls two dice.", "There is a tunnel between 3 and 11.",
  "There is a ladder from 11 to 3.", "There is a ladder from 3 to 11. You slide down ladders.",
  "There is a snake from 17 to 4. If you land on the tail of a snake, climb to its head.",
  "If you roll a 6, your opponent misses a turn.", "If you roll a 6, everyone goes back to the start.",
  "If you roll a 6, roll again instead of moving.", "If you land on an opponent, go back to the start.",
  "If you pass square 12, miss a turn.", "The second to finish wins.", "You need a six to finish.",
  "If you roll two sixes, roll again.", "Start anywhere."]' END) AS sentence
WHERE dialog_question(rulebook_json(text || sentence.value)) IS NULL;
--> (none)

-- A range of squares is not a pair of them.
SELECT attributes FROM extract_rules('Squares 5-7: miss a turn.') WHERE mechanic = 'LandedOn';
--> {"Squares":"5,6,7"}

-- A title fills in nothing, and an example ends with its paragraph.
SELECT group_concat(reading, ' ') FROM rulebook_sentences('Race to 100

Example:
A ladder goes from 3 to 11. Up you go.

If you land on square 5, miss a turn.');
--> aside aside aside aside rule

-- A name can be used before the sentence that introduces it.
SELECT dialog_question(rulebook_json(text || 'If you land on a rocket, fly to its other end. Rockets go from 2 to 9 and from 12 to 20.'))
FROM texts WHERE name = 'race';
--> NULL

-- Limits and bad input.
SELECT reading, reason FROM rulebook_sentences(replace(hex(zeroblob(300)), '00', 'word '));
--> unread|it is too long or involved; split it into shorter sentences
SELECT rulebook_json(hex(zeroblob(500001)));
--! rulebook_json: the text has 1000002 bytes, and the limit is 1000000
SELECT * FROM extract_rules(CAST(x'54776fe9' AS TEXT));
--! the text is not UTF-8; read files with read_text()
SELECT * FROM extract_rules('Two players.', 'guess');
--! option method must be one of grammar, keywords, filtered, maxent
SELECT count(*), rulebook_json(NULL) FROM extract_rules(NULL);
--> 0|NULL

-- Rulebooks written without sight of the grammar: none may give a wrong game.
.read tests/rulebooks/score.sql
SELECT name FROM outcomes WHERE outcome = 'wrong';
--> (none)
SELECT count(*) >= 300 FROM outcomes WHERE case_set = 'tuning' AND outcome = 'right';
--> 1
