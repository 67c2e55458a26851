-- Games described in conversation, against known figures and against trees written out by hand.
SELECT ludolex_init();
--> 1

CREATE TEMP TABLE said(name, text, plies);
CREATE TEMP VIEW paths AS
SELECT said.name, (SELECT group_concat(paths, ' ') FROM gdl_perft(gdl_emit(tree_id), plies))
FROM said JOIN rule_trees USING (name) ORDER BY said.rowid;
CREATE TEMP TRIGGER saying AFTER INSERT ON said BEGIN
  SELECT dialog_say(dialog_start(new.name), new.text);
END;

INSERT INTO said VALUES
  ('flips', 'Othello', 5),
  ('flips spelled out', 'Two players, on an 8x8 board. Start with two discs of each colour placed diagonally in the centre.
    Place a disc so that it traps a line of enemy discs, and those are flipped. Whoever has the most discs wins.', 5),
  ('pawns', 'hexapawn', 7),
  ('pawns from the top', 'White and Black play on a 3x3 board. White fills the top row and Black the bottom row.
    Pawns advance one square, and capture diagonally forward. Reach the far side to win. If you cant move you lose.', 7),
  ('dominoes', 'Domineering on a 2 by 2 board', 3),
  ('no centre first', 'Tic-tac-toe, but the first player may not open in the centre.', 2),
  ('uneven turns', 'Two players, 2 by 2. The first player places one stone a turn, but the second player places two. Two in a row vertically wins.', 4),
  ('one symbol', 'Tic-tac-toe, but both players play X and three in a row loses.', 4);
SELECT * FROM paths;
--> flips|4 12 56 244 1396
--> flips spelled out|4 12 56 244 1396
--> pawns|3 10 28 56 70 64 20
--> pawns from the top|3 10 28 56 70 64 20
--> dominoes|2
--> no centre first|8 64
--> uneven turns|4 12 24 16
--> one symbol|9 72 504 2736

-- Haig's closing example. A first move is one of 4 squares, 8 dominoes, 8 bars or 12 corners.
SELECT dialog_say(dialog_start('tiles'), 'Two players on a 5 by 5 board.
  Each player has a set of polyominoes: a monomino, a domino and both trominoes.
  On your turn, place one of your pieces on empty squares.
  Each new piece must touch one of your own pieces at a corner, but never along an edge.
  Your first piece must cover a corner. The game ends if no player can move.
  The player with the least squares at the end of the game wins.') NOT LIKE '%not understood%';
--> 1
CREATE TEMP VIEW tiles AS
SELECT gdl_emit(tree_id) AS said, gdl_emit('(Game (Players MinNumPlayers=2) (Grid Columns=5 Rows=5)
  (PlaceShape EachOnce=1 TouchCorner=1 AvoidEdge=1 (Shape Size=3 UpTo=1)) (FirstPlacement (Squares Part=corner))
  (Ranking Measure=squares_left Order=fewest))') AS meant
FROM rule_trees WHERE name = 'tiles';
SELECT a.depth, a.paths = b.paths, iif(a.depth = 1, a.paths, '') FROM tiles, gdl_perft(said, 3) AS a
JOIN gdl_perft(meant, 3) AS b USING (depth);
--> 1|1|32
--> 2|1|
--> 3|1|
SELECT value FROM rule_attributes JOIN rule_trees USING (tree_id)
WHERE rule_trees.name = 'tiles' AND rule_attributes.name IN ('Measure', 'Order') ORDER BY 1;
--> fewest
--> squares_left

-- The concepts of Haig's Appendix B: each sentence means this, and compiles.
CREATE TEMP TABLE concepts AS
SELECT column1 AS sentence, column2 AS meaning, dialog_start(column1) AS tree_id FROM (VALUES
  ('The first player to get 3 pieces in-a-row in the center 3 x 3 square wins',
   '(EndRule Result=win (Line Length=3 (Squares Height=3 Part=centre Width=3)))'),
  ('If a player gets 3 in-a-row or captures 2 pieces, then they win',
   '(EndRule Result=win (HasCount AtLeast=2 Measure=captured))'),
  ('A player wins if they have 3 in-a-row and they occupy the center square',
   '(EndRule Result=win (AllOf (Line Length=3) (Occupies (Squares Part=centre))))'),
  ('A player loses if they do not have a piece in the top row', '(EndRule Result=lose (Not (Occupies (Squares Part=top))))'),
  ('A player loses when they have fewer than 3 pieces', '(EndRule Result=lose (HasCount AtMost=2 Measure=pieces))'),
  ('A player wins if they have between 2 and 4 pieces on the board',
   '(EndRule Result=win (HasCount AtLeast=2 AtMost=4 Measure=pieces))'),
  ('A player wins if they have more pieces than their opponent', '(Ranking Measure=pieces Order=most)'),
  ('The player with the least pieces at the end of the game wins', '(Ranking Measure=pieces Order=fewest)'),
  ('The player with the most pieces loses', '(Ranking Measure=pieces Order=fewest)'),
  ('The game ends after 10 turns in all, and most pieces wins', '(EndRule Result~rank (ForEveryone (HasCount AtLeast=5 Measure=turns)))'),
  ('It is a draw if neither player has a piece', '(EndRule Result=draw (ForEveryone (HasCount AtMost=0 Measure=pieces)))'),
  ('The game ends if no player can move', '(EndRule (NobodyCanMove))'),
  ('The game ends when the left column is full', '(EndRule (Filled (Squares Part=left)))'),
  ('The game ends when the center cell is not empty', '(EndRule (Filled (Squares Part=centre)))'),
  ('The game ends when no squares are empty', '(EndRule (BoardFull))'),
  ('It is a draw if both players have 3 in-a-row', '(EndRule Result=draw (ForEveryone (Line Length=3)))'),
  ('It is a draw if nobody has a piece in the top row', '(EndRule Result=draw (ForEveryone (Not (Occupies (Squares Part=top)))))'),
  ('A player wins if they have 3 x''s in a column', '(EndRule Result=win (Line Directions=vertical Length=3))'),
  ('A player wins if they have a piece in every corner', '(EndRule Result=win (Occupies All=1 (Squares Part=corner)))'),
  ('A player wins if they have 4 in-a-row when the board is full', '(EndRule Result=win (AllOf (BoardFull) (Line Length=4)))'),
  ('Player 1 wins if a pawn reaches the last column', '(EndRule Player=1 Result=win (Occupies Piece=pawn (Squares Part=right)))'),
  ('Player 2 wins when player 1 has no pieces',
   '(EndRule Player=2 Result=win (ForOpponent (AllOf (IsPlayer Player=1) (HasCount AtMost=0 Measure=pieces))))'),
  ('A player wins by capturing all of their opponent''s pieces',
   '(EndRule Result=win (Not (ForOpponent (HasCount AtLeast=1 Measure=pieces))))'),
  ('You win with four in a row, unless your opponent has the centre',
   '(EndRule Result=win (AllOf (Line Length=4) (Not (ForOpponent (Occupies (Squares Part=centre))))))'));
SELECT count(*) FROM concepts WHERE dialog_say(tree_id, 'Breakthrough on a 5 by 5 board.') NOT NULL AND dialog_say(tree_id, sentence) NOT NULL;
--> 24
SELECT sentence, understood FROM concepts JOIN dialog_log USING (tree_id) WHERE turn = 2 AND NOT instr(coalesce(understood, ''), meaning);
--> (none)
SELECT sentence, message FROM concepts JOIN gdl_validate(gdl_emit(tree_id)) WHERE severity = 'error';
--> (none)
