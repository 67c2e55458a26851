-- The semantic grammar: telling the rest of a rulebook from its rules. A sentence that does not
-- parse is unread if it has a BINDING word, or if it is ABOUT_PLAY and is no mere COMMENT.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('HEADING',
   'ASIDE_HEADING | EXAMPLE_HEADING
    | NUMBERED_LABEL [[:/-/,] TITLE_WORD+]
    | [=game] (rules/contents/components/equipment/materials/setup/preparation/object/objective/goal/aim/
      overview/introduction/play/gameplay/playing/winning/players/board/movement/moving/turns/ending/end/
      finish/finishing/summary/instructions/notes/start/starting/ladders/snakes/chutes/shortcuts/track/
      draws/blockades/capturing/entering/doubles/doublets/cards) [of play]', NULL, 0),
  ('HEADING',
   'set/setting up | how to play/win/move | how you/it win/work
    | method [of play] | who win | how WHO win/play/move
    | what (BOARD_NOUN | aim/object/goal | WHO need | WHO EACH_TURN)
    | what you need | you need | on turn | taking turns | in the box
    | getting started/ready | special SQUARE_NOUN
    | number of [possible] players', NULL, 0),
  ('HEADING',
   'get ready | LANE_NOUN | entering PIECE_NOUN | ROLL_NOUN DIE_NOUN | moving [your] PIECE_NOUN | reaching
      (LAST_SQUARE | SQUARE_NOUN DIGITS) | let [us] play | what in box | (object/aim/goal/rules/end) of
      =game', NULL, 0),
  ('ASIDE_HEADING',
   'VARIANT_HEADING
    | [PLAIN] (tip/hint/strategy/tactic/advice/history/background/=examples/credit/licence/
      license/trivia/story/origin) [and PLAIN] [(for/on/about) PLAIN+]', NULL, 0),
  ('VARIANT_HEADING',
   '[PLAIN [and]] (variant/variation) [and PLAIN] [(for/on/about) PLAIN+]
    | optional/house/alternative/advanced rules
    | for (littlest/younger/youngest/older/advanced/expert/experienced | very young) (PERSON | ones)
    | (team/partner/partnership/advanced/short/shorter/long/longer/junior/expert/speed) (=game/play/version/rules)
    | (other/more) ways to play | extension/extensions/options/roadmap/todo/changelog
    | (future/planned) (ideas/work/features)
    | (hard/harder/easier/expert/advanced/misère/misere/speed/junior/team/party/challenge/longer/shorter/alternative)
      (mode/version)
    | make it (harder/easier/tougher/longer/shorter/quicker) | another way to play | extra challenge', NULL, 0),
  ('VARIANT_HEADING', 'if you like | also available | common (mistakes/errors) | other =games', NULL, 0),
  -- Advice and help do not speak like this, so among them it is still a rule.
  ('FORBIDDING',
   '(not/never/no) (allowed/permitted) | may (never/not) | can never | no ANY may
    | (nobody/nothing) (may | is allowed) | illegal/forbidden/prohibited/banned | off limits | out of bounds
    | (is/''s) the rule | once per =game | (last/final/more/important) rule | remember that TERM
    | no (=overtaking/=passing/=jumping/=sharing/=repeats/=repeating/=diagonals)', NULL, 0),
  ('ASIDE_HEADING',
   'assembly/storage/care/cleaning/warranty/acknowledgements/copyright/installation/controls/screenshots/
      references/contact
    | first time [WHO] play | (note/word/message) (to/for) (parents/teachers/adults | grown ups) | for
      (parents/teachers)
    | did you know | fun facts | about (=game/author/designer) | putting [it]
      away', NULL, 0),
  ('EXAMPLE_HEADING', '[for] [worked] =example [TURN_NOUN]', NULL, 0),
  ('EXAMPLE_HEADING', '(sample/specimen/illustrative) (=opening/=game/=play/=round | [=first] TURN_NOUN)', NULL, 0),
  ('CONDITION_OPENER', 'if/when/whenever/unless/once/while/after/until/whoever', NULL, 0),
  -- A heading or lead-in with this holds the rules under it to some players or times.
  ('LIMITING',
   '(first/opening/last/final/second) (=turn/=move/=round/=go/=roll/=throw) | (for/only) SEAT | SEAT only
    | SEAT ''s (=turn/=move/=moves/=rules) | (for/with) FEW =players | sudden death | endgame
    | (even/odd) (=turns/=rounds)', NULL, 0),
  ('OWN_LIMIT', 'LIMITING | SEAT | first/opening | =starts/=begins/=opens', NULL, 0),
  ('BARE_CONDITION', '@RACING TRIGGER | ON_THROW', NULL, 0),
  -- What may follow a clause with a condition, since it says the same with that condition or without.
  ('SEQUEL',
   '[next PERSON] =turn/=go (end/over) | next PERSON | ENDS | [WHO] not pass | DEAD_END | [WHO] need another', NULL, 0),
  ('SEQUEL',
   '@LUCK [WHO] (CHOICE_OF | may/can) [whether] [to] (ROLLS_AGAIN | HOLDING) [ANY [ANY]] or
    | POINTS [WHO] =banked', NULL, 0),
  ('PROVISO', 'if/when/whenever', NULL, 0),
  ('YES_OR_NO_QUESTION', '[=q :] (=do/=does/=is/=are/=can/=may/=must/=should/=will) ANY+ ?', NULL, 0),
  ('AFFIRMATION', '[(=a/=answer) :] (yes/yep/yeah/sure/absolutely/definitely/certainly | of course)', NULL, 0),
  ('NUMBER_ANSWER', '[(=a/=answer) :] NUM [each]', NULL, 0),
  -- After a side's own clause, such a verb is about that side.
  ('VERB_OF_SIDE', '=wins/=loses/=needs/=places/=drops/=puts/=captures/=marks', NULL, 0),
  ('SENTENCE', '[(=a/=answer) :] (yes/yep/nope/=no/=never)', '', 0),
  ('DENIAL',
   '[(=a/=answer) :] (=nope/=nah | (=no/=never | not at all | (absolutely/certainly/definitely | of course) not)
      ,/-/;/:/¶)', NULL, 0),
  ('NUMBERED_LABEL',
   '(step/rule/section/part/article/law/chapter/phase/stage/slide/clause/paragraph/page/question/=q/definition/task/
      appendix) (DIGITS [. DIGITS] | one/two/three/four/five/six/i/ii/iii/iv/v)
    | DIGITS of DIGITS', '', 0),
  ('TITLE_WORD', 'MILD | NUMBER_FREE_TERM', '', 0),
  ('NUMBER_FREE_TERM',
   '=placing/=moving/=dropping/=rolling/=landing/=winning/=losing/=capturing/=captures/=flipping/=scoring/=passing/
      =turn/=turns/=moves/=board/=pieces/=lines/=draws/=ties/=hits/=home/=up/=start/=starting/=finish/=finishing/
      =end/=ending/=players/=dice/=track/=squares/=spaces/=taking/=go/=placement/=result/=results/=grid/=die/=rolls/
      =bonus', '', 0),
  -- A first line that has one of these is a rule, and not the game's name.
  ('NO_NAME', 'PLAYERS | ONE_PLAYER | SIZE | =players | DIGITS SQUARE_NOUN', NULL, 0),
  ('VARIANT_OPENER',
   '(variant/variation/optional | optional/house/alternative rule) :/-
    | (in/as) [one/another/some] [alternative | HARMLESS [HARMLESS]] variant/variation/embodiment
    | in (some/certain/other/later/earlier/older | UNKNOWN) [later/earlier] (districts/regions/places/countries/
      households/sets/versions/editions/printings)
    | in a (less common | rarer/older/later) form | originally | idea for later | not in this version
    | (popular/common/commonly/optional) variant/variation allow/let/give/add
    | for (slower/longer/shorter/harder/easier/quicker/faster/tougher/bigger/gentler) (=game | HARMLESS | evening)
    | some (people/families/players/groups/versions/editions) (play/prefer/allow/use/like)', NULL, 0),
  ('EXAMPLE_OPENER',
   'for example/instance | e g | example :/-
    | say/suppose/imagine you/that
    | : from [SQUARE_NOUN] NUM [ROLL] NUM
    | (so/thus/hence) [if] [RACER | [ROLL] NUM] [stand/sit] (on/from/at) [SQUARE_NOUN] NUM', '', 0),
  ('EXAMPLE_OPENER',
   'as [another] example | in FIGURE , | this means that ROLL NUM as
    | that is , IF WHO ROLL [double] NUM [s] [and NUM] ,', '', 0),
  ('EXAMPLE_OPENER',
   '(so/thus/hence) (with/from/on/if) (a NUM | ANY DIGITS | WHO (on | ROLL))
    | IF WHO ROLL NUM , for (instance/example)', '', 0),
  ('EXAMPLE_OPENER', '=here SIDE', '', 0),
  ('FIGURE',
   '(figure/fig/diagram/picture/illustration/example) (DIGITS | above/below | on left/right) | following
      (board/diagram/picture/figure)', NULL, 0),
  ('LATE_EXAMPLE',
   'ANY [ANY [ANY]] , for example/instance , | IF [however] COLOUR ROLL NUM ANY* FIGURE
    | that is , ANY* , for example/instance ,', '', 0),
  ('LATE_EXAMPLE', '@RACING ANY* BOARD_NOUN look like this', '', 0),
  ('EXAMPLE_GOES_ON',
   'she/=he/her/his | SIDE (has/hold) NUM | then/now/next CAPITALISED | COLOUR (then/now/next)', NULL, 0),
  ('GENERAL_RULE', 'IF (you | PERSON) | whoever/anyone/always/never | he who | (each/every/any) PERSON', NULL, 0),
  ('OPTIONS_OPENER',
   '[WHO | host] (choose/pick/select/agree) [on/between/from] [one] (NUM | these/following) PLAIN* (rules/
      options/variants/modes/ways) [PLAIN+] :', NULL, 0),
  ('DEFAULT_LABEL', '(PLAIN | TERM)* (default/standard) [rule] :/-', '', 0),
  ('LEAD',
   'DEFAULT_LABEL | (LABEL | NUMBERED_LABEL) :/-
    | [NUMBERED_LABEL [:/-]] TITLE_WORD [TITLE_WORD [TITLE_WORD [TITLE_WORD]]] : | bar TITLE_WORD [TITLE_WORD] bar',
   '', 26),
  ('LABEL',
   '[COLOUR | THING | special/picture/safe/safety] (THEME | LINK | SQUARE_NOUN | PIECE_NOUN)',
   '(drop $LINK)', 0),
  ('LABEL',
   '@RACING bumping/capturing/captures/entering/blocking/blockades/passing/sharing/overshooting/bouncing/
      landing
    | getting (out [BASE] | home/started/on) | sending back/home | exact (count/roll/finish) | extra turns |
      going home | rolling NUM', '', 0),
  ('ASIDE_OPENER',
   'both =games/=versions/=variants | if you (play | in) CAPITALISED CAPITALISED
    | [PLAIN] (tip/hint/strategy/advice/history/trivia/tactic) [for PLAIN+] :/-
    | [note/word/message] [to/for] (parents/teachers/adults | grown ups) :/- | (=boy/=girl) on SQUARE_NOUN DIGITS
    | see FIGURE | diagram/figure/picture of | keep (these/this) instructions/leaflet/booklet | not suitable for
    | (colours/colors/parts/contents) [and (colours/colors/parts)] may vary
    | ANY* IF (PLAIN | TERM | DIGITS)+ (option/setting/variant) enabled/selected/chosen/on', NULL, 0),

  -- What may close a sentence of rules without adding to them.
  ('EXAMPLE_FOLLOWS', '[as [shown] in] (following =example | =example below) | as in this =example', NULL, 0),
  ('IDLE_CLAUSE', '[=moves | play | =rules] [made/proceed/go/goes/work] ((according to | by/with) (following
      | these) [=rules] | as follows)', '', 0),
  ('REMARK', 'EXAMPLE_FOLLOWS', '', 0),
  ('REMARK_WORD',
   'MILD | over/than/up/down/can/could/more/most/but/not/no/all/go/take/give/way/player/help/start/like/want', '', 0),
  ('REMARK', 'EXAMPLE_OPENER ANY*', '', 30),
  ('REMARK', ', so (you should [not] | try [not] to | be careful | beware | watch out) PLAIN* [''s]', '', 40),
  ('REMARK', ',/-/;/: REMARK_WORD* CHEER (REMARK_WORD | in/around/about DIGITS)*', '', 40),
  ('IDLE_CLAUSE', '- EXAMPLE_OPENER ANY* -', '', 10),
  ('INTRO', 'REMARK_WORD* CHEER REMARK_WORD* ,/-/;/:', '', 20),
  ('INTRO', 'in (=tournaments | tournament play) ,', '(refuse "it does not say whether that holds in every game")', 0),
  ('INTRO', '[beginners | PEOPLE] [often/sometimes] (forget/overlook) that | unlike [in] GAME_NAME ,', '', 0),

  ('BINDING',
   'must/=may/shall/unless/instead/except/exception/=allowed/=permitted/forbid/forbidden/prohibited/illegal/legal/
      mandatory/compulsory/obliged/required/banned/barred/penalty', NULL, 0),
  ('TERM',
   'piece/mark/marker/stone/disc/disk/token/counter/pawn/peg/chip/checker/marble/symbol/tile/card/square/
      space/cell/spot/board/grid/row/column/line/diagonal/horizontal/vertical/corner/edge/centre/center/
      middle/track/path/turn/move/roll/throw/spin/die/dice/spinner/double/pip/place/put/drop/land/jump/
      capture/remove/swap/exchange/flip/rotate/shift/wrap/pass/skip/miss/block/bounce/overshoot/exact/
      advance/backward/backwards/enter/occupy/adjacent/touch/win/won/winner/lose/lost/loser/draw/tie/score/
      =point/=points/count/total/higher/lower/highest/lowest/reroll/twice/again/extra/bonus/wild/ladder/
      snake/chute/shortcut/opponent/six/sixes/=ones/pair/odd/=even/half/halve/subtract/minus/multiply/
      simultaneous/=secretly/random/reverse/circular/loop/lap/circuit/hexagonal/hex/triangular/torus/
      toroidal/cylinder/cylindrical/dimensional/layer/loaded/weighted/neutral/blocker/wildcard/joker/steal/
      =leading/=trailing/rearmost/hindmost/foremost/furthest/farthest/nearest/leader/replace/erase/push/
      freeze/eliminate/gravity/gap/=round/=rounds/blindfold/pay/=multiple/=multiples/divisible/=prime/=primes/factor/
      =main/bent/crooked/curved/plus/percent/fraction/etc/product/maximum/minimum/max/min/median/average/=tries/
      =attempts/bidirectional/voluntary/=slower/=faster', NULL, 0),
  ('ABOUT_PLAY',
   'TERM | DIGITS | CHANGES_PLAY | to start/beginning
    | =player/=players/=back/=own/overtake/optional/forfeit/whoever | anyone who | need/add NUM
    | start anywhere | more/less/fewer than | NUM =games
    | have/has/need to | IF WHO | LINK_NAME | SQUARE_NAME
    | (you/they/he/she/everyone | PERSON | SIDE) (can/get/has/have/take/start)', NULL, 0),
  ('ABOUT_PLAY', 'how many', NULL, 0),
  -- Signs that a sentence of unknown words, just after a rule, is one too.
  ('GOVERNS',
   'IF | whoever/anyone/anybody/everyone/nobody/each/every/all/never/not/no/only/can/always/until/after/
      before/also | NUM', NULL, 0),
  ('HISTORY',
   'century/invented/=originated/history/ancient/published/patented/victorian/era/decade/=formerly/originally/
      edition/derived/=variants/=versions/=variations
    | years ago | dates back/from | used to | it said | year old =game', NULL, 0),
  ('COMMENT', 'HISTORY', NULL, 0),
  ('COMMENT',
   'cheer/despair/discouraged/sportsmanship/toddler/preschooler/aloud | good sport
    | (fall/are/''re) [far/way] behind | never mind | are losing | turn things around | change everything
    | anything can happen | no (reading/counting) | nothing to read', NULL, 0),
  ('FILLER_PHRASE',
   'of course | in fact | as (described/explained/noted/shown/illustrated) (above/below/earlier | in FIGURE)
      | as above
    | see (FIGURE | above/below | page DIGITS) | (with/under/in) (default/standard/basic) (rules/=game) | by
      default | oh no/dear', NULL, 0),
  ('FILLER_PHRASE',
   '@RACING at (start/beginning) =game | when =game start/begin | in =game | at once | right away | as
      usual/normal
    | (of/in) (that/chosen | own | PERSON) colour/color | correspondingly | if [that] possible | for [rest]
      =game', NULL, 0),
  ('IDLE_CLAUSE',
   'rules [as follows | these] | [according to | follow] (these/following) rules | as follows', '', 0),
  ('TAIL', 'according to (these/following) rules', '', 22),
  ('TAIL', 'or ((=ages/=age) NUM [plus | and up] | PLAYERS)', '', 22),
  -- Marks of advice, praise, history and housekeeping.
  ('COMMENT',
   'usually/often/=generally/typically/rarely/seldom/tend/=likely/probably/perhaps/might/easily/surprisingly/wise/
      best/better/=useful/=helpful/valuable/clever/smart/advantage/strategy/tactic/skill/=luck/worry/greatest/fun/
      enjoy/exciting/thrilling/easy/favourite/favorite/popular/ideal/love/patience/tears/learn/teach/encourage/
      practise/practice/beginner/expert/experienced/parent/grandmother/grandfather/grandma/grandpa/granny/century/
      invented/=originated/history/ancient/published/patented/victorian/era/decade/=generations/recorded/legend/
      wrote/museum/=survived/=surviving/latin/greek/=name/lesson/store/=default/=settings/=sound/menu/keyboard/=keys/
      suitable/studied/familiar/=minutes/=ages/aged/warning/choking/copyright', NULL, 0),
  ('COMMENT',
   'watch/look out for | keep an eye | give up | catch up
    | dare you | used to | tidy/pack/put away/up | dates back/from
    | years ago | it pays | in DIGITS s | been found
    | good/strong/sharp/careful/weak (PERSON | idea/opening/play/way/plan/habit)', NULL, 0),
  ('COMMENT', 'first (described/printed/appeared/mentioned)', NULL, 0),
  ('CHEER',
   'COMMENT
    | good/great/lucky/unlucky/happy/sorry/hooray/oops/ouch/alas/careful/beware/congratulations/sweetie/
      darling
    | watch/look out', NULL, 0),
  -- Marks of a rule that outweigh those.
  ('CHANGES_PLAY',
   'IF WHO (land/roll/throw/spin/place/drop/get/make/reach/complete)
    | (not/never/no) (count/move/place/play/diagonal)
    | (once/twice) per/a/each
    | (extra/another/free/bonus) (turn/go/roll/move/throw)
    | (miss/skip/lose) [next] =turn/=go | (roll/go/throw/spin) again
    | (go/goes/move/sent/send) [RACER] back
    | swap/exchange/remove/capture/reroll/wild/wrap
    | SQUARE_NOUN NUM | NUM (SQUARE_NOUN | x/by NUM | =dice)
    | ROLL NUM | (everyone | each PERSON) (has/get/receive) NUM | (ignore/cancel) (LINK | ROLL_NOUN)
    | (add/subtract) NUM | DIGITS send | (on/to) DIGITS | count (as/twice/double) | twice
    | keep (best/better/one)
    | (LINE_NOUN | PERSON | PIECE_NOUN) =wins/=loses
    | you win/lose (with/if/when/by) | best NUM', NULL, 0),
  ('CLAUSE',
   'ON_LANDING WRONG_END TAKE_LINK',
   '(refuse "a link is taken from its other end, which is not a known rule")', 0),
  -- An introduction may wrap the number of players in any words that have no sign of a rule.
  ('PLAY_NOUN',
   '=game/pastime/amusement/duel/contest/diversion/race/puzzle/flutter/activity/entertainment/recreation/romp/battle/
      challenge', NULL, 0),
  ('DESCRIPTOR', 'MILD | more/most
    | (PIECE_NOUN | SQUARE_NOUN | =dice/=card/line) (laying/placing/placement/flipping/dropping/rolling/making/
      building)
    | board/grid/=dice/line/placement', '', 1),
  ('BACKGROUND', 'PLAIN | in/around/about/since/circa YEAR', '', 1),
  ('YEAR', 'DIGITS [s]', '', 0),
  ('CLAUSE',
   'DESCRIPTOR* PLAY_NOUN [is/was] [PLAIN] for PLAYERS [[CALLED] SIDE_LIST] [BACKGROUND* (CHEER | PAST_DEED)
      BACKGROUND*]', '', 12),
  ('PAST_DEED',
   '=written/=sold/=made/=designed/=devised/=created/=released/=found/=known/=said/=requires/=needs/=takes/=evening/
      =dinner/=afternoon/=weekend/=break/=journey/=holiday/=holidays/=parties/=party', NULL, 0),
  ('IDLE_CLAUSE',
   '[bar] (item/field/property/feature/detail/setting/fact) bar (value/detail/info/description)
    | [playing] (time/duration/length) [:/bar] [about] NUM [UP_TO NUM] minutes/mins', '', 0),
  ('IDLE_CLAUSE', '[this] leaflet/rulebook/booklet | rules/instruction sheet/leaflet/booklet', '', 0),
  ('HEADING',
   'NUMBER_FREE_TERM | =sixes | what about [ANY] (=draws/=ties | =sixes) ? | who GOES_FIRST ? | what inside
    | (making/taking) (move/turn) | (placing/moving/capturing/flipping) (=pieces/=stones/=discs/=counters/=tiles)
    | end of =game', NULL, 0),
  ('COMMENT',
   'advised/advisable/recommend/greedy/puzzle/sport/internet/device/swipe/screen/app/=reception/curriculum
    | think you | play no part | teaching point', NULL, 0),
  ('VARIANT_OPENER',
   '(some/many) (people/families/players/groups/versions/editions/sets/clubs) (require/insist/add/say/let/use/play)',
   NULL, 0),
  ('ASIDE_OPENER',
   '(teaching/learning) (point/note/objective/aim/intention) :/- | (talk/think) about it :/-
    | (estimate/condition/provenance) (: | DIGITS)
    | (support/hook/feedback/todo | common error | key question | for a change | audio guide) [wanted] :
    | try (playing/starting/using/adding) | (challenge/plenary/discuss/exercise/question/questions) [to ask] :
    | (extension/assessment/troubleshooting) :/- | (=leaders/=helpers/=teachers) [''s] note : | to play again ,',
   NULL, 0),
  ('CLAUSE', 'DESCRIPTOR* PLAY_NOUN (require/need/take) PLAYERS', '', 12),
  ('ASIDE_OPENER',
   '[try to | remember to | be sure to] block (your/their) opponent ''s (line/row/threat/attempt)', NULL, 0),
  ('IDLE_CLAUSE', '[bar] (item/topic/aspect/element) bar (rule/rules)', '', 0),
  ('IDLE_CLAUSE',
   '(type/genre/category/designer/publisher/year/skills/complexity/difficulty) :/bar MILD+
    | (=skill/=luck) (none/low/high)', '', 0),
  ('CLAUSE',
   '(group/team) size [:] (PLAYERS | HEAD_COUNT) | player quantity/count [:] PLAYERS | (serves/seats) HEAD_COUNT',
   NULL, 0),
  ('CLAUSE',
   'DESCRIPTOR* for [amusement/use/entertainment/instruction] (PLAYERS | HEAD_COUNT DESCRIPTOR+ PEOPLE)',
   '$HEAD_COUNT', 14),
  ('ASIDE_OPENER',
   '(extension/discussion/challenge) (question/task/activity) :/- | i (made/wrote/built/designed/invented) (this/it)
    | drag (a/your) PIECE_NOUN to move it | (press/open) ANY [ANY] (arrow/tab/menu/key/icon) | can i change', NULL, 0),
  ('COMMENT', 'astonish/entertain/amuse | work just as well', NULL, 0),
  ('CLAUSE', 'DESCRIPTOR* PLAY_NOUN of ANY [ANY] for PLAYERS', '', 12),
  ('ASIDE_OPENER',
   '(note/word/tip) (for/to) (helpers/leaders/carers) :/- | [a/one] (reviewer/critic/writer/newspaper) in DIGITS
    | shake (your/the) (phone/device)', NULL, 0),
  ('VARIANT_OPENER', 'optional (variant/variation) :/-', NULL, 0),
  ('HEADING', 'what [are] special SQUARE_NOUN ?', NULL, 0),
  ('HEADING', 'what (if/when) FULL ?', NULL, 0),
  ('HEADING', '=q : (how/who/what) [WHO] (win/play/move/need | do EACH_TURN)', NULL, 0),
  ('HEADING',
   'before (first =game | WHO (start/begin/play) | play/starting/beginning) | tie/draw/lines/result', NULL, 0),
  ('HEADING',
   '[=q :] [so/and] (who/what/how/which) (MILD | i/we/my/our/go/first/start/begin/many/win/need/turn/play/move/
      player)* ?', NULL, 0),
  ('HEADING', 'HARMLESS (=opening | =first [=move])', NULL, 0),
  ('VARIANT_OPENER',
   '(PLAIN | TERM)+ [-] (optional [variant/variation/rule] | variant/variation) [- PLAIN+] [-] :
    | for (expert/advanced/experienced/older/younger/brave) [PLAIN] [- PLAIN+ -] :', NULL, 0),
  ('VARIANT_OPENER',
   '(too (easy/hard/short/long/slow/quick) | (want/fancy/need) (a/an/more) [PLAIN] (challenge/change/twist)) ?
    | (our/my) (family/club/group) play [it] differently', NULL, 0),
  ('COMMENT', 'esteemed/analysed/analyzed/discuss | watch (your/both) [your] opponent', NULL, 0),
  ('ASIDE_OPENER',
   'discuss [with] (your/a) partner :/- | (colours/colors) of (components/pieces/parts) may vary
    | tap ANY* to confirm | implement/submit | sample (input/output/run/session) :
    | (note/word) (for/to) HARMLESS :', NULL, 0),
  ('ASIDE_OPENER', '=q : do you', NULL, 0),
  ('ASIDE_OPENER',
   'in the next =game | for a rematch | in (=ordinary/=normal/=standard/=regular/=classic) CAPITALISED', NULL, 0),
  ('CLAUSE', 'DESCRIPTOR* ONE_PLAYER DESCRIPTOR* PLAY_NOUN for (your/the) PLAIN', '', 12),
  ('CLAUSE', 'DESCRIPTOR* PLAY_NOUN (in/on/at) PLAIN+ for PLAYERS | DESCRIPTOR* PLAY_NOUN =played by PLAYERS', '', 12),
  ('IDLE_CLAUSE', '(it/this | =game) (=called/=named) CAPITALISED (CAPITALISED | HARMLESS)*', '', 0),
  ('IDLE_CLAUSE', 'here are rules [you asked for] | are there special SQUARE_NOUN', '', 0);
