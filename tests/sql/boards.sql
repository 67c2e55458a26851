-- The mechanics of the grid: which squares are meant, what tree_check asks and refuses, and facts.
SELECT ludolex_init();

-- Each row is a game on 5 columns and 4 rows, for two unless the rules say otherwise.
CREATE TABLE cases(rules);
CREATE VIEW games AS
SELECT rowid AS number, '(Game (Grid Columns=5 Rows=4) '
  || iif(rules LIKE '%(Players %', '', '(Players MinNumPlayers=2) ') || rules
  || iif(rules LIKE '%(EndRule %', '', ' (EndRule Result=lose (CannotMove))') || ')' AS tree
FROM cases;
CREATE TEMP VIEW findings AS
SELECT (SELECT coalesce(group_concat(severity || ': ' || message, '; '), 'sound')
        FROM tree_check(tree) WHERE severity <> 'assumed')
FROM games;

-- The first player's openings show the squares, here as column and row.
INSERT INTO cases VALUES
  ('(PlacePiece (Squares Part=dark,bottom))'),
  ('(PlacePiece (Squares Part=light,left))'),
  ('(PlacePiece (Squares Part=middle_row,middle_column))'),
  ('(PlacePiece (Squares Part=right,far Half=1))'),
  ('(PlacePiece (Squares Part=edge Except=1) (Squares Column=3 Except=1))'),
  ('(Region name=camp (Squares Part=near) (Squares Part=corner Except=1))
    (PlacePiece (Squares Region=camp Part=light))'),
  ('(FirstPlacement (Squares Part=corner)) (FirstPlacement Player=1 (Squares Part=top)) (PlacePiece)'),
  ('(PlacePiece (Not (Occupies (Squares Row=4))) (Squares Column=1 Row=1))');
SELECT (SELECT group_concat(substr(move, 8, 1) || substr(move, 10, 1), ' ')
        FROM gdl_legal(gdl_emit(tree), gdl_initial(gdl_emit(tree))) WHERE move <> 'noop')
FROM games;
--> 11 31 51
--> 12 14
--> 32 33
--> 43 44 53 54
--> 22 23 42 43
--> 21 41
--> 14 54
--> 11

-- What a description leaves open is asked.
DELETE FROM cases;
INSERT INTO cases VALUES
  ('(StepPiece Directions=forward)'),
  ('(StartingPieces Player=1 (Squares Row=1)) (StepPiece Directions=forward)'),
  ('(StartingPieces (Squares Part=near)) (StepPiece)'),
  ('(StartingPieces (Squares Part=near)) (CapturePiece)'),
  ('(GamePiece Kind=king) (GamePiece Kind=pawn) (StartingPieces (Squares Part=near)) (PlacePiece)'),
  ('(PlacePiece) (StepPiece Directions=orthogonal)'),
  ('(MoveOptions Either=0 (PlacePiece) (StepPiece Directions=orthogonal))'),
  ('(PlacePiece) (PlaceShape (Shape Size=2))'),
  ('(PlaceShape)'),
  ('(PlaceShape Player=1 (Shape Size=2))'),
  ('(Pass)'),
  ('(PlacePiece NextTo=own)'),
  ('(PlacePiece) (FlipEnclosed)'),
  ('(StartingPieces (Squares Part=near)) (PlacePiece MustEnclose=1)'),
  ('(Region name=camp) (PlacePiece (Squares Region=camp))'),
  ('(PlaceShape EachOnce=1 (Shape Size=3)) (EndRule Result=win (AllPlaced))');
SELECT * FROM findings;
--> missing: where the pieces start is not given
--> missing: where the pieces start is not given
--> missing: how pieces move is not given
--> missing: how pieces capture is not given
--> missing: the kind of some starting pieces is not given
--> missing: whether placing and moving are a free choice is not given
--> missing: the number of pieces is not given
--> missing: whether single pieces are placed as well as shapes is not given
--> missing: the shapes of the pieces are not given
--> missing: what a player does on a turn is not given
--> missing: what a player does on a turn is not given
--> missing: whether diagonal squares are next to each other is not given
--> missing: whether a move has to enclose a piece is not given
--> missing: what happens to enclosed pieces is not given
--> missing: the squares of a named area are not given
--> sound

-- Squares and pieces that make no sense.
DELETE FROM cases;
INSERT INTO cases VALUES
  ('(PlacePiece (Squares Part=rising))'),
  ('(PlacePiece (Squares Part=dark Half=1))'),
  ('(PlacePiece (Squares Row=1) (Squares Part=edge Except=1))'),
  ('(Region name=a (Squares Region=a)) (PlacePiece)'),
  ('(Region name=a (Squares Row=1)) (Region name=a (Squares Row=2)) (PlacePiece)'),
  ('(Region name=a (Squares Part=near)) (BlockedSquares (Squares Region=a)) (PlacePiece)'),
  ('(Region name=a (Squares Row=1)) (PlacePiece ' || replace(hex(zeroblob(201)), '00', '(Squares Region=a)') || ')'),
  ('(FirstPlacement (Squares Row=1)) (FirstPlacement Player=2 (Squares Row=2)) (PlacePiece)'),
  ('(PlacePiece) (EndRule Result=win (Filled (Squares Part=far)))'),
  ('(PlacePiece) (EndRule Result=win (Line Whole=1 Directions=diagonal))'),
  ('(GamePiece Kind=king) (PlacePiece) (EndRule Result=win (Line Length=3 Piece=kong))'),
  ('(GamePiece Kind=fox Owner=1) (StartingPieces Player=2 Piece=fox (Squares Row=4)) (PlacePiece)'),
  ('(GamePiece Kind=a Count=2) (GamePiece Kind=b) (StartingPieces Piece=a (Squares Part=near)) (PlacePiece)'),
  ('(GamePiece Shared=1 Owner=1) (PlacePiece)'),
  ('(GamePiece Kind=a) (GamePiece Kind=b) (GamePiece Shared=1 Count=9) (PlacePiece)'),
  ((SELECT group_concat('(GamePiece Kind=k' || key || ')', ' ') || '(PlacePiece)'
    FROM json_each('[' || replace(hex(zeroblob(16)), '00', '0,') || '0]')));
SELECT * FROM findings;
--> invalid: no square of the board fits this description
--> invalid: only a side or the edge of the board takes a depth
--> invalid: no square is left once the exceptions are taken away
--> invalid: a named area cannot be made from another
--> invalid: two areas are called "a"
--> invalid: only the first two players have a near and a far side of the board
--> invalid: the rules can refer to named areas at most 200 times
--> invalid: no square is left for the first piece of player 2
--> invalid: squares that anyone may fill have no near or far side
--> invalid: a line from edge to edge does not fit on the board
--> invalid: no player has a piece called "kong"
--> invalid: that player does not have a piece called "fox"
--> invalid: 5 pieces of a kind start on the board, but there are only 2
--> invalid: a shared piece has no owner
--> invalid: shared pieces of several kinds need a count for each kind
--> invalid: a game can have at most 16 kinds of piece

-- Moves that cannot be compiled.
DELETE FROM cases;
INSERT INTO cases VALUES
  ('(Players MinNumPlayers=3) (MoveOptions Either=1 (PlacePiece) (StepPiece Directions=forward))'),
  ('(StartingPieces (Squares Part=near)) (StepPiece Directions=knight) (CapturePiece Jump=1)'),
  ('(StartingPieces (Squares Part=near)) (StepPiece Directions=forward Distance=5 Exact=1)'),
  ('(RepeatAction Times=2 (ActionSequence (Choice (MoveOptions (PlacePiece)) (ActionSequence)))) (FlipEnclosed)'),
  ('(PlaceShape (Shape Cells=X./.X))'),
  ('(PlaceShape (Shape Cells=XX Size=3))'),
  ('(PlaceShape Orientation=vertical (Shape Cells=XXXXX))'),
  ('(GamePiece Kind=a) (GamePiece Kind=b) (PlaceShape (Shape Size=2))'),
  ('(GamePiece Shared=1) (PlaceShape TouchEdge=1 (Shape Size=2))'),
  ('(MoveOptions Either=1 (PlacePiece) (PlaceShape (Shape Size=2 UpTo=1)))'),
  ('(PlaceShape EachOnce=1 (Shape Size=3)) (PlaceShape (Shape Cells=XXX))'),
  ('(PlaceShape EachOnce=1 CommonSet=1 (Shape Size=4)) (PlaceShape Player=1 Orientation=rotations)'),
  (replace(hex(zeroblob(17)), '00', '(PlaceShape (Shape Size=2))'));
SELECT * FROM findings;
--> invalid: only the first two players have a forward, a left and a right
--> invalid: a hop over a piece goes in a straight line
--> invalid: a move of exactly 5 squares does not fit on the board
--> invalid: enclosed pieces can be taken only directly after a move
--> invalid: "X./.X" does not draw a shape: rows of X and . with / between them, joined by edges and at most 8 by 8
--> invalid: the shape has 2 squares, not 3
--> invalid: none of the shapes fits on the board
--> invalid: shapes cannot be placed in a game where a player has several kinds of piece
--> invalid: shared shapes cannot be told to touch a player's own
--> invalid: a single square is offered both as a piece and as a shape
--> invalid: two rules offer a player the same shape, from different supplies
--> invalid: the pieces of a common set must turn and flip alike for every player
--> invalid: a game can have at most 16 rules for placing shapes

SELECT gdl_emit('(Game (Players MinNumPlayers=2) (Grid Columns=50 Rows=50) (StartingPieces (Squares Part=near))
                       (StepPiece Directions=anywhere) (EndRule Result=lose (CannotMove)))');
--! the rule makes about 6250000 different moves, and the limit is 200000
SELECT gdl_emit('(Game (Players MinNumPlayers=2) (Grid Columns=50 Rows=50) (PlaceShape (Shape Size=6))
                       (EndRule Result=lose (CannotMove)))');
--! the rule makes about 540000 different moves

-- There are 1, 1, 2, 5, 12 and 35 polyominoes; 7 tetrominoes and 18 pentominoes if none is flipped.
DELETE FROM cases;
INSERT INTO cases VALUES
  ('(PlaceShape EachOnce=1 CommonSet=1 (Shape Size=6 UpTo=1))'),
  ('(PlaceShape EachOnce=1 CommonSet=1 Orientation=rotations (Shape Size=4) (Shape Size=5))');
SELECT (SELECT count(*) FROM json_each(gdl_initial(gdl_emit(tree))) WHERE value LIKE '(unplaced %') FROM games;
--> 56
--> 25

-- Facts.
DELETE FROM cases;
INSERT INTO cases VALUES
  ('(EndRule Result=win (Occupies (Squares Part=far)))'),
  ('(EndRule Result=win Player=2 (Occupies (Squares Row=1)))'),
  ('(EndRule Result=win Player=1 (Occupies (Squares Row=1)))'),
  ('(EndRule Result=lose (Line Length=3 Whose=opponent))'),
  ('(GamePiece Kind=king Count=1) (GamePiece Kind=pawn Count=4)'),
  ('(GamePiece Shared=1 Count=9)');
SELECT (SELECT group_concat(key || ' ' || value, ', ') FROM tree_facts(tree)
        WHERE key IN ('win', 'line_result', 'pieces_per_player') AND value <> 'last_move')
FROM games;
--> win reach_far_side
--> win reach_far_side
--> NULL
--> win line, line_result win
--> pieces_per_player 5
--> NULL
SELECT value FROM tree_facts('(Game (Grid Columns=4 Rows=4) (EndRule Result=win (Line Whole=1)))')
WHERE key = 'line_length';
--> 4
