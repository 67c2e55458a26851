-- The semantic grammar: tracks, dice, moving, special squares and the finish.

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
   '(StartingSquare Square~0 $OUTSET $OFF_TRACK)', 1),

  -- Dice
  ('DIE_NOUN', '=die/=dice/spinner/teetotum', NULL, 0),
  ('SIDES', 'NUM sided/faced/=side', 'Sides=$NUM', 0),
  ('FACES',
   '[numbered/marked/labelled/labeled/show/with/go/goes/run/give/=has] [equal]
      [numbers/=faces/=sides/sections/sectors/segments/values] [numbered/marked] [from] (=1/one) UP_TO NUM',
   'Sides=$NUM', 0),
  ('FACES', '[with] NUM [equal] =sides/=faces/sections/sectors/segments/wedges/spaces', 'Sides=$NUM', 0),
  ('FACES', '(numbered/marked/labelled/labeled/show | with numbers/=faces) FACE_LIST', 'Faces=$FACE_LIST', 1),
  ('FACE_LIST', 'NUM1 ([and/or] NUM2)+', NULL, 0),
  ('DICE',
   '[one/single/1] [SIDES] =die FACES* [d DIGITS]',
   '(fact (Randomizer Kind=die Count=1 Sides=$DIGITS $SIDES $FACES))', 0),
  ('DICE', '[NUM] [SIDES] =dice [each] FACES*', '(fact (Randomizer Kind=die Count=$NUM $SIDES $FACES))', 0),
  ('DICE', 'a [SIDES] =dice FACES*', '(fact (Randomizer Kind=die Count=1 $SIDES $FACES))', 0),
  ('DICE', 'both [SIDES] =dice', '(fact (Randomizer Kind=die Count=2 $SIDES))', 0),
  ('DICE', '[NUM] d DIGITS [=die/=dice]', '(fact (Randomizer Kind=die Count~1 Count=$NUM Sides=$DIGITS))', 0),
  ('DICE',
   '[one/single/1] [SIDES | =1/one UP_TO NUM | NUM section/sector/segment/way] (=spinner/=teetotum/=wheel)
      FACES*',
   '(fact (Randomizer Kind=spinner Count=1 Sides=$NUM $SIDES $FACES))', 0),
  ('CLAUSE', '[SET_OUT | using | DIE_NOUN :] DICE [used]', NULL, 1),
  ('ROLL', 'roll/throw/threw/thrown/toss/cast/spin/spun/flick/shake/twirl', NULL, 0),
  ('ROLLING',
   '(ROLL | click/tap) (DICE | it/them) [once | only/just one]
    | =roll/=spin/=throw/=rolling/=spinning/=throwing',
   '(GenerateRandomNumber produces=roll)', 0),
  ('THE_ROLL',
   '[full] (number/amount/result/value/score/count/distance | TOTAL | ROLL_NOUN) [of STEPS] [of
      pips/spots/dots] [SHOWN]
    | [full] ROLL_NOUN | what/whatever SHOWN
    | (indicated/shown/rolled/resulting/same/corresponding/matching/combined) (number/total/amount/value)
      [STEPS] [SHOWN]
    | pips/spots/dots [SHOWN]', NULL, 0),
  ('TOTAL', 'total/sum', '(fact (Randomizer Count~2))', 0),
  ('ROLL_NOUN', '[DIE_NOUN] =roll/=throw/=spin/=rolls/=throws/=spins', NULL, 0),
  ('SHOWN',
   '[WHO | DICE] (ROLL | show/shown/indicate/get/got/say/given/obtained/score | come/came/turn up |
      point/land/stop to/on/at) [(on/by) DICE]
    | (on/of/by) (DICE | two/both [=dice]) | DICE', NULL, 0),
  ('FORWARD', 'forward/forwards/ahead/on/onward/onwards/along/up', NULL, 0),
  ('GO',
   'move/advance/go/goes/went/travel/walk/step/hop/run/proceed/count/race/jump/push/drive/sail/swim/climb/
      ride/fly/crawl/creep/march/dash/slide/skip/shift/gallop/trot/waddle/paddle/progress/carry', NULL, 0),
  ('BY_THE_ROLL',
   '[by/exactly/for] (THE_ROLL | that/this/so many/far/much [THEMED_STEPS] | as many THEMED_STEPS as (SHOWN
      | THE_ROLL) | as far as SHOWN | accordingly | according to (THE_ROLL [DICE] | DICE) | number STEPS
      equal to THE_ROLL | one STEPS (for/per) [each/every] pip/spot/dot [SHOWN])', NULL, 0),
  ('ADVANCING',
   'GO [ONE_PIECE | PERSON] [FORWARD | out/off] [IN_TURN] [ON_TRACK] BY_THE_ROLL [FORWARD] ON_TRACK*',
   '(MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll)', 0),
  ('ADVANCING', '(move/advance) [ONE_PIECE] [FORWARD] [ON_TRACK]', '(MovePiecesFixedDistance)', 3),
  ('CLAUSE',
   '[ACTOR] ROLLING [EACH_TURN] [[and] add [them/numbers/=dice/two/both] [up]] [[and/to] [WHO] ADVANCING]
      [EACH_TURN | IN_TURN]', NULL, 0),
  ('CLAUSE',
   '[ACTOR | [once (on (BOARD_NOUN | TRACK_NOUN) | in play | entered/started)] RACER [on (BOARD_NOUN |
      TRACK_NOUN) | in play]] ADVANCING [EACH_TURN]', NULL, 4),
  ('CLAUSE',
   '(THE_ROLL | DICE | which) (determine/decide/show/tell/say/give) [you] how (far | many STEPS) [FORWARD]
      [to | RACER] GO [FORWARD]
    | (=movement/=moves) (by/determined/governed/decided) [by] [ROLL] DICE',
   '(MovePiecesFixedDistance Distance=roll)', 0),

  -- Ladders, snakes and other links. A mention with no squares leaves a question behind.
  ('UP_LINK', 'ladder/staircase/stair/lift/elevator/escalator', '$word', 0),
  ('DOWN_LINK', 'snake/chute/=slide/=slides/serpent', '$word', 0),
  ('OTHER_LINK',
   'shortcut/jump/link/connection/bridge/tunnel/portal/teleport/warp/passage/setback/trap/trapdoor/rope/
      boost',
   '$word', 0),
  ('OTHER_LINK', 'short cut', 'shortcut', 0),
  ('LINK', 'ONE_WAY_LINK', NULL, 0),
  ('ONE_WAY_LINK', 'UP_LINK', 'name=$UP_LINK Direction=up', 0),
  ('ONE_WAY_LINK', 'DOWN_LINK', 'name=$DOWN_LINK Direction=down', 0),
  ('LINK', 'OTHER_LINK | LINK_NAME', 'name=$OTHER_LINK name=$LINK_NAME', 0),
  ('NEW_LINK', '[THEME [offer/provide/give/make]] LINK [one way]', NULL, 0),
  ('NEW_LINK', 'THEME', 'name=$THEME', 2),
  ('NEW_LINK', 'up/forward/forwards :', 'Direction=up', 0),
  ('NEW_LINK', 'down/back/backward/backwards :', 'Direction=down', 0),
  ('MENTION', 'LINK', '(fact (Connection $LINK))', 0),
  ('WAY',
   'up/forward/forwards/ahead/on/down/back/backward/backwards/across/over/along/through/upward/upwards/
      downward/downwards/out
    | all the way', NULL, 0),
  ('CARRY',
   'go/goes/lead/run/take/carry/send/lift/drop/bring/connect/join/link/climb/rise/slide/fall/move/jump/
      stretch/reach/whisk/sweep/pull/push/drag/boost/throw/return/put/advance/descend/ascend/slip/tumble/
      fly/ride/travel/hop/skip/shoot/transport/continue/proceed/retreat/sent/taken/cross/follow/whizz/zoom/
      leap/slither/scramble/knock', NULL, 0),
  ('CARRIED', '[get] CARRY [MOVER | them/him] WAY* | WAY+', NULL, 0),
  ('CARRIED', 'UNKNOWN (you/them | PIECE) WAY* | UNKNOWN WAY+', '', 8),
  ('FOOT', 'bottom/foot/base/head/top/mouth/start/entrance/end/tail', NULL, 0),
  ('HOP',
   '[from] [FOOT [on/at]] NUMBERED_SQUARE1 ([which] [CARRIED] to/onto | CARRY [RACER] out at/on |
      -/bar/with) [FOOT [on/at]] NUMBERED_SQUARE2
    | RACER [who] LANDS NUMBERED_SQUARE1 WAY* to NUMBERED_SQUARE2
    | FOOT (on/at) NUMBERED_SQUARE1 [and] FOOT (on/at) NUMBERED_SQUARE2',
   '(Connection From=$NUMBERED_SQUARE1 To=$NUMBERED_SQUARE2 Direction=(direction $NUMBERED_SQUARE1
      $NUMBERED_SQUARE2))', 0),
  ('ANOTHER', 'another/other/one/second/third/last/longer/shorter/long/short [one]', NULL, 0),
  ('HOPS', '[CARRIED] [on/at] HOP ([and/or] [ANOTHER] [CARRIED] [on/at] HOP)*', NULL, 0),
  ('CLAUSE',
   '[BOARD_NOUN | TRACK_NOUN | [WHO] CARRIED | beware | watch/look out for] [NUM] NEW_LINK
      [located/found/=placed | as follows] [one | first] HOPS',
   '$HOPS', 0),
  ('CLAUSE', '[NUM] NEW_LINK and NEW_LINK2 HOPS', '$HOPS (drop $NEW_LINK $NEW_LINK2)', 0),
  ('JOINED', '[STEPS] NUM1 and NUM2', '(Connection From=$NUM1 To=$NUM2 Direction=(direction $NUM1 $NUM2))', 0),
  ('CLAUSE', 'ONE_WAY_LINK (connect/join/link | [run] between) JOINED ([and] [between] JOINED)*', '$JOINED', 0),
  -- A table's row, and its header.
  ('CLAUSE', 'bar [NEW_LINK bar] HOP', '$HOP', 0),
  ('IDLE_CLAUSE',
   'bar [type/kind/name | LINK] (from | FOOT | land on) bar (to | FOOT | exit/destination | go to)',
   '(drop $LINK)', 0),
  ('CLAUSE',
   '[ANOTHER] [from] NUMBERED_SQUARE1 [NEW_LINK] CARRIED to NUMBERED_SQUARE2',
   '(Connection From=$NUMBERED_SQUARE1 To=$NUMBERED_SQUARE2 Direction=(direction $NUMBERED_SQUARE1
      $NUMBERED_SQUARE2))', 2),
  ('CLAUSE', 'ANOTHER HOPS', NULL, 2),
  ('LANDS',
   '(land/stop/end/finish/arrive/rest/fall | come to rest) [up] [TURN_NOUN] [exactly] (on/at/upon/in)
    | TURN_NOUN (end/finish/stop/land) [exactly] (on/at/upon)
    | hit/reach', NULL, 0),
  ('LANDS_THERE',
   '[IF | whoever] [RACER [who]] (land/stop/end/finish) [up] [exactly] (there/here | on
      [it/one/either/them])', NULL, 0),
  ('ON_LANDING', '[IF | whoever | on/upon/after] [RACER [who]] LANDS', NULL, 0),
  ('PLACE_NAME',
   '[is/=has/hold/contain] (THEME | [THEME] (OTHER_LINK | UP_LINK | DOWN_LINK | LINK_NAME | SQUARE_NAME))
      [SQUARE_NOUN]', '', 2),
  ('SPOT', '[PLACE_NAME (on/at)] NUMBERED_SQUARE [PLACE_NAME] | PLACE_NAME NUMBERED_SQUARE', NULL, 0),
  ('TRIGGER_SPOT', '[ON_LANDING | on/at/from] SPOT [[and] LANDS_THERE]', NULL, 0),
  ('GOES_TO',
   '[and/to] [MOVER] [MANAGES] ([PLACE_NAME] CARRIED [PLACE_NAME] | get PLACE_NAME) WAY* to/onto', NULL, 0),
  ('CLAUSE',
   'TRIGGER_SPOT GOES_TO NUMBERED_SQUARE',
   '(Connection From=$TRIGGER_SPOT To=$NUMBERED_SQUARE Direction=(direction $TRIGGER_SPOT
      $NUMBERED_SQUARE))', 1),
  ('CLAUSE',
   'TRIGGER_SPOT [and] [MOVER] (GO [PIECE] FORWARD | advance | CARRY [MOVER] forward/ahead) [by] NUM [STEPS]',
   '(Connection From=$TRIGGER_SPOT To=(sum $TRIGGER_SPOT $NUM) Direction=up)', 1),
  ('CLAUSE',
   'TRIGGER_SPOT [and] [MOVER] (CARRY [MOVER] back/backward/backwards | retreat) [by] NUM [STEPS]',
   '(Connection From=$TRIGGER_SPOT To=(difference $TRIGGER_SPOT $NUM) Direction=down)', 1),
  ('LINK_END',
   '[FOOT | lower/upper/higher/first [end | SQUARE_NOUN | number] | SQUARE_NOUN [with/where]] [one] MENTION
      [FOOT | SQUARE_NOUN | start/begin]
    | one', NULL, 0),
  ('FAR_END',
   '[other/far/upper/lower/higher/second] (FOOT | SQUARE_NOUN | number/destination/exit) [(at/on)
      [other/far] FOOT] [MENTION]', NULL, 0),
  ('TAKE_LINK',
   '[and/to] [MOVER] [MANAGES] (CARRIED | use) [MENTION | it] WAY* [(to) FAR_END] [AT_ONCE]', NULL, 0),
  ('CLAUSE', 'ON_LANDING LINK_END (or LINK_END)* TAKE_LINK (or TAKE_LINK)*', '(FollowConnection)', 0),
  ('CLAUSE',
   '[WHO] CARRIED MENTION ([and/or] [CARRIED] MENTION)* [[IF] RACER LANDS [them | LINK_END]]
    | MENTION CARRIED [IF RACER LANDS (them | LINK_END)]
    | =climbed/=descended WAY+',
   '(FollowConnection)', 2),
  ('CLAUSE', '[BOARD_NOUN | TRACK_NOUN] [some/several | NUM] MENTION ([and] [NUM] MENTION)* [ON_TRACK]', '', 4),
  ('IDLE_CLAUSE', 'no LINK ([or/and] [no] LINK)*', '(drop $LINK)', 0),

  -- What a square or a roll brings about
  ('EFFECT',
   '(miss/lose/skip/forfeit | sit out) [one/next/following] (=turn/=go/=round/=throw/=roll/=spin)
    | wait [out] [one] =turn/=round',
   '(MissTurn)', 0),
  ('EFFECT',
   '(miss/lose/skip/forfeit/wait | sit out) [next] NUM (=turns/=goes/=rounds)',
   '(MissTurn Turns=$NUM)', 0),
  ('EFFECT',
   'cost [MOVER] [one/next] =turn/=go
    | (missed/lost/skipped) =turn/=go
    | next =turn/=go (skipped/missed/lost/forfeited)',
   '(MissTurn)', 0),
  ('EFFECT',
   '[move and] ((ROLL | go/goes/play) [DICE] [and move] (again | once more) | [take/get/have/has/earn/gain/
      give/grant/win/receive/mean/award/bring | entitle MOVER to] [MOVER] [one]
      (another/extra/additional/bonus/second/free/further) (TURN_NOUN | ROLL)) [AT_ONCE] [after moving |
      after move]',
   '(ExtraTurn)', 0),
  ('EFFECT',
   '(CARRY [MOVER] WAY* to (start/beginning) [STEPS] | start/begin over/again)',
   '(SetLocationOfPieces)', 0),
  ('EFFECTS',
   '[[MOVER] (stuck/trapped/caught/delayed/held) [up | in/by THEME]] [and/to/each] [MOVER] [MANAGES |
      make/let MOVER] EFFECT (and [MOVER] EFFECT)* [LANDS_THERE]', NULL, 0),
  ('SPOTS', 'SPOT ((,/and/or | , and/or) [on] SPOT)* | STEPS NUM_RANGE', NULL, 0),
  ('KIND_OF_SQUARE', 'SQUARE_NAME | COLOUR', 'name=$SQUARE_NAME name=$COLOUR', 0),
  ('KIND_OF_SQUARE', 'THEME', 'name=$THEME', 0),
  ('TRIGGER', '[ON_LANDING | on/at] [either/one] SPOTS [[and] LANDS_THERE]', '(LandedOn Squares=$SPOTS)', 1),
  ('TRIGGER', 'ON_LANDING KIND_OF_SQUARE [SQUARE_NOUN]', '(LandedOn $KIND_OF_SQUARE)', 4),
  ('ROLLED', 'NUMS | NUM_RANGE', '(NumberIs requires=roll Values=$NUMS Values=$NUM_RANGE)', 0),
  ('ROLLED', 'DOUBLES', NULL, 0),
  ('DOUBLES',
   '=double/=doubles
    | matching/equal/identical =dice/numbers/=faces
    | same number on both [=dice] | =pair',
   '(RolledDoubles requires=roll)', 0),
  ('TRIGGER',
   '[IF | whoever | on/after] ([WHO [who]] (ROLL | get/got/score) | DICE (show | come/turn up | land/stop on
      | point to)) ROLLED', NULL, 0),
  ('TRIGGER',
   '((on/after/with | IF) a/an | a/any/every/each) ROLLED [ROLL] | (on/after/with | IF) DOUBLES',
   '$ROLLED $DOUBLES', 0),
  ('TRIGGER', 'DOUBLES [ROLL]', NULL, 1),
  ('TRIGGER',
   '[IF] (both/two) =dice (match | show/come/land [up/on] same [number/face/value] | equal/same/alike)',
   '(RolledDoubles requires=roll)', 0),
  ('CLAUSE', 'TRIGGER EFFECTS | EFFECTS TRIGGER', '(ConditionalAction $TRIGGER (ActionSequence $EFFECTS))', 0),
  ('CLAUSE',
   '(on/with) a/an NUMS [MOVER] CARRIED (NUM [STEPS] | to NUMBERED_SQUARE)',
   '(refuse "it does not say whether this comes after the move or in place of it")', 0),
  ('CLAUSE',
   'SQUARE_NAME [SQUARE_NOUN] [on/at] NUMBERED_SQUARE ([and] NUMBERED_SQUARE)*
    | NUMBERED_SQUARE ([and] NUMBERED_SQUARE)* SQUARE_NAME [SQUARE_NOUN]',
   '(LandedOn name=$SQUARE_NAME Squares=$NUMBERED_SQUARE)', 0),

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
  ('CLAUSE', 'SPOTS safe [SQUARE_NOUN]', '(SafeSquares Squares=$SPOTS)', 0),

  -- The finish
  ('GOAL_NUMBER', 'NUMBERED_SQUARE', 'Square=$NUMBERED_SQUARE', 0),
  ('END_OF_TRACK',
   '(last/final/finish/finishing/end/winning/top) [STEPS | line/one | THEME] [TRACK | BOARD_NOUN]
    | goal/home/summit', NULL, 0),
  ('GOAL',
   'END_OF_TRACK [[on/at] GOAL_NUMBER] | [PLACE_NAME [on/at]] GOAL_NUMBER [[at] END_OF_TRACK | TRACK]',
   NULL, 0),
  ('GOAL', 'THEME', '', 4),
  ('LAST_SQUARE', 'GOAL', '(fact (ReachedEnd $GOAL))', 0),
  ('LAST_SQUARE', 'it/there | that SQUARE_NOUN', NULL, 1),
  ('REACH',
   '(reach/hit/gain/attain | (get/got/arrive/land/come/stop/finish/make/move/bring/end/go/race/climb/rest)
      [PIECE | TURN_NOUN] [up] [EXACTLY] [to/at/on/onto/upon/in])', NULL, 0),
  ('PASS',
   '(pass/overshoot/overshot/exceed/overrun/cross | [go/goes/move/get/run/land/travel]
      past/beyond/over/further | go/goes/run off)', NULL, 0),
  ('NO_EXACT', '(REACH | to/on/at) or PASS', '(fact (MovePiecesFixedDistance RequireFullMove=0))', 0),
  ('EXACTLY',
   'exactly/precisely | (by/with/on) exact (number/count/roll/throw/spin/amount) [needed/required]',
   '(fact (MovePiecesFixedDistance RequireFullMove=1))', 0),
  ('OR_BEYOND',
   'or (PASS | more/higher/farther/above) [it]',
   '(fact (MovePiecesFixedDistance RequireFullMove=0))', 0),
  ('FEAT',
   '[PIECE] (REACH | NO_EXACT | to/on/at) [EXACTLY] GOAL [OR_BEYOND | [which done/reached] EXACTLY] [first]',
   '(ReachedEnd $GOAL)', 1),
  ('FEAT',
   '[PIECE] (finish/home/there | (get/arrive/land/reach) [EXACTLY] there/it [EXACTLY]) [first]',
   '(ReachedEnd)', 2),
  ('EXACT_ROLL',
   'exact/precise/right/correct (number/count/roll/throw/spin/amount/score/landing/finish/total)
    | exactly right/correct (number/roll/throw)', NULL, 0),
  ('TO_FINISH', '(to/for) (finish/win | REACH LAST_SQUARE | LAST_SQUARE | get there) | at end/finish', NULL, 0),
  ('CLAUSE',
   '[TO_FINISH] [RACER] [need/require | MANAGES] [ROLL | get/with] EXACT_ROLL [needed/required/necessary]
      [TO_FINISH]',
   '(MovePiecesFixedDistance RequireFullMove=1)', 0),
  ('CLAUSE',
   '[RACER] [MANAGES] REACH (EXACTLY [on/at] LAST_SQUARE | [LAST_SQUARE] EXACTLY)
    | LAST_SQUARE [MANAGES] (reached/hit/landed) [on] EXACTLY
    | LAST_SQUARE need/require/take EXACT_ROLL',
   '(MovePiecesFixedDistance RequireFullMove=1)', 2),
  ('CLAUSE',
   '([RACER] (not/no/never) (need/require/have) [to/for] | [RACER] need not | no) ([ROLL | get] EXACT_ROLL |
      (REACH | ROLL) [LAST_SQUARE] exactly [[on] LAST_SQUARE] | exact) [needed/required/necessary]
      [TO_FINISH]
    | EXACT_ROLL (not (needed/required/necessary) | unnecessary) [TO_FINISH]
    | with or without EXACT_ROLL | whether or not THE_ROLL exact
    | exact or not
    | not necessary to ([ROLL] EXACT_ROLL | REACH [LAST_SQUARE] exactly)
    | [ROLL_NOUN | number] (big/large/high) enough [get RACER there | do/does]
    | THE_ROLL (not need | need not | not have) [to] exact',
   '(MovePiecesFixedDistance RequireFullMove=0)', 0),
  ('SURPLUS',
   '(extra/excess/surplus/remaining/leftover/spare/unused/left) [over] [STEPS |
      pips/spots/count/amount/number/moves/points/movement/part] [THE_ROLL]
    | remainder/rest/difference/overshoot [THE_ROLL]
    | what/whatever left [over] | STEPS left over', NULL, 0),
  ('OVERSHOOT',
   '[IF | whoever] [RACER [who]] [ROLL] ((PASS [LAST_SQUARE]) | too (high/many/much/far/big/large) [number]
      | (more/higher) than [WHO] (need/required/necessary) [TO_FINISH])', NULL, 0),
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
  ('STAYING',
   '(stay/remain/wait/stand) [put/still | where [RACER] | in place | on [same/current] SQUARE_NOUN]
    | (not/no/never) [get to] (move/advance/go) [PIECE] [at all]
    | (lose/forfeit/waste/miss/skip) (=turn/=go/=move/=throw/=roll/=spin)
    | [THE_ROLL | move/turn] (wasted/lost/forfeited/ignored/void/cancelled/discarded/disregarded)
    | no effect | not count/made/used/allowed/taken | nothing happen
    | leave RACER (where [RACER] | in place)', NULL, 0),
  ('TRY_AGAIN',
   'try [again] next (turn/time/go/round)
    | [wait] (for/until) next (turn/go/time) | (that/this) turn/go
    | turn (end/pass/over) | play pass [on]', NULL, 0),
  ('BOUNCING',
   '(bounce/rebound/reflect/reverse/bounced) [RACER] [back/backward/backwards]
    | (count/move/go/goes/walk/come/step/travel/continue/send/carry) [RACER] [SURPLUS]
      (back/backward/backwards)
    | SURPLUS (counted/moved/taken/walked) (back/backward/backwards)
    | turn round/around | retreat | back/backward/backwards', NULL, 0),
  ('BOUNCE_DETAIL',
   '(from/off) LAST_SQUARE | [by/for/with] SURPLUS
    | [by] that many/much
    | [by] (as many | however many | number/amount) [STEPS] [as] [RACER] (overshot/left/over/remain |
      went/go over/past) [over/by]
    | again', NULL, 0),
  ('ON_OVERSHOOT',
   '[MOVER] [MANAGES] STAYING ([and] [MOVER] (STAYING | TRY_AGAIN))*',
   '(MovePiecesFixedDistance RequireFullMove=1 Bounce=0)', 0),
  ('ON_OVERSHOOT',
   '[MOVER] [MANAGES] [GO [PIECE] [FORWARD] to LAST_SQUARE [and]] BOUNCING BOUNCE_DETAIL* [[and] BOUNCING
      BOUNCE_DETAIL*]',
   '(MovePiecesFixedDistance RequireFullMove=1 Bounce=1)', 0),
  ('ON_OVERSHOOT',
   '[RACER] (fine/allowed/ok/okay/enough/permitted | good enough | as good as REACH LAST_SQUARE | count [as]
      [finishing/win | REACH LAST_SQUARE] [too | as well] | (finish/win) [anyway/too | all same | as well] |
      (stop/end/finish) (on/at) LAST_SQUARE [and win] | not matter)',
   '(MovePiecesFixedDistance RequireFullMove=0)', 0),
  ('CLAUSE', 'OVERSHOOT [and/mean/make/= | result in] ON_OVERSHOOT | ON_OVERSHOOT OVERSHOOT', NULL, 0),
  ('CLAUSE',
   'SURPLUS (ignored/lost/wasted/discarded)
    | [WHO] (may/can) PASS [LAST_SQUARE]
    | even (OVERSHOOT | with (SURPLUS | STEPS to spare | pips to spare))',
   '(MovePiecesFixedDistance RequireFullMove=0)', 2),
  ('CLAUSE', '[RACER] not/never PASS [LAST_SQUARE]', '(MovePiecesFixedDistance RequireFullMove=1)', 0),
  ('CLAUSE', 'THE_ROLL [MANAGES] exact', '(MovePiecesFixedDistance RequireFullMove=1)', 0),
  ('CLAUSE',
   '(THE_ROLL [MANAGES] exact | [RACER] (need/require) EXACT_ROLL [TO_FINISH]) or [else] ON_OVERSHOOT',
   NULL, 0),
  ('CLAUSE',
   'SURPLUS [past/beyond LAST_SQUARE] (counted/moved/taken) back/backward/backwards BOUNCE_DETAIL*',
   '(MovePiecesFixedDistance RequireFullMove=1 Bounce=1)', 0),
  ('IDLE_CLAUSE', 'SQUARE_NOUN where RACER stop/land/end (usual effect | count as usual)', NULL, 0);
