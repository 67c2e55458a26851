-- The semantic grammar: coloured squares, and the cards that take pieces to them.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('CARDS',
   'card/deck | (next/nearest) SQUARE_NOUN [PLAIN] colour/color',
   '(Randomizer Kind=cards) (MovePiecesToMatch) (ColourCycle)', 0),

  -- Coloured squares
  ('HUE', 'COLOUR | OTHER_HUE', NULL, 0),
  ('OTHER_HUE', 'violet/indigo/teal/turquoise/cyan/magenta/lilac/lime/tan/amber', '$word', 0),
  ('HUES', 'HUE ([and] HUE)+', NULL, 0),
  ('REPEATING',
   '[and] (repeat/cycle/recur) [over and over | again and again | throughout | all the way] [in [same/fixed]
      order/sequence/pattern]
    | in [same/fixed/repeating] (order/sequence/pattern/cycle/rotation/turn) | and so on | over and over |
      again and again
    | (from/starting) [at/from/with] FIRST_SQUARE', NULL, 0),
  ('COLOURING',
   '[painted] HUES REPEATING+
    | [painted] (REPEATING | (follow/run/go/use) [in] [repeating/same/fixed] (order/sequence/pattern/cycle))
      [through] [NUM] [colour/color] [order/sequence/pattern/cycle] HUES REPEATING*
    | (alternate/cycle) [between/through] [NUM] [colour/color] HUES REPEATING*
    | (in/with) NUM [repeating] (colour/color) [that] [REPEATING] HUES REPEATING*',
   '(fact (ColourCycle Colours=$HUES))', 0),
  ('CLAUSE',
   '@RACING ([each] STEPS | TRACK | they | colour/color) [[and/whose] (they | colour/color | STEPS)]
      COLOURING
    | (colour/color) (order/sequence/pattern/cycle) COLOURING', NULL, 0),
  ('CLAUSE',
   '@RACING [repeating] (colour/color) (order/sequence/pattern/cycle) HUES REPEATING*',
   '(ColourCycle Colours=$HUES)', 0),
  ('CLAUSE', '@CARDS SPOTS HUE', '(ColouredSquares Colour=$HUE Squares=$SPOTS)', 2),
  ('PICTURED',
   'THEME [picture] [SQUARE_NOUN] (on/at) NUMBERED_SQUARE | NUMBERED_SQUARE show THEME',
   '(PictureSquare Picture=$THEME Square=$NUMBERED_SQUARE)', 0),
  ('CLAUSE', '@CARDS PICTURED ([and] PICTURED)*', NULL, 0),

  -- The deck
  ('CARD', 'card', '(fact (Randomizer Kind=cards))', 0),
  ('DECK_NOUN', '[draw] deck/pack/pile/stack | =cards', NULL, 0),
  ('DECK',
   '[one/1] [shuffled] (deck/pack) [MADE_OF] [NUM [colour/color] =cards | =cards] [in all/total]
    | NUM [colour/color] =cards [in (deck/pack/all/total)] | NUM card (deck/pack)',
   '(fact (Randomizer Kind=cards Cards=$NUM))', 0),
  ('CLAUSE', '@CARDS [SET_OUT] DECK', NULL, 1),
  ('SWATCH', '[colour/color] (block/square/dot/spot/patch/circle) | colour/color', NULL, 0),
  ('CARD_KIND',
   'single [SWATCH | HUE ([or] HUE)+] [CARD] | (one/1) SWATCH CARD | CARD (with/show) (one/1/single) SWATCH',
      'Kind=single', 0),
  ('CARD_KIND',
   'double [SWATCH] [CARD] | (two/2) SWATCH CARD | CARD (with/show) (two/2) SWATCH', 'Kind=double', 0),
  ('CARD_KIND',
   'triple [SWATCH] [CARD] | (three/3) SWATCH CARD | CARD (with/show) (three/3) SWATCH', 'Kind=triple', 0),
  ('CARD_LABEL', 'CARD_KIND', NULL, 0),
  ('CARD_LABEL', '(one/1) SWATCH', 'Kind=single', 1),
  ('CARD_LABEL', '(two/2) SWATCH', 'Kind=double', 1),
  ('CARD_LABEL', '(three/3) SWATCH', 'Kind=triple', 1),
  ('EACH_COLOUR', '[in/for] (each/every) [NUM] colour/color | per colour/color', '', 0),
  ('LIKE_CARDS', 'NUM CARD_KIND', '(Card Count=$NUM $CARD_KIND)', 0),
  ('LIKE_CARDS', 'NUM CARD', '(Card Kind=single Count=$NUM)', 2),
  ('CLAUSE',
   '@CARDS [DECK [MADE_OF]] (LIKE_CARDS [EACH_COLOUR] ([and/plus] LIKE_CARDS)* EACH_COLOUR | EACH_COLOUR
      [DECK] [MADE_OF] LIKE_CARDS ([and/plus] LIKE_CARDS)*)', NULL, 0),
  ('CLAUSE', '@CARDS DECK NUM EACH_COLOUR', '(Card Kind=single Count=$NUM)', 1),
  ('CLAUSE', '@CARDS [DECK [MADE_OF]] NUM1 CARD_KIND NUM2 EACH_COLOUR', '(Card $CARD_KIND Count=$NUM2)', 1),
  ('CLAUSE',
   '@CARDS NUM (of these/them | such) [CARD] EACH_COLOUR', '(Card Kind=(earlier Card Kind) Count=$NUM)', 0),
  ('PICTURE', 'picture/character/treat', NULL, 0),
  ('CLAUSE',
   '@CARDS NUM [PICTURE] CARD (for/per/show) [each/every] PICTURE [SQUARE_NOUN] | each PICTURE [SQUARE_NOUN]
      NUM CARD', '(Card Kind=picture Count=$NUM)', 0),
  ('CARD_VALUES',
   '[numbered/marked/with/show] [numbers/values] [from] NUM_RANGE | (numbered/marked/values) NUMS',
   'Values=$NUM_RANGE Values=$NUMS', 0),
  ('CLAUSE',
   '@CARDS (DECK | =cards) CARD_VALUES [with] NUM [CARD | copies] each [number/value]
    | [DECK] NUM (CARD | copies) each [number/value] CARD_VALUES | NUM each CARD CARD_VALUES',
   '(Card Kind=number Count=$NUM $CARD_VALUES) (fact (Randomizer Kind=cards))', 0),
  ('DICE',
   '(spinner/wheel) [with/show | divided into] [NUM] [equal] [colour/color/sections/sectors] HUES [sections/
      sectors/segments]', '(fact (Randomizer Kind=spinner Count=1 Colours=$HUES))', 0),
  ('DICE',
   '[colour/color] =die [with/show] [NUM] [colour/color/=sides/=faces] HUES [=sides/=faces]',
   '(fact (Randomizer Kind=die Count=1 Colours=$HUES))', 0),

  -- Drawing
  ('DRAW_CARD', 'draw/drew/drawn/pick/take/flip/reveal/turn/pull', NULL, 0),
  ('ROLLING',
   '@CARDS DRAW_CARD [over/up] [top/next/one/random] CARD [at random] [over] [[from/off] [top] [shuffled]
      DECK_NOUN] [at random]
    | draw from [top] DECK_NOUN', '(GenerateRandomNumber produces=roll)', 0),
  ('ROLLING',
   '@RACING give DICE a (flick/spin/roll/throw/shake/twirl/whirl)', '(GenerateRandomNumber produces=roll)', 0),
  ('SHOWN',
   '@CARDS (on | shown/printed on) [drawn] CARD [[WHO] DRAW_CARD] | CARD (show/say) | [WHO] =drew/=drawn',
   NULL, 0),
  ('SHUFFLE', 'shuffle/reshuffle/mix', NULL, 0),
  ('CLAUSE',
   '@CARDS [after (moving/move | each turn/draw)] [WHO] SHUFFLE ([drawn] CARD | it) [back] (into DECK_NOUN |
      back [in])
    | [after (moving/move | each turn/draw)] [WHO] (return/put/replace) ([drawn] CARD | it) [back] ((to/in/
      into) DECK_NOUN [and SHUFFLE [it | DECK_NOUN]] | and SHUFFLE [it | DECK_NOUN])
    | [each] [drawn] (CARD | it) (SHUFFLE | returned/go/goes/put) [back] (to/in/into) DECK_NOUN [[and]
      SHUFFLE] [after (use/moving | each/every turn/draw/move)]
    | =cards drawn with replacement | DECK_NOUN SHUFFLE (before/after) (each/every) draw/turn',
   '(Randomizer Kind=cards Replace=1)', 0),
  ('DISCARDS', '=discards | discard pile | (discarded/used) =cards', NULL, 0),
  ('CLAUSE',
   '@CARDS [WHO] (discard (CARD | it) [after use/moving] | (put/place) (CARD | it) [face up] ((on/in/onto)
      DISCARDS | aside))
    | [drawn/used] CARD (discarded | set aside | go/goes (on/to/onto) DISCARDS)
    | IF (DECK_NOUN (run/ran out | empty/exhausted | used up) | [WHO] run out =cards | no =cards left) [WHO]
      SHUFFLE [DISCARDS | DECK_NOUN | them] [to (make/form) | into] [new (one | DECK_NOUN)]
    | SHUFFLE [DISCARDS | DECK_NOUN] IF (DECK_NOUN | it) (run out | empty)',
   '(Randomizer Kind=cards Replace=0)', 0),
  ('IDLE_CLAUSE',
   '@CARDS SHUFFLE DECK_NOUN [well] [and PUT (them | DECK_NOUN) face down [in pile/stack] [within [easy]
      reach | (beside/by | next to) BOARD_NOUN]]', '', 0),

  -- Moving by a card
  ('OF_ITS_COLOUR',
   '[in/with] [same/matching | CARD] colour/color [SHOWN | CARD] [(ahead | in front) you] | (match/show)
      (colour/color [SQUARE_NOUN] [SHOWN | CARD] | CARD [colour/color] | it)', '', 0),
  ('NTH_AHEAD', '[first] next/nearest/closest/first', '1', 0),
  ('NTH_AHEAD', 'second [next/nearest/closest] | next but one', '2', 0),
  ('NTH_AHEAD', 'third [next/nearest/closest]', '3', 0),
  ('TO_COLOUR',
   'GO [MOVED_ONE] ONWARD* to NTH_AHEAD (SQUARE_NOUN [ahead] OF_ITS_COLOUR | (matching | such | same colour/
      color) SQUARE_NOUN) [ahead]', '$NTH_AHEAD', 0),
  ('TO_COLOUR', 'GO [MOVED_ONE] ONWARD* to NTH_AHEAD [one]', '$NTH_AHEAD', 3),
  ('TO_COLOUR', 'GO [MOVED_ONE] ONWARD* SEVERAL SQUARE_NOUN OF_ITS_COLOUR', '$SEVERAL', 0),
  ('ON_CARD',
   '[IF [WHO] DRAW_CARD | IF [CARD] [show] | on/with/for | DRAW_CARD] CARD_LABEL [mean | (send/take/let) you
      [to]] [MOVER]', NULL, 0),
  ('CLAUSE', '@CARDS ON_CARD TO_COLOUR', '(Card $ON_CARD Steps=$TO_COLOUR) (MovePiecesToMatch)', 0),
  ('CLAUSE',
   '@CARDS CARD_KIND (send/take/move/advance/carry/bring) MOVER ONWARD* to NTH_AHEAD [SQUARE_NOUN [ahead]
      OF_ITS_COLOUR | matching/such SQUARE_NOUN | one]',
   '(Card $CARD_KIND Steps=$NTH_AHEAD) (MovePiecesToMatch)', 0),
  ('ADVANCING',
   '@CARDS GO [MOVED_ONE] ONWARD* to (next/nearest/closest/first) (SQUARE_NOUN [ahead] OF_ITS_COLOUR | matching
      SQUARE_NOUN) [ahead]
    | GO [MOVED_ONE] ONWARD* (to (SQUARE_NOUN match CARD | matching SQUARE_NOUN) | as (CARD | it) (show/say/
      direct) | according to CARD)', '(MovePiecesToMatch)', 0),
  ('CLAUSE',
   '@CARDS [IF [WHO] DRAW_CARD | on/with/for] PICTURE CARD [MOVER] CARRY [MOVER] [(forward/forwards) or
      (back/backward/backwards)] to (SQUARE_NOUN [with/show] [same/matching] PICTURE | [same/matching]
      PICTURE [SQUARE_NOUN]) [(even IF | whether) [it] [ahead or] behind [you] | (forward/forwards/ahead) or
      (back/backward/backwards/behind)]', '(Card Kind=picture) (MovePiecesToMatch)', 0),
  ('NONE_AHEAD',
   'IF no [more/further] [such/matching] SQUARE_NOUN [OF_ITS_COLOUR] [left/remain/lie] [ahead [you] | in
      front [you]]
    | IF [WHO] run out [such/matching] SQUARE_NOUN [OF_ITS_COLOUR] | IF not enough [such/matching]
      SQUARE_NOUN [OF_ITS_COLOUR] [left] [ahead]
    | IF (colour/color) not (appear/occur/come) [up] again | IF none [left] [ahead]
    | IF CARD (take/carry/move) RACER (past/beyond) LAST_SQUARE', NULL, 0),
  ('CLAUSE',
   '@CARDS NONE_AHEAD [MOVER] (GO [ONE_PIECE] ONWARD* (to/onto) LAST_SQUARE [instead] [and win] | reach
      LAST_SQUARE | finish/win)
    | [WHO] GO to LAST_SQUARE NONE_AHEAD', '(MovePiecesToMatch PastEnd=finish)', 0),
  ('CLAUSE',
   '@CARDS NONE_AHEAD [MOVER] STAYING | [MOVER] STAYING NONE_AHEAD', '(MovePiecesToMatch PastEnd=stay)', 0),

  -- The same, in looser words
  ('COLOUR_WORD',
   'GLUE | TRACK_NOUN | (colour/color/painted/follow/run/go/goes/use/along/through/throughout/same/fixed/
      start/begin/first/end/made/three/four/five/six/different)', '', 4),
  ('CYCLE_SIGN', 'repeat/cycle/recur/order/sequence/pattern/rotation | over and over | and so on', '', 4),
  ('CLAUSE',
   '@RACING (COLOUR_WORD | CYCLE_SIGN)* HUES COLOUR_WORD* CYCLE_SIGN (COLOUR_WORD | CYCLE_SIGN)*
    | COLOUR_WORD* CYCLE_SIGN (COLOUR_WORD | CYCLE_SIGN)* HUES COLOUR_WORD*', '(ColourCycle Colours=$HUES)', 6),
  ('CLAUSE',
   '@RACING (first SQUARE_NOUN | SQUARE_NOUN =1) HUE ([and] (ORDINAL | next | SQUARE_NOUN DIGITS)
      [SQUARE_NOUN] HUE)+ [and] (pattern/colour/color/order/sequence) (repeat | start again/over)',
   '(ColourCycle Colours=$HUE)', 0),
  ('DECK_WORD',
   'CARD | DECK_NOUN | SHUFFLE | (to/into/in/and/you/it/them/each/every/drawn/use/after/afterwards/moving/
      turn/before/next/end)', '', 4),
  ('CLAUSE',
   '@CARDS DECK_WORD* (CARD (SHUFFLE | put/go/goes/placed) back | (SHUFFLE | put/place) (CARD | it) back |
      CARD (returned/replaced)
    | (return/replace) (CARD | it)) DECK_WORD*', '(Randomizer Kind=cards Replace=1)', 8),
  ('IDLE_CLAUSE',
   '@CARDS [DECK_NOUN] SHUFFLE [DECK_NOUN | it] [well/again] | (each/every) draw [made] from full DECK_NOUN',
   '', 0),
  ('CLAUSE', '@CARDS [each] colour/color (appear on | has) LIKE_CARDS ([and] LIKE_CARDS)*', NULL, 0),
  ('TO_COLOUR',
   'skip [over] (next/first) [matching] SQUARE_NOUN [OF_ITS_COLOUR] and (GO | stop/land) [FORWARD] (to/on)
      (one after [it] | second [one] | following one)', '2', 0),
  ('CLAUSE', '@CARDS CARD_KIND to NTH_AHEAD [one]', '(Card $CARD_KIND Steps=$NTH_AHEAD)', 4),
  ('NONE_AHEAD',
   'IF SQUARE_NOUN [WHO need] [lie] (beyond/past) LAST_SQUARE | IF (colour/color) not (appear/occur) again
      before LAST_SQUARE', NULL, 0),
  ('AHEAD_WORD',
   'GLUE | TRACK_NOUN | (such/matching/match/colour/color/same/needed/need/required/correct/ahead/front/
      left/remain/more/further/enough/two/second/card/drawn/shown/before/end/available/exist/have/because/
      can)', '', 4),
  ('NONE_AHEAD', 'IF AHEAD_WORD* (no/not/none | run out) AHEAD_WORD* [run out]', NULL, 4),
  ('INTRO', '@CARDS (IF WHO | after) (=moved/=moving/move)', '', 2),
  ('TAIL', '@CARDS before next (PERSON [DRAW_CARD] | draw/turn)', '', 22),
  ('CLAUSE',
   '@CARDS TO_COLOUR1 (for/with/on) CARD_KIND1 [or/and] ([to] NTH_AHEAD [one] | TO_COLOUR2) (for/with/on)
      CARD_KIND2',
   '(Card $CARD_KIND1 Steps=$TO_COLOUR1) (Card $CARD_KIND2 Steps=$NTH_AHEAD Steps=$TO_COLOUR2)
      (MovePiecesToMatch)', 0),
  ('TAIL', '@CARDS or [GO] to LAST_SQUARE NONE_AHEAD', '(fact (MovePiecesToMatch PastEnd=finish))', 22);
