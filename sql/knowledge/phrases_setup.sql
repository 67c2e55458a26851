-- The English for what a game is played with. docs/describe.md explains roles and templates.
-- A node here gets every `sentence` that says something new about it.

INSERT INTO mechanic_phrases (role, mechanic, position, template) VALUES
  -- What has no words of its own
  ('sentence', '*', 99, 'the rule {*} applies'),
  ('sentence', 'Game', 9, ''),
  ('sentence', 'Players', 9, ''),
  ('sentence', 'Areas', 1, ''),
  ('sentence', 'GamePieces', 1, ''),
  ('sentence', 'LookupTables', 1, ''),
  ('sentence', 'InitialSetup', 1, ''),
  ('sentence', 'GameControl', 1, ''),
  ('sentence', 'Round', 1, ''),
  ('sentence', 'Turn', 1, ''),
  ('sentence', 'ActionSequence', 1, ''),
  ('sentence', 'GameEnd', 1, ''),
  ('sentence', 'ExtraConnections', 1, ''),
  ('sentence', 'SquareProperties', 1, ''),

  ('sentence', 'Game', 1, 'the rules are exactly as follows{Literal=1}'),
  ('sentence', 'Game', 2, 'the game is called {Game Name}'),
  ('sentence', 'Unread', 1, '<the sentence {Text}|a sentence> was not understood[, because {Reason}]{-Readings}'),

  -- Players
  ('sentence', 'Players', 1, 'the game is for <{MinNumPlayers&MaxNumPlayers}|{MinNumPlayers} to {MaxNumPlayers}
      |{MinNumPlayers} or more|at most {MaxNumPlayers}> <{MaxNumPlayers=1}player|players>'),
  ('sentence', 'Side', 1, '<player {Seat}|one player> <is called {Name}|has a name>'),
  ('sentence', 'TurnOrder', 1, 'the players take turns'),
  ('sentence', 'StartingPlayer', 1, '<{Player}|the player in the first seat> goes first'),

  -- Grids
  ('sentence', 'Grid', 1, 'the board is a grid[ of {Columns} {?column/columns} and {Rows} {?row/rows}
      | of {Columns} {?column/columns}| of {Rows} {?row/rows}]'),
  ('sentence', 'BlockedSquares', 1, 'no piece may stand on <{@squares}|the blocked squares>'),
  ('sentence', 'Region', 1, '<the area {name}|an area> <consists of {@squares}|is part of the board>'),
  ('sentence', 'StartingPieces', 1, '<{Player}|each player> starts with [{Total} {?piece/pieces} in all: ]{:occupying}'),
  ('sentence', 'FirstPlacement', 1, 'the first piece that <{Player}|each player> places must cover {:covered}'),
  ('occupying', '*', 1, 'a piece{@kind} on {Squares:cell|and}'),
  ('occupying', '*', 2, 'pieces{@kind} on <all of {@squares}|some squares>'),
  ('covered', '*', 1, '{Squares:cell|or}'),
  ('covered', '*', 2, '<part of {@squares}|a certain square>'),

  ('kind', '*', 1, '[ of the kind {Piece}]'),
  ('squares', '*', 1, '{Squares:area|and}[ except {Squares:exception|and}]'),
  ('squares', '*', 2, 'the board apart from {Squares:exception|and}'),
  ('area', 'Squares', 1, '[the {Count} {?square/squares} of ]{:place}'),
  ('exception', 'Squares', 1, '{Except=1}{:area}'),
  ('cell', 'Squares', 1, 'the square at column {Column}, row {Row}'),
  ('place', 'Squares', 1, 'the whole board'),
  ('place', 'Squares', 2, '<{@cell}|column {Column}|row {Row}|the area {Region}>'),
  ('place', 'Squares', 3, 'the <centre{Part=centre}|corners{Part=corner}|edge{Part=edge}|dark squares{Part=dark}|light squares{Part=light}
      |rising diagonal{Part=rising}|falling diagonal{Part=falling}|middle row{Part=middle_row}|middle column{Part=middle_column}>'),
  ('place', 'Squares', 4, 'the central {Width} by {Height} squares{Part=centre}'),
  ('place', 'Squares', 5, '[column {Column} of ]<their own nearest{Part=near}|their own furthest{Part=far}|the top{Part=top}|the bottom{Part=bottom}
      |the dark squares of their own nearest{Part=near,dark}|the light squares of their own nearest{Part=near,light}
      > <half of the board{Half=1}|{Depth} {?row/rows}|row>'),
  ('place', 'Squares', 6, 'the <leftmost{Part=left}|rightmost{Part=right}> <half of the board{Half=1}|{Depth} {?column/columns}|column>'),
  ('place', 'Squares', 7, '<the top left{Part=top,left}|the top right{Part=top,right}|the bottom left{Part=bottom,left}|the bottom right{Part=bottom,right}
      |their own near left{Part=near,left}|their own near right{Part=near,right}|their own far left{Part=far,left}|their own far right{Part=far,right}
      > corner[, {Depth} {?square/squares} deep]'),
  ('place', 'Squares', 8, 'the outer {Depth} {?ring/rings} of squares{Part=edge}'),
  ('place', 'Squares', 9, 'the squares[ in column {Column}][ in row {Row}][ in the area {Region}]
      [ that count as {Part}][ to a depth of {Depth}][ to a depth of half the board{Half=1}][ with a width of {Width}][ with a height of {Height}]'),

  -- Tracks
  ('sentence', 'DirectedPath', 1, 'the board is a <loop{Open=0}|track>[ of {Length} {?square/squares}]'),
  ('sentence', 'Connection', 1, '[a <ladder{name=ladder}|snake{name=snake}|chute{name=chute}|{name}>[, one of {Count},] on |a link, one of {Count}, on ]
      <square {From}|some square> leads[ {Direction}] to <square {To}|another square>'),
  ('sentence', 'StartingSquare', 1, 'pieces start <off the track{Square=0}|on square {Square}>'),
  ('sentence', 'SafeSquares', 1, '<the entry squares are{Squares=entries}|{Squares?square/squares} {Squares} {Squares?is/are}> safe'),
  ('sentence', 'SafeSquares', 2, 'no piece may land on a safe square that holds an enemy piece{Shared=0}'),
  ('sentence', 'SafeSquares', 3, 'a piece on an opponent''s entry square is never safe from that opponent{EntryCaptures=1}'),
  ('sentence', 'SafeSquares', 9, 'some squares are safe'),
  ('sentence', 'UniquenessRequirements', 1, '[a piece may not share a square with another of its owner''s{ShareWithOwn=0}
      |a player''s pieces may share a square{ShareWithOwn=1}]'),
  ('sentence', 'UniquenessRequirements', 2, '[a piece may not share a square with an enemy piece{ShareWithOpponents=0}
      |pieces of different players may share a square{ShareWithOpponents=1}]'),
  ('sentence', 'UniquenessRequirements', 3, 'a square holds at most {Capacity} {?piece/pieces} of one player'),
  ('sentence', 'Blockade', 1, '<{Size}|2{Size=2}> or more pieces of one player on a square form a blockade'),
  ('sentence', 'Blockade', 2, 'a blockade <also stops its owner''s other pieces{BarsOwn=1}|stops only enemy pieces{BarsOwn=0}>'),
  ('sentence', 'Blockade', 3, 'a piece may pass a blockade, but not land on it{BarsPassing=0}'),
  ('sentence', 'Blockade', 4, 'the pieces of a blockade may not meet again in the turn in which they part{MovesTogether=0}'),
  ('sentence', 'EntrySquares', 1, 'in the order of their seats, the players enter the loop on {Squares?square/squares} {Squares}'),
  ('sentence', 'EntrySquares', 2, '<all players enter the loop on the same square{Spacing=0}
      |each player enters the loop {Spacing} {?square/squares} after the one before>'),
  ('sentence', 'EntrySquares', 3, 'the entry squares are evenly spaced round the loop{Even=1}'),
  ('sentence', 'EntrySquares', 9, 'each player has an entry square'),
  ('sentence', 'FinishLane', 1, 'each player has a finish lane[ of {Length} {?square/squares}]'),
  ('sentence', 'FinishLane', 2, '<home is one more square after the finish lane{Home=1}|a piece is home anywhere in its finish lane{Home=0}>'),
  ('sentence', 'FinishLane', 3, 'a piece turns into its finish lane from the square {TurnOff} before its entry square'),
  ('sentence', 'FinishLane', 4, 'a piece travels {Lap} {?square/squares} of the loop, counting its entry square'),
  ('sentence', 'PrivateSquares', 1, 'each player has their own copy of <{Squares?square/squares} {Squares}|some squares>'),
  ('sentence', 'ColourCycle', 1, 'the squares are coloured[ {Colours}] in a repeating order'),
  ('sentence', 'ColouredSquares', 1, '<{Squares?square/squares} {Squares} {Squares?is/are}|some squares are> coloured[ {Colour}]'),
  ('sentence', 'PictureSquare', 1, '<square {Square}|a square> shows <the picture {Picture}|a picture>'),
  ('sentence', 'RepeatActionPerPlayer', 1, 'before play, each player puts {ActionSequence:openings}'),
  ('openings', 'ActionSequence', 1, '<{Action:opening|and}|no piece on the track>'),
  ('opening', 'SetLocationOfPieces', 1, 'one piece on <square {Square}|the starting square>'),

  -- Heaps and scores
  ('sentence', 'Heaps', 1, 'there <{Count?is/are} {Count} {?heap/heaps}[ of {Sizes} {?item/items}]
      |{Sizes?is a heap/are heaps} of {Sizes} {?item/items}|are heaps>'),
  ('sentence', 'Heaps', 2, 'there {Total?is/are} {Total} {?item/items} in all'),
  ('sentence', 'Heaps', 3, '<there are several heaps{Several=1}|there is only one heap{Several=0}>'),
  ('sentence', 'Heaps', 4, 'the players share a count that starts at {CountFrom}'),
  ('sentence', 'Heaps', 5, 'to bring the shared count to {CountTo} is to take the last item'),
  ('sentence', 'Heaps', 6, 'to bring the shared count above {CountPast} is to take the last item'),
  ('sentence', 'Heaps', 7, 'the numbers are said one by one{Aloud=1}'),
  ('sentence', 'Heap', 1, '<heap {Label}|a heap> holds <{Size} {?item/items}|some items>'),
  ('sentence', 'Scores', 1, 'scores start at <{Start}|0{Start=0}>'),
  ('sentence', 'Scores', 2, 'a score never falls below 0{StopAtZero=1}'),
  ('sentence', 'Scores', 3, 'points that would take a score past {Limit} are not added'),

  -- Pieces
  ('unnamed', 'GamePiece', 1, '[{.Type=piece}{-Type}]'),
  ('pieces', 'GamePiece', 1, '[ of the kind {Kind}][ of {Owner}]'),
  ('sentence', 'GamePiece', 1, 'the pieces{@pieces} belong to nobody{Shared=1}[, and there {Count?is/are} {Count} in all]{@unnamed}'),
  ('sentence', 'GamePiece', 2, '<{Owner}|each player> has {Count} {?piece/pieces}[ of the kind {Kind}]{@unnamed}'),
  ('sentence', 'GamePiece', 3, '<{Owner}|each player> has pieces[ of the kind {Kind}]{.Type=piece}{-Type}'),
  ('sentence', 'GamePiece', 4, 'a piece{@pieces} is called {Type}'),

  -- Chance
  ('sentence', 'Randomizer', 1, 'the game uses <{Count=1}a|{Count}> {@randomizer}
      [ whose sides show {Faces}{-Sides}| whose sides show the {Colours?colour/colours} {Colours}{-Sides}| with {Sides} sides]'),
  ('randomizer', 'Randomizer', 1, '<{Kind=spinner}{Count?spinner/spinners}|{Kind=cards}{Count?deck/decks} of cards
      |{Kind=sticks}throwing {Count?stick/sticks}|{Kind=coin}{Count?coin/coins}|{Kind=die}{Count?die/dice}>'),
  ('sentence', 'Randomizer', 3, 'the sides show the {Colours?colour/colours} {Colours}'),
  ('sentence', 'Randomizer', 4, 'the deck has {Cards} {?card/cards} in all'),
  ('sentence', 'Randomizer', 5, 'a drawn card is <shuffled back into the deck{Replace=1}|discarded until the deck runs out{Replace=0}>'),
  ('sentence', 'Card', 1, 'the deck has <{Count}|some> <{Kind}|single{Kind=single}> {Count?card/cards}
      [ of the colour {Colour}][ with the picture {Picture}][ for {Values?the value/each of the values} {Values}]
      [, for a move of {Steps} such {?square/squares}]'),
  ('sentence', 'LookupTable', 1, '<the table {name}|a table> <counts {TableEntry:entry|and}|says what each number counts as>'),
  ('entry', 'TableEntry', 1, '<{Key}|some number> as <{Value}|another>');
