#!/usr/bin/env bash
# usage: distcheck.sh TARBALL
# From the tarball and from a clone with Windows' line ends, each in a path with spaces: builds the page, serves it, drags a
# shape in it, installs, and uses what was installed. Then it makes the libraries, and uses those.
set -euo pipefail
cd "$(dirname "$0")/.."
unset MAKEFLAGS MAKELEVEL
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

check() (
  echo "== $1"
  cd "$work/$1"
  prefix=$(mktemp -d "$work/prefix.XXXXXX")
  make -s -j2
  web/scripts/tool.sh node tests/first-run.mjs
  make -s install "PREFIX=$prefix"
  cmp dist/index.html "$prefix/share/collision-playground/index.html"
  "$prefix/bin/collide" 'circle?a=0,0,2&b=3,4,3' | grep '^Collision'
  tests/library-example.sh "$prefix"
  make -s -j2 dist >/dev/null
  web/scripts/tool.sh node tests/library-examples.mjs
  web/scripts/tool.sh npx playwright test -c tests/playwright.config.mjs --grep-invert p5 tests/starters
)

mkdir "$work/from the tarball"
tar -C "$work/from the tarball" --strip-components=1 -xzf "$1"
check "from the tarball"

if [ -e .git ]; then
  git clone -q -c core.autocrlf=true "file://$PWD" "$work/from a clone"
  check "from a clone"
else
  echo "no clone was checked, because this is not a git checkout"
fi
echo "distcheck passed"
