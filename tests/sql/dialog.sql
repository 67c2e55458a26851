-- The conversation itself. tests/sql/dialog_games.sql has the games that it can describe.
SELECT ludolex_init();
--> 1

-- Haig's (2014, section 4.1) exchange, as printed.
SELECT dialog_start('haig');
--> 1
CREATE TEMP TABLE exchange AS
SELECT dialog_question(1) AS question, dialog_say(1, value) AS reply FROM json_each('[
  "3 by 3", "2", "X", "No", "O", "No", "A player can place a piece in any open square",
  "A player wins if they get 3 pieces in-a-row", "The game ends when the board is full"]');
SELECT question FROM exchange;
--> What size would you like your board to be?
--> How many players does your game have?
--> What types of pieces does player1 have?
--> Do any of player1's pieces start on the board?
--> What types of pieces does player2 have?
--> Do any of player2's pieces start on the board?
--> What can a player do on their turn?
--> How does a player win?
--> Aside from a player winning, how does the game end?
SELECT dialog_question(1), sum(paths) FROM gdl_perft(gdl_emit(1), 9);
--> NULL|549945
SELECT count(*), max(turn), min(said) FROM dialog_log WHERE tree_id = 1;
--> 9|9|2

-- `say` runs a dialog of its own for each row; `outcome` gives its last reply on one line.
CREATE TEMP TABLE say(messages);
CREATE TEMP TRIGGER saying AFTER INSERT ON say BEGIN
  SELECT dialog_start('talk');
  SELECT dialog_say(2, value) FROM json_each(new.messages);
END;
CREATE TEMP VIEW reply AS
SELECT replace(reply, char(10), ' / ') AS text FROM dialog_log WHERE tree_id = 2 ORDER BY turn DESC LIMIT 1;
CREATE TEMP VIEW facts AS
SELECT group_concat(value, ' ') FROM (
  SELECT value FROM tree_facts(2) WHERE key IN ('players_min', 'grid_columns', 'grid_rows', 'line_length', 'line_result')
  ORDER BY key);

-- A reply says what was understood, what no longer holds, and what is wanted next.
INSERT INTO say VALUES ('["4 by 4", "Sorry, 5 by 4."]');
SELECT * FROM reply;
--> Understood: The board is a grid of 5 columns and 4 rows. No longer: The board is a grid of 4 columns and 4 rows. / How many players does your game have?

-- The optional questions are dropped once the user volunteers something.
INSERT INTO say VALUES ('["3x3", "Two players, and three in a row wins."]');
SELECT dialog_question(2);
--> What can a player do on their turn?

-- Changes of mind: later, in mid-sentence, by a bare number, and with "instead".
INSERT INTO say VALUES ('["tic-tac-toe with three players", "4x4, no wait, 6x5", "Four in a row wins.", "make it 5"]');
SELECT * FROM facts;
--> 6 5 5 win 3
INSERT INTO say VALUES ('["Connect Four", "Three in a row loses instead."]');
SELECT * FROM facts;
--> 7 6 3 lose 2
INSERT INTO say VALUES ('["misère tic-tac-toe"]');
SELECT * FROM facts;
--> 3 3 3 lose 2

-- Each denial takes one more direction away.
INSERT INTO say VALUES ('["tic-tac-toe", "No diagonals.", "Vertical lines don''t count."]');
SELECT value FROM rule_attributes WHERE tree_id = 2 AND name = 'Directions';
--> horizontal

-- Undo goes back a change at a time, past turns that changed nothing.
INSERT INTO say VALUES ('["tic-tac-toe", "make it 4x4", "three players", "thanks!", "undo", "undo that"]');
SELECT * FROM facts;
--> 3 3 3 win 2
INSERT INTO say VALUES ('["3x3", "undo", "undo"]');
SELECT * FROM reply;
--> There is nothing to undo. / What size would you like your board to be?
INSERT INTO say VALUES ('["gomoku", "start over", "undo"]');
SELECT * FROM facts;
--> 15 15 5 win 2

-- A sentence with two readings changes nothing until one is chosen.
INSERT INTO say VALUES ('["Pawns move one square forward.", "They capture diagonally."]');
SELECT text GLOB '*could mean (1) *diagonally forward. Or (2) *diagonally. Which number*' FROM reply;
--> 1
SELECT count(*) FROM rule_nodes WHERE tree_id = 2 AND mechanic = 'CapturePiece';
--> 0
SELECT dialog_say(2, '7') GLOB 'There is no such reading.*', dialog_say(2, 'the first one') GLOB 'Understood*';
--> 1|1
SELECT value FROM rule_attributes JOIN rule_nodes USING (tree_id, node_id)
WHERE tree_id = 2 AND mechanic = 'CapturePiece' AND rule_attributes.name = 'Directions';
--> forward_diagonal

-- What is not understood changes no rule, is named, and blocks the game until it is dealt with.
INSERT INTO say VALUES ('["tic-tac-toe", "The board is 4 by 4 and wobbles."]');
SELECT *, (SELECT text LIKE '%unknown words: wobbles%' FROM reply) FROM facts;
--> 3 3 3 win 2|1
SELECT gdl_emit(2);
--! wobbles
SELECT dialog_say(2, 'three players') NOT NULL, dialog_question(2) LIKE '%wobbles%';
--> 1|1
SELECT dialog_say(2, 'I mean the board is 4 by 4') NOT NULL, dialog_question(2);
--> 1|NULL
INSERT INTO say VALUES ('["tic-tac-toe", "Players hide their cards.", "forget it"]');
SELECT dialog_question(2);
--> NULL
INSERT INTO say VALUES ('["I want to play backgammon."]');
SELECT text LIKE '%no game of that name is known%' FROM reply;
--> 1

-- Hidden hands, money, trading and new mechanics stay unread, and so does a near miss.
CREATE TEMP TABLE strange AS
SELECT value AS sentence, dialog_start('strange ' || key) AS tree_id FROM json_each('[
  "Each player holds a secret hand of five cards.", "Each player starts with 100 dollars.",
  "Players may trade pieces.", "You can buy a square for two coins.", "A zap is when you swap two pieces.",
  "Place up to two stones a turn.", "The board wraps around.", "Players move at the same time.",
  "Four in a row of any colour wins.", "My sister says the board rotates.", "Do not place a stone.",
  "You may place a stone on top of another.", "Pieces fall upwards.", "You need two lines to win.",
  "Place a stone and then move one.", "You place one of your opponent''s stones.", "You can capture your own pieces.",
  "You may not make three in a row.", "Lines may wrap around the edges.", "You place two adjacent stones."]');
SELECT sentence FROM strange
WHERE dialog_say(tree_id, 'tic-tac-toe') NOT NULL AND dialog_say(tree_id, sentence) NOT LIKE '%not understood%';
--> (none)

-- A stored game can be the start of another, and is left as it is.
SELECT dialog_say(dialog_start('Big Drop'), 'Connect Four on a 9 by 8 board') NOT NULL;
--> 1
INSERT INTO say VALUES ('["Like Big Drop, but with three players."]');
SELECT *, (SELECT value FROM rule_trees, tree_facts(tree_id) WHERE name = 'Big Drop' AND key = 'players_min') FROM facts;
--> 9 8 4 win 3|2
SELECT name FROM known_games
WHERE dialog_say(dialog_start('talk'), 'Let''s play ' || name) LIKE '%not understood%'
   OR EXISTS (SELECT 1 FROM tree_check(2) WHERE severity = 'invalid');
--> (none)

-- An answer completes a rulebook.
SELECT tree_from_rulebook('talk', 'Two players take turns marking a square of a 4 by 4 grid. A line wins.');
--> 2
SELECT dialog_question(2), dialog_say(2, 'three') NOT NULL, dialog_question(2);
--> How many pieces make a line?|1|NULL

-- Limits and bad input.
INSERT INTO say VALUES ('["The board is 1000000 by 99999999999999999999."]');
SELECT text LIKE '%must be a whole number from 1 to 50%' FROM reply;
--> 1
SELECT dialog_say(2, replace(hex(zeroblob(300)), '00', 'and ')) LIKE '%too long or involved%';
--> 1
SELECT dialog_say(2, hex(zeroblob(60000))) LIKE '%at most 100000 bytes and 1000 sentences%';
--> 1
SELECT dialog_say(2, CAST(x'54776fe9' AS TEXT));
--! not UTF-8
SELECT dialog_say(999, 'hello');
--! 999
SELECT dialog_say(2, NULL);
--! text must not be NULL

-- The parser shows its work, best first.
SELECT parse FROM semantic_parse('seven', 'NUM');
--> (NUM (SMALL_NUMBER seven))
SELECT count(*) > 1, count(*) = count(DISTINCT parse) FROM semantic_parse('Two players take turns placing a stone on a 3 by 3 board.');
--> 1|1
