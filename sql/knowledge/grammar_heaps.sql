-- The semantic grammar: heaps, taking from them, and how such a game ends.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- Topics. HEAPS may be a first guess, from a mention; TAKING is sure.
  ('HEAPS',
   '@!BOARDS @!LUCK pile/heap [HOLDS] NUM | NUM [equal/separate] pile/heap | =piles/=heaps
    | HEAP_NOUN [HOLDS] NUM LOOSE_ITEM | NUM ITEM ARRANGED pile/heap/bowl/jar/pot/basket
      | NUM HEAP_NOUNS [of ITEMS] [HOLDS] NUM ,/and/or/- NUM
    | LOOSE_ITEM ARRANGED HEAP_NOUNS | HEAP_NOUNS of KNOWN_ITEM | pile/heap of ITEM | NUM LOOSE_ITEM
      | (there are/''s/is | start/begin with | we have) NUM KNOWN_ITEM | NUM ITEMS ON_TABLE',
   '(Heaps) (TakeFromHeap) (TookLast) (HeapsEmpty)', 0),
  ('HEAPS',
   'TAKE [away/out/up/off] (SEVERAL_AMOUNTS | TAKE_LIMITS ITEMS | up to NUM | any number | ITEMS FROM_HEAP)
    | (take/took/remove/pick/grab/eat/ate/draw/get/collect) [up] last/final (ITEM | one)
      | TAKE_TURNS TAKE [up/away] KNOWN_ITEM
    | (ADD | say/count/call/put) [out/off/up/down/next] [A_NUMBER] (SEVERAL_AMOUNTS | up to NUM)
    | (TAKE_TURNS | EACH_TURN) [WHO] THEMED_TAKE (SEVERAL_AMOUNTS | up to NUM) ITEM
      | TAKE A_NUMBER SEVERAL_AMOUNTS', NULL, 0),
  ('HEAPS',
   '(increase/raise/decrease/reduce/lower) (SHARED_COUNT | it) by [A_NUMBER] TAKE_LIMITS
    | (add/adding) =numbers to SHARED_COUNT | we count [up] to NUM | (say/said) SEVERAL_AMOUNTS =numbers
      | (subtraction | take away | counting) =game | counting up/down | count [up/down] [from NUM] to NUM
      | shared/common/joint [running] total/count', NULL, 0),
  ('TAKING', '@!LUCK TAKE [away] SEVERAL_AMOUNTS', '(TakeFromHeap)', 0),
  ('PART', '@HEAPS HEAP_CLAUSE', '(fact $HEAP_CLAUSE)', 15),

  -- What the heaps are made of
  ('LOOSE_ITEM',
   '=matches/matchstick/toothpick/=sticks/object/item/candy/sweet/cookie/biscuit/chocolate/penny/pence/nut/
      peanut/apple/cherry/grape/raisin/twig/straw/acorn/berry/petal/paperclip/jellybean/gem/jewel/pearl/
      doughnut/donut/cake/pancake/lollipop/marshmallow/cracker/nickel/dime/conker/seashell', '', 0),
  ('KNOWN_ITEM',
   'LOOSE_ITEM | PIECE_NOUN
    | match/stick/card/rock/block/brick/thing/pencil/pen/crayon/flag/egg/=leaf/=leaves/flower/star/ring/seed/
        slice/stroke/line/tally/dot/unit/clip/cork/key/spoon/log/fish/treat/book/domino/diamond/nugget/=oranges/
      bone', '', 0),
  ('ITEM', 'KNOWN_ITEM', '', 0),
  ('ITEM', 'UNKNOWN', '', 2),
  ('ITEMS',
   '[identical/gold/golden/silver/glass/chocolate/jelly/match/paper/bottle/poker/cocktail/lolly/popsicle/sea/
      sugar/shiny/smooth/loose/remaining/tally | piece of] ITEM | of them/these/those', '', 0),
  ('HEAP_NOUN',
   'pile/heap/row/stack/group/bowl/jar/basket/pot/bag/box/plate/dish/cup/pool/supply/bunch/bundle/mound/line/
      tower/bucket/tin/tray/hat/chest/cluster/collection/stock/deck/hoard/pouch/purse/barrel/crate/bottle/nest/kitty/
      bank/store/reserve/sack/column/
      stash', '', 0),
  ('HEAP_NOUNS',
   '=piles/=heaps/=rows/=stacks/=groups/=bowls/=jars/=baskets/=pots/=bags/=boxes/=plates/=dishes/=cups/=pools/
      =bunches/=bundles/=mounds/=lines/=towers/=buckets/=tins/=trays/=chests/=clusters/=sacks/=columns', '', 0),
  ('HEAP_STYLE', 'separate/different/distinct/central/shared/communal/single/neat/starting/initial/loose', '', 0),
  ('THE_HEAP', '[one/1] HEAP_STYLE* HEAP_NOUN', '', 0),
  ('ON_TABLE',
   '[lie/lying/sit/stand/grow/hang/burn/float/rest/laid/spread/scattered/=placed/put/set] [out]
      ((on/onto/upon/across) (table/floor/ground/desk/tabletop/cake/tree/branch/shelf/wall/string/wire | UNKNOWN)
      | in middle/centre/center [table]
       | between (PLAYERS | PERSON | you/them/us) | in front you/them/us | side by side | end to end
      | on [sheet/piece/scrap] paper/whiteboard/blackboard/napkin)', NULL, 0),
  ('HOLDS',
   'of/with/contain/hold/has/have/having/comprise/consist/size/=sized/get/: | made [up] | filled with
    | (start/begin) [off/out] with/at | [with/of] size', '', 0),
  ('AT_OUTSET', 'to start/begin [with] | at start/beginning/first/outset | in all/total | altogether/total', '', 0),
  ('LAYS',
   'put/place/lay/set/arrange/make/form/build/deal/spread/scatter/count/pile/heap/
      stack/line/gather/use/need/have/got/start/begin/play/dump/pour/tip/fill/divide/split/sort/separate/create/
      toss/throw/drop/draw/share/prepare/laid [out/up/down/off] [with/by]', '', 0),
  ('LAY_OUT', '[we/i/someone] LAYS', '', 0),
  ('LAY_OUT', '@TAKING you/=players LAYS', '', 0),
  ('LAY_OUT',
   '(PLAYERS | CREW) (share/use/have/face | sit/stand/gather round/around/at/before | (play/start/begin) with
      | compete over/for
      | find/found/discover/=buy/bought/divide/raid)', NULL, 0),
  ('LAY_OUT', 'TWO_NAMES (share/use/have | play/start/begin with)', NULL, 0),
  ('TWO_NAMES', 'UNKNOWN1 and UNKNOWN2', '(fact (Players MinNumPlayers~2))', 1),
  ('TWO_NAMES', 'A_NAME1 and A_NAME2',
   '(fact (Players MinNumPlayers~2) (Side Name=$A_NAME1) (Side Name=$A_NAME2))', 0),
  ('A_NAME', '@HEAPS UNKNOWN', NULL, 0),
  ('WHO', '@HEAPS TWO_NAMES', NULL, 0),
  ('WHO', '@SCORES TWO_NAMES', NULL, 0),
  ('ARRANGED',
   '[which] [put/place/lay/laid/set/arrange/spread/deal/dealt/pile/heap/stack/line/divide/split/sort/separate/
      group/organise/organize/lie/lying/sit/go/kept/gather/distribute/start] [them] [out/up] [ON_TABLE]
      in/into/on/as/among/across/over/between/form/make', NULL, 0),

  -- Words that set the scene for the heaps, and say nothing about them.
  ('SCENE',
   'LAYS | ON_TABLE | AT_OUTSET | PLAYERS | CREW | TWO_NAMES | UNKNOWN
    | position/setup/equipment/consist/comprise/contain/involve/require/made/sit/stand/lie/wait/gather/find/found/
        circle/ring/round/around/duel/battle/compete/squabble/share/emptied/onto/into/dig/through/work/come/came/
      across/upon/near/beside/by/fight/over/
      with/in/on/at/
      before/front/up/out/first/ready/play/we/i/us/all/table/facing/down', '', 3),

  -- Their sizes
  ('HEAP_SIZES', 'NUM [ITEMS] ((,/and/- | , and) NUM [ITEMS])+', '$NUM', 0),
  ('HEAP_SIZES', 'HEAPS_IN_TURN', NULL, 0),
  ('HEAPS_IN_TURN',
   '(THE_HEAP | one [of them]) HOLDS NUM [ITEMS] ([and/while] (THE_HEAP | one
      | (another/other/next/second/third/fourth/last)
      [one | HEAP_NOUN]) [HOLDS] NUM [ITEMS])+', '$NUM', 0),
  ('HEAPS_IN_TURN',
   '[LAY_OUT] NUM [ITEMS] in one [HEAP_NOUN] ([and] NUM [ITEMS] in another/other/one/next/third/last [HEAP_NOUN])+',
      '$NUM', 0),
  ('HEAP_SET', 'THE_HEAP [ON_TABLE] [of ITEMS] HOLDS [exactly] NUM [ITEMS] [in it]', 'Count=1 Several=0 Sizes=$NUM', 1),
  ('HEAP_SET',
   '[one] (UNKNOWN | tree/flower/cake/branch/wall/shelf/string) (with/of/has/hold/contain) NUM ITEMS',
   'Count=1 Several=0 Sizes=$NUM', 4),
  ('HEAP_SET', 'THE_HEAP NUM ITEMS | NUM ITEM THE_HEAP', 'Count=1 Several=0 Sizes=$NUM', 2),
  ('HEAP_SET',
   '[NUM] HEAP_STYLE* HEAP_NOUNS [of ITEMS] [LAYS] [ON_TABLE] [AT_OUTSET] [HOLDS] HEAP_SIZES [each | in them]
    | HEAP_NOUN =sizes HEAP_SIZES',
   'Count=$NUM Count=(count $HEAP_SIZES) Several=1 Sizes=$HEAP_SIZES', 0),
  ('HEAP_SET', 'HEAPS_IN_TURN', 'Count=(count $HEAPS_IN_TURN) Several=1 Sizes=$HEAPS_IN_TURN', 0),
  ('HEAP_SET',
   'NUM1 [equal] HEAP_STYLE* HEAP_NOUNS [of ITEMS] [ON_TABLE] ([each [one]] HOLDS NUM2 [ITEMS] [[in] each | apiece]
      | NUM2 [ITEMS] ([in] each | apiece | per HEAP_NOUN))',
   'Count=$NUM1 Several=1 Sizes=$NUM2', 0),
  ('HEAP_SET',
   'each/every HEAP_NOUN [HOLDS] NUM [ITEMS] | HEAP_NOUNS [each] HOLDS NUM [ITEMS] [each]
    | NUM [ITEMS] (in/on/into each/every [HEAP_NOUN] | per HEAP_NOUN)', 'Several=1 Sizes=$NUM', 0),
  ('HEAP_SET', 'NUM [ITEMS] in/into each of NUM2 HEAP_NOUNS', 'Count=$NUM2 Several=1 Sizes=$NUM', 0),
  ('HEAP_SET',
   '[NUM | several/some/few/multiple | number of] HEAP_STYLE* HEAP_NOUNS [of ITEMS]', 'Count=$NUM Several=1', 2),
  ('HEAP_SET', 'THE_HEAP of ITEMS | one/single/1 HEAP_NOUN', 'Count=1 Several=0', 3),
  ('HEAP_SET',
   'NUM1 HEAP_NOUNS HOLDS NUM2 [ITEMS] (in all/total | altogether)',
   '(refuse "it does not say how many are in each")', 0),
  ('HEAP_CLAUSE',
   '[LAY_OUT] [ON_TABLE] [[all] ITEMS [ON_TABLE] ARRANGED] HEAP_SET (ON_TABLE | AT_OUTSET)*', '(Heaps $HEAP_SET)', 0),
  ('HEAP_CLAUSE', '[LAY_OUT] [NUM] HEAP_NOUNS [of ITEMS] ON_TABLE', '(Heaps Count=$NUM Several=1)', 1),
  ('HEAP_CLAUSE',
   '[LAY_OUT | take/get/grab] NUM ITEMS [ON_TABLE] [and] ARRANGED HEAP_SET (ON_TABLE | AT_OUTSET)*',
   '(Heaps Total=$NUM $HEAP_SET)', 0),
  ('HEAP_CLAUSE',
   '[LAY_OUT | take/get/grab] [ON_TABLE] NUM ITEMS [ON_TABLE] [and] ARRANGED THE_HEAP (ON_TABLE | AT_OUTSET)*
    | LAY_OUT NUM ITEMS (on/in) THE_HEAP | [in] THE_HEAP [LAY_OUT] NUM ITEMS AT_OUTSET*
    | (pile/heap/stack/line) up NUM ITEMS [ON_TABLE]', '(Heaps Count=1 Several=0 Sizes=$NUM)', 2),
  ('HEAP_CLAUSE',
   '[LAY_OUT | table HOLDS | take/get/grab] [ON_TABLE] [total of] NUM ITEMS [and] [put/place/lay/spread/set/scatter
      them [out]]
      (ON_TABLE | AT_OUTSET)+
    | [LAY_OUT | table HOLDS | ON_TABLE | PLAYERS share] [total of] NUM ITEMS [laid/set out]',
   '(Heaps Total=$NUM)', 1),
  ('HEAP_CLAUSE', 'SCENE* (HEAP_SET | NUM KNOWN_ITEM) SCENE*', '(Heaps Total=$NUM $HEAP_SET)', 6),
  ('HEAP_CLAUSE', 'SCENE* NUM KNOWN_ITEM SCENE* (ARRANGED | from) HEAP_SET SCENE*', '(Heaps Total=$NUM $HEAP_SET)', 6),
  ('HEAP_CLAUSE', '[LAY_OUT] them/they ARRANGED HEAP_SET [ON_TABLE]',
   '(Heaps Total=(earlier Heaps Sizes) $HEAP_SET)', 0),
  ('HEAP_CLAUSE',
   '[LAY_OUT] (them/they [all] | [all] ITEMS) ARRANGED THE_HEAP [ON_TABLE]', '(Heaps Count=1 Several=0)', 4),
  ('HEAP_CLAUSE',
   '(they/them | =sizes) [HOLDS] HEAP_SIZES | HEAPS_IN_TURN',
   '(Heaps Count=(count $HEAP_SIZES $HEAPS_IN_TURN) Several=1 Sizes=(all $HEAP_SIZES $HEAPS_IN_TURN))', 0),
  ('HEAP_CLAUSE', 'SCENE* [only] (some/handful/few/several/plenty/lots) ITEMS SCENE*', '', 6),
  ('HEAP_CLAUSE', '[LAY_OUT] [all] ITEMS ON_TABLE', '', 4),
  ('HEAP_LABEL', 'HEAP_NOUN NUM | ORDINAL [HEAP_NOUN | one]', '$NUM $ORDINAL', 0),
  ('HEAP_LABEL', 'HEAP_NOUN LETTER | HEAP_PLACE [HEAP_NOUN | one]', '$LETTER $HEAP_PLACE', 0),
  ('LETTER', '=a/=b/=c/=d/=e', '$word', 0),
  ('HEAP_PLACE', 'top/middle/bottom/=left/=right/centre/center/last/smallest/largest', '$word', 0),
  ('LABELLED_HEAP', 'HEAP_LABEL [HOLDS | = | bar] NUM [ITEMS] | NUM [ITEMS] [go] in/on/into/for/at HEAP_LABEL',
   '(Heap Label=$HEAP_LABEL Size=$NUM)', 0),
  ('HEAP_CLAUSE', '[LAY_OUT] LABELLED_HEAP ([and] LABELLED_HEAP)*', '(Heaps Several=1 $LABELLED_HEAP)', 1),
  ('HEAP_CLAUSE', 'bar HEAP_NOUN bar (ITEMS | size/count | number ITEMS)', '', 0),
  ('HEAP_CLAUSE',
   'bar [HEAP_NOUN] (NUM1 | LETTER) bar NUM2 [ITEMS]',
   '(Heaps Several=1 (Heap Label=$NUM1 Label=$LETTER Size=$NUM2))', 0),

  -- How many may be taken
  ('AMOUNT_LIST', 'NUM [ITEMS] ((,/or | , or) [exactly] NUM [ITEMS])* (,/or | , or) [else/exactly] NUM', '$NUM', 0),
  ('SEVERAL_AMOUNTS', '[exactly/only] AMOUNT_LIST', 'Amounts=$AMOUNT_LIST', 0),
  ('SEVERAL_AMOUNTS',
   '[anywhere/anything] ([from] NUM1 [ITEMS] UP_TO NUM2 | between NUM1 and NUM2) [inclusive]',
   'Least=$NUM1 Most=$NUM2', 0),
  ('TAKE_LIMIT', 'SEVERAL_AMOUNTS', NULL, 0),
  ('TAKE_LIMIT',
   '[only] up to [maximum/max] NUM | at most NUM | (no/not/never) more than NUM | maximum/max NUM
    | NUM [ITEMS] (or fewer/less | at most | maximum/max/tops) | as many as NUM', 'Most=$NUM', 0),
  ('TAKE_LIMIT', 'fewer/less than NUM', 'Most=(difference $NUM 1)', 0),
  ('TAKE_LIMIT',
   'at least NUM | minimum NUM | (no/not) fewer/less than NUM | NUM [ITEMS] (at least | minimum)',
   'Least=$NUM AnyAmount~1', 0),
  ('TAKE_LIMIT', 'NUM [ITEMS] or more', 'Least=$NUM AnyAmount~1', 0),
  ('TAKE_LIMIT',
   'any/whatever [positive/nonzero | non zero] number/amount/quantity [of ITEMS] [AT_WILL]
    | (as many | however many) [or [as] few] [ITEMS] [FROM_HEAP] AT_WILL | some or all
    | one [ITEMS] [or] some/several [ITEMS] or all [them]
    | [[anything/anywhere] [from] one/1 [ITEMS]] (up to | to | even | possibly | including) (all [them | ITEMS]
        | whole/entire (HEAP_NOUN | lot))', 'AnyAmount=1', 0),
  ('TAKE_LIMIT',
   '(that | so) many | as many ITEMS as (SHOWN | THE_ROLL) | [exactly] number/amount [ITEMS] (SHOWN
      | equal to THE_ROLL)',
   'Least=roll Most=roll', 3),
  ('TAKE_LIMIT',
   '(up to | at most | no more than | [from] one/1 UP_TO | between one/1 and) (that many | THE_ROLL
      | as many ITEMS as SHOWN)',
   'Least=1 Most=roll', 3),
  ('TAKE_LIMIT', 'from (single/one) ITEMS (up to | to) (whole/entire) (HEAP_NOUN | lot)', 'AnyAmount=1', 0),
  ('TAKE_LIMIT', '(whole/entire) (lot | HEAP_NOUN) [IF AT_WILL]', 'AnyAmount=1', 2),
  ('TAKE_LIMITS', 'TAKE_LIMIT ([ITEMS] [and/but] TAKE_LIMIT)*', NULL, 0),
  ('AT_WILL',
   '[as] WHO like/want/choose/wish/please/fancy/dare/prefer [to] | as desired/wanted
      | (their/your/his/her) choice/choosing', NULL, 0),

  ('TAKE',
   'take/took/taken/remove/pick/grab/eat/ate/eaten/draw/drew/drawn/collect/subtract/deduct/pull/pluck/snatch/scoop/
      claim/discard/withdraw/erase/lift/pocket/nab/swipe
    | cross/rub/strike/knock/blow/carry/break/bite/chop/cut/tear/tick/wipe/slide/push off/out/down/away
      | help yourself/themselves/himself/herself to', '', 0),
  -- A theme's own verb. If it did anything but take, the sentence that said so would be unread.
  ('THEMED_TAKE',
   '(UNKNOWN | steal/pop/burst/light/sink/catch/rescue/free/feed/dig/mine/buy/spend/pay/shoot/melt)
      [out/off/up/down/away]', '', 3),
  ('FROM_HEAP',
   '(from/off/in | out of) (([any/only/exactly] one/single/1 | same/any/either/whichever/chosen/selected/that) [single]
      [non empty] HEAP_NOUN [AT_WILL] | one [NUM] HEAP_NOUNS | a HEAP_NOUN AT_WILL) [only/alone] [at a time]',
   'OneHeap=1 (fact (Heaps Several~1))', 1),
  ('FROM_HEAP', 'from any HEAP_NOUNS [AT_WILL]', '(refuse "it may allow taking from several heaps at once")', 0),
  ('FROM_HEAP', 'from any of the HEAP_NOUNS [AT_WILL]', 'OneHeap=1 (fact (Heaps Several~1))', 0),
  ('FROM_HEAP',
   '(from/off | out of) ([top] [HEAP_STYLE] HEAP_NOUN | table/middle/centre/center/floor | it/them
      | SHARED_COUNT)', NULL, 1),
  ('FROM_HEAP', '(from/off | out of) UNKNOWN', '', 4),
  ('FROM_HEAP', '(from/off | out of) HEAP_SET', '(fact (Heaps $HEAP_SET))', 2),
  ('TAKE_DETAIL', 'TAKE_SETTING | [and/but] TAKE_LIMITS [ITEMS] [=taken/=removed]', NULL, 0),
  ('TAKE_SETTING', 'when your/their/his/her =move', '', 0),
  ('TAKE_SETTING',
   '[and/but] [all/only] FROM_HEAP | [and/but] (not/never) from both | [and/but] no other (number/amount)
      | [and/but] no more [and] no less/fewer | EACH_TURN | IN_TURN | at (a time | once) | AT_WILL
      | a/per =turn/=go/=move | away/out/off
    | and (keep/discard/eat them | set/put them aside)', NULL, 0),
  ('TAKE_SETTING', 'out of it', NULL, 0),
  ('CHOOSES', '[get to] (choose/decide/opt/elect) [whether] to | (allowed/free/permitted/able) to | only', '', 0),
  ('MOVE_MAKER',
   'ACTOR [CHOOSES] | to move/play [WHO] | [only] (legal/allowed/possible/valid/permitted) =moves/=move [to]
      | each [CHOOSES] | (in/on/with) [one/single/each] move/turn [WHO] [CHOOSES] | [ACTOR] ROLLING and/to [WHO]
      | [each] (move/turn) (is/means/consist/involve) [to/in]
    | (next/other/second PERSON | OPPONENT | second/other/next) [CHOOSES]', NULL, 0),
  ('MOVE_MAKER', 'at each move [WHO]', NULL, 0),
  ('HEAP_CLAUSE',
   '[MOVE_MAKER] TAKE [away/out/up/off] (TAKE_LIMITS [ITEMS] | [some] KNOWN_ITEM | ITEMS FROM_HEAP
      | FROM_HEAP) TAKE_DETAIL*',
   '(TakeFromHeap Overdraw~0)', 0),
  ('HEAP_CLAUSE',
   '([WHO | PLAYERS | CREW] (TAKE_TURNS | IN_TURN) | EACH_TURN [WHO] [MANAGES
      | CHOOSES]) THEMED_TAKE TAKE_LIMITS ITEMS TAKE_DETAIL*',
   '(TakeFromHeap Overdraw~0)', 0),
  -- The same phrases in any other order. None of them can deny, condition or repeat a move.
  ('HEAP_CLAUSE',
   'TAKE_PHRASE* TAKE TAKE_PHRASE* TAKE_LIMITS (TAKE_PHRASE | TAKE_LIMITS)*', '(TakeFromHeap Overdraw~0)', 8),
  ('TAKE_PHRASE',
   'ACTOR | ROLLING | to move/play | TAKE | ADD | KNOWN_ITEM | TAKE_SETTING | TO_COUNT | A_NUMBER | CHOOSES
      | MANAGES | (choose/pick/select/decide) [how many]
    | WHO | from it | and/but/to/up/in/by/always/legally/next/each | as/so long as | provided | on condition
      | TAKE_TURNS | [only] (choice/decision/option) | whether | they/all/come | either | free', NULL, 2),
  ('TAKE_PHRASE',
   '(choose/pick/select) [one/single] [non empty | NUM] HEAP_NOUN [AT_WILL | not empty | has KNOWN_ITEM [left
      | in it]]',
   'OneHeap=1 (fact (Heaps Several~1))', 2),
  ('HEAP_CLAUSE', '[MOVE_MAKER] ONE_TAKE [and] then [WHO] ONE_TAKE', '(refuse "a turn of two takes is not known")', 0),
  ('HEAP_CLAUSE',
   '[MOVE_MAKER] (reduce/decrease/shrink) (one/single/any) HEAP_NOUN by TAKE_LIMITS [ITEMS] TAKE_DETAIL*',
   '(TakeFromHeap Overdraw~0 OneHeap=1) (Heaps Several~1)', 0),
  ('ONE_TAKE', '(TAKE [away/out/up/off] | ADD) TAKE_LIMITS [ITEMS] (TAKE_SETTING | TO_COUNT)*', NULL, 0),
  ('HEAP_CLAUSE', '[MOVE_MAKER] TAKE (IN_TURN | EACH_TURN) TAKE_DETAIL*', '(TakeFromHeap Overdraw~0)', 2),
  ('HEAP_CLAUSE',
   '[MOVE_MAKER] (choose/pick/select) [any] [one/single] [non empty
      | NUM] HEAP_NOUN [AT_WILL] [and/to] TAKE [away/out/up/off]
      TAKE_LIMITS [ITEMS] TAKE_DETAIL*',
   '(TakeFromHeap Overdraw~0 OneHeap=1) (fact (Heaps Several~1))', 0),
  ('HEAP_CLAUSE',
   '[EACH_TURN] [only] (TAKE_LIMITS ITEMS | ITEMS FROM_HEAP | ITEMS) [only] (=taken/=removed/=picked/=drawn/=eaten)
      TAKE_DETAIL*
    | (legal/allowed/possible) moves [to] [TAKE] TAKE_LIMITS [ITEMS] | (limit/maximum | most WHO TAKE) TAKE_LIMITS
    | TAKE_LIMITS [ITEMS] (EACH_TURN | a/per =turn/=go/=move | at a time)', '(TakeFromHeap Overdraw~0)', 1),
  ('HEAP_CLAUSE',
   '(limit/maximum | most WHO TAKE) [EACH_TURN] NUM [ITEMS] [EACH_TURN | at a time]',
   '(TakeFromHeap Overdraw~0 Most=$NUM)', 0),
  ('HEAP_CLAUSE',
   '[ACTOR] not/never (TAKE | ADD | say) more than NUM [ITEMS | =numbers] TAKE_DETAIL*',
   '(TakeFromHeap Overdraw~0 Most=$NUM)', 0),
  ('HEAP_CLAUSE',
   '[WHO | ITEMS] (not/never/no) ((TAKE | mix) [ITEMS] [from] ((more than one
      | two/different/multiple/several/both) HEAP_NOUN)
        | from (more than one | two/both) [HEAP_NOUN]) [EACH_TURN | in one/same/single TURN_NOUN | at (once | a time)]',
   '(TakeFromHeap OneHeap=1) (fact (Heaps Several~1))', 1),
  ('HEAP_CLAUSE',
   '[as/so long as | provided | on condition] [all] (they | ITEMS
      | [ITEMS] [WHO] TAKE) [EACH_TURN] [all] [MANAGES] [all] [come/belong | be] FROM_HEAP [EACH_TURN]
    | only FROM_HEAP [EACH_TURN] | only one HEAP_NOUN (EACH_TURN | at a time | a/per =turn/=go)',
   '(TakeFromHeap OneHeap=1) (fact (Heaps Several~1))', 1),
  ('HEAP_CLAUSE',
   'no limit/restriction/maximum [(on/to) which HEAP_NOUN or] [on/to/in] (how many | number) [ITEMS] [[WHO] TAKE]
    | [WHO] [even] (TAKE | clear/empty) [even] (whole/entire HEAP_NOUN | all ITEMS in/from HEAP_NOUN) [IF AT_WILL
      | at once]',
   '(TakeFromHeap AnyAmount=1)', 0),
  ('HEAP_CLAUSE',
   '[MOVE_MAKER] (choose/pick/select) [any] [one/single] [non empty | NUM] HEAP_NOUN [AT_WILL] [to TAKE from]',
   '(TakeFromHeap OneHeap=1) (fact (Heaps Several~1))', 2),
  ('HEAP_CLAUSE',
   '[WHO] (keep/continue/carry) [on] TAKE_TURNS [TAKE [KNOWN_ITEM]] | repeat [until HEAPS_GONE]',
   '(drop $HEAPS_GONE)', 2),
  ('HEAP_CLAUSE', '[but] [WHO must TAKE] at least NUM [ITEMS]', '(TakeFromHeap Least=$NUM)', 0),
  ('HEAP_CLAUSE',
   'no other (amount/number) (allowed/permitted/legal) | [it] not matter how many [ITEMS] WHO (collected/taken/have)
    | number ITEMS WHO (collected/taken/have) not matter | only last (one | ITEMS) (count/matter)
    | WHO not put any back | it not possible to TAKE from two HEAP_NOUN [in one move]', '', 0),
  ('HEAP_CLAUSE',
   'it not (allowed/permitted) to TAKE from (more than one | two) HEAP_NOUN [in (one/same) TURN_NOUN]',
   '(TakeFromHeap OneHeap=1) (Heaps Several~1)', 0),
  ('HEAP_CLAUSE', 'ITEMS (=collected/=taken) [earlier/before] (worth/count [for]) nothing', '', 0),
  ('HEAP_CLAUSE',
   '[MOVE_MAKER] [WHO] (choose/decide) how many ITEMS to TAKE [FROM_HEAP] [TAKE_LIMITS]',
   '(TakeFromHeap Overdraw~0)', 0),
  ('NO_TAKE', 'pass/skip/miss [TURN_NOUN] | TAKE (zero/=0/none/nothing/no) [ITEMS] | ADD (zero/=0/nothing)', '', 0),
  ('HEAP_CLAUSE',
   '[WHO | NOBODY] (not/never/no) [allowed/permitted to] NO_TAKE (or NO_TAKE)* [allowed/permitted] | NOBODY NO_TAKE
    | NO_TAKE (or NO_TAKE)* (not (allowed/permitted/option/possible/legal) | forbidden/illegal)
    | [WHO] [MANAGES] (TAKE | ADD) something [EACH_TURN]', '', 0),
  ('WHAT_REMAINS',
   '[there/what] (=are/=is/left/remain/available) [left] [in/on (HEAP_NOUN | table | it)] | HEAP_NOUN hold/contain/has
    | number [ITEMS] left/remain | ITEMS left/remain', '', 0),
  ('WHAT_REMAINS', 'it contain/hold/has', '', 0),
  ('HEAP_CLAUSE',
   '[of course] ([WHO] (not/never) TAKE | not/never/no) more [ITEMS] than WHAT_REMAINS
    | [WHO | SHARED_COUNT | result] (not/never/no) [allowed to] [go/going/drop/fall/become | (TAKE
      | make) it] (below/under zero/=0 | negative)',
   '(TakeFromHeap Overdraw=0)', 0),
  ('TOO_FEW',
   'IF ((fewer/less [than NUM] [ITEMS] [than that | than THE_ROLL] | not enough [ITEMS]
      | too few [ITEMS]) [left/remain] [than that | than THE_ROLL]
      | [WHO] (ROLL | THE_ROLL) more/higher/greater/larger than WHAT_REMAINS)', NULL, 0),
  ('HEAP_CLAUSE',
   'TOO_FEW [for WHO] [to (TAKE | move/play | make move)] [WHO] LOSES', '(EndRule (CannotMove) $LOSES)', 0),
  ('HEAP_CLAUSE',
   '[WHO] (continue | carry/go on) [IN_TURN] [in this way | like this] | [WHO] go IN_TURN', '(TurnOrder)', 2),
  ('HEAP_CLAUSE', 'TOO_FEW [WHO] TAKE THE_REST | or THE_REST TOO_FEW', '(TakeFromHeap Overdraw=1)', 0),
  ('HEAP_CLAUSE', 'TOO_FEW [WHO] (NO_TAKE | not TAKE)', '(TakeFromHeap Overdraw=0)', 0),
  ('THE_REST',
   '(all/everything/what/whatever/rest/remainder) [them | ITEMS] [left/remain] | them all | remaining ITEMS', '', 0),
  ('HEAP_CLAUSE',
   '[TAKE] ITEMS [WHO] [TAKE] [get/go/stay] (out of play/=game | put aside | set aside | discarded | not (returned
      | put back))', '', 2),

  -- Endings
  ('FEAT', '@HEAPS HEAP_FEAT', NULL, 0),
  ('DEED',
   '@HEAPS [WHO] (not | avoid) [be (one | PERSON) [who/to]] [MANAGES] HEAP_FEAT',
   '(AllOf (HeapsEmpty) (Not $HEAP_FEAT))', 0),
  ('MANAGES',
   '@HEAPS (compelled/obligated/made/left/doomed/bound | (lucky/unlucky/unfortunate/clever) enough | (no choice
      | nothing) but) to
    | (end/wind) up [having to] | (get/got) stuck [having to | with]', '', 1),
  ('WHOEVER', '@HEAPS first (of/among) (PLAYERS | =players) (to/who)', NULL, 0),
  ('WHOEVER', '@SCORES first (of/among) (PLAYERS | =players) (to/who)', NULL, 0),
  ('LAST_ITEM',
   '(last/final | only remaining) [remaining] [ITEMS | one] [left/remaining/standing] [(from/off/on) table/floor
      | overall | of all]', '', 0),
  ('LAST_ITEM', '(last/final) [remaining] (ITEMS | one) (from/in/of) HEAP_NOUN', '(fact (Heaps Several=0))', 1),
  ('HEAP_FEAT',
   '[end up | made to] (TAKE [up/away/out/off] | get/got | (left/stuck/landed) [with/holding/taking]) LAST_ITEM
      | THEMED_TAKE last/final ITEMS
    | (clear/empty) (table/floor/board | last/final [remaining] HEAP_NOUN | all/every/both HEAP_NOUN) | TAKE last
    | leave (nothing | no ITEMS | table empty)', '(TookLast)', 0),
  ('HEAP_FEAT',
   '(clear/empty/exhaust/finish) [off] HEAP_NOUN | leave HEAP_NOUN empty', '(TookLast) (fact (Heaps Several=0))', 1),
  ('COUNTS_TO',
   'reach/hit/say/said/call/name/make/announce | (get/got/land/arrive/count/end/finish) [exactly] to/on/at
    | (bring/brought/take/get/got/make/push/raise/reduce/move) (SHARED_COUNT | HEAP_NOUN | it) [up/down] [to
      | reach/hit/equal]
    | to', '', 0),
  ('END_OF_COUNT', '[exactly] [SHARED_COUNT] [exactly] NUM [ITEMS] [exactly]', '(fact (Heaps CountTo=$NUM))', 0),
  ('END_OF_COUNT', 'target/goal | it', '', 0),
  ('HEAP_FEAT', '[end up | made to | [get] stuck | left] COUNTS_TO END_OF_COUNT [first]', '(TookLast)', 0),
  ('HEAP_FEAT',
   'COUNTS_TO (END_OF_COUNT or (more/higher/above/over/beyond/less/below/lower | OVER [it]) | or OVER END_OF_COUNT
      | at least END_OF_COUNT)',
   '(TookLast) (fact (TakeFromHeap Overdraw=1))', 0),
  ('HEAP_FEAT',
   '(put/drop/place/add/adding) [in] ORDINAL ITEMS [in [THE_HEAP]]', '(TookLast) (fact (Heaps CountTo=$ORDINAL))', 0),
  ('HEAP_FEAT', 'OVER NUM', '(TookLast) (fact (Heaps CountPast=$NUM) (TakeFromHeap Overdraw=1))', 0),
  ('HEAP_FEAT',
   '(not | unable to | no longer) (TAKE | ADD | move/play/go | make [legal/valid] move) [ITEMS | anything
      | more] [EACH_TURN]
    | [left with | face] (nothing | no ITEMS) [left] to TAKE | face/find empty (table | HEAP_NOUN)', '(CannotMove)', 0),
  ('HEAP_CLAUSE',
   '(WHOEVER | PERSON | one) (TAKE | move/play/go/goes) last RESULT', '(EndRule (MovedLast) $RESULT)', 0),
  ('HEAP_CLAUSE',
   'last (PERSON | one) [able] to/who (TAKE | move/play | make move) [ITEMS] RESULT',
   '(EndRule (MovedLast) $RESULT)', 0),
  ('FEAT', '@HEAPS (made/took/take/had) last/final =move/=turn', '(MovedLast)', 0),
  ('HEAP_CLAUSE', 'IF HEAPS_GONE (on/at) [start] your/their =turn/=go VERDICT', '(EndRule (CannotMove) $VERDICT)', 0),
  ('HEAP_CLAUSE', '[=game] WHO play [=game] anywhere', '', 0),
  ('HEAP_CLAUSE', 'IF OPPONENT [MANAGES] HEAP_FEAT they/he/she RESULT', '(EndRule $HEAP_FEAT $RESULT)', 0),
  ('HEAP_CLAUSE', 'LAST_ITEM [TAKE] RESULT', '(EndRule (TookLast) $RESULT)', 1),
  ('HEAP_CLAUSE',
   '[AIM | WHO] [try [to]] ([to] avoid | not [want] [to] | do not | never) [be/being (one
      | PERSON) [who/to]] [MANAGES] HEAP_FEAT
      [[because/since/as/or | IF WHO do/does | WHOEVER do/does] VERDICT]',
   '(EndRule Result~lose $HEAP_FEAT $VERDICT)', 1),
  ('HEAP_CLAUSE',
   '[AIM | WHO] [try] [to] (force/make/leave/get) OPPONENT [to/with/into] FORCED_FEAT [to win]
    | [WHO] win by (force/make/leave) OPPONENT [to/with/into] FORCED_FEAT',
   '(EndRule Result=lose $FORCED_FEAT)', 1),
  ('FORCED_FEAT', 'HEAP_FEAT', NULL, 0),
  ('FORCED_FEAT', 'LAST_ITEM', '(TookLast)', 0),
  ('HEAP_CLAUSE', '[AIM] [WHO] [want] [to] be (one | PERSON) (who/to) HEAP_FEAT', '(EndRule Result~win $HEAP_FEAT)', 1),
  ('HEAP_CLAUSE',
   '(one | PERSON) (who/that/to) [MANAGES] HEAP_FEAT RESULT | PERSON HEAP_FEAT RESULT',
   '(EndRule $HEAP_FEAT $RESULT)', 1),
  ('HEAP_CLAUSE', '(WHOEVER | IF WHO) do/does/did [so/it] VERDICT', '(EndRule $VERDICT (earlier Condition))', 0),
  ('HEAP_CLAUSE',
   '[ENDS] IF LAST_ITEM (=taken/=removed/=picked/=eaten/=drawn/gone) [up/away] [ENDS] [and] (WHOEVER TAKE it
      [up/away] | that PERSON) RESULT
    | (WHOEVER | one who) TAKE it [up/away] RESULT', '(EndRule (TookLast) $RESULT)', 0),
  ('HEAPS_GONE',
   '([all] (ITEMS | HEAP_NOUN | they) | table | last ITEMS
      | everything) [all] (gone/empty/emptied/cleared/=taken/=removed/exhausted | run out | used up)
    | (none | no [more] ITEMS | nothing) (left/remain) [on table]', '', 0),
  ('HEAPS_GONE', 'all NUM HEAP_NOUNS empty', '', 0),
  ('DEAD_END', '@HEAPS HEAPS_GONE', '(HeapsEmpty)', 0),
  ('MOST_COUNTED', '@HEAPS [TAKE] most/more ITEMS [TAKE]', 'Measure=taken', 1),
  ('FEWEST_COUNTED', '@HEAPS [TAKE] fewest/fewer/least ITEMS [TAKE]', 'Measure=taken', 1),
  ('AT_THE_END', '@HEAPS IF HEAPS_GONE', '(fact (EndRule (HeapsEmpty)))', 0),
  ('HEAP_CLAUSE', '[IF] EQUAL_COUNTS DRAWN', '(Ranking Measure=taken TiesDraw=1)', 1),

  ('RESULT',
   '@HEAPS (WINS | LOSES) (challenge/contest/duel/bet/battle | THEME) | LOSES and OPPONENT win
      | WINS and OPPONENT lose', NULL, 2),
  ('HEAP_CLAUSE', 'LAST_ITEM (poisoned/poison/burnt/rotten/cursed/bad/mouldy/moldy/unlucky | booby trapped)', '', 0),
  ('INTRO', '@HEAPS FIRST_AND_ON', NULL, 0),
  ('INTRO', '@SCORES FIRST_AND_ON', NULL, 0),
  ('FIRST_AND_ON',
   '(starting/beginning) with (youngest/oldest/eldest/tallest
      | first) [PERSON] [and [go/going/move/continue/proceed] IN_TURN]
    | (go/going/move/continue/proceed) IN_TURN | (PLAYERS | WHO) play CAPITALISED+', '', 2),
  ('HEAP_CLAUSE', '(PLAYERS | WHO) play CAPITALISED+', '', 3),
  ('GAME_KIND', '@HEAPS subtraction/addition/puzzle/number/maths/math/stone/coin/matchstick | take away', '', 1),
  ('CLAUSE', '@HEAPS GAME_KIND* =game need/require/take [only] PLAYERS', NULL, 2),
  ('WHO', '@HEAPS (user/you/player/human) and computer', '(fact (Players MinNumPlayers~2))', 0),

  -- Heaps that belong to somebody, or whose order matters, are not known.
  ('VETO',
   '@TAKING (your/their/his/her/own | (PERSON | OPPONENT) ''s) (HEAP_NOUN | total/sum/count/tally)
      | (each/every PERSON | everyone) [has/have/get/own | start with] (NUM ITEMS | HEAP_NOUN)
    | also (UNKNOWN | TAKE) | neighbouring/neighboring/contiguous/adjoining | and/or (both/all) HEAP_NOUNS', NULL, 0),
  ('ABOUT_PLAY',
   '@HEAPS TAKE | ADD | HEAP_NOUN | LOOSE_ITEM | NUM | say/last/split/divide/repeat/return/poison/limit', NULL, 0),
  ('CHANGES_PLAY',
   '@TAKING OPPONENT (choose/decide/pick/say) | how many | (on/during) your/their/each =turn | last ITEMS RESULT
      | (may/can/must/not/never) [also] (TAKE | ADD | say/split/divide/put/return/repeat/pass)', NULL, 0),

  -- Short answers
  ('ANSWER_HEAP_SIZES', '@HEAPS HEAP_SIZES', '(fact (Heaps Count=(count $HEAP_SIZES) Several=1 Sizes=$HEAP_SIZES))', 0),
  ('ANSWER_HEAP_SIZES', '@HEAPS NUM [ITEMS] [[in] each [HEAP_NOUN]]', '(fact (Heaps Sizes=$NUM))', 0),
  ('ANSWER_HEAP_COUNT', '@HEAPS NUM [HEAP_NOUN | of them]', '(fact (Heaps Count=$NUM))', 0),
  ('ANSWER_TAKE_AMOUNTS',
   '@HEAPS TAKE_LIMITS [ITEMS] TAKE_DETAIL*', '(fact (TakeFromHeap Overdraw~0 $TAKE_LIMITS $TAKE_DETAIL))', 0),
  ('ANSWER_REMAINDER', '@HEAPS [WHO] TAKE THE_REST', '(fact (TakeFromHeap Overdraw=1))', 0),
  ('ANSWER_REMAINDER', '@HEAPS [WHO] NO_TAKE', '(fact (TakeFromHeap Overdraw=0))', 0),
  ('ANSWER_REMAINDER', '@HEAPS [WHO] LOSES', '(fact (EndRule $LOSES (CannotMove)))', 0),
  ('ANSWER_TARGET', '@HEAPS NUM', '(fact (Heaps CountTo=$NUM))', 0),
  ('HEAP_CLAUSE', '[WHO] (empty/clear) (whole/entire) HEAP_NOUN', '(TakeFromHeap AnyAmount=1)', 0),
  ('HEAP_CLAUSE',
   'TAKE from (more than one | two) HEAP_NOUN [in [one/same] TURN_NOUN] (illegal/forbidden | not allowed)',
   '(TakeFromHeap OneHeap=1) (Heaps Several~1)', 0);
