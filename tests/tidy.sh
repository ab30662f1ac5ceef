#!/usr/bin/env bash
# usage: tidy.sh COMPILER_FLAGS...    Runs clang-tidy on all the C, each file as it is compiled.
set -euo pipefail
cd "$(dirname "$0")/.."
tidy=(web/scripts/tool.sh clang-tidy --quiet)
quietly() { grep -v 'warnings\{0,1\} generated\.$' || true; }

"${tidy[@]}" --version >/dev/null # installs it, before copies run side by side
find src tests web -name '*.c' -not -path 'src/sdl/*' -not -path 'web/package/*' -not -name peers.c -not -name breakout.c -not -name breakout_player.c -print0 |
  xargs -0 -P 2 -I FILE "${tidy[@]}" FILE -- "$@" 2>&1 | quietly

if command -v dpkg >/dev/null; then
  tests/bench/peers.sh >/dev/null # for their headers
  "${tidy[@]}" tests/bench/peers.c -- "$@" 2>&1 | quietly
  "${tidy[@]}" web/starters/breakout.c tests/starters/breakout_player.c -- "$@" -Isrc/core -Iweb/starters -isystem /usr/include/SDL2 2>&1 | quietly
  "${tidy[@]}" tests/bench/*.cpp -- -Isrc 2>&1 | quietly
else
  echo "not tidied, because their headers come from Debian: the benchmark's peers and the C starter game"
fi

sysroot=$(web/scripts/emscripten.sh em-config CACHE)/sysroot
wasm=(--target=wasm32-unknown-emscripten "--sysroot=$sysroot" -isystem "$sysroot/include/SDL2"
  -isystem "$sysroot/include/compat")
"${tidy[@]}" src/sdl/*.c web/package/calls.c -- "$@" "${wasm[@]}" 2>&1 | quietly
