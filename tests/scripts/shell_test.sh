#!/bin/sh
# The shared library, as the stock sqlite3 shell sees it.
set -eu

expect() {
  [ "$1" = "$2" ] || { echo "expected $1, got $2" >&2; exit 1; }
}

expect sqlite3_ludolex_init "$(nm -D --defined-only --format=just-symbols build/ludolex.so)"
expect '["player1","player2","random"]' "$(sqlite3 -batch -init /dev/null :memory: \
  '.load build/ludolex' 'SELECT ludolex_init()' \
  "SELECT gdl_roles(gdl_emit(rulebook_json(read_text('sql/demo/lighthouse-run.txt'))))" | tail -n 1)"
