-- The semantic grammar: pieces that cover several squares.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('SHAPED', 'OMINO | polyomino | l shaped', '(PlaceShape)', 0),
  ('OMINO', 'monomino', '1', 0), ('OMINO', 'domino', '2', 0), ('OMINO', 'tromino/triomino/trimino', '3', 0),
  ('OMINO', 'tetromino/tetrimino', '4', 0), ('OMINO', 'pentomino', '5', 0), ('OMINO', 'hexomino', '6', 0),
  ('TILE_NOUN', 'tile/piece/shape/block/brick/bar/strip/slab/plank/rectangle/polyomino/stick', NULL, 0),
  ('COVERING',
   '[that/which] [cover/made/take/occupy/fill] [up] [exactly] NUM [NEIGHBOURING] [VACANT] [NEIGHBOURING] SQUARE_NOUN
      [each]', '$NUM', 0),
  ('LETTER_FORM', '=l/=t/=s/=z/=j/=o/=i', '$word', 0),
  ('LETTER_FORM', 'straight', 'i', 0), ('LETTER_FORM', 'bent/corner/angled', 'l', 0),
  ('LETTER_FORM', '=square', 'o', 0),
  ('AREA_OF_SHAPE', 'OMINO [TILE_NOUN] [COVERING [in LETTER_FORM [shape] | in a line/row | long]]', '$OMINO', 0),
  ('AREA_OF_SHAPE', '[TILE_NOUN] COVERING [long] | NUM SQUARE_NOUN [long] TILE_NOUN', '$COVERING $NUM', 0),
  ('CELLS',
   'LETTER_FORM [shape] AREA_OF_SHAPE | NUM SQUARE_NOUN LETTER_FORM [shape] [TILE_NOUN]
    | AREA_OF_SHAPE in LETTER_FORM [shape]',
   '(case (all $AREA_OF_SHAPE $NUM) 3 (case $LETTER_FORM l XX/X. i XXX (refuse "no tromino has that shape")) 4 (case
      $LETTER_FORM l XXX/X.. j XXX/..X t XXX/.X. s .XX/XX. z XX./.XX o XX/XX i XXXX) (case $LETTER_FORM i (rectangle
      $AREA_OF_SHAPE $NUM 1) (refuse "that shape is not known")))', 0),
  ('CELLS', 'NUM1 x/by NUM2 (TILE_NOUN | =square/=squares | OMINO) [TILE_NOUN]', '(rectangle $NUM1 $NUM2)', 0),
  ('CELLS', 'UNKNOWN NUM1 x/by NUM2 (TILE_NOUN | =square)', '(rectangle $NUM1 $NUM2)', 6),
  ('CELLS', 'NUM1 x/by NUM2 UNKNOWN', '(rectangle $NUM1 $NUM2)', 14),
  ('CELLS', 'domino [TILE_NOUN] [- (NUM1 x/by NUM2 | COVERING) -]', 'XX', 0),
  ('CELLS', 'monomino | (single/one/1) SQUARE_NOUN [TILE_NOUN]', 'X', 1),
  ('CELLS', '(straight line/row | line/row/bar/strip) NUM SQUARE_NOUN | NUM long TILE_NOUN', '(rectangle $NUM 1)', 1),
  ('CELLS',
   '(=l | =l shape) [TILE_NOUN | THING] [each] [which] (made/cover/covering/consist) three/3 [VACANT] SQUARE_NOUN',
   'XX/X.', 0),
  ('SHAPE', '[one/1] CELLS', '(Shape Cells=$CELLS)', 0),
  ('SHAPE', '[both/all/every/each] [NUM [different]] [kind/type/shape] OMINO [shape]', '(Shape Size=$OMINO)', 2),
  ('SHAPE',
   '[all/every/each] [NUM] [free] polyomino (size/with/made/having | size from) NUM1 [SQUARE_NOUN]',
   '(Shape Size=$NUM1)', 0),
  ('SHAPE',
   '[all/every/each] [NUM] [free] (polyomino/shape/piece) [with/made/size/having] [size] ([from] (one/1) (to/- | up
      to) | up to [size] | at most) NUM1 [SQUARE_NOUN]', '(Shape Size=$NUM1 UpTo=1)', 0),
  ('SHAPES', 'SHAPE ([and/or] SHAPE)*', NULL, 0),
  ('SHAPES', 'OMINO', '(Shape Size=$OMINO)', 3),

  ('TURNED', 'rotate/turn/spin/orient/oriented', NULL, 0),
  ('MIRRORED', 'flip/mirror/reflect [over] | turn over', NULL, 0),
  ('LYING',
   '[in/with] (any/either/whichever/all) (orientation/way/direction) [round/around/up] [AS_YOU_LIKE]
    | however WHO like/want
    | (TURNED [them/it] (and/or) MIRRORED | MIRRORED [them/it] (and/or) TURNED) [them/it] [freely | any way |
      (as/however) WHO like/want]
    | (rotation/rotating) (and/or) (reflection/flipping/flip) [allowed/fine/ok] | HORIZONTAL or VERTICAL
    | VERTICAL or HORIZONTAL', 'Orientation=any', 0),
  ('LYING',
   '(TURNED [them/it] [freely | (any/whichever) way [AS_YOU_LIKE] | (as/however) WHO like/want] | [in] any rotation |
      rotation allowed/fine/ok) [[but/and] (not/never/no) (MIRRORED | reflection) [them/it]]',
   'Orientation=rotations', 1),
  ('LYING',
   '[only] [lying] (horizontal/across/sideways | left to right | side by side) [only]', 'Orientation=horizontal', 1),
  ('LYING', '[only] [standing] (vertical/upright | up and down | top to bottom) [only]', 'Orientation=vertical', 1),
  ('LYING',
   '(without/no/not/never) (TURNED | rotation) [them/it] [or (MIRRORED | reflection)]', 'Orientation=fixed', 0),
  ('OWN_SHAPES',
   '[at least] [one] [other/another] (your/their/his/her/own/same | PERSON) [own] [other/earlier/previous/existing]
      [colour/color] [TILE_NOUN | SQUARE_NOUN | ones]
    | [at least] [one] [other/another] TILE_NOUN (same/own/your/their) colour/color | [one] yours/theirs
    | [one] them', NULL, 0),
  ('AT_CORNER', '[only] ((at/by/on) corner | corner to corner | diagonal | cornerwise) [only]', NULL, 0),
  ('AT_EDGE', '(along/at/by/on) (edge/side) | (edge/side) (to/by) (edge/side) | orthogonal/edgewise', NULL, 0),
  ('NEVER', '[and/but] [it | WHO] (not/never/no/without)', NULL, 0),
  ('CONTACT',
   '[MANAGES] touch (OWN_SHAPES AT_CORNER | AT_CORNER [with] OWN_SHAPES | corner OWN_SHAPES)
    | share corner with OWN_SHAPES | corner contact [with OWN_SHAPES] [required]', 'TouchCorner=1', 0),
  ('CONTACT', '[MANAGES] (touch OWN_SHAPES AT_EDGE | share edge/side with OWN_SHAPES)', 'TouchEdge=1', 0),
  ('CONTACT',
   'NEVER ([touch [OWN_SHAPES | any]] AT_EDGE | share edge/side [with (OWN_SHAPES | any)] | edge contact [with
      OWN_SHAPES])', 'AvoidEdge=1', 0),
  ('SHAPE_DETAIL',
   'LYING | [so] [it | that] CONTACT | EACH_TURN | IN_TURN | [anywhere] on/in BOARD
    | (on/onto/upon/over/in/across/into | [each] covering | (to | so [it] | that) cover) [exactly] [NUM]
      [NEIGHBOURING] [VACANT] [NEIGHBOURING] (SQUARE_NOUN | room)
    | AS_YOU_LIKE | and go/lie LYING | anywhere [[it] fit] | wherever [it] fit | one (EACH_TURN | a turn)
    | (without/no/not | with no) (overlap/overlapping) [others | other TILE_NOUN | anything]', '', 0),
  ('SHAPE_DETAIL', 'lying/lie LYING', NULL, 0),
  ('FILLER_PHRASE', '(two/2) x/by (two/2) (block/square) with one (corner/square) (missing/removed)', NULL, 0),
  ('LAY', 'PUT | fit/=fitting', NULL, 0),
  ('SHAPE_PLACING', 'LAY [LYING] SHAPES [down] SHAPE_DETAIL*', '(PlaceShape $SHAPES $LYING $SHAPE_DETAIL)', 0),
  ('SHAPE_PLACING',
   '(cover/fill/mark/colour/shade/claim) [in] two/2 [VACANT] [STEP_WAYS] NEIGHBOURING [VACANT] SQUARE_NOUN with
      domino SHAPE_DETAIL*',
   '(PlaceShape (Shape Cells=XX) Orientation=(case $STEP_WAYS sideways horizontal north vertical) $SHAPE_DETAIL)',
      0),
  ('SHAPE_PLACING',
   'cover [VACANT] NUM1 x/by NUM2 (block/area/patch/square) [BOARD] [with [=square] TILE_NOUN] SHAPE_DETAIL*',
   '(PlaceShape (Shape Cells=(rectangle $NUM1 $NUM2)) $SHAPE_DETAIL)', 0),
  ('SHAPE_PLACING',
   '(cover/fill) NUM [NEIGHBOURING] [VACANT] SQUARE_NOUN with SHAPES SHAPE_DETAIL*',
   '(PlaceShape $SHAPES $SHAPE_DETAIL)', 1),
  ('CLAUSE', '[ACTOR | WHOSE] [only] SHAPE_PLACING', NULL, 0),
  ('CLAUSE', '[WHO] also SHAPE_PLACING', '(refuse "it does not list all the shapes that may be placed")', 0),
  ('SAME_SHAPE', 'one/them/it/theirs/his/hers/yours/=ones | TILE_NOUN', NULL, 0),
  ('CLAUSE',
   '@SHAPED WHOSE [only] [LAY] [SAME_SHAPE | THING | PIECE_NOUN] LYING [SAME_SHAPE] SHAPE_DETAIL*',
   '(PlaceShape $WHOSE $LYING $SHAPE_DETAIL)', 0),
  ('CLAUSE', 'WHOSE SHAPES [go/lie/=placed] LYING', '(PlaceShape $WHOSE $SHAPES $LYING)', 0),
  ('CLAUSE',
   'one PERSON [only] LAY (SHAPES | SAME_SHAPE) LYING1 [and/while] other [PERSON | one] [LAY] [SAME_SHAPE] LYING2
    | one PERSON [only] LAY LYING1 SHAPES [and/while] other [PERSON | one] [LAY] LYING2 [SAME_SHAPE]',
   '(PlaceShape Player=1 $SHAPES $LYING1) (PlaceShape Player=2 $LYING2)', 0),
  ('CLAUSE',
   '(=pieces/=tiles/=shapes | each/every TILE_NOUN) [all] SHAPES SHAPE_DETAIL*
    | [WHO] [only] (use | play with | with) [only] SHAPES', '(PlaceShape $SHAPES $SHAPE_DETAIL)', 1),
  ('CLAUSE', '=dominoes/=dominos', '(PlaceShape (Shape Cells=XX))', 4),
  ('A_SET',
   '[same/identical/full/complete] set [[NUM] TILE_NOUN] [consisting/containing | made up] | [same] NUM TILE_NOUN
    | one [copy] each', '', 0),
  ('CLAUSE', 'EVERY_SIDE [each] OWNS [A_SET] SHAPES [one each]', '(PlaceShape EachOnce=1 $SHAPES)', 0),
  ('CLAUSE', 'EVERY_SIDE [each] OWNS NUM CELLS', '(PlaceShape (Shape Cells=$CELLS)) (GamePiece Count=$NUM)', 1),
  ('CLAUSE',
   'EVERY_SIDE [each] OWNS (unlimited/endless [supply/number] | plenty/lots | supply/pile) SHAPES',
   '(PlaceShape $SHAPES)', 0),
  ('CLAUSE', 'EVERY_SIDE [each] OWNS (=dominoes/=dominos)', '(PlaceShape (Shape Cells=XX))', 0),
  ('CLAUSE', 'EVERY_SIDE [each] OWNS A_SET polyomino', '(PlaceShape EachOnce=1)', 1),
  ('CLAUSE',
   '@SHAPED each [TILE_NOUN] [only] (use/play/place) [only] once
    | [WHO] [only] (use/play/place) each [TILE_NOUN] [only] once', '(PlaceShape EachOnce=1)', 0),
  ('NEXT_SHAPE',
   '[after (that | first [one | TILE_NOUN])] ([each/every/all] [new/later/other/subsequent/further/following]
      (TILE_NOUN | SHAPES | one) [after (that | first [one])] [[WHO] LAY] | they/it)', '(drop $SHAPES)', 0),
  ('CLAUSE', '@SHAPED NEXT_SHAPE CONTACT+ | CONTACT+', '(PlaceShape $CONTACT)', 1),
  ('CLAUSE',
   '@SHAPED (NEXT_SHAPE | WHO) [LAY [SAME_SHAPE] | go/lie] LYING',
   '(PlaceShape $LYING)', 0),
  ('CLAUSE', '@SHAPED [ACTOR] LAY [one] [unused/remaining] SAME_SHAPE [down] [from set/hand] SHAPE_DETAIL*',
   '(PlaceShape $SHAPE_DETAIL)', 0),
  ('CLAUSE', '@SHAPED LYING [allowed/fine/ok]', '(PlaceShape $LYING)', 0),
  ('CLAUSE', '@SHAPED (his/hers) [must] [lie/stand/go] LYING', '(refuse "say whose pieces these are by name")', 0),
  ('CLAUSE', '@SHAPED @!TALK UNKNOWN LAY (=his/=hers) LYING', '(refuse "say whose pieces these are by name")', 6),
  ('CLAUSE',
   '@SHAPED OWN_SHAPES (not/never) (touch [each other] AT_EDGE | share edge/side)', '(PlaceShape AvoidEdge=1)', 0),
  ('IDLE_CLAUSE',
   '[TILE_NOUN | SHAPES | they | THING] (not/never/no) overlap [each other | other/another [TILE_NOUN | one] |
      anything] [or (stick/hang/go/poke/extend) (out/off/over/beyond/outside) [edge] [BOARD_NOUN]]
    | (TILE_NOUN | WHO | they) touch ENEMY [freely | anywhere | any way | AT_EDGE] | touching ENEMY fine/ok/allowed
    | [each] (domino | TILE_NOUN) cover NUM [NEIGHBOURING] [VACANT] SQUARE_NOUN', '(drop $SHAPES)', 0),

  -- Where the first piece goes
  ('FIRST_PIECE', '[very] first/opening (MEN | TILE_NOUN | SHAPES | one | placement)', '(drop $MEN $SHAPES)', 0),
  ('GOES_ON', '[MANAGES] (cover/touch/occupy/include/fill | [go/goes | PUT] (on/in/into/at))', NULL, 0),
  ('CLAUSE', '([each/every] PERSON | your/their | WHOSE) FIRST_PIECE GOES_ON AREA', '(FirstPlacement $WHOSE $AREA)', 0),
  ('CLAUSE',
   '([each/every] PERSON | your/their) FIRST_PIECE GOES_ON (opposite/opposing/own/your/their) corner [SQUARE_NOUN]
      [opposite corner]
    | WHO (start/begin) (from/in) opposite =corners',
   '(FirstPlacement Player=1 (Squares Part=bottom,left)) (FirstPlacement Player=2 (Squares Part=top,right))', 0),
  ('CLAUSE', '(FIRST_PIECE | [very] first/opening move) GOES_ON AREA',
   '(case (latest PlaceShape) none (FirstPlacement Player=1 $AREA) (FirstPlacement $AREA))', 1),
  ('CLAUSE',
   '(FIRST_PIECE | [very] first/opening move) (not/never) GOES_ON AREA
    | (first/starting PERSON) (not/never) ((start/open/begin) (in/on/with) AREA | (PUT | take) [on/in] AREA
      OPENING_TURN)', '(FirstPlacement Player=1 $AREA Except=1)', 0),
  ('CLAUSE', 'WHOSE (not/never) ((start/open/begin) (in/on/with) AREA | (PUT | take) [on/in] AREA OPENING_TURN)',
   '(FirstPlacement $WHOSE $AREA Except=1)', 0),
  ('ANSWER_PIECE_OR_SHAPE', 'YES', '(fact (MoveOptions Either=1))', 0),
  ('ANSWER_PIECE_OR_SHAPE', 'NO', '(without (PlacePiece))', 0),
  ('ANSWER_SHAPES', 'SHAPES', NULL, 0),
  ('ANSWER_FIRST_PLACEMENT', '[on/in] AREA', NULL, 0),
  ('CLAUSE',
   '@SHAPED each [one | TILE_NOUN] cover NUM [NEIGHBOURING] [VACANT] SQUARE_NOUN SHAPE_DETAIL+',
   '(PlaceShape $SHAPE_DETAIL)', 0),
  ('CLAUSE',
   '[WHO OWNS] [one] [shared/common] (pile/supply/stock/bag/heap/handful) SHAPES [each COVERING]
    | both use same TILE_NOUN SHAPES', '(PlaceShape $SHAPES)', 2),
  ('CLAUSE',
   '@SHAPED WHO TURNED (TILE_NOUN | it/them) (any/whichever) way [AS_YOU_LIKE]',
   '(PlaceShape Orientation=rotations)', 0),
  ('IDLE_CLAUSE',
   '@SHAPED (it/they | TILE_NOUN) [MANAGES] (cover NUM VACANT SQUARE_NOUN [and lie [completely/entirely/fully] on
      BOARD_NOUN] | lie [completely/entirely/fully] on BOARD_NOUN)', '', 0),
  ('IDLE_CLAUSE', '@SHAPED [each] (domino | TILE_NOUN) cover exactly NUM [NEIGHBOURING] [VACANT] SQUARE_NOUN', '', 0),
  ('IDLE_CLAUSE',
   '@SHAPED [TILE_NOUN | SHAPES | they/it | all NUM SQUARE_NOUN] [MANAGES] (lie/stay/fit)
      [completely/entirely/fully/wholly] (on/inside/within) (BOARD_NOUN | border/edges)
    | (TILE_NOUN | SHAPES | they) (not/never) overlap or (stick/hang/poke) [out] (out/off/over/beyond/outside) [edge]
      [BOARD_NOUN]
    | TILE_NOUN (shared/common) (by/to) [both] PERSON
    | [think] NUM x/by NUM (block/square) with one (corner/square) (missing/removed)', '(drop $SHAPES)', 0),
  ('CLAUSE', 'PLAYERS share (pile/supply/stock/heap/set) SHAPES SHAPE_DETAIL*', '(PlaceShape $SHAPES)', 0),
  ('CLAUSE', '(each/every) (THING | PIECE_NOUN) is SHAPES [COVERING] [next to each other]', '(PlaceShape $SHAPES)', 0),
  ('IDLE_CLAUSE',
   '@SHAPED [TILE_NOUN | SHAPES | THING | they] [MANAGES] lie on VACANT SQUARE_NOUN [without overlap [or (stick/hang)
      [out] over edge]]
    | WHO (must | has/have to) LAY SAME_SHAPE if one fit
    | no (domino | TILE_NOUN) overlap [another] [or stick (out | beyond/over) [edge]]
    | (THING | they) (not/never) overlap or (stick/hang) [out] over edge [BOARD_NOUN]', '(drop $SHAPES)', 0),
  ('IDLE_CLAUSE',
   '@SHAPED [TILE_NOUN | SHAPES | they] (not/never/no) overlap [cover (centre/center/middle | THEME)] ([and/or] [no]
      (stick/hang/extend/go) [out] (off/over/beyond) edge)
    | WHO (must | has/have to) play if TILE_NOUN fit [anywhere]', '(drop $SHAPES)', 0),
  ('FEAT', 'nowhere for (SAME_SHAPE | SHAPES) to (fit/go)', '(CannotMove) (drop $SHAPES)', 0),
  ('IDLE_CLAUSE',
   '@SHAPED supply [SHAPES | TILE_NOUN] (shared/common/unlimited) [and (shared/unlimited)]
    | (plenty/enough) for both', '(drop $SHAPES)', 0);
