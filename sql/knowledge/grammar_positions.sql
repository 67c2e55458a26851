-- The semantic grammar: endings that look at the pieces on a grid, other than lines.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- Reaching and holding squares
  ('GOAL_SQUARES',
   'last (ROW_NOUN | line) | across [BOARD_NOUN] | end BOARD_NOUN | back ROW_NOUN', '(Squares Part=far)', 0),
  ('GOAL_SQUARES', 'top/bottom [BOARD_NOUN]', '(Squares Part=$word)', 2),
  ('GOAL_SQUARES', 'AREA', NULL, 0),
  ('GOAL_SQUARES', 'ROW_NOUN where (OPPONENT | other THING) (began/begin/start)', '(Squares Part=far)', 0),
  ('ARRIVES',
   '[MEN] (reach/touch/hit | (get/got/arrive/land/make/move/advance/cross/step) [it] [all the way] [across/over]
      (to/on/in/into/onto/at))
    | (get/got/bring/move/advance/land/push/march/put/place/drop) ONE_MAN [all the way] [across/over]
      [to/on/in/into/onto]', NULL, 0),
  ('ARRIVES', '(break/push/get/got) through to', NULL, 0),
  ('ARRIVES', '[one] MEN enter', NULL, 0),
  ('ARRIVES', '(carry/take/guide/steer) ONE_MAN (to/onto/into)', NULL, 0),
  ('FEAT', '@!HAS_TRACK ARRIVES GOAL_SQUARES [with ONE_MAN] [first]', '(Occupies $ARRIVES $GOAL_SQUARES $ONE_MAN)', 0),
  ('FEAT', '@!HAS_TRACK [across] to GOAL_SQUARES [first]', '(Occupies $GOAL_SQUARES)', 2),
  ('HOLD', 'hold/occupy/own/control/take/claim/mark/get/got/capture/cover/fill/has/have', NULL, 0),
  ('FEAT',
   '@!HAS_TRACK (HOLD [ONE_MAN (on/in)] | (play/go) (on/in) | ONE_MAN (on/in)) AREA', '(Occupies $ONE_MAN $AREA)', 2),
  ('FEAT',
   'HOLD [MEN (on/in)] (all/every/each/both | whole/entire) SQUARE_LIST | HOLD SQUARES (and SQUARES)+
    | fill SQUARE_LIST with MEN', '(Occupies All=1 $SQUARE_LIST $SQUARES $MEN)', 0),
  ('FEAT', 'HOLD =corners | HOLD [all] four/4 corner [SQUARE_NOUN]', '(Occupies All=1 (Squares Part=corner))', 0),
  ('FEAT',
   'HOLD [all] (four/4 centre/center/central/middle | centre/center/central/middle four/4) SQUARE_NOUN',
   '(Occupies All=1 (Squares Part=centre Count=4))', 0),
  ('FEAT',
   'HOLD [any] HOW_MUCH [of] [four/4] corner [SQUARE_NOUN]',
   '(HasCount Measure=pieces $HOW_MUCH (Squares Part=corner))', 1),
  ('FEAT',
   '(HOLD | bring/move/put/place) HOW_MUCH MEN (on/in/to/into/onto) GOAL_SQUARES',
   '(HasCount Measure=pieces $HOW_MUCH $MEN $GOAL_SQUARES)', 1),
  ('DEAD_END',
   'SQUARES [get/become] [completely] full/fill [up] | ALL_OF SQUARES occupied/taken', '(Filled $SQUARES)', 2),
  ('DEAD_END', 'AREA (occupied/taken/marked/claimed)', '(Filled Any=1 $AREA)', 3),

  -- Counting pieces
  ('HOW_MUCH', '[at least] NUM [or more]', 'AtLeast=$NUM', 0),
  ('HOW_MUCH', '(more/greater) than NUM | over NUM', 'AtLeast=(sum $NUM 1)', 0),
  ('HOW_MUCH', 'exactly NUM', 'AtLeast=$NUM AtMost=$NUM', 0),
  ('HOW_MUCH', 'between NUM1 and NUM2', 'AtLeast=$NUM1 AtMost=$NUM2', 0),
  ('HOW_FEW', '(fewer/less) than NUM | under NUM', 'AtMost=(difference $NUM 1)', 0),
  ('HOW_FEW', '(only | at most | reduced/down to [only]) NUM | NUM or fewer/less', 'AtMost=$NUM', 0),
  ('HOW_FEW', 'no/zero/none [more]', 'AtMost=0', 0),
  ('ROYAL', '=king/=queen', '$word', 0),
  ('IN_PLAY', '[left/remaining/showing] (on BOARD_NOUN | in play) | left/remaining/showing', NULL, 0),
  ('FEAT',
   '[left with] HOW_FEW MEN [IN_PLAY] | [left with] HOW_FEW IN_PLAY', '(HasCount Measure=pieces $HOW_FEW $MEN)', 1),
  ('FEAT',
   '(lose/lost) (all/every/last) MEN | (run/ran) out of MEN | (all/every/last) MEN =captured/=taken/gone/=removed
    | wiped out', '(HasCount Measure=pieces AtMost=0 $MEN)', 0),
  ('FEAT', '(lose/lost) ROYAL | ROYAL =captured/=taken', '(HasCount Measure=pieces AtMost=0 Piece=$ROYAL)', 0),
  ('FEAT',
   '(has/have/get/own/control) HOW_MUCH MEN (on BOARD_NOUN | in play)',
   '(HasCount Measure=pieces $HOW_MUCH $MEN)', 0),
  ('WIPE_OUT', 'CAPTURE_VERB | remove/eliminate/destroy | wipe out', NULL, 0),
  ('FEAT',
   'WIPE_OUT ((all/every/last/both) (ENEMY | MEN | other PERSON MEN) | them all | all them | all theirs | OPPONENT
      (last | entire/whole) (MEN | army) | everything) [IN_PLAY]
    | (eliminate | wipe out) OPPONENT | wipe (them | OPPONENT) [all] out | leave OPPONENT (with no | without) MEN
    | last PERSON (with MEN [IN_PLAY] | standing)',
   '(Not (ForOpponent (HasCount Measure=pieces AtLeast=1))) (drop $MEN)', 0),
  ('FEAT',
   'WIPE_OUT (OPPONENT | other/opposing) ROYAL', '(ForOpponent (HasCount Measure=pieces AtMost=0 Piece=$ROYAL))', 0),
  ('FEAT',
   '=capture/=captures/=capturing it/him/her | CAPTURE_VERB OPPONENT MEN',
   '(HasCount Measure=captured AtLeast=1) (drop $MEN)', 6),
  ('FEAT', '(reduce/leave/bring/get) OPPONENT [with] HOW_FEW MEN [IN_PLAY] | reduce OPPONENT to NUM MEN',
   '(ForOpponent (HasCount Measure=pieces $HOW_FEW AtMost=$NUM $MEN))', 0),
  ('FEAT',
   'CAPTURE_VERB HOW_MUCH (ENEMY | MEN) | make HOW_MUCH =captures',
   '(HasCount Measure=captured $HOW_MUCH) (drop $MEN)', 0),
  ('FEAT',
   'make (a/first) =capture | (=capture/=captures/=capturing) (a/an/any) (ENEMY | MEN) | first =capture',
   '(HasCount Measure=captured AtLeast=1) (drop $MEN)', 0),
  ('FEAT',
   '(place/play/use) [up] (all/every/last) [NUM] (your/their/his/her) (MEN | TILE_NOUN)
    | get rid all (MEN | TILE_NOUN) | no (MEN | TILE_NOUN) left to place', '(AllPlaced) (drop $MEN)', 0),

  -- Most and fewest
  ('EXTREME', 'most/more/majority | (greater/greatest/larger/largest/highest/higher) number', 'Order=most', 0),
  ('EXTREME', 'fewest/fewer/least/less | (smaller/smallest/lowest/lower) number', 'Order=fewest', 0),
  ('UNPLACED',
   '(left [over] | remaining/unplaced/unplayed/unused/leftover)+ [in (hand/set/stock/supply |
      [unplaced/unplayed/remaining] TILE_NOUN) | to place/play]
    | in hand', NULL, 0),
  ('TALLIED',
   '[OWN_COLOUR | his or her colour/color] (MEN | SQUARE_NOUN) [OWN_COLOUR | in OWN_COLOUR] [covered] [[left/showing]
      on BOARD_NOUN | showing]
    | OWN_COLOUR [showing]', 'Measure=pieces (drop $MEN)', 1),
  ('TALLIED', 'MEN left/remaining', 'Measure=(case (latest PlaceShape) none pieces pieces_left) (drop $MEN)', 0),
  ('TALLIED', '(MEN | TILE_NOUN) UNPLACED | UNPLACED (MEN | TILE_NOUN)', 'Measure=pieces_left (drop $MEN)', 1),
  ('TALLIED',
   '[total/unit] (=squares/=cells/=blocks/=units) UNPLACED | UNPLACED (=squares/=cells)', 'Measure=squares_left', 0),
  ('TALLIED', '=captures | =captured (MEN | ENEMY) | MEN =captured', 'Measure=captured (drop $MEN)', 0),
  ('TALLIED', 'MEN (in/on/inside/within) SQUARE_LIST', 'Measure=pieces (drop $MEN)', 0),
  ('TALLIED', '=corners', 'Measure=pieces (Squares Part=corner)', 0),
  ('TALLIED', 'BOARD_NOUN | territory/ground', 'Measure=pieces', 2),
  ('TALLIED', '(in/on/inside/within) SQUARE_LIST', 'Measure=pieces', 3),
  ('TALLIED', '[four/4] corner SQUARE_NOUN | four/4 =corners', 'Measure=pieces (Squares Part=corner)', 0),
  ('TALLIED', 'MEN showing (OWN_COLOUR | side)', 'Measure=pieces (drop $MEN)', 0),
  ('AT_END',
   '(at/in/by) [that] (end/finish/point) [play] | when [play | it] end/over/finish/finished | after that', NULL, 0),
  ('BEST_AT',
   '[has/have/with/own/hold/control/cover/got/show | (end/finish) [up] with | left with] EXTREME TALLIED [than
      (OPPONENT | other)] [AT_END]', '(Ranking $EXTREME $TALLIED)', 0),
  ('BEST_AT',
   '(has/have) (more/most) [AT_END]',
   '(case (latest PlacePiece AddScore TakeFromHeap) PlacePiece (Ranking Order=most Measure=pieces) (refuse
      "it does not say what is counted"))', 6),
  ('BEST_AT',
   '(=captured/=captures/=capture/=took/=taken) EXTREME [MEN | ENEMY]',
   '(Ranking $EXTREME Measure=captured) (drop $MEN)', 0),
  ('BEST_AT',
   '@SHAPED [has/have/with] (fewest/least/fewer) (=squares/=cells) [AT_END]',
   '(Ranking Order=fewest Measure=squares_left)', 0),
  ('BEST_AT',
   '(has/have/with) (fewest/fewer) [AT_END]',
   '(case (latest PlacePiece AddScore TakeFromHeap) PlacePiece (Ranking Order=fewest Measure=pieces) (refuse
      "it does not say what is counted"))', 6),
  ('CLAUSE',
   '[AT_END] ([WHOEVER | PERSON | one | colour/color] BEST_AT WINS | [WHO] WINS [IF WHO | by/with | [is] (WHOEVER |
      PERSON | one)] BEST_AT | [PERSON] AIM [to] BEST_AT | WHO want/need BEST_AT) [AT_END] [[by] (turning over |
      flipping/capturing) as many ENEMY as possible]', '$BEST_AT (drop $WINS)', 0),
  ('IDLE_CLAUSE',
   '[in either/any way/case] number MEN [that] (matter/count) [to decide who win]
    | number MEN decide (who win | winner)', '(drop $MEN)', 0),
  ('CLAUSE', '[AT_END] [WHOEVER | PERSON | one] [has/have/with] EXTREME_WORD TALLIED [AT_END] LOSES',
   '(case (earlier Players MinNumPlayers) 2 (Ranking Order=(case $EXTREME_WORD most fewest more fewest most) $TALLIED)
      (refuse "it does not say who wins among the other players")) (drop $LOSES)', 0),
  ('EXTREME_WORD', 'most/more/fewest/fewer/least/less', '$word', 0),
  ('RANKED_END', 'DEAD_END (or [IF] DEAD_END)*', '(EndRule Result=rank $DEAD_END)', 0),
  ('CLAUSE',
   'IF RANKED_END [ENDS [and]] [COUNT_UP [and]] [WHOEVER | PERSON | one | colour/color] BEST_AT WINS
    | [WHOEVER | PERSON] BEST_AT (WINS IF RANKED_END | IF RANKED_END WINS)', '$RANKED_END $BEST_AT (drop $WINS)', 0),
  ('COUNT_UP', '[WHO] count [up] (MEN | them) [IN_PLAY]', '(drop $MEN)', 0),
  ('COUNT_UP', '[WHO] count [up] MEN [of] each (colour/color | PERSON) [IN_PLAY] | MEN =counted', '(drop $MEN)', 0),
  ('COUNT_UP', 'count up | tally up', '', 0),
  ('IDLE_CLAUSE', '[AT_END] COUNT_UP', NULL, 0),
  ('CLAUSE', 'IF RANKED_END [ENDS [and]] COUNT_UP', '$RANKED_END', 0),
  ('CLAUSE',
   'SEAT (must | has/have/need to) reach GOAL_SQUARES',
   '(EndRule Result~win Player=$SEAT (Occupies $GOAL_SQUARES))', 0),
  ('IDLE_CLAUSE', 'MEN (elsewhere | outside [SQUARE_LIST]) (not/never) count', '(drop $MEN $SQUARE_LIST)', 0),
  ('LEVEL',
   '[both] [WHO | they | =counts/=totals/=numbers] (equal/level/tied/even/same) [number/count/amount/total] [[SIDE
      and SIDE] MEN | SQUARE_NOUN] [IN_PLAY | UNPLACED]', '(drop $MEN)', 0),
  ('LEVEL', 'NUM (each/apiece/all) | equal numbers being', '', 0),
  ('LEVEL', 'NUM (-/to) NUM (split/score/result)', '', 0),
  ('CLAUSE',
   '[IF] LEVEL [mean/=] DRAWN | DRAWN IF LEVEL | =ties DRAWN',
   '(Ranking TiesDraw=1 Measure=(earlier Ranking Measure))', 3),

  -- Being unable to move
  ('FEAT',
   '(not/unable) [to] (do so/that/this/it) | STUCK [EACH_TURN | at all | anymore | any more]
    | not/unable [to] LAY (one | SAME_SHAPE | SHAPES | THING | another) [in/down] [anywhere] [EACH_TURN]
    | no (room/space) [left] [(to (LAY | move/go) | for) [one | SAME_SHAPE | SHAPES | THING | another]]
    | nowhere [left] to (go/move | LAY) [SAME_SHAPE | SHAPES]', '(CannotMove) (drop $SHAPES)', 1),
  ('FEAT',
   '(run/ran) out of [legal] moves
    | [completely] =blocked/=stalemated/=trapped/=immobilised/=immobilized/=boxed [in] [with no [legal] move]
    | not/unable [to] move (any | MEN | any MEN) [EACH_TURN] | left (with no | without) [legal] move',
   '(CannotMove) (drop $MEN)', 1),
  ('FEAT',
   '(leave OPPONENT ((with no | without) [legal] move [left] | unable to move | stuck) |
      (block/stalemate/immobilise/immobilize/trap) [all] OPPONENT [MEN] [completely | so [that] they not move | from
      moving])', '(ForOpponent (CannotMove)) (drop $MEN)', 0),
  ('FEAT', 'LAY last/final (SAME_SHAPE | SHAPES) [that fit | so no more fit]', '(MovedLast) (drop $SHAPES)', 1),
  ('CLAUSE',
   'last (PERSON | one) [able] (to/who/that) (LAY [SAME_SHAPE | SHAPES] | make move | move) RESULT
    | last move RESULT', '(EndRule (MovedLast) $RESULT) (drop $SHAPES)', 1),
  ('DEAD_END',
   '(NOBODY | no PERSON | neither [side]) ([able to] (LAY [SAME_SHAPE | SHAPES | MEN | anything | another
      [TILE_NOUN]] | move/go) | [make] [legal/valid] move [left]) [anymore | any more]
    | no more [legal] moves [=made] [by either PERSON] | no longer possible for either PERSON to move
    | no [more] (TILE_NOUN | SHAPES) (fit | =placed) | nothing [more/else] fit',
   '(NobodyCanMove) (drop $SHAPES $MEN)', 1),
  ('DEAD_END',
   '(both/all) [PERSON] pass [in (a row | succession | turn) | consecutively] | everyone/everybody pass
    | (two/2) consecutive pass | two/2 pass in a row', '(AllPassed)', 0),

  -- And, or, not
  ('FEAT', 'OPPONENT [MANAGES] FEAT', '(ForOpponent $FEAT)', 2),
  ('DEED',
   '[WHO] [MANAGES] [first [CONTENDER] [to]] FEAT1 ((and | while | as well as) [WHO] FEAT2)+ [at same time | AT_ONCE]',
   '(AllOf $FEAT1 $FEAT2)', 8),
  ('DEED',
   '[WHO] [MANAGES] FEAT1 (without | (and/but/while) [WHO] (not/never) | unless [WHO]) FEAT2',
   '(AllOf $FEAT1 (Not $FEAT2))', 8),
  ('DEED',
   '[WHO] [MANAGES] FEAT1 (and/but/while) OPPONENT (not/never) FEAT2',
   '(AllOf $FEAT1 (Not (ForOpponent $FEAT2)))', 8),
  ('DEED', '[WHO] not FEAT', '(Not $FEAT)', 14),
  ('DEED', '[WHO] FEAT (when/once | by the time) DEAD_END', '(AllOf $DEAD_END $FEAT)', 6),
  ('DEED', '[WHO] not FEAT (when/once | by the time) DEAD_END', '(AllOf $DEAD_END (Not $FEAT))', 6),
  ('DEAD_END', '(both/all/every) PERSON FEAT', '(ForEveryone $FEAT)', 1),
  ('DEAD_END', 'both [PERSON | side] STUCK', '(NobodyCanMove)', 0),
  ('DEAD_END', 'NOBODY FEAT', '(ForEveryone (Not $FEAT))', 12),
  ('DEAD_END', 'SQUARES (not | no longer) VACANT', '(Filled $SQUARES)', 0),
  ('CLAUSE',
   'SEAT1 RESULT IF SEAT2 FEAT | IF SEAT2 FEAT SEAT1 RESULT',
   '(EndRule Player=$SEAT1 $RESULT (case (compare $SEAT1 $SEAT2) same $FEAT (ForOpponent (AllOf (IsPlayer
      Player=$SEAT2) $FEAT))))', 1),
  ('FEAT', '@!RACING (across/cross) BOARD_NOUN', '(Occupies (Squares Part=far))', 1),
  ('FEAT', '=stalemate', '(CannotMove)', 0),
  ('FEAT',
   '@ON_GRID (not/unable) [to] (make =capture | =capture) [EACH_TURN]',
   '(case (latest StepPiece) none (CannotMove) (refuse "a player who cannot capture may still be able to move"))',
      0),
  ('FEAT', 'wipe out their (army | MEN)', '(Not (ForOpponent (HasCount Measure=pieces AtLeast=1))) (drop $MEN)', 0),
  ('FEAT', 'no room for (SAME_SHAPE | SHAPES | THING) (EACH_TURN | when turn come)', '(CannotMove) (drop $SHAPES)', 0),
  ('FEAT',
   '@ON_GRID no =capture (available | to make) [EACH_TURN]',
   '(case (latest StepPiece) none (CannotMove) (refuse "a player who cannot capture may still be able to move"))',
      0),
  ('FEAT', 'no (room/space) [left] to (LAY [SAME_SHAPE | SHAPES] | move) EACH_TURN', '(CannotMove) (drop $SHAPES)', 0),
  ('FEAT', 'no SQUARE_NOUN (available/open) [to (them/him/her)] EACH_TURN', '(CannotMove)', 0),
  ('FEAT', '(none | no one) MEN move', '(CannotMove) (drop $MEN)', 0),
  ('FEAT',
   '@!HAS_TRACK OPPONENT ARRIVES your (NEAR_WORD | first) SIDE_NOUN',
   '(ForOpponent (Occupies $ARRIVES (Squares Part=far)))', 0),
  ('CLAUSE', 'COUNT_UP [AT_END] [and] EXTREME_WORD WINS',
   '(Ranking Measure=pieces Order=(case $EXTREME_WORD most most more most fewest)) (drop $WINS)', 0),
  -- That is the drift of a game, and not how it is won.
  ('CLAUSE', 'AIM to fill BOARD_NOUN with PIECE', '', 0),
  ('CLAUSE',
   '@ON_GRID (highest/higher/biggest/bigger/larger) count WINS',
   '(Ranking Measure=pieces Order=most) (drop $WINS)', 0),
  -- Time. A number of turns may be each player's or all players', if they can share it evenly.
  ('CLAUSE', '@ON_GRID ENDS after NUM (=turns/=moves (each | per PERSON) | =rounds)',
   '(EndRule Result~rank (ForEveryone (HasCount Measure=turns AtLeast=$NUM)))', 0),
  ('CLAUSE',
   '@ON_GRID ENDS after NUM =turns/=moves (in all/total | total/altogether)',
   '(EndRule Result~rank (ForEveryone (HasCount Measure=turns AtLeast=(quotient $NUM (earlier Players
      MinNumPlayers)))))', 0),
  ('CLAUSE',
   '@ON_GRID ENDS after NUM =turns/=moves',
   '(EndRule Result~rank (ForEveryone (HasCount Measure=turns AtLeast=(either (quotient $NUM (earlier Players
      MinNumPlayers)) $NUM)))) (drop (quotient $NUM (earlier Players MinNumPlayers)))', 0),
  ('DEAD_END', 'NOBODY (has/have) MEN [IN_PLAY]', '(ForEveryone (HasCount Measure=pieces AtMost=0 $MEN))', 0),
  ('DEAD_END', 'no further TILE_NOUN fit', '(NobodyCanMove)', 0),
  ('DEAD_END', '@SHAPED no room for another [TILE_NOUN | SHAPES] | no more fit', '(NobodyCanMove) (drop $SHAPES)', 0),
  ('DEAD_END', 'neither move', '(NobodyCanMove)', 0),
  ('IDLE_CLAUSE',
   '@ON_GRID this apply IF BOARD_NOUN full',
   '(case (latest CannotMove) none (refuse "it does not say what applies") (all))', 0);
