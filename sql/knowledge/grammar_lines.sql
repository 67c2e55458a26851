-- The semantic grammar: grids, placing pieces, and lines.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('SQUARE_NOUN',
   'square/space/cell/spot/field/box/position/point/intersection/=place/=places/tile/slot/hole/location/
      step/stop/rung', NULL, 0),
  ('BOARD_NOUN',
   'board/grid/gameboard/frame/rack/field/area/lattice/matrix/array/mat/sheet/tray/playfield/checkerboard/
      chessboard/pegboard
    | square grid/board', NULL, 0),
  ('BOARD_STYLE',
   'upright/vertical/standing/suspended/hanging/empty/blank/rectangular/=square/shared/chequered/checkered/
      flat/squared', NULL, 0),
  ('WIDTH',
   'NUM ([vertical] column/col/file [wide/across] | [SQUARE_NOUN] wide/across/long | SQUARE_NOUN
      along/across top | [SQUARE_NOUN] in width | left to right lines)
    | width/columns [:/=] NUM',
   'Columns=$NUM', 0),
  ('HEIGHT',
   'NUM ([horizontal] row/rank [high/tall/deep] | [SQUARE_NOUN] high/tall/deep/down/up | [SQUARE_NOUN] in
      height | top to bottom lines)
    | height/rows [:/=] NUM',
   'Rows=$NUM', 0),
  ('SIZE', 'NUM1 [SQUARE_NOUN] x/by NUM2 [SQUARE_NOUN]', '(fact (Grid Columns~$NUM1 Rows~$NUM2))', 1),
  ('SIZE',
   '(WIDTH [and/by/x/with] [each/it] HEIGHT | HEIGHT [and/by/x/with] [each] WIDTH) [each] [SQUARE_NOUN]',
   '(fact (Grid $WIDTH $HEIGHT))', 0),
  ('SIZE',
   'NUM1 =rows ([each] of/with NUM2 [SQUARE_NOUN] | [each] NUM2 SQUARE_NOUN) [[in] each]',
   '(fact (Grid Rows=$NUM1 Columns=$NUM2))', 1),
  ('SIZE',
   'NUM1 =columns [each] (of/with/hold) [up to] NUM2 [SQUARE_NOUN | PIECE_NOUN] [each]',
   '(fact (Grid Columns=$NUM1 Rows=$NUM2))', 1),
  ('SIZE',
   'NUM [SQUARE_NOUN] (on/to/per/along [each] side | a/each side/way) | NUM SQUARE_NOUN =square',
   '(fact (Grid Columns=$NUM Rows=$NUM))', 0),
  ('SIZE', 'WIDTH | HEIGHT', '(fact (Grid $WIDTH $HEIGHT))', 4),
  ('MADE_OF',
   'with/measure/consist/contain/comprise/having/hold/=has/size/show
    | made [up] | divided/ruled/marked/split into/in
    | laid out in/as | arranged [in/as]', NULL, 0),
  ('BOARD',
   'BOARD_STYLE* [SIZE] BOARD_STYLE* BOARD_NOUN [of ([VACANT] SQUARE_NOUN | THING) | intersecting lines]
      [[MADE_OF] SIZE [BOARD_NOUN] [SIZE]] [NUM SQUARE_NOUN [in all/total]]', '', 0),
  ('BOARD', 'BOARD_NOUN [MADE_OF] NUM SQUARE_NOUN [MADE_OF | in] SIZE [BOARD_NOUN]', '', 1),
  ('BOARD', 'BOARD_STYLE* SIZE THEME | BOARD_STYLE* THEME [MADE_OF] SIZE', '', 2),
  ('SIZED_BOARD',
   'BOARD_STYLE* SIZE [BOARD_STYLE* (BOARD_NOUN | =square | THEME)] [of [VACANT] SQUARE_NOUN] [SIZE]',
   NULL, 1),
  ('SET_OUT',
   'give WHO | give each PLAYERS
    | [WHO] draw/use/need/make/rule/mark/sketch/take/get/stand/share/prepare/chalk/scratch/trace/start/
      begin/play/got/have [out/up/with/on]
    | set/lay up/out', NULL, 0),
  ('CLAUSE',
   '[SET_OUT | [sheet/piece] paper MADE_OF] [on/in/upon/using] [one/1] (BOARD | SIZED_BOARD) [on/in
      [back/piece/sheet] (paper | THEME)] [stand/stood] [upright/vertically] [[and] [start/begin] [out]
      empty]', NULL, 1),

  -- Squares that a rule singles out
  ('PART_OF_GRID', '[very] centre/center/central/middle', 'Part=centre', 0),
  ('PART_OF_GRID', 'corner', 'Part=corner', 0),
  ('PART_OF_GRID', 'edge/border/outer/perimeter/rim', 'Part=edge', 0),
  ('END_OF_GRID', 'top/upper', 'top', 0), ('END_OF_GRID', 'bottom/lower', 'bottom', 0),
  ('END_OF_GRID', '=left/leftmost [hand]', 'left', 0), ('END_OF_GRID', 'right/rightmost [hand]', 'right', 0),
  ('CORNER', 'END_OF_GRID END_OF_GRID', NULL, 0),
  ('SQUARES', '[all] [NUM] PART_OF_GRID [SQUARE_NOUN] [BOARD]', '(Squares Count=$NUM $PART_OF_GRID)', 0),
  ('SQUARES',
   '[NUM] SQUARE_NOUN (in/at/on) [each/every] PART_OF_GRID [BOARD]',
   '(Squares Count=$NUM $PART_OF_GRID)', 0),
  ('SQUARES',
   'centre/center/central/middle (=square/=cell/=space/=point/=spot/=box/=one) [BOARD]',
   '(Squares Part=centre Count=1)', 0),
  ('SQUARES', 'a/an PART_OF_GRID [SQUARE_NOUN]', '(Squares Count=1 $PART_OF_GRID)', 0),
  ('SQUARES',
   'centre/center/central/middle NUM1 x/by NUM2 [SQUARE_NOUN | block/area/region]',
   '(Squares Part=centre Width=$NUM1 Height=$NUM2)', 0),
  ('SQUARES', 'centre/center/central/middle NUM SQUARE_NOUN', '(Squares Part=centre Count=$NUM)', 0),
  ('SQUARES', 'CORNER [corner] [SQUARE_NOUN]', '(Squares Part=$CORNER)', 0),
  ('SQUARES',
   '[SQUARE_NOUN [at/in]] (column NUM1 [and] row NUM2 | row NUM2 [and] column NUM1)',
   '(Squares Column=$NUM1 Row=$NUM2)', 0),
  ('BLOCKED',
   'blocked/closed/unusable/unavailable/forbidden/removed/missing/dead/barred/unplayable/void/walled/sealed/
      banned [off/out]
    | off limits | out of play/bounds/use
    | (crossed/shaded/blacked/cut/coloured/colored/filled) [out/in/off]
    | (not | never) (be used/played | used/usable/available/playable | in play) [on/in]', NULL, 0),
  ('CLAUSE',
   '[whose] SQUARES (and SQUARES)* BLOCKED ([and/so] BLOCKED)*
    | BLOCKED [SQUARE_NOUN] SQUARES (and SQUARES)*',
   '(BlockedSquares $SQUARES)', 0),
  ('CLAUSE',
   '(block/cross/shade/remove/cover/black [off/out/in] | (NOBODY | WHO not/never | no PIECE)
      (play/use/place/mark/go/put) [PIECE] [on/in]) SQUARES (and SQUARES)*',
   '(BlockedSquares $SQUARES)', 0),
  ('CLAUSE',
   '(SQUARES [hold/contain/occupied] [by] THEME | THEME (stand/sit/occupy/fill/block) [in/on] SQUARES)
      [and/so] (BLOCKED | (NOBODY | no PIECE | nothing | WHO not) (play/use/go | PUT) [PIECE] [on/in]
      [them])',
   '(BlockedSquares $SQUARES)', 0),

  -- Placing
  ('VACANT',
   '(empty/open/free/vacant/unoccupied/blank/unmarked/available/unclaimed/unused/unfilled/remaining)+
    | not [yet] taken/occupied/used/filled/marked', NULL, 0),
  ('EMPTY', 'VACANT', 'Empty=1', 0),
  ('PUT',
   'place/put/add/adding/float/slip/play/set/lay/laid/write/draw/make/mark/insert/position/pop/stick/enter/
      plant/sow/post/pencil/scratch/park/seat [down/in]', NULL, 0),
  ('LET_FALL', 'drop/slide/slot/throw/feed/release/let', 'Gravity=1', 0),
  ('AS_YOU_LIKE', '(of their/your/his/her choice/choosing) | WHO like/want/choose/wish/please/fancy', NULL, 0),
  ('A_SQUARE', '[one/some/other] [EMPTY] SQUARE_NOUN [AS_YOU_LIKE] [EMPTY] [[on/in] BOARD]', NULL, 0),
  ('A_COLUMN',
   '[top] [one] [NUM] [VACANT | non full] column/chute/tube/rod [AS_YOU_LIKE] [not [yet] full/filled |
      (has/with) room/space [left] [in it]] [[in/on] BOARD] [from top/above]',
   'Gravity=1', 0),
  ('PLACE',
   '(on/in/into/onto/at/to/upon) A_SQUARE
    | [anywhere] (on/in/into/onto/to) BOARD | anywhere [EMPTY]
    | wherever AS_YOU_LIKE', NULL, 0),
  ('PLACE', '(in/into/down/to/at/on/onto) A_COLUMN | (into/in/at/from) top BOARD', 'Gravity=1', 0),
  ('A_PIECE',
   '[exactly/only] (a/an/one/single/1/your/their/his/her/our PIECE | [COLOUR ([or/and] COLOUR)*] PIECE_NOUN)
      [at a time | each/apiece]
    | one', NULL, 0),
  ('PLACING',
   '(PUT | LET_FALL [in]) (ONE_PIECE [down/in] [EACH_TURN | IN_TURN] PLACE | A_PIECE [down/in] [EACH_TURN |
      IN_TURN])',
   '(PlacePiece)', 0),
  ('PLACING',
   '(mark/claim/fill/take/occupy/cover/colour/color/shade) [in] A_SQUARE [with PIECE] [[on/in] BOARD]',
   '(PlacePiece)', 0),
  ('PLACING',
   '(choose/pick/select/click/tap) [on] (A_SQUARE | A_COLUMN) and/to (PUT | LET_FALL) [ONE_PIECE]
      [in/into/on/down] [with PIECE]',
   '(PlacePiece)', 0),
  ('PLACING',
   'LET_FALL PLACE | play PLACE
    | let ONE_PIECE fall/drop PLACE [to LOWEST]
    | (choose/pick/select/click) (A_SQUARE | A_COLUMN)',
   '(PlacePiece)', 2),
  ('HOW_MANY', 'NUM', '(fact (RepeatAction Times=$NUM))', 0),
  ('PLACING',
   '(PUT | LET_FALL) [exactly] HOW_MANY PIECE [EACH_TURN | at a time] [one (at a time | after
      another/other)] [[each] PLACE | on/in [NUM] [different/separate] A_SQUARE]',
   '(PlacePiece)', 3),
  ('PLACING', '(mark/claim/fill) HOW_MANY A_SQUARE', '(PlacePiece)', 3),
  ('CLAUSE', '[ACTOR] [IN_TURN] PLACING [EACH_TURN | IN_TURN]', NULL, 0),
  ('CLAUSE',
   '[only] ONE_PIECE [only] [go/goes | PUT | LET_FALL] [only] [IN_TURN] [[one] EACH_TURN] (on/in/into)
      (A_SQUARE | A_COLUMN)',
   '(PlacePiece)', 1),
  ('CLAUSE', 'into whose =columns [ACTOR] LET_FALL ONE_PIECE [IN_TURN]', '(PlacePiece)', 0),
  ('CLAUSE', '[only] one (PIECE | move) [PUT] (EACH_TURN | a turn)', '(PlacePiece)', 0),
  ('CLAUSE',
   '([EACH_TURN] [WHO] (PUT | LET_FALL) | EACH_TURN [WHO]) HOW_MANY [PIECE] [each | EACH_TURN]
    | HOW_MANY PIECE (EACH_TURN | a turn)',
   '(PlacePiece)', 4),
  ('OPENING_TURN', '[on/in/for] [very] first/opening (turn/move/go) [only] | to start/begin/open', NULL, 0),
  ('OPENER', 'SEAT', '(fact (StartingPlayer Player=$SEAT))', 0),
  ('OPENER', 'starting/opening PERSON | whoever GOES_FIRST', NULL, 0),
  ('OPENING_COUNT',
   '[PUT | LET_FALL | get] [only] NUM [PIECE] [only] [PUT] [PLACE]',
   '(fact (RepeatAction OpeningTimes=$NUM) (PlacePiece $PLACE $LET_FALL))', 0),
  ('CLAUSE',
   '[except] (OPENING_TURN [when/where] [OPENER | WHO] [consist] OPENING_COUNT | OPENER (OPENING_COUNT
      OPENING_TURN | OPENING_TURN OPENING_COUNT | (start/begin/open by | open with) OPENING_COUNT))',
   NULL, 0),
  ('CLAUSE',
   'on/in your/their first turn/move/go [WHO] OPENING_COUNT',
   '(refuse "only the first turn of the game can differ from the others")', 0),

  ('LOWEST',
   '(lowest/bottom/bottommost/next/first) [most] [VACANT] [SQUARE_NOUN | row/one | column | BOARD] [VACANT]
      [[in/within] ([chosen] column | it)]
    | floor', NULL, 0),
  ('FALLING',
   '(fall/fell/=drops/=drop/sink/settle/tumble/descend | slide/go/goes down) [all the way | =right] [down]
      [to/in/into/on/onto/at LOWEST] [or on/onto [top] (PIECE | one) [below/beneath/underneath]]
    | (occupy/take/fill) [up] LOWEST
    | (come to rest | land/rest/go/goes/drop/slide/end [up]) (in/on/at/to/into) LOWEST
    | fall/drop/slide [down] as far as [WHO] [go | possible]', NULL, 0),
  ('FALLING',
   '(stack/pile) (up | [up] from bottom [up]) [on [top] (each other | one another)] [in column]
    | stack/pile in column
    | (land/rest/sit) on [top] [other/previous/last/existing] (PIECE | whatever | others | one)
      [below/beneath/underneath | in column]
    | become top PIECE [in column]', NULL, 0),
  ('FALLING',
   'fall/drop until (reach/hit/meet/land) [on] LOWEST [or [reach/hit/meet/land] [on]
      [existing/another/other] PIECE]', NULL, 0),
  ('CLAUSE',
   '[[each] PIECE [=played/=placed/=dropped] | they | [watch/let] it/which] FALLING ([and/or] FALLING)*',
   '(PlacePiece Gravity=1)', 1),
  ('CLAUSE',
   'gravity [apply/on/work | pull PIECE [down] [to LOWEST]]
    | column fill [up] from bottom [up | to top]
    | BOARD fill from bottom [up | to top]',
   '(PlacePiece Gravity=1)', 0),
  ('CLAUSE', 'no gravity | gravity not apply | PIECE not fall/drop', '(PlacePiece Gravity=0)', 0),
  ('IDLE_CLAUSE', '[WHO] use all SQUARE_NOUN', NULL, 0),
  -- What is true of placing anyway.
  ('IDLE_CLAUSE',
   '[WHO] not/never (PUT | LET_FALL | use/choose/pick) [PIECE] [in/into/on] (full/filled column | column
      full)
    | full/filled column (BLOCKED | not (chosen/picked | take/accept/hold [more] [PIECE]) | take/accept no
      more [PIECE])', '', 0),
  ('IDLE_CLAUSE',
   '[once PUT] [PUT] (PIECE | they) [once PUT] ((never/not) (move/remove/capture/taken/shift/erase)
      ([or/and] (move/remove/capture/taken [off/away/back]))* | stay/remain (put | in place | where [they]
      [PUT | land/fall])) [again/afterwards | once PUT | for good | for rest]', '', 0),
  ('IDLE_CLAUSE',
   'no passing/captures/capturing/skipping
    | passing not allowed/permitted
    | WHO not/never (pass/skip/forfeit) [TURN_NOUN]
    | [only] one PIECE (per/to/in/on) [each] SQUARE_NOUN
    | [each] SQUARE_NOUN hold/take [only | at most] one PIECE', '', 0),

  -- Lines
  ('HORIZONTAL', 'horizontal/across/sideways | left to/and right | side to side', 'horizontal', 0),
  ('VERTICAL',
   'vertical/upright/perpendicular | up and down | top to bottom | down/up/downwards/upwards',
   'vertical', 0),
  ('DIAGONAL',
   '[along/on/in] [both/either] diagonal/slant/slantwise/slantways/aslant
    | corner to corner | slanty/slanting/crosswise | on a slant',
   'diagonal', 0),
  ('DIRECTION', 'HORIZONTAL | VERTICAL | DIAGONAL | ORTHOGONAL', NULL, 0),
  ('AXIS', 'DIRECTION [line]', NULL, 0),
  ('AXIS', '[in/along/across/on] [same] row', 'horizontal', 0),
  ('AXIS', '[in/along/down/up/on] [same] column', 'vertical', 2),
  ('AXES', 'AXIS1 ([or/and] AXIS2)+ | ORTHOGONAL', NULL, 0),
  ('ORTHOGONAL', 'orthogonal', 'horizontal vertical', 0),
  -- Alone, "across", "up" and "down" are too often something else.
  ('LONE_AXIS', 'horizontal/vertical/diagonal', '$word', 3),
  ('SOME_AXES', 'AXES | LONE_AXIS', NULL, 0),
  ('NOT_DIAGONAL',
   '(not/no/never/except/excluding/without) DIAGONAL [line]
    | DIAGONAL [line/row/one] (not/never count/win/score/allowed | count/worth [for] nothing |
      excluded/ignored)', NULL, 0),
  ('DIRECTIONS',
   '[in/running/going/whether/along] ([only] AXES [direction/line] [only] | only [in/along] LONE_AXIS
      [direction/line] | LONE_AXIS [direction/line] only)',
   'Directions=$AXES Directions=$LONE_AXIS', 0),
  ('DIRECTIONS',
   '[in] (any/every/all/whichever) [four/eight] direction/way/orientation [AS_YOU_LIKE]
    | straight or DIAGONAL | any which way
    | [including/counting/with] DIAGONAL [line] (included/count/allowed/fine/ok/too | as well) [too | as
      well]
    | including DIAGONAL',
   'Directions=horizontal,vertical,diagonal', 0),
  ('DIRECTIONS', '[[in] any direction] [but/and] NOT_DIAGONAL', 'Directions=horizontal,vertical', 0),
  ('LINE_NOUN', 'line/row/run/sequence/chain/string/series/streak/alignment', NULL, 0),
  ('UNBROKEN',
   'unbroken/continuous/consecutive/adjacent/contiguous/connected/touching/neighbouring/neighboring/solid/
      uninterrupted/matching/identical/like/same/complete/winning/=single', NULL, 0),
  ('LENGTH', 'NUM', 'Length=$NUM', 0),
  ('LENGTH', 'exactly/precisely NUM | NUM exactly', 'Length=$NUM Exact=1', 0),
  ('LENGTH', 'at least NUM | NUM (or more | plus)', 'Length=$NUM Exact=0', 0),
  ('MEMBERS',
   '[UNBROKEN] [one PERSON | PERSON] (PIECE [or NUM PIECE] | SQUARE_NOUN) [[in] [same/one]
      colour/color/kind]
    | [same/one] colour/color/kind', NULL, 0),
  -- Pieces that only touch need not be in a line.
  ('TOUCHING', 'next to (each other | one another) | connected/touching/adjacent', NULL, 0),
  ('ALIGNED',
   '[TOUCHING] in [one] UNBROKEN* LINE_NOUN | side by side
    | lined up | in succession | aligned/consecutive', NULL, 0),
  ('ALIGNED',
   '[TOUCHING] (in UNBROKEN* SOME_AXES LINE_NOUN | in/along AXES)',
   'Directions=$SOME_AXES Directions=$AXES', 0),
  ('LINE_CORE',
   'LENGTH [MEMBERS] [or more] ALIGNED+ | LENGTH consecutive/successive (PIECE | SQUARE_NOUN)', NULL, 0),
  ('LINE_CORE',
   'UNBROKEN* [SOME_AXES] LINE_NOUN [of length] LENGTH [MEMBERS] [long] [ALIGNED]
    | LENGTH [long | MEMBERS] LINE_NOUN
    | UNBROKEN* AXES LENGTH [MEMBERS]',
   'Directions=$SOME_AXES Directions=$AXES', 0),
  ('LINE_CORE', 'LENGTH [MEMBERS] [TOUCHING] DIRECTIONS', NULL, 2),
  ('LINE_CORE', '[such] UNBROKEN* [AXES] line [MEMBERS]', 'Directions=$AXES', 6),
  ('LINE_DETAIL',
   '[and] DIRECTIONS
    | (with no | without/no) gap/break/space [between] | anywhere
    | [anywhere] on/in BOARD | first
    | before (OPPONENT | me/i) [does]', NULL, 0),
  ('LINE_DETAIL', '[running/going] LONE_AXIS', 'Directions=$LONE_AXIS', 2),
  ('LINE_DETAIL', 'or more/longer/better', 'Exact=0', 0),
  ('LINE_DETAIL', 'exactly | [and] no more [[and] no less/fewer] | no longer', 'Exact=1', 0),
  ('LINE_DETAIL', '(in/inside/within) SQUARES', NULL, 0),
  ('LINE', 'LINE_CORE LINE_DETAIL*', '(Line $LINE_CORE $LINE_DETAIL)', 0),
  ('MAKE',
   'get/got/make/made/form/complete/achieve/create/build/built/have/has/had/place/put/obtain/line/arrange/
      reach/score/connect/align/join/link/own/show/manage/set/mark/lay/stack/produce/finish/end/claim/
      colour/color/fill/range/occupy/hold/string/drop/draw/assemble/gather/land [up] [with]', NULL, 0),
  ('LINE_FEAT', '[PUT PIECE to] [MAKE] LINE', NULL, 0),
  ('LINE_FEAT',
   '(connect/align/join/link | line/link/join up) LENGTH [MEMBERS] [up] LINE_DETAIL*',
   '(Line $LENGTH $LINE_DETAIL)', 1),
  ('FEAT', 'LINE_FEAT', NULL, 0),
  -- A longer winning line is looked for first anyway.
  ('FEAT', 'LINE_FEAT BUT_NO_LONGER', '$LINE_FEAT (drop $BUT_NO_LONGER)', 0),
  ('BUT_NO_LONGER',
   '(without | but not | unless [WHO | [same] move/piece/stone/placement] | that not [part]) [at same time]
      [MAKE] (LINE | NUM) [at same time | as well | too]', NULL, 0),
  ('CLAUSE',
   '[IF] [WHO] LINE_FEAT [WHO] LOSES BUT_NO_LONGER',
   '(EndRule $LOSES $LINE_FEAT) (drop $BUT_NO_LONGER)', 0),
  ('CLAUSE',
   '[[only] [winning] (LINE_NOUN | they | NUM [PIECE]) [run/go/goes/lie/count/made/formed/read]] DIRECTIONS
      [LINE_NOUN] [all/both] [FINE] [equally]',
   '(Line $DIRECTIONS)', 2),
  ('FINE', 'count/win/fine/allowed/valid/work/ok/good', NULL, 0),
  ('AXES_ONE_BY_ONE', 'AXIS1 FINE ([and] [so] AXIS2 [FINE] [too])+', NULL, 0),
  ('CLAUSE', 'AXES_ONE_BY_ONE', '(Line Directions=$AXES_ONE_BY_ONE)', 0),
  ('CLAUSE',
   '(horizontal and/or vertical | row and/or column) [line] (not/never count/win | count for nothing)',
   '(Line Directions=diagonal)', 0),
  ('CLAUSE',
   'vertical [line] (not/never count/win | count/worth [for] nothing)',
   '(Line Directions=horizontal,diagonal)', 0),
  ('CLAUSE',
   'horizontal [line] (not/never count/win | count/worth [for] nothing)',
   '(Line Directions=vertical,diagonal)', 0),
  ('TOO_LONG',
   'overline [NUM or more] | longer LINE_NOUN
    | LINE_NOUN (longer | more than NUM | NUM or more/longer | longer than (NUM | that)) [PIECE]
    | (more than NUM | NUM or more) [PIECE] [ALIGNED]', '', 0),
  ('CLAUSE',
   'TOO_LONG ([allowed but] not/never [count/win/score] | count/worth [for] nothing | no good | too
      long/many | not a win)',
   '(Line Exact=1)', 0),
  ('CLAUSE', 'TOO_LONG (count/win/fine/allowed/ok) [too | as well]', '(Line Exact=0)', 0),
  ('CLAUSE', '(LINE_NOUN | it) exactly/precisely NUM [PIECE] [long]', '(Line Length=$NUM Exact=1)', 1);
