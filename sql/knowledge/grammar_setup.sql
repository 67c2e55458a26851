-- The semantic grammar: where pieces start on a grid.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('START_VERB',
   '(start/begin [out/off] | set/line/lined [up/out] | =placed/=put/=arranged/=laid/=positioned [out] |
      stand/sit/occupy/fill/cover)', NULL, 0),
  ('AT_START',
   '(at/from/before) (start/beginning/outset/setup) | to start/begin [with] | setup/initially [:] | before play',
   NULL, 0),
  -- The two players face each other, so the first row of one is the last of the other.
  ('START_SQUARES',
   '[ALL_OF] [DEPTH] (first/last/opposite/other/opposing/far) [DEPTH] SIDE_NOUN [BOARD_NOUN]
    | [on] opposite =sides/=ends/=edges/=rows | one side/end/edge [BOARD_NOUN] | last
    | opposite/opposing back/home/end =rows', '(Squares Part=near $DEPTH)', 0),
  ('START_SQUARES', 'END_OF_GRID [DEPTH]', '(Squares Part=$END_OF_GRID $DEPTH)', 2),
  ('START_SQUARES', 'SQUARE_LIST', NULL, 2),
  ('START_SQUARES', '(first and last | two/both end/outer/back) =rows/=ranks', '(Squares Part=near)', 0),
  ('START_SQUARES', '[two/both] end =rows/=ranks | opposite/opposing edge =rows', '(Squares Part=near)', 0),
  ('START_SQUARES', 'ORDINAL', '(Squares Row=$ORDINAL)', 8),
  ('START_AT',
   '[START_VERB] [one (per/to/in/on) [each] SQUARE_NOUN] [all] (on/in/at/along/across/filling/covering/occupying)
      START_SQUARES [BOARD] [bottom and top | top and bottom] [one (per/to/in/on) [each] SQUARE_NOUN]', NULL, 0),
  ('START_AT',
   'START_VERB (on/in/along) START_SQUARES [BOARD] facing each other
    | (on/in/along) START_SQUARES [BOARD] facing each other', NULL, 0),
  ('START_MEN', '[one/single/1] MEN | one | [full] (row/line/rank) MEN | [all] them', '', 0),
  ('START_MEN', 'NUM MEN | NUM | (row/line/rank) NUM MEN', 'Total=$NUM', 1),
  ('ARMY', 'START_MEN [each/apiece] [already] START_AT', '(StartingPieces $START_MEN $START_AT)', 0),
  ('ARMIES', 'ARMY ([and/plus] ARMY)*', NULL, 0),
  ('STARTS_WITH', '(start/begin [out/off] with | has/have/get/own/control/got | set/line up | =gets)', NULL, 0),
  ('EVERY_SIDE', 'WHO | each/both (side/colour/color) | PLAYERS [each] | each PLAYERS | SIDE_LIST each', NULL, 0),
  ('EVERY_SIDE', 'PLAYERS on BOARD [each]', NULL, 0),
  ('SETTING_UP',
   '(EVERY_SIDE | WHOSE) [each] STARTS_WITH ARMIES
    | AT_START [(EVERY_SIDE | WHOSE) [each] (STARTS_WITH | put/place)] ARMIES
    | (EVERY_SIDE | WHOSE) [each] (put/place) ARMIES AT_START', NULL, 0),
  ('SETTING_UP',
   '[AT_START] (EVERY_SIDE | WHOSE) [START_MEN] (START_VERB START_AT | =gets/=takes START_SQUARES | fill/occupy/cover
      START_SQUARES [with START_MEN])
    | [AT_START] (START_MEN | they) START_VERB START_AT
    | [AT_START] (EVERY_SIDE | WHOSE) (start/begin with | has/have) START_SQUARES (full | filled/covered with)
      START_MEN
    | [AT_START] [each/every PERSON] START_SQUARES [start/begin [out]] (full | filled/covered with) [OWN_COLOUR]
      START_MEN', '(StartingPieces $START_MEN $START_AT $START_SQUARES)', 1),
  ('SETTING_UP',
   '[AT_START] [WHO] fill START_SQUARES with (WHOSE | OWN_COLOUR) START_MEN
    | START_SQUARES (start/begin [out] | AT_START) (with | hold/contain | filled with | full) WHOSE [START_MEN]',
   '(StartingPieces $START_MEN $START_SQUARES)', 1),
  ('SETTING_UP', 'WHOSE [START_MEN] [already] START_AT [AT_START]', '(StartingPieces $START_MEN $START_AT)', 12),
  ('SETTING_UP',
   '(EVERY_SIDE [each] STARTS_WITH | each with) full START_SQUARES [of] MEN | START_SQUARES (full | filled with) MEN',
   '(StartingPieces $MEN $START_SQUARES)', 2),
  ('SETTING_UP',
   '[WHO | PLAYERS [who]] each fill one SIDE_NOUN [with START_MEN] [first PERSON at bottom]',
   '(StartingPieces $START_MEN (Squares Part=near))', 0),
  ('SETTING_UP', '(WHOSE | each) with ARMIES', NULL, 1),
  ('SETTING_UP',
   '[PLAYERS [OWNS]] [NUM [MEN] each | each NUM MEN] [START_VERB] (on/in/along) (bottom [SIDE_NOUN] and top | top
      [SIDE_NOUN] and bottom) SIDE_NOUN [BOARD]', '(StartingPieces Total=$NUM $MEN (Squares Part=near))', 0),
  ('SETTING_UP', 'NUM MEN each START_AT [AT_START]', '(StartingPieces Total=$NUM $MEN $START_AT)', 2),
  ('SETTING_UP',
   'one [PERSON | side] [STARTS_WITH] [START_MEN1] HALF_START1 [and/while] other [PERSON | side] [STARTS_WITH]
      [START_MEN2] HALF_START2',
   '(StartingPieces Player=1 $START_MEN1 $HALF_START1) (StartingPieces Player=2 $START_MEN2 $HALF_START2) (Players
      MinNumPlayers~2)', 0),
  ('SETTING_UP',
   'THING1 HALF_START1 (and/while/whereas | ,/;) THING2 HALF_START2',
   '(Side Name=$THING1) (Side Name=$THING2) (StartingPieces Player=$THING1 $HALF_START1) (StartingPieces
      Player=$THING2 $HALF_START2)', 6),
  ('SETTING_UP', 'WHOSE (start/begin [out] | =gets) with SQUARE_LIST', '(StartingPieces $SQUARE_LIST)', 0),
  -- Pieces on named squares cannot be every player's, so their noun names a side.
  ('SETTING_UP', 'UNKNOWN (start/begin) (on/at) NAMED_SQUARES',
   '(Side Name=$UNKNOWN) (StartingPieces Player=$UNKNOWN $NAMED_SQUARES)', 0),
  ('SETTING_UP', '[with] [full] (START_SQUARES MEN | (row/line) [NUM] MEN) each [START_AT]',
   '(StartingPieces $MEN Total=$NUM $START_SQUARES $START_AT)', 1),
  ('SETTING_UP',
   'WHOSE [START_MEN] (start/begin) with START_MEN2 START_AT', '(StartingPieces $START_MEN2 $START_AT)', 1),
  ('SETTING_UP',
   '[AT_START] [EVERY_SIDE [each] STARTS_WITH] [one/single/1] MEN [each] [START_VERB] in [diagonally]
      opposite/opposing =corners',
   '(StartingPieces Player=1 $MEN (Squares Part=bottom,left)) (StartingPieces Player=2 $MEN (Squares
      Part=top,right))', 0),
  ('SETTING_UP',
   '[AT_START] EVERY_SIDE [each] STARTS_WITH START_SQUARES (full/=filled) [[with] START_MEN]',
   '(StartingPieces $START_SQUARES $START_MEN)', 1),
  ('SETTING_UP', '(put/place/arrange | set/line up) COLOURED_ARMY (and COLOURED_ARMY)+', NULL, 0),
  ('SETTING_UP',
   'START_SQUARES (all | full | filled with) WHOSE [MEN]', '(StartingPieces $START_SQUARES $WHOSE $MEN)', 3),
  ('SETTING_UP',
   'EVERY_SIDE [each] STARTS_WITH [full] (row/line/rank) MEN facing each other',
   '(StartingPieces $MEN (Squares Part=near))', 0),
  ('SETTING_UP',
   'NUM [MEN] each START_VERB START_AT | NUM each START_AT', '(StartingPieces Total=$NUM $MEN $START_AT)', 4),
  ('SETTING_UP', '[WHO | PLAYERS] [each] (start/begin with | with) START_SQUARES (full | filled with) START_MEN',
   '(StartingPieces $START_SQUARES $START_MEN)', 2),
  ('SETTING_UP',
   '(each/every) PERSON fill one SIDE_NOUN [with START_MEN]', '(StartingPieces $START_MEN (Squares Part=near))', 0),
  ('SETTING_UP',
   'one (on/along) (top SIDE_NOUN and one (on/along) bottom | bottom SIDE_NOUN and one (on/along) top) [SIDE_NOUN]',
   '(StartingPieces (Squares Part=near))', 0),
  ('SETTING_UP', 'WHOSE (has/have/own) [ALL_OF] A_ROW', '(StartingPieces $A_ROW)', 6),
  ('SETTING_UP',
   'WHOSE (put/place/set/arrange/line) [up/out] NUM MEN START_AT', '(StartingPieces Total=$NUM $MEN $START_AT)', 0),
  ('SETTING_UP', '(each/every) PERSON (put/place/set/arrange/line) [up/out] [NUM] MEN (on/along/in) NEAR_ROWS',
   '(StartingPieces Total=$NUM $MEN (Squares Part=near $NEAR_ROWS))', 0),
  ('SETTING_UP', '(set/line up | put/place/arrange) each PERSON MEN START_AT', '(StartingPieces $MEN $START_AT)', 0),
  ('SETTING_UP',
   'WHOSE (put/place/set/arrange/line) [up/out] NUM START_AT', '(StartingPieces Total=$NUM $START_AT)', 0),
  ('SETTING_UP',
   '(put/place | set/line up) [NUM] MEN (on/along/in) NEAR_ROWS',
   '(StartingPieces Total=$NUM $MEN (Squares Part=near $NEAR_ROWS))', 0),
  ('SETTING_UP', '(start/begin) with COLOURED_ARMY (and COLOURED_ARMY)+', NULL, 0),
  ('SETTING_UP', 'EVERY_SIDE OWNS NUM MEN [which] WHO (range/arrange/place/put/set/line) [up/out] START_AT',
   '(StartingPieces Total=$NUM $MEN $START_AT)', 0),
  ('SETTING_UP', 'MEN fill each PERSON first ROW_NOUN', '(StartingPieces $MEN (Squares Part=near))', 0),
  ('NAMED_SQUARES', 'ONE_NAMED_SQUARE ([and] ONE_NAMED_SQUARE)+', NULL, 0),
  ('ONE_NAMED_SQUARE', 'COLUMN_LETTER DIGITS', '(Squares Column=$COLUMN_LETTER Row=$DIGITS)', 0),
  ('IDLE_CLAUSE', 'one (per/to/in/on) [each/every] SQUARE_NOUN', NULL, 0),
  ('CLAUSE',
   'bottom (PERSON | one) GOES_FIRST',
   '(case (earlier Squares Part) near (TurnOrder) (refuse "say by name who goes first"))', 0),
  ('HALF_START', '[on/at] other', '(Squares Part=near)', 0),
  ('HALF_START', 'START_AT | [fill/occupy/cover] START_SQUARES', NULL, 0),
  ('CLAUSE', 'SETTING_UP [AT_START]', NULL, 0),
  ('IDLE_CLAUSE',
   'BOARD_NOUN (start/begin) [out/off] empty/blank | no MEN (start/begin) on BOARD_NOUN
    | (start/begin) with empty BOARD_NOUN', '(drop $MEN)', 0),
  ('COLOURED_ARMY', 'WHOSE (MEN | =ones) START_AT', '(StartingPieces $WHOSE $MEN $START_AT)', 0),
  ('TAIL', '@ON_GRID facing each other', NULL, 22),
  ('IDLE_CLAUSE', '@ON_GRID (back/home) =rows still full', NULL, 0),
  ('CLAUSE', 'SEAT (GOES_FIRST and START_VERB START_AT | START_VERB START_AT and GOES_FIRST)',
   '(StartingPlayer Player=$SEAT) (StartingPieces Player=$SEAT $START_AT)', 0),
  ('TAIL', '@ON_GRID NUM each', '(case (latest StartingPieces) none (refuse "it does not say of what") (all))', 30),
  ('NEAR_ROWS', '[DEPTH] SIDE_NOUN (nearest/closest) [to] that PERSON', NULL, 0),
  ('NEAR_ROWS', '[DEPTH] SIDE_NOUN (nearest/closest) [to] (himself/herself/oneself)', NULL, 0);
