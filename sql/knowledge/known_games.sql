-- The games that a dialog can start from. Each row of `games` gives a tree and its usual names.

WITH games(names, tree) AS (VALUES
  ('["tic-tac-toe", "tictactoe", "tick-tack-toe", "noughts and crosses", "naughts and crosses"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (Side Name=x) (Side Name=o) (Grid Columns=3 Rows=3)
      (PlacePiece) (EndRule Result=win (Line Length=3)))'),
  ('["Connect Four", "Connect 4"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (Grid Columns=7 Rows=6) (PlacePiece Gravity=1)
      (EndRule Result=win (Line Length=4)))'),
  ('["gomoku", "gobang", "go-moku"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (Side Name=black) (Side Name=white)
      (Grid Columns=15 Rows=15) (PlacePiece) (EndRule Result=win (Line Length=5)))'),
  ('["Connect6", "Connect Six"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (Grid Columns=19 Rows=19)
      (RepeatAction Times=2 OpeningTimes=1) (PlacePiece) (EndRule Result=win (Line Length=6)))'),
  ('["Reversi", "Othello"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (Side Name=black) (Side Name=white) (Grid Columns=8 Rows=8)
      (StartingPieces Player=1 (Squares Part=centre,falling Count=2))
      (StartingPieces Player=2 (Squares Part=centre,rising Count=2))
      (PlacePiece MustEnclose=1) (FlipEnclosed) (EndRule Result=rank (NobodyCanMove))
      (Ranking Measure=pieces Order=most))'),
  ('["Notakto"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (Grid Columns=3 Rows=3) (GamePiece Shared=1)
      (PlacePiece) (EndRule Result=lose (Line Length=3)))'),
  ('["hexapawn"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (Grid Columns=3 Rows=3)
      (StartingPieces (Squares Part=near)) (StepPiece Directions=forward)
      (CapturePiece Directions=forward_diagonal) (EndRule Result=win (Occupies (Squares Part=far)))
      (EndRule Result=lose (CannotMove)))'),
  ('["Breakthrough"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (Grid Columns=8 Rows=8)
      (StartingPieces (Squares Part=near Depth=2)) (StepPiece Directions=forward,forward_diagonal)
      (CapturePiece Directions=forward_diagonal) (EndRule Result=win (Occupies (Squares Part=far)))
      (EndRule Result=lose (CannotMove)))'),
  ('["Domineering"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (Grid Columns=8 Rows=8)
      (PlaceShape Player=1 Orientation=vertical (Shape Cells=XX))
      (PlaceShape Player=2 Orientation=horizontal (Shape Cells=XX)) (EndRule Result=lose (CannotMove)))'),
  ('["Cram"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (Grid) (PlaceShape (Shape Cells=XX))
      (EndRule Result=lose (CannotMove)))'),
  ('["Blokus"]',
   '(Game (Players MinNumPlayers=4 MaxNumPlayers=4) (Grid Columns=20 Rows=20)
      (FirstPlacement (Squares Part=corner))
      (PlaceShape EachOnce=1 TouchCorner=1 AvoidEdge=1 (Shape Size=5 UpTo=1))
      (EndRule Result=rank (NobodyCanMove)) (Ranking Measure=squares_left Order=fewest))'),
  ('["ludo"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=4) (DirectedPath Length=52 Open=0)
      (EntrySquares Even=1) (FinishLane Length=5 Home=1 TurnOff=2) (GamePiece Type=token Count=4)
      (Randomizer Kind=die Count=1 Sides=6) (GenerateRandomNumber produces=roll)
      (MovePiecesFixedDistance Distance=roll EnterOn=6 EnterTo=first_square RequireFullMove=1) (SendBack)
      (ConditionalAction (NumberIs requires=roll Values=6) (ActionSequence (ExtraTurn)))
      (EndRule Result=win (AllPiecesHome)))'),
  ('["Trouble", "Frustration"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=4) (DirectedPath Length=28 Open=0)
      (EntrySquares Even=1) (FinishLane Length=4 Home=0 TurnOff=1) (UniquenessRequirements ShareWithOwn=0)
      (GamePiece Type=peg Count=4) (Randomizer Kind=die Count=1 Sides=6) (GenerateRandomNumber produces=roll)
      (MovePiecesFixedDistance Distance=roll EnterOn=6 EnterTo=first_square RequireFullMove=1) (SendBack)
      (ConditionalAction (NumberIs requires=roll Values=6) (ActionSequence (ExtraTurn)))
      (EndRule Result=win (AllPiecesHome)))'),
  ('["Parcheesi"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=4) (DirectedPath Length=68 Open=0)
      (EntrySquares Squares=5 Spacing=17) (FinishLane Length=7 Home=1 Lap=64)
      (SafeSquares Squares=5,12,17,22,29,34,39,46,51,56,63,68 Shared=0 EntryCaptures=1)
      (UniquenessRequirements Capacity=2 (Blockade BarsOwn=1 MovesTogether=0))
      (GamePiece Type=pawn Count=4) (Randomizer Kind=die Count=2 Sides=6) (GenerateRandomNumber produces=roll)
      (ConditionalAction (RolledDoubles requires=roll InARow=3)
        (ActionSequence (SetLocationOfPieces Piece=furthest) (EndTurn)))
      (RepeatPerDie requires=roll produces=die TotalEnters=1 (DoublesBonus Second=opposite (AllPiecesEntered))
        (ActionSequence
          (MovePiecesFixedDistance Distance=die EnterOn=5 EnterTo=first_square RequireFullMove=1) (SendBack)
          (ConditionalAction (Captured) (ActionSequence (BonusMove Distance=20)))
          (ConditionalAction (LandedHome) (ActionSequence (BonusMove Distance=10)))))
      (ConditionalAction (RolledDoubles requires=roll) (ActionSequence (ExtraTurn)))
      (EndRule Result=win (AllPiecesHome)))'),
  ('["Royal Game of Ur", "Ur", "game of twenty squares"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (DirectedPath Length=15)
      (PrivateSquares Squares=1,2,3,4,13,14) (SafeSquares Squares=8 Shared=0) (UniquenessRequirements ShareWithOwn=0)
      (GamePiece Count=7) (Randomizer Kind=die Count=4 Faces=0,1) (GenerateRandomNumber produces=roll)
      (MovePiecesFixedDistance Distance=roll RequireFullMove=1) (SendBack)
      (ConditionalAction (LandedOn name=rosette Squares=4,8,14) (ActionSequence (ExtraTurn)))
      (EndRule Result=win (AllPiecesHome)))'),
  ('["Nim"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (Heaps Sizes=3,4,5) (TakeFromHeap AnyAmount=1)
      (EndRule Result=win (TookLast)))'),
  ('["Marienbad"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (Heaps Sizes=1,3,5,7) (TakeFromHeap AnyAmount=1)
      (EndRule Result=lose (TookLast)))'),
  ('["21 game", "game of 21"]',
   '(Game (Players MinNumPlayers=2) (Heaps CountTo=21) (TakeFromHeap Most=3) (EndRule Result=lose (TookLast)))'),
  ('["100 game", "game of 100"]',
   '(Game (Players MinNumPlayers=2 MaxNumPlayers=2) (Heaps CountTo=100) (TakeFromHeap Most=10)
      (EndRule Result=win (TookLast)))'),
  ('["Pig"]',
   '(Game (Players MinNumPlayers=2) (Randomizer Kind=die Count=1 Sides=6) (GenerateRandomNumber produces=roll)
      (ConditionalAction (NumberIs requires=roll Values=1) (ActionSequence (EndTurn Forfeit=1)))
      (AddScore Amount=roll Pending=1 Role~usual) (RollAgainOrHold)
      (EndRule Result=win (HasCount Measure=score AtLeast=100)))'),
  ('["two-dice Pig", "2-dice Pig"]',
   '(Game (Players MinNumPlayers=2) (Randomizer Kind=die Count=2 Sides=6) (GenerateRandomNumber produces=roll)
      (ConditionalAction (DieShows requires=roll Values=1 Count=2) (ActionSequence (SetScore)))
      (ConditionalAction (DieShows requires=roll Values=1) (ActionSequence (EndTurn Forfeit=1)))
      (AddScore Amount=roll Pending=1 Role~usual) (RollAgainOrHold)
      (EndRule Result=win (HasCount Measure=score AtLeast=100)))'),
  ('["snakes and ladders", "chutes and ladders"]',
   '(Game (Players MinNumPlayers=2) (DirectedPath Length=100) (Randomizer Kind=die Count=1 Sides=6)
      (Connection From=1 To=38 Direction=up) (Connection From=4 To=14 Direction=up)
      (Connection From=9 To=31 Direction=up) (Connection From=21 To=42 Direction=up)
      (Connection From=28 To=84 Direction=up) (Connection From=36 To=44 Direction=up)
      (Connection From=51 To=67 Direction=up) (Connection From=71 To=91 Direction=up)
      (Connection From=80 To=100 Direction=up) (Connection From=16 To=6 Direction=down)
      (Connection From=47 To=26 Direction=down) (Connection From=49 To=11 Direction=down)
      (Connection From=56 To=53 Direction=down) (Connection From=62 To=19 Direction=down)
      (Connection From=64 To=60 Direction=down) (Connection From=87 To=24 Direction=down)
      (Connection From=93 To=73 Direction=down) (Connection From=95 To=75 Direction=down)
      (Connection From=98 To=78 Direction=down)
      (GenerateRandomNumber produces=roll) (MovePiecesFixedDistance Distance=roll RequireFullMove=1)
      (FollowConnection) (EndRule Result=win (ReachedEnd)))'))
INSERT INTO known_games (name, tree)
SELECT name.value, games.tree FROM games, json_each(games.names) AS name;
