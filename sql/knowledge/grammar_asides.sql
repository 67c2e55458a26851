-- The semantic grammar: telling the rest of a rulebook from its rules. A sentence that does not
-- parse is unread if it has a BINDING word, or if it is ABOUT_PLAY and is no mere COMMENT.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('HEADING',
   'ASIDE_HEADING | EXAMPLE_HEADING
    | (step/rule/section/part) DIGITS
    | [=game] (rules/contents/components/equipment/materials/setup/preparation/object/objective/goal/aim/
      overview/introduction/play/gameplay/playing/winning/players/board/movement/moving/turns/ending/end/
      finish/finishing/summary/instructions/notes/start/starting/ladders/snakes/chutes/shortcuts/track/
      draws) [of play]', NULL, 0),
  ('HEADING',
   'set/setting up | how to play/win/move | how you/it win/work
    | method [of play] | who win | how WHO win/play/move
    | what (BOARD_NOUN | aim/object/goal | WHO need | WHO EACH_TURN)
    | what you need | you need | on turn | taking turns | in the box
    | getting started/ready | special SQUARE_NOUN
    | number of [possible] players', NULL, 0),
  ('ASIDE_HEADING',
   '[PLAIN] (variant/variation/tip/hint/strategy/tactic/advice/history/background/=examples/credit/licence/
      license/trivia/story/origin) [and PLAIN] [for PLAIN+]
    | optional/house/alternative/advanced rules', NULL, 0),
  ('EXAMPLE_HEADING', '[for] [worked] =example [TURN_NOUN]', NULL, 0),
  -- A first line that has one of these is a rule, and not the game's name.
  ('NO_NAME', 'PLAYERS | ONE_PLAYER | SIZE | =players | DIGITS SQUARE_NOUN', NULL, 0),
  ('VARIANT_OPENER',
   '(variant/variation/optional | optional/house/alternative rule) :/-
    | (in/as) [one/another/some] [popular/common] variant/variation
    | for (longer/shorter/harder/easier/quicker/faster) =game
    | some (people/families/players/groups/versions/editions) (play/prefer/allow/use/like)', NULL, 0),
  ('EXAMPLE_OPENER',
   'for example/instance | e g | example :/-
    | say/suppose/imagine you/that
    | : from [SQUARE_NOUN] NUM [ROLL] NUM
    | (so/thus/hence) [if] [RACER | [ROLL] NUM] [stand/sit] (on/from/at) [SQUARE_NOUN] NUM', '', 0),
  ('ASIDE_OPENER',
   'EXAMPLE_OPENER | both =games/=versions/=variants | if you (play | in) CAPITALISED CAPITALISED | [PLAIN] (tip/hint/strategy/advice/history/trivia/tactic) [for PLAIN+] :/-', NULL, 0),

  -- What may close a sentence of rules without adding to them.
  ('REMARK', 'EXAMPLE_OPENER ANY*', '', 30),
  ('REMARK', ',/-/;/: PLAIN* CHEER (PLAIN | in/around/about DIGITS)*', '', 40),
  ('IDLE_CLAUSE', '- EXAMPLE_OPENER ANY* -', '', 10),
  ('INTRO', 'PLAIN* CHEER PLAIN* ,/-/;/:', '', 20),

  ('BINDING',
   'must/=may/shall/unless/instead/except/exception/=allowed/=permitted/forbidden/prohibited/illegal/legal/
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
      replace/erase/push/freeze/eliminate/gravity/gap/=round/=rounds/blindfold/pay', NULL, 0),
  ('ABOUT_PLAY',
   'TERM | DIGITS | CHANGES_PLAY | to start/beginning
    | =player/=players/=back/=own/overtake | need/add NUM
    | start anywhere | more/less/fewer than | NUM =games
    | have/has/need to | IF WHO | LINK_NAME | SQUARE_NAME
    | (you/they/he/she/everyone | PERSON | SIDE) (can/get/has/have/take/start)', NULL, 0),
  -- Marks of advice, praise, history and housekeeping.
  ('COMMENT',
   'usually/often/=generally/typically/rarely/seldom/tend/=likely/probably/perhaps/might/easily/
      surprisingly/wise/best/better/=useful/=helpful/valuable/clever/smart/advantage/strategy/tactic/skill/
      =luck/worry/greatest/fun/enjoy/exciting/thrilling/easy/favourite/favorite/popular/ideal/love/patience/
      tears/learn/teach/encourage/practise/practice/beginner/expert/experienced/parent/grandmother/
      grandfather/grandma/grandpa/granny/century/invented/=originated/history/ancient/published/patented/
      victorian/era/decade/=generations/recorded/legend/wrote/museum/survive/latin/greek/=name/lesson/store/
      =default/=settings/=sound/menu/keyboard/=keys/suitable/studied/familiar/=minutes/=ages/aged/warning/choking/
      copyright', NULL, 0),
  ('COMMENT',
   'watch/look out for | keep an eye | give up | catch up
    | dare you | used to | tidy/pack/put away/up | dates back/from
    | years ago | it pays | in DIGITS s | been found
    | good/strong/sharp/careful/weak (PERSON | idea/opening/play/way/plan/habit)', NULL, 0),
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
    | ROLL NUM | (on/to) DIGITS | count (as/twice/double) | twice
    | keep (best/better/one)
    | (LINE_NOUN | PERSON | PIECE_NOUN) =wins/=loses
    | you win/lose (with/if/when/by) | best NUM', NULL, 0),
  -- Words that a parse would take for the usual rule, though they say something else.
  ('VETO',
   '(any/either/both) (colour/color/symbol/kind)
    | either (GLYPH | COLOUR) or
    | dollar/money/cash/euro/buy/sell/trade/rent/auction/bid/bet/wager/=secretly/hidden
    | (move/advance) (any/either) (PIECE_NOUN | PERSON)
    | LANDS (top/head UP_LINK | bottom/tail/foot DOWN_LINK)
    | CARRY (down UP_LINK | up DOWN_LINK)
    | UP_LINK CARRY [MOVER] down/back | DOWN_LINK CARRY [MOVER] up', NULL, 0);
