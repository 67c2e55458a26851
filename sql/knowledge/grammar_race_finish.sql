-- The semantic grammar: the finish of a race.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- The finish
  ('GOAL_NUMBER', 'NUMBERED_SQUARE', 'Square=$NUMBERED_SQUARE', 0),
  ('GOAL_NUMBER', '@RACING DIGITS st/nd/rd/th', 'Square=$DIGITS', 4),
  ('GOAL_NUMBER',
   '@RACING the ORDINAL',
   '(case $ORDINAL 1 (refuse "it does not say which square is meant") 2 (refuse
      "it does not say which square is meant") Square=$ORDINAL)', 9),
  ('END_OF_TRACK',
   '(last/final/finish/finishing/end/=winning/top) [STEPS | line/one | THEME] [TRACK | BOARD_NOUN]
    | goal/home/summit', NULL, 0),
  ('CLAUSE',
   '(goal/finish | END_OF_TRACK) is NUMBERED_SQUARE [END_OF_TRACK]', '(ReachedEnd Square=$NUMBERED_SQUARE)', 0),
  ('CLAUSE', '@RACING END_OF_TRACK NUMBERED_SQUARE is THEME', '(ReachedEnd Square=$NUMBERED_SQUARE)', 4),
  ('CLAUSE',
   '@RACING STEPS NUM is the THEME | the THEME is STEPS NUM',
   '(ReachedEnd Square=(case (compare $NUM (earlier DirectedPath Length)) same $NUM (refuse
      "it does not say what happens there")))', 10),
  -- In a rulebook, another length for the track then shows that this is not its end.
  ('CLAUSE', '@RACING @!TALK STEPS NUM is the THEME | the THEME is STEPS NUM | the ORDINAL STEPS is the THEME',
   '(DirectedPath Length=$NUM Length=$ORDINAL)', 9),
  ('CLAUSE',
   '@RACING TRACK_NOUN [MADE_OF] NUM1 STEPS and STEPS NUM2 is the THEME',
   '(DirectedPath Length=$NUM1) (expect $NUM1 $NUM2 "it does not say what happens there")', 0),
  ('IDLE_CLAUSE',
   '@RACING once home [it] RETIRED ([and] [it] RETIRED)*
    | (table/these/they | SQUARE_RULES) (apply/count/work) ((after/on) (bounce/rebound) | IF (TURN_NOUN | RACER)
      (end/land/stop/finish) there [including after (bounce/rebound)])', '', 0),
  ('IDLE_CLAUSE', '@RACING (IF WHO LANDS THEME it | THEME) still (apply/count/work) [IF WHO LANDS it]', '', 0),
  ('CLAUSE',
   '@RACING [RACER] (not/never) make move [that] (overshoot | PASS) [LAST_SQUARE]',
   '(MovePiecesFixedDistance RequireFullMove=1)', 0),
  ('IDLE_CLAUSE',
   '@RACING (THEME | SQUARE_RULES | rule DIGITS) (apply/count/work) [too] (when reached | after (moving/going)
      (back/backward/backwards))', '', 0),
  ('CLAUSE',
   '@RACING NO_EXACT LAST_SQUARE (put/bring/take) RACER (home | in THEME)
    | RACER (REACH | NO_EXACT) LAST_SQUARE (in THEME | home) [and] RETIRED ([and] RETIRED)*', NULL, 2),
  ('CLAUSE',
   '@RACING (NUMBERED_SQUARE is | NUMBERED_SQUARE :/=) END_OF_TRACK', '(ReachedEnd Square=$NUMBERED_SQUARE)', 0),
  ('GOAL', 'THEME (at/on) END_OF_TRACK', '', 0),
  ('GOAL', '@RACING centre/center/middle [BOARD_NOUN] | winning post', '', 0),
  ('GOAL', '(end | last/final SQUARE_NOUN) [in] LANE', NULL, 0),
  ('GOAL',
   'END_OF_TRACK [[on/at] GOAL_NUMBER] | [PLACE_NAME [on/at]] GOAL_NUMBER [[at] END_OF_TRACK | TRACK]',
   NULL, 0),
  ('GOAL', 'THEME', '', 4),
  ('LAST_SQUARE', 'GOAL', '(fact (ReachedEnd $GOAL))', 0),
  ('LAST_SQUARE', 'it/there | that SQUARE_NOUN', NULL, 1),
  ('REACH',
   '(reach/hit/gain/attain | enter | (get/got/arrive/land/come/stop/finish/make/move/bring/end/go/race/climb/rest)
      [PIECE | TURN_NOUN] [up] [EXACTLY] [to/at/on/onto/upon/in/into])', NULL, 0),
  ('PASS',
   '(pass/overshoot/overshot/exceed/overrun/cross | [go/goes/move/get/run/land/travel]
      past/beyond/over/further | go/goes/run off)', NULL, 0),
  ('NO_EXACT', '(REACH | to/on/at) or PASS', '(fact (MovePiecesFixedDistance RequireFullMove=0))', 0),
  ('EXACTLY',
   'exactly/precisely | (by/with/on) exact (number/count/roll/throw/spin/amount) [needed/required]',
   '(fact (MovePiecesFixedDistance RequireFullMove=1))', 0),
  ('OR_BEYOND',
   'or (PASS | more/higher/farther/above) [it] | or (go/goes/move/get) (past/beyond/over) [it]',
   '(fact (MovePiecesFixedDistance RequireFullMove=0))', 0),
  ('OR_BEYOND', 'or to (PASS | move past) it', '(fact (MovePiecesFixedDistance RequireFullMove=0))', 0),
  ('OR_BEYOND', 'or [to] GO (past/beyond/over) it', '(fact (MovePiecesFixedDistance RequireFullMove=0))', 0),
  ('FEAT',
   '[PIECE] (REACH | NO_EXACT | to/on/at) [EXACTLY] GOAL [OR_BEYOND | [which done/reached] EXACTLY] [first]',
   '(ReachedEnd $GOAL)', 1),
  ('FEAT', '@RACING (in/into) GOAL', '(ReachedEnd $GOAL)', 6),
  ('FEAT', '@RACING arrive | onto GOAL', '(ReachedEnd $GOAL)', 2),
  ('FEAT',
   '[PIECE] (finish/home/there | (get/arrive/land/reach) [EXACTLY] there/it [EXACTLY]) [first]',
   '(ReachedEnd)', 2),
  ('FEAT', '@RACING NO_EXACT it', '(ReachedEnd)', 1),
  ('EXACT_ROLL',
   'exact/precise/right/correct (number/count/roll/throw/spin/amount/score/landing/finish/total)
    | exactly right/correct (number/roll/throw)', NULL, 0),
  ('PIECES_NOUN',
   '=pieces/=pawns/=pegs/=tokens/=counters/=markers/=men/=marbles/=stones/=horses/=cars/=runners/=discs/
      =checkers/=chips/=meeples | UNKNOWN_PLURAL', '', 0),
  ('ALL_PIECES',
   '(all/every/each) [one] [PERSON] PIECE | all (them/yours) | (your/their/his/her) PIECES_NOUN | last PIECE',
   '', 0),
  ('ALL_PIECES', '[all] [PERSON] SEVERAL PIECE | all SEVERAL [them]', '(fact (GamePiece Count=$SEVERAL))', 0),
  ('ALL_PIECES', 'both [PIECE]', '(fact (GamePiece Count=2))', 0),
  ('ALL_PIECES', '(your/their/his/her | whole/entire) SET_OF', '', 0),
  ('ALL_HOME',
   '[safely] (home | (to/into/in/at/onto) (END_OF_TRACK | centre/center/middle | GOAL_NUMBER)) | off
      (BOARD_NOUN | TRACK_NOUN)
    | from one end BOARD_NOUN to other', '(drop $GOAL_NUMBER)', 2),
  ('ALL_HOME', '[safely] (to/into/in/inside/onto) LANE', '(fact (FinishLane Home=0))', 0),
  ('ALL_HOME', '@RACING [safely | back] (to/into/in) THEME', '', 6),
  ('BRING', 'get/bring/move/have/take/guide/race/land/put/place/steer/lead/advance/park/send/with', NULL, 0),
  ('FEAT',
   '@RACING [BRING] ALL_PIECES [[once | all the way] (around/round) [BOARD_NOUN | TRACK_NOUN] [once] and]
      ALL_HOME [first]
    | ALL_PIECES (reach/arrive/get/come) (ALL_HOME | END_OF_TRACK) [first] | (bear off | finish [with])
      ALL_PIECES', '(AllPiecesHome)', 0),
  ('FEAT', '@RACING fill [up] LANE [with ALL_PIECES]', '(AllPiecesHome) (fact (FinishLane Home=0))', 0),
  ('CLAUSE',
   '@RACING [RACER] (not/never) (PASS | (go/goes/move/advance) further than) (LAST_SQUARE | LANE)
    | [RACER] [MANAGES] ((move/go/get) (into/along/up/within) [or (into/along/up/within)] | enter) LANE
      [only] EXACTLY
    | (entry to | reaching/entering | to enter) (LAST_SQUARE | LANE) (need/require/take) EXACT_ROLL [from PERSON]
    | [RACER] [MANAGES] (need/require) [ROLL] EXACT_ROLL to (enter | (move/get) (into/along/within)) LANE
    | [RACER] (not/never) (make move | use ROLL_NOUN | move) [IF [it]] (take/carry) RACER (past/beyond)
      LAST_SQUARE', '(MovePiecesFixedDistance RequireFullMove=1)', 1),
  ('CLAUSE',
   '@RACING [WHO | it] [need/take/require | has/have to] EXACT_ROLL [needed/required] [TO_FINISH] [or [else]
      ON_OVERSHOOT]', '(MovePiecesFixedDistance RequireFullMove=1)', 1),
  ('IDLE_CLAUSE',
   '@RACING (others | other/remaining PERSON | rest) [often] (keep/continue/play | play/carry/go on) [play/
      playing] (for | to determine/decide) ORDINAL ([and] ORDINAL)* (place/position) [finishers]', '', 0),
  ('IDLE_CLAUSE',
   '@RACING ([IF] RACER [who] (home/=finished | (reach/arrive) [at] (home/finish/goal | END_OF_TRACK)) | =finished
      PIECE) [it/they] RETIRED ([and] [it/they] RETIRED)*', '', 0),
  ('RETIRED',
   '(not/never | no longer) (move [again | any more | further] [or HIT [back]] | HIT [back] [or move])
    | (not/never) (moved or HIT | HIT) again | (stay/remain) (there/put/home) | safe | out of play
    | take no further part | (move/go/goes) no (further/more)', '', 0),
  ('RETIRED', '(not/never) (moved or HIT | HIT) [back] | where it stay', '', 0),
  ('RETIRED', '(not/never) (touched/attacked/disturbed)', '', 0),
  ('RETIRED', 'out harm way', '', 0),
  ('TO_FINISH', '(to/for) (finish/win | REACH LAST_SQUARE | LAST_SQUARE | get there) | at end/finish', NULL, 0),
  ('CLAUSE',
   '@!GRID_PLAY [TO_FINISH] [RACER] [need/require | MANAGES] [ROLL | get/with] EXACT_ROLL [needed/required/necessary]
      [TO_FINISH]',
   '(MovePiecesFixedDistance RequireFullMove=1)', 0),
  ('CLAUSE',
   '@!GRID_PLAY [RACER] [MANAGES] REACH (EXACTLY [on/at] LAST_SQUARE | [LAST_SQUARE] EXACTLY)
    | LAST_SQUARE [MANAGES] (reached/hit/landed/attained/gained/entered) [on] EXACTLY
    | LAST_SQUARE need/require/take EXACT_ROLL', '(MovePiecesFixedDistance RequireFullMove=1)', 2),
  ('CLAUSE',
   '@!GRID_PLAY ([RACER] (not/no/never) (need/require/have) [to/for] | [RACER] need not | no) ([ROLL | get] EXACT_ROLL |
      (REACH | ROLL) [LAST_SQUARE] exactly [[on] LAST_SQUARE] | exact) [needed/required/necessary]
      [TO_FINISH]
    | EXACT_ROLL (not (needed/required/necessary) | unnecessary) [TO_FINISH]
    | with or without EXACT_ROLL | whether or not THE_ROLL exact
    | exact or not
    | not necessary to ([ROLL] EXACT_ROLL | REACH [LAST_SQUARE] exactly)
    | [ROLL_NOUN | number] (big/large/high) enough [get RACER there | do/does]
    | THE_ROLL (not need | need not | not have) [to] exact',
   '(MovePiecesFixedDistance RequireFullMove=0)', 0),
  ('CLAUSE',
   '@RACING NO_EXACT LAST_SQUARE (enough/sufficient/suffice/count)
    | LAST_SQUARE (need not | not (need/have) to) (reached/hit/landed) [on] exactly',
   '(MovePiecesFixedDistance RequireFullMove=0)', 0),
  ('CLAUSE',
   '@RACING [PIECE (home/finished/done/safe) IF [it]] (NO_EXACT | on or (beyond/past)) LAST_SQUARE',
   '(MovePiecesFixedDistance RequireFullMove=0)', 8),
  ('SURPLUS',
   '(extra/excess/surplus/remaining/leftover/spare/unused/left) [over] [STEPS |
      pips/spots/count/amount/number/moves/points/movement/part] [THE_ROLL]
    | remainder/rest/difference/overshoot [THE_ROLL] | (=points/pips/spots) (over | in excess)
    | what/whatever (left [over] | remain) | STEPS left over', NULL, 0),
  ('OVERSHOOT',
   '[IF | whoever] [RACER [who]] [ROLL] ((PASS [LAST_SQUARE]) | too (high/many/much/far/big/large) [number]
      | (more/higher) than [WHO] (need/required/necessary) [TO_FINISH])', NULL, 0),
  ('WANTED', '[THE_ROLL | WHO | distance | STEPS] (need/required/necessary/wanted/remain/left) [TO_FINISH]', '', 0),
  ('OVERSHOOT',
   '@RACING IF WHO ROLL (more/higher/over)
    | [IF | whoever] [WHO [who/whose]] (ROLL | THE_ROLL) ((more/higher/greater/larger) than | exceed | in excess)
      WANTED
    | [IF | whoever] WHO [who] ROLL (beyond/over/past) number [WANTED]', NULL, 1),
  ('OVERSHOOT',
   '[IF] [WHO [whose]] [ROLL] (THE_ROLL | move | DICE | it) [would] ((take/carry/move/send/put/bring/push)
      RACER ((past/beyond/over/off/further/above) [than] LAST_SQUARE | further/past/beyond | too far) | PASS
      [LAST_SQUARE] | too (high/big/large/much/many/great) [TO_FINISH] | (more/higher/larger/greater/bigger)
      than [THE_ROLL | WHO] (need/required/necessary/remaining/left) [TO_FINISH])', NULL, 0),
  ('OVERSHOOT',
   '(too high/big/large | larger/higher/bigger/excess/overshooting/oversized) (ROLL_NOUN | number)
    | [or] otherwise/else | if not
    | too high/big/large (ROLL_NOUN | number) [TO_FINISH]
    | [IF] [WHO] ROLL (bigger/larger/higher/greater) (number/total) than [WHO] need/required [TO_FINISH]
    | [on] overshoot
    | [IF] not enough STEPS [left/remain] [for THE_ROLL]
    | RACER [who] [REACH LAST_SQUARE] with (SURPLUS | moves/steps left [over]) [on REACH LAST_SQUARE]',
   NULL, 1),
  ('OVERSHOOT', 'IF too many (pips/spots | STEPS) (thrown/rolled) | ROLL_NOUN overshoot LAST_SQUARE', NULL, 1),
  ('OVERSHOOT',
   '@RACING IF [WHO] not (move/use) (full/whole/entire) (ROLL_NOUN | number/amount/distance/count) [SHOWN]', NULL, 2),
  ('STAYING',
   '(stay/remain/wait/stand) [put/still | where [RACER] | in place | on [same/current] SQUARE_NOUN]
    | (not/no/never) [get to] (move/advance/go) [PIECE] [at all]
    | (lose/forfeit/waste/miss/skip) (=turn/=go/=move/=throw/=roll/=spin)
    | [THE_ROLL | move/turn] (wasted/lost/forfeited/ignored/void/cancelled/discarded/disregarded)
    | no effect | not count/made/used/allowed/taken | nothing happen
    | leave RACER (where [RACER] | in place)', NULL, 0),
  ('TRY_AGAIN',
   'try [again] [on] next (turn/time/go/round) | [wait] (for/until) next (turn/go/time) | (that/this) turn/go
    | turn (end/pass/over) | play pass [on] | (PIECE | he/she/it) (remaining/staying) (where [RACER] | in place)',
   NULL, 0),
  ('TRY_AGAIN', 'but wait for next turn', NULL, 0),
  ('BOUNCING',
   '(bounce/rebound/reflect/reverse/bounced) [RACER] [back/backward/backwards]
    | (count/move/go/goes/walk/come/step/travel/continue/send/carry) [RACER] [SURPLUS] (back/backward/backwards)
    | SURPLUS (counted/moved/taken/walked) (back/backward/backwards) | turn round/around | retreat/recede
    | retrace steps | back down | back/backward/backwards', NULL, 0),
  ('BOUNCING', 'come back down', NULL, 0),
  ('BOUNCING', 'turn about and count SURPLUS (back/backward/backwards)', NULL, 0),
  ('BOUNCE_DETAIL',
   '(from/off) LAST_SQUARE | [by/for/with] [number/amount] SURPLUS | [by] that many/much
    | [by] as many STEPS as [RACER] (ROLL | went/go) (in excess | over | too many)
    | [by] as many [STEPS] as RACER exceed [it]
    | [by] (as many | however many | number/amount) [STEPS] [as] [RACER] (overshot/left/over/remain | went/go
      over/past) [over/by]
    | again', NULL, 0),
  ('BOUNCE_DETAIL',
   '(obeying/following) (direction/instruction) SQUARE_NOUN [at/on which | where] MOVER (stop/land/end)', NULL, 0),
  ('BOUNCE_DETAIL', 'one STEPS for each (point/pip/spot) left [over]', NULL, 0),
  ('ON_OVERSHOOT',
   '[MOVER] [MANAGES] STAYING ([and] [MOVER] (STAYING | TRY_AGAIN))*',
   '(MovePiecesFixedDistance RequireFullMove=1 Bounce=0)', 0),
  ('ON_OVERSHOOT',
   '[MOVER] [MANAGES] [GO [PIECE] [FORWARD] to LAST_SQUARE [and]] BOUNCING BOUNCE_DETAIL* [[and] BOUNCING
      BOUNCE_DETAIL*]', '(MovePiecesFixedDistance RequireFullMove=1 Bounce=1)', 0),
  ('ON_OVERSHOOT',
   '[RACER] (fine/allowed/ok/okay/enough/permitted | good enough | as good as REACH LAST_SQUARE | count [as]
      [finishing/win | REACH LAST_SQUARE] [too | as well] | (finish/win) [anyway/too | all same | as well] |
      (stop/end/finish) (on/at) LAST_SQUARE [and win] | not matter)
    | count as (home/finished/there)', '(MovePiecesFixedDistance RequireFullMove=0)', 0),
  ('CLAUSE', '@!GRID_PLAY OVERSHOOT [and/mean/make/= | result in] ON_OVERSHOOT | ON_OVERSHOOT OVERSHOOT', NULL, 1),
  ('CLAUSE',
   '@!GRID_PLAY SURPLUS (ignored/lost/wasted/discarded/disregarded) | [WHO] (may/can) (overshoot | PASS END_OF_TRACK)
    | even (OVERSHOOT | with (SURPLUS | (STEPS | pips/movement/moves) to spare))',
   '(MovePiecesFixedDistance RequireFullMove=0)', 2),
  ('TAIL', '@RACING even if [WHO] overshoot', '(fact (MovePiecesFixedDistance RequireFullMove=0))', 22),
  ('TAIL', '@RACING (=meaning | that is | i e) [WHO] (NO_EXACT LAST_SQUARE | REACH LAST_SQUARE OR_BEYOND)', NULL, 22),
  ('CLAUSE', '@!GRID_PLAY [RACER] not/never PASS [LAST_SQUARE]', '(MovePiecesFixedDistance RequireFullMove=1)', 1),
  ('CLAUSE', '@!GRID_PLAY THE_ROLL [MANAGES] exact', '(MovePiecesFixedDistance RequireFullMove=1)', 0),
  ('CLAUSE', '@RACING this must done EXACTLY | it [MANAGES] spot on', '(MovePiecesFixedDistance RequireFullMove=1)', 0),
  ('IDLE_CLAUSE', '@RACING last (them | one) is THEME | once (there/in) RACER RETIRED ([and] RETIRED)*', '', 0),
  ('CLAUSE',
   '@RACING [WHO] (need/require) EXACT_ROLL to win (on/at) GOAL [or [else] ON_OVERSHOOT]',
   '(MovePiecesFixedDistance RequireFullMove=1) (EndRule Result=win (ReachedEnd $GOAL))', 0),
  ('CLAUSE',
   '@RACING [RACER] (need/must/have) [to] (land/stop/finish) right on LAST_SQUARE',
   '(MovePiecesFixedDistance RequireFullMove=1)', 0),
  ('CLAUSE',
   '((THE_ROLL | it) [MANAGES] exact | [RACER] (need/require) EXACT_ROLL [TO_FINISH]) or [else] ON_OVERSHOOT',
   NULL, 0),
  ('CLAUSE',
   '@!GRID_PLAY SURPLUS [past/beyond LAST_SQUARE] (counted/moved/taken) back/backward/backwards BOUNCE_DETAIL*',
   '(MovePiecesFixedDistance RequireFullMove=1 Bounce=1)', 0),
  ('IDLE_CLAUSE',
   '(SQUARE_NOUN [where | on which] RACER (stop/land/end) [up] [on] | special SQUARE_NOUN | LINK ([and]
      LINK)*) ((usual/normal) effect | take effect | apply/count/work) [as usual/normal] [after (bounce/
      bouncing) [back] | on way back]', '(drop $LINK)', 0),

  -- The same, in looser words
  ('BOUNCE_WORD',
   'GLUE | SURPLUS | (move/count/go/goes/use/continue/carry/roll/throw/number/amount/many/much/reach/turn/
      around/round/then/off/again/pips/overshot/overshoot/over/beyond/past/total/finish/end/last/final/make/
      send)', '', 4),
  ('CLAUSE',
   '@RACING (OVERSHOOT | SURPLUS) (BOUNCE_WORD | to LAST_SQUARE)* (bounce/rebound/backward/backwards/reverse
      | count back) (BOUNCE_WORD | back/backward/backwards | (from/off) LAST_SQUARE)*',
   '(MovePiecesFixedDistance RequireFullMove=1 Bounce=1)', 6),
  ('FEAT',
   '@RACING ROLL_NOUN (take/carry/bring) RACER (to/onto) (or (beyond/past) GOAL | GOAL or (beyond/past/further/more))',
   '(ReachedEnd $GOAL) (fact (MovePiecesFixedDistance RequireFullMove=0))', 0),
  ('FEAT',
   '@RACING whose ALL_PIECES [all] ALL_HOME
    | (ALL_PIECES (REACH | NO_EXACT) | BRING ALL_PIECES (to | NO_EXACT)) LAST_SQUARE [OR_BEYOND | EXACTLY] [first]
    | whose (ALL_PIECES | PIECES_NOUN) [all/both] [first] (REACH | NO_EXACT) LAST_SQUARE [OR_BEYOND] [first]
    | (REACH | NO_EXACT) LAST_SQUARE with ALL_PIECES [first]', '(AllPiecesHome)', 0),
  ('TAIL', '@RACING before (OPPONENT | anyone else) [does]', '', 22),
  ('END_WORD',
   'GLUE | LANE | TRACK_NOUN | ROLL_NOUN | (go/goes/advance/carry/use/used/full/number/would/travel/
      continue)', '', 4),
  ('THE_END',
   '(end | last/final [SQUARE_NOUN | LANE SQUARE_NOUN | lane SQUARE_NOUN] | finish/goal/home)', '', 0),
  ('CLAUSE',
   '@RACING END_WORD* BARRING END_WORD* (past/beyond/overshoot | further than) THE_END END_WORD*
    | END_WORD* (past/beyond/overshoot) THE_END END_WORD* BARRING END_WORD*',
   '(MovePiecesFixedDistance RequireFullMove=1)', 6),
  ('OVERSHOOT',
   'with too (high/big/large) (ROLL_NOUN | number | TOTAL) | ROLL_NOUN (higher/larger/greater/bigger) than
      needed/required/necessary', NULL, 1),
  ('OVERSHOOT',
   '@RACING (ROLL_NOUN (bigger/larger/higher/greater) | (bigger/larger/higher/greater) ROLL_NOUN) than WANTED',
   NULL, 1),
  ('ON_OVERSHOOT', '(take/carry/bring) RACER to LAST_SQUARE', '(MovePiecesFixedDistance RequireFullMove=0)', 0),
  ('ON_OVERSHOOT',
   '[RACER] count as (arriving/reaching [it] | finishing)', '(MovePiecesFixedDistance RequireFullMove=0)', 0),
  ('ON_OVERSHOOT',
   '(fine/ok/allowed) and count as (arriving/finishing | REACH LAST_SQUARE)',
   '(MovePiecesFixedDistance RequireFullMove=0)', 0),
  ('ON_OVERSHOOT', '(fine/ok/allowed) and (win/count)', '(MovePiecesFixedDistance RequireFullMove=0)', 0),
  ('ON_OVERSHOOT', '[just] as good | will do | get RACER there', '(MovePiecesFixedDistance RequireFullMove=0)', 0),
  ('ON_OVERSHOOT',
   '[MOVER] (go/goes/return/move) [back] to where [RACER] [=started/=began [turn]]',
   '(MovePiecesFixedDistance RequireFullMove=1 Bounce=0)', 0),
  ('ON_OVERSHOOT',
   '[MOVER] ((go/goes/return/move) [back] to (start/beginning) | BOUNCING NUM STEPS)',
   '(refuse "that penalty for overshooting is not known")', 0),
  ('FEAT',
   '@RACING (your/their) last PIECE (enter/reach) LANE', '(AllPiecesHome) (fact (FinishLane Home=0))', 0),
  ('IDLE_CLAUSE',
   '@RACING SQUARE_NOUN WHO bounce [back] (to/onto) (count/apply) [as (normal/usual) [landing]]', '', 0),
  ('CLAUSE',
   '@LOOPING [RACER] (need/require) EXACT_ROLL to (move/advance) [there | (in/along/within) (it | LANE)]',
   '(MovePiecesFixedDistance RequireFullMove=1)', 0),
  ('CLAUSE',
   '@RACING END_WORD* [only | need/require] END_WORD* [THE_END END_WORD*] EXACT_ROLL (END_WORD | THE_END | ROLL |
      only/need/require/needed/reach/land/finish/within/along/inside/enter/win)*
    | END_WORD* THE_END (END_WORD | only/reach/land/need/require)* (EXACT_ROLL | exactly) END_WORD*',
   '(MovePiecesFixedDistance RequireFullMove=1)', 10),
  ('CLAUSE',
   '@RACING END_WORD* [only | need/require] END_WORD* exactly (END_WORD | ROLL | need/require)* (THE_END | reach/win)
      END_WORD*', '(MovePiecesFixedDistance RequireFullMove=1)', 11),
  ('CLAUSE',
   '@RACING [RACER] (REACH | NO_EXACT) LAST_SQUARE (home/finished | count as home) [and RETIRED]
    | RACER (REACH | NO_EXACT) LAST_SQUARE [(home/finished) and] ((taken/removed) (off/from) | leave) (BOARD_NOUN |
      TRACK_NOUN | play)', NULL, 2),
  ('CLAUSE',
   '@ROLLS_TO_MOVE WHOEVER (do so | manage it) WINS',
   '(EndRule (case (earlier GamePiece Count) none (ReachedEnd) 1 (ReachedEnd) (refuse
      "it does not say with how many pieces")) $WINS)', 0),
  ('CLAUSE',
   '@RACING [WHO] [who] first [CONTENDER] [to] FEAT (take/sweep) (pool/stakes/cup/trophy)',
   '(EndRule Result=win $FEAT)', 0),
  ('CLAUSE', '@RACING FEAT before (OPPONENT | anyone else) [does] (to | and [you]) WINS', '(EndRule $FEAT $WINS)', 0),
  ('CLAUSE', '@RACING [be] first of PLAYERS to FEAT', '(EndRule Result~win $FEAT)', 0),
  ('FEAT', '@RACING [PIECE] arrive [first]', '(ReachedEnd)', 2),
  ('FEAT', '@RACING past [winning] post', '(ReachedEnd) (fact (MovePiecesFixedDistance RequireFullMove=0))', 0),
  ('FEAT',
   '@RACING (get/go/move/travel/race/bring/take) [ONE_PIECE] from start to GOAL
    | BRING (one/any) PIECE ((to | NO_EXACT) GOAL | home) [first]', '(ReachedEnd $GOAL)', 0),
  ('FEAT', '@RACING [PIECE] (cross | over/across) (finish/finishing) line [first]', '(ReachedEnd)', 0),
  ('FEAT',
   '@RACING [BRING] ALL_PIECES (there/=finished/=arrived/=done | (on/at) GOAL)', '(AllPiecesHome) (drop $GOAL)', 0),
  ('FEAT',
   '[BRING] both [PIECE] (there/=finished/=arrived/=done/home | (on/at/to) GOAL)',
   '(AllPiecesHome) (fact (GamePiece Count=2)) (drop $GOAL)', 0),
  ('FEAT',
   '@RACING (end/finish) move exactly there', '(ReachedEnd) (fact (MovePiecesFixedDistance RequireFullMove=1))', 0),
  ('FEAT', '@RACING (in/into) it', '(ReachedEnd)', 6),
  ('CLAUSE',
   '@RACING (move | ROLL_NOUN) [that] (overshoot | PASS LAST_SQUARE) (illegal/forbidden | not allowed)',
   '(MovePiecesFixedDistance RequireFullMove=1 Bounce=0)', 0),
  ('IDLE_CLAUSE', '@RACING (PIECE | THEME) [at] home (safe | stay there)', '', 0);
