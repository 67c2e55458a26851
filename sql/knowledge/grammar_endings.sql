-- The semantic grammar: how a game ends. A FEAT is something that a player achieves.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('WINS',
   '(win/won/triumph/prevail | [declared/crowned] winner/victor/champion/victorious |
      take/claim/score/earn/get (=game/victory/win/prize/it/match/round)) [race/round/match] [ANY_TIME] [for
      (PERSON | you/them | both [PERSON | them] | everyone)]',
   'Result=win', 0),
  ('LOSES',
   '(lose/lost/forfeit | [declared] loser | loss/defeat/beaten) [race/round/match] [ANY_TIME]',
   'Result=lose', 0),
  ('LOSES',
   'fatal/deadly
    | loss for (whoever/who (made/make/did/does) [it] | that/stuck/blocked PERSON | PERSON who made/make it)',
   'Result=lose', 0),
  -- With more players, the others would play on.
  ('LOSES', 'out | eliminated | knocked out',
   '(case (earlier Players MinNumPlayers) 2 Result=lose (refuse "it does not say whether the others play on"))', 4),
  ('ANY_TIME',
   'AT_ONCE | at any point/time/stage/moment | anytime | (in/during) (either/any/both) phase/stage | mid turn
    | [even] (during (placing/placement) [phase] | while placing)
    | even (mid turn | in middle TURN_NOUN | on/with first PIECE_NOUN)', '', 0),
  ('ANY_TIME', 'as soon as [it] made/formed/completed/happen/appear | whenever [it] happen', NULL, 0),
  ('TAIL', 'ANY_TIME', NULL, 22),
  ('RESULT', 'WINS | LOSES', NULL, 0),
  ('RESULT', '(end/over/stop | UNKNOWN) and (WINS | LOSES)', NULL, 1),
  ('VERDICT', '[WHO] RESULT', NULL, 0),
  ('VERDICT',
   'OPPONENT (win/won | winner) | (hand/give) (win/victory | =game) to OPPONENT
    | (hand/give) OPPONENT (win/victory | =game)', 'Result=lose', 0),
  ('VERDICT', '[WHO] LOSES [and/so] OPPONENT (win/won | winner)', NULL, 0),
  ('DEED',
   '[WHO] [MANAGES] [first [CONTENDER] [to]] FEAT ((, [IF | by] [WHO] FEAT)* or [else] [IF | by] [WHO] FEAT | and (IF
      | by) [WHO] FEAT)*', NULL, 0),
  ('DEED', '=having FEAT', NULL, 0),
  ('AIM',
   'aim/object/objective/goal/idea/point/purpose/task/target/mission
    | to win | how to win | winning | win/victory [condition] :/=
    | (win/victory) (= | go/goes to) | who win ? | how WHO win ? | winner
    | WHO (try/aim/race/compete/want/attempt/seek/strive) to | another way to win', NULL, 0),

  ('CLAUSE', '(WHOEVER | [any] PERSON with | anyone/anybody) DEED [AT_ONCE] RESULT', '(EndRule $DEED $RESULT)', 0),
  ('CLAUSE',
   '[IF] DEED [AT_ONCE] [and | to | mean/give/make/= | count as] VERDICT',
   '(EndRule $DEED $VERDICT)', 1),
  ('CLAUSE',
   'VERDICT (IF | by/with/on/upon/for | by being | by whoever | by WHOEVER | [is] WHOEVER | go/goes to
      WHOEVER) DEED',
   '(EndRule $DEED $VERDICT)', 0),
  ('CLAUSE', 'AIM [each PERSON] [to] [WHO] [MANAGES | need] [WHOEVER] DEED', '(EndRule Result~win $DEED)', 2),
  ('CLAUSE', '(try [to] | [WHO] be first [CONTENDER] to | race to) DEED', '(EndRule Result~win $DEED)', 0),
  ('CLAUSE', 'WHO (must/want | MANAGES) LINE_FEAT', '(EndRule Result~win $LINE_FEAT)', 6),
  ('CLAUSE',
   '[WHO] keep (ROLL | going/moving/playing) until DEED [JOINT] VERDICT',
   '(EndRule $DEED $VERDICT)', 0),
  ('CLAUSE', '[it | WHO] take/need/require LINE [to win]', '(EndRule Result=win $LINE)', 3),
  ('CLAUSE',
   '(avoid | do not | never) LINE_FEAT [or | because/since/as | whoever/who does | if you do | doing so]
      VERDICT',
   '(EndRule $LINE_FEAT $VERDICT)', 0),
  ('CLAUSE', 'SEAT RESULT (IF | by/with/on/upon) DEED', '(EndRule Player=$SEAT $DEED $RESULT)', 2),
  ('CLAUSE',
   '[WHO] ([AIM] (not to | [to] avoid) | try not to | not want to) LINE_FEAT',
   '(EndRule Result~lose $LINE_FEAT)', 3),
  ('CLAUSE',
   '([IF WHO] do | WHOEVER do/does/succeed/manage) [so/it/that/this] [first | before (OPPONENT | me/i)
      [does]] [and] VERDICT',
   '(EndRule $VERDICT (Line))', 6),
  -- A longer winning line is looked for before a shorter losing one anyway.
  ('IDLE_CLAUSE',
   '[IF [one/single] [move | WHO] (MAKE | do/does) both [AT_ONCE | at same time] | IF both happen/occur
      [AT_ONCE | at same time]] (win/winning [line] (take/has priority/precedence | come/count first |
      count/stand/prevail) | count as win)', '', 0),

  ('DRAW',
   '[call/declare/considered/count/end/finish/result] [in/as] draw/drawn/tie/tied/stalemate/=draws
    | NOBODY (win/won/lose/lost) | no winner/loser | cat ''s =game', NULL, 0),
  ('DRAW', '(all PLAYERS | all/both [PERSON] | everyone) draw/tie', NULL, 0),
  ('DRAWN', 'DRAW [[and] DRAW]', NULL, 0),
  ('ENDS', '[play] end/over/stop/finish [AT_ONCE]', NULL, 0),
  ('FULL',
   'BOARD [get/become] [completely/entirely/totally] full/fill [up] [completely]
    | full/filled/filling [up] BOARD | [WHO] fill [up] BOARD', NULL, 0),
  ('FULL',
   '(all/every/last [NUM] | NUM) (SQUARE_NOUN | column/rod/tube | THING) [[on/in] BOARD] [get]
      full/fill/taken/occupied/used/marked/claimed/covered/gone [up/in]', '', 1),
  ('FULL', 'all NUM =columns [get] full/fill [up]', '(fact (Grid Columns=$NUM))', 0),
  ('FULL',
   'no [more] [VACANT] (SQUARE_NOUN | room) [left/remain] [[on/in] BOARD]
    | [WHO | BOARD] run/ran out of [VACANT] (SQUARE_NOUN | room)
    | no SQUARE_NOUN [left/remain] VACANT | SQUARE_NOUN run out | nowhere left [to play/go]', NULL, 0),
  ('FULL', 'THEME =filled/=full/=fills [up]', '', 6),
  ('UNDECIDED',
   '(without | with no | and/but no | no | before) [any] [WHO | ever | SIDE_NAME] [having/making/getting] [winning/such]
      (winner/result/win/line/row/one/alignment/run/sequence | LINE | LINE_FEAT |
      do/doing/manage/achieve/succeed [so/it/that/this] | happen)
      [made/formed/completed/achieved/happen/appear]',
   '(drop $LINE $LINE_FEAT)', 0),
  ('UNDECIDED',
   '[and/with/but] NOBODY (win/won/lost/lose | LINE | LINE_FEAT | [yet]
      do/does/done/manage/succeed/achieve/has [so/it/that/this/one]) [yet]
    | first | before that/then',
   '(drop $LINE $LINE_FEAT)', 0),
  ('UNDECIDED', '(partway/midway/halfway | part way) [through] TURN_NOUN | mid turn | in middle TURN_NOUN', NULL, 0),
  ('UNDECIDED', '(without | before) [this/that] (occur/occurring/happen)', NULL, 0),
  ('UNDECIDED',
   '(with/and) (neither/no) (goal/aim/objective) (achieved/met/reached) | without either [having] done so', NULL, 0),
  ('UNDECIDED', 'before (this/that) (accomplished/achieved/done/managed) | and (neither | NOBODY) succeeded', NULL, 0),
  ('DEAD_END', 'FULL [UNDECIDED] | UNDECIDED (and/when/before | by the time) FULL', '(BoardFull)', 0),
  ('DEAD_END', 'it (full/fill) [up] [UNDECIDED]', '(BoardFull)', 2),
  ('DEAD_END',
   'NOBODY move/play [anymore | any more] | no [more] [legal] moves left/remain/possible/available',
   '(NobodyCanMove)', 0),
  ('CLAUSE',
   '[IF] DEAD_END [ENDS [and]] [mean/=] DRAWN | DRAWN (IF | on/with) DEAD_END',
   '(EndRule Result=draw $DEAD_END)', 0),
  ('CLAUSE', '(otherwise | IF UNDECIDED | failing that) DRAWN', '(EndRule Result=draw (BoardFull))', 1),
  ('CLAUSE',
   '[IF] DEAD_END [ENDS [and]] [mean/=] SEAT RESULT | SEAT RESULT (IF | on/with) DEAD_END
    | DEAD_END [count as] RESULT for SEAT', '(EndRule Player=$SEAT $RESULT $DEAD_END)', 0),
  ('CLAUSE',
   '(otherwise | IF UNDECIDED | failing that) SEAT WINS | SEAT (win/take/get) =ties/=draws
    | (=ties/=draws | a draw/tie) (go/goes to | count as win for) SEAT',
   '(case (latest Ranking) none (EndRule Player=$SEAT Result=win (BoardFull)) (Ranking TieWinner=$SEAT
      Measure=(earlier Ranking Measure))) (drop $WINS)', 0),
  ('CLAUSE', 'IF DEED [ENDS [and]] DRAWN | DRAWN IF DEED', '(EndRule Result=draw $DEED)', 2),
  ('CLAUSE', 'IF SEAT DEED VERDICT', '(EndRule Player=$SEAT $DEED $VERDICT)', 2),
  ('CLAUSE', '(ENDS IF | only way ENDS [is] IF) DEED [JOINT | ;] that PERSON RESULT', '(EndRule $DEED $RESULT)', 0),
  ('INTRO', '(no | never) =draws/=ties/=draw/=tie [:]', '', 4),
  ('TAIL', 'so (no | never) =draws/=ties/=draw/=tie', '', 22),
  ('CLAUSE', 'so (do/does) DEED', '(EndRule $DEED Result=(earlier EndRule Result))', 0),
  ('DEAD_END',
   '(both [PERSON] | WHO both/all | everyone | all PERSON) ((run/ran) out [PIECE] | (=placed/=used [up]) all [NUM]
      PIECE) [UNDECIDED]
    | all [NUM] PIECE DOWN [UNDECIDED]', '(ForEveryone (AllPlaced))', 0),
  ('ENDING', 'DEED | DEAD_END', NULL, 0),
  ('CLAUSE',
   '(ENDS IF | [WHO] [play | TAKE_TURNS] [continue/keep/go/carry] [on/going] until) ENDING ((, [IF] ENDING)* or [IF |
      until] ENDING)*', '(EndRule $ENDING)', 1),
  ('CLAUSE',
   'IF DEAD_END [(notably/especially | for example | such as) IF DEAD_END2] ENDS',
   '(EndRule $DEAD_END) (drop $DEAD_END2)', 1),
  ('CLAUSE', 'ENDS IF DEED [and | in which case] VERDICT', '(EndRule $DEED $VERDICT)', 0),
  ('IDLE_CLAUSE',
   '[at that/this point] ENDS | (ENDS IF | [play] [continue/keep/go] [on/going] until) WHO (win/won)
    | in which case DRAWN', NULL, 4),

  ('FEAT',
   'not [make] [legal] move/play | no [legal] move [left/available] | unable to move/play',
   '(CannotMove)', 0),
  ('FEAT', 'OPPONENT (not move/play | no [legal] move [left])', '(ForOpponent (CannotMove))', 0),
  ('FEAT', '(make/play/place) last/final move/piece | move/play last', '(MovedLast)', 0),
  ('CLAUSE', 'last PERSON [able] to/who move/play RESULT', '(EndRule (MovedLast) $RESULT)', 0),
  ('CLAUSE', '[only] way to RESULT [is] [to | by] DEED', '(EndRule $RESULT $DEED)', 0),
  ('CLAUSE', '(=blocked/=stuck/=stalemated/=trapped) PERSON RESULT', '(EndRule $RESULT (CannotMove))', 0),
  ('LAST_MOVER',
   'last (PERSON | one) (to | who) (move/play/place/go/went) | whoever (move/play/place/go/went) last
    | whoever (made/make) last move | last mover', NULL, 0),
  ('CLAUSE',
   '[IF] FULL [UNDECIDED] LAST_MOVER RESULT | LAST_MOVER RESULT IF FULL [UNDECIDED]',
   '(EndRule (MovedLast) $RESULT)', 0),
  ('FEAT',
   '(fill/take/mark/claim/play/use) [in/on] last/final [VACANT] SQUARE_NOUN | fill [up] BOARD_NOUN',
   '(MovedLast)', 4),
  ('FEAT',
   '(move/play/go) (when/with/on) FULL | [EACH_TURN and] no VACANT SQUARE_NOUN [left] [EACH_TURN]',
   '(CannotMove)', 6),
  ('CLAUSE',
   'IF EACH_TURN and (FULL | [WHO] STUCK) VERDICT | VERDICT IF EACH_TURN and (FULL | [WHO] STUCK)',
   '(EndRule (CannotMove) $VERDICT)', 0),
  ('CLAUSE', 'no (LINE_NOUN | winner) (by/at) end [mean/=] DRAWN', '(EndRule Result=draw (BoardFull))', 0),
  ('IDLE_CLAUSE', '=ties/=draws (possible/allowed/happen)', NULL, 0),
  ('CLAUSE', 'until (someone/somebody | one PERSON) WINS (with/by) DEED', '(EndRule $WINS $DEED)', 0),
  ('TAIL', 'until (someone/somebody | one PERSON) WINS (with/by) DEED', '(fact (EndRule $WINS $DEED))', 22),
  ('FEAT', 'nowhere [left] to drop [PIECE] | (not/unable) [to] drop [PIECE]', '(CannotMove)', 0),
  ('CLAUSE', '@SHAPED VERDICT IF WHO not | IF WHO not VERDICT', '(EndRule $VERDICT (CannotMove))', 0),
  ('DEAD_END', 'both PERSON used up PIECE [[and] no (line/winner/row)]', '(ForEveryone (AllPlaced))', 0),
  ('IDLE_CLAUSE', '[this] [done] [either] in (placing/placement) or in moving', NULL, 0),
  ('CLAUSE', 'same (if/when/for) [WHO] FEAT', '(EndRule $FEAT Result=(earlier EndRule Result))', 0),
  ('CLAUSE', 'last [PERSON | one] to be able to (move/play/place/go) RESULT', '(EndRule (MovedLast) $RESULT)', 0),
  ('CLAUSE',
   '(ENDS IF | [play] [continue/keep/go] [on/going] until) WHO (win/won) or [IF | until] DEAD_END',
   '(EndRule $DEAD_END)', 0),
  ('DEAD_END', 'all NUM PIECE (=laid/=placed/=played) [UNDECIDED]', '(ForEveryone (AllPlaced))', 0),
  ('CLAUSE', 'bar (draw/tie) bar DEAD_END', '(EndRule Result=draw $DEAD_END)', 0),
  ('TAIL',
   'and start again', '(case (earlier EndRule Result) draw (all) (refuse "it does not say who plays again"))', 22);
