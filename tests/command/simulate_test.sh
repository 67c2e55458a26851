#!/bin/sh
# simulate, against figures that are known exactly.
. tests/command/support.sh

# Random tic-tac-toe is won 737, lost 363 and drawn 160 times in 1260, and lasts 3203/420 moves.
run 0 ludolex simulate tic-tac-toe -n 100000 --json
holds "737 / 1260.0 BETWEEN j ->> '\$[0].seats[0].wins.low' AND j ->> '\$[0].seats[0].wins.high'" \
  "abs(j ->> '\$[0].seats[1].wins.rate' - 363 / 1260.0) < 0.005" \
  "abs(j ->> '\$[0].no_winner.rate' - 160 / 1260.0) < 0.005" \
  "abs(j ->> '\$[0].seats[0].wins.high' - j ->> '\$[0].seats[0].wins.low' - 0.0061) < 0.0001" \
  "abs(j ->> '\$[0].steps.mean' - 3203 / 420.0) < 0.02" \
  "(SELECT sum(value ->> 'games') FROM json_each(j, '\$[0].steps.histogram')) = 100000"

# Only a 6 wins, so a limit of two turns cuts off 25 games in 36, and the last turn's win stands.
cat > six.json <<'END'
(Game (Players MinNumPlayers=2) (DirectedPath Length=6) (Randomizer Kind=die Count=1 Sides=6)
  (GenerateRandomNumber produces=roll) (MovePiecesFixedDistance Distance=roll RequireFullMove=1)
  (EndRule Result=win (ReachedEnd)))
END
run 0 ludolex show six.json --max-turns 2 -o six.kif
run 0 ludolex simulate six.kif --json
holds "abs(j ->> '\$[0].cut_off.rate' - 25 / 36.0) < 0.02" "j ->> '\$[0].no_winner.games' = 0" \
  "abs(j ->> '\$[0].seats[1].wins.rate' - 5 / 36.0) < 0.02" "j ->> '\$[0].steps.most' = 2"
run 0 ludolex simulate six.kif --search -n 60 --json
holds "j ->> '\$[0].cut_off.games' BETWEEN 30 AND 53" "j ->> '\$[0].no_winner.games' = 0"
run 0 ludolex simulate race.txt --max-turns 1 -n 10
has out '^cut off +100\.0% \(72\.2 to 100\.0\)'

run 0 ludolex simulate tic-tac-toe six.kif
has out '^ +tic-tac-toe +six.kif$' '^seat 1 wins +5[789]\.. *% ± 1\.0 .* 1[567]\..% ± 0\.7' \
  '^cut off +none +(6[89]|70)\..%' '^ +9 +3[456]\..% █+ +0\.0%$'

run 0 ludolex simulate tic-tac-toe --seats random,computer -n 10 --json
holds "j ->> '\$[0].seats[0].wins.games' = 0" "j ->> '\$[0].seats[1].wins.games' > 4"
run 0 ludolex simulate tic-tac-toe --search -n 4
has out '^no winner +100\.0%' 'one game among 4'
run 0 ludolex simulate tic-tac-toe --search -n 10 --random-steps 4 --json
holds "j ->> '\$[0].distinct_games' > 5"
run 2 ludolex simulate tic-tac-toe --seats human

# What does not apply is said.
run 0 ludolex simulate tic-tac-toe --max-turns 3 -n 10
has err 'always ends'
run 2 ludolex simulate tic-tac-toe --playouts 10
run 3 ludolex simulate race.txt tic-tac-toe --players 3 -n 10
has err 'tic-tac-toe: '
run 0 ludolex simulate six.kif --search -n 100
lacks out 'repeats itself'

grep -v '^;' six.kif > bare.kif
run 0 ludolex simulate bare.kif --json
holds "j ->> '\$[0].no_winner.games' = 0"
