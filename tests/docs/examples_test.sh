#!/bin/sh
# usage: examples_test.sh PAGE...
# Runs the SQL examples of each page in the sqlite3 shell, among the files that they name, and
# compares their output with what the page shows. examples.awk says how a page is read.
set -eu
project=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R tests/docs/files/. "$work"
cd "$work"
mkdir build
ln -s "$project/sql" "$project/tests" "$project/docs" "$project/README.md" .
ln -s "$project/build/ludolex.so" build
cp "$project/build/italian.db" build
gzip films.csv paisa.raw.utf8 itwiki-latest-all-titles-in-ns0
sqlite3 -batch -init /dev/null -Acf books.zip novels

status=0
for page; do
  : > shown
  awk -v shown=shown -f tests/docs/examples.awk "$page" > script.sql
  sqlite3 -bail -batch -init /dev/null < script.sql > printed || {
    echo "$0: an example in $page fails" >&2
    status=1
    continue
  }
  diff -u shown printed >&2 || status=1
  echo "$page: $(grep -c "^$page:" shown) outputs compared"
done
exit $status
