-- The semantic grammar: what is taken from a sentence of a rulebook that was not read as a whole.
-- It fills gaps only, and an unread sentence stays unread.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- From an unread sentence
  ('GLEANING', 'ASIDE_GLEANING', NULL, 0),
  ('GLEANING',
   'SIZE BOARD_STYLE* (BOARD_NOUN | SQUARE_NOUN) | BOARD_NOUN [MADE_OF] SIZE | =a/=the SIZE =game', NULL, 0),
  ('GLEANING',
   '(each/every PERSON [- SIDE_LIST - | - SIDE or SIDE -] OWNS) NUM PIECE_NOUN',
   '(GamePiece Count=$NUM) (drop $SIDE)', 0),
  ('GLEANING', 'WHOEVER LINE_FEAT RESULT', '(EndRule $LINE_FEAT $RESULT)', 0),
  ('GLEANING', '(aim/object/objective/goal to | (try/aim/strive) to) LINE_FEAT', '(EndRule Result~win $LINE_FEAT)', 0),
  ('GLEANING',
   '[PERSON | WHOEVER] BEST_AT WINS | (winner PERSON | goal/aim/object to) BEST_AT', '$BEST_AT (drop $WINS)', 0),
  ('GLEANING', '=filled from bottom [to top]', '(PlacePiece Gravity=1)', 0),
  -- From background too
  ('ASIDE_GLEANING',
   '(for/opposing | =played by/between) PLAYERS [CALLED SIDE_LIST]
    | (a/an | is) SEVERAL_PLAYER | =played on (SIZED_BOARD | BOARD_NOUN MADE_OF SIZE)', NULL, 0),
  ('ASIDE_GLEANING',
   '(not/never/no/without) [=game/=played/use/need] [on/by/for] (SIZED_BOARD | PLAYERS | SEVERAL_PLAYER)',
   '(drop $SIZED_BOARD $PLAYERS $SEVERAL_PLAYER)', 0),
  ('ASIDE_GLEANING', 'ONE_OF_THE_PLAYERS', '', 0),
  ('ASIDE_GLEANING', 'PLAY_NOUN for FEW', '(Players MinNumPlayers~$FEW)', 0),
  ('SEVERAL_PLAYER', 'FEW =player', '(fact (Players MinNumPlayers=$FEW MaxNumPlayers=$FEW))', 0),
  -- What follows one of these may not hold in every game.
  ('GLEANING_STOP',
   'if/unless/when/except/instead/=was/=were/originally/once/formerly/sometimes/=also/=variant/=variants/=version/
      =versions/=variation/=variations/=may/=can/=could/=might/example/=some/=unlike/=than
    | other =games', NULL, 0),

  -- These are taken from anywhere in a sentence. The longest phrase wins, so one that means nothing
  -- hides those inside it.
  ('GLEANED_THING', 'PLAYERS_SAID | DICE | BOARD_NOUN [MADE_OF] SIZE | SIZE BOARD_NOUN', NULL, 0),
  ('GLEANED_THING',
   'NUM1 =columns [and/by] NUM2 =rows | NUM2 =rows [and/by] NUM1 =columns',
   '(Grid Columns=$NUM1 Rows=$NUM2)', 0),
  ('GLEANED_THING',
   '(no/not/never/without/than/unlike | instead of | in place of) [PLAIN] [PLAIN] (PLAYERS_SAID | DICE |
      SIZED_BOARD | TRACK_NOUN)
    | (with/if/when/till/until/only/other/remaining/last) [only] PLAYERS_SAID | PLAYERS_SAID left/remain',
   '(drop $PLAYERS_SAID $DICE $SIZED_BOARD $TRACK_NOUN)', 0),
  ('GLEANED_THING', 'ONE_OF_THE_PLAYERS', '', 0),
  ('GLEANED_THING',
   '@ON_GRID (COLUMN_LETTER DIGITS [and/or/to] | on/at/to/square) d DIGITS', '(drop $COLUMN_LETTER)', 0),
  ('ONE_OF_THE_PLAYERS', '[for] =one =player [GAP] other/another', '', 0),
  ('PLAYERS_SAID', 'HEAD_COUNT (PEOPLE | =player/=person)', '(fact $HEAD_COUNT)', 0),
  ('GLEANED_THING', 'any number PEOPLE up to NUM', '(Players MaxNumPlayers=$NUM)', 0),
  ('GLEANED_THING', 'NUM1 , NUM2 , NUM3 PEOPLE', '(Players MinNumPlayers=$NUM1 MaxNumPlayers=$NUM3)', 0),
  ('GLEANED_THING',
   '@RACING track/racetrack/racecourse/path | race (=game | course) | racing =game | (around/round) board',
   '(DirectedPath)', 0),
  ('GLEANED_THING', '@RACING (through/along/over) NUM STEPS', '(DirectedPath Length=$NUM)', 0),
  ('GLEANED_THING', '@CARDS DRAW_CARD [top] CARD', '(GenerateRandomNumber produces=roll)', 0),
  ('GLEANED_THING', 'NUM (marked/pyramid/binary/tetrahedral) =dice', '(Randomizer Kind=die Count=$NUM)', 0),

  ('GAP', 'ANY [ANY [ANY [ANY [ANY [ANY]]]]]', '', 20),
  ('GLEANED_RULE',
   '(each/every) PERSON [GAP] (OWNS | move/race) NUM PIECE_NOUN | NUM PIECE_NOUN [or PIECE_NOUN] [allotted/
      given/dealt] (to/for/per) each PERSON
    | PERSON (race/move) their NUM PIECE_NOUN | all (your/their/his) NUM PIECE_NOUN | all NUM of (your/
      their/his) PIECE_NOUN', '(GamePiece Type~$PIECE_NOUN Count=$NUM)', 0),
  ('GLEANED_RULE',
   '@RACING LANDS [GAP] OTHER_PIECE [GAP] (sent/returned/go/goes/knocked) [back] HOME
    | HITTING (enemy/opposing | OPPONENT) PIECE | PIECE HIT [GAP] (sent/returned) [back] HOME',
   '(SendBack) (drop $OTHER_PIECE $OPPONENT $PIECE $HOME)', 0),
  ('GLEANED_RULE',
   '@RACING (need/require/must) [GAP] EXACT_ROLL | (enter/reach) [GAP] by exact count',
   '(MovePiecesFixedDistance RequireFullMove=1)', 0),
  ('GLEANED_RULE', '@RACING (not/no/never) [GAP] EXACT_ROLL', '', 0),
  ('GLEANED_RULE',
   '@RACING (first [CONTENDER] (to/who/with) | win [by] | AIM [first] [to]) [succeed in] (BRING | remove)
      (all/both) [GAP] PIECE_NOUN [GAP] (ALL_HOME | from board)', '(EndRule Result=win (AllPiecesHome))', 0),
  ('GLEANED_RULE',
   '@RACING (whoever first | first CONTENDER to) REACH END_OF_TRACK [first] WINS | PIECE_NOUN reach GOAL
      first', '(EndRule Result=win (ReachedEnd)) (drop $WINS $GOAL)', 0),
  ('GLEANED_RULE',
   '@RACING ROLL NUM [GAP] to ENTER', '(MovePiecesFixedDistance EnterOn=$NUM) (drop $ENTER)', 0),
  ('GLEANED_RULE',
   '@RACING ROLL ROLLED [GAP] (ROLL [=die/=dice] again | (another/extra/additional) (=turn/=roll/=throw))',
   '(ConditionalAction $ROLLED (ActionSequence (ExtraTurn)))', 0),
  ('GLEANED_RULE', '@RACING GO MOVED_ONE ONWARD* BY_THE_ROLL', '(MovePiecesFixedDistance Distance=roll)', 0);
