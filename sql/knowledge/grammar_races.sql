-- The semantic grammar: the track of a race, and where pieces start.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- The track
  ('TRACK_NOUN',
   'track/path/course/trail/road/route/racetrack/racecourse/pathway/lane/strip/river/staircase/way/run/
      spiral
    | race track/course', NULL, 0),
  ('TRACK_STYLE',
   'winding/=number/=numbered/long/linear/spiral/twisting/zigzag/snaking/shared/narrow/=single/marked/
      consecutive', NULL, 0),
  ('STEPS', 'TRACK_STYLE* (SQUARE_NOUN | stone/pad/pip)', NULL, 0),
  ('STEPS', 'THEME (SQUARE_NOUN | stone/pad)', '', 0),
  ('THEMED_STEPS', 'STEPS | [TRACK_STYLE] THEME', '', 0),
  ('TRACK_LENGTH', 'NUM', '(fact (DirectedPath Length=$NUM))', 0),
  ('NUMBERING',
   '[numbered/marked/labelled/labeled/run/go/goes] [in order] [from] [SQUARE_NOUN] (=1/=0/one/zero) UP_TO
      [SQUARE_NOUN] TRACK_LENGTH', NULL, 0),
  ('TRACK',
   'TRACK_STYLE* ([THEME] TRACK_NOUN | BOARD_NOUN [MADE_OF] TRACK_STYLE* TRACK_NOUN) [[MADE_OF | run/wind
      [through/for/over]] TRACK_LENGTH [THEMED_STEPS] [long | in length]] [[and] [[with] STEPS] NUMBERING]',
   NULL, 0),
  ('TRACK',
   'TRACK_LENGTH (STEPS | floor/mile/rung) [long] TRACK_STYLE* ([THEME] TRACK_NOUN | BOARD_NOUN | THEME)
      [NUMBERING]', NULL, 0),
  ('TRACK',
   '[(BOARD_NOUN | THEME) [MADE_OF] | line/row] TRACK_LENGTH STEPS [long | in a line/row] [NUMBERING | and
      number them [in order]]
    | [TRACK_LENGTH THEME | [BOARD [MADE_OF]] [STEPS]] NUMBERING
    | (BOARD_NOUN | TRACK_NOUN) (go/goes/run [up] to | end/finish at/on) [STEPS] TRACK_LENGTH', NULL, 3),
  ('TRACK',
   'TRACK_NOUN length [:/=] TRACK_LENGTH [STEPS] | (=squares/=spaces/=length) :/= TRACK_LENGTH', NULL, 1),
  ('ON_TRACK',
   '(along/on/down/up/over/through/across/around/round) (TRACK | BOARD)
    | along (row/line) TRACK_LENGTH
    | (along/up/across/over) TRACK_LENGTH THEME
    | (toward/towards) LAST_SQUARE', NULL, 0),
  ('CLAUSE', '[SET_OUT | WHO has/have] [one/1] TRACK [to (GO | UNKNOWN) along/down/up] | ON_TRACK', NULL, 1),
  ('IDLE_CLAUSE', 'THEME [on/at] END_OF_TRACK | END_OF_TRACK THEME', '', 0),
  ('CLAUSE', 'THEME (on/at) last TRACK_LENGTH THEMED_STEPS', '', 0),
  ('CLAUSE',
   '[WHO | PLAYERS | CREW] [each] (race/run/travel/compete/hurry/creep/dash/climb/guide/drive/steer/hop/
      sail/swim/ride/fly) [each other | ONE_PIECE] (it | ON_TRACK+ [to LAST_SQUARE] | TRACK | [from start]
      to LAST_SQUARE)', NULL, 1),

  ('NUMBERED_SQUARE', '[STEPS] [number/no/sq] NUM | ORDINAL THEMED_STEPS', NULL, 0),
  ('NUMBERED_SQUARE', 'THING DIGITS', '$DIGITS', 10),
  ('OFF_TRACK',
   '[just] (off/outside/beside/behind/before | next to) [edge] (TRACK | BOARD_NOUN)
    | (before/beside/below/behind/outside | next to | in front) (first STEPS | [STEPS] =1/one)
    | (on/at/from) [imaginary/virtual/notional] [STEPS] (=0/zero)',
   'Square=0', 0),
  ('OUTSET', 'OFF_TRACK+', NULL, 0),
  ('OUTSET',
   '(on/at/from) (first [TRACK_LENGTH] THEMED_STEPS | [STEPS] [number] =1/one) [TRACK]',
   'Square=1', 0),
  ('OUTSET',
   '(on/at/in/behind/from) (start/starting/beginning) [STEPS | area/line/gate] [OFF_TRACK+]', NULL, 1),
  ('OUTSET', '(on/at) (start/starting) [STEPS] (STEPS =1/one)', 'Square=1', 0),
  ('RACER', '[all/each/every/both] [PERSON] [one/single] PIECE | WHO | it/him/her', NULL, 0),
  ('MOVER', 'you/they/he/she/it/him/her/them/one/we/i | [current] PERSON | [PERSON] PIECE', NULL, 0),
  ('CLAUSE',
   '[RACER | PLAYERS] [all/both/each] (start/begin/wait/=placed/go/sit/stand | set out/off) [out] [race]
      [with [one] PIECE] OUTSET',
   '(StartingSquare $OUTSET)', 0),
  ('CLAUSE',
   '[WHO | PLAYERS | CREW] [each] ((PUT | keep/leave/line/stand/start) [up] (RACER | them) | OWNS ONE_PIECE
      [=placed/starting]) OUTSET
    | RACER OUTSET | [from] OFF_TRACK [to LAST_SQUARE]',
   '(StartingSquare $OUTSET $OFF_TRACK)', 1),
  ('CLAUSE',
   '(start/starting) [STEPS] [:] (OUTSET | [STEPS] =0/zero [OFF_TRACK])',
   '(StartingSquare Square~0 $OUTSET $OFF_TRACK)', 1);
