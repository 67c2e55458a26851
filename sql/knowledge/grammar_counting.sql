-- The semantic grammar: a count that the players share, which is a heap by another name.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('SHARED_COUNT',
   '[one] (shared/common/joint/single/running/current/previous/last/same/group/cumulative)*
      (total/sum/count/tally/number/counter)
      [so far | said]', '', 0),
  ('ADD', 'add/adding | (increase/raise/advance/bump) (SHARED_COUNT | it) [up] by', '', 0),
  ('A_NUMBER', '[any/one] [whole] number/integer/amount/value', '', 0),
  ('TO_COUNT', '(to/onto) (SHARED_COUNT | it | THE_HEAP | what [last/previous] WHO said)', NULL, 0),
  ('HEAP_CLAUSE',
   '[MOVE_MAKER] (ADD [on] [A_NUMBER] | (decrease/reduce/lower) (SHARED_COUNT | HEAP_NOUN | it) by [A_NUMBER]
      | TAKE [away] A_NUMBER
      | count up/on/down by) TAKE_LIMITS [ITEMS] (TO_COUNT
      | TAKE_DETAIL)* [and (say/announce/call/write) [out/down] (SHARED_COUNT | result)]',
   '(TakeFromHeap Overdraw~0)', 1),
  ('HEAP_CLAUSE',
   '[MOVE_MAKER | first PERSON] (choose/pick/select/say/name/call/write) [out/down] (A_NUMBER TAKE_LIMITS
      | SEVERAL_AMOUNTS)
      [[and/to/which] (ADD [it | that number] [TO_COUNT] | TAKE [it] [away] FROM_HEAP)] [EACH_TURN]',
   '(TakeFromHeap Overdraw~0)', 2),
  ('HEAP_CLAUSE',
   '[MOVE_MAKER] ADD (it | that/each/chosen number | ITEMS) TO_COUNT | [each] number =added TO_COUNT',
   '(TakeFromHeap Overdraw~0)', 3),
  ('HEAP_CLAUSE', '[ACTOR] ROLLING and ADD (it | THE_ROLL) to shared/common/joint SHARED_COUNT',
   '(TakeFromHeap Overdraw~0 Least=roll Most=roll)', 0),
  ('HEAP_CLAUSE',
   '[MOVE_MAKER] (say/count/call/recite/name/speak) [out/off/aloud] [next] (TAKE_LIMITS
      | NEXT_NUMBERS) [consecutive/more/further/successive]
      =numbers (in order/sequence | in a row | aloud | out loud | TAKE_DETAIL)*',
   '(TakeFromHeap Overdraw~0) (Heaps Aloud=1)', 0),
  ('HEAP_CLAUSE',
   '[WHO | next PERSON] (continue | carry/go/count on | pick up
      | start) [count/counting] [from] (where [last/previous/other] (WHO | OPPONENT | one)
      (stop/finish/end | left off) | last number [said])', '', 0),
  ('HEAP_CLAUSE',
   '[ACTOR] (say/call/name/choose/pick/add/adding) [out] =numbers [aloud | out loud | TO_COUNT]',
   '(TakeFromHeap Overdraw~0)', 3),
  ('HEAP_CLAUSE',
   '[MOVE_MAKER] (put/drop/place/toss/throw) [in] TAKE_LIMITS ITEMS [in/into/on/onto [empty] THE_HEAP] [EACH_TURN
      | at a time]',
   '(TakeFromHeap Overdraw~0) (Heaps CountFrom~0)', 1),
  ('NEXT_NUMBERS', 'NEXT_AMOUNT ([or] NEXT_AMOUNT)* or [next] NUM', 'Amounts=(all $NEXT_AMOUNT $NUM)', 0),
  ('NEXT_AMOUNT', '[next] NUM =numbers/=number', '$NUM', 0),
  ('NEXT_AMOUNT', 'next =number', '1', 0),
  ('FIRST_NUMBER', 'NUM', 'CountFrom=$NUM', 0),
  ('FIRST_NUMBER', 'nothing/nought', 'CountFrom=0', 0),
  ('HEAP_CLAUSE',
   '[WHO | first PERSON | SHARED_COUNT | counting] (start/begin) [off/out] [counting
      | SHARED_COUNT] (at/from/with/on) [SHARED_COUNT] FIRST_NUMBER
    | (starting/initial) SHARED_COUNT FIRST_NUMBER | SHARED_COUNT (show/read | set to/at) FIRST_NUMBER | [LAY_OUT
      | write/pick/choose [down]] number FIRST_NUMBER [ON_TABLE]',
   '(Heaps $FIRST_NUMBER)', 0),
  ('HEAP_CLAUSE',
   '[WHO | PLAYERS] (share/keep/use/have/build/maintain) [track/up] SHARED_COUNT
      | [one] shared/common/joint/running SHARED_COUNT', '', 1),
  ('HEAP_CLAUSE',
   '([THE_HEAP | it] start/begin [out] | [WHO] start/begin with | THE_HEAP) empty [THE_HEAP]',
   '(Heaps CountFrom=0)', 0),
  ('HEAP_CLAUSE',
   '[ACTOR] count [aloud | out loud] [up/upward/upwards] [aloud
      | out loud] [IN_TURN] [[starting] from/at FIRST_NUMBER] [[up] to/toward/towards NUM] [IN_TURN | aloud]',
   '(Heaps CountTo=$NUM $FIRST_NUMBER)', 0),
  ('HEAP_CLAUSE', '[ACTOR] count down from FIRST_NUMBER [to zero/=0]', '(Heaps $FIRST_NUMBER)', 0),
  ('OVER',
   '(go/goes/going/count/get | (take/push/make/bring/send) (SHARED_COUNT | it) [go]) (over/past/beyond/above
      | higher than) | exceed/overshoot/pass', '', 0),
  ('HEAP_CLAUSE', '([WHO | SHARED_COUNT] (not/never/no) [allowed to] | NOBODY | without) OVER [NUM | it]',
   '(TakeFromHeap Overdraw=0) (Heaps CountTo=$NUM)', 0),
  ('HEAP_CLAUSE',
   '(target/goal) [number/total] NUM | [WHO | PLAYERS] race/get/count/play/first [up] to NUM',
   '(Heaps CountTo=$NUM)', 0),
  ('TAIL', '@HEAPS (starting/beginning) at/from/with FIRST_NUMBER', '(fact (Heaps $FIRST_NUMBER))', 14),
  ('TAIL', '@HEAPS without OVER [NUM | it]', '(fact (TakeFromHeap Overdraw=0) (Heaps CountTo=$NUM))', 14),
  ('TAIL', '@HEAPS until HEAPS_GONE', '(fact (EndRule (HeapsEmpty)))', 14),
  ('TAIL', '@HEAPS (using/from) HEAP_SET | using NUM ITEMS', '(fact (Heaps Total=$NUM $HEAP_SET))', 16);
