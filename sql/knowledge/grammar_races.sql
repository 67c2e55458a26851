-- The semantic grammar: the track of a race, and where pieces start.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('RACING',
   '@!GRID_PLAY track/racetrack/racecourse/path/trail/ladder/snake/chute/shortcut/spinner/=die/=dice/=roll/=rolls/
      =rolled/=rolling/lap/overshoot
    | NUM =spaces apart | (draw/deck) card | finish line/lane | around/round board',
   '(DirectedPath) (MovePiecesFixedDistance) (MovePiecesToMatch) (Randomizer)', 0),
  ('ROLLS_TO_MOVE',
   'roll and move | finish lane',
   '(MovePiecesFixedDistance Distance=roll) (MovePiecesToMatch) (FinishLane)', 0),
  ('THING',
   '@RACING base/yard/nest/pen/stable/garage/hangar/camp/dock/paddock/harbour/harbor/house/castle/dome/cup/arrow/
      circle/ring/sign/pool/wormhole/pipe/vine/rocket/zipline/pole/ramp/ferry/beanstalk/drain/whirlpool/avalanche/
      pit/wall/shelter/refuge/haven/rainbow/cube/boy/girl/bear/bubble/branch/cycle/patch/page/pyramid/trip/tour/
      violet/lime/amber/coins/picture/treat/character/oval/sector/zone/post/flag/magic/party
    | =currents/=rapids/=tides/=waves/=gusts', '$word', 2),

  -- The track
  ('TRACK_NOUN',
   'track/path/course/trail/road/route/racetrack/racecourse/pathway/lane/strip/river/staircase/way/run/
      spiral
    | race track/course', NULL, 0),
  ('TRACK_NOUN', '@ROLLS_TO_MOVE tunnel/canal/stream/bridge/ladder/rope/vine/slope/stair/stairs', NULL, 8),
  ('TRACK_NOUN', '@RACING corridor/hallway/street/highway', NULL, 1),
  ('TRACK_STYLE',
   'winding/=number/=numbered/long/linear/spiral/twisting/zigzag/snaking/shared/narrow/=single/marked/
      consecutive/main/outer/horizontal/colourful/colorful/continuous/serpentine/rainbow | one way', NULL, 0),
  ('TRACK_STYLE', '@RACING same/communal/unbranched/painted/printed/meandering', NULL, 1),
  ('TRACK_STYLE',
   'circular/closed/looping/looped/oval/round/endless | ring shaped', '(fact (DirectedPath Open=0))', 0),
  ('LOOP_NOUN', '@RACING loop/circuit/ring/circle/oval', '(fact (DirectedPath Open=0))', 0),
  ('TRACK_NOUN', 'LOOP_NOUN', NULL, 0),
  ('STEPS', 'TRACK_STYLE* (SQUARE_NOUN | stone/pad/pip)', NULL, 0),
  ('STEPS', '@RACING =leaves', NULL, 2),
  ('STEPS', 'THEME (SQUARE_NOUN | stone/pad)', '', 0),
  ('STEPS', '@RACING TRACK_STYLE+ THEME', '', 4),
  ('THEMED_STEPS', 'STEPS | [TRACK_STYLE] THEME', '', 0),
  ('TRACK_LENGTH',
   'NUM',
   '(fact (DirectedPath Length=$NUM)) (case $NUM 0 (refuse "that is too short for a track")
      1 (refuse "that is too short for a track") 2 (refuse "that is too short for a track"))', 1),
  ('NUMBERING',
   '[numbered/marked/labelled/labeled/run/go/goes] [IN_ORDER] [from] [SQUARE_NOUN] (=1/=0/one/zero) [AT_ONE_END]
      UP_TO [SQUARE_NOUN] TRACK_LENGTH [AT_ONE_END] [IN_ORDER]', NULL, 0),
  ('END_TO_END',
   'from (start/beginning | THEME1) to (finish/end/goal/home | THEME2) | between THEME1 and THEME2', '', 0),
  ('AT_ONE_END',
   '(at/in/on) (bottom/top/start/finish/end/foot/summit/centre/center/outside | THEME) [left/right] [corner]', '', 0),
  ('IN_ORDER', 'in [numerical/number] order/sequence/succession | consecutively/sequentially/successively', '', 0),
  ('TRACK',
   '[=one] TRACK_STYLE* ([THEME] TRACK_NOUN | BOARD_NOUN [MADE_OF] TRACK_STYLE* TRACK_NOUN) [[MADE_OF | run/wind
      [through/for/over]] TRACK_LENGTH [THEMED_STEPS] [long | in length]] [[and] [[with] STEPS] NUMBERING]
    | [shared/common] TRACK_LENGTH STEPS (shared/common) TRACK_NOUN | shared/common TRACK_LENGTH STEPS TRACK_NOUN
    | TRACK_NOUN numbered up to TRACK_LENGTH', NULL, 0),
  ('TRACK', '@RACING [THEME is] (TRACK_NOUN | THEME) of TRACK_LENGTH THEMED_STEPS', NULL, 5),
  ('TRACK',
   'TRACK_LENGTH (STEPS | floor/mile/rung) [long] TRACK_STYLE* ([THEME] TRACK_NOUN | BOARD_NOUN | THEME)
      [NUMBERING]', NULL, 0),
  ('TRACK',
   '[(BOARD_NOUN | THEME) [MADE_OF] | line/row] TRACK_LENGTH STEPS [long | in a line/row | on [strip/sheet/piece]
      paper/card] [NUMBERING | and number them [in order]]
    | [TRACK_LENGTH THEME | [BOARD [MADE_OF]] [STEPS]] NUMBERING
    | (BOARD_NOUN | TRACK_NOUN) (go/goes/run [up] to | end/finish at/on) [STEPS] TRACK_LENGTH', NULL, 3),
  ('TRACK',
   '@RACING [TRACK_STYLE* TRACK_NOUN [form/make/run/go/goes] [in]] TRACK_STYLE* LOOP_NOUN [MADE_OF]
      TRACK_LENGTH STEPS [long] [(around/round) [edge] BOARD_NOUN]
    | TRACK_LENGTH STEPS [arranged/laid/set] [out] (in/form/make) TRACK_STYLE* LOOP_NOUN
    | BOARD_NOUN [MADE_OF | =has] TRACK_LENGTH STEPS TRACK_STYLE* TRACK_NOUN
    | TRACK_STYLE* TRACK_NOUN (wind/run/snake/zigzag/twist/stretch/lead) [back and forth] [through/for/over/
      across] TRACK_LENGTH THEMED_STEPS [to LAST_SQUARE]', NULL, 1),
  ('TRACK',
   'TRACK_NOUN length [:/=] TRACK_LENGTH [STEPS] | (=squares/=spaces/=length) :/= TRACK_LENGTH', NULL, 1),
  ('TRACK',
   '@RACING (TRACK_NOUN | BOARD_NOUN) MADE_OF exactly TRACK_LENGTH STEPS
    | BOARD_NOUN (depict/represent/bear/feature/display) TRACK_STYLE* TRACK_NOUN TRACK_LENGTH STEPS', NULL, 0),
  ('TRACK',
   '@RACING number (TRACK_NOUN | line) [up] to TRACK_LENGTH
    | TRACK_NOUN BOARD_NOUN [with] [STEPS] (NUMBERING | TRACK_LENGTH STEPS)
    | BOARD_NOUN is (ladder/column/chain/string/series) of TRACK_LENGTH STEPS
    | TRACK_NOUN TRACK_STYLE+ with [STEPS] NUMBERING', NULL, 1),
  ('TRACK',
   '@RACING TRACK_STYLE* TRACK_NOUN MADE_OF STEPS NUMBERING | (UP_LINK | THEME) (=has | MADE_OF) TRACK_LENGTH STEPS',
   '(drop $UP_LINK)', 6),
  ('FRAGMENT', 'CHANGE TRACK_NOUN [up/down] [to] TRACK_LENGTH [STEPS] [long]', NULL, 0),
  ('ON_TRACK',
   '(along/on/down/up/over/through/across/around/round) (TRACK | BOARD)
    | along (row/line) TRACK_LENGTH
    | (along/up/across/over) TRACK_LENGTH THEME
    | (toward/towards) LAST_SQUARE', NULL, 0),
  ('ON_TRACK',
   '@RACING (along/through/over/across/around/round) TRACK_LENGTH STEPS
    | (around/round/over/along) (TRACK_NOUN | BOARD_NOUN) (along/on) TRACK | (around/round) [space] THEME
    | follow TRACK [(indicated/shown/marked) by [dotted] =arrow/=arrows/numbers [above/below]]
    | from (start | BASE) to LAST_SQUARE | in numerical/number order | follow numbers/=arrows', NULL, 1),
  ('SHORT_TRACK', '(on/over/along/across/down/up) TRACK_LENGTH THEMED_STEPS [in a line/row]', NULL, 0),
  ('TAIL', '@RACING @!ON_GRID SHORT_TRACK', NULL, 24),
  ('CLAUSE',
   '@!GRID_PLAY [SET_OUT | WHO has/have] [one/1] TRACK [to (GO | UNKNOWN) along/down/up] | ON_TRACK', NULL, 1),
  ('IDLE_CLAUSE', 'THEME [on/at] END_OF_TRACK | END_OF_TRACK THEME', '', 0),
  ('IDLE_CLAUSE', '@RACING [BASE | start] not [count as | itself] ([numbered] SQUARE_NOUN | part TRACK_NOUN)', '', 0),
  ('IDLE_CLAUSE', '@RACING (last/final) (SQUARE_NOUN | one) (is | being) (home/finish/goal/end)', '', 0),
  ('CLAUSE', '@!GRID_PLAY THEME (on/at) last TRACK_LENGTH THEMED_STEPS', '', 0),
  ('CLAUSE',
   '[WHO | PLAYERS | CREW] [each] (race/run/travel/compete/hurry/creep/dash/climb/guide/drive/steer/hop/
      sail/swim/ride/fly) [each other | ONE_PIECE] (it | ON_TRACK+ [to LAST_SQUARE] | TRACK | [from start]
      to LAST_SQUARE)', NULL, 1),
  ('CLAUSE',
   '(PLAYERS | CREW) [- PLAYERS -] [each] (GO | UNKNOWN) [ONE_PIECE] (SHORT_TRACK | ON_TRACK | TRACK)', NULL, 6),
  ('CLAUSE', '@RACING (PLAYERS | CREW) [each] GO [PIECE] SHORT_TRACK', NULL, 0),
  ('CLAUSE', '[THEME] race for (HEAD_COUNT | PLAYERS)', NULL, 0),
  ('CLAUSE', '@RACING work in =pairs', '(Players MinNumPlayers=2 MaxNumPlayers=2)', 0),
  ('CLAUSE', '[WHO] TAKE_TURNS [in] (seat/seating/player/fixed) order', NULL, 0),
  ('CLAUSE', '@RACING any number [PEOPLE] HEAD_COUNT (play | take part)', NULL, 0),
  ('CLAUSE', '@RACING a/an UNKNOWN+ for PLAYERS | [it] a/an (PLAYERS | ONE_PLAYER) roll and move', NULL, 6),
  ('CLAUSE',
   'NUM (THEME | PIECE_NOUN) [,/-] one (per/for/to) [each/every] PERSON
    | NUM THEME [,/-] one (per/for/to) [each/every] PERSON (GO | UNKNOWN) (SHORT_TRACK | ON_TRACK | TRACK)',
   '(Players MinNumPlayers=$NUM MaxNumPlayers=$NUM)', 0),

  ('NUMBERED_SQUARE', '(STEPS [number/no/sq] | number/no/sq) NUM | DIGITS | ORDINAL THEMED_STEPS', NULL, 0),
  ('NUMBERED_SQUARE', 'NUM', '(case $NUM 1 (refuse "one may be a square or a count") $NUM)', 3),
  ('NUMBERED_SQUARE', 'THING DIGITS', '$DIGITS', 10),
  ('OFF_TRACK',
   '[just] (off/outside/beside/behind/before | next to) [edge] (TRACK | BOARD_NOUN)
    | (before/beside/below/behind/outside/near | next to | in front) (first (STEPS [TRACK] | one | TRACK_LENGTH
      THEMED_STEPS) | [STEPS] =1/one)
    | (on/at/from) [imaginary/virtual/notional] [STEPS] (=0/zero)', 'Square=0', 0),
  ('OFF_TRACK', '@RACING (at/by) side of (TRACK_NOUN | BOARD_NOUN)', 'Square=0', 0),
  ('AT_FIRST',
   'at (first/outset/commencement) | at the (start/beginning)
    | at (start/beginning/outset/commencement) (play | =game/race) | to (begin/start/commence) with
    | in first instance | until first (ROLL_NOUN | turn/move)', '', 0),
  ('AT_FIRST', 'to (begin/start)', '', 0),
  ('OUTSET', 'OFF_TRACK+', NULL, 0),
  ('OUTSET',
   '(on/upon/at/from) (first [TRACK_LENGTH] THEMED_STEPS | [STEPS] [number] =1/one) [TRACK]
    | (on/at) [STEPS] =1/one of TRACK_LENGTH [STEPS]', 'Square=1', 0),
  ('OUTSET',
   '(on/at/in/behind/from) (start/starting/beginning) [STEPS | area/line/gate/sign] [OFF_TRACK+] | (on/at/in)
      [launch] (THEME | STEPS) OFF_TRACK+', NULL, 1),
  ('OUTSET', '(on/at) (start/starting) [STEPS] (STEPS =1/one)', 'Square=1', 0),
  ('OUTSET',
   '@RACING (in/on/at/into/inside) (BASE | home) [OFF_TRACK+] | out of play [and [staged/kept/wait] in BASE]
      | OFF_TRACK in BASE', 'Square=0 (drop $OFF_TRACK)', 0),
  ('OFF_TRACK', '@RACING off [CORNER] corner BOARD_NOUN', 'Square=0 (drop $CORNER)', 0),
  ('OFF_TRACK', '@RACING before (number =1 | first THEMED_STEPS) | in THEME - STEPS =0 [-]', 'Square=0', 0),
  ('OFF_TRACK',
   '@RACING (behind/before) first TRACK_LENGTH THEMED_STEPS | off (left/near) end [before STEPS =1]
    | on THEME - STEPS =0 [-]', 'Square=0', 0),
  ('OFF_TRACK', '@RACING outside it | on THEME before STEPS =1', 'Square=0', 0),
  ('OFF_TRACK', '@RACING (before/behind/below) STEPS =1 TRACK | below first | in THEME before STEPS =1', 'Square=0', 0),
  ('OFF_TRACK',
   '@RACING just off it | in THEME [which] STEPS =0
    | (in/on/from) THEME (before | in front) (STEPS =1 | first THEMED_STEPS)', 'Square=0', 0),
  ('OFF_TRACK',
   '@RACING (outside/off) (on/at) (STEPS | THING) (=0/zero) | off the line | off start TRACK_NOUN', 'Square=0', 0),
  ('BASE',
   '[PERSON | COLOUR | corner/home/start/starting/matching] (base/yard/nest/pen/stable/garage/hangar/reserve/camp/
      dock/paddock/harbour/harbor/=house/pool) [area/circle]
    | [PERSON] (start/starting/home/=out/staging/waiting/holding/corner) (area/circle/zone/box/pile)', '', 0),
  ('RACER', '[all/each/every] [PERSON] [one/single] PIECE | both PIECE | WHO | it/him/her', NULL, 0),
  ('RACER', '@RACING (everyone/everybody) ''s PIECE', NULL, 0),
  ('RACER', '@RACING =entered PIECE', NULL, 1),
  ('RACER', '[one] PIECE ON_COURSE | one PERSON PIECE | each PERSON PIECE', NULL, 1),
  ('RACER', 'both PERSON [PIECE] | both PERSON ''s PIECE', '(fact (Players MinNumPlayers~2))', 0),
  ('ON_COURSE',
   'in [active] play | in =game | [out] on (TRACK_STYLE* TRACK_NOUN | BOARD_NOUN) | =out/=entered', NULL, 0),
  ('MOVER',
   'you/they/he/she/it/him/her/them/one/we/i | [current/same] PERSON | [PERSON] PIECE | thrower/roller', NULL, 0),
  ('CLAUSE',
   '@!GRID_PLAY [RACER | PLAYERS] [all/both/each] (start/begin/commence/wait/=placed/go/sit/stand/lie/kept | set
      out/off | line up) [out] [race] [AT_FIRST] [with [one] PIECE] OUTSET
    | ([all] PLAYERS | WHO) (PUT PIECE | start/begin) OUTSET [to start/begin]', '(StartingSquare $OUTSET)', 1),
  ('CLAUSE', '@RACING WHO (hold/keep) [it] in readiness OUTSET', '(StartingSquare $OUTSET)', 0),
  ('INTRO', '@RACING AT_FIRST', '', 4),
  ('TAIL', '@RACING AT_FIRST | ready to (start/begin/go/race/enter)', '', 22),
  ('CLAUSE',
   '@!GRID_PLAY [WHO | PLAYERS | CREW] [each] ((PUT | keep/leave/line/stand/start) [up] (RACER | them) [up] | OWNS
      ONE_PIECE [=placed/starting]) OUTSET
    | RACER OUTSET | [from] OFF_TRACK [to LAST_SQUARE]', '(StartingSquare $OUTSET $OFF_TRACK)', 1),
  ('CLAUSE',
   '@!GRID_PLAY [PERSON] (start/starting) [STEPS] [:] (OUTSET | [STEPS] =0/zero [OFF_TRACK])',
   '(StartingSquare Square~0 $OUTSET $OFF_TRACK)', 1),
  ('CLAUSE',
   '@RACING [WHO | PLAYERS] [each] (PUT | keep/leave/start/begin) [with] [all] SEVERAL PIECE OUTSET
    | [all] ((your/their/his/her | PERSON) SEVERAL | SEVERAL of your/their/his/her) PIECE
      [start/begin/wait/=placed/go/sit/stand] [out] OUTSET',
   '(StartingSquare $OUTSET) (GamePiece Count=$SEVERAL)', 0),
  ('CLAUSE',
   '@RACING [all] SEVERAL PIECE [start/begin/wait/=placed/go/sit/stand] [out] OUTSET',
   '(StartingSquare $OUTSET) (case (earlier Players MinNumPlayers) none (refuse
      "it does not say how many players share so many pieces") (case (compare $SEVERAL (earlier Players
      MinNumPlayers)) same (case (earlier GamePiece Count) none
      (refuse "it does not say whether so many pieces belong to each player or to all of them")
      (all)) (GamePiece Count=$SEVERAL)))', 0),
  ('SEVERAL', 'two/2', '2', 0),
  ('SEVERAL', 'three/3', '3', 0),
  ('SEVERAL', 'four/4', '4', 0),
  ('SEVERAL', 'five/5', '5', 0),
  ('SEVERAL', 'six/6', '6', 0),
  ('SEVERAL', 'seven/7', '7', 0),
  ('SEVERAL', 'eight/8', '8', 0),

  -- Whose pieces are whose
  ('CLAUSE',
   '@RACING WHO [each] (pick/choose/select/take) [one] colour/color and (take/get/use/play/receive) [all]
      NUM [matching] PIECE
    | [WHO | PLAYERS] [each] (race/move/guide/steer/bring) [all] SEVERAL PIECE ON_TRACK+ [and (into/to)
      LAST_SQUARE]', '(GamePiece Count=$NUM Count=$SEVERAL)', 0),
  ('CLAUSE',
   '@RACING NUM1 PIECE_NOUN [in NUM colour/color] NUM2 [PIECE_NOUN] ((in/per/for) [each] [NUM] colour/color | each
      colour/color | (per/for) [each] PERSON | each)', '(GamePiece Type~$PIECE_NOUN Count=$NUM2)', 0),
  ('CLAUSE',
   '@RACING NUM PIECE (in/per/for | of) each colour/color | NUM PIECE per colour/color
    | WHO [each] (OWNS exactly | represented by) NUM PIECE', '(GamePiece Count=$NUM)', 0),
  ('IDLE_CLAUSE', '@RACING WHO [each] represented by PIECE | give (WHO | each PERSON) PIECE', '', 0),
  ('CLAUSE',
   '@RACING (PLAYERS | each CREW) [each] OWNS NUM PIECE [each] (to BRING (home | to GOAL) | [waiting/ready] to (GO |
      get)) (ON_TRACK | SHORT_TRACK | (down/along) lane of TRACK_LENGTH STEPS)',
   '(GamePiece Count=$NUM) (drop $GOAL)', 2),
  ('CLAUSE',
   '(PLAYERS | CREW) with NUM PIECE (each/apiece) (GO | UNKNOWN) (SHORT_TRACK | ON_TRACK | TRACK)',
   '(GamePiece Count=$NUM)', 0),
  ('IDLE_CLAUSE', 'each with ONE_PIECE', NULL, 0),
  ('CLAUSE', '(PLAYERS | WHO) [each] with NUM PIECE [each]', '(GamePiece Count=$NUM)', 2),
  ('CLAUSE',
   '@RACING WHO [each] (choose/pick/select/take/get) a/an [different] PIECE_NOUN',
   '(GamePiece Type~$PIECE_NOUN Count~1)', 5),
  ('IDLE_CLAUSE',
   '@RACING (extra/unused/spare/remaining/other) PIECE_NOUN ((go/goes/stay/put/return) [back] (in/into/to)
      box | not used/needed | out of play | (set/put/left) aside)
    | (open/unfold/lay/place/put/set) [out/up] BOARD_NOUN [[and PUT it] (on table | in middle/centre/center
      [table] | where everyone reach [it] | within [easy] reach | between PERSON)]
    | [NUM] PIECE_NOUN with stands | [NUM] [rubber] =feet/=stands | DIE_NOUN cup/box/shaker | (unit |
      BOARD_NOUN) with DICE
    | [with two players] WHO sit opposite [each other]', '', 0),
  ('PIECE',
   '@RACING PIECE_NOUN [in] (one/same/single/matching) colour/color
    | (different/differently/distinctly) =coloured/=colored PIECE_NOUN', '(fact (GamePiece Type~$PIECE_NOUN))', 0),
  ('OUTSET',
   '@RACING OFF_TRACK in BASE [(at/on/to) [owner ''s] (right/left) [hand/side] | in corner]
    | out of play and (staged/kept/wait) in [one] BASE [BOARD_NOUN] [CALLED BASE]',
   'Square=0 (drop $OFF_TRACK)', 0),
  ('OUTSET', '@RACING on BOARD_NOUN (start/starting) SQUARE_NOUN', NULL, 0),
  ('CLAUSE',
   '@RACING [WHO | PLAYERS] [each] (race/move/guide/steer/bring) [all] (SEVERAL PIECE | PIECES_NOUN) [from
      (start/starting/home | BASE) [SQUARE_NOUN]] (ON_TRACK+ [and (into/to) (GOAL | BASE)] | (into/to) GOAL)
      [(according to | by) DIE_NOUN ROLL_NOUN]',
   '(GamePiece Count=$SEVERAL) (MovePiecesFixedDistance) (drop $GOAL)', 1),
  ('CLAUSE',
   '@RACING RACER GO WISE ON_TRACK* [on COLOUR+ [and COLOUR+] SQUARE_NOUN]', '(MovePiecesFixedDistance)', 0),
  ('CLAUSE',
   '@RACING RACER [only] GO [only] (forward/forwards/onward/ahead) [only] | [only] one PIECE (move/moved) EACH_TURN
    | [WHO] move only one PIECE EACH_TURN | [WHO] (move/advance) (either/one) of your/their PIECE [but] not both',
   '(MovePiecesFixedDistance )', 0),
  ('CLAUSE', '@RACING [RACER] GO ON_TRACK+', '(MovePiecesFixedDistance )', 6),
  ('CLAUSE',
   '@RACING (BOARD_NOUN | TRACK_NOUN) (follow/wind/run/go/goes) [UNKNOWN+] [back and forth] [UNKNOWN+]
      [TRACK_NOUN] from bottom to top
    | [consist] [square] grid numbered SQUARE_NOUN', '(DirectedPath)', 0),
  ('IDLE_CLAUSE',
   '@RACING one PERSON (per/to/on) [each] [BOARD_NOUN] side | (=arrow/=arrows) on BOARD_NOUN (show/remind/
      tell/point) [you] which way [to go] [IF moving from one row to next]', '', 0),

  -- Words that only hold a sentence together. Rules that are known by a few telling phrases let these,
  -- and a short list of their own, stand anywhere between them. None is a number, a negation or an action.
  ('GLUE',
   'to/from/on/onto/in/into/at/by/with/for/as/and/so/up/out/you/they/he/she/it/them/him/one/who/where/when/
      whenever/if/once/owner/player/each/every/all/way/right/thereby/thus/get/itself/yourself/take/make/
      come/put/place/stand/sit/lie/belong/wait/find/hold/contain/let/allow/able/mean/whose/upon/already/
      =moving/move', '', 5),
  ('GLUE', 'PIECE_NOUN | SQUARE_NOUN | PIECE_NAME', '', 5),

  ('CLAUSE',
   '@RACING (TRACK_NOUN | BOARD_NOUN) [form/make/run/go/goes] [in] (circular/closed/oval/round/endless |
      LOOP_NOUN)', '(DirectedPath Open=0)', 1),
  ('CLAUSE',
   '@RACING (play take place | race run/held | WHO play/race) on TRACK
    | TRACK (run/go/goes/lead/wind) (around/round/along/across) [edge/outside/rim] BOARD_NOUN', NULL, 0),
  ('CLAUSE',
   '@RACING (WHO | PLAYERS | all/both PIECE) [all/both] (use/share/follow) [one] TRACK
    | (TRACK_NOUN | it) (is | measure/run) TRACK_LENGTH STEPS [long | in length]', NULL, 1),
  ('TAIL',
   '@RACING [which/that] (shared/used) by [both/all] PERSON | [which/that] [both/all] (PERSON | everyone)
      (share/use) [it] | common to [both/all] PERSON', '', 22),
  ('TAIL',
   '@RACING [each/all] (=numbered | number them) IN_ORDER | [and] number them NUMBERING
    | [laid/set/arranged] [out] in [single] (line/row)', '', 21),
  ('TAIL', '@RACING (wind/lead/run/spiral) (to/toward/towards) (centre/center/middle)', '', 22),
  ('TAIL',
   '@RACING [printed/shown/drawn] (overleaf | on (back/reverse | other side | next page) [sheet/page])', '', 22),
  ('SET_OF', 'team/set/group/squad/crew/fleet/herd/family', '', 0),
  ('CLAUSE',
   '@RACING (WHO [each] OWNS | give WHO) [SET_OF] NUM [matching/identical] PIECE [each] [and] [which | all]
      [kept/start/begin/wait/=placed/stored] OUTSET',
   '(GamePiece Count=$NUM) (StartingSquare $OUTSET)', 1),
  ('CLAUSE',
   '@RACING PIECES_NOUN [: | per PERSON] NUM [(per/for) [each] PERSON | each]', '(GamePiece Count=$NUM)', 3),
  ('CLAUSE',
   '@RACING NUM1 PIECE_NOUN NUM2 COLOUR ([and] NUM COLOUR)+',
   '(each $NUM (GamePiece Count=$each)) (GamePiece Type~$PIECE_NOUN Count=$NUM2)', 0),
  ('OUTSET', '@RACING in BASE (beside/outside | next to) (TRACK | BOARD_NOUN)', 'Square=0', 0),
  ('OUTSET', '@RACING in hand', 'Square=0', 2),
  ('OUTSET', '@RACING (on/at/in) THEME [which] (come/lie/sit) OFF_TRACK', NULL, 0),
  ('OUTSET', '@RACING (on/upon) no =1', 'Square=1', 0),
  ('CLAUSE',
   '@RACING (WHO [each] OWNS | give WHO) [SET_OF] NUM [matching/identical] PIECE [each]',
   '(GamePiece Count=$NUM)', 1),
  ('CLAUSE',
   '@LOOPING one [of your] PIECE (start/begin/=placed/go/goes/wait) [out] (on/at) ENTRY_SQUARE',
   '(RepeatActionPerPlayer (ActionSequence (SetLocationOfPieces Square=1)))', 0),
  ('CLAUSE',
   '@RACING TRACK_LENGTH STEPS (make up | form) TRACK_STYLE* LOOP_NOUN | TRACK_NOUN (loop/circle/curve)
      [back] (on/to) (itself | start/beginning)', '(DirectedPath Open=0)', 0),
  ('TRACK',
   '@RACING [TRACK_NOUN] LOOP_NOUN TRACK_LENGTH STEPS (round/around)
    | (=1/=0) UP_TO TRACK_LENGTH [number/numbered] (TRACK_NOUN | BOARD_NOUN | number line) | number line NUMBERING
    | (TRACK_NOUN | BOARD_NOUN) (marked/divided/ruled/laid) [out/off] (in/into/with) TRACK_LENGTH (THEMED_STEPS |
      =lengths)', NULL, 1),
  ('TRACK',
   '@RACING (line/row) STEPS NUMBERING | TRACK_NOUN [that] (end/finish) (at/on) [STEPS] TRACK_LENGTH
    | number TRACK_LENGTH STEPS NUMBERING | (line | TRACK_NOUN) run from STEPS =1 to STEPS TRACK_LENGTH', NULL, 1),
  ('TRACK', '@RACING (row/line) TRACK_LENGTH THEMED_STEPS (serve/act) as TRACK_NOUN', NULL, 1),
  ('TRACK', '@RACING (BOARD_NOUN | TRACK_NOUN) MADE_OF STEPS =1 =2 [=3] TRACK_LENGTH', NULL, 1),
  ('TRACK',
   '@RACING [THEME] TRACK_NOUN (go/goes/run/lead/stretch/wind/climb) [up/down] from [THEME2 (on/at)] [STEPS] (=1/one)
      [up/down] to [THEME3 (on/at)] [STEPS] TRACK_LENGTH', '$TRACK_LENGTH', 0),
  ('TRACK', '@RACING line (consist | made up) [TRACK_LENGTH] STEPS NUMBERING', NULL, 3),
  ('CLAUSE',
   '@RACING [each] PERSON ''s NUM PIECE [start/begin/wait/sit/kept] OUTSET | [WHO] [each] OWNS BASE (hold/
      contain/with | for) NUM PIECE', '(GamePiece Count=$NUM) (StartingSquare Square=0 $OUTSET)', 0),
  ('SQUARE_NOUN', '@RACING [lily] pad | (stepping/paving) stone | flagstone/lilypad', NULL, 0),
  ('SQUARE_NOUN', '@ROLLS_TO_MOVE stone/stair/floor', NULL, 2),
  ('BASE',
   '@RACING (your/its/their/his/her | owner ''s) [own] THING | pond/burrow/den/hive/lair/kennel/barn/hutch/
      port/depot/shed', '', 4),
  ('BASE', '@RACING jetty/quay/launchpad/lobby/=pits | base camp | (launch/kitchen) (pad/door)', '', 2),
  ('THING', '@RACING pond/burrow/den/hive/lair/kennel/barn/hutch/port/depot/shed/exit', '$word', 3),
  ('TAIL', '@RACING with DICE', '', 22),
  ('CLAUSE',
   '@RACING TRACK (lead/wind/run/go/goes/stretch) [up/down] (from THEME1 to THEME2 | to LAST_SQUARE)', '', 0),
  ('CLAUSE', '@RACING TRACK [lead/wind/run/go/goes/stretch/lie] END_TO_END', NULL, 2),
  ('OWNS', '(provided/supplied/equipped/issued/furnished) with', NULL, 0),
  ('INTRO',
   '@RACING [GAME_NAME] is GAME_KIND* (chase/dash/sprint/scramble/romp/adventure)
    | requisites/apparatus/implements/resources/equipment [required/needed] (are/is/: | consist/comprise)
    | (not/never) forget [that]', '', 0),
  ('INTRO', '@RACING a/an [UNKNOWN | mini] LINK and LINK (type/style/sort/kind/like) (race/=game)', '(drop $LINK)', 0),
  ('IDLE_CLAUSE', '@RACING =playing BOARD_NOUN', '', 0),
  ('TAIL', '@ROLLS_TO_MOVE on BOARD_NOUN [MADE_OF] TRACK_LENGTH STEPS', '', 20),
  ('TAIL', '@RACING with [only] TRACK_LENGTH STEPS | with DICE and TRACK_LENGTH STEPS', '', 23),
  ('TAIL',
   '@RACING numbered from =1 | (leading/running) to THEME | along which [both/all] PERSON (travel/move/race)
    | (drawn/printed/laid) [out] as NUM x/by NUM (zigzag/grid/snake)', '', 22),
  ('TAIL',
   '@RACING [,] (plus/and) a start [SQUARE_NOUN] and a finish [SQUARE_NOUN]',
   '(refuse "it does not say how many squares that makes")', 10),
  ('CLAUSE', '@ROLLS_TO_MOVE [=played] on BOARD_NOUN [MADE_OF] TRACK_LENGTH STEPS', NULL, 0),
  ('OWNS', '@RACING lead/race/fly/sail/pilot/command', NULL, 0),
  ('WHO', '@RACING each (pair/group)', '', 2),
  ('ACTOR', 'one player =game', '(fact (Players MinNumPlayers=1 MaxNumPlayers=1))', 0),
  ('SQUARE_NOUN', '@RACING division/compartment/=stages/station/furlong/=leagues/milestone/ledge', NULL, 0),
  ('CLAUSE', '@RACING WHO OWNS FURNISHING ([and] FURNISHING)+', NULL, 1),
  ('FURNISHING', 'DICE | TRACK | [one] PIECE', NULL, 0),
  ('FURNISHING', 'PIECE (for each | each/apiece)', NULL, 0),
  ('INTRO', '@RACING this [old] (favourite/favorite/classic) is', '', 2),
  ('CLAUSE', '@ROLLS_TO_MOVE BOARD_NOUN (marked/divided/ruled) (with/into/in) TRACK_LENGTH STEPS', NULL, 0),
  ('IDLE_CLAUSE', '@RACING ORDINAL [STEPS] being THEME', '', 0),
  ('CLAUSE', '@RACING WHO [each] OWNS ONE_PIECE and PUT it OUTSET', '(StartingSquare $OUTSET)', 0);
