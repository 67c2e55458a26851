-- The semantic grammar: loops, with each player's entry square and finish lane.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('LANE_NOUN',
   '(finish/finishing/home/final/safety/goal/private/victory/winning) (lane/column/row/stretch/path/
      =straight/run/track/zone/corridor/strip)', '(fact (FinishLane))', 0),
  ('LANE_NOUN', 'lane', '(fact (FinishLane))', 2),
  ('LANE_SIZE', 'NUM [private/more/further/safe] STEPS', '(fact (FinishLane Length=$NUM))', 0),
  ('LANE',
   '[each/every] [PERSON | COLOUR | colour/color] [private/separate] [LANE_SIZE [long]] LANE_NOUN [LANE_SIZE
      [long]] [[in] colour/color]
    | LANE_SIZE LANE_NOUN', '', 0),
  ('ENTRY_SQUARE',
   '[PERSON | COLOUR | colour/color] (start/starting/entry/entrance/entering/launch) SQUARE_NOUN', '', 0),
  ('ENTRY_SQUARES',
   '[NUM] ENTRY_SQUARE [on TRACK_NOUN] [one (beside/for/per | next to) [each] (BASE | PERSON | colour/
      color)]', '(fact (EntrySquares))', 0),
  ('FITTING', '[one] (BASE | THEME) where PIECE (wait/start/begin) | [one] BASE | ENTRY_SQUARES | [one]
      LANE', '', 0),
  ('FITTING', 'NUM PIECE_NOUN', '(fact (GamePiece Type~$PIECE_NOUN Count=$NUM))', 1),
  ('CLAUSE',
   '@RACING (WHO [each] | each/every colour/color/side) [OWNS] FITTING ([and | as well as] FITTING)*
    | [NUM] (LANE | BASE | ENTRY_SQUARES) [each | (for/per) [each/every] (PERSON | colour/color)]', '', 1),
  ('CLAUSE', '@RACING LANE [each] (MADE_OF | :) LANE_SIZE [long | each]', NULL, 0),

  -- Where each player comes on
  ('APART',
   'NUM STEPS apart | every NUM STEPS | NUM apart | at intervals NUM [STEPS] | (spaced/separated) [by] NUM
      (STEPS [apart] | apart)', 'Spacing=$NUM', 0),
  ('APART',
   '(evenly/equally/regularly) (spaced/spread/distributed) | spaced evenly/equally | equidistant', 'Even=1', 0),
  ('APART',
   'opposite [each other | one another] | (on/at) opposite sides/ends | (halfway | half way/lap) [round/
      around/apart] [from each other]', 'Even=1 (fact (Players MaxNumPlayers=2))', 0),
  ('CLAUSE',
   '@RACING (ENTRY_SQUARES | =starts | [WHO] (enter/join) [TRACK_NOUN]) [lie/sit/stand/=placed/set/located]
      APART+ [[around/round/on/along] (TRACK_NOUN | BOARD_NOUN)] [from each other | from one another]
    | ENTRY_SQUARES [and] (these/they) APART+', '(EntrySquares $APART)', 0),
  ('CLAUSE',
   '@RACING (WHO | each/every colour/color) [OWNS] ENTRY_SQUARES [and] [these/they] APART+ [[around/round/
      on] TRACK_NOUN] [from (other | OPPONENT) [one]]', '(EntrySquares $APART)', 0),
  ('CLAUSE',
   '@RACING [each | second] ENTRY_SQUARE NUM STEPS (after/from/beyond/past | ahead of | further [on/round/
      along] than) (first/previous/last/other/next | OPPONENT) [PERSON | one]',
   '(EntrySquares Spacing=$NUM)', 0),
  ('CLAUSE',
   '@LOOPING (ENTRY_SQUARES | WHO (enter/join) [TRACK_NOUN]) [on/at] NUMBERED_SQUARE ([and]
      NUMBERED_SQUARE)+', '(EntrySquares Squares=$NUMBERED_SQUARE)', 0),
  ('CLAUSE',
   '@LOOPING (first player | player =1/one | COLOUR) ENTERS_AT NUMBERED_SQUARE ([and/while] (ORDINAL
      [player] | player NUM | other [player] | COLOUR) [ENTERS_AT | on/at] NUMBERED_SQUARE)+',
   '(EntrySquares Squares=$NUMBERED_SQUARE)', 0),
  ('ENTERS_AT', '(enter/join | come on/in) [TRACK_NOUN] (on/at) | (ENTRY_SQUARE | ''s start) [on/at]', '', 0),
  ('LOOPING',
   'LOOP_NOUN | circular | lap | LANE_NOUN | ENTRY_SQUARE [PLAIN] DIGITS and',
   '(DirectedPath Open=0) (FinishLane) (EntrySquares)', 0),

  -- Where each player turns off
  ('BEFORE_ENTRY',
   '[last] SQUARE_NOUN (before/behind/preceding | short of) (ENTRY_SQUARE | start)
    | one SQUARE_NOUN (before/behind | short of) (ENTRY_SQUARE | start) | before (ENTRY_SQUARE | [own]
      start)', 'TurnOff=1', 0),
  ('BEFORE_ENTRY',
   '[SQUARE_NOUN] SEVERAL [SQUARE_NOUN] (before/behind | short of) (ENTRY_SQUARE | start)',
   'TurnOff=$SEVERAL', 0),
  ('ONE_LAP',
   '[one/single/1] [full/complete] (lap/circuit/loop/trip/tour) [[around/round] (TRACK | BOARD_NOUN)]
    | (once [all the way] | all the way) (around/round) [TRACK | BOARD_NOUN]
    | (around/round) (TRACK | BOARD_NOUN) once | (around/round) LOOP_NOUN once | [around/round/over] all
      TRACK_LENGTH STEPS [TRACK_NOUN]',
   'TurnOff~1', 0),
  ('TRAVEL', 'GO | gone/complete/make/made/finish/circle/cover/do/done/been', NULL, 0),
  ('LAPPING',
   '[TRAVEL] [WISE] ONE_LAP [WISE] [(to/ending/reach | up to | as far as) [on/at] BEFORE_ENTRY]', NULL, 0),
  ('LAPPING',
   '[TRAVEL [WISE] (around/round) [TRACK | BOARD_NOUN] [WISE] [and | until RACER]] (to/reach/at/from/on | up
      to | as far as | (get/come/arrive) [back] to/at) BEFORE_ENTRY', NULL, 0),
  ('LAPPING', 'TRAVEL NUM STEPS [TRACK_NOUN] (counting/including | starting with) ENTRY_SQUARE', 'Lap=$NUM', 0),
  ('LAPPING',
   'TRAVEL [WISE] [nearly/almost ONE_LAP | (around/round/over) [TRACK | BOARD_NOUN]] [WISE]
    | reach SQUARE_NOUN (below/before/beside | next to | in front) LANE', '(drop $ONE_LAP)', 3),
  ('TURNING_IN',
   '((turn/continue/go/goes/move/head/proceed/branch/peel/carry/run/travel/pass) [off/on] (into/up/onto/in/
      to/down/along) | enter | leave TRACK_NOUN (for | and enter)) LANE [HOME_AFTER]
    | continue by GO PIECE up (LANE | column) [HOME_AFTER]', NULL, 0),
  ('HOME_AFTER',
   '[and | which] [lead] [on] (to/into/toward/towards) (home | finish/centre/center/goal) [SQUARE_NOUN |
      triangle/area/circle]', 'Home=1', 0),
  ('CLAUSE',
   '@RACING [after/upon/having/on | IF] [RACER] LAPPING [and] [RACER] [MANAGES] TURNING_IN
    | [RACER] TURNING_IN (after/upon/having/on | IF) [RACER] LAPPING
    | [RACER] [MANAGES] LAPPING (before/to) [RACER] TURNING_IN | [RACER] TURNING_IN LAPPING',
   '(FinishLane $LAPPING $TURNING_IN)', 0),
  ('CLAUSE',
   '@RACING [RACER] TURNING_IN | LANE HOME_AFTER | LANE (begin/start/branch/leave/open) [off] [after/at/
      from] BEFORE_ENTRY', '(FinishLane $TURNING_IN $HOME_AFTER $BEFORE_ENTRY)', 1),
  ('CLAUSE', '@LOOPING [RACER] [MANAGES] TRAVEL [WISE] ONE_LAP', '(FinishLane $ONE_LAP)', 2),
  ('CLAUSE',
   '@RACING home [SQUARE_NOUN] [one/separate/further/extra] [SQUARE_NOUN] [lie] (follow/after/beyond | at
      end) (LANE | it)
    | [LANE] followed by [one] home [SQUARE_NOUN] | LANE (end/finish) (in/at/with) home [SQUARE_NOUN]',
   '(FinishLane Home=1)', 0),
  ('CLAUSE',
   '@RACING [RACER] [count as] home [IF RACER] [anywhere] (in/inside/enter/reach) LANE
    | no [separate] home SQUARE_NOUN', '(FinishLane Home=0)', 0),
  ('IDLE_CLAUSE',
   '@RACING (OPPONENT [PIECE] | other PIECE) (not/never) (enter/use | (go/move/land) into/in/on) (LANE |
      them/it)
    | (no OPPONENT [PIECE] | NOBODY else) (enter/use) (LANE | them/it) | only [PERSON] PIECE (enter/use)
      (LANE | it)
    | (LANE [SQUARE_NOUN] | PIECE [in/inside (LANE | it)]) (safe [there | from HITTING] | (not/never) HIT
      [back] there)
    | PIECE (in/inside) LANE [safe and] (not/never) HIT [back]
    | [RACER] (keep/continue | go/carry on) [to] [GO] (within/inside/along/in/up) LANE', '', 0),

  -- The same, in looser words
  ('LAP_WORD',
   'GLUE | TRAVEL | WISE | TRACK_NOUN | BOARD_NOUN | as far as | (turn/continue/head/branch/peel/enter/
      leave/pass/reach/having/visit/after/last/off/begin/start/open/lead/around/round/along/next/colour/
      color/step/instead/end/arrive/carry/follow/direction/divert/switch/exit/further/onward)', '', 4),
  ('NOT_AGAIN',
   '(instead of | rather than | without | never/not) ((pass/reach/cross/revisit | (go/land/move/return/
      continue) [back] (past/on/to)) (ENTRY_SQUARE | start) [again] | (start/begin/make) (another/second)
      (lap/circuit) | go (around/round) [TRACK_NOUN] (again | second time))
    | before [RACER] [would] (reach/pass | (get/come/return) [back] to) (ENTRY_SQUARE | start) [again]',
   'TurnOff=1', 0),
  ('LAP_END', 'BEFORE_ENTRY | NOT_AGAIN | ONE_LAP', NULL, 0),
  ('CLAUSE',
   '@RACING LAP_WORD* [from ENTRY_SQUARE] (LAP_END LAP_WORD*)+ LANE [HOME_AFTER] LAP_WORD* (LAP_END
      LAP_WORD*)*
    | LAP_WORD* LANE [HOME_AFTER] LAP_WORD* (LAP_END LAP_WORD*)+', '(FinishLane $LAP_END $HOME_AFTER)', 6),
  ('ENTRY_WORD',
   'GLUE | ENTRY_SQUARE | TRACK_NOUN | OPPONENT | ORDINAL | player (=1/=2/one/two)
    | enter/join/other/another/next/previous/after/ahead/further/than/between/apart/away/along/around/round/
      spaced/start/colour/color/two/three/four/both/different/neighbouring/neighboring/adjacent/successive/
      consecutive/evenly/equally/clockwise', '(drop $OPPONENT)', 4),
  ('CLAUSE',
   '@RACING ENTRY_WORD* (ENTRY_SQUARE | enter/join) ENTRY_WORD* NUM [STEPS] (apart/after/from/further/
      beyond/ahead/past/away) ENTRY_WORD*
    | NUM STEPS (from/between) ENTRY_WORD* ENTRY_SQUARE ENTRY_WORD*', '(EntrySquares Spacing=$NUM)', 6),
  ('LANE_TAIL',
   '[which/that] (only (owner | you | PERSON | PIECE) | NOBODY else | no OPPONENT) (enter/use) [it] |
      leading (off/from) TRACK_NOUN | (beside | next to) [each] ENTRY_SQUARE', '(drop $OPPONENT)', 0),
  ('TAIL', '@LOOPING LANE_TAIL', '', 22),
  ('INTRO', '@LOOPING (beside | next to) [each] (ENTRY_SQUARE | start)', '', 0),
  ('IDLE_CLAUSE',
   '@LOOPING only (you | owner | PERSON) (enter/use) LANE
    | [RACER] GO [FORWARD] [further] (within/inside/along/in/up) LANE [to make room]', '', 0),
  ('TAIL',
   '@LOOPING (including/even/either) [on TRACK_NOUN or] (in/inside/within) LANE | on TRACK_NOUN or in LANE',
   '', 22),
  ('CLAUSE',
   '@LOOPING last [TRACK_NOUN] SQUARE_NOUN [on TRACK_NOUN] [for RACER] [one] BEFORE_ENTRY',
   '(FinishLane $BEFORE_ENTRY)', 0),
  ('CLAUSE',
   '@RACING (gap/distance) ENTRY_WORD* ENTRY_SQUARE ENTRY_WORD* NUM STEPS', '(EntrySquares Spacing=$NUM)', 6),
  ('LANE_SIZE', '[with] room for NUM PIECE_NOUN', '(fact (FinishLane Length=$NUM))', 0),
  ('TAIL', '@LOOPING belong to [each/every] PERSON | (for/per) (each/every) (PERSON | colour/color)', '', 22),
  ('IDLE_CLAUSE', '@LOOPING PIECE in BASE (or/and) [in] LANE (safe | not HIT [back])', '', 0);
