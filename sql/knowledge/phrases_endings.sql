-- The English for conditions and endings. docs/describe.md explains roles and templates.

INSERT INTO mechanic_phrases (role, mechanic, position, template) VALUES
  ('label', 'EndRule', 1, 'Ending'),
  ('label', 'Ranking', 1, 'Decider'),

  ('sentence', 'EndRule', 1, 'a player who {Condition:doings} <wins{Result=win}|loses{Result=lose}>'),
  ('sentence', 'EndRule', 2, 'if {Player} {Condition:doings}, {@outcome}'),
  ('sentence', 'EndRule', 3, 'the game <is drawn{Result=draw}|goes to the decider{Result=rank}|ends> if <{Condition:fact}|a player {Condition:doings}>'),
  ('sentence', 'EndRule', 4, '<{Player}|a player> <wins{Result=win}|loses{Result=lose}> if {Condition:test}'),
  ('sentence', 'EndRule', 5, 'if, for <{Player}|some player>, {Condition:test}, then {@outcome}'),
  ('outcome', 'EndRule', 1, '{PlayerProvider:owners} <win{Result=win}|lose{Result=lose}|draw{Result=draw}|go to the decider{Result=rank}|end the game>'),
  ('outcome', 'EndRule', 2, '<that player wins{Result=win}|that player loses{Result=lose}|the game is drawn{Result=draw}
      |the game goes to the decider{Result=rank}|the game ends>'),
  ('owners', 'OwnersOfPieces', 1, 'the owners of <{CollectionProvider:collection}|the pieces>[ among those called {Pieces}]'),
  ('sentence', 'Ranking', 1, 'of the players still in contention at the end, the one with the <fewest{Order=fewest}|most> {@measure} wins
      [, and {TieWinner} wins a tie][, and a tie is a draw{TiesDraw=1}]'),

  -- A test is any condition, a clause one that can stand in a list, and doings are said of a player.
  ('test', 'Condition', 1, '{:simple}'),
  ('test', 'Condition', 2, 'the player {:doings}'),
  ('test', 'AllOf', 3, '{Condition:clause|and+}'),
  ('test', 'AnyOf', 3, '{Condition:clause|or+}'),
  ('test', 'Condition', 4, '{:clause}'),
  ('clause', 'Condition', 1, '{:simple}'),
  ('clause', 'AllOf', 2, '<({Condition:clause|and+})|it is true that ({Condition:test})>'),
  ('clause', 'AnyOf', 2, '<({Condition:clause|or+})|it is the case that ({Condition:test})>'),
  ('clause', 'Not', 2, 'it is not true that ({Condition:test})'),
  ('clause', 'ForOpponent', 2, 'it is true of some opponent that ({Condition:test})'),
  ('clause', 'ForEveryone', 2, 'it is true of every player that ({Condition:test})'),
  ('clause', '*', 99, 'the rule {*} holds'),
  ('simple', 'Condition', 1, '{:fact}'),
  ('simple', 'Condition', 2, 'the player {:does}'),
  ('simple', 'ForOpponent', 3, 'an opponent {Condition:does}'),
  ('doings', 'Condition', 1, '{:does}'),
  ('doings', 'AllOf', 2, '{Condition:does|and+}'),
  ('doings', 'AnyOf', 2, '{Condition:does|or+}'),

  -- Facts hold for every player or for none.
  ('fact', 'BoardFull', 1, 'the board is full'),
  ('fact', 'Filled', 1, 'there <is a piece somewhere in{Any=1}|are pieces on all of> {@squares}'),
  ('fact', 'NobodyCanMove', 1, 'no player can move'),
  ('fact', 'AllPassed', 1, 'all the players have passed in a row'),
  ('fact', 'HeapsEmpty', 1, 'every heap is empty'),
  ('fact', 'RoundOver', 1, 'a round has just ended'),
  ('fact', 'ForEveryone', 1, 'every player {Condition:does}'),
  ('fact', 'NumberIs', 1, '<{requires|variable}|the number> is <{Values|or}|a certain one>{@running}'),
  ('fact', 'NumberWithin', 1, '<{requires|variable}|the number> is <even{Parity=even}|odd{Parity=odd}|anything>[ from {AtLeast}][ up to {AtMost}]'),
  ('fact', 'RolledDoubles', 1, '<{requires|variable}|the throw> is a double{@running}'),
  ('running', '*', 1, '<{InARow=1}| for {InARow} turns running>'),
  ('fact', 'DieShows', 1, '<exactly{Exact=1}|at least> <{Count}|1{Count=1}> of the dice[ behind {requires|variable}] {Count?shows/show} <{Values|or}|a certain number>'),
  ('fact', 'LandedOn', 1, 'the piece has landed on <square {Squares|or}|a special square>'),
  ('fact', 'LandedHome', 1, 'the piece has landed on the last square'),
  ('fact', 'Captured', 1, 'an enemy piece has been sent back'),
  ('fact', 'Not', 1, '{Condition:denied_fact}'),
  ('denied_fact', 'BoardFull', 1, 'the board is not full'),
  ('denied_fact', 'NumberIs', 1, 'the number is not {Values|or}'),
  ('denied_fact', 'RolledDoubles', 1, 'the throw is not a double'),
  ('denied_fact', 'LandedOn', 1, 'the piece has not landed on square {Squares|or}'),

  ('does', 'Condition', 1, 'has {:asset}'),
  ('does', 'MovedLast', 2, 'makes the last possible move'),
  ('does', 'JustMoved', 2, 'has just moved'),
  ('does', 'CannotMove', 2, 'cannot move on their turn'),
  ('does', 'TookLast', 2, 'takes the last item'),
  ('does', 'IsPlayer', 2, 'is <{Player}|player 1{Player=1}>'),
  ('does', 'ReachedEnd', 2, 'gets a piece to the end of the track[ (square {Square})]'),
  ('does', 'AllPlaced', 2, 'has placed all their pieces'),
  ('does', 'Not', 2, '<does not have {Condition:asset}|{Condition:does_not}>'),
  ('does_not', 'IsPlayer', 1, 'is not <{Player}|player 1{Player=1}>'),
  ('does_not', 'AllPlaced', 1, 'still has a piece to place'),

  -- What a player can have
  ('asset', 'Line', 1, 'a[ whole{Whole=1}] {@line} (horizontal, vertical or diagonal){Directions=horizontal,vertical,diagonal}'),
  ('asset', 'Line', 2, 'a[ whole{Whole=1}][ {Directions|or}] {@line}'),
  ('line', 'Line', 1, 'line[ of <exactly{Exact=1}|at least> {Length} pieces| of an exact length{Exact=1}]{@kind}
      [ belonging to an opponent{Whose=opponent}| belonging to any one player{Whose=alike}| belonging to anyone{Whose=any}]
      [ within {@squares}]'),
  ('asset', 'Occupies', 1, 'a piece{@kind} on {Squares:cell|or}'),
  ('asset', 'Occupies', 2, '<pieces{All=1}{@kind} on all of|a piece{@kind} in> {@squares}'),
  ('asset', 'AllPiecesHome', 1, 'all their pieces home'),
  ('asset', 'AllPiecesEntered', 1, 'all their pieces out of the start'),
  ('asset', 'HasCount', 1, '<exactly {AtLeast&AtMost}|from {AtLeast} to {AtMost}|at least {AtLeast}|no{AtMost=0}|at most {AtMost}|a number of> {@measure}'),
  ('asset', 'HasMost', 1, 'the [equal or outright {OrLevel=1}]<fewest{Order=fewest}|most> {@measure}'),
  ('measure', '*', 1, '<{Measure=pieces}{?piece/pieces}{@kind} <in {@squares}|on the board>
      |{Measure=pieces_left}{?piece/pieces}{@kind} left to place
      |{Measure=squares_left}{?square/squares} in unplaced pieces
      |{Measure=captured}captured enemy {?piece/pieces}{@kind}
      |{Measure=score}{?point/points}
      |{Measure=turn_total}{?point/points} in the turn total
      |{Measure=running_score}{?point/points} with the turn total counted in
      |{Measure=taken}{?item/items} taken
      |{Measure=turns}finished {?turn/turns}
      |{Measure=position}{?square/squares} of progress along the track
      |{Measure=pieces_home}{?piece/pieces} home
      |{?thing/things}{@kind}[ in {@squares}]>');
