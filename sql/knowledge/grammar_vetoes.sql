-- The semantic grammar: words that a parse would take for the usual rule, though they say something
-- else. A sentence that has such a phrase is unread. Only punctuation in the pattern may be inside it.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('VETO', '@!LUCK cash', NULL, 0),
  ('VETO',
   '(carry/drag/take/pull/bring) along (any/every/all/another)
    | (=removed/=captured) [from BOARD_NOUN] (along/together) with', NULL, 0),
  ('VETO',
   '@!ROLLS_TO_MOVE (any/either/both) (colour/color/symbol/kind)', NULL, 0),
  ('VETO', '(move/advance/take) ANY* (any/either) (colour/color)
    | either (GLYPH | COLOUR) or
    | dollar/money/euro/=buy/=sell/trade/rent/auction/bid/bet/wager/=secretly
    | GO (slowest/fastest/last/best/worst/=leading/=trailing/rearmost/front/back) PIECE_NOUN | any LANE_NOUN
      | (not/never) LANDS ENTRY_SQUARE
    | (move/advance) (any/either) PERSON
    | LANDS (top/head UP_LINK | bottom/tail/foot DOWN_LINK) CARRY
    | CARRY (down UP_LINK | up DOWN_LINK)
    | UP_LINK CARRY [MOVER] down/back | DOWN_LINK CARRY [MOVER] up', NULL, 0),
  ('VETO',
   'PUT (a/one) PIECE_NOUN and then move/slide | PUT [one] =opponent/=enemy PIECE_NOUN | CAPTURE_VERB your/their own
    | (both/all) PERSON must finish
    | one of (either/any) PERSON ''s
    | (BESIDE | edge/side with) ((last/previous/latest) MEN | MEN just =played/=placed/=laid)', NULL, 0),
  -- A rule that is for one player or one turn, and would be read as holding for all
  ('VETO',
   '(=first/=starts/=begins/=opens) (and/but) (not/never | (PUT | LET_FALL) FEW)
    | and (your/their/his/her) next =turn/=go', NULL, 0),
  ('VETO',
   '@GRID_PLAY (on/in/for/during) that (=turn/=move/=go)
    | GLYPH or GLYPH (as/whichever) WHO (choose/like/wish/prefer)', NULL, 0),
  ('VETO', 'LAY SEVERAL (=dominoes/=trominoes) | GO (all/both) PIECES_NOUN ONWARD* (that many | THE_ROLL)', NULL, 0),
  -- One die of several
  ('VETO', '@SEVERAL_DICE (a/any/each) =die that show', NULL, 0),
  -- Links and captures leave no choice.
  ('VETO',
   '@ROLLS_TO_MOVE (may | choose to) ((take/use/follow/climb) (LINK | it) | (send/knock/bump) (it/them | OTHER_PIECE)
      back)', NULL, 0),
  -- Tables and lists whose numbers are no squares, or run the other way
  ('VETO',
   '@ROLLS_TO_MOVE bar ROLL_NOUN bar | bar (tail/top) bar (head/bottom/foot) | special (=rolls/=throws)', NULL, 0),
  ('VETO',
   '@ROLLS_TO_MOVE bump into | (home/final) stretch (run/go/goes) | send (a/any) PIECE_NOUN back
    | your PIECES_NOUN (go/return) back', NULL, 0),
  ('VETO',
   '@SEVERAL_DICE @ROLLS_TO_MOVE both =dice show NUM | ROLL a NUM and a NUM | any (six/6) (give/earn)', NULL, 0),
  ('VETO', '@SEVERAL_DICE GAIN either (number/=die)', NULL, 0),
  ('VETO', '@ON_GRID both (=removed/=captured) | =captured and become | BLOCKED at first | flip one of', NULL, 0),
  -- What turns a result round
  ('VETO',
   'booby prize | wooden spoon | how (to/you) lose | not in this =game | lower the better | low is good', NULL, 0),
  ('VETO', '@ON_GRID (get/move/bring) (their/your) PIECES_NOUN to | you may ENCLOSE', NULL, 0),
  ('VETO', '@LUCK but you keep', NULL, 0),
  -- A score that must be met exactly, and scoring that the usual rows would put elsewhere
  ('VETO', '@SCORES @!BOARDS LANDS NUM LOSES', NULL, 0),
  ('VETO', '@SCORES (=double/=triple/=treble/=doubles/=triples) ONES_OWN (score/total)', NULL, 0),
  ('VETO',
   '@SCORES (=get/=gets/=has/=have) NUM POINTS [at (start/beginning/end)] (each/every/per) (=turn/=round)', NULL, 0),
  ('VETO', '@LUCK (worth | count [as/for]) (zero/=0/nothing | no POINTS)', NULL, 0),
  -- With a set number of rounds, the score that a winner must have does not end the game.
  ('VETO', '@COUNTED_ROUNDS (=must/=need/=needs) [to] [have/score] at least NUM POINTS', NULL, 0),
  ('COUNTED_ROUNDS', 'after NUM =rounds', '(HasCount Measure=turns)', 0),
  -- One die of several, or two of many
  ('VETO', '(on/for) (each/either/any/one) =die [,] NUM (count/worth)', NULL, 0),
  ('VETO', '@SEVERAL_DICE (one/either/any/a) DIE_NOUN SHOWS (PARITY | BOUND)', NULL, 0),
  ('VETO', '@SEVERAL_DICE @!SEPARATE_DICE ROLL any NUM | (each/every) NUM (give/earn/grant/mean)', NULL, 0),
  ('VETO', '@MANY_DICE DOUBLES | two [=dice] (match | [SHOWS] same)', NULL, 0),
  ('MANY_DICE',
   '(three/four/five/six/3/4/5/6) [SIDES] =dice',
   '(Randomizer Count=3) (Randomizer Count=4) (Randomizer Count=5) (Randomizer Count=6)', 0),
  ('VETO', '@RACING @!SEVERAL_DICE (may/can) split ROLL_NOUN', NULL, 0),
  -- A piece chosen before the throw, and a roll to enter that only a setback calls for
  ('CLAUSE', '@ROLLS_TO_MOVE @SEVERAL_PIECES (EACH_TURN | =first) [WHO] (choose/pick/select) [one] PIECE_NOUN',
   '(refuse "a piece is chosen after the throw, not before it")', 0),
  ('VETO', '@ROLLS_TO_MOVE @!SENDING_BACK (WHO | it) (=then/=now) (need | must ROLL) NUM', NULL, 0),
  ('SENDING_BACK', 'sent (back/home)', '(SendBack)', 0),
  -- A ban on placing would bar moving there too.
  ('VETO', '@STEPPING_ON_GRID (not/never | NOBODY) [MANAGES] (place/put) [PIECE] (on/in) SQUARES', NULL, 0),
  ('STEPPING_ON_GRID', 'all PIECES_NOUN =placed', '(StepPiece)', 0),
  -- A throw that follows another
  ('VETO', '@RACING IF (that ROLL_NOUN | WHO then ROLL)', NULL, 0),
  -- Everyone at once, or another piece than the one that moved
  ('VETO',
   '@RACING (both PERSON | everyone/everybody) (GO ONWARD* BY_THE_ROLL | GAIN NUMBER_THROWN)
    | ((both/all/each/every) PERSON | everyone/everybody) (CARRY back | return | miss/skip)', NULL, 0),
  ('VETO',
   '@ROLLS_TO_MOVE @SEVERAL_PIECES GO (any/either/another | one of) PIECE_NOUN (FORWARD | back) NUM
    | one of your/their PIECES_NOUN (CARRY back | return) | that PIECE_NOUN miss/skip | one PIECE_NOUN =starts/=begins',
   NULL, 0),
  ('VETO', '@ROLLS_TO_MOVE @SEVERAL_PIECES @!BLOCKADES lone (OPPONENT | opposing | PIECE_NOUN)', NULL, 0),
  ('SEVERAL_PIECES',
   'one of your/their PIECES_NOUN',
   '(GamePiece Count=2) (GamePiece Count=3) (GamePiece Count=4) (GamePiece Count=5) (GamePiece Count=6)', 0),
  ('VETO',
   '@ROLLS_TO_MOVE only (last/final/first) PIECE_NOUN | (either/any/both) direction
    | so (do/does) (you | PIECE)
    | (they/it) (go/goes/return) [back] to (original/previous/former)', NULL, 0),
  -- Moves of two legs, and captures that cost the mover
  ('VETO',
   '@ON_GRID then NUM PACE HEADING_WAY | BEHIND only (to/when) CAPTURE_VERB
    | (=capturing/=attacking/=jumping) PIECE_NOUN (=removed/=captured/=lost)', NULL, 0),
  ('VETO', '@ON_GRID ARRIVES GOAL_SQUARES with (SEVERAL | both/all) PIECES_NOUN', NULL, 0),
  -- Some lines only, or two at once
  ('VETO', '@!RACING only [two] (main/long) diagonal | a DIRECTION and a DIRECTION LINE_NOUN', NULL, 0),
  ('VETO', '(connect/align/join/link) NUM PIECE (in/into) [ANY] shape', NULL, 0),
  -- One heap of several, and an item that may not be taken at all
  ('VETO', '@HEAPS (a/any/one/either) HEAP_NOUN (empty/emptied/exhausted | run out) | (=may/=can) not TAKE LAST_ITEM',
   NULL, 0),
  -- "Need not" is no ban.
  ('VETO',
   '@!RACING (not (have/has/need) to | need not) (DIRECTION | HEADING_WAY | STEP_VERB HEADING_WAY | GOES_ON AREA)',
   NULL, 0),
  -- Some of the players, by age or place; or one whom the mover affects
  ('VETO',
   '@ROLLS_TO_MOVE (=children/=adults/=kids/=beginners | (oldest/youngest/older/younger/first/second/last) PERSON)
      (need NUM | ROLL again | get (another/extra))
    | (all PERSON | next PERSON) GO ONWARD* BY_THE_ROLL | IF both PIECE_NOUN LANDS | both PERSON =win', NULL, 0),
  ('VETO',
   '@ROLLS_TO_MOVE IF (you | PIECE_NOUN) (=are/=is/get) (=captured/=bumped/=hit) [,] (you | its owner)
    | owner of =captured', NULL, 0),
  -- Some of a player's pieces
  ('VETO',
   '@ROLLS_TO_MOVE @SEVERAL_PIECES (first/=captured) PIECE_NOUN need | enter your first PIECE_NOUN
    | (PUT (one | one of) | (start/begin) with (a/one))
      PIECE_NOUN (on/at) [STEPS] =1
    | PIECE_NOUN ([that] LANDS | on) [STEPS] NUM (miss/skip/wait/lose) | any PIECE_NOUN CARRY back', NULL, 0),
  ('VETO', '@ROLLS_TO_MOVE =shared PIECE_NOUN | your own ENTRY_SQUARE SAFE | COLOUR PIECE_NOUN GO WISE', NULL, 0),
  -- Counts of turns, and throws that are made anew
  ('VETO',
   '@RACING (get/gain/have/has/take) (SEVERAL (extra/bonus/more/additional) (TURN_NOUN | ROLL_NOUN) | SEVERAL =moves)
    | each PERSON get one (extra/bonus) TURN_NOUN | NUM (=is/=be) (=rolled/=thrown) again | ROLL NUM plus', NULL, 0),
  -- The dice of a throw, taken one by one
  ('VETO',
   '@ROLLS_TO_MOVE @SEVERAL_DICE @!SEPARATE_DICE (on/by) (one/each/both/either) (=die/=dice) | choose one to GO
    | TOTAL of FEW of them | need a NUM and a NUM', NULL, 0),
  ('VETO',
   '@ROLLS_TO_MOVE @SEVERAL_DICE (NUM | =shown) on one of =dice | GO a PIECE_NOUN by number on each =die', NULL, 0),
  ('VETO', '@ROLLS_TO_MOVE (=double/=pair) (=one/=ones | NUM s) | NUM only =used to enter', NULL, 0),
  ('VETO',
   '@SCORES @SEVERAL_DICE (any/each/every) =die =showing | (each/every) NUM worth
    | IF a =die SHOWS NUM , it', NULL, 0),
  -- Squares that the parse would put elsewhere
  ('VETO',
   '@ROLLS_TO_MOVE bounce back to (start/beginning) | EXACT_ROLL to (climb/use/take) LINK
    | (one (use/time) | reversible | two way) LINK
    | STEPS NUM of LANE_NOUN | STEPS NUM (form/make) blockade', NULL, 0),
  -- Scores and counts
  ('VETO', '@SCORES ONES_OWN (score/total) (=is/=gets) (=doubled/=tripled) | worth NUM x', NULL, 0),
  ('VETO',
   '@SCORES (nothing | POINTS | count) [,] (but/and) ([ONES_OWN] =turn continue | [it] still ONES_OWN =turn/=go)',
   NULL, 0),
  ('VETO', '@LUCK NUM not count', NULL, 0),
  ('VETO',
   '@HEAPS each PERSON ((keep/has) a (total/tally/score | running total) | start at NUM) | NUM =pairs
    | ADD NUM or subtract | subtract NUM or ADD', NULL, 0),
  ('CLAUSE', '@HEAPS [ACTOR] TAKE NUMS [ITEMS] and so on', '(refuse "it does not give all the amounts")', 0),
  -- One kind of piece among several
  ('VETO',
   '@SEVERAL_KINDS CAPTURE_VERB (a/all/every | NUM) [OPPONENT] CHESSMAN | IF your CHESSMAN not STEP_VERB
    | CHESSMAN and a CHESSMAN ARRIVES | (MEN | ROYAL) with (a/your) CHESSMAN | CHESSMAN must CAPTURE_VERB', NULL, 0),
  ('SEVERAL_KINDS',
   '(king/queen) and NUM CHESSMAN',
   '(StartingPieces Piece=king) (StartingPieces Piece=queen)', 0),
  ('VETO',
   '@ON_GRID HOLD AREA for (a/one | NUM) TURN_NOUN | =capturing a MEN (on/in) AREA | COLOUR MEN not =captured
    | AHEAD and one PACE HEADING_WAY | diagonal AHEAD to the (=left/=right) | after (placing it | you place a MEN)
    | SEAT must (start/begin) (in/on)
    | (=starts/=start) with (a/one) MEN (in/on) (END_OF_GRID SIDE_NOUN | edge)', NULL, 0),
  ('VETO', '@SHAPED NUM OMINO (in/on) | first OMINO (must/may) | =uses NUM OMINO', NULL, 0),
  ('VETO', '@!RACING (one of | single) [OPPONENT] [MEN] =enclosed | =enclosed COLOUR MEN', NULL, 0),
  -- Marks that the players share, and placing that the usual rows would change
  ('VETO',
   '@!RACING both PERSON use COLOUR | each PERSON has NUM COLOUR PIECE_NOUN and NUM COLOUR
    | choose GLYPH or GLYPH and PUT | PIECE_NOUN cover SEVERAL SQUARE_NOUN
    | LET_FALL SEVERAL PIECE into (one/same) column', NULL, 0),
  ('VETO',
   '@!RACING your first MEN not | =places PIECES_NOUN on (dark/light) SQUARE_NOUN | TAKE_TURNS PUT an =x (on/in)
    | LET_FALL a PIECE onto any VACANT SQUARE_NOUN', NULL, 0);
