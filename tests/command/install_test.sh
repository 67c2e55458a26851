#!/bin/sh
# make install and make deb, and the command and the examples as they run from there.
. tests/command/support.sh

make_knowledge small.db
rm bin/ludolex
# shellcheck disable=SC2317 # called through `run`
project_make() {
  MAKEFLAGS='' make -C "$project" KNOWLEDGE="$work/small.db" "$@"
}

does_the_main_jobs() {
  run 0 "$1" solve miele eclissi parco
  has out '^1\. luna'
  run 0 "$1" rules race.txt -o race.kif
  run 0 "$1" simulate race.kif -n 10
}

# Staged in DESTDIR and then moved, as a package is.
prefix=$work/prefix
run 0 project_make install DESTDIR="$work/st age" PREFIX="$prefix"
[ ! -e "$prefix" ] || fail "DESTDIR was ignored"
mv "$work/st age$prefix" "$prefix"
ln -s "$prefix/bin/ludolex" linked
does_the_main_jobs ./linked
has prefix/share/man/man1/ludolex.1 '^\.SS simulate' '^\.B \\-\\-max-turns N' \
  "$prefix/share/ludolex/italian.db"

export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"
extension=$(pkg-config --variable=extension ludolex)
examples=$prefix/share/doc/ludolex/examples
[ -f "$(pkg-config --variable=sqldir ludolex)/evaluate/accuracy.sql" ] || fail "no SQL scripts"

typing ".read $examples/shell.sql"
run 0 sqlite3 -init /dev/null -cmd ".load $extension"
has out '^depth 3: 504 '

# shellcheck disable=SC2046 # one word per flag
run 0 gcc -Wall -Werror "$examples/embed.c" $(pkg-config --cflags --libs ludolex) -o embed
run 0 ./embed race.txt
has out '^random \(roll 6\)$'
run 1 ./embed absent.txt
has err 'absent.txt: cannot open'
run 0 ldd embed
lacks out ludolex
run 0 nm --defined-only --extern-only --format=just-symbols "$prefix/lib/libludolex.a"
[ "$(grep -v '^$\|:$' out)" = sqlite3_ludolex_init ] || fail "the archive exports other names"

run 0 /usr/bin/python3 "$examples/solve.py" "$extension" \
  "$(pkg-config --variable=knowledge ludolex)" miele eclissi parco
has out '^luna: luna di miele$'

run 0 project_make uninstall PREFIX="$prefix"
[ -z "$(find "$prefix" -type f)" ] || fail "uninstall left files"

export DPKG_DEB_COMPRESSOR_TYPE=none
run 0 project_make deb DEB_FOLDER="$work"
run 0 dpkg-deb --field ludolex_*.deb Depends
has out 'libsqlite3-0 \(>= 3\.40\), .*libedit2.*libicu'
dpkg-deb --extract ludolex_*.deb unpacked
does_the_main_jobs unpacked/usr/bin/ludolex
run 0 sqlite3 -init /dev/null :memory: ".load $(echo unpacked/usr/lib/*/libludolex.so)" \
  'SELECT ludolex_version()'
has out "^$(dpkg-deb --field ludolex_*.deb Version)\$"
