-- The semantic grammar: what a second try at a sentence may skip. A meaning names the part to skip,
-- and the rest of the pattern is its context. A cost above 0 marks a bold liberty.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- Words that are no TERM and yet may carry a rule, and the small words of English.
  ('GRAVE',
   'if/when/whenever/once/should/where/provided/providing/not/no/never/nobody/none/nothing/neither/nor/other/others/
      another/else/everyone/everybody/anyone/anybody/someone/somebody/whoever/each/every/all/both/or/choose/choice/
      wish/want/like/optional/until/after/before/first/second/third/last/only/back/behind/ahead/forward/next/start/
      begin/home/together/partner/team/more/most/less/least/fewer/same/different/times/way/direction/around/alone/
      neighbour/neighbor/beside/near/against/cooperate/help/locked/broken/closed/without/while/sometimes/rarely/
      former/latter/left/right/top/bottom/above/below/up/down/rest/remainder/difference/result/number/front/rear/end/
      finish/lead/previous/following/opposite/player/enemy/rival/own/empty/full/take/give/stay/stop/wait/survive/
      alternative/advanced/expert/variant/variation/version/mode/can/could/but/black/white/red/blue/green/yellow/go/
      goes/open/rank/file/slant/across/sideways/upright/orthogonal/straight/side/quadrant/region/zone/step/reach/
      along/game/round/a/an/the/this/that/these/those/it/its/they/them/their/you/your/he/him/his/she/her/we/our/i/my/
      is/are/was/were/be/been/has/have/had/do/does/will/would/and/so/as/at/by/for/from/in/into/of/on/onto/to/with/
      over/under/through/past/off/out/between/within/inside/outside/than/then/there/which/who/any/either/too/also/
      even/exactly/precisely/whether/cost/safe/protected/immune/ignore/cancel/far/dark/light/border/inner/outer/many/
      yes/bigger/biggest/larger/largest/smaller/smallest/greater/higher/better/best/worse/worst', NULL, 0),
  ('MILD',
   'HARMLESS | it/they/them/you/he/him/she/we/i/and/so/as/at/by/for/from/in/into/on/onto/to/with/out/who', NULL, 0),

  -- Small words, unless the sentence has a phrase that needs them
  ('SLACK',
   'in/on/at/into/onto/upon/to/with/by/for/and/so/they/you/we/he/she/them/us/me/i/who/get/got/as/using/yet/itself/
      themselves/yourself/=going/=needs/=need', NULL, 1),
  ('NO_SLACK',
   'up to | as many/much/far/long | on top | for each/every | (DIGITS | get/got) to DIGITS
    | NUM (in/on/into) (END_OF_GRID | far/last/back/opposite) | (in/into) [ANY] (shape/pattern/formation)', NULL, 0),

  -- Praise, material and manner. The forms are exact, since "totally" has the stem of "total".
  ('OMISSION',
   '=agreeable/=amusing/=instructive/=delightful/=charming/=pleasant/=handsome/=elegant/=cheerful/=jolly/=merry/
      =gentle/=lively/=speedy/=brisk/=cute/=silly/=fun/=exciting/=thrilling/=clever/=neat/=tidy/=humble/=modest/
      =minimal/=compact/=portable/=homemade/=handmade/=sturdy/=chunky/=giant/=huge/=mini/=miniature/=bright/=shiny/
      =colourful/=colorful/=magnetic/=foam/=felt/=glass/=metal/=brass/=steel/=tin/=copper/=oak/=pine/=beech/
      =beechwood/=walnut/=bamboo/=clay/=cloth/=paper/=card/=leather/=rubber/=folding/=printed/=painted/=illustrated/
      =laminated/=reversible/=toy/=travel/=deluxe/=abstract/=strategic/=tactical/=casual/=brave/=plucky/=hungry/
      =greedy/=sleepy/=trusty/=intrepid/=young/=spare/=usable/=playable/=unbiased/=conventional/=typical/=basic/
      =everyday/=familiar/=lopsided/=asymmetric/=lawful/=said/=aforesaid/=so/=such/=respective/=current/=chosen/
      =seating', NULL, 0),
  ('OMISSION',
   '=carefully/=gently/=firmly/=neatly/=quickly/=slowly/=happily/=merrily/=cheerfully/=proudly/=boldly/=bravely/
      =sadly/=luckily/=unfortunately/=alas/=naturally/=certainly/=surely/=clearly/=plainly/=evidently/=indeed/=truly/
      =honestly/=literally/=essentially/=effectively/=perfectly/=totally/=absolutely/=duly/=thereupon/=forthwith/
      =straightaway/=straightway/=therefore/=thus/=hence/=thereby/=accordingly/=consequently/=however/=nevertheless/
      =nonetheless/=moreover/=furthermore/=likewise/=similarly/=meanwhile/=anyway/=finally/=ultimately/=firstly/
      =secondly/=lastly/=thereafter/=afterwards/=could/=subsequently/=yes/=sure/=ok/=okay/=well/=oh/=hey/=lol/=aloud/
      =safely/=legally/=congrats/=congratulations/=nonsense/=whereupon', NULL, 0),
  ('OMISSION',
   'out loud | (counting/count) (aloud | out loud) | as (usual/normal/always/before/expected) | at once
    | (right/straight) away | for good | at all | as well | all the way | in (all/total) | as you go | along the way
    | in the usual way | (in this | that) way | no problem | without success | so (unfortunate/unlucky) as to',
   NULL, 0),
  ('OMISSION',
   '(are/is) friendly and | NOUN (are/is) friendly [and/so] | and (splash/bang/boom/pop/whoosh/crash/wham/oops/zap) [,]
    | (finds/find) (himself/herself/themselves/yourself) | (is/are) (obliged/bound) to
    | (for/as) a (win/penalty/reward/bonus)', NULL, 0),
  ('OMISSION',
   '(NUM | SIZE) MODIFIER (BOARD_NOUN | TRACK_NOUN | PIECE_NOUN | DIE_NOUN | TILE_NOUN)
    | (STEPS | a/an/the/one) MODIFIER (BOARD_NOUN | TRACK_NOUN)', '$MODIFIER', 1),
  ('MODIFIER', 'UNKNOWN | THING', NULL, 0),
  ('OMISSION', 'CAPITALISED (=die/=dice/=spinner)', '$CAPITALISED', 1),

  -- Words that lead up to a rule, or comment on it
  ('OMISSION',
   'of course | in (fact/short/brief/effect/practice/general) | in other words | that is to say | as it were
    | simply put | believe it or not | after all | take care | be careful | think carefully | (good/bad) news
    | it is that simple | that is (it/all) | [and] no , | and yes | , though ,', NULL, 0),
  ('OMISSION',
   'here (is/''s) | now (here/comes) (twist/catch/trick) | remember [that]
    | (note/notice/explain/say | tell (them | PERSON) | point out) that | it follows that
    | as (you can see | mentioned/noted/stated [above/earlier]) | how it (goes/works) :
    | (ask/tell/get/have/let/invite/show) (PERSON | them | =class) [each] [how] [to]', NULL, 0),
  ('OMISSION',
   '[inside] you will (find/see/need) | this (tin/box/bag/pack) (holds/contains) | in this (=game/version | one)
    | like in some =games | - (see | cf) MILD+ [-]', NULL, 0),
  ('OMISSION', '@!TALK in CAPITALISED', NULL, 1),
  ('OMISSION', '(the/this/a) CONTEST', '$CONTEST', 0),
  ('CONTEST', '=heat/=frame/=bout/=contest/=match/=round/=diversion/=amusement/=pastime/=activity', NULL, 0),
  ('OMISSION',
   'CALLING (a/an/one) (HARMLESS | SIZE | NUM | TRACK_STYLE)* (BOARD_NOUN | TRACK_NOUN | line/row)', '$CALLING', 0),
  ('CALLING',
   '(the/this/your) (BOARD_NOUN | TRACK_NOUN | NOUN | one) (=is/=shows | consist of | marked with)', NULL, 0),

  -- Where and when the game is played, and on what
  ('OMISSION', '@TALK SCENERY', NULL, 0),
  ('OMISSION',
   '[MADE_ON] [out] (on/in/at/from/during/over/onto/into/down/along/across/round/around/with)
      [(back/side/piece/sheet/scrap/bit) of] [HARMLESS [HARMLESS]] SETTING', NULL, 0),
  ('OMISSION',
   '(=shown/=printed/=drawn/=described/=pictured/=supplied/=enclosed) [=below/=above/=overleaf/=here/=opposite]
    | =overleaf | (on/from) page DIGITS | per table | (squared/graph) paper | rectangle of
    | i/we (play/played/invented | made up)', NULL, 0),
  ('MADE_ON',
   '=drawn/=ruled/=printed/=chalked/=scratched/=marked/=painted/=laid/=cut/=carved/=made/=shown/=found', NULL, 0),
  ('SETTING',
   'paper/cardboard/envelope/napkin/notebook/whiteboard/blackboard/slate/=box/=lid/=sheet/=card/=page/leaflet/poster/
      table/tablecloth/=floor/carpet/rug/=ground/=sand/=dirt/=dust/pavement/sidewalk/driveway/=drive/patio/
      playground/=hall/hallway/kitchen/classroom/=school/=work/office/=pub/cottage/=train/=plane/=bus/=screen/
      terminal/lunch/lunchtime/breakfast/dinner/recess/=holiday/=holidays/=christmas/weekend/=evening/=afternoon/
      =chalk/=pencil/=pen/crayon/=tape/=notes/=stickers/=ruler', NULL, 0),
  ('OMISSION', '(BOARD_NOUN | SIZE | TRACK_NOUN | table/list) WHEREABOUTS', '$WHEREABOUTS', 0),
  ('WHEREABOUTS', '[MADE_ON] (on/in/into/from/of) MILD* HARMLESS | =below/=above', NULL, 0),

  -- A name beside the thing that it names, and remarks that have no word of play
  ('OMISSION',
   '[which] (=called/=named/=termed/=dubbed/=representing | known as | i/we call) HARMLESS+ | - HARMLESS -
    | , COLUMN_LETTER DIGITS ,', NULL, 0),
  ('OMISSION', '(DIGITS | SQUARE_NOUN | CAPITALISED) APPOSITION', '$APPOSITION', 0),
  ('APPOSITION', ',/- (the/a/an/your/our) HARMLESS [HARMLESS] ,/-', NULL, 0),
  ('OMITTED_CLAUSE', '(because/since) MILD+ | (however | no matter how) HARMLESS (they/it) (get/are/is)', NULL, 0),
  ('OMITTED_CLAUSE', ',/-/;/:/and/but/so CHATTER', '$CHATTER', 0),
  ('OMISSION', 'CHATTER (,/-/;/: | so)', '$CHATTER', 0),
  ('CHATTER', 'MILD* (OTHER_BUSINESS | CHEER | =i/=my/=we/=our) (MILD | OTHER_BUSINESS | up/down)*', NULL, 0),
  ('OMISSION', 'FLOURISH (WINS | LOSES | DRAW | EFFECT | CARRY [MOVER] WAY)', '$FLOURISH', 0),
  ('FLOURISH', 'MILD* (HARMLESS | red handed) [out/up/down/off] (and | , so | :)', NULL, 0),
  ('OMITTED_CLAUSE', '(=wins/=win/=loses/=lose/=won) PRIZE', '$PRIZE', 0),
  ('PRIZE', '[and (get/keep/take/claim/earn/become)] (the/a/an) [HARMLESS] HARMLESS', NULL, 0),

  -- What holds anyway: of the board and the pieces
  ('OMISSION', 'SIZE [BOARD_NOUN] COORDINATES', '$COORDINATES', 0),
  ('OMISSION', '(=columns/=files) LETTERING', '$LETTERING', 0),
  ('OMISSION', '(=rows/=ranks) ROW_NUMBERING', '$ROW_NUMBERING', 0),
  ('OMISSION', 'all NUM IN_USE SQUARE_NOUN', '$IN_USE', 0),
  ('IN_USE', 'open/free/usable/playable/remaining/available', NULL, 0),
  ('OMISSION', '(PIECE_NOUN | NOUN) OF_OWN_KIND', '$OF_OWN_KIND', 0),
  ('OF_OWN_KIND', '(of/in) (his/her/their/your/one) [''s] [own] (colour/color/wood/metal/kind)', NULL, 0),
  ('OMISSION', '(COLOUR | NOUN) FACE_UP', '$FACE_UP', 0),
  ('FACE_UP', 'side (up/uppermost/upward)', NULL, 0),
  ('OMISSION',
   '(your/his/her/their/own/mover/player) [own] (colour/color/side) (up/uppermost/upward/upwards/showing)
    | (which leaves | leaving) DIGITS [SQUARE_NOUN] | more than WHO need | (that/this) is all you get
    | all the same size | in equal parts | (at/from) the outset | at first | to start with | during setup
    | in the initial position', NULL, 0),
  -- Of placing and lines
  ('OMISSION',
   '[and] (with no | without | no | not) [any] (=gaps/=gap/=breaks/=spaces) [[in] between [them]]
    | [and] (contiguous/unbroken/continuous) and | side by side | no more no less
    | [and] (there it (stay/remain) | it (stay/remain) (there/put/down)) | where it (stay/remain)
    | for the rest of the =game | leaving no room for another', NULL, 0),
  ('OMISSION',
   'one (after (the other | another) | by one | and then the other) | (one | a PIECE_NOUN) at a time
    | (on or off | inside or outside) (REGION_NAME | HARMLESS+) | (in/during) (either/any) phase
    | from (there/which) | whichever (you/they) (choose/like/prefer) | (you choose | your choice) (how many | which)
    | [but] only then', NULL, 0),
  ('OMISSION', '(DRAW | count/=used/=played | nothing) FOR_ALL_ALIKE', '$FOR_ALL_ALIKE', 0),
  ('FOR_ALL_ALIKE', '(for/by) (everybody/everyone/all/both | (either/both/all/any) PERSON) [alike]', NULL, 0),
  -- Of races
  ('OMISSION',
   '@RACING [and] no (further/farther/more) (that/this/on | for) [ROLL_NOUN | TURN_NOUN] | in entering or otherwise
    | no limit | as often as it happen | (having | after) (moved/moving) | one roll per turn
    | in the same direction', NULL, 0),
  ('OMISSION', '@RACING , after any [such] (LINK | NOUN) (or (LINK | NOUN | ordinary move))* ,', NULL, 0),
  ('OMISSION', '@RACING OF_EITHER_SIDE SHARING', '$OF_EITHER_SIDE', 0),
  ('OMISSION', 'for (both/all) (sides/players) , | (known as | called/termed) (overline/overlines)', NULL, 0),
  ('OMISSION',
   'sit (opposite/facing | across from) (each other | one another) and | at the (top/bottom) ,
    | (in/during) the =game', NULL, 0),
  ('OMISSION', ', even (when | on a ROLL_NOUN) (coming/getting) (out/on) ,', NULL, 0),
  ('OMISSION', ', facing (each other | one another) | [,] thereby', NULL, 0),
  ('OMISSION', 'to (compensate/balance) [for that] ,', NULL, 0),
  ('OF_EITHER_SIDE', 'of (either/any/both) (side/player) | yours or your OPPONENT', NULL, 0),

  -- That a rule has no exception. Each kind has its own words, and none says who or what is affected.
  ('OMITTED_CLAUSE', '(WINS | LOSES | DRAW) WHENEVER_IT_COMES', '$WHENEVER_IT_COMES', 0),
  ('WHENEVER_IT_COMES',
   '[AT_ONCE] (even/whether/including | during either) (if/when/during/while/in/on/with/either/it/you/they/or/not/
      only/first/second/middle/mid/turn/phase/stage/make/made/placing/entering/placement/placed/moving/sliding/
      before/after/all/still/later/left/to/place/happen/part/way/through/partway | PIECE_NOUN | PIECE_NAME)+',
   NULL, 0),
  ('OMITTED_CLAUSE', '(again | TURN_NOUN | ROLL_NOUN) [AT_ONCE] USED_OR_NOT', '$USED_OR_NOT', 0),
  ('USED_OR_NOT',
   '(even/whether/including/also) (too/big/high/large/if/when/or/not/and/one/it/you/he/she/they/could/able/to/use/
      add/=added/count/move/enter/launch/start/bring/brought/get/leave/on/out/in/at/all/wasted | ROLL_NOUN | NUM |
      BASE | PIECE_NOUN | PIECE_NAME)+', NULL, 0),
  ('OMITTED_CLAUSE', '(move | play | TAKE) WHY_NO_MOVE', '$WHY_NO_MOVE', 0),
  ('WHY_NO_MOVE',
   '[EACH_TURN | when turn come] (whether/because/including/even/also | for example/instance | e g)
      (because/from/being/when/who/through/even/one/or/all/no/none/out/blocked/stuck/taken/captured/gone/left/remain/
      having/with/they/he/you/if/on/it/empty/only/too/few | MEN | HEAP_NOUN)+', NULL, 0),
  ('OMITTED_CLAUSE',
   'even if WHO rather not | even (if/when) (every | all) [remaining] (SQUARE_NOUN | move/choice) (lose [you] | bad)
    | in which case (win | NUM | DIGITS . DIGITS) (stand/prevail/count)
    | [and] may do so as often as DOUBLES (appear/come)', NULL, 0);
