#!/bin/sh
# usage: run.sh FOLDER 'LIBFUZZER_FLAGS' TARGET...
# Fuzzes one target after another. Each keeps its corpus, log and failing inputs under FOLDER.
set -eu
folder=$1
flags=$2
shift 2
mkdir -p "$folder"
world=$folder/world.db
rm -f "$world"
sqlite3 -bail -batch -init /dev/null "$world" '.load build/ludolex' BEGIN '.read tests/host/world.sql' COMMIT > /dev/null

status=0
for blob in $(sqlite3 -batch -init /dev/null -separator : "$world" "SELECT t.name, c.name
    FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' AND c.type = 'BLOB'"); do
  if ! grep -qr "UPDATE ${blob%:*} SET ${blob#*:} = " tests/fuzz/targets; then
    echo "$0: no target fuzzes the stored blob $blob" >&2
    status=1
  fi
done

for target; do
  mkdir -p "$folder/$target"
  log=$folder/$target.log
  fuzzer=sql_fuzzer
  [ "$target" != moves ] || fuzzer=moves_fuzzer
  # shellcheck disable=SC2086 # one word per flag
  if "build/fuzz/$fuzzer" --world="$world" --target="tests/fuzz/targets/$target.sql" \
    --seeds="$folder/$target" -max_len=4096 -timeout=60 -artifact_prefix="$folder/$target-" \
    $flags "$folder/$target" > "$log" 2>&1; then
    echo "$target: $(grep '^Done ' "$log")"
  else
    tail -n 60 "$log" >&2
    echo "$target: FAILED; see $log" >&2
    status=1
  fi
done
exit $status
