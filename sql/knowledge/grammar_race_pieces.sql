-- The semantic grammar: entering the track, and meeting other pieces.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- Entering
  ('ENTRANT',
   '[one/new/another/fresh/further/first/next/returned/captured] [one] [PERSON] PIECE | it/one/another', '', 0),
  ('FROM_BASE', '(out/from/off) (BASE | home/start) | out', NULL, 0),
  ('INTO_PLAY',
   '(into/in/onto/on/to) ([active] play | TRACK_STYLE* (TRACK_NOUN | BOARD_NOUN) | =game/race)', NULL, 0),
  ('INTO_PLAY',
   '(onto/on/to/at/into) (ENTRY_SQUARE | first STEPS | [STEPS] =1/one | start) [TRACK_NOUN | on TRACK_NOUN]',
   'EnterTo=first_square', 0),
  ('WAY_IN', 'FROM_BASE | [on] INTO_PLAY | and [PUT it] [on] INTO_PLAY', NULL, 0),
  ('ENTER',
   '(enter/reenter/start/begin/join/launch/release | re enter | (get/come/move/go) [back] (on/onto/started/
      going/in) | leave/exit
      (start/home | BASE)) [play | TRACK_NOUN | BOARD_NOUN | race | ENTRANT | moving] WAY_IN* [again]
    | (bring/brought/put/get/move/take/place/come/go/goes/advance) [ENTRANT] WAY_IN+ [again]
    | (bring/get/move/take) (out/on/in) ENTRANT WAY_IN* | (bring/put/get) ENTRANT (on/in)', NULL, 0),
  ('ENTRY_ROLL', '[first] [ROLL | get | ROLL_NOUN] [again | another] NUMS [on DICE]', NULL, 0),
  ('HELD_BACK',
   'RACER (stay/remain/wait/stuck/kept) (in BASE | OFF_TRACK | (at/on) start) | WHO keep PIECE (in BASE | OFF_TRACK)',
   '(drop $OFF_TRACK)', 0),
  ('CLAUSE',
   '@!GRID_PLAY [RACER] [need/require/take | MANAGES] [first] ENTRY_ROLL [needed/required/thrown/rolled] (to | before
      [RACER] | in order to | for RACER to) ENTER [[and] (put/place/bring/take/get) RACER INTO_PLAY]
    | to ENTER [RACER] [need/require | MANAGES] [first] ENTRY_ROLL [needed/required]
    | ENTER (need/require/take) ENTRY_ROLL', '(MovePiecesFixedDistance EnterOn=$ENTRY_ROLL $ENTER $INTO_PLAY)', 0),
  ('CLAUSE',
   '@!GRID_PLAY [RACER | ENTRANT] ([only] ENTER only (on/with/by/after | IF [WHO]) | only ENTER (on/with/by/after |
      IF [WHO]) | not ENTER (until/unless/without) [WHO]) [again] ENTRY_ROLL
    | only ENTRY_ROLL (let/allow/get RACER [to] ENTER | ENTER) | HELD_BACK until [WHO] ENTRY_ROLL',
   '(MovePiecesFixedDistance EnterOn=$ENTRY_ROLL $ENTER)', 0),
  ('CLAUSE',
   '@RACING [RACER] ENTER (on/with/by) ENTRY_ROLL', '(MovePiecesFixedDistance EnterOn=$ENTRY_ROLL $ENTER)', 2),
  ('CLAUSE',
   '@RACING (IF [WHO] not ENTRY_ROLL | (on/with) any other (ROLL_NOUN | number)) (PIECE (OFF_TRACK | in BASE)
      (stay/remain) [there | where it] | HELD_BACK)',
   '(MovePiecesFixedDistance EnterOn=$ENTRY_ROLL) (drop $OFF_TRACK)', 0),
  ('CLAUSE',
   '@RACING RACER enter TRACK INTO_PLAY only (on/with/by) ENTRY_ROLL',
   '(MovePiecesFixedDistance EnterOn=$ENTRY_ROLL $INTO_PLAY)', 0),
  ('ON_ENTRY_ROLL',
   '(IF [WHO] | on/with) ENTRY_ROLL [you/they/he/she | PERSON] [choose to]
    | ENTRY_ROLL (let/allow/entitle) (you | PERSON) [to] | ENTRY_ROLL mean | [WHO] use ENTRY_ROLL to
    | ENTRY_ROLL used to', NULL, 0),
  ('USUAL_MOVE',
   '[to] [instead/alternatively] [WHO] [to] GO [one/another] (PIECE | one) [ON_COURSE] (FORWARD | WISE)*
      [[by] NUM [STEPS] | BY_THE_ROLL] (FORWARD | WISE)* [instead]', '', 0),
  ('ENTER_OR_MOVE', 'ENTER [(or | instead of | rather than) USUAL_MOVE] | USUAL_MOVE or [alternatively] [WHO]
      [to] ENTER', NULL, 0),
  ('CLAUSE',
   '@RACING ON_ENTRY_ROLL ENTER_OR_MOVE | a/an ENTRY_ROLL ENTER',
   '(MovePiecesFixedDistance EnterOn=$ON_ENTRY_ROLL EnterOn=$ENTRY_ROLL $ENTER_OR_MOVE $ENTER)', 1),
  ('CLAUSE',
   '@RACING ON_ENTRY_ROLL ENTER_OR_MOVE and EFFECTS',
   '(MovePiecesFixedDistance EnterOn=$ON_ENTRY_ROLL $ENTER_OR_MOVE) (ConditionalAction (NumberIs
      requires=roll Values=$ON_ENTRY_ROLL) (ActionSequence $EFFECTS))', 1),
  ('CLAUSE',
   '@RACING ON_ENTRY_ROLL (must | have/has to) ENTER [IF (WHO | possible)]',
   '(MovePiecesFixedDistance EnterOn=$ON_ENTRY_ROLL MustEnter=1 $ENTER)', 0),
  ('CLAUSE',
   '@RACING [WHO] (must | have/has to) ENTER IF (WHO | possible/able) | entering (compulsory/mandatory)',
   '(MovePiecesFixedDistance MustEnter=1 $ENTER)', 0),
  ('CLAUSE',
   '@RACING [WHO] (not/never) (have/required/obliged/forced/need) to ENTER | entering (optional | not
      compulsory/mandatory/required)
    | GAME_NAME typically/usually require PERSON to ENTER IF possible : not required [however]',
   '(MovePiecesFixedDistance MustEnter=0 $ENTER)', 0),
  ('CLAUSE',
   '@RACING IF WHO no PIECE [yet] ON_COURSE and [WHO] not ENTRY_ROLL (PASSING | NO_MOVE)',
   '(MovePiecesFixedDistance EnterOn=$ENTRY_ROLL)', 0),
  ('FIRST_SQUARE', 'first STEPS | [STEPS] =1/one | ENTRY_SQUARE', NULL, 0),
  ('CLAUSE',
   '@RACING RACER (=placed/=set/=put) (on/onto/upon) (first STEPS | STEPS =1) [and (move/go/goes) no further
      [(on/with) ROLL_NOUN]]',
   '(case (earlier MovePiecesFixedDistance EnterOn) none (StartingSquare Square=1) (MovePiecesFixedDistance
      EnterTo=first_square))', 0),
  ('CLAUSE',
   '@RACING [RACER] not (move/go) further [(on/with) ROLL_NOUN | that turn]
    | pass [over/by] (PIECE | OTHER_PIECE) (nothing | no effect)', '', 0),
  ('CLAUSE',
   '@RACING (IF WHO (ROLL | get) =one | that NUM | the NUM) [WHO] PUT RACER (on/onto) FIRST_SQUARE [and no further]
      [[and] (turn (end/over) | that (whole move | end turn))]',
   '(case (earlier MovePiecesFixedDistance EnterOn) none (refuse "it does not say which roll is meant")
      (MovePiecesFixedDistance EnterTo=first_square))', 0),
  ('CLAUSE',
   '@!GRID_PLAY (which/that/this | that NUM) (put/place/bring/take/get) RACER (on/onto/to) FIRST_SQUARE
    | (on/with ROLL_NOUN | IF WHO do/does) [WHO] PUT RACER (on/onto) FIRST_SQUARE
    | (when | at which point) RACER (=placed/put/go/goes) (on/onto/to) FIRST_SQUARE
    | [RACER] (enter [TRACK_NOUN | play] | [is] then [=placed/put/go/goes]) (on/onto/at/to) FIRST_SQUARE
    | (entering/new/entered) PIECE [=placed/put/go/goes] (on/onto/to) FIRST_SQUARE
    | (PUT that PIECE | it =placed/put/go/goes) (on/onto/to) ENTRY_SQUARE',
   '(MovePiecesFixedDistance EnterTo=first_square)', 1),
  ('CLAUSE',
   '@RACING [RACER] (enter/entering) [and] GO [FORWARD] (full | whole) (ROLL_NOUN | number/distance) [SHOWN]',
   '(MovePiecesFixedDistance EnterTo=distance)', 0),
  ('IDLE_CLAUSE',
   '@RACING (that/this | entering) (use/take/consume) [up] (ROLL_NOUN | move | NUM) | [RACER] (not move |
      go/goes no) further [that turn]
    | IF PIECE not ENTER other PIECE [ON_COURSE] GO [by] THE_ROLL', '(drop $ENTER)', 0),
  ('IDLE_CLAUSE',
   '@RACING (captured/bumped/returned/hit) PIECE (enter/reenter | re enter | start again) (in usual/normal way | as
      before | like any other)', '', 0),
  ('IDLE_CLAUSE',
   '@RACING (no (special/particular) (ROLL_NOUN | number) (needed/required/necessary) | [WHO] not need [to ROLL]
      (special/particular) (ROLL_NOUN | number)) to ENTER', '(drop $ENTER)', 0),
  ('IDLE_CLAUSE',
   '@RACING RACER [(on/in/at) THEME | not yet ON_COURSE] (set out | come on | enter) (with/on) any ROLL_NOUN', '', 0),

  -- Sending back
  ('OTHER_PIECE',
   '[single/lone/one | one or more] (OPPONENT | other/another/enemy/opposing | a friend/classmate ''s) [PIECE]
    | someone/somebody/anyone
    | [single/lone] PIECE ((belonging to | from | of) OPPONENT | (different/another/other) colour/color)', '', 0),
  ('HELD_SQUARE',
   '[top] OTHER_PIECE [SQUARE_NOUN]
    | [same] SQUARE_NOUN [as/with/where/hold/contain | (occupied/held/taken) by | on which] OTHER_PIECE
      [stand/sit/on/occupy] [on it]
    | occupied SQUARE_NOUN | SQUARE_NOUN (occupied/taken) | other one', NULL, 0),
  ('HOME',
   '[to/into] [its/their] (start/beginning/commencement/home | BASE) [STEPS | area/line] [OFF_TRACK] | OFF_TRACK | off
    | to [STEPS] =0/zero | out of play | to start/begin again/over
    | to owner [who] [MANAGES] (start/enter) [it] (again/over)', '(drop $OFF_TRACK)', 0),
  ('HOME', 'to [start] (first STEPS | [STEPS] =1/one)',
   '(case (earlier MovePiecesFixedDistance EnterOn) none (fact (StartingSquare Square=1)) (refuse
      "a piece that is sent back goes to the start, and has to enter again"))', 0),
  ('HOME', '(behind/before) (first STEPS | STEPS =1)', NULL, 0),
  ('HOME', '@RACING to start all over again', NULL, 0),
  ('HIT', 'captured/bumped/bopped/hit/knocked/kicked/sent/taken/attacked | thrown out', NULL, 0),
  ('HITTING', 'capture/bump/bop/knock/kick/send/hit | throw/knock out', NULL, 0),
  ('VICTIM', 'OTHER_PIECE | [original/captured] PIECE | you PIECE_NOUN | that PERSON | they/it/them/him/he', '', 0),
  ('SENT_BACK',
   '[WHO] (HITTING [VICTIM] [off/out] and (send/knock/bump/return/kick/push/put/move) [VICTIM]
      | (send/knock/bump/return/kick/push/put/move) VICTIM) [all the way] [back] HOME+
    | VICTIM [MANAGES | get] [HIT [off/out] (and | [which] mean it)] (sent/knocked/bumped/returned/go/goes/
      move/return/put/kicked) [all the way] [back] HOME+
    | VICTIM [MANAGES] (start/begin) (over/again) [from (start | BASE)]', NULL, 0),
  ('CLAUSE',
   'ON_LANDING HELD_SQUARE [BY_EXACT_COUNT] [and/to] SENT_BACK [and [MANAGES] (start/begin/enter) again/over]
    | [WHO] HITTING OTHER_PIECE [back] HOME* (by/on | IF [RACER]) LANDS (it/them | SQUARE_NOUN) [and SENT_BACK]
    | [WHO] HITTING OTHER_PIECE HOME+ IF RACER LANDS them/it
    | (PIECE | OTHER_PIECE) landed on [by OTHER_PIECE] (sent/knocked/bumped/returned/go/goes) [back] HOME+',
   '(SendBack)', 1),
  ('CLAUSE',
   'IF OTHER_PIECE LANDS (PIECE | you | SQUARE_NOUN) [you] SENT_BACK
    | IF PIECE (alone | by itself) [on (COLOUR+ | ordinary) SQUARE_NOUN] and OTHER_PIECE LANDS (it | SQUARE_NOUN [it
      occupy]) [BY_EXACT_COUNT] SENT_BACK', '(SendBack)', 1),
  ('CLAUSE',
   'ON_LANDING HELD_SQUARE (your PIECE | you [both] | both [PIECE | PERSON | of you])
      (sent/knocked/returned/go/goes/move/return) [back] HOME+',
   '(refuse "it sends back the piece that moved, which is not a known rule")', 0),
  ('CLAUSE',
   '@RACING PIECE [that/which] is HIT ((start/begin) (again/over) | (go/goes/return) [back] HOME+)', '(SendBack)', 0),
  ('CLAUSE',
   '@RACING (IF you LANDS HELD_SQUARE you | WHO who LANDS HELD_SQUARE) [MANAGES] ((start/begin) (again/over) |
      (go/goes/return) [back] HOME+)', '(refuse "it sends back the piece that moved, which is not a known rule")', 0),
  ('CLAUSE',
   'ON_LANDING HELD_SQUARE [(anywhere but | except [on/at]) (home | last/final SQUARE_NOUN)] [and] ((that one |
      they/it) [MANAGES] (start/begin) over/again | send (it/them) [all] [back] HOME+)
    | (anybody/anyone/whoever | OTHER_PIECE) on SQUARE_NOUN [where] WHO land [on] [MANAGES] (go/goes/sent) [back]
      HOME+', '(SendBack)', 1),
  ('TAIL',
   '@RACING except (on/at) (home | last/final SQUARE_NOUN) | unless (it/they) [at] (home/=finished)',
   '(case (latest SendBack UniquenessRequirements ExtraTurn MissTurn) SendBack (all) UniquenessRequirements (all)
      (refuse "it does not say what the exception is to"))', 22),
  ('CLAUSE',
   '@RACING (captured/bumped/hit) PIECE (sent/returned/go/goes/return) [back] HOME+
    | IF (i LANDS (you | your PIECE | your SQUARE_NOUN) you | you LANDS (me | my PIECE | my SQUARE_NOUN) i) [MANAGES]
      SENDING CAPTURE_WORD* HOME+ [and vice versa]', '(SendBack)', 0),
  ('CLAUSE',
   '@RACING (captured/bumped/hit/caught) PIECE ((start/begin) (again/over) | restart) [from (start/beginning | BASE)
      | [from] OFF_TRACK]
    | [two] PIECE (not/never) SHARING : (one | PIECE) [who] there first SENDING CAPTURE_WORD* HOME+',
   '(SendBack) (drop $OFF_TRACK)', 0),
  ('BY_EXACT_COUNT', 'exactly | by exact count [=dice/=die]', NULL, 0),
  ('IDLE_CLAUSE',
   '@RACING [this] (go/goes/hold/apply) (for/on/to) ENTRY_SQUARE [too | as well]
    | [WHO | PIECE] HIT IF [WHO | it] on ENTRY_SQUARE | even on ENTRY_SQUARE | no safe SQUARE_NOUN [on TRACK_NOUN]
    | [WHO] not HITTING own PIECE | own PIECE (not/never) HITTING (each other | one another) [back]', '', 0),
  ('IDLE_CLAUSE',
   '@RACING (NOBODY | no PIECE) [get] HIT [back] (on/at/from) (home/finish | last/final SQUARE_NOUN)', '', 0),
  ('IDLE_CLAUSE',
   '@RACING (NOBODY | no PIECE) [get] (sent/knocked/bumped) [back] [home] (from/on (those/them/these/it | there) |
      there)
    | that not happen there | including after (LINK | jump)
    | LINK still (get you | apply/count/work) [IF WHO (do/bounce) [back]]', '(drop $LINK)', 0),
  ('CLAUSE',
   '@RACING ON_LANDING HELD_SQUARE [WHO] HITTING (it/them | VICTIM)
    | MEETING ((first/earlier) (comer/arrival/occupant) | (one | PIECE | PERSON) [who] (there first | already there))
      [MANAGES] SENDING CAPTURE_WORD* HOME+', '(SendBack)', 2),

  -- Sharing a square
  ('OWN_SQUARE',
   '[top] [one/another] own PIECE [SQUARE_NOUN] | (one/another) of your PIECE | friendly PIECE | [another/
      other] PIECE (same | own) colour/color
    | (owner ''s | your) other PIECE
    | [same] SQUARE_NOUN ([as/with/where/hold/contain | (occupied/held/taken) by] ([one/another] (own/
      friendly | of your) [other] PIECE | PIECE same colour/color) [stand/sit/on] | WHO occupy | occupied by
      yourself)', '', 0),
  ('OWN_PIECES',
   '(two/2) [or more] (own/friendly | of your) PIECE | (two/2) PIECE (same | one) (colour/color | PERSON) |
      own PIECE', '', 0),
  ('SHARING',
   '(share/occupy/sit/stand/be/rest) [on/upon/in/at] [same/one/single] SQUARE_NOUN [as (someone/somebody/another)] [at
      [same] time/once]
    | share a THING | (sit/stand/be/rest) (on/upon) same THING | share/stack/stacked', NULL, 0),
  ('MEETING',
   'IF (two/2/both/several) [or more] (PIECE | PERSON) (meet [on/at [same/one] SQUARE_NOUN] | LANDS (same/one)
      SQUARE_NOUN | SHARING)', '', 0),
  ('CLAUSE',
   '[[NUM or more | more than one | several/multiple/many/two/both/all | any number] (PIECE | PERSON) | you/they]
      SHARING [freely/happily/peacefully]
    | sharing [SQUARE_NOUN] fine/allowed/ok/permitted [and no effect]
    | SQUARE_NOUN (hold/take/shared) [by] (any number | several | more than one) (PIECE | PERSON)',
   '(UniquenessRequirements ShareWithOpponents=1)', 0),
  ('CLAUSE',
   '@RACING [RACER] (not/never) [allowed to] (LANDS | (move/put/place) [ONE_PIECE] (on/onto/to)) OWN_SQUARE
    | (OWN_PIECES (not/never) | no OWN_PIECES | [WHO] (not/never) OWN_PIECES) (SHARING | on [same/one]
      SQUARE_NOUN)
    | (ON_LANDING | move LANDS) OWN_SQUARE (not allowed/permitted/legal | illegal/forbidden)
    | only one (own | of your) PIECE (SHARING | (per/on) SQUARE_NOUN)',
   '(UniquenessRequirements ShareWithOwn=0)', 0),
  ('CLAUSE', '@RACING OWN_PIECES SHARING', '(UniquenessRequirements ShareWithOwn=1)', 0),
  ('CLAUSE',
   '@RACING (PIECE | PERSON) (on/at) same SQUARE_NOUN no effect on (each other | one another)',
   '(UniquenessRequirements ShareWithOpponents=1)', 0),
  ('CLAUSE',
   '@RACING PERSON ''s own PIECE SHARING | your own NUM SHARING', '(UniquenessRequirements ShareWithOwn=1)', 0),
  ('IDLE_CLAUSE',
   '@RACING nothing block (movement/you/anyone)
    | (on/with) any other (number | ROLL_NOUN) WHO stay (on/in/at) (THEME | BASE)', '', 0),
  ('CLAUSE',
   '@RACING IF WHO end up on same SQUARE_NOUN as OTHER_PIECE FATE
    | IF SQUARE_NOUN where RACER stop hold OTHER_PIECE FATE', '(SendBack)', 0),
  ('CLAUSE',
   '@RACING [both] (PIECE | PERSON) (park/lie/wait/stay) (on/in) same SQUARE_NOUN',
   '(UniquenessRequirements ShareWithOpponents=1)', 0),
  ('CLAUSE',
   '@RACING (that ROLL_NOUN | which | either (number | ROLL_NOUN)) PUT RACER (on/onto) FIRST_SQUARE [and no further]',
   '(MovePiecesFixedDistance EnterTo=first_square)', 0),
  ('CLAUSE',
   '@RACING [RACER] (need/require | MANAGES) ENTRY_ROLL to (UNKNOWN | take off | wake [up] [RACER]) (IF WHO ROLL =one
      PUT | which PUT) RACER (on/onto) FIRST_SQUARE',
   '(MovePiecesFixedDistance EnterOn=$ENTRY_ROLL EnterTo=first_square)', 0),
  ('CLAUSE',
   '@RACING room (on/in) (every/each) SQUARE_NOUN for (everyone/all/both)
    | room for [both/all] (PIECE | PERSON) on SQUARE_NOUN | (PIECE | PERSON) not mind SHARING | nothing ever HIT',
   '(UniquenessRequirements ShareWithOpponents=1)', 2),
  ('IDLE_CLAUSE',
   '@RACING (they | PIECE) (not/never) block (anybody/anyone/others) | WHO not also move THE_ROLL
    | STEPS =1 included', '', 0),
  ('CLAUSE',
   '@RACING (launching/entering) PUT RACER (on/onto) FIRST_SQUARE [and (end turn | no further)]
    | it then =placed on FIRST_SQUARE and move no further [with ROLL_NOUN]',
   '(MovePiecesFixedDistance EnterTo=first_square)', 0),
  ('CLAUSE',
   '@RACING (both | any number) (stand/rest/sit/be) (on/in/upon) (same/one) SQUARE_NOUN
    | (fine/ok/okay/allowed) for [both] (PIECE | PERSON) to [sit/stand/be] on same (SQUARE_NOUN | number | THEME)
    | (standing/being/landing) on same SQUARE_NOUN (allowed/fine/ok/okay) | any number share SQUARE_NOUN',
   '(UniquenessRequirements ShareWithOpponents=1)', 0),
  ('IDLE_CLAUSE',
   '@RACING PASSING_BY [OTHER_PIECE] (nothing | no effect | not (count | do anything))
    | any ROLL_NOUN (bring/get/let/take) RACER FROM_BASE
    | any other (number | ROLL_NOUN) leave (it | PIECE) (there | in BASE | OFF_TRACK | UNKNOWN) [until next turn]',
   '(drop $OFF_TRACK)', 0),
  ('CLAUSE',
   '@RACING IF RACER [end up] on same SQUARE_NOUN as OTHER_PIECE FATE
    | IF SQUARE_NOUN where RACER (end/land/stop) [up] hold OTHER_PIECE FATE', '(SendBack)', 0),
  ('CLAUSE',
   '@RACING ((no two/2 PIECE | [two/2] PIECE (not/never)) SHARING)
    | only one PIECE (SHARING | [allowed] (per/on/to) [each] SQUARE_NOUN) [at a time]
    | [each] SQUARE_NOUN (hold/take) (only one | at most one) PIECE',
   '(UniquenessRequirements ShareWithOwn=0 ShareWithOpponents~0)', 2),
  ('CLAUSE',
   '@RACING [RACER] (not/never) LANDS [SQUARE_NOUN [hold | occupied by]] (OPPONENT | enemy/opposing) [PIECE]
    | ON_LANDING HELD_SQUARE [you] (go/goes/return) [back] to (original/previous/former) SQUARE_NOUN',
   '(UniquenessRequirements ShareWithOpponents=0)', 3),
  ('CLAUSE',
   '@RACING [RACER] (not/never) LANDS (occupied SQUARE_NOUN | [SQUARE_NOUN [hold | occupied by]] (another/
      other) PIECE_NOUN)',
   '(UniquenessRequirements ShareWithOwn=0 ShareWithOpponents=0)', 0),
  ('CLAUSE',
   '@BLOCKADES (no more than | at most) SEVERAL PIECE SHARING
    | [each] SQUARE_NOUN [(in/on) TRACK [and in LANE]] ([only] [hold] [zero] one or | [hold] (at most | no
      more than | up to)) SEVERAL PIECE [on it]', '(UniquenessRequirements Capacity=$SEVERAL)', 0),
  ('IDLE_CLAUSE',
   'ON_LANDING HELD_SQUARE (no effect | nothing [happen] | harmless | not (move/capture/affect) [or move/capture]
      (PIECE | it/them))
    | no bumping/blocking/knocking/capturing
    | (PIECE | PERSON) not/never (collide/crash/clash/interact/block/capture/affect/interfere) [or
      (block/capture/affect/bump/knock)] [with] [each other | one another] [off/back]', '', 0),
  ('IDLE_CLAUSE',
   '@RACING (PIECE | PERSON) (not/never) (interact/interfere) [with (each other | one another)] (in any way | at all)
    | OTHER_PIECE (not/never) (affect/block/hinder/stop) (you | PIECE) | no interaction [between (PIECE | PERSON)]
    | (pass/jump/hop/move/go) (over/past) OTHER_PIECE (not HITTING (it/them) [back] | no effect | nothing)', '', 0),
  ('IDLE_CLAUSE', '@RACING PIECE ignore (each other | one another)', '', 0),
  ('IDLE_CLAUSE',
   '@RACING only landing count | pass [over/by] (PIECE | OTHER_PIECE) (nothing | no effect)
    | neither (disturbed/affected/harmed/captured)', '', 0),
  ('IDLE_CLAUSE',
   '@BLOCKADES IF (it | SQUARE_NOUN) (contain/hold) two PIECE PIECE same colour/color [and form blockade]',
   '', 0),

  -- Safe squares
  ('SAFE', '(safe/safety/protected) [SQUARE_NOUN] | =safety/=safeties/haven/refuge', '(fact (SafeSquares))', 0),
  ('CLAUSE', 'SPOTS SAFE | SAFE [on/at] SPOTS', '(SafeSquares Squares=$SPOTS)', 0),
  ('CLAUSE', '@RACING THING are safe', '(SafeSquares)', 0),
  ('CLAUSE',
   '@RACING SPOTS THEME where (NOBODY HIT [back] | no PIECE HIT [back] | PIECE safe)',
   '(SafeSquares Squares=$SPOTS)', 0),
  ('CLAUSE',
   '@RACING (exception/exceptions) SPOTS ([which] SAFE | where NOBODY HIT) [and (home/finish)]
    | SPOTS THEME : (these/they) SAFE', '(SafeSquares Squares=$SPOTS)', 0),
  ('IDLE_CLAUSE', '@SAFETY [and] (both | [both] PIECE | PERSON | any number) (sit/stand/stay) [there] together', '', 0),
  ('CLAUSE', '@RACING on SAFE [PIECE | PERSON] share [SQUARE_NOUN | it]', '(SafeSquares Shared=1)', 0),
  ('CLAUSE',
   '@RACING SPOTS [THEME : (these/they)] SAFE [: | so] (NOBODY | no PIECE | PIECE [there | on them] not) HIT [back]
      [there | (from/on) them] [and [PIECE] share (SQUARE_NOUN | it/them | THEME)]',
   '(SafeSquares Squares=$SPOTS)', 0),
  ('TAIL',
   '@RACING unless (they/it) (on/at) SPOTS [which] safe [SQUARE_NOUN]', '(fact (SafeSquares Squares=$SPOTS))', 22),
  ('CLAUSE', '@RACING [all] ENTRY_SQUARE SAFE', '(SafeSquares Squares=entries)', 0),
  ('CLAUSE',
   '@RACING [NUM] (COLOUR+ SQUARE_NOUN | SQUARE_NOUN marked (with/by) (GLYPH | THING) | (shaded/starred/
      marked) SQUARE_NOUN) SAFE
    | PIECE (not/never) HIT [back] (on/in/from) SAFE | PIECE on SAFE (not/never) HIT [back] | no PIECE HIT
      [back] on SAFE', '', 1),
  ('CLAUSE',
   '@RACING [RACER] not/never LANDS SAFE [(occupied/held) by | hold/with] OTHER_PIECE
    | SAFE not (occupied/shared) by (two different [colour/color] PIECE | PIECE different colour/color)',
   '(SafeSquares Shared=0)', 0),
  ('CLAUSE',
   '@RACING PIECE entering [FROM_BASE] HITTING OTHER_PIECE [sit/stand] on ENTRY_SQUARE
    | only way PIECE HIT on (SAFE | COLOUR SQUARE_NOUN) if [HITTING] PIECE entering [FROM_BASE]',
   '(SafeSquares EntryCaptures=1)', 0),
  ('IDLE_CLAUSE',
   '@RACING (WHO | other colour/color) [may/can] pass (it | by | over it) | one PIECE on SAFE not (form/constitute/
      make) blockade', '', 0),
  ('INTRO', '@RACING one exception : | some exceptions [however] : | more precisely', NULL, 0),

  -- Blockades
  ('BLOCKADES',
   'blockade/barricade/barrier | (two/2) PIECE_NOUN same colour/color [on/occupy/share] [same/one]
      SQUARE_NOUN', '(Blockade)', 0),
  ('BLOCKADE', 'blockade/barricade/barrier/block/wall', '(fact (Blockade))', 0),
  ('STACK',
   'SEVERAL [or more] (PIECE (same | one) (colour/color | PERSON) | (own | of your) PIECE) [SHARING | on
      [same/one] SQUARE_NOUN]', '(fact (Blockade Size=$SEVERAL))', 0),
  ('CLAUSE',
   '@BLOCKADES [IF] STACK [they] (form/make/create/constitute) BLOCKADE | BLOCKADE [formed by] STACK', NULL, 0),
  ('BARRED_ONES', 'no [other] PIECE | NOBODY', 'BarsOwn~1', 0),
  ('BARRED_ONES', 'no (OPPONENT [PIECE] | opposing/enemy PIECE) | OPPONENT [PIECE] not', 'BarsOwn=0', 0),
  ('CROSSING', '[land on or] (pass/cross/jump | (go/move/get) past/through) [or land on]', 'BarsPassing=1', 0),
  ('EVEN_OWN',
   '([not] even | including) (PIECE | one) (same colour/color | own) [PIECE] | [not] even (owner | own
      PIECE) | including own [PIECE]', 'BarsOwn=1', 0),
  ('CLAUSE',
   '@BLOCKADES BARRED_ONES CROSSING (BLOCKADE | it | that SQUARE_NOUN) [EVEN_OWN]
    | IF STACK BARRED_ONES CROSSING (it | that SQUARE_NOUN) [EVEN_OWN]
    | BLOCKADE BARRED_ONES CROSSING [EVEN_OWN]', '(Blockade $BARRED_ONES $CROSSING $EVEN_OWN)', 0),
  ('CLAUSE',
   '@BLOCKADES BLOCKADE not CROSSING by [other] PIECE [EVEN_OWN]',
   '(Blockade BarsOwn~1 $CROSSING $EVEN_OWN)', 0),
  ('CLAUSE',
   '@BLOCKADES BLOCKADE not CROSSING by OPPONENT [PIECE] | BLOCKADE (stop/block/bar) only OPPONENT [PIECE]',
   '(Blockade BarsOwn=0 $CROSSING)', 0),
  ('CLAUSE',
   '@BLOCKADES [two PIECE] BLOCKADE not moved [FORWARD] (together | as one) [to form [new] BLOCKADE] [in
      [same] turn] [rule only affect DOUBLES]', '(Blockade MovesTogether=0) (drop $DOUBLES)', 0),
  ('CLAUSE',
   '@LOOPING (entering/entry) SQUARE_NOUN SQUARE_NOUN [on BOARD_NOUN] (marked | half) (COLOUR | colour/
      color) [and half colour/color PERSON]',
   '(EntrySquares) (MovePiecesFixedDistance EnterTo=first_square)', 0),
  ('IDLE_CLAUSE', '@SAFETY PIECE [can] (not/never) [be] HIT [back] [there]', '', 0),
  ('CLAUSE',
   '@SAFETY PIECE (on/at) ((these/those/such) SQUARE_NOUN | them | one of these/them) (not/never) HIT [back]
    | (NOBODY | no PIECE) HIT [back] [there | (from/on) them]',
   '(case (latest SafeSquares LandedOn Connection) SafeSquares (SafeSquares) (refuse
      "it does not say which squares are meant"))', 0),
  ('TAIL',
   '@SAFETY and [PIECE] share (SQUARE_NOUN | it/them)',
   '(case (latest SafeSquares LandedOn Connection) SafeSquares (fact (SafeSquares Shared=1)) (refuse
      "it does not say which squares are meant"))', 22),
  ('SAFETY', 'safe/safety', '(SafeSquares)', 0),

  -- The same, in looser words
  ('CLAUSE',
   '@RACING NOBODY ENTER (until/unless/without) [WHO] ENTRY_ROLL
    | until [WHO] ENTRY_ROLL (HELD_BACK | RACER not ENTER)
    | (RACER (in BASE | OFF_TRACK) | (captured/bumped/returned) PIECE) ((need/require) ENTRY_ROLL to ENTER | ENTER
      [only] (on/with) ENTRY_ROLL)', '(MovePiecesFixedDistance EnterOn=$ENTRY_ROLL $ENTER) (drop $OFF_TRACK)', 0),
  ('PLACING_WORD',
   'GLUE
    | (enter/entering/new/only/merely/put/place/set/go/goes/bring/take/move/roll/throw/use/used/whereupon/begin/
      start/land/come)', '', 4),
  ('ENTERING_SIGN',
   'enter/entering/whereupon | upon which | (that/this) (ROLL_NOUN | NUM) | the NUM (used | only)', NULL, 0),
  ('CLAUSE',
   '@RACING PLACING_WORD* ENTERING_SIGN PLACING_WORD* (on/onto/to/at) FIRST_SQUARE [and (move/go/goes) no
      further | and (stop/stay) there] [only]', '(MovePiecesFixedDistance EnterTo=first_square)', 4),
  ('TAIL',
   '@RACING (upon which | whereupon) WHO PUT RACER (on/onto/upon) FIRST_SQUARE',
   '(fact (MovePiecesFixedDistance EnterTo=first_square))', 18),
  ('CLAUSE',
   '@RACING a/an NUMS (bring/put/get/take/move/place/enter) RACER [on] (on/onto/to) FIRST_SQUARE',
   '(MovePiecesFixedDistance EnterOn=$NUMS EnterTo=first_square)', 0),
  ('SENDING',
   'sent/send/knock/bump/return/kick/push/put/move/go/goes/taken/take/remove/capture/hit/bopped/lifted/fly/
      hop/run/swim/sail/head/retreat', '', 0),
  ('CAPTURE_WORD', 'GLUE | SENDING | back/off/again/over/mean/result/restart/start/begin/have', '', 4),
  ('THE_VICTIM',
   'OTHER_PIECE | that PIECE | that PERSON | it/they/them | them all | they are all | all (them | those PIECE)
    | latter | [former/previous/earlier/first] occupant | (one | PIECE) [who] there first', '(drop $OTHER_PIECE)', 0),
  ('THE_VICTIM', '(all/every/any) OTHER_PIECE [on that SQUARE_NOUN | there]', '(drop $OTHER_PIECE)', 0),
  ('FATE',
   '([WHO] (send/knock/bump/return/kick/push/put/take/remove/capture/move) THE_VICTIM | THE_VICTIM [MANAGES | get]
      SENDING) CAPTURE_WORD* HOME+ [and [THE_VICTIM] [MANAGES] (start/begin) (again/over)]', NULL, 0),
  ('CLAUSE',
   '@RACING ON_LANDING HELD_SQUARE [(including/even) after (LINK | jump/bounce)] [and | mean] FATE
    | [WHO] HITTING OTHER_PIECE (by | IF [WHO]) LANDS (it/them | SQUARE_NOUN) [and] FATE
    | OTHER_PIECE ([that/which] WHO LANDS | (on/in) SQUARE_NOUN (where | on which) RACER (land/stop/end/arrive))
      SENDING CAPTURE_WORD* HOME+', '(SendBack) (drop $LINK)', 2),
  ('SHARE_WORD',
   'GLUE | (land/end/stop/finish/share/occupy/same/another/other/two/time/rest/taken/held/have)', '', 4),
  ('OWN_SIGN',
   'own (PIECE | ones | colour/color) | owner ''s other PIECE | of your (PIECES_NOUN | own) | on your own |
      friendly PIECE | same (colour/color |
      PERSON)', '', 0),
  ('CLAUSE',
   '@RACING SHARE_WORD* (not/never) SHARE_WORD* (land/end/stop/finish/share/occupy/hold) SHARE_WORD*
      OWN_SIGN SHARE_WORD*
    | (your PIECES_NOUN | OWN_SIGN) [pass/overtake (each other | one another) but] (not/never) SHARING
    | [each] SQUARE_NOUN (hold/take) only one of your PIECE [at a time]',
   '(UniquenessRequirements ShareWithOwn=0)', 4),
  ('CLAUSE',
   '@RACING (fine/ok/okay/allowed) for [NUM [or more] | several] (PIECE | PERSON) to (SHARING | on same SQUARE_NOUN)
    | MEETING (nothing happen | no effect | [both] (stay/remain) [there] | they share [it])
    | [WHO] land on (or/and) pass [over] OTHER_PIECE freely', '(UniquenessRequirements ShareWithOpponents=1)', 0),
  ('CLAUSE',
   'IF OTHER_PIECE LANDS (PIECE | you | SQUARE_NOUN) (they/he/she | OTHER_PIECE | their PIECE) (sent/
      knocked/returned/go/goes/move/return) [back] HOME+',
   '(refuse "it sends back the piece that moved, which is not a known rule")', 0),
  ('ENTRY_GATE_WORD',
   'GLUE | ROLL | (first/need/require/only/necessary/before/number/=die/new/waiting/choose/use/own/have/
      start/until)', '', 4),
  ('ROLL_OF', '(ROLL | need/require) NUMS | a/an NUMS [ROLL]', NULL, 0),
  ('SURELY_ENTER',
   '(enter/reenter) [ENTRANT] WAY_IN* | leave BASE WAY_IN* | (bring/put/place/get/move/take/come) [one]
      [waiting] [ENTRANT] (FROM_BASE WAY_IN* | INTO_PLAY)', NULL, 0),
  ('CLAUSE',
   '@RACING ENTRY_GATE_WORD* (ROLL_OF ENTRY_GATE_WORD* SURELY_ENTER | SURELY_ENTER ENTRY_GATE_WORD* ROLL_OF
      [and PUT ENTRANT INTO_PLAY]) ENTRY_GATE_WORD*',
   '(MovePiecesFixedDistance EnterOn=$ROLL_OF $SURELY_ENTER $INTO_PLAY)', 8),
  ('CLAUSE',
   '@RACING (no PIECE | [RACER] (not/never)) (ENTER | move) [at all] (until/unless/before/without)
      ENTRY_GATE_WORD* ROLL_OF ENTRY_GATE_WORD*', '(MovePiecesFixedDistance EnterOn=$ROLL_OF $ENTER)', 4),
  ('CLAUSE',
   '@RACING (getting started | entering | starting) : [WHO] [MANAGES] ROLL_OF',
   '(MovePiecesFixedDistance EnterOn=$ROLL_OF)', 0),
  ('CLAUSE',
   '@RACING [WHO] (send/knock/bump/return) OTHER_PIECE [back] HOME+ by LANDS (it/them | PIECE | SQUARE_NOUN)
    | (catch/tag) OTHER_PIECE by LANDS (it/them | PIECE | SQUARE_NOUN) [and] FATE
    | IF one PIECE LANDS (other/another) [one | PIECE] (one | PIECE) [who] there first SENDING CAPTURE_WORD*
      HOME+
    | IF ENTRY_SQUARE (hold/contain | occupied by) OTHER_PIECE [IF WHO enter] FATE', '(SendBack)', 2),
  ('TAIL', '@RACING [from] where (it/they) [MANAGES] (enter/reenter/start/begin) [again/over]', '', 22),
  ('TAIL', '@RACING (so/and) (it/they) [MANAGES] (enter/reenter | re enter | start over) [again]', NULL, 22),
  ('FATE', 'THE_VICTIM [MANAGES] (start/begin) (again/over) [from HOME+]', NULL, 0),
  ('OWN_SIGN', 'one of yours | (belong to | of) [same/one] (PERSON | you)', '', 1),
  ('BARRING', 'not/never/no/illegal/forbidden/prohibited', NULL, 0),
  ('OCCUPYING',
   'land/end/stop/finish/share/occupy/hold | (move/be/have) [PIECE] (on/onto/to/there) | on same SQUARE_NOUN',
   NULL, 0),
  ('CLAUSE',
   '@RACING SHARE_WORD* (BARRING SHARE_WORD* OCCUPYING SHARE_WORD* OWN_SIGN | OWN_SIGN SHARE_WORD* BARRING
      SHARE_WORD* OCCUPYING | BARRING SHARE_WORD* OWN_SIGN SHARE_WORD* OCCUPYING | OCCUPYING SHARE_WORD*
      OWN_SIGN SHARE_WORD* BARRING) SHARE_WORD*
    | [WHO] (pass/jump) [over] own PIECE but not land on them', '(UniquenessRequirements ShareWithOwn=0)', 5),
  ('CLAUSE',
   '@RACING [both] (PIECE | PERSON) can on same SQUARE_NOUN
    | (fine/ok/okay) to (LANDS HELD_SQUARE | SHARING [(as/with) OTHER_PIECE])
    | no limit (to/on) (number | how many) (PIECE | PERSON) ((on/per/in) [one/same] SQUARE_NOUN | SHARING)',
   '(UniquenessRequirements ShareWithOpponents=1)', 0),
  ('TAIL',
   '@RACING without (affect/block/capture/disturb) [each other | one another]
    | without (effect/penalty/harm/hindrance/interference/consequence/conflict) | with no effect', '', 22),
  ('CLAUSE',
   '@RACING PIECE different (PERSON | colour/color) SHARING
    | (NOBODY | no PIECE) ever (sent/knocked/bumped/captured) [back]
    | not matter IF WHO both on same (SQUARE_NOUN | THING)
    | not matter (IF | whether) OTHER_PIECE [else] (on SQUARE_NOUN | there)',
   '(UniquenessRequirements ShareWithOpponents=1)', 0),
  ('CLAUSE',
   '@RACING [RACER] (need/require) (another NUM | a/an NUM again)', '(MovePiecesFixedDistance EnterOn=$NUM)', 2),
  ('CLAUSE',
   '@RACING PIECE [who] HIT [back] (need/require) (another | a/an) NUM to ENTER',
   '(MovePiecesFixedDistance EnterOn=$NUM $ENTER)', 0),
  ('CLAUSE',
   '@RACING IF [RACER | TURN_NOUN] would LANDS [SQUARE_NOUN [hold | occupied by]] (OPPONENT | enemy/
      opposing) [PIECE] [MOVER] STAYING', '(UniquenessRequirements ShareWithOpponents=0)', 0),
  ('CLAUSE',
   '@RACING IF [RACER | TURN_NOUN] would LANDS OWN_SQUARE [MOVER] STAYING',
   '(UniquenessRequirements ShareWithOwn=0)', 0),
  ('CLAUSE',
   '@RACING [RACER] (not/never) (LANDS OWN_SQUARE (or/nor) PASS THE_END [LANE] | PASS THE_END [LANE] (or/
      nor) LANDS OWN_SQUARE)',
   '(UniquenessRequirements ShareWithOwn=0) (MovePiecesFixedDistance RequireFullMove=1)', 0),
  ('CLAUSE',
   '@RACING [RACER] (need/take/require) ENTRY_ROLL to ENTER and [ENTRANT] (=placed/put/go/goes) (on/onto/to)
      FIRST_SQUARE', '(MovePiecesFixedDistance EnterOn=$ENTRY_ROLL EnterTo=first_square)', 0),
  ('TAIL', '@RACING (unless (it | that PIECE | they) | except) (on/in) SAFE', '', 22),
  ('IDLE_CLAUSE',
   '@RACING no SQUARE_NOUN (safe | (offer/give) protection) | PIECE on same SQUARE_NOUN ignore each other
    | (on/with) other ROLL_NOUN [and] (it | WHO) stay (on/in/at) (THEME | BASE)', '', 0),
  ('IDLE_CLAUSE',
   '@RACING (they | PIECE) (not/never) (affect/block/hit/capture/bump) [or (affect/block/hit/capture/bump)] (each
      other | one another)
    | nothing happen IF PIECE meet | PIECE on same SQUARE_NOUN leave each other alone
    | (overtaking/passing) (nothing | no effect)', '', 0),
  ('CLAUSE',
   '@RACING room for [both/all] (PIECE | PERSON) on (any/every/each) SQUARE_NOUN
    | it (permitted/allowed) for both to SHARING', '(UniquenessRequirements ShareWithOpponents=1)', 2),
  ('IDLE_CLAUSE',
   '@RACING [on/with] any other (number | ROLL_NOUN) [and] (it | WHO) (stay/remain) (UNKNOWN | there | (on/in/at)
      (THEME | BASE))', '', 0),
  ('IDLE_CLAUSE', '@SAFETY [there] [and] both [PIECE | PERSON] (share (them/it) | (stop/sit/stand) together)', '', 0);
