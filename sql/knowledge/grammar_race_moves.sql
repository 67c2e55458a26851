-- The semantic grammar: dice, and moving by them.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- Dice
  ('DIE_NOUN', '=die/=dice/spinner/teetotum', NULL, 0),
  ('SIDES', 'NUM sided/faced/=side', 'Sides=$NUM', 0),
  ('FACES',
   '[numbered/marked/labelled/labeled/show/with/go/goes/run/give/=has] [equal]
      [numbers/=faces/=sides/sections/sectors/segments/values] [numbered/marked] [from] (=1/one) UP_TO NUM
    | =1/one UP_TO NUM (sort/kind)
    | (divided/split/marked) into NUM [equal] (=parts/sections/sectors/segments/wedges)', 'Sides=$NUM', 0),
  ('FACES', '[with] NUM [equal] =sides/=faces/sections/sectors/segments/wedges/spaces', 'Sides=$NUM', 0),
  ('FACES', 'to (get/give/show) number from (=1/one) UP_TO NUM', 'Sides=$NUM', 0),
  ('FACES',
   '(numbered/marked/labelled/labeled/show | with numbers/=faces) FACE_LIST | - FACE_LIST -', 'Faces=$FACE_LIST', 1),
  ('FACES',
   '[with] [NUM] equal sections/sectors/segments [:] FACE_LIST
    | (its/whose) [NUM] =faces/=sides [show/read/marked/numbered/bear] FACE_LIST', 'Faces=$FACE_LIST', 0),
  ('FACES',
   'with NUM equal (halves/thirds/quarters/=parts) [(marked/numbered) FACE_LIST]',
   '(case $FACE_LIST none Sides=$NUM Faces=$FACE_LIST)', 0),
  ('FACES', '[equally] (divided/split) [equally] into numbers (=1/one) UP_TO NUM', 'Sides=$NUM', 0),
  ('FACES', 'with NUM equal (sections/sectors/segments) (numbered/marked) FACE_LIST', 'Faces=$FACE_LIST', 0),
  ('FACES', 'with NUM =faces/=sides : FACE_LIST', 'Faces=$FACE_LIST', 0),
  ('FACE_LIST', 'NUM1 ([and/or] NUM2)+', NULL, 0),
  ('DICE',
   '@!SEPARATE_DICE [one/single/1] [special/unusual/custom] [SIDES] =die FACES* [d DIGITS] [SEALED]',
   '(fact (Randomizer Kind=die Count=1 Sides=$DIGITS $SIDES $FACES))', 0),
  ('DICE',
   '@SEPARATE_DICE [one/each/single] [SIDES] =die FACES*', '(fact (Randomizer Kind=die $SIDES $FACES))', 0),
  ('DICE', '[one/single/1] cube/cubic/cubical =die', '(fact (Randomizer Kind=die Count=1 Sides=6))', 0),
  ('DICE', '(one/each/either) of [two] =dice', '(fact (Randomizer Kind=die))', 0),
  ('DICE',
   'NUM (binary/pyramid/tetrahedral/marked) =dice',
   '(fact (Randomizer Kind=die Count=$NUM)) (refuse "it does not say what the sides of these dice count")',
      0),
  ('DICE',
   '[all] NUM [throwing/casting/flat | two sided] =sticks [STICK_SIDES]',
   '(fact (Randomizer Kind=sticks Count=$NUM))', 0),
  ('TAIL', '@RACING STICK_SIDES', '', 22),
  ('SCORING_SIDE',
   '=head/=heads | (marked/flat/light/white/painted) (=side/=sides/=face/=faces) [[facing | land] up/uppermost]',
   '', 0),
  ('SCORING_SIDE', '(marked/flat/light/white/painted) (=side/=face) land face up', '', 0),
  ('DICE', '@RACING [all] =sticks', '(fact (Randomizer Kind=sticks))', 2),
  ('STICK_SIDES',
   '[each] ([with] one STICK_SIDE [=side/=face] and one STICK_SIDE [=side/=face] | STICK_SIDE on one =side/=face [and
      STICK_SIDE on other] [only])', '', 0),
  ('STICK_SIDE', 'marked/flat/light/white/painted/unmarked/blank/=plain/=rounded/=round/curved/dark/black', '', 0),
  ('SEALED', '[sealed/enclosed] (in/inside/under) [popping/clear] dome/bubble/popper', NULL, 0),
  ('DICE', '[NUM] [SIDES] =dice [each] FACES*', '(fact (Randomizer Kind=die Count=$NUM $SIDES $FACES))', 0),
  ('DICE', 'a [SIDES] =dice FACES*', '(fact (Randomizer Kind=die Count=1 $SIDES $FACES))', 0),
  ('DICE', 'both [SIDES] =dice', '(fact (Randomizer Kind=die Count=2 $SIDES))', 0),
  ('DICE', '[NUM] d DIGITS [=die/=dice]', '(fact (Randomizer Kind=die Count~1 Count=$NUM Sides=$DIGITS))', 0),
  ('DICE',
   '[one/single/1] [SIDES | =1/one UP_TO NUM | NUM section/sector/segment/way] (=spinner/=teetotum/=wheel)
      [with arrow/pointer] FACES*',
   '(fact (Randomizer Kind=spinner Count=1 Sides=$NUM $SIDES $FACES))', 0),
  ('DICE', '=1/one UP_TO NUM (=die/=dice)', '(fact (Randomizer Kind=die Count~1 Sides=$NUM))', 0),
  ('DICE', 'DIE_NOUN is SIDES =one [=1 UP_TO DIGITS]', '(fact (Randomizer Count=1 Sides=$DIGITS $SIDES))', 0),
  ('CLAUSE', '[SET_OUT | using | DIE_NOUN :] DICE [used]', NULL, 1),
  ('CLAUSE',
   '[our/my | WHO (have/has/got/use) [unusual/special/odd/custom/weird]] DIE_NOUN (has/with/show)
      [=faces/=sides/numbers] FACE_LIST', '(Randomizer Faces=$FACE_LIST)', 1),
  ('CLAUSE', '(instead of | in place of) DIE_NOUN [WHO] [use | ROLL] DICE [=used/=thrown]', NULL, 0),
  ('CLAUSE', 'DIE_NOUN (unusual/special/odd/custom/weird) [and] FACES', '(Randomizer $FACES)', 0),
  ('CLAUSE',
   '@RACING [NUM] =faces/=sides DIE_NOUN (show/read/marked/numbered/bear) FACE_LIST
    | special DIE_NOUN (has/with) =faces/=sides FACE_LIST', '(Randomizer Faces=$FACE_LIST)', 0),
  ('IDLE_CLAUSE', '@RACING WHO not refuse to ROLL | (it | each) equally likely to (fall/land) either way', '', 0),
  ('CLAUSE',
   '@RACING its [NUM] =faces/=sides (show/read/marked/numbered/bear) FACE_LIST', '(Randomizer Faces=$FACE_LIST)', 0),
  ('CLAUSE',
   '@RACING (tap/click/press) DIE_NOUN [icon/button] to ROLL [=1/one UP_TO NUM]',
   '(Randomizer Sides=$NUM) (GenerateRandomNumber produces=roll)', 0),
  ('CLAUSE',
   '@RACING [ACTOR] ROLL (IN_TURN [DICE] | and) [and] ADVANCING | [ACTOR] ROLL IN_TURN [DICE]',
   '(GenerateRandomNumber produces=roll)', 1),
  ('IDLE_CLAUSE',
   '@RACING (IF all [NUM] [=sticks/=coins] (blank/unmarked/tails) | with no SCORING_SIDE | on ROLL_NOUN (zero/=0))
      [MOVER] STAYING', '', 0),
  ('ROLL', 'roll/throw/threw/thrown/toss/cast/spin/spun/flick/shake/twirl', NULL, 0),
  ('ROLL', '@RACING pop', NULL, 0),
  ('ROLLING',
   '(ROLL | click/tap) (DICE | it/them) [once | only/just one]
    | =roll/=spin/=throw/=rolling/=spinning/=throwing [once]',
   '(GenerateRandomNumber produces=roll)', 0),
  ('ROLLING',
   '@RACING (press/push/pop/click/tap/choose/select) (dome/bubble/popper/button | =roll [=die/=dice]) [to
      ROLL [DICE]]', '(GenerateRandomNumber produces=roll)', 1),
  ('ROLLING',
   '@RACING (flip/toss/throw) SEVERAL =coins',
   '(GenerateRandomNumber produces=roll) (fact (Randomizer Kind=coin Count=$SEVERAL))', 0),
  ('CLAUSE',
   '@RACING [ACTOR] (toss/flip/throw) [one] =coin COIN_MOVES',
   '(Randomizer Kind=coin Count=1 Faces=$COIN_MOVES) (MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber
      produces=roll)', 0),
  ('COIN_MOVES',
   '[on/for/if] =heads COIN_STEP [and] [on/for/if] =tails COIN_STEP
    | [and] GO [MOVED_ONE] [FORWARD] NUM [STEPS] (on/for) =heads [and/or] NUM [STEPS] (on/for) =tails', NULL, 0),
  ('COIN_STEP', '[mean] [MOVER] [GO [MOVED_ONE | you] [FORWARD]] NUM [STEPS] [FORWARD]', '$NUM', 0),
  ('THE_ROLL',
   '[full] (number/amount/result/value/score/count/distance | TOTAL | ROLL_NOUN) [of STEPS] [of
      pips/spots/dots] [SHOWN]
        | [full] ROLL_NOUN | (thrown/rolled) number | what/whatever SHOWN
    | (indicated/shown/rolled/resulting/same/corresponding/matching/combined) (number/total/amount/value)
      [STEPS] [SHOWN]
    | pips/spots/dots [SHOWN]', NULL, 0),
  ('THE_ROLL',
   '[number] (=heads | (marked/flat/light/white) =sides/=faces [up]) [SHOWN]
    | (=die/=dice) (value/number/result/count/total/score) [SHOWN]
    | (number/amount) (STEPS | pips/spots/dots) (SHOWN | (indicated/shown/given) by THE_ROLL)
    | (=numbers/number) (indicated/shown) by pips/dots/spots | thrown/rolled number pips/dots/spots [on
      DICE]', NULL, 0),
  ('TOTAL', 'total/sum', '(fact (Randomizer Count~2))', 0),
  ('ROLL_NOUN', '[DIE_NOUN] =roll/=throw/=spin/=rolls/=throws/=spins', NULL, 0),
  ('SHOWN',
   '[WHO | DICE] (ROLL | show/shown/indicate/get/got/say/given/obtained/score | (come/came/turn) up |
      point/land/stop to/on/at) [(on/by) DICE]
    | (on/of/by) (DICE | two/both [=dice]) | DICE', NULL, 0),
  ('SHOWN',
   '(arrow/pointer) (show/indicate | point/land/stop to/on/at) | (showing/shown) on DICE | uppermost [on
      DICE]', NULL, 0),
  ('FORWARD', 'forward/forwards/ahead/on/onward/onwards/along/up', NULL, 0),
  ('WISE', '[in] (clockwise/anticlockwise/counterclockwise | anti/counter clockwise) [direction]', NULL, 0),
  ('ONWARD', 'FORWARD | out/off | WISE | ON_TRACK | one STEPS at a time', NULL, 0),
  ('ONWARD', '@RACING downstream/upstream/uphill/downhill/homeward/homewards', NULL, 1),
  ('ONWARD', 'IN_TURN', NULL, 1),
  ('MOVED_ONE',
   '(ONE_PIECE [ON_COURSE | UNFINISHED] | PERSON [PIECE] | (whichever | one unfinished) [one] PIECE |
      (one/either/whichever) of your/their/his/her PIECES_OWNED) [AS_YOU_LIKE]', '', 0),
  ('UNFINISHED', 'not [yet] (home/finished | (reach/arrive) (home/finish/end/goal)) [yet]', '', 0),
  ('UNFINISHED', 'not [yet] (in/at | reached) (home/finish | THEME)', '', 0),
  ('PIECES_OWNED', 'SEVERAL PIECE', '(fact (GamePiece Count=$SEVERAL))', 0),
  ('GO',
   'move/advance/go/goes/went/travel/walk/step/hop/run/proceed/count/race/jump/push/drive/sail/swim/climb/
      ride/fly/crawl/creep/march/dash/slide/skip/shift/gallop/trot/waddle/paddle/progress/carry', NULL, 0),
  ('GO', '@RACING float/drift/mount/ascend/scurry/scamper/bound/paddle/pedal/steer/plod/amble/wriggle', NULL, 1),
  ('BY_THE_ROLL',
   '[by/exactly/for] (THE_ROLL | that/this/so many/far/much [THEMED_STEPS] | as many THEMED_STEPS as (SHOWN |
      THE_ROLL) | as far as SHOWN | accordingly | (according to | based on) (THE_ROLL [DICE] | DICE) | number STEPS
      equal to THE_ROLL | one STEPS (for/per) [each/every] (pip/spot/dot | SCORING_SIDE) [SHOWN | showing])',
   NULL, 0),
  ('BY_THE_ROLL', '[by] (both [=dice/numbers] | two numbers) added [up]', '(fact (Randomizer Count~2))', 0),
  ('BY_THE_ROLL', 'as many THEMED_STEPS as (thrown/rolled | two together show)', NULL, 0),
  ('BY_THE_ROLL', 'as many THEMED_STEPS as two together (amount/come/add) [up] to', NULL, 0),
  ('BY_THE_ROLL', 'as many THEMED_STEPS as [two] =dice total', NULL, 0),
  ('ADVANCING',
   '@!GRID_PLAY GO [MOVED_ONE] ONWARD* BY_THE_ROLL ONWARD*
    | (select/choose/pick) MOVED_ONE and GO it ONWARD* BY_THE_ROLL ONWARD*',
   '(MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll)', 0),
  ('ADVANCING',
   '@RACING (set/put/place/bring) MOVED_ONE (forward/forwards/on/ahead) BY_THE_ROLL
    | (what/whatever) SHOWN GO [MOVED_ONE] ONWARD* (that/this/so) (many/far/much) [STEPS]',
   '(MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll)', 1),
  ('ADVANCING',
   '@RACING (select/choose/pick) (MOVED_ONE | which PIECE) [UNFINISHED] ((to | and) GO [it] ONWARD* BY_THE_ROLL
      ONWARD* | [to] move [BY_THE_ROLL])
    | GO MOVED_ONE (your/their) (choice/pick) ONWARD* BY_THE_ROLL',
   '(MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll)', 1),
  ('ADVANCING', '@!GRID_PLAY (move/advance) [MOVED_ONE] ONWARD*', '(MovePiecesFixedDistance)', 3),
  ('ADVANCING', '@RACING (travel/race/go/run/proceed) [MOVED_ONE] ONWARD+', '(MovePiecesFixedDistance)', 5),
  ('CLAUSE',
   '[ACTOR] ROLLING [EACH_TURN] [ADDED_UP] [[and/to] [WHO] ADVANCING]
      [EACH_TURN | IN_TURN]', NULL, 0),
  ('CLAUSE',
   '[ACTOR | RACER] ADVANCING [EACH_TURN]', NULL, 4),
  ('CLAUSE',
   '@!GRID_PLAY (THE_ROLL | DICE | which) (determine/decide/show/tell/say/give) [you] how (far | many STEPS) [FORWARD]
      [to | RACER] GO [ONE_PIECE] [FORWARD]
    | (=movement/=moves) (by/determined/governed/decided) [by] [ROLL] DICE',
   '(MovePiecesFixedDistance Distance=roll)', 0),
  ('CLAUSE',
   '@RACING ((with/on) (any/every) [other] (ROLL_NOUN | number) [including NUM] | otherwise | IF WHO
      [already] (one or more | at least one) PIECE ON_COURSE) [WHO] [instead] ADVANCING [instead]
    | [WHO] instead ADVANCING
    | [any] other (ROLL_NOUN | number) ADVANCING | any [other] ROLL_NOUN (let you | allow you to | used to)
      ADVANCING | [WHO] use THE_ROLL to ADVANCING', '$ADVANCING', 1),
  ('CLAUSE',
   '@RACING [first] ROLL_NOUN (move/bring/take/put) RACER (on/onto) TRACK_STYLE* (BOARD_NOUN | TRACK_NOUN)
    | (NOBODY | no PIECE) (start/begin) on (BOARD_NOUN | TRACK_NOUN)
    | [STEPS] (=0/zero) is (start/starting) [SQUARE_NOUN | line] | first step (onto/to/on) [SQUARE_NOUN] (=1/one)',
   '(StartingSquare Square=0)', 0),
  ('CLAUSE',
   '@RACING [RACER] (enter | come on) [TRACK_NOUN | BOARD_NOUN] (with/on) first ROLL_NOUN
    | [first move | WHO] count [SQUARE_NOUN] (=1/one) as first (STEPS | one)', '(StartingSquare Square=0)', 0),
  ('CLAUSE',
   '@RACING first ROLL_NOUN NUM1 (put/place/take/bring/land) RACER (on/onto/to) [SQUARE_NOUN] NUM2
    | [from (start | BASE | THEME)] [ROLL_NOUN] NUM1 (put/place/take/bring/land) RACER (on/onto/to) [SQUARE_NOUN]
      NUM2 and so on',
   '(StartingSquare Square=0) (expect $NUM1 $NUM2 "the first roll does not lead to the square of its number")', 0),
  ('CLAUSE',
   '@RACING (RACER (enter/leave | come (on/onto)) [TRACK_NOUN | BOARD_NOUN | BASE | THEME] count | counting) (STEPS
      =1 as first step | first STEPS as one) [for RACER (enter/entering)]
    | STEPS =1 count as first step', '(StartingSquare Square=0)', 0),
  ('CLAUSE',
   '@RACING [ROLL] NUM1 (count as | worth | move RACER) NUM2 [STEPS] [instead]
    | IF [WHO] ROLL NUM1 [WHO] (count [it] as | GO [ONE_PIECE]) NUM2 [STEPS] instead',
   '(LookupTable (TableEntry Key=$NUM1 Value=$NUM2)) (TableLookup requires=roll produces=value)', 0),

  -- What goes without saying in a race
  ('NO_MOVE',
   '[WHO] (not/unable) [to] (move/advance) [ONE_PIECE] [at all]
    | [WHO] (no | not make) [legal/possible/valid] move [possible/available]
    | (no/none/neither) PIECE (move/advance | use THE_ROLL) | [WHO] not use THE_ROLL | THE_ROLL not (used/=played)
    | WHO not', '', 0),
  ('PASSING',
   '[WHO] (pass [turn] | (lose/forfeit/skip/miss) (=turn/=go/=move) | do nothing | stay put) [to next
      [PERSON]]
    | (turn/play) (pass/end/over/lost/skipped/forfeited) [on] [to (next | other) [PERSON] | to OPPONENT | to
      left]
    | (THE_ROLL | it) lost/wasted/forfeited | nothing happen', NULL, 0),
  ('IDLE_CLAUSE',
   '@RACING (IF | whoever) NO_MOVE PASSING | PASSING (only IF | IF) NO_MOVE | PERSON who NO_MOVE PASSING
    | [WHO] [MANAGES] (move [ONE_PIECE] | make [legal] move) (IF (WHO [able] [to] | possible/able | [legal]
      move [possible/available/exist]))
    | (moving/movement/=moves) (compulsory/mandatory/obligatory) [IF possible] | IF WHO move WHO must |
      otherwise PASSING
    | [WHO] not pass (voluntarily | by choice | IF WHO move)', '', 1),
  ('IDLE_CLAUSE', '@RACING IF only one PIECE move WHO must move (it | that one)', '', 0),
  ('IDLE_CLAUSE',
   '@RACING [WHO] (not/never) (choose | allowed) to (pass | (stay/stand/remain) (still/put) | not move)', '', 0),
  ('IDLE_CLAUSE',
   '@RACING (IF no SCORING_SIDE [show | come/turn up] | (IF WHO ROLL | [on/with] ROLL_NOUN) (zero/=0)) [mean] [MOVER]
      ((not/no) move | stay [put | where RACER] | PASSING)', '', 0),
  ('IDLE_CLAUSE',
   '@RACING [WHO] pass if (neither/none | no PIECE | neither PIECE) move
    | if (neither/none | no PIECE | neither PIECE) move WHO pass', '', 0),
  ('IDLE_CLAUSE',
   '@RACING [RACER] (pass/overtake [over/by] | (jump/hop/move/leap/go) (over/past/through)) ([other] PIECE |
      OTHER_PIECE | each other | one another) [[or/and] (PIECE | OTHER_PIECE)] [freely]
    | count (every/each/all/occupied) STEPS [whether [it] (empty/occupied/vacant) or (full/not/occupied/
      empty) | too | as well | including occupied ones]
    | [IF RACER] LANDS ordinary/plain/blank/normal SQUARE_NOUN (turn end/over | nothing happen)
    | (turn end/over) [there] | (turn/play) pass to next [PERSON]', '', 1),
  ('IDLE_CLAUSE',
   '@RACING IF (arrow/pointer/spinner) (stop/land) (on line | between [two] numbers) ([WHO] ROLL [it] again
      | give it another ROLL)
    | IF (=die/=dice) (fall/land/roll) off (table | BOARD_NOUN) [WHO] ROLL [it] again', '', 1),
  ('IDLE_CLAUSE',
   '@RACING [WHO] [each] ROLL [one] (=die/=dice/spinner) [once] [and] FIRST_BY_LOT | FIRST_BY_LOT
    ', '(drop $FIRST_BY_LOT)', 0),
  ('IDLE_CLAUSE', '@RACING @!SCORES IF tie [WHO] ROLL again | reroll ties', '', 0),
  ('INTRO', '@RACING [WHO] having (agreed/settled/decided) [on/upon] order [of play]', '', 0),
  ('IDLE_CLAUSE',
   '@RACING order [of play] (settled/decided/determined/chosen/fixed) (by lot | at random | by agreement)
    | no (=decisions/=choices) [to make]', '', 0),
  ('FIRST_BY_LOT',
   '([whoever | PERSON [who | with]] [ROLL | get] (highest/higher/lowest) [ROLL_NOUN | roller/number/score/
      total]) GOES_FIRST', NULL, 0),
  ('CLAUSE', '@RACING (everybody/everyone | each PERSON) ROLL [one] (=die/=dice/spinner) once', '', 0),
  ('CLAUSE', '@RACING IF WHO ROLL DICE [WHO] ADVANCING', NULL, 1),
  ('CLAUSE',
   '@RACING ROLL_NOUN DICE (control/govern/decide/determine) (speed/swiftness/progress/movement) PIECE
    | [ACTOR] ROLLING and race to LAST_SQUARE', '(MovePiecesFixedDistance Distance=roll)', 0),
  ('INTRO',
   '@RACING (once/when/after/having) [RACER] (ON_COURSE | entering/started/launched/=on)
    | before [RACER] (move/start/begin/play) | to begin with', '', 2),
  ('INTRO', '@RACING after (=rolling/=throwing/=spinning) [DICE]', NULL, 2),
  ('CLAUSE',
   '@RACING THE_ROLL (number STEPS | how (far | many STEPS)) [RACER] GO [ONE_PIECE] [FORWARD]',
   '(MovePiecesFixedDistance Distance=roll)', 0),
  ('MOVE_WORD',
   'GLUE | (move/make/made/legal/legally/possible/available/able/exist/valid/roll/throw/number/use/play)',
   '', 4),
  ('WITHOUT_MOVE', '(IF | whoever | PERSON who) MOVE_WORD* (no/not/none/unable/cannot) MOVE_WORD*', '', 0),
  ('CLAUSE',
   '@RACING WITHOUT_MOVE PASSING | PASSING [only] WITHOUT_MOVE
    | [WHO] (must | have/has to) MOVE_WORD* (move/use/play) MOVE_WORD* IF MOVE_WORD*
    | [WHO] (not/never) (pass | skip turn | (decline/refuse) [to] move) (IF MOVE_WORD* (move/possible)
      MOVE_WORD* | voluntarily | by choice | unless MOVE_WORD* (no/not) MOVE_WORD*)', '', 2),
  ('CLAUSE',
   '@RACING no (capturing/=captures/bumping/blocking) [or (capturing/bumping/blocking)]
    | [all/every] (other/remaining) SQUARE_NOUN (=plain/=ordinary/blank/=normal | no effect | do nothing)
    | (occupied/taken) SQUARE_NOUN count [IF [WHO] (move/count) | as usual/normal]', '', 0),
  ('TAIL',
   '@RACING friend or foe | both own and OPPONENT | [whether] (yours/own) or OPPONENT [PIECE] | [including]
      (yours/own) [PIECE] and
      OPPONENT [PIECE]', '(drop $OPPONENT)', 22),
  ('CLAUSE',
   '[WHO] (move/advance) (any/either) (=piece/=pawn/=peg/=token/=counter/=marker)',
   '(refuse "it does not say whether that takes in the pieces of other players")', 0),
  ('CLAUSE',
   '@RACING IF MOVE_WORD* [WHO] must (move | make (one/it/move))
    | [WHO] (choose/decide/pick) which [one] [PIECE] (to | WHO) (move/advance)
    | [WHO] ROLL [DIE_NOUN] to (decide/see/determine) who GOES_FIRST', '', 1),
  ('CLAUSE', '@RACING [WHO] ROLLING IN_TURN [and] ADVANCING', NULL, 0),
  ('CLAUSE',
   '@SEVERAL_DICE [ACTOR] ROLLING [and] (choose/pick/keep) one [of them] [,] and ADVANCING',
   '(refuse "moving by one of several dice is not a known rule")', 0),
  ('CLAUSE', '@RACING [ACTOR] [=first] ROLLING ADDED_UP [and] [WHO] ADVANCING | =first ROLLING', NULL, 1),
  ('IDLE_CLAUSE',
   '@RACING (with none [showing] | a (zero/=0) mean) [MOVER] STAYING [this turn] | no (=rerolling/=rerolls)', '', 0),
  ('CLAUSE',
   '@RACING TURN_NOUN [consist] [one/single] ROLL_NOUN [DICE] followed by ADVANCING
    | [only] DICE [only] (=used/=needed/=required)', NULL, 1),
  ('CLAUSE',
   '@RACING [WHO] (pass/hand/give) DIE_NOUN [on] to (PERSON (on/to) left/right | next PERSON | OPPONENT)
    | (=turns/play) (go/goes/proceed/pass) in (seat/seating/player) order', '(TurnOrder)', 0),
  ('CLAUSE',
   '@RACING [each] TURN_NOUN [consist] [one/single] ROLL_NOUN [DICE] (followed by | and) [one] move
    | [EACH_TURN] [WHO] ROLLING [to roll] and RACER (move/advance)',
   '(MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll)', 2),
  ('ADDED_UP', '[and] add/adding [them/=dice/two/both] [numbers] [up]', '(fact (Randomizer Count~2))', 0),
  ('BY_DICE',
   '(by/with/using/on | according to) [ROLL | ROLL_NOUN | TOTAL] DICE [ROLL_NOUN] [ADDED_UP] [each | EACH_TURN]',
   '(fact (MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll))', 0),
  ('TO_MOVE', 'to (move/advance | see/decide/determine how far [WHO GO]) | for =movement/=moves/=moving', NULL, 0),
  ('CLAUSE', '@!ON_GRID [ACTOR] GO [MOVED_ONE] [ON_TRACK | SHORT_TRACK] BY_DICE', NULL, 3),
  ('CLAUSE',
   '@!ON_GRID [ACTOR] [ROLL | use] DICE TO_MOVE',
   '(MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll)', 1),
  ('TAIL',
   '@!ON_GRID (GO | UNKNOWN) BY_DICE | by ROLL DICE',
   '(fact (MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll))', 22),
  ('TAIL',
   '@!ON_GRID (using/with | ROLL) DICE TO_MOVE',
   '(fact (MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll))', 20),
  ('CLAUSE',
   '@RACING DICE (=thrown/=rolled/=spun/=cast) [by (WHO | each)] [IN_TURN] | each ROLLING IN_TURN
    | each ROLL IN_TURN', '(GenerateRandomNumber produces=roll)', 0),
  ('IDLE_CLAUSE',
   '@RACING (on (zero/=0) | ROLL_NOUN (zero/=0 | with no SCORING_SIDE) give) [WHO] (not/no) move
    | DOUBLES (nothing special | give no privilege)', '(drop $DOUBLES)', 0),
  ('CLAUSE', '@RACING [EACH_TURN] (tap/click/press) to ROLL DICE', '(GenerateRandomNumber produces=roll)', 0),
  ('CLAUSE',
   '@RACING DIE_NOUN (special/unusual/odd) [one] its [NUM] =faces/=sides FACE_LIST',
   '(Randomizer Faces=$FACE_LIST)', 0),
  ('IDLE_CLAUSE', '@RACING IF none [show] [WHO] (not/no) move', '', 0),
  ('CLAUSE', '@RACING [ACTOR] (spin/roll/throw) once [and] ADVANCING', NULL, 0),
  ('IDLE_CLAUSE', '@RACING with no SCORING_SIDE [showing] [MOVER] STAYING', '', 0),
  ('IDLE_CLAUSE', '@RACING on (total/sum) (zero/=0) [MOVER] STAYING | if not [it] next PERSON turn', '', 0),
  ('IDLE_CLAUSE', '@RACING DIE_NOUN is (unusual/special/odd) [=one]', '', 0),
  ('IDLE_CLAUSE', '@RACING DOUBLES (carry/give/earn) no (bonus/privilege)', '(drop $DOUBLES)', 0);
