#!/bin/sh
# tools/need-packages, with stand-ins for the system's programs as the only ones on its PATH.
set -eu
bin=$(mktemp -d)
trap 'rm -rf "$bin"' EXIT
ln -s "$(command -v grep)" "$(command -v env)" "$bin"

stand_in() {
  printf '#!/bin/sh\n%s\n' "$2" > "$bin/$1"
  chmod +x "$bin/$1"
}

# expect STATUS PATTERN: the exit status and output of asking for `present` and `absent`.
expect() {
  status=0
  output=$(PATH=$bin tools/need-packages present absent 2>&1) || status=$?
  # shellcheck disable=SC2254 # the pattern is meant as one
  case "$status $output" in
    "$1 "$2) ;;
    *) echo "expected $1 $2, got $status $output" >&2; exit 1 ;;
  esac
}

expect 0 '*not a Debian system*: present absent'
stand_in dpkg-query 'case "$*" in *present) echo "install ok installed" ;; *) exit 1 ;; esac'
expect 1 '*no apt-get*try again: absent'
stand_in apt-get 'echo "apt-get $*"'
stand_in id 'echo 1000'
expect 1 '*no sudo*try again: absent'
stand_in sudo 'echo sudo; exec "$@"'
expect 0 'Installing Debian packages through sudo: absent*sudo*update*sudo*install* absent'
stand_in id 'echo 0'
expect 0 'Installing Debian packages: absent?apt-get*update?apt-get*install* absent'
stand_in dpkg-query 'echo "install ok installed"'
expect 0 ''
