-- The semantic grammar: links and special squares, and what a throw brings about.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- Ladders, snakes and other links. A mention with no squares leaves a question behind.
  ('UP_LINK', 'ladder/staircase/stair/lift/elevator/escalator/beanstalk/updraft/tailwind/slipstream', '$word', 0),
  ('DOWN_LINK', 'snake/chute/=slide/=slides/serpent', '$word', 0),
  ('OTHER_LINK',
   'shortcut/jump/link/connection/bridge/tunnel/portal/teleport/warp/passage/setback/trap/trapdoor/rope/
      bypass/detour/subway/underpass/boost/wormhole/pipe/vine/rocket/zipline/pole/ramp/ferry/drain/whirlpool/
      teleporter/catapult/trampoline/springboard/slope',
   '$word', 0),
  ('OTHER_LINK', 'short cut', 'shortcut', 0),
  ('OTHER_LINK', 'trap door', 'trapdoor', 0),
  ('LINK', 'ONE_WAY_LINK', NULL, 0),
  ('ONE_WAY_LINK', 'UP_LINK', 'name=$UP_LINK Direction=up', 0),
  ('ONE_WAY_LINK', 'DOWN_LINK', 'name=$DOWN_LINK Direction=down', 0),
  ('LINK', 'OTHER_LINK | LINK_NAME', 'name=$OTHER_LINK name=$LINK_NAME', 0),
  ('NEW_LINK', '[THEME [offer/provide/give/make]] LINK [one way]', NULL, 0),
  ('NEW_LINK', 'THEME [way/path/trail]', 'name=$THEME', 2),
  ('NEW_LINK', 'THEME pass', 'name=$THEME', 1),
  ('NEW_LINK', 'up/forward/forwards :', 'Direction=up', 0),
  ('NEW_LINK', 'down/back/backward/backwards :', 'Direction=down', 0),
  ('MENTION', 'LINK', '(fact (Connection $LINK))', 0),
  ('MENTION', 'NUM_OF_LINKS LINK', '(fact (Connection $LINK $NUM_OF_LINKS))', 0),
  ('NUM_OF_LINKS', 'NUM', 'Count=$NUM', 1),
  ('NUM_OF_LINKS', 'one/single/1', '', 0),
  ('WAY',
   'up/forward/forwards/ahead/on/down/back/backward/backwards/across/over/along/through/upward/upwards/
      downward/downwards/out
    | all the way', NULL, 0),
  ('CARRY',
   'go/goes/lead/run/take/carry/send/lift/drop/bring/connect/join/link/climb/rise/slide/fall/move/jump/
      stretch/reach/whisk/sweep/pull/push/drag/boost/throw/return/put/advance/descend/ascend/slip/tumble/
      fly/ride/travel/hop/skip/shoot/transport/continue/proceed/retreat/sent/taken/cross/follow/whizz/zoom/
      leap/slither/scramble/knock/swept/carried/brought/blown/thrown/zip/speed/sail/swing/bounce/race/head',
      NULL, 0),
  ('CARRY', '@RACING float/soar/glide/drift/plunge/plummet/sink | pass on | convey/promote/hoist/propel/wash', NULL, 1),
  ('CARRIED', '[get] CARRY [MOVER | them/him] WAY* | WAY+', NULL, 0),
  ('CARRIED', 'UNKNOWN (you/them | PIECE) WAY* | UNKNOWN WAY+', '', 8),
  ('FOOT', 'bottom/foot/base/head/top/mouth/start/entrance/end/tail', NULL, 0),
  ('HOP',
   '[from] [FOOT [on/at]] NUMBERED_SQUARE1 ([which] [CARRIED] to/onto | CARRY [RACER] out at/on |
      -/bar/with) [FOOT [on/at]] NUMBERED_SQUARE2
    | RACER [who] LANDS NUMBERED_SQUARE1 WAY* to NUMBERED_SQUARE2
        | [whose] FOOT (on/at) NUMBERED_SQUARE1 [and] FOOT (on/at) NUMBERED_SQUARE2',
   '(Connection From=$NUMBERED_SQUARE1 To=$NUMBERED_SQUARE2 Direction=(direction $NUMBERED_SQUARE1
      $NUMBERED_SQUARE2))', 0),
  ('HOP',
   '[with] FOOT (on/at) NUMBERED_SQUARE1 and FOOT (on/at) NUMBERED_SQUARE2',
   '(Connection From=$NUMBERED_SQUARE1 To=$NUMBERED_SQUARE2 Direction=(direction $NUMBERED_SQUARE1
      $NUMBERED_SQUARE2))', 0),
  ('HOP',
   'NUMBERED_SQUARE - plus DIGITS',
   '(Connection From=$NUMBERED_SQUARE To=(sum $NUMBERED_SQUARE $DIGITS) Direction=up)', 0),
  ('HOP',
   'NUMBERED_SQUARE - - DIGITS',
   '(Connection From=$NUMBERED_SQUARE To=(difference $NUMBERED_SQUARE $DIGITS) Direction=down)', 0),
  ('ANOTHER', 'another/other/one/second/third/last/longer/shorter/long/short [one]', NULL, 0),
  ('HOPS', '[CARRIED] [on/at] HOP ([and/or] [ANOTHER] [CARRIED] [on/at] HOP)*', NULL, 0),
  ('CLAUSE',
   '[BOARD_NOUN | TRACK_NOUN | [WHO] CARRIED | beware | watch/look out for] [NUM_OF_LINKS] [one way] NEW_LINK
      [located/found/=placed | as follows | (help/hinder/await/slow) you [along/down/up]] [one | first] HOPS',
   '$HOPS', 0),
  -- "Fog goes from 3 to 11" may tell which squares it covers.
  ('CLAUSE',
   '[BOARD_NOUN | TRACK_NOUN] [NUM] THEME [go/goes/run/stretch/reach/extend/lie] SPAN ([and] SPAN)*',
   '$SPAN name=$THEME', 0),
  ('SPAN',
   '[from] NUMBERED_SQUARE1 to/- NUMBERED_SQUARE2',
   '(Connection From=$NUMBERED_SQUARE1 To=$NUMBERED_SQUARE2 Direction=down) (expect down (direction
      $NUMBERED_SQUARE1 $NUMBERED_SQUARE2)
      "it may mean a link between two squares or all the squares between them; say where it takes a piece")', 0),
  ('CLAUSE', 'NEW_LINK and NEW_LINK2 HOPS', '$HOPS (drop $NEW_LINK $NEW_LINK2)', 0),
  ('JOINED', '[STEPS] NUM1 and NUM2', '(Connection From=$NUM1 To=$NUM2 Direction=(direction $NUM1 $NUM2))', 0),
  ('CLAUSE', 'ONE_WAY_LINK (connect/join/link | [run] between) JOINED ([and] [between] JOINED)*', '$JOINED', 0),
  -- A table's row, and its header.
  ('CLAUSE', 'bar [NEW_LINK bar] HOP', '$HOP', 0),
  ('IDLE_CLAUSE',
   'bar [type/kind/name | LINK] (from | FOOT | land on) bar (to | FOOT | exit/destination | go to)',
   '(drop $LINK)', 0),
  ('IDLE_CLAUSE',
   '@RACING bar (from | land on | SQUARE_NOUN) bar (HARMLESS+ | what happen) bar (to | (go/move) to | destination)
      [bar]', '', 0),
  ('CLAUSE',
   '@RACING bar NUMBERED_SQUARE1 bar (FANCY_WORD | lost/missed/broken/wrong)+ bar NUMBERED_SQUARE2',
   '(Connection From=$NUMBERED_SQUARE1 To=$NUMBERED_SQUARE2 Direction=(direction $NUMBERED_SQUARE1
      $NUMBERED_SQUARE2))', 0),
  ('CLAUSE',
   '[ANOTHER] [from] NUMBERED_SQUARE1 [NEW_LINK] CARRIED to NUMBERED_SQUARE2',
   '(Connection From=$NUMBERED_SQUARE1 To=$NUMBERED_SQUARE2 Direction=(direction $NUMBERED_SQUARE1
      $NUMBERED_SQUARE2))', 2),
  ('CLAUSE', 'ANOTHER HOPS', NULL, 2),
  ('CLAUSE', '@RACING [NUM | some/certain/these] SQUARE_NOUN CARRY MOVER WAY+ : HOPS', '$HOPS', 1),
  ('CLAUSE', '@RACING only [NUM] NEW_LINK HOPS', '$HOPS', 0),
  ('LANDS',
   '(land/stop/end/finish/arrive/rest/fall/alight/halt/settle | come to rest) [up] [TURN_NOUN] [exactly]
      (on/at/upon/in)
    | TURN_NOUN (end/finish/stop/land) [exactly] (on/at/upon) | (end/finish) TURN_NOUN (on/at/upon)
    | (advance/move) [ONE_PIECE] (finish/end) (on/at) | hit/reach | come to', NULL, 0),
  ('LANDS', '@RACING ROLL_NOUN (bring/take/carry/put/land) (him/her/you/them | PIECE) (to/on/onto/upon)', NULL, 1),
  ('LANDS_THERE',
   '[IF | whoever] [RACER [who]] (land/stop/end/finish) [up] [exactly] (there/here | on [it/one/either/them] |
      (on/at) (one/any/either) of them/these)
    | IF WHO (finish/end) TURN_NOUN (on/at) (them/it/one | there)', NULL, 0),
  ('ON_LANDING',
   '[IF | whoever | on/upon/after] [RACER [who/whose]] [so (unlucky/unfortunate/lucky/fortunate) as to |
      (unlucky/unfortunate/lucky/fortunate) enough to | (happen/chance) to] LANDS', NULL, 0),
  ('PLACE_NAME',
   '[is/=has/hold/contain] (THEME | [THEME] (OTHER_LINK | UP_LINK | DOWN_LINK | LINK_NAME | SQUARE_NAME))
      [SQUARE_NOUN]', '', 0),
  ('SPOT', '[PLACE_NAME (on/at)] NUMBERED_SQUARE [PLACE_NAME] | PLACE_NAME NUMBERED_SQUARE', NULL, 0),
  ('TRIGGER_SPOT', '[ON_LANDING | on/at/from | watch/look out for | beware] SPOT [[and] LANDS_THERE] [STORY]', NULL, 0),
  ('GOES_TO',
   '[and/to/mean/where | let MOVER] [MOVER] [MANAGES | STORY and [MOVER]] ([PLACE_NAME | THEME] CARRIED
      [PLACE_NAME] | get PLACE_NAME) WAY* to/onto', NULL, 0),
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
  ('MANY_SPOTS',
   '[ON_LANDING | on/at/from] [either/one] SPOT ((,/and/or | , and/or) [on] SPOT)+ [[and] LANDS_THERE] [and]
      [MOVER] [MANAGES]', NULL, 0),
  ('CLAUSE',
   'MANY_SPOTS (GO [PIECE] FORWARD | advance | CARRY [MOVER] forward/ahead) [by] NUM [STEPS]',
   '(each $MANY_SPOTS (Connection From=$each To=(sum $each $NUM) Direction=up))', 1),
  ('CLAUSE',
   'MANY_SPOTS (CARRY [MOVER] back/backward/backwards | retreat) [by] NUM [STEPS]',
   '(each $MANY_SPOTS (Connection From=$each To=(difference $each $NUM) Direction=down))', 1),
  ('CLAUSE',
   'MANY_SPOTS CARRIED to NUMBERED_SQUARE',
   '(each $MANY_SPOTS (Connection From=$each To=$NUMBERED_SQUARE Direction=(direction $each
      $NUMBERED_SQUARE)))', 1),
  ('LINK_END',
   '[FOOT | lower/upper/higher/first [end | SQUARE_NOUN | number] | SQUARE_NOUN [with/where]] [one] MENTION
      [FOOT | SQUARE_NOUN | start/begin]
    | one', NULL, 0),
  ('FAR_END',
   '[MENTION] [other/far/upper/lower/higher/second] (bottom/foot/base/head/top/end/tail/number/destination/exit |
      SQUARE_NOUN) [(at/on)
      [other/far] FOOT] [MENTION | it | (it | =arrow) (point/lead) to]', NULL, 0),
  ('TAKE_LINK',
   '[and/to] [MOVER] [MANAGES] (CARRIED | use | WAY you go) [MENTION | it] WAY* [or WAY+ MENTION] [to FAR_END]
      [AT_ONCE]', NULL, 0),
  ('CLAUSE', 'ON_LANDING LINK_END (or LINK_END)* TAKE_LINK (or TAKE_LINK)*', '(FollowConnection)', 1),
  ('CLAUSE', '@RACING ON_LANDING FOOT NEW_LINK [and] [WHO] (CARRIED [it] | WAY you go) : HOPS', '$HOPS', 1),
  ('CLAUSE',
   'ON_LANDING FOOT UNKNOWN TAKE_LINK | ON_LANDING UNKNOWN [SQUARE_NOUN] [MOVER] CARRIED [it] to FAR_END',
   '(FollowConnection) (Connection name=$UNKNOWN)', 4),
  ('CLAUSE',
   '@RACING [WHO] only (use/take/climb/follow) MENTION (or MENTION)* IF RACER LANDS (it/them | FOOT)
    | MENTION (or/and MENTION)* (apply/count/work) only (to/on) SQUARE_NOUN (where | on which) RACER (stop/land/end)
    | IF RACER bounce [back] (onto/to/on) LINK_END (or LINK_END)* TAKE_LINK', '(FollowConnection)', 0),
  ('CLAUSE',
   '@RACING ON_LANDING ([one] SQUARE_NOUN ((listed/shown/given) (above/below) | [listed/shown/given] in table/list) |
      first (number | SQUARE_NOUN) pair) [MOVER] (go/move/jump) (as shown | to (SQUARE_NOUN (shown/given/listed) |
      destination | second [one | number | SQUARE_NOUN]))', '(FollowConnection)', 0),
  ('CLAUSE',
   '@RACING ON_LANDING (SQUARE_NOUN with =arrow | =arrow [SQUARE_NOUN]) [MOVER] follow (=arrow | it) [to FAR_END]',
   '(FollowConnection) (Connection name=arrow)', 0),
  ('CLAUSE',
   '@RACING [take/use/follow/climb] MENTION ([and/or] MENTION)* (compulsory/mandatory/obligatory/automatic | not
      optional | (must/always) (taken/followed/used))
    | ON_LANDING (either/one/them | one of (them/these)) [MOVER] (follow/take) it
    | ON_LANDING SQUARE_NOUN in from column [MOVER] (CARRIED | go/move) to SQUARE_NOUN in to column',
   '(FollowConnection)', 0),
  ('CLAUSE',
   '@RACING [WHO] (use/take/climb/follow) MENTION (or MENTION)* only IF RACER LANDS (it/them | LINK_END |
      (start/starting/first) SQUARE_NOUN)
    | [WHO] (use/take/climb/follow) MENTION (or MENTION)* only IF TURN_NOUN (finish/end) on (it | (start/
      starting/first) SQUARE_NOUN)
    | (resolve/apply/follow/take) MENTION (or/and MENTION)* on SQUARE_NOUN where (RACER | bounce/move) (end/
      land/stop)', '(FollowConnection)', 0),
  ('CLAUSE',
   '@RACING [WHO] (get/reach/win) [there | LAST_SQUARE] by (CARRY | take/use) ONE_WAY_LINK (from/on/at)
      NUMBERED_SQUARE', '(Connection $ONE_WAY_LINK From=$NUMBERED_SQUARE)', 0),
  ('CLAUSE',
   '@RACING ONE_WAY_LINK (from/on/at) NUMBERED_SQUARE1 (reach | lead/go/goes to) NUMBERED_SQUARE2 and win',
   '(Connection $ONE_WAY_LINK From=$NUMBERED_SQUARE1 To=$NUMBERED_SQUARE2)', 0),
  ('CLAUSE',
   '[see] NEW_LINK (on/at) NUMBERED_SQUARE1 [it] CARRIED to NUMBERED_SQUARE2',
   '(Connection From=$NUMBERED_SQUARE1 To=$NUMBERED_SQUARE2 Direction=(direction $NUMBERED_SQUARE1
      $NUMBERED_SQUARE2))', 3),
  ('WRONG_END', '(top/end) UP_LINK | (bottom/tail/end/foot) DOWN_LINK | DOWN_LINK ''s tail', '', 0),
  ('IDLE_CLAUSE',
   '@RACING nothing happen (IF RACER LANDS | at/on) WRONG_END (or [at/on] WRONG_END)*
    | [ON_LANDING] WRONG_END (or [at/on] WRONG_END)* (nothing [happen] | no effect)
    | [WHO] not (use/take/climb) LINK (or LINK)* [IF | that] [WHO] [only] pass [by/over] [it]
    | pass [over/by/through] (one | LINK (or LINK)* | special SQUARE_NOUN) (no effect | nothing | not count)',
   '(drop $LINK)', 0),
  ('IDLE_CLAUSE',
   '@RACING LINK ([and/or] LINK)* [work/go/goes] [only] one way [only]
    | (SQUARE_NOUN without (pictures | LINK) | (other/blank) SQUARE_NOUN) (nothing | no effect | places to
      rest [until next turn])', '(drop $LINK)', 0),
  ('IDLE_CLAUSE',
   '@RACING UP_LINK [only] (go/goes/lead/take/carry) [you] [only] up/upward/forward
    | DOWN_LINK [only] (go/goes/lead/take/carry) [you] [only] down/downward/back
    | [WHO] (not/never) (go/move/slide/climb/travel) (down UP_LINK [or [go/move/climb] up DOWN_LINK] | up DOWN_LINK
      [or [go/move/slide] down UP_LINK])', '(drop $UP_LINK $DOWN_LINK)', 0),
  ('IDLE_CLAUSE',
   '@RACING LINK ([and/or] LINK)* (not/never) (chain/chained) | only one LINK (taken/followed) (per/each) turn/move
    | (extra/bonus) (=turn/=roll/=throw/=go) (taken/come) after (moving/move | LINK ([and/or] LINK)*
      [resolved/taken/followed])', '(drop $LINK)', 0),
  ('TAIL',
   '@RACING (see | as (shown/listed/given) in/on | according to) (table/list/chart/map) [above/below]
    | (listed/shown/given) (above/below | in table/list)', '', 22),
  ('CLAUSE',
   '[WHO] CARRIED MENTION ([and/or] [CARRIED] MENTION)* [[IF] RACER LANDS [them | LINK_END]]
    | MENTION CARRIED [IF RACER LANDS (them | LINK_END)]
    | =climbed/=descended WAY+',
   '(FollowConnection)', 2),
  ('CLAUSE',
   '[BOARD_NOUN | TRACK_NOUN] [some/several] MENTION ([and] MENTION)* [ON_TRACK | (connect/join/link) [non
      adjacent | some/certain] SQUARE_NOUN]', '', 4),
  ('IDLE_CLAUSE', 'no LINK ([or/and] [no] LINK)*', '(drop $LINK)', 0),

  -- What a square or a roll brings about
  ('EFFECT',
   '(miss/lose/skip/forfeit | sit out) [one/next/following] (=turn/=go/=round/=throw/=roll/=spin)
    | (wait/stay/rest/stop/remain/=detained) [out | there/here] [for] [one] =turn/=round', '(MissTurn)', 0),
  ('EFFECT',
   '(miss/lose/skip/forfeit/wait | sit out) [next] NUM (=turns/=goes/=rounds)
    | (wait/stay/rest/remain/=detained) [there/here] [for] NUM =turns/=rounds', '(MissTurn Turns=$NUM)', 0),
  ('EFFECT',
   'cost [MOVER] [one/next] =turn/=go
    | (missed/lost/skipped) =turn/=go
    | next =turn/=go (skipped/missed/lost/forfeited)',
   '(MissTurn)', 0),
  ('EFFECT',
   '[move and] ((ROLL | go/goes/play) [DICE] [and move] (again | once more) | [take/get/have/has/earn/gain/give/
      grant/win/receive/mean/award/bring | entitle [MOVER] to | give [MOVER] right to] [MOVER] [one]
      (another/extra/additional/bonus/second/free/further) [bonus] (TURN_NOUN | ROLL)) [AT_ONCE] [AFTERWARDS]',
   '(ExtraTurn)', 0),
  ('EFFECT',
   '(CARRY [MOVER] [all the way] (back/down) [all the way] | (go/goes/return/send/sent) [MOVER] [all the way]) to
      (start/beginning) [STEPS]
    | (start/begin/commence) [race/journey] (over/again/afresh/anew) [from start/beginning]',
   '(SetLocationOfPieces)', 0),
  ('EFFECTS',
   '[STORY | (take/make/finish) move | and =moving | AFTERWARDS] [and/to/each/mean/=/where] [MOVER] [MANAGES |
      make/let MOVER | (entitle/allow/permit/oblige) MOVER to] EFFECT (and [MOVER] EFFECT)* [LANDS_THERE]', NULL, 0),
  ('EFFECTS', '@RACING [MOVER] move [as usual/normal] [and] then EFFECT', NULL, 0),
  ('EFFECTS', '@RACING [MOVER] (make/take) move [and] then EFFECT', NULL, 0),
  ('EFFECTS', '@RACING (having made move | move and then) EFFECT', NULL, 0),
  ('AFTERWARDS',
   'after [WHO] (moving/move) | afterwards | in that turn | IF WHO moved
    | after [all] movement [[and] LINK]* resolved/done/completed
    | (even IF | whether or not) (WHO [could] [not] [able to] (move | use it) | overshoot leave PIECE in place | (NUM
      | ROLL_NOUN | it) [could] [not] (=used/=played | wasted/lost/forfeited))', '(drop $LINK $NUM)', 0),
  ('AFTERWARDS',
   '@RACING IF (move/turn) (done/over/complete/finished) | however (many times | often) [in a row]', '', 0),
  ('AFTERWARDS',
   '@RACING and so on (for as long as | while) WHO (keep/continue) [to] ROLL ROLLED', '(drop $ROLLED)', 0),
  ('AFTERWARDS',
   '@RACING [and this] as often as (it happen | ROLLED keep coming) | having made move', '(drop $ROLLED)', 0),
  ('AFTERWARDS', '@RACING no limit to (this/that)', '', 0),
  ('AFTERWARDS', '@RACING after (finish/complete/make) move | (every/each) time', NULL, 0),
  ('EFFECT', '@RACING (keep/continue) (take/get) (extra/bonus) =turns', '(ExtraTurn)', 0),
  ('EFFECT', '@RACING take ORDINAL turn', '(ExtraTurn)', 2),
  ('EFFECT', '@RACING (earn/give) (its owner | PERSON) another (TURN_NOUN | ROLL)', '(ExtraTurn)', 0),
  ('TAIL',
   '@RACING (even IF | whether or not) WHO [could] [not] [able to] move',
   '(case (latest ExtraTurn SendBack MissTurn Connection) ExtraTurn (all) (refuse
      "it does not say what holds without a move"))', 22),
  ('TAIL',
   '@RACING (with no | without) limit',
   '(case (latest ExtraTurn Connection SendBack MissTurn Randomizer) ExtraTurn (all) (refuse
      "it does not say what has no limit"))', 22),
  ('IDLE_CLAUSE',
   '@RACING no limit (to/on) [number | how many] ((extra/bonus) (=turns/=rolls/=throws) | times WHO ROLL again) [in a
      row]
    | (extra/bonus) (=turns/=rolls/=throws) (chain/repeat/stack) [indefinitely | without limit]
    | as (many times | often) as (it/this/that) (happen/occur)
    | (this/that) (happen/occur/repeat/continue) (repeatedly/indefinitely | again and again | any number times | more
      than once)', '', 0),
  ('CLAUSE', '@RACING no extra =turns/=goes/=rolls', '(without (ExtraTurn))', 0),
  ('IDLE_CLAUSE',
   '@RACING (NUM | some/certain/these/following) SQUARE_NOUN (special/matter) [[and] only IF RACER LANDS them]
    | no limit (on/to) (repeats | such (extra/bonus) (=turns/=rolls/=throws))', '', 0),
  ('CLAUSE',
   '@RACING ON_LANDING [one] (following/these) SQUARE_NOUN [MOVER] [CARRIED] [AT_ONCE] [to SQUARE_NOUN
      (shown/given/listed)]', '(FollowConnection)', 0),
  ('CLAUSE',
   '@RACING no special SQUARE_NOUN',
   '(case (latest LandedOn Connection SafeSquares) none (all) (refuse "special squares were given before"))', 0),
  ('CLAUSE',
   '@RACING no (ROLL_NOUN | number) (give/earn/grant) (another/extra/second) TURN_NOUN',
   '(case (latest ExtraTurn) none (all) (without (ExtraTurn)))', 0),
  ('CLAUSE',
   '@RACING [ROLL] ROLLED ((give/earn/grant/bring) no | not (give/earn/grant/bring) [MOVER])
      (another/extra/bonus/second) (TURN_NOUN | ROLL)
    | no (bonus | (extra/bonus/second) (TURN_NOUN | ROLL)) (for/on/after) [ROLL] ROLLED
    | [ROLL] ROLLED (no special (effect/meaning) | nothing special | not special)',
   '(case (latest ExtraTurn) none (drop $ROLLED) (without (ConditionalAction $ROLLED (ActionSequence
      (ExtraTurn)))))', 0),
  ('SPOTS', 'SPOT ((,/and/or | , and/or) [on] SPOT)* | STEPS NUM_RANGE', NULL, 0),
  ('SPOTS', 'ORDINAL ((,/and | , and) ORDINAL)+ STEPS', NULL, 0),
  ('KIND_OF_SQUARE', 'SQUARE_NAME | COLOUR', 'name=$SQUARE_NAME name=$COLOUR', 0),
  ('KIND_OF_SQUARE', 'THEME [=leaves]', 'name=$THEME', 0),
  ('TRIGGER', '[ON_LANDING | on/at] [either/one] SPOTS [[and] LANDS_THERE]', '(LandedOn Squares=$SPOTS)', 1),
  ('TRIGGER', 'ON_LANDING KIND_OF_SQUARE [SQUARE_NOUN]', '(LandedOn $KIND_OF_SQUARE)', 4),
  ('ROLLED', 'ROLLS_LISTED | NUM_RANGE', '(NumberIs requires=roll Values=$ROLLS_LISTED Values=$NUM_RANGE)', 0),
  -- A word after the last comma begins the next clause: "if you roll a 6, one piece ...".
  ('ROLLS_LISTED', 'NUM (, DIGITS | (, NUM)* [,] and/or NUM)*', NULL, 0),
  ('ROLLED', 'DOUBLES', NULL, 0),
  ('ROLLED', '@RACING (highest/top/maximum) (number/face/value) - NUM', '(NumberIs requires=roll Values=$NUM)', 0),
  ('DOUBLES',
   '=double/=doubles/=doublet/=doublets
    | matching/equal/identical =dice/numbers/=faces
    | same number on both [=dice] | =pair',
   '(RolledDoubles requires=roll)', 0),
  ('TRIGGER',
   '[IF | whoever | on/after] ([WHO [who]] (ROLL | get/got/score) | DICE (show | come/turn up | land/stop on | point
      to)) ROLLED
    | after moving (for/on/with) ROLLED', NULL, 0),
  ('TRIGGER',
   '((on/after/with | IF) a/an | a/an/any/every/each) ROLLED [ROLL] | (on/after/with | IF) DOUBLES',
   '$ROLLED $DOUBLES', 0),
  ('TRIGGER', 'DOUBLES [ROLL]', NULL, 1),
  ('TRIGGER',
   '@RACING ((every/each) time | [for] as long as) WHO [keep] ROLL ROLLED | ROLL_NOUN ROLLED
    | IF (additional/extra/bonus/second) ROLL_NOUN [result in] ROLLED again | IF WHO ROLL ROLLED (again |
      second time)
    | IF WHO ROLL ROLLED no matter (if/whether) ALL_ENTERED or not', '$ROLLED (drop $ALL_ENTERED)', 1),
  ('TRIGGER', '@RACING KIND_OF_SQUARE SQUARE_NOUN', '(LandedOn $KIND_OF_SQUARE)', 8),
  ('TRIGGER',
   '[IF] (both/two) =dice (match | show/come/land [up/on] same [number/face/value] | equal/same/alike)',
   '(RolledDoubles requires=roll)', 0),
  ('CLAUSE', 'TRIGGER EFFECTS | EFFECTS TRIGGER', '(ConditionalAction $TRIGGER (ActionSequence $EFFECTS))', 0),
  ('CLAUSE', '@RACING SQUARE_NOUN DIGITS , the THEME', '(refuse "it does not say what happens there")', 12),
  ('CLAUSE',
   '@ROLLS_TO_MOVE @!SCORES NUMBERED_SQUARE : plus DIGITS',
   '(Connection From=$NUMBERED_SQUARE To=(sum $NUMBERED_SQUARE $DIGITS) Direction=up)', 0),
  ('CLAUSE',
   '@ROLLS_TO_MOVE @!SCORES NUMBERED_SQUARE : - DIGITS',
   '(Connection From=$NUMBERED_SQUARE To=(difference $NUMBERED_SQUARE $DIGITS) Direction=down)', 0),
  ('CLAUSE',
   '@ROLLS_TO_MOVE (=die/=dice) (=rolls/=throws) :',
   '(refuse "the numbers in the list that follows would be taken for squares")', 0),
  ('CLAUSE',
   '@RACING IF WHO ROLL ROLLED (again | second time) [MOVER] (miss/lose/skip/forfeit/return | go back) ANY*',
   '(refuse "say how many throws in a row bring this about") (drop $ROLLED)', 0),
  ('INTRO',
   '@RACING (square/space/cell/field) DIGITS :/-', '(refuse "what happens on that square was not understood")', 2),
  ('CLAUSE',
   '@RACING SPOTS SAFE and EFFECT',
   '(SafeSquares Squares=$SPOTS) (ConditionalAction (LandedOn Squares=$SPOTS) (ActionSequence $EFFECT))', 0),
  ('CLAUSE',
   '@ROLLS_TO_MOVE (IF [WHO] ROLL | on/with) ROLLED [MOVER] (lose/skip/forfeit/miss) (this/that/your/the) [current]
      (=turn/=go)', '(refuse "it does not say whether this turn is lost, or the next") (drop $ROLLED)', 0),
  ('CLAUSE',
   '@RACING SPOTS (say/read | marked/labelled/labeled) EFFECT | SPOTS are EFFECT SQUARE_NOUN
    | EFFECT SQUARE_NOUN (are | :) [on/at] SPOTS',
   '(ConditionalAction (LandedOn Squares=$SPOTS) (ActionSequence $EFFECT))', 0),
  ('CLAUSE',
   '@RACING ON_LANDING (one/either/any) [those/them] EFFECTS',
   '(case (latest LandedOn Connection SafeSquares) LandedOn (ConditionalAction (earlier LandedOn) (ActionSequence
      $EFFECTS)) (refuse "it does not say which squares are meant"))', 0),
  ('CLAUSE',
   '[on/with] a/an NUMS [MOVER] CARRIED (NUM [STEPS] | to NUMBERED_SQUARE)',
   '(refuse "it does not say whether this comes after the move or in place of it")', 0),
  ('CLAUSE',
   'SQUARE_NAME [SQUARE_NOUN] [on/at] NUMBERED_SQUARE ([and] NUMBERED_SQUARE)*
    | NUMBERED_SQUARE ([and] NUMBERED_SQUARE)* SQUARE_NAME [SQUARE_NOUN]',
   '(LandedOn name=$SQUARE_NAME Squares=$NUMBERED_SQUARE)', 0),
  ('TRIGGER', '@RACING =sixes', '(NumberIs requires=roll Values=6)', 0),
  ('TRIGGER',
   '@RACING (any/every) NUM (including | even) one [used] to ENTER',
   '(NumberIs requires=roll Values=$NUM) (drop $ENTER)', 0),
  ('TAIL', '@RACING including [the] one [WHO] (enter/start) (with/on)', NULL, 22),
  ('TAIL', '[only] once (per/a/each) =turn', '(refuse "a limit for each turn is not a known rule")', 10),
  ('TRIGGER',
   '@RACING [NUM] THEME [SQUARE_NOUN] (at/on) SPOTS (where | [and] LANDS_THERE)', '(LandedOn Squares=$SPOTS)', 1),
  ('CLAUSE',
   '@RACING STEPS SEVERAL_SPOTS [(marked/decorated/printed) (with/by) | show/bear] KIND_OF_SQUARE [SQUARE_NOUN]
    | KIND_OF_SQUARE [SQUARE_NOUN] [lie/sit/found/located] (on/at) STEPS SEVERAL_SPOTS',
   '(LandedOn $KIND_OF_SQUARE Squares=$SEVERAL_SPOTS)', 14),
  ('CLAUSE',
   '@RACING STEPS SEVERAL_SPOTS (are | have/hold) ONE_WAY_LINK',
   '(each $SEVERAL_SPOTS (Connection From=$each $ONE_WAY_LINK))', 2),
  ('CLAUSE',
   '@RACING (penalty/bonus/special/hazard/reward) SQUARE_NOUN (are | :) [on/at] [STEPS] SEVERAL_SPOTS',
   '(LandedOn Squares=$SEVERAL_SPOTS)', 0),
  ('SEVERAL_SPOTS', 'NUM ([and] NUM)+', NULL, 0),
  ('IDLE_CLAUSE',
   '@RACING SQUARE_RULES [only] (take effect | count/apply/work/matter/trigger/activate/operate) [only] IF RACER
      LANDS (them/it/one | SQUARE_NOUN) [[and/but] not (IF RACER | by/on/in) PASSING_BY]
    | PASSING_BY (no effect | nothing | not (count | trigger/activate it/them))
    | LINK ([and/or] LINK)* [only] (work/go/goes/used/taken) [only] in one direction [only]', '(drop $LINK)', 0),
  ('PASSING_BY',
   '[only] (pass [over/by/through] | (go/move/hop/jump) (over/past/through)) [it/them/one | [special] SQUARE_NOUN |
      LINK]', '(drop $LINK)', 0),
  ('SQUARE_RULES',
   '(special/marked/these) SQUARE_NOUN | foregoing/above | [SQUARE_NOUN] (=effects/=instructions/=directions)
    | LINK ([and/or] LINK)*', '(drop $LINK)', 0),
  ('TRIGGER',
   '@RACING NUM =',
   '(NumberIs requires=roll Values=$NUM) (expect 6 $NUM "it does not say whether that is a roll or a square")', 0),
  ('TRIGGER', '@RACING (whoever | WHO who) enter PLACE_NAME NUMBERED_SQUARE', '(LandedOn Squares=$NUMBERED_SQUARE)', 1),
  ('TRIGGER', '@RACING PIECE [that] (move/land) (onto/on) SPOTS', '(LandedOn Squares=$SPOTS)', 2),
  ('TRIGGER', '@RACING PERSON ROLL ROLLED', NULL, 0),
  ('TRIGGER', 'IF WHO hit a ROLLED', NULL, 0),
  ('TRIGGER',
   '@SEVERAL_DICE IF (one/either/any/a) [of] [the] [two] DIE_NOUN SHOWS ROLLS_LISTED',
   '(DieShows requires=roll Values=$ROLLS_LISTED)', 0),
  ('TRIGGER', 'IF it land on (a/an) NUM', '(refuse "it does not say whether that is a roll or a square")', 0),
  ('CLAUSE',
   'NUMBERED_SQUARE1 NEW_LINK [lead] to NUMBERED_SQUARE2',
   '(Connection From=$NUMBERED_SQUARE1 To=$NUMBERED_SQUARE2 Direction=(direction $NUMBERED_SQUARE1
      $NUMBERED_SQUARE2))', 2),
  ('IDLE_CLAUSE', '@RACING [it] taken (on/upon | IF WHO) LANDS (NUMBERED_SQUARE | it | there)', '', 0),

  -- The tale that goes with a square: "you fall asleep and", "forgot your hat!"
  ('STORY', '[MOVER] TALE_WORD+', '', 4),
  ('TALE_WORD',
   'UNKNOWN | THING
    | stuck/trapped/caught/delayed/held/lost/swept/tripped/fall/asleep/stop/rest/get/got/forget/forgot/drop/
      find/found/meet/refuse/sink/wait/oops/ouch/hooray/eat/catch/to/in/into/by/for/up/at/under/over', '', 3),
  ('NEW_LINK', '(THEME1 | gap) (in/through/under/over/across) THEME2', 'name=$THEME1', 4),
  ('IDLE_CLAUSE',
   'bar (SQUARE_NOUN | number) bar [name bar] (what happen | effect/action/event/result/rule/instruction)
      [bar]', '', 0),
  ('IDLE_CLAUSE',
   '@RACING ON_LANDING special SQUARE_NOUN [it] (apply/count | take effect | (usual/normal) effect) [as
      usual/normal]', '', 0),

  -- Where a rule is plain from its other words, a tale may have any that are harmless.
  ('FANCY_WORD',
   'MILD | over/under/through/off/tie/pass/place/spot/round/point/up/down/stop/wait/take/give/across/freeze/open
    | COLOUR | LINK_NAME | SQUARE_NAME | PIECE_NAME', '', 9),

  ('TALE',
   'FANCY_WORD+ :
    | [you/he/she/they] (FANCY_WORD | run out | (lose/lost/miss) (way/footing/balance) | take (shortcut | wrong
      turn))+ and', '', 0),
  ('CLAUSE', '@RACING TRIGGER TALE EFFECTS', '(ConditionalAction $TRIGGER (ActionSequence $EFFECTS))', 4),
  ('CLAUSE',
   '@RACING TRIGGER_SPOT TALE GOES_TO NUMBERED_SQUARE',
   '(Connection From=$TRIGGER_SPOT To=$NUMBERED_SQUARE Direction=(direction $TRIGGER_SPOT $NUMBERED_SQUARE))', 4),
  ('CLAUSE',
   '@RACING a/an/the FANCY_WORD+ (lead | CARRY MOVER) WAY* from NUMBERED_SQUARE1 WAY* to NUMBERED_SQUARE2',
   '(Connection From=$NUMBERED_SQUARE1 To=$NUMBERED_SQUARE2 Direction=(direction $NUMBERED_SQUARE1
      $NUMBERED_SQUARE2))', 4),
  ('CLAUSE',
   '@RACING (PLAYERS | CREW) [each] (GO | UNKNOWN | hurry/compete/set/try/want/head/after) [each other |
      PIECES_NOUN] (FANCY_WORD | along/around/after/same | back to)* (THING | finish/home)', NULL, 10),
  ('CLAUSE',
   '@RACING THEME (on/at) NUMBERED_SQUARE', '(PictureSquare Picture=$THEME Square=$NUMBERED_SQUARE)', 12),
  ('CARRIED', '@RACING (FANCY_WORD | chase) (you/them/him/her | your PIECE) WAY+', '', 2),
  ('CARRIED', '@RACING WAY you go', NULL, 0),
  ('PLACE_NAME', '@RACING is (a/an/the) (FANCY_WORD+ | wrong turn)', '', 2),
  ('THEME', '@RACING (a/an/the) FANCY_WORD [THING]', '$THING', 4),
  ('CLAUSE',
   '@RACING NUMBERED_SQUARE1 bar NUMBERED_SQUARE2',
   '(case (latest Connection FollowConnection) none (refuse "it does not say what the two numbers are") (Connection
      From=$NUMBERED_SQUARE1 To=$NUMBERED_SQUARE2 Direction=(direction $NUMBERED_SQUARE1 $NUMBERED_SQUARE2)))', 4),
  ('IDLE_CLAUSE',
   '@RACING [then] (check/see/look) (where WHO land | SQUARE_NOUN WHO land on)
    | [on/after] other ROLL_NOUN turn pass to OPPONENT', '(drop $OPPONENT)', 0),
  ('IDLE_CLAUSE', '@RACING bar [if WHO] land on bar (what happen | go to)', '', 0),
  ('IDLE_CLAUSE', '@RACING [bar] (LINK | entrance/from) bar (exit/to/destination) [bar]', '(drop $LINK)', 0),
  ('CLAUSE',
   '@RACING NEW_LINK (on/at) NUMBERED_SQUARE1 CARRY RACER [that] (land/stop) there WAY* to NUMBERED_SQUARE2',
   '(Connection From=$NUMBERED_SQUARE1 To=$NUMBERED_SQUARE2 Direction=(direction $NUMBERED_SQUARE1
      $NUMBERED_SQUARE2))', 0),
  ('CLAUSE',
   '@RACING TRIGGER_SPOT1 GOES_TO NUMBERED_SQUARE1 and (on/from) SPOT2 to NUMBERED_SQUARE2',
   '(Connection From=$TRIGGER_SPOT1 To=$NUMBERED_SQUARE1 Direction=(direction $TRIGGER_SPOT1 $NUMBERED_SQUARE1))
      (Connection From=$SPOT2 To=$NUMBERED_SQUARE2 Direction=(direction $SPOT2 $NUMBERED_SQUARE2))', 0),
  ('IDLE_CLAUSE',
   '@RACING bar (stop/land/end) on bar (go/move) to [bar] | (check/see) SQUARE_NOUN WHO (stop/land) on', '', 0);
