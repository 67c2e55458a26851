#!/bin/sh
# What happens only on a terminal: line editing, questions, colour, progress and Ctrl-C.
. tests/command/support.sh

terminal() {
  tmux -u -f /dev/null -S "$work/tmux" "$@"
}
trap 'terminal kill-server; rm -rf "$work"' EXIT
terminal new-session -d -x 200 -y 50 "env PATH='$PATH' PS1='$ ' sh"

enter() {
  last=$1
  terminal send-keys -l -- "$1"
  terminal send-keys Enter
}

# Waits until the screen, escapes and all, has the pattern; then for a prompt, if there is one.
await() {
  tries=0
  until terminal capture-pane -e -p > out && grep -Eq -- "$1" out &&
    { [ -z "${2-}" ] || grep . out | tail -n 1 | grep -Eq -- "$2"; }; do
    tries=$((tries + 1))
    [ $tries -lt 1200 ] || fail "the screen never showed: $1"
    sleep 0.1
  done
}
: > err

echo 'Two players take turns marking an empty square. Three in a row wins.' > open.txt
enter 'ludolex rules open.txt --name open -o open.kif; echo "status $?"'
await 'What size' '^> ?$'
terminal send-keys ' by 5è' BSpace C-a 4 Enter
await 'status 0'
has open.kif '\(column 4\)' '\(row 5\)'

enter 'clear; ludolex play open --seats human; echo "status $?"'
await 'Type a move' 'player1> ?$'
enter b2
await '\[31mX' 'player2> ?$'
terminal send-keys Up BSpace 3 Enter
await 'player2: place b3' 'player1> ?$'
terminal send-keys C-c
await 'status 130'

enter 'clear; ludolex play open.txt; echo "status $?"'
await 'What size' '^> ?$'
enter '3 by 3'
await 'Type a move' 'player1> ?$'
terminal send-keys C-d
await 'status 0'

printf 'Players zap \033[2J a piece unless it is Tuesday.' >> open.txt
enter 'clear; ludolex check open.txt'
await 'zap �\[2J a piece'

enter 'clear; ludolex describe never'
await 'What size' '^> ?$'
terminal send-keys C-c
await 'ludolex: interrupted'
enter 'ludolex games; echo "listed $?"'
await 'listed 0'
lacks out 'unfinished'

enter 'clear; ludolex simulate tic-tac-toe -n 1000000000000; echo "status $?"'
await 'playouts \[ *\] 0%'
terminal send-keys C-c
await 'status 130'
has out 'ludolex: interrupted'
lacks out 'playouts \['
