#!/bin/sh
# usage: tests/host/freeze.sh > tests/host/format_N.sql
# Dumps the database of world.sql. Run it once for each new stored format, and keep the old dumps:
# they stand for the files that users have.
#
# To keep the dump small, the built-in rows are left out, but for the mining patterns. It is then
# as if from a release that shipped no others, and ludolex_init() adds them.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

sql() {
  sqlite3 -bail -batch -init /dev/null "$work/world.db" '.load build/ludolex' "$@"
}

sql BEGIN '.read tests/host/world.sql' COMMIT > /dev/null
sql > "$work/trim.sql" "
  SELECT format('DELETE FROM %s WHERE json_array(%s) IN (SELECT content FROM ludolex_builtins WHERE table_name = %Q);',
                table_name, (SELECT group_concat('[' || name || ']') FROM pragma_table_info(table_name)), table_name)
  FROM ludolex_builtins WHERE table_name <> 'mwe_patterns' GROUP BY table_name"
sql ".read $work/trim.sql" \
  "DELETE FROM ludolex_builtins WHERE table_name <> 'mwe_patterns'" \
  "UPDATE ludolex_meta SET value = 0 WHERE key = 'fingerprint'"

echo '-- Made by tests/host/freeze.sh, and frozen: no later change may edit it.'
# Rows of one table share an INSERT.
sql .dump |
  awk 'match($0, /^INSERT INTO [a-z_]+ VALUES\(/) && /\);$/ {
         head = substr($0, 1, RLENGTH - 1); row = substr($0, RLENGTH, length($0) - RLENGTH)
         printf "%s%s", head == open ? ",\n" : (open ? ";\n" : "") head "\n", row; open = head; next }
       open { print ";"; open = "" }
       { print }'
