-- The English for what happens in a turn. docs/describe.md explains roles and templates.
-- A node with a `label` is said whole, in one sentence, and is numbered among its siblings.

INSERT INTO mechanic_phrases (role, mechanic, position, template) VALUES
  ('label', 'Action', 1, 'Step'),
  ('label', 'RepeatActionPerPlayer', 0, ''),
  ('label', 'Move', 1, 'Option'),
  ('variable', 'roll', 1, 'the number that came up'),
  ('variable', 'die', 1, 'the number on that die'),

  -- Sequences: a short one stays in its sentence, and any other becomes a branch of the outline.
  ('branch', 'ActionSequence', 1, 'the steps under {#} are taken'),
  ('branch', 'MoveOptions', 1, 'makes one of the following moves{-#}
      [, choosing freely between placing and moving{Either=1}|, but moves a piece only when none is left to place{Either=0}]'),
  ('steps', 'ActionSequence', 1, 'nothing happens'),
  ('steps', 'ActionSequence', 2, '{Action:deed}[, and then {Action:deed}]'),
  ('steps', 'ActionSequence', 3, '{:branch}'),
  ('no_steps', 'ActionSequence', 1, ''),
  ('one_move', 'MoveOptions', 1, 'must {Move:move}'),
  ('one_move', 'MoveOptions', 2, 'makes a move'),

  ('sentence', 'Action', 1, '{:deed}'),
  ('sentence', 'ConditionalAction', 2, 'if {Condition:test}, {ActionSequence:steps}[; otherwise {ActionSequence:steps}]'),
  ('sentence', 'RepeatAction', 2, '<once{Times=1}|twice{Times=2}|{Times} times|as many times as {Times|variable}|several times>
      [ for {Player} and once for the others][ (but <only once{OpeningTimes=1}|{OpeningTimes} times> in the first turn of the game)], {ActionSequence:steps}'),
  ('sentence', 'Choice', 2, 'the player <{MoveOptions:one_move}|{MoveOptions:branch}>
      <{ActionSequence:no_steps}|; after the move, {ActionSequence:steps}>'),
  ('sentence', 'RepeatPerDie', 2, 'the player spends the dice one at a time, in any order[, going by {requires|variable}]
      <{produces=die}|, calling each {produces}|, with no name for each>
      [ (a piece may also enter with their total){TotalEnters=1}][ ({DoublesBonus:bonus})]; for each die, {ActionSequence:steps}'),
  ('bonus', 'DoublesBonus', 1, 'after doubles, [if {Condition:test}, ]each die is spent a second time[ as its opposite side{Second=opposite}]'),

  -- Deeds: actions that fit in a clause
  ('deed', 'Choice', 1, 'the player {MoveOptions:one_move}{ActionSequence:no_steps}'),
  ('deed', 'ExtraTurn', 1, 'the player takes another turn'),
  ('deed', 'MissTurn', 1, 'the player misses their next <turn{Turns=1}|{Turns} turns>'),
  ('deed', 'EndTurn', 1, 'the turn ends[ and its points are lost{Forfeit=1}]'),
  ('deed', 'GenerateRandomNumber', 1, 'the player {:throw}'),
  ('throw', 'GenerateRandomNumber', 1, '<{Randomizer.Kind=spinner}spins|{Randomizer.Kind=cards}draws a card
      |{Randomizer.Kind=sticks}throws the sticks|{Randomizer.Kind=coin}tosses|{Randomizer.Count=1}rolls the die|rolls the dice>
      <{produces=roll}|, calling the result {produces}|, with no name for the result>'),
  ('deed', 'TableLookup', 1, '<{requires|variable}|the latest number> is looked up in the table[ {Table}]
      <, and the result counts as the number that came up{produces=roll}|, and the result is called {produces}|>'),

  ('deed', 'MovePiecesFixedDistance', 1, 'the player [{GenerateRandomNumber:throw} and ]moves
      < one of {CollectionProvider:collection}| a piece>[ from among those called {Entities}]
      < back {Distance|negated} {?square/squares}| forward {Distance} {?square/squares}| forward by {Distance|variable}| along the track>
      [, stopping on the last square rather than passing it{RequireFullMove=0}{-Bounce}
      |, bouncing back from the last square by any surplus{RequireFullMove=1}{Bounce=1}
      |, unless that would take it past the last square{RequireFullMove=1}]
      [ (a piece leaves the start only with {EnterOn|or}[, and goes to the first square{EnterTo=first_square}|, and goes that far{EnterTo=distance}])
      | (a piece that leaves the start <goes to the first square{EnterTo=first_square}|goes the whole distance{EnterTo=distance}>)]
      [ (while a piece can leave the start, no other may move){MustEnter=1}]'),
  ('collection', 'GatherPiecesFromQuery', 1, 'the pieces <on square {Square}|on the track>[ (called {produces})]'),
  ('deed', 'MovePiecesToMatch', 1, 'the player moves a piece to the square that matches <{requires|variable}|the colour or picture shown>
      [, or to the last square if no square ahead matches{PastEnd=finish}|, or not at all if no square ahead matches{PastEnd=stay}]'),
  ('deed', 'FollowConnection', 1, 'the piece that moved takes any ladder, snake or other link that starts on its square'),
  ('deed', 'SendBack', 1, 'any enemy piece on the square of the piece that moved goes back to the start'),
  ('deed', 'SetLocationOfPieces', 1, '<the player''s furthest piece{Piece=furthest}|the piece that moved> goes
      < to square {Square}| to {LocationProvider:location}| back to the start>'),
  ('location', 'GetLocationFromQuery', 1, 'the nearest square[ behind it{Behind=1}][ of the colour {Colour}][ with the picture {Picture}]'),
  ('deed', 'BonusMove', 1, 'the player gets a bonus move[ of {Distance} {?square/squares}]'),

  ('deed', 'FlipEnclosed', 1, 'every run of [exactly {Length} ]enemy {?piece/pieces} that the move encloses{@along}
      < is captured{Remove=1}| becomes the player''s own>'),
  ('along', '*', 1, '< in any direction{Directions=horizontal,vertical,diagonal}| in a {Directions|or} direction>'),

  ('deed', 'AddScore', 1, '<each opponent{Opponents=1}|the player> <loses {Amount|negated} {?point/points}|scores {Amount} {?point/points}
      |loses as many points as {Amount|variable}{Multiplier=-1}|scores as many points as {Amount|variable}|scores points>
      [, times {Multiplier}][ for each piece captured{Per=captured}| for each item taken{Per=taken}][, towards the turn total{Pending=1}]
      [, as usual{Role=usual}|, failing another rule{Role=otherwise}|, instead{Role=instead}|, as a bonus{Role=besides}| for that{Role=unsaid}]'),
  ('deed', 'SetScore', 1, 'the player''s score becomes <{Score}|0{Score=0}>'),
  ('deed', 'RollAgainOrHold', 1, 'the player either goes again from the first step, or holds and adds the turn total to their score[, where it is safe{Banks=1}]
      [, after any of {After}]'),

  -- Moves
  ('sentence', 'Move', 1, '[if {Condition:test}, ]<{Player}|the player> may {:move}'),
  ('move', 'Pass', 1, 'pass'),
  ('move', 'PlacePiece', 1, '<drop a piece{Gravity=1}{@kind} down a[ny{Empty=1}] column, to its lowest empty square
      |place a piece{@kind} on an[y{Empty=1}] empty square>[ in {@squares}]
      [, next to <one of their own pieces{NextTo=own}|an enemy piece{NextTo=enemy}|another piece{NextTo=any}>]
      [, not next to <any of their own pieces{NotNextTo=own}|an enemy piece{NotNextTo=enemy}|another piece{NotNextTo=any}>]
      [ (counting {Neighbours} neighbours)]
      [, so that it encloses an enemy piece{MustEnclose=1}|, whether or not it encloses a piece{MustEnclose=0}]'),
  ('move', 'StepPiece', 1, 'move a piece{@kind}{@way}[, ending in {@squares}][, capturing any enemy piece that it lands on{Captures=1}]'),
  ('move', 'CapturePiece', 1, 'capture an enemy piece by moving a piece{@kind} as usual onto it[, no more than {Distance} {?square/squares} away]{@compulsion}'),
  ('move', 'CapturePiece', 2, 'capture an enemy piece by jumping over it{Jump=1}[ with a piece of the kind {Piece}][{@heading}]{@compulsion}'),
  ('move', 'CapturePiece', 3, 'capture an enemy piece by moving a piece{@kind}{@way}{@compulsion}'),
  ('compulsion', 'CapturePiece', 1, '[, which is compulsory{Forced=1}|, which is never compulsory{Forced=0}]'),
  ('way', '*', 1, ' one square{Distance=1}{Exact=0}{AnyDistance=0}{Jump=0}{@heading}'),
  ('way', '*', 2, '[ in a jump over an adjacent piece{Jump=1}][ any distance{AnyDistance=1}]
      [ <exactly {Exact=1}|up to ><{Distance} {?square/squares}|as many squares as {Distance|variable}>| exactly one square{Exact=1}]
      [{@heading}| as a knight does{Directions=knight}| to anywhere{Directions=anywhere}| in the direction {Directions|or}]'),
  ('heading', '*', 1, ' <forward{Directions=forward}|backward{Directions=backward}|sideways{Directions=sideways}
      |horizontally or vertically{Directions=orthogonal}|diagonally{Directions=diagonal}|in any direction{Directions=orthogonal,diagonal}
      |diagonally forward{Directions=forward_diagonal}|diagonally backward{Directions=backward_diagonal}
      |forward or sideways{Directions=forward,sideways}|straight or diagonally forward{Directions=forward,forward_diagonal}>'),
  ('move', 'PlaceShape', 1, 'cover empty squares[ in {@squares}] with <{Shape:shape|or}|a shape>
      [, turned but not flipped{Orientation=rotations}|, lying horizontally{Orientation=horizontal}|, standing vertically{Orientation=vertical}
      |, neither turned nor flipped{Orientation=fixed}|, turned or flipped at will{Orientation=any}]
      [, using each shape once{EachOnce=1}|, using any shape any number of times{EachOnce=0}]
      [, from one set for all players{CommonSet=1}|, with no set in common{CommonSet=0}]
      [, touching one of their own at a corner{TouchCorner=1}|, with no need to touch at a corner{TouchCorner=0}]
      [, touching one of their own along an edge{TouchEdge=1}|, with no need to touch along an edge{TouchEdge=0}]
      [, touching none of their own along an edge{AvoidEdge=1}|, free to touch their own along an edge{AvoidEdge=0}]'),
  ('shape', 'Shape', 1, '<a domino{Cells=XX}|the shape {Cells}|any shape of [up to {UpTo=1}]{Size} {?square/squares}>'),
  ('move', 'TakeFromHeap', 1, 'take <{Amounts|or} {?item/items}|any number of items{AnyAmount=1}
      |<{Least}|1{Least=1}> to {Most} {?item/items}|items>[ from one heap{OneHeap=1}]
      [, at least <{Least}|{Least|variable}>][, at most <{Most}|{Most|variable}>][, or the whole heap if it holds fewer{Overdraw=1}]');
