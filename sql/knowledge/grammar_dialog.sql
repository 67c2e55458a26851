-- The semantic grammar: what only a conversation has. A sentence is tried as a COMMAND, an answer
-- to the open question, a RECALLING of a known game, and last as an UTTERANCE.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- Every dialog is on this topic, so a rulebook can use the words of this file for its theme.
  ('TALK', 'undo', NULL, 0),
  ('UTTERANCE', '@TALK PREAMBLE* STATEMENTS', NULL, 0),
  ('STATEMENTS', 'JOINT* LEAD* SAID MORE_SAID* [JOINT] [REMARK]', NULL, 0),
  ('MORE_SAID',
   'on (bigger/larger/smaller/wider/taller/narrower/shorter) [BOARD_NOUN] [say | like] SIZE [BOARD_NOUN]', NULL, 22),
  ('MORE_SAID', '(BREAK | [,] except [that] | , only | ?) PREAMBLE* LEAD* SAID | TAIL | CLOSER', NULL, 0),
  ('SAID', 'PART', NULL, 0),
  ('SAID', 'FRAGMENT', '(fact $FRAGMENT)', 30),
  ('FRAGMENT', '[only] LINE', NULL, 0),
  ('FRAGMENT',
   '([WHO] [only] need/require [only] | go/aim for | look for) LINE',
   '(case (latest Line) none (EndRule Result~win $LINE) $LINE)', 0),
  ('FRAGMENT', 'MISERE', NULL, 0),
  ('MISERE',
   '(misere/misère | reverse/reversed/inverse/inverted/anti/losing [win condition])
      [rule/version/play/variant/style/convention]', '(act invert results)', 0),

  -- Words that lead up to a rule
  ('PREAMBLES', '@TALK PREAMBLE+', NULL, 0),
  ('PREAMBLE',
   'GREETING | HESITATION | CORRECTS | REPHRASES | WISH | AFTERTHOUGHT | CHANGE_TO | YES ,/- | JOINT', '', 2),
  ('PREAMBLE',
   '(only/but/except) this time | except [that] | (add | plus | with) (one | another) [extra/more] rule [that]',
   '', 2),
  ('PREAMBLE', 'change (capturing/captures/movement/moves/moving/rules/ending/goal) :', '', 2),
  ('GREETING', 'hi/hello/hey/hiya/howdy/yo/greetings [there] | good morning/afternoon/evening', NULL, 0),
  ('HESITATION',
   'um/uh/er/erm/hmm/hm/ah/alright/anyway/cool/great/good/perfect/fine/thanks/sure/=lastly/=secondly/=firstly
    | all right | thank you | let me think/see | here goes | like so', NULL, 0),
  ('AFTERTHOUGHT',
   '(simple/quick/easy/fun/new/tiny/small/little) (one | =game/battle/race/duel/puzzle) [for PLAIN+] :', '', 0),
  ('AFTERTHOUGHT', 'think of [ANY] PIECE_NOUN :', '', 0),
  ('AFTERTHOUGHT',
   'by the way | btw/ps/fyi/nb | (one | another) [more/last/other/extra] thing/rule/twist/catch/detail/change
    | [i] [almost/nearly] forgot/forget [to say/mention/add] [something]
    | [only] catch/twist/trick/difference/change/kicker/wrinkle [here | in this one] is/''s/:
    | to be clear | for clarity | in addition | additionally/furthermore/moreover
    | (add | plus | with) [extra/added] rule [that] | play take place', NULL, 0),
  ('I_WANT',
   '(i/we [''m/am] (want/wanna/like/love/need/think/imagine/propose/suggest/picture/prefer/rather) [to | about]
    | let [us] | lets | (can/could/would/will/shall) you/we/i | how/what about | [please] help me | maybe)', NULL, 0),
  ('DEVISE',
   'make/create/build/design/invent/describe/try/play/have/do/get/give/say/set/teach [up] [me/you/us]', NULL, 0),
  ('A_GAME',
   '[some] (GAME_KIND* =game/race/variant/version/something/idea/puzzle/duel | GAME_KIND+ =one) [for a =game]
      [CALLED GAME_NAME] [i/we (made up | invented/played/play) | in mind | for you]', NULL, 0),
  ('WISH',
   'I_WANT [say/have | DEVISE A_GAME] | (I_WANT DEVISE | make/create/build/design/invent/give [me/us]) A_GAME
    | (i/we (have/''ve/got/made/invented) [got/up] | here | imagine/picture | think of) A_GAME
    | (my/our | =new/quick/simple) (=game/idea) [idea] [CALLED GAME_NAME] | imagine/picture/consider
    | [here] (rules | how it work/go/goes) [as follows | like this] :/,/-', NULL, 0),
  ('CHANGE_TO',
   'make it/that/this [so] | (change/switch/turn/bump/up/set) [it/that/this] [up/down] to/into
    | change [it/that/this] so | (go/stick) with | better [to]', NULL, 0),
  ('CLOSER',
   'instead | too | as well | after all | though/tho/anyway/lol/haha/thanks/thx/ok/okay/pls/plz/maybe
    | thank you | i think/guess/suppose | if [that] ok/okay/possible | this time
    | as usual/normal/always/before | of course | that ''s/is it/all', '', 3),
  ('CLOSER',
   '(instead of | rather than | , not | - not) (NUM | SIZED_BOARD | LINE | PLAYERS | DICE | RESULT
      | [usual] NUM [PIECE | SQUARE_NOUN])',
   '(drop $SIZED_BOARD $LINE $PLAYERS $DICE $RESULT $PIECE)', 0),
  ('CLOSER', 'in this (one | =game/version/variant)', '', 3),
  ('SAID',
   '(everything/all [else] | rest | other rules | rules | otherwise) [rules] [stay/remain] (same/unchanged | as
      before/usual/normal | usual/normal/standard [rules]) [apply/otherwise]
    | keep (everything [else] | rest) [same | as it is] | same rules [otherwise]
    | (usual/normal/standard) rules [apply/otherwise] | same (thing/idea/deal) | (two/2) =phases/=stages
    | no other rules/changes | nothing else [change] | nothing fancy/special', '', 24),
  ('SAID', '@!ON_GRID race | GAME_KIND race', '', 40),
  ('SAID', '(my/our) NUM KIN want A_GAME PLAIN*', '', 70),

  -- Signs of how a statement bears on the earlier ones
  ('ADDS',
   'also/additionally/alternatively | as well | in addition | another way | second way | can too | ALL_DOWN
    | (may/can) instead | instead of DIE_NOUN | or instead', NULL, 0),
  ('ADDS', 'add (a/an/another/one)', NULL, 0),
  ('REPLACES', '@TALK instead | rather than | replace', NULL, 0),
  ('CORRECTS',
   'actually/sorry/oops/whoops/correction/typo | no/nope/nah ,/- | no wait/sorry/actually | wait ,/-/no/actually
    | hold/hang on | my mistake/bad | on (second thought | reflection) | [i] (changed/change) my mind
    | change of plan/mind/heart | (scratch/scrap/strike/forget/ignore/cancel) that/it | never mind
    | that wrong | i [was] wrong/misspoke/lied | come to think | thinking about it | wait', NULL, 0),
  ('SECOND_THOUGHT',
   '@TALK [no/or/oh/hmm/um/er] (sorry/oops/wait | actually ,/no/make/let | scratch/scrap that | on second thought | i
      mean/meant | make that)', NULL, 0),
  ('REPHRASES',
   '[what] i mean/meant [to say] | let me (rephrase | try again) [that] | to rephrase | put another way', NULL, 0),
  ('SMALL_TALK',
   '@TALK GREETING | thanks/thx/cheers/bye/goodbye/awesome | thank you | sounds good/fun/great
    | my/our [little/big/younger/older] KIN | used to play
    | too easy/hard/boring/slow/quick/fast/short/long/small/big/simple/crowded/cramped
    | that ''s slow/boring/easy/hard/dull/unfair/better
    | fun/boring/silly/interesting/pub/camp/childhood/holiday/vacation/recess | take (forever/ages | too long)
    | went home | showed/turned up | at school/work/lunch | as kids | growing up', NULL, 0),
  ('SAID', 'PLAIN* SMALL_TALK PLAIN*', '', 70),
  ('SAID', '(SIZED_BOARD | LINE | NUM [them/us | more PERSON]) SMALL_TALK', '(drop $SIZED_BOARD $LINE)', 40),

  -- Commands
  ('COMMAND', '@TALK PREAMBLE* ORDER CLOSER*', NULL, 0),
  ('COMMAND', '@TALK PREAMBLE* CORRECTS', '(act correct)', 5),
  ('COMMAND', '@TALK PREAMBLE* (GREETING | HESITATION | WISH | AFTERTHOUGHT | ok/okay) CLOSER*', '(act chat)', 6),
  ('LAST_REMARK',
   'that/it/this | last/previous/latest [one/thing/rule/change/sentence/message/bit/part/step/statement] [i said]
    | what i said | that (rule/change/sentence/message/bit/part/one)', NULL, 0),
  ('ORDER',
   'undo/revert/rollback [LAST_REMARK] | [i] take LAST_REMARK back | [i] take back LAST_REMARK | go back',
   '(act undo)', 0),
  ('ORDER',
   '(forget/scratch/scrap/strike/ignore/cancel/drop/delete/remove/withdraw/disregard/skip) [about] LAST_REMARK
    | never mind [LAST_REMARK] | nevermind/nvm', '(act scratch)', 0),
  ('ORDER',
   '(forget/ignore/skip/drop/withdraw) (all those | them all | [all] unread [sentences] | the rest
      | everything [you] not understand/understood)', '(act withdraw_all)', 0),
  ('ORDER',
   '(start/begin) (over/again/afresh | from scratch) | restart/reset
    | (forget/scrap/clear/erase) (everything | it all)', '(act restart)', 0),
  ('ORDER',
   '[i ''m/am | we] done/=finished | that ''s/is it/all/everything [the rules] | nothing else/more | no more rules
    | those are [all] the rules', '(act done)', 0),
  ('ORDER',
   'what (rules | [we/you] (have/got/know) | i said) [so far] | summary/summarise/summarize/recap [rules] [so far]
    | (show/list/tell/read/repeat) [me] [back] rules [back] [so far]', '(act summary)', 0),
  ('ORDER', 'help | what i say | how [this/it] work ?', '(act help)', 0),
  ('UTTERANCE',
   '@TALK PREAMBLE* (CHANGE_TO | CORRECTS | REPHRASES) NUM CLOSER* | PREAMBLE* NUM instead',
   '(act number $NUM)', 0),

  -- Changes
  ('CHANGE',
   'change/set/make/increase/decrease/reduce/raise/lower/enlarge/shrink/shrunk/grow/expand/extend/resize/bump/widen/
      narrow/lengthen/shorten/stretch/scale/cut/trim', NULL, 0),
  ('FRAGMENT',
   '[CHANGE | use] [bigger/larger/smaller/wider/taller] (BOARD_NOUN [size] | size [BOARD_NOUN])
      [[bit/little] bigger/larger/smaller/wider/taller] [up/down] [to | say | like] SIZE', NULL, 0),
  ('FRAGMENT',
   '[CHANGE | use/on/with] (bigger/larger/smaller/wider/taller/narrower/shorter) [BOARD_NOUN] [say | like] SIZE
      [BOARD_NOUN]', NULL, 0),
  ('FRAGMENT', 'CHANGE [it] [up/down] to SIZE [BOARD_NOUN] | keep SIZE', NULL, 0),
  ('FRAGMENT',
   '(ignore/drop/ban/remove/disallow/exclude/forget | get rid) [about] diagonal [line]',
   '(Line) (without (Line Directions=diagonal))', 0),
  ('FRAGMENT', '(allow/count/include/add) diagonal [line]', '(Line Directions=horizontal,vertical,diagonal)', 0),
  ('FRAGMENT', '[CHANGE] (number players | player count) to HEAD_COUNT', NULL, 0),
  ('FRAGMENT', 'add ORDINAL player', '(Players MinNumPlayers=$ORDINAL MaxNumPlayers=$ORDINAL)', 0),
  ('FRAGMENT', '[CHANGE] [winning] (LINE_NOUN [length] | length LINE_NOUN) [to] NUM [long]', '(Line Length=$NUM)', 0),
  ('FRAGMENT', '[WHO] (need/require/take) [only] NUM [PIECE] to win', '(Line Length=$NUM)', 20),
  ('FRAGMENT', '(add | turn/switch on) gravity', '(PlacePiece Gravity=1)', 0),
  ('FRAGMENT',
   '(remove/drop/forget | turn/switch off | get rid) gravity | (turn/switch) gravity off',
   '(PlacePiece Gravity=0)', 0),
  ('FRAGMENT', '(unblock/open/reopen/free) [up] SQUARES', '(without $SQUARES)', 0),
  ('FRAGMENT', '(no | remove | get rid) blocked SQUARE_NOUN', '(without (BlockedSquares))', 0),
  ('FRAGMENT', 'give (them | WHO) NUM PIECE each', '(GamePiece Count=$NUM)', 0),
  ('FRAGMENT',
   '(swap/change/replace/switch) DIE_NOUN (for/with/to) (DICE | SIDES (one | =die))', '(Randomizer $SIDES)', 0),
  ('FRAGMENT', 'add [a/another] NEW_LINK HOPS', '$HOPS', 0),

  -- Starting from a game that has a name
  ('RECALL_CUE',
   '@TALK like | same as | similar to | based on | (start/begin) from/with | version/variant/variation of | play',
   NULL, 0),
  ('RECALL_LEAD',
   '[bit/lot/much/pretty/exactly/kind/sort/something/mostly] [much] like | [exactly] same [rules] as | similar to
    | [A_GAME] (based/modelled/modeled) on | base it on | (start/begin) [off/out] from/with
    | (version/variant/variation/twist/take/spin/kind/sort) of/on | play/take/use/make/do/try/think/load/copy/know
    | (i/we) playing | rules of | you know | good old | essentially/mostly | pretty much | A_GAME', NULL, 0),
  ('GAME_TRAIT', 'PLAYERS | ONE_PLAYER | SIZE | MISERE | mini/miniature/giant/bigger/smaller', NULL, 0),
  ('GAME_TRAIT', 'gravity', '(fact (PlacePiece Gravity=1))', 0),
  ('RECALLED',
   'PREAMBLE* RECALL_LEAD* GAME_TRAIT* KNOWN_GAME [rules/style/variant/version/clone/like]',
   '(act recall $KNOWN_GAME)', 0),
  ('RECALLING',
   '@TALK RECALLED [with [a few | some/one/two] (twist/difference/catch/change) | [,] only STATEMENTS | SIZED_BOARD |
      MISERE | =played (TAIL | SIZED_BOARD)] MORE_SAID* [JOINT] [REMARK]', NULL, 0),
  ('UNKNOWN_GAME',
   '@TALK PREAMBLE* (I_WANT play | like | same as | similar to | based on | (start/begin) from) (UNKNOWN | chess)',
   NULL, 0),

  -- Short answers, by the topic of the question in rule_gaps
  ('YES',
   'yes/yeah/yep/yup/sure/correct/indeed/absolutely/definitely/certainly [they/it do/does/must/can] | of course',
   NULL, 0),
  ('NO', 'no/nope/nah/none/never/nothing [they/it not | them] | they/it not | not really | not at all', NULL, 0),
  ('BARE_NUMBERS', '[exactly/only] NUMS [SQUARE_NOUN | PIECE_NOUN] [each]', '$NUMS', 0),
  ('ANSWER_READING',
   '@TALK [number/option/reading] NUM | ORDINAL [one/option/reading]', '(act choose $NUM $ORDINAL)', 0),
  ('ANSWER_READING', '@TALK former', '(act choose 1)', 0),
  ('ANSWER_READING', '@TALK latter', '(act choose 2)', 0),
  ('ANSWER_PLAYERS', '@TALK [only] HEAD_COUNT [of us/them]', '(fact $HEAD_COUNT)', 0),
  ('ANSWER_PLAYERS', '@TALK [only] me/myself', '(fact (Players MinNumPlayers=1 MaxNumPlayers=1))', 0),
  ('ANSWER_PIECE_NAMES',
   '@TALK (GLYPH | COLOUR) [PIECE_NOUN | THING | ones]', '(fact (Side Name=$GLYPH Name=$COLOUR))', 0),
  ('ANSWER_PIECE_NAMES', '@TALK PIECE_NOUN | THING', '(fact (GamePiece Type=$PIECE_NOUN Type=$THING))', 1),
  ('ANSWER_PIECE_NAMES',
   '@TALK same [kind/type/ones] | [only] one kind/type | any/anything/whatever | not matter | NO', '', 0),
  ('ANSWER_STARTING_PIECES', '@TALK NO [[BOARD_NOUN] start [out] empty]', '', 0),
  ('ANSWER_STARTING_PIECES', '@TALK YES', '(fact (StartingPieces))', 0),
  ('ANSWER_STARTING_PIECES',
   '@TALK [YES] [one | PIECE] (on/in/at) SQUARE_LIST', '(fact (StartingPieces $SQUARE_LIST))', 0),
  ('ANSWER_STARTING_SQUARES', '@TALK [on/in/at] SQUARE_LIST', NULL, 0),
  ('ANSWER_BLOCKED_SQUARES', '@TALK SQUARE_LIST', NULL, 0),
  ('ANSWER_WIN', '@TALK (by/with | IF) DEED', '(fact (EndRule Result=win $DEED))', 0),
  ('ANSWER_WIN',
   '@TALK (whoever | [by being] first [PERSON | one] to/who/with) DEED', '(fact (EndRule Result=win $DEED))', 0),
  ('ANSWER_WIN', '@TALK FEAT (or FEAT)*', '(fact (EndRule Result=win $FEAT))', 0),
  ('ANSWER_RESULT', '@TALK VERDICT', NULL, 0),
  ('ANSWER_RESULT', '@TALK DRAWN', 'Result=draw', 0),
  ('ANSWER_LINE_LENGTH', '@TALK LENGTH [MEMBERS] [ALIGNED]', NULL, 0),
  ('ANSWER_OTHER_ENDINGS', '@TALK NO | no other way/ending | only by winning | that only way', '', 0),
  ('ANSWER_OTHER_ENDINGS', '@TALK [IF] DEAD_END', '(fact (EndRule $DEAD_END))', 0),
  ('ANSWER_FIRST_PLAYER', '@TALK SEAT', '(fact (StartingPlayer Player=$SEAT))', 0),
  ('ANSWER_FIRST_PLAYER',
   '@TALK other [PERSON | one] [GOES_FIRST]', '(fact (Side Name=(earlier Side Name) Seat=2))', 0),
  ('ANSWER_STOCK', '@TALK NUM [PIECE] [each]', '(fact (GamePiece Count=$NUM))', 0);
