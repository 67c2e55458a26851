-- The semantic grammar: dice, and moving by them.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- Dice
  ('DIE_NOUN', '=die/=dice/spinner/teetotum', NULL, 0),
  ('SIDES', 'NUM sided/faced/=side', 'Sides=$NUM', 0),
  ('FACES',
   '[numbered/marked/labelled/labeled/show/with/go/goes/run/give/=has] [equal]
      [numbers/=faces/=sides/sections/sectors/segments/values] [numbered/marked] [from] (=1/one) UP_TO NUM',
   'Sides=$NUM', 0),
  ('FACES', '[with] NUM [equal] =sides/=faces/sections/sectors/segments/wedges/spaces', 'Sides=$NUM', 0),
  ('FACES', '(numbered/marked/labelled/labeled/show | with numbers/=faces) FACE_LIST', 'Faces=$FACE_LIST', 1),
  ('FACE_LIST', 'NUM1 ([and/or] NUM2)+', NULL, 0),
  ('DICE',
   '[one/single/1] [SIDES] =die FACES* [d DIGITS]',
   '(fact (Randomizer Kind=die Count=1 Sides=$DIGITS $SIDES $FACES))', 0),
  ('DICE', '[NUM] [SIDES] =dice [each] FACES*', '(fact (Randomizer Kind=die Count=$NUM $SIDES $FACES))', 0),
  ('DICE', 'a [SIDES] =dice FACES*', '(fact (Randomizer Kind=die Count=1 $SIDES $FACES))', 0),
  ('DICE', 'both [SIDES] =dice', '(fact (Randomizer Kind=die Count=2 $SIDES))', 0),
  ('DICE', '[NUM] d DIGITS [=die/=dice]', '(fact (Randomizer Kind=die Count~1 Count=$NUM Sides=$DIGITS))', 0),
  ('DICE',
   '[one/single/1] [SIDES | =1/one UP_TO NUM | NUM section/sector/segment/way] (=spinner/=teetotum/=wheel)
      FACES*',
   '(fact (Randomizer Kind=spinner Count=1 Sides=$NUM $SIDES $FACES))', 0),
  ('CLAUSE', '[SET_OUT | using | DIE_NOUN :] DICE [used]', NULL, 1),
  ('ROLL', 'roll/throw/threw/thrown/toss/cast/spin/spun/flick/shake/twirl', NULL, 0),
  ('ROLLING',
   '(ROLL | click/tap) (DICE | it/them) [once | only/just one]
    | =roll/=spin/=throw/=rolling/=spinning/=throwing',
   '(GenerateRandomNumber produces=roll)', 0),
  ('THE_ROLL',
   '[full] (number/amount/result/value/score/count/distance | TOTAL | ROLL_NOUN) [of STEPS] [of
      pips/spots/dots] [SHOWN]
    | [full] ROLL_NOUN | what/whatever SHOWN
    | (indicated/shown/rolled/resulting/same/corresponding/matching/combined) (number/total/amount/value)
      [STEPS] [SHOWN]
    | pips/spots/dots [SHOWN]', NULL, 0),
  ('TOTAL', 'total/sum', '(fact (Randomizer Count~2))', 0),
  ('ROLL_NOUN', '[DIE_NOUN] =roll/=throw/=spin/=rolls/=throws/=spins', NULL, 0),
  ('SHOWN',
   '[WHO | DICE] (ROLL | show/shown/indicate/get/got/say/given/obtained/score | come/came/turn up |
      point/land/stop to/on/at) [(on/by) DICE]
    | (on/of/by) (DICE | two/both [=dice]) | DICE', NULL, 0),
  ('FORWARD', 'forward/forwards/ahead/on/onward/onwards/along/up', NULL, 0),
  ('GO',
   'move/advance/go/goes/went/travel/walk/step/hop/run/proceed/count/race/jump/push/drive/sail/swim/climb/
      ride/fly/crawl/creep/march/dash/slide/skip/shift/gallop/trot/waddle/paddle/progress/carry', NULL, 0),
  ('BY_THE_ROLL',
   '[by/exactly/for] (THE_ROLL | that/this/so many/far/much [THEMED_STEPS] | as many THEMED_STEPS as (SHOWN
      | THE_ROLL) | as far as SHOWN | accordingly | according to (THE_ROLL [DICE] | DICE) | number STEPS
      equal to THE_ROLL | one STEPS (for/per) [each/every] pip/spot/dot [SHOWN])', NULL, 0),
  ('ADVANCING',
   'GO [ONE_PIECE | PERSON] [FORWARD | out/off] [IN_TURN] [ON_TRACK] BY_THE_ROLL [FORWARD] ON_TRACK*',
   '(MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll)', 0),
  ('ADVANCING', '(move/advance) [ONE_PIECE] [FORWARD] [ON_TRACK]', '(MovePiecesFixedDistance)', 3),
  ('CLAUSE',
   '[ACTOR] ROLLING [EACH_TURN] [[and] add [them/numbers/=dice/two/both] [up]] [[and/to] [WHO] ADVANCING]
      [EACH_TURN | IN_TURN]', NULL, 0),
  ('CLAUSE',
   '[ACTOR | [once (on (BOARD_NOUN | TRACK_NOUN) | in play | entered/started)] RACER [on (BOARD_NOUN |
      TRACK_NOUN) | in play]] ADVANCING [EACH_TURN]', NULL, 4),
  ('CLAUSE',
   '(THE_ROLL | DICE | which) (determine/decide/show/tell/say/give) [you] how (far | many STEPS) [FORWARD]
      [to | RACER] GO [FORWARD]
    | (=movement/=moves) (by/determined/governed/decided) [by] [ROLL] DICE',
   '(MovePiecesFixedDistance Distance=roll)', 0);
