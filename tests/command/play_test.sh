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
typing 1 'column 1' 'drop 1'
run 0 ludolex play 'connect 4' --playouts 2000 --seed 1 --json
has err '^    1  2  3  4  5  6  7$'
holds "j ->> 'goals' IS NULL" "j ->> 'moves' LIKE '%[\"noop\",\"(drop 1)\"]%'"

cat > pawns.json <<'END'
(Game (Players MinNumPlayers=2) (Grid Columns=3 Rows=5) (BlockedSquares (Squares Column=1 Row=3))
  (StartingPieces (Squares Part=near Depth=1)) (StepPiece Directions=forward,forward_diagonal)
  (EndRule Result=win (Occupies (Squares Part=far))))
END
typing b1 b1-c2 'from a5 to b4' a1a2 quit
run 0 ludolex play pawns.json --seats human
has out 'Which one\? step b1 a2, step b1 b2, step b1 c2' 'player1: step b1 c2' \
  'player2: step a5 b4' 'player1: step a1 a2' '^ 3  #  \.  \.$' '^ 4  \.  O  \.$'

typing '' roll
run 0 ludolex play race.txt --seats human --seed 1
has out '^start XO$' ' 3>11 .* 10$' '27>9' 'X player1: throws 3 \(from 0 to 11\)' '^11 X '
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
run 0 ludolex play parcheesi
has out '^player2 goes along 22-68, 1-17, 69-76\.$' ' 12\* '

typing '1 3' 'take 1 from heap c' b4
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

run 2 ludolex play tic-tac-toe --seats human,robot
run 2 ludolex play tic-tac-toe --seats human,human,human
run 2 ludolex play foreign.kif --players 3
