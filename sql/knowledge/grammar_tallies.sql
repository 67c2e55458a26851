-- The semantic grammar: points, and the throws and deeds that score them.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- Topics
  ('BOARDS',
   '(move/advance) [PIECE] [FORWARD] (that many | as many | by THE_ROLL | along) | =track/=squares/=spaces/=grid
    | (land/stop) on (square/space) | square/space NUM | NUM x/by NUM | NUM =columns | in a row (win/lose)',
   '(Line) (BoardFull) (PlacePiece Gravity=1) (FlipEnclosed) (Ranking Measure=pieces) (StepPiece)
     (PlaceShape) (LandedOn) (MovePiecesFixedDistance Distance=roll) (MovePiecesToMatch)', 0),
  ('SCORES',
   '=points/=pts | (NUM | a) =point | =score/=scores/=scored/=scoring
      | your/their/his/her/whose [own/running/previous/current/overall] total/tally
      | total of your/their/his/her (own | =rolls/=throws) | (add/adding) up your/their [own] =rolls/=throws | LUCK
    | (collect/gain/earn/win/lose) NUM TREASURE | NUM =lives/=rounds',
   '(AddScore) (SetScore) (Scores) (RollAgainOrHold) (HasCount Measure=score) (Ranking Measure=score)', 0),
  ('LUCK',
   '(turn/round) [''s] total | =banked/=banking/=unbanked | (or/and/to/may/can/then | WHO) =bank/=banks
      | =bank/=banks TURN_POINTS
    | ROLLS_AGAIN or/and [WHO] [CHOOSES] STOPS
    | STOPS [ANY [ANY [ANY [ANY [ANY [ANY]]]]]] or [CHOOSES] ROLLS_AGAIN | ROLL [DICE] AS_OFTEN
    | (keep/continue | carry/go on) [to] ROLL | or ROLL again | (push/press) luck | stop and score/bank
      | (choose/decide) to stop/hold',
   '(RollAgainOrHold) (AddScore Pending=1)', 0),
  ('SEVERAL_DICE', '(two/three/four/2/3/4/both/pair) [SIDES] =dice | (two/2/3) d DIGITS',
   '(Randomizer Count=2) (Randomizer Count=3) (Randomizer Count=4) (Randomizer Count=5) (Randomizer Count=6)', 0),
  ('PART', '@SCORES @!BOARDS DICE_CLAUSE', '(fact $DICE_CLAUSE)', 15),
  ('PART', '@SCORES SCORE_CLAUSE', '(fact $SCORE_CLAUSE)', 15),
  ('PART', '@LUCK @!BOARDS LUCK_CLAUSE', '(fact $LUCK_CLAUSE)', 15),

  -- Points, and where they are kept
  ('TREASURE', 'coin/gem/star/gold/chip/jewel/credit/ticket/=lives/=life | gold coin/piece', '', 0),
  ('POINTS', '[victory] point/pts/pt', '', 0),
  ('POINTS', '@!TAKING TREASURE', '', 1),
  ('ONES_OWN', 'your/their/his/her/my/our/own | his or her | [that] PERSON ''s | one ''s', '', 0),
  ('SCORE_STYLE',
   'overall/total/global/aggregate/cumulative/permanent/banked/grand/=game/main/final/whole/entire/personal/saved/
      accumulated/
      combined', '', 0),
  ('THE_SCORE',
   '[ONES_OWN] SCORE_STYLE* [running] (score | bank | scoreboard | score sheet/card/pad)
      | ONES_OWN SCORE_STYLE* [previous/existing] (total/tally | POINTS [total])
    | SCORE_STYLE+ (total/tally | POINTS)', '', 0),
  ('THE_SCORE', '@!LUCK ONES_OWN running/current total/tally/score/sum', '', 0),
  ('THIS_TURN',
   '(in/during/for/from/on/of | this/that) [current/same/whole] =turn/=round/=go [so far]
      | so far this/that =turn/=round/=go | during/in it', '', 0),
  ('GATHERED',
   '[WHO | your] (ROLL | score/earn/gain/collect/accumulate/gather/make/made/win/won/get/got/add/amass
      | built/build/rack/pile up) [so far]', '', 0),
  ('TURN_TOTAL',
   '[ONES_OWN] [current/running/accumulated] (=turn/=round/temporary/unbanked/pending/provisional) [''s]
      [running/accumulated]
      (total/score/tally/sum/=points/winnings/gains/=rolls) | subtotal/pot/kitty
    | [ONES_OWN] [running/accumulated/gained/earned] (total/score/tally/sum/=points) [GATHERED] THIS_TURN
    | (everything/what/whatever/anything | all) ([GATHERED] THIS_TURN | in [ONES_OWN] pot/kitty)
    | (total/sum) [all] [ONES_OWN | =turn ''s] (=rolls/=throws/=numbers) [GATHERED] [THIS_TURN] | (=points
      | everything/anything/what/whatever) [WHO] not [yet] banked/saved', '', 0),
  ('TURN_TOTAL', '@LUCK [ONES_OWN] (running/current) total/tally/sum', '', 0),
  ('TURN_POINTS',
   '[all] TURN_TOTAL | [all] [ONES_OWN] [accumulated] (=points/total/sum/winnings/=score) [GATHERED | so far]
    | (what/whatever/everything) (GATHERED | WHO has/have) | it/them [all] | lot', '', 0),

  -- Gaining and losing them
  ('NUMBER_THROWN',
   'THE_ROLL [in/as POINTS] | (that/this/so) many [POINTS] | as many POINTS as (SHOWN | THE_ROLL)
    | [number] POINTS (equal to THE_ROLL | SHOWN) | face [value] [SHOWN] | each/every (ROLL_NOUN
      | number/result/total/sum) [SHOWN]
    | what/whatever [number/total] ((WHO | your) (ROLL | get/got) | SHOWN)
      | [both/two] (=numbers/=faces/=values/=results) [SHOWN]
    | (total/sum) [both/two] (=numbers/=faces/=values) [SHOWN]
      | one POINTS (for/per) [each/every] pip/spot/dot', NULL, 0),
  ('BY_THROW', 'NUMBER_THROWN', 'Amount=roll', 0),
  ('BY_THROW',
   '(double/twice | two/2 times) (NUMBER_THROWN | POINTS | that/it) | NUMBER_THROWN (twice/doubled | times two/2)
      | double/twice',
   'Amount=roll Multiplier=2 Role=instead', 0),
  ('BY_THROW', 'triple/treble [NUMBER_THROWN | POINTS]', 'Amount=roll Multiplier=3 Role=instead', 0),
  ('BY_THROW', 'NUM times NUMBER_THROWN', 'Amount=roll Multiplier=$NUM Role=instead', 1),
  ('EXTRA', 'bonus/extra/additional/further/more', 'Role=besides', 0),
  ('FIXED_POINTS', '[only/flat/plus] [EXTRA] [of] NUM [EXTRA] [POINTS] [EXTRA]', 'Amount=$NUM', 0),
  ('FIXED_POINTS', '(a/an/another) [EXTRA] POINTS', 'Amount=1', 1),
  ('GAIN',
   'score/get/got/gain/earn/win/receive/collect/take/add/adding/record/bank/award/give/bring/pay/count/make/worth
      | pick/chalk/rack up | write/note/mark down', '', 0),
  ('TO_SCORE', '(to/onto/on/into/in/toward/towards) THE_SCORE', NULL, 0),
  ('TO_SCORE', '(to/onto/on/into/in/toward/towards) TURN_TOTAL', 'Pending=1', 0),
  ('IN_WHAT_ROLE',
   'instead [of (NUMBER_THROWN | NUM | that/it)] | rather than (NUMBER_THROWN | NUM) | in place of NUMBER_THROWN',
   'Role=instead', 0),
  ('IN_WHAT_ROLE',
   'as well | too | on top [of (that/it | NUMBER_THROWN)] | in addition [to (that/it | NUMBER_THROWN)] | as bonus
      | besides',
   'Role=besides', 0),
  ('GAINING',
   '[IN_WHAT_ROLE] GAIN [to] [you/them/him/her | PERSON] (BY_THROW
      | FIXED_POINTS) [each/apiece] [TO_SCORE] [IN_WHAT_ROLE]
    | (BY_THROW | FIXED_POINTS) (=added/=scored/=awarded/go/goes/count) [TO_SCORE] [IN_WHAT_ROLE]
    | THE_SCORE (go/goes up | increase/rise/grow) by (BY_THROW | FIXED_POINTS)', NULL, 0),
  ('GAINING',
   '(add/score/adding) (it/them/that/=dice) [up] [TO_SCORE] | [it/they/that/which] [get] (=added/go/goes) TO_SCORE',
   'Amount=roll', 1),
  ('GAINING', 'build [up] TURN_TOTAL', 'Amount=roll Pending=1', 1),
  ('GAINING', '(count/add/adding) TO_SCORE', 'Amount=roll', 1),
  ('GAINING', '(count as | worth) (NUM [POINTS] | [its] face value)', 'Amount~roll Amount=$NUM Role=instead', 0),
  ('GAINING',
   '[NUMBER_THROWN | POINTS | it] =doubled | double (NUMBER_THROWN | POINTS | it)',
   'Amount=roll Multiplier=2 Role=instead', 0),
  ('LOSE', 'lose/lost/subtract/deduct/forfeit/pay/drop/cost/minus/remove | take away/off | give up/back', '', 0),
  ('FROM_SCORE', '(from/off) THE_SCORE', '', 0),
  ('GAINING',
   'LOSE [you/them] NUM [POINTS] [FROM_SCORE] [IN_WHAT_ROLE] | take NUM [POINTS] [away] FROM_SCORE [IN_WHAT_ROLE]
    | NUM POINTS (deducted/subtracted/lost/off/penalty) [FROM_SCORE] | THE_SCORE (go/goes down
      | drop/fall/decrease) by NUM
    | GAIN minus NUM [POINTS]', 'Amount=(difference 0 $NUM)', 0),
  ('GAINING', 'LOSE [you/them] a POINTS [FROM_SCORE] [IN_WHAT_ROLE]', 'Amount=-1', 0),
  ('GAINING',
   '(LOSE | take) (NUMBER_THROWN | it/that) [away] FROM_SCORE [IN_WHAT_ROLE] | LOSE NUMBER_THROWN [IN_WHAT_ROLE]
    | (NUMBER_THROWN | it) (=subtracted/=deducted) [FROM_SCORE] [IN_WHAT_ROLE]', 'Amount=roll Multiplier=-1', 1),
  ('GAINING',
   '([each/every/all] OPPONENT GAIN | give [each/every] OPPONENT) (BY_THROW | FIXED_POINTS) [IN_WHAT_ROLE]',
   'Opponents=1', 0),

  -- What a throw can bring about
  ('NO_POINTS',
   '[GAIN [you/them]] (nothing | no POINTS | zero/=0/nil [POINTS]) [at all] [THIS_TURN
      | =added/=scored/=awarded/=gained/=earned] | bank nothing | (not/never) score [anything | POINTS] [THIS_TURN]
    | without (scoring [anything] | POINTS | gaining anything) | empty handed | for nothing | not count | worthless
      | no score [THIS_TURN]
    | (lose/losing/lost/forfeit/wipe/erase/cancel/discard/cost/clear/void | throw away
      | give up) [out] [you/them] [all] TURN_TOTAL
    | [all] TURN_TOTAL (lost/forfeited/gone/wiped/erased/cancelled/canceled/scrapped/dropped/voided/discarded/void/
      vanish/disappear/cleared/zero/=0
      [out/away]
        | (reset/go/goes/drop/return/become/set) [back] [to] zero/=0/nothing | reset)', '', 0),
  ('NO_POINTS', '(set/reset/send/drop/reduce) TURN_TOTAL [back] to zero/=0/nothing | reset TURN_TOTAL', '', 0),
  ('NO_POINTS',
   '@LUCK (lose/lost/forfeit/wipe) [out] (them [all] | those =points | it | [all] accumulated =points)
      | [go/goes] bust | pig out', '', 0),
  ('TURN_ENDS',
   '[ONES_OWN] =turn/=go (come to end | at end | end/over/finish/stop/done/pass) [AT_ONCE] [too | as well]
      | (end/finish/stop) [ONES_OWN] =turn/=go | =ends it

    | (play | DIE_NOUN | =turn) (pass/go/goes/move) [on] [to (next/other PERSON | OPPONENT | left)]
    | (pass/hand) (DIE_NOUN | =turn | play) [on/over] [to (next/other PERSON | OPPONENT | left)]
    | [it become] (next/other PERSON | OPPONENT) (=turn/go/goes/play/roll | take over)', NULL, 0),
  ('WIPED',
   '(lose/lost/forfeit/wipe/erase/reset/clear/cost) [out] [you/them] [all] ([ONES_OWN] SCORE_STYLE+
      (score/total/=points) | all ONES_OWN score | ONES_OWN bank
      | (everything | all [ONES_OWN] =points) [WHO] banked) [to zero/=0] [too | as well]
    | THE_SCORE (wiped/erased/lost/reset/cleared) [out] [too | as well]
    | (start/begin) (again/over) (from/at) zero/=0', '', 0),
  ('WIPED',
   'THE_SCORE (reset/go/goes/drop/fall/return/become/set/wiped) [all the way] [back] [down] [to] NUM [POINTS]
    | (reset/set/send/drop/knock/take/put) (THE_SCORE | you/them) [back] [down] to NUM [POINTS]
    | (go/goes/drop/fall/return) back [down] to NUM [POINTS] | back to NUM [POINTS]', 'Score=$NUM', 0),
  ('WIPED',
   '@!LUCK (lose/lost/wipe/reset) [out] (all [ONES_OWN] POINTS [GATHERED | so far] | everything | THE_SCORE)', '', 0),
  ('OUTCOME', 'GAINING', '(AddScore Role~unsaid $GAINING)', 1),
  ('OUTCOME', 'NO_POINTS', '(EndTurn Forfeit=1)', 0),
  ('OUTCOME', 'TURN_ENDS', '(EndTurn)', 0),
  ('OUTCOME',
   '@LUCK (lose/forfeit) [rest] [ONES_OWN] =turn/=go | (must | have/has to) stop | stop ROLL', '(EndTurn)', 0),
  ('OUTCOME', 'WIPED', '(SetScore $WIPED)', 0),
  ('OUTCOME', '@LUCK (lose/lost) (all [ONES_OWN] =points | everything | ONES_OWN =points/=score)',
   '(refuse "it does not say whether the points of the turn are lost, or the whole score")', 2),
  ('OUTCOME',
   '@!LUCK (lose/forfeit) ONES_OWN =turn/=go', '(refuse "it does not say whether this turn is lost, or the next")', 0),
  ('OUTCOME', '@!LUCK EFFECT', NULL, 1),
  ('OUTCOME', '@LUCK (miss/skip/lose) next =turn/=go', '(MissTurn)', 0),
  ('MISHAP',
   '(UNKNOWN+ [THEME] | WHO UNKNOWN+ | (bad/tough/hard) luck | unlucky/oops/ouch | too bad) :/-/,/and', '', 4),
  ('OUTCOMES',
   '[however/though] [MISHAP] [and/mean/=
      | result in] [THROWER] [MANAGES] OUTCOME ([and/with/so/but] [THROWER] [MANAGES] OUTCOME)*', NULL, 0),
  -- Narrower than WHO: in "and a one ends your turn", "one" begins another rule.
  ('THROWER', 'you/they/he/she/we/i/it/roller/thrower | he or she | [current/active] PERSON', '', 0),

  -- Throws
  ('FACE', 'NUM [s | ''s]', '$NUM', 0),
  ('FACE', '=ones', '1', 0),
  ('FACES_LISTED', 'FACE ((,/or | , or | and) FACE)* | [from] NUM_RANGE', NULL, 0),
  ('FACES_LISTED', 'between NUM1 and NUM2', '(range $NUM1 $NUM2)', 0),
  ('PARITY', 'even/odd', 'Parity=$word', 0),
  ('BOUND', 'NUM or more/higher/above/over/better/greater | at least NUM', 'AtLeast=$NUM', 0),
  ('BOUND', '(more/higher/greater than | over/above) NUM', 'AtLeast=(sum $NUM 1)', 0),
  ('BOUND', 'NUM or less/lower/below/under/fewer | at most NUM', 'AtMost=$NUM', 0),
  ('BOUND', '(less/lower/fewer than | under/below) NUM', 'AtMost=(difference $NUM 1)', 0),
  ('TOTAL_THROWN', 'FACES_LISTED', '(NumberIs requires=roll Values=$FACES_LISTED)', 0),
  ('TOTAL_THROWN',
   'PARITY [number/total/sum/result/roll] | [number/total] BOUND', '(NumberWithin requires=roll $PARITY $BOUND)', 0),
  ('THROW', '@!SEVERAL_DICE [number] TOTAL_THROWN', NULL, 0),
  ('THROW', '@SCORES @SEVERAL_DICE (total/sum) TOTAL_THROWN | TOTAL_THROWN (in total/all | total)', NULL, 0),
  ('THROW', '@SCORES @SEVERAL_DICE HIGH_TOTAL ((,/or | , or) FACE)* | FACE or HIGH_TOTAL',
   '(NumberIs requires=roll Values=(all $HIGH_TOTAL $FACE))', 0),
  ('THROW',
   '@SCORES @SEVERAL_DICE PARITY [number/total/sum] | BOUND', '(NumberWithin requires=roll $PARITY $BOUND)', 0),
  ('HIGH_TOTAL', '7/seven', '7', 0), ('HIGH_TOTAL', '8/eight', '8', 0), ('HIGH_TOTAL', '9/nine', '9', 0),
  ('HIGH_TOTAL', '10/ten', '10', 0), ('HIGH_TOTAL', '11/eleven', '11', 0), ('HIGH_TOTAL', '12/twelve', '12', 0),
  ('THROW', '@SCORES @SEVERAL_DICE [single] =1/=one', '(DieShows requires=roll Values=1)', 0),
  ('THROW',
   '@SCORES @SEVERAL_DICE FACE',
   '(either (DieShows requires=roll Values=$FACE) (NumberIs requires=roll Values=$FACE))', 3),
  ('THROW',
   '[at least one] FACE on (either/any/one) [DIE_NOUN | them] | at least one FACE',
   '(DieShows requires=roll Values=$FACE)', 0),
  ('THROW', '(exactly/only/just one | single) FACE', '(DieShows requires=roll Values=$FACE Exact=1)', 0),
  ('THROW', '(two/double/pair) FACE | FACE on both [=dice]', '(DieShows requires=roll Values=$FACE Count=2)', 0),
  ('THROW', 'snake eyes', '(DieShows requires=roll Values=1 Count=2)', 0),
  ('THROW', '[other] DOUBLES', NULL, 0),
  ('SHOWS', 'show/is/are/''s/roll/read/give | (come/came/turn) up [as/with] | (land/stop) on', '', 0),
  ('THROWS', 'ROLL | get/got/hit', '', 0),
  ('THROWN',
   '[WHO [who]] THROWS THROW | (DIE_NOUN | it | ROLL_NOUN | result/number) [SHOWN] SHOWS THROW
      | THROW (=rolled/=thrown | come/turn up | appear/show)
    | ([ONES_OWN] total/sum [DICE] [come to | equal] | (DICE | they) (total/sum | add up) [to]) TOTAL_THROWN', NULL, 0),
  ('THROWN',
   '(either/any/one/a | at least one) [two] (DIE_NOUN | them) SHOWS FACE', '(DieShows requires=roll Values=$FACE)', 0),
  ('THROWN',
   'FACE (=rolled/=thrown | come/turn up | appear/show) on (either/any/one) [DIE_NOUN | them]',
   '(DieShows requires=roll Values=$FACE)', 0),
  ('THROWN',
   '(exactly/only/just) one [DIE_NOUN | them] SHOWS FACE', '(DieShows requires=roll Values=$FACE Exact=1)', 0),
  ('THROWN',
   '([they] both [=dice | them] | two =dice | =dice both) [SHOWS] FACE',
   '(DieShows requires=roll Values=$FACE Count=2)', 0),
  ('THROWN',
   '(both/two =dice | =dice | they) (match | [SHOWS] same [number/face/value] | equal)',
   '(RolledDoubles requires=roll)', 0),
  ('NOT_THROWN',
   '[WHO] (not THROWS | THROWS (anything | any [other] number) (but/except | other than) | avoid) THROW
    | (DIE_NOUN | it | ROLL_NOUN | result/number) not [SHOWS] THROW | no THROW [=rolled/=thrown | come up]', NULL, 0),
  ('NOT_THROWN', '(neither [DIE_NOUN | them] | no DIE_NOUN) SHOWS FACE', '(DieShows requires=roll Values=$FACE)', 0),
  ('ON_THROW',
   '[IF [ever | at any point/time] | whoever/anyone | on/after/for] THROWN
    | [on/after/with/for | IF] [each/every/any] [ROLL_NOUN] THROW [ROLL_NOUN | WHO ROLL]', NULL, 0),
  ('WHILE_NOT',
   '(IF | as/so long as | provided/while) NOT_THROWN | unless THROWN
      | [on/for/after] ((any/each/every) [other] number/roll/throw | anything) (but/except
      | other than) THROW', NULL, 0),
  ('ON_THROW',
   '@LUCK IF THROWN (before [WHO] [CHOOSES] STOPS | at any time/point [THIS_TURN] | THIS_TURN | first
      | while ROLL)', NULL, 0),
  ('ON_THROW', 'WHILE_NOT', '(Not $WHILE_NOT)', 0),
  ('ON_THROW', '@!SEVERAL_DICE result THROW', NULL, 0),
  ('OTHERWISE',
   '[or] otherwise/else | if not | [on/for/with | IF [WHO] THROWS | IF [it | DICE] SHOWS | THROWS]
      ([any/every/all] other (ROLL_NOUN | number/result/value/face/total/outcome/combination)
      | anything/everything/something else) [SHOWN]', '', 0),

  -- Scoring
  ('DICE_CLAUSE',
   'ON_THROW OUTCOMES | OUTCOMES ON_THROW', '(ConditionalAction $ON_THROW (ActionSequence $OUTCOMES))', 1),
  ('DICE_CLAUSE', 'ON_THROW [:/=] NUM POINTS | NUM POINTS (for/per/on) ON_THROW',
   '(ConditionalAction $ON_THROW (ActionSequence (AddScore Role~unsaid Amount=$NUM)))', 2),
  ('DICE_CLAUSE',
   'except [that] ON_THROW [WHO] GAINING',
   '(ConditionalAction $ON_THROW (ActionSequence (AddScore Role=instead $GAINING)))', 0),
  ('DICE_CLAUSE',
   'except (that ON_THROW | ON_THROW (which | in which case)) OUTCOMES',
   '(ConditionalAction $ON_THROW (ActionSequence $OUTCOMES))', 1),
  ('DICE_CLAUSE',
   '@!LUCK ON_THROW (nothing happen | no effect/change)',
   '(ConditionalAction $ON_THROW (ActionSequence (EndTurn)))', 0),
  ('DICE_CLAUSE',
   'bar [DIE_NOUN] (ROLL_NOUN | number/result/total/face | DIE_NOUN) bar (result/effect/outcome/score
      | POINTS)', '', 0),
  ('DICE_CLAUSE',
   'bar THROW bar NUM [POINTS]', '(ConditionalAction $THROW (ActionSequence (AddScore Role~unsaid Amount=$NUM)))', 0),
  ('DICE_CLAUSE', '(add/score) PARITY (=numbers/=rolls) [TO_SCORE]',
   '(ConditionalAction (NumberWithin requires=roll $PARITY) (ActionSequence (AddScore Role~unsaid Amount=roll
      $TO_SCORE)))', 0),
  ('DICE_CLAUSE', 'LOSE PARITY (=numbers/=rolls) [FROM_SCORE]',
   '(ConditionalAction (NumberWithin requires=roll $PARITY) (ActionSequence (AddScore Role~unsaid Amount=roll
      Multiplier=-1)))', 0),
  ('DICE_CLAUSE',
   '[ACTOR] ROLLING and (note/find/count/read/record | write down | work out | look at) NUMBER_THROWN', NULL, 0),
  ('DICE_CLAUSE', '[WHO] [keep] (add/adding/total) up [all] ONES_OWN (=points/=scores) [as WHO go]', '', 0),
  ('DICE_CLAUSE',
   '[WHO] [keep] (add/adding/total/sum) [up] [all] ONES_OWN (=rolls/=throws)', '(AddScore Role~usual Amount=roll)', 0),
  ('DICE_CLAUSE',
   'only PARITY (=numbers/=rolls) score/count',
   '(ConditionalAction (Not (NumberWithin requires=roll $PARITY)) (ActionSequence (EndTurn Forfeit=1)))', 0),
  ('DICE_CLAUSE', '[ACTOR] ROLLING to (GAIN | grab/find/dig/gather/hunt | try for) [for] (POINTS | UNKNOWN)', NULL, 1),
  ('DICE_CLAUSE',
   '[WHO | each] keep [running/own] (total/sum/tally) ONES_OWN =rolls/=throws/=numbers',
   '(AddScore Role~usual Amount=roll)', 0),
  ('DICE_CLAUSE',
   'or BY_THROW ON_THROW', '(ConditionalAction $ON_THROW (ActionSequence (AddScore Role=instead $BY_THROW)))', 0),
  ('DICE_CLAUSE',
   'or NUM POINTS ON_THROW', '(ConditionalAction $ON_THROW (ActionSequence (AddScore Role=instead Amount=$NUM)))', 0),
  ('DICE_CLAUSE', '(PLAYERS | WHO) play CAPITALISED+', '', 3),
  ('DICE_CLAUSE',
   'unless THROWN (in which case | when/then/:/-) OUTCOMES',
   '(ConditionalAction $THROWN (ActionSequence $OUTCOMES))', 0),
  ('DICE_CLAUSE',
   '@!HEAPS [ACTOR] [ROLLING [EACH_TURN] [and/to] [WHO] [add them [up] and]] THROW_GAINING [EACH_TURN]',
   '(AddScore Role~usual $THROW_GAINING)', 0),
  ('DICE_CLAUSE', '@!HEAPS SCORING_PHRASE* THROW_GAINING SCORING_PHRASE*', '(AddScore Role~usual $THROW_GAINING)', 8),
  ('DICE_CLAUSE',
   '@!LUCK [ACTOR] ROLLING [and] THROW_GAINING [and] then [WHO] ROLLING [[and] THROW_GAINING]',
   '(refuse "a turn of two throws is not known")', 0),
  ('SCORING_PHRASE',
   'WHO | ACTOR | ROLLING | ROLL once | EACH_TURN | IN_TURN | TAKE_TURNS | TO_SCORE | THIS_TURN | THROW_GAINING
      | (note/count/read/record | write down | add up) NUMBER_THROWN
    | add them up | and/to/each/once | as POINTS | so far | (pass/hand) DIE_NOUN [on]', NULL, 2),
  ('THROW_GAINING',
   'GAIN [you/them] NUMBER_THROWN [TO_SCORE] | NUMBER_THROWN [get] (=added/=scored/go/goes/count) [TO_SCORE | as POINTS]
    | (add/score/adding) (it/them/that | [both] =dice) [up] TO_SCORE | score it/them/that
      | (it/they/which) [get] (=added/go/goes) TO_SCORE
    | THE_SCORE (go/goes up | increase/rise/grow) by NUMBER_THROWN | ([ONES_OWN] score [THIS_TURN]) is NUMBER_THROWN
    | NUMBER_THROWN add [up] TO_SCORE | (each/every ROLL_NOUN | NUMBER_THROWN) (worth/score/earn) (NUMBER_THROWN
      | POINTS)',
   'Amount=roll', 0),
  ('THROW_GAINING', 'GAIN (double/twice) NUMBER_THROWN [TO_SCORE]', 'Amount=roll Multiplier=2', 0),
  ('THROW_GAINING',
   '(LOSE | take) (NUMBER_THROWN | it/that) [away] FROM_SCORE | LOSE that many POINTS
      | NUMBER_THROWN =subtracted/=deducted FROM_SCORE',
   'Amount=roll Multiplier=-1', 0),
  ('DICE_CLAUSE',
   'OTHERWISE [WHO | it] (THROW_GAINING | GAINING) [and [ONES_OWN] =turn continue]',
   '(AddScore Role=otherwise $THROW_GAINING $GAINING)', 0),
  ('DICE_CLAUSE',
   '@!LUCK OTHERWISE [WHO | it] (NO_POINTS | nothing happen | no effect) | (nothing | no POINTS) OTHERWISE', '', 0),
  ('DICE_CLAUSE',
   '[WHO] [each] keep (running/own | track) [ONES_OWN] (total/score/tally | POINTS) | [WHO] keep score
      | =scores (carry over | add up | accumulate)
    | POINTS (add up | accumulate) [from turn to turn | over/across =turns/=rounds]', '', 1),
  ('SCORE_CLAUSE',
   '[WHO | PLAYERS] [need/use/have] [something | way | paper [and pencil/pen]
      | pencil/pen and paper] (to/for) (keep/record) score
    | score sheet/pad/card | scorepad/scoresheet/scorecard', '', 0),
  ('TRIGGER', '@SCORES @BOARDS (each/every) ROLLED WHO ROLL', NULL, 0),
  ('EFFECT', '@SCORES @BOARDS GAINING', '(AddScore Role~unsaid $GAINING)', 1),
  ('EFFECT', '@SCORES @BOARDS (hold/contain/has) NUM POINTS | NUM POINTS', '(AddScore Role~unsaid Amount=$NUM)', 3),
  ('EFFECT',
   '@SCORES @BOARDS (lose/wipe) [out] all [ONES_OWN] POINTS | THE_SCORE (reset/go/goes/drop) [back] to zero/=0',
   '(SetScore)', 0),
  ('SCORE_CLAUSE',
   '@SCORES @BOARDS [WHO | WHOEVER] first [PERSON | one] [to] (finish/home | (REACH
      | PASS) END_OF_TRACK) [first] [also] GAINING
    | WHOEVER (finish | REACH END_OF_TRACK) first GAINING',
   '(ConditionalAction (AllOf (LandedOn name=finish) (Not (ForOpponent (ReachedEnd)))) (ActionSequence (AddScore
      Role~besides $GAINING)))', 0),
  ('EACH_WON', '(each/every/per) (captured [enemy] PIECE | [enemy] PIECE [WHO] capture | capture)', 'Per=captured', 0),
  ('EACH_WON', '@HEAPS (each/every/per) ITEMS [[WHO] TAKE]', 'Per=taken', 1),
  ('SCORE_CLAUSE', '[WHO] GAIN FIXED_POINTS [for] EACH_WON | [for] EACH_WON [WHO] GAIN [you/them] FIXED_POINTS',
   '(Choice (ActionSequence (AddScore Role~besides $FIXED_POINTS $EACH_WON)))', 0),
  ('SCORE_CLAUSE', '@HEAPS (WHOEVER TAKE | TAKE) LAST_ITEM GAIN [you] FIXED_POINTS',
   '(Choice (ActionSequence (ConditionalAction (TookLast) (ActionSequence (AddScore Role~besides $FIXED_POINTS)))))',
      0),

  -- Where scores start, and their bounds
  ('SCORE_CLAUSE',
   '(WHO | PLAYERS) [all/both/each] ((start/begin) [off/out] (with/on/at/from)
      | has/have/get) ([THE_SCORE] NUM POINTS | THE_SCORE NUM) [each]
    | [all/each/every] [WHO] THE_SCORE (start/begin) [off/out] (at/from/on) NUM
      | (start/begin) (with/on/at) (NUM POINTS | THE_SCORE NUM) [each]',
   '(Scores Start=$NUM)', 1),
  ('DICE_CLAUSE',
   '@!HEAPS [WHO | PLAYERS] [all/both/each] (start/begin) [off/out] (with/on/at/from) NUM', '(Scores Start=$NUM)', 0),
  ('SCORE_CLAUSE', '(WHO | PLAYERS) [all/both/each] (start/begin) with (no POINTS | nothing)', '(Scores Start=0)', 0),
  ('SCORE_CLAUSE',
   '[WHO | THE_SCORE] (not/never/no) [go/goes/drop/fall/get] (below/under zero/=0 | negative [THE_SCORE]
      | less/lower than zero/=0)
    | [down] to minimum zero/=0', '(Scores StopAtZero=1)', 0),
  ('SCORE_CLAUSE',
   '(WHO | THE_SCORE) [even] [go/goes/drop/fall/become] (below zero/=0 | negative)
      | negative THE_SCORE allowed/possible/fine',
   '(Scores StopAtZero=0)', 0),
  ('TOO_HIGH',
   '[IF] ((NUMBER_THROWN | it | POINTS) (take/put/push/bring/carry/send) (THE_SCORE | you/them) (over/past/above/beyond)
      | (WHO | THE_SCORE) ([go/goes] (over/past/above/beyond) | exceed/pass/overshoot)) NUM [POINTS]', '$NUM', 0),
  ('NOT_COUNTED',
   '[it | NUMBER_THROWN | POINTS] (not (count/added/scored) | ignored/wasted/discarded/void)
      | [WHO] (score/add/get nothing | ignore it | not add/score [it])
    | (THE_SCORE | WHO | it) (stay/remain) (same/unchanged | where it/you/they | as it) | THE_SCORE not change', '', 0),
  ('DICE_CLAUSE', '@!HEAPS TOO_HIGH NOT_COUNTED ([and] NOT_COUNTED)* [THIS_TURN]', '(Scores Limit=$TOO_HIGH)', 0),
  ('DICE_CLAUSE', '@!HEAPS TOO_HIGH [WHO | it] WIPED',
   '(ConditionalAction (HasCount Measure=score AtLeast=(sum $TOO_HIGH 1)) (ActionSequence (SetScore $WIPED)))', 0),

  -- Signs of a rule, in a sentence that does not parse
  ('VETO', '@SCORES @!HEAPS common score/total', NULL, 0),
  ('ABOUT_PLAY', '@SCORES bank/hold/stop/bust/target/add/zero/reset/gain/earn/penalty/limit/times | TREASURE', NULL, 0),
  ('CHANGES_PLAY',
   '@SCORES @!BOARDS (GAIN | LOSE) [you/them] NUM | ROLL DICE | (on/during) your/their/each =turn | as often
      | winner (of/is) | (each/every) =round | ROLL best/better | (best/better/greatest) (ROLL_NOUN
      | score/total/number) | score/total/=points (win/lose) | IF WHO (STOPS | score) | (may/can/not/never) (STOPS
      | score) | worth NUM | (last/final/more) =turn/=round', NULL, 0),

  -- Short answers
  ('ANSWER_POINTS', '@SCORES NUMBER_THROWN', 'Amount=roll', 0),
  ('ANSWER_SCORING',
   '@SCORES [by] [ROLLING and] THROW_GAINING | NUMBER_THROWN',
   '(fact (AddScore Role~usual Amount~roll $THROW_GAINING))', 0),
  ('ANSWER_BANKING', '@SCORES YES | IF WHO [CHOOSES] STOPS', '(fact (RollAgainOrHold Banks=1))', 0),
  ('ANSWER_BUST', '@SCORES ON_THROW', '(fact (ConditionalAction $ON_THROW (ActionSequence (EndTurn Forfeit=1))))', 0),
  ('ANSWER_BONUS', '@SCORES [they come] IN_WHAT_ROLE [usual POINTS | them] | EXTRA', NULL, 0),
  ('ANSWER_SCORE_USE', '@SCORES BEST', '(fact (Ranking $BEST))', 0),
  ('ANSWER_SCORE_USE', '@SCORES [WHOEVER] SCORE_FEAT', '(fact (EndRule Result=win $SCORE_FEAT))', 0),
  ('ANSWER_RANKING', '@SCORES BEST', '(fact (Ranking $BEST))', 0),
  ('ANSWER_RANKING', '@HEAPS BEST', '(fact (Ranking $BEST))', 0),
  ('ANSWER_WIN', '@SCORES [by] [having] BEST', '(fact (Ranking $BEST))', 0),
  ('ANSWER_GAME_END', '@SCORES AFTER_ROUNDS', NULL, 0),
  ('ANSWER_GAME_END',
   '@SCORES [IF] (ALL_FINISH | DEED) | at AT_LEAST_MARK_REACHED',
   '(fact (EndRule $ALL_FINISH $DEED $AT_LEAST_MARK_REACHED))', 0),
  ('AT_LEAST_MARK_REACHED', 'AT_LEAST_MARK', '(HasCount Measure=score AtLeast=$AT_LEAST_MARK)', 0),
  ('ANSWER_TARGET', '@SCORES @!HEAPS AT_LEAST_MARK', 'AtLeast=$AT_LEAST_MARK', 0),
  ('ANSWER_SCORE_OVERSHOOT',
   '@SCORES [they] (NOT_COUNTED | not count)', '(fact (Scores Limit=(earlier HasCount AtMost)))', 0),
  ('ANSWER_SCORE_OVERSHOOT',
   '@SCORES [WHO] LOSES',
   '(fact (EndRule $LOSES (HasCount Measure=score AtLeast=(sum (earlier HasCount AtMost) 1))))', 0),
  ('SCORE_CLAUSE',
   '(WHO | PLAYERS | both) [all/both/each] (start/begin) with (nothing | no POINTS | zero/=0 [POINTS]) (banked | in
      bank)', '(Scores Start=0)', 0),
  ('SCORE_CLAUSE',
   '(WHO | PLAYERS) [each] (has/have/keep) [THING] score [which] (start/begin) (at/from/on) NUM',
   '(Scores Start=$NUM)', 1);
