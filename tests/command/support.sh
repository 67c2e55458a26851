# shellcheck shell=sh
# Sourced from the project's root. Moves to an empty folder with a home of its own, and puts a copy
# of the sanitized command on the PATH, where it has no knowledge file beside it.
set -eu
project=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir bin
cp "$project/build/sanitize/bin/ludolex" bin
cp "$project/sql/demo/lighthouse-run.txt" race.txt
unset LUDOLEX_DB LUDOLEX_KNOWLEDGE XDG_DATA_HOME NO_COLOR
export PATH="$work/bin:$PATH" HOME="$work/home" XDG_DATA_DIRS="$work/none" LC_ALL=C.UTF-8
# A sanitizer's report must not pass for one of the command's own statuses.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99

last=
fail() {
  echo "$0: after \`$last\`: $1" >&2
  tail -n 40 "$work/out" "$work/err" >&2
  exit 1
}

# run STATUS COMMAND...: keeps the output in out and err. The input is whatever `typing` gave.
input=
run() {
  expected=$1
  shift
  last=$*
  status=0
  printf '%s' "$input" | "$@" > "$work/out" 2> "$work/err" || status=$?
  input=
  [ "$status" = "$expected" ] || fail "the status is $status, not $expected"
}

typing() {
  input=$(printf '%s\n' "$@"; echo .)
  input=${input%.}
}

# has FILE PATTERN...: each extended regular expression matches some line.
has() {
  file=$work/$1
  shift
  for pattern; do
    grep -Eq -- "$pattern" "$file" || fail "nothing in $file matches: $pattern"
  done
}

lacks() {
  ! grep -Eq -- "$2" "$work/$1" || fail "$1 has: $2"
}

# holds CONDITION...: of the output as the JSON value `j`, in SQL.
holds() {
  for condition; do
    [ "$(sqlite3 -init /dev/null -batch :memory: \
      "SELECT $condition FROM (SELECT json(CAST(readfile('$work/out') AS TEXT)) AS j)")" = 1 ] ||
      fail "this does not hold: $condition"
  done
}

# A knowledge file in which `luna` alone goes with five clues.
make_knowledge() {
  for noun in luna miele eclissi parco raggio falce sole ape fieno; do
    printf '%s\t%s\tNOUN\n' $noun $noun
  done > lexicon.tsv
  printf '%s\n' 'luna di miele' 'eclissi di luna' 'parco della luna' 'raggio di luna' \
    'falce di luna' 'eclissi di sole' 'miele di ape' 'falce da fieno' > sayings.txt
  run 0 ludolex load lexicon lexicon.tsv --empty --db "$1"
  run 0 ludolex load phrases sayings.txt --db "$1"
}
