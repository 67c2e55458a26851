-- The semantic grammar: sentences, numbers, players and pieces. docs/grammar.md has the syntax.
-- Words match by stem, so "place" also reads "places", "placed" and "placing".

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- A sentence is clauses with breaks between them; only a LEAD or a TAIL needs none. Each costs,
  -- so words join the clause next to them if they can.
  ('SENTENCE', 'JOINT* LEAD* PART (BREAK LEAD* PART | TAIL)* [JOINT] [REMARK]', NULL, 0),
  ('BREAK', ',/;/:/-/bar JOINT* | JOINT+ | which/that/whose/who', NULL, 0),
  ('BREAK', '¶', NULL, 10),
  ('PART', 'CLAUSE', '(fact $CLAUSE)', 20),
  ('PART', 'IDLE_CLAUSE | INTRO', NULL, 24),
  ('LEAD', 'INTRO | HEADING :/-/=', NULL, 24),
  ('TAIL',
   '(on/in/upon/using) (BOARD | SIZED_BOARD) | ON_TRACK
    | one (EACH_TURN | a turn) | (for/by/between) (PLAYERS | CREW | ONE_PLAYER) [[CALLED] SIDE_LIST]
    | for HEAD_COUNT | using DICE | IN_TURN | EACH_TURN', NULL, 22),
  ('TAIL', 'DIRECTIONS', '(fact (Line $DIRECTIONS))', 22),
  ('JOINT',
   'and/but/so/whereas/where/whereby/wherein/with/while/plus/however/though/although/finally/=meaning/note/remember/
      yet/ok/okay/well/look/=right/oh/because/since/as', NULL, 1),
  ('JOINT',
   'in/on which | after that | from then on | at which point
    | thereafter/afterwards/=next | =first ,
    | and/but so/finally/remember | keep in mind | in other words
    | i e', NULL, 1),

  -- The only words that may be skipped. None of them can change a rule.
  ('FILLER',
   ',/:/;/-/?/¶/''s/''re/''ve/''ll/''d/a/an/the/this/that/these/those/which/there/it/=its/of/any/either/is/are/be/
      was/were/been/will/shall/can/may/must/should/would/do/does/did/=has/=have/=had/their/your/his/her/my/our/own/
      respective/theirs/just/simply/then/now/also/always/immediately/instantly/automatically/directly/straight/
      outright/promptly/basically/really/very/quite/actually/merely/still/already/together/successfully/here/please/
      simple/small/little/big/large/standard/ordinary/regular/normal/plain/usual/whole/entire/classic/traditional/
      common/wooden/plastic/cardboard/=coloured/=colored/=game/=playing/=played/fair/quick/new/bar/whatsoever/
      initially/conventionally/respectively/obviously/naturally/eventually/entirely/completely/currently/officially/
      tiny/old/lovely/nice/handy/super/pretty/ever/=mounted', NULL, 0),
  ('FILLER', '=ur', NULL, 0),

  -- A second clause may leave out the verb that follows the first subject.
  ('FIRST_SUBJECT', 'JOINT* (SEAT [UNKNOWN] | THING | one [PERSON] | I_OR_YOU) [''s PIECE_NOUN]', NULL, 0),
  ('NEXT_SUBJECT',
   ',/;/:/and/while/but/whereas (SEAT [UNKNOWN] | THING | ORDINAL | other [PERSON | one] | one [PERSON] | I_OR_YOU)',
   NULL, 0),
  ('I_OR_YOU', 'i/you', NULL, 0),
  ('NO_GAP', 'STEP_VERB | CAPTURE_VERB ENEMY | =capture/=captures', NULL, 0),

  ('NUM', 'DIGITS | SMALL_NUMBER', NULL, 0),
  ('NUM', 'TENS', NULL, 5),
  ('NUM', 'TENS SMALL_NUMBER', '(sum $TENS $SMALL_NUMBER)', 0),
  ('NUM', '[one] =hundred', '100', 0),
  ('NUM', 'dozen', '12', 0),
  ('NUM', 'baker ''s dozen', '13', 0),
  ('SMALL_NUMBER', 'zero', '0', 0), ('SMALL_NUMBER', '=one/=single', '1', 0),
  ('SMALL_NUMBER', 'two/twos/pair/couple', '2', 0), ('SMALL_NUMBER', 'three', '3', 0),
  ('SMALL_NUMBER', 'four', '4', 0), ('SMALL_NUMBER', 'five', '5', 0),
  ('SMALL_NUMBER', 'six/sixes', '6', 0), ('SMALL_NUMBER', 'seven', '7', 0),
  ('SMALL_NUMBER', 'eight', '8', 0), ('SMALL_NUMBER', 'nine', '9', 0),
  ('SMALL_NUMBER', 'ten', '10', 0), ('SMALL_NUMBER', 'eleven', '11', 0),
  ('SMALL_NUMBER', 'twelve', '12', 0), ('SMALL_NUMBER', 'thirteen', '13', 0),
  ('SMALL_NUMBER', 'fourteen', '14', 0), ('SMALL_NUMBER', 'fifteen', '15', 0),
  ('SMALL_NUMBER', 'sixteen', '16', 0), ('SMALL_NUMBER', 'seventeen', '17', 0),
  ('SMALL_NUMBER', 'eighteen', '18', 0), ('SMALL_NUMBER', 'nineteen', '19', 0),
  ('TENS', 'twenty', '20', 0), ('TENS', 'thirty', '30', 0), ('TENS', 'forty', '40', 0),
  ('TENS', 'fifty', '50', 0), ('TENS', 'sixty', '60', 0), ('TENS', 'seventy', '70', 0),
  ('TENS', 'eighty', '80', 0), ('TENS', 'ninety', '90', 0),
  ('ORDINAL', 'DIGITS st/nd/rd/th', NULL, 0),
  ('ORDINAL', 'first', '1', 0), ('ORDINAL', 'second', '2', 0), ('ORDINAL', 'third', '3', 0),
  ('ORDINAL', 'fourth', '4', 0), ('ORDINAL', 'fifth', '5', 0), ('ORDINAL', 'sixth', '6', 0),
  ('ORDINAL', 'seventh', '7', 0), ('ORDINAL', 'eighth', '8', 0), ('ORDINAL', 'ninth', '9', 0),
  ('ORDINAL', 'tenth', '10', 0), ('ORDINAL', 'eleventh', '11', 0), ('ORDINAL', 'twelfth', '12', 0),
  ('ORDINAL', 'thirteenth', '13', 0), ('ORDINAL', 'fourteenth', '14', 0), ('ORDINAL', 'fifteenth', '15', 0),
  ('ORDINAL', 'sixteenth', '16', 0), ('ORDINAL', 'seventeenth', '17', 0), ('ORDINAL', 'eighteenth', '18', 0),
  ('ORDINAL', 'nineteenth', '19', 0),
  ('ORDINAL', 'twentieth', '20', 0), ('ORDINAL', 'thirtieth', '30', 0), ('ORDINAL', 'fortieth', '40', 0),
  ('ORDINAL', 'fiftieth', '50', 0), ('ORDINAL', 'sixtieth', '60', 0), ('ORDINAL', 'seventieth', '70', 0),
  ('ORDINAL', 'eightieth', '80', 0), ('ORDINAL', 'ninetieth', '90', 0), ('ORDINAL', 'hundredth', '100', 0),
  ('ORDINAL', 'TENS ORDINAL', '(sum $TENS $ORDINAL)', 0),
  ('NUMS', 'NUM ((,/and/or | , and/or) NUM)*', NULL, 0),
  ('UP_TO', 'to/-/through/thru | up to', NULL, 0),
  ('NUM_RANGE', 'NUM1 UP_TO NUM2',
   '(case (compare $NUM1 $NUM2) same (refuse "it is no range of numbers") (range $NUM1 $NUM2))', 0),

  ('IF',
   'if/when/whenever/once/should/where | what if | as soon as
    | the moment/instant/minute | any/every/each time
    | in the event/case', NULL, 0),
  ('AT_ONCE', 'at once | right/straight away | on the spot | there and then | then and there', NULL, 0),
  ('MANAGES',
   'manage/able/try/attempt/get/need/want/happen/aim/race/compete/seek/have/has/got/required/forced/obliged/
      allowed to
    | succeed in', NULL, 0),
  ('NOBODY', 'nobody/neither/none/noone | no one | no/neither PERSON | neither/none of you/them/us', NULL, 0),

  -- A theme's own nouns: frogs, gumballs, a haunted house. Such a noun can stand for a player, a
  -- piece, a board or a place. If it had rules of its own, the sentence that gave them would be unread.
  ('THING', 'UNKNOWN', NULL, 0),
  ('THING',
   'hole/bridge/wind/field/stone/river/star/gold/road/trail/trap/rope/slide/stair/rest/stop/shell/car/horse/bean/
      tray/box/frame/stand/run/race/home/top/light/rock/set/jump/drop/spring/fall/stream/cross/head/tail/lucky/
      unlucky/great/lift/tunnel/passage/floor/climber/crown/gate/spiral/prize/sheet/mat/rack/pad/pin/ring/cap/ball/
      lane/path/course/route/summit/base/foot/mouth/tube/string/chain/rim/border/drive/ride/fly/swim/sail/hop/dash/
      zoom/kick/bump/sink/tumble/pile/stack/bag/plant/park/seat/host/guest/guide/stick/scratch/pop/feed/paper/pencil/
      chalk/coin/straw/table/cat/wheel/rush/sweep/track/express/well/boost/warp/portal/lift/elevator/hollow/secret/
      winding/twisting/long/short/narrow/high/deep/solid/flat/happy/wise/clever/ancient/favourite/favorite/legend/
      victory/champion/catch/shape/hand/block/bottle/yard/map/hill/garden/park/tree/sack/plot/harbor/harbour/slope/
      ship/dot/letter/othello/reversi/king/queen/knight/wall/rock/pit/pillar/boulder/brick/plank/army/chess',
   '$word', 2),
  ('THING', 'slate/amber/ivory/ebony/jade/crayon/carpet/room/ring', '$word', 2),
  ('THEME', '[THING1 [THING1]] THING2', '$THING2', 6),
  ('THEME', 'COLOUR [THING1 [THING1]] THING2', '$THING2', 8),

  -- Players
  ('PERSON',
   'player/person/people/participant/competitor/contestant/racer/runner/friend/child/children/kid/gamer/
      user/side/team/climber/traveller/traveler/driver/pupil/student/adult/owner', NULL, 0),
  ('WHO',
   '[each/every/all/one] [current/active/moving] PERSON
    | =opponents/=rivals
    | you/they/he/she/we/everyone/everybody/someone/somebody/anyone/anybody/mover/i', NULL, 0),
  ('WHO',
   'he or she | each/one [of you/them/us] | you/they/we each/all
    | PERSON each | PERSON (whose turn/go | on turn | to move)', NULL, 1),
  ('WHO',
   'both [PERSON | you/them] | you/they both | you and OPPONENT | you and a friend/partner',
   '(fact (Players MinNumPlayers~2))', 1),
  ('WHO', 'TWO_OF_US [each/both] | PERSON (whose turn it is | to play) | one of PERSON', NULL, 0),
  ('WHO', '[each/every/all] THEME | PERSON whose PIECE | each whom', '', 3),
  ('WHO', '=u', NULL, 0),
  ('WHO', 'he who | all PLAYERS', NULL, 1),
  ('WHO', 'the two', '(fact (Players MinNumPlayers~2))', 2),
  ('KIN',
   'brother/sister/mum/mom/dad/mother/father/grandma/grandpa/granny/nan/grandad/grandmother/grandfather/aunt/uncle/
      cousin/son/daughter/niece/nephew/wife/husband/partner/friend/buddy/mate/roommate/flatmate/colleague/coworker/
      teacher/family/kid', NULL, 0),
  ('TWO_OF_US',
   '(me/i/you) and (a/my/your/one) [little/big/younger/older] KIN | my [little/big/younger/older] KIN and me/i
    | you and me/i | me and you | (me/you) (against/versus/vs) ((a/my/your/one) KIN | you/me)',
   '(fact (Players MinNumPlayers~2))', 0),
  ('CLAUSE', 'TWO_OF_US [play/compete] [(on/with/using) THING | SCENERY]', NULL, 0),
  ('WHOEVER',
   'whoever/whomever [first] | whichever PERSON [first]
    | WHO who/that [first]
    | [WHO] [who] first [CONTENDER] [to/who/that/with]', NULL, 0),
  ('WHOEVER', '=rival/=opponent/=adversary who', NULL, 0),
  ('TAKE_TURNS', 'take it in =turn [to]', '(fact (TurnOrder))', 0),
  ('TAKE_TURNS',
   '(take [it] [in] [alternate] =turns/=goes | alternate/rotate [=turns/=moves/=goes] | swap/switch =turns |
      go back and forth) [IN_TURN] [to/in/at/by]',
   '(fact (TurnOrder))', 0),
  ('TAKE_TURNS', 'trade =turns', '(fact (TurnOrder))', 0),
  ('TAKE_TURNS', 'take =turns (helping yourselves/themselves)', '(fact (TurnOrder))', 0),
  ('CONTENDER', 'PERSON | one | [one] of you/us/them | PIECE', '', 0),
  ('CONTENDER', 'of FEW', '(fact (Players MinNumPlayers~$FEW))', 0),
  ('OPPONENT',
   '=opponent/=rival/=adversary | other/opposing =player/=person/=side/=one',
   '(fact (Players MinNumPlayers~2))', 0),
  ('OPPONENT',
   'opponent/rival/enemy/adversary/others
    | other/another/opposing PERSON
    | anyone/anybody/someone/somebody/everyone else', NULL, 1),
  ('COLOUR',
   'black/white/red/yellow/blue/green/orange/purple/gold/silver/dark/light/pink/brown/grey/gray',
   '$word', 0),
  ('GLYPH', 'x/o/cross/nought/circle/triangle/star', '$word', 0),
  ('GLYPH', 'xs', 'x', 0), ('GLYPH', 'os', 'o', 0),
  ('SIDE', 'SIDE_NAME', NULL, 0),
  ('SIDE', 'COLOUR | GLYPH', NULL, 1),
  ('NEW_SIDE', 'SIDE [PIECE_NOUN]', '(fact (Side Name=$SIDE))', 0),
  ('NEW_SIDE', 'SIDE (THEME | one)', '(fact (Side Name=$SIDE))', 0),
  ('NEW_SIDE', 'THEME [PIECE_NOUN]', '(fact (Side Name=$THEME))', 0),
  ('NEW_SIDE', 'CAPITALISED', '(fact (Side Name=$CAPITALISED))', 30),
  ('NEW_SIDE', 'PIECE_NOUN | one', '(fact (Players MinNumPlayers~2))', 4),
  ('NEW_SIDE', 'CHESSMAN', '(fact (Side Name=$CHESSMAN))', 20),
  ('ONE_WORD_SIDE', 'THING', '(fact (Side Name=$THING))', 3),
  ('SEAT', 'player NUM | ORDINAL player | =p DIGITS', NULL, 1),
  ('SEAT', '@NAMES_A_SEAT (=second/=other) [one]', '2 (fact (Players MinNumPlayers~2))', 1),
  ('SEAT', '=second player | player two/2', '2 (fact (Players MinNumPlayers~2))', 0),
  ('SEAT', '@NAMES_A_SEAT =third [one]', '3', 1),
  ('SEAT', 'SIDE [player]', '$SIDE (fact (Side Name=$SIDE))', 0),
  ('SEAT', 'player =a', '1', 0),
  ('SEAT', 'player =b', '2 (fact (Players MinNumPlayers~2))', 0),
  ('NUMBERED_SEAT', 'player NUM | ORDINAL player | =p DIGITS | player (=b/=c)', '', 0),
  ('NAMES_A_SEAT', 'first player | player one/1', NULL, 0),
  ('SIDE_CUE',
   'CAPITALISED (=wins/=loses/=win/=starts/=begins/=opens/=commences | (=goes/=moves/=plays/=go/=move/=play) first |
      [only] =needs [only] NUM | (=has/=takes) the first)', NULL, 0),
  ('SIDE_CUE', 'CAPITALISED , who (=goes/=moves/=plays) first', NULL, 0),
  ('SIDE_ALIAS',
   'CAPITALISED [player] ([who/and] (=has/=have/=uses/=use/=takes/=take/=plays/=play/=draws/=draw/=gets/=with) | -)
      BADGE (PIECE_NOUN | =ones)
    | CAPITALISED [who/and] (=draws/=plays/=marks/=makes) BADGE', NULL, 0),
  ('BADGE', 'COLOUR | GLYPH', NULL, 0),

  ('HEAD_COUNT', '[exactly] NUM', '(Players MinNumPlayers=$NUM MaxNumPlayers=$NUM)', 0),
  ('HEAD_COUNT',
   '[from/between] NUM1 (UP_TO | or/and) NUM2',
   '(Players MinNumPlayers=$NUM1 MaxNumPlayers=$NUM2)', 0),
  ('HEAD_COUNT', 'NUM1 NUM2 or NUM3', '(Players MinNumPlayers=$NUM1 MaxNumPlayers=$NUM3)', 0),
  ('HEAD_COUNT',
   '(alone/solo | by yourself) or (by/with) up to NUM',
   '(Players MinNumPlayers=1 MaxNumPlayers=$NUM)', 0),
  ('HEAD_COUNT', 'NUM (or more | plus) | at least NUM', '(Players MinNumPlayers=$NUM)', 0),
  ('HEAD_COUNT', 'up to NUM', '(Players MinNumPlayers~2 MaxNumPlayers=$NUM)', 0),
  ('PLAYERS', 'HEAD_COUNT PEOPLE [only]', '(fact $HEAD_COUNT)', 0),
  ('PLAYERS', 'NUM1 or more PEOPLE up to NUM2', '(fact (Players MinNumPlayers=$NUM1 MaxNumPlayers=$NUM2))', 0),
  ('PLAYERS', 'FEW of you/us/them | you/we FEW', '(fact (Players MinNumPlayers=$FEW MaxNumPlayers=$FEW))', 0),
  ('PLAYERS',
   'solo/solitaire/alone/singleplayer | by yourself | on your own',
   '(fact (Players MinNumPlayers=1 MaxNumPlayers=1))', 0),
  ('PLAYERS',
   'pair of PERSON | [PERSON] [play] in =pairs | you and (a/one friend/partner/opponent)',
   '(fact (Players MinNumPlayers=2 MaxNumPlayers=2))', 0),
  ('PLAYERS', 'player one/1 and player two/2', '(fact (Players MinNumPlayers=2 MaxNumPlayers=2))', 0),
  ('PLAYERS',
   'you and FEW (=friends/=others/=opponents | other PEOPLE)',
   '(fact (Players MinNumPlayers=(sum $FEW 1) MaxNumPlayers=(sum $FEW 1)))', 0),
  ('PEOPLE',
   '=players/=persons/=people/=participants/=competitors/=contestants/=racers/=runners/=friends/=children/=kids/
      =sides/=teams/=rivals/=opponents/=climbers/=travellers/=travelers/=drivers/=pupils/=students/=adults/=painters/
      =builders/=farmers/=artists/=gardeners/=captains/=armies/=mates/=buddies/=siblings/=cousins/=humans/=folks',
   NULL, 0),
  ('FEW', 'two/2', '2', 0), ('FEW', 'three/3', '3', 0), ('FEW', 'four/4', '4', 0),
  -- Not a subject: "one player has the red pieces" does not count the players.
  ('ONE_PLAYER', 'HEAD_COUNT (=player/=person) [only]', '(fact $HEAD_COUNT)', 0),
  ('CLAUSE', '[for/by] ONE_PLAYER', NULL, 0),
  ('CLAUSE', 'NUM1 or more [PEOPLE] [play] up to NUM2', '(Players MinNumPlayers=$NUM1 MaxNumPlayers=$NUM2)', 0),
  ('CREW', 'HEAD_COUNT [rival] (THEME | =ones) [one (per/for/to) [each] PERSON]', '(fact $HEAD_COUNT)', 2),
  ('SIDE_LIST',
   'NEW_SIDE ((and/versus/vs/against | play/compete against | face) NEW_SIDE | NEW_SIDE+ and NEW_SIDE)', NULL, 0),
  ('SIDE_LIST',
   '[one] [PERSON | of you/us] [SIDE_VERB] NEW_SIDE ([and/while] (other/another/one | ORDINAL) [PERSON |
      one] [SIDE_VERB] NEW_SIDE)+', NULL, 0),
  ('SIDE_LIST', 'SEAT1 SIDE_VERB NEW_SIDE ([and/while] (SEAT2 | ORDINAL) [SIDE_VERB] NEW_SIDE)+', '', 0),
  ('SIDE_LIST',
   'you SIDE_VERB NEW_SIDE [and/while] (OPPONENT | i/he/she | friend) [''m/am | SIDE_VERB] NEW_SIDE
    | i (''m/am | SIDE_VERB) NEW_SIDE [and/while] (you | OPPONENT) [SIDE_VERB] NEW_SIDE',
   NULL, 0),
  ('SIDE_LIST', '[of whom] one [PERSON] (CALLED | =styled) NEW_SIDE and other NEW_SIDE', NULL, 0),
  ('SIDE_LIST', 'one NEW_SIDE and other NEW_SIDE | one (having/with) NEW_SIDE and other NEW_SIDE', NULL, 0),
  ('SIDE_LIST', '(COLOUR | THING) for one and (COLOUR | THING) for other', '(fact (Players MinNumPlayers~2))', 0),
  ('SIDE_LIST', 'ONE_WORD_SIDE , ONE_WORD_SIDE [,] and ONE_WORD_SIDE', NULL, 0),
  ('CALLED', 'called/named/termed/designated/dubbed/denoted | call them | known/referred [to] as', NULL, 0),
  ('SIDE_VERB',
   'does/do/is/has/have/play/use/take/get/with/as/being/mark/draw/write/place/control | play as/with',
   NULL, 0),
  ('SIDE_VERB', '(=furnished/=provided/=given/=supplied) [with]', NULL, 0),
  ('SIDE_VERB', 'hold/receive/own | (take/get/has/have) (handful/pile/set/bag)', NULL, 0),

  ('CLAUSE',
   '[for/by/between] [each] PLAYERS [[CALLED] SIDE_LIST] [SET_OUT BOARD [with PIECE] | cover/fill/tile BOARD with
      PIECE | play/compete/race/needed/required | take part | (share/use | sit round/around/at) BOARD | face off |
      against each other]', NULL, 0),
  ('CLAUSE',
   '[WHO | GAME_NAME] need/require/take/support/accommodate/fit/suit/gather/grab/find/seat/pit/involve
      PLAYERS [against (each other | one another)] [to play]', NULL, 1),
  ('CLAUSE',
   '[number] [possible] =players [:/=] HEAD_COUNT [PERSON] [SIDE_LIST] | player count HEAD_COUNT', NULL, 0),
  ('CLAUSE',
   '(for | =played by) (HEAD_COUNT | CREW)
    | (HEAD_COUNT | CREW) (play/compete | take part)
    | =played HEAD_COUNT PERSON', NULL, 2),
  ('CLAUSE',
   '[=players/=sides/=teams [CALLED]] SIDE_LIST [=play/=compete [against each other] | face off]
      [[going/playing/moving] IN_TURN]
    | SIDE_LIST are [two] =players/=sides/=teams', NULL, 2),
  ('CLAUSE', 'DIGITS =p', '(Players MinNumPlayers=$DIGITS MaxNumPlayers=$DIGITS)', 0),
  ('CLAUSE', 'you play alone', '(Players MinNumPlayers=1 MaxNumPlayers=1)', 0),
  ('CLAUSE', 'FEW can play [at] this =game', '(Players MinNumPlayers=$FEW MaxNumPlayers=$FEW)', 0),
  ('CLAUSE',
   '(grab/find/gather/get | round up) FEW =friends', '(refuse "it does not say whether the reader plays too")', 0),
  ('CLAUSE',
   '(one | other) [PERSON] is SIDE1 [and] SIDE_VERB SIDE2 [PIECE_NOUN | =ones]
    | SIDE1 SIDE_VERB SIDE2 [PIECE_NOUN | =ones]',
   '(Side Name=$SIDE1) (case (compare $SIDE1 $SIDE2) same (all) (refuse "it may give a side a second name"))', 3),
  ('LEAD', '(on/in/upon/using) (BOARD | SIZED_BOARD)', NULL, 24),
  ('TAIL', 'of BOARD', NULL, 24),
  ('CLAUSE',
   '[by convention] SEAT GOES_FIRST [from starting/initial position] [then NUMBERED_SEAT [[and] [then] NUMBERED_SEAT]
      | alternating with SEAT2]', '(StartingPlayer Player=$SEAT)', 0),
  ('CLAUSE',
   '(decide/choose/pick | agree [on]) (who | which player) [play] SEAT [and] GOES_FIRST',
   '(StartingPlayer Player=$SEAT)', 0),
  -- After a special opening move, this tells who goes on.
  ('CLAUSE',
   'start/begin with SEAT | SEAT first',
   '(case (earlier RepeatAction OpeningTimes) none (StartingPlayer Player=$SEAT) (drop $SEAT))', 0),
  ('CLAUSE', 'SIDE (go/goes/move/play | is) =second [PERSON]', '(Side Name=$SIDE Seat=2)', 0),
  ('CLAUSE',
   'SEAT GOES_FIRST , (and/but) (not/never | (PUT | LET_FALL) FEW) ANY+',
   '(refuse "it may be a rule for one player or one turn") $SEAT', 0),
  ('CLAUSE',
   'SEAT - (younger/older/youngest/oldest/elder/other/first) PERSON - GOES_FIRST',
   '(StartingPlayer Player=$SEAT)', 0),
  ('GOES_FIRST',
   'go/goes/move/play/roll/spin/start/throw/place/drop first
    | start/begin/open/lead [play]
    | (take/make/has/get) first turn/move/go | =first', NULL, 0),
  ('GOES_FIRST', 'commence', NULL, 0),
  ('CLAUSE',
   '[ACTOR] [TAKE_TURNS] in [this/following] order NEXT_SIDE1 [then] NEXT_SIDE2 [and] [then] NEXT_SIDE3',
   '(TurnOrder) (StartingPlayer Player=$NEXT_SIDE1) (Side Name=$NEXT_SIDE1) (Side Name=$NEXT_SIDE2 Seat=2) (Side
      Name=$NEXT_SIDE3 Seat=3)', 0),
  ('CLAUSE',
   'SEAT1 GOES_FIRST and SEAT2 follow | holder SEAT1 PIECE_NOUN GOES_FIRST',
   '(StartingPlayer Player=$SEAT1) (drop $SEAT2)', 0),
  ('CLAUSE', '(PLAYERS | CREW) play SCENERY+', NULL, 0),
  ('CLAUSE', '(get/go/split) into (group/team) FEW', '(Players MinNumPlayers=$FEW MaxNumPlayers=$FEW)', 0),
  ('IDLE_CLAUSE',
   '[two/both] (=sides/=players) (have | want [slightly]) different (goals/aims/things/targets/objectives)
    | [both] WHO draw from same [unlimited/endless] supply', '(fact (Players MinNumPlayers~2))', 0),
  ('GOES_FIRST', '(make/has/take) first move | first move', NULL, 0),
  ('GOES_FIRST', 'lead off', NULL, 0),
  ('CLAUSE',
   'SEAT1 GOES_FIRST (then | followed by) NEXT_SIDE2 [and] then NEXT_SIDE3 [AND_ROUND]',
   '(StartingPlayer Player=$SEAT1) (Side Name=$NEXT_SIDE2 Seat=2) (Side Name=$NEXT_SIDE3 Seat=3)', 0),
  ('CLAUSE',
   'SEAT1 GOES_FIRST ((then | followed by) NEXT_SIDE2 [AND_ROUND] | [and] NEXT_SIDE2 =second)',
   '(StartingPlayer Player=$SEAT1) (Side Name=$NEXT_SIDE2 Seat=2)', 2),
  ('NEXT_SIDE', 'SIDE | THING', NULL, 1),
  ('AND_ROUND', 'and (round/around) again | and so on [round/around]', '', 0),
  ('CLAUSE',
   '[PERSON] work in =pairs [(on/with) (BOARD | SIZED_BOARD)] | (play/work) with (a/your) partner/friend',
   '(Players MinNumPlayers=2 MaxNumPlayers=2)', 0),
  ('CLAUSE',
   '[otherwise] ((pass/hand/give) [over/on] DIE_NOUN [on/over] [to (next PERSON | OPPONENT | left)] | DIE_NOUN
      (pass/go/goes) [on] to (next PERSON | OPPONENT | left)) [who do/does same]', '(TurnOrder)', 1),
  ('CLAUSE',
   '(after which | thereafter | after that) (WHO | PLAYERS) (TAKE_TURNS | [play/move] IN_TURN)
    | [WHO] (move/moving) one PIECE at a time', '(TurnOrder)', 2),
  ('CLAUSE',
   '(each/every) (group/table/team) PLAYERS (need/require) (FURNISHING | NUM PIECE) ([and] (FURNISHING | NUM PIECE))*',
   '', 0),
  ('IDLE_CLAUSE',
   '[one] PIECE (for/per) each [of] PERSON
    | (pens/pencils/crayons | NUM (pen/pencil/crayon)) [in] different colour/color
    | [different] (pencil/pen/crayon) each', '', 0),
  ('CLAUSE', '[one] PIECE for each PLAYERS', '', 0),
  ('IDLE_CLAUSE',
   '[NUM | some/plenty/lots] (PIECE_NOUN | THEME) [in] COLOUR ([and] COLOUR)+ [colour/color] | NUM COLOUR THEME
    | NUM PIECE_NOUN (COLOUR | UNKNOWN) (on/upon) one (side/face) and (COLOUR | UNKNOWN) (on/upon) other [side/face]',
   '', 8),
  -- Who is seated first does not change the game.
  ('IDLE_CLAUSE',
   '(youngest/oldest/eldest/younger/older/elder/tallest/shortest/loser/guest/host/anyone/anybody/highest [PERSON |
      roll/roller/throw/number] | WHO) GOES_FIRST', NULL, 0),
  ('IDLE_CLAUSE',
   '[WHO] [(toss/flip coin | roll [DIE_NOUN] | draw lots/straws) (to | and)]
      (decide/choose/pick/see/determine/agree [on]) (who [GOES_FIRST] | [on] first/starting PERSON | [on]
      [turn] order [of play]) [at random | randomly | however you like]', NULL, 0),
  ('CLAUSE',
   '(each/every) =round ANY+ GOES_FIRST | ANY+ GOES_FIRST [in] (each/every) =round',
   '(refuse "an order of play that changes is not known")', 0),

  -- Turns
  ('TURN_NOUN', 'turn/go/goes/move/round', NULL, 0),
  ('IN_TURN',
   'in turn/rotation/order/sequence
    | alternately/alternatingly/clockwise/anticlockwise/counterclockwise
    | by turns | one at a time | one [PERSON] after (another/other | each other) | one by one | in that order
    | turn and turn about | turn about | going round/around [table]
    | round/around table | back and forth | in (clockwise/seating/fixed/strict) order',
   '(fact (TurnOrder))', 0),
  ('IN_TURN', 'in (alternate/alternating) =turns | turn by turn', '(fact (TurnOrder))', 0),
  ('EACH_TURN',
   '[on/in/during/for/at/when] [each/every/all] [later/subsequent/following/given] [PERSON] =turn/=go [after
      that/first | including first | you | come [round/around]]
    | when WHO up | this turn | [on/in/with] (each/every/per) TURN_NOUN
    | IF =turn/=go/=move | to take/make/play TURN_NOUN
    | TURN_NOUN (consist | is made up | means | involve | go/goes/work [like this] : | is)
    | each/every time', NULL, 0),
  ('EACH_TURN', 'start/begin your/their/each turn by', NULL, 0),
  ('EACH_TURN',
   'at (start/beginning) (your/each/their) =turn | on (your/his/her/their) =move | on (his or her) =turn
    | on later (=turns/=rolls/=throws)', NULL, 0),
  ('CLAUSE',
   '[WHO | (PLAYERS | CREW) [[CALLED] SIDE_LIST]] (TAKE_TURNS | [play/move/go [round/around]] IN_TURN+)',
   NULL, 0),
  ('CLAUSE',
   '(play/turn/order/go | turn order) [order] (pass/proceed/go/goes/move/continue/alternate/rotate/run/taken
      [IN_TURN] [to/on] [left/right | next PERSON | between PERSON] [around/round table] | IN_TURN)',
   '(TurnOrder)', 0),
  ('CLAUSE',
   '(next/other PERSON | OPPONENT) (go/goes/play/move | turn | take turn | does same)
    | pass DIE_NOUN [on] [to] [left/right | next PERSON]
    | turn based | and so on',
   '(TurnOrder)', 0),
  -- What may stand before the action of a turn.
  ('ACTOR',
   '[EACH_TURN] (WHO | [each] (PLAYERS | CREW) [[CALLED] SIDE_LIST] | [=players] [CALLED] SIDE_LIST) [each] [who]
      [EACH_TURN] [TAKE_TURNS | IN_TURN] [MANAGES]', NULL, 0),
  ('ACTOR', '[EACH_TURN] let (WHO | them) [each]', NULL, 0),
  ('ACTOR',
   'EACH_TURN | TAKE_TURNS | IN_TURN [WHO | - FIRST_SIDE -] | SIDE_LIST (TAKE_TURNS | [play] IN_TURN [by])', NULL, 0),
  ('FIRST_SIDE',
   'SEAT GOES_FIRST',
   '(case (earlier RepeatAction OpeningTimes) none (fact (StartingPlayer Player=$SEAT)) (drop $SEAT))', 0),
  ('INTRO', 'EACH_TURN', NULL, 0),

  -- Pieces
  ('PIECE_NOUN',
   'runner/letter/piece/mark/marker/stone/disc/disk/token/counter/pawn/peg/chip/checker/coin/marble/bead/
      symbol/tile/man/men/figure/figurine/meeple/ball/button/pebble/cube/sign/initial/pictogram/pin/bean/
      shell/cap/mover/car/horse/stamp/flag/dot',
   '$word', 0),
  ('PIECE',
   '[one ''s | his or her] [COLOUR ([or/and] COLOUR)*] PIECE_NOUN [[in | his or her | mover] colour/color | each]',
   '(fact (GamePiece Type~$PIECE_NOUN))', 0),
  ('PIECE',
   'GLYPH ([or/and] GLYPH)* | colour/color PIECE_NOUN | =yours/=theirs/=own/them
    | (your/their/his/her/own) colour/color', '', 1),
  ('PIECE', 'colour/color', '', 30),
  ('PIECE', '@HEAPS LOOSE_ITEM', '', 8),
  ('PIECE', 'THING PIECE_NOUN [each]', '', 6),
  ('PIECE', 'THEME [PIECE_NOUN] [[in] colour/color | each]', '', 2),
  ('PIECE', 'one ''s own PIECE_NOUN | THING PIECE_NOUN', '', 6),
  ('PIECE', 'PIECE_NOUN PERSON [''s] own colour/color', '(fact (GamePiece Type~$PIECE_NOUN))', 0),
  ('PIECE', 'PIECE_NOUN (PERSON | mover | one) [''s] colour/color', '(fact (GamePiece Type~$PIECE_NOUN))', 0),
  ('ONE_PIECE', '[exactly/only] [one/single/1] PIECE [at a time | each/apiece] | one | it', NULL, 0),
  ('OWNS',
   'has/have/get/take/receive/own/control/use/need/choose/pick/select/given/grab/guide/drive/steer/with/
      claim/ride/hold
    | start/begin/play with', NULL, 0),
  ('CLAUSE',
   '(WHO [each] [only] OWNS | (PLAYERS | CREW | SIDE_LIST) each [only] [OWNS] | each PLAYERS OWNS) [only] NUM PIECE
      [each/apiece] [to place/play [with] | in total/all/hand | total]
    | (WHO | PLAYERS | CREW | SIDE_LIST) [only] [OWNS] [only] NUM PIECE each/apiece
    | [OWNS | give WHO] [only] NUM PIECE (each/apiece | per/for/to [each/every] PERSON)',
   '(GamePiece Count=$NUM)', 0),
  ('IDLE_CLAUSE',
   '[WHO | each PLAYERS | PLAYERS | CREW] [each] OWNS [all] [different/distinct |
      set/pile/supply/bag/handful/stack] PIECE [each/apiece] [[in] [one/same/different/distinct]
      colour/color] [as PIECE]', NULL, 0),
  ('CLAUSE', 'one (colour/color/side) [PIECE] (each/apiece | per/for [each] (PERSON | PLAYERS))', '', 0),
  ('CLAUSE', '[WHO | PLAYERS] [each] OWNS one (colour/color/symbol/kind) [PIECE] [each]', '', 0),
  ('CLAUSE', '[WHO] TAKE_TURNS one PIECE each', '(TurnOrder)', 0),
  ('CLAUSE',
   '[WHO OWNS] [plenty/lots/some] (PIECE_NOUN | THEME) (in/of) NUM [different] (=colours/=colors)
    | [WHO OWNS] NUM (=colours/=colors)', '', 0),
  ('CLAUSE', 'SEAT1 GOES_FIRST then SEAT2 and so on [IN_TURN]', '(StartingPlayer Player=$SEAT1) (drop $SEAT2)', 0),
  ('CLAUSE',
   'play (pass/go/goes) to OPPONENT | [WHO] move by turns one PIECE at a time | two (move/play) IN_TURN',
   '(TurnOrder)', 0),
  ('IDLE_CLAUSE',
   '[EACH_TURN] [WHO] (do/choose) one (following/these) | [and] find OPPONENT | here twist/catch',
   '(drop $OPPONENT)', 0),
  ('CLAUSE', '[NUM] [TWO_SIDED] (PIECE_NOUN | THEME) [that] TWO_FACES | WHO use PIECE_NOUN [that] TWO_FACES', '', 0),
  ('TWO_SIDED', '(two/double/2) sided', '', 0),
  ('TWO_FACES', '(COLOUR | THING) (on/upon) one (side/face) [and] (COLOUR | THING) (on/upon) other [side/face]', '', 0),
  ('IDLE_CLAUSE', 'one [each/apiece] (per/for/to) [each/every] PERSON', NULL, 0),
  ('CLAUSE',
   '[race/challenge/grab/find/play] (a friend/partner | one other PERSON) [to THEME]',
   '(Players MinNumPlayers~2)', 4),
  ('IDLE_CLAUSE',
   'PIECE (each/apiece | per/for [each/every] PERSON)
    | [WHO] (choose/pick/select/take) [one] colour/color/symbol [each]', NULL, 0),
  -- A count of the pieces in the box does not say how many each player has.
  ('IDLE_CLAUSE',
   '[some/several/plenty/enough/lots | NUM [set/pile/bag/handful] | set/pile/bag/supply/handful] [COLOUR
      ([and] [NUM] COLOUR)*] PIECE_NOUN [[in] [each] [NUM] [different/contrasting] colour/color] [SHARES]',
   '', 3),
  ('IDLE_CLAUSE', 'NUM THEME [PIECE_NOUN] [[in] [each] [NUM] [different] colour/color] [SHARES]', '', 10),
  ('SHARES', 'NUM (COLOUR | THING | [in] each [colour/color]) ([and] NUM (COLOUR | THING))*', '', 0),
  ('INTRO',
   '[WHO] (need/require/use/grab/have) [only] | all you need
    | box contain/hold/include | to play/begin/start
    | at the start/beginning', NULL, 6),
  ('IDLE_CLAUSE',
   '[some | NUM] [sheet/piece/scrap] [squared/graph]
      paper/pencil/pen/chalk/crayon/leaflet/instructions/gameboard [each]', '', 0),
  ('IDLE_CLAUSE',
   '(tap/click/press/select/choose | click on) (CAPITALISED | new)+ [button] to (play again | start/begin
      [again/over] | restart/quit)', '', 0),

  -- "Zorvath is a quick game": the name and the praise say nothing.
  ('GAME_NAME', 'CAPITALISED ([and/in/to/or/on] CAPITALISED)*', '', 3),
  ('GAME_NAME', 'THING+', '', 4),
  ('GAME_NAME', '[=games from] CAPITALISED+ =game family', '', 3),
  ('GAME_KIND', 'MILD | more/most/word
    | board/dice/race/racing/line/placement/connection/drop/dropping/grid/alignment/counting/first/space/
      children/family/track/strategy/chance/luck
    | turn/gravity/grid/luck/dice based | roll and move
    | paper and pencil | pencil and paper | n/m/k in a row', '', 2),
  ('GAME_KIND', 'PLAYERS | ONE_PLAYER', NULL, 0),
  ('GAME_KIND', 'luck only', '', 2),
  ('INTRO',
   '[GAME_NAME [DIGITS]] is/''s GAME_KIND* (=game/race/contest/duel/puzzle/pastime/variant/battle) [of GAME_KIND+] [for
      (GAME_KIND+ | children/kids)]', NULL, 0),
  ('INTRO', 'GAME_NAME (and GAME_NAME)+ are GAME_KIND* (=games/=boardgames) [opposing/for]', NULL, 0),
  ('IDLE_CLAUSE', '[GAME_NAME] is one of GAME_KIND+ =games [known [to PLAIN] | in PLAIN]', NULL, 0),
  ('INTRO',
   'a/an GAME_KIND* =game/race/contest/duel/pastime/battle [of GAME_KIND+]
    | [in] (PLAYERS | ONE_PLAYER) GAME_KIND* =game/race
    | GAME_KIND+ =game', NULL, 1),
  ('INTRO',
   'GAME_NAME (is/=played | (is/are) [usually/normally/commonly/typically] =played | :/- | , (a/an/the))
    | in GAME_NAME [,] | in =game | welcome to GAME_NAME', NULL, 3),
  ('IDLE_CLAUSE',
   '[for] [PERSON] age/aged NUM [UP_TO NUM] [years] [and/or up/over/older/above | plus | to adult]
    | NUM [UP_TO NUM] minutes/mins', '', 0),
  ('CLAUSE',
   'head to head | (=1/one) (v/vs/versus/on/against) (=1/one) | duel',
   '(Players MinNumPlayers=2 MaxNumPlayers=2)', 0),
  ('CLAUSE', 'FEW way =game', '(Players MinNumPlayers=$FEW MaxNumPlayers=$FEW)', 0),
  -- Where or for whom a game is played.
  ('SCENERY',
   '(on/in/at/for/from/with/during/out) [of] (a/an/the/my/our/some) (UNKNOWN+ | ground/floor/table/paper/sand/beach/
      pavement/kid/child/children/beginner)
    | to (keep/make) (it/things) (fair/even/interesting/harder/easier/simple/quick/short)
    | (as it happens | of course | in fact | at all | for now)', NULL, 0),
  ('CLAUSE', 'number of PEOPLE [:/=] HEAD_COUNT', NULL, 0),
  ('TAIL', 'one (for/per) each PLAYERS', NULL, 22),
  ('LEAD', 'play take place', NULL, 10),
  ('CLAUSE', 'play take place (on/upon) (BOARD | SIZED_BOARD)', NULL, 0),
  ('TAIL', 'between (you/them | PERSON) | in (middle/centre/center) table | on table', NULL, 22),
  ('IDLE_CLAUSE', 'NUM (COLOUR | UNKNOWN | THING) PIECE_NOUN', '', 4),
  ('IDLE_CLAUSE', '[NUM] PIECE_NOUN [in] (two/2) colour/color [serve [very] [well] for PIECE_NOUN]', '', 0),
  ('CLAUSE', '(each/every PERSON | WHO) OWNS (supply/stock/set) only NUM PIECE', '(GamePiece Count=$NUM)', 0),
  ('IDLE_CLAUSE', 'BOARD_NOUN (at first | initially) empty', NULL, 0),
  ('TAIL', '(by/using/in) (any/whatever/whichever) (method/way/means) AS_YOU_LIKE',
   '(case (latest Move) none (all) (refuse "it does not say which ways there are"))', 22),
  ('TAIL', 'upon TRACK', NULL, 22),
  ('TAIL', '@ON_GRID (empty | off BOARD_NOUN) [AT_FIRST_WORDS]', '', 24),
  ('IDLE_CLAUSE', 'setup [:] none | no setup [needed/required]', NULL, 0),
  ('CLAUSE', '(furnish/provide/supply/give) each PERSON [with] NUM PIECE', '(GamePiece Count=$NUM)', 0),
  ('CLAUSE',
   'PLAYERS (sit [on] (either/each) side of | (engage/contend/compete/meet) (on/upon/over) | compete to
      (cover/fill/tile/carpet)) (BOARD | SIZED_BOARD)', NULL, 0),
  ('CLAUSE', '[WHO] move IN_TURN one PIECE at a time', '(TurnOrder)', 0),
  ('IDLE_CLAUSE', '[BOARD_NOUN] empty (at start/beginning | to start/begin [with] | at first)', NULL, 0),
  ('CLAUSE',
   '[only] (us | you) FEW | (me/you) (against/versus/vs) one other PERSON',
   '(Players MinNumPlayers=$FEW MinNumPlayers~2)', 0),
  ('PERSON', 'guy/party', NULL, 0),
  ('CLAUSE', 'PLAYERS (share/use) one BOARD', NULL, 0),
  ('AT_FIRST_WORDS', 'at (first/outset/start/beginning) | to (start/begin) [with]', NULL, 0),
  ('IDLE_CLAUSE',
   '(remaining/other/spare/unused) PIECE (kept/stay/remain/left/placed) (beside/near/by | next to | to one side)
      [BOARD_NOUN]
    | enough for [any] =game | supply [PIECE] unlimited/endless | (NUM | double) sided PIECE_NOUN
    | (=draws/=ties | a draw/tie) (impossible | not (happen/occur/possible))', '', 4),
  ('IDLE_CLAUSE', 'about NUM minutes | NUM years (to adult | and up/over)', '', 0),
  ('CLAUSE', 'first move [:/bar] SEAT', '(StartingPlayer Player=$SEAT)', 0),
  ('CLAUSE',
   '[PERSON] [work/play] in (groups/teams) FEW [PERSON] | (groups/teams) FEW PEOPLE',
   '(Players MinNumPlayers=$FEW MaxNumPlayers=$FEW)', 0),
  ('CLAUSE', 'SEAT1 (going/playing/moving) before SEAT2', '(StartingPlayer Player=$SEAT1) (drop $SEAT2)', 0),
  ('CLAUSE', '(=turns/play) alternate between SIDE_LIST', '(TurnOrder)', 0),
  ('CLAUSE',
   'NEXT_SIDE1 GOES_FIRST NEXT_SIDE2 =second and NEXT_SIDE3 =third [and so] [(round/around) again]',
   '(StartingPlayer Player=$NEXT_SIDE1) (Side Name=$NEXT_SIDE1) (Side Name=$NEXT_SIDE2 Seat=2) (Side Name=$NEXT_SIDE3
      Seat=3)', 0),
  ('CLAUSE',
   'NEXT_SIDE1 GOES_FIRST then NEXT_SIDE2 [and] then NEXT_SIDE3 [AND_ROUND]',
   '(StartingPlayer Player=$NEXT_SIDE1) (Side Name=$NEXT_SIDE1) (Side Name=$NEXT_SIDE2 Seat=2) (Side Name=$NEXT_SIDE3
      Seat=3)', 2),
  ('CLAUSE', 'NUM PIECE (for/per) each PLAYERS', '(GamePiece Count=$NUM)', 0),
  ('IDLE_CLAUSE', 'repeat until ENDS', '', 0),
  ('CLAUSE', 'SEAT1 [at (top/bottom)] GOES_FIRST ; SEAT2 follow', '(StartingPlayer Player=$SEAT1) (drop $SEAT2)', 2),
  ('CLAUSE',
   'one [PERSON] [OWNS] NUM1 [COLOUR] PIECE [and] (one | other) [PERSON] [OWNS] NUM2 (COLOUR | PIECE)
    | NUM1 PIECE for one [PERSON] [and] NUM2 PIECE for other [PERSON]',
   '(GamePiece Count=$NUM1) (Players MinNumPlayers~2) (expect $NUM1 $NUM2
      "players with different numbers of pieces are not known")', 0),
  ('IDLE_CLAUSE', '(each/every) PERSON OWNS [all] PIECE one (colour/color/kind) [: COLOUR+ or COLOUR]', '', 0),
  ('CLAUSE',
   'one of two PERSON is NEW_SIDE and other is NEW_SIDE', '(Players MinNumPlayers=2 MaxNumPlayers=2) $NEW_SIDE', 0),
  ('CLAUSE', 'one PERSON CALLED NEW_SIDE', NULL, 0),
  ('CLAUSE', '@ON_GRID WHO only (have/has/get) NUM each', '(GamePiece Count=$NUM)', 0),
  ('IDLE_CLAUSE', 'that all [there] [to TURN_NOUN | to it]', '', 4);
