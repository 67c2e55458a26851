-- The semantic grammar: words that a parse would take for the usual rule, though they say something
-- else. A sentence that has such a phrase, with no punctuation inside, is unread.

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
  -- One die of several, or two of many
  
  ('VETO', '@SEVERAL_DICE (one/either/any/a) DIE_NOUN SHOWS (PARITY | BOUND)', NULL, 0),
  ('VETO', '@SEVERAL_DICE @!SEPARATE_DICE ROLL any NUM | (each/every) NUM (give/earn/grant/mean)', NULL, 0),
  ('VETO', '@MANY_DICE DOUBLES | two [=dice] (match | [SHOWS] same)', NULL, 0),
  ('MANY_DICE',
   '(three/four/five/six/3/4/5/6) [SIDES] =dice',
   '(Randomizer Count=3) (Randomizer Count=4) (Randomizer Count=5) (Randomizer Count=6)', 0),
  ('VETO', '@RACING @!SEVERAL_DICE (may/can) split ROLL_NOUN', NULL, 0),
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
   NULL, 0);
