-- The semantic grammar: remarks that say what holds anyway, known by their gist in a second try. Each
-- stands in for the word "truism", or for the plainest wording of the usual rule.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('IDLE_CLAUSE', '=truism', NULL, 0),
  -- Who or what a remark is about
  ('CAST',
   '[both/all/several/many/multiple/the/your/their/each/every/a | any number [of] | two [or more] | more than one]
      (NOUN [NOUN] | PIECE_NOUN | PERSON) [of (either/any) (colour/color/side)]
    | they/you/we/both | any number [of them]', NULL, 0),
  ('SOMEWHERE', '(NOUN | SQUARE_NOUN | number/one)', NULL, 0),
  ('STAYS', 'stop/stand/sit/lie/rest/be/stay/wait/park/land/finish/end/occupy/pile [up]', NULL, 0),
  ('OTHERS',
   'each other | one another | (other/another) (NOUN | PIECE_NOUN | PERSON) | OPPONENT | anyone/anybody/someone',
   NULL, 0),
  -- Pieces in a race share squares, and leave each other alone.
  ('STAND_IN',
   '@RACING CAST (may/can/could | (allowed/free/happy/permitted/welcome) to) [all/both/happily] ((STAYS | moor/crowd)
      [together] [on/in/at/upon/onto] (same/one/a) SOMEWHERE [together] | share [[same] SOMEWHERE] [freely]) [as
      OTHERS] [, (yours/own) or (theirs | OTHERS)]', 'share', 0),
  ('STAND_IN',
   '@RACING [it] (fine/ok/okay/allowed/permitted) [for CAST] to ((STAYS | HARMLESS) [on/in/at] same SOMEWHERE | share
      SOMEWHERE) [(as/with) (OTHERS | NOUN)]
    | CAST (allowed/permitted) (on/in) same SOMEWHERE
    | (a/any/each) SOMEWHERE (hold/take) any number [of them | CAST]', 'share', 0),
  ('STAND_IN',
   '@RACING CAST [on same SOMEWHERE] ((not/never) MEDDLES [(or/nor) MEDDLES] [with] OTHERS | ignore OTHERS)
    | nothing happen [IF [you | CAST] (LANDS | meet) [OTHERS]] | [and] never (=captured/=bumped)', 'truism', 0),
  ('STAND_IN',
   '@RACING (=doubles/=sixes | a six) (nothing special | no special (meaning/effect) | not special)
    | [otherwise] [it] (your OPPONENT | next PERSON) (go/turn) | turn pass to OPPONENT', 'truism', 0),
  ('STAND_IN',
   '@!ROLLS_TO_MOVE [once (it/they) DOWN | once DOWN | after that] (CAST | it) ((not/never) [get to | allowed to]
      UNDOES ((or/nor/and) UNDOES)* [again/afterwards/later] | (stay/remain) (put/down))', 'truism', 0),
  ('STAND_IN',
   '@GRID_PLAY ((these/they) | [starting/opening] CAST [(from | =placed/=put [out] (in/during)) (setup | set up)])
      [belong to two PERSON and] count [(toward/towards/in) =lines/=rows] (like/as) any (others | other CAST)',
   'truism', 0),
  ('STAND_IN',
   '@GRID_PLAY (two/both) CAST (need not | not (need/have) to) (touch | near/beside | next to) [each other]
    | it every PERSON for (themselves/himself) | no =teams | other two lose', 'truism', 0),
  ('STAND_IN', '([it] (not matter | make no difference) HAUL | HAUL (not matter | make no difference))', 'truism', 0),
  ('STAND_IN',
   '(and/but/with/without/before) (NOBODY | neither/no/either/anyone/anybody) UNDECIDED_WORD+', 'undecided', 0),
  ('STAND_IN',
   '@RACING no safe SQUARE_NOUN [anywhere] [on TRACK_NOUN] | [merely] passing [it | OTHERS] (no harm | harmless)
    | some SQUARE_NOUN (effect/special) IF CAST LANDS them', 'truism', 0),
  ('STAND_IN',
   '@RACING they only (work/count/apply) IF (CAST | TURN_NOUN) LANDS them [and WHO (must (take/follow/use) them | not
      refuse)]', 'truism', 0),
  ('STAND_IN',
   '@GRID_PLAY CAST [once DOWN | once =laid] (not/never) UNDOES [or UNDOES] [again] once (it/they) DOWN
    | [there] no penalty for (it | making one) | play [simply] (carry on | proceed)', 'truism', 0),
  ('MEDDLES', 'HARMLESS | block/capture/touch/affect/hit/bump | (send/knock) back', NULL, 0),
  -- Where pieces wait before the race
  ('OMISSION', '@RACING (start/begin/wait) [out] WAITING_PLACE , OFF_TRACK', '$WAITING_PLACE', 0),
  ('OMISSION', '@RACING , (one step short of | just short of) [STEPS] =1', NULL, 0),
  ('OMISSION',
   '@GRID_PLAY , (inside/in/on) (or (outside/out/off) [of] (REGION_NAME | HARMLESS+) | (REGION_NAME | HARMLESS+) or
      (out/outside/not))', NULL, 0),
  ('OMISSION', '@RACING AFTER_ANY_LINK ,', '$AFTER_ANY_LINK', 0),
  ('OMISSION', 'NUM ANY_SUCH_ROLL ,', '$ANY_SUCH_ROLL', 0),
  ('WAITING_PLACE', '[HARMLESS] (in/at/on) [the] NOUN [NOUN] | outside', NULL, 0),
  -- Placed pieces stay, and all count alike.
  ('UNDOES',
   '(=moved/=removed/=shifted/=captured/=lifted/=slid/=replaced/=erased/=changed)
    | (=dug/=picked/=taken/=rubbed) (up/off/out/back/away) | pick (them/it) [back] up | (slide/move) (them/it)',
   NULL, 0),
  -- How much was gathered on the way is beside the point.
  ('HAUL',
   '(how many | number of | who has more) (NOUN | PIECE_NOUN) [[WHO] (collected/taken/has/have/eaten/gathered)] [left
      | along the way]', NULL, 0),
  -- A full board on which nothing has been decided
  ('UNDECIDED_WORD',
   'HARMLESS | PERSON | NUM | LINE_NOUN
    | (having/made/make/got/get/do/does/done/so/it/one/such/in/yet/win/won/lose/lost/or/by/then)', NULL, 0),
  -- What follows from a square's being safe
  ('OMITTED_CLAUSE', '@RACING (safe/=sanctuaries) [SQUARE_NOUN] SAFE_TALK', '$SAFE_TALK', 0),
  ('SAFE_TALK', '[so/and/where] (NOT_HIT_THERE [and SHARED_THERE] | SHARED_THERE [and NOT_HIT_THERE])', NULL, 0),
  ('NOT_HIT_THERE',
   '(NOBODY | nothing | no CAST | CAST (not/never)) (HIT | HARMLESS) [back/off/home] [(from/on) (them/these/those/it)
      | them | there]', NULL, 0),
  ('SHARED_THERE',
   '[both] [CAST] (share (them/it) | STAYS [on (them/it/one)] [there] (together | side by side))', NULL, 0),
  ('AFTER_ANY_LINK',
   ', (after [following] any | including after a) (LINK | NOUN) ([or] (LINK | NOUN))* [followed/taken/resolved]',
   NULL, 0),
  ('OMITTED_CLAUSE', '(again | TURN_NOUN | ROLL_NOUN) ANY_SUCH_ROLL', '$ANY_SUCH_ROLL', 0),
  ('ANY_SUCH_ROLL',
   ', (including/even) (one | NUM) (used (to/for) | that) (HARMLESS | start/enter/leave/come/get/set/out/on/you)+',
   NULL, 0);
