-- The semantic grammar: entering the track, and meeting other pieces.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- Entering
  ('ENTER',
   '(enter/start/begin/join | get/come/move/go on/onto/started/going | leave start | bring/put/get PIECE
      (on/onto/in/into)) [play | TRACK_NOUN | BOARD_NOUN | race | PIECE | moving]', NULL, 0),
  ('ENTRY_ROLL', '[ROLL | get] NUMS', NULL, 0),
  ('CLAUSE',
   '[RACER] [need/require | MANAGES] [first] ENTRY_ROLL [needed/required] (to | before [RACER]) ENTER
    | to ENTER [RACER] [need/require | MANAGES] [first] ENTRY_ROLL',
   '(MovePiecesFixedDistance EnterOn=$ENTRY_ROLL)', 0),
  ('CLAUSE',
   '[RACER] ([only] ENTER only (on/with/by/after | IF [WHO]) | only ENTER (on/with/by/after | IF [WHO]) |
      not ENTER (until/unless/without) [WHO]) ENTRY_ROLL
    | only ENTRY_ROLL let/allow/get RACER [to] ENTER',
   '(MovePiecesFixedDistance EnterOn=$ENTRY_ROLL)', 0),
  ('CLAUSE',
   '(which/that/this | that NUM) (put/place/bring/take/get) RACER (on/onto/to) (first STEPS | [STEPS]
      =1/one)
    | (on/with ROLL_NOUN | IF WHO do/does) [WHO] PUT RACER (on/onto) (first STEPS | STEPS =1/one)
    | (when | at which point) RACER (=placed/put/go/goes) (on/onto/to) (first STEPS | STEPS =1/one)
    | [RACER] (enter | [is] then [=placed/put/go/goes]) (on/onto/at/to) (first STEPS | STEPS =1/one)',
   '(MovePiecesFixedDistance EnterTo=first_square)', 1),

  -- Meeting other pieces
  ('OTHER_PIECE', '(OPPONENT | other/another/enemy/opposing) [PIECE] | someone/somebody/anyone', NULL, 0),
  ('HELD_SQUARE',
   'OTHER_PIECE [SQUARE_NOUN]
    | [same] SQUARE_NOUN (as/with | (occupied/held/taken) by | where | hold/contain) OTHER_PIECE
      [stand/sit/on]
    | occupied SQUARE_NOUN', NULL, 0),
  ('HOME',
   '[to] (start/beginning/home/base) [STEPS | area] [OFF_TRACK]
    | OFF_TRACK | off | to [STEPS] =0/zero
    | to start/begin again/over',
   '(drop $OFF_TRACK)', 0),
  ('HOME', 'to [start] (first STEPS | [STEPS] =1/one)', '(fact (StartingSquare Square=1))', 0),
  ('CLAUSE',
   'ON_LANDING HELD_SQUARE [and/to] [WHO] ((send/knock/bump/return/kick/push/put) [OTHER_PIECE | PIECE |
      them/him] | (OTHER_PIECE | [that/their] PIECE | that PERSON | they/it) [MANAGES | get]
      (sent/knocked/bumped/returned/go/goes/move/return)) [all the way] [back] HOME+',
   '(SendBack)', 0),
  ('CLAUSE',
   'PIECE landed on by OTHER_PIECE (sent/knocked/bumped/returned/go/goes) [back] HOME+',
   '(SendBack)', 0),
  ('CLAUSE',
   '(goal/finish | END_OF_TRACK) is NUMBERED_SQUARE [END_OF_TRACK]',
   '(ReachedEnd Square=$NUMBERED_SQUARE)', 0),
  ('CLAUSE',
   '[[NUM or more | more than one | several/multiple/many/two | any number] (PIECE | PERSON)]
      (share/occupy/sit/stand/be [on] [same/one] SQUARE_NOUN | share) [freely/happily/peacefully] [at [same]
      time/once]
    | sharing [SQUARE_NOUN] fine/allowed/ok/permitted',
   '(UniquenessRequirements ShareWithOpponents=1)', 0),
  ('IDLE_CLAUSE',
   'ON_LANDING HELD_SQUARE (no effect | nothing [happen] | harmless)
    | no bumping/blocking/knocking
    | (PIECE | PERSON) not/never (interact/block/capture/affect/interfere) [with] [each other | one another]',
   '', 0),
  ('CLAUSE', 'SPOTS safe [SQUARE_NOUN]', '(SafeSquares Squares=$SPOTS)', 0);
