#!/usr/bin/env bash
# Runs a tool that the build or the tests need, installing it first if it is missing.
# usage: tool.sh node|npm|npx|python3|pygame|pkg-config|sdl2-config|clang|mingw ARGS...
#        tool.sh clang-format|clang-tidy|shellcheck|actionlint|ruff|mypy ARGS...
#        tool.sh chromium|headless|firefox|webkit (prints the path of the browser, or its driver)
set -euo pipefail
# shellcheck source=web/scripts/toolchain.sh
. "$(dirname "$0")/toolchain.sh"

CLANG=14 # Other versions lay code out differently.

# provide CONDA_PACKAGE DEBIAN_PACKAGE...
provide() {
  local name=${1/=/-}
  if installed "$name" || { conda_client >/dev/null && once "$name" from_conda_forge "$1"; }; then
    export PATH="$CACHE/$name/bin:$PATH"
  else
    from_apt "${@:2}"
  fi
}

has_fuzzer() { has "$1" && compgen -G "$("$1" -print-runtime-dir)/libclang_rt.fuzzer*" >/dev/null; }

find_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
}

tool=$1
shift
case $tool in
  node | npm | npx) recent_node || take_toolchain_node ;;
  clang-format | clang-tidy)
    has "$tool-$CLANG" || provide "clang-tools=$CLANG" "$tool-$CLANG"
    if has "$tool-$CLANG"; then tool=$tool-$CLANG; fi
    ;;
  clang) # with libFuzzer, which Debian packs apart and Apple's clang lacks
    has_fuzzer "clang-$CLANG" || has_fuzzer clang || from_apt "clang-$CLANG" "libclang-rt-$CLANG-dev"
    if has_fuzzer "clang-$CLANG"; then tool=clang-$CLANG; fi
    ;;
  shellcheck) has shellcheck || provide shellcheck=0.10.0 shellcheck ;;
  actionlint) has actionlint || provide actionlint=1.7.12 actionlint ;;
  ruff) provide ruff=0.16.9 ruff ;;
  mypy) provide mypy=2.3.0 mypy ;;
  pygame) # a Python that has it, and Pygame Zero
    /usr/bin/python3 -c 'import pygame, pgzero' >/dev/null 2>&1 ||
      from_apt python3-pygame python3-pgzero
    tool=/usr/bin/python3
    ;;
  newer-pygame) # a Python that has 2.6, whose Rect rounds in another way
    once pygame-2.6.1 from_conda_forge pygame=2.6.1
    tool=$CACHE/pygame-2.6.1/bin/python
    ;;
  mingw)
    tool=x86_64-w64-mingw32-gcc
    has $tool || from_apt gcc-mingw-w64-x86-64-win32
    ;;
sdl2-config) has sdl2-config || from_apt libsdl2-dev ;;
pkg-config) has pkg-config || provide pkg-config=0.29.2 pkg-config ;;
  firefox)
    has firefox-esr || from_apt firefox-esr
    command -v firefox-esr
    exit
    ;;
  webkit)
    { has WebKitWebDriver && has xvfb-run && has xauth; } || from_apt webkit2gtk-driver xvfb xauth
    command -v WebKitWebDriver
    exit
    ;;
  python3) has python3 || provide python=3.11 python3 ;;
  chromium)
    find_chromium && exit
    if grep -qsx 'ID=debian' /etc/os-release; then
      from_apt chromium fonts-dejavu-core
      find_chromium
    else
      say "installing Playwright's Chromium"
      "$0" npx playwright install chromium >&2
      "$0" node -p 'require("@playwright/test").chromium.executablePath()'
    fi
    exit
    ;;
  headless) # Chromium without a browser's own interface, which is far quicker to open a page in
    if [ -z "${CHROMIUM:-}" ]; then
      command -v chromium-headless-shell && exit
      if grep -qsx 'ID=debian' /etc/os-release; then
        from_apt chromium-headless-shell fonts-dejavu-core && command -v chromium-headless-shell && exit
      fi
    fi
    exec "$0" chromium
    ;;
  *) die "unknown tool: $tool" ;;
esac
exec "$tool" "$@"
