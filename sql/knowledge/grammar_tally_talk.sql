-- The semantic grammar: heaps and scores as people put them in conversation, and changes to them.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- Setting out the heaps
  ('HEAPS',
   'NUM HEAP_NOUNS (of | with | each with/of) NUM ITEMS | HEAP_NOUN with NUM ITEMS in/on it
    | pot/jar/bowl/basket/plate/tin (hold/contain/has | start with) NUM ITEMS | NUM HEAP_NOUNS of ITEMS NUM ,
      | NUM KNOWN_ITEM (lie/lying | on table) | PLAYERS share NUM KNOWN_ITEM | (in/into) pile/heap', NULL, 0),
  ('HEAP_SET', 'THE_HEAP with NUM ITEMS on it', 'Count=1 Several=0 Sizes=$NUM', 1),
  ('HEAP_SET', '[NUM] HEAP_NOUNS [of ITEMS] HEAP_SIZES (high/tall/long/deep)',
   'Count=$NUM Count=(count $HEAP_SIZES) Several=1 Sizes=$HEAP_SIZES', 0),
  ('HEAP_SIZES', 'NUM NUM NUM+ | NUM or NUM (or NUM)+', '$NUM', 3),
  ('HEAP_CLAUSE',
   '[we/you] (need/require/use) NUM LOOSE_ITEM | (PLAYERS | TWO_OF_US) [and/with/have/share] NUM KNOWN_ITEM',
   '(Heaps Total=$NUM)', 0),
  ('HEAP_CLAUSE', '[LAY_OUT] [only] NUM [ITEMS] (lie/lying/sit/go)* in THE_HEAP AT_OUTSET*',
   '(Heaps Count=1 Several=0 Sizes=$NUM)', 3),
  ('HEAP_CLAUSE', '[starting/initial] HEAP_NOUN [size] [is/be/=] [only] NUM [ITEMS]',
   '(Heaps Count=1 Several=0 Sizes=$NUM)', 2),
  ('LAY_OUT', 'SIDE_LIST (share/use/have | play/start/begin with)', NULL, 4),
  ('HEAP_CLAUSE',
   '(PLAYERS | WHO) (has/have/get) different (=moves/=options/=rules/=limits) | lopsided/asymmetric', '', 0),
  ('HEAP_CLAUSE', 'you LAYS NUM KNOWN_ITEM (on/onto table/floor | in middle/centre/center [table]) AT_OUTSET*',
   '(Heaps Total=$NUM)', 0),
  ('HEAP_CLAUSE', 'you LAYS NUM ITEMS in/into [one/single] pile/heap (ON_TABLE | AT_OUTSET)*',
   '(Heaps Count=1 Several=0 Sizes=$NUM)', 0),
  ('CLAUSE', '[WHO | KIN] play in =pairs', '(Players MinNumPlayers=2 MaxNumPlayers=2)', 0),
  ('HEAP_CLAUSE', 'CREW - PLAYERS - [and/with/share/have] HEAP_SET', '(Heaps $HEAP_SET)', 0),
  ('PLAYERS', '@HEAPS CREW - PLAYERS -', NULL, 0),
  -- Perhaps the contents of the box, which reconsider_tallies() finds out.
  ('SAID', '@!BOARDS @!RACING @!ON_GRID [PLAYERS] NUM PIECE_NOUN', '(fact (Heaps Total=$NUM))', 26),
  ('CLAUSE', '@RACING PLAYERS play CAPITALISED+ (with/using) DICE', NULL, 0),

  -- How many to take
  ('TAKE_LIMIT', 'a/an ITEM or two/2', 'Amounts=1,2', 0),
  ('TAKE_LIMIT', 'a/an ITEM [or] two/2 or three/3', 'Amounts=1,2,3', 0),
  ('TAKE_LIMIT', 'min NUM', 'Least=$NUM AnyAmount~1', 0),
  ('TAKE_LIMIT', '(whole/entire HEAP_NOUN | all) or [any] part/some [it | one]', 'AnyAmount=1 OneHeap=1', 0),
  ('TAKE_SETTING',
   '[and/but] (never/not) (zero/=0/none/nothing) | [and/but] no more | (in/on/with) one =go/=turn/=move',
   NULL, 0),
  ('TAKE', 'help ourselves to', '', 0),
  ('HEAP_CLAUSE',
   '(allowed/legal/possible/permitted/valid) (=takes/=amounts/=numbers/=moves) [to TAKE] [are] (LISTED_AMOUNTS
      | SEVERAL_AMOUNTS)
    | max/maximum NUM_AT_MOST EACH_TURN [and] min/minimum one/1',
   '(TakeFromHeap Overdraw~0)', 1),
  ('NUM_AT_MOST', 'NUM [ITEMS]', 'Most=$NUM', 0),
  ('LISTED_AMOUNTS', 'NUM (, NUM)* and NUM', 'Amounts=$NUM', 0),
  ('HEAP_CLAUSE', 'most [ITEMS] WHO TAKE TAKE_SETTING* is NUM [ITEMS]', '(TakeFromHeap Overdraw~0 Most=$NUM)', 0),
  -- "1, 2 or 4, but not 3" only spells out the list.
  ('SEVERAL_AMOUNTS', '[exactly/only] NUM1 [NUM2] or NUM3 [ITEMS] [but/and] (not/never) NUM4 [ITEMS]',
   'Amounts=(all $NUM1 $NUM2 $NUM3) (case (compare $NUM1 $NUM4) same (refuse "it allows and forbids one number")
      (case (compare $NUM3 $NUM4) same (refuse "it allows and forbids one number")
      (case $NUM2 none (all) (case (compare $NUM2 $NUM4) same (refuse "it allows and forbids one number") (all)))))',
      0),
  ('AMOUNT_LIST', 'NUM NUM+ or NUM | NUM [ITEMS] ([or] TAKE NUM [ITEMS])* or TAKE NUM', '$NUM', 1),
  ('TAKE_SETTING',
   '(on/in) ONES_OWN =go | (provided/if | as/so long as) (that many | enough) [ITEMS] [left/remain] | each', NULL, 1),
  ('FROM_HEAP', '(from/off | out of) [any/only] one/either of them', 'OneHeap=1 (fact (Heaps Several~1))', 0),
  ('TAKE_LIMITS', 'TAKE_LIMIT [ITEMS] - [and/but] TAKE_LIMIT -', NULL, 0),
  ('HEAP_CLAUSE', '[WHO] (not/never/no) (mix/combine) HEAP_NOUNS', '(TakeFromHeap OneHeap=1) (Heaps Several~1)', 0),
  ('MOVE_MAKER', '[EACH_TURN] WHO (has/have) NUM (=options/=choices/=moves)', NULL, 0),
  ('HEAP_CLAUSE', 'WHO (has/have) NUM (=options/=choices)', '', 0),
  ('ACTOR', '@HEAPS TAKE_TURNS with (friend/partner | OPPONENT)', '(fact (Players MinNumPlayers~2))', 0),
  ('TAKE_SETTING', 'per (visit/trip/time/grab/bite) | as (WHO | that PERSON) (choose/like/wish/decide)', NULL, 1),
  ('HEAP_CLAUSE',
   '[HEAP_NOUN | it] (shrink | go/goes down) by TAKE_LIMITS [ITEMS] TAKE_DETAIL*', '(TakeFromHeap Overdraw~0)', 0),

  -- A die that says how many
  ('THROWN_NUMBER', 'that/this (many | number/amount) | [ONES_OWN] THE_ROLL | [what] WHO ROLL', NULL, 0),
  ('TAKE_LIMIT',
   '([only] up to | at most | (no/not/never) more than | maximum | [anywhere/anything] ([from] one/1 [ITEMS] UP_TO
      | between one/1 and)) THROWN_NUMBER', 'Least=1 Most=roll', 3),
  ('TAKE_PHRASE', 'ROLLING first | FROM_HEAP', NULL, 2),
  ('HEAP_CLAUSE', '[MOVE_MAKER] (choose/decide/pick) how many [ITEMS] to TAKE TAKE_SETTING* TAKE_LIMITS [ITEMS]',
   '(TakeFromHeap Overdraw~0)', 0),
  ('HEAP_CLAUSE',
   '(THE_ROLL | that | it) (most WHO TAKE | [set/give/decide] [ONES_OWN] (limit/maximum/cap) [WHO TAKE | EACH_TURN])',
   '(TakeFromHeap Overdraw~0 Least=1 Most=roll)', 1),
  ('HEAP_CLAUSE', '(DICE | THE_ROLL) (decide/determine/say/tell/show) [you] how many [ITEMS] (WHO | to) TAKE',
   '(TakeFromHeap Overdraw~0 Least=roll Most=roll)', 1),
  ('TOO_FEW',
   'IF ((HEAP_NOUN | that) (smaller/fewer/less | too small | run short | not [has/have] enough | has fewer/less)
        [than that | than THE_ROLL]
      | (THE_ROLL | it | that) (more/higher/greater/larger/bigger than (WHAT_REMAINS | HEAP_NOUN | what left)
        | exceed (WHAT_REMAINS | HEAP_NOUN | what left) | too big/high/large)
      | not (that/so) many [ITEMS] [left/remain])', NULL, 0),
  ('THE_REST', 'all [the] rest | as many as left/remain | (whole/entire) HEAP_NOUN | lot | however many left/remain',
   '', 0),
  ('HEAP_CLAUSE', 'or as many as left/remain | [or] [WHO] TAKE THE_REST TOO_FEW', '(TakeFromHeap Overdraw=1)', 0),
  ('HEAP_CLAUSE', 'or THE_REST IF (that/it | there) [are] fewer/less', '(TakeFromHeap Overdraw=1)', 0),
  ('THE_ROLL', 'a/one [SIDES] =die =roll/=throw', '(fact (Randomizer Kind=die Count=1 $SIDES))', 0),

  -- Each player's own amounts
  ('TAKER', 'SEAT', 'Player=$SEAT', 0),
  ('TAKER', '(starting/opening) PERSON | (whoever | PERSON who) GOES_FIRST', 'Player=1', 0),
  ('OTHER_TAKER', '(other/=second) [PERSON | one] | OPPONENT | whoever (go/goes/move/play) =second', NULL, 0),
  ('MAY_TAKE',
   '[EACH_TURN] [only] ([CHOOSES | MANAGES] TAKE [away/out/up/off] | allowed/limited/restricted [to]) [only]',
   NULL, 0),
  ('OWN_AMOUNTS', 'TAKE_LIMITS [ITEMS] TAKE_DETAIL*', NULL, 0),
  ('FIRST_TAKE', 'TAKER MAY_TAKE OWN_AMOUNTS', '(TakeFromHeap Overdraw~0 $TAKER $OWN_AMOUNTS)', 0),
  ('FIRST_TAKE', 'SEAT GOES_FIRST [and] MAY_TAKE OWN_AMOUNTS',
   '(TakeFromHeap Overdraw~0 Player=$SEAT $OWN_AMOUNTS) (fact (StartingPlayer Player=$SEAT))', 0),
  ('NEXT_TAKE', 'TAKER [MAY_TAKE] OWN_AMOUNTS', '(TakeFromHeap Overdraw~0 $TAKER $OWN_AMOUNTS)', 0),
  ('OPENING_TAKE',
   '(first/starting/opening [PERSON | one] | PERSON one/1 | one (PERSON | of us/you/them) | (whoever
      | PERSON who) GOES_FIRST | i GOES_FIRST and) MAY_TAKE
      OWN_AMOUNTS', '(TakeFromHeap Overdraw~0 Player=1 $OWN_AMOUNTS)', 0),
  ('ANSWERING_TAKE', '(OTHER_TAKER | you) [MAY_TAKE] OWN_AMOUNTS',
   '(TakeFromHeap Overdraw~0 Player=2 $OWN_AMOUNTS) (fact (Players MinNumPlayers~2))', 0),
  ('HEAP_CLAUSE',
   'FIRST_TAKE ([and/while/but/whereas] NEXT_TAKE)* | OPENING_TAKE [and/while/but/whereas] ANSWERING_TAKE', NULL, 0),
  ('HEAP_CLAUSE', 'OTHER_TAKER MAY_TAKE OWN_AMOUNTS',
   '(TakeFromHeap Overdraw~0 $OWN_AMOUNTS Player=(case (earlier TakeFromHeap Player) none 2 1 2 2 1
      (refuse "it does not say which player is meant")))', 0),
  -- Said of somebody who has no seat, amounts must not pass for a change to everyone's.
  ('HEAP_CLAUSE', '(he/she | the THING) MAY_TAKE OWN_AMOUNTS',
   '(case (earlier TakeFromHeap Amounts) none (case (earlier TakeFromHeap Most) none
      (TakeFromHeap Overdraw~0 $OWN_AMOUNTS) (refuse "it does not say which player is meant"))
      (refuse "it does not say which player is meant"))', 0),
  ('HEAP_CLAUSE', '=i MAY_TAKE OWN_AMOUNTS', '(refuse "it does not say which player is meant")', 0),

  -- Endings
  ('HEAP_CLAUSE',
   '((IF WHO | WHOEVER | first [PERSON | one] who) (not | unable) [do [so/it/that]]) [WHO] LOSES
    | [WHO] LOSES IF WHO not [do [so/it/that]]',
   '(case (latest TakeFromHeap EndRule) TakeFromHeap (EndRule $LOSES (CannotMove))
      (refuse "it does not say what the player cannot do"))', 2),
  ('HEAP_FEAT',
   '(not | unable to) TAKE (legal/allowed/valid/permitted | either/any) (amount/number)', '(CannotMove)', 0),
  ('HEAP_FEAT', '(end/wind) up (with/holding) LAST_ITEM', '(TookLast)', 0),
  ('HEAP_CLAUSE', 'TOO_FEW (on/at) your/their =turn/=go [WHO] LOSES', '(EndRule (CannotMove) $LOSES)', 0),
  ('HEAP_CLAUSE', 'TAKE it [and] VERDICT | (IF WHO | WHOEVER) TAKE it VERDICT', '(EndRule (TookLast) $VERDICT)', 3),
  ('HEAP_CLAUSE', '(NOBODY | WHO not) want LAST_ITEM', '(EndRule Result~lose (TookLast))', 0),
  ('WHOEVER', '@HEAPS (unlucky/lucky/poor) (PERSON | one | soul) who/that', NULL, 0),
  ('RESULT',
   '@HEAPS WINS [and] ((everyone/everybody else | others | rest | other two/three/=players) lose)
      | = VERDICT', NULL, 1),
  ('RESULT', '@SCORES WINS [and] ((everyone/everybody else | others | rest | other two/three/=players) lose)', NULL, 1),
  ('HEAP_FEAT', '@TAKING (=has/=have) LAST_ITEM', '(TookLast)', 1),
  ('HEAP_FEAT', '@TAKING (clear/empty/exhaust) it', '(TookLast) (fact (Heaps Several=0))', 2),

  -- Scoring a throw
  ('SCORES',
   '(each/everyone/everybody | each PERSON) [ANY [ANY [ANY [ANY [ANY [ANY [ANY [ANY [ANY [ANY]]]]]]]]]] keep running
      total
    | (accumulate/accumulating) (=results/=rolls/=throws) | (=results/=rolls/=throws) [NUM_RANGE] accumulate
    | (personal/individual/own) [running] (total/tally) | keep track (their/our) =totals
      | (sum/total) their/your own =rolls | our own running total | keep running total each/apiece
      | (add/adding/totalling/totaling) [up] our/their own (=spins/=rolls/=throws)
      | (add/adding) up what we each get/roll | our own (=rolls/=throws) | (turn/round) [''s] (pot/kitty)', NULL, 0),
  ('CLAUSE', 'OPENS_TURN', NULL, 2),
  ('OPENS_TURN',
   '([WHO] [MANAGES] (start/begin/open) [off] [each/every] =turn/=go | [each/every] =turn/=go (start/begin/open) [off])
      (with/by) [WHO] [one/single | compulsory/mandatory/forced] ROLLING', NULL, 0),
  ('ROLLING', '@SCORES ROLL (them all/both | all/both [NUM] [them]) | ROLL [DICE] at least once',
   '(GenerateRandomNumber produces=roll)', 1),
  ('CLAUSE', '@RACING [WHO | PLAYERS] pass DICE (around/round | back and forth) [table | IN_TURN]',
   '(TurnOrder) (GenerateRandomNumber produces=roll)', 2),
  ('SCORING_PHRASE',
   '(pass/hand) it [on/along/over] | (tot/totting/add/adding) up ONES_OWN score | by', NULL, 2),
  ('THROW_GAINING',
   'GAIN POINTS by ROLLING [EACH_TURN] as many as (SHOWN | it show) | (add/adding) (on NUMBER_THROWN | (it/that
      | NUMBER_THROWN) on) [TO_SCORE]
    | (that | it | NUMBER_THROWN) [is] how many POINTS WHO GAIN | NUMBER_THROWN is ONES_OWN POINTS [THIS_TURN]
    | (accumulate/accumulating/tally/tallying/sum/summing | (tot/totting/add/adding) up) [ONES_OWN]
      (=results/=rolls/=throws/=numbers)
    | (add/adding) (it/that | NUMBER_THROWN) to what WHO [had/have] (before | so far | already)',
   'Amount=roll', 0),
  ('DICE_CLAUSE',
   '@!HEAPS @!LUCK (each [PLAYERS | PERSON] | everyone | =players each) [TAKE_TURNS] ROLLING [IN_TURN | EACH_TURN] [and]
      keep running (total/sum/tally/score)
    | ACTOR ROLLING [IN_TURN | EACH_TURN] [and] (each keep running (total/sum/tally/score)
      | keep running (total/sum/tally/score) each/apiece
      | (tot/totting/add/adding) up ONES_OWN (score/total))',
   '(AddScore Role~usual Amount=roll)', 0),
  ('THE_SCORE', '(roller/thrower) ''s (score/total/tally)', '', 0),
  ('THE_SCORE', '@!LUCK ONES_OWN own running (total/tally/sum)', '', 0),
  ('IDLE_CLAUSE',
   '@SCORES @!BOARDS no (board/track | (=choices/=decisions) [to make] | skill [involved])
      | [pure/all] luck/chance', '', 0),
  ('DICE_CLAUSE',
   'ON_THROW [WHO] (score/count/add [it | NUMBER_THROWN] [as usual/normal | normally | too | as well
      | like other [ROLL_NOUN | number]]) [and/but] [WHO]
      EXTRA_GO', '(ConditionalAction $ON_THROW (ActionSequence (ExtraTurn)))', 0),
  ('EXTRA_GO',
   '(ROLL | go/goes/play) again | [get/take/have/earn/give/grant/win] [you/them] (another/extra/bonus/free/second)
      (=turn/=go/=roll/=throw) | keep =turn', NULL, 0),
  ('NUMBER_THROWN', 'that number of POINTS | what WHO each (ROLL | get)', NULL, 0),
  ('THROW_GAINING',
   '(total/totalling/totaling | (add/adding) up) ONES_OWN (=spins/=throws/=rolls)
      | (add/adding) up what WHO each (ROLL | get)',
   'Amount=roll', 0),
  ('DICE_CLAUSE', '@!HEAPS POINTS (come from | earned/scored/gained by) ROLLING [one ROLL_NOUN (EACH_TURN | a =turn)]',
   '(AddScore Role~usual Amount~roll)', 0),
  ('DICE_CLAUSE', '[WHO] [each] (keep/has/have) [ONES_OWN] SCORE_STYLE* (score/total/tally) [of their own]', '', 2),
  ('SCORE_CLAUSE', '(WHO | PLAYERS) [each] (keep/has/have) THE_SCORE [which] (start/begin) (at/from/on) NUM',
   '(Scores Start=$NUM)', 0),
  ('FACES', 'with FACE_LIST on it', 'Faces=$FACE_LIST', 0),
  ('FACES', '[with] NUM equal parts/slices/wedges', 'Sides~$NUM', 0),
  -- Without its "to", a range would read as a list.
  ('NO_SLACK',
   '@RACING (numbered/marked/labelled/labeled/show/section/part/side/face/number) [from] NUM to NUM', NULL, 0),
  ('NO_SLACK', '@HEAPS NUM to NUM', NULL, 0),
  ('NO_SLACK', '@SCORES NUM to NUM', NULL, 0),
  ('NUMBER_THROWN', 'that much | that many penalty POINTS', NULL, 0),
  ('THROW_GAINING',
   '@!LUCK keep (individual/separate/personal/own [running] =totals/=scores/=tallies | track ONES_OWN =totals)
    | (sum/total) ONES_OWN =rolls/=throws | that [is] ONES_OWN POINTS',
   'Amount=roll', 0),
  ('SCORING_PHRASE', '(pass/hand) (it | DIE_NOUN) [on] [to] left/right', NULL, 2),
  ('DICE_CLAUSE',
   '@!HEAPS [each/every] =turn [is] [one/single] DICE ROLL_NOUN [which] (=added/go/goes) TO_SCORE
    | THE_SCORE (=/is) (sum/total) [all] ONES_OWN ROLL_NOUN',
   '(AddScore Role~usual Amount=roll $TO_SCORE)', 0),
  ('DICE_CLAUSE', '@!LUCK one ROLL_NOUN (EACH_TURN | a =turn | each)', '(GenerateRandomNumber produces=roll)', 0),
  ('DICE_CLAUSE', '@!LUCK ON_THROW [WHO] keep (=turn | ROLL) | [WHO] keep ROLL (as/so long as | while) THROWN',
   '(ConditionalAction $ON_THROW $THROWN (ActionSequence (ExtraTurn)))', 0),
  ('SAME_POINTS', 'NUM [POINTS]', '$NUM', 0),
  ('ROLLED_FACE', '[IF WHO THROWS | THROWS | on] FACE', '$FACE', 0),
  ('DICE_CLAUSE', '@!SEVERAL_DICE @!LUCK ROLLED_FACE [WHO] (score/add/get) SAME_POINTS and [WHO] EXTRA_GO',
   '(ConditionalAction (NumberIs requires=roll Values=$ROLLED_FACE) (ActionSequence (case (compare $ROLLED_FACE
      $SAME_POINTS) same (all) (AddScore Role~unsaid Amount=$SAME_POINTS)) (ExtraTurn)))', 0),

  -- The target, and passing it
  ('AT_LEAST_MARK', 'NUM plus POINTS', '$NUM', 0),
  ('SCORE_FEAT', '(past/over/above/beyond) MARK_NUMBER', '(HasCount Measure=score AtLeast=(sum $MARK_NUMBER 1))', 1),
  ('SCORE_FEAT',
   '(need/require) exactly MARK_NUMBER | (exactly/precisely) MARK_NUMBER | ATTAINS precisely MARK_NUMBER
      | ATTAINS MARK_NUMBER on (nose/dot/button)',
   '(HasCount Measure=score AtLeast=$MARK_NUMBER AtMost=$MARK_NUMBER)', 1),
  ('SCORE_CLAUSE', '(target/goal/aim) [score] AT_LEAST_MARK [and] WHOEVER (ATTAINS it | get there) [first] RESULT',
   '(EndRule $RESULT (HasCount Measure=score AtLeast=$AT_LEAST_MARK))', 0),
  ('SCORE_CLAUSE',
   '(target/goal/aim) [score] exactly MARK_NUMBER [[and] WHOEVER (ATTAINS it | get there) [exactly] [first] RESULT]
    | [to win] WHO (need/require) exactly MARK_NUMBER to win
      | to win WHO (need/require) [score/total] exactly MARK_NUMBER',
   '(EndRule Result~win $RESULT (HasCount Measure=score AtLeast=$MARK_NUMBER AtMost=$MARK_NUMBER))', 0),
  ('SCORE_FEAT', '@!BOARDS (reach/hit | get to) (it | target/goal) [first] | get there [first]',
   '(case (earlier HasCount Measure) score (earlier HasCount) (refuse "it does not say what is to be reached"))', 0),
  ('DICE_CLAUSE',
   '(going/go over/past/beyond [it] | overshooting/overshoot) (fine/ok/okay/allowed/count [too])
    | ([WHO] not (need/have/has) | no need) to (hit/reach/get/land/be) [on] [it] exactly/exact
    | it not (need/have/has) to exact | no exact (ROLL_NOUN | score/total/number) (needed/required)',
   '(case (earlier HasCount AtMost) none (all) (refuse "it contradicts the exact target"))', 0),
  ('DICE_CLAUSE', 'POINTS bad | WHO not want POINTS', '', 0),
  ('LOSES', '@SCORES [go/goes] bust and (lose/lost)', 'Result=lose', 0),
  ('A_THROW', 'NUMBER_THROWN | it/that | POINTS | (add/adding) (NUMBER_THROWN | it)', NULL, 0),
  ('PASSES_MARK',
   '[IF] (A_THROW [that] (take/put/push/bring/carry/send) (THE_SCORE | you/them | total) (over/past/above/beyond)
      | (WHO | THE_SCORE | A_THROW) [that] ((go/goes) (over/past/above/beyond) | exceed/overshoot)) | going over/past',
   NULL, 0),
  ('TOO_HIGH', 'PASSES_MARK NUM [POINTS]', '$NUM', 0),
  ('TOO_HIGH',
   'OVERSHOT',
   '(case (earlier HasCount Measure) score (earlier HasCount AtLeast) (refuse "it does not say what is passed"))', 1),
  ('NOT_COUNTED',
   '[mean] [it | NUMBER_THROWN | POINTS] (lost/forfeited/disregarded/skipped | not count | score/add nothing
      | count for nothing)
    | [WHO] (not (add/score/get) anything | keep [old/previous/current] (score/total) | stay put) | nothing happen
      | no POINTS | waste =turn/=go/=roll', '', 0),
  ('DICE_CLAUSE', '@!HEAPS @!LUCK TOO_HIGH [mean] NOT_COUNTED ([and/so] NOT_COUNTED)* [THIS_TURN] [and] TURN_ENDS',
   '(Scores Limit=$TOO_HIGH)', 0),
  ('DICE_CLAUSE',
   '@!HEAPS WHO not go (over/past/above) NUM [such] NUMBER_THROWN NOT_COUNTED', '(Scores Limit=$NUM)', 0),
  ('DICE_CLAUSE',
   '@!HEAPS EXACT_TARGET [and/but] OVERSHOT NOT_COUNTED ([and/so] NOT_COUNTED)* [THIS_TURN] [[and] TURN_ENDS]',
   '(EndRule Result=win (HasCount Measure=score AtLeast=$EXACT_TARGET AtMost=$EXACT_TARGET))
      (Scores Limit=$EXACT_TARGET)', 0),
  ('EXACT_TARGET',
   '[WHOEVER | WHO [MANAGES | need]] [ATTAINS | land on] (exactly MARK_NUMBER | MARK_NUMBER exactly) [first] [to] win',
   '$MARK_NUMBER', 0),
  ('OVERSHOT',
   'PASSES_MARK [it | that | target/goal] | [IF] A_THROW [that] too (big/high/large/many/much)
      | overshooting ROLL_NOUN | overshoot [=] | IF WHO [go] bust | too (high/big/large) ROLL_NOUN
    | IF WHO ROLL (too (high/much/many) | more than (WHO need | needed))', '', 0),
  ('SCORE_CLAUSE', '[=dice/simple/quick] race to AT_LEAST_MARK',
   '(EndRule Result~win (HasCount Measure=score AtLeast=$AT_LEAST_MARK))', 0),
  ('WHOEVER', '@SCORES first (total/score) to', NULL, 0),
  ('ATTAINS', '@LUCK pocket/secure/save', '', 0),
  ('SCORE_CLAUSE',
   '@!BOARDS [WHO] (MANAGES | need) (ATTAINS | (land/finish/end) on) (exactly MARK_NUMBER | MARK_NUMBER exactly)
    | [WHO] need exactly MARK_NUMBER',
   '(EndRule Result~win (HasCount Measure=score AtLeast=$MARK_NUMBER AtMost=$MARK_NUMBER))', 1),
  ('DICE_CLAUSE',
   '@!HEAPS (WHO [MANAGES] (ATTAINS | (land/finish/end) on)
      | WHO need) EXACT_MARK [and/but] OVERSHOT NOT_COUNTED [THIS_TURN]',
   '(EndRule Result~win (HasCount Measure=score AtLeast=$EXACT_MARK AtMost=$EXACT_MARK)) (Scores Limit=$EXACT_MARK)',
      0),
  ('EXACT_MARK', 'exactly MARK_NUMBER | MARK_NUMBER exactly', '$MARK_NUMBER', 0),
  ('DICE_CLAUSE',
   '@!HEAPS unless TOO_HIGH [in which case NOT_COUNTED] | only if (THE_SCORE | total) (stay/remain) [at] STAYS_WITHIN
    | (WHO | THE_SCORE) (not/never) go (over/past/above) STAYS_UNDER IF it NOT_COUNTED',
   '(Scores Limit=$TOO_HIGH Limit=$STAYS_WITHIN Limit=$STAYS_UNDER)', 0),
  ('STAYS_WITHIN', 'NUM or (under/below/less/lower)', '$NUM', 0),
  ('STAYS_UNDER', 'NUM', '$NUM', 0),
  ('DICE_CLAUSE', 'WHO (want/try) to (stay | keep THE_SCORE) low', '', 0),
  ('SCORE_CLAUSE', '[WHO] (try not to | not want to | avoid) SCORE_FEAT', '(EndRule Result~lose $SCORE_FEAT)', 0),
  ('SCORE_CLAUSE', '@!BOARDS WHOEVER (do/does) [so/it] RESULT', '(EndRule $RESULT (earlier HasCount))', 0),
  ('WHOEVER', '@SCORES first (total/score/tally) [to]', NULL, 1),
  ('ATTAINS', '@!BOARDS sum [first] (reach/hit) | WHO win at', '', 0),

  -- Rolling again or holding
  ('LUCK',
   'ROLL or hold/bank/stop | (hold/bank/pocket) [it | pot/kitty] or ROLL | (stop | or) [and] pocket
      | until [ANY [ANY [ANY [ANY [ANY [ANY [ANY]]]]]]] (=hold/=holds | choose/decide to stop)
      | ROLLS_AGAIN or =bank | (pile/build up | go/goes | =added) in/into/to pot/kitty | build [up] pot/kitty
      | (temporary | =turn) (total/=points/score) | =bank (pot/kitty)',
   NULL, 0),
  ('GAME_KIND', '@LUCK ROLL or hold/bank/stop', '', 0),
  ('CHOICE_OF', 'pick | (choose/decide/pick) [whether] to', '', 0),
  ('ADDING_UP',
   '[each/every/all] (=rolls/=throws/=numbers/=results/=points) (pile/build/stack/mount/add up | accumulate)
      [as/in/into TURN_TOTAL]
    | (accumulate/accumulating/collect/collecting | build/rack up) POINTS [THIS_TURN]',
   '(fact (AddScore Role~usual Amount=roll Pending=1))', 0),
  ('GAINING', '(pile/build/stack/mount up | accumulate) as/in/into TURN_TOTAL', 'Amount=roll Pending=1', 1),
  ('AT_ANY_TIME', 'after each [one] | [at any time/point] after (ROLL | each/every/any ROLL_NOUN)', NULL, 0),
  ('TURN_POINTS', '(that/this) (sum/total)', '', 0),
  ('BANKS', '(transferring/banking/cash in) TURN_POINTS [TO_THE_BANK]', 'Banks=1', 0),
  ('LUCK_CLAUSE', '[ONES_OWN] first ROLL_NOUN [DICE] (compulsory/mandatory/forced/required/automatic)', NULL, 0),
  ('LUCK_CLAUSE',
   'TURN_POINTS (at risk | not safe | not count) until ([WHO] (BANKS | STOPS) | banked/held)
    | only (banked/held/saved) (=points/=score/=scores) count [(toward/towards/for/to)
      (winning/win/victory/target/goal)]
    | (TURN_TOTAL | unbanked =points) not count [(toward/towards/for/to) (winning/win/victory/target/goal)]
    | [ONES_OWN] (banked/held/saved) (score/total/=points) (safe/kept/unaffected/untouched | stay [safe])
    | not [ONES_OWN] (banked/held/saved) (score/total/=points)',
   '(RollAgainOrHold)', 1),
  ('SCORE_STYLE', 'held', '', 0),
  ('MARK_NUMBER', '@LUCK NUM [POINTS] (safely banked | held)', '$NUM', 0),
  ('AT_LEAST_MARK', '@LUCK NUM or more [POINTS] (in bank | banked)', '$NUM', 0),
  ('SCORE_FEAT', '@LUCK (hold/bank/stop) and THE_SCORE (is/reach) AT_LEAST_MARK',
   '(HasCount Measure=score AtLeast=$AT_LEAST_MARK)', 0),
  ('NO_POINTS',
   '(with | without) (nothing | no POINTS) (gained/scored/earned/added/banked) | without POINTS [being] (added/scored)
    | (lose/lost) lot THIS_TURN | scoring nothing [THIS_TURN]', '', 0),
  ('TURN_ENDS', 'it (other/next PERSON | OPPONENT) ''s =turn/=go', NULL, 0),
  ('MISHAP', '@LUCK bad/dangerous/deadly (:/-/,)', '', 2),
  ('DICE_CLAUSE', '@LUCK [WHO] [go/goes] bust ON_THROW [and] [WHO] OUTCOMES',
   '(ConditionalAction $ON_THROW (ActionSequence (EndTurn Forfeit=1) $OUTCOMES))', 0),
  ('LUCK_CLAUSE', '[WHO] ROLLING at least once', NULL, 0),
  ('LUCK_PHRASE', '[and] after any ROLL_NOUN', NULL, 2),
  ('GAINING', 'join TURN_TOTAL | NUMBER_THROWN join TURN_TOTAL', 'Amount=roll Pending=1', 1),
  ('ROLLS_AGAIN', '(gamble on | try/chance | go for) another [ROLL_NOUN] | (carry/go on) ROLL', NULL, 0),
  ('NO_POINTS',
   '@LUCK (empty/empties/zero/zeroes) TURN_TOTAL | bust you | it all lost/gone | make you lose (them [all]
      | TURN_TOTAL) | (get/score/keep) none | (sum/total | them) lost/wiped/gone', '', 0),
  ('TURN_ENDS', '@LUCK it (my/their) =turn/=go', NULL, 0),
  ('ADDING_UP',
   '(add/adding) up | [ONES_OWN] (=rolls/=throws) (summed/totalled/totaled/accumulated | add up THIS_TURN)',
   '(fact (AddScore Role~usual Amount=roll))', 1),
  ('LUCK_CLAUSE', 'STOPS = BANKS | =turn (series/sequence/run | any number) ROLL_NOUN [DICE]', '(RollAgainOrHold)', 0),
  ('LUCK_CLAUSE', '(they | TURN_POINTS) [only] (become yours | count) [only] IF WHO (STOPS | BANKS)',
   '(RollAgainOrHold Banks=1)', 0),
  ('LUCK_CLAUSE', 'AGAIN_AFTER AGAIN_OR_HOLD',
   '(RollAgainOrHold) (ConditionalAction $AGAIN_AFTER (ActionSequence (EndTurn)))', 0),
  ('AGAIN_AFTER', 'after (each/every/any) ROLL_NOUN [that] not THROW', NULL, 0),
  ('LUCK_PHRASE', 'at which point | =transferring/=banking TURN_POINTS [TO_THE_BANK]', NULL, 2),
  ('TURN_TOTAL',
   '@LUCK [ONES_OWN] (=turn (pile/heap/stash) | accumulated (amount/sum)) | running count THIS_TURN', '', 0),
  ('BANKS', '(credit | write down) TURN_POINTS [TO_THE_BANK] | write it down as THE_SCORE', 'Banks=1', 0),
  ('AGAIN_OR_HOLD',
   '[WHO] ([keep] (choose/decide) between ROLLS_AGAIN and HOLDING | say again or stop)
    | [WHO] HOLDING [- TURN_ENDS -] or risk [it] by ROLLS_AGAIN', NULL, 0),
  ('LUCK_CLAUSE', '[WHO] [may/can] ROLLS_AGAIN IF AT_WILL', '(RollAgainOrHold)', 0),
  ('LUCK_CLAUSE', '[WHO] only keep (them | TURN_POINTS) IF WHO STOPS before THROWN',
   '(RollAgainOrHold Banks=1) (ConditionalAction $THROWN (ActionSequence (EndTurn Forfeit=1)))', 0),
  ('LUCK_CLAUSE', 'after (each/every/any) ROLL_NOUN (other than | except/but) THROW AGAIN_OR_HOLD',
   '(RollAgainOrHold) (ConditionalAction $THROW (ActionSequence (EndTurn)))', 0),
  ('ADDING_UP', '(=numbers | everything WHO ROLL) (add up | =added up)', '(fact (AddScore Role~usual Amount=roll))', 0),
  ('ON_THROW', '@LUCK both THROW', NULL, 0),
  ('THROW', '@!SEVERAL_DICE anything BOUND', '(NumberWithin requires=roll $BOUND)', 0),
  ('ROLLING', '@LUCK ROLL once to (start/begin) [=turn/=go]', '(GenerateRandomNumber produces=roll)', 0),
  ('INTRO', '@LUCK ((push/press) luck | ROLL or hold/bank) [=dice] [=game] [for (HEAD_COUNT | PLAYERS)]', NULL, 0),

  -- Changes
  ('SAID', '@HEAPS [we/you] (start/begin) [off/out] with [only] NUM',
   '(fact (case (earlier Heaps Count) 1 (Heaps Sizes=$NUM)
      (case (earlier Heaps Total) none (Heaps CountFrom=$NUM) (Heaps Total=$NUM))))', 14),
  ('UTTERANCE', '@TALK PREAMBLE* (let [us] | lets) (do/say/try/use) NUM CLOSER*', '(act number $NUM)', 0),
  ('SAID', '@HEAPS CHANGE ([NUM] HEAP_NOUNS | them | =sizes) [to] HEAP_SIZES',
   '(fact (Heaps Count=$NUM Count=(count $HEAP_SIZES) Several=1 Sizes=$HEAP_SIZES))', 15),
  ('AT_THE_NUMBER', '[up/down] [to/at/be/=] [only] NUM', '$NUM', 0),
  ('SAID',
   '@HEAPS CHANGE ([starting/initial] HEAP_NOUN [size] | size HEAP_NOUN | number ITEMS) AT_THE_NUMBER [ITEMS]',
   '(fact (Heaps Count=1 Several=0 Sizes=$AT_THE_NUMBER))', 15),
  ('SAID',
   '@TAKING CHANGE ([take/taking] (limit/maximum/max/cap) | most WHO TAKE) AT_THE_NUMBER [ITEMS] [EACH_TURN]
    | ((allow | let WHO TAKE | make it) up to NUM [ITEMS] | (make it | allow) NUM [ITEMS] (at most | max/maximum/tops)
      | (limit/cap/restrict) (it | =takes/=moves) (to/at) NUM [ITEMS]) [EACH_TURN | a/per =turn/=go | at a time]',
   '(fact (TakeFromHeap Most=$AT_THE_NUMBER Most=$NUM))', 10),
  ('SAID', '@TAKING (CHANGE_TO | allow | CHANGE (limit/range/amount/move) to) SEVERAL_AMOUNTS [ITEMS] [EACH_TURN]',
   '(fact (TakeFromHeap $SEVERAL_AMOUNTS))', 10),
  ('VETO', '@TAKING @TALK TAKE NUM [ITEMS] (as well | too)', NULL, 0),
  ('NEW_TARGET',
   'CHANGE (target/goal/finish | winning/target/goal/losing score/total/number) AT_THE_NUMBER [POINTS] [or more]
    | (make it | CORRECTS | REPHRASES) NUM POINTS | NUM [POINTS] enough | (go/play/race) [up] to NUM [POINTS]',
   '$AT_THE_NUMBER $NUM', 0),
  ('SAID', '@SCORES @!BOARDS NEW_TARGET',
   '(fact (case (earlier HasCount Measure) score (case (earlier HasCount AtMost)
        none (HasCount Measure=score AtLeast=$NEW_TARGET)
        (all (HasCount Measure=score AtLeast=$NEW_TARGET AtMost=$NEW_TARGET)
          (case (earlier Scores Limit) none (all) (Scores Limit=$NEW_TARGET))))
      (EndRule Result~win (HasCount Measure=score AtLeast=$NEW_TARGET))))', 10),
  ('TOO_MUCH',
   '(NUM [ITEMS | POINTS] | that/it) ([way/far/bit] too (many/much/long/high/big/few/low/short/small/slow/quick)
      | take (forever/ages | too long) | a lot | bit much)', '', 0),
  ('PREAMBLE', '@HEAPS TOO_MUCH', '', 2),
  ('PREAMBLE', '@SCORES @!BOARDS TOO_MUCH', '', 2),
  ('CORRECTS', '((flip/reverse/swap) that/it [round/around] | other way round/around | opposite) :/,/-', NULL, 0);
