-- The semantic grammar: what is taken from a sentence of a rulebook that was not read as a whole.
-- It fills gaps only, and an unread sentence stays unread.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- From an unread sentence
  ('GLEANING', 'ASIDE_GLEANING', NULL, 0),
  ('GLEANING', 'SIZE BOARD_STYLE* (BOARD_NOUN | SQUARE_NOUN) | BOARD_NOUN [MADE_OF] SIZE | =a/=the SIZE =game', NULL, 0),
  ('GLEANING', '(each/every PERSON [- SIDE_LIST - | - SIDE or SIDE -] OWNS) NUM PIECE_NOUN', '(GamePiece Count=$NUM) (drop $SIDE)', 0),
  ('GLEANING', 'WHOEVER LINE_FEAT RESULT', '(EndRule $LINE_FEAT $RESULT)', 0),
  ('GLEANING', '(aim/object/objective/goal to | (try/aim/strive) to) LINE_FEAT', '(EndRule Result~win $LINE_FEAT)', 0),
  ('GLEANING', '[PERSON | WHOEVER] BEST_AT WINS | (winner PERSON | goal/aim/object to) BEST_AT', '$BEST_AT (drop $WINS)', 0),
  ('GLEANING', '=filled from bottom [to top]', '(PlacePiece Gravity=1)', 0),
  -- From background too
  ('ASIDE_GLEANING',
   '(=game/=boardgame/=boardgames/=race for/opposing | =played by/between) PLAYERS [CALLED SIDE_LIST]
    | (a/an | is) SEVERAL_PLAYER | =played on (SIZED_BOARD | BOARD_NOUN MADE_OF SIZE)', NULL, 0),
  ('ASIDE_GLEANING', '(not/never/no/without) [=game/=played/use/need] [on/by/for] (SIZED_BOARD | PLAYERS | SEVERAL_PLAYER)',
   '(drop $SIZED_BOARD $PLAYERS $SEVERAL_PLAYER)', 0),
  ('SEVERAL_PLAYER', 'FEW =player', '(fact (Players MinNumPlayers=$FEW MaxNumPlayers=$FEW))', 0),
  -- What follows one of these may not hold in every game.
  ('GLEANING_STOP',
   'if/unless/when/except/instead/=was/=were/originally/once/formerly/sometimes/=also/=variant/=variants/=version/=versions/
      =variation/=variations/=may/=can/=could/=might/example/=some/=unlike/=than | other =games', NULL, 0);
