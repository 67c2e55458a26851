-- The semantic grammar: how a game of scores ends: targets, rounds and rankings.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  ('FEAT', '@SCORES SCORE_FEAT', NULL, 0),
  ('DEED', '@SCORES [WHO] not [MANAGES] SCORE_FEAT', '(refuse "it does not say by when the score must be reached")', 0),
  ('ATTAINS',
   'reach/hit/score/get/got/have/has/notch/tally/win/collect/earn/accumulate/amass/gain/make/bank/gather/total/
      achieve/attain/with/to
    | (get/got/go/climb/come) [up] to | rack/build/pile up | (bring/take/get) THE_SCORE [up] to | (THE_SCORE
      | total/tally) (reach/hit | get to | is)', '', 0),
  ('MARK_NUMBER',
   '[[banked/total] score/total] NUM [banked/total] POINTS [in total/all | banked | in bank]
      | THE_SCORE NUM', '$NUM', 0),
  ('MARK_NUMBER', '@!BOARDS @!HEAPS [total] NUM [in total/all | banked]', '$NUM', 0),
  ('AT_LEAST_MARK',
   '[at least] MARK_NUMBER [or (more/higher/above/over/better/beyond/greater) [POINTS] | plus]
    | NUM or more [banked/total] POINTS | or (pass/exceed/beat/top/surpass | go over/past/beyond) MARK_NUMBER',
   '$MARK_NUMBER $NUM', 0),
  ('SCORE_FEAT',
   'ATTAINS AT_LEAST_MARK [first | after banking/holding | at end TURN_NOUN]',
   '(HasCount Measure=score AtLeast=$AT_LEAST_MARK)', 0),
  ('SCORE_FEAT', 'ATTAINS (exactly MARK_NUMBER | MARK_NUMBER exactly) | land exactly on MARK_NUMBER',
   '(HasCount Measure=score AtLeast=$MARK_NUMBER AtMost=$MARK_NUMBER)', 0),
  ('CLAUSE',
   '@SCORES IF (THE_SCORE =is | WHO LANDS) NUM [POINTS] [WHO] LOSES',
   '(case $NUM 0 (EndRule (HasCount Measure=score AtMost=0) $LOSES)
      (refuse "it does not say whether a higher score loses too"))', 0),
  ('SCORE_FEAT',
   '([THE_SCORE] (exceed/surpass | (go/goes/get) over/above/past/beyond) | ATTAINS (more than | over)) MARK_NUMBER',
   '(HasCount Measure=score AtLeast=(sum $MARK_NUMBER 1))', 0),
  ('SCORE_FEAT',
   '([THE_SCORE] (reach/hit | (get/go/drop/fall/count) [down] to) | to
      | (bring/get/reduce) THE_SCORE [down] to) zero/=0 [POINTS] [or less/below/lower/fewer/under]
    | run out POINTS | lose (all | last) POINTS | no POINTS left', '(HasCount Measure=score AtMost=0)', 0),
  ('SCORE_FEAT',
   '@LUCK THE_SCORE (plus/and) TURN_TOTAL [together] (reach/hit/total/is | add up to | come to) AT_LEAST_MARK
    | ATTAINS AT_LEAST_MARK (including/counting) TURN_TOTAL',
   '(HasCount Measure=running_score AtLeast=$AT_LEAST_MARK)', 0),
  ('WHOEVER', '@SCORES [first] (PERSON | one) whose | first whose', NULL, 0),
  ('SCORE_CLAUSE',
   '[WHO | PLAYERS] (play/race/compete) [up] (to | until) AT_LEAST_MARK | =game to AT_LEAST_MARK | (target/goal
      | winning score) [score] AT_LEAST_MARK
    | [WHO | it] (need/take) AT_LEAST_MARK to win',
   '(EndRule Result~win (HasCount Measure=score AtLeast=$AT_LEAST_MARK))', 1),
  ('SCORE_CLAUSE', 'AT_LEAST_MARK RESULT', '(EndRule $RESULT (HasCount Measure=score AtLeast=$AT_LEAST_MARK))', 2),
  ('SCORE_CLAUSE', 'that (PERSON | one) RESULT', '(EndRule $RESULT (earlier HasCount))', 0),
  ('SCORE_CLAUSE', 'IF SCORE_DEED ENDS', '(EndRule $SCORE_DEED)', 0),
  ('SCORE_CLAUSE',
   'IF SCORE_DEED (PLAYED_OUT | ENDS at end [current] =round) | ENDS (at end | after) =round (in which
      | where/when) SCORE_DEED',
   '(EndRule Result~rank (AllOf (RoundOver) $SCORE_DEED))', 0),
  ('PLAYED_OUT',
   '([WHO] (finish/complete | play out) [current] =round | [current] =round (finished/completed | played out))
      [so [that] [all] WHO [has/had/get] (same/equal) [number] =turns]', '', 0),
  ('DICE_CLAUSE', '(PLAYERS | WHO) share DICE', NULL, 0),
  ('SCORE_DEED', '[WHO] SCORE_FEAT', NULL, 0),

  -- Rounds, and who is ahead at the end
  ('ROUNDS',
   'NUM [full/complete] =rounds | NUM =turns/=goes (each/apiece | per/for [each] PERSON)
    | (each/every/all/both PERSON | everyone/everybody | each PLAYERS | (you/they/we | PLAYERS
      | =players) each/all/both) [take/taken/took/had/has/have/get/play/complete/finish] [exactly] NUM =turns/=goes
    | =round NUM | ORDINAL =round',
   '(ForEveryone (HasCount Measure=turns AtLeast=$NUM AtLeast=$ORDINAL))', 0),
  ('ROUNDS',
   '@!LUCK NUM =rolls/=throws each/apiece | (each/every PERSON | everyone | each PLAYERS) (ROLL [DICE] NUM times
      | [get/has/have/had] NUM =rolls/=throws [DICE] [taken] [IN_TURN])',
   '(ForEveryone (HasCount Measure=turns AtLeast=$NUM))', 1),
  ('AFTER_ROUNDS',
   '(after | IF | at end) [exactly] ROUNDS [over/up/done/complete/finished]',
   '(fact (EndRule Result~rank $ROUNDS))', 0),
  ('SCORE_CLAUSE',
   '[[WHO | PLAYERS] (last/play/run/consist/take/go/goes/have/get) [on] [for/over]
      | over] [exactly/total] ROUNDS [long | in all/total]',
   '(EndRule Result~rank $ROUNDS)', 0),
  ('SCORE_CLAUSE', '(ENDS | [WHO] stop) AFTER_ROUNDS | AFTER_ROUNDS ENDS', NULL, 0),
  ('TAIL', '@SCORES (for/over) ROUNDS', '(fact (EndRule Result~rank $ROUNDS))', 14),
  ('SCORE_CLAUSE',
   '([in] each/every/per =round | =round (is/mean/consist)) [WHO | each] [take/get/has/have] [one] =turn/=go [each
      | per/for [each] PERSON]
    | WHO [take/get/has/have] one =turn/=go (in/per) [each] =round', '', 0),
  ('AT_THE_END',
   'AFTER_ROUNDS | at end | IF ENDS | after (that | last/final =round/=turn
      | all [ONES_OWN] =turns/=rounds [=played/=taken]) | in the end | overall | in total', NULL, 0),
  ('AT_THE_END',
   '@SCORES @BOARDS (IF | after) (ALL_FINISH | FIRST_FINISHES)', '(fact (EndRule $ALL_FINISH $FIRST_FINISHES))', 0),
  ('ALL_FINISH',
   '(everyone/everybody | (all/both/every) (PERSON | PIECE)) (finish/home | REACH END_OF_TRACK)',
   '(ForEveryone (ReachedEnd))', 0),
  ('FIRST_FINISHES',
   '(someone/somebody/anyone | (a/one/any/first/either) (PERSON | PIECE)) (finish | (REACH | NO_EXACT) END_OF_TRACK)',
   '(ReachedEnd)', 0),
  ('SCORE_CLAUSE', '@SCORES @BOARDS IF (ALL_FINISH | FIRST_FINISHES) ENDS', '(EndRule $ALL_FINISH $FIRST_FINISHES)', 0),
  ('SCORE_CLAUSE',
   '@SCORES @BOARDS (ENDS IF | [play] [continue/keep/go] [on/going] until) ALL_FINISH', '(EndRule $ALL_FINISH)', 0),
  ('MOST_COUNTED',
   '@SCORES [GAIN] (most/more POINTS | (highest/higher/high/best/better/top/biggest/bigger/largest/larger/greatest/
      greater)
      [SCORE_STYLE] (score/total/tally/scorer/sum/one | number POINTS)) | ahead [on POINTS] | in lead
      | score most/highest/more',
   'Measure=score', 0),
  ('FEWEST_COUNTED',
   '@SCORES [GAIN] (fewest/fewer/least POINTS
      | (lowest/lower/low/smallest/smaller) [SCORE_STYLE] (score/total/tally/scorer/sum | number POINTS))',
   'Measure=score', 0),
  ('SCORE_CLAUSE',
   '[it] not matter who (finish | REACH END_OF_TRACK) first | (finish | REACH END_OF_TRACK) first not (matter/win
      | enough)
    | (even if | whether or not) WHO [not] (finish | REACH END_OF_TRACK) [first] | (regardless/irrespective
      | no matter) who (finish | REACH END_OF_TRACK) first', '', 0),
  ('HOLDER', '(WHOEVER | WHO | one) [who] [has/have/with/hold | (end/finish) [up] with]', NULL, 0),
  ('BEST', '[HOLDER] MOST_COUNTED [AT_THE_END]', 'Order=most', 0),
  ('BEST', '[HOLDER] FEWEST_COUNTED [AT_THE_END]', 'Order=fewest', 0),
  ('RANKING',
   '[AT_THE_END] (BEST WINS [AT_THE_END] | (winner | [WHO] win (by | IF)) [AT_THE_END] BEST | AIM [to] [has/have
      | (end/finish) [up] with] BEST)',
   '(Ranking $BEST) (drop $WINS)', 0),
  ('SCORE_CLAUSE', 'RANKING', NULL, 0),
  ('HEAP_CLAUSE', 'RANKING', NULL, 0),
  ('EQUAL_COUNTS',
   '[THE_SCORE | =totals/=counts/=sums | PLAYERS | WHO | it] [end/finish] [up] (tied/tie/level/equal/even/same
      | [has/have/with] same (score/total | number [POINTS | ITEMS]))
      [for first/highest/lead/most [place/score]] [AT_THE_END]
    | (equal/tied/level/same) [top/highest] (=scores/=totals/=score/=points/=counts)', NULL, 0),
  ('SCORE_CLAUSE',
   '[IF | in case/event] EQUAL_COUNTS [mean/=] (DRAWN | [WHO] share win/victory) | DRAWN IF EQUAL_COUNTS
      | (=ties/=draws) (possible/allowed/stand/shared)',
   '(Ranking Measure=(case (latest Ranking) none score (earlier Ranking Measure)) TiesDraw=1)', 0),
  ('SCORE_CLAUSE',
   '[IF | in case/event | on] EQUAL_COUNTS (SEAT win | go/goes to SEAT) | SEAT win [all] =ties',
   '(Ranking Measure=(case (latest Ranking) none score (earlier Ranking Measure)) TieWinner=$SEAT)', 0);
