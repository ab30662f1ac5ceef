#!/usr/bin/env bash
# usage: library-example.sh PREFIX
# Builds the example of docs/library.md against an installed library, by the doc's own command, and
# again as C++. Each must print what the doc says.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
export PKG_CONFIG_PATH=$1/lib/pkgconfig
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

first_block() { awk -v fence="\`\`\`$1" 'on && /^```/ { exit } on; $0 == fence { on = 1 }' "$root/docs/library.md"; }
# shellcheck disable=SC2317 # the doc's command calls it
pkg-config() { "$root/web/scripts/tool.sh" pkg-config "$@"; }

first_block c >example.c
first_block text >expected
command=$(first_block sh)
[ -s expected ]
eval "$command" | diff expected -
eval "${command/#cc/c++ -x c++ -std=c++20}" | diff expected -
echo "the library's example prints what its doc says"
