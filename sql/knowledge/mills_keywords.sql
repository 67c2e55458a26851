-- The keywords of methods keywords and filtered. Mills's own were never published.

WITH lists (mechanic, keywords) AS (VALUES
  ('Players', 'player,people'),
  ('Side', 'team,side'),
  ('GamePiece', 'piece,pawn,peg,token,counter,marker,disc,stone'),
  ('Randomizer', 'die,spinner,deck,coin,stick'),
  ('Card', 'card'),
  ('StartingSquare', 'start,begin'),
  ('StartingPieces', 'start,begin,set up'),
  ('StartingPlayer', 'go first,move first,play first'),
  ('TurnOrder', 'clockwise,alternate,take turn,in turn,to the left,to the right'),

  ('Grid', 'grid,board'),
  ('BlockedSquares', 'block'),
  ('Squares', 'corner,centre,center,edge'),
  ('Heaps', 'heap,pile'),
  ('DirectedPath', 'track,path,trail,course,circuit,route,board'),
  ('ExtraConnections', 'ladder,snake,chute,shortcut'),
  ('Connection', 'ladder,snake,chute,shortcut,bridge,lead'),
  ('UniquenessRequirements', 'share,occupy,same square,same space'),
  ('Blockade', 'blockade,barrier,block'),
  ('SafeSquares', 'safe,safety'),
  ('EntrySquares', 'entry,enter,start square,start space'),
  ('FinishLane', 'lane,home column,home row,home path,home stretch'),
  ('ColourCycle', 'color,colour'),
  ('PictureSquare', 'picture'),

  ('Choice', 'choose,pick,select'),
  ('MoveOptions', 'choose,either,option'),
  ('ConditionalAction', 'if,when,whenever'),
  ('RepeatAction', 'repeat,twice'),
  ('RepeatPerDie', 'each die,separate,separately,split'),
  ('GenerateRandomNumber', 'roll,throw,spin,toss,draw'),
  ('MovePiecesFixedDistance', 'move,advance'),
  ('MovePiecesToMatch', 'match'),
  ('FollowConnection', 'climb,slide,follow'),
  ('SendBack', 'send,capture,bump,knock,return'),
  ('SetLocationOfPieces', 'return,go back,move back'),
  ('ExtraTurn', 'again,another,extra,additional'),
  ('MissTurn', 'miss,skip,lose,wait'),
  ('EndTurn', 'forfeit,turn end,turn be over'),
  ('BonusMove', 'bonus'),
  ('DoublesBonus', 'double,doublet'),
  ('PlacePiece', 'place,put,mark,drop'),
  ('StepPiece', 'step,move'),
  ('CapturePiece', 'capture,jump'),
  ('FlipEnclosed', 'flip,enclose,outflank'),
  ('TakeFromHeap', 'remove,take away'),
  ('AddScore', 'score,point'),
  ('Pass', 'pass'),

  ('EndRule', 'win,winner,lose,first player,game end,game be over'),
  ('Ranking', 'most,fewest,highest,lowest'),
  ('ReachedEnd', 'reach,arrive'),
  ('LandedOn', 'land,stop on,end on'),
  ('LandedHome', 'home'),
  ('NumberIs', 'roll,throw,spin'),
  ('RolledDoubles', 'double,doublet'),
  ('Captured', 'capture,bump'),
  ('AllPiecesHome', 'all'),
  ('AllPiecesEntered', 'all'),
  ('Line', 'in a row,line'),
  ('BoardFull', 'full,fill'),
  ('CannotMove', 'unable,no move,cannot move,can''t move')
)
INSERT INTO mechanic_keywords (keyword, mechanic)
SELECT value, mechanic FROM lists, json_each('["' || replace(keywords, ',', '","') || '"]');

UPDATE mechanic_keywords SET heads = 'turn, roll, throw, spin, go'
WHERE keyword IN ('another', 'extra', 'additional');
UPDATE mechanic_keywords SET heads = 'piece, pawn, peg, token, counter, marker, man' WHERE keyword = 'all';
UPDATE mechanic_keywords SET not_heads = 'row, column, path, lane, stretch, circle' WHERE keyword = 'home';
UPDATE mechanic_keywords SET not_heads = 'card' WHERE keyword IN ('picture', 'color', 'colour');
UPDATE mechanic_keywords SET not_heads = 'roll, throw' WHERE keyword IN ('die', 'bonus');

-- Attributes whose value stands in other words.
WITH lists (attribute, keywords) AS (VALUES
  ('MinNumPlayers', 'for,at least,or more,player'),
  ('MaxNumPlayers', 'player,at most'),
  ('Length', 'square,space,field,long,in a row'),
  ('Square', 'square,space,field,position'),
  ('Squares', 'square,space,field,position'),
  ('Columns', 'column,wide'),
  ('Rows', 'row,high'),
  ('From', 'from'),
  ('To', 'to'),
  ('Count', 'piece,pawn,peg,token,counter,marker,die,card'),
  ('Sides', 'sided,side,face,numbered'),
  ('Cards', 'card'),
  ('Kind', 'die,spinner,card,stick,coin'),
  ('Distance', 'number,space,square,step,pip'),
  ('Values', 'roll,throw,spin'),
  ('InARow', 'in a row,consecutive'),
  ('EnterOn', 'enter,leave,out of'),
  ('Spacing', 'apart'),
  ('Lap', 'lap'),
  ('Capacity', 'more than,at most'),
  ('Size', 'blockade,barrier'),
  ('Turns', 'turn'),
  ('Times', 'time'),
  ('Amount', 'point'),
  ('Result', 'win,lose,draw'),
  ('Directions', 'horizontal,vertical,diagonal'),
  ('Order', 'most,fewest')
)
INSERT INTO mechanic_keywords (keyword, attribute)
SELECT value, attribute FROM lists, json_each('["' || replace(keywords, ',', '","') || '"]');

-- Words that give an attribute and its value at once. A NULL value is the keyword itself.
WITH lists (attribute, meaning, keywords) AS (VALUES
  ('Type', NULL, 'piece,pawn,peg,token,counter,marker,disc,stone'),
  ('Colours', NULL, 'red,orange,yellow,green,blue,purple,black,white'),
  ('Kind', 'cards', 'deck'),
  ('Result', 'win', 'winner,first player'),
  ('Direction', 'up', 'ladder,climb,forward'),
  ('Direction', 'down', 'snake,chute,slide,back'),
  ('Square', '0', 'off the board,off the track'),
  ('Open', 'false', 'loop,circuit,around'),
  ('RequireFullMove', 'true', 'exact,exactly'),
  ('Bounce', 'true', 'bounce,backward,backwards,count back'),
  ('Bounce', 'false', 'stay,not move,don''t move'),
  ('EnterTo', 'first_square', 'start square,start space,entry'),
  ('TotalEnters', 'true', 'sum,total,add up'),
  ('ShareWithOpponents', 'true', 'share,same square,same space'),
  ('ShareWithOwn', 'false', 'own'),
  ('BarsPassing', 'true', 'pass'),
  ('MovesTogether', 'false', 'together'),
  ('Home', 'true', 'home'),
  ('Replace', 'false', 'discard'),
  ('Piece', 'furthest', 'furthest,farthest,nearest'),
  ('Gravity', 'true', 'drop,fall'),
  ('Empty', 'true', 'empty,vacant')
)
INSERT INTO mechanic_keywords (keyword, attribute, value)
SELECT value, attribute, coalesce(meaning, value)
FROM lists, json_each('["' || replace(keywords, ',', '","') || '"]');

INSERT INTO mechanic_keywords (keyword, value)
SELECT value, key FROM json_each('["zero", "one", "two", "three", "four", "five", "six", "seven",
  "eight", "nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen",
  "seventeen", "eighteen", "nineteen", "twenty"]')
UNION ALL
VALUES ('next', 1), ('second', 2), ('twice', 2), ('pair', 2), ('third', 3), ('hundred', 100),
       ('card', 'cards'), ('stick', 'sticks'), ('center', 'centre'), ('horizontally', 'horizontal'),
       ('vertically', 'vertical'), ('diagonally', 'diagonal');
