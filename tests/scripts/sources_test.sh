#!/bin/sh
# tools/fetch-sources, against repositories and archives that are made here.
set -eu
fetch=$PWD/tools/fetch-sources
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_ALLOW_PROTOCOL=file

commit() {
  git -C "$1" add .
  git -C "$1" -c user.name=test -c user.email=test commit -qm "$2"
  git -C "$1" rev-parse HEAD
}

# row NAME COMMIT PATHS
row() {
  printf '%s\tfile://%s\t%s\t%s\tlicence of %s\n' "$1" "$scratch/$1" "$2" "$3" "$1"
}

same() {
  [ "$1" = "$2" ] || { echo "expected '$2', got '$1'" >&2; exit 1; }
}

# expect STATUS PATTERN ARGUMENT...
expect() {
  wanted="$1 $2"
  shift 2
  status=0
  output=$("$fetch" "$@" 2>&1) || status=$?
  # shellcheck disable=SC2254 # the pattern is meant as one
  case "$status $output" in
    $wanted) ;;
    *) echo "expected $wanted, got $status $output" >&2; exit 1 ;;
  esac
}

git init -q words
mkdir words/data
echo old > words/data/a.txt
echo unwanted > words/data/b.csv
old=$(commit words first)
echo new > words/data/a.txt
new=$(commit words second)
git init -q away
echo title > away/list
titles=$(commit away first)

# One repository is missing. The other gives the wanted files, as they were at the commit.
{ echo '# comment'; row titles "$titles" list; row words "$old" 'data/*.txt'; } > list.tsv
expect 1 '*licence of words*Could not get: titles.*' list.tsv got
same "$(find got -type f ! -name .fetched | sort | xargs)" 'got/changed got/words/data/a.txt'
same "$(cat got/words/data/a.txt)" old

# The second run needs only what the first lacked, and a third changes nothing.
mv away titles
mv words away
expect 0 '*licence of titles*' list.tsv got
same "$(cat got/titles/list)" title
rm got/changed
expect 0 '*' list.tsv got
same "$(find got -name changed)" ''
mv away words

# A new commit replaces the files, but not with a set that lacks one.
row words "$new" 'data/*.txt data/c.tsv' > list.tsv
expect 1 '*words has no file data/c.tsv*' list.tsv got
same "$(cat got/words/data/a.txt)" old
row words "$new" 'data/*.txt' > list.tsv
expect 0 '*' list.tsv got
same "$(cat got/words/data/a.txt)" new

expect 1 'There is no folder archives' list.tsv unpacked archives
mkdir archives
echo damaged > archives/words.tar.xz
expect 1 '*Could not get: words.*' list.tsv unpacked archives
same "$(ls unpacked)" ''
tar -cJf archives/words.tar.xz -C words data
expect 0 '*licence of words*' list.tsv unpacked archives
same "$(cat unpacked/words/data/a.txt)" new
