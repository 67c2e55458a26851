#!/bin/sh
# The command line, and that the manual keeps up with it.
. tests/command/support.sh

run 0 ludolex --version
has out '^ludolex [0-9]+\.[0-9]+\.[0-9]+$'
run 0 ludolex --help
commands=$(sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' out)
[ "$(echo "$commands" | wc -l)" -ge 13 ] || fail "commands are missing"
cp "$project/docs/command.md" .
for command in $commands; do
  run 0 ludolex "$command" --help
  has out "^Usage: ludolex $command " "^  ludolex $command"
  has command.md "ludolex $command"
  grep -Eo -- '^  (-., )?--[a-z-]+' out | sed 's/.*--/--/' > options
  while read -r option; do
    has command.md "$option\\b"
  done < options
done
run 0 ludolex help play
has out '^Usage: ludolex play'

run 2 ludolex slove
has err '"slove" is not a command.*solve'
run 2 ludolex play
has err 'play needs GAME' 'ludolex play --help'
run 2 ludolex play connect four
has err 'unexpected "four"'
run 2 ludolex solve --frob x
has err 'unknown option --frob'
run 2 ludolex simulate x --games
has err '--games needs a value'
run 2 ludolex simulate x -n 0
has err 'whole number from 1 to'
run 2 ludolex games --json=1
has err '--json takes no value'

run 3 ludolex games --db absent.db
has err 'absent.db: there is no such database'
run 3 ludolex games --db race.txt
has err 'race.txt: file is not a database'
run 3 sh -c 'ludolex --help > /dev/full'
has err 'cannot write the output'

run 0 ludolex --json games
holds "'tic-tac-toe' IN (SELECT value ->> 'name' FROM json_each(j))"
[ ! -e "$HOME" ] || fail "a command that only reads has left files"

# A writer that is killed leaves a journal, which even the commands that only read roll back.
make_knowledge killed.db
# shellcheck disable=SC2016 # sqlite3's own shell expands it
run 137 sqlite3 -init /dev/null killed.db 'PRAGMA cache_size = 1' BEGIN 'DELETE FROM link_rows' \
  'CREATE TABLE filler AS SELECT zeroblob(1000000)' '.shell kill -9 $PPID'
[ -s killed.db-journal ] || fail "there is no journal"
run 0 ludolex solve miele eclissi parco --db killed.db
has out '^1\. luna'
