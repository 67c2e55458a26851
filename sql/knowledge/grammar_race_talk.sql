-- The semantic grammar: a race in a few words, as people put it in conversation.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- Moving by the dice
  ('ADDED_UP', '[and] add/adding [them/numbers/=dice/two/both] [up]', '(fact (Randomizer Count~2))', 0),
  ('BY_DICE',
   '(by/with/using/on | according to) [ROLL | ROLL_NOUN | TOTAL] DICE [ROLL_NOUN] [ADDED_UP] [each | EACH_TURN]',
   '(fact (MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll))', 0),
  ('TO_MOVE', 'to (move/advance | see/decide/determine how far [WHO GO]) | for =movement/=moves/=moving', NULL, 0),
  ('CLAUSE', '@!ON_GRID [ACTOR] GO [MOVED_ONE] [ON_TRACK | SHORT_TRACK] BY_DICE', NULL, 3),
  ('CLAUSE', '@!ON_GRID [ACTOR] [ROLL | use] DICE TO_MOVE',
   '(MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll)', 1),
  ('TAIL', '@!ON_GRID (GO | UNKNOWN) BY_DICE | by ROLL DICE',
   '(fact (MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll))', 22),
  ('TAIL', '@!ON_GRID (using/with | ROLL) DICE TO_MOVE',
   '(fact (MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll))', 20),
  ('BY_THE_ROLL', '[by] (both [=dice/numbers] | two numbers) added [up]', '(fact (Randomizer Count~2))', 0),
  ('ADVANCING',
   '@RACING (select/choose/pick) (MOVED_ONE | which PIECE) [not home/finished [yet]]
      ((to | and) GO [it] ONWARD* BY_THE_ROLL ONWARD* | [to] move [BY_THE_ROLL])
    | GO MOVED_ONE (your/their) (choice/pick) ONWARD* BY_THE_ROLL',
   '(MovePiecesFixedDistance Distance=roll) (GenerateRandomNumber produces=roll)', 1),
  ('FACES', '[with] [NUM] equal sections/sectors/segments [:] FACE_LIST | (its/whose) =faces/=sides FACE_LIST',
   'Faces=$FACE_LIST', 0),
  ('FACES', '- FACE_LIST -', 'Faces=$FACE_LIST', 1),
  ('CLAUSE', 'DIE_NOUN (unusual/special/odd/custom/weird) [and] FACES', '(Randomizer $FACES)', 0),
  ('CLAUSE', 'instead of DIE_NOUN [WHO] [use | ROLL] DICE', NULL, 0),

  -- The track
  ('SHORT_TRACK', '(on/over/along/across/down/up) TRACK_LENGTH THEMED_STEPS [in a line/row]', NULL, 0),
  ('TAIL', '@RACING @!ON_GRID SHORT_TRACK', NULL, 24),
  ('TRACK', '@RACING [THEME is] (TRACK_NOUN | THEME) of TRACK_LENGTH THEMED_STEPS', NULL, 5),
  ('TRACK',
   '[shared/common] TRACK_LENGTH STEPS (shared/common) TRACK_NOUN | shared/common TRACK_LENGTH STEPS TRACK_NOUN',
   NULL, 0),
  ('TRACK', 'TRACK_NOUN numbered up to TRACK_LENGTH', NULL, 0),
  ('CLAUSE',
   '(PLAYERS | CREW) [- PLAYERS -] [each] (GO | UNKNOWN) [ONE_PIECE] (SHORT_TRACK | ON_TRACK | TRACK)', NULL, 6),
  ('CLAUSE',
   'NUM THEME [,/-] one (per/for/to) [each/every] PERSON', '(Players MinNumPlayers=$NUM MaxNumPlayers=$NUM)', 0),
  ('CLAUSE', 'NUM THEME [,/-] one (per/for/to) [each/every] PERSON (GO | UNKNOWN) (SHORT_TRACK | ON_TRACK | TRACK)',
   '(Players MinNumPlayers=$NUM MaxNumPlayers=$NUM)', 0),
  ('CLAUSE', '[THEME] race for (HEAD_COUNT | PLAYERS)', NULL, 0),
  ('CLAUSE', '(PLAYERS | WHO) [each] with NUM PIECE [each]', '(GamePiece Count=$NUM)', 2),
  ('IDLE_CLAUSE', 'each with ONE_PIECE', NULL, 0),
  ('OUTSET', '(on/at) [STEPS] =1/one of TRACK_LENGTH [STEPS]', 'Square=1', 0),
  ('CLAUSE', '([all] PLAYERS | WHO) (PUT PIECE | start/begin) OUTSET [to start/begin]', '(StartingSquare $OUTSET)', 0),
  ('CLAUSE', '@RACING [ACTOR] ROLLING and race to LAST_SQUARE',
   '(MovePiecesFixedDistance Distance=roll)', 0),
  ('FRAGMENT', 'CHANGE TRACK_NOUN [up/down] [to] TRACK_LENGTH [STEPS] [long]', NULL, 0),

  -- Meeting other pieces
  ('HELD_SQUARE', 'other one', NULL, 0),
  ('CLAUSE',
   'ON_LANDING HELD_SQUARE [(anywhere but | except [on/at]) (home | last/final SQUARE_NOUN)] [and] ((that one |
      they/it) [MANAGES] (start/begin) over/again | send (it/them) [all] [back] HOME+)
    | (anybody/anyone/whoever | OTHER_PIECE) on SQUARE_NOUN [where] WHO land [on] [MANAGES] (go/goes/sent) [back]
      HOME+', '(SendBack)', 1),
  ('TAIL',
   '@RACING except (on/at) (home | last/final SQUARE_NOUN)',
   '(case (latest SendBack ExtraTurn MissTurn) SendBack (all) (refuse "it does not say what the exception is to"))',
      22),
  ('IDLE_CLAUSE',
   '@RACING (NOBODY | no PIECE) [get] (sent/knocked/bumped) [back] [home] (from/on (those/them/these/it | there) |
      there)
    | that not happen there | including after (LINK | jump)', '(drop $LINK)', 0),

  -- The finish
  ('OR_BEYOND',
   'or (go/goes/move/get) (past/beyond/over) [it]', '(fact (MovePiecesFixedDistance RequireFullMove=0))', 0),
  ('GOAL_NUMBER', '@RACING DIGITS st/nd/rd/th', 'Square=$DIGITS', 4),
  ('FEAT', '@RACING arrive | onto GOAL', '(ReachedEnd $GOAL)', 2),
  ('FEAT', '@RACING past [winning] post', '(ReachedEnd) (fact (MovePiecesFixedDistance RequireFullMove=0))', 0),
  ('CLAUSE', '@RACING [PIECE (home/finished/done/safe) IF [it]] (NO_EXACT | on or (beyond/past)) LAST_SQUARE',
   '(MovePiecesFixedDistance RequireFullMove=0)', 8),
  ('CLAUSE',
   '@RACING [WHO | it] [need/take/require | has/have to] EXACT_ROLL [needed/required] [TO_FINISH | to win on
      LAST_SQUARE] [or [else] ON_OVERSHOOT]', '(MovePiecesFixedDistance RequireFullMove=1)', 1),
  ('OVERSHOOT', '@RACING IF WHO ROLL (more/higher/over)', NULL, 1),
  ('TAIL', '@RACING even if [WHO] overshoot', '(fact (MovePiecesFixedDistance RequireFullMove=0))', 22),
  ('IDLE_CLAUSE',
   '@RACING [WHO] pass if (neither/none | no PIECE | neither PIECE) move
    | if (neither/none | no PIECE | neither PIECE) move WHO pass', '', 0),
  ('CLAUSE', '@RACING no extra =turns/=goes/=rolls', '(without (ExtraTurn))', 0),
  ('LANDS_THERE', 'IF WHO (finish/end) TURN_NOUN (on/at) (them/it/one | there)', NULL, 0),
  ('CLAUSE', '@RACING only [NUM] NEW_LINK HOPS', '$HOPS', 0),
  ('FEAT',
   '@RACING [BRING] ALL_PIECES (there/=finished/=arrived/=done | (on/at) GOAL)', '(AllPiecesHome) (drop $GOAL)', 0),
  ('FEAT',
   '[BRING] both [PIECE] (there/=finished/=arrived/=done/home | (on/at/to) GOAL)',
   '(AllPiecesHome) (fact (GamePiece Count=2)) (drop $GOAL)', 0),
  ('RACER', 'both PERSON [PIECE]', '(fact (Players MinNumPlayers~2))', 0),
  ('ACTOR', 'one player =game', '(fact (Players MinNumPlayers=1 MaxNumPlayers=1))', 0),
  ('HOP',
   '[with] FOOT (on/at) NUMBERED_SQUARE1 and FOOT (on/at) NUMBERED_SQUARE2',
   '(Connection From=$NUMBERED_SQUARE1 To=$NUMBERED_SQUARE2 Direction=(direction $NUMBERED_SQUARE1
      $NUMBERED_SQUARE2))', 0),
  ('TRACK_NOUN', '@RACING corridor/hallway/street/highway', NULL, 1),
  ('FEAT', '@RACING NO_EXACT it', '(ReachedEnd)', 1),
  ('IDLE_CLAUSE', '@RACING LINK still (get you | apply/count/work) [IF WHO (do/bounce) [back]]', '(drop $LINK)', 0),
  ('CLAUSE', '@RACING (land/stop) on one [those/them] EFFECTS',
   '(ConditionalAction (earlier LandedOn) (ActionSequence $EFFECTS))', 0);
