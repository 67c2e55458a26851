-- The semantic grammar: lines of pieces.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('HORIZONTAL', 'horizontal/across/sideways | left to/and right | side to side', 'horizontal', 0),
  ('HORIZONTAL', '@SLANTING crosswise', 'horizontal', 0),
  ('HORIZONTAL', '@SLANTING level/flat', 'horizontal', 0),
  ('VERTICAL',
   'vertical/upright/perpendicular | up and down | top to bottom | down/up/downwards/upwards',
   'vertical', 0),
  ('DIAGONAL',
   '[along/on/in] [both/either] diagonal/oblique/slant/slantwise/slantways/aslant
    | corner to corner | slanty/slanting | on a slant',
   'diagonal', 0),
  ('DIRECTION', 'HORIZONTAL | VERTICAL | DIAGONAL | ORTHOGONAL', NULL, 0),
  ('ROW_AXIS', '[in/along/across/on] [same/single/one] row', 'horizontal', 0),

  ('COLUMN_AXIS', '[in/along/down/up/on] [same/single/one] column', 'vertical', 2),

  ('OTHER_AXIS', 'DIRECTION [line] | COLUMN_AXIS', NULL, 0),
  ('AXIS', 'ROW_AXIS | OTHER_AXIS', NULL, 0),
  -- The row of "in a row, vertically or diagonally" is no direction.
  ('AXES',
   '(DIRECTION [line] | (in/along/down/up/on) COLUMN_AXIS) ([or/and] AXIS)+
    | COLUMN_AXIS [or/and] ROW_AXIS ([or/and] AXIS)*
    | ROW_AXIS (or/and AXIS | COLUMN_AXIS | DIAGONAL or/and COLUMN_AXIS) ([or/and] AXIS)* | ORTHOGONAL', NULL, 0),
  ('ORTHOGONAL', 'orthogonal', 'horizontal vertical', 0),
  -- Alone, "across", "up" and "down" are too often something else.
  ('LONE_AXIS', 'horizontal/vertical/diagonal', '$word', 3),
  ('SOME_AXES', 'AXES | LONE_AXIS', NULL, 0),
  ('NOT_DIAGONAL',
   '(not/no/never/except/excluding/without) DIAGONAL [line]
    | DIAGONAL [line/row/one] (not/never count/win/score/allowed/matter | (count/worth/mean/do) [for] nothing |
      excluded/ignored/harmless/useless/worthless/irrelevant | no good | not =wins)', NULL, 0),
  ('DIRECTIONS',
   '[in/running/going/whether/along] ([only] AXES [direction/line] [only] | only [in/along] LONE_AXIS
      [direction/line] | LONE_AXIS [direction/line] only)',
   'Directions=$AXES Directions=$LONE_AXIS', 0),
  ('DIRECTIONS',
   '[in] (any/every/all/whichever) [four/eight] direction/way/orientation [AS_YOU_LIKE]
    | straight or DIAGONAL | any which way
    | [including/counting/with] DIAGONAL [line] (included/count/too | as well) [too | as
      well]
    | including DIAGONAL',
   'Directions=horizontal,vertical,diagonal', 0),
  ('DIRECTIONS', '[[in] any direction] [but/and] NOT_DIAGONAL', 'Directions=horizontal,vertical', 0),
  ('DIRECTIONS',
   '[horizontal or DIAGONAL | DIAGONAL or horizontal | in any direction] [but/and] (not/never/except) vertical',
   'Directions=horizontal,diagonal', 0),
  ('DIRECTIONS',
   '[vertical or DIAGONAL | DIAGONAL or vertical | in any direction] [but/and] (not/never/except) horizontal',
   'Directions=vertical,diagonal', 0),
  ('DIRECTIONS',
   'DIAGONAL (count/included) as well as (HORIZONTAL and/or VERTICAL | =rows and/or =columns)',
   'Directions=horizontal,vertical,diagonal', 0),
  ('DIRECTIONS',
   '[whether] across up and down or DIAGONAL | side by side (stacked [up] | on top each other) or DIAGONAL
    | [whether] along down or DIAGONAL', 'Directions=horizontal,vertical,diagonal', 0),
  ('DIRECTIONS',
   '[whether] along (row/rank) up (column/file) or DIAGONAL | [whether] upright across or DIAGONAL',
   'Directions=horizontal,vertical,diagonal', 0),
  ('DIRECTIONS',
   'DIAGONAL count as do/does (HORIZONTAL and VERTICAL) | [whether] along across or DIAGONAL
    | sideways up or DIAGONAL', 'Directions=horizontal,vertical,diagonal', 0),
  ('DIRECTIONS',
   'DIAGONAL [line] [just] as good as (HORIZONTAL and VERTICAL | =rows and =columns)',
   'Directions=horizontal,vertical,diagonal', 0),
  ('LINE_NOUN', 'line/row/run/sequence/chain/string/series/streak/alignment', NULL, 0),
  ('UNBROKEN',
   'unbroken/continuous/consecutive/adjacent/contiguous/connected/touching/neighbouring/neighboring/solid/
      uninterrupted/matching/identical/like/same/complete/=winning/=single', NULL, 0),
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
   '[TOUCHING] (in UNBROKEN* SOME_AXES LINE_NOUN | along AXES)',
   'Directions=$SOME_AXES Directions=$AXES', 0),
  ('ALIGNED',
   '[side by side] in a row or [stacked] in a column | side by side or (stacked | on top each other)',
   'Directions=horizontal,vertical', 0),
  ('ALIGNED', 'in one', '(case (earlier Line Directions) none (refuse "it does not say in what") (all))', 4),
  ('ALIGNED', '[TOUCHING] in [one/same] column', 'Directions=vertical', 3),
  ('ALIGNED', '[TOUCHING] in/along/on [one/same] =diagonal', 'Directions=diagonal', 3),
  ('ALIGNED', '(stand/lie/sit) together in [one] LINE_NOUN', NULL, 0),
  ('ALIGNED', '[TOUCHING] in [one/same] UNBROKEN* AXES', 'Directions=$AXES', 0),
  ('ALIGNED', 'together in LINE_NOUN', NULL, 0),
  ('ALIGNED', 'in any one row', '(refuse "it may mean any squares of a row, side by side or not")', 0),
  ('LINE_CORE',
   'LENGTH [MEMBERS] [or more] ALIGNED+ | LENGTH consecutive/successive (PIECE | SQUARE_NOUN)', NULL, 0),
  ('LINE_CORE',
   'UNBROKEN* [SOME_AXES] LINE_NOUN (of [length] | :/-/=) LENGTH [MEMBERS] [long] [ALIGNED]
    | UNBROKEN* [SOME_AXES] LINE_NOUN LENGTH [MEMBERS] long
    | LENGTH (long LINE_NOUN | [MEMBERS] =line/=row/=run/=sequence/=chain/=string/=streak)
    | UNBROKEN* AXES LENGTH [MEMBERS]',
   'Directions=$SOME_AXES Directions=$AXES', 0),
  ('LINE_CORE', 'LENGTH [MEMBERS] [TOUCHING] DIRECTIONS', NULL, 2),
  -- On a single row, pieces that touch are in a line.
  ('LINE_CORE',
   'LENGTH (TOUCHING MEMBERS | [MEMBERS] TOUCHING)',
   '$LENGTH (case (earlier Grid Rows) 1 (all) (refuse
      "pieces that touch need not be in a line; say whether they must"))', 4),
  ('LINE_CORE', '[such] UNBROKEN* [AXES] line [MEMBERS]', 'Directions=$AXES', 6),
  ('LINE_CORE',
   '(complete/full/whole/entire) (row column [or/and] diagonal | line) [PIECE]', 'Whole=1', 0),
  ('LINE_CORE',
   '(complete/full/whole/entire) (row or column | column or row) [PIECE]',
   'Whole=1 Directions=horizontal,vertical', 0),
  ('LINE_CORE', '(complete/full/whole/entire) column [PIECE]', 'Whole=1 Directions=vertical', 0),
  ('LINE_CORE', '(complete/full/whole/entire) row [PIECE]', 'Whole=1 Directions=horizontal', 0),
  ('LINE_CORE', 'LONE_AXIS LENGTH in a row', 'Directions=$LONE_AXIS', 0),
  ('LINE_CORE', 'LENGTH [MEMBERS] in UNBROKEN* diagonal LINE_NOUN', 'Directions=diagonal', 1),
  ('LINE_CORE', 'LENGTH [MEMBERS] on (adjacent/consecutive/neighbouring) SQUARE_NOUN DIRECTIONS', NULL, 0),
  ('LINE_CORE',
   'LENGTH MEMBERS (on/in/occupy/fill) (adjacent/consecutive/successive) SQUARE_NOUN [in/along] (AXES | LONE_AXIS)',
   '$LENGTH Directions=$AXES Directions=$LONE_AXIS', 0),
  ('LINE_FEAT',
   '[MAKE] LINE_CORE ([but] (LINE_NOUN | it) [MANAGES] [lie/stay/fit] ENTIRELY | ENTIRELY) [one/single/same]
      quadrant/quarter',
   '(Line $LINE_CORE (Squares Part=top,left Half=1)) (Line $LINE_CORE (Squares Part=top,right Half=1)) (Line
      $LINE_CORE (Squares Part=bottom,left Half=1)) (Line $LINE_CORE (Squares Part=bottom,right Half=1))', 0),
  ('LINE_FEAT', '[PUT PIECE to] [MAKE] LINE', NULL, 0),
  ('LINE_FEAT',
   '(connect/align/join/link | line/link/join up) LENGTH [MEMBERS] [up] LINE_DETAIL*',
   '(Line $LENGTH $LINE_DETAIL)', 1),
  ('LINE_FEAT', '(fill/complete/own) [a/any] row column or diagonal [with PIECE]', '(Line Whole=1)', 0),
  ('LINE_FEAT',
   '(fill/complete/own) [a/any] row or column [with PIECE]', '(Line Whole=1 Directions=horizontal,vertical)', 0),
  ('LINE_FEAT',
   '((line/link) up | align) (all/your/their) [your/their] LENGTH [MEMBERS] LINE_DETAIL*
    | MAKE (all/your/their) LENGTH [MEMBERS] (into/in) [one] LINE_NOUN', '(Line $LENGTH $LINE_DETAIL)', 1),
  ('LINE_FEAT', 'LENGTH MEMBERS (end up | land/lie/stand) ALIGNED', '(Line $LENGTH $ALIGNED)', 0),
  ('LINE_FEAT',
   'bring (his/her/your/their) LENGTH MEMBERS into [one] LINE_NOUN LINE_DETAIL*', '(Line $LENGTH $LINE_DETAIL)', 0),
  ('LINE_FEAT',
   'LENGTH MEMBERS (form/make) [UNBROKEN] [SOME_AXES] LINE_NOUN LINE_DETAIL*',
   '(Line $LENGTH Directions=$SOME_AXES $LINE_DETAIL)', 0),
  ('CLAUSE',
   'other direction/way/line (not/never) count/win | no other direction/way/line [count] | nothing else count',
   '(case (earlier Line Directions) none (refuse "it does not say which directions count") (drop))', 0),
  ('LINE_DETAIL',
   '[and] DIRECTIONS
    | (with no | without/no) gap/break/space [between] | anywhere
    | [anywhere] on/in BOARD | first
    | before (OPPONENT | me/i) [does/can] | [in] OWN_COLOUR [PIECE_NOUN] | with/using PIECE', NULL, 0),
  ('LINE_DETAIL', '[running/going] LONE_AXIS', 'Directions=$LONE_AXIS', 2),
  ('LINE_DETAIL', 'or more/longer/better', 'Exact=0', 0),
  ('LINE_DETAIL', 'exactly | [and] no more [[and] no less/fewer] | no longer', 'Exact=1', 0),
  ('LINE_DETAIL', '[entirely/completely/wholly/fully] (in/inside/within) SQUARE_LIST', NULL, 0),
  ('LINE_DETAIL', 'as soon as [it] made/formed/completed/happen/appear | whenever [it] happen', NULL, 0),
  ('LINE_DETAIL', 'side by side or one (above | on top) [of] other', 'Directions=horizontal,vertical', 0),
  ('LINE_DETAIL', '[whether] across down or from corner to corner', 'Directions=horizontal,vertical,diagonal', 0),
  ('LINE_DETAIL', 'next to (each other | one another)', NULL, 0),
  ('LINE', 'LINE_CORE LINE_DETAIL*', '(Line $LINE_CORE $LINE_DETAIL)', 0),
  ('MAKE',
   'get/got/make/made/form/complete/achieve/create/build/built/have/has/had/place/put/obtain/line/arrange/
      reach/score/connect/align/join/link/own/show/manage/set/mark/lay/stack/produce/finish/end/claim/
      colour/color/fill/range/occupy/hold/string/drop/draw/assemble/gather/land [up] [with]', NULL, 0),
  ('MAKE', 'grow/plant/sow/light/thread', NULL, 2),
  ('FEAT', 'LINE_FEAT', NULL, 0),
  -- A longer line is looked for first anyway, once the text has said what it brings.
  ('FEAT', 'LINE_FEAT BUT_NO_LONGER', '$LINE_FEAT $BUT_NO_LONGER', 0),
  ('BUT_NO_LONGER',
   '(without [first] | but not | unless [WHO | [same] (move/placement | PIECE)] | that not [part]) [at same time]
      [MAKE] LONGER_LINE [at same time | as well | too | (on/in/with) same move]', NULL, 0),
  ('LONGER_LINE', 'LINE | NUM', '(fact (EndRule (case $NUM none $LINE (Line Length=$NUM))))', 0),
  ('LONGER_LINE',
   '(LINE | NUM) (in which case WHO | which) win',
   '(fact (EndRule Result=win (case $NUM none $LINE (Line Length=$NUM))))', 0),
  ('BUT_NO_LONGER', 'without (by/on/with) same move MAKE LONGER_LINE', NULL, 0),
  ('CLAUSE',
   '[IF] [WHO] LINE_FEAT [WHO] LOSES BUT_NO_LONGER',
   '(EndRule $LOSES $LINE_FEAT) $BUT_NO_LONGER', 0),
  ('CLAUSE',
   '[[only] [winning] (LINE_NOUN | they | NUM [PIECE]) [run/go/goes/lie/count/made/formed/read]] DIRECTIONS
      [LINE_NOUN] [all/both] [FINE] [equally]',
   '(Line $DIRECTIONS)', 2),
  ('CLAUSE', 'LINE_NOUN only (count/go/run) DIRECTIONS', '(Line $DIRECTIONS)', 1),
  ('FINE', 'matter/count/win/fine/allowed/valid/work/ok/good', NULL, 0),
  ('FINE', 'recognised/recognized/scored', NULL, 0),
  ('AXES_ONE_BY_ONE', 'AXIS1 FINE ([and] [so] AXIS2 [FINE] [too])+', NULL, 0),
  ('CLAUSE', 'AXES_ONE_BY_ONE', '(Line Directions=$AXES_ONE_BY_ONE)', 0),
  ('TOO_LONG',
   'overline [NUM or more] | longer LINE_NOUN
    | LINE_NOUN (longer | more than NUM | NUM or more/longer | longer than (NUM | that)) [PIECE]
    | (more than NUM | NUM or more | NUM (or NUM)+) [PIECE] [ALIGNED] | anything longer/more | longer ones/one', '', 0),
  ('TOO_LONG', 'longer/more', '', 3),
  ('CLAUSE',
   'TOO_LONG ([allowed but] not/never [count/win/score] | (count/worth/mean/do) [for] nothing | no good |
      safe/harmless/useless/ignored | not lose | too long/many | not a win)', '(Line Exact=1)', 0),
  ('CLAUSE', 'TOO_LONG (count [too | as well] | (win/lose) (too | as well) | (also/still) (win/lose))
    | (overline | longer LINE_NOUN | anything longer) (win/lose)', '(Line Exact=0)', 0),
  -- A longer line that is "fine" does not lose, and does win.
  ('CLAUSE',
   'TOO_LONG fine/allowed/ok/okay/valid [too | as well]', '(Line Exact=(case (earlier EndRule Result) lose 1 0))', 0),
  ('CLAUSE',
   '@!HAS_TRACK NUM [ALIGNED] (not/never count/win | no good | too long/many)',
   '(Line Exact=(case (difference $NUM (earlier Line Length)) 1 1 (refuse "it is about another length of line")))',
      4),
  ('PROVIDED', 'provided/providing | as/so long as | but only if | only if', NULL, 0),
  ('TAIL',
   'PROVIDED [[all] NUM | they | [whole] LINE_NOUN | it] [all] [lie/stay/fit/sit] ENTIRELY SQUARE_LIST',
   '(fact (Line $SQUARE_LIST))', 20),
  ('ENTIRELY', '[entirely/completely/wholly/fully/all] (in/inside/within/on/along)', NULL, 0),
  ('CLAUSE',
   '(only (LINE_NOUN | LINE) [that [lie/made]] ENTIRELY SQUARE_LIST count/win | (LINE_NOUN | it) only count/win [IF
      [it | they]] ENTIRELY SQUARE_LIST | (LINE_NOUN | it) (must | has/have/need to) [lie/stay/fit/made/formed]
      ENTIRELY SQUARE_LIST | only IF [it | LINE_NOUN] ENTIRELY SQUARE_LIST)',
   '(case $LINE none (Line $SQUARE_LIST) (all $LINE $SQUARE_LIST (refuse
      "give the line and where it counts in one clause")))', 0),
  ('CLAUSE', 'WHO only win (DIRECTIONS | [with/on] LONE_AXIS [line])', '(Line $DIRECTIONS Directions=$LONE_AXIS)', 0),
  ('IDLE_CLAUSE', '=lines/=rows (not/never) matter | no =lines', '(without (Line))', 0),
  ('CLAUSE',
   '(LINE_NOUN | it) (must | has/have/need to) [run/go] (DIRECTIONS | LONE_AXIS)',
   '(Line $DIRECTIONS Directions=$LONE_AXIS)', 0),
  ('CLAUSE',
   'LINE_NOUN (elsewhere | anywhere else | outside [SQUARE_LIST] [or (partly/partially) outside]) (not/never
      count/win | (count/worth/mean/do) [for] nothing)',
   '(case (latest Line Squares) Squares (drop $SQUARE_LIST) (Line $SQUARE_LIST (case (latest Squares) none (refuse
      "it does not say where lines count"))))', 0),
  ('CLAUSE', 'LINE_NOUN ((count/worth/mean/do) [for] nothing | not/never count/matter) for SEAT',
   '(case (earlier EndRule Player) none (refuse "it does not say for whom lines count") (drop $SEAT))', 0),
  -- Players who need different lines
  ('CLAUSE', 'SEAT [only] need/require [only] LINE [to win]', '(EndRule Result=win Player=$SEAT $LINE)', 0),
  ('CLAUSE',
   'SEAT [only] need/require [only] NUM [to win]',
   '(case (latest Line) none (refuse "it does not say what is needed") (EndRule Result=win Player=$SEAT (Line
      Length=$NUM Directions=(earlier Line Directions) Exact=(earlier Line Exact))))', 2),
  ('CLAUSE', '(LINE_NOUN | it) exactly/precisely NUM [PIECE] [long]', '(Line Length=$NUM Exact=1)', 1),
  ('COUNTS_NOT',
   '(not/never) [count/win/score/work/matter | allowed/valid] [as win/line | for anything]
    | (count/worth/mean/do) [for] nothing | no good | ignored/excluded/harmless', NULL, 0),
  ('COUNTS_NOT', 'count for (NOBODY | neither PERSON) | no effect', NULL, 0),
  ('CLAUSE',
   '(HORIZONTAL | =rows) [line/row/one/run/win] COUNTS_NOT', '(Line) (without (Line Directions=horizontal))', 0),
  ('CLAUSE',
   '(VERTICAL | =columns/=stacks) [line/one/stack/run/win] COUNTS_NOT',
   '(Line) (without (Line Directions=vertical))', 0),
  ('CLAUSE', 'DIAGONAL [line/row/one/run/win] COUNTS_NOT', '(Line) (without (Line Directions=diagonal))', 0),
  ('CLAUSE',
   '(vertical and/or diagonal | diagonal and/or vertical | column and/or diagonal) [line] COUNTS_NOT',
   '(Line) (without (Line Directions=vertical,diagonal))', 0),
  ('CLAUSE',
   '(horizontal and/or diagonal | diagonal and/or horizontal | row and/or diagonal) [line] COUNTS_NOT',
   '(Line) (without (Line Directions=horizontal,diagonal))', 0),
  ('CLAUSE',
   '(horizontal and/or vertical | vertical and/or horizontal | row and/or column) [line] COUNTS_NOT',
   '(Line) (without (Line Directions=horizontal,vertical))', 0),
  ('IDLE_CLAUSE',
   'LINE_NOUN [that] (cross/span/straddle/go) [between/over/across] [two | more than one]
      (quadrant/quarter/half/halves) COUNTS_NOT', '', 0),
  ('CLAUSE', '[only] LINE (enough/sufficient | will do) [to win] | only LINE WINS', '(EndRule Result=win $LINE)', 0),
  ('CLAUSE', '[WHO | PLAYERS] (want | (try/aim/go/play/race/compete) for) LINE', '(EndRule Result~win $LINE)', 4),
  ('CLAUSE', 'WHO not want LINE', '(EndRule Result~lose $LINE)', 0),
  ('CLAUSE', 'NUM COLOUR PIECE_NOUN ALIGNED RESULT', '(refuse "it may be a rule for one colour alone")', 0),
  ('CLAUSE',
   '[LINE_NOUN of] NUM1 COLOUR [PIECE_NOUN] or NUM2 COLOUR PIECE_NOUN [ALIGNED] RESULT',
   '(EndRule $RESULT (Line Length=$NUM1 $ALIGNED)) (expect $NUM1 $NUM2 "give each side its own line, by name")', 0),
  ('CLAUSE', '(PLAYERS | SIDE_LIST) (try/aim/race/compete/strive) to LINE_FEAT', '(EndRule Result~win $LINE_FEAT)', 2),
  ('CLAUSE', '(look/go/aim/try) for LINE', '(EndRule Result~win $LINE)', 6),
  ('CLAUSE', 'no vertical [line/win]', '(Line) (without (Line Directions=vertical))', 0),
  ('CLAUSE', 'no horizontal [line/win]', '(Line) (without (Line Directions=horizontal))', 0),
  ('CLAUSE',
   'only LINE_NOUN (going/running | that go/run) AXIS FINE | AXIS only LINE_NOUN [that] FINE',
   '(Line Directions=$AXIS)', 0),
  ('CLAUSE', 'LINE_NOUN (go/run) any way/direction even DIAGONAL', '(Line Directions=horizontal,vertical,diagonal)', 0),
  ('CLAUSE', 'TOO_LONG COUNTS_NOT', '(Line Exact=1)', 1),
  ('CLAUSE',
   'NUM [ALIGNED] (fine/ok/okay/count/win/work) (too | as well) | so (do/does) NUM [or more]',
   '(Line Exact=(case (difference $NUM (earlier Line Length)) 1 0 (refuse "it is about another length of line")))',
      2),
  ('CLAUSE',
   'LINE_NOUN NUM [PIECE] COUNTS_NOT',
   '(Line Exact=(case (difference $NUM (earlier Line Length)) 1 1 (refuse "it is about another length of line")))',
      4),
  ('CLAUSE',
   'LINE_FEAT WINS but not NUM [or more]',
   '(EndRule $WINS $LINE_FEAT Exact=(case (difference $NUM (earlier Line Length)) 1 1 (refuse
      "it is about another length of line")))', 0),
  ('CLAUSE', 'LINE_FEAT how WHO win', '(EndRule Result=win $LINE_FEAT)', 0),
  ('CLAUSE',
   'LINE_NOUN in OPPONENT direction COUNTS_NOT
    | (vertical/horizontal/diagonal) (LINE_NOUN | one) (COUNTS_NOT | nothing) (to/for) SEAT [nor
      (vertical/horizontal/diagonal) (LINE_NOUN | one) (to/for) SEAT]',
   '(case (earlier EndRule Player) none (refuse "it does not say for whom lines count") (drop $SEAT $OPPONENT))', 0),
  ('IDLE_CLAUSE',
   'no penalty for (them/it/that)
    | (corner/starting/initial/opening/setup) PIECE count [toward/towards/in LINE_NOUN] (like/as) [any]
      (others/other)', '', 0),
  ('CLAUSE',
   'LINE_NOUN in other direction [including DIAGONAL] COUNTS_NOT [for that PERSON]',
   '(case (earlier Line Directions) none (refuse "it does not say which directions count") (drop))', 0),
  ('IDLE_CLAUSE',
   'only own PIECE count [toward/towards/in/for LINE_NOUN]
    | LINE_NOUN [MANAGES] (all | only | made | consist) [only] (your/their/own | one PERSON) [own] (PIECE |
      colour/color)
    | (they | LINE_NOUN | [NUM] (PIECE | SQUARE_NOUN) [in LINE_NOUN]) [MANAGES] (TOUCHING |
      contiguous/unbroken/consecutive | no (gap/break))
    | (starting/initial/opening) PIECE (count | (form/be) part) [(like/as) [any] others/other | it |
      (toward/towards/in) LINE_NOUN]
    | (either/both/any) PERSON win (this/that) way | (starting/initial/opening) PIECE count too
    | [and] play (carry/go/goes) on | play continue', '', 3),
  ('BOARDS', 'NUM of (your/their) | diagonal', NULL, 0),
  ('FRAGMENT', '[WHO] need LENGTH to win', '(EndRule Result=win (Line $LENGTH))', 10),
  ('CLAUSE', '(=do not | never/avoid) LINE_FEAT', '(EndRule Result~lose $LINE_FEAT)', 12),
  ('TAIL', '(even though | although) it (contain/include/has) NUM [in a row]', '', 22),
  ('CLAUSE',
   'no more [[and] no less/fewer]', '(case (latest Line) none (refuse "it does not say of what") (Line Exact=1))', 4),
  -- Where a line loses, one that is "fine" does not.
  ('CLAUSE',
   'DIAGONAL [line/one] (fine/ok/okay/allowed/good/permitted) [too | as well]',
   '(case (latest StepPiece Line) StepPiece (refuse "it does not say whether this is about moves or lines") (Line
      Directions=(case (earlier EndRule Result) lose (all horizontal vertical) (all horizontal vertical
      diagonal))))', 0),
  ('CLAUSE',
   '(horizontal and/or vertical | vertical and/or horizontal) =rows/=ones COUNTS_NOT',
   '(Line) (without (Line Directions=horizontal,vertical))', 0),
  -- "Crosswise" may also mean diagonally, unless that has a word of its own.
  ('SLANTING', 'diagonal/slant/slanting/slantwise/aslant', NULL, 0),
  ('CLAUSE', '(that/this/same) (go/goes/hold for | apply to) DIRECTIONS [LINE_NOUN] [alike]', '(Line $DIRECTIONS)', 0),
  ('CLAUSE', '(no/without) diagonal line/win', '(Line) (without (Line Directions=diagonal))', 0),
  -- Just after a move, this may be about that.
  ('CLAUSE', '(no/without) diagonal',
   '(case (latest StepPiece Line)
      StepPiece (case (latest Line) none (without (StepPiece Directions=diagonal))
        (either (without (StepPiece Directions=diagonal)) (without (Line Directions=diagonal))))
      (all (Line) (without (Line Directions=diagonal))))', 0),
  ('COUNTS_NOT', 'disregarded | [of] no account', NULL, 0),
  ('COUNTS_NOT',
   '((count/worth/mean/do) [for] nothing | not count) for (you/them/either/anybody/anyone)
    | (legal/allowed/fine) but [they | it] not (win/count/lose)', NULL, 0),
  ('COUNTS_NOT', 'no use', NULL, 0),
  ('COUNTS_NOT', 'no (value/consequence/importance/worth) [(to/for) (either/any) PERSON]', NULL, 0),
  ('COUNTS_NOT', 'no account whatever', NULL, 0),
  ('COUNTS_NOT', 'too long and not win', NULL, 0),
  ('CLAUSE', 'only LONE_AXIS =ones FINE', '(Line Directions=$LONE_AXIS)', 0),
  ('CLAUSE', '(either/both) =diagonal (direction/way) (fine/count/ok)', '', 0),
  ('TOO_LONG', 'LINE_NOUN of NUM (or NUM)+', '', 0),
  ('TOO_LONG', 'LINE_NOUN NUM or NUM PIECE', '', 0),
  ('TOO_LONG', 'overline meaning NUM or more', '', 0),
  ('LINE_FEAT',
   '(bring/get/put) [your/their/his/her] LENGTH MEMBERS (into/in) [one] LINE_NOUN LINE_DETAIL*',
   '(Line $LENGTH $LINE_DETAIL)', 1),
  ('LINE_FEAT', 'MAKE (your/their/his/her) (line/row/run)', '(Line)', 6),
  ('LINE_FEAT', 'move give WHO LINE', NULL, 0),
  ('LINE_FEAT', '(your/that/one/single) move (make/form/complete/create) LINE', NULL, 0),
  ('LINE_FEAT', 'fill (complete/full/whole) row column or [long] DIAGONAL with NUM PIECE', '(Line Length=$NUM)', 0),
  ('IDLE_CLAUSE',
   '(these/they) count (like/as) [any] (others | other PIECE | PIECE)
    | (starting/initial/opening/corner) THING count (like/as) [any] others', '', 0);
