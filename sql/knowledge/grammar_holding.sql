-- The semantic grammar: rolling again, or holding and banking the points of a turn.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('AS_OFTEN',
   '([for] as (many times | often/long/much) | any number times) [AT_WILL] | repeatedly | again and again
      | over and over [again]', NULL, 0),
  ('ROLLS_AGAIN',
   '(ROLL | go/goes/try) [DICE | it/them] (again | once more | on) | reroll | re roll | (keep/continue/carry
      | go on) [on] [to] (ROLL [DICE | it] | going)
    | continue | carry on | (push/press/try/chance/test) luck [and ROLL again] | gamble | press on
      | (take/risk/make) another ROLL
      | risk it [and ROLL again]', NULL, 0),
  ('STOPS',
   '(stop/hold/stand/stay/stick/pass/quit/settle/retire) [ROLL | there] | call it (quits | day) | play it safe
      | walk away | (end/finish) [ONES_OWN] =turn/=go | bank
      | cash in/out', '', 0),
  ('BANKS',
   '(bank/keep/score/add/adding/collect/take/save/record/secure/pocket/get/transfer/move/claim/receive/earn/gain/put/
      store/count/commit/deposit | (lock/cash) in
      | write/note/mark down) TURN_POINTS [to/into/onto/in/on/as THE_SCORE [THIS_TURN]] [for good]
    | TURN_POINTS [get] (=added/=banked/=scored/=saved/=kept/go/goes/=transferred) [to/into/onto/on/in THE_SCORE]
      | bank', 'Banks=1', 0),
  ('HOLDING',
   'STOPS [AT_ANY_TIME] [[and/to/so | in which case | at which point] [WHO] BANKS] [[and] TURN_ENDS]
    | BANKS [AT_ANY_TIME] [[and] (TURN_ENDS | STOPS)]', NULL, 0),
  ('AT_ANY_TIME',
   '(at any time/point/moment/stage | any time/point | anytime | whenever AT_WILL | when AT_WILL
      | IF AT_WILL) [THIS_TURN]
    | [voluntarily] after (each/every/any) [safe/successful/such] ROLL_NOUN | instead | voluntarily', NULL, 0),
  ('CHOICE_OF', 'CHOOSES | (choose/decide) [between] | (has/have/get/face) choice/option [to/between] | either', '', 0),
  ('FOR_MORE',
   '[and/to] [try/go/hope [to]] ((add/adding/earn/get/gain/score/collect/accumulate | for) more [POINTS]
      | (build [up] | increase/grow | add/adding to) TURN_POINTS)
    | [and] risk [losing] (TURN_POINTS | THROW) | at risk losing TURN_POINTS', '(drop $THROW)', 0),
  ('FOR_MORE', '(with/at) same risk', '', 0),
  ('AGAIN_OR_HOLD',
   '[WHO] [CHOICE_OF] (ROLLS_AGAIN [AS_OFTEN] [FOR_MORE] (or/and) [WHO] [CHOICE_OF | to] HOLDING
      | HOLDING or [WHO] [CHOICE_OF | to] ROLLS_AGAIN [AS_OFTEN] [FOR_MORE])
    | [WHO] (may/can | CHOICE_OF) (ROLLS_AGAIN [AS_OFTEN | IF AT_WILL] [FOR_MORE] | HOLDING)
      | [WHO] STOPS AT_ANY_TIME [and BANKS]', NULL, 0),
  ('LUCK_CLAUSE',
   '[EACH_TURN] [AT_ANY_TIME | OTHERWISE] [AT_ANY_TIME] AGAIN_OR_HOLD | or [WHO] HOLDING', '(RollAgainOrHold)', 0),
  ('LUCK_CLAUSE',
   '[IF WHO THROWS | on/after/with] FACES_LISTED AGAIN_OR_HOLD', '(RollAgainOrHold After=$FACES_LISTED)', 0),
  ('LUCK_CLAUSE', 'WHILE_NOT AGAIN_OR_HOLD | (AGAIN_OR_HOLD | [WHO] ROLLS_AGAIN) WHILE_NOT',
   '(RollAgainOrHold) (ConditionalAction $WHILE_NOT (ActionSequence (EndTurn)))', 0),
  ('LUCK_CLAUSE',
   '[ACTOR] ((ROLLING | ROLL) AS_OFTEN | repeatedly ROLLING | ROLLS_AGAIN AS_OFTEN) [EACH_TURN]',
   '(RollAgainOrHold)', 0),
  ('LUCK_CLAUSE', 'EACH_TURN [WHO] [make/take] one or more =rolls/=throws [DICE]', '(RollAgainOrHold)', 0),
  ('STOPPING', '[WHO] [CHOOSES] HOLDING', NULL, 0),
  ('LUCK_CLAUSE',
   '[ACTOR] ([repeatedly] ROLLING [AS_OFTEN] | ROLLS_AGAIN) [[and] ADDING_UP] until [WHO] (THROWN or [until] STOPPING
      | STOPPING or [until] THROWN)',
   '(RollAgainOrHold) (ConditionalAction $THROWN (ActionSequence (EndTurn)))', 0),
  ('LUCK_CLAUSE',
   '[ACTOR] ([repeatedly] ROLLING [AS_OFTEN] | ROLLS_AGAIN) [[and] ADDING_UP] until STOPPING', '(RollAgainOrHold)', 0),
  ('ADDING_UP',
   '(add/adding/sum/total/tally/accumulate) [up] (ONES_OWN =points | (total/sum) [ONES_OWN] =rolls/=throws
      | [all] [ONES_OWN] [DIE_NOUN
      | =roll] (=rolls/=throws/=numbers/=results/=points/=values/=pips) [SHOWN] | them
      | NUMBER_THROWN) [up] [as WHO go] [TO_SCORE]
    | (add/adding) TO_SCORE | keep (TURN_TOTAL [[ONES_OWN] =rolls/=throws/=numbers/=results [SHOWN]] | track TURN_TOTAL
      | adding [them] [up]) | build [up] TURN_TOTAL | (=rolls/=throws/=numbers) (add up | =added [up]) [TO_SCORE]',
   '(fact (AddScore Role~usual Amount=roll $TO_SCORE))', 0),
  ('WHO', '@SCORES roller/thrower/shooter | each [one] PLAYERS', NULL, 0),
  ('INTRO',
   '@SCORES [this | DICE] (version/variant/=game) [for PLAYERS] | [WHO] (compare | add up | total [up]
      | count up) [ONES_OWN] (=scores/=totals/=points)', NULL, 0),
  ('SCORE_CLAUSE',
   '[AT_THE_END] [WHO] (compare | add up | total [up] | count up) [ONES_OWN] (=scores/=totals/=points)', NULL, 1),
  ('SCORE_CLAUSE',
   'PLAYERS (try/aim/race/compete/want) to [be] [first [PERSON] to] SCORE_FEAT', '(EndRule Result~win $SCORE_FEAT)', 0),
  ('DICE_CLAUSE',
   '@!LUCK ((PLAYERS | =players | you/they/we) each | each/every PERSON | everyone
      | WHO) [TAKE_TURNS] ROLLING NUM times [in all/total]',
   '(EndRule Result~rank (ForEveryone (HasCount Measure=turns AtLeast=$NUM)))', 0),
  ('DICE_CLAUSE', '(first/starting PERSON | PERSON one/1 | [each/every] =turn (begin/start) with/by) ROLLING', NULL, 0),
  ('SCORE_CLAUSE',
   '(POINTS | scoring | =rolls/=throws | WHO) [=awarded/=given/=earned/=scored/score/work] (as follows
      | like this/so | according to (ROLL_NOUN | [following] table))', '', 0),
  ('DICE_CLAUSE',
   '@!LUCK no other (ROLL_NOUN | number/total/result) score/count [anything] | nothing else score/count', '', 0),
  ('SCORE_CLAUSE', '[WHO | PLAYERS] [start/begin] with (no POINTS | zero/=0 POINTS)', '(Scores Start=0)', 1),
  ('SCORE_CLAUSE',
   'first [PERSON | one] to AT_LEAST_MARK | (only [up] | up) to AT_LEAST_MARK',
   '(EndRule Result~win (HasCount Measure=score AtLeast=$AT_LEAST_MARK))', 1),
  ('SCORE_CLAUSE', 'IF OPPONENT SCORE_FEAT they/he/she RESULT', '(EndRule $SCORE_FEAT $RESULT)', 0),
  ('RESULT',
   '@SCORES WINS (challenge/contest/duel/bet/battle) | LOSES and OPPONENT win | WINS and OPPONENT lose', NULL, 2),
  ('GAME_KIND', '@LUCK push/press your luck', '', 0),
  -- The same phrases in any other order. None of them has a number, a denial or a loss.
  ('LUCK_CLAUSE', 'LUCK_PHRASE* (STOPS | BANKS | AS_OFTEN) LUCK_PHRASE*', '(RollAgainOrHold)', 10),
  ('LUCK_PHRASE',
   'WHO | WHOEVER | IF | ACTOR | OTHERWISE | CHOICE_OF | ROLLS_AGAIN | ROLLING | STOPS | BANKS | ADDING_UP
      | AS_OFTEN | AT_ANY_TIME | AT_WILL | FOR_MORE
    | TURN_ENDS | THIS_TURN | TO_THE_BANK | before (that | it) [happen] | in which case
      | after (each/every/any) [other] ROLL_NOUN
    | and/or/to/until/by/after/on/want/wish/like/happy/satisfied/ready/adding/safe/safely/permanently/instead/rather/
      than/whether/mean/let/
      allow', NULL, 2),
  ('LUCK_CLAUSE',
   '[IF | after | WHOEVER] [WHO] (STOPS | BANKS) [and] [WHO] ROLLS_AGAIN',
   '(refuse "holding always ends the rolling")', 2),
  ('TO_THE_BANK', '(to/into/onto/in) THE_SCORE', NULL, 0),
  ('LUCK_CLAUSE', '[WHO] ADDING_UP', NULL, 1),
  ('LUCK_CLAUSE',
   'ON_THROW (score/worth/add/count) nothing',
   '(case (latest EndTurn) none (ConditionalAction $ON_THROW (ActionSequence (EndTurn Forfeit=1))) (all (drop
      $ON_THROW) (refuse "it does not say whether the points of the turn are lost too")))', 0),
  ('LUCK_CLAUSE',
   '((IF WHO | WHOEVER) [CHOOSES] STOPS | [on/by/after] STOPS | to STOPS) [before THROWN | in time
      | first] [mean/and/: | let you] [WHO] (BANKS [[and] TURN_ENDS] | TURN_ENDS [and [WHO] BANKS])
    | [WHO] BANKS (IF WHO [CHOOSES] | by) STOPS', '(RollAgainOrHold) (drop $THROWN)', 0),
  ('LUCK_CLAUSE', '[WHO] (has/have/get/face) (choice/option | two choices/options)', '', 0),
  ('LUCK_CLAUSE',
   '[already | previously] (banked/saved (=points/=score) | =points [WHO] banked [earlier/before
      | in/on earlier/previous =turns]
      | =points from earlier/previous =turns/=rounds) [stay/remain] (safe/kept/unaffected | (never/not) lost/affected)
    | [WHO] keep (banked =points | =points [WHO] banked | =points from earlier/previous =turns)
    | TURN_TOTAL (start/begin) (at/from) zero/=0 [EACH_TURN] | IF WHO [CHOOSES] ROLLS_AGAIN', '', 2),
  ('LUCK_CLAUSE', 'ON_THROW [WHO] [MANAGES] ROLLS_AGAIN',
   '(refuse "a player cannot be made to roll again in a turn that they may end by holding")', 6),
  ('LUCK_CLAUSE',
   '(=points | TURN_TOTAL) [in TURN_TOTAL] not count [(toward/towards/for) (winning/victory/target)] until WHO (STOPS
      | =held)', '', 0),
  ('LUCK_CLAUSE', '(=points =banked | =banked =points) (not/never) (lost/taken)', '', 0),
  ('LUCK_CLAUSE', '=points not count (toward/towards) this until WHO STOPS', '', 0);
