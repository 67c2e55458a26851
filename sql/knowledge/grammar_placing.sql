-- The semantic grammar: placing and dropping pieces.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('VACANT',
   '(empty/open/free/vacant/unoccupied/blank/unmarked/available/unclaimed/unused/unfilled/remaining)+
    | not [yet] taken/occupied/used/filled/marked', NULL, 0),
  ('VACANT', '[that] not [already] (got/has/have) (one | PIECE_NOUN) [on/in it]', NULL, 0),
  ('EMPTY', 'VACANT', 'Empty=1', 0),
  ('PUT',
   'place/put/add/adding/float/slip/play/set/lay/laid/write/draw/make/mark/insert/position/pop/stick/enter/plant/sow/
      post/pencil/scratch/park/seat/stamp/deposit/plonk/plop/scribble/paint/sketch/deploy/build [down/in/out]',
   NULL, 0),
  ('PUT', 'pitch/erect/hang/pin/glue/nail', NULL, 1),
  ('LET_FALL', 'drop/slide/slot/throw/feed/release/let', 'Gravity=1', 1),
  ('LET_FALL', 'lower', 'Gravity=1', 0),
  ('AS_YOU_LIKE', '(of their/your/his/her choice/choosing) | WHO like/want/choose/wish/please/fancy', NULL, 0),
  ('A_SQUARE', '[one/some/other] [EMPTY] SQUARE_NOUN [AS_YOU_LIKE] [EMPTY] [[on/in] BOARD]', NULL, 0),
  ('A_SQUARE', '[one/some] EMPTY THING [AS_YOU_LIKE] [[on/in] BOARD]', 'Empty=1', 6),
  ('A_SQUARE',
   'SQUARE_NOUN (NOBODY [else] (used/taken/marked/claimed/filled/played) [in/on] [yet] | with nothing [in/on] | no
      one else used)', 'Empty=1', 0),
  -- Where a move had to enclose, this says that it need not.
  ('A_SQUARE',
   'any EMPTY SQUARE_NOUN [AS_YOU_LIKE] [[on/in] BOARD]',
   '(case (earlier PlacePiece MustEnclose) 1 MustEnclose=0)', 0),
  ('A_SQUARE', 'SQUARE_NOUN (remain/still) EMPTY', NULL, 0),
  ('A_SQUARE', '[one] SQUARE_NOUN [that] (has/with) nothing (in/on) [it] [yet]', 'Empty=1', 0),
  -- Whatever the verb, this can only be placing.
  ('PLACING',
   'UNKNOWN (a/an/one/your/their) [one] PIECE (on/in/into/onto) [one] VACANT SQUARE_NOUN [[on/in] BOARD]',
   '(PlacePiece Empty=1)', 30),
  ('PLACING',
   '(PUT | LET_FALL [in]) (ONE_PIECE [down/in] [EACH_TURN | IN_TURN] PLACE | A_PIECE [down/in] [EACH_TURN |
      IN_TURN])',
   '(PlacePiece)', 0),
  ('PLACING',
   '(mark/claim/fill/take/occupy/cover/colour/color/shade/stamp/paint/grab/initial/tick) [in] A_SQUARE [with PIECE |
      in OWN_COLOUR] [[on/in] BOARD]', '(PlacePiece)', 0),
  ('PLACING',
   '(choose/pick/select/click/tap) [on] (A_SQUARE | A_COLUMN) and/to (PUT | LET_FALL) [ONE_PIECE]
      [in/into/on/down] [with PIECE]',
   '(PlacePiece)', 0),
  ('PLACING',
   '@!ROLLS_TO_MOVE LET_FALL PLACE | play (on/in/into/at (A_SQUARE | A_COLUMN) | anywhere)
    | let ONE_PIECE fall/drop PLACE [to LOWEST]
    | (choose/pick/select/click) (A_SQUARE | A_COLUMN)',
   '(PlacePiece)', 2),
  ('PLACING',
   '(mark/claim/fill/stamp/take/colour/color/shade) [in] as many [VACANT] SQUARE_NOUN as (SHOWN | THE_ROLL | it
      show/say) [with PIECE]',
   '(PlacePiece) (fact (RepeatAction Times=roll) (GenerateRandomNumber produces=roll))', 0),
  ('PLACING', 'PUT PLACE [a/one] PIECE', '(PlacePiece)', 2),
  ('PLACING', '(PUT | LET_FALL) them/those [down/on/out/in] [IN_TURN] [PLACE]', '(PlacePiece)', 2),
  ('PLACING', '(PUT | LET_FALL) [all] (their/your/our/his/her) NUM PIECE [down] [IN_TURN | one EACH_TURN] [PLACE]',
   '(PlacePiece) (fact (GamePiece Count=$NUM))', 0),
  ('PLACING',
   '(PUT | LET_FALL) (as many PIECE as (SHOWN | THE_ROLL | it show/say) | number PIECE equal to THE_ROLL) [IN_TURN]
      [PLACE] [IN_TURN]', '(PlacePiece) (fact (RepeatAction Times=roll) (GenerateRandomNumber produces=roll))', 0),
  ('PLACING',
   '(PUT | LET_FALL) [exactly] HOW_MANY PIECE [EACH_TURN | at a time] [one (at a time | after another/other | by
      one)] [[each] PLACE | on/in [NUM] [different/separate] A_SQUARE] [one (at a time | after another/other | by
      one)]', '(PlacePiece)', 3),
  ('PLACING',
   '(mark/claim/fill/stamp/take/colour/color/shade) [in] HOW_MANY A_SQUARE [EACH_TURN] [[each] with PIECE]',
   '(PlacePiece)', 3),
  ('PLACING',
   '(choose/pick/select) A_SQUARE and (colour/color/mark/claim/fill/shade/take/paint) [it] [in] [with PIECE |
      OWN_COLOUR]', '(PlacePiece)', 0),
  ('PLACING', 'fill [in] BOARD one SQUARE_NOUN at a time', '(PlacePiece)', 0),
  ('PLACING', '(PUT | LET_FALL) [down] that many [down] [IN_TURN] [PLACE]',
   '(PlacePiece) (fact (RepeatAction Times=roll) (GenerateRandomNumber produces=roll))', 1),
  ('PLACING', '(PUT | LET_FALL) ONE_PIECE a turn PLACE', '(PlacePiece)', 0),
  ('PLACING', 'PUT IN_TURN ONE_PIECE PLACE', '(PlacePiece)', 0),
  ('PLACING', '(PUT | LET_FALL) ONE_PIECE from (supply/stock/pile/hand/reserve/bag) [PLACE]', '(PlacePiece)', 0),
  ('PLACING', 'mark BOARD', '(PlacePiece)', 2),
  ('PLACING',
   '(PUT | LET_FALL) (that many | that number) PIECE [on BOARD_NOUN] [IN_TURN] [[each] PLACE] [IN_TURN] [wherever
      AS_YOU_LIKE]', '(PlacePiece) (fact (RepeatAction Times=roll) (GenerateRandomNumber produces=roll))', 0),
  ('PLACING', '(pick/choose/select) A_COLUMN and LET_FALL in ONE_PIECE', '(PlacePiece)', 0),
  ('PLACING', 'take ONE_PIECE from (supply/stock/pile/hand/reserve/bag/purse) and PUT it PLACE', '(PlacePiece)', 0),
  ('PLACING', '(PUT | LET_FALL) one (yours/theirs) PLACE', '(PlacePiece)', 0),
  ('PLACING', 'light [up] A_SQUARE [in OWN_COLOUR]', '(PlacePiece)', 0),
  ('PLACING', '(push/press/poke) ONE_PIECE (in/into) [one] VACANT (hole/socket/slot)', '(PlacePiece Empty=1)', 0),
  ('PLACING', 'set up ONE_PIECE PLACE | placement ONE_PIECE PLACE', '(PlacePiece)', 0),
  ('PLACING',
   '(UNKNOWN | open/start/found) (a/an/one) [new] PIECE (on/in) [one] VACANT SQUARE_NOUN',
   '(PlacePiece Empty=1)', 20),
  ('PLACING',
   'PUT GLYPH1 or GLYPH2 , (as/whichever) WHO (choose/like/wish/prefer) , PLACE',
   '(refuse "a choice of marks is not a known rule")', 0),
  ('PLACING', 'drop ONE_PIECE (on/onto/in/into) any VACANT (square/cell/box/spot/hollow)', '(PlacePiece Empty=1)', 0),
  ('CLAUSE', '[ACTOR] (OWNS | =gets) HOW_MANY (PIECE | TURN_NOUN | placement) (EACH_TURN | a turn)', '(PlacePiece)', 0),
  ('CLAUSE',
   'that how many [VACANT] (SQUARE_NOUN | PIECE) WHO [MANAGES] (PUT | LET_FALL | claim/fill/colour/color/take) [down]
      [[in] OWN_COLOUR | with PIECE | PLACE] [EACH_TURN | that turn]',
   '(PlacePiece $LET_FALL) (RepeatAction Times=roll) (GenerateRandomNumber produces=roll)', 0),
  ('CLAUSE', '[EACH_TURN] DICE =rolled/=thrown/=tossed/=spun [and] ACTOR PLACING', NULL, 0),
  ('A_COLUMN',
   '[top] [one] [NUM] [VACANT | non full] column/chute/tube/rod [AS_YOU_LIKE] [not [yet] full/filled |
      (has/with) room/space [left] [in it]] [[in/on] BOARD] [from top/above]',
   'Gravity=1', 0),
  ('A_COLUMN',
   '[one] NUM1 =columns each NUM2 [SQUARE_NOUN] deep/high/tall',
   'Gravity=1 (fact (Grid Columns=$NUM1 Rows=$NUM2))', 0),
  ('A_COLUMN', 'one of NUM =columns',
   'Gravity=1 (fact (Grid Columns=$NUM))', 0),
  ('A_COLUMN',
   '[one] NUM1 =columns (hold/fit/take) NUM2 [PIECE] each', 'Gravity=1 (fact (Grid Columns=$NUM1 Rows=$NUM2))', 0),
  ('A_COLUMN', 'column (having/with/=has) room [for it]', 'Gravity=1', 0),
  ('A_COLUMN', 'slot not [yet] full', 'Gravity=1', 0),
  ('PLACE',
   '(on/in/into/onto/at/to/upon) A_SQUARE
    | [anywhere] (on/in/into/onto/to) BOARD
    | wherever AS_YOU_LIKE | [on BOARD] (wherever/where/anywhere) room/space | on what [is] left', NULL, 0),
  ('PLACE', '(in/into/down/to/at/on/onto) A_COLUMN | (into/in/at/from) top BOARD', 'Gravity=1', 0),
  ('PLACE', '(in/into) (whichever/whatever/any) column AS_YOU_LIKE', 'Gravity=1', 0),
  ('PLACE', '(on/in/into) (whichever/whatever) [EMPTY] SQUARE_NOUN AS_YOU_LIKE', NULL, 0),
  ('PLACE', '(wherever/anywhere) [AS_YOU_LIKE] (PROVIDED | if) [it | SQUARE_NOUN] EMPTY', NULL, 0),
  ('PLACE', '[in] (from/at) (top/above)', 'Gravity=1', 2),
  ('PLACE', 'anywhere [EMPTY] [AS_YOU_LIKE]', '(case (earlier PlacePiece MustEnclose) 1 MustEnclose=0)', 0),
  ('PLACE', '(on/in/upon) (whatever/whichever) EMPTY SQUARE_NOUN AS_YOU_LIKE', NULL, 0),
  ('A_PIECE',
   '[exactly/only] (a/an/one/single/1/your/their/his/her/our PIECE | [COLOUR ([or/and] COLOUR)*] PIECE_NOUN)
      [at a time | each/apiece]
    | one', NULL, 0),
  ('CLAUSE', '[ACTOR] (TAKE_TURNS | IN_TURN) (PUT | LET_FALL) PIECE [down] [on/in/into it]', '(PlacePiece)', 2),
  ('CLAUSE', '[only] one PIECE (EACH_TURN | a turn | at a time) PLACE', '(PlacePiece)', 0),
  ('TAIL', 'or (as many as | however many) (left/remain/fit | possible | WHO can)', NULL, 22),
  ('CLAUSE',
   '(WHO | PLAYERS) each PUT NUM PIECE one (EACH_TURN | a turn) [PLACE]',
   '(PlacePiece $PLACE) (GamePiece Count=$NUM)', 0),
  ('HOW_MANY', 'that many/number | (number | as many) [PIECE] [as] SHOWN',
   '(fact (RepeatAction Times=roll) (GenerateRandomNumber produces=roll))', 0),
  ('HOW_MANY', 'NUM', '(fact (RepeatAction Times=$NUM))', 0),
  ('CLAUSE',
   '[ACTOR] [=first] ROLLING [=first] [EACH_TURN] [and] [WHO] [MANAGES] PLACING [EACH_TURN | IN_TURN]', NULL, 0),
  ('CLAUSE',
   '[ACTOR] ROLLING [EACH_TURN] to (see/decide/determine/find [out]) how many PIECE [WHO] [MANAGES | to] (PUT |
      LET_FALL) [down] [EACH_TURN]
    | [[ACTOR] ROLLING [=first] [and]] (THE_ROLL | DICE | which/that) [determine/decide/show/tell/say/give] [you] how
      many PIECE [WHO] [MANAGES | to] (PUT | LET_FALL) [EACH_TURN]',
   '(PlacePiece $LET_FALL) (RepeatAction Times=roll) (GenerateRandomNumber produces=roll)', 0),
  ('CLAUSE',
   '[ACTOR | (=first (you/we/they/=players/everyone) | [in] ((first/placing/placement/opening) phase/stage |
      phase/stage one/1)) [ACTOR]] [IN_TURN] PLACING [EACH_TURN | IN_TURN | a turn] [UNTIL_PLACED]', NULL, 0),
  ('CLAUSE', '[ACTOR] PLACING [EACH_TURN | IN_TURN] until (DEAD_END)', '(PlacePiece $PLACING) (EndRule $DEAD_END)', 0),
  ('UNTIL_PLACED',
   'until ([WHO] (none | no PIECE) left | [WHO] (run/ran) out [PIECE] | [all] [NUM] [they | PIECE] [all] DOWN | WHO
      =placed [them] all)', '', 0),
  ('UNTIL_PLACED', 'until (both PERSON | WHO | both) [each] =placed all [NUM] [PIECE]', '', 0),
  ('NEIGHBOUR_PIECE', '[at least] [one] [other/another] (OWN_COLOUR [MEN] | yours/theirs)', 'own (drop $MEN)', 0),
  ('NEIGHBOUR_PIECE', '[at least] ENEMY', 'enemy', 0),
  ('NEIGHBOUR_PIECE',
   '[at least] [one] (other/another/existing/any) MEN | MEN already (on BOARD_NOUN | =placed/there)
    | [an] occupied SQUARE_NOUN', 'any (drop $MEN)', 0),
  ('BESIDE', 'next/adjacent to | touch/beside/adjoin/border', NULL, 0),
  ('HOW_NEAR',
   'orthogonal | LEFT_AND_RIGHT [or/and] UP_AND_DOWN | UP_AND_DOWN [or/and] LEFT_AND_RIGHT | AT_EDGE | NO_SLANT',
   'Neighbours=orthogonal', 0),
  ('HOW_NEAR',
   'SLANT_TOO | in any direction | (orthogonal | horizontal vertical | AT_EDGE) or (diagonal | corner)',
   'Neighbours=orthogonal,diagonal', 0),
  ('NEW_PIECE',
   '[after first [MEN | move | one]] ([each/every] [new/later] MEN [[WHO] PUT] [after first [one]] | WHO)',
   '(drop $MEN)', 0),
  ('CLAUSE',
   'NEW_PIECE (must | has/have to | only) [PUT [ONE_PIECE] | go] [only] [HOW_NEAR] BESIDE NEIGHBOUR_PIECE HOW_NEAR*',
   '(PlacePiece NextTo=$NEIGHBOUR_PIECE)', 0),
  ('CLAUSE', 'NEW_PIECE (not/never) [MANAGES] [PUT [ONE_PIECE] | go] [HOW_NEAR] BESIDE NEIGHBOUR_PIECE HOW_NEAR*',
   '(PlacePiece NotNextTo=$NEIGHBOUR_PIECE)', 0),
  ('ANSWER_NEIGHBOURS', '[only] HOW_NEAR [only]', NULL, 0),
  ('CLAUSE',
   '(WHO | WHOSE | MEN) (only (PUT [ONE_PIECE] | go) | (PUT [ONE_PIECE] | go) only) (on/in) SQUARE_LIST',
   '(PlacePiece $WHOSE $SQUARE_LIST) (drop $MEN)', 0),
  ('CLAUSE',
   'WHOSE (not/never) [MANAGES] (PUT [ONE_PIECE] | go/use/take) [on/in] SQUARES',
   '(PlacePiece $WHOSE $SQUARES Except=1)', 0),
  ('CLAUSE',
   '(both [PERSON] | all PERSON | everyone/everybody | WHO both/all) (SIDE_VERB | PUT) (GLYPH | same
      (colour/color/symbol/mark [PIECE_NOUN] | [kind] PIECE_NOUN) [GLYPH])
    | [all] =pieces/=stones/=marks/=counters [all] (shared/neutral | belong to NOBODY | same colour/color)',
   '(GamePiece Shared=1)', 0),
  ('CLAUSE',
   '[only] ONE_PIECE [only] [go/goes | PUT | LET_FALL] [only] [IN_TURN] [[one] EACH_TURN] (on/in/into)
      (A_SQUARE | A_COLUMN)',
   '(PlacePiece)', 1),
  ('CLAUSE', 'into whose =columns [ACTOR] LET_FALL ONE_PIECE [IN_TURN]', '(PlacePiece)', 0),
  ('CLAUSE', '[only] one (PIECE | move) [PUT] (EACH_TURN | a turn)', '(PlacePiece)', 0),
  ('CLAUSE',
   '@!ROLLS_TO_MOVE @!SCORES ([EACH_TURN] [WHO] (PUT | LET_FALL) | EACH_TURN [WHO]) HOW_MANY [PIECE] [each | EACH_TURN]
    | HOW_MANY PIECE (EACH_TURN | a turn)',
   '(PlacePiece)', 4),
  ('OPENING_TURN', '[on/in/for] [very] first/opening (turn/move/go) [only] | to start/begin/open', NULL, 0),
  ('OPENER', 'SEAT', '(fact (StartingPlayer Player=$SEAT))', 0),
  ('OPENER', 'starting/opening PERSON | whoever GOES_FIRST', NULL, 0),
  ('OPENING_COUNT',
   '[PUT | LET_FALL | get] [only] NUM [PIECE] [only] [PUT] [PLACE]',
   '(fact (RepeatAction OpeningTimes=$NUM) (PlacePiece $PLACE $LET_FALL))', 0),
  ('CLAUSE',
   '[except] (OPENING_TURN [when/where] [OPENER | WHO] [consist] OPENING_COUNT | OPENER (OPENING_COUNT
      OPENING_TURN | OPENING_TURN OPENING_COUNT | (start/begin/open by | open with) OPENING_COUNT))',
   NULL, 0),
  ('CLAUSE',
   'on/in your/their first turn/move/go [WHO] OPENING_COUNT',
   '(refuse "only the first turn of the game can differ from the others")', 0),

  ('LOWEST',
   '(lowest/bottom/bottommost/next/first) [most] [VACANT] [SQUARE_NOUN | row/one | column | BOARD] [VACANT]
      [[in/within] ([chosen] column/slot/chute/tube | it)] [WHO pick/choose/chose]
    | floor', NULL, 0),
  ('FALLING',
   '(fall/fell/=drops/=drop/sink/settle/tumble/descend | slide/go/goes down) [all the way | =right] [down]
      [to/in/into/on/onto/at LOWEST] [or on/onto [top] (PIECE | one) [below/beneath/underneath]]
    | (occupy/take/fill) [up] (lowest/bottommost | (bottom/next/first) [most] VACANT) [VACANT] [SQUARE_NOUN |
      row/one] [[in/within] ([chosen] column | it)]
    | (come to rest | land/rest/go/goes/drop/slide/end [up]) (in/on/at/to/into) LOWEST
    | fall/drop/slide [down] as far as [WHO] [go | possible]', NULL, 0),
  ('FALLING',
   '(stack/pile) (up | [up] from bottom [up]) [on [top] (each other | one another)] [in column]
    | stack/pile in column
    | (land/rest/sit) on [top] [other/previous/last/existing] (PIECE | whatever | others | one)
      [below/beneath/underneath | in column]
    | become top PIECE [in column]', NULL, 0),
  ('FALLING',
   'fall/drop until (reach/hit/meet/land) [on] LOWEST [or [reach/hit/meet/land] [on]
      [existing/another/other] PIECE]', NULL, 0),
  ('FALLING',
   '(fall/=drop/=drops/slide/sink) [down] [to LOWEST] ((under/with/by | due to | because) gravity | (like/as) [in]
      connect four/4)', NULL, 0),
  ('FALLING', '(land/rest/settle) (on/at) bottom or on top (last/previous/other) (one | PIECE) [in column]', NULL, 0),
  ('FALLING', '(land/rest/settle) (on/at) bottom or on top PIECE [already] there', NULL, 0),
  ('FALLING', 'come to rest on top PIECE [there]', NULL, 0),
  ('FALLING',
   '(land/rest/settle) (on/at) bottom [row] or on top (highest/top/topmost/last) PIECE [in column]
    | (sink/fall/drop) as far [down] as WHO go', NULL, 0),
  ('FALLING',
   '(sink/fall/drop) as far [down] as WHO | come to rest on (floor/bottom) or on top [another/other] PIECE', NULL, 0),
  ('CLAUSE',
   '@!ROLLS_TO_MOVE [[each] PIECE [=played/=placed/=dropped] | they | [watch/let] it/which] FALLING ([and/or]
      FALLING)*', '(PlacePiece Gravity=1)', 1),
  ('CLAUSE',
   'gravity [apply/on/work | pull PIECE [down] [to LOWEST]]
    | column fill [up] from bottom [up | to top]
    | BOARD fill from bottom [up | to top]',
   '(PlacePiece Gravity=1)', 0),
  ('CLAUSE', 'no gravity | gravity not apply | PIECE not fall/drop', '(PlacePiece Gravity=0)', 0),
  ('IDLE_CLAUSE', '[WHO] use all SQUARE_NOUN', NULL, 0),
  ('IDLE_CLAUSE',
   '@!ROLLS_TO_MOVE WHO (not/never) allowed to (pass/skip/miss) [TURN_NOUN]
    | (pass/passing) otherwise (forbidden | not allowed) | [otherwise] WHO [who can] must (play/move/go)
    | WHO (must | has/have to) (play/move/go | (PUT | LET_FALL) (ONE_PIECE | TILE_NOUN)) [EACH_TURN] IF (WHO [able]
      [to] | possible/able | room [for one])', '', 1),
  ('IDLE_CLAUSE',
   '@!ROLLS_TO_MOVE once (it/they | PIECE) DOWN (it/they) (stay/remain) [down/put | where it/they]
    | (no | not/never) (moving/move) (things | PIECE) once [it/they] DOWN
    | PIECE once DOWN (not/never) (moved/removed)', '', 0),
  -- What is true of placing anyway.
  ('IDLE_CLAUSE',
   '[WHO] not/never (PUT | LET_FALL | use/choose/pick) [PIECE] [in/into/on] (full/filled column | column
      full)
    | full/filled column (BLOCKED | not (chosen/picked | take/accept/hold [more] [PIECE]) | take/accept no
      more [PIECE])', '', 0),
  ('IDLE_CLAUSE',
   '@!ROLLS_TO_MOVE [once PUT] [PUT] (PIECE | they) [once PUT] ((never/not) (move/remove/capture/taken/shift/erase)
      ([or/and] (move/remove/capture/taken [off/away/back]))* | stay/remain (put | in place | where [they]
      [PUT | land/fall])) [again/afterwards | once PUT | for good | for rest]', '', 0),
  ('IDLE_CLAUSE',
   '@!ROLLS_TO_MOVE no passing/skipping
    | passing not allowed/permitted
    | WHO not/never (pass/skip/forfeit) [TURN_NOUN] | WHO not/never miss TURN_NOUN
    | [only] one PIECE (per/to/in/on) [each] SQUARE_NOUN
    | [each] SQUARE_NOUN hold/take [only | at most] one PIECE', '', 0),
  ('CLAUSE',
   '[any/every/all] EMPTY SQUARE_NOUN (fair =game | allowed/ok/okay/fine/legal/playable | will do)',
   '(PlacePiece)', 0),
  ('IDLE_CLAUSE',
   'WHO (not/never) (PUT [PIECE] | go/use/pick/choose) [on/in] (SQUARE_NOUN (taken/occupied/used/filled/marked) |
      (taken/occupied/used/filled/marked) SQUARE_NOUN)
    | (once SQUARE_NOUN (taken/occupied/used/filled/marked) [it] | (taken/occupied/used/filled/marked) SQUARE_NOUN)
      (not/never) (used/reused/taken/changed | be =played [on/in]) [again]
    ', '', 0),
  ('IDLE_CLAUSE',
   '[they | PIECE] ((not/never) (have/need) to | need not) (touch [each other] | TOUCHING)',
   '(case (latest Move Line) Line (refuse "a line with gaps is not known"))', 0),
  ('CLAUSE',
   '[each] PIECE (PUT | LET_FALL | go/goes) [in] (at/from/into) top [A_COLUMN] [and FALLING]',
   '(PlacePiece Gravity=1)', 0),
  ('IDLE_CLAUSE', 'nothing [new] =placed/=added | no placing', '(without (PlacePiece))', 0),
  ('TWICE', 'twice', '(fact (RepeatAction Times=2))', 0),
  ('TWICE', 'HOW_MANY times', NULL, 0),
  ('CLAUSE',
   '@!RACING [ACTOR] (go/goes/play/place/move/drop) TWICE [in a row] (EACH_TURN | a turn)', '(PlacePiece)', 4),
  ('CLAUSE',
   '@!RACING (EACH_TURN | a turn) HOW_MANY (=moves/=placements)
    | HOW_MANY (=moves/=placements/=drops) (EACH_TURN | a turn)', NULL, 2),
  ('CLAUSE',
   'THE_ROLL [is | = | tell you] number (PIECE | placement | SQUARE_NOUN) [WHO] [MANAGES | to] (PUT | LET_FALL)
      [down] [EACH_TURN]
    | [ACTOR] ROLLING [at start/beginning TURN_NOUN] [and] it tell/show/say [you] how many PIECE [WHO] [MANAGES | to]
      (PUT | LET_FALL) [down]',
   '(PlacePiece $LET_FALL) (RepeatAction Times=roll) (GenerateRandomNumber produces=roll)', 0),
  ('CLAUSE',
   '[ACTOR] (flip/toss) coin [and] [on/if/for] heads [WHO] [PUT | LET_FALL] NUM1 [PIECE] [and] [on/if/for] tails
      [WHO] [PUT | LET_FALL] NUM2 [PIECE]',
   '(Randomizer Kind=coin Count=1 Faces=(all $NUM1 $NUM2)) (PlacePiece $LET_FALL) (RepeatAction Times=roll)
      (GenerateRandomNumber produces=roll)', 0),
  ('IDLE_CLAUSE',
   '(win/line/lines) (checked/tested/counted) after (each/every) (PIECE | placement/move/drop)
    | [WHO] check [for] (win/line) after (each/every) (PIECE | placement/move)
    | (win/line) count [as soon as it (happen/appear | made/formed/completed) | AT_ONCE] ANY_TIME*', '', 2),
  ('CLAUSE',
   'SEAT [only] (PUT | LET_FALL | get) [only] (one/1/single) [PIECE] [PLACE] (EACH_TURN | a turn)
    | EACH_TURN SEAT [only] (PUT | LET_FALL | claim) [only] (one/1/single) (PIECE [PLACE] | A_SQUARE [with PIECE])',
   '(case (earlier RepeatAction Player) none (case (latest RepeatAction) none (PlacePiece $PLACE $LET_FALL) (refuse
      "say how many the other player places, and leave it at that")) (PlacePiece $PLACE $LET_FALL)) (drop $SEAT)',
      0),
  ('CLAUSE',
   'SEAT (PUT | LET_FALL | get) FEW [PIECE] [PLACE] (EACH_TURN | a turn)
    | EACH_TURN SEAT (PUT | LET_FALL | claim) FEW (PIECE [PLACE] | A_SQUARE [with PIECE])',
   '(case (latest RepeatAction) none (RepeatAction Player=$SEAT Times=$FEW) (refuse
      "only one player can have more moves than one")) (PlacePiece $PLACE $LET_FALL)', 0),
  ('CLAUSE',
   'SEAT1 (PUT | LET_FALL) [only] (one/1/single) [PIECE] (EACH_TURN | a turn) [and/but/while/whereas] SEAT2 [PUT |
      LET_FALL] FEW [PIECE] [EACH_TURN | a turn]',
   '(PlacePiece $LET_FALL) $SEAT1 (RepeatAction Player=$SEAT2 Times=$FEW)', 0),
  ('ACTOR', '(drop in | dropping/placing/placement/drop/setup) phase/stage [WHO]', NULL, 0),
  ('ACTOR', '=first [,] TAKE_TURNS', NULL, 0),
  ('ACTOR', 'a move | to move', NULL, 0),
  ('CLAUSE', '(each | WHO each | PLAYERS each) PUT NUM PIECE one (EACH_TURN | a turn | at a time in turn) [PLACE]',
   '(PlacePiece $PLACE) (GamePiece Count=$NUM)', 0),
  ('CLAUSE',
   '=first [,] (PUT | LET_FALL) them [down] [one (EACH_TURN | a turn) | IN_TURN]', '(PlacePiece $LET_FALL)', 0),
  ('CLAUSE', 'SEAT (mark/claim) A_SQUARE', '(PlacePiece)', 6),
  ('CLAUSE', '[ACTOR] PLACING1 [,] [and] then PLACING2', '(refuse "say how many pieces are placed in a turn")', 0),
  ('CLAUSE',
   '@GRID_PLAY (they | NUM [PIECE]) (need not | not (need/have) to) (touch [each other] | TOUCHING)',
   '(case (latest RepeatAction Line) RepeatAction (all) (refuse "a line with gaps is not a known rule"))', 0),
  ('CLAUSE',
   '@!TALK =players TAKE_TURNS PUT (a/an) (x/o) PLACE',
   '(refuse "it does not say whether both make the same mark")', 0),
  ('CLAUSE', '@GRID_PLAY NUM1 PIECE_NOUN NUM2 (of/in/per) each colour/color', '(GamePiece Count=$NUM2)', 0),
  ('CLAUSE', 'SEAT GOES_FIRST and OPENING_COUNT OPENING_TURN', '(StartingPlayer Player=$SEAT)', 0),
  ('IDLE_CLAUSE', '(two/both | NUM PIECE) need not (touch | TOUCHING)', '', 0),
  ('CLAUSE',
   '(WHO | PLAYERS) each PUT NUM PIECE PLACE one (EACH_TURN | a turn)',
   '(PlacePiece $PLACE) (GamePiece Count=$NUM)', 0),
  ('TAIL',
   '(start/begin) with SEAT',
   '(case (latest RepeatAction) none (fact (StartingPlayer Player=$SEAT)) (drop $SEAT))', 18),
  ('IDLE_CLAUSE',
   'column full (not/never) (chosen/picked/used/=played [in/into])
    | PIECE (not/never) (PUT | LET_FALL) (in/into) full/filled column', '', 0),
  ('CLAUSE', '[ACTOR] (PUT | LET_FALL) PIECE PLACE one (EACH_TURN | a turn)', '(PlacePiece)', 0),
  ('CLAUSE', '[ACTOR] PUT them one (EACH_TURN | a turn) [and] then [WHO] STEP_VERB [ONE_MAN] STEP_DETAILS',
   '(PlacePiece) (StepPiece (AllPlaced) $ONE_MAN $STEP_DETAILS)', 0),
  ('CLAUSE', 'each PLAYERS PUT NUM PIECE PLACE IN_TURN_WORD', '(PlacePiece $PLACE) (GamePiece Count=$NUM)', 0),
  ('IN_TURN_WORD', 'alternating | taking turns', NULL, 0),
  ('CLAUSE', 'gravity (like/as) [in] connect four/4', '(PlacePiece Gravity=1)', 0),
  ('CLAUSE', '[ACTOR] only (PUT | LET_FALL) one PIECE (EACH_TURN | a turn)', '(PlacePiece $LET_FALL)', 0),
  ('IDLE_CLAUSE',
   '[once PUT] PIECE neither (moved/removed) nor (moved/removed/captured)
    | WHO (must | has/have to) (mark/claim/take/fill) SQUARE_NOUN
    | WHO must PUT (them all | all them) [unless ENDS first]
    | WHO not (use/pick/choose) (column/chute/tube) [that] full
    | [they | PIECE] never moved once (=placed/=laid/=parked/=played/down)', '', 1),
  -- A table of contents has such lines.
  ('CLAUSE', 'play DIGITS', '(refuse "it does not say what is played")', 0),
  ('IDLE_CLAUSE',
   '@ON_GRID [that/target/chosen] SQUARE_NOUN (must | has to) VACANT | once PIECE DOWN it (never/not) move
    | NUM SQUARE_NOUN need not touch', '', 0),
  ('IDLE_CLAUSE', '(either | WHO) not (decline/refuse) to do so', '', 0),
  ('CLAUSE',
   '((PIECE_NOUN | THEME) [and (PIECE_NOUN | THEME)] | SIDE_LIST) [only] (go/goes | =placed/=put) [only] (on/in)
      EMPTY SQUARE_NOUN [only] [and (stay/remain) [there] | and never (removed/moved)]', '(PlacePiece Empty=1)', 2),
  ('IDLE_CLAUSE',
   '@!ROLLS_TO_MOVE THEME never (moved/removed | dug up) [or (moved/removed)] [again]
    | NUM need not (near/beside | next to) each other', '', 0),
  ('CLAUSE',
   '@GRID_PLAY SEAT (start/begin) with NUM PIECE_NOUN',
   '(refuse "it does not say whether they start on the board, or are all that the player has")', 10),
  ('IDLE_CLAUSE',
   '@GRID_PLAY once DOWN PIECE (stay/remain) (put/down) | (PIECE | TILE_NOUN) (not/never) moved later', '', 0),
  ('IDLE_CLAUSE',
   '(column/chute/tube) [that] (hold/contain) NUM PIECE (not/never) (chosen/picked/used)',
   '(case (compare $NUM (earlier Grid Rows)) same (all) (refuse "a column that is not full may be barred"))', 0),
  ('CLAUSE',
   'WHOSE (PUT [ONE_PIECE] only | only PUT [ONE_PIECE]) in =columns LETTERED_COLUMN ([and] LETTERED_COLUMN)+',
   '(PlacePiece $WHOSE $LETTERED_COLUMN)', 0);
