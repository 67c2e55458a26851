-- The semantic grammar: whether a sentence that does not parse governs play. The cost of a row is
-- the weight of its sign, and the sentence is unread if the signs of play weigh more.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('PLAY_SIGN', 'not/never/no/only/nothing/nobody/none/each/every/always/if/when/until', NULL, 1),
  ('PLAY_SIGN', 'ABOUT_PLAY | PIECE_NAME | SIDE_NAME | REGION_NAME', NULL, 2),
  ('PLAY_SIGN',
   'diagonal/horizontal/vertical/adjacent/backward/sideways/overshoot/bounce/reroll/capture/occupy/vacant/unoccupied/
      immune/entitle/forfeit/twice/exact/sixes/=doubles/=wins/=loses/drawn/leftmost/rightmost/retreat/immobile/
      frozen/unable/=opponent/=enemy/whoever', NULL, 3),
  ('PLAY_SIGN',
   'BINDING | SHARING | (go/goes/move/play/roll) first | lead off | (start/begin) (on/at/off)
    | (stay/wait/remain) (on/off/at/in) | any other (number | ROLL_NOUN) | groups of NUM | last ANY (wins/loses)
    | (you/they) are out | whenever | each (round/turn)', NULL, 4),
  ('PLAY_SIGN',
   'COLUMN_LETTER DIGITS | (top/bottom/middle/centre/center/=left/=right/far/first/last) (SQUARE_NOUN | row/column)
    | (PUT [NUM | COLOUR] | NUM) PIECE_NOUN | GO [both/all/one] [your] [ANY] FORWARD | that many
    | (ROLL_NOUN | total/sum) NUM | a DIGITS | (NOBODY | nothing) (may/can) | sit out', NULL, 5),
  ('PLAY_SIGN',
   'FORBIDDING | (may/must) (not/never/only) | can only | (has/have) to (play/move/open/go/start/take/capture/place)
    | (the/a/house) rule | part of the rules | (entitled/right) to | worth (NUM | nothing/double)
    | per (=game/turn/player)', NULL, 6),
  ('PLAY_SIGN', 'CHANGES_PLAY | LINK (between/from) DIGITS', NULL, 8),
  ('PLAY_SIGN', 'VETO', NULL, 9),
  ('PLAY_SIGN', '(=use/=keep/=count) only | only [ANY [ANY [ANY]]] (=counts/=count) | only for practice', NULL, 12),
  -- Such a question is the condition of the next sentence.
  ('PLAY_SIGN', '(ROLL NUM ANY* | ON_LANDING ANY+) ?', NULL, 20),
  ('PLAY_SIGN', '@RACING DIGITS between DIGITS', NULL, 20),
  ('PLAY_SIGN',
   '(save/except/no/not/nothing) [on] DIAGONAL | overline | FEW can play | play alone | =sanctuary', NULL, 8),

  ('ASIDE_SIGN', '=was/=were/=had/=did/=we/=our/=us/=would/=very', NULL, 2),
  ('ASIDE_SIGN', '=i/=my/=me/=please/=thanks/=why | thank you | OTHER_BUSINESS | OTHER_NUMBER', NULL, 4),
  ('ASIDE_SIGN', 'COMMENT | is a ANY* (board/strategy/race/dice/pencil) =game', NULL, 6),
  -- Suggestions, and housekeeping
  ('ASIDE_SIGN',
   '(you/we) (could/might) | may (like/wish/prefer) to | may as well | try (a/it/to) | swap roles | can you
    | what do you (need/get/see) | do not (try/eat/modify/touch/swallow) | keep [ANY [ANY]] away from | cut out
    | (missing/lost) [a/your/any] (HARMLESS | PIECE_NOUN) ? | do you (sell/ship/offer) | yes or no', NULL, 7),
  -- History, advice and advertising
  ('ASIDE_SIGN',
   'HISTORY | advised/advisable/=prudent | the [ANY] trick | experienced PERSON | (young/new/wise) player (will/is)
    | will do well to | see also | related ANY : | collect all NUM | share this | (sold/available) separately
    | not edible
    | not [to] be eaten', NULL, 10),
  ('ASIDE_SIGN', 'ANY* OPEN_QUESTION ANY* ?', NULL, 14),
  ('ASIDE_SIGN',
   'press [the] ANY [ANY] (key/bar/button) | (older/younger) (children/players) | notes to self | =changelog
    | made (from/of) HARMLESS+', NULL, 9),
  ('OPEN_QUESTION',
   'why | how (do you make | many/much/did/could/would/might/likely/long/often)
    | what (do you notice | would | changes)
    | (can/could) you (find/explain/prove/see/tell/spot/work/think/invent/design/predict/describe/beat)
    | which ANY [ANY] (is/are) the | (do/did/would) you (think/notice/prefer/agree/rather)
    | is (it | this =game) (fair/better) | is there a | (did/does) (it | going first) help', NULL, 0),

  -- Numbers that count nothing in the game
  ('OTHER_NUMBER',
   'NUM (percent/=seconds/=hours/=days/=weeks/=months/=years/=degrees/=megabytes/=mb/=kb/=cm/=mm/=inches/=pm/=am/=grams/
      =copies/=stars/=likes/=comments/=replies/=votes/=views/=pages)
    | (page/chapter/issue/episode/volume/vol/lecture/lesson/lab/exercise/question/problem/project/assignment/week/year/
      grade/gallery/case/slide/version/v/edition/figure/fig/ticket/item/activity/unit/part/day/since/circa/about/room/
      article/section/law/appendix/python/season/series/plate/ref) [no] DIGITS [. DIGITS]
    | (under/over) NUM years | NUM =games (running/later | in a row)', NULL, 0),

  -- What the people who write rulebooks talk about besides the rules. A form is exact where a word of
  -- play has its stem.
  -- Programs
  ('OTHER_BUSINESS',
   'program/implement/code/function/array/index/indices/algorithm/recursive/recursion/memoisation/memoization/
      minimax/simulate/simulation/simulator/compile/compiler/input/output/integer/variable/method/parameter/argument/
      submit/submission/assignment/homework/coursework/deadline/=due/grade/rubric/=correctness/documentation/debug/
      =tests/=testing/optimally/optimal/complexity/heuristic/agent/=ai/bot/engine/solver/=seeded/generator/histogram/
      python/java/javascript/rust/dependency/dependencies/install/repository/github/readme/terminal/command/=flags/
      usage/config/configuration/environment/directory/folder/=log/memory/runtime/release/changelog/patch/
      contributor/=maintainer/api/json/html/browser/server/online/offline/download/upload/update/software/=classes/
      stdin/stdout/=csv/=repeatable/=search/=trials/=load/=save/=style', NULL, 0),
  -- Apps and sites
  ('OTHER_BUSINESS',
   'icon/=tap/=click/=drag/display/highlight/animation/animate/music/volume/mute/vibration/notification/
      profile/login/password/leaderboard/=achievements/avatar/=theme/=themes/=skins/premium/subscription/subscribe/
      advert/=ads/privacy/support/feedback/faq/=helpful/tutorial/=hint/=hints/=undo/pause/resume/quit/restart/=saved/
      cursor/touchscreen/phone/tablet/mobile/beep/monochrome/contrast/accessibility/=status/window/toolbar/lobby/
      chat/rating/=ranked/matchmaking/=difficulty/computer/=rematch/=replay/=statistics/=stats/=preferences/hover/
      preview/=outlined/keypad/spacebar/karma/console/=connection/=audio/unlock/=tier/arcade/=site/=cosmetic/=queue/
      =modes/=options/=daily/=manual', NULL, 0),
  -- Lessons and mathematics
  ('OTHER_BUSINESS',
   'teacher/classroom/=class/pupils/school/worksheet/plenary/starter/=objective/=learning/vocabulary/mathematical/
      maths/math/mathematics/numeracy/arithmetic/=probability/reasoning/investigate/explain/=discussion/notice/
      predict/prediction/assess/assessment/differentiation/=extension/observe/understand/confidence/fluency/
      demonstrate/volunteer/whiteboard/diary/homework/=purpose/=focus/proof/prove/theorem/lemma/analysis/=solved/
      =solve/solution/theory/finite/binary/formula/symmetry/symmetric/periodic/=exercise/lecture/research/=study/
      experiment/=average/=expected/=pattern/statistically/=percentage/estimate/=session/=staff/cupboard/=courses/
      =introductory/=outcome/interview', NULL, 0),
  -- Making, selling and writing about games
  ('OTHER_BUSINESS',
   'print/printer/printable/photocopy/laminate/cardstock/=glue/=tape/scissors/=fold/=ink/pdf/assemble/assembly/
      battery/batteries/wash/wipe/=damp/cloth/=clean/recycle/packaging/manufacturer/manufactured/trademark/warranty/
      guarantee/=replacement/=spares/refund/=customer/retailer/purchase/price/=shipping/delivery/catalogue/website/
      email/address/postcard/=post/=posted/=reply/=replies/=quote/=report/thread/forum/blog/=comments/=comment/
      newsletter/podcast/transcript/episode/magazine/newspaper/editor/=reader/=readers/postbag/=article/stub/wiki/
      citation/=edit/=subject/=re/=sent/regards/sincerely/=dear/kickstarter/backer/funded/=pledge/playtest/
      playtester/prototype/draft/=designer/artwork/=illustration/illustrator/publisher/hazard/supervision/swallow/
      =toy/=vary/=differ/=retain/=lol/postage/collector/scarce/beeswax/=art/=issue/=changes/=sell/flimsy/=magnets/
      =babies/=toys/=real/journal/=paste/=snap/=clip/=feet/=lever/=loosen/=hub/=stationer/=series/=reviewers/
      =criticised/=criticized/lurker/=sale/=refills/=grain/embodiment/=typing/=pitch', NULL, 0),
  -- Tournaments and museums
  ('OTHER_BUSINESS',
   'arbiter/referee/umpire/steward/=organiser/=organizer/tournament/=league/=club/committee/=protest/=protests/
      appeal/dispute/=conduct/=spectators/spectator/venue/=hall/=entrants/registration/=fee/etiquette/courtesy/
      courteous/=polite/handshake/=customary/=officials/director/federation/association/championship/=medal/
      =trophies/sponsor/visitor/exhibit/exhibition/gallery/=collection/donated/=gift/bequest/=loan/excavation/
      excavated/archaeologist/fragment/carved/incised/=worn/lithograph/=auctioned/provenance/replica/=dated/medieval/
      roman/manuscript/scholar/historian/tradition/folk/parish/=author/=etymology/=named/=origin/=origins/=regional/
      pub/tavern/inn/=sailors/=monks/=shepherds/=policy/=slips/desk/=tickets/=modern/=contemporary/=inlaid/
      =comparable/brewery/=kindly', NULL, 0),
  -- Family life, and opinions
  ('OTHER_BUSINESS',
   'monday/tuesday/wednesday/thursday/friday/saturday/sunday/january/february/april/june/july/august/september/
      october/november/december/christmas/birthday/holiday/weekend/yesterday/today/tonight/tomorrow/morning/
      afternoon/=evening/bedtime/breakfast/lunch/dinner/supper/=tea/coffee/kettle/snack/kitchen/sofa/laundry/=rain/
      =raining/=rainy/weather/summer/winter/=week/=month/=hour/nephew/niece/husband/wife/=son/daughter/=kids/toddler/
      =dad/=mum/=mom/uncle/aunt/cousin/littlest/=youngest/=eldest/family/=laughter/giggle/sulk/tantrum/argument/
      complaint/apology/bored/boring/addictive/delightful/charming/brilliant/wonderful/amazing/elegant/frustrating/
      =secret/=trick/=hard/harder/easier/difficult/tricky/subtle/stronger/weaker/strongest/weakest/safest/favours/
      favors/=balanced/unfair/mistake/blunder/threat/threaten/=fork/defend/defence/defense/=plan/=spoil/=suspect/
      =believe/=suggest/=hope/promise/=seems/=feels/=consider/=considered/=reckon/=beaten/=champion/=masters/
      =novices/novice/newcomer/veteran/responsibly/=guess/awkward/helmet/=loft/=annoy/=wailing/=liability/=prized',
   NULL, 0),
  ('OTHER_BUSINESS',
   'space bar | =settings | =classmates/=fixtures/=meals/=sandwiches/=cleanup | (shown/highlighted) in COLOUR
    | grown up | new =game | list of | =type ANY ANY to | play NUM times | (take/undo) a move back', NULL, 0);
