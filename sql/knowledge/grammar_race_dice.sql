-- The semantic grammar: dice that are spent one at a time, bonus moves, and runs of throws.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('SEPARATE_DICE',
   'each =die | (separate/individual) [mini] move | split [ROLL_NOUN] | =dice separately | one of =dice',
   '(RepeatPerDie)', 0),
  ('PER_DIE',
   'each =die [=roll] [(thought/treated/counted/used/taken/=played/moved/count) [as]] (separate/individual)
      [mini] move
    | (each =die | [two] =dice) (used/=played/moved/taken/counted) (separately/individually | one at a time
      | on its own)
    | [WHO] (use/play/move/take) (each =die | [two] =dice) (separately/individually | one at a time)
    | [typically] [WHO] GO [one] PIECE (for/per/with) [each] =die
    | [WHO] split (ROLL_NOUN | =dice) (between/among) [two] PIECE', NULL, 0),
  ('PER_DIE',
   '[WHO] (use/play) both [=dice] (on/for) (one/same) PIECE or one [=die] (on/for) each [two] PIECE
    | [WHO] GO one PIECE by [each | one] =die and (another [or same] | same [or another]) [PIECE] by other [=die]',
   NULL, 0),
  ('CLAUSE', '@RACING PER_DIE', '(RepeatPerDie requires=roll produces=die)', 0),
  ('CLAUSE',
   '@RACING ([WHO] (not/never) (split/divide/share) THE_ROLL | THE_ROLL (not/never) (split/divided/shared))
      [between/among [two/different/several] PIECE]
    | (whole/entire/full) ROLL_NOUN (used/taken/moved/=played) (by/on/with/for) (one/single) PIECE',
   '(without (RepeatPerDie))', 0),
  ('CLAUSE',
   '@SEPARATE_DICE (=die | any part ROLL_NOUN) not (used/=played) (lost/forfeited/wasted)
    | [WHO] (play/use) (as many =dice as possible | both/all =dice [IF (possible | WHO)])
    | all =dice (used/=played) [to complete turn | IF possible]
    | IF WHO make move and finish turn not (further/more) moves possible',
   '(RepeatPerDie requires=roll produces=die)', 0),
  ('IDLE_CLAUSE',
   '@SEPARATE_DICE [these | all] [all] same PIECE | in (either/any) order
    | not same as GO PIECE NUM STEPS | opposite =sides (=die/=dice) (sum/add) [up] to seven/=7
    | total number STEPS moved NUM', '', 0),
  ('CLAUSE',
   '@RACING [WHO] ENTER (IF | with) SUMS_TO NUM | [IF] SUMS_TO NUM [WHO] ENTER',
   '(RepeatPerDie requires=roll produces=die TotalEnters=1) (MovePiecesFixedDistance EnterOn=$NUM $ENTER)',
      0),
  ('CLAUSE',
   '@RACING IF (one/either) (=die/=dice) [show] NUM or SUMS_TO NUM [WHO | RACER] ENTER [[GO out | this]
      (consume/use) [up] NUM]
    | [WHO] [MANAGES] ROLL NUM [on (one/either) =die | directly] or ((via/by/as/with) (sum/summing/total/
      adding) [both/two =dice] | on both =dice) to ENTER',
   '(RepeatPerDie requires=roll produces=die TotalEnters=1) (each $NUM (MovePiecesFixedDistance
      EnterOn=$each $ENTER))', 0),
  ('SUMS_TO', '[both/two] =dice (sum/add/total/come) [up] [to] | (sum/total) [both/two] =dice', NULL, 0),

  -- Doubles that count twice, and bonus moves
  ('ALL_ENTERED',
   'all PIECE (=entered | in play | on (BOARD_NOUN | TRACK_NOUN) | (out | left) [BASE | start])',
   '(AllPiecesEntered)', 0),
  ('DOUBLES_COUNT',
   '[WHO] (GO | play/use) [PIECE] [by] ([numbers on] [=tops and] =bottoms | both =tops and =bottoms |
      opposite =sides/=faces) [=dice] [too | as well]', 'Second=opposite', 0),
  ('DOUBLES_COUNT',
   '[WHO] (GO | play/use) (each =die | number/=throw/=roll | it/them) twice [over] | [WHO] (GO | get/make)
      four (times/=moves)', 'Second=same', 0),
  ('CLAUSE',
   '@SEPARATE_DICE (IF [WHO] ROLL | on/with) DOUBLES [and ALL_ENTERED] DOUBLES_COUNT
    | IF ALL_ENTERED (IF | and) [WHO] ROLL DOUBLES DOUBLES_COUNT',
   '(RepeatPerDie requires=roll produces=die (DoublesBonus $DOUBLES_COUNT $ALL_ENTERED)) (drop $DOUBLES)',
      0),
  ('CLAUSE',
   '@SEPARATE_DICE DOUBLES (=played/=used/count/moved) twice [over]',
   '(RepeatPerDie requires=roll produces=die (DoublesBonus Second=same)) (drop $DOUBLES)', 0),
  ('INTRO',
   '@SEPARATE_DICE with exception DOUBLES | except (for/on/with) DOUBLES',
   '(fact (RepeatPerDie requires=roll produces=die (DoublesBonus))) (drop $DOUBLES)', 0),
  ('BONUS',
   '[get/earn/receive/gain/take/win/give/award | entitle MOVER to] [MOVER] (bonus [move] | (extra/free)
      move) NUM [STEPS] [BONUS_USE]
    | [get/earn/receive/gain/take/give] [MOVER] NUM [STEPS] bonus [move] [BONUS_USE]
    | GO (one/another) PIECE [FORWARD] [by] NUM [extra/bonus/more] [STEPS]', '(BonusMove Distance=$NUM)', 0),
  ('BONUS_USE', '(for/with) (one/another/single/any) PIECE | LIKE_A_DIE', NULL, 0),
  ('LIKE_A_DIE',
   '[to] (act/treated/used/work/count/=played) (like/as) (extra/additional/further/another) ([mini] move |
      =die [=roll])
    | treated as if WHO ROLL NUM on DIE_NOUN', '', 0),
  ('EARNING',
   '[IF | whoever | after/for/on] [RACER | PERSON] HITTING [PIECE | OTHER_PIECE] [back]', '(Captured)', 0),
  ('EARNING',
   '[IF | whoever | after/for] (RACER (GO | reach/arrive/get/come | make it) | [WHO] (bring/get/move)
      ONE_PIECE) home [and RACER do so EXACTLY]', '(LandedHome)', 0),
  ('CLAUSE',
   '@RACING EARNING [WHO | PERSON whose PIECE GO home] BONUS | [WHO] BONUS EARNING',
   '(ConditionalAction $EARNING (ActionSequence $BONUS))', 0),
  ('CLAUSE',
   '@RACING EARNING EFFECTS | EFFECTS EARNING', '(ConditionalAction $EARNING (ActionSequence $EFFECTS))', 2),
  ('CLAUSE',
   '@RACING IF OTHER_PIECE LANDS PIECE SENT_BACK and OPPONENT BONUS',
   '(SendBack) (ConditionalAction (Captured) (ActionSequence $BONUS))', 0),
  ('IDLE_CLAUSE',
   '@RACING bonus [move] (LIKE_A_DIE | not (split/divided/shared) [between/among PIECE] | (taken/used/made)
      (by/with/on) one/single PIECE | lost IF [it] not used)', '', 0),

  -- The same throw several turns running
  ('RUNNING', 'in a row | in succession | running/consecutively/straight | one after another/other', NULL, 0),
  ('STREAK',
   '[IF | whoever | on/after] [WHO [who]] [ROLL | get] (ROLLED SEVERAL times RUNNING | SEVERAL ROLLED
      RUNNING | SEVERAL (consecutive/successive/=straight) ROLLED [RUNNING])', '$ROLLED InARow=$SEVERAL', 0),
  ('STREAK',
   '[IF | on/after] [WHO] [ROLL | get] (ORDINAL (ROLLED RUNNING | (consecutive/successive) ROLLED) | ROLLED
      [for] ORDINAL time [RUNNING])
    | IF ORDINAL [consecutive] ROLL_NOUN [also] ROLLED [again/too] | on ORDINAL turn IF WHO ROLL ROLLED',
   '$ROLLED InARow=$ORDINAL', 0),
  ('LOST_THROW',
   '[RACER] (not/no) (move/advance) [ONE_PIECE] [at all] | [WHO] (lose/forfeit) (=turn/=go/=move/=roll/
      =throw)
    | (turn/=go) (end/over/forfeit/lost/void | pass [to next [PERSON]]) [without (move/moving)] | (end/
      cancel) turn
    | (it | ROLL_NOUN | [ORDINAL] (six | DOUBLES)) (not count | void/lost/ignored/cancelled)',
   '(drop $DOUBLES)', 0),
  ('FRONT_PIECE',
   '[most] PIECE ((nearest/closest) [to] (home/finish/goal) | (furthest/farthest | most advanced) [along/
      ahead/forward])
    | (leading/lead/front/foremost/furthest/farthest | most advanced) PIECE', 'Piece=furthest', 0),
  ('SET_BACK',
   '[FRONT_PIECE | RACER] [MANAGES] (sent/returned/go/goes/move/return/put/taken) [all the way] [back] HOME+
    | [WHO] (send/return/move/put/take) (FRONT_PIECE | PIECE | you) [back] (HOME+ | at start/beginning)',
   '(SetLocationOfPieces $FRONT_PIECE)', 0),
  ('PENALTY', 'LOST_THROW | SET_BACK', NULL, 0),
  ('CLAUSE',
   '@RACING STREAK [and/mean] PENALTY ([and] PENALTY)*',
   '(ConditionalAction $STREAK (ActionSequence $PENALTY (EndTurn)))', 0),
  ('IDLE_CLAUSE',
   '@RACING IF WHO not ROLL (DOUBLES | six) on ORDINAL turn WHO take [ORDINAL] turn [as normal/usual]',
   '(drop $DOUBLES)', 0),
  ('CLAUSE',
   '@SEPARATE_DICE [WHO] (use/play/spend) (them/both | [both] =dice) (on/for/with) (same/one) PIECE or [on/
      for/with] (different/two/separate) [different] (PIECE | ones)',
   '(RepeatPerDie requires=roll produces=die)', 0);
