-- The semantic grammar: grids, and the squares that a rule singles out.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('SQUARE_NOUN',
   'square/space/cell/spot/field/box/position/point/intersection/=place/=places/tile/slot/hole/location/
      step/stop/rung', NULL, 0),
  ('BOARD_NOUN',
   'check [pattern]
    | board/grid/gameboard/frame/rack/field/area/lattice/matrix/array/mat/sheet/tray/playfield/checkerboard/
      chessboard/pegboard
    | square grid/board', NULL, 0),
  ('BOARD_STYLE',
   'upright/vertical/standing/suspended/hanging/empty/blank/rectangular/=square/shared/chequered/checkered/
      flat/squared/tall/skinny/wide/narrow/thin', NULL, 0),
  ('BOARD_STYLE', 'ice/wood/stone/felt/peg', NULL, 3),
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
  ('SIZE',
   'NUM1 [SQUARE_NOUN] wide/across [and/by/x] NUM2 [SQUARE_NOUN] long', '(fact (Grid Columns=$NUM1 Rows=$NUM2))', 0),
  ('SIZE', '(single/one/1) row [of] NUM SQUARE_NOUN', '(fact (Grid Columns=$NUM Rows=1))', 0),
  ('SIZE',
   'NUM1 column/tube/rod/chute each [one] (NUM2 [SQUARE_NOUN] deep/high/tall | (hold/fit/take) NUM2 [PIECE])',
   '(fact (Grid Columns=$NUM1 Rows=$NUM2))', 0),
  ('SIZE',
   'NUM [vertical/upright] tube/rod/chute [standing] [side by side | in a row]', '(fact (Grid Columns=$NUM))', 0),
  ('SIZE', 'WIDTH | HEIGHT', '(fact (Grid $WIDTH $HEIGHT))', 4),
  ('SIZE',
   'NUM SQUARE_NOUN (in each/both/every direction | both ways | wide and high/tall)',
   '(fact (Grid Columns=$NUM Rows=$NUM))', 0),
  ('SIZE',
   '[NUM SQUARE_NOUN | NUM PIECE_NOUN] in NUM1 x/by NUM2 pattern/arrangement/layout/formation/square',
   '(fact (Grid Columns~$NUM1 Rows~$NUM2))', 1),
  ('SIZE', '[=square BOARD_NOUN] [of] side [length] NUM', '(fact (Grid Columns=$NUM Rows=$NUM))', 0),
  ('SIZE', 'NUM1 =columns (hold/fit/take) NUM2 [PIECE] each', '(fact (Grid Columns=$NUM1 Rows=$NUM2))', 0),
  ('SIZE', 'NUM1 SQUARE_NOUN NUM2 each way', '(fact (Grid Columns=$NUM2 Rows=$NUM2))', 0),
  ('SIZE', 'only SIZE', NULL, 1),
  ('SIZE',
   'NUM1 [SQUARE_NOUN] in (width/breadth) [and/by] NUM2 [SQUARE_NOUN] in (length/depth/height)',
   '(fact (Grid Columns=$NUM1 Rows=$NUM2))', 0),
  ('SIZE',
   'NUM1 (=columns/=files) LETTERING [and/by] NUM2 (=rows/=ranks) ROW_NUMBERING',
   '(fact (Grid Columns=$NUM1 Rows=$NUM2))', 0),
  ('SIZE', 'NUM1 SQUARE_NOUN NUM2 across and NUM3 down', '(fact (Grid Columns=$NUM2 Rows=$NUM3))', 0),
  ('CLAUSE',
   '(each/every) [one] column/tube/rod/chute (hold/take/fit | room for) [up to] NUM [PIECE | SQUARE_NOUN]
    | (=columns | each/every column) HEIGHT',
   '(Grid Rows=$NUM $HEIGHT)', 0),
  ('IDLE_CLAUSE',
   '[BOARD] (divided/split) into (four/4 [NUM1 x/by NUM2] quadrant/quarter | (two/2 halves | =left [NUM x/by NUM]
      [half] and =right [NUM x/by NUM] half/halves) [NUM column each])', '', 0),
  ('MADE_OF',
   'with/measure/consist/contain/comprise/having/hold/=has/size/show | =scored into | =cut with
    | made [up] | divided/ruled/marked/split into/in
    | laid out in/as | arranged [in/as]', NULL, 0),
  ('BOARD',
   'BOARD_STYLE* [SIZE] BOARD_STYLE* BOARD_NOUN [of ([VACANT] SQUARE_NOUN | THING) | intersecting lines]
      [[MADE_OF] SIZE [BOARD_NOUN] [SIZE]] [NUM SQUARE_NOUN [in all/total]] [COORDINATES]', '', 0),
  ('BOARD', 'BOARD_NOUN [MADE_OF] NUM SQUARE_NOUN [MADE_OF | in] SIZE [BOARD_NOUN]', '', 1),
  ('BOARD', 'BOARD_STYLE* SIZE (THEME | floor) | BOARD_STYLE* THEME [MADE_OF] SIZE', '', 2),
  ('BOARD', 'SIZE strip/layout/pattern/rectangle/block | BOARD_NOUN THEME MADE_OF SIZE', '', 3),
  ('BOARD', 'SIZE THING BOARD_NOUN | THEME is SIZE BOARD_NOUN', '', 3),
  ('BOARD', 'SIZE THING', '', 6),
  ('BOARD', 'THEME of SIZE', '', 2),
  ('SIZED_BOARD',
   'BOARD_STYLE* SIZE [BOARD_STYLE* (BOARD_NOUN | =square | THEME)] [of [VACANT] SQUARE_NOUN] [SIZE]',
   NULL, 1),
  ('SET_OUT',
   'give WHO | give each PLAYERS
    | [WHO] draw/use/need/make/rule/mark/sketch/take/get/stand/share/prepare/chalk/scratch/trace/start/
      begin/play/got/have [out/up/with/on]
    | set/lay up/out | rule/mark off', NULL, 0),
  ('CLAUSE',
   '[SET_OUT | [sheet/piece] paper MADE_OF] [on/in/upon/using] [one/1] (BOARD | SIZED_BOARD) [on/in
      [back/piece/sheet] (paper | THEME)] [stand/stood] [upright/vertically] [[and] [start/begin] [out]
      empty]', NULL, 1),
  ('IDLE_CLAUSE', '[it] (start/begin) [out/off] empty/blank | initially/all empty', NULL, 0),

  -- Squares that a rule singles out
  ('PART_OF_GRID', '[very] centre/center/central/middle', 'Part=centre', 0),
  ('PART_OF_GRID', 'corner', 'Part=corner', 0),
  ('PART_OF_GRID', 'edge/border/outer/perimeter/rim', 'Part=edge', 0),
  ('END_OF_GRID', 'top/upper', 'top', 0), ('END_OF_GRID', 'bottom/lower', 'bottom', 0),
  ('END_OF_GRID', '=left/leftmost [hand]', 'left', 0), ('END_OF_GRID', 'right/rightmost [hand]', 'right', 0),
  ('CORNER', 'END_OF_GRID END_OF_GRID', NULL, 0),
  ('SQUARES',
   '(nine/9) (centre/center/central/middle) SQUARE_NOUN | (centre/center/central/middle) (nine/9) SQUARE_NOUN
    | (nine/9) SQUARE_NOUN (in/at) (middle/centre/center)', '(Squares Part=centre Width=3 Height=3)', 0),
  ('SQUARES', '[all] [NUM] PART_OF_GRID [SQUARE_NOUN]', '(Squares Count=$NUM $PART_OF_GRID)', 0),
  ('SQUARES',
   '[NUM] SQUARE_NOUN (in/at/on) [each/every] PART_OF_GRID',
   '(Squares Count=$NUM $PART_OF_GRID)', 0),
  ('SQUARES',
   'centre/center/central/middle (=square/=cell/=space/=point/=spot/=box/=one)',
   '(Squares Part=centre Count=1)', 0),
  ('SQUARES', 'a/an PART_OF_GRID [SQUARE_NOUN]', '(Squares Count=1 $PART_OF_GRID)', 0),
  ('SQUARES',
   'centre/center/central/middle NUM1 x/by NUM2 [SQUARE_NOUN | block/area/region]',
   '(Squares Part=centre Width=$NUM1 Height=$NUM2)', 1),
  ('SQUARES', 'centre/center/central/middle NUM SQUARE_NOUN', '(Squares Part=centre Count=$NUM)', 0),
  ('SQUARES', 'CORNER [corner] [SQUARE_NOUN]', '(Squares Part=$CORNER)', 0),
  ('SQUARES',
   '[SQUARE_NOUN [at/in]] (column NUM1 [and] row NUM2 | row NUM2 [and] column NUM1)',
   '(Squares Column=$NUM1 Row=$NUM2)', 0),
  ('SQUARES', '[SQUARE_NOUN] COLUMN_LETTER DIGITS', '(Squares Column=$COLUMN_LETTER Row=$DIGITS)', 1),
  ('SQUARES', '[SQUARE_NOUN [at]] - DIGITS1 , DIGITS2 -', '(Squares Column=$DIGITS1 Row=$DIGITS2)', 2),
  ('SQUARES',
   '[SQUARE_NOUN at/in] (ORDINAL1 column [and] ORDINAL2 row | ORDINAL2 row [and] ORDINAL1 column)
    | ORDINAL1 SQUARE_NOUN [in] ORDINAL2 row',
   '(Squares Column=$ORDINAL1 Row=$ORDINAL2)', 0),
  ('SQUARES', '[ALL_OF] A_ROW', NULL, 0),
  ('SQUARES', '[ALL_OF] dark/black SQUARE_NOUN', '(Squares Part=dark)', 1),
  ('SQUARES', '[ALL_OF] light/white SQUARE_NOUN', '(Squares Part=light)', 1),
  ('SQUARES', 'dark/black SQUARE_NOUN [in/on] A_ROW', '$A_ROW (refuse "it names only some squares of those rows")', 0),
  ('SQUARES',
   '(middle/centre/center/central [SQUARE_NOUN] [in/on] END_OF_GRID [SIDE_NOUN])
    | END_OF_GRID middle/centre/center [SQUARE_NOUN]',
   '(case $END_OF_GRID left (Squares Part=left,middle_row Count=1) right (Squares Part=right,middle_row Count=1)
      (Squares Part=(all $END_OF_GRID middle_column) Count=1))', 1),
  ('SQUARES',
   '(END_OF_GRID SQUARE_NOUN [in] column NUM)', '(Squares Part=$END_OF_GRID Column=$NUM)', 0),
  ('SQUARES', '[one] SQUARE_NOUN (in/at) CORNER [corner] | corner (in/at) CORNER', '(Squares Part=$CORNER)', 0),
  ('SQUARES', '(both/two/2) TWO_CORNERS =corners [SQUARE_NOUN] | TWO_CORNERS [two/2] =corners', NULL, 0),
  ('SQUARES',
   '(inner/inside/interior | NUM1 x/by NUM2 [SQUARE_NOUN | block/area/region] (in/at) centre/center/middle) [BOARD_NOUN]
    | inner NUM1 x/by NUM2 [SQUARE_NOUN | block/area/region]',
   '(case $NUM1 none (Squares Part=edge Except=1) (Squares Part=centre Width=$NUM1 Height=$NUM2))', 1),
  ('SQUARES',
   'centre/center/central/middle NUM1 x/by NUM2 zone/section/part/grid/box',
   '(Squares Part=centre Width=$NUM1 Height=$NUM2)', 0),
  ('SQUARES', '(each/every | all [NUM] | each NUM) corner [SQUARE_NOUN]', '(Squares Part=corner Count=$NUM)', 0),
  ('SQUARES',
   '[SQUARE_NOUN | block/area/region/rectangle] [from] COLUMN_LETTER1 DIGITS1 (to/through/-) COLUMN_LETTER2 DIGITS2',
   '(block $COLUMN_LETTER1 $DIGITS1 $COLUMN_LETTER2 $DIGITS2)', 0),
  ('SQUARES', 'REGION_NAME [SQUARE_NOUN]', '(Squares Region=$REGION_NAME)', 0),
  ('SQUARES',
   '[NUM] SQUARE_NOUN (in/at) (middle/centre/center) - (centre/center/central/middle) NUM1 x/by NUM2
      [block/area/square] [-]', '(Squares Part=centre Width=$NUM1 Height=$NUM2)', 0),
  ('SQUARES',
   '[NUM SQUARE_NOUN in] (centre/center/central/middle) (block/area/square) NUM1 x/by NUM2 [SQUARE_NOUN]
    | NUM SQUARE_NOUN in (centre/center/central/middle) NUM1 x/by NUM2 (block/area/square)',
   '(Squares Part=centre Width=$NUM1 Height=$NUM2)', 0),
  ('SQUARES',
   '[NUM] (centre/center/central/middle) SQUARE_NOUN - COLUMN_LETTER1 DIGITS1 (to/-) COLUMN_LETTER2 DIGITS2 [-]',
   '(block $COLUMN_LETTER1 $DIGITS1 $COLUMN_LETTER2 $DIGITS2)', 0),
  ('COLUMN_LETTER', 'columna', '1', 0), ('COLUMN_LETTER', '=b', '2', 0), ('COLUMN_LETTER', '=c', '3', 0),
  ('COLUMN_LETTER', '=d', '4', 0), ('COLUMN_LETTER', '=e', '5', 0), ('COLUMN_LETTER', '=f', '6', 0),
  ('COLUMN_LETTER', '=g', '7', 0), ('COLUMN_LETTER', '=h', '8', 0),
  ('ALL_OF',
   '(all/every/each) [[NUM] SQUARE_NOUN [in/on/along/across]] | [the NUM] SQUARE_NOUN [in/on/along/across]', '', 0),
  ('ALL_OF', 'NUM SQUARE_NOUN [in/on/along/across]', 'Count=$NUM', 1),
  ('ROW_NOUN', 'row/rank', NULL, 0),
  ('SIDE_NOUN', 'ROW_NOUN | side/edge/end/line/wall', NULL, 0),
  ('DEPTH', 'NUM', 'Depth=$NUM', 0),
  ('A_ROW', 'ROW_NOUN NUM | ORDINAL ROW_NOUN', '(Squares Row=$NUM Row=$ORDINAL)', 3),
  ('A_ROW',
   '(your/their/his/her) [own] ORDINAL ROW_NOUN',
   '(case $ORDINAL 1 (Squares Part=near) (refuse "rows counted from a player''s own side are not known"))', 0),
  ('A_ROW', 'column/file NUM | ORDINAL column/file', '(Squares Column=$NUM Column=$ORDINAL)', 3),
  ('A_ROW', 'last column/file', '(Squares Part=right)', 0),
  ('A_ROW', '=rows/=ranks ROW_NUMBER ([and] ROW_NUMBER)+ | =columns COLUMN_NUMBER ([and] COLUMN_NUMBER)+', NULL, 0),
  ('A_ROW', '[DEPTH] END_OF_GRID [most] [DEPTH] (SIDE_NOUN | column/file)', '(Squares Part=$END_OF_GRID $DEPTH)', 0),
  ('A_ROW', 'END_OF_GRID half', '(Squares Part=$END_OF_GRID Half=1)', 0),
  ('A_ROW', 'middle/centre/center/central [two/2] ROW_NOUN', '(Squares Part=middle_row)', 0),
  ('A_ROW', 'middle/centre/center/central [two/2] column/file', '(Squares Part=middle_column)', 0),
  ('A_ROW',
   '[outer/outside] (ring/border/perimeter/edge) | outermost/outside (SQUARE_NOUN | ring)', '(Squares Part=edge)', 1),
  ('A_ROW', 'NEAR_ROWS', '(Squares Part=near $NEAR_ROWS)', 0),
  ('A_ROW', 'FAR_ROWS', '(Squares Part=far $FAR_ROWS)', 0),
  ('A_ROW', 'own/your/their/his/her half', '(Squares Part=near Half=1)', 0),
  ('A_ROW', '(OPPONENT | far/other/opposite) half', '(Squares Part=far Half=1)', 0),
  ('A_ROW', 'ORDINAL - END_OF_GRID - ROW_NOUN', '(Squares Row=$ORDINAL)', 0),
  ('A_ROW', 'DEPTH SIDE_NOUN (at/on) END_OF_GRID', '(Squares Part=$END_OF_GRID $DEPTH)', 0),
  ('A_ROW', '(column/file) LETTERED_COLUMN', NULL, 2),
  ('ROW_NUMBER', 'NUM', '(Squares Row=$NUM)', 0),
  ('COLUMN_NUMBER', 'NUM', '(Squares Column=$NUM)', 0),
  ('NEAR_WORD', '(back/home/nearest/closest/near/starting/start/base/rear/own/front)+', NULL, 0),
  ('NEAR_ROWS',
   '[DEPTH] (back/home/nearest/closest/near/starting/base/rear/own)+ [DEPTH] [end/edge] SIDE_NOUN | baseline
    | (your/their/his/her/its/own) (first [DEPTH] ROW_NOUN | side/edge/end [ROW_NOUN])
    | [DEPTH] SIDE_NOUN (nearest/closest/next/adjacent | in front | facing) [to] (WHO |
      them/him/her/themselves/yourself | [PERSON] side/edge/end)
    | [first] [DEPTH] ROW_NOUN (on/at) (your/their/his/her/own | that PERSON) side/edge/end', NULL, 0),
  ('FAR_ROWS',
   '[DEPTH] (far/farthest/furthest/opposite/other/opposing/final/promotion)+ [back/home/end/edge] [DEPTH] SIDE_NOUN
    | (OPPONENT | other | opposing) (NEAR_WORD | first) [DEPTH] SIDE_NOUN | OPPONENT (side/edge/end/baseline/row)
    | SIDE_NOUN (farthest/furthest) [away] [from (WHO | them/him/her)]
    | SIDE_NOUN (nearest/closest [to] OPPONENT | [where] OPPONENT start/began/begin [on/from/in])', NULL, 0),
  ('FAR_ROWS', 'SIDE_NOUN at (far/other/opposite) (end/side)', NULL, 0),
  ('TWO_CORNERS', 'END_OF_GRID', '(Squares Part=(all $END_OF_GRID corner))', 0),
  ('SQUARE_LIST', 'SQUARES ((,/;/-/and/plus | , and) [on/in/at] SQUARES)* [of/on/in BOARD]', NULL, 0),
  -- Any one of the squares will do.
  ('AREA',
   '(a/an/any | one of | any one) [NUM] PART_OF_GRID [SQUARE_NOUN] [of BOARD]',
   '(Squares Count=$NUM $PART_OF_GRID)', 0),
  ('AREA', '[a/any/one SQUARE_NOUN [in/on]] SQUARES (or [in/on] SQUARES)* [of/on/in BOARD]', NULL, 1),
  ('CLAUSE',
   'SQUARE_LIST [(form/make) [up] [NUM1 x/by NUM2] region/area/zone/block] CALLED THING | call SQUARE_LIST THING
    | SQUARE_LIST (is/are/form/=make [up]) the THING | the THING (is/are | MADE_OF) SQUARE_LIST',
   '(Region name=$THING $SQUARE_LIST)', 0),
  ('BLOCKED',
   'blocked/=closed/unusable/unavailable/forbidden/=removed/=missing/dead/=barred/unplayable/void/=walled/=sealed/
      banned [off/out]
    | off limits | out of play/bounds/use | =crossed/=blacked/=cut/=coloured/=colored/=filled out/in/off
    | =shaded [out/in]
    | (not | never) (be used/played | used/usable/available/playable/=entered/=crossed/=covered | in play) [on/in]',
   NULL, 0),
  ('BLOCKED', '=removed from play', NULL, 0),
  ('BLOCKED', '(cut/=sawn/=broken) (away/off)', NULL, 0),
  ('CLAUSE',
   '[whose] SQUARE_LIST [all/both] [permanently] BLOCKED SO_UNPLAYED* [from start/beginning | for everyone/both |
      by/with THEME] SO_UNPLAYED*
    | [NUM] BLOCKED [SQUARE_NOUN] [in/at/on] SQUARE_LIST | NUM SQUARE_NOUN BLOCKED [in/at/on] SQUARE_LIST
    | OBSTACLE (in/on/at) SQUARE_LIST SO_UNPLAYED*
    | THEME (in/on/at) SQUARE_LIST [and/so] [SQUARE_NOUN | they/those/these [SQUARE_NOUN]] (BLOCKED | UNPLAYED)
    | SQUARE_LIST OBSTACLE SO_UNPLAYED*
    | SQUARE_LIST (is/are | (taken up | occupied) by | show/hold/contain/has) THEME SO_UNPLAYED+
    | SQUARE_LIST where THEME (stand/sit/lie/grow) SO_UNPLAYED+ | THEME block SQUARE_LIST SO_UNPLAYED*',
   '(BlockedSquares $SQUARE_LIST)', 0),
  ('IDLE_CLAUSE', 'there THEME there', '', 4),
  ('CLAUSE',
   'UNPLAYED and UNPLAYED | UNPLAYED ((in/on) (them/those/these) | there)',
   '(case (latest BlockedSquares Region) BlockedSquares (all) Region (BlockedSquares (earlier Squares)) (refuse
      "it does not say which squares are meant"))', 4),
  ('IDLE_CLAUSE', '(these/they/this/it) (is/are) the THING', '', 6),
  ('CLAUSE',
   'LINE_NOUN (not/never) (go/pass/run/cross) [through] [or (jump/skip/pass/cross)] (through/over/across) (THEME |
      OBSTACLE)', '(case (latest BlockedSquares) none (refuse "it does not say which squares are meant") (all))', 4),
  ('IDLE_CLAUSE',
   '(all other | remaining/other) [NUM] SQUARE_NOUN [start/begin [out]] VACANT
    | [initially] (all/every) SQUARE_NOUN (start/begin | initially) [out] VACANT
    | initially (all/every) SQUARE_NOUN VACANT', '', 0),
  ('CLAUSE',
   '[NUM] SQUARE_NOUN (printed/marked/coloured/colored/shaded/painted) [in] REGION_COLOUR : NAMED_SQUARES',
   '(Region name=$REGION_COLOUR $NAMED_SQUARES)', 0),
  ('REGION_COLOUR', 'gold/silver/grey/gray/green/yellow/purple/orange/pink', '$word', 0),
  ('OBSTACLE', 'hole/wall/rock/obstacle/pillar/pit/boulder/blocker', NULL, 0),
  ('SO_UNPLAYED', '[and/so/where] (BLOCKED | UNPLAYED)', NULL, 0),
  ('UNPLAYED',
   '[where] (NOBODY | no PIECE | nothing | WHO not/never) [MANAGES] (play/use/go/enter/stand | PUT) [PIECE]
      [on/in/into] [them]', NULL, 0),
  ('UNPLAYED', 'no PIECE (=made/=written/=placed/=put) (in/on) [it]', NULL, 0),
  ('UNPLAYED', 'no LINE_NOUN (go/pass/run/cross) [through/over/across] (it/them) | nothing PUT', NULL, 0),
  ('UNPLAYED', 'LINE_NOUN (not/never) (go/pass/run/cross) [through/over/across] (it/them | THEME)', NULL, 0),
  ('UNPLAYED', 'nor LINE_NOUN (go/pass/run/cross) [through] it | not hold anything', NULL, 0),
  ('UNPLAYED', 'NOBODY PUT anything | LINE_NOUN (not/never) (go/pass/run) through THEME or jump over it', NULL, 0),
  ('UNPLAYED',
   'LINE_NOUN (not/never) (go/pass/run/cross) [through] [or (jump/skip/pass/cross)] (through/over/across) (it/them |
      THEME | OBSTACLE)', NULL, 0),
  ('TAIL', 'without/minus SQUARE_LIST', '(fact (BlockedSquares $SQUARE_LIST))', 22),
  ('CLAUSE',
   '(block/shade/remove/cover/close/ban/forbid [off/out/in] | cross/black/cut/wall/take off/out/away
      | (NOBODY | WHO not/never | no PIECE) [MANAGES] (play/use/place/mark/go/put/take) [PIECE | anything] [on/in])
      SQUARE_LIST [or/nor SQUARE_LIST] [off/out]',
   '(BlockedSquares $SQUARE_LIST)', 0),
  ('CLAUSE',
   '(SQUARES [hold/contain/occupied] [by] THEME | THEME (stand/sit/occupy/fill/block) [in/on] SQUARES)
      [and/so] (BLOCKED | (NOBODY | no PIECE | nothing | WHO not) (play/use/go | PUT) [PIECE] [on/in]
      [them])',
   '(BlockedSquares $SQUARES)', 0),
  ('CLAUSE',
   'BOARD_NOUN =square [with] NUM SQUARE_NOUN (on/to/per/along [each] side)', '(Grid Columns=$NUM Rows=$NUM)', 0),
  ('CLAUSE', 'BOARD_NOUN [only] (one/single/1) line/strip NUM SQUARE_NOUN [long]', '(Grid Columns=$NUM Rows=1)', 0),
  ('CLAUSE', 'BOARD (has/with) SQUARE_LIST BLOCKED', '(BlockedSquares $SQUARE_LIST)', 0),
  ('CLAUSE', 'BOARD all you need', NULL, 0),
  -- How squares are named, when that is the usual way
  ('LETTERING',
   '[-] [lettered/labelled/labeled/named/marked/run] [from] =a [UP_TO] COLUMN_LETTER [from =left [to =right] | =left
      to =right] [-]', '', 0),
  ('ROW_NUMBERING',
   '[-] [numbered/labelled/labeled/counted/run] [from] =1 UP_TO DIGITS [from bottom [to top | up] | bottom to top |
      upwards/upward] [-]
    | (numbered/counted) (from bottom [to top | up] | upwards/upward)', '', 0),
  ('COORDINATES',
   '[with/whose | label/letter/number] [=columns/=files] LETTERING [and] [whose | number] [=rows/=ranks]
      ROW_NUMBERING
    | (labelled/lettered/named) (as/like) [in/on] chess/chessboard | [with] chess (notation/coordinates)', '', 0),
  ('IDLE_CLAUSE',
   'COORDINATES | (=columns/=files) LETTERING | (=rows/=ranks) ROW_NUMBERING
    | ROW_NOUN =1 [at] bottom [one | ROW_NOUN] | columna =1 [at/in] bottom =left [hand] [corner | SQUARE_NOUN]',
   '', 0),
  ('IDLE_CLAUSE',
   '[BLOCKED SQUARE_NOUN | they] (break/interrupt/block [up] (LINE_NOUN | any LINE_NOUN) | (not/never) count (for
      anyone/anybody/either [PERSON] | as/toward/towards/in [part | anyone ''s] LINE_NOUN) | (count for | belong to)
      NOBODY)
    | LINE_NOUN (not/never) (go/pass/run/cross) [through/over/across] (them | BLOCKED SQUARE_NOUN | it)', '', 0),
  ('TAIL', 'before WHO (start/begin) | before play (start/begin) | for (rest | whole) [=game] | throughout', NULL, 22),
  ('TAIL', 'COORDINATES', '', 22),
  ('TAIL', '(over/across) (BOARD | SIZED_BOARD)', NULL, 24),
  ('TAIL', 'from which SQUARE_LIST (=removed | cut out)', '(fact (BlockedSquares $SQUARE_LIST))', 22),
  ('TAIL', '[and] (initially/all) VACANT [at start]', '', 22),
  ('CLAUSE', '(lay/put/place/set/open/unfold) [out] [empty] BOARD [between (you/them | PERSON) | on table]', NULL, 0),
  ('CLAUSE',
   '(BOARD | SIZED_BOARD) (=ruled/=drawn/=marked/=chalked/=printed) [out] (on/upon) [sheet/piece] (paper/card |
      THEME)', NULL, 0),
  ('CLAUSE', '(rule/divide/mark) (paper/card/sheet | THEME) into (SIZE | NUM SQUARE_NOUN SIZE)', NULL, 0),
  ('CLAUSE', 'SQUARE_LIST CALLED THING [and] UNPLAYED', '(BlockedSquares $SQUARE_LIST)', 0),
  ('CLAUSE', 'let BOARD_NOUN (=drawn/=ruled) SIZE', NULL, 0),
  ('CLAUSE', 'BOARD_NOUN is a =square of SIZE', NULL, 0),
  ('LETTERED_COLUMN', 'COLUMN_LETTER', '(Squares Column=$COLUMN_LETTER)', 0),
  ('LETTERED_COLUMN', '=a', '(Squares Column=1)', 0);
