#!/bin/sh
# Every function and table has an entry in docs/sql.md, every function has a test, and every link
# in the manual leads somewhere.
# shellcheck disable=SC2016 # the backquotes are Markdown
set -eu
status=0
complain() {
  echo "$0: $1" >&2
  status=1
}

sql() {
  sqlite3 -bail -batch -init /dev/null :memory: \
    'CREATE TEMP VIEW callable AS SELECT name FROM pragma_function_list UNION SELECT name FROM pragma_module_list' \
    'CREATE TEMP TABLE stock AS SELECT * FROM callable' '.load build/ludolex' \
    'CREATE TEMP VIEW functions AS SELECT * FROM callable EXCEPT SELECT * FROM stock' \
    '.output /dev/null' 'SELECT ludolex_init()' '.output' "$1"
}

functions=$(sql 'SELECT * FROM functions')
tables=$(sql "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view')")
[ -n "$functions" ] || complain 'the library has no functions'

# The first cell of each row of the reference.
entries=$(sed -n 's/^| \(\[\{0,1\}`[^|]*\)|.*/\1/p' docs/sql.md)

# Checks that the page to which a name's entry leads has the name, and the columns of its rows.
check_entry() {
  entry=$(echo "$entries" | grep "\`$1[\`(]") || { complain "docs/sql.md lacks $1"; return; }
  page=docs/$(echo "$entry" | sed -n 's/.*`](\([^#)]*\).*/\1/p')
  [ -f "$page" ] || page=docs/sql.md
  for word in "$1" $2; do
    grep -qw "$word" "$page" || complain "$page, the reference for $1, lacks $word"
  done
}

for name in $functions; do
  check_entry "$name" "$(sql "SELECT name FROM pragma_table_info('$name')")"
  grep -rqw "$name" tests/sql tests/core || complain "no test in tests/sql or tests/core calls $name"
done
for name in $tables; do
  check_entry "$name" ''
done
for name in $(echo "$entries" | grep -o '`[a-z_]\{1,\}[`(]' | tr -d '`('); do
  printf '%s\n' "$functions" "$tables" | grep -qx "$name" || complain "docs/sql.md has $name, which is gone"
done

# A page's headings, spelled as links to them are.
anchors() {
  sed -n 's/^##* //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

for page in README.md docs/*.md; do
  links=$(sed '/^```/,/^```/d; s/`[^`]*`//g' "$page" | grep -o ']([^):]*)' | tr -d ']()')
  for link in $links; do
    target=$(dirname "$page")/${link%%#*}
    [ -n "${link%%#*}" ] || target=$page
    if [ ! -e "$target" ]; then
      complain "$page links to $link, which does not exist"
    elif [ "${link#*#}" != "$link" ] && ! anchors "$target" | grep -qx -- "${link#*#}"; then
      complain "$page links to $link, and there is no such heading"
    fi
  done
done
exit $status
