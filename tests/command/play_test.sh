#!/bin/sh
# play: what is drawn, and how moves may be typed.
. tests/command/support.sh

typing B2 b2 '1,1' 'place c1' undo '(place 3 3)' 'on a2' hint 'a3' moves 'c2' c1 b1 b3
run 0 ludolex play noughts-and-crosses --seats human --json
has err 'not a legal move. You can: place a1' '^ 2  O  X  \.$' '^    a  b  c$' 'I would play place'
holds "j -> '\$.moves[2]' = '[\"(place 3 3)\",\"noop\"]'" "j -> '\$.moves[3][1]' = '\"(place 1 2)\"'"

typing "$(printf '\357\273\277a1\r\nb1\ra2')" b2 a3
run 0 ludolex play tic-tac-toe --seats human,human
has out '^ 3  X  \.  \.$' '^[a-z0-9_]+ wins\.$'

# The computer blocks, and the end of the input leaves the game open.
typing 1 'play column one' A
run 0 ludolex play 'connect 4' --playouts 2000 --seed 1 --json
has err '^    1  2  3  4  5  6  7$'
holds "j ->> 'goals' IS NULL" "j ->> 'moves' LIKE '%[\"noop\",\"(drop 1)\"]%'"

cat > pawns.json <<'END'
(Game (Players MinNumPlayers=2) (Grid Columns=3 Rows=5) (BlockedSquares (Squares Column=1 Row=3))
  (StartingPieces (Squares Part=near Depth=1)) (StepPiece Directions=forward,forward_diagonal)
  (EndRule Result=win (Occupies (Squares Part=far))))
END
typing b1 b1xc2 'from a5 to b4' 'b2 x' 'move a1a2' quit
run 0 ludolex play pawns.json --seats human
has out 'Which one\? step b1 a2, step b1 b2, step b1 c2' 'player1: step b1 c2' \
  'not a legal' 'player2: step a5 b4' 'player1: step a1 a2' '^ 3  #  \.  \.$' '^ 4  \.  O  \.$'

# "To" and "from" are heeded, and an answer chooses among the moves that were offered.
typing 'to b1' 'from b2' b2 c1 quit
run 0 ludolex play pawns.json --seats human
has out 'player1: step c1 b2'
[ "$(grep -c 'not a legal' out)" = 2 ] || fail "a move was played against its direction"

typing '' roll
run 0 ludolex play race.txt --seats human --seed 1
has out '^start XO$' ' 3>11 .* 10$' '27>9' 'X player1: throws 3 \(from start to 11\)' '^11 X '
run 0 ludolex play race.txt --seats random --max-turns 2
has out 'drawn at the turn limit'

# The sides are numbered in the move, and the players must hear what they show.
cat > sevens.json <<'END'
(Game (Players MinNumPlayers=2) (DirectedPath Length=20) (Randomizer Kind=die Count=1 Faces=7,7)
  (GenerateRandomNumber produces=roll) (MovePiecesFixedDistance Distance=roll RequireFullMove=0)
  (EndRule Result=win (ReachedEnd)))
END
run 0 ludolex play sevens.json --seats random
has out 'player2: throws 7 \(from 7 to 14\)'

# A loop joins up, and each player has a lane.
typing '' '' ''
run 0 ludolex play parcheesi --seats human --seed 3
has out '^╭→ +1 .* 5\* .* 9 +╮$' '^│╭ +18 +17\* .* 10 +╯$' '^╰─ .* 68\* +67 .* 64 +╯$' \
  '^O 22 round to 17, then 69 .* 76$' 'player2: move start to 22 with 5$' ' 22\*O '
[ "$(grep -c '^╭→' out)" = 2 ] || fail "a board that has not changed is drawn again"

# Colours and pictures survive in a saved game.
cat > sweets.json <<'END'
(Game (Players MinNumPlayers=2) (DirectedPath Length=12) (ColourCycle Colours=blue,brown)
  (PictureSquare Picture="sugar plum" Square=5)
  (Randomizer Kind=cards Replace=0 (Card Kind=double Steps=2 Colour=brown Count=1) (Card Kind=picture Count=1))
  (GenerateRandomNumber produces=roll) (MovePiecesToMatch PastEnd=finish) (EndRule Result=win (ReachedEnd)))
END
run 0 ludolex show sweets.json -o sweets.kif
typing draw
run 0 ludolex play sweets.kif
has out 'b blue, r brown, 5@ sugar plum' '^ 1b +2r +3b +4r [XO] +5b@ [XO] ' \
  'draws double brown \(from start to 4\)' 'draws sugar plum \(from start to 5\)'

cat > tiles.json <<'END'
(Game (Players MinNumPlayers=2) (Grid Columns=4 Rows=4) (PlaceShape EachOnce=1 (Shape Size=3 UpTo=1))
  (EndRule Result=lose (CannotMove)))
END
typing 'b2, a1, a2' 'c1 d1 d2' 'd4' 'c4 c3 b4' quit
run 0 ludolex play tiles.json --seats human --json
has err '^X 4 shapes to place$' '^\[\]  \[\]\[\]  ' 'player1: put a1 a2 b2$' 'not a legal move'
holds "j ->> 'moves' = json_array(json_array('(put xx_xo 1 1)', 'noop'),
  json_array('noop', '(put ox_xx 3 1)'), json_array('(put x 4 4)', 'noop'))"

# Choosing to roll again is enough to throw.
typing '' r H
run 0 ludolex play pig --seed 2 --playouts 5
has out '^X score 0, this turn 6$' '^X score 6$'
typing three 'say 2'
run 0 ludolex play '21 game' --seats human
has out '^X player1: add 3$' 'count is at 5 of 21'

typing '1 3' 'take one from pile c' b4
run 0 ludolex play nim --seats human --json
has err 'not a legal move' '^heap c:  4  \|{4}$'
holds "j -> 'moves' = '[[\"(take 3 1)\",\"noop\"],[\"noop\",\"(take 2 4)\"]]'"

cat > losses.json <<'END'
(Game (Players MinNumPlayers=2) (Scores Start=2) (Randomizer Kind=die Count=1 Faces=7,7)
  (GenerateRandomNumber produces=roll) (AddScore Amount=roll Multiplier=-2)
  (EndRule Result=rank (RoundOver)) (Ranking Measure=score))
END
typing ''
run 0 ludolex play losses.json --seats human
has out '^X score -12$' '^O score 2$'

# A game that ludolex did not write: letters for columns, a word for an empty square, no `base`.
cat > foreign.kif <<'END'
(role solo) (init (at a 1 white king)) (init (at a 2 white knight)) (init (at b 1 black king))
(init (at b 2 black knight)) (init fresh) (legal solo (touch a 2)) (legal solo (touch b 1))
(<= (next (at ?x ?y ?c ?k)) (true (at ?x ?y ?c ?k)) (not (does solo (touch ?x ?y))))
(<= terminal (not (true fresh))) (goal solo 30)
END
typing b1
run 0 ludolex play foreign.kif
has out '^ 2  Wn  Bn$' '^ 1  Wk  Bk$' '^ 1  Wk  \.$' 'Wn white knight' '^fresh$' 'Goals: solo 30'
typing 5 hint
run 0 ludolex play "$project/tests/gdl/games/tic_tac_toe.kif"
has out '^cross: take 5$' '^\(owns cross 5\) \(owns nought [1379]\)'

# A coin is shown, and then one is hidden: of that the player sees only the first one again.
cat > coins.kif <<'END'
(role guesser) (role random) (side heads) (side tails) (init (step 1)) (succ 1 2) (succ 2 3) (succ 3 4)
(<= (next (step ?n)) (true (step ?m)) (succ ?m ?n)) (<= terminal (true (step 4)))
(<= (legal random (toss ?s)) (side ?s) (not (true (step 3)))) (<= (legal random noop) (true (step 3)))
(<= (legal guesser (call ?s)) (side ?s)) (<= (next (coin ?n ?s)) (true (coin ?n ?s)))
(<= (next (coin ?n ?s)) (does random (toss ?s)) (true (step ?n)))
(<= (SEES guesser (first ?s)) (does random (toss ?s)) (true (step 1)))
(<= (SEES guesser (still ?s)) (true (coin 1 ?s))) (goal guesser 100)
END
typing heads tails hint board
run 0 ludolex play coins.kif
has out '^\(coin 1 [a-z]+\) \(step 2\)$' '^guesser: call tails$' '^guesser sees \(still' 'give away'
lacks out 'coin 2|tails; random'
typing heads tails undo
run 0 ludolex play coins.kif
[ "$(grep -c '(step 2)' out)" = 2 ] || fail "undo does not lift the veil"
typing heads tails heads
run 0 ludolex play coins.kif
has out 'coin 2 .*step 4'
typing heads tails
run 0 ludolex play coins.kif --reveal
has out 'coin 2 .*step 3'

run 2 ludolex play tic-tac-toe --seats human,robot
run 2 ludolex play tic-tac-toe --seats human,human,human
run 2 ludolex play foreign.kif --players 3
