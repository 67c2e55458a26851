-- The semantic grammar: enclosing enemy pieces, and flipping or removing them.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('ENCLOSE', 'sandwich/trap/flank/outflank/enclose/bracket/bound/catch/caught/pinch/bookend/surround', NULL, 0),
  ('FLIP', 'flip/convert/reverse/change/switch | turn [over]', NULL, 0),
  ('TO_OWN',
   'over
    | [over] (to/into | and become) (your/their/his/her/own [colour/color/side | MEN] | yours/theirs | PERSON
      colour/color)
    | [over] (taking/take PERSON colour/color | to join [capturing] PERSON forces/side/army)', '(drop $MEN)', 0),
  ('TO_OWN', '[over] to (mover ''s | your/their) (colour/color/side)', NULL, 0),
  ('FLIPPED',
   '[all] [get] [all] (FLIP [over] [TO_OWN] | become (yours/theirs | your/their/own (colour/color | MEN)) |
      change/switch colour/color/sides)', '(drop $MEN)', 0),
  ('FLIPPED', '[all] [get] (=captured and =flipped/=turned) [over] [TO_OWN]', NULL, 0),
  ('FLIPPED', '[all] [get] [=captured and] (=removed | taken off) [[from] (BOARD_NOUN | play)]', 'Remove=1', 0),
  ('SOME_OF', 'at least one | one or more | all/every/some/any | as many', NULL, 0),
  ('FOES', '[SOME_OF] [UNBROKEN] SOME_AXES [occupied] LINE_NOUN ENEMY', 'Directions=$SOME_AXES', 0),
  ('FOES',
   '[SOME_OF] [UNBROKEN] [occupied] [LINE_NOUN] [SOME_OF] ENEMY [LINE_NOUN [MEN]]
    | [SOME_OF] OPPONENT LINE_NOUN [MEN]', '(drop $MEN)', 0),
  ('FOES',
   '[SOME_OF | multiple/several] (MEN | LINE_NOUN [MEN] | something/anything/everything/whatever | one)
    | at least one', '(drop $MEN)', 2),
  ('FOES', '[exactly] (two/2/pair) [NEIGHBOURING] ENEMY', 'Length=2', 0),
  ('OWN_END',
   '[new/newly/just] [=placed/=played] (MEN | one) [[WHO] =placed/=played/=put [down]] | it/itself
    | another mover MEN
    | [one] [other/another/existing/anchoring] [already] [=placed] [own] (MEN | one | yours/theirs/his/hers/own)
      [[same] colour/color] [already [on BOARD_NOUN]]
    | other/another', '(drop $MEN)', 0),
  ('OWN_END', 'friendly (one | MEN)', '(drop $MEN)', 0),
  ('OWN_END', 'MEN =played', '(drop $MEN)', 0),
  ('OWN_END', '(another/other) MEN mover ''s', '(drop $MEN)', 0),
  ('ENCLOSED_HOW',
   'between (OWN_END and OWN_END | two/2 (MEN | yours/theirs/own | own MEN))
    | (by/with) (OWN_END | TURN_NOUN | placement) | (in/along/on) [any] [straight] [UNBROKEN] line | (that/this) way
    | like that | (on/at) both sides/ends [LINE_NOUN]', '(drop $MEN)', 0),
  ('ENCLOSED_HOW', 'DIRECTIONS', NULL, 0),
  ('ENCLOSED_HOW', 'against OWN_END', NULL, 0),
  ('ENCLOSING',
   '(ENCLOSE [and flip] | flip/convert | turn over) FOES ENCLOSED_HOW* | FOES ENCLOSE ENCLOSED_HOW*
    | (exist/lie) FOES ENCLOSED_HOW+', NULL, 0),
  ('ENCLOSING', 'FOES lie ENCLOSED_HOW+', NULL, 0),
  ('ENCLOSED',
   'FOES [[that] [WHO | OWN_END | TURN_NOUN] [get | end up] (ENCLOSE | lying/lie)] ENCLOSED_HOW+
    | FOES [WHO | OWN_END | TURN_NOUN] [get] ENCLOSE | [all/any/every] ENCLOSE FOES', NULL, 0),
  ('ENCLOSED', '[all] (MEN | those) so ENCLOSE ENCLOSED_HOW*', '(drop $MEN)', 0),
  ('FLIPPING',
   'ENCLOSED FLIPPED ENCLOSED_HOW*
    | [WHO] (flip/convert | turn [over]) [over] [- (flip/capture/convert)+ -] ENCLOSED [TO_OWN]
    | [IF] [WHO | OWN_END | TURN_NOUN] ENCLOSE FOES ENCLOSED_HOW* [and/to] ([they/those/these/them | MEN] FLIPPED |
      [WHO] FLIP [them/it/those] [all] [TO_OWN])
    | IF FOES (ENCLOSE ENCLOSED_HOW* | =captured (that/this) way) [they/those] [all] FLIPPED',
   '(FlipEnclosed $ENCLOSED $FLIPPED $FOES $ENCLOSED_HOW) (drop $MEN)', 0),
  ('CLAUSE', '[(after/when) ([WHO] PLACING | PIECE =placed/=played)] FLIPPING', NULL, 0),
  ('CLAUSE',
   '([all] they/those/these/which [MEN | LINE_NOUN] | those MEN) FLIPPED | [WHO] FLIP (them/those) [all] [TO_OWN]',
   '(case (earlier PlacePiece MustEnclose) 1 (FlipEnclosed $FLIPPED) (refuse
      "it does not say which pieces are flipped")) (drop $MEN)', 2),
  ('SO_AS',
   'so [that | as to] | such that | in such way that/as | where/wherever/that/to/which | in order to
    | somewhere [that]', NULL, 0),
  ('SO_AS', 'in such manner (as to | that)', NULL, 0),
  ('MUST_ENCLOSE',
   '[SO_AS] [WHO | it] [must | MANAGES] ENCLOSING',
   '(fact (PlacePiece MustEnclose=1)) (fact (FlipEnclosed $ENCLOSING))', 0),
  ('CLAUSE', '[ACTOR] [only] (PLACING | play/move/place) [only] [somewhere] MUST_ENCLOSE', NULL, 0),
  ('CLAUSE', '[ACTOR] PLACING MUST_ENCLOSE [and] [all] (they/those/these/which [MEN] | ENCLOSED) FLIPPED',
   '(FlipEnclosed $FLIPPED $ENCLOSED) (drop $MEN)', 0),
  ('CLAUSE',
   '([each/every] (TURN_NOUN | placement | [new] MEN [[WHO] =placed/=played/place/play]) | WHO | it) (must |
      has/have/need to) ENCLOSING [EACH_TURN]
    | (TURN_NOUN | placement) [only] legal/valid/allowed [only] IF ENCLOSING',
   '(PlacePiece MustEnclose=1) (FlipEnclosed $ENCLOSING) (drop $MEN)', 0),
  ('CLAUSE',
   '[ACTOR] PLACING even if ((nothing | it not) flip [anything] | it flip nothing)', '(PlacePiece MustEnclose=0)', 0),
  ('CLAUSE',
   '(WHO | TURN_NOUN | placement | it) (not/never (have/has/need/required) to | need not) (ENCLOSE | flip | turn)
      [FOES] [over] [to play/move/place]
    | (flipping | ENCLOSE) not required/necessary/compulsory
    | even if ((nothing | it not) flip [anything] | it flip nothing)
    | whether or not (it | WHO) (flip | ENCLOSE) [FOES]', '(PlacePiece MustEnclose=0)', 0),

  ('CLAUSE',
   '(placement | LINE_NOUN) DIRECTIONS',
   '(case (latest FlipEnclosed Line) FlipEnclosed (FlipEnclosed $DIRECTIONS) (Line $DIRECTIONS))', 1),

  ('IDLE_CLAUSE', '[[both] =played with] PIECE_NOUN COLOUR1 on one side/face and COLOUR2 on other [side/face]', '', 0),

  ('CLAUSE',
   '[MEN] [only] [get] (=flipped/=flip/=flips/=flipping/=captured) [only] [work/happen/count] [only] DIRECTIONS
      [NOT_DIAGONAL]', '(FlipEnclosed $DIRECTIONS) (drop $MEN)', 0),
  ('CLAUSE',
   'no diagonal =flips/=flipping | diagonal =flips/=flipping (not/never) (count/allowed/happen)
    | [MEN] (not/never) [get] flip diagonal', '(FlipEnclosed Directions=horizontal,vertical) (drop $MEN)', 0),

  -- The usual start: the four middle squares, with like colours on a diagonal.
  ('MIDDLE_FOUR',
   '(on/in/at) ([four/4] (centre/center/central/middle) [four/4 | 2 x/by 2] [SQUARE_NOUN | block] [BOARD_NOUN])',
   NULL, 0),
  ('CROSSWISE',
   '[=placed/arranged/set/laid [out/up]] [with] [(each/same/like/matching) (colour/color | PERSON) [MEN]]
      [on/in/along] (diagonal/crosswise/crossed/checkerboard/chequerboard/checkered/=alternating) [opposite/opposed]
      [[from/to] each other | pattern/arrangement]', '(drop $MEN)', 0),
  ('TWO_EACH',
   '[four/4 MEN] two/2 [MEN] (each [colour/color | PERSON] | per (colour/color | PERSON) | SIDE [MEN] and two/2 SIDE
      [MEN]) [MEN]
    | four/4 MEN', '(drop $MEN)', 0),
  ('CROSSED_START',
   '[AT_START] [[EVERY_SIDE | BOARD_NOUN] (start/begin [out] with | has/have) | put/place] (TWO_EACH | two/2 MEN)
      [START_VERB] (MIDDLE_FOUR CROSSWISE | CROSSWISE [MIDDLE_FOUR])
    | [AT_START] [four/4] (centre/center/central/middle) [four/4 | 2 x/by 2] [SQUARE_NOUN] [start/begin] [filled]
      [with | hold] TWO_EACH CROSSWISE', '(drop $MEN)', 0),
  ('CLAUSE',
   'CROSSED_START [AT_START]',
   '(StartingPieces Player=1 (Squares Part=centre,falling Count=2)) (StartingPieces Player=2 (Squares
      Part=centre,rising Count=2))', 0),
  ('CLAUSE',
   '[AT_START] [BOARD_NOUN] (start/begin [out] with) TWO_EACH [START_VERB] MIDDLE_FOUR',
   '(StartingPieces Player=1) (StartingPieces Player=2)', 0),

  -- In a dialog, the best-known game of this kind can stand for its rules.
  ('REVERSI', 'othello/reversi', NULL, 0),
  ('FRAGMENT',
   '[(start/begin) [with/from] | use] (REVERSI [style] (start/starting/setup/opening) [position/setup/layout |
      TWO_EACH] [MIDDLE_FOUR] | (start/starting/setup/opening) [position] (like/as) [in] REVERSI | TWO_EACH
      MIDDLE_FOUR (like/as) [in] REVERSI)
    | usual/standard/normal (TWO_EACH MIDDLE_FOUR | (start/starting/opening) (position/setup) [MIDDLE_FOUR])',
   '(StartingPieces Player=1 (Squares Part=centre,falling Count=2)) (StartingPieces Player=2 (Squares
      Part=centre,rising Count=2))', 0),
  ('FRAGMENT', '[MEN | WHO] (flip/capture) [MEN] (like/as) [in] REVERSI | REVERSI [style] flipping/captures',
   '(FlipEnclosed) (drop $MEN)', 0),
  ('ANSWER_MUST_ENCLOSE', 'YES', '(fact (PlacePiece MustEnclose=1))', 0),
  ('ANSWER_MUST_ENCLOSE', 'NO', '(fact (PlacePiece MustEnclose=0))', 0),
  ('ANSWER_ENCLOSED', '[they] FLIPPED', '(fact (FlipEnclosed $FLIPPED))', 0),
  ('CLAUSE', '[any] PERSON with STUCK [MANAGES] PASSES', '(TurnOrder)', 0),
  ('CLAUSE', 'IF WHO not ENCLOSE [anything | FOES] [WHO] PASSES', '(PlacePiece MustEnclose=1)', 0),
  ('CLAUSE',
   '(each/every) (TURN_NOUN | placement) (must | has to) (turn/flip) [over] FOES', '(PlacePiece MustEnclose=1)', 0),
  ('CLAUSE',
   '(placement | TURN_NOUN) (legal/allowed/valid) even if it (flip/turn) nothing', '(PlacePiece MustEnclose=0)', 0),
  ('IDLE_CLAUSE',
   '(MEN [that] (=turned/=flipped) | (=turned/=flipped) MEN | =flips) (not/never) (set off | cause/trigger/start)
      (further/more/other) (=turns/=flips)
    | no chain reactions | IF WHO (have/has) one WHO must (play/move) [it]', '(drop $MEN)', 0),
  ('CLAUSE',
   'diagonal [LINE_NOUN] (not/never) (flip | turn [over])', '(FlipEnclosed Directions=horizontal,vertical)', 0),
  ('CLAUSE',
   '(placement | TURN_NOUN) [that] (flip/turn/capture/enclose) nothing (not allowed/legal | illegal)',
   '(PlacePiece MustEnclose=1)', 0),
  ('CLAUSE', 'WHOEVER not (ENCLOSE | flip) [anything | FOES] PASSES', '(PlacePiece MustEnclose=1)', 0),
  ('CLAUSE', 'PERSON without [legal/valid] move PASSES', '(TurnOrder)', 0),
  ('CLAUSE', 'PERSON with no such move PASSES', '(TurnOrder)', 0);
