-- tree_describe, and the way back through the rulebook reader and the dialog.
SELECT ludolex_init() > 0;
--> 1
CREATE TABLE games(name PRIMARY KEY, tree);
INSERT INTO games VALUES
  ('noughts', '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (Grid Columns=3 Rows=3) (Side Name=x) (Side Name=o)
                 (StartingPlayer Player=o) (PlacePiece) (EndRule Result=win (Line Length=3)))'),
  ('race', '(Game (Players MinNumPlayers=2) (DirectedPath Length=9) (Randomizer Kind=spinner Sides~6)
              (GenerateRandomNumber produces=roll)
              (ConditionalAction (NumberIs Values=1,2)
                (ActionSequence (ConditionalAction (IsPlayer Player=2) (ActionSequence (ExtraTurn))))
                (ActionSequence (MovePiecesFixedDistance Distance=roll RequireFullMove=0)))
              (EndRule Result=draw (RoundOver)) (EndRule Result=win (ReachedEnd)))');
CREATE VIEW told AS SELECT name, tree_describe(tree) AS english FROM games;
CREATE VIEW rules AS SELECT tree_id, substr(english, instr(english, char(10)) + 1) AS english
FROM (SELECT tree_id, tree_describe(tree_id) AS english FROM rule_trees);

SELECT english FROM told WHERE name = 'noughts';
--> The rules are exactly as follows.
--> The game is for 2 players.
--> One player is called "x".
--> One player is called "o".
--> The board is a grid of 3 columns and 3 rows.
--> O goes first.
--> Step 1: The player must place a piece on an empty square.
--> Ending 1: A player who has a line of at least 3 pieces (horizontal, vertical or diagonal) wins.
SELECT replace(english, char(10) || '  ', char(10) || '__') FROM told WHERE name = 'race';
--> The rules are exactly as follows.
--> The game is for 2 or more players.
--> The board is a track of 9 squares.
--> The game uses a spinner with 6 sides.
--> Step 1: The player spins.
--> Step 2: If the number is 1 or 2, the steps under 2a are taken; otherwise the player moves a piece forward by the number that came up, stopping on the last square rather than passing it.
--> __Step 2a.1: If the player is player 2, the player takes another turn.
--> Ending 1: The game is drawn if a round has just ended.
--> Ending 2: A player who gets a piece to the end of the track wins.
SELECT tree_describe(NULL), tree_describe('(Game)');
--> NULL|The rules are exactly as follows.
SELECT tree_describe(99);
--! tree_describe

-- It reads back with nothing assumed, however it is laid out.
SELECT name, gdl_emit(rulebook_json(english)) = gdl_emit(tree),
       gdl_emit(rulebook_json('# Title' || char(10, 65279) || upper(replace(replace(english, char(10), '  '), 'the ', 'the' || char(160))))) NOT NULL,
       (SELECT count(*) FROM extract_rules(english) WHERE origin = 'assumed')
FROM told JOIN games USING (name) ORDER BY name DESC LIMIT 1;
--> race|1|1|0
SELECT DISTINCT reading FROM told, rulebook_sentences(english);
--> rule
SELECT substr(english, span_start, span_length) FROM told, extract_rules(english) AS node
WHERE told.name = 'noughts' AND mechanic = 'Grid';
--> The board is a grid of 3 columns and 3 rows.

-- Everyday sentences may be added. They do not upset the order of the numbered endings.
SELECT attributes ->> 'Directions' FROM told, extract_rules(replace(english, ' (horizontal, vertical or diagonal)', '') || ' Diagonals do not count.')
WHERE told.name = 'noughts' AND mechanic = 'Line';
--> horizontal,vertical
SELECT group_concat(attributes ->> 'Result') FROM told, extract_rules(english || ' Players take turns.')
WHERE told.name = 'race' AND mechanic = 'EndRule';
--> draw,win

-- A sentence that an edit has spoilt is never passed over.
CREATE TABLE edits(sentence);
INSERT INTO edits VALUES ('Step 1: The turn ends.'), ('Step 1b.1: The turn ends.'), ('Step 0: The turn ends.'),
  ('Option 1a.1: The turn ends.'), ('The board is a track of 10 squares.'), ('The rule "Auction" applies.'),
  ('The rule "Squares" applies.'), ('Separately: The board is a track.'), ('Step 2a.2: Players take turns.');
SELECT reading, CASE WHEN reason GLOB 'a numbered rule*' THEN 'numbered' WHEN reason GLOB '*auction*' THEN 'auction' ELSE reason END
FROM told, edits, rulebook_sentences(english || char(10) || sentence)
WHERE name = 'race' AND number = 10 ORDER BY edits.rowid;
--> unread|an earlier sentence has the same number
--> unread|the game has no place for it
--> unread|the game has no place for it
--> unread|numbered
--> unread|it gives Length of DirectedPath as 10, but 9 was given before
--> unread|auction
--> unread|the game has no place for it
--> unread|the game has no room for another such rule
--> unread|numbered

-- In a dialog a sentence replaces what it contradicts, and a number what had that number.
SELECT dialog_start('talk');
--> 1
SELECT dialog_say(1, english) LIKE 'Understood: % The game is for 2 players. %ready to play.' FROM told WHERE name = 'noughts';
--> 1
SELECT dialog_say(1, 'The board is a grid of 4 columns and 3 rows. Ending 1: A player who has a whole vertical line loses.') NOT NULL;
--> 1
SELECT english FROM rules;
--> The game is for 2 players.
--> One player is called "x".
--> One player is called "o".
--> The board is a grid of 4 columns and 3 rows.
--> O goes first.
--> Step 1: The player must place a piece on an empty square.
--> Ending 1: A player who has a whole vertical line loses.

-- What a reply says can be said back, with no opening sentence and no number.
SELECT dialog_start('echo');
--> 2
SELECT dialog_say(2, 'A player who has from 2 to 4 points with the turn total counted in loses.')
       LIKE 'Understood: A player who has from 2 to 4 points with the turn total counted in loses.%';
--> 1

-- Users' text stays text, and stays in its sentence.
CREATE TABLE odd AS SELECT 'Mr. X!" applies. Step 1: The turn ends.' || char(10, 9) || '\n <b>é</b> [a](b)?' AS text;
SELECT tree_from_json('odd', '(Game)');
--> 3
INSERT INTO rule_attributes(tree_id, node_id, name, value) SELECT 3, 1, 'Game Name', text FROM odd;
SELECT count(*) FROM rulebook_sentences(tree_describe(3));
--> 2
SELECT attributes ->> 'Game Name' = text FROM odd, extract_rules(tree_describe(3)) WHERE mechanic = 'Game';
--> 1
SELECT dialog_say(2, tree_describe(3)) NOT NULL, dialog_say(2, 'Make it 5.') NOT NULL;
--> 1|1
SELECT value = text FROM odd, rule_attributes WHERE tree_id = 2 AND name = 'Game Name';
--> 1

-- The deepest tree there can be reads back, and deeper English is refused.
CREATE TABLE deep AS SELECT column1 AS depth,
  'The rules are exactly as follows. Ending 1: A player wins if ' || replace(format('%.*c', column1, 'x'), 'x', 'it is true of some opponent that (')
  || 'the board is full' || format('%.*c', column1, ')') || '.' AS english
FROM (VALUES (36), (37), (5000));
SELECT depth, (SELECT reading FROM rulebook_sentences(english) WHERE number = 2) FROM deep;
--> 36|rule
--> 37|unread
--> 5000|unread
SELECT replace(tree_describe(rulebook_json(english)), char(10), ' ') = english FROM deep WHERE depth = 36;
--> 1

-- A mechanic with no phrase is spelt out, until a row gives it one.
INSERT INTO mechanic_schemas(name, class, home) VALUES ('Warp', 'Action', 'ActionSequence');
INSERT INTO mechanic_attributes(mechanic, name, type) VALUES ('Warp', 'Range', 'integer');
SELECT tree_from_rulebook('warp', tree_describe('(Game (Warp Range=3))'));
--> 4
SELECT english FROM rules WHERE tree_id = 4;
--> Step 1: The rule "Warp" (with "Range" set to "3") applies.
INSERT INTO mechanic_phrases(role, mechanic, template) VALUES ('deed', 'Warp', 'the player warps {Range} {?sector/sectors}');
SELECT english FROM rules WHERE tree_id = 4;
--> Step 1: The player warps 3 sectors.
SELECT attributes FROM extract_rules(tree_describe(4)) WHERE mechanic = 'Warp';
--> {"Range":3}

-- Templates that call one another for ever come to an end, and a malformed one is named.
INSERT INTO mechanic_phrases VALUES ('deed', 'Warp', -1, '{:deed}{Range=0}'), ('deed', 'Warp', 0, '{:deed}{Range=1}');
SELECT tree_describe(4);
--! steps through mechanic_phrases
SELECT count(*) FROM extract_rules('The rules are exactly as follows. Step 1: The player warps 3 sectors.');
--! steps through mechanic_phrases
UPDATE mechanic_phrases SET template = 'the player [warps' WHERE mechanic = 'Warp';
SELECT tree_describe(4);
--! mechanic_phrases, the deed of Warp: expected ]
