-- The semantic grammar: how pieces move and capture on a grid.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- A noun that may tell one kind of piece from another.
  ('CHESSMAN', 'pawn/rook/knight/bishop/queen/king', '$word', 0),
  ('KIND', 'CHESSMAN', 'Piece=$CHESSMAN', 0),
  ('KIND', 'THING', 'Piece=$THING', 7),
  ('MEN', 'THING PIECE_NOUN', '', 8),
  ('MEN', '[chess] KIND [=piece/=pieces] | PIECE_NOUN | GLYPH', '', 1),
  ('MEN', 'his or her MEN', NULL, 0),
  ('MEN', 'one ''s own MEN', NULL, 0),
  ('WHOSE', 'SEAT', 'Player=$SEAT', 0),
  ('ONE_MAN',
   '[exactly/only] [any] [one/single/1] [OWN_COLOUR] MEN [OWN_COLOUR] [already on BOARD_NOUN | =placed]
    | one [them/yours/theirs/those | own] | it/them', '', 0),
  ('ONE_MAN', 'one (PERSON | mover) ''s MEN', '', 0),
  ('OWN_COLOUR', '(your/their/his/her) [own] [colour/color] | =placed/=existing', NULL, 0),
  ('ENEMY',
   '[one/single | any] (OPPONENT | opposing/hostile/other) [MEN | one | colour/color]
    | [one] MEN (belonging to | of) (OPPONENT | other colour/color) | one [of] theirs/his/hers', '(drop $MEN)', 0),
  ('ENEMY', 'OPPONENT MEN (that/which/standing)', '(drop $MEN)', 1),

  -- Directions
  ('AHEAD', 'forward/forwards/ahead | toward/towards (OPPONENT [side] | far/opposite/other side/end)', NULL, 0),
  ('AHEAD', 'toward/towards (OPPONENT (starting/home/back/own) SIDE_NOUN | FAR_ROWS)', NULL, 0),
  ('BEHIND', 'backward/backwards/back', NULL, 0),
  ('LEFT_AND_RIGHT',
   '[to] =left [or/and] [to] =right | [to] =right [or/and] [to] =left | sideways/horizontal | side to side | to side',
   NULL, 0),
  ('UP_AND_DOWN', 'up [or/and] down | down [or/and] up | vertical', NULL, 0),
  ('HEADING_WAY', '[straight] AHEAD | straight on', 'forward', 0),
  ('HEADING_WAY',
   'diagonal AHEAD [only] [[to] [=left or =right | side]] | AHEAD [on/along] diagonal | AHEAD =left or AHEAD =right',
   'forward_diagonal', 0),
  ('HEADING_WAY', '[straight] BEHIND', 'backward', 0),
  ('HEADING_WAY', 'diagonal BEHIND | BEHIND diagonal', 'backward_diagonal', 0),
  ('HEADING_WAY',
   '(straight/directly) or diagonal AHEAD
    | AHEAD [either] (straight [AHEAD] or/and [on/along] diagonal | diagonal or/and straight)',
   'forward forward_diagonal', 0),
  ('HEADING_WAY', '[straight] AHEAD or (AHEAD diagonal | diagonal AHEAD)', 'forward forward_diagonal', 0),
  ('HEADING_WAY',
   '[straight] AHEAD or [on/along] diagonal', '(either (all forward forward_diagonal) (all forward diagonal))', 0),
  ('HEADING_WAY',
   'diagonal AHEAD or/and BEHIND | (any/all/either) [four/4] diagonal [direction]
    | diagonal in (any/all) [four/4] direction', 'diagonal', 0),
  ('HEADING_WAY', '[along/on] diagonal', 'diagonal', 1),
  ('HEADING_WAY', 'LEFT_AND_RIGHT', 'sideways', 0),
  ('HEADING_WAY', 'UP_AND_DOWN', 'north south', 0),
  ('HEADING_WAY',
   'orthogonal | LEFT_AND_RIGHT [or/and] UP_AND_DOWN | UP_AND_DOWN [or/and] LEFT_AND_RIGHT
    | [along/in] (row/rank or/and column/file | column or/and row)
    | [any] [four/4] cardinal/orthogonal/compass direction | north south east or/and west
    | north east south or/and west', 'orthogonal', 0),
  ('HEADING_WAY', '(any/every/all/whichever) [eight/8] direction/way | eight/8 direction', 'orthogonal diagonal', 0),
  ('HEADING_WAY', 'up/upward/upwards', '(case (earlier Squares Part) near forward north)', 2),
  ('HEADING_WAY', 'north', 'north', 2),
  ('HEADING_WAY',
   '[to] (your/their/its/his/her) =left/=right', '(refuse "a player''s own left and right are not known")', 2),
  ('HEADING_WAY', 'down/downward/downwards/south', 'south', 2),
  ('HEADING_WAY', '[to] =left/west', 'west', 2),
  ('HEADING_WAY', '[to] =right/east', 'east', 2),
  ('HEADING_WAY', 'AHEAD straight or (at an angle | slanted/slantwise | on a slant)', 'forward forward_diagonal', 0),
  ('HEADING_WAY', 'diagonal in front', 'forward_diagonal', 0),
  ('HEADING_WAY', '[straight] in front', 'forward', 1),
  ('STEP_WAYS', '[only] [in] HEADING_WAY (([or/and] | [or] ONE_PACE) [in] HEADING_WAY)* [only]', '$HEADING_WAY', 0),
  -- It contradicts any other distance in the same move.
  ('ONE_PACE', 'one SQUARE_NOUN', 'Distance=1 AnyDistance=0', 0),
  ('STEP_WAYS',
   '[in] any direction (except/but [for] | but not | other than) (diagonal)', 'orthogonal', 0),
  ('STEP_WAYS',
   '[in] any direction (except/but [for] | but not | other than) BEHIND',
   '(either (all forward sideways forward_diagonal) (all forward sideways diagonal))', 0),
  ('STEP_WAYS', '[in] (any/every/all) [eight/8] direction/way SLANT_TOO', 'orthogonal diagonal', 0),
  ('SLANT_TOO',
   '(including/counting/with | even) diagonal
    | diagonal [move/step] (included/count/allowed/fine/ok/okay/too | as well) [too | as well]', NULL, 0),
  ('NO_SLANT',
   '[but/and] (not/no/never/except/excluding/without) diagonal [move/step] | diagonal [move/step] not count/allowed',
   NULL, 0),

  -- How far, and where to
  ('PACE', 'SQUARE_NOUN | row/pace', NULL, 0),
  ('HOW_FAR', '[exactly/only] [by] (a/one/single/1) PACE [only] | by one/1', 'Distance=1', 0),
  ('HOW_FAR', 'one/1', 'Distance=1', 2),
  ('HOW_FAR', '[by] (up to | at most | (one/1) to/-) NUM PACE', 'Distance=$NUM', 0),
  ('HOW_FAR', '[by] one/1 or two/2 PACE', 'Distance=2', 0),
  ('HOW_FAR', '[by] one/1 two/2 or three/3 PACE', 'Distance=3', 0),
  ('HOW_FAR', '[exactly] [by] NUM PACE', 'Distance=$NUM Exact=1', 1),
  ('HOW_FAR',
   'any (number [VACANT] PACE | distance) | as (far | many PACE) as WHO like/want/wish/please/choose
    | one or more PACE', 'AnyDistance=1', 0),
  ('NEIGHBOURING', 'adjacent/neighbouring/neighboring/adjoining/touching/next/nearby', NULL, 0),
  ('IF_VACANT',
   '[but] [only] (if/provided/when | as long as) [target/destination] [SQUARE_NOUN] [AHEAD | in front] VACANT
    | [which/that] VACANT', NULL, 0),
  ('STEP_TARGET', '[only] (to/into/onto/on) ([VACANT] SQUARE_NOUN | gap | VACANT one) [only] | IF_VACANT', NULL, 0),
  ('STEP_TARGET',
   '(to/into/onto) [one] [VACANT] (NEIGHBOURING [VACANT] (SQUARE_NOUN | one) | SQUARE_NOUN (next/adjacent to |
      beside) | neighbour/neighbor)', 'Distance=1', 0),
  ('STEP_TARGET',
   '(to/into/onto) [VACANT] STEP_WAYS NEIGHBOURING [VACANT] SQUARE_NOUN
    | (to/into/onto) [VACANT] SQUARE_NOUN STEP_WAYS NEIGHBOURING [to]
    | (to/into/onto) [VACANT] STEP_WAYS neighbour/neighbor', 'Distance=1 Directions=$STEP_WAYS', 0),
  ('STEP_TARGET',
   '(to/into/onto) [one] (eight/8 [NEIGHBOURING | surrounding] | [VACANT] surrounding) [VACANT] (SQUARE_NOUN |
      neighbour/neighbor) [around]', 'Distance=1 Directions=orthogonal,diagonal', 0),
  ('STEP_TARGET',
   '(to/into/onto) [one] (four/4 NEIGHBOURING [VACANT] SQUARE_NOUN | [VACANT] SQUARE_NOUN [that] share edge/side
      [with])', 'Distance=1 Directions=orthogonal', 0),
  ('STEP_TARGET', '(to/into/onto) [VACANT] SQUARE_NOUN in front', 'Distance=1 Directions=forward', 0),
  ('AS_CHESSMAN', 'king', 'Distance=1 Directions=orthogonal,diagonal', 0),
  ('AS_CHESSMAN', 'queen', 'AnyDistance=1 Directions=orthogonal,diagonal', 0),
  ('AS_CHESSMAN', 'rook', 'AnyDistance=1 Directions=orthogonal', 0),
  ('AS_CHESSMAN', 'bishop', 'AnyDistance=1 Directions=diagonal', 0),
  ('AS_CHESSMAN', 'knight', 'Directions=knight', 0),
  ('GAIT',
   '(like/as | same [way] as | way) [chess] AS_CHESSMAN [move] [in chess] | [by/with] [chess] AS_CHESSMAN move/style',
   NULL, 0),
  ('GAIT', 'in l shape', 'Directions=knight', 0),
  ('GAIT', 'HOW_FAR', NULL, 0),
  ('GAIT', 'STEP_WAYS', 'Directions=$STEP_WAYS', 0),
  ('GAIT', 'SLANT_TOO', 'Directions=orthogonal,diagonal', 1),
  ('GAIT', 'NO_SLANT', 'Directions~orthogonal', 1),
  ('MOVE_ASIDE',
   'at a time | EACH_TURN | a turn | IN_TURN | in [straight] line | (as | like) in chess
    | (without/no/not/never) jump/hop/leap [over (MEN | anything | other MEN | others)]
    | (through/over/along/across) VACANT SQUARE_NOUN', '(drop $MEN)', 1),

  -- Steps
  ('STEP_VERB',
   'move/slide/step/go/goes/advance/shift/push/walk/travel/march/nudge/glide/scoot/sail/swim/crawl/creep/drive/ride/
      run/waddle/scuttle/trot/skate/ski/shuffle', NULL, 0),
  ('STEP_VERB', '@ON_GRID fly', NULL, 2),
  ('STEP_DETAIL', 'GAIT | STEP_TARGET | MOVE_ASIDE', NULL, 0),
  ('STEP_DETAIL',
   '[to/onto/into] (VACANT SQUARE_NOUN | VACANT one) or (onto/on) (ENEMY | SQUARE_NOUN with ENEMY) [[and/to]
      TAKES_IT]
    | [and] =capturing/=taking/=eating/=removing (ENEMY | anything/whatever | MEN) [[(on/in) SQUARE_NOUN] [WHO | it]
      (land | STEP_VERB) on/to/onto | [if one] there]', 'Captures=1 (drop $MEN)', 0),
  ('STEP_DETAIL',
   '[but/and] (never/not/no) [STEP_VERB] BARRED_WAYS', '(without (StepPiece Directions=$BARRED_WAYS))', 2),
  ('STEP_DETAIL', 'around/about [BOARD_NOUN]', NULL, 1),
  ('BARRED_WAY', 'BEHIND', 'backward backward_diagonal', 0),
  ('BARRED_WAY', '(=straight/=directly) BEHIND', 'backward', 0),
  ('BARRED_WAY', 'HEADING_WAY', NULL, 1),
  ('BARRED_WAYS', 'BARRED_WAY ([or/nor/and] BARRED_WAY)*', NULL, 0),
  ('STEP_DETAILS', 'MOVE_ASIDE* (GAIT | STEP_TARGET) STEP_DETAIL*', NULL, 0),
  ('MOVER_OF_MEN',
   '[EACH_TURN] [each/every/all/both] [WHOSE] MEN [all/each/both] [only] | [EACH_TURN] WHOSE [only] | they/it [only]',
   NULL, 0),
  ('MOVER_OF_MEN', 'it/they', 'Piece=(earlier Move Piece)', 0),
  ('STEPPING', 'STEP_VERB [ONE_MAN] STEP_DETAILS', '(StepPiece $ONE_MAN $STEP_DETAILS)', 1),
  ('STEPPING',
   '(pick/choose/take/select/lift) [up] ONE_MAN and STEP_VERB [it] STEP_DETAILS',
   '(StepPiece $ONE_MAN $STEP_DETAILS)', 0),
  ('STEPPING',
   '(STEP_VERB | relocate/transfer/jump/fly/teleport) [ONE_MAN] ANYWHERE MOVE_ASIDE*
    | (pick/lift/take) [up] ONE_MAN [up] and (STEP_VERB | PUT) [it] [down] ANYWHERE',
   '(StepPiece Directions=anywhere $ONE_MAN)', 0),
  ('STEPPING', 'advance [ONE_MAN] STEP_DETAILS', '(StepPiece Directions~forward $ONE_MAN $STEP_DETAILS)', 0),
  ('STEPPING',
   'advance [ONE_MAN] [HOW_FAR] straight or diagonal STEP_DETAIL*',
   '(StepPiece Directions=forward,forward_diagonal $ONE_MAN $HOW_FAR $STEP_DETAIL)', 0),
  ('STEPPING', 'move/slide ONE_MAN', '(StepPiece $ONE_MAN)', 16),
  ('STEPPING', '(jump/hop/leap) [ONE_MAN] over [one] [NEIGHBOURING] (MEN | other/another MEN) JUMP_DETAIL* NO_CAPTURE',
   '(StepPiece Jump=1 $JUMP_DETAIL) (drop $MEN)', 0),
  ('STEPPING',
   '(select/tap/click) [on] ONE_MAN [and] (tap/click/select) [on] SQUARE_NOUN WHO want to move it to',
   '(StepPiece $ONE_MAN)', 0),
  ('ANYWHERE',
   '(to/into/onto/on/in) any [other] [VACANT] SQUARE_NOUN [anywhere] [on BOARD_NOUN] [AS_YOU_LIKE]
    | anywhere [else] [VACANT] [on BOARD_NOUN] [AS_YOU_LIKE]', NULL, 0),
  ('MOVES',
   '[EACH_TURN] one MEN advance [HOW_FAR] straight or diagonal STEP_DETAIL*',
   '(StepPiece Directions=forward,forward_diagonal $MEN $HOW_FAR $STEP_DETAIL)', 0),
  ('MOVES', '[ACTOR | MOVER_OF_MEN] [only] ACTIONS_ON_GRID', NULL, 0),
  ('MOVES',
   '(=move/=moves/=movement/=turn) [: | consist] [ONE_MAN STEP_VERB] STEP_DETAILS',
   '(StepPiece $ONE_MAN $STEP_DETAILS)', 0),
  ('MOVES',
   'MOVER_OF_MEN STEP_VERB and/or CAPTURE_VERB [both] STEP_DETAILS',
   '(StepPiece Captures=1 $MOVER_OF_MEN $STEP_DETAILS)', 0),
  ('MOVES', '[ACTOR | MOVER_OF_MEN] (instead | [also] alternatively) ACTIONS_ON_GRID', NULL, 0),
  ('MOVES', '[EACH_TURN] one MEN STEP_VERB STEP_DETAILS', '(StepPiece $MEN $STEP_DETAILS)', 3),
  ('MOVES',
   '([MOVER_OF_MEN] STEP_VERB [and CAPTURE_VERB] (like/as) [chess] pawn [in chess] | pawn STEP_VERB and CAPTURE_VERB
      (as/like) in chess) NO_DOUBLE_STEP',
   '(StepPiece Directions=forward Distance=1) (CapturePiece Directions=forward_diagonal) (drop $MOVER_OF_MEN)', 0),
  ('MOVES', 'instead MOVER_OF_MEN ACTIONS_ON_GRID', NULL, 0),
  ('NO_CAPTURE', '(without/no/not/never) (capture/take/remove) [it | ENEMY | anything]', NULL, 0),
  ('ACTION_ON_GRID', 'STEPPING | CAPTURING', NULL, 0),
  ('ACTIONS_ON_GRID', 'ACTION_ON_GRID ((or/and/but) [else] [it/they | WHO] [only] ACTION_ON_GRID)*', NULL, 0),
  -- "Move your piece forward" is about a race, unless pieces are known to stand on a grid.
  ('HAS_TRACK',
   '=track/=racetrack/=ladder/=ladders/=path/=trail | finish line',
   '(DirectedPath) (MovePiecesFixedDistance Distance=roll)', 0),
  ('ON_GRID', 'CHESSMAN =captures | orthogonal', '(StartingPieces) (PlacePiece) (StepPiece) (CapturePiece)', 0),
  -- There "you cannot pass" is not about the end of a track.
  ('GRID_PLAY', '@!ROLLS_TO_MOVE polyomino', '(Line) (FlipEnclosed) (PlaceShape) (Occupies)', 0),
  ('CLAUSE', '@ON_GRID MOVES', NULL, 1),
  ('CLAUSE', '@!ROLLS_TO_MOVE MOVES', NULL, 9),
  ('CLAUSE',
   '[MOVER_OF_MEN | WHO] (not/never/no) STEP_VERB [ONE_MAN] BARRED_WAYS | no BARRED_WAYS =moves/=steps/=movement/=moving
    | BARRED_WAYS =moves/=steps/=movement (not allowed/permitted | forbidden/illegal)',
   '(without (StepPiece Directions=$BARRED_WAYS $MOVER_OF_MEN $ONE_MAN))', 0),
  ('CLAUSE', '[ACTOR] [only] STEP_VERB [only/exactly] one MEN (EACH_TURN | a turn | at a time)', '(StepPiece $MEN)', 0),
  ('IDLE_CLAUSE',
   '@!ROLLS_TO_MOVE (MOVER_OF_MEN | WHO) (not/never) (jump/hop/leap) [over (MEN | other MEN | others/anything | each
      other)]
    | no jumping/jumps
    | (MOVER_OF_MEN | WHO) (not/never) (STEP_VERB | land) (onto/on/into/to) (occupied SQUARE_NOUN | own MEN)
    | (target/destination) [SQUARE_NOUN] VACANT', '(drop $MOVER_OF_MEN $MEN)', 0),
  ('CLAUSE', 'STEP_DETAILS to move STEP_DETAIL*', '(StepPiece $STEP_DETAILS $STEP_DETAIL)', 0),
  ('IDLE_CLAUSE',
   '@ON_GRID (forward/forwards) [mean | is] [always] (AHEAD | away from (you | own side/edge/end))
    | (MOVER_OF_MEN | WHO) (not/never) (STEP_VERB | land) (onto/on/into/to) (friendly MEN | SQUARE_NOUN
      (occupied/held) by (friend | own MEN | friendly MEN))
    | (that/this) include having no MEN left', '(drop $MOVER_OF_MEN $MEN)', 0),
  -- A side faces away from where it starts.
  ('CLAUSE',
   '@ON_GRID SEAT FACING [and/while] SEAT2 (FACING | FACING_WAY) | SEAT (face/head) FACING_WAY
    | forward [is] FACING_WAY for (SEAT | MEN) and FACING_WAY for (SEAT2 | MEN2)',
   '(drop $SEAT $SEAT2 $MEN $MEN2)', 0),
  ('FACING', '(STEP_VERB | head/face/play) FACING_WAY', NULL, 0),
  ('FACING_WAY',
   '(up/down/upward/downward/upwards/downwards) [BOARD_NOUN | page/screen] | [toward/towards] ROW_NOUN NUM', '', 0),
  ('IDLE_CLAUSE', '@ON_GRID (it | MEN) [MANAGES] (land/end/stop/finish) on VACANT SQUARE_NOUN', '(drop $MEN)', 0),

  -- Captures
  ('CAPTURE_VERB', 'capture/take/eat/kill/=attack/=attacks/=attacking/=attacked | knock out/off', NULL, 0),
  ('TAKES_IT',
   '(CAPTURE_VERB | remove) [it/them | that MEN] [(off/from) (BOARD_NOUN | play)] | take it/them off [BOARD_NOUN]
    | [it | that MEN | ENEMY] (=captured/=taken/=removed/=eaten) [off] [and =removed] [[from] (BOARD_NOUN | play/=game)]
    | [it | that MEN] (leave | come off) [BOARD_NOUN]', '(drop $MEN)', 0),
  ('TAKES_IT', '[it] =captured and (leave | come off) [BOARD_NOUN]', NULL, 0),
  ('TAKES_IT',
   '[it | that MEN | MEN so taken | captive] [being] (=captured/=removed) and (out of =game | (go/goes) back in box)
    | (MEN so taken | captive) being =removed [from BOARD_NOUN] [and captor stand in place]
    | remove that MEN from =game', '(drop $MEN)', 0),
  ('TAKES_IT', '(remove/take) ENEMY ((from/off) (BOARD_NOUN | =game/play))', NULL, 0),
  ('ONTO_ENEMY',
   '(on/onto/into/to) [top] ([NEIGHBOURING] ENEMY [SQUARE_NOUN] | it/them/one | SQUARE_NOUN (with | occupied/held by
      | hold/contain) ENEMY)', NULL, 0),
  ('ONTO_ENEMY', '(into/onto/to) OPPONENT (place/square/space)', NULL, 0),
  ('CAPTURE_WAYS', '[only] diagonal [only]',
   '(case (earlier StepPiece Directions) none diagonal orthogonal diagonal diagonal diagonal
      orthogonal,diagonal diagonal forward,forward_diagonal forward_diagonal forward_diagonal forward_diagonal
      (either forward_diagonal diagonal))', 0),
  ('CAPTURE_DETAIL', 'CAPTURE_WAYS', 'Directions=$CAPTURE_WAYS', 0),
  ('CAPTURE_DETAIL',
   'GAIT | MOVE_ASIDE | ONTO_ENEMY | [and/to/thereby] TAKES_IT | away | [but] only
    | in (any/all) [NUM] (those/these) direction [too] | too | by (STEP_VERB | land)
    | (by/and) (replacing/displacing) [it/them] | by replacement/displacement | [and] take [its/their] place
    | [in] same way/direction [[as] [WHO | it] move] | as [WHO | it] move', NULL, 1),
  ('CAPTURE_DETAIL', 'in (any/every/same/all) direction/way [that/as] (WHO | it) move [in]', NULL, 0),
  ('CAPTURE_DETAIL', '[of] it | [by] STEP_VERB (onto/into/to) (its/their) SQUARE_NOUN', NULL, 2),
  ('CAPTURE_DETAIL',
   '(standing/lying/sitting) GAIT+ [of it] | on SQUARE_NOUN STEP_WAYS [of it]
    | [by] (taking/take | (moving/move) into) (its/their) (place/square/space)', 'Directions=$STEP_WAYS', 1),
  ('CAPTURE_DETAIL',
   'by (STEP_VERB | land) (onto/into/on/to) it | [which] CAPTURE_VERB that MEN and take its place', '(drop $MEN)', 1),
  ('CAPTURE_DETAIL', 'in SQUARE_NOUN STEP_WAYS [of it]', 'Directions=$STEP_WAYS', 1),
  ('CAPTURE_DETAIL', 'taking (place ENEMY | ENEMY ''s place) | differently', NULL, 1),
  ('CAPTURE_DETAIL', '(like/as) [chess] pawn [in chess]', 'Directions~forward_diagonal', 1),
  ('CAPTURE_DETAIL', '[and/but] (never/not) straight [AHEAD]', '(without (CapturePiece Directions=forward))', 1),
  ('CAPTURING',
   '=capture/=captures/=capturing/=eat/=eats/=kill/=kills/=attack/=attacks [ENEMY | MEN] CAPTURE_DETAIL*
    | CAPTURE_VERB ([NEIGHBOURING] ENEMY CAPTURE_DETAIL* | CAPTURE_DETAIL+)',
   '(CapturePiece $CAPTURE_DETAIL) (drop $MEN)', 1),
  ('CAPTURING',
   '[STEP_VERB | land | (pick/choose/take/select/lift) [up] ONE_MAN and STEP_VERB] [ONE_MAN] CAPTURE_DETAIL*
      (ONTO_ENEMY CAPTURE_DETAIL* [and/to/thereby] TAKES_IT | to CAPTURE_VERB [ENEMY])',
   '(CapturePiece $CAPTURE_DETAIL $ONE_MAN)', 0),
  ('CAPTURING',
   'CAPTURE_VERB [ENEMY] by (jump/hop/leap) JUMP_DETAIL* [over] [[NEIGHBOURING] ENEMY | it/them/one] JUMP_DETAIL*
    | (jump/hop/leap) JUMP_DETAIL* over [NEIGHBOURING] ENEMY JUMP_DETAIL* [and/to] TAKES_IT JUMP_DETAIL*',
   '(CapturePiece Jump=1 $JUMP_DETAIL)', 0),
  ('CAPTURING',
   'STEP_VERB CAPTURE_DETAIL+ if SQUARE_NOUN (hold/contain) ENEMY [which] TAKES_IT',
   '(CapturePiece $CAPTURE_DETAIL)', 0),
  ('JUMP_DETAIL',
   'STEP_WAYS', 'Directions=$STEP_WAYS', 0),
  ('JUMP_DETAIL',
   '(to/into/onto | [and] land on/in) VACANT SQUARE_NOUN [beyond/behind | on other/far side] [it]
    | [and/to/thereby] TAKES_IT | (like/as) in checkers/draughts | [only] (one/single) jump [only] [EACH_TURN]
    | no (multiple/multi/double/chain/chained) jump', NULL, 0),
  ('CLAUSE',
   'to CAPTURE_VERB [ENEMY] [WHO | ONE_MAN] (STEP_VERB | land) [ONE_MAN] CAPTURE_DETAIL+',
   '(CapturePiece $CAPTURE_DETAIL)', 0),
  ('CLAUSE',
   'IF (WHO | MEN) (land | STEP_VERB) ONTO_ENEMY [WHO] TAKES_IT', '(CapturePiece $MEN)', 0),
  ('CLAUSE',
   '=captures/=capturing [made/done/happen/work] [only] CAPTURE_DETAIL+', '(CapturePiece $CAPTURE_DETAIL)', 0),
  ('CLAUSE',
   '=captures/=capturing/=capture/=taking (compulsory/mandatory/forced/obligatory/required)
    | (compulsory/mandatory/forced) =captures/=capturing/=capture
    | WHO (must | have/has to) CAPTURE_VERB (if/when/whenever) (WHO can | possible/able)
    | IF WHO can CAPTURE_VERB WHO (must | have/has to)',
   '(CapturePiece Forced=1 Jump=(earlier CapturePiece Jump))', 0),
  ('CLAUSE',
   '=captures/=capturing/=capture/=taking (optional | not/never compulsory/mandatory/forced/obligatory/required)
    | no (compulsory/mandatory/forced) =captures/=capturing/=capture
    | WHO not/never (have/need/forced/required) to CAPTURE_VERB',
   '(CapturePiece Forced=0 Jump=(earlier CapturePiece Jump))', 0),
  ('CLAUSE',
   '[MOVER_OF_MEN | WHO] (not/never/no) CAPTURE_VERB [by STEP_VERB] STEP_WAYS
    | STEP_WAYS =moves (not/never) CAPTURE_VERB', '(without (CapturePiece Directions=$STEP_WAYS $MOVER_OF_MEN))', 0),
  ('CLAUSE',
   '@!ROLLS_TO_MOVE no =captures/=capturing/=capture/=taking [at all] | (nothing | NOBODY | no MEN) [get] =captured
    | [MEN | WHO] (not/never) =capture/=captured', '(without (CapturePiece)) (drop $MEN)', 0),
  ('IDLE_CLAUSE', 'nothing [special] happen (at/on | IF MEN reach) GOAL_SQUARES', '(drop $GOAL_SQUARES $MEN)', 0),
  ('IDLE_CLAUSE',
   '@!ROLLS_TO_MOVE =captured/=taken MEN (=removed | leave | come/taken/go off | out | gone) [[from] (BOARD_NOUN |
      play)] [for good]
    | no (en passant | promotion/=castling/=kings/check/checkmate | (double/two) [SQUARE_NOUN]
      [first/initial/opening] step/move) ([or/and] [no] (en passant | promotion/=castling))*', '(drop $MEN)', 0),
  ('CLAUSE', 'IF ENEMY (on/in (that/target/destination) SQUARE_NOUN | there) [WHO] TAKES_IT', '(CapturePiece)', 0),
  ('CLAUSE',
   'IF (it | WHO | MEN | SQUARE_NOUN) ((STEP_VERB | land) (on/onto/upon) | hold/contain) ENEMY [that] TAKES_IT
    | IF ENEMY stand (on/upon) that SQUARE_NOUN [he] TAKES_IT [and TAKES_IT]', '(CapturePiece) (drop $MEN)', 0),
  ('CLAUSE',
   '(every/each) move (must | has to) =capture [(MEN | WHO) (never/not) STEP_VERB (to/onto/into) VACANT SQUARE_NOUN]',
   '(case (latest StepPiece) none (drop $MEN) (refuse "a move that captures nothing was given before"))', 0),
  ('CLAUSE',
   'WHO (never/not) (obliged/compelled) to CAPTURE_VERB',
   '(CapturePiece Forced=0 Jump=(earlier CapturePiece Jump))', 0),

  ('IDLE_CLAUSE',
   '@ON_GRID [WHO] not pass otherwise | (forward/forwards) mean away from (own/your) (starting/home/back) SIDE_NOUN',
   '', 0),
  ('CLAUSE',
   '[target/destination] [SQUARE_NOUN] [must] VACANT or (hold/contain) ENEMY [ENEMY there TAKES_IT]',
   '(CapturePiece)', 0),
  ('CLAUSE',
   '@ON_GRID diagonal =moves without =capture (not allowed | forbidden)',
   '(without (StepPiece Directions=diagonal,forward_diagonal,backward_diagonal))', 0),
  ('CLAUSE', '@!ROLLS_TO_MOVE NOBODY CAPTURE_VERB anything', '(without (CapturePiece))', 0),
  ('CLAUSE',
   '@ON_GRID moving to VACANT SQUARE_NOUN (not allowed | forbidden/illegal)',
   '(case (latest StepPiece) none (all) (refuse "a move that captures nothing was given before"))', 0),
  ('CLAUSE', 'no obligation to CAPTURE_VERB', '(CapturePiece Forced=0 Jump=(earlier CapturePiece Jump))', 0),
  ('CLAUSE',
   '(must WHO | WHO (must | have/has to)) =capture', '(CapturePiece Forced=1 Jump=(earlier CapturePiece Jump))', 0),
  ('IDLE_CLAUSE',
   '@ON_GRID MEN [that] ARRIVES GOAL_SQUARES stay there | reaching it not win
    | one MEN only moved (EACH_TURN | at a turn) | or make =capture instead
    | (IF WHO can | if not) WHO must (play/move)', '(drop $MEN $ARRIVES $GOAL_SQUARES)', 0),
  ('CLAUSE', '@ON_GRID or [else] (MOVER_OF_MEN | WHO) CAPTURING | or CAPTURING', NULL, 0),
  ('CLAUSE',
   '@ON_GRID (nothing | no MEN) STEP_VERB BARRED_WAYS',
   '(without (StepPiece Directions=$BARRED_WAYS)) (drop $MEN)', 0),
  ('CLAUSE',
   '@ON_GRID (MOVER_OF_MEN | WHO) (never/not) STEP_VERB (to/onto/into) VACANT SQUARE_NOUN and (never/not) (STEP_VERB
      | CAPTURE_VERB) BARRED_WAYS',
   '(case (latest StepPiece) none (without (CapturePiece Directions=$BARRED_WAYS)) (refuse
      "a move that captures nothing was given before")) (drop $MOVER_OF_MEN)', 0),
  ('CLAUSE',
   '(MOVER_OF_MEN | WHO) (never/not) STEP_VERB (to/onto/into) VACANT SQUARE_NOUN',
   '(case (latest StepPiece) none (drop $MOVER_OF_MEN) (refuse "a move that captures nothing was given before"))',
      0),
  ('IDLE_CLAUSE',
   '@ON_GRID [that] (so/true/hold/apply) even if all MEN =captured
    | (reach | get to) [other SQUARE_NOUN] GOAL_SQUARES (nothing [special] | not win [you anything])',
   '(drop $MEN $GOAL_SQUARES)', 0),
  ('CLAUSE',
   '@ON_GRID [EACH_TURN] [WHO] [MANAGES] STEP_VERB ONE_MAN in one (these/following | NUM) ways [:] STEP_DETAILS [or]',
   '(StepPiece $ONE_MAN $STEP_DETAILS)', 0),
  ('CLAUSE',
   '@ON_GRID [EACH_TURN] [WHO] [MANAGES] STEP_VERB ONE_MAN in one (these/following | NUM) ways [:] CAPTURE_DETAIL*
      ONTO_ENEMY [TAKES_IT] [or]', '(CapturePiece $CAPTURE_DETAIL)', 0),
  ('CLAUSE', 'IF ENEMY GAIT+ [ONE_MAN | you] WHO CAPTURE_VERB it/them', '(CapturePiece $GAIT) (drop $ONE_MAN)', 0),
  ('CLAUSE',
   '[only] diagonal =moves/=steps [only] CAPTURE_VERB [[but/and] (straight/forward) (=ones/=moves) (not/never)
      [CAPTURE_VERB]]',
   '(CapturePiece Directions=(case (earlier StepPiece Directions) forward,forward_diagonal forward_diagonal
      orthogonal,diagonal diagonal (refuse "no diagonal move has been described")))', 0),
  ('CLAUSE', 'GAIT+ to CAPTURE_VERB', '(CapturePiece $GAIT)', 0),
  ('CLAUSE',
   '[target/destination] SQUARE_NOUN [must] VACANT or (hold/contain/occupied [by]) ENEMY [which] TAKES_IT',
   '(CapturePiece)', 0),
  ('CLAUSE',
   'WHO (never/not) (have/need) to CAPTURE_VERB if WHO another move',
   '(CapturePiece Forced=0 Jump=(earlier CapturePiece Jump))', 0),
  ('CLAUSE', 'no (=capturing or/and =jumping | =jumping or/and =capturing)', '(without (CapturePiece))', 0),

  -- Placing first, and moving later
  ('DOWN', '=placed/down/out/=played/=used [up] | on BOARD_NOUN | in play', NULL, 0),
  ('ALL_DOWN',
   '[[in] ((second/moving/movement) phase/stage | phase/stage two/2)] (once/after/when | as soon as) ([all] [NUM]
      ([PERSON] MEN | they/them/those) [all] DOWN | all [NUM] DOWN | [both] (WHO | both) [all]
      (=placed/=put/=played/=used [down/up] | (run/ran) out | out | no/none) [all] [NUM] [MEN | them [all] | yours]
      [left [to place | in hand]] [DOWN])
    | after (placing | placement) [phase | [all] [NUM] [MEN | them]]', '(AllPlaced) (drop $MEN)', 1),
  ('ALL_DOWN',
   'after that | from then on | thereafter/afterwards
    | [in] ((second/moving/movement) phase/stage | phase/stage two/2)', '(AllPlaced)', 0),
  ('ALL_DOWN', 'with (no MEN | none) left [in hand | to place]', '(AllPlaced) (drop $MEN)', 0),
  ('ALL_DOWN', '[then] (sliding/moving/movement) phase/stage', '(AllPlaced)', 0),
  ('ALL_DOWN',
   '(once/after/when) (you | a PERSON) =placed NUM MEN', '(AllPlaced) (fact (GamePiece Count=$NUM)) (drop $MEN)', 0),
  ('CLAUSE', 'ALL_DOWN [instead of placing] [ACTOR] [instead] STEP_VERB [ONE_MAN] STEP_DETAILS [instead]',
   '(StepPiece $ALL_DOWN $ONE_MAN $STEP_DETAILS)', 0),
  ('CLAUSE',
   'ALL_DOWN [ACTOR] (STEP_VERB | relocate) [ONE_MAN] ANYWHERE MOVE_ASIDE*
    | ALL_DOWN [ACTOR] (pick/lift/take) [up] ONE_MAN [up] and (STEP_VERB | PUT) [it] ANYWHERE',
   '(StepPiece Directions=anywhere $ALL_DOWN $ONE_MAN)', 0),
  ('CLAUSE', 'ALL_DOWN [ACTOR] STEP_VERB [ONE_MAN] [around] [instead]', '(StepPiece $ALL_DOWN $ONE_MAN)', 4),
  ('CLAUSE', 'then [WHO] (TAKE_TURNS | EACH_TURN [WHO]) STEP_VERB [ONE_MAN] STEP_DETAILS',
   '(StepPiece (case (latest Move) PlacePiece (AllPlaced)) $ONE_MAN $STEP_DETAILS)', 0),
  ('CLAUSE',
   '[ACTOR] PLACING [EACH_TURN | IN_TURN | a turn] UNTIL_PLACED [and] [after that] [ACTOR] STEP_VERB [ONE_MAN]
      STEP_DETAILS', '(PlacePiece $PLACING) (StepPiece (AllPlaced) $ONE_MAN $STEP_DETAILS)', 0),
  ('CLAUSE',
   '[ACTOR] PLACING or [else] [WHO] STEPPING | [ACTOR] STEPPING or [else] [WHO] PLACING',
   '(MoveOptions Either=1)', 0),
  ('CLAUSE',
   'ALL_DOWN ([WHO] (start/begin/switch) [to] STEP_VERB [ONE_MAN] [around] [instead] |
      (moving/movement/second/sliding) phase (start/begin))', '(StepPiece $ALL_DOWN $ONE_MAN)', 0),
  ('CLAUSE', 'then [WHO] STEP_VERB them [around] STEP_DETAILS',
   '(StepPiece (case (latest Move) PlacePiece (AllPlaced)) $STEP_DETAILS)', 0),
  ('CLAUSE', '[and] ALL_DOWN [WHO] STEP_VERB ONE_MAN STEP_DETAILS', '(StepPiece $ALL_DOWN $ONE_MAN $STEP_DETAILS)', 0),

  -- Passing
  ('STUCK',
   '(not/unable) [to] [make] [legal/valid] (move/play/go/place) [PIECE | anywhere]
    | [stuck with] (no | without) [such] [legal/valid/possible] (move/play/placement/=place/spot) [left/available |
      to make]
    | stuck | no possibility/way to [make] move', NULL, 0),
  ('PASSES', 'pass [TURN_NOUN] | (skip/miss/lose/forfeit) TURN_NOUN | [TURN_NOUN] =skipped', NULL, 0),
  ('CLAUSE',
   '((IF WHO | WHOEVER) STUCK [EACH_TURN] [WHO] [MANAGES] PASSES | [WHO] [MANAGES] [only] PASSES [only] (IF | unless)
      WHO STUCK | PASSES IF (STUCK | unable) | IF STUCK [EACH_TURN] [WHO] [MANAGES] PASSES
    | (IF WHO not | if not | FAILING_THAT) [WHO] PASSES) [and OPPONENT (go/goes/move/play) [again]]', '(TurnOrder)', 0),
  ('FAILING_THAT',
   'otherwise',
   '(case (latest Move MovePiecesFixedDistance ExtraTurn) ExtraTurn (refuse "it may be about any other throw"))', 0),
  ('CLAUSE',
   '@!ROLLS_TO_MOVE WHO (not/never) PASSES (IF | while) ([WHO] [legal/valid/possible] move [available/possible] | WHO
      can move)', '(without (Pass))', 0),
  ('CLAUSE',
   '@!ROLLS_TO_MOVE WHO (may/can | allowed to) pass [TURN_NOUN] [instead | IF WHO want/like/wish]
    | passing allowed/permitted/ok/fine', '(Pass)', 0),
  ('NO_DOUBLE_STEP',
   '[but] [with] (no/without) [initial/opening/first] (double | two SQUARE_NOUN) [initial/opening/first]
      (step/move/jump/advance/push) [or (en passant | promotion)]
    | [only] (one/1) SQUARE_NOUN (at a time | only) | only (one/1) SQUARE_NOUN', NULL, 0),
  ('CLAUSE',
   'or else pass | or pass',
   '(case (earlier PlacePiece MustEnclose) 1 (TurnOrder) (refuse "it does not say when a player may pass"))', 0),
  ('FEAT', 'nowhere left to (play/go/move/place) [EACH_TURN]', '(CannotMove)', 0),

  -- Short answers
  ('ANSWER_DIRECTIONS', 'GAIT+', NULL, 0),
  ('ANSWER_CAPTURE', 'CAPTURE_DETAIL+', NULL, 0),
  ('ANSWER_PIECE_KIND', 'KIND', NULL, 0),
  ('ANSWER_REGION', 'SQUARE_LIST', NULL, 0),
  ('ANSWER_EITHER',
   'YES | [free] choice | [WHO] choose | either | any turn | former', '(fact (MoveOptions Either=1))', 0),
  ('ANSWER_EITHER', 'NO | [only] ALL_DOWN | latter', '(fact (MoveOptions Either=0)) (drop $ALL_DOWN)', 0),
  ('CLAUSE', '[or] pass if WHO not', '(TurnOrder)', 0),
  ('IDLE_CLAUSE', '@ON_GRID (=captured/=taken) MEN =removed from =game', '(drop $MEN)', 0),
  ('CLAUSE', '@ON_GRID [EACH_TURN] WHO move or =capture with one MEN', '(drop $MEN)', 0),
  ('CLAUSE',
   '@ON_GRID MEN1 FACING [and/while] MEN2 (FACING | FACING_WAY)',
   '(case (earlier StepPiece Directions) forward,forward_diagonal (drop $MEN1 $MEN2) forward (drop $MEN1 $MEN2)
      (refuse "it may be about moves or about which way is forward"))', 0),
  ('IDLE_CLAUSE',
   '@ON_GRID nothing (gained/won) by (reach | get to) GOAL_SQUARES | otherwise (moving/move) (mandatory/compulsory)',
   '(drop $GOAL_SQUARES)', 0);
