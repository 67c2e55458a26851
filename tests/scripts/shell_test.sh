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

# A guest in the host's process: it does not end it, print, or touch its locale or signal handlers,
# and it uses nothing that follows the locale or keeps hidden state.
expect '' "$(nm -D --undefined-only --format=just-symbols build/ludolex.so | sed 's/@.*//' | grep -Ex \
  '_?exit|abort|__assert_fail|setlocale|signal|sigaction|std(out|err)|(__)?v?printf(_chk)?|puts|putchar|perror|strto(d|f|ld|k)|atof|.*scanf|strcoll|strn?casecmp|__ctype_.*|s?rand(om)?|(set|put)env|chdir')"

# Its only variables are the table of SQLite's functions and that table's lock.
variables=$(find build/release/ext build/release/loaders build/release/vtab -name '*.o' \
  -exec objdump -t {} + | awk '/ O \.t?(data|bss)/ && !/\.rel\.ro/ { print $NF }' | sort -u | xargs)
expect 'api_lock sqlite3_api' "$variables"
