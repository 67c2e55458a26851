-- The semantic grammar: other words and other orders for a second try at a sentence. The meaning of
-- a STAND_IN lists the words that it may be read as, after the part that stands in if the pattern
-- has a context. A cost above 0 marks a bold liberty, and the cheaper of two is preferred.

INSERT INTO grammar_rules (symbol, pattern, meaning, cost) VALUES
  -- A theme's own word for a piece, a square, the board, a player or a deed
  ('NOUN', 'HARMLESS | PIECE_NAME | SIDE_NAME', NULL, 0),
  ('OWNED',
   'your/their/his/her/its/own/''s/enemy/opposing/rival/friendly/other/each/one/a/an/that/no/both/all/new/last/first/
      captured
    | NUM | COLOUR | SIDE_NAME', NULL, 0),
  ('STAND_IN', '(OWNED | UNBROKEN | the/any/more/most/fewer/fewest) NOUN', '$NOUN pieces', 1),
  ('STAND_IN', 'UNKNOWN_PLURAL (may/can/must/never/stay/go/move/share/start/begin/do)', '$UNKNOWN_PLURAL pieces', 2),
  ('STAND_IN',
   '(a/an/any/each/every/same/that/many/last/first/final/centre/center/central/middle/corner/numbered | NUM | VACANT)
      HARMLESS
    | HARMLESS DIGITS', '$HARMLESS square', 2),
  ('STAND_IN', '(many/all | NUM | VACANT) UNKNOWN_PLURAL', '$UNKNOWN_PLURAL squares', 2),
  ('STAND_IN',
   '@!HAS_TRACK SIZE NOUN | (the/a/an) NOUN ([is/has/of/with | MADE_OF] SIZE | [get] full/fill)
    | (on/of/off/from/inside/within/in) the NOUN', '$NOUN board', 3),
  ('STAND_IN', '(each/every/other/first/second/either/neither/next) NOUN', '$NOUN player', 3),
  ('STAND_IN',
   '@RACING (along/down/up/around/round/off/beside | STEPS) [the/a] NOUN
    | (the/a/an) NOUN (is/has/of/with) (NUM | numbered)', '$NOUN track', 3),
  ('STAND_IN', '@RACING (in/at/into/inside) [the] NOUN', '$NOUN home', 2),
  ('STAND_IN',
   '@RACING (leave/from | out of | (sent/send/go/goes/return/knocked/bumped) [it/them/him] back to) [the/its/your]
      NOUN', '$NOUN start', 2),
  ('STAND_IN', '@RACING (reach/reached) the NOUN', '$NOUN finish', 2),
  ('STAND_IN', '@RACING UNKNOWN (your/their/his/her) ANY (FORWARD | that many)', '$UNKNOWN move', 3),
  ('STAND_IN', '@LUCK (your/the) NOUN', '$NOUN pot', 1),

  -- Past forms that have stems of their own
  ('STAND_IN', '=took', 'take', 0), ('STAND_IN', '=stood', 'stand place', 0),
  ('STAND_IN', '=began/=begun', 'begin', 0), ('STAND_IN', '=went/=gone', 'go', 0), ('STAND_IN', '=came', 'come', 0),
  ('STAND_IN', '=sat', 'sit', 0), ('STAND_IN', '=chose/=chosen', 'choose', 0), ('STAND_IN', '=held', 'hold', 0),
  ('STAND_IN', '=ran', 'run', 0), ('STAND_IN', '=lay/=lain', 'lie', 1), ('STAND_IN', '=gave', 'give', 0),
  ('STAND_IN', '=drew', 'draw', 0), ('STAND_IN', '=wrote/=written', 'write', 0), ('STAND_IN', '=slid', 'slide', 0),
  ('STAND_IN', '=fallen', 'fall', 0), ('STAND_IN', '=brought', 'bring', 0), ('STAND_IN', '=kept', 'keep', 0),

  -- People and things
  ('STAND_IN',
   '=pupils/=colleagues/=scouts/=drinkers/=finalists/=riders/=guests/=visitors/=contenders/=gamblers/=parties/
      =pilots/=guilds/=captains/=jockeys/=farmers/=builders', 'players', 0),
  ('STAND_IN', '=party/=rider/=diver/=thrower/=contender/=guest/=guild/=pilot/=jockey/=mover', 'player', 0),
  ('STAND_IN', '(your/his/her/their/a) A_PARTNER', '$A_PARTNER opponent', 0),
  ('A_PARTNER', 'partner/friend/foe/antagonist/challenger/competitor', NULL, 0),
  ('STAND_IN', '(the/this/a) CONTEST', '$CONTEST game', 0),
  ('STAND_IN', '=file/=files', 'columns', 0), ('STAND_IN', '=rank/=ranks', 'rows', 0),
  ('STAND_IN', '=chimney/=chimneys/=silo/=silos/=shaft/=shafts', 'columns', 1),
  ('STAND_IN', '=lattices/=checks/=chequers/=compartments/=pockets/=sockets/=dimples', 'squares', 0),
  ('STAND_IN', '=shade/=flavour/=flavor/=hue/=suit', 'colour', 0),
  ('STAND_IN', 'right line', 'line', 0),
  ('STAND_IN', '=haul/=loot/=takings', 'total', 1),
  ('STAND_IN', '=mishap/=outcome/=event', 'result thing', 0),
  ('STAND_IN', '(honours/honors) (even/shared) | dead heat | level =game', 'draw', 0),
  ('STAND_IN', '=nought/=naught/=nil', 'zero', 0),
  ('STAND_IN', '=nothing', 'zero', 1),

  -- Deeds
  ('STAND_IN', 'range/station/deploy/seat/release/deposit/=sow/=sows/=sown/=bestow | (set/lay/put) down', 'place', 0),
  ('STAND_IN', 'stand/press/poke/push/tuck/perch/=entering', 'place', 1),
  ('STAND_IN', 'conduct/convey/steer/guide/shepherd/escort', 'bring move', 0),
  ('STAND_IN', 'drag/nudge/=shifting/=sliding/=stirred/=disturbed/=lifted/=relocated', 'move', 0),
  ('STAND_IN',
   'zoom/blast/whizz/zip/rocket/scoot/chug/rumble/stomp/lumber/swoop/sprint/skate/ski/glide/drift/slide/head/face/
      proceed/hop/wriggle/scurry/slither', 'move', 1),
  ('STAND_IN', 'AS_A_BALL (forward/ahead/back/along/down/up | it NUM)', '$AS_A_BALL move', 1),
  ('AS_A_BALL', 'roll', NULL, 0),
  ('STAND_IN', '(driving/sailing/going/moving/hopping/flying/running/jumping/skipping) (past/over/by)', 'pass', 0),
  ('STAND_IN', 'lodge/rest/park/perch/stay/lie/wait', 'stand', 1),
  ('STAND_IN', 'butt/bite/pinch/gobble/swat/zap/bash/devour/ambush/sink/ram', 'capture', 1),
  ('STAND_IN',
   '=pinched/=bonked/=nudged/=shunted/=ousted/=evicted/=tagged/=caught/=dislodged/=displaced/=zapped/=splashed/
      =molested/=disturbed/=harmed/=touched', 'captured', 1),
  ('STAND_IN', '=transferred/=transported/=conveyed/=moved', 'sent', 0),
  ('STAND_IN', '=launched/=hatched/=afloat/=awake/=started/=airborne | under way | having entered', 'entered', 0),
  ('STAND_IN', 'furnish/supply/provide/equip/allot/confer | look after', 'have give', 0),
  ('STAND_IN', 'collect/gather/fetch/borrow/find/grab | (cut/punch/print/get) out', 'take need', 1),
  ('STAND_IN', 'release/=gain/=gains', 'take', 0),
  ('STAND_IN',
   '=includes/=supplied/=contents/=components/=equipment/=materials/=resources/=requires/=required/=wants',
   'need', 0),
  ('STAND_IN', '=reads/=read/=bears/=bear/=carries/=carry/=displays/=features', 'show give', 1),
  ('STAND_IN', 'contest/engage/contend/compete/=join/=fight/=battle', 'play', 1),
  ('STAND_IN', '=reckoned/=tallied/=totted', 'counted', 0),
  ('STAND_IN', '=decline/=declines/=waive/=refuse', 'skip', 0),
  ('STAND_IN', 'project/protrude/overhang/jut', 'stick', 0),
  ('STAND_IN', '=becomes/=become', 'get', 0),
  ('STAND_IN', 'not do anything | do nothing | (has/have) no effect', 'nothing', 0),

  -- Qualities and directions
  ('STAND_IN',
   '=bare/=clear/=untouched/=uncovered/=unplanted/=unlit/=unshaded
    | not (already/yet) (taken/used/filled/shaded/covered/claimed/marked/occupied)', 'empty', 0),
  ('STAND_IN', '=lit/=sown/=planted/=played/=spoken/=coloured/=colored/=shaded/=crossed [for/in/out]', 'filled', 1),
  ('STAND_IN', '=accepted/=acceptable/=legal/=permitted/=permissible/=harmless', 'fine allowed', 0),
  ('STAND_IN', '=adjoining/=abutting', 'adjacent consecutive', 0),
  ('STAND_IN', '=personal/=individual', 'own', 0),
  ('STAND_IN', '=precise', 'exact', 0),
  ('STAND_IN', '=breadth/=broad', 'width wide', 0),
  ('STAND_IN', 'in length', 'long', 0), ('STAND_IN', '=deep', 'high', 0),
  ('STAND_IN', '=lengthwise/=lengthways', 'horizontal', 1),
  ('STAND_IN', '=breadthwise/=crossways', 'vertical', 1),
  ('STAND_IN', '=cornerwise/=cornerways | corner wise', 'diagonal', 0),

  -- Small words
  ('STAND_IN', '=him/=her', 'you', 1), ('STAND_IN', '=its', 'it', 1), ('STAND_IN', 'both/either', 'each', 1),
  ('STAND_IN', 'neither', 'not', 1), ('STAND_IN', 'nor', 'or', 0), ('STAND_IN', 'on to', 'onto', 0),
  ('STAND_IN', 'in order to | so as to', 'to', 0),
  ('STAND_IN', '=whilst/=whereas', 'while', 0), ('STAND_IN', '=till', 'until', 0),
  ('STAND_IN', 'followed by | after which', 'then', 0),
  ('STAND_IN', '=afresh/=anew', 'again', 0), ('STAND_IN', '=farther', 'further', 0),
  ('STAND_IN', '=further', 'more', 1),
  ('STAND_IN', '=incl | not excepted', 'including', 0),
  ('STAND_IN', '=contested/=fought', 'played', 0),
  ('STAND_IN', '=contains | in the box : | what ''s inside : | (=bits/=kit) :', 'need', 0),

  -- The same rule in another order. The meaning is the new wording.
  ('REWORDING', 'PATIENT [MODAL] (=is/=are/=be) [=then/=first/=always] DONE', '$DONE $PATIENT', 0),
  ('PATIENT', '(a/an/one/the | NUM | COLOUR) [COLOUR] (PIECE_NOUN | NOUN | DIE_NOUN) | NUM', NULL, 0),
  ('DONE', '=placed/=put/=set/=laid/=dropped/=moved/=rolled/=thrown/=taken/=removed/=added/=played/=drawn', NULL, 0),
  ('REWORDING', '[the] =game (=is/=be) =won [AT_ONCE] by', 'winner is', 0),
  ('REWORDING', '(a/each/the) (=move/=turn) (consist | is made by | is to)', 'on your turn', 0),
  ('REWORDING', 'SEAT ''s turn :', 'on each turn $SEAT', 0),
  ('REWORDING', ', nor MODAL BARE_SUBJECT [=ever]', '; $BARE_SUBJECT $MODAL not', 0),
  ('REWORDING', '=no BARE_SUBJECT MODAL', 'a $BARE_SUBJECT $MODAL not', 0),
  ('MODAL', '=may/=can/=is/=are/=does/=do/=must/=shall/=should', NULL, 0),
  ('BARE_SUBJECT', 'he/she/they/you/it | PERSON | PIECE_NOUN', NULL, 0),
  -- A second clause gets the subject or the verb that it shares with the first.
  ('REWORDING', 'SHARED_SUBJECT , (who/which) WORDS ,', '$SHARED_SUBJECT $WORDS ; $SHARED_SUBJECT', 0),
  ('REWORDING',
   'SHARED_SUBJECT WORDS [,] (and/but) NEXT_VERB', '$SHARED_SUBJECT $WORDS ; $SHARED_SUBJECT $NEXT_VERB', 0),
  ('REWORDING', 'SHARED_VERB WORDS and NEXT_OBJECT', '$SHARED_VERB $WORDS ; $SHARED_VERB $NEXT_OBJECT', 0),
  ('WORDS', 'ANY+', NULL, 0),
  ('SHARED_SUBJECT',
   '(a/the/each/every/your/all) [one] (PERSON | PIECE_NOUN | LINE_NOUN | NOUN | DIE_NOUN)
    | you/he/they/=lines/=rows/=players | PIECES_NOUN | SIDE | UNKNOWN_PLURAL', NULL, 0),
  ('NEXT_VERB',
   '=may/=can/=must/=is/=are/=has/=have/=does/=do/=never/=moves/=goes/=takes/=wins/=loses/=head/=heads/=travel/
      =travels/=faces/=waits/=stays', NULL, 0),
  ('SHARED_VERB', '=put/=place/=set/=lay/=arrange | (start/begin) with', NULL, 0),
  ('NEXT_OBJECT', '[the] [NUM] (COLOUR | UNKNOWN)', NULL, 0),
  -- A remark in the middle of a clause is tried at the end of the sentence.
  ('MOVABLE', ', INSERTION , | - INSERTION -', '$INSERTION', 0),
  ('INSERTION',
   'DIRECTIONS | SLANT_TOO | SEAT first | (starting/beginning) with SEAT | SIZE | ANY_TIME | SIDE_LIST | PLAYERS',
   NULL, 0);
