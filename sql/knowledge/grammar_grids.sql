-- The semantic grammar: grids, and the squares that a rule singles out.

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
   '(BlockedSquares $SQUARES)', 0);
